import re
import runpy
from pathlib import Path

from holdem_tui import load_ruleset
from holdem_tui.sandbox.sandbox import Sandbox
from holdem_tui.sandbox.situation import Bounty, Seat, Situation, StagedHand
from holdem_tui.sandbox.situation_file import parse_situation

ROOT = Path(__file__).resolve().parents[2]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def blocks(name, kind):
    return re.findall(rf"```{kind}\b[^\n]*\n(.*?)```", page(name), re.DOTALL)


def test_the_table_of_settings_is_current():
    script = runpy.run_path(str(ROOT / "scripts" / "ruleset_reference.py"))
    assert page("rulesets") == script["page"](), "run scripts/ruleset_reference.py"


def test_the_example_ruleset_and_overrides_load(tmp_path):
    (tmp_path / "friday.toml").write_text(blocks("rulesets", "toml")[0])
    assert load_ruleset(tmp_path / "friday.toml").payouts.shares[15] == (40, 25, 17, 11, 7)
    overrides = re.findall(r"^\| `(\S+=\S+)` \|", page("rulesets"), re.MULTILINE)
    assert len({repr(load_ruleset("home-league", [one])) for one in overrides}) == 7


def test_the_example_situation_opens_and_every_key_is_described():
    session = Sandbox(parse_situation(blocks("situations", "toml")[0], "example")).session
    while not session.pending:
        session.advance()
    assert session.pending.view.setup.blinds == (150, 300)
    for model in (Situation, Seat, StagedHand, Bounty):
        assert all(
            re.search(rf"`{key}`| {key} =", page("situations")) for key in model.model_fields
        )
