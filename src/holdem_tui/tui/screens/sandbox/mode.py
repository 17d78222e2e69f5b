"""The table, with rules that follow their file and a director who can change anything."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from operator import call
from pathlib import Path

from textual.binding import Binding
from textual.content import Content

from holdem_tui.errors import HoldemError
from holdem_tui.play.events import Event
from holdem_tui.poker.events import HandStarted
from holdem_tui.rules.editing.difference import changed_keys, differences
from holdem_tui.rules.editing.draft import Draft
from holdem_tui.rules.editing.own_files import spare_name
from holdem_tui.rules.loading.finding import is_shipped
from holdem_tui.rules.schema.catalogue import DESCRIPTIVE
from holdem_tui.sandbox.parting import Row
from holdem_tui.sandbox.sandbox import Sandbox, summary
from holdem_tui.sandbox.showing import showing
from holdem_tui.sandbox.situation import Showing, Situation
from holdem_tui.sandbox.situation_file import (
    load_situation,
    new_situation_path,
    save_situation,
    situation_files,
)
from holdem_tui.tui.screens.editor.screen import EditorScreen, copy_dialog
from holdem_tui.tui.screens.game import GameMode
from holdem_tui.tui.screens.sandbox.director import Command, chair_for
from holdem_tui.tui.screens.sandbox.parting import PartingScreen
from holdem_tui.tui.screens.sandbox.situation import SituationScreen
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog, MessageDialog, PromptDialog
from holdem_tui.tui.table.spans import button

_POLL_SECONDS = 0.4
_AGAIN = "Deal this hand again, under the rules now in force"
_COMPARE = "This hand under the old rules and the new, side by side"


class SandboxMode(GameMode):
    """Plays `sandbox` a hand at a time, with undo and the director's menus."""

    BINDINGS = [
        Binding("d", "mode('direct')", "director", tooltip="The director's chair"),
        Binding("g", "mode('again')", "again", tooltip=_AGAIN),
        Binding("z,ctrl+z", "mode('undo')", "undo", tooltip="Take back your last move or order"),
        Binding("e", "mode('edit')", "rules", tooltip="Edit the rules"),
        Binding("s", "mode('see_all')", "see all", tooltip="See everyone's cards, or hide them"),
        Binding("y", "mode('compare')", "before and after", show=False, tooltip=_COMPARE),
        # The table's keys all work, but the footer has room only for these.
        *(
            replace(binding, show=False)
            for binding in TableScreen.BINDINGS
            if isinstance(binding, Binding) and binding.key not in ("space", "w", "escape")
        ),
    ]

    def __init__(self, sandbox: Sandbox, opening: str = "") -> None:
        """`opening` says what the situation's hands are there to show."""
        super().__init__(sandbox.session, title="Sandbox")
        self.sandbox = sandbox
        self._opening = opening
        # The hands to play before the side by side opens of itself. It does so only once.
        self._hands_to_show = max(1, len(sandbox.start.hands)) if opening else 0
        self._hand_number = 0
        self._may_deal = False
        self._rules_shown = sandbox.session.rules
        # What is new in the rules of the hand on the table.
        self._rule_changes = ""
        self._shown_caption = Content()

    def help_text(self) -> str:
        path = self.sandbox.live.path
        how = (
            "Edit a copy of the rules with e" if is_shipped(path) else f"Save {path} in any editor"
        )
        return (
            f"{how}, and the next hand follows it. "
            "The director's orders wait for the next deal too; g deals this hand again with them. "
            "Nothing here is saved or counted."
        )

    def opened(self) -> None:
        self.host.set_interval(_POLL_SECONDS, self._show_status)

    def should_deal(self) -> bool:
        """The table waits after each hand, so that it is clear which one `g` deals again."""
        if self._may_deal or not self.sandbox.has_dealt:
            return True
        buttons = button("space", "Next hand") + button("g", "Deal it again") + button("z", "Undo")
        if self.sandbox.before:
            buttons += button("y", "Before and after")
        self.view.show_halt("SANDBOX", buttons)
        if self._hands_to_show == self._hand_number and not self.runner.is_busy:
            self._hands_to_show = 0
            self._compare_if_parted()
        return False

    def handle_space(self, is_held: bool) -> bool:
        if is_held:
            self._may_deal = True
            self.pacer.resume()
        return is_held

    def event_shown(self, event: Event) -> None:
        if isinstance(event, HandStarted):
            self._may_deal, self._hand_number = False, event.setup.number
            rules = self.session.rules
            self._rule_changes = summary(differences(self._rules_shown, rules))
            self._rules_shown = rules
            self._show_status()

    def game_over(self) -> None:
        buttons = button("g", "Deal it again") + button("z", "Undo") + button("escape", "Menu")
        self.view.show_halt("GAME OVER", buttons)
        is_due, self._hands_to_show = bool(self._hands_to_show), 0
        self.show_results(then=self._compare_if_parted if is_due else self.view.redraw)

    def menu(self) -> list[Choice[str]]:
        back, *usual, _ = super().menu()
        leave = Choice("leave", "Leave", "A sandbox game is not kept")
        return [back, Choice("mode('direct')", "The director's chair"), *usual, leave]

    def action_see_all(self) -> None:
        self.view.playback.set_see_all(not self.view.playback.see_all)
        self.view.redraw()

    def action_undo(self) -> None:
        if self.sandbox.orders:
            self._run(lambda: self.view.say(f"Taken back: {self.sandbox.cancel_order()}."))
        elif self.sandbox.can_undo:
            self.runner.cancel()
            self.sandbox.undo()
            self._restart("Your last move is taken back.")
        else:
            self.view.say("You have made no move to take back.")

    def action_again(self) -> None:
        if self.sandbox.has_dealt:
            self.runner.cancel()
            self.sandbox.deal_again()
            self._restart("The hand is dealt again.")

    def action_edit(self) -> None:
        live = self.sandbox.live
        if is_shipped(live.path):
            self.host.ask(copy_dialog(live.path, live.overrides), self._edit_copy)
        else:
            self.host.app.push_screen(EditorScreen(Draft.open(live.path), self._show_change))

    def action_compare(self) -> None:
        self._run(lambda: self._show_rows(self._side_by_side()))

    def action_direct(self) -> None:
        self._run(self._open_chair)

    def _run(self, command: Command) -> None:
        self.runner.with_session(lambda _: command())
        self._show_status()

    def _restart(self, words: str) -> None:
        self.session = self.sandbox.session
        self.session.announce(words)
        self._may_deal, self.view.action_bar.banner = False, ""
        self.restart(self.session)

    def _edit_copy(self, draft: Draft) -> None:
        draft.save()
        self.sandbox.follow(draft.path)
        self.host.app.push_screen(EditorScreen(draft, self._show_change))

    def _show_change(self, shown: Showing) -> None:
        self.host.app.pop_screen()
        self.host.app.switch_screen(sandbox_table(shown, self.host.holdem.settings.name))

    def _side_by_side(self) -> list[Row]:
        return self.sandbox.side_by_side(None if self.view.playback.see_all else self.sandbox.you)

    def _show_rows(self, rows: list[Row]) -> None:
        changes = differences(self.sandbox.before or self.session.rules, self.session.rules)
        changes = [change for change in changes if change.key not in DESCRIPTIVE]
        if self.host.is_active:
            self.host.app.push_screen(PartingScreen(rows, summary(changes, 3)))

    def _compare_if_parted(self) -> None:
        self.view.redraw()
        # The old rules may have no such hand, and nobody has asked.
        with suppress(HoldemError):
            rows = self._side_by_side()
            if any(row.differs for row in rows):
                self._show_rows(rows)

    def _open_chair(self) -> None:
        game = self.sandbox.coming_game()
        chair = chair_for(self.host, self.sandbox, game, self._run)
        items = [] if game.state.is_over else chair.menu()
        seeing = "Hide the cards" if self.view.playback.see_all else "See all cards"
        items += [
            Choice(self.action_see_all, seeing, "Also s, at the table"),
            Choice(self._start_elsewhere, "Start elsewhere", "Any level, seats and stacks"),
            Choice(self._ask_to_save, "Save the situation", "This hand from its deal, as a file"),
            Choice(self._ask_to_keep_test, "Save it as a test", "It expects all that has happened"),
        ]
        if self.sandbox.before:
            items.append(
                Choice(self._pick_change, "Show a change", "Go to a hand that it bears on")
            )
        if situation_files():
            items.append(Choice(self._pick_situation, "Open a situation"))
        if self.host.is_active:
            self.host.ask(ChoiceDialog("The director's chair", items), call)

    def _start_elsewhere(self) -> None:
        base = Situation(ruleset=self.sandbox.start.ruleset, set=self.sandbox.start.set)
        self.host.ask(SituationScreen(base), self._begin)

    def _pick_change(self) -> None:
        start, before, rules = self.sandbox.start, self.sandbox.before, self.sandbox.live.rules
        if before is None or not (keys := changed_keys(before, rules)):
            raise HoldemError("The rules are as they were.", title="No change to show")

        def show(key: str) -> None:
            shown = showing(Situation(ruleset=start.ruleset, set=start.set), before, rules, [key])
            self.host.app.switch_screen(sandbox_table(shown, self.host.holdem.settings.name))

        self.host.ask(ChoiceDialog("Show a change", [Choice(key, key) for key in keys]), show)

    def _pick_situation(self) -> None:
        choices = [Choice(path, name) for name, path in situation_files().items()]
        dialog = ChoiceDialog("Open a situation", choices)
        self.host.ask(dialog, lambda path: self._begin(load_situation(path)))

    def _begin(self, situation: Situation) -> None:
        # Its players and format may differ, so nothing of this table can be kept.
        self.host.app.switch_screen(
            sandbox_table(Showing(situation), self.host.holdem.settings.name)
        )

    def _ask_to_save(self) -> None:
        after = "Open it from the director's chair or the workshop."
        self._ask_for_name("situation", self.sandbox.situation, after)

    def _ask_to_keep_test(self) -> None:
        after = "The editor says when a change breaks it, and `holdem rules test` runs it."
        self._ask_for_name("test", self.sandbox.as_test, after)

    def _ask_for_name(self, what: str, take_down: Callable[[], Situation], after: str) -> None:
        def save(path: Path) -> None:
            save_situation(take_down(), path)
            self.host.app.push_screen(MessageDialog("Saved", f"{path}\n\n{after}"))

        name, text = spare_name(what, situation_files()), "What shall it be called?"
        dialog = PromptDialog(f"Save the {what}", text, new_situation_path, name)
        self.host.ask(dialog, lambda path: self._run(partial(save, path)))

    def _show_status(self) -> None:
        if not self.runner.is_busy and (caption := self._status()) != self._shown_caption:
            self._shown_caption = caption
            self.view.set_caption(caption)

    def _status(self) -> Content:
        waiting = [order.words for order in self.sandbox.orders]
        try:
            changes = self.sandbox.coming_changes()
        except HoldemError as error:
            return Content.assemble(("The old rules stay. ", "bold $error"), error.message)
        if changes:
            waiting.insert(0, summary(changes, 2))
        if waiting:
            heading = "From the next deal, or now with g: "
            return Content.assemble((heading, "bold $accent"), "; ".join(waiting))
        if self._rule_changes:
            return Content.assemble(("New rules: ", "bold $success"), self._rule_changes)
        if self._opening and self._hand_number <= max(1, len(self.sandbox.start.hands)):
            return Content.assemble(self._opening, (" y shows before and after.", "bold $accent"))
        return Content()


def sandbox_table(shown: Showing, person: str) -> TableScreen:
    """A new sandbox game. Raises `HoldemError` if the situation cannot be played."""
    return TableScreen(SandboxMode(Sandbox(shown.situation, person, shown.before), shown.caption))
