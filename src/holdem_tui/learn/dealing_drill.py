"""A few hands that are worth dealing, played by a lively table under any ruleset."""

from collections.abc import Iterable, Iterator

from holdem_tui import chance
from holdem_tui.league.cash.start import staged_sitting
from holdem_tui.league.field import build_field
from holdem_tui.league.tournament.start import staged_night
from holdem_tui.play.cash_game import CashGame
from holdem_tui.play.contest import Contest
from holdem_tui.play.session import Session
from holdem_tui.play.tournament import Tournament
from holdem_tui.poker import events as e
from holdem_tui.poker.actions import FOLD, Action
from holdem_tui.poker.view import View
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import table_rules

HANDS = 3
_PLAYERS = 6
# A tournament's stacks, in forced bets. The short one is soon all-in.
_DEPTHS = (3, 40, 55, 70, 85, 100)
_FOLDS, _BETS, _RAISES = 0.3, 0.4, 0.1
# Tables to look through for the one that shows the most.
_TRIES = 60
_HARDEST = {"dead button", "kill", "bring_in", "lamer"}


class Lively:
    """It plays without looking at its cards, and sees many showdowns."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def act(self, view: View) -> Action:
        legal = view.legal
        assert legal is not None
        roll = chance.uniform(self._seed, view.setup.number, len(view.actions))
        if legal.to_call and roll > 1 - _FOLDS:
            return FOLD
        if roll < (_RAISES if legal.call else _BETS):
            return legal.raise_near(legal.call + 2 * view.setup.big_blind, view.setup.chip)
        return legal.check_or_call()


def dealing_drill(rules: Ruleset, seed: int) -> Session:
    """Nobody in it is the person's. It is meant to be dealt for `HANDS` hands."""
    seeds = [chance.derive(seed, "dealing", attempt) for attempt in range(_TRIES)]
    return _table(rules, max(seeds, key=lambda each: _worth(_table(rules, each))))


def _table(rules: Ruleset, seed: int) -> Session:
    entrants = build_field(min(_PLAYERS, rules.table_size, rules.max_entrants), ["novice"])
    unit = max(map(table_rules(rules).forced_bet, rules.games_dealt))
    depths = chance.shuffled(_DEPTHS[-len(entrants) :], seed, "stacks")
    seats = {n: (entrants[n - 1].name, unit * depth) for n, depth in enumerate(depths, 1)}
    if rules.is_cash:
        seats = {seat: (name, rules.stakes.buy_in) for seat, (name, _) in seats.items()}
    button = chance.pick(list(seats), seed, "button")
    game: Contest
    if rules.is_cash:
        game = CashGame(rules, staged_sitting(rules, seats, seed, button=button))
    else:
        game = Tournament(rules, staged_night(rules, [seats], seed, buttons=[button]))
    return Session(game, entrants, bots={entrant.name: Lively(seed) for entrant in entrants})


def _worth(session: Session) -> tuple[int, int, int]:
    """The hands that it lasts, and how much there is to learn from dealing them."""
    hands, lessons = 0, set[str]()
    while hands < HANDS and not session.is_over:
        events = session.advance()
        hands += any(isinstance(event, e.HandEnded) for event in events)
        lessons.update(_lessons_in(events))
    return hands, len(lessons & _HARDEST), len(lessons)


def _lessons_in(events: Iterable[object]) -> Iterator[str]:
    for event in events:
        match event:
            case e.HandStarted(setup):
                yield from ["dead button"] * (setup.button not in setup.stacks)
                yield from ["lamer"] * bool(setup.kill_watch and setup.kill_watch.lamer)
            case e.Acted(do="big_blind" | "bring_in" | "kill"):
                yield event.do
            case e.SidePotsFormed():
                yield "side pot"
            case e.Shown():
                yield event.rule.name
            case e.PotWon(halved=True):
                yield "halves"
