"""Every command of the course is run, and every excerpt below it compared with what it prints."""

import ast
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from replication.bridge.classic import find_classic
from replication.cli.app import build_app
from tests.support import ROOT

COURSE = ROOT / "docs" / "course"
LESSONS = sorted(COURSE.glob("[0-9]-*.md"))


def steps(page):
    for block in re.findall(r"```console\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL):
        for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, *excerpt = step.splitlines()
            yield command, excerpt


def output_of(command):
    program, *arguments = shlex.split(command)
    if program == "cd":
        os.chdir(*arguments)
        return ""
    if program == "replication":  # in this process, so that one JVM serves the whole course
        result = CliRunner().invoke(build_app(), arguments, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.check_output(["sh", "-c", command], encoding="utf-8", env={**os.environ, "PATH": path})


def follow(page):
    for command, excerpt in steps(page):
        output = output_of(command)
        lines = (" ".join(line.split()) for line in output.splitlines())
        for wanted in excerpt:
            pattern = ".*".join(map(re.escape, " ".join(wanted.split()).split("...")))
            assert any(re.fullmatch(pattern, line) for line in lines), f"{command}\nlacks {wanted}:\n{output}"


@pytest.fixture(autouse=True)
def _classic_weka():
    if find_classic() is None:
        pytest.skip("the course needs the classic Weka")


def test_there_are_five_lessons_each_with_an_exercise_and_a_checked_answer():
    assert len(LESSONS) == 5
    for lesson in LESSONS:
        assert re.search(r"## Exercise\n.+## Answer\n.+```console", lesson.read_text("utf-8"), re.DOTALL)


@pytest.mark.skipif(sys.platform == "win32", reason="the lessons are written for a POSIX shell")
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_prints_what_it_says(lesson, tmp_path, monkeypatch):
    for name in ("docs", "replication"):
        (tmp_path / name).symlink_to(ROOT / name)
    monkeypatch.chdir(tmp_path)
    follow(COURSE / "README.md")
    follow(lesson)


def test_the_notebook_gives_its_stored_outputs(monkeypatch, capsys):
    text = (COURSE / "python-api.ipynb").read_text(encoding="utf-8")
    assert not re.search(r"/(home|root|tmp|work|Users)/", text)
    monkeypatch.chdir(COURSE)
    names = {}
    for cell in (cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"):
        *first, last = ast.parse("".join(cell["source"])).body
        exec(compile(ast.Module(first, []), cell["id"], "exec"), names)
        exec(
            compile(ast.Interactive([last]), cell["id"], "single"), names
        )  # shows its value, as Jupyter does
        stored = "".join("".join(each.get("text") or each["data"]["text/plain"]) for each in cell["outputs"])
        assert capsys.readouterr().out.split() == stored.split()
