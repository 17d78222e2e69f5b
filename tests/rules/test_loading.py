import json
import pickle

import pytest

from holdem_tui import HoldemError, load_ruleset, paths
from holdem_tui.rules.editing.difference import differences
from holdem_tui.rules.editing.origins import origin_of, settings_of
from holdem_tui.rules.loading.championship import championship_rules
from holdem_tui.rules.loading.finding import find_ruleset
from holdem_tui.rules.loading.load import load_file, ruleset_names, with_overrides
from holdem_tui.rules.loading.toml_text import line_of
from holdem_tui.rules.schema.catalogue import SPECS
from holdem_tui.rules.schema.ruleset import Ruleset

SHIPPED = sorted(path.stem for path in paths.SHIPPED_RULESETS.glob("*.toml"))
CLEAN = """\
extends = "home-league"
name = "Café"
starting_chips = 3000
raise_rule = "double"
[buy_in]
knockout = 20
"""


@pytest.fixture
def write(tmp_path):
    def write(text, name="mine.toml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


def refusal(name, *overrides):
    with pytest.raises(HoldemError) as caught:
        load_ruleset(name, overrides)
    return caught.value.message


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_ruleset_survives_json_and_being_copied_whole(name, write):
    rules = load_ruleset(name)
    assert Ruleset.model_validate(json.loads(rules.model_dump_json())) == rules
    assert "changed" not in {setting.origin for setting in settings_of(rules)}
    assert not differences(rules, load_ruleset(write(find_ruleset(name).read_bytes())))


def test_a_ruleset_is_a_shipped_name_one_of_the_users_or_a_path(write, home, monkeypatch):
    path = write(CLEAN, home / "rulesets" / "Friday.toml")
    assert ruleset_names() == [*SHIPPED, "Friday"]
    assert load_ruleset("friday") == load_ruleset(path) == load_ruleset(str(path))
    monkeypatch.chdir(write(CLEAN).parent)
    assert load_ruleset("mine.toml") == load_ruleset("mine") == load_ruleset("Friday")
    assert load_ruleset("Home League") == load_ruleset("home-league")
    assert "Did you mean home-league?" in refusal("home-leage")
    assert "no ruleset file" in refusal("nowhere/at/all.toml")


def test_extends_follows_paths_from_the_file(write):
    write(CLEAN, "base/parent.toml")
    rules = load_ruleset(write('extends = "../base/parent.toml"\nlevel_minutes = 5', "a/b.toml"))
    assert (rules.starting_chips, rules.level_minutes, rules.buy_in.purse) == (3000, 5, 1500)


def test_sections_merge_and_tables_replace_whole(write):
    text = 'extends = "home-league"\n[blind_cap]\n2 = 5\n[payouts.table]\n10 = [150]'
    rules = load_ruleset(write(text))
    assert (rules.blind_cap, rules.payouts.table) == ({2: 5}, {10: (15000,)})
    assert rules.payouts.shares[5] == (50, 30, 20)


def test_extends_stops_at_a_circle_and_beyond_sixteen(write):
    write('extends = "b"', "a.toml")
    assert "circle: b.toml extends a.toml extends b.toml" in refusal(
        write('extends = "a"', "b.toml")
    )
    chain = [write('extends = "home-league"', "1.toml")]
    chain += [write(f'extends = "{n - 1}.toml"', f"{n}.toml") for n in range(2, 18)]
    assert load_ruleset(chain[15]).starting_chips == 2000
    assert "limit of 16" in refusal(chain[16])


def test_a_file_over_a_megabyte_is_refused(write):
    assert "1 MB" in refusal(write(CLEAN + "#" * 1_000_000))


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(" = ", "\xa0=\xa0"),
        CLEAN.replace("starting_chips", "Starting-Chips").replace("[buy_in]", "[BUY_IN]"),
        CLEAN.replace("extends", "Extends").replace("home-league", "Home-League"),
        CLEAN.replace("double", "Double").replace("3000", '"3,000"').replace("20", '"$20"'),
    ],
)
def test_files_as_people_save_them(saved, write):
    assert load_ruleset(write(saved)) == load_ruleset(write(CLEAN, "clean.toml"))


