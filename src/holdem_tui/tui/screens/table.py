"""The table screen: it puts the parts together, and has the keys and the menu."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from textual import events
from textual.app import ComposeResult, SystemCommand
from textual.binding import ActiveBinding, Binding, BindingsMap
from textual.geometry import clamp

from holdem_tui.play.events import Turn
from holdem_tui.play.session import Operation, Session
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.shell.settings import PACES
from holdem_tui.tui.table.coaching import Coaching
from holdem_tui.tui.table.controls import SIZE, TOO_SOON, TURN_KEYS, now
from holdem_tui.tui.table.log import LogScreen
from holdem_tui.tui.table.loop import GameLoop
from holdem_tui.tui.table.mode import TableMode
from holdem_tui.tui.table.pace import Pacer
from holdem_tui.tui.table.playback import Playback
from holdem_tui.tui.table.prompt import key_of
from holdem_tui.tui.table.runner import SessionRunner, presenter_for
from holdem_tui.tui.table.view import TableView
from holdem_tui.tui.widgets.key_bar import KeyBar

_TICK = 0.25
_ACTIONS = {
    "f": "Fold",
    "k": "Check",
    "c": "Call",
    "r": "Bet or raise",
    "a": "Bet all-in, or the maximum",
    "x": "Queue check or fold",
}
_COACH_OFFER = [
    Choice(True, "Turn it on", "It sits beside the table on each of your turns"),
    Choice(False, "Just this once", "Ask it about this decision"),
]


class TableScreen(Page[None]):
    """Plays the session of `mode`, at `pace` or else at the pace in the settings."""

    AUTO_FOCUS = ""
    DEFAULT_CSS = "TableScreen { overflow: hidden; }"
    HELP = """
On your turn: f folds, k checks, c calls. r, b or a digit opens the bet; a opens it at all-in.

A bet is your total for the round: 1500, 2.5x (the bet faced), 3bb or 60% (of the pot after \
calling). Up and down step it, tab goes through the sizes, and only enter commits it.

At a draw or a discard, 1 to 7 pick cards or put them back, and enter gives them up. With none \
picked, enter stands pat.

Before your turn: x queues check-or-fold, k a check, c a call of the price shown. The same key \
or esc clears it, and a change in the price cancels a check or a call.

A key that comes just as your turn begins, or twice in a row, or is held down, does not count, \
and the table says so.

