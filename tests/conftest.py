import os
import shutil

import pytest
from hypothesis import settings

from replication.bridge.classic import ClassicUnavailableError, classic

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """No test sees a result that an earlier run of the tests, or the user, has cached."""
    folder = tmp_path_factory.mktemp("cache")
    try:
        jars = classic().jars
    except ClassicUnavailableError:
        if os.environ.get("CI"):
            raise
        jars = ()
    (folder / "classic").mkdir()
    for jar, name in zip(jars, ("weka.jar", "libsvm.jar"), strict=False):
        shutil.copy(jar, folder / "classic" / name)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REPLICATION_CACHE", str(folder))
        yield folder
