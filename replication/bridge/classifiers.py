"""Training Weka's classifiers and taking their predictions."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from replication.bridge.instances import gather, instances
from replication.bridge.jvm import java, java_errors, java_message
from replication.dataset.folds import Rows, Split
from replication.dataset.model import Dataset, Floats
from replication.errors import ReplicationError
from replication.weka_command import WekaCommand


def make(command: WekaCommand) -> Any:
    try:
        with java_errors(f"Weka refuses `{command}`"):
            # Weka blanks the options that it takes, and refuses any that are left.
            options = java("java.lang.String")[:](command.options)
            return java("weka.core.Utils").forName(
                java("weka.classifiers.Classifier"), command.class_name, options
            )
    except ReplicationError as error:
        raise ReplicationError(f"{str(error).rstrip('.')}. Copy the command from the Explorer.") from None


@contextmanager
def learning(command: WekaCommand, data: Dataset) -> Iterator[None]:
    """Weka says only what kind of attribute a classifier cannot take; this adds which one."""
    with java_errors(f"{data.name}: {command.short_name} failed"):
        try:
            yield
        except (java("weka.core.UnsupportedAttributeTypeException"), java("weka.core.WekaException")):
            capabilities, header = make(command).getCapabilities(), gather(data, np.arange(0))
            for index, attribute in enumerate(data.attributes):
                if not capabilities.test(header.attribute(index), index == data.class_index):
                    what = "class" if index == data.class_index else f"{attribute.kind} attribute"
                    reason = java_message(capabilities.getFailReason()).rpartition(": ")[2].rstrip("!")
                    raise ReplicationError(
                        f"{data.name}: {command.short_name} cannot take the {what} {attribute.name!r} "
                        f"({reason}). Choose another classifier, or change the attribute."
                    ) from None
            raise


def trained(command: WekaCommand, data: Dataset, rows: Rows) -> Any:
    classifier = make(command)
    with learning(command, data):
        classifier.buildClassifier(instances(data, rows))
    return classifier


def distributions(command: WekaCommand, data: Dataset, split: Split) -> Floats:
    """Class probabilities for each test row, asked for in order, since IBk learns from the queries."""
    predict = trained(command, data, split.train).distributionForInstance
    test = instances(data, split.test)
    found = bytearray()
    with learning(command, data):
        for row in map(test.instance, range(len(split.test))):
            row.setClassMissing()
            found += memoryview(predict(row))
    return np.frombuffer(found).reshape(len(split.test), -1)
