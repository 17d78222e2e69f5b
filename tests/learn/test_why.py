import re
from collections import Counter
from functools import cache
from typing import get_args, get_type_hints

import pytest

from holdem_tui import deal
from holdem_tui.errors import IllegalAction
from holdem_tui.history.narration.narrator import narrate
from holdem_tui.history.record import records_in
from holdem_tui.league.cash import cashier
from holdem_tui.league.cash import events as cash
from holdem_tui.league.notices import Notice, PlayerFault
from holdem_tui.league.tournament import events as night
from holdem_tui.learn.book import entries_for, rule_book
from holdem_tui.learn.reasons.context import REASONS
from holdem_tui.learn.why import explain, explain_refusal, last_ruling
from holdem_tui.play.events import Event
from holdem_tui.play.start import new_session
from holdem_tui.poker import events as e
from holdem_tui.poker.actions import Action
from holdem_tui.poker.cards import card_symbol
from holdem_tui.poker.games import GAMES
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.setup import Post, Staging
from holdem_tui.rules.loading.load import load_ruleset
from tests.history.elsewhere import hands_from_elsewhere
from tests.history.hands import drawing_out_the_deck
from tests.poker import own_games

HOME, BAR, CLUB = map(load_ruleset, ("home-league", "blinds-up", "kill-pot"))
GAMES_PLAYED = {
    "home": ("home-league", ("slip_percent=40", "level_minutes=2"), 24),
    "extras": (
        "home-league",
        ("level_minutes=1", "rebuys.each=1", "add_on.chips=500", "buy_in.knockout=5"),
        12,
    ),
    "re-entry": ("home-league", ("level_minutes=3", "re_entry.each=1", "buy_in.knockout=5"), 6),
    "antes": ("home-league", ("antes.paid_by=big-blind", "button=moving"), 6),
    "bar": ("blinds-up", ("slip_percent=40", "level_minutes=2", "absence.away_percent=3"), 60),
    "club": ("kill-pot", ("stakes.buy_in=6",), 8),
    "fixed": ("kill-pot", ("betting=fixed-limit", "game_choice=rotation"), 3),
    "pot": ("no-limit-cash", ("betting=pot-limit",), 4),
}


def _directed(game, name):
    if game.rules.is_cash:
        sitting = game.state
        return [*cashier.sit_out(sitting, name), *cashier.sit_in(sitting, name)]
    return [*game.director.penalise(name, "warning"), *game.director.penalise(name, "time-out")]


@cache
def played(which):
    name, changes, players = GAMES_PLAYED[which]
    rules = load_ruleset(name, changes)
    field = ["random", "always-call", "always-call"]
    hands = 90 if rules.is_cash else None
    session = new_session(rules, players=players, field=field, seed=5, hands=hands)
    events = session.advance()
    session.between_hands(lambda game: _directed(game, "Bo"))
    return rules, [*events, *session.run()]


def kind_of(line):
    event = line.event
    fields = ("do", "because", "what", "reason", "by", "now", "all_in", "halved", "shared")
    variants = (getattr(event, field, None) for field in fields)
    return type(event), line.topic, line.rule, *(v for v in variants if isinstance(v, str | bool))


def check(lines, index, viewer, rules, book):
    found = explain(lines, index, viewer, rules)
    text = " ".join(found.paragraphs)
    assert text.endswith(".") and not re.search(r"[{}\[\]]|\bNone\b|\?\?|  | \.", text), text
    assert not re.search(r"\b[Yy]ou (has|is|was|[a-z]+[^s]s)\b|\. [a-z]", text), text
    if not isinstance(lines[index].event, Notice | PlayerFault):
        assert entries_for(book, found.rule), (found.rule, text)


def test_every_kind_of_event_has_an_explanation():
    assert set(REASONS) == set(get_args(Event))


