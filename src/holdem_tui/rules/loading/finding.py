"""From a ruleset's name or path to its file."""

import os
from pathlib import Path

from holdem_tui import paths
from holdem_tui.errors import HoldemError
from holdem_tui.text import excerpt, listed, printable, suggestion


def ruleset_files() -> dict[str, Path]:
    """The shipped rulesets by name, then the user's own."""
    found: dict[str, Path] = {}
    for folder in (paths.SHIPPED_RULESETS, paths.user_rulesets()):
        for name, path in toml_files_in(folder).items():
            found.setdefault(name, path)
    return found


def is_shipped(path: Path) -> bool:
    """Whether the file comes with the game, and so is read-only."""
    return path.parent == paths.SHIPPED_RULESETS


def find_ruleset(name: str | Path, beside: Path | None = None) -> Path:
    """A relative path starts from the folder `beside`, or else from the current one."""
    text = str(name).strip()
    known = ruleset_files()
    wanted = text.lower().replace("_", "-").replace(" ", "-")
    by_name = {key.lower().replace("_", "-").replace(" ", "-"): path for key, path in known.items()}
    named = None if isinstance(name, Path) else known.get(text) or by_name.get(wanted)
    if named and (beside is None or is_shipped(named)):
        return _resolved(named)
    for ending in ("", ".toml"):
        path = (beside or Path()) / paths.typed_path(text.replace("\\", "/") + ending)
        # Unlike Path's, these tests say no to a name that the system cannot even look up.
        if text and os.path.exists(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112
            return _resolved(path) if os.path.isfile(path) else path  # noqa: PTH113
    if named := named or by_name.get(wanted.removesuffix(".toml")):
        return _resolved(named)
    shown = excerpt(text, 200)
    if wanted.endswith(".toml") or "/" in text or "\\" in text:
        raise HoldemError(f"There is no ruleset file {shown}.", title="Unknown ruleset")
    raise HoldemError(
        f'There is no ruleset called "{shown}".{suggestion(text, known)} '
        f"There are {printable(listed(list(known)))}.",
        title="Unknown ruleset",
    )


def reference_to(path: Path, beside: Path | None = None) -> str:
    """How a file in the folder `beside` names this ruleset: briefly, and so that both can move."""
    try:
        if find_ruleset(path.stem, beside) == path and path.stem in ruleset_files():
            return path.stem
    except HoldemError:
        pass
    if beside and path.is_relative_to(beside.resolve()):
        return f"./{path.relative_to(beside.resolve()).as_posix()}"
    return path.as_posix()


def _resolved(path: Path) -> Path:
    return path if is_shipped(path) else path.resolve()


def toml_files_in(folder: Path) -> dict[str, Path]:
    """A folder's TOML files by name; none if it cannot be read."""
    try:
        files = [path for path in folder.iterdir() if path.suffix.lower() == ".toml"]
    except OSError:
        return {}
    return dict(sorted((path.stem, path) for path in files if not path.name.startswith(".")))
