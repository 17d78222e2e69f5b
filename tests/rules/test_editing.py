import json
import os
import tomllib
from functools import partial
from pathlib import Path
from random import Random

import pytest

from holdem_tui import HoldemError, load_ruleset
from holdem_tui.poker.games import GAMES, Street
from holdem_tui.rules.editing import own_games
from holdem_tui.rules.editing.difference import differences
from holdem_tui.rules.editing.draft import ChangedOnDisk, Draft
from holdem_tui.rules.editing.grids import grid_of
from holdem_tui.rules.editing.origins import settings_of
from holdem_tui.rules.loading.overrides import typed_value
from holdem_tui.rules.schema.catalogue import SPECS, flat_values, nested
from holdem_tui.rules.schema.ruleset import Ruleset
from scripts.check_seasons import EVERY_RULE

COMMENTED = """\
# Agreed at the spring meeting.
extends = "home-league"
Level_Minutes = 15  # Bo wanted 12

levels = [
  { small_blind = 10, big_blind = 20 },  # gentle
  # then the jump
  { small_blind = 25, big_blind = 50 },  # steep
  { small_blind = 50, big_blind = 100 },  # the end
]

# Half of us hate this.
[antes]
paid_by = "everyone"
"""


@pytest.fixture
def draft(tmp_path):
    (tmp_path / "mine.toml").write_text(COMMENTED)
    return Draft.open(tmp_path / "mine.toml")


def comments(text):
    return [line.partition("#")[2] for line in text.splitlines() if "#" in line]


def test_edits_keep_every_comment_beside_its_value(draft):
    levels = flat_values(draft.ruleset())["levels"]
    levels[2]["big_blind"] = 150
    levels.insert(1, {"small_blind": 15, "big_blind": 30, "ante": 5})
    changes = {"levels": levels, "level_minutes": 20, "table_size": "6", "antes.from_level": 2}
    for key, value in changes.items():
        draft.set(key, value)
    draft.save()
    text, rules = draft.path.read_text(), load_ruleset(draft.path)
    assert comments(text) == comments(COMMENTED)
    assert "big_blind = 150 },  # the end" in text
    assert [level.big_blind for level in rules.levels] == [20, 30, 50, 150]
    assert (rules.level_minutes, rules.table_size, rules.antes.from_level) == (20, 6, 2)


def test_putting_a_value_back_takes_it_out_of_the_file(draft):
    for value in (5, 0):
        draft.set("buy_in.knockout", value)
    draft.set("antes.paid_by", "nobody")
    assert set(tomllib.loads(draft.text)) <= {"extends", "Level_Minutes", "levels", "antes"}
    assert comments(draft.text) == comments(COMMENTED)


@pytest.mark.parametrize(
    "style",
    [
        "",
        "antes.from_level = 1\nseason = { weeks = 3 }\nantes.paid_by = 'everyone'\n",
        "[[levels]]\nsmall_blind = 5\nbig_blind = 10\n[[breaks]]\nafter_level = 1\n",
        "[payouts.shares]\n2 = [100]\n[season]\nweeks = 2\n[payouts]\nround_to = 1\n",
    ],
)
@pytest.mark.parametrize("target", ["blinds-up", "home-championship", "kill-pot"])
def test_any_file_can_be_edited_into_any_ruleset(style, target, tmp_path):
    draft = Draft(tmp_path / "mine.toml", f'extends = "home-league"\n{style}', saved=None)
    wanted = {k: v for k, v in flat_values(load_ruleset(target)).items() if "_settings" not in k}
    del wanted["house_rules"]
    for key, value in wanted.items():
        draft.set(key, value)
    assert flat_values(draft.ruleset()).items() >= wanted.items()


def test_a_value_of_the_wrong_type_is_refused_and_changes_nothing(draft):
    with pytest.raises(HoldemError, match="should be a number"):
        draft.set("level_minutes", "soon")
    assert draft.text == COMMENTED


def test_saving_does_not_overwrite_another_editors_work(draft):
    draft.set("table_size", 6)
    draft.path.write_text(COMMENTED + "from_level = 2\n")
    with pytest.raises(ChangedOnDisk):
        draft.save()
    assert load_ruleset(draft.path).antes.from_level == 2


def test_new_writes_a_small_file_that_the_other_commands_find(holdem):
    made = holdem("rules", "new", "quick", "--from", "blinds-up", "--set", "level_minutes=8")
    path = Path(made.out.strip())
    assert tomllib.loads(path.read_text()) == {
        "extends": "blinds-up",
        "name": "Quick",
        "level_minutes": 8,
    }
    assert (path.parent / path.read_text().split()[1]).is_file()
    assert "quick" in holdem("rules", "list").out
    assert holdem("rules", "check", "quick").status == 0
    assert holdem("rules", "diff", "blinds-up", "quick").out.splitlines() == [
        "name: Blinds Up -> Quick",
        "level_minutes: 12 -> 8",
    ]
    assert json.loads(holdem("rules", "show", "quick", "--json").out)["level_minutes"] == 8
    shown = [line.split() for line in holdem("rules", "show", "quick").out.splitlines()]
    assert ["level_minutes", "your", "change", "8"] in shown
    assert ["raise_rule", "house", "rule", "double"] in shown