@pytest.mark.parametrize("which", GAMES_PLAYED)
def test_every_kind_of_line_in_a_real_game_is_explained_and_leads_to_the_book(which):
    rules, events = played(which)
    book = rule_book(rules)
    for viewer in ("Ada", None):
        lines, seen = narrate(events, viewer), Counter()
        for index, line in enumerate(lines):
            seen[kind_of(line)] += 1
            if seen[kind_of(line)] <= 3 or (
                viewer and "you" in line.text().lower()[:3] and index % 9 == 0
            ):
                start = max(0, index - 150)
                check(lines[start : index + 1], index - start, viewer, rules, book)


def test_a_checked_stud_showdown_is_explained_by_who_opened():
    cards = {1: "KdQd2c3d4h6sJs", 2: "9s9h9cTdJc7h2d", 3: "5c8dAsAhKcQh3c"}
    hand = deal(CLUB, [4000] * 3, game="stud", cards=cards)
    while hand.to_act is not None:
        hand.call()
    lines = narrate(hand.events, None)
    first = next(index for index, line in enumerate(lines) if isinstance(line.event, e.Shown))
    assert explain(lines, first, None, CLUB).paragraphs[0] == (
        "Nobody bet in the last round, so whoever checked first shows first. That is Seat 3."
    )


RARE = {
    BAR.name: [
        night.AlternateSeated("Ada", 1, 2, 10000, True),
        night.AlternateSeated("Ada", 1, 2, 9500, True, penalty=500),
        night.EntryClosed("time", ("Ada",), "B10"),
        night.StandbyJoined(("Ada",)),
        night.PresenceChanged("Ada", "away"),
        night.Penalised("Ada", "time-out", 15),
        night.TieBroken("Ada", "Bo", "chips", (300, 200), "H12"),
        night.ThrowMade({"Ada": "rock", "Bo": "paper"}, "Bo"),
        night.ThrowMade({"Ada": "rock", "Bo": "rock"}, None),
        night.WaitsForButton("Ada", 1, 2, "B8"),
        Notice("New rules from this hand."),
        PlayerFault("Bo", "crashed"),
    ],
    HOME.name: [
        night.BountyPosted("Ada", 2200, 0, False, "H15"),
        night.BountyWon("Bo", {"Ada": 1100, "Cy": 1100}, 0, "H15"),
        night.SeatsDrawn({1: {1: "Ada", 2: "Bo"}}, {}, "H17"),
    ],
    CLUB.name: [
        cash.KillEarned("Ada", "director", 2, "K2"),
        cash.NoKill("shared", "Ada", 300, "K10"),
        cash.LamerMoved("Ada", "Bo", "won", "K9"),
        cash.SeatChanged("Ada", "must-post", "K10"),
        cash.CashedOut("Ada", 3000, -1000),
    ],
}


def variants(event):
    """The event with each word that its fields may hold."""
    yield event
    for field, kind in get_type_hints(type(event)).items():
        words = [word for word in get_args(kind) if isinstance(word, str)]
        yield from (event._replace(**{field: word}) for word in words)


@pytest.mark.parametrize("rules", [HOME, BAR, CLUB], ids=lambda rules: rules.name)
def test_rare_rulings_are_explained_in_every_variant(rules):
    book = rule_book(rules)
    for event in (variant for sample in RARE[rules.name] for variant in variants(sample)):
        for viewer in ("Ada", None):
            check(narrate([event], viewer), 0, viewer, rules, book)


def staged_hands():
    """A short blind, eight players in stud to the last card, and a draw that uses up the deck."""
    hands = [deal(CLUB, [4000, 4000, 25], seed=1), deal(CLUB, [4000] * 8, seed=1, game="stud")]
    for hand in hands:
        while hand.to_act:
            hand.call()
    return [*hands, drawing_out_the_deck()]


def test_the_rulings_of_staged_hands_are_explained():
    book = rule_book(CLUB) + rule_book(own_games.CLUB)
    for hand in staged_hands():
        lines = narrate(hand.events, "Seat 1")
        for index in (index for index, line in enumerate(lines) if line.tone == "ruling"):
            check(lines, index, "Seat 1", CLUB, book)


def test_every_line_of_a_hand_from_another_table_is_explained():
    book = rule_book(load_ruleset("home-league", ["antes.paid_by='everyone'"]))
    for record in hands_from_elsewhere():
        lines = narrate(record.events, "Bo")
        for index in range(len(lines)):
            check(lines, index, "Bo", None, book)


