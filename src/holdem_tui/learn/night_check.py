"""The check that ends a first night's course: dealing, pots and conduct. Misses come again."""

from collections import deque
from functools import partial
from itertools import count, islice

from holdem_tui import chance
from holdem_tui.history.narration.narrator import narrate
from holdem_tui.history.record import is_decision
from holdem_tui.learn import quiz
from holdem_tui.learn.chip_work import all_in_hand, staged_colour_up
from holdem_tui.learn.quiz import Order, Setter, on_foul
from holdem_tui.learn.quiz_table import QuizQuestion, QuizTable, call_down
from holdem_tui.learn.tasks import night
from holdem_tui.learn.tasks.asking import tasks_before
from holdem_tui.learn.tasks.examiner import Examiner
from holdem_tui.learn.tasks.task import Skill, Task, schedule_key
from holdem_tui.learn.topics.fouls import fouls_in
from holdem_tui.learn.why import Explanation
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.setup import Slip
from holdem_tui.rules.schema.ruleset import Ruleset

_EACH = 4
# Deals to try before deciding that the rules have no such question.
_TRIES = 4
_SLIPS: tuple[Slip, ...] = ("first-card", "later-card", "later-card", "two-cards", "early-board")


def _in_hand(table: QuizTable, hand: Hand, skill: Skill) -> QuizQuestion | None:
    """The first question on this skill that a finished hand raises."""
    examiner, events = Examiner(table.rules), hand.events
    for index, event in enumerate(events):
        for task in tasks_before(examiner, events[index:]):
            if task.skill is skill:
                facts = [] if skill is Skill.EXPOSED_CARD else table.describe(hand)
                return _as_question(
                    table, facts + _last_round(hand) * (skill is Skill.SHOWING), task
                )
        examiner.take(event)
    return None


def _last_round(hand: Hand) -> list[str]:
    last = len(hand.setup.variant.streets)
    lines = [x for x in narrate(hand.events, None) if is_decision(x.event) and x.round == last]
    return ["In the last round: " + " ".join(line.text() for line in lines)]


def _as_question(table: QuizTable, facts: list[str], task: Task, *others: int) -> QuizQuestion:
    wrong = table.shuffled(list(task.options.values())) or [task.worded(n) for n in others]
    is_all = task.is_multiple and task.right == frozenset(task.options)
    right, why = task.worded(task.right), Explanation((task.why,), task.rule)
    return table.ask(facts, task.ask, "All of them" if is_all else right, wrong, why)


def _at_the_deal(skill: Skill, table: QuizTable) -> QuizQuestion | None:
    slip = table.pick(_SLIPS) if skill is Skill.EXPOSED_CARD else None
    return _in_hand(table, call_down(table.deal(table.seats(4, 5, 6), slip=slip)), skill)


def _who_shows(table: QuizTable) -> QuizQuestion | None:
    hand = table.deal(table.seats(4), showdown=table.rules.showdown)
    bettor = table.pick((*hand.setup.stacks, None))
    while hand.to_act is not None:
        is_last = hand.view().round == len(table.game.streets)
        if is_last and hand.to_act == bettor and hand.legal.unopened:
            hand.apply(hand.legal.raise_near(0, hand.setup.chip))
        else:
            hand.call()
    return _in_hand(table, hand, Skill.SHOWING)


def _odd_chip(table: QuizTable) -> QuizQuestion | None:
    hand = all_in_hand(table.rules, table.seed, has_odd_chip=True)
    # In stud it goes by the cards, which a line of text does not show.
    return None if hand.setup.variant.is_stud else _in_hand(table, hand, Skill.ODD_CHIP)


def _colour_up(table: QuizTable) -> QuizQuestion | None:
    if (change := staged_colour_up(table.rules, table.seed)) is None:
        return None
    task = next(night.colour_up(change))
    assert isinstance(task.right, int)
    step = 1 if change.cards else change.chip_in
    others = (task.right - step, task.right + step, task.right + 2 * step)
    return _as_question(table, [], task, *others)


_DEALING: dict[str, Setter] = {
    Skill.CUT: partial(_at_the_deal, Skill.CUT),
    Skill.FIRST_CARD: partial(_at_the_deal, Skill.FIRST_CARD),
    Skill.EXPOSED_CARD: partial(_at_the_deal, Skill.EXPOSED_CARD),
    Skill.SHOWING: _who_shows,
    Skill.FORCED_BETS: quiz.who_posts,
    Skill.OPENER: quiz.who_acts,
    Skill.BUTTON: quiz.after_a_knock_out,
    Skill.SMALLEST_RAISE: quiz.smallest_raise,
}
_POTS: dict[str, Setter] = {
    Skill.ODD_CHIP: _odd_chip,
    Skill.COLOUR_UP: _colour_up,
    Skill.SIDE_POTS: quiz.side_pot,
    Skill.WINNER: quiz.who_wins,
    Skill.KILL: quiz.next_is_a_kill,
}


class NightCheck:
    """A few questions on each subject, those that `order` puts first. A miss is dealt afresh."""

    def __init__(self, rules: Ruleset, seed: int, order: Order = list) -> None:
        self._rules, self._seed, self._deals = rules, seed, count()
        fouls: dict[str, Setter] = {foul: partial(on_foul, foul) for foul in fouls_in(rules)}
        self._setters: dict[str, Setter] = {}
        self.waiting: deque[QuizQuestion] = deque()
        for subject in (_DEALING, _POTS, fouls):
            keys = {schedule_key(rules, topic): setter for topic, setter in subject.items()}
            self._setters |= keys
            staged = map(self._staged, order(chance.shuffled(list(keys), seed, "check")))
            self.waiting += islice(filter(None, staged), _EACH)
        self.size = len(self.waiting)
        self.missed: set[str] = set()

    def mark(self, *, is_right: bool) -> None:
        """The first question that is waiting has been answered."""
        asked = self.waiting.popleft()
        if not is_right:
            self.missed.add(asked.key)
            self.waiting.append(self._staged(asked.key) or asked)

    def _staged(self, key: str) -> QuizQuestion | None:
        for deal in islice(self._deals, _TRIES):
            table = QuizTable(self._rules, chance.derive(self._seed, deal))
            if question := self._setters[key](table):
                return question._replace(key=key)
        return None
