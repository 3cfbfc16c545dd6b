"""Forward searches for the best subset of features. Merits come from Weka or from a port."""

from bisect import insort
from collections.abc import Callable, Sequence
from functools import cache
from typing import Literal

from replication.bridge.selection import Subset

Search = Literal["best-first-3.5", "best-first", "greedy-stepwise"]
Merit = Callable[[Subset], float]

_PATIENCE = 5
"""Both the length of the queue, and how many fruitless expansions in a row end the search."""
_LEAST_GAIN = 1e-5


def best_subset(search: Search, merit: Merit, columns: Sequence[int]) -> Subset:
    # Weka forgets merits and works them out again; only the forgetting's effect on the queue matters.
    merit = cache(merit)
    if search == "greedy-stepwise":
        return _greedy_stepwise(merit, columns)
    return _best_first(merit, columns, requeue=search == "best-first")


def _extensions(subset: Subset, columns: Sequence[int]) -> list[Subset]:
    return [tuple(sorted((*subset, column))) for column in columns if column not in subset]


def _greedy_stepwise(merit: Merit, columns: Sequence[int]) -> Subset:
    best: Subset = ()
    while (better := max([best, *_extensions(best, columns)], key=merit)) != best:
        best = better
    return best


def _best_first(merit: Merit, columns: Sequence[int], *, requeue: bool) -> Subset:
    """Weka 3.5.6 skips a subset that it remembers; later versions queue it again."""
    best: Subset = ()
    queue, remembered = [best], {best}
    since_reset = stale = 0
    while queue and stale < _PATIENCE:
        stale += 1
        for subset in _extensions(queue.pop(0), columns):
            if subset not in remembered:
                if since_reset > len(columns) + 1:
                    remembered, since_reset = set(), 0
                remembered.add(subset)
                since_reset += 1
            elif not requeue:
                continue
            if merit(subset) - merit(best) > _LEAST_GAIN:
                best, stale = subset, 0
            insort(queue, subset, key=lambda each: -merit(each))
            del queue[_PATIENCE:]
    return best
