from datetime import UTC, date, datetime, timedelta
from types import SimpleNamespace

import pytest

from holdem_tui import Action, deal, load_ruleset, paths
from holdem_tui.coach.circumstances import Depths, Focus, circumstances, seat_position
from holdem_tui.coach.progress import report
from holdem_tui.coach.progress.marks import missed_spots, read_marked, record_hand
from holdem_tui.coach.progress.rates import chance_in
from holdem_tui.history.formats.phh.write import phh_entry
from holdem_tui.history.imported import ImportedHands
from holdem_tui.history.record import UNKNOWN, HandRecord, action_of
from holdem_tui.poker.cards import parse_cards

HOME, CLUB = load_ruleset("home-league"), load_ruleset("kill-pot")
WEDNESDAY = datetime(2026, 3, 4, 12, tzinfo=UTC)
FOLD, RAISE = Action("fold"), Action("raise", 200)


def folded_button(cards="AsAh", stack=200):
    hand = deal(HOME, [stack, 2000, 2000], cards={1: cards}, seed=1)
    hand.fold()
    hand.fold()
    return HandRecord(tuple(hand.events))


def first_decision(record, cost):
    """Graded with a given cost, so that the sums can be checked by hand."""
    made, view = action_of(record.decisions[0]), record.resume(0, seed=0).view()
    advice = SimpleNamespace(best=RAISE)
    fields = {"record": record, "decision": 0, "view": view, "made": made, "advice": advice}
    return [SimpleNamespace(**fields, cost=cost, is_mistake=cost >= 10)]


def marks():
    return report.marks_in(read_marked().sound.values())


@pytest.mark.parametrize(
    ("players", "names"),
    [
        (2, "button,big blind"),
        (4, "button,small blind,big blind,cut-off"),
        (6, "button,small blind,big blind,early,middle,cut-off"),
        (9, "button,small blind,big blind,early,early,early,middle,middle,cut-off"),
    ],
)
def test_positions(players, names):
    setup = deal(HOME, [2000] * players).setup
    assert ",".join(seat_position(setup, seat) for seat in setup.stacks) == names


def test_depth_is_against_the_raiser_and_stud_has_positions_too():
    hand = deal(HOME, [160, 2000, 2000])
    hand.raise_to(160)
    assert circumstances(hand.view()).depth == 8
    stud = deal(CLUB, [4000] * 5, game="razz", seed=1)
    assert circumstances(stud.view())[1::2] == ("early", "Third street")


def test_a_hand_counts_once_and_keeps_its_date_when_it_is_graded_again():
    record = folded_button()
    record_hand(first_decision(record, 60), when=WEDNESDAY)
    record_hand(first_decision(record, 40))
    (entry,) = read_marked().sound.values()
    assert (entry.when, entry.marks[0].cost) == (WEDNESDAY, 2)
    (spot,) = missed_spots()
    assert spot.due == WEDNESDAY
    record_hand(first_decision(record, 5))
    assert (marks()[0].cost, missed_spots()) == (0, [])


def test_hands_from_a_file_go_by_their_identity():
    for identity in ("PokerStars 1", "PokerStars 2", "PokerStars 1"):
        record_hand(first_decision(folded_button(), 60), identity)
    assert len(marks()) == len(missed_spots()) == 2


def test_a_hand_that_was_exported_and_opened_again_counts_once(tmp_path):
    record_hand(first_decision(record := folded_button(), 60))
    (path := tmp_path / "mine.phhs").write_text(phh_entry(record, 1))
    hand = ImportedHands(path).logbook("Seat 1").hand(0)
    record_hand(first_decision(hand.record, 60), hand.identity or "from a file")
    assert len(marks()) == 1


def test_a_missed_spot_keeps_only_what_its_seat_saw():
    record_hand(first_decision(folded_button(), 60))
    paused = missed_spots()[0].missed.paused()
    assert paused.view.cards == parse_cards("AsAh")
    assert paused.record.cards[2] == paused.record.cards[3] == (UNKNOWN, UNKNOWN)


def test_weeks_leaks_and_rates():
    later = WEDNESDAY + timedelta(14)
    record_hand(first_decision(folded_button("AsAh"), 60), when=WEDNESDAY)
    record_hand(first_decision(folded_button("7s2h"), 0), when=WEDNESDAY)
    record_hand(first_decision(folded_button("KsKh", 2000), 100), when=later)
    weeks = report.by_week(read_marked().sound.values())
    assert {monday: tally.lost_in_100 for monday, tally in weeks.items()} == {
        date(2026, 3, 2): 150,
        date(2026, 3, 16): 500,
    }
    deep, short = report.leaks(marks())
    assert (str(deep.focus), deep.tally) == ("pre-flop, button, over 40 BB", (1, 1, 5))
    assert short == (Focus("holdem", "button", Depths(7, 10), "Pre-flop"), (2, 1, 3), deep.fault)
    assert deep.fault == "folds too much"
    assert report.leaks(marks(), "position")[0].tally == (3, 2, 8)
    three_bet, steal, _ = report.rates(marks())
    assert three_bet[1:] == (0, None, None)
    assert steal[1:] == (3, 0, pytest.approx(2 / 3, abs=0.01))


def test_which_decisions_are_chances():
    def rate(*moves):
        hand = deal(HOME, [2000] * 6, seed=1)
        for move in moves:
            hand.apply(move)
        chance = chance_in(hand.view(), FOLD)
        return chance and chance[:2]

    call, shove = Action("call"), Action("raise", 2000)
    assert rate() is rate(FOLD, call) is rate(RAISE, Action("raise", 600)) is None
    assert rate(FOLD, FOLD) == ("steal", False)
    assert rate(RAISE, call) == ("three-bet", False)
    assert rate(shove) == rate(RAISE, shove) == ("fold to shove", True)


def test_reading_makes_no_file():
    assert (read_marked().sound, missed_spots()) == ({}, [])
    assert not paths.progress_database().exists()


def test_weeks_that_do_not_fit_the_chart_are_taken_together():
    for week, cards in enumerate(("AsAh", "KsKh", "QsQh")):
        record_hand(first_decision(folded_button(cards), 20), when=WEDNESDAY + timedelta(7 * week))
    weeks = report.recent_weeks(read_marked().sound.values(), 2)
    assert weeks == [("earlier", (2, 2, 2)), ("16 Mar", (1, 1, 1))]
