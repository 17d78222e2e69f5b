"""Correcting and undoing past weeks, and typing a result in."""

from dataclasses import replace

import pytest

from holdem_tui.errors import HoldemError
from holdem_tui.league.season.corrections import (
    bounty_warnings,
    tally_for,
    terms_of,
    with_night,
    without_night,
)
from holdem_tui.league.season.entry import ResultEntry, without_place
from holdem_tui.league.season.record import score
from holdem_tui.league.season.tally import Placing
from holdem_tui.league.tournament.state import Terms
from holdem_tui.play.season import play_season
from holdem_tui.saves.archive import Archive
from holdem_tui.saves.catalogue import list_saves
from holdem_tui.saves.opening import create_season_save
from scripts.check_seasons import Mismatch, keep_a_season
from tests.season.leagues import joined, league, recorded, tally

SECOND = tally("C", Placing("A", ("C",)), Placing("B", ("D",)), "D")


def bounties(season, week):
    return {f.name: f.bounty for f in season.nights[week].places if f.bounty}


def test_the_bounty_follows_a_corrected_winner():
    season = recorded(league("ABCD"), "ABC", SECOND)
    corrected = with_night(season, 1, tally(*"BACD"))
    assert (bounties(season, 2), bounties(corrected, 2)) == ({"C": 300}, {"D": 400})
    assert corrected == recorded(league("ABCD"), "BACD", SECOND)
    (warning,) = bounty_warnings(season, with_night(season, 1, tally(*"DAB")), 1)
    assert "Week 2 of 13: Nobody is named as knocking out D" in warning


def test_an_undone_week_is_as_if_it_had_not_been():
    start = league("ABCD", "points.formula=week * (entrants - place)")
    assert without_night(recorded(start, "ABC", "DAB", SECOND), 2) == recorded(start, "ABC", SECOND)


@pytest.mark.parametrize(
    ("week", "message"), [(0, "no week 0"), (4, "no week 4"), (1, "Undo that first")]
)
def test_what_cannot_be_undone_says_why(week, message):
    with pytest.raises(HoldemError, match=message):
        without_night(recorded(league("AB", "season.weeks=1"), "AB", "BA"), week)


def test_a_sheets_own_weeks_are_corrected_and_undone_too():
    def season(*lines):
        return recorded(joined(" / ".join(lines)).season, ["Cy", Placing("Bo", ("Cy",))])

    def outcome(season):
        return [(m.weekly_points, m.wins) for m in season.members], season.opening, season.results

    wrong = season("Name,W1,W2", "Ann,13,12", "Bo,7,6", "Cy,3,")
    right = season("Name,W1,W2", "Ann,13,3", "Bo,7,13", "Cy,3,7")
    assert outcome(with_night(wrong, 2, tally("Bo", "Cy", "Ann"))) == outcome(right)
    assert outcome(without_night(right, 1)) == outcome(season("Name,W1", "Ann,3", "Bo,13", "Cy,7"))
    with pytest.raises(HoldemError, match="only part of the sheet's totals"):
        without_night(joined("Name,Points / Ann,9 / Bo,4", week=3).season, 2)


@pytest.mark.parametrize(
    ("ruleset", "changes"),
    [("home-league", ("rebuys.each=2", "add_on.chips=100", "add_on.cost=5")), ("blinds-up", ())],
)
def test_a_result_with_no_tally_gives_one_that_scores_the_same(ruleset, changes):
    start = league("ABCDEF", *changes, "season.weeks=4", "starting_chips=500", ruleset=ruleset)
    *_, last = play_season(start)
    season = replace(last.season, tallies={})
    for week, result in season.nights.items():
        again = score(season.rules_for(week), terms_of(season, week), tally_for(season, week))
        assert [f[:7] for f in again.places] == [f[:7] for f in result.places]


def test_undoing_a_played_week_keeps_its_hands_and_moves_the_later_ones_up():
    with create_season_save(league("AB", "starting_chips=50", person="Me"), "ours") as save:
        for _ in range(2):
            list(save.start_night("stand-in").run())
        first, second = (Archive("ours").numbers(week=week) for week in (1, 2))
        save.start_night().advance()
        with pytest.raises(HoldemError, match="under way"):
            save.undo_night(1)
        save.abandon_night()
        save.undo_night(1)
    archive = Archive("ours")
    assert archive.season == save.season and archive.season.week == 2
    assert (archive.numbers(week=1), archive.numbers()) == (second, first + second)
    assert not list_saves()[0].damaged_hands


def typed(*lines):
    names = ["Ann Ash", "Anna", "Bo", "Old Joe", "Table K2", "Stand by Me"]
    entry = ResultEntry(league(names, "rebuys.each=2", "add_on.chips=100"), 1)
    for line in lines:
        entry.enter(line, len(entry.placings))
    return entry


def test_a_few_letters_give_a_name_and_what_follows_it():
    entry = typed(
        "anna k2", "an, by jo & ann r1 add", "JOE", "table k2", "stand by me", "+Bob by an"
    )
    assert entry.placings == [
        Placing("Anna", knockouts=2),
        Placing("Ann Ash", ("Old Joe", "Anna"), rebuys=1, add_on=True),
        *map(Placing, ["Old Joe", "Table K2", "Stand by Me"]),
        Placing("Bob", ("Anna",)),
    ]
    assert entry.text_of(1) == "Ann Ash by Old Joe & Anna r1 add"
    assert entry.finished().member("Bob")
    assert (typed().completions("an", 0), typed("anna").completions("an", 1)) == (
        *(["Ann Ash", "Anna"], ["Ann Ash"]),
    )
    assert without_place("12. Old Joe") == without_place("3rd\tOld Joe") == "Old Joe"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("anna", "Anna is given twice"),
        ("+ANNA", "Anna is given twice"),
        ("Bob", r"Did you mean Bo\? For a newcomer, type \+Bob"),
        ("bo by zed", "called zed"),
        ("bo by", "who knocked Bo out"),
        ("bo r3", "allows 2"),
    ],
)
def test_a_line_that_will_not_do_changes_nothing(line, message):
    entry = typed("anna")
    with pytest.raises(HoldemError, match=message):
        entry.enter(line, 1)
    assert entry.tally == tally("Anna")


def test_a_season_kept_by_hand_matches_a_second_reckoning(monkeypatch):
    seen = keep_a_season(1) + keep_a_season(2)
    assert seen["corrected"] and seen["undone"]
    # As if later weeks were not scored again.
    monkeypatch.setattr(Terms, "__eq__", lambda *_: True)
    with pytest.raises(Mismatch):
        keep_a_season(1)
