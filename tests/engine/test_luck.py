from collections import Counter

import pytest

from kaijulab.engine.luck import Luck


def roll(luck):
    return int(luck.random() * 6)


@pytest.mark.parametrize(
    "pair",
    [
        lambda n: (roll(luck := Luck(n, 0)), roll(luck)),
        lambda n: (roll(Luck(7, 2 * n)), roll(Luck(7, 2 * n + 1))),
        lambda n: (roll(Luck(2 * n, 3)), roll(Luck(2 * n + 1, 3))),
    ],
    ids=["in one step", "in neighbouring steps", "with neighbouring seeds"],
)
def test_two_dice_are_fair_and_independent(pair):
    counts = Counter(map(pair, range(36_000)))
    assert len(counts) == 36
    # The 99.9% point of χ² with 35 degrees of freedom.
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 66.6
