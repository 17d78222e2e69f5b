"""The table, with rules that follow their file and a director who can change anything."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from textual.binding import Binding
from textual.content import Content

from holdem_tui.engine.events import HandStarted
from holdem_tui.errors import HoldemError
from holdem_tui.lab.sandbox import Sandbox, summary
from holdem_tui.lab.situation import Situation
from holdem_tui.lab.situation_file import (
    load_situation,
    new_situation_path,
    save_situation,
    situation_files,
)
from holdem_tui.play.events import Event
from holdem_tui.rules.difference import differences
from holdem_tui.rules.draft import Draft
from holdem_tui.rules.finding import is_shipped
from holdem_tui.rules.own_files import spare_name
from holdem_tui.tui.dialogs import Choice, ChoiceDialog, MessageDialog, PromptDialog
from holdem_tui.tui.sandbox.chair import Chair, Deed
from holdem_tui.tui.sandbox.start_screen import StartScreen
from holdem_tui.tui.table.screen import MenuItem, TableScreen
from holdem_tui.tui.table.spans import button
from holdem_tui.tui.workshop.copy_dialog import copy_dialog
from holdem_tui.tui.workshop.editor import EditorScreen

_POLL_SECONDS = 0.4


class SandboxScreen(TableScreen):
    BINDINGS = [
        Binding("d", "direct", "director", tooltip="The director's chair"),
        Binding(
            "g", "again", "again", tooltip="Deal this hand again, under the rules now in force"
        ),
        Binding("z", "undo", "undo", tooltip="Take back your last move or order"),
        Binding("e", "edit", "rules", tooltip="Edit the rules"),
        Binding("s", "see_all", "see all", tooltip="See everyone's cards, or hide them"),
        # The table's keys all work, but the footer has room only for these.
        *(
            replace(binding, show=False)
            for binding in TableScreen.BINDINGS
            if isinstance(binding, Binding) and binding.key not in ("space", "w", "escape")
        ),
    ]

    def __init__(self, sandbox: Sandbox) -> None:
        super().__init__(sandbox.session, title="Sandbox")
        self.sandbox = sandbox
        self._may_deal = False
        self._rules_shown = sandbox.session.rules
        # What is new in the rules of the hand on the table.
        self._news = ""
        self._shown_caption = Content()

    def help_text(self) -> str:
        path = self.sandbox.live.path
        how = (
            "Edit a copy of the rules with e" if is_shipped(path) else f"Save {path} in any editor"
        )
        return (
            f"{how}, and the next hand follows it. "
            "The director's orders wait for the next deal too; g deals this hand again with them. "
            f"Nothing here is saved or counted.\n{self.HELP}"
        )

    def on_mount(self) -> None:
        self.set_interval(_POLL_SECONDS, self._show_status)

    def should_deal(self) -> bool:
        """The table waits after each hand, so that it is clear which one `g` deals again."""
        if self._may_deal or not self.sandbox.has_dealt:
            return True
        buttons = button("space", "Next hand") + button("g", "Deal it again") + button("z", "Undo")
        self.prompt.halt = ("SANDBOX", buttons)
        self.prompt.repaint()
        return False

    def proceed(self) -> None:
        self._may_deal, self.prompt.halt = True, None
        self.prompt.repaint()
        self.wake()

    def event_shown(self, event: Event) -> None:
        super().event_shown(event)
        if isinstance(event, HandStarted):
            self._may_deal = False
            rules = self.session.rules
            self._news = summary(differences(self._rules_shown, rules))
            self._rules_shown = rules
            self._show_status()

    def game_over(self) -> None:
        buttons = button("g", "Deal it again") + button("z", "Undo") + button("escape", "Menu")
        self.prompt.halt = ("GAME OVER", buttons)
        self.prompt.repaint()
        self.show_results(then=self.prompt.repaint)

    def menu(self) -> list[MenuItem]:
        back, *usual, _ = super().menu()
        leave: MenuItem = Choice(self.close, "Leave", "A sandbox game is not kept")
        return [back, Choice(self.action_direct, "The director's chair"), *usual, leave]

    def action_see_all(self) -> None:
        self.set_see_all(not self.playback.see_all)

    def action_undo(self) -> None:
        if self.sandbox.orders:
            self._run(lambda: self.say(f"Taken back: {self.sandbox.cancel_order()}."))
        elif self.sandbox.can_undo:
            self._stop_thinking()
            self.sandbox.undo()
            self._take_up("Your last move is taken back.")
        else:
            self.say("You have made no move to take back.")

    def action_again(self) -> None:
        if self.sandbox.has_dealt:
            self._stop_thinking()
            self.sandbox.deal_again()
            self._take_up("The hand is dealt again.")

    def action_edit(self) -> None:
        live = self.sandbox.live
        if is_shipped(live.path):
            self.app.push_screen(copy_dialog(live.path, live.overrides), self._edit_copy)
        else:
            self.app.push_screen(EditorScreen(Draft.open(live.path), can_play=False))

    def action_direct(self) -> None:
        self._run(self._open_chair)

    def _run(self, deed: Deed) -> None:
        self.with_session(lambda _: deed())
        self._show_status()

    def _take_up(self, words: str) -> None:
        self.sandbox.session.announce(words)
        self._may_deal, self.prompt.banner = False, ""
        self.swap_session(self.sandbox.session)

    def _edit_copy(self, draft: Draft | None) -> None:
        if draft:
            draft.save()
            self.sandbox.follow(draft.path)
            self.app.push_screen(EditorScreen(draft, can_play=False))

    def _open_chair(self) -> None:
        game = self.sandbox.coming_game()
        items = [] if game.is_over else Chair(self.app, self.sandbox, game, self._run).menu()
        seeing = "Hide the cards" if self.playback.see_all else "See all cards"
        items += [
            Choice(self.action_see_all, seeing, "Also s, at the table"),
            Choice(self._start_elsewhere, "Start elsewhere", "Any level, seats and stacks"),
            Choice(self._ask_to_save, "Save the situation", "This hand from its deal, as a file"),
        ]
        if situation_files():
            items.append(Choice(self._pick_situation, "Open a situation"))
        if self.is_active:
            dialog = ChoiceDialog("The director's chair", items)
            self.app.push_screen(dialog, lambda deed: deed() if deed else None)

    def _start_elsewhere(self) -> None:
        start = self.sandbox.start
        self.app.push_screen(
            StartScreen(Situation(ruleset=start.ruleset, set=start.set)), self._begin
        )

    def _pick_situation(self) -> None:
        choices = [Choice(path, name) for name, path in situation_files().items()]
        dialog = ChoiceDialog("Open a situation", choices)
        self.app.push_screen(dialog, lambda path: self._begin(path and load_situation(path)))

    def _begin(self, situation: Situation | None) -> None:
        if situation:
            # Its players and format may differ, so nothing of this table can be kept.
            self.app.switch_screen(SandboxScreen(Sandbox(situation, self.holdem.settings.name)))

    def _ask_to_save(self) -> None:
        name = spare_name("situation", situation_files())
        dialog = PromptDialog(
            "Save the situation", "What shall it be called?", new_situation_path, name
        )
        self.app.push_screen(dialog, lambda path: self._run(partial(self._save, path)))

    def _save(self, path: Path | None) -> None:
        if path:
            save_situation(self.sandbox.situation(), path)
            words = f"{path}\n\nOpen it from the director's chair or the workshop."
            self.app.push_screen(MessageDialog("Saved", words))

    def _show_status(self) -> None:
        if self._thinking is None and (caption := self._status()) != self._shown_caption:
            self._shown_caption = caption
            self.set_caption(caption)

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
        return (
            Content.assemble(("New rules: ", "bold $success"), self._news)
            if self._news
            else Content()
        )
