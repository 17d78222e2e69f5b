"""A situation as a test of the rules: running one, finding those for a ruleset, and writing one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from holdem_tui.errors import HoldemError, IllegalAction
from holdem_tui.play.events import Answer, Question, Turn
from holdem_tui.poker.events import Acted, Discarded, HandStarted
from holdem_tui.poker.view import View
from holdem_tui.rules.loading.finding import find_ruleset
from holdem_tui.rules.loading.load import with_overrides
from holdem_tui.rules.schema.fields import Section
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.validation.problems import BadFile, KeyPath, Problem
from holdem_tui.sandbox.facts import DEAL_FACTS, HAND_FACTS, TURN_FACTS, Fact, Played, given
from holdem_tui.sandbox.playthrough import StagedPlaythrough, Step, at_table
from holdem_tui.sandbox.script import exactly, move_text
from holdem_tui.sandbox.situation import Expected, Situation, StagedHand, StagedTurn, scripted_move
from holdem_tui.sandbox.situation_file import example_files, load_situation, situation_files


class Failure(NamedTuple):
    """One expectation that was not met. `loc` is its place in the file."""

    loc: KeyPath
    message: str
    # The hand up to there, and the kinds of event in it that explain the fact, the best first.
    steps: Sequence[Step] = ()
    behind: tuple[type, ...] = ()
    # For a turn: what its player saw.
    view: View | None = None


class RuleTest(NamedTuple):
    path: Path
    situation: Situation
    is_yours: bool


def failures_of(situation: Situation, rules: Ruleset) -> list[Failure]:
    """Those of the first hand that goes wrong. `rules` already have the situation's `set`.

    >>> from holdem_tui import load_ruleset
    >>> hands = [{"turns": [{"seat": 1, "min_raise": 50}]}]
    >>> test = Situation(ruleset="home-league", seats=[{"seat": 1}, {"seat": 2}], hands=hands)
    >>> failures_of(test, load_ruleset("home-league"))[0].message
    'The smallest bet or raise: expected 50; found 40.'
    """
    try:
        playthrough = StagedPlaythrough(situation, rules)
    except BadFile as error:
        return [_unplayable(problem) for problem in error.problems]
    for index, hand in enumerate(situation.hands):
        if failures := _Referee(playthrough, hand, ("hands", index)).play():
            return failures
    return []


def failures_under(situation: Situation, rules: Ruleset) -> list[Failure]:
    """Under other rules than its own. Its `set` applies to those too."""
    try:
        rules = with_overrides(rules, situation.set) if situation.set else rules
    except BadFile as error:
        return [_unplayable(problem)._replace(loc=("set",)) for problem in error.problems]
    return failures_of(situation, rules)


def tests_for(files: Sequence[Path]) -> list[RuleTest]:
    """The user's tests and then the houses' examples, of a ruleset that is made of these files."""
    tests, yours = [], situation_files().values()
    for path in (*yours, *example_files().values()):
        # The workshop's list names a file that is broken.
        with suppress(HoldemError):
            situation = load_situation(path)
            if situation.is_test and find_ruleset(situation.ruleset) in files:
                tests.append(RuleTest(path, situation, path in yours))
    return tests


def _unplayable(problem: Problem) -> Failure:
    return Failure(problem.loc, f"It cannot be set up under these rules: {problem.sentence}")


class _Referee:
    """Holds one hand to its turns, and then to its `expect`."""

    def __init__(self, playthrough: StagedPlaythrough, hand: StagedHand, loc: KeyPath) -> None:
        self._playthrough, self._hand, self._loc = playthrough, hand, loc
        self._rules = playthrough.game.rules
        self._taken = 0
        self._view: View | None = None
        self._failures: list[Failure] = []

    def play(self) -> list[Failure]:
        turns = self._hand.turns
        try:
            is_played_out = self._playthrough.play_round(self._decide)
        except IllegalAction as refusal:
            turn = turns[self._taken - 1]
            self._fail_turn("does", f"Seat {turn.seat} cannot {turn.does}. {refusal.message}")
            return self._failures
        if (played := _played(self._playthrough)) is None:
            return [Failure(self._loc, "This hand is never dealt.")]
        if is_played_out and self._taken < len(turns):
            message = f"Seat {turns[self._taken].seat} should have a turn, and the hand is over."
            self._failures.append(Failure((*self._loc, "turns", self._taken), message, self._steps))
        facts = HAND_FACTS if is_played_out else DEAL_FACTS
        for key, message in _unmet(self._hand.expect, facts, played, self._rules):
            loc = (*self._loc, "expect", key)
            steps = self._steps
            if key in DEAL_FACTS:
                steps = list(takewhile(lambda step: not isinstance(step, Turn), steps))
            self._failures.append(Failure(loc, message, steps, facts[key].behind))
        return self._failures

    @property
    def _steps(self) -> list[Step]:
        return list(at_table(self._playthrough.steps, 1))

    def _decide(self, question: Question) -> Answer | None:
        is_here = isinstance(question, Turn) and question.view.setup.table == 1
        if not isinstance(question, Turn) or not is_here or self._taken == len(self._hand.turns):
            return self._playthrough.by_script(question)
        turn, view = self._hand.turns[self._taken], question.view
        self._taken, self._view = self._taken + 1, view
        if turn.seat != view.seat:
            message = f"It should be seat {turn.seat}'s turn, and it is seat {view.seat}'s."
            self._fail_turn("seat", message)
            return None
        for key, message in _unmet(turn, TURN_FACTS, view.legal, self._rules):
            self._fail_turn(key, message)
        if self._failures:
            return None
        if not turn.does:
            return self._playthrough.by_script(question)
        return exactly(scripted_move(turn.does, self._rules), view)

    def _fail_turn(self, key: str, message: str) -> None:
        loc = (*self._loc, "turns", self._taken - 1, key)
        if key == "seat":
            self._failures.append(Failure(loc, message, self._steps, HAND_FACTS["order"].behind))
        else:
            self._failures.append(Failure(loc, message, self._steps, view=self._view))


def _played(playthrough: StagedPlaythrough) -> Played | None:
    steps = list(at_table(playthrough.steps, 1))
    setup = next((step.setup for step in steps if isinstance(step, HandStarted)), None)
    return setup and Played(setup, steps, playthrough.game)


def _unmet(
    section: Section, facts: Mapping[str, Fact[Any]], source: object, rules: Ruleset
) -> Iterator[tuple[str, str]]:
    for key, value in given(section, facts).items():
        fact = facts[key]
        meant, found = fact.meant(value, rules), fact.read(source)
        if fact.is_partial:
            seats = [seat for seat in meant if found.get(seat) != meant[seat]]
            meant, found = ({seat: one.get(seat) for seat in seats} for one in (meant, found))
        if meant != found:
            words = fact.words(meant, rules), fact.words(found, rules)
            yield key, f"{fact.what}: expected {words[0]}; found {words[1]}."


def as_test(
    situation: Situation, rules: Ruleset, made: Iterable[Acted | Discarded], declines: Sequence[int]
) -> Situation:
    """A situation whose first hand has these moves, and expects all that then happens.

    If they stop short of the hand's end, it expects the deal, and the turn that has come.
    """
    moves = iter(made)
    hand = situation.hands[0].model_copy(update={"declines": tuple(declines)})
    playthrough = StagedPlaythrough(situation.model_copy(update={"hands": (hand,)}), rules)
    turns: list[StagedTurn] = []

    def decide(question: Question) -> Answer | None:
        if not isinstance(question, Turn) or question.view.setup.table != 1:
            return playthrough.by_script(question)
        view, move = question.view, next(moves, None)
        does = move_text(move, rules) if move else ""
        offered = _written(TURN_FACTS, view.legal, rules)
        if offered["can_raise"]:
            del offered["can_raise"]
        is_plain = bool(view.legal and view.legal.is_discard)
        turns.append(StagedTurn(seat=view.seat, does=does, **{} if is_plain else offered))
        return exactly(scripted_move(does, rules), view) if does else None

    is_played_out = playthrough.play_round(decide)
    facts = _written(HAND_FACTS if is_played_out else DEAL_FACTS, _played(playthrough), rules)
    # That nothing happened is worth saying only of a kill, and of the small blind.
    kept = ("killer", "next_killer", "next_lamer") * rules.kill.is_played
    kept += ("next_small_blind",) * bool(facts.get("next_big_blind"))
    for key, value in facts.items():
        if isinstance(value, dict) and key != "stacks":
            facts[key] = {seat: one for seat, one in value.items() if one}
    expect = Expected(**{key: value for key, value in facts.items() if value or key in kept})
    hand = hand.model_copy(update={"turns": tuple(turns), "expect": expect})
    return situation.model_copy(update={"hands": (hand,)})


def _written(facts: Mapping[str, Fact[Any]], source: object, rules: Ruleset) -> dict[str, Any]:
    found = {key: fact.read(source) for key, fact in facts.items()}
    return {key: facts[key].as_written(v, rules) for key, v in found.items() if v is not None}
