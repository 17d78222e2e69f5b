import os
from contextlib import suppress
from functools import partial
from random import Random

import pytest

from holdem_tui import Action, HoldemError, load_ruleset
from holdem_tui.league.notices import Notice
from holdem_tui.league.tournament.events import BountyWon, BreakTaken, KnockedOut, Penalised
from holdem_tui.play.events import Turn
from holdem_tui.poker.cards import cards_text
from holdem_tui.poker.events import Misdeal
from holdem_tui.sandbox import orders
from holdem_tui.sandbox.orders import force_kill
from holdem_tui.sandbox.sandbox import Sandbox
from holdem_tui.sandbox.seating_plan import moments, with_players_left
from holdem_tui.sandbox.situation import Situation
from holdem_tui.sandbox.situation_file import (
    load_situation,
    parse_situation,
    save_situation,
    situation_text,
)
from tests.docs.commands import ROOT, marked_blocks
from tests.rules.fuzzing import damaged

# Version 1 of the format. It must open for good.
SIDE_POT = """\
version = 1
title = "A side pot on the bubble"
ruleset = "home-league"
set = ["showdown=everyone"]
seed = 7
level = 3
level_ends_after = 1
entrants = 12
you = 4
button = 1
bounty = { seat = 2, dollars = 22 }

seats = [
  { seat = 1, name = "Ada", stack = 9000 },
  { seat = 2, name = "Bea", stack = 300, plays = "tag" },
  { seat = 3, name = "Cy", stack = "4,700" },
  { seat = 4, stack = 10000 },
]

[[hands]]
cards = { 2 = "QsQc", 3 = "JhJd", 4 = "AhAd" }
board = "2c7d9h3s4s"
moves = { 2 = ["all-in"], 3 = ["raise 600", "check"] }
otherwise = "fold"

[[hands]]
slip = "first-card"
otherwise = "call"
"""


def table_for(ruleset, players=4, **more):
    seats = [{"seat": seat, "plays": "always-call"} for seat in range(1, players + 1)]
    situation = {"ruleset": str(ruleset), "seed": 1, "seats": seats, **more}
    return Sandbox(Situation.model_validate(situation))


def to_my_turn(sandbox):
    session, events = sandbox.session, []
    while not isinstance(session.pending, Turn):
        if session.pending:
            session.answer(session.pending.default)
        events += session.advance()
    return events


def play_hand(sandbox):
    events, session = to_my_turn(sandbox), sandbox.session
    while session.pending:
        session.answer(session.pending.view.legal.check_or_call())
        events += session.advance()
    return events


def notices(events):
    return [event.text for event in events if isinstance(event, Notice)]


def deal_of(sandbox):
    hand = sandbox.session.hand
    return hand.setup.button, {s: (n, hand.view(s).cards) for s, n in hand.setup.stacks.items()}


