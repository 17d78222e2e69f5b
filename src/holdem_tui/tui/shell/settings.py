"""The person's preferences, and the file that keeps them."""

import tomllib
from dataclasses import asdict, dataclass, fields

from holdem_tui import paths
from holdem_tui.errors import HoldemError
from holdem_tui.files import read_text
from holdem_tui.text import checked_name, listed, suggestion
from holdem_tui.tui.widgets.look import PALETTES

VERSION = 1
PACES = ("slow", "normal", "fast", "instant")
CHOICES = {
    "theme": tuple(PALETTES),
    "cards": ("two-colour", "four-colour", "colour-blind"),
    "pace": PACES,
}


@dataclass(frozen=True)
class Settings:
    """Each field is a key of the settings file."""

    name: str = "You"
    theme: str = "felt"
    cards: str = "two-colour"
    colour: bool = True
    ascii: bool = False
    motion: bool = True
    bell: bool = False
    coach: bool = False
    pace: str = "normal"
    table_talk: bool = True
    deal: bool = False
    manners: bool = False
    ruleset: str = "home-league"


def load_settings() -> tuple[Settings, list[str]]:
    """The settings, and what was wrong with the file. A bad value gives way to its default."""
    path = paths.settings_file()
    if not path.exists():
        return Settings(), []
    try:
        stored = tomllib.loads(read_text(path).replace("\N{NO-BREAK SPACE}", " "))
    except HoldemError as error:
        return Settings(), [error.message]
    except (ValueError, RecursionError) as error:
        return Settings(), [f"{path}: {error}."]
    problems = []
    if stored.pop("version", VERSION) not in (VERSION, str(VERSION)):
        problems.append(f"{path} is from another version of the game.")
    good = {}
    for key, value in stored.items():
        try:
            good[key] = _checked(key, value)
        except HoldemError as error:
            problems.append(f"{path}: {error.message}")
    return Settings(**good), problems  # type: ignore[arg-type]


def save_settings(settings: Settings) -> None:
    """A file that could not be read in full is kept beside the new one."""
    import tomlkit  # slow to import

    path = paths.settings_file()
    draft = path.with_suffix(".new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(tomlkit.dumps({"version": VERSION, **asdict(settings)}), encoding="utf-8")
        if load_settings()[1]:
            path.replace(path.with_suffix(".old"))
        draft.replace(path)
    except OSError as error:
        raise HoldemError(f"{path}: {error.strerror}.", title="Settings not saved") from None


def _checked(key: str, value: object) -> str | bool:
    defaults = {field.name: field.default for field in fields(Settings)}
    if key not in defaults:
        raise HoldemError(f"there is no setting called {key}.{suggestion(key, defaults)}")
    if isinstance(defaults[key], bool):
        if isinstance(value, bool):
            return value
        raise HoldemError(f"{key} is true or false.")
    if not isinstance(value, str):
        raise HoldemError(f"{key} is text, in quotes.")
    if key == "ruleset":
        return value.strip()
    if key not in CHOICES:
        return checked_name(value)
    if value.strip().lower() not in CHOICES[key]:
        raise HoldemError(f"{key} is {listed(CHOICES[key], 'or')}.")
    return value.strip().lower()
