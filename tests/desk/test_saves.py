"""A night's save, its season, and what is exported from them."""

import csv
import json
import shutil
from functools import partial
from html.parser import HTMLParser

import pytest

from holdem_tui import load_ruleset, paths
from holdem_tui.desk import check_in, figures, papers
from holdem_tui.errors import HoldemError
from holdem_tui.league.season.ledger import ledger
from holdem_tui.league.season.standings import qualifiers
from holdem_tui.league.season.start import new_season
from holdem_tui.league.season.tally import Placing, Tally
from holdem_tui.saves import writing
from holdem_tui.saves.archive import Archive
from holdem_tui.saves.backups import back_up, plan_restore, restore
from holdem_tui.saves.catalogue import delete_save, latest_save, list_saves, rename_save
from holdem_tui.saves.database import open_for_writing, transaction
from holdem_tui.saves.desk import VERSION
from holdem_tui.saves.desk_nights import direct_night, direct_week, open_desk, post
from holdem_tui.saves.opening import create_season_save, open_save
from scripts.make_sample_desk import SAMPLES, facts
from tests.desk.hosts import out, play_down, started
from tests.saves.games import run_sql
from tests.season.leagues import record_in


def sample(version=VERSION):
    paths.saves().mkdir(parents=True)
    shutil.copy(SAMPLES / f"format-{version}" / "night.sqlite", paths.saves())
    return paths.saves() / "night.sqlite"


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_sample_opens_plays_on_and_can_be_undone_to_its_start(version, wall):
    sample(version)
    with open_desk("night") as save:
        assert facts(save) == json.loads((SAMPLES / f"format-{version}/expected.json").read_text())
        wall.now = save.desk.state.read_at
        play_down(save, 9)
        while save.entries:
            save.undo()
        assert (save.desk.state.night, save.desk.state.came) == (None, [])


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE desk SET state = (SELECT state FROM desk_undo)",
        "DELETE FROM desk_undo WHERE number = 2",
        "UPDATE desk_log SET text = 'Bo wins'",
    ],
)
def test_a_changed_file_is_refused_and_left_alone(sql):
    run_sql(path := sample(), sql)
    damaged = path.read_bytes()
    with pytest.raises(HoldemError, match="damaged"):
        open_desk("night")
    assert path.read_bytes() == damaged


def test_a_later_version_is_refused_as_that():
    database = open_for_writing(sample())
    with transaction(database):
        database.execute("UPDATE desk SET version = version + 1")
    database.close()
    with pytest.raises(HoldemError, match="needs a newer version"):
        open_desk("night")


def test_it_is_listed_locked_and_backed_up_like_any_save(tmp_path):
    with started(players=4) as save:
        out(save, "Ada")
        assert (latest_save().kind, latest_save().progress) == (
            "desk",
            "Desk: level 1, 3 of 4 left",
        )
        with pytest.raises(HoldemError, match="open in another"):
            open_desk(save.name)
        back_up(save.name, tmp_path / "copy.sqlite")
    with pytest.raises(HoldemError, match="holdem direct"):
        open_save(save.name)
    delete_save(save.name)
    with open_desk(restore(plan_restore(tmp_path / "copy.sqlite"))) as copy:
        assert facts(copy) == facts(save)


