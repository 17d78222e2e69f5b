"""Hands from PokerStars, GGPoker, PokerNow and Open Hand History."""

import json
import re
from collections import Counter
from decimal import Decimal

import pytest

from holdem_tui.errors import HoldemError
from holdem_tui.history.formats.phh.write import phh_text
from holdem_tui.history.formats.text import hand_text
from holdem_tui.history.hand_files import check_file, entries_in, files_in
from holdem_tui.history.replay import check
from holdem_tui.poker.cards import parse_cards
from tests.history.site_hands import (
    BLINDS,
    CASH,
    OHH,
    RUN_OUT,
    SAMPLES,
    SHOWN,
    STARS,
    STEAL,
    pokernow,
    stars,
)

RAKE = STARS["rake"].text
SHOWDOWN = stars(
    f"{BLINDS}; Ada: raises $99 to $100 and is all-in; Bo: calls $99.50 and is all-in; Cy: folds;"
    f" {RUN_OUT}; {SHOWN}; Ada collected $198 from pot",
    "Total pot $201 | Rake $3",
)
TIE = SHOWDOWN.replace("Ks Kh", "Ac Ad")


def verdicts(text, player=None):
    return [check(entry, player) for entry in entries_in(text, "test")]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_hand_ends_on_its_files_stacks_and_does_so_again_from_phh(name):
    text, stacks, rake, note = SAMPLES[name]
    (found,) = verdicts(text)
    assert (found.status, found.reason, found.stacks, found.rake) == ("ok", None, stacks, rake)
    assert note in " ".join(found.notes) if note else not found.notes
    assert hand_text(found.record)
    (again,) = verdicts(phh_text(found.record))
    assert (again.status, again.reason, again.rake) == ("ok", None, rake)
    assert sorted(again.record.stacks.values()) == sorted(found.record.stacks.values())


@pytest.mark.parametrize("name", SAMPLES)
def test_no_call_or_winnings_can_be_changed_unnoticed(name):
    text = SAMPLES[name].text
    amounts = r'(?:calls|collected(?! \(| 25)|gained|Total pot|Rake|"win_amount":) [$€]?([\d,.]*\d)'
    places = [
        found for found in re.finditer(amounts, text) if "said" not in text[: found.start()][-20:]
    ]
    assert places
    for found in places:
        changed = Decimal(found[1].replace(",", "")) + 3
        (verdict,) = verdicts(f"{text[: found.start(1)]}{changed}{text[found.end(1) :]}")
        # A call may be of more than anyone matched, and a cashed-out hand's pot is the house's.
        is_harmless = verdict.stacks == SAMPLES[name].stacks and found[0][:4] in ("call", "Rake")
        assert verdict.status != "ok" or is_harmless, found[0]


@pytest.mark.parametrize(
    ("text", "status", "cause"),
    [
        (SHOWDOWN.replace("Ada collected", "Bo collected"), "mismatch", "pays Ada $201.00, but"),
        (TIE, "mismatch", "pays Bo $100.50 and Ada $100.50"),
        (TIE.replace("$198", "$100 from pot\nBo collected $98"), "mismatch", "Ada $100.00"),
        (RAKE.replace("($4) returned", "($3) returned"), "mismatch", "returns $3.00 as uncalled"),
        (RAKE.replace("$2 to $3", "$0.50 to $1.50"), "illegal", "smallest raise is to $2.00"),
        (RAKE.replace("Bo: folds \n", "") + "Seat 2: Bo folded", "illegal", "Bo is to act"),
        (RAKE.replace("Cy: calls $2", "Cy: checks"), "illegal", "'Cy: checks': It is $2.00"),
        (RAKE.replace("bets $4", "bets $4 and is all-in"), "illegal", "All-in would be $97.00"),
        (RAKE.replace("[As Ah]", "[As 2c]"), "illegal", "2c has been dealt already"),
        (RAKE.replace("Cy: checks", "Zed: checks"), "invalid", "by nobody who has a seat"),
        (RAKE.replace("bets $4", "bets lots"), "invalid", "'Ada: bets lots' cannot be read"),
        (RAKE.replace("Board [2c", "Board [3c"), "invalid", "is not what was dealt"),
        (RAKE.partition("*** SUMMARY")[0], "invalid", "cut short"),
        (RAKE.replace("Hold'em", "Split Hold'em"), "unsupported", "a variant"),
        (RAKE.replace("Hold'em No Limit", "Courchevel Pot Limit"), "unsupported", "Courchevel"),
        (stars("Hand cancelled", "Seat 1: Ada collected ($0)"), "unsupported", "cancelled"),
        (SHOWDOWN.replace("Ada: shows [As Ah]", "Ada: sits out"), "unsupported", "does not tell"),
        (pokernow(STEAL).replace("-- ending", "--"), "invalid", "does not have its end"),
        (pokernow(STEAL).replace("collected 50", "collected 48"), "mismatch", "pays Ada 48"),
        (OHH["a raise is a total"].text.replace(": 100", ': "lots"'), "invalid", "starting_stack"),
        (OHH["a raise is a total"].text[:900], "invalid", "not JSON"),
    ],
    ids=lambda value: value[:25] if len(value) < 60 else "",
)
def test_a_bad_hand_gets_its_status_and_cause(text, status, cause):
    (found,) = verdicts(text)
    assert (found.status, cause in found.reason) == (status, True), found.reason


