import pytest

from holdem_tui.desk.rulings import hand_value, side_pots, winner
from holdem_tui.errors import HoldemError
from holdem_tui.poker.games import GAMES, HOLDEM


@pytest.mark.parametrize(
    "typed",
    [
        "100 300 1000 50f",
        "100, 300, 1,000, 50 folded",
        "Al 100 all-in; Flo: 300 all in; Mary Jo 1,000; Fay 50 f",
        "Al 100 Flo 300 Fay 1000 Di 50 fold,",
    ],
)
def test_side_pots_however_they_are_typed(typed):
    main, side, back = side_pots(typed)
    assert (main[:14], side[:16], back[:13]) == (
        "Main pot, 350 ",
        "Side pot 1, 400 ",
        "700 goes back",
    )


def test_chips_folded_above_an_all_in_stay_in_the_pots():
    assert side_pots("Al 100, Bo 500, Cy 500, Di 300f") == [
        "Main pot, 400 (up to 100 from each): Al, Bo or Cy can win it.",
        "Side pot 1, 1,000 (up to 400 more): Bo or Cy can win it.",
    ]


@pytest.mark.parametrize(
    "typed", ["", "100", "100 50f", "Al 100, Bo", "1.5 300", "5k 300", "-5 300", "100 200f 50"]
)
def test_amounts_that_cannot_be_read_are_refused(typed):
    with pytest.raises(HoldemError):
        side_pots(typed)


@pytest.mark.parametrize(
    ("game", "board", "hands", "verdict"),
    [
        (HOLDEM, "Ks7d9hJs3d", "AhKd QsQc", "A♥ K♦ wins with pair of kings."),
        (HOLDEM, "AsKsQsJsTs", "Al 2c2d, Bo: 3c 4d", "Al and Bo share the pot with royal flush."),
        (HOLDEM, "Ks7d9hJs3d", "Ad 7c7h, Bo KcQd", "Ad wins with three sevens"),
        (GAMES["omaha"], "AsKsQs2s3d", "Al Js9c8c7c, Bo 4s5s9d9h", "Bo wins with flush"),
        (GAMES["omaha8"], "AsKsQs2s9c", "Al Js8c7c3c, Bo 4s5s9d9h", "Nobody has a low"),
        (GAMES["razz"], "", "Al As2s3s4s5sKcKd, Bo Ac2c3c4c6cQcQd", "Al wins"),
    ],
)
def test_the_winner(game, board, hands, verdict):
    assert any(line.startswith(verdict) for line in winner(game, board, hands))


@pytest.mark.parametrize(
    ("board", "hands", "words"),
    [
        ("Ks7d9h", "AhKd QsQc", "5 cards, not 3"),
        ("Ks7d9hJs3d", "AhKs QsQc", "Ks is there twice"),
        ("Ks7d9hJs3d", "AhKd, Qs", "2 cards"),
        ("Ks7d9hJs3d", "AhKd, Bo QxQc", "not a card"),
        ("Ks7d9hJs3d", "AhKd", "two hands"),
        ("Ks7d9hJs3d", "Al AhKd Bo QsQc, Cy 2c2d", "comma"),
    ],
)
def test_hands_that_cannot_be_read_are_refused(board, hands, words):
    with pytest.raises(HoldemError, match=words):
        winner(HOLDEM, board, hands)


@pytest.mark.parametrize("game", [HOLDEM, GAMES["omaha"]])
def test_a_high_hand_needs_no_suits(game):
    for ranks, cards in (("10 j q k a", "TcJdQhKsAs"), ("9TJQK Flush", "9hThJhQhKh")):
        assert hand_value(game, ranks) == hand_value(HOLDEM, cards)
    for typed in ("KKKKK", "KK963 flush", "KKK9", "", "kings"):
        with pytest.raises(HoldemError):
            hand_value(game, typed)
