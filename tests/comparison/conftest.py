import pytest

from replication.runner.execute import Runner
from replication.runner.setup import Options, prepare
from tests.support import DATA


@pytest.fixture(scope="session")
def small():
    """The thesis's study on small.arff, with nothing computed."""
    return prepare(Options.given(data=DATA / "small.arff", engine="ports"), Runner(jobs=1)).analyses[0]
