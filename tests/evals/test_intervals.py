import random

import pytest

from skillvow.evals.intervals import difference, rate


def single(count, total):
    return {str(case): [case < count] for case in range(total)}


# Textbook values.
@pytest.mark.parametrize(
    ("count", "total", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_one_observation_a_case_gives_wilsons_interval(count, total, interval):
    found = rate(single(count, total))

    assert (found.low, found.high) == interval


def test_repeats_do_not_narrow_the_interval():
    once, often = (rate({case: marks * times for case, marks in single(7, 10).items()}) for times in (1, 50))

    assert (often.low, often.high, often.total) == (once.low, once.high, 500)


def test_a_difference_leaves_out_cases_that_one_arm_lacks():
    found = difference({"easy": [True], "hard": [False]}, {"easy": [True]})

    assert (found.cases, found.difference) == (1, 0)
    assert difference({"easy": [True]}, {"hard": [True]}) is None


def test_intervals_cover_the_truth_when_repeats_go_together():
    generator = random.Random(1)

    def arm(mean):
        chances = {str(case): generator.betavariate(mean / 4, (1 - mean) / 4) for case in range(20)}
        return {case: [generator.random() < chance for _ in range(5)] for case, chance in chances.items()}

    runs = [(arm(0.9), arm(0.4)) for _ in range(400)]
    rates, gaps = [rate(first) for first, _ in runs], [difference(*run) for run in runs]
    assert sum(found.low <= 0.9 <= found.high for found in rates) >= 0.95 * len(runs)
    assert sum(found.low <= 0.5 <= found.high for found in gaps) >= 0.95 * len(runs)