def test_every_problem_comes_at_once_with_its_file_line_and_key(write):
    write('extends = "home-league"\n\nshowdown = "evryone"', "parent.toml")
    path = write(
        """extends = "parent"
level_minutes = "ten"
startng_chips = 3000
raise_rule = double
levels = [
  { small_blind = 10, big_blnd = 20 },  # ] a comment
  { small_blind = 15, big_blind = 30 },
  { small_blind = 50, big_blind = 40 },
]
[payouts.table]
10 = [75, 45, 35]
[season]
table_size = 4
"""
    )
    assert refusal(path).splitlines() == [
        'parent.toml, line 3: showdown ("evryone") should be in-order, everyone or all-ins. '
        "Did you mean everyone?",
        'mine.toml, line 2: level_minutes ("ten") should be a number.',
        "mine.toml, line 3: startng_chips is not a setting. Did you mean starting_chips?",
        'mine.toml, line 4: raise_rule is neither a plain number nor quoted text. Write "double".',
        "mine.toml, line 6: levels[1].big_blnd is not known. Did you mean big_blind?",
        "mine.toml, line 8: levels[3].big_blind (40) is below its small blind (50)",
        "mine.toml, line 11: payouts.table.10 pays $155, but the purse is $150 (10 entrants at "
        'buy_in.purse = $15). Take $5 off the row, or set payouts.method = "shares" to pay by '
        "percentages.",
        "mine.toml, line 13: season.table_size is not a setting. Did you mean table_size? "
        "It goes above the first [section].",
    ]


def test_the_blame_goes_to_the_line_that_the_user_wrote(write):
    message = refusal(write('extends = "home-league"\n[buy_in]\npurse = 20'))
    assert message.startswith("mine.toml, line 3: payouts.table.10 pays $150")
    assert len(message.splitlines()) == 1


def test_an_error_crosses_from_a_worker_process():
    with pytest.raises(HoldemError) as caught:
        load_ruleset("home-league", ["nonsense=1"])
    assert pickle.loads(pickle.dumps(caught.value)).message == caught.value.message


def test_lines_are_found_in_every_way_of_writing_a_table():
    text = 'a = """\nb = 1\n"""\n[[h]]\nx = 1\n[[h]]\n"X" = [\n[1],\n[2,\n3]]\n[h.c]\nd.e = 2\n'
    places = [("a",), ("b",), ("h", 0, "x"), ("h", 1, "x", 1, 1), ("h", 1, "c", "d", "e", "f")]
    assert [line_of(text, place) for place in places] == [1, None, 5, 10, 12]


@pytest.mark.parametrize(
    ("name", "override", "change"),
    [
        ("home-league", "level_minutes=10", "level_minutes: 20 -> 10"),
        ("home-league", "starting_chips=5,000", "starting_chips: 2000 -> 5000"),
        ("home-league", "table_size = 6", "table_size: 10 -> 6"),
        ("home-league", "max_entrants=8", "max_entrants: 30 -> 8"),
        ("home-league", "max_entrants=1000", "max_entrants: 30 -> 1000"),
        ("blinds-up", "max_entrants=300", "max_entrants: 30 -> 300"),
        ("blinds-up", "starting_chips=5000", "starting_chips: 10000 -> 5000"),
        ("home-league", "raise_rule=double", "raise_rule: last-raise -> double"),
        ("home-league", "season.weeks=3", "season.weeks: 13 -> 3"),
        ("home-league", "season.weeks=0", "season.weeks: 13 -> 0"),
        ("home-league", "name=1984", "name: Home league -> 1984"),
        ("home-league", "name=Table #1", "name: Home league -> Table #1"),
        ("home-league", "games=Omaha", "games: holdem -> omaha"),
        ("home-league", "slip_percent=5%", "slip_percent: 0 -> 5"),
        ("home-league", "slip_percent=0.5", "slip_percent: 0 -> 0.5"),
        ("home-league", "levels[3].big_blind=60", "levels[3]: 25/50 -> 25/60"),
        ("home-league", "levels[15]=none", "levels[15]: 3000/6000 -> none"),
        ("home-league", "blind_cap.11=none", "blind_cap.11: 14 -> none"),
        ("home-league", "points.places[1]=20", "points.places: 10, 5, 2 -> 20, 5, 2"),
        ("home-league", "points.places=2,000 100", "points.places: 10, 5, 2 -> 2000, 100"),
        ("home-league", "payouts.table.9=$100,$35", "payouts.table.9: none -> $100, $35"),
        ("blinds-up", "final_table.level_minutes=", "final_table.level_minutes: 10 -> none"),
        ("blinds-up", "late_entry.posts=No", "late_entry.posts: true -> false"),
        ("kill-pot", "kill.multiplier=1.5", "kill.multiplier: 2 -> 1.5"),
        ("kill-pot", "kill={multiplier=1}", "kill.multiplier: 2 -> 1"),
        ("kill-pot", "kill.min_pot=$2.50", "kill.min_pot: $0 -> $2.50"),
        ("kill-pot", "stakes.ante_seats=ALL", "stakes.ante_seats: 1 -> all"),
    ],
)
def test_an_override_changes_one_thing(name, override, change):
    before, after = load_ruleset(name), load_ruleset(name, [override])
    assert [str(one) for one in differences(before, after)] == [change]
    assert with_overrides(before, [override]) == after


