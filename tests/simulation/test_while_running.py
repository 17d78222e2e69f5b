import pytest

from holdem_tui import load_ruleset
from holdem_tui.rules.schema.catalogue import SECTIONS, SPECS
from holdem_tui.simulation.bearing import BEARS_ON
from holdem_tui.simulation.plan import make_plan
from holdem_tui.simulation.reports.build import latest_report, report_of
from holdem_tui.simulation.reports.json_fields import as_json
from holdem_tui.simulation.sim import Simulation
from holdem_tui.simulation.summary import MEASURE_SETS
from tests.simulation.cheap import result_of

CHEAP = {"field": ["always-call"], "seed": 1, "players": 2}


def kill_plans(**more):
    rules = (load_ruleset("kill-pot", ["games=holdem", f"kill.multiplier={n}"]) for n in (2, 3))
    return [make_plan(each, **CHEAP, **more) for each in rules]


def labels(report):
    return [row[0] for row in report.blocks[0].rows]


def test_a_first_look_comes_before_the_first_sitting_and_counts_for_nothing():
    plans = kill_plans(runs=1, hands=100)
    simulation = Simulation(*plans)
    seen = [(n, latest_report(simulation)) for n in simulation.play(jobs=1, is_watched=True)]
    assert [(done, report.blocks[0].title) for done, report in seen] == [
        (0, "A first look, from 20 hands"),
        (0, "A first look, from 40 hands"),
        (1, "An average sitting"),
    ]
    per_hand = ["Average kill pot", "Average pot", "Pots that are kill pots", "Hands shown down"]
    assert labels(seen[1][1]) == per_hand
    assert as_json(simulation.result) == as_json(result_of(*plans))


def test_a_seasons_first_look_is_of_single_nights():
    rules = load_ruleset("home-league", ["starting_chips=100"])
    simulation = Simulation(make_plan(rules, season=True, **CHEAP))
    assert next(simulation.play(jobs=1, is_watched=True)) == 0
    assert latest_report(simulation).title == "A first look, from 1 single night"


def test_a_plain_difference_gets_no_verdict_until_the_last_run():
    simulation = Simulation(*kill_plans(runs=9, hands=20))
    for done in simulation.play(jobs=1):
        report, fields = report_of(simulation.result), as_json(simulation.result)
        table, verdict = report.blocks[0], fields["differences"]["pot"]["verdict"]
        if done < 9:
            assert report.verdict.startswith("No verdict")
            assert (table.header[-1], table.stressed) == ("interval", frozenset())
            assert (fields["noise"], verdict) == (None, "unknown")
        if done == 8:
            assert not simulation.result.is_noise
    assert "Average kill pot: $" in report.verdict
    assert (table.header[-1], fields["noise"], verdict) == ("verdict", False, "higher")


@pytest.mark.parametrize(
    ("change", "first"),
    [
        ("payouts.shares.2=60,40", "Players paid"),
        ("rebuys.each=1", "Rebuys"),
        ("levels[1].big_blind=25", "Length of the night"),
        ("blind_cap.2=3", "Blinds reach the cap"),
    ],
)
def test_a_report_leads_with_what_the_change_bears_on(change, first):
    plans = [
        make_plan(
            load_ruleset("home-league", changes), runs=1, **CHEAP | {"field": ["always-shove"]}
        )
        for changes in ([], [change])
    ]
    assert labels(report_of(result_of(*plans)))[0] == first
    assert labels(report_of(result_of(plans[1])))[0] == first


def test_the_table_of_bearings_names_real_settings_and_measures():
    measures = {m.key for each in MEASURE_SETS.values() for m in each.measures}
    assert {key for keys in BEARS_ON for key in keys.split()} <= {*SPECS, *SECTIONS}
    assert {key for keys in BEARS_ON.values() for key in keys.split()} <= measures
