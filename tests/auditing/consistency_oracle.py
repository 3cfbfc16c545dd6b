"""Scores from their textbook definitions, and seeded random rows. Shares no code with what it checks."""

import logging
from fractions import Fraction
from itertools import product
from math import floor

NAMES = ("accuracy", "precision", "recall", "f_measure", "kappa")
WEKA_DECIMALS = {"accuracy": 6, "precision": 3, "recall": 3, "f_measure": 3, "kappa": 4}


def _ratio(part, whole):
    return Fraction(part) / whole if whole else Fraction(0)


def _of_class(hits, misses, alarms):
    precision, recall = _ratio(hits, hits + alarms), _ratio(hits, hits + misses)
    return precision, recall, _ratio(2 * precision * recall, precision + recall)


def true_scores(matrix, weighted=False):
    tp, fn, fp, tn = matrix
    n = sum(matrix)
    scores = _of_class(tp, fn, fp)
    if weighted:
        scores = [
            ((tp + fn) * a + (fp + tn) * b) / n for a, b in zip(scores, _of_class(tn, fp, fn), strict=True)
        ]
    accuracy = Fraction(tp + tn, n)
    chance = Fraction((tp + fn) * (tp + fp) + (fp + tn) * (fn + tn), n * n)
    kappa = (accuracy - chance) / (1 - chance) if chance < 1 else Fraction(1)
    return dict(zip(NAMES, (accuracy, *scores, kappa), strict=True))


def spell(units, decimals):
    return f"{units / 10**decimals:.{decimals}f}"


def show(value, decimals, truncated=False, half_up=True):
    scaled = value * 10**decimals
    if truncated:
        return spell(int(scaled), decimals)
    return spell(floor(scaled + Fraction(1, 2)) if half_up else -floor(Fraction(1, 2) - scaled), decimals)


def prints_as(value, text, truncated=False):
    decimals = len(text.partition(".")[2])
    return text in (show(value, decimals, truncated), show(value, decimals, truncated, half_up=False))


def fits(matrix, scores, *, instances=None, positives=None, weighted=False, truncated=False):
    if min(matrix) < 0 or instances not in (None, sum(matrix)) or positives not in (None, sum(matrix[:2])):
        return False
    true = true_scores(matrix, weighted)
    return all(prints_as(true[name], text, truncated) for name, text in scores.items())


def random_matrix(random, n, p=None):
    """Mostly useful classifiers; also bad ones, rare classes, and empty rows and columns."""

    def part(whole, usual):
        kind = random.random()
        if kind < 0.12:
            return random.choice((0, whole, min(1, whole), max(whole - 1, 0)))
        return round(whole * (random.random() if kind < 0.4 else random.uniform(*usual)))

    p = part(n, (0.05, 0.6)) if p is None else p
    tp, tn = part(p, (0.5, 1)), part(n - p, (0.6, 1))
    return tp, p - tp, n - p - tn, tn


def random_case(random, largest, sizes=(1, 2, 3, 3, 4, 4, 5, 5)):
    """A true row, and the options for checking it, in a random mode."""
    n = random.choice((round(largest ** random.random()), random.randint(1, largest)))
    matrix = random_matrix(random, n)
    options = {
        "instances": random.choice((n, None)),
        "positives": random.choice((matrix[0] + matrix[1], None)),
        "weighted": random.random() < 0.5,
        "truncated": random.random() < 0.25,
    }
    true, decimals = true_scores(matrix, options["weighted"]), random.choice((2, 3, 4, "weka"))
    names = random.sample(NAMES, random.choice(sizes))
    places = WEKA_DECIMALS if decimals == "weka" else dict.fromkeys(NAMES, decimals)
    scores = {
        name: show(true[name], places[name], options["truncated"], random.random() < 0.5) for name in names
    }
    return scores, options


def doctored(random, scores, steps):
    """The row with one score moved by `steps` in its last digit, staying within 0 to 1 in size."""
    name = random.choice(sorted(scores))
    decimals = len(scores[name].partition(".")[2])
    units = round(float(scores[name]) * 10**decimals)
    least = -(10**decimals) if name == "kappa" else 0
    moved = [to for to in (units - steps, units + steps) if least <= to <= 10**decimals]
    return {**scores, name: spell(random.choice(moved), decimals)}


def mlscorecheck_case(random, largest):
    """A row, true or doctored, of the kind that mlscorecheck takes; its options; and that library's verdict.

    It needs both counts, has no weighted average, and does not treat an undefined score as 0.
    It also passes some rows with kappa that no matrix gives; `any_matrix_fits` settles those.
    """
    from mlscorecheck.check.binary import check_1_testset_no_kfold

    logging.getLogger("mlscorecheck").setLevel(logging.ERROR)
    theirs = dict(zip(NAMES, ("acc", "ppv", "sens", "f1p", "kappa"), strict=True))
    matrix = [random.randint(1, largest // 4) for _ in range(4)]
    true, decimals = true_scores(matrix), random.choice((2, 3, 4))
    scores = {name: show(true[name], decimals) for name in random.sample(NAMES, random.randint(2, 5))}
    if random.random() < 0.5:
        scores = doctored(random, scores, random.randint(1, 3))
    positives, negatives = sum(matrix[:2]), sum(matrix[2:])
    result = check_1_testset_no_kfold(
        testset={"p": positives, "n": negatives},
        scores={theirs[name]: float(text) for name, text in scores.items()},
        eps=0.5 / 10**decimals,
        numerical_tolerance=1e-10,
    )
    return scores, {"instances": sum(matrix), "positives": positives}, not result["inconsistency"]


def any_matrix_fits(scores, instances, positives):
    """Try every matrix. Floats only skip those whose kappa is far off."""
    negatives, kappa = instances - positives, float(scores.get("kappa", "nan"))
    for tp, fp in product(range(positives + 1), range(negatives + 1)):
        chance_errors = positives * (instances - tp - fp) + negatives * (tp + fp)
        if abs(2 * (tp * negatives - fp * positives) / chance_errors - kappa) > 0.006:
            continue
        if fits((tp, positives - tp, fp, negatives - fp), scores):
            return True
    return False
