"""What the tests ask Weka. Apart from them, so that a JVM's worker need not import scikit-learn."""

import numpy as np

from replication.bridge.jvm import java
from tests.oracle import classifier, read


def wekas_answers(text, class_index, commands, train, test):
    data = read(text)
    data.setClassIndex(class_index)
    training, answers = java("weka.core.Instances")(data, 0), []
    for row in train:
        training.add(data.instance(row))
    for command in commands:
        model = classifier(f"weka.classifiers.{command}")
        model.buildClassifier(java("weka.core.Instances")(training))
        found = [list(model.distributionForInstance(data.instance(row))) for row in test]
        answers.append((np.array(found), str(model)))
    return answers


def wekas_gains(text):
    evaluator, data = java("weka.attributeSelection.InfoGainAttributeEval")(), read(text)
    data.deleteWithMissingClass()
    evaluator.buildEvaluator(data)
    return [float(evaluator.evaluateAttribute(column)) for column in range(data.numAttributes() - 1)]


def javas_texts(numbers):
    return [
        (java("weka.core.Utils").doubleToString(x, 6), java("java.lang.Double").toString(x)) for x in numbers
    ]


def javas_exps_and_logs(powers, numbers):
    math = java("java.lang.Math")
    return [float(math.exp(float(x))) for x in powers], [float(math.log(float(x))) for x in numbers]


def spelt_out(names):
    join = java("weka.core.Utils").joinOptions
    return [f"{name} {join(classifier(f'weka.classifiers.{name}').getOptions())}" for name in names]
