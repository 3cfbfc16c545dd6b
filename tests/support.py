"""Paths and helpers that many tests share."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
SHARED = ROOT.parent / "shared" / "data"

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the third-party data in ../shared is absent")


def cli(*arguments, cwd=None, env=None, timeout=280):
    """Run the program as a user would."""
    return subprocess.run(
        [sys.executable, "-m", "replication", *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env={**os.environ, **(env or {})},
        timeout=timeout,
        check=False,
    )
