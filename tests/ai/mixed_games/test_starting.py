from dataclasses import replace

import numpy as np
import pytest

from holdem_tui.ai.mixed_games.starting_hands import level_of, live_level, starting_hands
from holdem_tui.poker.cards import parse_cards
from holdem_tui.poker.games import GAMES, HOLDEM, Street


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
        ("low-chicago", "2s7d9c 6s7d9c 7d9c2s"),
        ("five-card-stud", "9h9d AhKd 7h2d"),
        ("pineapple", "AhAd2c AhKhQd 8h3d2c"),
        ("big-o", "AhAd2h3dKc Ah2hKd9c9s KhQd9c9s8d"),
        ("five-card-draw", "9h9d9c5s2d AhAdKc7s2d 5h5d9c3s2d Th8d6c3s2d"),
        ("single-draw", "7h5d4c3s2d Jh9d7c4s3h Kh7d5c3s2h KhKdQcQsAd"),
        ("triple-draw", "8h5d4c3s2d Kh7d5c3s2h KhQd7c3s2h KhKdQcQsAd"),
    ],
)
def test_starting_hands_rank_as_players_rank_them(game, best_first):
    found = [level_of(GAMES[game], parse_cards(hand)) for hand in best_first.split()]
    assert found == sorted(set(found), reverse=True)


def test_a_pair_is_worth_less_when_its_cards_are_out():
    hand = parse_cards("8h8dKc")
    dead, live = (live_level(GAMES["stud"], hand, parse_cards(out)) for out in ("8c8sKd", "2c3s4d"))
    assert dead + 15 < level_of(GAMES["stud"], hand) <= live


def test_a_houses_game_is_rated_on_first_use():
    renamed = replace(HOLDEM, name="copy", forced_bet="ante")
    assert np.array_equal(starting_hands(renamed).levels, starting_hands(HOLDEM).levels)
    # Hardly another game, but nothing is stored for it.
    rough = starting_hands(replace(HOLDEM, streets=(HOLDEM.streets[0], Street("All", board=5))))
    assert np.corrcoef(rough.levels, starting_hands(HOLDEM).levels)[0, 1] > 0.8
