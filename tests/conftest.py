import os

import pytest
from hypothesis import settings

from replication.bridge.classic import ClassicUnavailableError, classic, keep

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """No test sees a result that an earlier run of the tests, or the user, has cached."""
    folder = tmp_path_factory.mktemp("cache")
    try:
        keep(classic(), folder / "classic")
    except ClassicUnavailableError:
        if os.environ.get("CI"):
            raise
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REPLICATION_CACHE", str(folder))
        yield folder
