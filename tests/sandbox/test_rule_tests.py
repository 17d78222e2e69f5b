import json
from functools import partial
from random import Random

import pytest

from holdem_tui import HoldemError, load_ruleset
from holdem_tui.play.checkpoint import state_of
from holdem_tui.play.events import Turn
from holdem_tui.rules.loading.load import load_file
from holdem_tui.sandbox import orders
from holdem_tui.sandbox.facts import HAND_FACTS, TURN_FACTS
from holdem_tui.sandbox.rule_tests import failures_of, failures_under
from holdem_tui.sandbox.rule_tests import tests_for as rule_tests_for
from holdem_tui.sandbox.sandbox import Sandbox
from holdem_tui.sandbox.situation import Expected, Offered, Situation
from holdem_tui.sandbox.situation_file import (
    example_files,
    load_situation,
    new_situation_path,
    parse_situation,
    save_situation,
    situation_text,
)
from tests.rules.fuzzing import damaged
from tests.sandbox.test_sandbox import table_for, to_my_turn

THREE = 'ruleset = "home-league"\nseats = [{ seat = 1 }, { seat = 2 }, { seat = 3 }]\n[[hands]]\n'


def messages(text):
    situation = parse_situation(text, "test.toml")
    return [
        failure.message
        for failure in failures_of(situation, load_ruleset(situation.ruleset, situation.set))
    ]


def test_the_houses_examples_pass(holdem):
    status, out, _ = holdem("rules", "test")
    assert (status, out.splitlines()[-1]) == (0, f"{len(example_files())} passed")


def test_every_key_that_can_be_expected_is_read():
    assert (set(HAND_FACTS), set(TURN_FACTS)) == ({*Expected.model_fields}, {*Offered.model_fields})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("turns = [{ seat = 2 }]", "It should be seat 2's turn, and it is seat 1's."),
        ("turns = [{ seat = 1, to_call = 0 }]", "The price of a call: expected 0; found 20."),
        ('turns = [{ seat = 1, does = "check" }]', "Seat 1 cannot check. There is no checking"),
        ('turns = [{ seat = 1, does = "raise 30" }]', "The smallest raise is to 40"),
        (
            'turns = [{ seat = 1, does = "fold" }, { seat = 2, does = "fold" }, { seat = 3 }]',
            "Seat 3 should have a turn, and the hand is over.",
        ),
        ("expect.pots = [60, 10]", "The pots: expected 60 and 10; found 60."),
        ("expect.posts = { 3 = 20 }", "found 10 for seat 2 and 20 for seat 3."),
        ("expect.stacks = { 9 = 20 }", "expected 20 for seat 9; found none for seat 9."),
        ('expect.next_button = "none"', "The next button: expected none; found seat 2."),
        (
            'cards = { 1 = "AhAd", 2 = "7c2d", 3 = "8c3d" }\nboard = "KsQs9h4c5h"\n'
            'moves = { 1 = "all-in" }\nexpect.points = { 1 = 13, 2 = 1 }',
            "The points: expected 1 for seat 2; found ",
        ),
        ('moves = { 1 = "all-in" }\n[[hands]]\nexpect.pots = [1]', "This hand is never dealt."),
    ],
)
def test_an_expectation_that_is_not_met_fails(text, message):
    (found,) = messages(THREE + text)
    assert message in found


def test_a_failure_is_explained_with_its_line_the_hand_and_the_rule(holdem):
    flags = ("reraise-home", "--set", "raise_rule=double")
    status, out, _ = holdem("rules", "test", *flags)
    assert status == 1
    for words in ("line 11", "expected 1,000; found 1,200", "raises to 600", "raise_rule = double"):
        assert words in " ".join(out.split())
    outcome = json.loads(holdem("rules", "test", *flags, "--json").out)
    assert (outcome["status"], outcome["failures"][0]["line"]) == ("failed", 11)
    assert holdem("rules", "test", "reraise-blinds-up", "--rules", "blinds-up-late").status == 0


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "It expects nothing"),
        ("expect.pot = [60]", "line 4: hands[1].expect.pot is not known. Did you mean pots?"),
        ('expect.pots = ["lots"]', 'line 4: hands[1].expect.pots ("lots") should be a number'),
        ("turns = [{ seat = 1, min-rase = 2 }]", "Did you mean min_raise?"),
    ],
)
def test_a_file_that_tests_nothing_is_not_called_a_pass(holdem, tmp_path, text, words):
    (path := tmp_path / "mine.toml").write_text(THREE + text)
    status, _, err = holdem("rules", "test", path, "odd-chip")
    assert (status, words in err) == (2, True)


def test_a_damaged_test_runs_or_gives_our_own_error():
    random, ran = Random(5), 0
    for name in ["championship-fund", "kill-with-blinds", "bounty-rolls-over"] * 25:
        try:
            messages(damaged(example_files()[name].read_text(), random).decode())
            ran += 1
        except HoldemError:
            continue
    assert 0 < ran < 75


