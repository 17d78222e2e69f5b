import random

import pytest

from holdem_tui.ai import icm as model
from holdem_tui.ai.icm import icm


def by_definition(stacks, prizes):
    """Malmuth-Harville, summed over every finishing order."""
    values = [0.0] * len(stacks)
    for winner, stack in enumerate(stacks if prizes else ()):
        rest = by_definition(stacks[:winner] + stacks[winner + 1 :], prizes[1:])
        rest.insert(winner, prizes[0])
        values = [v + stack / sum(stacks) * r for v, r in zip(values, rest, strict=True)]
    return values


def test_the_known_answer():
    assert icm([5000, 3000, 2000], [50, 30, 20]) == pytest.approx([38.39, 32.75, 28.86], abs=0.005)


@pytest.mark.parametrize("seed", range(12))
def test_it_agrees_with_the_sum_over_finishing_orders(seed):
    rng = random.Random(seed)
    stacks = [int(10 ** rng.uniform(1, 4)) for _ in range(rng.randint(2, 7))]
    prizes = sorted((rng.randint(0, 100) for _ in range(rng.randint(1, len(stacks)))), reverse=True)
    assert icm(stacks, prizes) == pytest.approx(by_definition(stacks, prizes), abs=0.02)


def test_a_large_field_counted_as_a_crowd_is_close_to_one_counted_singly(monkeypatch):
    rng = random.Random(1)
    stacks = [rng.randint(500, 20_000) for _ in range(60)]
    prizes = [300, 200, 120, 90, 70, 60, 50, 40, 35, 35]
    crowd = icm(stacks, prizes)
    monkeypatch.setattr(model, "_MOST_SINGLY", 100)
    model._field.cache_clear()
    assert crowd == pytest.approx(icm(stacks, prizes), rel=0.02)
    model._field.cache_clear()
    assert sum(crowd) == pytest.approx(sum(prizes), rel=0.01)
