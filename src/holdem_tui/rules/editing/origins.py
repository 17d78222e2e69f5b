"""A ruleset setting by setting: each value in words, and whose choice it is."""

from typing import Any, Literal, NamedTuple

from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.catalogue import BOOKKEEPING, SPECS, flat_values
from holdem_tui.rules.schema.games import OwnGame, known_games
from holdem_tui.rules.schema.relevance import applies, why_idle
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import dollars

Origin = Literal["house", "default", "changed"]
ORIGIN_WORDS: dict[Origin, str] = {
    "house": "house rule",
    "default": "our default",
    "changed": "your change",
}


class Setting(NamedTuple):
    """A setting's value in one ruleset, and where it came from."""

    key: str
    # As a file would give it: money is in dollars.
    value: Any
    description: str
    rulings: tuple[Ruling, ...]
    origin: Origin
    # Whether it belongs to the ruleset's format.
    applies: bool
    # Why it does nothing at present, as words to follow "does nothing"; empty if it has an effect.
    idle: str

    @property
    def text(self) -> str:
        return value_text(self.key, self.value)


def origin_of(rules: Ruleset, key: str) -> Origin:
    """`key` may also be a column, such as `breaks.minutes`. A table counts if any column does."""
    table = key if key in SPECS else key.rpartition(".")[0]
    if any(one in (key, table) or one.startswith(f"{key}.") for one in rules.house_settings):
        return "house"
    return "changed" if table in rules.changed_settings else "default"


def settings_of(rules: Ruleset) -> list[Setting]:
    """Every setting, in the schema's order."""
    return [
        Setting(
            key,
            value,
            SPECS[key].description,
            SPECS[key].rulings,
            origin_of(rules, key),
            applies(key, rules),
            idle.reason if (idle := why_idle(key, rules)) else "",
        )
        for key, value in flat_values(rules).items()
        if key not in BOOKKEEPING
    ]


def value_text(key: str, value: Any) -> str:
    """A value on one line."""
    if SPECS[key].kind in ("rows", "keyed"):
        rows = row_texts(key, value)
        if key == "levels":
            return ", ".join(rows.values()) or "none"
        if key == "blind_cap":
            return "; ".join(f"level {row} from {n} entrants" for n, row in rows.items()) or "none"
        named = SPECS[key].kind == "keyed"
        return "; ".join(f"{n}: {row}" if named else row for n, row in rows.items()) or "none"
    return _plain(value, is_money=SPECS[key].kind == "money")


def row_texts(key: str, table: Any) -> dict[int, str]:
    """A table's rows in words, by level or by number of entrants."""
    if SPECS[key].kind == "keyed":
        rows = {int(n): _plain(row, is_money=key == "payouts.table") for n, row in table.items()}
        return dict(sorted(rows.items()))
    describe = {"levels": _level_text, "breaks": _break_text, "own_games": _game_text}[key]
    return {number: describe(row) for number, row in enumerate(table, 1)}


def _level_text(level: dict[str, Any]) -> str:
    ante = "" if level["ante"] is None else f" ante {level['ante']}"
    length = "" if level["minutes"] is None else f" for {level['minutes']} minutes"
    return f"{level['small_blind']}/{level['big_blind']}{ante}{length}"


def _break_text(pause: dict[str, Any]) -> str:
    out = " and ".join(f"{chip}s" for chip in pause["chips_out"])
    return f"{pause['minutes']} minutes after level {pause['after_level']}{out and f', {out} out'}"


def _game_text(fields: dict[str, Any]) -> str:
    (*_, game) = known_games((OwnGame.model_validate(fields),)).values()
    streets = ", ".join(f"[{street.dealing}]" for street in game.streets)
    used = " or ".join(map(str, game.hole_cards_used))
    parts = (streets, used and f"playing {used}", game.forced_bet, " and ".join(game.rankings))
    return f"{game.name} ({game.title}): {', '.join(filter(None, parts))}"


def _plain(value: Any, *, is_money: bool) -> str:
    if isinstance(value, list):
        return ", ".join(_plain(entry, is_money=is_money) for entry in value) or "none"
    if value is None or value == "":
        return "none"
    if isinstance(value, bool):
        return str(value).lower()
    if is_money:
        return dollars(round(value * 100))
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
