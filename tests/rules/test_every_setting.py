"""A setting that does nothing is a bug: each one here changes how a game goes, or its results."""

import re
from functools import cache
from itertools import zip_longest

import pytest

from holdem_tui import HoldemError, chance, load_ruleset
from holdem_tui.league.conduct import Foul, rule_on
from holdem_tui.league.field import build_field
from holdem_tui.league.scoring import prizes
from holdem_tui.league.season.ledger import ledger
from holdem_tui.league.season.standings import standings
from holdem_tui.league.season.start import new_season
from holdem_tui.league.tournament.events import NightEnded
from holdem_tui.play.season import play_season
from holdem_tui.play.session import Session
from holdem_tui.play.start import new_session
from holdem_tui.poker.events import Acted, CardsDealt, HandStarted, Mucked, Shown
from holdem_tui.rules.editing.difference import differences
from holdem_tui.rules.schema.catalogue import DESCRIPTIVE, SPECS

HOME = "home-league level_minutes=4 table_size=4 max_entrants=9"
WIDE = "home-league level_minutes=4 table_size=6 max_entrants=30"
BAR = "blinds-up level_minutes=4 table_size=4 max_entrants=9"
LATE = f"{BAR} late_entry.late_percent=90 late_entry.closes_at_final_table=false"
CLUB = "kill-pot table_size=4"
KILL = f"{CLUB} games=holdem"
LIMIT = f"{KILL} betting=fixed-limit"
OWN = f'{CLUB} own_games=[{{name="ours",like="holdem"}}] games=ours'
SHARES = f"{HOME} payouts.method=shares"

