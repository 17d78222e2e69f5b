"""Check-in: who came and who paid, beside what that means for the night."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from holdem_tui.desk import check_in, figures
from holdem_tui.errors import HoldemError
from holdem_tui.league.season.news import buy_in
from holdem_tui.saves.desk import DeskSave, Entry
from holdem_tui.text import as_spelt, clipped, matching
from holdem_tui.tui.screens.desk.face import facts_table
from holdem_tui.tui.screens.desk.pages import print_sheets
from holdem_tui.tui.screens.desk.typeahead import Typeahead
from holdem_tui.tui.shell.page import Column, Page


class CheckInScreen(Page[None], Typeahead[None]):
    """It closes when the seats are drawn, or when the host leaves."""

    HELP = (
        "Enter ticks a player as here and paid, or crosses them off. Tab marks one who has yet to "
        "pay.\n\nType to find a name, or to add a newcomer. Several can be typed with commas "
        "between them, or pasted from a spreadsheet; you are then asked about any that is only "
        "part of a member's name. Where the house has a standby list, those who come after the "
        "seats are full go on it, in the order in which you tick them."
    )
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    CheckInScreen Column { max-width: 120; max-height: 44; }
    CheckInScreen Horizontal { margin: 1 1 0 1; }
    CheckInScreen #names { width: 2fr; }
    CheckInScreen NameList { height: 1fr; }
    CheckInScreen VerticalScroll { width: 3fr; padding-left: 2; }
    CheckInScreen #count { text-style: bold; color: $accent; margin-bottom: 1; }
    CheckInScreen #last { height: 1; padding: 0 2; color: $text-muted; }
    """
    BINDINGS = [
        Binding("enter", "tick", "came", tooltip="Tick a player, or cross them off"),
        Binding("tab", "paid", "owes", tooltip="Has yet to pay, or has now paid"),
        Binding("ctrl+s", "draw", "draw seats"),
        Binding("ctrl+a", "all", "all", tooltip="Tick everyone"),
        Binding("ctrl+z", "undo", "undo"),
        Binding("ctrl+e", "print", "print", tooltip="Write a blind sheet"),
        *Typeahead.PICK_KEYS,
    ]

    def __init__(self, save: DeskSave) -> None:
        super().__init__()
        self._save, self.title = save, f"Check-in: {save.desk.title}"
        self.set_up_typeahead("Type to find or add a name")
        # The names that each line stands for. Only a line that adds newcomers has several.
        self._listed: list[list[str]] = []
        # From a list: the first names that are still to be put to the host, one at a time.
        self._unclear: list[str] = []

    def body(self) -> ComposeResult:
        with Column():
            with Horizontal():
                yield Vertical(self.line, self.names, id="names")
                with VerticalScroll(can_focus=False):
                    yield from (Static(id="count", markup=False), Static(id="facts"))
            yield Static(id="last", markup=False)

    def on_mount(self) -> None:
        self._show()

    def look_changed(self) -> None:
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        desk = self._save.desk
        return {
            "paid": desk.takes_money,
            "all": bool(desk.booking.roster),
            "undo": bool(self._save.entries),
        }.get(action, True)

    def on_option_list_option_selected(self) -> None:
        self.action_tick()

    def action_back(self) -> None:
        if self.line.text:
            self._ask_next()
        else:
            self.close()

    def action_tick(self) -> None:
        desk, names = self._save.desk, self._picked()
        if len(names) == 1 and names[0] in desk.state.came:
            self._enter(partial(check_in.cross_off, name=names[0]), names[0])
        elif names:
            unclear = [name for name in names if len(names) > 1 and check_in.namesakes(desk, name)]
            if clear := [name for name in names if name not in unclear]:
                self._enter(partial(check_in.arrive, typed=clear), clear[-1])
            if unclear:
                self._unclear = unclear
                self._ask_next()

    def action_paid(self) -> None:
        if len(names := self._picked()) == 1:
            self._enter(partial(check_in.toggle_paid, name=names[0]), names[0])

    def action_all(self) -> None:
        desk = self._save.desk
        if rest := [name for name in desk.known_names if name not in desk.state.came]:
            self._enter(partial(check_in.arrive, typed=rest))

    def action_undo(self) -> None:
        label = self._save.entries[-1]
        self._save.undo()
        self._show(f"Undone: {label}.")

    def action_draw(self) -> None:
        if self.typed:
            raise HoldemError("Press enter to tick the name that you typed, or escape to clear it.")
        self._save.enter(check_in.draw_seats)
        self.close()

    def action_print(self) -> None:
        print_sheets(self, self._save.desk)

    def _picked(self) -> list[str]:
        index = self.names.highlighted
        return [] if index is None or not self.is_active else self._listed[index]

    def _enter(self, entry: Entry, name: str = "") -> None:
        """Going down the list, the cursor moves on. After a search, it rests on the name."""
        place, was_typed = self.names.highlighted or 0, bool(self.typed)
        self._save.enter(entry)
        self.retype("")
        self._show(f"{self._save.entries[-1]}.")
        listed = [names[0] for names in self._listed]
        if was_typed and (spelt := as_spelt(name, listed)):
            self.names.highlighted = listed.index(spelt)
        elif name and listed:
            self.names.highlighted = min(place + 1, len(listed) - 1)
        if self._unclear:
            self._ask_next()

    def _ask_next(self) -> None:
        """Put the next unclear name on the line, or clear it."""
        name = self._unclear.pop(0) if self._unclear else ""
        self.retype(name)
        question = f"Who is {clipped(name)}? Pick with the arrows, or press escape for nobody."
        self.query_one("#last", Static).update(question * bool(name))
        if name:
            self.names.highlighted = None

    def list_names(self) -> None:
        desk, typed = self._save.desk, self.typed
        came, place = desk.state.came, self.names.highlighted or 0
        names = matching(typed, desk.known_names)
        self._listed, lines = [[name] for name in names], list(map(self._line, names))
        is_known = as_spelt(typed, names) is not None
        if not is_known and (new := [part.strip() for part in typed.split(",") if part.strip()]):
            self._listed.append(new)
            what = f"{len(new)} names" if len(new) > 1 else new[0]
            lines.append(Content.styled(f"  + add {clipped(what)}", "$accent"))
        if typed:
            # Typing a newcomer's name must not cross off someone whose name starts the same way.
            due = (index for index, line in enumerate(self._listed) if line[0] not in came)
            place = 0 if is_known else next(due, len(lines) - 1)
        self.names.set_options(lines).highlighted = min(place, len(lines) - 1) if lines else None
        # "Dex" may be Dex Moran, who is in already, or a second Dex. Only the host knows.
        namesakes = check_in.namesakes(desk, typed)
        is_unclear = bool(namesakes) and place == len(lines) - 1
        if is_unclear:
            self.names.highlighted = None
        if typed:
            doubt = f"{namesakes[0]} is in already. Pick with the arrows." if is_unclear else ""
            self.query_one("#last", Static).update(doubt)

    def _line(self, name: str) -> Content:
        state = self._save.desk.state
        if name not in state.came:
            return Content.assemble((" [ ] ", "dim"), name)
        owes = ("  owes", "bold $error") if name in state.owing else ""
        return Content.assemble(" [", ("✓", "bold $success"), "] ", (name, "bold"), owes)

    def _show(self, last: str = "") -> None:
        desk = self._save.desk
        self.list_names()
        count, facts = len(desk.state.came), self.query_one("#facts", Static)
        self.query_one("#count", Static).update(f"{count} checked in")
        self.query_one("#last", Static).update(last)
        try:
            facts.update(facts_table(figures.facts(desk), self.look))
        except HoldemError as error:
            advice = "Tick or type the players as they come." if count < 2 else error.message
            facts.update(Content(f"{advice}\n\n{buy_in(desk.rules)}"))
        self.refresh_bindings()
