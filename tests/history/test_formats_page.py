import doctest
import json
import re
from pathlib import Path

from holdem_tui import deal, load_ruleset
from holdem_tui.history.formats.json_log import hand_line
from tests.history.hands import call_down

PAGE = Path(__file__).parents[2] / "docs" / "formats.md"
TEXT = PAGE.read_text(encoding="utf-8")
HANDS = PAGE.with_name("hands.md").read_text(encoding="utf-8")


def fields_under(heading):
    rows = TEXT.split(f"| {heading} |")[1].split("\n\n")[0].splitlines()[2:]
    return {field for row in rows for field in re.findall("`(.+?)`", row.split("|")[1])}


def test_the_library_examples_run():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, tried >= 10) == (0, True)


def test_the_listed_fields_are_those_of_the_view_and_the_log():
    hand = deal(load_ruleset("home-league"), [2000] * 2)
    assert {field.split(".")[0] for field in fields_under("field")} <= set(dir(hand.view()))
    logged = json.loads(hand_line(call_down(hand), 1))
    assert fields_under('a `"type": "hand"` line') == logged.keys() - {"type"}


def test_the_checked_hand_prints_what_the_page_says(holdem, tmp_path, monkeypatch):
    hand, printed = (HANDS.split(f"```{kind}\n")[1].split("```")[0] for kind in ("toml", "json"))
    monkeypatch.chdir(tmp_path)
    Path("steal.phh").write_text(hand)
    assert holdem("hands", "check", "steal.phh", "--json").out == printed


def test_the_pages_hand_reads_when_pasted_from_a_web_page(holdem, tmp_path):
    hand = HANDS.split("```toml\n")[1].split("```")[0]
    (tmp_path / "pasted.phh").write_text(hand.replace(" ", "\xa0"), encoding="utf-8")
    assert holdem("hands", "check", tmp_path / "pasted.phh")[:2] == (0, "1 ok\n")