# The game that is played, and the change that is made to it.
NIGHTS = [
    (HOME, "games=omaha"),
    (HOME, "table_size=5"),
    (HOME, "betting=pot-limit"),
    (HOME, "raise_rule=double"),
    (HOME, "button=moving"),
    (HOME, "showdown=everyone"),
    (f"{CLUB} games=omaha8 stakes.buy_in=400", "odd_chip=last-aggressor"),
    (f"{HOME} slip_percent=100", "exposed_card=replace"),
    (HOME, "slip_percent=50"),
    (HOME, "starting_chips=3000"),
    (BAR, "max_entrants=8"),
    (f"{HOME} breaks=none antes.paid_by=everyone", "chips=1,5,25"),
    (HOME, "level_minutes=5"),
    (HOME, "levels[2].small_blind=20"),
    (HOME, "levels[2].big_blind=40"),
    (HOME, "levels[1].minutes=1"),
    (f"{HOME} antes.paid_by=everyone", "levels[2].ante=10"),
    (f"{BAR} levels=[{{small_blind=500,big_blind=1000}}] breaks=none", "after_last_level=stay"),
    (HOME, "blind_cap.2=2"),
    (HOME, "breaks[1].after_level=4"),
    (f"{LATE} late_entry.closes_at_break=false", "breaks[1].minutes=40"),
    (f"{HOME} breaks[2]=none", "breaks[1].chips_out=none"),
    (HOME, "colour_up=round-up"),
    (HOME, "antes.paid_by=big-blind"),
    (f"{HOME} antes.paid_by=everyone", "antes.percent=50"),
    (f"{HOME} antes.paid_by=everyone", "antes.from_level=2"),
    (HOME, "clock.mode=real-time"),
    (HOME, "clock.hand_seconds=90"),
    (HOME, "clock.player_seconds=20"),
    (HOME, "seating.draw=high-card"),
    (WIDE, "seating.balance_gap=4"),
    (WIDE, "seating.mover=high-card"),
    (f"{WIDE} seating.mover=high-card", "seating.mover_waits=button-to-small-blind"),
    (HOME, "final_table.redraw=false"),
    (HOME, "final_table.next_level=true"),
    (HOME, "final_table.level_minutes=1"),
    (f"{BAR} max_entrants=8", "late_entry.minutes=1"),
    (BAR, "late_entry.late_percent=90"),
    (LATE, "late_entry.closes_at_break=false"),
    (f"{LATE} late_entry.closes_at_break=false", "late_entry.closes_at_final_table=true"),
    (f"{BAR} max_entrants=8", "late_entry.posts=false"),
    (BAR, "late_entry.on_time_bonus=500"),
    (f"{LATE} late_entry.minutes=10", "late_entry.penalty=500"),
    (BAR, "absence.away_percent=20"),
    (f"{BAR} absence.away_percent=20", "absence.away_minutes=1"),
    (BAR, "absence.leave_percent=10"),
    (HOME, "absence.time_out_minutes=1"),
    (SHARES, "buy_in.purse=20"),
    (HOME, "buy_in.knockout=5"),
    (HOME, "rebuys.each=1"),
    (f"{HOME} rebuys.each=9", "rebuys.until_level=8"),
    (f"{HOME} rebuys.each=1", "rebuys.cost=5"),
    (f"{HOME} rebuys.each=1", "rebuys.chips=1000"),
    (f"{HOME} rebuys.each=1", "rebuys.fixes_place=true"),
    (HOME, "re_entry.each=1"),
    (f"{HOME} re_entry.each=9", "re_entry.until_level=8"),
    (HOME, "add_on.chips=1000"),
    (f"{HOME} add_on.chips=1000", "add_on.cost=5"),
    (f"{HOME} payouts.table.9=135", "payouts.method=shares"),
    (HOME, "payouts.table.9=45,30,25,20,15"),
    (HOME, "payouts.shares.5=60,40"),
    (HOME, "payouts.round_to=1"),
    (HOME, "points.formula=2*(entrants-place)"),
    (HOME, "points.places=50,20"),
    (BAR, "points.consolation=7"),
    (BAR, "points.bounty=20"),
    (BAR, "points.draw_target=false"),
    (BAR, "points.high_hand=20"),
    (BAR, "points.least_high_hand=straight-flush"),
    (f"{HOME} points.formula=place/2", "points.decimals=1"),
    ("home-league table_size=4", "format=cash"),
    (CLUB, "game_choice=rotation"),
    (OWN, "own_games[1].like=razz"),
    (OWN, "own_games[1].streets=[{down=3},{board=2}]"),
    (OWN, "own_games[1].hole_cards_used=2"),
    (OWN, "own_games[1].forced_bet=ante"),
    (OWN, "own_games[1].rankings=deuce-to-seven"),
    (KILL, "raises_per_round=1"),
    (f"{KILL} stakes.small_blind=0.5 stakes.min_bet=0.5 kill.multiplier=1.25", "stakes.chip=0.5"),
    (KILL, "stakes.buy_in=2"),
    (KILL, "stakes.small_blind=0.5"),
    (KILL, "stakes.big_blind=1"),
    (f"{CLUB} games=high-chicago", "stakes.ante=0.5"),
    (f"{CLUB} games=high-chicago", "stakes.ante_seats=all"),
    (f"{CLUB} games=razz", "stakes.bring_in=0.5"),
    (KILL, "stakes.min_bet=0.75"),
    (KILL, "stakes.max_bet=1.5"),
    (KILL, "stakes.last_round_max_bet=3"),
    (LIMIT, "stakes.small_bet=1"),
    (LIMIT, "stakes.big_bet=2"),
    (KILL, "straddle.seat=button"),
    (f"{KILL} straddle.seat=under-the-gun", "straddle.big_blinds=3"),
    (f"{KILL} straddle.seat=under-the-gun", "straddle.required=true"),
    (f"{KILL} straddle.seat=under-the-gun", "straddle.percent=90"),
    (KILL, "bomb_pot.every=3"),
    (f"{KILL} bomb_pot.every=3", "bomb_pot.big_blinds=4"),
    (f"{HOME} games=holdem,omaha", "rotation.hands=1"),
    (f"{HOME} games=holdem,omaha", "rotation.pot_limit=holdem"),
    (f"{HOME} games=holdem,omaha", "rotation.fixed_limit=holdem"),
    (KILL, "kill.multiplier=1.5"),
    (KILL, "kill.wins_in_a_row=3"),
    (KILL, "kill.min_pot=20"),
    (KILL, "kill.killer_acts=in-turn"),
]
SEASON = "home-league level_minutes=1 season.weeks=2 season.qualifiers=4"
SEASONS = [
    (SEASON, "buy_in.championship=5"),
    (SEASON, "buy_in.bounty=5"),
    (SEASON, "buy_in.equipment=5"),
    (SEASON, "season.weeks=3"),
    (SEASON, "season.qualifiers=3"),
    (SEASON, "season.drop_worst=1"),
    (SEASON, "season.championship=home-league"),
    (SEASON, "season.seat_by_rank=false"),
    (SEASON, "season.fee=15"),
    (SEASON, "season.prizes=20%,5"),
    (SEASON, "season.championship_chips=100000,25"),
    (SEASON, "season.min_weeks=2"),
    (f"{SEASON} season.weeks=12", "season.repeat_winner_collects=true"),
]