@pytest.fixture
def mine(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('extends = "home-league"\n')
    return path


def test_a_situation_is_played_as_written():
    sandbox = Sandbox(parse_situation(SIDE_POT, "side-pot.toml"))
    events = play_hand(sandbox)
    hand = sandbox.session.hand
    assert (hand.setup.blinds, cards_text(hand.board)) == ((25, 50), "2c7d9h3s4s")
    assert hand.stacks == {1: 9000, 2: 0, 3: 4100, 4: 10900}
    (out,) = (event for event in events if isinstance(event, KnockedOut))
    assert (out.name, out.place, out.prize) == ("Bea", 4, 0)
    assert {BountyWon, BreakTaken} <= set(map(type, events))
    assert Misdeal in map(type, play_hand(sandbox))


def test_the_manuals_situation_is_played():
    text = dict(marked_blocks(ROOT / "docs" / "situations.md"))["file=aces.toml"]
    sandbox = Sandbox(parse_situation(text, "aces.toml"))
    to_my_turn(sandbox)
    assert cards_text(sandbox.session.pending.view.cards) == "AhAd"


def test_saving_the_file_changes_the_next_hand_and_says_what_changed(mine):
    sandbox = table_for(mine)
    to_my_turn(sandbox)
    mine.write_text('extends = "home-league"\nraise_rule = "double"\nantes.paid_by = "everyone"')
    play_hand(sandbox)
    assert "ante" not in {post.kind for post in sandbox.session.hand.setup.posts}
    assert notices(to_my_turn(sandbox)) == [
        "New rules from this hand. "
        "raise_rule: last-raise -> double; antes.paid_by: nobody -> everyone."
    ]
    assert [post.kind for post in sandbox.session.hand.setup.posts].count("ante") == 4


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('extends = "home-league"\nlevel_minuts = 1', "mine.toml, line 2: level_minuts"),
        ('extends = "kill-pot"', "cannot turn into a cash game"),
        (None, "mine.toml"),
    ],
)
def test_a_broken_file_is_reported_once_and_leaves_the_old_rules(mine, text, words):
    sandbox = table_for(mine)
    play_hand(sandbox)
    mine.write_text(text) if text else mine.unlink()
    (notice,) = notices(play_hand(sandbox) + play_hand(sandbox))
    assert words in notice
    assert sandbox.session.rules == load_ruleset("home-league")
    mine.write_text('extends = "home-league"\nlevel_minutes = 21')
    to_my_turn(sandbox)
    assert sandbox.session.rules.level_minutes == 21


def test_the_file_that_is_extended_is_watched_too(mine):
    (child := mine.with_name("child.toml")).write_text('extends = "mine"')
    sandbox = table_for(child)
    play_hand(sandbox)
    mine.write_text('extends = "home-league"\ntable_size = 2')
    to_my_turn(sandbox)
    assert len(sandbox.session.hand.setup.stacks) == 2


def test_dealing_again_gives_the_same_cards_under_the_new_rules(mine):
    mine.write_text('extends = "kill-pot"')
    sandbox = table_for(mine)
    play_hand(sandbox)
    to_my_turn(sandbox)
    before, setup = deal_of(sandbox), sandbox.session.hand.setup
    play_hand(sandbox)
    mine.write_text('extends = "kill-pot"\nbetting = "no-limit"')
    sandbox.deal_again()
    to_my_turn(sandbox)
    assert (deal_of(sandbox), sandbox.session.hand.setup.game) == (before, setup.game)
    assert sandbox.session.pending.view.legal.max_raise == setup.stacks[1]


def test_undo_goes_back_a_decision_at_a_time_across_hands():
    sandbox, seen = table_for("home-league"), []
    for _ in range(10):
        to_my_turn(sandbox)
        seen.append(view := sandbox.session.pending.view)
        sandbox.session.answer(view.legal.check_or_call())
    assert seen[-1].setup.number == 3
    for view in reversed(seen):
        sandbox.undo()
        to_my_turn(sandbox)
        assert sandbox.session.pending.view == view
    assert not sandbox.can_undo


def test_any_seat_can_be_played_and_its_moves_taken_back():
    sandbox = table_for("home-league")
    names = sandbox.session.game.seats_beside("You")
    sandbox.play_as(["You", names[4]])
    to_my_turn(sandbox)
    sandbox.session.answer(Action("raise", 100))
    to_my_turn(sandbox)
    assert sandbox.session.pending.view.legal.call == 100
    sandbox.undo()
    to_my_turn(sandbox)
    assert sandbox.session.pending.player == names[4]


