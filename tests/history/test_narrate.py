import re
from typing import get_args

import pytest

from holdem_tui import deal, load_ruleset
from holdem_tui.history.narration.narrator import narrate
from holdem_tui.league.cash import events as cash
from holdem_tui.league.notices import Notice, PlayerFault
from holdem_tui.league.tournament import events as night
from holdem_tui.play.events import Event
from holdem_tui.poker import events as hand_events
from holdem_tui.poker.cards import parse_cards
from holdem_tui.poker.games import HOLDEM
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.limits import spread_limit
from holdem_tui.poker.positions import Positions
from holdem_tui.poker.setup import Staging
from holdem_tui.poker.table_rules import Blinds
from holdem_tui.rules.structure import table_rules
from tests.history.elsewhere import hands_from_elsewhere
from tests.history.hands import call_down, drawing_out_the_deck, house_hands, named

ACE = parse_cards("As")[0]
LIMITS = spread_limit(25, 100, 200, 4)
SILENT = {hand_events.HandEnded, cash.KillPotBegins}


def choices(event, field):
    return [event._replace(**{field: v}) for v in get_args(event.__annotations__[field])]


BETWEEN_HANDS = [
    night.SeatsDrawn({1: {1: "Ada", 2: "Bo"}}, {"Ada": ACE}, "H7"),
    night.ButtonDrawn(1, "Ada", {"Ada": ACE}, "B1"),
    night.BountyPosted("Ada", 2200, 0, False, "H15"),
    night.LevelStarted(2, Blinds(15, 30, 5), 20, False, "H4"),
    night.BreakTaken(3, 5, (25, 100), "H6"),
    night.ColouredUp(1, 5, 25, {"Ada": 20}, {"Ada": 25}, {}, ("Bo",), ("Ada",), "H6"),
    *choices(night.ChipsBought("Ada", "rebuy", 1500, 2000), "kind"),
    night.ReEntered("Ada", ("Bo",), 2000, 2000, 1, 4),
    night.ReEntered("Ada", (), 0, 2000, 1, 4),
    night.AlternateSeated("Ada", 1, 4, 9_500, False, penalty=500),
    night.ThrowMade({"Ada": "rock", "Bo": "paper"}, "Bo"),
    *choices(night.TieBroken("Ada", "Bo", "chips", (300, 200), "H12"), "by"),
    night.KnockedOut("Ada", 1, 3, ("Bo", "Cy"), 3000, 20, False),
    night.BountyWon("Ada", {"Bo": 2001, "Cy": 2000}, 0, "H15"),
    night.HighHand(("Ada",), "royal flush", 10),
    night.PlayerMoved("Ada", 1, 2, 5, (9, 7), (3, 3), {}, "H9"),
    night.TableBroken(3, 20, 2),
    night.FinalTableFormed(1, ("Ada", "Bo"), "H8"),
    night.WaitsForButton("Ada", 2, 5, "B8"),
    night.StandbyJoined(("Ada",)),
    night.AlternateSeated("Ada", 1, 4, 10_000, True),
    *choices(night.EntryClosed("time", ("Ada",), "B10"), "because"),
    *choices(night.PresenceChanged("Ada", "away"), "now"),
    *choices(night.Penalised("Ada", "warning", 15), "penalty"),
    night.NightEnded((night.Finish("Ada", 1, 16500, 0, 34),), 36000, 0, "H3"),
    cash.TableOpened({1: "Ada", 2: "Bo"}, 1, 4000),
    cash.GameCalled("razz", "Ada", 1),
    cash.KillPotBegins("Ada", "won-again", 100, LIMITS, LIMITS),
    *choices(cash.KillEarned("Ada", "won-again", 2, "K2"), "because"),
    *choices(cash.NoKill("shared", "Ada", 300, "K10"), "because"),
    *choices(cash.LamerMoved(None, "Ada", "tie", "K9"), "because"),
    cash.BoughtIn("Ada", 1000, 4000),
    *choices(cash.SeatChanged("Ada", "back", "K10"), "now"),
    cash.CashedOut("Ada", 3000, -1000),
    cash.SittingEnded((), 40, 3),
    Notice("The rules have changed."),
    PlayerFault("Bo", "raised ValueError: [/x] {y}"),
]


@pytest.fixture(scope="module")
def records():
    crowded = deal(load_ruleset("kill-pot"), [4000] * 8, game="stud", seed=1)
    return [*house_hands(240), call_down(crowded), drawing_out_the_deck(), *hands_from_elsewhere()]


def texts(events, viewer="Ada"):
    return [line.text() for line in narrate(events, viewer)]


