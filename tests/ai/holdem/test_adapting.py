"""What `expert` does with its counts of other players."""

import pytest

from holdem_tui import deal, load_opponent
from holdem_tui.ai.holdem.board import board_of
from holdem_tui.ai.holdem.starting_hands import holding_index
from holdem_tui.ai.model.tendencies import NORMAL, Count, Notes
from holdem_tui.poker.cards import parse_cards
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.setup import Staging
from tests.ai.holdem.spots import LEAGUE, chance_with, chances, share, spot

# Chances, times shown, and the times that sound play would have shown it, x100.
GIVES_UP = {"folds_to_bet": [40, 24, 1440], "folds_after_checking": [40, 32, 1720]}
MEEK = {**GIVES_UP, "reraises": [80, 1, 1440], "opens": [80, 12, 3600]}
FIERCE = {"reraises": [80, 45, 1440]}


def notes_of(counts):
    kept = {name: {k: Count(*n) for k, n in theirs.items()} for name, theirs in counts.items()}
    return Notes(NORMAL, kept)


def knowing(habits, seats=(2,), profile="expert"):
    player = load_opponent(profile, seed=1)
    player.recall({"version": 1, "no_limit": {f"Seat {seat}": habits for seat in seats}})
    return player


def test_it_opens_more_against_a_meek_player_and_less_against_a_fierce_one():
    view = spot([500] * 2)
    meek, fierce = (share(view, "raise", knowing(habits)) for habits in (MEEK, FIERCE))
    assert meek - 0.25 > share(view, "raise") > fierce + 0.05


def test_it_stays_fairly_tight_in_the_first_seat_of_a_full_table():
    view = spot([2000] * 9)
    assert share(view, "raise") < share(view, "raise", knowing(MEEK, range(1, 10))) < 0.25


def test_a_nit_stays_a_nit_whatever_it_has_seen():
    view, nit = spot([500] * 2), "expert-nit"
    assert share(view, "raise", knowing(MEEK, profile=nit)) < share(view, "raise", nit) + 0.1


def test_a_short_stack_raises_small_only_against_a_meek_player():
    def small_raises(player):
        actions, chances = player.strategy(spot([200] * 2))
        return chances[[a.kind == "raise" and a.amount < 200 for a in actions]].sum(0).mean()

    assert small_raises(load_opponent("expert", seed=1)) == 0
    assert small_raises(knowing(MEEK)) > 0.3


def test_it_bluffs_a_player_who_has_checked_twice_and_gives_up():
    view = spot([2000] * 2, "50 c c c c c c", "Kh8s4c2dJh")
    assert chance_with("6c3d", view, "raise", knowing(GIVES_UP)) > 0.9


@pytest.mark.parametrize(
    ("moves", "habit"),
    [
        ("c 20", "folds_to_bet"),
        ("c c c 20", "folds_after_checking"),
        ("c 20 c c 40", "folds_when_invested"),
        ("c 20 c c c c 40", "folds_after_checking"),
        ("20 60", "folds_when_raised"),
    ],
)
def test_a_fold_counts_toward_the_habit_of_its_kind(moves, habit):
    hand, player = deal(LEAGUE, [2000] * 2, seed=1), load_opponent("expert", seed=1)
    for move in f"c c {moves}".split():
        hand.call() if move == "c" else hand.raise_to(int(move))
    hand.fold()
    player.observe(hand.view(1))
    counts = player.memory()["no_limit"]["Seat 2"]
    folded = {name for name in counts if name.startswith("folds") and counts[name][1]}
    assert folded == {habit, f"{habit}:medium" if "raised" in habit else "folds_to_small"}


def test_players_who_have_left_still_tell_of_the_one_who_is_left():
    habits = notes_of(dict.fromkeys(("Ada", "Ben", "Cy"), GIVES_UP))
    assert habits.reads(spot([2000] * 2))[2].folds_after_checking > 0.5
    assert notes_of({}).reads(spot([2000] * 2))[2] == NORMAL