def test_the_directors_orders_wait_for_the_next_deal():
    sandbox = table_for("home-league", 6)
    to_my_turn(sandbox)
    names = sandbox.session.game.seats_beside("You")
    for operation in (
        partial(orders.set_level, level=4),
        partial(orders.set_stack, name="You", stack=7000),
        partial(orders.stack_deck, you="You", called="holdem", cards={1: "AsAh"}, board=""),
        partial(orders.force_slip, you="You", slip="two-cards"),
        partial(orders.set_presence, name=names[2], now="away"),
        partial(orders.penalise, penalty="time-out", name=names[3]),
        partial(orders.penalise, penalty="warning", name=names[4]),
        partial(orders.penalise, penalty="eviction", name=names[5]),
    ):
        sandbox.order("an order", operation)
    sandbox.add_alternate("Zed")
    with pytest.raises(HoldemError, match="smallest is 25"):
        sandbox.order("a refused one", partial(orders.set_stack, name="You", stack=10))
    assert sandbox.session.game.state.level == 1
    sandbox.deal_again()
    told = to_my_turn(sandbox)
    assert Misdeal in map(type, told)
    view = sandbox.session.pending.view
    assert (view.setup.blinds, view.setup.stacks[1], view.setup.absent) == ((50, 100), 7000, (2, 3))
    assert cards_text(view.cards) == "AsAh"
    assert set(view.setup.names.values()) ^ set(names.values()) == {"Zed", names[5]}
    assert Penalised(names[4], "warning") in told


@pytest.mark.parametrize("ruleset", ["home-league", "kill-pot"])
def test_a_saved_situation_reopens_at_the_same_deal(ruleset, tmp_path):
    sandbox = table_for(ruleset, 6)
    play_hand(sandbox)
    third = sandbox.session.game.seats_beside("You")[3]
    # The third seat has just had the big blind, so its eviction kills the small blind.
    sandbox.order(
        "",
        partial(
            force_kill if ruleset == "kill-pot" else partial(orders.penalise, penalty="eviction"),
            name=third,
        ),
    )
    to_my_turn(sandbox)
    save_situation(sandbox.situation(), tmp_path / "kept.toml")
    reopened = Sandbox(load_situation(tmp_path / "kept.toml"))
    to_my_turn(reopened)
    assert deal_of(reopened) == deal_of(sandbox)
    for part in ("posts", "names", "game", "killer", "kill_watch", "prizes"):
        assert getattr(reopened.session.hand.setup, part) == getattr(
            sandbox.session.hand.setup, part
        )


def test_a_saved_situation_has_the_alternate_who_took_a_seat_just_before_the_deal(mine):
    mine.write_text('extends = "home-league"\ntable_size = 4')
    sandbox = table_for(mine)
    sandbox.add_alternate("Zed")
    sandbox.order(
        "",
        partial(
            orders.penalise, penalty="eviction", name=sandbox.session.game.seats_beside("You")[3]
        ),
    )
    to_my_turn(sandbox)
    assert "Zed" in sandbox.coming_game().stacks()
    reopened = Sandbox(parse_situation(situation_text(sandbox.situation()), "saved"))
    to_my_turn(reopened)
    assert reopened.session.hand.setup.names[3] == "Zed"
    assert deal_of(reopened) == deal_of(sandbox)


def test_a_situation_moves_with_its_ruleset(mine, tmp_path):
    save_situation(Situation(ruleset=str(mine), title='Bo\'s "best" 🂡'), tmp_path / "kept.toml")
    (moved := tmp_path / "moved").mkdir()
    for name in ("kept.toml", "mine.toml"):
        (tmp_path / name).rename(moved / name)
    assert load_situation(moved / "kept.toml").ruleset == str(moved / "mine.toml")


@pytest.mark.parametrize("ruleset", ["home-league", "blinds-up", "home-championship", "kill-pot"])
def test_every_ready_made_moment_starts(ruleset):
    rules = load_ruleset(ruleset)
    base = Situation(ruleset=ruleset, entrants=8 if rules.is_cash else 16)
    for left in moments(rules, base.entrants).values():
        situation = parse_situation(situation_text(with_players_left(base, rules, left)), "")
        stacks = Sandbox(situation).session.game.stacks()
        assert len(stacks) == left
        assert rules.is_cash or 0 <= 16 * rules.starting_chips - sum(stacks.values()) < 500
    assert moments(load_ruleset("home-league"), 25)["bubble"] == 6


