"""The program: gathers the commands, and turns errors into one message and exit status 2."""

import gc
import io
import logging
import os
import pkgutil
import signal
import sys
from importlib import import_module
from typing import Annotated

import typer

from replication import __version__
from replication.cli.options import EXIT_STATUS
from replication.errors import ReplicationError, UndecidedError
from replication.plugins import PLUGINS


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"replication {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
    traceback: Annotated[bool, typer.Option("--traceback", help="Show where an error arose.")] = False,
) -> None:
    """Re-run, audit and explain results that were made with Weka.

    Example: replication run
    """


def build_app() -> typer.Typer:
    app = typer.Typer(
        name="replication",
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    for package in (import_module(f"{name}.cli") for name in ("replication", *PLUGINS.values())):
        for module in pkgutil.iter_modules(package.__path__):
            if register := getattr(import_module(f"{package.__name__}.{module.name}"), "register", None):
                register(app)
    return app


def _message(error: Exception) -> str:
    if isinstance(error, ReplicationError | OSError):
        return str(error)
    if isinstance(error, MemoryError):
        return "The machine ran out of memory. Use less data, or fewer workers with --jobs."
    return f"unexpected {error!r}. `replication --traceback …` shows where."


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="surrogateescape")
    # Told to stop, end the workers and clean up as after Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # The work is spread over processes; threads inside each would only fight for the same cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Loading modules makes no garbage, and looking for some would add a tenth to a short command.
    gc.set_threshold(100_000)
    notices = logging.getLogger("replication")
    notices.addHandler(logging.StreamHandler())
    notices.setLevel(logging.INFO)
    notices.propagate = False
    try:
        build_app()(prog_name="replication")
    except Exception as error:
        if "--traceback" in sys.argv:
            raise
        print(f"Error: {_message(error)}", file=sys.stderr)
        sys.exit(EXIT_STATUS["undecided" if isinstance(error, UndecidedError) else "bad input"])
    finally:
        # At Python's exit, loky would wait for each JVM to shut down, and the collector go over every module.
        if pools := sys.modules.get("replication.runner.pools"):
            pools.stop_workers()
        gc.freeze()
