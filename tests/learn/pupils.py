"""Ways to play a lesson, and a lesson played with no screen."""

from holdem_tui.history.narration.narrator import Narrator
from holdem_tui.learn.tutor import Tutor
from holdem_tui.play.events import Turn
from holdem_tui.poker.actions import FOLD
from holdem_tui.poker.events import HandEvent, HandStarted


def obeys(view, caption):
    """Does what the caption asks first, and otherwise checks or calls."""
    words = caption.lower()
    if "press f" in words:
        return FOLD
    if any(ask in words for ask in ("press r", "press b", "bet with b")):
        return view.legal.raise_near(0, view.setup.chip)
    return view.legal.check_or_call()


PUPILS = {
    "obeys": obeys,
    "folds": lambda view, _: FOLD,
    "calls": lambda view, _: view.legal.check_or_call(),
    "raises": lambda view, _: view.legal.raise_near(0, view.setup.chip),
    "shoves": lambda view, _: view.legal.raise_near(float("inf"), view.setup.chip),
}


def play(stage, pupil):
    """The tutor when the scene is over, and all that it said."""
    tutor = Tutor(stage)
    session, narrator, lines, said = tutor.session, Narrator("You"), [], []
    while not session.is_over and not (session.is_between_rounds and tutor.has_dealt_all):
        events = session.advance()
        for index, event in enumerate(events):
            if isinstance(event, HandStarted):
                waiting = [name for name, _ in event.setup.sitting_out.values()]
                is_mine = "You" in [*event.setup.names.values(), *waiting]
            if not isinstance(event, HandEvent) or is_mine:
                said += [task.ask for task in tutor.tasks_before(events[index:])]
                lines += narrator.lines(event)
                said += tutor.on_event(event, lines)
        if isinstance(session.pending, Turn) and (move := tutor.move_for(session.pending.view)):
            session.answer(move)
        elif isinstance(session.pending, Turn):
            said += [task.ask for task in tutor.tasks_on_turn(session.pending.view)]
            said.append(tutor.on_turn(session.pending.view))
            session.answer(pupil(session.pending.view, said[-1]))
        elif session.pending:
            session.answer(session.pending.default)
    return tutor, [*said, tutor.closing]
