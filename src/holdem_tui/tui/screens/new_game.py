"""Setting up a tournament or a cash game."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import cycle, islice
from typing import ClassVar, Literal

from textual.binding import Binding

from holdem_tui.errors import HoldemError
from holdem_tui.league.field import build_field
from holdem_tui.league.profile import DEFAULT_DIFFICULTY, DIFFICULTIES, load_profile, profile_names
from holdem_tui.play.start import check_players, new_session, usual_players
from holdem_tui.rules.loading.load import load_ruleset, with_overrides
from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import (
    blinds_at,
    clock_at_level,
    last_level,
    minutes_at,
    smallest_chip,
)
from holdem_tui.saves.opening import create_save
from holdem_tui.tui.screens.game import SavedGameMode
from holdem_tui.tui.screens.rulesets import known_rulesets, usual_name
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.shell.form import FormPage, Row, stepped
from holdem_tui.tui.shell.parsing import number_from
from holdem_tui.tui.shell.settings import load_settings
from holdem_tui.tui.table.words import blinds_text

_HIGHEST_LEVEL = 30
_MAX_CHIPS = 10**9
_MAX_LISTED = 39
# A night tends to end when all the chips in play come to about this many big blinds.
_BIG_BLINDS_AT_THE_END = 20
_MAX_LEVELS = 60
_SECONDS_A_HAND = {"slow": 30, "normal": 17, "fast": 10, "instant": 6}
_CLOCKS = {
    "game-time": "Each hand takes a set time off the clock, however fast you play.",
    "real-time": "The clock follows the one on your wall. Pausing stops it.",
}
_CHOICES = {
    "each-hand": "The button calls the game for each hand.",
    "each-orbit": "The button calls the game for an orbit.",
    "rotation": "The games take an orbit each, in turn.",
}


def table_for(ruleset: str) -> TableScreen:
    """A new game with nothing asked."""
    rules, person = load_ruleset(ruleset), load_settings()[0].name
    session = new_session(rules, field=DEFAULT_DIFFICULTY.field, person=person)
    return TableScreen(SavedGameMode(create_save(session)))


class NewGame(FormPage[None]):
    HELP = (
        "Up and down pick a line; left and right change it; enter types a number. "
        "The same deal number and choices give the same seats and cards."
    )
    DEFAULT_CSS = """
    NewGame #summary { margin: 0 2; padding: 1 2; background: $surface; color: $foreground; }
    """
    BINDINGS = [Binding("s", "start", "start")]
    KIND: ClassVar[Literal["tournament", "cash"]]

    def __init__(self) -> None:
        super().__init__()
        self._field: Sequence[str] = DEFAULT_DIFFICULTY.field
        self._seed: int | None = None
        self._use(usual_name(self.KIND))

    def action_start(self) -> None:
        if self.app.screen is not self:
            return
        session = new_session(
            self._rules,
            players=self._players,
            field=self._field,
            person=self.holdem.settings.name,
            seed=self._seed,
            level=self._level,
        )
        self.app.switch_screen(TableScreen(SavedGameMode(create_save(session))))

    def _use(self, name: str) -> None:
        self._ruleset, self._level = name, 1
        self._rules = self._printed = load_ruleset(name)
        self._changes: dict[str, object] = {}
        self._players = usual_players(self._rules)

    def rows(self) -> Iterator[Row]:
        yield Row("▶ Start", note="The game is saved as you play.", edit=self.action_start)
        name = f"{self._rules.name} ({self._ruleset})"
        yield Row("Rules", name, "Your own rulesets are here too.", self._step_rules)
        ask = partial(self._ask_number, "Players", 2, MOST_ENTRANTS, self._set_players)
        yield Row("Players", str(self._players), "Counting you.", self._step_players, ask)
        level = next((each for each in DIFFICULTIES if each.field == self._field), None)
        name = level.name if level else "seat by seat"
        note = f"{level.summary if level else 'Your own field.'} Enter picks them seat by seat."
        yield Row("Opponents", name, note, self._step_difficulty, self._pick_field)
        yield from self._format_rows(self._rules)
        seed = "any" if self._seed is None else str(self._seed)
        note = "The same number deals the same cards. Left or right clears it."
        ask = partial(self._ask_number, "Deal number", 0, 2**63 - 1, self._set_seed)
        yield Row("Deal number", seed, note, lambda _: self._set_seed(None), ask)

    def summary(self) -> str:
        return f"{self._rules.description}\n\n{self._expected_length()}".strip()

    def _expected_length(self) -> str:
        raise NotImplementedError

    def _format_rows(self, rules: Ruleset) -> Iterator[Row]:
        raise NotImplementedError

    def _ask_number(self, title: str, least: int, most: int, use: Callable[[int], None]) -> None:
        self.prompt(title, "Type a number.", lambda text: use(number_from(text, least, most)))

    def _change(self, more: dict[str, object]) -> None:
        changes = self._changes | more
        self._rules = with_overrides(self._printed, [f"{k}={v}" for k, v in changes.items()])
        self._changes = changes

    def _set_seed(self, seed: int | None) -> None:
        self._seed = seed

    def _set_players(self, players: int) -> None:
        check_players(self._rules, players)
        self._players = players
        self._level = min(self._level, last_level(self._rules, players) or _HIGHEST_LEVEL)

    def _step_players(self, by: int) -> None:
        with suppress(HoldemError):
            self._set_players(self._players + by)

    def _step_rules(self, by: int) -> None:
        names = [
            name for name, rules in known_rulesets().items() if rules.format == self._rules.format
        ]
        self._use(stepped(names, self._ruleset, by))

    def _step_difficulty(self, by: int) -> None:
        self._set_field(stepped([each.field for each in DIFFICULTIES], self._field, by))

    def _pick_field(self) -> None:
        field = list(islice(cycle(self._field), self._players - 1))
        self.ask(FieldScreen(field, self.holdem.settings.name), self._set_field)

    def _set_field(self, field: Sequence[str]) -> None:
        self._field = field


class NewTournament(NewGame):
    TITLE = "New tournament"
    KIND = "tournament"

    def _format_rows(self, rules: Ruleset) -> Iterator[Row]:
        blinds, mode = blinds_at(rules, self._level), rules.clock.mode
        yield Row("Clock", mode.replace("-", " "), _CLOCKS[mode], self._step_clock)
        level = f"{self._level}: {blinds_text(blinds)}"
        yield Row("Start at level", level, "Start later for a shorter night.", self._step_level)
        depth = f"{rules.starting_chips:,} ({rules.starting_chips // blinds.big} big blinds)"
        ask = partial(self._ask_number, "Starting chips", 1, _MAX_CHIPS, self._set_chips)
        yield Row("Starting chips", depth, "Everyone starts with the same.", self._step_chips, ask)

    def _expected_length(self) -> str:
        rules, players, pace = self._rules, self._players, self.holdem.settings.pace
        first = last = self._level
        cap, chips = last_level(rules, players) or _MAX_LEVELS, players * rules.starting_chips
        while last < cap and chips > _BIG_BLINDS_AT_THE_END * blinds_at(rules, last).big:
            last += 1
        half_of_last = minutes_at(rules, last) / 2
        minutes = sum(minutes_at(rules, level) for level in range(first, last)) + half_of_last
        if rules.clock.mode == "real-time":
            return f"Expected length: up to {_duration(minutes)}, to about level {last}."
        usual_table = 0.75 * min(players, rules.table_size)
        hands = 60 * minutes / (rules.clock.hand_seconds + rules.clock.player_seconds * usual_table)
        in_the_room = (clock_at_level(rules, last) - clock_at_level(rules, first)) / 60
        return (
            f"Expected length: about {max(round(hands, -1), 10):.0f} hands, to level {last}. "
            f"That is {_duration(in_the_room + half_of_last)} in the room, and "
            f"{_duration(hands * _SECONDS_A_HAND[pace] / 60)} here at {pace} pace if you last."
        )

    def _step_clock(self, by: int) -> None:
        self._change({"clock.mode": stepped(list(_CLOCKS), self._rules.clock.mode, by)})

    def _set_chips(self, chips: int) -> None:
        self._change({"starting_chips": chips})

    def _step_level(self, by: int) -> None:
        highest = last_level(self._rules, self._players) or _HIGHEST_LEVEL
        self._level = min(max(self._level + by, 1), highest)

    def _step_chips(self, by: int) -> None:
        chip = smallest_chip(self._rules, self._level)
        step = max(self._printed.starting_chips // 4 // chip, 1) * chip
        self._set_chips(max(self._rules.starting_chips // step + by, 1) * step)


class NewCashGame(NewGame):
    TITLE = "New cash game"
    KIND = "cash"

    def _format_rows(self, rules: Ruleset) -> Iterator[Row]:
        if len(self._printed.games) > 1:
            way = rules.games[0] if rules.game_choice == "one-game" else rules.game_choice
            game = None if way in _CHOICES else rules.game(way)
            label = f"only {game.title}" if game else way.replace("each-", "dealer's choice, each ")
            note = game.summary if game else _CHOICES[way]
            yield Row("Games", label, note, partial(self._step_games, way))

    def _expected_length(self) -> str:
        return "It lasts until you cash out."

    def _step_games(self, way: str, by: int) -> None:
        way = stepped([*_CHOICES, *self._printed.games], way, by)
        self._changes = {}
        self._change(
            {"game_choice": way} if way in _CHOICES else {"game_choice": "one-game", "games": way}
        )


class FieldScreen(FormPage[list[str]]):
    TITLE = "Opponents"
    HELP = "Left and right change how an opponent plays. In a larger field, the list is repeated."
    DEFAULT_CSS = "FieldScreen Form { height: 1fr; }"
    BINDINGS = [Binding("escape", "back", "done", key_display="esc")]

    def __init__(self, field: list[str], person: str) -> None:
        super().__init__()
        self._field, self._is_changed = field[:_MAX_LISTED], False
        self._names = [each.name for each in build_field(len(self._field) + 1, (), person)[1:]]

    def action_back(self) -> None:
        self.close(self._field if self._is_changed else None)

    def rows(self) -> Iterator[Row]:
        notes = {kind: _description(kind) for kind in set(self._field)}
        for index, (name, kind) in enumerate(zip(self._names, self._field, strict=True)):
            yield Row(name, kind, notes[kind], partial(self._step, index))

    def _step(self, index: int, by: int) -> None:
        self._field[index] = stepped(profile_names(), self._field[index], by)
        self._is_changed = True


def _description(profile: str) -> str:
    try:
        return load_profile(profile).description
    except HoldemError as error:
        return error.message


def _duration(minutes: float) -> str:
    if minutes < 90:
        return f"{max(round(minutes / 5) * 5, 5)} minutes"
    return f"{round(minutes / 30) / 2:g} hours"
