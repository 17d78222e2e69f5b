"""Where the user's own rulesets and situations are written, and how."""

import os
import re
import shutil
from collections.abc import Collection
from itertools import count
from pathlib import Path

from holdem_tui import paths
from holdem_tui.errors import HoldemError
from holdem_tui.rules.finding import ruleset_files
from holdem_tui.rules.problems import quoted
from holdem_tui.text import LONGEST_NAME

_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)


def file_named(name: str, folder: Path) -> Path:
    """The file for a name that the user has typed. It cannot lie outside the folder."""
    stem = name.strip()
    if not re.fullmatch(r"\w[\w' -]*", stem) or _RESERVED_ON_WINDOWS.fullmatch(stem):
        message = f"{quoted(name)} cannot name a file. Use letters, digits and dashes."
        raise HoldemError(message, title="Bad name")
    if len(stem) > LONGEST_NAME:
        message = f"A name has at most {LONGEST_NAME} characters, and this has {len(stem)}."
        raise HoldemError(message, title="Bad name")
    return folder / f"{stem}.toml"


def new_ruleset_path(name: str) -> Path:
    if name.lower().endswith(".toml"):
        path = Path(os.path.abspath(name))  # noqa: PTH100 - resolve() fails on impossible names
    else:
        path = file_named(name, paths.user_rulesets())
        taken = {known.lower(): file for known, file in ruleset_files().items()}
        path = taken.get(path.stem.lower(), path)
    if os.path.lexists(path):
        raise HoldemError(f"{path} is there already. Choose another name.", title="Name taken")
    return path


def write_whole(path: Path, text: str) -> None:
    """All of the text or none of it, so that a game that watches the file never reads half."""
    try:
        path = path.resolve()
        if path.exists() and not path.is_file():
            raise ValueError("it is not a plain file")
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{path.name}.{os.getpid()}")
        try:
            partial.write_text(text, encoding="utf-8")
            if path.exists():
                shutil.copymode(path, partial)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise HoldemError(f"{path}: {cause}.", title="Cannot write the file") from None


def spare_name(wanted: str, taken: Collection[str]) -> str:
    """`wanted`, numbered if need be."""
    stem = wanted[: LONGEST_NAME - 4]
    return next(name for n in count(1) if (name := stem + f"-{n}" * (n > 1)) not in taken)
