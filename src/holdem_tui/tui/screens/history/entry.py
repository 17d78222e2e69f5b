"""Entering a hand that was played with real cards, and hearing what the coach makes of it."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.events import Key
from textual.timer import Timer
from textual.widget import Widget
from textual.widgets import Input, Label, Static, TextArea

from holdem_tui.coach.advice import advise
from holdem_tui.coach.review import Graded, graded
from holdem_tui.coach.words import blinds, move_text, why
from holdem_tui.errors import HoldemError
from holdem_tui.exports import write_export
from holdem_tui.history.logbook import logbook_of
from holdem_tui.rules.editing.own_files import spare_name
from holdem_tui.rules.structure import HIGHEST_LEVEL, table_rules
from holdem_tui.sandbox.recall.recollection import Recollection, Tale, recollect
from holdem_tui.sandbox.recall.retelling import retold
from holdem_tui.sandbox.retry import decision_to_retry
from holdem_tui.sandbox.situation_file import new_situation_path, save_situation, situation_files
from holdem_tui.tui.screens.history.replay import RetryMode
from holdem_tui.tui.screens.rulebook.prose import Block, Pager, labelled
from holdem_tui.tui.screens.rulesets import known_rulesets, usual_ruleset
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.shell.dialogs import ConfirmDialog, MessageDialog, PromptDialog
from holdem_tui.tui.shell.form import stepped
from holdem_tui.tui.shell.jobs import Job
from holdem_tui.tui.shell.page import Page

# Seconds without a key before the hand is read again.
_PAUSE = 0.3
_LONGEST_FIELD = 200
_LONGEST_ACTION = 2000
_EXAMPLES = {
    "table": "7 players, me in the CO, 12 left of 20",
    "stacks": "me 4200, BB Gus 2500, others 6000",
    "cards": "AhKd, or AKs; and any that you saw: BB QQ",
    "board": "Ks 7d 2c 9h, or K72 9, with ? for a card that you forget",
}
_ACTION_EXAMPLE = "UTG raises 600, I call, Gus calls, flop, check, bet half pot, I call"
_INVITATION = "Type what you remember, and leave out the rest. F1 shows what you can say."


class _Stepper(Static, can_focus=True):
    """A value that left and right change."""

    BINDINGS = [Binding("right", "step(1)", "change", key_display="←→")]

    def __init__(self, step: Callable[[int], None]) -> None:
        super().__init__()
        self._step = step

    def action_step(self, by: int) -> None:
        self._step(by)

    def on_key(self, event: Key) -> None:
        # A binding is looked up later, when a quick typist has moved the focus on.
        if event.key in ("left", "right"):
            event.stop()
            self._step(1 if event.key == "right" else -1)

    def on_click(self) -> None:
        self._step(1)

    def show(self, text: str) -> None:
        self.update(Content.assemble(("‹ ", "dim"), (text, "bold"), (" ›", "dim")))


class EntryScreen(Page[None]):
    TITLE = "A hand from last night"
    AUTO_FOCUS = "#table"
    HELP = """
Tab and the arrows move between the lines. The hand is told back to you as you type, with the \
coach's view of each of your decisions and a list of all that was assumed.

