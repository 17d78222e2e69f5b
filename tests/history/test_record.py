import json
from pathlib import Path
from typing import get_args

import pytest

from holdem_tui.errors import HoldemError
from holdem_tui.history.formats.stored import from_json, to_json
from holdem_tui.history.record import UNKNOWN, action_of, is_decision, records_in
from holdem_tui.league.notices import Notice
from holdem_tui.poker.events import Adjusted, Discarded, HandEvent, OtherBoard, PotWon, Reshuffled
from tests.history.elsewhere import hands_from_elsewhere
from tests.history.hands import house_hands

SAMPLE = Path(__file__).with_name("stored-hands-1.jsonl").read_text().splitlines()
LATER = {OtherBoard, Adjusted, Discarded, Reshuffled}


@pytest.fixture(scope="module")
def records():
    return list(house_hands(120, seed=1))


def test_hands_are_gathered_from_among_other_events(records):
    first, second = records[:2]
    events = [*second.events[3:], *first.events[:5], Notice("Hello."), *first.events[5:]]
    assert list(records_in([*events, *second.events, *first.events[:5]])) == [first, second]


def test_a_seat_sees_its_own_cards_the_up_cards_and_what_was_shown(records):
    for record in records:
        for seat, cards in record.seen_by("Bo").cards.items():
            for card, real, is_up in zip(
                cards, record.cards[seat], record.game.faces, strict=False
            ):
                assert card == (real if seat == 2 or is_up or seat in record.shown else UNKNOWN)


def test_a_hand_resumed_at_any_decision_can_end_as_it_did(records):
    for record in records[:32]:
        for index in range(0, len(record.decisions), 5):
            hand = record.resume(index)
            assert hand.to_act == record.decisions[index].seat
            at = [n for n, turn in enumerate(record.turns) if is_decision(turn)][index]
            for turn in record.turns[at:]:
                hand.apply(action_of(turn))
            assert (hand.stacks, hand.board) == (record.stacks, record.board)


def test_a_stored_hand_comes_back_the_same(records):
    back = [from_json(to_json(record)) for record in records]
    assert back == records
    assert [list(map(type, r.events)) for r in back] == [list(map(type, r.events)) for r in records]


def test_hands_stored_by_version_1_are_read_in_full():
    records = [from_json(line) for line in SAMPLE]
    assert {type(e) for r in records for e in r.events} == set(get_args(HandEvent)) - LATER
    assert [to_json(record) for record in records] == SAMPLE
    for record in records:
        for pot in (event for event in record.events if isinstance(event, PotWon) and event.value):
            cards = record.cards[next(iter(pot.shares))]
            assert record.game.halves[pot.half].value(cards, record.board) == pot.value


def test_hands_with_the_events_that_came_later_are_read_in_full():
    lines = Path(__file__).with_name("stored-hands-1-later.jsonl").read_text().splitlines()
    records = [from_json(line) for line in lines]
    assert {type(e) for r in records for e in r.events} >= LATER
    assert [to_json(record) for record in records] == lines


def test_every_field_of_every_event_is_stored():
    for record in [*map(from_json, SAMPLE), *hands_from_elsewhere()]:
        for event in record.events:
            marked = event._replace(**dict.fromkeys(event._fields, "marked"))
            stored = to_json(type(record)((marked,)))
            assert stored.count("marked") == len(event._fields)


def test_fields_and_events_added_later_are_passed_over():
    stored = json.loads(SAMPLE[0])
    stored["events"][0][1]["weather"] = "fine"
    stored["events"][0][1]["posts"][0]["late"] = True
    stored["events"][-1] += [False, "more"]
    stored["events"].insert(1, ["toast", 3])
    assert from_json(json.dumps(stored)) == from_json(SAMPLE[0])


@pytest.mark.parametrize(
    "text",
    ["", "[]", SAMPLE[0][:-9], '{"version":1,"events":[]}', '{"version":1,"events":[["end",3]]}'],
    ids=range(5),
)
def test_a_damaged_record_is_our_own_error(text):
    with pytest.raises(HoldemError, match="damaged"):
        from_json(text)


def test_a_later_version_asks_for_an_upgrade():
    with pytest.raises(HoldemError, match="Upgrade"):
        from_json('{"version":2}')
