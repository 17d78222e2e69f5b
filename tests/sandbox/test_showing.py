import pytest

from holdem_tui import HoldemError, load_ruleset
from holdem_tui.rules.schema.catalogue import DESCRIPTIVE, SPECS
from holdem_tui.sandbox.sandbox import Sandbox
from holdem_tui.sandbox.scenes import SCENES
from holdem_tui.sandbox.showing import showing
from holdem_tui.sandbox.situation import Situation
from tests.sandbox.test_sandbox import play_hand, table_for, to_my_turn


def shown(house, *changes, latest=()):
    base = Situation(ruleset=house, set=changes, seed=3)
    return showing(base, load_ruleset(house), load_ruleset(house, changes), latest)


def parted(sandbox):
    rows = [row for row in sandbox.side_by_side("You") if row.differs]
    return [" ".join(side) for side in zip(*rows, strict=True)]


@pytest.mark.parametrize(
    ("house", "change", "moment", "before", "after"),
    [
        ("home-league", "levels[9].big_blind=700", "Level 9", "300/600", "300/700"),
        ("home-league", "payouts.table.20=125,75,50,30,20", "The bubble", "gets 16", "gets $20"),
        ("home-league", "breaks[2].minutes=15", "The last hand of level 9", "5-min", "15-min"),
        ("home-league", "rebuys.each=1", "A bust", "Gus out in", "Gus rebuys"),
        ("home-league", "raise_rule=double", "You face a raise", "to 100 or", "to 120 or"),
        ("home-league", "starting_chips=3000", "The first hand", "You 2,000", "You 3,000"),
        ("blinds-up", "level_minutes=9", "9 minutes into level 1", "12 minutes", "Level 2"),
        ("home-league", "games=omaha", "Omaha", "Hold'em", "Omaha"),
        ("no-limit-cash", "straddle.seat=button", "A straddle", "call $2.00", "straddles to $4.00"),
        ("no-limit-cash", "bomb_pot.every=20", "A bomb pot", "small blind", "Bomb pot"),
        ("kill-pot", "kill.multiplier=1.5", "A kill pot", "$1.00", "$0.75"),
        ("kill-pot", "kill.multiplier=1", "A kill pot", "Kill pot", "raise to"),
        ("kill-pot", "stakes.bring_in=0.5", "A plain pot", "in for $0.25", "in for $0.50"),
    ],
)
def test_a_change_opens_at_a_hand_that_shows_it(house, change, moment, before, after):
    found = shown(house, change)
    sandbox = Sandbox(found.situation, before=found.before)
    play_hand(sandbox)
    left, right = parted(sandbox)
    assert (found.caption.startswith(moment), before in left, after in right) == (True,) * 3


def test_the_latest_edit_is_shown_unless_no_hand_can():
    changes = ("raise_rule=double", "colour_up=round-up", "season.weeks=9")
    latest = ["season.weeks", "colour_up"]
    assert "the break, for colour_up" in shown("home-league", *changes, latest=latest).caption
    assert shown("home-league", "season.weeks=9").caption.startswith("No one hand shows")


def test_every_setting_has_its_scenes_or_is_known_to_have_none():
    keys = {key if key in SCENES else key.partition(".")[0] for key in SPECS}
    assert keys - {*DESCRIPTIVE} <= SCENES.keys() <= keys | {key.partition(".")[0] for key in SPECS}


def test_a_change_at_the_table_is_set_beside_the_old_rules_and_hides_the_cards(tmp_path):
    (path := tmp_path / "mine.toml").write_text('extends = "home-league"')
    sandbox = table_for(path)
    play_hand(sandbox)
    with pytest.raises(HoldemError, match="Change a rule"):
        sandbox.side_by_side("You")
    path.write_text('extends = "home-league"\nbetting = "pot-limit"')
    to_my_turn(sandbox)
    rows = sandbox.side_by_side("You")
    assert rows[-1] == (
        "You may call 20, or raise to 40 or more.",
        "You may call 20, or raise to 40-70.",
    )
    assert [row.after[:7] for row in rows if " dealt " in row.after] == ["You are"]
