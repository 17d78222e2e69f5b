"""The regulars: the shipped roster, or the user's own copy of it."""

from pathlib import Path

from holdem_tui import paths
from holdem_tui.files import read_text, write_whole
from holdem_tui.season.roster import Roster, load_roster

_FILE = "cast.toml"


def load_cast() -> Roster:
    own = paths.user_ai() / _FILE
    return load_roster(own if own.is_file() else paths.SHIPPED_AI / _FILE)


def copy_cast() -> Path:
    """Give the user a cast of their own to edit, unless they have one."""
    own = paths.user_ai() / _FILE
    if not own.exists():
        write_whole(own, read_text(paths.SHIPPED_AI / _FILE))
    return own
