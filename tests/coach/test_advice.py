import random

import pytest

from holdem_tui import Action
from holdem_tui.coach.advice import advise
from holdem_tui.poker.setup import Prizes
from tests.ai.holdem.spots import spot
from tests.ai.test_opponent import odd_hand, wander

RIVER = "50 c c c c c"


def values(advice):
    return {option.action.kind: option.value for option in advice.options}


def test_equity_is_against_likely_holdings_not_random_cards():
    view = spot([2000] * 6, "50 160 500", cards={1: "KhJd"})
    advice = advise(view)
    assert advice.equity < 0.3
    assert advice.best.kind == "fold"
    assert values(advice)["call"] < -100


def test_folding_the_nuts_is_shown_to_cost_the_pot():
    advice = advise(spot([2000] * 2, f"{RIVER} 100", "KhTh4h2c7d", cards={1: "AhQh"}))
    assert (advice.best.kind, advice.equity, advice.needed) == ("raise", pytest.approx(1), 1 / 3)
    assert values(advice)["raise"] > values(advice)["call"] == pytest.approx(200)


def test_the_reason_names_the_prizes_when_they_decide():
    prizes = Prizes((5000, 3000, 2000, 0), (0,) * 4, ())
    advice = advise(spot([40, 400, 200, 200], "f f 400", cards={3: "AhTd"}, prizes=prizes))
    assert advice.best.kind == "fold"
    assert "prizes" in advice.reason


def test_a_wild_bluff_is_valued_at_its_real_size():
    view = spot([2000] * 2, "c c c c c c", "KhTh4h2c7d", cards={2: "5s3d"})
    wild = Action("bet", 1980)
    worth = {option.action: option.value for option in advise(view, also=wild).options}
    assert all(worth[wild] < value for action, value in worth.items() if action.amount < 99)


def test_there_is_none_out_of_turn():
    assert advise(spot([2000] * 3)._replace(legal=None)) is None


@pytest.mark.filterwarnings("error")
def test_advice_is_whole_and_consistent_in_any_spot():
    rng = random.Random(1)
    for _ in range(25):
        for view in wander(odd_hand(rng), rng):
            advice = advise(view)
            assert sum(option.chance for option in advice.options) == pytest.approx(1)
            assert {"fold", view.legal.check_or_call().kind} <= set(values(advice))
            assert all(o.value <= advice.options[0].value for o in advice.options if not o.chance)
            assert 0 <= advice.equity <= 1 + 1e-9
            assert advice.reason.endswith(".")