def test_every_kind_of_event_has_a_sentence_or_is_meant_to_be_silent(records):
    events = [*BETWEEN_HANDS, *(event for record in records for event in record.events)]
    assert {type(event) for event in events} == set(get_args(Event))
    assert {type(line.event) for line in narrate(events, "Ada")} == set(get_args(Event)) - SILENT


@pytest.mark.parametrize("viewer", ["Ada", None])
def test_every_line_is_one_sentence_that_agrees_with_its_subject(records, viewer):
    events = [*BETWEEN_HANDS[:-1], *(event for record in records for event in record.events)]
    for text in texts(events, viewer):
        assert re.fullmatch(r"[^a-z][^{}\[\]|]*\.", text), text
        assert not re.search(r"\. |  |^You \w+s\b|^Bo (call|fold|win|are|have)\b", text), text


def test_every_ruling_names_its_rule_and_carries_its_hand(records):
    for record in records:
        for line in narrate(record.events, "Ada"):
            assert line.setup is record.setup
            assert line.rule or line.tone not in ("ruling", "result"), line.text()


def test_no_line_tells_a_card_that_the_viewer_never_saw(records):
    for record in records:
        slips = (hand_events.Misdeal, hand_events.CardExposed)
        seen = {*record.board, *(c for cards in record.seen_from(1).dealt.values() for c in cards)}
        seen.update(*record.other_boards, *(record.cards[seat] for seat in record.shown))
        lines = [
            line
            for line in narrate(record.events, record.setup.name(1))
            if not isinstance(line.event, slips)
        ]
        told = {part.card for line in lines for part in line.parts} - {None}
        assert set(record.cards[1]) <= told <= seen


def test_a_hand_reads_as_a_player_would_tell_it():
    cards = {1: "AhKd", 2: "AsQc", 3: "7c7d"}
    hand = deal(
        load_ruleset("home-league"), [500, 500, 50], cards=cards, board="Ac9d4s2hJc", seed=1
    )
    hand.raise_to(100)
    assert texts(call_down(hand).events) == [
        "Hand 1: Hold'em, blinds 10/20.",
        "Bo posts the small blind, 10.",
        "Cy posts the big blind, 20.",
        "You are dealt Ah Kd.",
        "You raise to 100.",
        "Bo calls 90.",
        "Cy calls 30, all-in.",
        "Cy can win only the main pot, 150; on the side there is 100 between Bo and you.",
        *("Flop: Ac 9d 4s.", "Bo checks.", "You check."),
        *("Turn: 2h.", "Bo checks.", "You check."),
        *("River: Jc.", "Bo checks.", "You check."),
        "Bo shows As Qc: pair of aces.",
        "Cy mucks.",
        "You show Ah Kd: pair of aces.",
        "You win the main pot, 150: pair of aces, king kicker.",
        "You win side pot 1, 100: pair of aces, king kicker.",
    ]


def test_a_dead_button_and_a_missing_small_blind_are_told():
    stacks = dict.fromkeys((1, 4, 5), 2000)
    setup = table_rules(load_ruleset("home-league")).set_up(HOLDEM, stacks, Positions(2, 3, 4))
    lines = narrate(named(Hand(setup, Staging(1))).events, "Ada")
    assert [(line.rule, line.text()) for line in lines if line.tone == "ruling"] == [
        ("G4", "Dead button: it stays on seat 2, so that nobody skips the big blind."),
        ("G4", "No small blind: it falls on seat 3, where nobody is dealt in."),
    ]


def test_a_name_is_one_part_and_is_never_read_as_a_template():
    name = "[s] {who} [/x] é"
    (line,) = narrate([cash.SeatChanged(name, "back", "K10")], None)
    assert (line.parts[0].kind, line.text()) == ("name", f"{name} is back in.")


def test_a_player_called_you_is_spoken_to_whoever_reads():
    assert texts([cash.SeatChanged("You", "back", "K10")], None) == ["You are back in."]


@pytest.mark.parametrize(("stacks", "lines"), [([2000] * 6, 1), ([2000, 2000, 5], 3)])
def test_equal_antes_are_one_line_unless_one_is_all_in(stacks, lines):
    hand = deal(load_ruleset("home-league", ["antes.paid_by=everyone"]), stacks)
    antes = [line.text() for line in narrate(hand.events, None) if "antes" in line.text()]
    assert (len(antes), antes[0] == "Everyone antes 5.") == (lines, lines == 1)


def test_a_prize_is_told_as_the_losers():
    (line,) = narrate([night.KnockedOut("Me", 1, 5, ("Pia",), 0, 16, False)], "Me")
    assert line.text() == "Pia knocks you out in 5th, and you get 16 points."
