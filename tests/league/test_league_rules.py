"""The rules that real leagues have beyond the three houses', on one night."""

import json

import pytest

from holdem_tui import HoldemError, load_ruleset
from holdem_tui.league.choices import Offer, Throw
from holdem_tui.league.scoring import place_points, prizes
from holdem_tui.league.season.record import score
from holdem_tui.league.season.tally import tally_of
from holdem_tui.league.tournament import clock
from holdem_tui.league.tournament import events as e
from holdem_tui.league.tournament.director import Director
from holdem_tui.league.tournament.knockouts import Bust
from holdem_tui.league.tournament.start import new_night
from holdem_tui.league.tournament.state import Terms
from holdem_tui.poker.cards import parse_cards
from holdem_tui.poker.rankings import HIGH
from holdem_tui.rules.structure import start_time
from tests.league.nights import setups, staged, table
from tests.poker.playing import events, ruleset

ROOTS = "points.formula=50 * sqrt(entrants + all_rebuys) / (1 + place) + 20 * knockouts"
HALVES = "points.formula=(entrants - place + 1) * 0.5"
FORMULA_ONLY = "points.places=none"


def directing(names, *changes, **terms):
    rules = ruleset("home-league", *changes)
    director = Director(rules, new_night(rules, list(names), seed=1, terms=Terms(**terms)))
    director.start()
    return director


def answering(flow, *accepted):
    told, reply = [], None
    while True:
        try:
            step, reply = flow.send(reply), None
        except StopIteration:
            return told
        if isinstance(step, Offer):
            reply = "yes" if step.kind in accepted else "no"
        elif isinstance(step, Throw):
            reply = step.default
        told.append(step)


def bust(director, name, by, *accepted):
    told = answering(director.bust([Bust(name, tuple(by))]), *accepted)
    return told + answering(director.between_hands())


def finishes(director):
    """It also checks that the night's tally scores as the night did."""
    rules, night = director.rules, director.night
    assert score(rules, night.terms, tally_of(rules, night)) == director.result()
    return {finish.name: finish for finish in director.result().places}


def table_of(holdem, *arguments):
    asked = ("league", "points", "home-league", "--set", FORMULA_ONLY, *arguments)
    return json.loads(holdem(*asked, "--json").out)["points"]


def test_third_of_twelve_with_two_knockouts_on_a_night_of_four_rebuys_scores_ninety(holdem):
    director = directing("ABCDEFGHIJKL", ROOTS, FORMULA_ONLY, "rebuys.each=1")
    for name in "LKJI":
        bust(director, name, "C", "rebuy")
    for name in "LKJIHGFEDCB":
        bust(director, name, "C" if name in "DE" else "A")
    third = finishes(director)["C"]
    assert (third.points, third.points_by_source) == (90, {"place": 50, "knockouts": 40})
    night = ("--set", ROOTS, "--knockouts", "2")
    assert table_of(holdem, *night, "--entrants", "12", "--all-rebuys", "4")[2] == 90
    assert table_of(holdem, *night, "--entrants", "8", "--rebuys", "1")[2] == 90


def test_half_a_point_a_place(holdem):
    points = table_of(holdem, "--set", HALVES, "--set", "points.decimals=1", "--entrants", "15")
    assert json.dumps(points[:3] + points[-1:]) == "[7.5, 7, 6.5, 0.5]"


def test_a_power_as_a_spreadsheet_writes_it(holdem):
    squares = "points.formula=(entrants - place + 1) ^ 2"
    assert table_of(holdem, "--set", squares, "--entrants", "10") == [
        n * n for n in range(10, 0, -1)
    ]


def test_with_no_decimals_points_are_whole_and_the_check_says_that_places_tie(holdem):
    assert table_of(holdem, "--set", HALVES, "--entrants", "15")[:4] == [8, 7, 7, 6]
    check = ("rules", "check", "home-league", "--set", HALVES)
    assert "makes places tie: 5th and 6th of 30 both get 13 points" in holdem(*check).err
    assert not holdem(*check, "--set", "points.decimals=1").err
    assert not holdem(*check, "--set", "points.decimals=0").err


