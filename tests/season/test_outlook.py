"""The chance of qualifying, and the script that checks it."""

from dataclasses import replace

import numpy as np
import pytest

from holdem_tui.league.profile import SKILLS, STYLES, Profile
from holdem_tui.league.season.outlook import outlook
from holdem_tui.league.season.trials import STAYING_POWER
from scripts import check_outlook
from tests.season.leagues import after_nights, league, rules


def with_styles(season, *styles):
    members = zip(season.members, styles, strict=True)
    return replace(season, members=tuple(replace(m, profile=Profile(style=s)) for m, s in members))


def test_every_skill_and_style_has_a_weight():
    assert STAYING_POWER.keys() == {*SKILLS, *STYLES}


def test_a_patient_player_is_likelier_to_qualify_than_a_wild_one():
    season = with_styles(league("ABC", "season.qualifiers=2"), "nit", "balanced", "maniac")
    chances = outlook(season).qualify
    assert chances["A"] > chances["B"] > chances["C"]


def test_the_check_finds_the_odds_at_which_one_style_outlasts_another():
    season = after_nights(with_styles(league("AB"), "nit", "balanced"), "AB", "AB", "AB", "BA")
    assert check_outlook.fitted_weights([season])["nit"] == pytest.approx(3)


def test_the_check_sets_each_band_beside_what_came_of_it():
    bands = check_outlook.calibration(np.array([0.2, 0.2, 1]), np.array([1, 0, 0]))
    assert list(bands) == [((0.1, 0.3), 2, 0.2, 0.5), ((0.99, 1), 1, 1, 0)]


def test_the_check_plays_a_season_and_forecasts_all_of_its_seats():
    quick = rules("home-league", "starting_chips=50", "season.weeks=2")
    chances, outcomes = check_outlook.forecasts([check_outlook.played(quick, 1, ["always-shove"])])
    assert chances.sum() == pytest.approx(outcomes.sum()) == 16 * len(check_outlook.WEEKS_PLAYED)