@pytest.mark.parametrize(
    ("name", "overrides", "words"),
    [
        ("home-league", "level_minutes", "KEY=VALUE"),
        ("home-league", "weeks=3", "Did you mean season.weeks?"),
        ("home-league", "seating.drw=high-card", "Did you mean seating.draw?"),
        ("home-league", "kill=2", "is a section"),
        ("home-league", "levels[0].big_blind=5", "counted from 1"),
        ("home-league", "starting_chips=2.000", "thousands or a decimal"),
        ("home-league", "slip_percent=true", "should be a number"),
        ("home-league", "max_entrants=1001", "at most 1,000"),
        ("home-league", "table_size=11", "at most 10"),
        ("home-league", "table_size=1", "at least 2"),
        ("home-league", "name=" + "x" * 41, "limit of 40"),
        ("home-league", "name=a\x1b[2J", "plain text"),
        ("home-league", "house_settings=level_minuts", "Did you mean level_minutes?"),
        ("home-league", "levels=none", "a tournament needs blinds"),
        ("home-league", "levels[4].small_blind=40", "the smallest chip in level 4 is 25"),
        ("home-league", "starting_chips=2002", "the smallest chip is 5"),
        ("home-league", "antes.paid_by=everyone levels[4].ante=10", "ante (10) cannot be made"),
        ("home-league", "add_on.chips=1010", "add_on.chips (1,010) cannot be made"),
        ("home-league", "add_on.chips=1000 breaks=none", "there are no breaks"),
        ("home-league", "rebuys.each=1 rebuys.chips=1001", "rebuys.chips (1,001) cannot"),
        ("home-league", "chips=5,25,100,250", "250 is no multiple of 100"),
        ("home-league", "chips=5,25,100", "leaves no chips"),
        ("home-league", "chips=25,100,500", "takes out the 5s, which are not"),
        ("home-league", "breaks[1].chips_out=25", "leaves the smaller 5s"),
        ("home-league", "breaks[2].after_level=3", "should come after"),
        ("home-league", "blind_cap.2=20", "never reached"),
        ("home-league", "payouts.shares.5=50,30,10", "adds up to 90, not 100"),
        ("home-league", "payouts.table.10=30,45,75", "a lower place more"),
        ("home-league", "payouts.table.2=10,10,10", "3 places to 2 entrants"),
        ("blinds-up", "buy_in.purse=10", "their purse cannot be paid"),
        ("home-league", "kill.multiplier=2", "a tournament has no kills"),
        ("home-league", "games=holdem,omaha rotation.pot_limit=razz", "not among the games"),
        ("no-limit-cash", "straddle.seat=button straddle.big_blinds=100", "the whole buy-in"),
        ("kill-pot", "bomb_pot.big_blinds=3", "does nothing until bomb_pot.every"),
        ("home-league", "betting=spread-limit", "is for cash games"),
        ("home-league", "points.formula=1/(place-1)", "division by zero"),
        ("home-league", "points.formula=__import__('os')", "points.formula fails"),
        ("home-league", "season.drop_worst=13", "leaves none of the 13 weeks"),
        ("home-league", "season.championship=kill-pot", "is a cash game"),
        ("home-league", "season.championship=blinds-up", "fund cannot be paid"),
        ("home-league", "season.championship=nowhere", "no ruleset called"),
        ("home-league", "stakes.chip=1", "does nothing in a tournament"),
        ("home-league", "antes.percent=10", "does nothing until antes.paid_by"),
        ("home-league", "levels[2].ante=5", "does nothing until antes.paid_by"),
        ("kill-pot", "level_minutes=5", "does nothing in a cash game"),
        ("kill-pot", "starting_chips=5000", "which has stakes.buy_in instead"),
        ("kill-pot", "max_entrants=6", "which has table_size instead"),
        ("kill-pot", "button=dead", "does nothing in a cash game"),
        ("kill-pot", "table_size=9", "52 cards deal stud to at most 8"),
        ("kill-pot", "stakes.max_bet=1.10", "cannot be made from $0.25 chips"),
        ("kill-pot", "stakes.min_bet=1.50", "stakes.max_bet ($1) is below stakes.min_bet"),
        ("kill-pot", "stakes.small_blind=1", "stakes.big_blind ($0.50) is below"),
        ("kill-pot", "betting=fixed-limit stakes.big_bet=0.25", "is below stakes.small_bet"),
        ("kill-pot", "games=razz,razz", "razz twice"),
    ],
)
def test_what_makes_no_sense_is_refused(name, overrides, words):
    assert words in refusal(name, *overrides.split(" "))


