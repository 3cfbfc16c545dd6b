"""Matching names as people type them."""

from collections.abc import Sequence

from replication.errors import ReplicationError, suggest


def fold(name: str) -> str:
    """Names ignore letter case, however the keyboard or the locale treats i."""
    return name.replace("i\u0307", "i").replace("İ", "i").replace("ı", "i").replace("’", "'").lower()


def position_of(name: str, names: Sequence[str], source: object) -> int:
    """Where `name` stands; letter case matters only between names that differ in nothing else."""
    matches = [index for index, each in enumerate(names) if fold(each) == fold(name)]
    if name not in names and len(matches) != 1:
        raise ReplicationError(f"{source}: has no {name!r}. {suggest(name, names)}")
    return names.index(name) if name in names else matches[0]