def test_those_games_and_samples_cover_every_kind_of_event():
    seen = {type(event) for which in GAMES_PLAYED for event in played(which)[1]}
    seen |= {type(event) for events in RARE.values() for event in events}
    seen |= {
        type(event) for hand in staged_hands() + hands_from_elsewhere() for event in hand.events
    }
    assert set(get_args(Event)) - seen == set()


@pytest.mark.parametrize("which", ["home", "club"])
def test_an_explanation_names_no_card_that_the_log_had_not(which):
    rules, events = played(which)
    for record in list(records_in(events))[:8]:
        lines, told = narrate(record.events, "Ada"), set()
        for index, line in enumerate(lines):
            told |= {card_symbol(part.card) for part in line.parts if part.card is not None}
            text = " ".join(explain(lines, index, "Ada", rules).paragraphs)
            assert set(re.findall("[2-9TJQKA][♣♦♥♠]", text)) <= told, text


@pytest.mark.parametrize("which", ["home", "club"])
def test_hidden_cards_have_no_bearing_on_an_explanation(which):
    rules, events = played(which)
    for record in list(records_in(events))[8:11]:
        full, seen = (narrate(one.events, "Ada") for one in (record, record.seen_by("Ada")))
        for index in range(len(full)):
            assert explain(full, index, "Ada", rules) == explain(seen, index, "Ada", rules)


def why(hand, kind, rules=HOME, topic=None):
    lines = narrate(hand.events, "Seat 1")
    found = [i for i, line in enumerate(lines) if isinstance(line.event, kind)]
    index = [i for i in found if topic in (None, lines[i].topic)][-1]
    return " ".join(explain(lines, index, "Seat 1", rules).paragraphs)


def test_side_pots_are_added_up():
    hand = deal(HOME, [100, 300, 1000, 1000], seed=1, button=2, level=3)
    for total in (100, 300, 1000):
        hand.raise_to(total)
    hand.fold()
    text = why(hand, e.SidePotsFormed)
    assert "3 x 100 + 50 = 350" in text and "2 x 200 = 400" in text
    assert "the other 700 is handed back" in why(hand, e.Returned)


def test_the_odd_chip():
    hand = deal(HOME, [2000] * 4, seed=1, board="AsKsQsJsTs")
    hand.call(), hand.call(), hand.fold()
    while hand.to_act:
        hand.call()
    assert "70 between 3 is 20 each, with 10 over" in why(hand, e.PotWon, topic="odd-chip")


def test_a_kill_pot_gives_the_order_and_follows_the_rules():
    def told(*changes):
        rules = load_ruleset("kill-pot", changes)
        hand = deal(rules, [4000] * 6, seed=1, game="holdem", killer=5)
        return why(hand, e.HandStarted, rules, "kill-pot")

    assert "Seat 4, Seat 6, you, Seat 2, Seat 3 and Seat 5" in told()
    assert "In this hand they are $0.50 to $2.00" in told()
    assert "In this hand they are $0.75 to $3.00" in told("kill.multiplier=3")
    assert "Seat 4, Seat 5, Seat 6, you" in told("kill.killer_acts=in-turn")


def refused(rules, action, *before, stacks=(20000,) * 4, **more):
    hand = deal(rules, stacks, seed=1, **more)
    for earlier in before:
        hand.apply(earlier)
    with pytest.raises(IllegalAction) as refusal:
        hand.apply(action)
    found = explain_refusal(refusal.value, hand.view())
    assert entries_for(rule_book(rules), found.rule)
    return " ".join(found.paragraphs[1:])


def to(total):
    return Action("raise", total)


CALL = Action("call")


