"""A way in to every screen of the app, and the saved games that they look at."""

import importlib
import pkgutil
from collections.abc import Callable
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from textual.screen import Screen

from holdem_tui import deal, load_ruleset, paths, tui
from holdem_tui.coach.advice import advise
from holdem_tui.coach.drills.catalogue import DRILLS
from holdem_tui.coach.drills.plan import Plan
from holdem_tui.coach.drills.round import Round
from holdem_tui.coach.drills.tables import Venue
from holdem_tui.coach.rehearsal import rehearsal
from holdem_tui.desk import check_in, knockouts
from holdem_tui.desk.state import Booking
from holdem_tui.errors import IllegalAction
from holdem_tui.files import write_whole
from holdem_tui.history.formats.phh.write import phh_entry
from holdem_tui.history.imported import ImportedHands
from holdem_tui.league.field import opponent_names
from holdem_tui.league.season.export import standings_csv
from holdem_tui.league.season.start import new_season
from holdem_tui.learn.lessons import lessons
from holdem_tui.learn.tasks.task import Scorecard
from holdem_tui.play.events import Turn
from holdem_tui.play.start import new_session
from holdem_tui.rules.editing.draft import Draft
from holdem_tui.rules.loading.finding import find_ruleset
from holdem_tui.rules.loading.load import load_file
from holdem_tui.sandbox.parting import Row
from holdem_tui.sandbox.sandbox import Sandbox
from holdem_tui.sandbox.situation import Situation
from holdem_tui.saves.desk import create_desk
from holdem_tui.saves.logbooks import logbook_of_save
from holdem_tui.saves.opening import create_save, create_season_save, open_save
from holdem_tui.simulation.experiment import Experiment
from holdem_tui.tui.screens.editor.broken_tests import verdict_on
from holdem_tui.tui.screens.editor.paste import BLINDS, PAYOUTS, POINTS
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.table.mode import TableMode
from holdem_tui.tui.table.playback import Playback
from holdem_tui.tui.table.runner import presenter_for

# Only ever shown as one of their subclasses. The table counts as a screen for each of its modes.
BASES = {"BaseScreen", "Page", "FormPage", "Dialog", "NewGame", "Results"}
BASES |= {"ProseDialog", "SaveListScreen", "TableScreen", "TableMode", "DeskPage", "Typeahead"}
LEAGUES = ["home-league", "blinds-up"]
HOUSES = [*LEAGUES, "kill-pot", "no-limit-cash"]
GRIDS = ["levels", "breaks", "payouts.table"]
# Stacks this short end a night in a few dozen hands.
SHORT = ["starting_chips=200", "season.weeks=2"]


def screen_classes():
    for module in pkgutil.walk_packages(tui.__path__, f"{tui.__name__}."):
        importlib.import_module(module.name)
    found = [Screen, TableMode]
    for kind in found:
        found += kind.__subclasses__()
    return {kind.__name__: kind for kind in found if kind.__module__.startswith(tui.__name__)}


def make_screen(kind, arguments):
    made = kind(*arguments)
    return TableScreen(made) if isinstance(made, TableMode) else made


def name_of(screen):
    return type(screen.mode if isinstance(screen, TableScreen) else screen).__name__


class Stock:
    """Games that have been played, saved in HOLDEM_HOME, and new ones picked at random."""

    def __init__(self):
        self.random = Random(1)
        self.night = self._played("night", load_ruleset("home-league"), 12, rounds=8)
        self.cash = self._played("cash", load_ruleset("kill-pot"), 5, hands=12)
        self._played("ended", load_ruleset("home-league", SHORT), 5)
        with create_season_save(self.season("home-league"), "season") as save:
            while not save.season.is_over:
                # A stand-in's hands would leave the history empty.
                session = save.session or save.start_night()
                session.advance()
                if isinstance(question := session.pending, Turn):
                    session.answer(question.view.legal.check_or_call())
                elif question:
                    session.answer(question.default)
            self.last_season = save.season

    def _played(self, name, rules, players, rounds=1000, hands=None):
        session = new_session(rules, players=players, person="You", seed=1, hands=hands)
        playback = Playback(presenter_for(session))
        session.people.clear()
        with create_save(session, name):
            for _ in range(rounds):
                for event in [] if session.is_over else session.advance():
                    playback.take(event)
                playback.game = presenter_for(session)
        return playback

    def rules(self, among=HOUSES):
        return load_ruleset(self.random.choice(among))

    def session(self, among=HOUSES):
        rules, seed = self.rules(among), self.random.randrange(1000)
        players = self.random.randint(2, rules.table_size if rules.is_cash else 12)
        return new_session(rules, players=players, person="You", seed=seed)

    def season(self, league=None):
        rules = load_ruleset(league or self.random.choice(LEAGUES), SHORT)
        return new_season(rules, seed=self.random.randrange(1000), person="You", players=5)

    def night_of_season(self):
        save = create_season_save(self.season())
        save.start_night()
        return save

    def playback(self):
        return self.random.choice([self.night, self.cash])

    def logbook(self):
        return logbook_of_save(self.random.choice(["night", "cash", "season"]))

    def hand_file(self, copies=1):
        logbook, path = self.logbook(), paths.home() / "hands.phhs"
        hands = enumerate([*logbook.hands()] * copies, 1)
        path.write_text("".join(phh_entry(hand.record, n) for n, hand in hands), encoding="utf-8")
        return path

    def situation(self):
        return Situation(ruleset=self.random.choice(HOUSES))

    def draft(self, among=HOUSES):
        name = f"copy-{self.random.randrange(10**9)}"
        return Draft.copy_of(self.random.choice(among), name)

    def question(self):
        rules = load_ruleset("home-league", SHORT)
        changes = self.random.choice([(), ("level_minutes=5",)])
        return Experiment(rules, changes=changes, runs=3, players=4, seed=1)

    def hand(self, rules):
        game, seed = self.random.choice(rules.games), self.random.randrange(1000)
        return deal(rules, stacks=[2000] * 5, game=game, seed=seed)

    def plan(self, among=("shove", "call", "low", "starting")):
        drill = DRILLS[self.random.choice(among)]
        return Plan(drill, Venue(drill.rules_for(self.rules())))

    def round(self):
        played = Round(self.plan(["shove"]), self.random.randrange(1000), size=2)
        while task := played.next_task():
            played.take(task, task.run())
        while not played.is_over:
            played.reply(self.random.choice(played.question.replies))
            played.move_on()
        return played

    def refusal(self):
        hand = self.hand(rules := self.rules())
        try:
            hand.raise_to(1)
        except IllegalAction as error:
            return error, hand.view(), rules