def test_switching_something_off_leaves_its_settings_as_a_note(write):
    path = write('extends = "home-league"\n[rebuys]\neach = 1\nuntil_level = 2')
    (note,) = load_file(path, ["rebuys.each=0"]).notes
    assert str(note).startswith("mine.toml, line 4: rebuys.until_level does nothing until")


def test_each_setting_knows_whose_it_is(write):
    text = 'extends = "home-league"\nhouse_settings = ["table_size"]\ntable_size = 9\n'
    path = write(text + "level_minutes = 15\nstarting_chips = 2000")
    loaded = load_ruleset(path, ["breaks[1].minutes=10"])
    rules = Ruleset.model_validate(loaded.model_dump(mode="json"))
    keys = ("table_size", "starting_chips", "level_minutes", "breaks.minutes", "chips")
    assert [origin_of(rules, key) for key in keys] == [
        *("house", "house", "changed", "changed", "default")
    ]
    assert "H4" in rules.house_rules
    assert origin_of(load_ruleset("home-league"), "breaks.chips_out") == "default"
    assert origin_of(load_ruleset("kill-pot-high"), "stakes.big_blind") == "default"
    assert origin_of(load_ruleset("blinds-up-late"), "level_minutes") == "house"
    assert all(spec.description for spec in SPECS.values())


def test_the_championship_follows_the_weekly_game_where_its_file_is_silent():
    assert championship_rules(load_ruleset("home-league")) == load_ruleset("home-championship")
    changes = ["level_minutes=10", "levels[1].big_blind=25", "season.qualifiers=20"]
    final = championship_rules(load_ruleset("home-league", [*changes, "buy_in.knockout=5"]))
    assert (final.level_minutes, final.levels[0].big_blind) == (10, 20)
    assert (final.max_entrants, final.buy_in.total) == (20, 0)


def test_the_championship_keeps_the_chips_that_its_own_blinds_need():
    changes = ["chips=10,50", "levels=[{small_blind=10,big_blind=20}]", "breaks=none"]
    final = championship_rules(load_ruleset("home-league", [*changes, "raise_rule=double"]))
    assert (final.chips[0], final.raise_rule) == (5, "double")


def test_with_no_file_the_championship_is_an_ordinary_night():
    final = championship_rules(load_ruleset("blinds-up", ["level_minutes=7"]))
    assert (final.level_minutes, final.max_entrants, final.late_entry.minutes) == (7, 16, 0)
    assert (final.points.places, final.points.bounty, final.season.weeks) == ((), 0, 0)


def test_a_championship_is_found_beside_its_file_and_must_seat_the_qualifiers(write):
    write('extends = "home-championship"\nlevel_minutes = 30\nmax_entrants = 18', "a/final.toml")
    path = write('extends = "home-league"\nlevel_minutes = 9\nseason.championship = "final"', "a/b")
    assert championship_rules(load_ruleset(path)).level_minutes == 30
    assert "more than the 18 seats in final.toml" in refusal(path, "season.qualifiers=20")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("version = 2", r"line 1: version \(2\) needs a newer version of the game[^\n]*$"),
        ('Version = "spring"', "the version of the file's format"),
        ('changed_settings = ["levels"]', "changed_settings is not a setting"),
    ],
)
def test_a_later_format_and_our_own_bookkeeping_are_refused(line, complaint, tmp_path):
    path = tmp_path / "later.toml"
    path.write_text(f'{line}\nextends = "home-league"\nnew_idea = true\n')
    with pytest.raises(HoldemError, match=complaint):
        load_ruleset(path)


def test_an_unknown_key_in_a_section_is_shown_the_sections_keys():
    with pytest.raises(HoldemError, match=r"\[antes\] has paid_by, percent and from_level"):
        load_ruleset("home-league", ["antes.bogus=3"])