Table: 7 players, me in the CO, 12 left of 20. Seats are SB, BB, UTG, UTG+1, LJ, HJ, CO and BTN; \
in stud, seat 1, seat 2 and so on from the dealer's left. For a kill pot: BB kills.
Stacks: one for everyone; one each, from the button's left; or me 4200, BB Gus 25bb, others 6k. \
A name given here can be used in the action.
Cards: AhKd, AKs, QQ. Then any others: BB 9c9d. In stud give yours in the order dealt, and the \
others' up cards.
Action: raise 600, call, fold goes round in turn. If you name a player, those in between check \
or fold. Say flop, turn or river to move on. A size is 600, 3bb, 2.5x, half pot or all-in. You \
can also say folds to me, two callers, checks around and Gus shows QQ.
"""
    DEFAULT_CSS = """
    EntryScreen #form { height: auto; padding: 0 1; }
    EntryScreen #form Horizontal { height: auto; }
    EntryScreen Label { width: 8; color: $accent; }
    EntryScreen _Stepper { width: auto; margin-right: 2; }
    EntryScreen _Stepper:focus { text-style: reverse; }
    EntryScreen Input { width: 1fr; }
    EntryScreen TextArea { width: 1fr; height: 3; padding: 0; background: $surface; }
    EntryScreen Pager { height: 1fr; margin-top: 1; }
    EntryScreen.-tall #form { padding: 1 1 0 1; }
    EntryScreen.-tall TextArea { height: 4; }
    """
    BINDINGS = [
        # With priority, so that the focus has moved before the next letter comes.
        Binding("enter,down", "line(1)", show=False, priority=True),
        Binding("up", "line(-1)", show=False, priority=True),
        Binding("tab", "field(1)", show=False, priority=True),
        Binding("shift+tab", "field(-1)", show=False, priority=True),
        Binding(
            "ctrl+o", "play_on", "play on", tooltip="Play it at the table, from where you stop"
        ),
        Binding("ctrl+s", "save", "save", tooltip="Save it as a situation"),
        Binding("ctrl+t", "copy", "copy", tooltip="Copy it as text for a chat"),
        Binding("pagedown", "page(1)", "more", priority=True),
        Binding("pageup", "page(-1)", show=False, priority=True),
        Binding("f1", "help", "help"),
        Binding("question_mark", "help", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._rulesets, usual = known_rulesets(), usual_ruleset()
        name = next((name for name, rules in self._rulesets.items() if rules == usual), None)
        self._tale = Tale(name or next(iter(self._rulesets)))
        self._rules, self._level = _Stepper(self._step_rules), _Stepper(self._step_level)
        self._game, self._pager = _Stepper(self._step_game), Pager()
        self._action = TextArea(
            placeholder=_ACTION_EXAMPLE, compact=True, highlight_cursor_line=False
        )
        self._pause: Timer | None = None
        self._reading: Job | None = None

    def body(self) -> ComposeResult:
        rows: dict[str, list[Widget]] = {"rules": [self._rules, self._level, self._game]}
        for name, example in _EXAMPLES.items():
            rows[name] = [
                Input(
                    placeholder=example,
                    id=name,
                    max_length=_LONGEST_FIELD,
                    compact=True,
                    select_on_focus=False,
                )
            ]
        rows["action"] = [self._action]
        with Vertical(id="form"):
            for name, widgets in rows.items():
                yield Horizontal(Label(name.capitalize()), *widgets)
        yield self._pager

    def on_mount(self) -> None:
        self._change()

    def _step_rules(self, by: int) -> None:
        self._change(
            ruleset=stepped(list(self._rulesets), self._tale.ruleset, by), level=1, game=None
        )

    def _step_level(self, by: int) -> None:
        self._change(level=max(min(self._tale.level + by, HIGHEST_LEVEL), 1))

    def _step_game(self, by: int) -> None:
        games = self._rulesets[self._tale.ruleset].games
        self._change(game=stepped(games, self._tale.game or games[0], by))

    def on_input_changed(self) -> None:
        self._change()

    def on_text_area_changed(self) -> None:
        self._change()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """The action's box keeps enter and the arrows, but for up from its first row."""
        if action != "line" or self.focused is not self._action:
            return True
        box = self._action
        return (
            parameters == (-1,)
            and box.navigator.is_first_wrapped_line(box.cursor_location)
            and not box.cursor_location[0]
        )

    def action_line(self, by: int) -> None:
        self.action_field(by)

    def action_field(self, by: int) -> None:
        (self.focus_next if by > 0 else self.focus_previous)()

    def _change(self, **changes: Any) -> None:
        self._tale = tale = self._tale._replace(**changes)
        rules = self._rulesets[tale.ruleset]
        self._rules.show(rules.name)
        self._level.display, self._game.display = not rules.is_cash, len(rules.games) > 1
        small, big, ante = table_rules(rules, tale.level).blinds
        self._level.show(f"Level {tale.level}: {small:,}/{big:,}" + f", ante {ante:,}" * bool(ante))
        self._game.show(rules.game(tale.game or None).title)
        if self._pause:
            self._pause.stop()
        self._pause = self.set_timer(_PAUSE, self._read)

    def _typed(self) -> Tale:
        fields: dict[str, Any] = {
            name: self.query_one(f"#{name}", Input).value for name in _EXAMPLES
        }
        if len(self._action.text) > _LONGEST_ACTION:
            raise HoldemError(f"The action has at most {_LONGEST_ACTION:,} letters.")
        return self._tale._replace(action=self._action.text, **fields)

    def _is_blank(self) -> bool:
        return not self._action.text and not any(field.value for field in self.query(Input))

    def _read(self) -> None:
        if self._reading:
            self._reading.cancel()
        try:
            if self._is_blank():
                self._pager.show([Block(_INVITATION, "dim")])
            else:
                work = partial(_analysis, self._typed())
                self._reading = self.start_job(work, self._pager.show, progress=self._pager.show)
        except HoldemError as error:
            self._pager.show([Block(error.message, "$error")])

    def _hand(self) -> Recollection:
        hand = recollect(self._typed())
        if hand.problem:
            raise HoldemError(hand.problem, title="Cannot follow the hand")
        return hand

    def action_page(self, by: int) -> None:
        self._pager.turn_page(by)

    def action_play_on(self) -> None:
        """From where the telling stops; or, if you are out by then, from your last decision."""
        hand = self._hand()
        record, you = hand.record, hand.table.you
        made = len(record.decisions)
        live = record.resume(made, seed=0)
        if not (live.to_act and you in record.live and live.stacks[you]):
            made = decision_to_retry(record, record.setup.name(you), made)
        logbook = logbook_of([record], "Last night", record.setup.name(you), hand.rules)
        self.app.push_screen(TableScreen(RetryMode(logbook, record, made)))

    def action_save(self) -> None:
        hand, name = self._hand(), spare_name("last-night", situation_files())
        dialog = PromptDialog(
            "Save the situation", "What shall it be called?", new_situation_path, name
        )
        self.ask(dialog, partial(self._save, hand))

    def _save(self, hand: Recollection, path: Path) -> None:
        save_situation(hand.situation, path)
        text = f"{path}\n\nOpen it from the workshop. The others will play as you have told it."
        self.app.push_screen(MessageDialog("Saved", text))

    def action_copy(self) -> None:
        text = "\n".join(retold(self._hand())) + "\n"
        self.app.copy_to_clipboard(text)
        path = write_export("last night", ".txt", text)
        told = f"{text}\nIt is on the clipboard, if this terminal allows that, and in\n{path}"
        self.app.push_screen(MessageDialog("Copied", told))

    def action_back(self) -> None:
        if self._is_blank():
            self.close()
        else:
            self.confirm(
                ConfirmDialog("Leave this hand?", "What you typed is not kept."), self.close
            )