class Way(NamedTuple):
    """Open `start`, or else the screen itself, with these arguments, and press the keys."""

    arguments: Callable[[Stock], tuple] = lambda _: ()
    start: str = ""
    keys: str = ""


def _table(stock):
    return (stock.session(),)


def _lobby(stock):
    game = stock.night.game
    return stock.night, game.state, game._by_stack(), game.listings(stock.night)[1:]


def _season(stock):
    return (create_season_save(stock.season()),)


def _sheet(stock):
    path = paths.exports() / "standings.csv"
    write_whole(path, standings_csv(stock.last_season))
    return path, stock.rules(LEAGUES)


def _one_more_save(stock):
    create_save(stock.session()).close()
    return ()


def _sandbox(stock):
    return (Sandbox(stock.situation(), "You"),)


def _broken_tests(stock):
    loaded = load_file(find_ruleset("blinds-up"), ["raise_rule=last-raise"])
    return (verdict_on(loaded).broken,)


def _desk(stock, left=None):
    """At check-in; or with all but `left` knocked out. It has every kind of entry to offer."""
    extras = ["rebuys.each=1", "add_on.chips=1000", "points.high_hand=5"] * (left != 1)
    rules = load_ruleset(stock.random.choice(LEAGUES), extras)
    names = list(islice(opponent_names(), 2 if left == 1 else 14))
    save = create_desk(rules, Booking(stock.random.randrange(1000), roster=tuple(names)))
    if left is not None:
        save.enter(partial(check_in.arrive, typed=names[: max(left, 2)]))
        save.enter(check_in.draw_seats)
    if left == 1:
        save.enter(partial(knockouts.knock_out, out_by={names[0]: names[1:]}))
    return (save,)


def _night(stock):
    return _desk(stock, left=12)


