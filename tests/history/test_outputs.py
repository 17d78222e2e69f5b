"""The log, CSV, exported files and text."""

import csv
import io
import json
import random
import tomllib

import pytest

from holdem_tui import deal, load_ruleset
from holdem_tui.exports import csv_text, money_cell, write_export
from holdem_tui.history.formats.json_log import hand_line, result_line
from holdem_tui.history.formats.phh.write import phh_entry, phh_text
from holdem_tui.history.formats.text import hand_text
from holdem_tui.history.hand_files import entries_in
from holdem_tui.history.record import HandRecord
from holdem_tui.history.replay import check
from holdem_tui.league.cash.events import Result, SittingEnded
from holdem_tui.league.tournament.events import Finish, NightEnded
from holdem_tui.poker.games import GAMES
from tests.history.hands import call_down, house_hands, named, play_out

HOME = load_ruleset("home-league")


def steal():
    hand = deal(HOME, [500, 400], cards={1: "AhKd", 2: "7c2d"}, seed=1)
    hand.raise_to(60)
    hand.fold()
    return named(hand)


def test_a_hand_line_has_the_documented_fields():
    assert json.loads(hand_line(steal(), 3)) == {
        "type": "hand",
        "run": 3,
        "week": None,
        "table": 1,
        "game": "holdem",
        "level": 1,
        "clock": None,
        "blinds": [10, 20],
        "button": 1,
        "killer": None,
        "board": "",
        "seats": [
            {"seat": 1, "name": "Ada", "start": 500, "end": 520, "cards": "AhKd", "showed": False},
            {"seat": 2, "name": "Bo", "start": 400, "end": 380, "cards": "7c2d", "showed": False},
        ],
        "actions": [
            {"round": 1, "seat": 1, "do": "small_blind", "to": 10},
            {"round": 1, "seat": 2, "do": "big_blind", "to": 20},
            {"round": 1, "seat": 1, "do": "raise", "to": 60},
            {"round": 1, "seat": 2, "do": "fold", "to": 20},
        ],
        "pots": [{"amount": 40, "high": [1], "low": []}],
    }


def test_both_halves_of_a_pot_share_its_entry():
    cards = {1: "KhKdQsQc", 2: "Ac2d9s9h"}
    hand = deal(
        load_ruleset("kill-pot"), [4000] * 2, game="omaha8", cards=cards, board="3c4d8hKsJc"
    )
    line = json.loads(hand_line(call_down(hand), 1))
    assert (line["pots"], line["level"]) == ([{"amount": 100, "high": [1], "low": [2]}], None)


def test_result_lines():
    night = NightEnded((Finish("Ada", 1, 11500, 2200, 26, 2000, 3),), 22500, 0, "H3")
    assert json.loads(result_line(night, 1, 4)) == {
        "type": "result",
        "run": 1,
        "week": 4,
        "places": [{"name": "Ada", "place": 1, "prize": 11500, "bounty": 2200, "points": 26}],
    }
    sitting = SittingEnded((Result("Bo", 1, -250, 4000, 9),), 9, 0)
    assert json.loads(result_line(sitting, 1))["places"] == [
        {"name": "Bo", "place": 1, "prize": -250, "bounty": None, "points": None}
    ]


def test_csv_keeps_names_as_text_and_numbers_as_numbers():
    row = ["=1+1", " @x", '-a,"b"', "Zoë", -5, money_cell(-350), None]
    assert list(csv.reader(io.StringIO(csv_text([row])))) == [
        ["'=1+1", "' @x", '\'-a,"b"', "Zoë", "-5", "-3.50", ""]
    ]


def test_an_export_stays_in_its_folder_and_overwrites_nothing(home):
    paths = [write_export("../../a:b", ".txt", text) for text in ("one", "two")]
    assert [path.parent for path in paths] == [home / "exports"] * 2
    assert [path.read_text() for path in paths] == ["one", "two"]


def test_awkward_names_survive_phh():
    names = {1: 'Seat\'s "one" \\', 2: "[b]$2 é 三 #3 🂡"}
    started, *rest = steal().events
    record = HandRecord((started._replace(setup=started.setup._replace(names=names)), *rest))
    assert tomllib.loads(phh_text(record))["players"] == [names[2], names[1]]


def test_exports_hide_what_the_player_never_saw():
    assert '"d dh p1 ????", "d dh p2 AhKd"' in phh_text(steal().seen_by("Ada"))
    text = hand_text(steal(), "Ada")
    assert "Ada is dealt Ah Kd." in text
    assert "7c" not in text


def as_played(record):
    """All that bears on the play, with the seats numbered from the button's left."""
    setup = record.setup
    place = {seat: n for n, seat in enumerate(setup.clockwise_after(setup.button), 1)}
    return (
        (setup.game, setup.limits, setup.plain_limits, place.get(setup.killer), setup.cash),
        {place[seat]: (setup.name(seat), cards) for seat, cards in record.cards.items()},
        record.board,
        [(a.round, place[a.seat], a.do, a.to, a.all_in) for a in record.decisions],
        {place[seat]: stack for seat, stack in record.stacks.items()},
    )


def test_every_hand_that_we_play_comes_back_the_same_from_phh():
    rng = random.Random(1)
    changes = (["betting='fixed-limit'"], ["betting='pot-limit'"], ["kill.killer_acts='in-turn'"])
    records = list(house_hands(300))
    for number in range(90):
        rules, game = load_ruleset("kill-pot", changes[number % 3]), rng.choice(list(GAMES))
        hand = deal(
            rules, [300, 1000, 4000, 50], seed=number, game=game, killer=rng.choice([None, 2])
        )
        records.append(play_out(hand, rng))
    text = "".join(phh_entry(record, number) for number, record in enumerate(records, 1))
    for record, entry in zip(records, entries_in(text, "export"), strict=True):
        found = check(entry)
        assert (found.status, found.reason) == ("ok", None)
        assert as_played(found.record) == as_played(record)


def test_other_readers_refuse_a_hand_that_has_no_standard_code():
    from pokerkit import HandHistory

    kill_pot = call_down(deal(load_ruleset("kill-pot"), [4000] * 3, game="razz", killer=2, seed=1))
    text = phh_entry(kill_pot, 1) + phh_entry(steal(), 2)
    ours, standard = HandHistory.load_all(io.BytesIO(text.encode()))
    with pytest.raises(KeyError, match="HOUSE"):
        list(ours)
    assert list(standard)[-1].stacks == standard.finishing_stacks
