import json

import pytest

from tests.poker.own_games import RELEASED


def odds(holdem, *arguments):
    outcome = holdem("odds", *arguments, "--json")
    assert outcome.status == 0
    return json.loads(outcome.out)


@pytest.fixture
def few_deals(monkeypatch):
    for name in ("TRIALS", "TRIALS_WITH_DISCARDS", "EXACT_UP_TO"):
        monkeypatch.setattr(f"holdem_tui.poker.odds.{name}", 5_000)


def test_a_classic_race_is_counted_over_every_board(holdem):
    answer = odds(holdem, "AsKs", "QhQd")
    assert (answer["exact"], answer["deals"]) == (True, 1_712_304)
    assert [hand["equity"] for hand in answer["hands"]] == pytest.approx([0.4621, 0.5379], abs=1e-4)


def test_one_hand_plays_against_a_random_one_and_says_its_error(holdem):
    answer = odds(holdem, "ah ad")
    aces, anything = answer["hands"]
    assert (answer["exact"], anything["cards"]) == (False, "random")
    assert abs(aces["equity"] - 0.8520) <= 2 * aces["error"] < 0.004


@pytest.mark.parametrize("game", [*RELEASED, "five-card-stud", "pineapple"])
def test_shares_add_up_in_every_game(holdem, game, few_deals):
    hands = odds(holdem, "As2s", "KdKh", "--game", game)["hands"]
    assert sum(hand["equity"] for hand in hands) == pytest.approx(1, abs=1e-5)
    assert all(h["scoop"] <= h["equity"] <= h["scoop"] + h["split"] for h in hands)


def test_a_split_game_shows_each_half(holdem):
    out = holdem("odds", "Ah2hKsKd", "Ad2dQsJc", "--board", "3c7s8dKh9c", "--game", "omaha8").out
    assert "Hand      Pot share     Scoops       High        Low" in out
    assert "Ah2hKsKd     75.00%      0.00%    100.00%     50.00%" in out


def test_an_up_spade_is_not_a_down_one(holdem):
    down, up = (odds(holdem, hand, "--game", "high-chicago") for hand in ("As", "xxxxAs"))
    assert down["hands"][1]["scoop"] == 0
    assert up["hands"][1]["scoop"] > 0.2


def test_dead_cards_are_not_outs(holdem):
    hands = ("5h4h", "AsAd", "--board", "KhTh9c8d")
    assert odds(holdem, *hands)["hands"][0]["equity"] == pytest.approx(9 / 44, abs=1e-6)
    assert odds(holdem, *hands, "--dead", "2h3h")["hands"][0]["equity"] == pytest.approx(
        7 / 42, abs=1e-6
    )


def test_two_ranges_are_counted_exactly_from_the_flop_on(holdem):
    board = ("--board", "2c7d9h")
    answer = odds(holdem, "AhKd,AsKs:0.5", "QsQc", *board)
    offsuit, suited = (odds(holdem, hand, "QsQc", *board)["hands"][0] for hand in ("AhKd", "AsKs"))
    assert (answer["exact"], answer["deals"]) == (True, 2 * 990)
    assert answer["hands"][0]["cards"] == "AhKd,AsKs:0.5"
    expected = (offsuit["equity"] + suited["equity"] / 2) / 1.5
    assert answer["hands"][0]["equity"] == pytest.approx(expected, abs=1e-6)


def test_aces_against_kings_before_the_flop(holdem):
    aces, _ = odds(holdem, "AA", "KK")["hands"]
    assert abs(aces["equity"] - 0.8195) <= 2 * aces["error"] < 0.004


def test_sampled_ranges_count_each_others_cards(holdem):
    """The ace of hearts cannot be in both, so three deals are left, and they are equally likely."""
    rest = ("9s8s", "--board", "Qs7s2d")
    deals = [("AhAd", "QdQc"), ("3c3d", "AhKh"), ("3c3d", "QdQc")]
    exact = [[hand["equity"] for hand in odds(holdem, *deal, *rest)["hands"]] for deal in deals]
    sampled = odds(holdem, "AhAd,3c3d", "AhKh,QdQc", *rest)["hands"]
    for hand, shares in zip(sampled, zip(*exact, strict=True), strict=True):
        assert abs(hand["equity"] - sum(shares) / 3) <= 2 * hand["error"]


def test_two_cards_with_a_comma_are_one_hand(holdem):
    assert odds(holdem, "Ah,Kd", "QQ", "--board", "2c7d9h")["hands"][0]["cards"] == "AhKd"


def test_eight_handed_stud_shares_a_last_card(holdem):
    hands = odds(holdem, *["random"] * 8, "--game", "razz")["hands"]
    assert [hand["equity"] for hand in hands] == pytest.approx([1 / 8] * 8, abs=0.005)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["AhKd", "AhQd"], "Ah is there twice"),
        (["AhKd", "--board", "Kd2c3c"], "Kd is there twice"),
        (["AhKdQcJc"], "Did you mean --game omaha?"),
        (["AhKd", "--board", "2c3c4c5c6c7c"], "The board has 6 cards"),
        (["AhKd2c", "--game", "stud", "--board", "3c4c5c"], "has no board"),
        (["AhKd", "--game", "raz"], "Did you mean razz?"),
        (["AhKz"], "is not a card"),
        (["QQ+,AZs"], "'AZs' is not a hand"),
        (["QQ+", "--game", "omaha"], "Ranges are for hold'em"),
        (["AA", "--board", "AhAd2c", "--dead", "As"], "Every hand in AA needs a card that is out"),
        (["AA", "AhKd", "--board", "Ah2c3c"], "Ah is there twice"),
        (["AA", "AA", "--board", "Ah2c3c"], "cannot both be dealt"),
        (["AhAd,AhAc", "AhKh,AhQh"], "need the same cards"),
        (["?"] * 23, "at most 22 players"),
    ],
)
def test_bad_input_names_its_cause(holdem, arguments, cause, few_deals):
    outcome = holdem("odds", *arguments)
    assert outcome.status == 2
    assert cause in outcome.err
