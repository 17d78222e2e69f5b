"""Describing a game of the house's own."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from textual.app import ComposeResult
from textual.binding import Binding

from holdem_tui.poker.games import GAMES, ForcedBet, Game
from holdem_tui.poker.rankings import RankingName
from holdem_tui.rules.editing import own_games
from holdem_tui.rules.editing.draft import Draft
from holdem_tui.text import listed
from holdem_tui.tui.screens.editor.validation import DraftStatus, ValueDialog
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog
from holdem_tui.tui.shell.form import FormPage, Row

# Each field's label, and what to type in it.
_FIELDS = {
    "name": ("Name", "What the list of games calls it."),
    "like": ("Like", "One of our games, which gives whatever you leave as it is."),
    "streets": (
        "Streets",
        "The cards before each round of betting: down, up or shared, after any discard or draw. "
        f"Such as: {own_games.STREETS_EXAMPLE}",
    ),
    "hole_cards_used": (
        "Own cards played",
        "How many of a player's own cards are among the five that play: 2; or 0, 1, 2; or any.",
    ),
    "forced_bet": ("Forced bet", f"What starts the pot: {listed(get_args(ForcedBet), 'or')}."),
    "rankings": (
        "Won by",
        f"One ranking, or two that halve the pot: {listed(get_args(RankingName), 'or')}.",
    ),
    "title": ("Title", "What the table calls it."),
    "summary": ("Summary", "One line about it, for the rule book."),
}


class OwnGamesScreen(FormPage[None]):
    """Hands each new draft to `changed`."""

    TITLE = "Workshop: your own games"
    HELP = (
        "A game that you add joins the ruleset's list of games. Pick the one of ours that is most "
        "like it, and change what differs. Empty a line to have it as that game has it. "
        "Back in the editor, p deals a hand of it, and m measures it."
    )
    DEFAULT_CSS = "OwnGamesScreen DraftStatus { margin: 1 2; }"
    BINDINGS = [
        Binding("a", "add", "add a game"),
        Binding("d,delete", "delete", "delete it"),
        Binding("u,ctrl+z", "undo", "undo"),
    ]

    def __init__(self, draft: Draft, changed: Callable[[Draft], None]) -> None:
        super().__init__()
        self._drafts, self._changed, self._index = [draft], changed, 0
        self._rules, self._status = draft.ruleset(), DraftStatus()
        self.sub_title = draft.path.name

    @property
    def draft(self) -> Draft:
        return self._drafts[-1]

    def below(self) -> ComposeResult:
        yield self._status

    def on_mount(self) -> None:
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        possible = {"delete": bool(self._rules.own_games), "undo": len(self._drafts) > 1}
        return possible.get(action, True)

    def rows(self) -> Iterator[Row]:
        games = self._rules.own_games
        if not games:
            note = "It starts as one of ours, and you change its cards, or who wins."
            yield Row("▶ Add a game", note=note, edit=self.action_add)
            return
        own = games[self._index]
        shown = _texts(self._rules.known_games[own.name]) | {"like": own.like or "none"}
        if len(games) > 1:
            yield Row("Game", f"{self._index + 1} of {len(games)}", step=self._step_game)
        for key, (label, note) in _FIELDS.items():
            edit = self._ask_like if key == "like" else partial(self._ask, key, shown[key])
            yield Row(label, shown[key], note, edit=edit)

    def action_add(self) -> None:
        added = own_games.with_game_added(self.draft)
        self._index = len(self._rules.own_games)
        self._take(added)

    def action_delete(self) -> None:
        self._take(own_games.without_game(self.draft, self._index))

    def action_undo(self) -> None:
        self._drafts.pop()
        self._show()

    def _step_game(self, by: int) -> None:
        self._index = (self._index + by) % len(self._rules.own_games)

    def _ask(self, key: str, value: str) -> None:
        draft, index = self.draft, self._index

        def attempt(typed: str) -> Draft:
            # What is only shown, and left alone, must go on following the rest.
            return draft if typed == value else own_games.with_field(draft, index, key, typed)

        self.ask(ValueDialog(*_FIELDS[key], self.draft, attempt, value), self._take)

    def _ask_like(self) -> None:
        choices = [Choice(name, game.title) for name, game in GAMES.items()]
        dialog = ChoiceDialog("Like", choices, current=self._rules.own_games[self._index].like)
        attempt = partial(own_games.with_field, self.draft, self._index, "like")
        self.ask(dialog, lambda name: self._take(attempt(name)))

    def _take(self, draft: Draft) -> None:
        self._drafts += [draft] * (draft is not self.draft)
        self._show()

    def _show(self) -> None:
        self._rules = self.draft.ruleset()
        self._index = max(0, min(self._index, len(self._rules.own_games) - 1))
        self._redraw()
        fine = "Go back with esc, and p deals it."
        self._status.display = bool(self._rules.own_games)
        self._status.show(self.draft.problems(), None, fine)
        self.refresh_bindings()
        self._changed(self.draft)


def _texts(game: Game) -> dict[str, str]:
    return {
        "name": game.name,
        "streets": own_games.streets_text(game),
        "hole_cards_used": ", ".join(map(str, game.hole_cards_used)) or "any",
        "forced_bet": game.forced_bet,
        "rankings": ", ".join(game.rankings),
        "title": game.title,
        "summary": game.summary,
    }
