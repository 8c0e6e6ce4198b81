"""95% intervals that count each case once.

Repeats of a case, and the fields of one attempt, tend to go right or wrong together. So the sample size
is that of the worst case, in which they always do: only more cases narrow an interval.
"""

from collections.abc import Mapping, Sequence
from math import hypot, sqrt

from .model import Difference, Rate

Z = 1.959964
# For each case, every observation of one measure.
Marks = Mapping[str, Sequence[bool]]


def rate(marks: Marks) -> Rate | None:
    """Wilson's interval, on Kish's effective number of cases."""
    sizes = [len(each) for each in marks.values() if each]
    if not sizes:
        return None
    count, total = sum(map(sum, marks.values())), sum(sizes)
    share, sample = count / total, total**2 / sum(size**2 for size in sizes)
    centre = (share * sample + Z**2 / 2) / (sample + Z**2)
    reach = Z * sqrt(share * (1 - share) * sample + Z**2 / 4) / (sample + Z**2)
    return Rate(count, total, len(sizes), *_rounded(share, centre - reach, centre + reach))


def difference(first: Marks, second: Marks) -> Difference | None:
    """Newcombe's interval, over the cases that both arms have."""
    shared = [case for case in first if first[case] and second.get(case)]
    one, other = (rate({case: marks[case] for case in shared}) for marks in (first, second))
    if one is None or other is None:
        return None
    gap = one.rate - other.rate
    low = gap - hypot(one.rate - one.low, other.high - other.rate)
    high = gap + hypot(one.high - one.rate, other.rate - other.low)
    return Difference(len(shared), *_rounded(gap, low, high))


def _rounded(value: float, low: float, high: float) -> tuple[float, float, float]:
    # Adding zero turns -0.0 into 0.0.
    return round(value, 4) + 0.0, round(low, 4) + 0.0, round(high, 4) + 0.0
