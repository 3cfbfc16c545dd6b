"""scikit-learn estimators that give Weka's answers, with no JVM."""

from replication.ports.adaboost import AdaBoostM1
from replication.ports.base import Port, PortError
from replication.ports.commands import from_command
from replication.ports.csvc import CSVC, SvmCoding
from replication.ports.folds import WekaKFold
from replication.ports.ibk import IBk
from replication.ports.j48 import J48
from replication.ports.ladders import Step, ladder
from replication.ports.naive_bayes import NaiveBayes
from replication.ports.voted_perceptron import VotedPerceptron

__all__ = [
    "CSVC",
    "J48",
    "AdaBoostM1",
    "IBk",
    "NaiveBayes",
    "Port",
    "PortError",
    "Step",
    "SvmCoding",
    "VotedPerceptron",
    "WekaKFold",
    "from_command",
    "ladder",
]
