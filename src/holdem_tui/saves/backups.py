"""Copying a save to a file of the user's choice, and back."""

import os
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from holdem_tui import paths
from holdem_tui.errors import HoldemError, cause_of
from holdem_tui.files import MEGABYTE
from holdem_tui.saves import folder
from holdem_tui.saves.catalogue import SaveSummary, read_summary, summary_or_problem
from holdem_tui.saves.database import drafting, reading, transaction, upgrade
from holdem_tui.saves.failures import SaveError, io_errors
from holdem_tui.saves.folder import SUFFIX
from holdem_tui.saves.lock import Lock

# A whole season takes about 2 MB.
_LARGEST_BACKUP = 1000 * MEGABYTE


class Restoration(NamedTuple):
    """What restoring `file` would do. `replaces` is the save that has its name."""

    file: Path
    name: str
    backup: SaveSummary
    replaces: SaveSummary | None

    def comparison(self) -> str:
        sides = (("The save", self.replaces), ("The backup", self.backup))
        return "\n".join(f"{label}: {save.outline()}." for label, save in sides if save)


def backup_path(name: str, file: Path) -> Path:
    """Where the backup goes: to `file`, or into it if it is a folder."""
    save = folder.find_save(name)
    try:
        target = Path(os.path.realpath(file / save.name if file.is_dir() else file))
        if target.exists() and not target.is_file():
            raise ValueError("it is not a plain file")
        if target.parent.exists() and target.parent.samefile(save.parent):
            raise ValueError("that folder is for the saves themselves. Choose another")
    except (OSError, ValueError) as error:
        raise _cannot_back_up(f"{file}: {cause_of(error)}.") from None
    return target


def back_up(name: str, file: Path, *, replace: bool = False) -> SaveSummary:
    """Copy a save, even one that is being played. Returns what the backup holds."""
    save, target = folder.find_save(name), backup_path(name, file)
    if target.exists() and not replace:
        raise _cannot_back_up(f"{target} is already there.")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _cannot_back_up(f"{target.parent} cannot be made: {error.strerror}.") from None
    try:
        _copy(save, target, target.with_name(f".holdem-backup-{os.getpid()}"), save.stem)
    except SaveError as error:
        if error.path == save:
            raise
        raise _cannot_back_up(f"{target} {error.problem}.") from None
    return read_summary(target, check_hands=True)._replace(name=save.stem)


def latest_backup() -> Path | None:
    """The newest in the folder that the app suggests."""
    with suppress(OSError):
        files = paths.backups().glob(f"*{SUFFIX}")
        return max(files, key=lambda file: file.stat().st_mtime, default=None)
    return None


def plan_restore(file: Path, name: str | None = None) -> Restoration:
    """With no `name`, a backup takes that of its save, and any other copy that of its file."""
    try:
        if file.stat().st_size > _LARGEST_BACKUP:
            raise ValueError(f"it is over the limit of {_LARGEST_BACKUP // MEGABYTE:,} MB")
        backup = read_summary(file, check_hands=True)
        with reading(file) as database:
            (original,) = database.execute("SELECT backup_of FROM summary").fetchone()
    except SaveError as error:
        raise HoldemError(f"{file} {error.problem}.", title="Cannot restore") from None
    except (OSError, ValueError) as error:
        raise HoldemError(f"{file}: {cause_of(error)}.", title="Cannot restore") from None
    if name is None:
        name = _usable_name(str(original or file.stem))
    if taken := folder.save_called(name.strip().removesuffix(SUFFIX)):
        return Restoration(file, taken.stem, backup, summary_or_problem(taken))
    return Restoration(file, name, backup, None)


def restore(plan: Restoration) -> str:
    """Returns the save's name. Only the save that the plan `replaces` is ever overwritten."""
    path = folder.find_save(plan.name) if plan.replaces else folder.path_for(plan.name)
    with closing(Lock(path)) as lock:
        if not plan.replaces:
            folder.check_unused(path.stem)
        _copy(plan.file, path, lock.path.with_suffix(".new"), None)
    return path.stem


def _usable_name(stem: str) -> str:
    """A file's name may be one that no save can have."""
    try:
        return folder.checked_save_name(stem)
    except HoldemError:
        return next(folder.unused_names(stem))


def _copy(source: Path, target: Path, draft: Path, backup_of: str | None) -> None:
    from holdem_tui.saves.contents import Contents  # slow to import, and the list needs none of it

    with drafting(target, draft) as copy:
        with reading(source, verify=True) as database:
            Contents(database)  # raises if the rules, players or results make no sense
            with io_errors(target):
                database.backup(copy)
        upgrade(copy)
        with transaction(copy):
            copy.execute("UPDATE summary SET backup_of = ?", (backup_of,))


def _cannot_back_up(message: str) -> HoldemError:
    return HoldemError(message, title="Cannot back up")
