import json
from itertools import pairwise
from random import Random

import pytest

from holdem_tui import HoldemError, load_ruleset
from holdem_tui.rules.fitting.evening import Evening, read_case, read_times
from holdem_tui.rules.fitting.ladder import propose
from holdem_tui.rules.structure import clock_at_level
from holdem_tui.simulation.fitting import Fitting
from holdem_tui.tui.screens.workshop import WorkshopScreen
from tests.tui.driving import press, running, until

HOME = load_ruleset("home-league")


@pytest.mark.parametrize(
    ("start", "end", "minutes"),
    [("7", "11", 240), ("7:30 PM", "midnight", 270), ("1930", "0:15", 285), ("9.30", "1", 210)],
)
def test_times_are_read_as_people_say_them(start, end, minutes):
    assert read_times(start, end)[1] == minutes


@pytest.mark.parametrize(
    "text",
    ["25=200,100=1,500,1000=50", "$25s: 200; 100s: 1500; 1k: 50; 5=0", "1,000=50 25=200 100=1,500"],
)
def test_a_case_is_read_however_it_is_punctuated(text):
    assert read_case(text) == {25: 200, 100: 1500, 1000: 50}


def test_a_level_s_length_that_we_choose_is_never_refused():
    rules = propose(HOME, Evening(2, 19 * 60, 60), finish=1000).rules
    assert rules.level_minutes == 30


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--over-by late", "no time of day"),
        ("--over-by 7:10", "is 0h10"),
        ("--chips 200x25", "Give each value and how many"),
        ("--chips 25=100,25=50", "given twice"),
        ("--chips 25=20,100=20", "too small for 12 stacks"),
        ("--chips 25=100", "gives each at most 200"),
        ("--level-minutes 200", "time for 1 level"),
        ("--from kill-pot", "is a cash game"),
        ("--save home-league", "home-league"),
    ],
)
def test_what_cannot_be_fitted_is_refused_with_the_reason(holdem, flags, words):
    status, _, err = holdem("rules", "fit", "--players", 12, "--over-by", 11, *flags.split())
    assert (status, words in err) == (2, True)


def test_any_proposal_can_be_dealt_from_the_case_and_ends_on_time():
    random, made = Random(1), 0
    for _ in range(150):
        values = random.sample([1, 3, 5, 10, 25, 50, 100, 500, 1000, 5000], random.randint(2, 5))
        case = {value: 50 * random.randint(1, 6) for value in sorted(values)}
        evening = Evening(random.randint(2, 30), 0, random.randint(30, 600), case)
        try:
            proposal = propose(HOME, evening)
        except HoldemError as error:
            assert "case" in error.message
            continue
        made, rules = made + 1, proposal.rules
        assert all(n * evening.players <= case[value] for value, n in proposal.stack.items())
        assert sum(value * n for value, n in proposal.stack.items()) == rules.starting_chips
        assert all(a.big_blind < b.big_blind for a, b in pairwise(rules.levels))
        levels = enumerate(rules.levels, 1)
        last = [one for n, one in levels if clock_at_level(rules, n) <= 60 * evening.minutes][-1]
        assert evening.players * rules.starting_chips / last.big_blind < 30
    assert made > 100


def test_a_chip_stays_in_play_if_the_case_cannot_buy_it_back():
    tight = propose(HOME, Evening(10, 0, 240, {25: 200, 100: 150}))
    roomy = propose(HOME, Evening(10, 0, 240, {25: 200, 100: 150, 500: 100}))
    assert not any(pause.chips_out for pause in tight.rules.breaks)
    assert "The 25s stay in play" in tight.notes[0]
    assert any(pause.chips_out == (25,) for pause in roomy.rules.breaks)


def test_nights_that_end_early_slow_the_blinds():
    fitting = Fitting(HOME, Evening(4, 0, 240), nights=2, field=["always-shove"], seed=1)
    first = fitting.proposal.rules.levels[-1].big_blind
    assert (fitting.fits, list(fitting.play(jobs=1))[-1], fitting.fits) == (None, 5, True)
    assert fitting.proposal.rules.levels[-1].big_blind < first


def test_the_structure_that_was_checked_is_the_one_that_is_saved(holdem):
    flags = "--players 3 --start 10 --over-by 11 --runs 2 --seed 1 --jobs 1 --field always-call"
    out = holdem(
        "rules", "fit", *flags.split(), "--chips", "5=60,25=60", "--save", "ours", "--json"
    )
    fitted = json.loads(out.out)
    flags = "--players 3 --runs 2 --seed 1 --jobs 1 --field always-call --json"
    simulated = json.loads(holdem("sim", "ours", *flags.split()).out)
    assert simulated["measures"]["night_minutes"]["mean"] == pytest.approx(
        sum(fitted["lengths"]) / 2, abs=0.01
    )
    assert out.status == (0 if max(fitted["lengths"]) <= 60 else 1)


async def test_the_workshop_fits_blinds_to_a_case_and_saves_them():
    async with running(WorkshopScreen) as pilot:
        await press(pilot, "b")
        await until(pilot, "rule of thumb")
        await press(pilot, "down", "enter")
        await until(pilot, "The chips in the case")
        await press(pilot, *"5=200 25=900", "enter")
        await until(pilot, "2 kinds")
        await press(pilot, "s")
        await until(pilot, "What shall it be called?")
        await press(pilot, "enter")
        await until(pilot, "Your rulesets")
        await pilot.pause()
    rules = load_ruleset("my-blinds-up")
    assert (rules.chips, rules.final_table.level_minutes) == ((5, 25), None)