class Gambler:
    """Quick, and the same whenever it is in the same spot."""

    def act(self, view):
        legal, setup = view.legal, view.setup
        roll = chance.uniform(setup.number, view.seat, len(view.actions))
        if roll < 0.3:
            return legal.check_or_fold()
        if roll < 0.5:
            return legal.raise_near(0 if roll < 0.44 else 8 * legal.call + view.pot, setup.chip)
        return legal.check_or_call()


def what_happens(rules, players):
    """Only what the players do and get. An event that merely repeats a setting proves nothing."""
    field = build_field(players, ["always-call"])
    game = new_session(rules, players=players, field=["always-call"], seed=1, hands=60).game
    session = Session(
        game, field, person=field[0].name, bots={one.name: Gambler() for one in field}
    )
    session.advance()
    if not rules.is_cash:
        session.between_hands(
            lambda game: game.director.penalise(game.state.playing[-1].name, "time-out")
        )
    while not session.is_over:
        session.pass_time(45)
        for event in session.advance():
            if isinstance(event, HandStarted):
                yield event.setup.names, event.setup.stacks, event.setup.button
            elif isinstance(event, Acted):
                yield event.seat, event.do, event.to, event.added
            elif isinstance(event, CardsDealt | Shown | Mucked):
                yield type(event), event[:2]
            elif isinstance(event, NightEnded):
                yield event.places
        if question := session.pending:
            session.answer(getattr(question, "default", None) or Gambler().act(question.view))


@cache
def both(game, change):
    name, *overrides = game.split()
    return load_ruleset(name, overrides), load_ruleset(name, [*overrides, change])


def differs(before, after):
    players = 4 if before.is_cash or after.is_cash else max(before.max_entrants, 9)
    pairs = zip_longest(what_happens(before, players), what_happens(after, players))
    return any(one != other for one, other in pairs)


@pytest.mark.parametrize(("game", "change"), NIGHTS, ids=[change for _, change in NIGHTS])
def test_the_setting_changes_the_game(game, change):
    assert differs(*both(game, change))


def season_results(rules):
    season = new_season(rules, seed=1, players=6, field=["always-call"])
    *_, last = play_season(season, absent={1: [member.name for member in season.members[:3]]})
    nights = [[finish[:5] for finish in night.places] for night in last.season.results]
    points = [(row.name, row.points) for row in standings(last.season)]
    return nights, points, ledger(last.season).balance("equipment")


@pytest.mark.parametrize(("game", "change"), SEASONS, ids=[change for _, change in SEASONS])
def test_the_setting_changes_the_season(game, change):
    before, after = both(game, change)
    assert season_results(before) != season_results(after)


FOULS = [
    (HOME, "conduct.forbidden_talk=advice"),
    (HOME, "conduct.shown_hand=mucked"),
    (HOME, "conduct.throwing=warning"),
    (HOME, "conduct.second_curse=removal"),
    (CLUB, "conduct.side_bets=banned"),
]


@pytest.mark.parametrize(("game", "change"), FOULS, ids=[change for _, change in FOULS])
def test_the_setting_changes_one_ruling(game, change):
    before, after = ({rule_on(r, f, was_warned=True) for f in Foul} for r in both(game, change))
    assert len(after - before) == 1


def test_out_of_lets_shares_be_finer_than_percentages():
    """It is a check on the shares, so it cannot change alone."""
    overrides = ["payouts.method=shares", "payouts.shares={2 = [2, 1]}"]
    with pytest.raises(HoldemError, match="not 100"):
        load_ruleset("home-league", overrides)
    thirds = load_ruleset("home-league", [*overrides, "payouts.out_of=3"])
    assert prizes(thirds, 10, 15000) == (10000, 5000)


def test_a_name_changes_nothing():
    assert not differs(*both(HOME, "name=Other"))
    assert not differs(*both(KILL, "name=Other"))
    assert season_results(both(SEASON, "name=Other")[1]) == season_results(
        both(SEASON, "name=A")[1]
    )


def test_every_setting_has_a_case_that_changes_it_alone():
    # Who deals changes only what a person is asked to do, which the tests of dealing show.
    covered = {"conduct.dealer", "payouts.out_of", *DESCRIPTIVE}
    covered |= {"own_games.name", "own_games.title", "own_games.summary"}
    for game, change in NIGHTS + SEASONS + FOULS:
        (changed,) = {
            re.sub(r"\[.*|\.\d+$", "", one.key) for one in differences(*both(game, change))
        }
        assert change.startswith(changed)
        covered |= {changed, re.sub(r"\[\d+\]|=.*", "", change)}
    columns = {f"{s.key}.{word}" for s in SPECS.values() if s.kind == "rows" for word in s.words}
    assert {*SPECS, *columns} - covered == set()