def test_a_site_that_keeps_the_betting_closed_is_not_let_off():
    reopened = stars(
        f"{BLINDS}; Ada: raises $9 to $10; Bo: raises $2 to $12 and is all-in; Cy: calls $11;"
        f" Ada: raises $30 to $42; Cy: folds; Uncalled bet ($30) returned to Ada; {RUN_OUT};"
        f" {SHOWN}; Ada collected $36 from pot",
        "Total pot $36 | Rake $0",
        stacks=("$100", "$12", "$100"),
    )
    (found,) = verdicts(reopened)
    assert found.status == "illegal"
    assert found.notes == ("Other rule books allow a short all-in to reopen the betting.",)


def test_a_line_that_is_not_known_is_noted():
    (found,) = verdicts(RAKE.replace("Cy: checks", "Cy orders \x1b tea\nCy: checks"))
    assert (found.status, found.notes[-1]) == ("ok", "This was passed over: 'Cy orders \\x1b tea'.")


def test_one_broken_hand_spoils_no_other():
    headless = RAKE.removeprefix(CASH)
    text = RAKE + headless + RAKE[:200] + "\n" + RAKE.replace("\n\n", "")
    assert [found.status for found in verdicts(text)] == ["ok", "invalid", "invalid", "ok"]
    good = OHH["a raise is a total"].text
    assert [found.status for found in verdicts(good + good[:500] + good)] == ["ok", "invalid", "ok"]


def test_amounts_keep_their_currency():
    (found,) = verdicts(STARS["awkward names"].text)
    assert "a: folds posts the small blind, €0.50." in hand_text(found.record)
    assert "$" not in hand_text(found.record)


@pytest.mark.parametrize("newest_first", [True, False])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_a_log_reads_alike_however_a_spreadsheet_left_it(newest_first, delimiter):
    shown = (STEAL[0] + "; END; Cy shows a 2♣.", *STEAL[1:])
    found = verdicts(pokernow(shown, STEAL, newest_first=newest_first, delimiter=delimiter))
    assert sorted((each.hand, each.status, each.notes) for each in found) == [
        (1, "ok", ("Cy held 2♣.",)),
        (2, "ok", ()),
    ]


def test_your_cards_go_to_whoever_you_say_you_are():
    (found,) = verdicts(pokernow(STEAL), "Ada")
    assert found.record.cards[1] == parse_cards("AsAh")
    assert found.record.setup.names == {1: "Ada", 4: 'B "@" o', 10: "Cy"}


def test_open_hand_history_may_be_an_array_on_one_endless_line(tmp_path):
    hand = json.loads(OHH["a raise is a total"].text)
    (tmp_path / "all.json").write_text(json.dumps([{"id": n, **hand} for n in range(150)]))
    assert [found.status for found in check_file(tmp_path / "all.json")] == ["ok"] * 150


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig") * 2,
        lambda text: (text * 2).encode("utf-16"),
        lambda text: (text * 2).encode("utf-16-be"),
        lambda text: (text * 2).encode("cp1252"),
        lambda text: (text * 2).replace("\n", "\r").encode(),
        lambda text: (text * 2).replace("\n", "\r\n\r\n").encode(),
        lambda text: ("Your hands, as you asked:\n" + text * 2).replace(" ", "\xa0").encode(),
    ],
    ids=range(7),
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, save):
    sample = STARS["awkward names"]
    (tmp_path / "hands").write_bytes(save(sample.text))
    found = [(each.stacks, each.record.setup.currency) for each in check_file(tmp_path / "hands")]
    assert found == [(sample.stacks, "€")] * 2


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Winamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit", "is from Winamax"),
        ("#Game No : 5\n***** 888poker Hand History for Game 5 *****", "is from 888poker"),
        ("CoinPoker Hand #5: Hold'em No Limit (0.01/0.02 )", "is from CoinPoker"),
        ("PokerStars Tournament #88, No Limit Hold'em\nBuy-In: $10", "a tournament's summary"),
        ("Mano n.º 12345678 de PokerStars: Hold'em", "holds no hand"),
        ("Main PokerStars n°12345678 : Hold'em No Limit", "in another language"),
        ("player_nickname,player_id,buy_in", "PokerNow's ledger"),
        ('{"version": "1.0", "hands": []}', "is JSON, but not Open Hand History"),
    ],
)
def test_another_kind_of_file_is_named(text, kind):
    with pytest.raises(HoldemError, match=kind):
        entries_in(text, "test")


def test_the_real_samples_play(real_hands):
    found = [
        (path.name, each) for path in files_in(real_hands / "sites") for each in check_file(path)
    ]
    assert Counter(each.status for _, each in found)["ok"] > 75
    assert {name: each.status for name, each in found if each.status != "ok"} == {
        "LICENSE": "invalid",
        # Its players put in 90 cents, and its pot is 50 with no rake.
        "ante-table.txt": "mismatch",
        "cancelled-hand.txt": "unsupported",
        "invalid-hand.txt": "invalid",
    }