>   acts now     SB, BB  blinds       (L), (K)  lamer, killer
(D) button       #       face down    $22       bounty
24/12 on a large table: plays 24% of hands, and raises 12%.
"""
    BINDINGS = [
        Binding("space", "skip", "skip", tooltip="Skip to your next decision, or the next hand"),
        Binding("plus,equals_sign", "pace(1)", "pace", key_display="+/-", tooltip="Pace: faster"),
        Binding("minus", "pace(-1)", "pace: slower", show=False),
        Binding("w", "why", "why", tooltip="Why: your options, each term, and the last ruling"),
        Binding("i", "coach", "coach", tooltip="The coach: every option, and the ranges"),
        Binding("t", "tables", "tables", tooltip="Tables and clock"),
        Binding("m", "cashier", "cashier", tooltip="Cashier: top up, sit out or cash out"),
        Binding("h", "mode('hands')", "hands", tooltip="Hand history, at the last hand"),
        Binding("p", "pause", "pause", tooltip="Pause play and the clock, or go on"),
        Binding("l", "log", "log", show=False, tooltip="The whole log"),
        Binding("u", "units", "chips or big blinds", show=False),
        Binding("v", "show_cards", "show your cards when you could muck", show=False),
        Binding("o", "away", "step away or sit out, and come back", show=False),
        Binding(
            "greater_than_sign",
            "manners('reach_for_chips')",
            "push chips in silence",
            key_display=">",
            show=False,
        ),
        Binding("j", "manners('offer_acts')", "do something else, such as show", show=False),
        Binding(
            "exclamation_mark",
            "manners('call_director')",
            "call the director",
            key_display="!",
            show=False,
        ),
        Binding("tab", "next_tab", "next tab of the side panel", show=False),
        Binding("escape", "back", "menu", key_display="esc"),
    ]

    def __init__(self, mode: TableMode, pace: str | None = None) -> None:
        super().__init__()
        self.mode, self.title = mode, mode.title
        self.playback = Playback(presenter_for(mode.session), mode.earlier_hands)
        self.view = TableView(self.playback, mode.HEADER(self.playback), self.press)
        self.playback.pace = pace or self.holdem.settings.pace
        self.controls = self.view.controls
        self.pacer = Pacer(self.view, lambda: not self.is_active or self.holdem.is_too_small)
        self.runner = SessionRunner(
            mode.session, self.start_job, self.pacer.wake, self.holdem.show_error
        )
        self.loop = GameLoop(self, self.view, self.runner, self.pacer, mode)
        self._coaching = Coaching(self, self.view, self.runner.is_resting, grades=mode.is_graded)
        # The turn for which the person has asked the coach, though it is off.
        self._asked_about: Turn | None = None
        self.view.changed = self._coach
        self._last_tick = now()
        mode.attach(self, self.view, self.runner, self.pacer, self.loop.restart)
        # Textual's `bind` would add a second binding to a key, where a mode replaces the first.
        self._bindings.key_to_bindings.update(BindingsMap(mode.BINDINGS).key_to_bindings)

    @property
    def session(self) -> Session:
        return self.runner.session

    @property
    def turn(self) -> Turn | None:
        """The decision that the person is being asked for."""
        return self.controls.turn

    def compose(self) -> ComposeResult:
        yield self.view
        yield KeyBar()

    def on_mount(self) -> None:
        self.mode.opened()
        self._follow_manners()
        self.view.redraw()
        self.loop.start(skip=self.mode.catches_up and self.session.game.state.has_started)
        self.set_interval(_TICK, self._tick)

    def on_unmount(self) -> None:
        self.mode.closed()

    def on_resize(self) -> None:  # type: ignore[override]
        self.call_after_refresh(self.pacer.wake)

    def close(self, result: None = None) -> None:
        if self.is_active:
            self.loop.stop()
        super().close()

    def before_quit(self) -> None:
        self.loop.stop()

    def help_text(self) -> str:
        return f"{self.mode.help_text()}\n{self.HELP}"

    def commands(self) -> Iterable[SystemCommand]:
        yield SystemCommand("Rule book", "The rules of this game", self.action_rule_book)
        for key, name in _ACTIONS.items():
            if self.controls.wants(key) and not self.controls.discards:
                yield SystemCommand(name, f"Key: {key}", partial(self._choose_by_name, key))

    def _choose_by_name(self, key: str) -> None:
        # Picking a command takes thought, so it is no late key, though the table is only just back.
        if not self._act(key, now() + self.controls.guard.SETTLING):
            self.view.say(self._why_unused(key))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "mode":
            return hasattr(self.mode, f"action_{parameters[0]}")
        if action == "manners":
            return self.controls.has_manners
        return action not in self.mode.DISABLED_ACTIONS + self.playback.game.DISABLED_ACTIONS

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        keys = super().active_bindings
        if self.view.prompts.prompt:
            passes_on = self.view.prompts.passes_on
            return {
                k: v
                for k, v in keys.items()
                if passes_on(k if k == "escape" else v.binding.key_display or k)
            }
        if self.controls.is_busy and (escape := keys.get("escape")):
            binding = replace(escape.binding, description="cancel", tooltip="")
            keys["escape"] = escape._replace(binding=binding)
        return keys

    def _tick(self) -> None:
        seconds, self._last_tick = now() - self._last_tick, now()
        if self.playback.game.rules.clock.mode == "real-time" and not self.pacer.is_stopped:
            # A machine that was asleep was not playing.
            seconds = min(seconds, 8 * _TICK)
            self.session.pass_time(seconds)
            self.playback.elapsed += seconds
            self.view.header.repaint()

    def on_screen_resume(self) -> None:
        # The enter that closed a dialog may yet repeat, and must not commit a half-typed bet.
        self.controls.guard.is_repeat("enter", now())
        self._coach()
        self._follow_manners()
        self.pacer.wake()

    def _follow_manners(self) -> None:
        is_playing = self.mode.has_table_options and self.playback.game.person is not None
        self.controls.has_manners = is_playing and self.holdem.settings.manners
        self.view.action_bar.repaint()

    def _coach(self) -> None:
        is_on = self.holdem.settings.coach
        turn = self.turn if is_on or self.turn is self._asked_about else None
        # On a small terminal a lesson's words and the coach's would want the same rows.
        has_room = not (self.view.has_class("-tutored") and self.has_class("-narrow"))
        self._coaching.follow(turn, has_panel=is_on and has_room)

    def on_key(self, event: events.Key) -> None:
        key = key_of(event)
        if self.controls.message and not self.controls.refusal:
            self.view.say("")
        if self.view.prompts.press(key, event.time) or self._act(key, event.time):
            event.stop()
            event.prevent_default()
        elif event.key not in self.active_bindings:
            self.view.say(self._why_unused(key))

    def _why_unused(self, key: str) -> str:
        if self.controls.entry:
            return "Type a bet and press enter, or esc to go back."
        if key in (">", "j", "!") and self.mode.has_table_options:
            return "Table manners are off. Turn them on in the settings: esc, then Settings."
        if key not in TURN_KEYS:
            return "That key does nothing here. Press ? for the keys."
        return (
            "Play is paused. Press p to go on." if self.pacer.is_paused else "It is not your turn."
        )

    def press(self, key: str) -> None:
        """Handle a click on a button that stands for `key`."""
        if key.startswith(SIZE):
            self._act(key, now())
        elif self.controls.guard.is_double_click(now()) and key in ("f", "c", "enter"):
            self.view.say(TOO_SOON)
        elif not self._act(key, now()):
            self.app.simulate_key(key)

    def _act(self, key: str, time: float) -> bool:
        """Returns whether the key was one for the hand."""
        if self.loop.manners.press(key, time):
            return True
        is_wanted = self.controls.wants(key) and not self.pacer.is_paused
        if (action := self.controls.press(key if is_wanted else "", time)) is not None:
            self.runner.submit(action)
        if is_wanted:
            self.view.show_controls()
        return is_wanted

    def action_back(self) -> None:
        if self.controls.escape():
            self.view.show_controls()
        elif items := self.mode.menu():
            self.app.push_screen(ChoiceDialog("Menu", items), self._run_chosen)
        else:
            self.close()

    async def _run_chosen(self, action: str | None) -> None:
        if action:
            await self.run_action(action)

    def action_leave(self) -> None:
        self.close()

    def action_mode(self, name: str) -> None:
        getattr(self.mode, f"action_{name}")()

    def action_manners(self, name: str) -> None:
        if not self.view.prompts.is_open:
            getattr(self.loop.manners, name)()

    def action_skip(self) -> None:
        if self.mode.handle_space(self.loop.is_held):
            return
        if self.pacer.is_paused:
            self.pacer.resume()
        elif not (self.turn or self.loop.is_held):
            self.pacer.skip()

    def action_pace(self, by: int) -> None:
        self.playback.pace = PACES[clamp(PACES.index(self.playback.pace) + by, 0, len(PACES) - 1)]
        self.view.header.repaint()

    def action_pause(self) -> None:
        if self.pacer.is_paused:
            self.pacer.resume()
        elif not self.view.action_bar.halt:
            self.pacer.pause()

    def action_units(self) -> None:
        self.view.felt.toggle_units()

    def action_show_cards(self) -> None:
        playback = self.playback
        if playback.table and playback.table.is_over:
            playback.show_own_cards()
            self.view.redraw()
        else:
            playback.will_show = not playback.will_show
            self.view.say("You will show this hand, unless you fold it." * playback.will_show)

    def action_next_tab(self) -> None:
        self.view.tabs.choose()

    def action_log(self) -> None:
        self.app.push_screen(LogScreen(self.playback.lines))

    def action_tables(self) -> None:
        self.playback.game.open_lobby(self, self.playback, self._request)

    action_cashier = action_tables

    def action_why(self) -> None:
        from holdem_tui.tui.screens.rulebook.why import RefusalDialog, WhyScreen, turn_blocks

        game, refusal = self.playback.game, self.controls.refusal
        if refusal and self.turn:
            self.app.push_screen(RefusalDialog(refusal, self.turn.view, game.rules))
        else:
            turn = self.turn and turn_blocks(self.turn.view, self.view.shown_text())
            lines = list(self.playback.lines)
            self.app.push_screen(WhyScreen(lines, game.rules, game.person, turn=turn))

    def action_coach(self) -> None:
        if self.turn and (self.holdem.settings.coach or self.mode.is_always_coached):
            self._open_coach()
        elif self.holdem.settings.coach:
            self.view.say("The coach speaks when it is your turn.")
        else:
            choices = _COACH_OFFER if self.turn else _COACH_OFFER[:1]
            self.ask(ChoiceDialog("The coach is off", choices), self._take_offer)

    def _take_offer(self, is_for_good: bool) -> None:
        if is_for_good:
            self.holdem.change_settings(coach=True)
            self._coach()
        else:
            self._open_coach()

    def _open_coach(self) -> None:
        from holdem_tui.tui.screens.rulebook.coach import CoachScreen

        if self.turn:
            self._asked_about = self.turn
            self._coach()
            screen = CoachScreen(self.turn.view, self._coaching.advice)
            self.ask(screen, self._choose_by_name)
            self._coaching.listener = screen.show

    def action_rule_book(self) -> None:
        from holdem_tui.tui.screens.rulebook.book import BookScreen

        self.app.push_screen(BookScreen(self.playback.game.rules))

    def action_away(self) -> None:
        self.playback.toggle_away(self._request)

    def _request(self, operation: Operation, message: str) -> None:
        self.runner.with_session(lambda session: session.between_hands(operation))
        self.view.say(message)