WAYS = {
    "HomeScreen": Way(lambda s: (s.random.random() < 0.5,)),
    "SettingsScreen": Way(),
    "NewTournament": Way(),
    "NewCashGame": Way(),
    "FieldScreen": Way(lambda _: (["regular", "novice"] * 10, "You")),
    "GameMode": Way(_table),
    "SavedGameMode": Way(lambda s: (create_save(s.session()),)),
    "LogScreen": Way(lambda s: (s.playback().lines,)),
    "LobbyScreen": Way(_lobby),
    "WatchScreen": Way(lambda s: (s.random.choice(s.night.records), "You", "fast")),
    "TournamentResults": Way(lambda _: (open_save("ended"),), "SavedGameMode"),
    "CashResults": Way(lambda _: (open_save("cash"),), "SavedGameMode"),
    "LearnScreen": Way(),
    "LessonMode": Way(lambda s: (s.random.choice(lessons()),)),
    "FirstNightScreen": Way(lambda s: (s.rules(),)),
    "DealingMode": Way(lambda s: (s.rules(),)),
    "PotsScreen": Way(lambda s: (s.rules(),)),
    "ScorecardScreen": Way(lambda s: ("You deal", s.rules(), [Scorecard(2, 9.0, ["Who cuts?"])])),
    "CheckScreen": Way(lambda s: (s.rules(),)),
    "CribScreen": Way(lambda s: (s.rules(),)),
    "PracticeMode": Way(lambda s: (s.session(LEAGUES), "Practice", lambda: None)),
    "TrainScreen": Way(),
    "DrillScreen": Way(lambda s: (s.plan(), s.random.randrange(1000), 3)),
    "SummaryScreen": Way(lambda s: (s.round(),)),
    "ProgressScreen": Way(lambda s: s.round() and ()),
    "QuizScreen": Way(lambda s: (s.rules(),)),
    "BookScreen": Way(lambda s: (s.rules(),)),
    "SideBySideScreen": Way(lambda s: (s.rules(), s.rules())),
    "WhyScreen": Way(lambda s: (list((seen := s.playback()).lines), seen.game.rules, "You")),
    "ReviewScreen": Way(lambda s: (s.logbook(),), "HandListScreen", "r"),
    "HistoryScreen": Way(),
    "EntryScreen": Way(start="HistoryScreen", keys="n tab tab A K s"),
    "FileDialog": Way(start="HistoryScreen", keys="o"),
    # It closes once the file is read, which must not be before the monkey gets there.
    "ReadingDialog": Way(lambda s: (s.hand_file(copies=100),)),
    "ImportedListScreen": Way(lambda s: (ImportedHands(s.hand_file()), "You")),
    "HandListScreen": Way(lambda s: (s.logbook(),)),
    "ReplayScreen": Way(lambda s: (s.logbook(),)),
    "RetryMode": Way(lambda s: (s.logbook(),), "ReplayScreen", "r"),
    "StatisticsScreen": Way(lambda s: (s.logbook(),)),
    "SavesScreen": Way(_one_more_save),
    "NewSeasonScreen": Way(lambda s: (s.random.random() < 0.5,)),
    "SeasonScreen": Way(_season),
    "SeasonBoard": Way(lambda s: (s.last_season,)),
    "SeasonNightMode": Way(lambda s: (s.night_of_season(),), "SeasonScreen", "enter"),
    "TonightScreen": Way(lambda s: (s.season(),)),
    "RehearsalMode": Way(lambda s: (rehearsal(s.season(), 1), "Rehearsal", lambda: None)),
    "ResultScreen": Way(_season, "SeasonScreen", "n"),
    "PlayerScreen": Way(_season, "SeasonScreen", "s"),
    "SheetScreen": Way(_sheet),
    "EndingScreen": Way(lambda s: (s.last_season,)),
    "DirectScreen": Way(),
    "CheckInScreen": Way(_desk, "DeskScreen"),
    "DeskScreen": Way(_night),
    "SeatsScreen": Way(_night, "DeskScreen", "t"),
    "NightLogScreen": Way(_night, "DeskScreen", "l"),
    "PayoutScreen": Way(lambda s: _desk(s, left=1), "DeskScreen"),
    "WorkshopScreen": Way(),
    "EditorScreen": Way(lambda s: (s.draft(), lambda _: None)),
    "GridScreen": Way(lambda s: (s.draft(LEAGUES), s.random.choice(GRIDS), lambda _: None)),
    "OwnGamesScreen": Way(lambda s: (s.draft(), lambda _: None)),
    "NewLeagueScreen": Way(),
    "PasteScreen": Way(lambda s: (s.random.choice([BLINDS, PAYOUTS, POINTS]), "25/50\n50/100")),
    "SituationScreen": Way(lambda s: (s.situation(),)),
    "SandboxMode": Way(_sandbox),
    "PartingScreen": Way(lambda _: ([Row("A", "A")] * 9 + [Row("[/x]", "As")], "a change")),
    "BrokenTestsScreen": Way(_broken_tests),
    "FitScreen": Way(lambda s: (find_ruleset(s.random.choice(LEAGUES)),)),
    "MeasureScreen": Way(),
    "ReportScreen": Way(lambda s: (s.question().simulation(),)),
    # The dialogs come last, since the screens above will have opened them many times by then.
    "ValueDialog": Way(lambda s: (s.draft(),), "EditorScreen", "enter"),
    "PointsDialog": Way(lambda s: (s.draft(LEAGUES),), "EditorScreen", "t"),
    "DeckDialog": Way(_sandbox, "SandboxMode", "d 1"),
    "PlayOutDialog": Way(_season, "SeasonScreen", "enter 2"),
    "PlayerDialog": Way(_night, "DeskScreen", "x"),
    "RulingDialog": Way(_night, "DeskScreen", "r 2"),
    "CoachScreen": Way(lambda s: (view := s.hand(s.rules()).view(), advise(view))),
    "RefusalDialog": Way(Stock.refusal),
    "HelpDialog": Way(_table, "GameMode", "f1"),
    "CommandDialog": Way(start="HomeScreen", keys="ctrl+p"),
    "ChoiceDialog": Way(_sandbox, "SandboxMode", "d"),
    "PromptDialog": Way(start="SettingsScreen", keys="enter"),
    "ConfirmDialog": Way(_one_more_save, "SavesScreen", "d"),
    "MessageDialog": Way(lambda s: (s.rules(),), "BookScreen", "e"),
}


def screens_with_no_way():
    return sorted(set(screen_classes()) - BASES - set(WAYS))
