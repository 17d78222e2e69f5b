import pytest

from holdem_tui import deal, load_ruleset
from holdem_tui.ai.probes import PROBES
from holdem_tui.league.profile import PROBE_NAMES
from tests.poker.own_games import RELEASED

NO_LIMIT = load_ruleset(
    "no-limit-cash", ["stakes.chip=0.01", "stakes.small_blind=0.01", "stakes.big_blind=0.02"]
)


@pytest.mark.parametrize("betting", ["no-limit", "pot-limit", "fixed-limit", "spread-limit"])
def test_the_probes_play_every_game_legally(betting):
    rules = load_ruleset("kill-pot").model_copy(update={"betting": betting})
    probes = [PROBES[name] for name in PROBE_NAMES]
    for seed, game in enumerate(RELEASED * 3):
        hand = deal(rules, [600] * 8, seed=seed, game=game, button=seed % 8 + 1)
        while hand.to_act:
            hand.apply(probes[hand.to_act - 1](hand.view(), seed + len(hand.events)))
        assert sum(hand.stacks.values()) == 4800


@pytest.mark.parametrize(
    ("probe", "cards", "first_in", "against_a_raise"),
    [
        ("always-call", "7h2c", ("call", 2), ("call", 6)),
        ("always-shove", "7h2c", ("raise", 200), ("raise", 200)),
        ("min-raise", "7h2c", ("raise", 4), ("raise", 10)),
        ("always-bet", "7h2c", ("raise", 5), ("fold", 0)),
        ("three-bet", "7h2c", ("fold", 0), ("raise", 21)),
        ("nuts-only", "AhJc", ("fold", 0), ("fold", 0)),
        ("nuts-only", "KhKc", ("raise", 7), ("raise", 21)),
        ("equity-only", "7h2c", ("fold", 0), ("fold", 0)),
        ("equity-only", "AhAc", ("raise", 5), ("raise", 17)),
    ],
)
def test_each_probe_plays_its_trick(probe, cards, first_in, against_a_raise):
    hand = deal(NO_LIMIT, [200] * 6, seed=1, cards={4: cards})
    assert PROBES[probe](hand.view(), 1) == first_in
    hand = deal(NO_LIMIT, [200] * 6, seed=1, cards={5: cards})
    hand.raise_to(6)
    assert PROBES[probe](hand.view(), 1) == against_a_raise
