from dataclasses import replace

import numpy as np
import pytest

from holdem_tui.ai.mixed_games import starting_hands as starting
from holdem_tui.ai.mixed_games.starting_hands import level_of, levels, live_level
from holdem_tui.poker.cards import parse_cards
from holdem_tui.poker.games import GAMES, HOLDEM


@pytest.mark.parametrize(
    ("game", "best_first"),
    [
        ("holdem", "AhAd KhKd AhKh AhKd 7h6h 7h2d"),
        ("omaha", "AhAdKhKd JhTh9d8d Kh9d6c2s 2h2d2c2s"),
        ("omaha8", "AhAd2h3d Ah2hKd9c KhQd9c9s"),
        ("stud", "9h9d9c AhAd5c 9h8h7h Kh8d2c"),
        ("stud8", "5h4h3h 9h9dKc Kh9d4c"),
        ("razz", "Ah2d3c 8h7d6c Ah2dKc KhKdKc"),
        ("high-chicago", "As7d2c Qs7d2c 7d2cAs"),
    ],
)
def test_starting_hands_rank_as_players_rank_them(game, best_first):
    found = [level_of(GAMES[game], parse_cards(hand)) for hand in best_first.split()]
    assert found == sorted(set(found), reverse=True)


def test_a_pair_is_worth_less_when_its_cards_are_out():
    hand = parse_cards("8h8dKc")
    dead, live = (live_level(GAMES["stud"], hand, parse_cards(out)) for out in ("8c8sKd", "2c3s4d"))
    assert dead + 15 < level_of(GAMES["stud"], hand) <= live


def test_a_new_game_is_rated_on_first_use(monkeypatch):
    monkeypatch.setitem(GAMES, "copy", replace(HOLDEM, name="copy"))
    rough, stored = starting.levels.__wrapped__("copy"), levels("holdem")
    assert np.corrcoef(rough, stored)[0, 1] > 0.95
