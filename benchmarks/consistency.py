"""How well `replication check` tells true rows from doctored ones, and how fast.

    python -m benchmarks.consistency [ROWS]

Exits 1 if a true row is rejected, a matrix does not fit, or mlscorecheck disagrees and trying every
matrix does not bear us out.
"""

import sys
from collections import Counter
from random import Random
from time import process_time

from replication.auditing.consistency import check_row
from tests.auditing.consistency_oracle import any_matrix_fits, doctored, fits, mlscorecheck_case, random_case

LARGEST = 100_000
KNOWN = {
    (True, True): "both counts",
    (True, False): "total",
    (False, True): "positives",
    (False, False): "neither",
}


def main(rows: int) -> int:
    random, seconds, misfits = Random(1), [], 0

    def verdict(scores, options, details):
        nonlocal misfits
        start = process_time()
        result = check_row(scores, **options, details=details)
        seconds.append(process_time() - start)
        misfits += sum(not fits(matrix, scores, **options) for matrix in result.matrices)
        return result.consistent

    true = Counter(verdict(*random_case(random, LARGEST), details=row % 20 == 0) for row in range(rows))
    print(f"True rows: {true[True]} fit, {true[None]} undecided, {true[False]} rejected")

    print("Rows of five scores, one doctored in its last digit: caught / undecided / tried")
    for steps in (1, 3):
        tally = Counter()
        for _ in range(rows // 10):
            scores, options = random_case(random, LARGEST, sizes=(5,))
            known = KNOWN[options["instances"] is not None, options["positives"] is not None]
            tally[known, verdict(doctored(random, scores, steps), options, details=True)] += 1
        for known in KNOWN.values():
            caught, undecided, missed = (tally[known, outcome] for outcome in (False, None, True))
            tried = caught + undecided + missed
            print(
                f"  by {steps}, {known} known: {caught} / {undecided} / {tried} ({caught / (tried or 1):.0%})"
            )

    compared = Counter()
    for _ in range(rows // 10):
        scores, options, theirs = mlscorecheck_case(random, 1000)
        ours = verdict(scores, options, details=False)
        if ours is theirs:
            outcome = "both pass" if ours else "both reject"
        elif ours is False and not any_matrix_fits(scores, **options):
            outcome = "it passes, but trying every matrix finds none"
        else:
            outcome = "DISAGREE"
        compared["with kappa" if "kappa" in scores else "without kappa", outcome] += 1
    for (kind, outcome), count in sorted(compared.items()):
        print(f"mlscorecheck, {kind}: {outcome}: {count}")
    print(f"Matrices given that do not fit: {misfits}")
    print(f"CPU seconds a row: median {sorted(seconds)[len(seconds) // 2]:.3f}, worst {max(seconds):.2f}")
    return int(bool(true[False] or misfits or any(outcome == "DISAGREE" for _, outcome in compared)))


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 10_000))