def test_a_full_disk_refuses_an_entry_and_the_clock_runs_on(wall, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    with started(players=4, changes=["level_minutes=1"]) as save:
        with monkeypatch.context() as disk:
            disk.setattr(writing, "write_progress", full)
            for attempt in (partial(wall.wait, save, 70), partial(out, save, "Ada"), save.undo):
                with pytest.raises(HoldemError, match="disk is full"):
                    attempt()
        assert (save.desk.night.level, save.desk.night.players_left) == (2, 4)
        out(save, "Bo")
    with open_desk(save.name) as again:
        assert facts(again) == facts(save) and "Level 2" in str(again.log)


def test_asking_again_goes_on_with_tonight_and_next_week_remembers_the_names(wall):
    rules = load_ruleset("home-league")
    with started(players=["Zed", "Al"]) as first:
        wall.jump(first, 60)
    with direct_night(rules) as again:
        assert again.name == first.name
    wall.now += 7 * 86400
    with direct_night(rules) as later:
        assert (later.desk.state.night, later.desk.known_names) == (None, ["Al", "Zed"])


def season(ruleset="home-league", changes=()):
    league = new_season(load_ruleset(ruleset, changes), seed=1, players=6)
    create_season_save(league, "spring").close()
    return [member.name for member in league.members]


def run_week(names):
    save = direct_week("spring", seed=1)
    save.enter(partial(check_in.arrive, typed=names))
    save.enter(check_in.draw_seats)
    play_down(save)
    return save


def test_a_whole_season_is_posted_with_its_bounties_and_its_fund():
    names = season(changes=["season.weeks=2", "season.qualifiers=4"])
    for week, came in enumerate((names, [*names, "Newt"], None), 1):
        before = Archive("spring").season
        with run_week(came or qualifiers(before)[::-1]) as save:
            assert latest_save().progress.endswith("not yet posted")
            assert post(save) and post(save)
            after = Archive("spring").season
            assert after.week == week + 1 and after.nights[week] == save.desk.director.result()
    assert f"1:{qualifiers(before)[0]}, 2:" in str(save.log)
    assert "Newt" in [member.name for member in after.members]
    assert after.results[-1].purse == 13 * 300 and ledger(after).balance("bounty") == 0
    assert all(one.is_over for one in list_saves())


def test_the_desk_collects_and_pays_what_the_ledger_says_of_fees_and_standings_prizes():
    changes = ["season.weeks=2", "season.fee=10", "season.prizes=[7]"]
    names, seen = season(changes=[*changes, "season.championship_chips=[3000, 2000]"]), []
    for came in (names[:3], names[:4], names[:4]):
        with direct_week("spring") as save:
            save.enter(partial(check_in.arrive, typed=came))
            seen.append(dict(figures.facts(save.desk)))
        with run_week(came) as save:
            post(save)
    league = Archive("spring").season
    assert seen[1]["Collect"] == "$90: $60 purse, $22 championship, $4 bounty, $4 equipment"
    assert ledger(league).entries[1].paid_in["championship"] == 2200
    leader = qualifiers(league)[0]
    assert (seen[2]["Standings"], seen[2]["Fund"]) == (f"pay {leader} $7", "$54 from the season")
    assert seen[2]["Chips"].startswith(f"{leader} 3,000, ")


def test_a_posted_night_can_be_put_right_even_if_the_season_is_renamed():
    with run_week(season()) as save:
        post(save)
        rename_save("spring", "summer")
        winner, second = save.desk.tally().names[:2]
        save.undo()
        out(save, winner, by=[second])
        assert not save.desk.is_done
        post(save)
    assert [night.places[0].name for night in Archive("summer").season.results] == [second]


def test_a_week_that_the_season_has_from_elsewhere_is_not_overwritten():
    names = season()
    with run_week(names) as save:
        with open_save("spring") as league:
            recorded = record_in(league, Tally(tuple(map(Placing, names[:2]))))
        with pytest.raises(HoldemError, match="another result"):
            post(save)
        assert Archive("spring").season == recorded
        delete_save("spring")
        with pytest.raises(HoldemError, match="is gone"):
            post(save)


def test_a_week_corrected_during_the_next_night_is_noticed_when_that_is_posted():
    names = season()
    with run_week(names) as first:
        post(first)
        with run_week(names) as second:
            winner, runner_up = first.desk.tally().names[:2]
            first.undo()
            out(first, winner, by=[runner_up])
            post(first)
            hunters = [second.desk.night.entries[name].out_by for name in (winner, runner_up)]
            assert hunters[0] != hunters[1] and not post(second)
        first.undo()
        out(first, runner_up, by=[winner])
        post(first)
    assert Archive("spring").season.nights[2] == second.desk.director.result()


def test_a_week_that_is_being_simulated_cannot_be_directed():
    season()
    with open_save("spring") as league:
        league.start_night("stand-in")
    with pytest.raises(HoldemError, match="against the computer"):
        direct_week("spring")


def test_a_check_in_follows_its_season_until_the_draw():
    names = season()
    with run_week(names) as first:
        post(first)
        with direct_week("spring") as second:
            second.enter(partial(check_in.arrive, typed=names[:3]))
        winner, runner_up = first.desk.tally().names[:2]
        first.undo()
        out(first, winner, by=[runner_up])
        post(first)
    with direct_week("spring") as again:
        assert (again.desk.state.came, again.desk.booking.terms.target) == (names[:3], runner_up)


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags |= {tag, *(name for name, _ in attributes)}

    def handle_data(self, text):
        self.texts.append(text)


def test_names_stay_text_in_every_export():
    names = ["<script>x</script>", '=1+1,"', "<img src=x onerror=y>", "&amp; [/b] 李"]
    season()
    with run_week(names) as save:
        post(save)
        desk, league = save.desk, Archive("spring").season
        pages = [papers.results_page(desk, save.log, league)]
        rows = list(csv.DictReader(papers.results_csv(desk).splitlines()))
        chat = papers.chat_text(desk, save.log, league).splitlines()
        save.undo(), save.undo(), save.undo()
        pages.append(papers.print_page(save.desk))
    for page in map(Page, pages):
        assert set(names) <= set(page.texts) and not page.tags & {"script", "img", "src", "href"}
    assert {row["name"] for row in rows} == {"'" * name.startswith("=") + name for name in names}
    assert (rows[0]["prize"], rows[0]["points"], rows[0]["knockouts"]) == ("60.00", "14", "3")
    assert chat[1].endswith(": $60, 14 points") and "Standings after week 1 of 13" in chat


@pytest.mark.parametrize(
    ("ruleset", "count", "last"),
    [
        ("home-league", 18, ["14", "4:30", "", "2,500/5,000", "The blinds rise no further"]),
        ("blinds-up", 20, ["16", "3:05", "12", "500,000/1,000,000", ""]),
        ("blinds-up", 9, ["16", "2:35", "10", "500,000/1,000,000", ""]),
    ],
)
def test_the_blind_sheet_is_for_this_field(ruleset, count, last):
    assert papers.blind_sheet(started(ruleset, count).desk).rows[-1] == last


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("kill-pot", "cash game"),
        ("sprung", "Did you mean spring?"),
        ("spring --set level_minutes=5", "its own rules"),
        ("home-league --roster nowhere.csv", "nowhere.csv"),
        ("home-league", "needs a terminal"),
    ],
)
def test_the_command_refuses_before_it_makes_a_save(holdem, arguments, words):
    season()
    outcome = holdem("direct", *arguments.split())
    assert outcome.status == 2 and words in outcome.err
    assert [save.name for save in list_saves()] == ["spring"]
