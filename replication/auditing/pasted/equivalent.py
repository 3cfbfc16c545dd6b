"""A pasted result as a study file, to be run, varied and cited like any other."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from replication.auditing.new_study import toml_value
from replication.auditing.pasted.verdicts import ResultVerdict
from replication.dataset.sheets import write_csv
from replication.tables.scores import SCORES


def study_files(found: ResultVerdict, stem: str, folder: Path) -> dict[str, str]:
    """`stem.toml`, and the pasted scores as its published sheet. Paths are relative to `folder`."""
    if not found.settings or found.settings[0].on_training_part:
        return {}
    content = found.settings[0].study().model_dump(mode="json", by_alias=True, exclude_defaults=True)
    content.pop("assumptions", None)
    content |= {"title": found.title, "data": []}
    for place, setting in enumerate(found.settings, start=1):
        entry = setting.entry.model_dump(mode="json", by_alias=True, exclude_defaults=True)
        for key in entry.keys() & {"file", "test"}:
            entry[key] = os.path.relpath(Path(entry[key]).resolve(), folder.resolve())
        content["data"].append({"name": f"data-{place}"} | entry)
    files = {}
    scores = {
        check.quantity.name: check.pasted.like(check.pasted.value, padded=check.match != "rounded")
        for check in found.checks
        if check.quantity.name in SCORES
        and check.pasted.text != "?"
        and check.match != "cut off"
        and not check.quantity.row
        and check.quantity.name != "unclassified"
    }
    if scores:
        content["published"] = f"{stem}.csv"
        content.setdefault("evaluation", {})["scores"] = list(scores)
        files[f"{stem}.csv"] = write_csv(("experiment", *scores), [(1, *scores.values())])
    return {f"{stem}.toml": _toml(content), **files}


def _toml(content: Mapping[str, Any]) -> str:
    """Plain values, then tables and lists of tables, which hold only plain values."""
    plain, tables = {}, []
    for key, value in content.items():
        if isinstance(value, dict):
            tables.append(f"[{key}]\n{_toml(value)}")
        elif value and isinstance(value, list) and isinstance(value[0], dict):
            tables += [f"[[{key}]]\n{_toml(item)}" for item in value]
        else:
            plain[key] = value
    return "\n".join(["".join(f"{key} = {toml_value(value)}\n" for key, value in plain.items()), *tables])
