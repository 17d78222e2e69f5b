"""Every setting of a ruleset under its heading, with its value and whose choice it is."""

from collections.abc import Collection, Sequence

from textual import events
from textual.content import Content
from textual.widgets.option_list import Option

from holdem_tui.rules.editing.origins import ORIGIN_WORDS, Setting
from holdem_tui.rules.schema.catalogue import SPECS
from holdem_tui.tui.widgets.lists import SafeOptionList, section_heading

# The schema's own sections head themselves. Of the rest, these settings each begin a group.
_GROUP_STARTS = {
    "name": "The game",
    "betting": "At the table",
    "starting_chips": "Chips and blinds",
    "game_choice": "Dealer's choice",
}
_HYPHENATED = {
    "Buy in": "Buy-in",
    "Re entry": "Re-entry",
    "Add on": "Add-on",
    "Colour up": "Colour-up",
    "Bring in": "Bring-in",
}
_LABEL_WIDTH, _WIDEST_VALUE, _ORIGIN_WIDTH = 22, 60, 12
_ORIGIN_STYLES = {"house": "", "default": "dim", "changed": "bold $accent"}


def title_of(name: str) -> str:
    words = name.rpartition(".")[2].replace("_", " ").capitalize()
    return _HYPHENATED.get(words, words)


def group_of(key: str) -> str:
    if section := SPECS[key].section:
        return title_of(section)
    keys = list(SPECS)
    return next(_GROUP_STARTS[k] for k in keys[keys.index(key) :: -1] if k in _GROUP_STARTS)


class SettingsList(SafeOptionList):
    DEFAULT_CSS = """
    SettingsList { width: 1fr; height: 1fr; max-height: 100%; text-wrap: nowrap; }
    SettingsList > .option-list--option-disabled { color: $primary; text-style: bold; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._settings: Sequence[Setting] = ()
        self._faulty: Collection[str] = ()
        self._under_cursor = ""

    @property
    def key(self) -> str:
        option = self.highlighted_option
        return (option and option.id) or "name"

    def show(self, settings: Sequence[Setting], faulty: Collection[str]) -> None:
        is_same = [one.key for one in settings] == [one.key for one in self._settings]
        self._settings, self._faulty = settings, faulty
        if is_same:
            self._redraw()
            return
        key, group = self.key, ""
        options: list[Option] = []
        for setting in settings:
            if group != (heading := group_of(setting.key)):
                options += section_heading(heading, is_first=not group)
                group = heading
            options.append(Option(self._line(setting), setting.key))
        self.set_options(options)
        self.go_to(key)

    def go_to(self, key: str) -> None:
        keys = [setting.key for setting in self._settings]
        self.highlighted = self.get_option_index(key if key in keys else keys[0])

    def go_to_group(self, group: str) -> None:
        self.go_to(next(one.key for one in self._settings if group_of(one.key) == group))
        self.scroll_to(y=(self.highlighted or 1) - 1, animate=False)

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        self._redraw(only=(self._under_cursor, self.key))
        self._under_cursor = self.key
        if highlighted == 1:
            self.scroll_home(animate=False)

    def on_resize(self, event: events.Resize) -> None:
        self._redraw()

    def _redraw(self, only: Collection[str] = ()) -> None:
        shown = {option.id for option in self.options}.intersection(only or SPECS)
        for setting in (one for one in self._settings if one.key in shown):
            line = self._line(setting)
            if not line.is_same(self.get_option(setting.key).prompt):  # type: ignore[arg-type]
                self.replace_option_prompt(setting.key, line)

    def _line(self, setting: Setting) -> Content:
        room = min(max(self.size.width - _LABEL_WIDTH - _ORIGIN_WIDTH - 5, 8), _WIDEST_VALUE)
        is_faulty = setting.key in self._faulty
        value = Content.styled(setting.text, "dim" if setting.idle else "bold")
        # The cursor's bar has a colour of its own, on which no other can be read.
        is_under_cursor = setting.key == self.key
        origin = "" if is_under_cursor else _ORIGIN_STYLES[setting.origin]
        return Content.assemble(
            (" ! " if is_faulty else "   ", "" if is_under_cursor else "bold $error"),
            Content(title_of(setting.key)).truncate(_LABEL_WIDTH, pad=True),
            value.truncate(room, ellipsis=True, pad=True),
            (ORIGIN_WORDS[setting.origin].rjust(_ORIGIN_WIDTH), origin),
        )
