"""The Python API: what an editor sees of it, and its examples."""

import ast
import doctest
import shutil
from importlib import import_module
from pathlib import Path

import pandas as pd
import pytest

import replication
from replication.cli.options import _SHARED
from replication.dataset.load import load_dataset
from replication.runner.options import Options
from tests.support import DATA

FUNCTIONS = [name for name in replication.__all__ if name.islower()]


def test_an_editor_sees_every_name_that_there_is():
    tree = ast.parse(Path(replication.__file__).read_text("utf-8"))
    seen = {node.asname for node in ast.walk(tree) if isinstance(node, ast.alias)} - {None}
    assert seen == set(replication.__all__) == set(dir(replication))
    assert {"run", "Run", "resolve", "ReplicationError"} <= seen
    assert not hasattr(replication, "rnu")
    assert all(getattr(replication, name).__name__ == name for name in seen)


def test_the_keywords_are_the_options_of_the_command_line():
    keywords = set(replication.Keywords.__annotations__)
    assert keywords == set(Options.model_fields) - {"study", "frame", "package_versions"}
    assert keywords == set(_SHARED) ^ {"no_cache", "cache"}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_each_command_lists_its_parameters_and_its_example_runs(name, tmp_path, monkeypatch):
    function = getattr(replication, name)
    assert "Parameters\n" in function.__doc__
    monkeypatch.chdir(tmp_path)
    shutil.copy(DATA / "format-1" / "data.arff", "small.arff")
    names = {**vars(import_module(function.__module__)), "init": replication.init, "run": replication.run}
    example = doctest.DocTestParser().get_doctest(function.__doc__, names, name, None, 0)
    result = doctest.DocTestRunner().run(example)
    assert result.attempted and not result.failed


def test_a_mistyped_keyword_is_refused():
    with pytest.raises(replication.ReplicationError, match="Did you mean 'seed'"):
        replication.run(sead=2)


def test_a_data_frame_gives_what_its_file_does_and_can_be_verified(tmp_path):
    file = DATA / "format-1" / "data.arff"
    data = load_dataset(file)
    frame = data.features(range(len(data.attributes)))
    by_frame, by_file = (replication.evaluate(given, "J48", jobs=1)[0] for given in (frame, file))
    assert by_frame == by_file
    study = replication.init(file, out=tmp_path, commands="J48")
    replication.run(study, data=frame, only="scores", out=tmp_path / "out", jobs=1)
    assert replication.verify(tmp_path / "out", jobs=1).identical


def test_text_flags_and_whole_numbered_classes_of_a_frame_are_nominal():
    from replication.dataset.frames import from_frame

    frame = pd.DataFrame(
        {"word": ["b", None, "a"], "flag": [True, False, True], "n": pd.array([1, None, 2]), "y": [10, 2, 10]}
    )
    data = from_frame(frame, None, {})
    assert [attribute.labels for attribute in data.attributes] == [
        ("b", "a"),
        ("True", "False"),
        (),
        ("2", "10"),
    ]
    assert str(data.values.tolist()) == "[[0.0, 0.0, 1.0, 1.0], [nan, 1.0, nan, 0.0], [1.0, 0.0, 2.0, 1.0]]"
