"""The table: its keys and its menu. `layout`, `link` and `flow` are the classes under it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import SystemCommand
from textual.binding import ActiveBinding, Binding

from holdem_tui.history.record import HandRecord
from holdem_tui.play.session import Session
from holdem_tui.tui.dialogs import Choice, ChoiceDialog
from holdem_tui.tui.settings import PACES
from holdem_tui.tui.table import errands
from holdem_tui.tui.table.controls import SIZE, TOO_SOON
from holdem_tui.tui.table.flow import TableFlow, now
from holdem_tui.tui.table.log_screen import LogScreen

MenuItem = Choice[Callable[[], object]]
_TICK = 0.25
_ACTIONS = {
    "f": "Fold",
    "k": "Check",
    "c": "Call",
    "r": "Bet or raise",
    "a": "Bet all-in, or the maximum",
    "x": "Queue check or fold",
}


class TableScreen(TableFlow):
    HAS_MENU: ClassVar[bool] = True
    HELP = """
On your turn: f folds, k checks, c calls. r, b or a digit opens the bet; a opens it at all-in.

A bet is your total for the round: 1500, 2.5x (the bet faced), 3bb or 60% (of the pot after \
calling). Up and down step it, tab goes through the sizes, and only enter commits it.

Before your turn: x queues check-or-fold, k a check, c a call of the price shown. The same key \
or esc clears it, and a change in the price cancels a check or a call.

A key that comes just as your turn begins, or twice in a row, or is held down, is ignored.

