"""What the person needs tonight, what is certain, and how the coach prices it."""

from itertools import permutations, product
from random import Random

import pytest

from holdem_tui import load_ruleset
from holdem_tui.ai.model.icm import icm
from holdem_tui.coach.advice import advise
from holdem_tui.coach.rehearsal import rehearsal
from holdem_tui.errors import HoldemError
from holdem_tui.league.season import briefing, race
from holdem_tui.league.season.bounds import Bounds
from holdem_tui.league.season.outlook import outlook
from holdem_tui.league.season.standings import qualifiers, standings
from holdem_tui.league.season.start import new_season
from holdem_tui.league.season.tonight import tonight, usual_field
from holdem_tui.league.tournament.state import Terms
from holdem_tui.play.session import Session
from holdem_tui.saves.opening import create_season_save
from tests.league.nights import staged_tournament
from tests.saves.games import to_next_turn
from tests.season.leagues import AllIn, league, recorded

TWO_OF_THREE = ("season.qualifiers=2", "season.weeks=2")


def test_a_last_night_that_can_be_counted():
    # A has 13, B 7 and C 3. A night of three gives 13, 7 and 3.
    season = recorded(league("ABC", *TWO_OF_THREE, person="B"), "ABC")
    night = tonight(season)
    assert [one.points for one in night.places] == [13, 7, 3]
    # Second or third, B has 14 or 10, and is out just if C wins, for 16; or is level, on 10.
    assert [one.chance for one in night.places[:2]] == [1, pytest.approx(0.5, abs=0.04)]
    assert night.rivals == [("C", -4)]
    assert briefing.rivals_to_watch(night) == "Watch C (-4)."
    assert "A win clinches" in briefing.what_you_need(season, night)[0]
    # Without B, C gets 12 or 6. But C might stay home too, so sampling cannot rule B out.
    assert 0 < night.absent.chance < 0.001


def test_a_better_finish_is_never_worse():
    season = league("ABCDEFGH", "season.qualifiers=3", ruleset="blinds-up", person="Me")
    chances = [one.chance for one in tonight(season, trials=300).places]
    assert chances == sorted(chances, reverse=True) and chances[0] > chances[-1]


def test_the_finishes_average_to_the_chance_before_the_night():
    season = recorded(league("ABCDE", "season.qualifiers=2", "season.weeks=4", person="C"), "ABCDE")
    chances = [one.chance for one in tonight(season).places]
    assert sum(chances) / 5 == pytest.approx(outlook(season).qualify["C"], abs=0.03)


NIGHTS = [order for size in (2, 3, 4) for order in permutations("ABCD", size)]


@pytest.mark.parametrize(
    "changes",
    [(), ("season.drop_worst=1",), ("season.min_weeks=3",), ("points.formula=3 - 2 * place",)],
)
def test_what_arithmetic_calls_certain_holds_however_the_last_night_goes(changes):
    random, verdicts = Random(1), set()
    for _ in range(6):
        start = league("ABCD", "season.qualifiers=2", "season.weeks=4", *changes)
        season = recorded(start, *random.choices(NIGHTS, k=3))
        bounds = Bounds(season)
        ends = {night: qualifiers(recorded(season, night)) for night in NIGHTS}
        for name in "ABCD":
            cases = [(bounds.qualifies(name), NIGHTS)]
            for place in (None, 1, 2, 3, 4):
                nights = [n for n in NIGHTS if (n.index(name) + 1 if name in n else None) == place]
                cases.append((bounds.qualifies_after(name, place), nights))
            for verdict, nights in cases:
                verdicts.add(verdict)
                assert verdict is None or {name in ends[night] for night in nights} == {verdict}
    assert verdicts == {True, False, None}


def test_and_with_two_nights_left():
    season = recorded(league("ABC", "season.qualifiers=2", "season.weeks=5"), "ABC", "AB", "AB")
    nights = [night for night in NIGHTS if "D" not in night]
    ends = [recorded(season, *pair) for pair in product(nights, repeat=2)]
    bounds = Bounds(season)
    assert [bounds.qualifies(name) for name in "ABC"] == [True, None, None]
    assert [all(name in qualifiers(end) for end in ends) for name in "ABC"] == [True, False, False]
    assert bounds.comes_first("C") is False and all(standings(end)[0].name != "C" for end in ends)


def test_there_is_no_tonight_once_the_weeks_are_over():
    with pytest.raises(HoldemError, match="championship is next"):
        tonight(recorded(league("AB", "season.weeks=1", person="A"), "AB"))


def test_the_news_says_what_a_night_changed():
    start = league("ABCD", "season.qualifiers=2", "season.weeks=3", person="C")
    season = recorded(start, "ABCD", "CDBA")
    now, then = outlook(season), outlook(race.week_before(season))
    news = race.what_changed(season, now, then)
    assert news.startswith("You rose from 3rd, and your chance was ")
    assert news.endswith("You take the lead. Now above the cut: you; below it: B.")
    assert race.race_for_first(season, now).startswith("You lead by 3. Chance to finish first: ")


def test_the_coach_prices_a_call_by_icm_over_the_chances():
    season, chances = league("AB", person="Me"), (0.9, 0.8, 0.1)
    seats = {1: ("A", 3000), 2: ("B", 1000), 3: ("Me", 2000)}
    game = staged_tournament(season.rules, [seats], 1, terms=Terms(qualifying={"Me": chances}))
    folder = type("Folder", (), {"act": lambda _, view: view.legal.check_or_fold()})()
    entrants = [member.entrant for member in season.members]
    session = Session(game, entrants, person="Me", bots={"A": AllIn(), "B": folder})
    to_next_turn(session)
    view = session.pending.view
    advice = advise(view)
    folds, wins = (icm(stacks, chances)[0] for stacks in ([1980, 3030, 990], [4010, 1000, 990]))
    needed, equity = (folds - 0.1) / (wins - 0.1), advice.price.equity
    assert advice.price.needed_in_all == pytest.approx(needed, abs=0.01)
    gain = equity * wins + (1 - equity) * 0.1 - folds
    assert advice.options[1].qualifying == pytest.approx(gain, abs=0.01)
    assert advice.is_for_qualifying and "with qualifying)" in advice.reason


def test_the_chances_reach_the_persons_seat_in_a_seasons_night():
    with create_season_save(league("ABC", *TWO_OF_THREE, person="Me"), "ours") as save:
        session = save.start_night()
        to_next_turn(session)
    view = session.pending.view
    ((seat, chances),) = view.setup.prizes.qualifying.items()
    assert seat == view.seat and len(chances) == 4 and chances[0] > chances[-1]


def test_a_rehearsal_has_the_field_that_tonight_was_worked_out_for():
    season = new_season(load_ruleset("home-league"), seed=1, person="Me")
    size = usual_field(season)
    for seed in range(3):
        assert len(rehearsal(season, seed, entrants=size).game.state.entries) == size


@pytest.mark.parametrize("seed", range(4))
def test_a_rehearsal_starts_with_the_person_among_those_left(seed):
    season = league("ABCDEFG", "starting_chips=300", "season.weeks=2", person="Me")
    session = rehearsal(season, seed, left=3)
    night = session.game.state
    assert night.players_left == 3 and night.where("Me") and session.people == {"Me"}
    assert len(night.terms.qualifying["Me"]) == 8
    list(session.run())
    assert sorted(finish.name for finish in session.game.result().places) == [*"ABCDEFG", "Me"]