def test_the_points_table_is_printed_with_its_prizes_and_what_it_assumes(holdem):
    lines = holdem("league", "points", "home-league", "--entrants", "10", "--week", "3").out
    assert lines.splitlines()[0] == "Home league: 10 entrants, week 3."
    assert lines.splitlines()[3].split() == ["1st", "20", "$75"]
    for asked, cause in (("kill-pot", "cash game"), ("home-league --week 14", "no week 14")):
        assert cause in holdem("league", "points", *asked.split(), "--entrants", "9").err


@pytest.mark.parametrize(
    ("formula", "right"),
    [
        ("2 * place ^ 2 + 1", 19),
        ("=ROUND(SQRT(Entrants), 1) * 10 ÷ 2", 16),
        ("5 + purse / 10 - rebuys", 20.5),
        ("place_points * (3 if week in (4, 8) else 1)", 6),
        ("place_points * (3 if week not in (4, 8) else 1)", 2),
        ("1.005 + 0 * place_points", 1.01),
    ],
)
def test_a_formula(formula, right):
    listed = [FORMULA_ONLY] * ("place_points" not in formula)
    rules = ruleset("home-league", f"points.formula={formula}", "points.decimals=2", *listed)
    assert place_points(rules, 10, 3, rebuys=1, all_rebuys=1, week=8) == right


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ("points.formula=10*knockout", "knockout is not known. Did you mean knockouts?"),
        ("points.formula=LOG(entrants)", "LOG is log10 here"),
        ("points.formula=place*0,5", "a comma is out of place"),
        ("points.formula=10(place", "cannot be read"),
        ("points.formula=9^9^9", "points.formula fails"),
        ("points.formula=1/(3-knockouts)", "division by zero"),
        ("points.formula=1/(week-12)", "division by zero"),
        ("points.places=7.5,5", r"places\[1\] \(7.5\) needs points.decimals = 1"),
        ("points.least_high_hand=flush", "does nothing until points.high_hand"),
        ("rebuys.fixes_place=true", "does nothing until rebuys.each or re_entry.each"),
        ("late_entry.minutes=30 late_entry.penalty=5*late", "late is not known"),
        ("late_entry.minutes=30 late_entry.on_time_bonus=3", "cannot be made"),
        ("season.min_weeks=14", "more than the 13 weeks"),
        ("season.prizes=60%,50%", "add up to 110%"),
        ("season.prizes=half", "should be a number"),
        ("season.championship_chips=6000,1001", "1,001, which the chips"),
        ("season.championship_chips=6000/(rank-16)", "fails for rank 16"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(changes, cause):
    with pytest.raises(HoldemError, match=cause):
        load_ruleset("home-league", changes.split())


def test_each_level_runs_for_its_own_minutes():
    director = directing("ABC", "levels[2].minutes=15", "levels[3].minutes=10")
    rules, night = director.rules, director.night
    assert [start_time(rules, level) for level in (2, 3, 4, 5)] == ["0:20", "0:35", "0:50", "1:10"]
    assert clock.next_break(rules, night)[1] == 45 * 60
    director.pass_time(36 * 60)
    started = events(answering(director.between_hands()), e.LevelStarted)
    assert [(one.level, one.minutes) for one in started] == [(2, 15), (3, 10)]
    assert clock.seconds_left_in_level(rules, night) == 9 * 60


def test_a_re_entry_is_a_knockout_and_a_whole_new_buy_in():
    changes = ("re_entry.each=2", "buy_in.knockout=5", "points.bounty=10")
    director = directing("ABC", *changes, target="C", bounty=7_00)
    (again,) = events(bust(director, "C", "B", "re-entry"), e.ReEntered)
    assert (again.cost, again.chips, director.night.where("C")) == (25_00, 2000, (1, again.seat))
    bust(director, "C", "", "re-entry")
    assert not events(bust(director, "C", "A", "re-entry"), Offer)
    bust(director, "B", "A")
    result = finishes(director)
    assert [(one.place, one.paid, one.knockouts) for one in result.values()] == [
        (1, 25_00, 2),
        (2, 25_00, 1),
        (3, 75_00, 0),
    ]
    # The target's bounty is won once. The winner has two heads, their own and an unclaimed one.
    assert [one.bounty for one in result.values()] == [20_00, 12_00, 0]
    assert [one.points_by_source.get("bounty") for one in result.values()] == [None, 10, None]
    assert [one.prize for one in result.values()] == [40_00, 20_00, 15_00]


def test_re_entry_follows_a_refused_rebuy_and_ends_with_its_level():
    director = directing("ABCD", "rebuys.each=1", "re_entry.each=1", "re_entry.until_level=1")
    assert [one.kind for one in events(bust(director, "D", "A"), Offer)] == ["rebuy", "re-entry"]
    director.set_level(2)
    assert [one.kind for one in events(bust(director, "C", "A"), Offer)] == ["rebuy"]


def test_re_entries_choose_the_payout_row_but_add_no_places():
    rules = ruleset("home-league")
    assert prizes(rules, 15, 240_00, re_entries=1) == (115_00, 65_00, 40_00, 20_00)
    assert prizes(rules, 2, 150_00, re_entries=8) == (105_00, 45_00)


def test_a_first_rebuy_fixes_the_place_for_points_and_not_for_money():
    director = directing("ABCD", "rebuys.each=2", "rebuys.fixes_place=true", FORMULA_ONLY)
    bust(director, "D", "B")
    bust(director, "A", "B", "rebuy")
    bust(director, "C", "B")
    bust(director, "A", "B", "rebuy")
    bust(director, "B", "A")
    result = finishes(director)
    assert {name: one.points for name, one in result.items()} == {"A": 2, "B": 4, "C": 3, "D": 1}
    assert (result["A"].place, result["A"].scored_as, result["A"].prize) == (1, 3, 90_00)


def test_two_who_rebuy_in_one_hand_are_placed_by_their_chips():
    director = directing("ABC", "rebuys.each=1", "rebuys.fixes_place=true")
    answering(director.bust([Bust("B", ("A",), 900), Bust("C", ("A",), 100)]), "rebuy")
    assert director.night.first_busts == ["C", "B"]


def test_the_punctual_get_a_bonus_and_the_late_a_penalty_that_leaves_a_big_blind():
    late = ("late_entry.minutes=90", "late_entry.closes_at_break=false", "max_entrants=5")
    chips = ("late_entry.on_time_bonus=500", "late_entry.penalty=31 * minutes")
    director = directing("ABCDEF", *late, *chips)
    entries = director.night.entries
    director.pass_time(10 * 60)
    bust(director, "A", "B")
    assert (entries["B"].stack, entries["F"].stack) == (2500, 2500)
    bust(director, "C", "B")
    (seated,) = events(director.add_alternate("Late"), e.AlternateSeated)
    assert (seated.chips, seated.penalty) == (1690, 310)
    director.pass_time(55 * 60)
    bust(director, "D", "B")
    director.add_alternate("Later")
    assert (director.night.level, entries["Later"].stack) == (4, 100)


@pytest.mark.parametrize(
    ("least", "short", "enough"),
    [
        ("full-house", "AsKsQsJs9s", "2s2h2d3s3h"),
        ("aces-full", "KsKhKdAsAh", "AsAhAd2s2h"),
        ("straight", "AsAhAdKsQh", "As2h3d4s5h"),
    ],
)
def test_a_high_hand_must_reach_the_least(least, short, enough):
    director = directing("AB", "points.high_hand=10", f"points.least_high_hand={least}")
    assert not director.claim_high_hand(["A"], HIGH.value(parse_cards(short), ()), "")
    assert director.claim_high_hand(["B"], HIGH.value(parse_cards(enough), ()), "")


@pytest.mark.parametrize(("collects", "won", "left"), [("true", 18_00, 0), ("false", 0, 18_00)])
def test_a_repeat_winner_may_collect_their_own_bounty(collects, won, left):
    director = directing(
        "AB", f"season.repeat_winner_collects={collects}", target="A", bounty=18_00
    )
    bust(director, "B", "A")
    assert (finishes(director)["A"].bounty, director.result().unclaimed_bounty) == (won, left)


def test_the_players_are_told_what_a_knockout_is_worth_and_who_may_come_back():
    rules = ruleset("home-league", ROOTS, "re_entry.each=1")
    (setup,) = setups(staged(rules, table("A", 2000, 2000, 2000)).advance())
    assert (setup.prizes.knockout_points, setup.prizes.can_re_enter) == (20, (1, 2, 3))


def test_a_shared_bountys_odd_cent_stays_put_when_the_night_is_scored_again():
    director = directing("ABC", "buy_in.knockout=0.01")
    bust(director, "C", "BA")
    bust(director, "B", "A")
    assert finishes(director)["B"].bounty == 1
