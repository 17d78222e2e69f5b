"""What must hold over any night, checked from its events alone."""

from itertools import groupby
from random import Random

import pytest

from holdem_tui.league.tournament.events import (
    AlternateSeated,
    ButtonDrawn,
    ChipsBought,
    ColouredUp,
    ReEntered,
    SeatsDrawn,
)
from holdem_tui.poker.events import Acted, BoardDealt, CardsDealt, HandEnded, HandStarted
from tests.league.nights import new_tournament, session_for, setups
from tests.poker.playing import Wild, events, ruleset

RULESETS = [
    ("home-league",),
    ("home-league", "level_minutes=3", "slip_percent=20"),
    ("home-league", "level_minutes=3", "table_size=3"),
    ("home-league", "level_minutes=4", "table_size=4", "antes.paid_by=big-blind"),
    (
        "home-league",
        "level_minutes=4",
        "rebuys.each=1",
        "add_on.chips=1000",
        "buy_in.knockout=3.33",
    ),
    ("home-league", "level_minutes=4", "late_entry.minutes=20", "late_entry.late_percent=30"),
    (
        "home-league",
        "level_minutes=4",
        "table_size=4",
        "re_entry.each=2",
        "buy_in.knockout=3.33",
        "rebuys.fixes_place=true",
        "showdown=all-ins",
        "odd_chip=last-aggressor",
    ),
    ("home-championship", "level_minutes=2", "max_entrants=30"),
    ("blinds-up",),
    ("blinds-up-late", "max_entrants=14", "antes.paid_by=everyone"),
    ("blinds-up", "level_minutes=3", "table_size=4", "max_entrants=12"),
    ("blinds-up", "level_minutes=3", "table_size=2"),
    ("blinds-up", "absence.away_percent=5", "absence.leave_percent=3", "slip_percent=20"),
]


def play(rules, players, seed):
    game = new_tournament(rules, [f"P{number}" for number in range(players)], seed)
    return list(session_for(game, others=lambda: Wild(seed, folds=0.7, raises=0.1)).run())


def check_chips(rules, told):
    """Every stack follows from the last, but for colour-ups and new chips."""
    stacks = {}
    for event in told:
        if isinstance(event, HandStarted):
            setup = event.setup
            for seat, stack in setup.stacks.items():
                assert stack == stacks.get(setup.names[seat], rules.starting_chips) > 0
                assert stack % setup.chip == 0
            assert setup.chip in rules.chips
        elif isinstance(event, HandEnded):
            assert sum(event.stacks.values()) == sum(setup.stacks.values())
            stacks |= {setup.names[seat]: stack for seat, stack in event.stacks.items()}
        elif isinstance(event, ChipsBought):
            stacks[event.name] = stacks.get(event.name, rules.starting_chips) + event.chips
        elif isinstance(event, ReEntered):
            assert stacks.pop(event.name) == 0
        elif isinstance(event, ColouredUp):
            for name, before in event.before.items():
                assert before == stacks.get(name, rules.starting_chips)
                assert abs(event.after[name] - before) < event.chip_in
            stacks |= event.after


def check_cards(told):
    for event in told:
        if isinstance(event, HandStarted):
            cards = []
        elif isinstance(event, CardsDealt | BoardDealt):
            cards += event.cards if isinstance(event, BoardDealt) else event.down
            assert len(cards) == len(set(cards))


def check_big_blinds(told):
    last = {}
    for event in told:
        if isinstance(event, SeatsDrawn):
            last.clear()
        elif isinstance(event, ButtonDrawn):
            last.pop(event.table, None)
        elif isinstance(event, HandStarted):
            setup = event.setup
            seats = sorted([*setup.stacks, *setup.sitting_out])
            if setup.table in last:
                assert setup.big_blind_seat == next(
                    (s for s in seats if s > last[setup.table]), seats[0]
                )
            last[setup.table] = setup.big_blind_seat
            assert setup.big_blind_seat != setup.button
            assert len(setup.stacks) >= min(3, len(seats))
            assert (setup.button == setup.small_blind_seat) == (len(seats) == 2)
            posted = {post.seat: post.amount for post in setup.posts if not post.dead}
            assert posted[setup.big_blind_seat] == setup.blinds[1]


def check_tables(rules, told):
    for _, hands in groupby(setups(told), key=lambda setup: setup.number):
        hands = list(hands)
        sizes = [len(setup.stacks) + len(setup.sitting_out) for setup in hands]
        assert max(sizes) - min(sizes) <= 1
        assert max(sizes) <= rules.table_size
        assert (len(sizes) - 1) * rules.table_size < sum(sizes) <= rules.max_entrants
        assert len({(setup.clock, setup.level) for setup in hands}) == 1


def check_results(rules, told):
    places = told[-1].places
    seated = {
        name for seats in events(told, SeatsDrawn)[0].tables.values() for name in seats.values()
    }
    seated |= {alternate.name for alternate in events(told, AlternateSeated)}
    assert [finish.place for finish in places] == list(range(1, len(seated) + 1))
    assert {finish.name for finish in places} == seated
    bought = sum(event.cost for event in events(told, ChipsBought))
    entries = len(seated) + len(events(told, ReEntered))
    scored = sorted(finish.scored_as or finish.place for finish in places)
    assert scored == [finish.place for finish in places]
    assert sum(finish.prize for finish in places) == entries * rules.buy_in.purse + bought
    assert sum(finish.bounty for finish in places) == entries * rules.buy_in.knockout


def fields():
    """For each ruleset, five sizes from small to large."""
    rng = Random(1)
    for rules in RULESETS:
        for fewest, most in ((2, 3), (4, 7), (8, 13), (14, 21), (22, 30)):
            yield rules, rng.randint(fewest, most), rng.randrange(10**6)


@pytest.mark.parametrize(
    ("rules", "players", "seed"), [*fields(), (("home-league",), 30, 1), (("blinds-up",), 45, 1)]
)
def test_any_night_keeps_the_rules(rules, players, seed):
    rules = ruleset(*rules)
    told = play(rules, players, seed)
    check_chips(rules, told)
    check_cards(told)
    check_big_blinds(told)
    check_tables(rules, told)
    check_results(rules, told)


def test_one_seed_gives_one_night():
    rules = ruleset("blinds-up")
    assert play(rules, 24, 5) == play(rules, 24, 5)
    assert events(play(rules, 24, 5), Acted) != events(play(rules, 24, 6), Acted)