def _analysis(tale: Tale, job: Job) -> list[Block]:
    """The hand is reported as soon as it is read, and the coach's words follow."""
    try:
        hand = recollect(tale)
    except HoldemError as error:
        return [Block(error.message, "$error")]
    story = [Block(hand.problem, "$error")] if hand.problem else []
    story += [Block(line) for line in retold(hand)]
    assumed = [Block(), Block(f"Assumed: {' '.join(hand.assumed)}", "dim")] if hand.assumed else []
    job.report(story + assumed)
    return [*story, *_advice(hand), *assumed]


def _advice(hand: Recollection) -> Iterator[Block]:
    record, you = hand.record, hand.table.you
    for decision in graded(record, you) if hand.rounds_known else ():
        if decision.view.round > hand.rounds_known:
            break
        if decision.decision not in hand.guessed:
            yield from (Block(), *_verdict(decision))
    view = record.resume(len(record.decisions), seed=0).view(you)
    if hand.to_act == you and view.round <= hand.rounds_known and (advice := advise(view)):
        yield from (
            Block(),
            labelled("Now", f"The coach would {move_text(advice.best, view)}.", "bold"),
        )
        yield labelled("", advice.reason)
    own = [each.round for each in record.decisions if each.seat == you] + [view.round] * (
        hand.to_act == you
    )
    if not hand.rounds_known:
        yield from (
            Block(),
            Block("Give your cards, and the coach will go through the hand.", "dim"),
        )
    elif max(own, default=0) > hand.rounds_known:
        street = record.game.streets[hand.rounds_known].name.lower()
        yield from (Block(), Block(f"To go further, the coach needs the {street}'s cards.", "dim"))


def _verdict(decision: Graded) -> Iterator[Block]:
    view, best = decision.view, decision.advice.best
    made, advised = move_text(decision.made, view), move_text(best, view)
    text = (
        f"You {made}. So would the coach."
        if made == advised
        else f"You {made}. The coach would {advised}"
    )
    if decision.is_mistake:
        text += f", which is {blinds(decision.cost, view)} BB better."
    elif made != advised:
        text += ", but yours is within the margin."
    yield labelled(view.game.streets[view.round - 1].name.removesuffix(" street"), text, "bold")
    yield labelled("", why(view, decision.advice) if made != advised else decision.advice.reason)