>   acts now     SB, BB  blinds       (L)  lamer
(D) button       ##      face down    $22  bounty
24/12 on a large table: plays 24% of hands, and raises 12%.
"""
    BINDINGS = [
        Binding("space", "skip", "skip", tooltip="Skip to your next decision, or the next hand"),
        Binding("plus,equals_sign", "pace(1)", "pace", key_display="+/-", tooltip="Pace: faster"),
        Binding("minus", "pace(-1)", "pace: slower", show=False),
        Binding("p", "pause", "pause", tooltip="Pause play and the clock, or go on"),
        Binding("t", "tables", "tables", tooltip="Tables and clock"),
        Binding("m", "cashier", "cashier", tooltip="Cashier: top up, sit out or cash out"),
        Binding("h", "hands", "hands", tooltip="Hand history, at the last hand"),
        Binding("w", "why", "why", tooltip="Why: the rule behind the last ruling"),
        Binding("i", "hint", "hint", tooltip="A hint from the coach"),
        Binding("l", "log", "log", show=False, tooltip="The whole log"),
        Binding("u", "units", "chips or big blinds", show=False),
        Binding("v", "show_cards", "show your cards when you could muck", show=False),
        Binding("o", "away", "step away or sit out, and come back", show=False),
        Binding("tab", "next_tab", "next tab of the side panel", show=False),
        Binding("escape", "back", "menu", key_display="esc"),
    ]

    def __init__(
        self,
        session: Session,
        *,
        title: str = "",
        pace: str | None = None,
        records: Iterable[HandRecord] = (),
    ) -> None:
        super().__init__(session, pace, records)
        self.title = title or session.rules.name
        self._last_tick = now()

    def proceed(self) -> None:
        """Space, while `should_deal` holds the table."""

    def game_over(self) -> None:
        self.show_results(then=self.close)

    def show_results(self, then: Callable[[], object]) -> None:
        from holdem_tui.tui.table.results import results_screen

        results = results_screen(self.playback, self.title or "", self.hands_played)
        self.app.push_screen(results, lambda _: _call(then))

    def menu(self) -> list[MenuItem]:
        room = self.playback.room
        items: list[MenuItem] = [Choice(self.wake, "Back to the table")]
        if room.is_onlooker:
            items.append(Choice(self.finish_at_once, "Finish at once", "Play out the night"))
        if room.rules.is_cash:
            items.append(Choice(self.action_cashier, "Cashier", "Top up, sit out or cash out"))
        else:
            items.append(Choice(self.action_tables, "Tables and clock", "Stacks, levels, payouts"))
        if not room.rules.is_cash and not room.is_onlooker:
            away = ("Come back", "") if room.is_away else ("Step away", "Your hands are folded")
            items.append(Choice(self.action_away, *away))
        leave = "Save and leave" if self.session.keeper else "Leave"
        return [
            *items,
            Choice(self.action_log, "Log", "Everything said so far"),
            Choice(self.action_rule_book, "Rule book", "The rules of this game"),
            Choice(self.holdem.action_settings, "Settings"),
            Choice(self.close, leave),
        ]

    def commands(self) -> Iterable[SystemCommand]:
        yield SystemCommand("Rule book", "The rules of this game", self.action_rule_book)
        for key, name in _ACTIONS.items():
            if self.controls.wants(key):
                yield SystemCommand(name, f"Key: {key}", partial(self._choose_by_name, key))

    def _choose_by_name(self, key: str) -> None:
        # Picking a command takes thought, so it is no late key, though the table is only just back.
        self._act(key, now() + self.controls.guard.SETTLING)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        is_cash = self.playback.room.rules.is_cash
        has_coach = self.holdem.settings.coach
        return {"tables": not is_cash, "cashier": is_cash, "hint": has_coach}.get(action, True)

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        keys = super().active_bindings
        if self.controls.is_busy and (escape := keys.get("escape")):
            binding = replace(escape.binding, description="cancel", tooltip="")
            keys["escape"] = escape._replace(binding=binding)
        return keys

    def on_mount(self) -> None:
        self.set_interval(_TICK, self._tick)

    def _tick(self) -> None:
        seconds, self._last_tick = now() - self._last_tick, now()
        if self.playback.room.rules.clock.mode == "real-time" and not self.is_stopped:
            # A machine that was asleep was not playing.
            seconds = min(seconds, 8 * _TICK)
            self.session.pass_time(seconds)
            self.header.elapsed += seconds
            self.header.repaint()

    def on_screen_resume(self) -> None:
        # The enter that closed a dialog may yet repeat, and must not commit a half-typed bet.
        self.controls.guard.is_repeat("enter", now())
        self.controls.guard.unsettle(now())
        self.wake()

    def on_key(self, event: events.Key) -> None:
        key = event.character if event.is_printable and event.key != "space" else event.key
        if self.controls.message and not self.controls.refusal:
            self.say("")
        if key and self._act(key.lower(), event.time):
            event.stop()
            event.prevent_default()
        elif key == "i" and not self.check_action("hint", ()):
            self.say("The coach is off. Turn it on in the settings: esc, then Settings.")

    def press(self, key: str) -> None:
        if key.startswith(SIZE):
            self._act(key, now())
        elif self.controls.guard.is_double_click(now()) and key in ("f", "c", "enter"):
            self.say(TOO_SOON)
        elif not self._act(key, now()):
            self.app.simulate_key(key)

    def _act(self, key: str, time: float) -> bool:
        """Returns whether the key was one for the hand."""
        is_wanted = self.controls.wants(key) and not self.is_paused
        if (action := self.controls.press(key if is_wanted else "", time)) is not None:
            self.give(action)
        if is_wanted:
            self.show_controls()
        return is_wanted

    def action_back(self) -> None:
        if self.controls.escape():
            self.show_controls()
        elif self.HAS_MENU:
            self.app.push_screen(ChoiceDialog("Menu", self.menu()), _call)
        else:
            self.close()

    def action_skip(self) -> None:
        if self.is_paused:
            self.action_pause()
        elif self.is_held:
            self.proceed()
        elif not self.turn:
            self.is_skipping = True
            self.wake()

    def action_pace(self, by: int) -> None:
        place = min(max(PACES.index(self.pace) + by, 0), len(PACES) - 1)
        self.header.pace = self.pace = PACES[place]
        self.header.repaint()

    def action_pause(self) -> None:
        if self.is_paused:
            self.is_paused, self.prompt.halt = False, None
            self.controls.guard.unsettle(now())
            self.prompt.repaint()
            self.wake()
        elif not self.prompt.halt:
            self.hold()

    def action_units(self) -> None:
        self.felt.in_big_blinds = not self.felt.in_big_blinds
        self.felt.repaint()

    def action_show_cards(self) -> None:
        if self.playback.picture and self.playback.picture.is_over:
            self.playback.show_own_cards()
            self.redraw()
        else:
            self.will_show = not self.will_show
            self.say("You will show this hand, unless you fold it." * self.will_show)

    def action_next_tab(self) -> None:
        self.tabs.choose()

    def action_log(self) -> None:
        self.app.push_screen(LogScreen(self.playback.lines))

    def action_tables(self) -> None:
        from holdem_tui.tui.table.tables_screen import TablesScreen

        self.app.push_screen(TablesScreen(self.playback, self.header.elapsed, self.pace))

    def action_hands(self) -> None:
        from holdem_tui.lab.logbooks import logbook_of_game
        from holdem_tui.tui.history.list_screen import open_history

        open_history(self.app, logbook_of_game(self.session, list(self.playback.records)))

    def action_why(self) -> None:
        from holdem_tui.tui.learn.refusal_dialog import RefusalDialog
        from holdem_tui.tui.learn.why_screen import WhyScreen

        room, refusal = self.playback.room, self.controls.refusal
        if refusal and self.turn:
            self.app.push_screen(RefusalDialog(refusal, self.turn.view, room.rules))
        else:
            self.app.push_screen(WhyScreen(list(self.playback.lines), room.rules, room.person))

    def action_hint(self) -> None:
        from holdem_tui.tui.learn.hint_dialog import HintDialog

        if self.turn:
            self.app.push_screen(HintDialog(self.turn.view))
        else:
            self.say("The coach gives a hint when it is your turn.")

    def action_rule_book(self) -> None:
        from holdem_tui.tui.learn.book_screen import BookScreen

        self.app.push_screen(BookScreen(self.playback.room.rules))

    def action_away(self) -> None:
        errands.toggle_away(self)

    def action_cashier(self) -> None:
        errands.open_cashier(self)


def _call(chosen: Callable[[], object] | None) -> None:
    if chosen:
        chosen()
