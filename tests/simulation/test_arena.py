import json
from statistics import mean, stdev

import pytest

from holdem_tui import deal, load_ruleset
from holdem_tui.league.profile import load_profile
from holdem_tui.poker.games import GAMES
from holdem_tui.simulation import arena
from holdem_tui.simulation.arena import Match, result
from holdem_tui.simulation.luck import luck
from tests.poker.own_games import RELEASED

NO_LIMIT, KILL_POT = load_ruleset("no-limit-cash"), load_ruleset("kill-pot")


def bot(tmp_path, body):
    path = tmp_path / "bot.py"
    path.write_text(f"from holdem_tui import Action\nclass Bot:\n def act(self, view):\n  {body}\n")
    return f"{path}:Bot"


def score(holdem, *arguments):
    outcome = holdem("arena", *arguments, "--json")
    assert outcome.status == 0
    return json.loads(outcome.out)


@pytest.mark.parametrize(("seats", "expected"), [(2, -75), (6, -25)])
def test_a_bot_that_always_folds_loses_its_blinds(holdem, tmp_path, seats, expected):
    folder = bot(tmp_path, "return Action('fold')")
    found = score(holdem, folder, "min-raise", "--seats", seats, "--hands", 12, "--depth", 2)
    assert list(found) == ["hands", "bb_per_100", "low", "high"]
    assert found["low"] < found["bb_per_100"] == expected < found["high"]


def test_any_number_of_jobs_gives_one_answer(holdem):
    match = ("random", "always-call", "--hands", 301, "--seed", 5, "--seats", 2)
    assert score(holdem, *match, "--jobs", 1) == score(holdem, *match, "--jobs", 2)


def test_in_duplicate_the_cards_cancel_out(holdem, tmp_path):
    caller = bot(tmp_path, "return Action('call')")
    found = score(holdem, caller, caller, "--hands", 90, "--seats", 3, "--jobs", 1)
    assert found == {"hands": 90, "bb_per_100": 0, "low": 0, "high": 0}


def test_every_hand_asked_for_is_played(monkeypatch, tmp_path):
    monkeypatch.setattr(arena, "SITTING", 10)
    folder = bot(tmp_path, "return Action('fold')")
    match = Match(folder, folder, NO_LIMIT, seats=3, hands=91)
    assert match.is_duplicate
    assert result(match, jobs=1).hands == 91


def test_the_interval_covers_an_even_match_19_times_in_20(monkeypatch):
    monkeypatch.setattr("holdem_tui.simulation.luck._TRIALS", 40)
    caller = load_profile("always-shove")
    matches = (Match(caller, caller, NO_LIMIT, seats=2, hands=12, seed=n) for n in range(150))
    scores = [result(match, jobs=1) for match in matches]
    assert 0.9 <= mean(found.low <= 0 <= found.high for found in scores) <= 0.99


def test_an_all_in_is_scored_by_its_equity():
    def luck_with_a_turn_bet(bet):
        hand = deal(NO_LIMIT, [20_000] * 2, cards={1: "5h4h", 2: "AsAd"}, board="KhTh9c8d2h")
        while len(hand.board) < 4:
            hand.call()
        hand.raise_to(bet)
        while hand.to_act:
            hand.call()
        return luck(hand, 1, 0)

    # The flush came: nine cards of 44.
    extra = luck_with_a_turn_bet(19_800) - luck_with_a_turn_bet(200)
    assert extra == pytest.approx(2 * 19_600 * (1 - 9 / 44))


@pytest.mark.parametrize(("game", "seats"), [("omaha8", 3), ("high-chicago", 3), ("razz", 8)])
def test_luck_averages_zero_and_is_most_of_the_noise(game, seats):
    lucks, results = [], []
    for seed in range(150):
        hand = deal(KILL_POT, [100, 50, *[100] * (seats - 2)], seed=seed, game=game)
        while hand.to_act:
            hand.apply(hand.legal.raise_near(1000, 25))
        lucks.append(luck(hand, 1, seed))
        results.append(hand.stacks[1])
    assert abs(mean(lucks)) < 3 * stdev(lucks) / len(lucks) ** 0.5
    assert stdev(won - lucky for won, lucky in zip(results, lucks, strict=True)) < 0.7 * stdev(
        results
    )


@pytest.mark.parametrize("game", [*RELEASED, "single-draw"])
def test_every_game_can_be_played(holdem, game):
    match = ("regular", "random", "--rules", "kill-pot", "--game", game, "--hands", 4, "--seed", 1)
    out = holdem("arena", *match).out
    assert f"{GAMES[game].title}, spread-limit, 100 big blinds deep; 4 hands; seed 1." in out


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("print('thinking'); return 1 / 0", "raised ZeroDivisionError"),
        ("return Action('raise', 1)", "made an illegal move"),
        ("return None", "made an illegal move"),
        ("raise SystemExit", "raised SystemExit"),
    ],
)
def test_a_faulty_bot_is_folded_and_reported(holdem, tmp_path, body, message):
    outcome = holdem("arena", bot(tmp_path, body), "always-shove", "--hands", 6, "--json")
    assert json.loads(outcome.out)["bb_per_100"] == -25
    assert message in outcome.err


def test_ctrl_c_keeps_the_sittings_that_finished(holdem, tmp_path):
    body = "if view.setup.number > 260: raise KeyboardInterrupt\n  return Action('fold')"
    match = (bot(tmp_path, body), "always-shove", "--seats", 2, "--jobs", 1, "--json")
    outcome = holdem("arena", *match)
    assert (outcome.status, json.loads(outcome.out)["hands"]) == (130, 250)
    assert "Stopped with 250 hands counted" in outcome.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["expret", "novice"], "Did you mean expert?"),
        (["tag", "nit", "--seats", 1], "from 2 to 10 seats"),
        (["tag", "nit", "--seats", 9, "--game", "stud"], "at most 8 players"),
        (["tag", "nit", "--depth", "nan"], "The depth is from 1"),
        (["tag", "nit", "--hands", 0], "at least 2 hands"),
    ],
)
def test_bad_input_names_its_cause(holdem, arguments, cause):
    outcome = holdem("arena", *arguments)
    assert outcome.status == 2
    assert cause in outcome.err