@pytest.mark.parametrize(
    "raises",
    [[[3, 0, 27]] * 3 + [[3, 1, 27]], [[50, 5, 500]] * 3 + [[50, 50, 500]]],
    ids=["a rare habit, seen as often as is usual", "one wild player"],
)
def test_a_stranger_is_not_judged_by_chance_or_by_one_other_player(raises):
    habits = notes_of({str(name): {"raises": count} for name, count in enumerate(raises)})
    assert habits.reads(spot([2000] * 2))[2].raises == 0


def test_only_a_clearly_wild_player_is_paid_off_when_they_shove_a_small_pot():
    view = spot([4000] * 2, "50 c c c 3950", "Kh8s4c2d")
    loose = {"folds_to_open": [90, 2, 2970], "folds_to_bet": [90, 5, 3240]}
    keen, wild = (
        knowing({**loose, "bets": [100, bets, 4000], "bets:huge": [bets, shoves, 0]})
        for bets, shoves in ((98, 10), (98, 98))
    )
    assert chance_with("8c7c", view, "call", keen) < 0.01
    assert chance_with("8c7c", view, "call", wild) > 0.9


def after_playing(bot, hands=120):
    players = {1: load_opponent("expert", seed=1), 2: bot}
    for seed in range(hands):
        hand = deal(LEAGUE, [2000] * 2, seed=seed, button=1 + seed % 2)
        while hand.to_act is not None:
            hand.apply(players[hand.to_act].act(hand.view()))
        players[1].observe(hand.view(1))
    return players[1]


class SizingTell:
    """Bets the least with less than a good pair, and gives up if raised. Else it bets the pot."""

    def act(self, view):
        legal = view.legal
        if not view.board:
            return legal.check_or_call()
        board = board_of(view.board)
        is_good = board.made[board.columns[holding_index(view.cards)]] > 0.85
        if legal.to_call:
            return legal.check_or_call() if is_good else legal.check_or_fold()
        return legal.raise_near(view.pot if is_good else 0, view.chip)


def test_tiny_bets_with_weak_hands_do_not_make_large_bets_look_like_bluffs():
    player = after_playing(SizingTell())
    tiny, large = (spot([2000] * 2, f"c 100 c {bet}", "Kh8s4c") for bet in (20, 200))
    assert share(tiny, "raise", player) > share(tiny, "raise") + 0.3
    assert share(large, "fold", player) > share(large, "fold") - 0.03
    assert share(large, "raise", player) < share(large, "raise") + 0.03


def test_hands_turned_up_after_one_size_change_how_that_size_alone_is_called():
    large, small = (spot([2000] * 2, f"50 c c c c c {bet}", "Kh8s4c2dJh") for bet in (100, 30))
    honest, bluffer = (knowing({"bluffs:large": [20, air, 600]}) for air in (0, 16))
    assert share(large, "fold", honest) - 0.05 > share(large, "fold")
    assert share(large, "fold", bluffer) + 0.05 < share(large, "fold")
    assert share(small, "fold", bluffer) == pytest.approx(share(small, "fold"))


def test_a_read_on_one_line_of_play_does_not_colour_another():
    hand, player = deal(LEAGUE, [2000] * 2, seed=1, board="Kh8s4c"), knowing(GIVES_UP)

    def folds(setup, bet):
        trial = Hand(setup, Staging(1, board=parse_cards("Kh8s4c")))
        trial.call(), trial.call(), trial.raise_to(bet)
        return share(trial.view(), "fold", player)

    folds(hand.setup, 20)
    assert folds(hand.setup, 1980) == folds(hand.setup._replace(), 1980)


@pytest.mark.parametrize(("raises", "is_sound"), [(4, False), (14, True), (34, False)])
def test_it_plays_soundly_against_a_caller_who_also_picks_spots_to_raise(raises, is_sound):
    view = spot([2000] * 2, "50 c c", "KhTh4c")
    player = knowing({"folds_to_bet": [40, 1, 1440], "raises": [40, raises, 400]})
    assert (chances(view, "raise", player) == chances(view, "raise")).all() == is_sound
