"""Where files are: what ships with the game, and what the game writes."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_IS_INSTALLED = (_PACKAGE / "data").is_dir()
_SHIPPED = _PACKAGE / "data" if _IS_INSTALLED else _PACKAGE.parent.parent

SHIPPED_RULESETS = _SHIPPED / "rulesets"
SHIPPED_AI = _SHIPPED / "ai"


def typed_path(text: str) -> Path:
    """A path with `~` expanded. Unlike Path's own method, it lets an unknown `~name` be."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def home() -> Path:
    """The folder for everything that the game writes. It may not exist yet."""
    if chosen := os.environ.get("HOLDEM_HOME"):
        return typed_path(chosen)
    if not _IS_INSTALLED:
        return _SHIPPED / "saves"
    from platformdirs import user_data_path  # slow to import, and a checkout never needs it

    return user_data_path("holdem-tui", appauthor=False)


def saves() -> Path:
    is_checkout_folder = home() == _SHIPPED / "saves"
    return home() if is_checkout_folder else home() / "saves"


def user_rulesets() -> Path:
    return home() / "rulesets"


def user_ai() -> Path:
    """The user's own profiles and cast, laid out like the shipped ones."""
    return home() / "ai"


def user_situations() -> Path:
    return home() / "situations"


def exports() -> Path:
    return home() / "exports"


def backups() -> Path:
    return home() / "backups"


def settings_file() -> Path:
    return home() / "settings.toml"


def progress_file() -> Path:
    return home() / "progress.toml"


def progress_database() -> Path:
    """Not `.sqlite`, since in a checkout it lies among the saves."""
    return home() / "progress.db"