def test_a_bad_situation_names_each_line():
    text = SIDE_POT.replace("= 300,", "= 301,").replace("JhJd", "QsJd").replace("all-in", "shove")
    with pytest.raises(HoldemError) as caught:
        parse_situation(text, "bad.toml")
    assert caught.value.message.splitlines() == [
        "bad.toml, line 15: seats[2].stack (301) cannot be made: the smallest chip is 5.",
        "bad.toml, line 21: hands[1].cards fails. Qs is staged twice.",
        'bad.toml, line 23: hands[1].moves.2[1] ("shove") should be fold, check, call, all-in '
        "or raise 100.",
    ]
    with pytest.raises(HoldemError, match="newer version"):
        parse_situation(SIDE_POT.replace("version = 1", "version = 2"), "new.toml")


def test_a_damaged_situation_opens_or_gives_our_own_error():
    random, opened = Random(3), 0
    for _ in range(80):
        try:
            sandbox = Sandbox(parse_situation(damaged(SIDE_POT, random).decode(), "damaged"))
        except HoldemError:
            continue
        opened += 1
        sandbox.session.advance()
        sandbox.session.advance()
    assert 0 < opened < 80


def meddle(sandbox, random, path, base):
    """One thing that a restless director might do."""
    game = sandbox.coming_game()
    name, you = random.choice([*game.stacks(), "You"]), sandbox.you
    edits = ["table_size = 4", "table_size = 8", "betting = 'pot-limit'", "oops", ""]
    operations = [
        partial(orders.set_stack, name=name, stack=random.choice([25, 1000])),
        partial(orders.set_presence, name=name, now=random.choice(["away", "left", "back"])),
        partial(orders.force_slip, you=you, slip="later-card"),
        partial(orders.stack_deck, you=you, called="holdem", cards={2: "AsAh"}, board="2c"),
    ]
    if game.rules.is_cash:
        operations.append(partial(force_kill, name=name))
        edits += ["kill.multiplier = 1", "games = ['razz']"]
    else:
        operations += [
            partial(deed, name=name)
            for deed in (
                partial(orders.penalise, penalty="eviction"),
                partial(orders.penalise, penalty="time-out"),
            )
        ]
        operations.append(partial(orders.set_level, level=random.randint(1, 12)))
        edits += ["games = ['omaha']", "levels = [{small_blind = 100, big_blind = 200}]"]
    deeds = [
        *(partial(sandbox.order, "an order", operation) for operation in operations),
        *[sandbox.undo, sandbox.deal_again] * 2,
        lambda: sandbox.play_as({you, name}),
        lambda: game.rules.is_cash or sandbox.add_alternate(f"Late {random.randint(1, 9)}"),
        lambda: path.write_text(f'extends = "{base}"\n{random.choice(edits)}'),
        lambda: Sandbox(parse_situation(situation_text(sandbox.situation()), "saved")),
    ]
    random.choice(deeds)()


@pytest.mark.parametrize("base", ["home-league", "kill-pot"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZ_ROUNDS", "120")) // 100))
def test_any_run_of_meddling_gives_only_our_own_errors(base, seed, mine):
    mine.write_text(f'extends = "{base}"')
    sandbox, random, decisions = table_for(mine, 6), Random(seed), 0
    to_my_turn(sandbox)
    for _ in range(60):
        session = sandbox.session
        assert not any("do not fit" in notice for notice in notices(session.advance()))
        if isinstance(question := session.pending, Turn):
            session.answer(question.view.legal.raise_near(random.choice([0, 500]), 500))
            decisions += 1
        elif question:
            session.answer(question.default)
        with suppress(HoldemError):
            meddle(sandbox, random, mine, base)
    assert decisions


def test_a_title_may_hold_emoji_and_no_break_spaces():
    title = "Aces\xa0for 👩‍🔧"
    assert parse_situation(f'ruleset = "home-league"\ntitle = "{title}"', "a").title == title