@pytest.mark.parametrize(
    ("rules", "moves", "more", "words"),
    [
        (HOME, [to(600), to(800)], {"level": 6}, "600 + 400 = 1,000"),
        (BAR, [to(600), to(1000)], {}, "The bet is 600, and twice that is 1,200"),
        (HOME, [to(30)], {}, "at least the big blind, so the smallest is to 20 + 20 = 40"),
        (HOME, [to(42)], {}, "steps of 5"),
        (HOME, [to(30000)], {}, "The most is 20,000: every chip that you have"),
        (HOME, [Action("check")], {}, "staying in costs 20"),
        (HOME, [*[CALL] * 4, to(10)], {}, "at least 20, the big blind"),
        (HOME, [to(60), to(80), CALL, CALL, to(200)], {"stacks": (80, 900, 900, 900)}, "to 80,"),
        (HOME, [to(500), to(900)], {"stacks": (300, 900, 900, 900)}, "no more than a call"),
        (HOME, [to(500), to(900)], {"stacks": (500, 900)}, "Nobody else has chips"),
        (CLUB, [to(200)], {"game": "holdem"}, "$0.50 + $1.00 = $1.50"),
        (CLUB, [to(100), to(150), to(200), to(250)], {"game": "holdem"}, "3 raises"),
    ],
)
def test_a_refusal_is_worked_out(rules, moves, more, words):
    assert words in refused(rules, moves[-1], *moves[:-1], **more)


def test_a_refusal_keeps_to_the_move_that_was_tried():
    assert "check" not in refused(HOME, to(30))
    assert "raise" not in refused(HOME, Action("check"))


@pytest.mark.parametrize("game", ["holdem", "stud", "high-chicago"])
def test_a_name_is_never_read_as_a_template(game):
    setup = deal(CLUB, [2000] * 3, seed=1, game=game).setup
    hand = Hand(setup._replace(names={n: f"[a|b]{{who}}Zed{n}" for n in (1, 2, 3)}), Staging(1))
    while hand.to_act:
        hand.call()
    lines = narrate(hand.events, None)
    told = " ".join(" ".join(explain(lines, n, None, CLUB).paragraphs) for n in range(len(lines)))
    assert "being next after [a|b]" in told
    assert told.count("Zed") == told.count("[a|b]{who}Zed")


def test_the_bring_in_decides_who_starts_even_when_everyone_antes():
    setup = deal(CLUB, [2000] * 3, seed=1, game="stud").setup
    antes = tuple(Post(seat, "ante", 25, dead=True) for seat in setup.stacks)
    hand = Hand(setup._replace(posts=antes), Staging(1))
    hand.call()
    lines = narrate(hand.events, None)
    assert explain(lines, len(lines) - 1, None).paragraphs[-1].endswith("'s bring-in.")


def test_a_pot_won_against_a_mucked_hand_says_so():
    hand = deal(HOME, [2000, 2000], seed=1, cards={1: "7c2d", 2: "AsAh"}, board="KdQc9h4s3s")
    while hand.to_act:
        hand.call()
    lines = narrate(hand.events, None)
    told = explain(lines, last_ruling(lines), None, HOME).paragraphs[-1]
    assert told.startswith("No other hand was shown, and a mucked hand cannot win")


def test_why_opens_on_the_last_ruling_and_not_the_last_line():
    hand = deal(HOME, [2000, 2000, 15, 2000], seed=1)
    hand.call()
    lines = narrate(hand.events, "Seat 1")
    assert isinstance(lines[last_ruling(lines)].event, e.PriceStands)


def test_why_opens_on_the_latest_line_once_the_last_ruling_is_stale():
    ruled, plain = deal(HOME, [2000, 2000, 15, 2000], seed=1), deal(HOME, [2000] * 3, seed=1)
    while ruled.to_act:
        ruled.call()
    lines = narrate([*ruled.events, *plain.events], None)
    assert lines[last_ruling(lines)].tone == "ruling"
    for _ in range(3):
        plain.call()
    lines = narrate([*ruled.events, *plain.events], None)
    assert isinstance(lines[last_ruling(lines)].event, e.BoardDealt)


@pytest.mark.parametrize("game", GAMES)
def test_a_log_that_has_lost_its_start_is_still_explained(game):
    hand = deal(CLUB, [4000] * 3, seed=2, game=game)
    while hand.to_act:
        hand.call()
    lines = narrate(hand.events, "Seat 1")[12:]
    assert all(explain(lines, index, "Seat 1").paragraphs for index in range(len(lines)))
