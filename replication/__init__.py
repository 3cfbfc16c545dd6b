"""A harness that makes Weka-based results checkable. Each command is a function here."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from replication.errors import ReplicationError as ReplicationError

__version__ = "0.2.0"

if TYPE_CHECKING:
    from replication.auditing.consistency import RowVerdict as RowVerdict
    from replication.commands.audit import Audited as Audited, audit as audit
    from replication.commands.audit_text import AuditedText as AuditedText, audit_text as audit_text
    from replication.commands.check import check as check
    from replication.commands.compare import compare as compare
    from replication.commands.course import course as course
    from replication.commands.doctor import Checkup as Checkup, doctor as doctor
    from replication.commands.evaluate import (
        Evaluated as Evaluated,
        evaluate as evaluate,
        select_attributes as select_attributes,
    )
    from replication.commands.explain import explain as explain
    from replication.commands.init import init as init
    from replication.commands.run import Run as Run, run as run
    from replication.commands.verify import Verification as Verification, verify as verify
    from replication.comparison.results import Comparison as Comparison
    from replication.explaining.explanation import Explanation as Explanation
    from replication.pronouns.commands.annotate import annotate as annotate
    from replication.pronouns.commands.arff import arff as arff
    from replication.pronouns.commands.corpus_check import corpus_check as corpus_check
    from replication.pronouns.commands.corpus_convert import corpus_convert as corpus_convert
    from replication.pronouns.commands.corpus_stats import corpus_stats as corpus_stats
    from replication.pronouns.commands.draft import draft as draft
    from replication.pronouns.commands.neighbours import neighbours as neighbours
    from replication.pronouns.commands.resolve import resolve as resolve
    from replication.runner.options import Keywords as Keywords
    from replication.runner.predictions import Predictions as Predictions
    from replication.tables.table import Table as Table
else:

    @cache
    def _exports() -> dict[str, str]:
        """The module of each name, read from the `name as name` imports above."""
        import ast

        tree = ast.parse(__loader__.get_source(__name__))
        imports = (node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom))
        return {alias.name: node.module for node in imports for alias in node.names if alias.asname}

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that `--help` and `check` import nothing heavy.
        modules = _exports()
        if name == "__all__":
            return list(modules)
        if name not in modules:
            raise AttributeError(f"module 'replication' has no attribute {name!r}")
        return getattr(import_module(modules[name]), name)

    def __dir__() -> list[str]:
        return list(_exports())