@pytest.mark.parametrize("name", ["home-league", "../escape", "", "con", "x" * 41, "a\0.toml"])
def test_new_refuses_a_name_that_is_taken_or_unsafe(name, holdem, home):
    outcome = holdem("rules", "new", name, "--from", "home-league")
    assert (outcome.status, outcome.out, home.exists()) == (2, "", False)


def test_show_writes_a_handout_and_never_over_a_ruleset(holdem, draft):
    handout = draft.path.with_suffix(".md")
    assert holdem("rules", "show", draft.path, "--markdown", handout).status == 0
    assert "15 minutes" in handout.read_text(encoding="utf-8")
    assert holdem("rules", "show", draft.path, "--markdown", draft.path).status == 2
    assert draft.path.read_text() == COMMENTED


def test_check_exits_2_with_the_problems_on_stderr(holdem):
    outcome = holdem("rules", "check", "home-league", "--set", "table_sise=6")
    assert (outcome.status, outcome.out) == (2, "")
    assert "Did you mean table_size?" in outcome.err


def test_the_json_schema_describes_every_setting_in_the_units_of_a_file(holdem):
    schema = json.loads(holdem("rules", "schema").out)
    text = json.dumps(schema)
    assert all(json.dumps(s.description) in text for s in SPECS.values() if "changed_" not in s.key)
    assert schema["properties"]["extends"]["type"] == "string"
    assert schema["properties"]["table_size"]["maximum"] == 10
    assert schema["$defs"]["Stakes"]["properties"]["chip"]["default"] == 0.25


TABLES = [key for key, s in SPECS.items() if s.kind in ("rows", "keyed") and key != "own_games"]


@pytest.mark.parametrize("key", TABLES)
def test_any_run_of_table_edits_writes_what_was_asked_for(key, draft):
    random, kept = Random(key), 0
    for _ in range(int(os.environ.get("FUZZ_ROUNDS", "120")) // 15):
        grid = grid_of(key, draft.ruleset())
        row, column = random.randrange(len(grid.cells) or 1), random.randrange(len(grid.headings))
        typed = random.choice(["", "5", "12", "$2.50", "1,000", "5, 25", "x"])
        edits = [partial(grid.with_row_after, row)]
        if grid.cells:
            edits += [partial(grid.with_cell, row, column, typed), partial(grid.without_row, row)]
            edits += [grid.balanced] if grid.can_balance else []
        try:
            value = random.choice(edits)()
            draft = draft.trying(key, value)
        except HoldemError as error:
            assert "TOML" not in error.message
            continue
        kept += 1
        wanted = flat_values(Ruleset.model_validate(nested({key: value})))[key]
        assert flat_values(draft.ruleset())[key] == wanted
    assert kept


@pytest.mark.parametrize("stacks", ["6000,4000", "500 * rank"])
def test_a_value_typed_back_as_the_editor_shows_it_changes_nothing(stacks):
    changes = [*EVERY_RULE, f"season.championship_chips={stacks}", "points.places=1000,7.5"]
    draft = Draft.copy_of("home-league", "mine", changes)
    rules = draft.check().rules
    assert differences(load_ruleset("home-league", [*changes, "name=Mine"]), rules) == []
    for setting in settings_of(rules):
        spec = SPECS[setting.key]
        if setting.origin == "changed" and spec.kind not in ("rows", "keyed"):
            assert draft.trying(setting.key, typed_value(spec, setting.text)).ruleset() == rules


def test_a_game_is_added_described_in_words_and_deleted():
    start = Draft.copy_of("kill-pot", "club")
    draft = own_games.with_field(own_games.with_game_added(start), 0, "name", "Irish Hold'em")
    draft = own_games.with_field(draft, 0, "streets", own_games.STREETS_EXAMPLE)
    rules = draft.check().rules
    game = rules.known_games[rules.games[-1]]
    assert (game.name, own_games.streets_text(game)) == ("irish-holdem", own_games.STREETS_EXAMPLE)
    assert [street.name for street in game.streets] == ["Pre-flop", "Flop", "Turn", "River"]
    assert "streets = [{down = 4}, {board = 3}," in draft.text
    assert own_games.without_game(draft, 0).text == start.text


def test_every_games_streets_are_read_back_from_their_words():
    for game in GAMES.values():
        read = own_games.streets_from(own_games.streets_text(game))
        assert [Street("", **one) for one in read] == [s._replace(name="") for s in game.streets]
    for typed, cause in {"2 down; 3 wild": "3 wild", "2 down, 3 shared, 1 shared": "twice"}.items():
        with pytest.raises(HoldemError, match=cause):
            own_games.streets_from(typed)