def test_a_change_breaks_your_tests_and_the_examples_of_the_house_that_it_extends(tmp_path):
    sandbox = table_for("home-league")
    to_my_turn(sandbox)
    save_situation(sandbox.as_test(), new_situation_path("mine"))
    (path := tmp_path / "ours.toml").write_text('extends = "home-league"\nbetting = "pot-limit"')
    loaded = load_file(path)
    tests = rule_tests_for(loaded.files)
    assert {test.situation.ruleset for test in tests} == {"home-league"}
    broken = {test.path.stem for test in tests if failures_under(test.situation, loaded.rules)}
    assert {"mine", "two-short-all-ins"} <= broken
    assert "blind-cap" not in broken


def wildly(session, random):
    question = session.pending
    if not isinstance(question, Turn):
        return random.choice(question.options)
    legal, chip = question.view.legal, question.view.chip
    return random.choice([legal.check_or_call()] * 2 + [legal.raise_near(2000, chip)])


@pytest.mark.parametrize(
    ("ruleset", "changes"),
    [
        ("home-league", ["rebuys.each=1", "level_minutes=1", "buy_in.knockout=5"]),
        ("blinds-up", ["table_size=6", "slip_percent=50", "absence.away_percent=20"]),
        ("kill-pot", ["stakes.buy_in=5", "straddle.seat=button", "bomb_pot.every=3"]),
    ],
)
def test_a_test_written_at_the_table_passes_and_says_what_happened_there(ruleset, changes):
    sandbox, random, checked = table_for(ruleset, 6, set=changes), Random(2), 0
    rules, session = load_ruleset(ruleset, changes), sandbox.session
    to_my_turn(sandbox)
    while checked < 6 and not session.is_over:
        session.answer(wildly(session, random)) if session.pending else None
        session.advance()
        if session.pending and random.random() < 0.7:
            continue
        test = parse_situation(situation_text(sandbox.as_test()), "written")
        assert failures_of(test, load_ruleset(ruleset, test.set)) == []
        if not session.pending and not session.is_over:
            stacks = session.game.stacks()
            now = {seat: stacks.get(name, 0) for seat, name in session.hand.setup.names.items()}
            assert HAND_FACTS["stacks"].meant(test.hands[0].expect.stacks, rules) == now
            checked += 1
    assert checked


def test_a_situation_keeps_the_standby_list_bounties_rebuys_and_the_clock(tmp_path):
    changes = ["rebuys.each=1", "re_entry.each=1", "buy_in.knockout=5", "late_entry.minutes=90"]
    changes += ["table_size=6", "starting_chips=200", "rebuys.fixes_place=true"]
    sandbox = table_for(
        "home-league",
        6,
        set=changes,
        bounty={"seat": 2, "dollars": 22},
        standby=[{"name": "Zed", "arrives": 80}],
    )
    session, night = sandbox.session, sandbox.session.game.state
    sandbox.play_as(sandbox.session.game.stacks())
    while not night.out or session.pending:
        if isinstance(question := session.pending, Turn):
            session.answer(
                question.view.legal.raise_near(100 * (question.player != "You"), 5)
                if question.player != "You"
                else question.view.legal.check_or_fold()
            )
        elif question:
            session.answer(question.default)
        session.advance()
    name = night.playing[-1].name
    sandbox.order("", partial(orders.penalise, name=name, penalty="time-out"))
    session.advance()
    save_situation(sandbox.situation(), tmp_path / "kept.toml")
    reopened = Sandbox(load_situation(tmp_path / "kept.toml"))
    reopened.session.advance()
    was, now = state_of(sandbox.coming_game()), state_of(reopened.session.game)
    assert night.re_entries and night.bounty_is_claimed and night.standby and night.level_seconds
    for state in (was, now):
        for entry in state["entries"].values():
            entry.update(out_at=None, knocked_out=sorted(entry["knocked_out"]))
        state.update(
            rounds=0, draws=0, arranged=[], tables=[t["seats"] for t in state["tables"].values()]
        )
    assert now == was


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ({"out": [{"name": "Bo", "by": "Nobody"}]}, "neither seated nor out"),
        ({"standby": [{"name": "ada"}]}, "another player's too"),
        ({"bounty": {"dollars": 5}}, "needs a seat or a name"),
        ({"season": {"entrants": [9] * 14}}, "has only 13 weeks"),
        ({"ruleset": "kill-pot", "minutes_played": 5}, "needs a tournament"),
    ],
)
def test_a_night_that_cannot_have_been_is_refused(more, words):
    seats = [{"seat": 1, "name": "Ada"}, {"seat": 2}]
    with pytest.raises(HoldemError, match=words):
        Sandbox(Situation.model_validate({"ruleset": "home-league", "seats": seats, **more}))
