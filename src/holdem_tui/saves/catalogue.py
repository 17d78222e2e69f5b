"""Listing, renaming and deleting saves. The home screen waits for this, so it imports little."""

from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from holdem_tui.saves import folder
from holdem_tui.saves.database import damaged_hands, open_for_writing, reading
from holdem_tui.saves.failures import SaveError, io_errors
from holdem_tui.saves.journal import JOURNAL, WAL, has_side_file, remove_side_files, side_file
from holdem_tui.saves.lock import Lock
from holdem_tui.text import counted, has_control_characters

COLUMNS = ("Name", "Game", "Played", "Progress")
# The kind of save that holds a real night, run from the director's desk.
DESK = "desk"
# In seconds. Some file systems keep times no finer than this.
_FILE_TIME_LAG = 2


class SaveSummary(NamedTuple):
    """For a file that cannot be read, only `name`, `played` and `problem` mean anything."""

    name: str
    played: datetime
    # "tournament", "cash", "season" or `DESK`.
    kind: str = ""
    # The ruleset's name.
    title: str = ""
    person: str | None = None
    progress: str = ""
    is_over: bool = False
    hands: int = 0
    problem: str = ""
    # Past hands that can no longer be read. The game can still be played on.
    damaged_hands: int = 0

    def columns(self) -> tuple[str, str, str, str]:
        """What goes under each of `COLUMNS`."""
        game = f"{self.title} season" if self.kind == "season" else self.title
        progress = f"It {self.problem}" if self.problem else self.progress
        if self.damaged_hands:
            progress += f"; {counted(self.damaged_hands, 'damaged hand')}"
        return _printable(self.name), game, f"{self.played.astimezone():%Y-%m-%d %H:%M}", progress

    def outline(self) -> str:
        """Enough to tell two copies of a game apart."""
        _, game, played, progress = self.columns()
        if self.problem:
            return f"it {self.problem}"
        return f"{game}, {counted(self.hands, 'hand')}, played {played}. {progress}"

    def as_json(self) -> dict[str, object]:
        game = {
            "kind": self.kind,
            "ruleset": self.title,
            "person": self.person,
            "progress": self.progress,
            "finished": self.is_over,
            "hands": self.hands,
        }
        damage = self.damaged_hands and f"has {counted(self.damaged_hands, 'damaged hand')}"
        return {
            "name": self.name,
            "last_played": self.played.isoformat(timespec="seconds"),
            **(dict.fromkeys(game) if self.problem else game),
            "problem": self.problem or damage or None,
        }


def list_saves(*, check_hands: bool = True) -> list[SaveSummary]:
    """The last played first. Checking the hands reads the whole of every file."""
    saves = (summary_or_problem(path, check_hands=check_hands) for path in folder.save_files())
    return sorted(saves, key=lambda save: save.played, reverse=True)


def latest_save() -> SaveSummary | None:
    """The game to continue: the last played of those that are sound and unfinished."""
    # A summary reads the whole file. No game was played after its file was last written, so the
    # older files need not be opened.
    found: list[SaveSummary] = []
    for written, path in sorted(((_written(p), p) for p in folder.save_files()), reverse=True):
        if any(save.played.timestamp() > written + _FILE_TIME_LAG for save in found):
            break
        save = summary_or_problem(path, check_hands=False)
        found += [save] * (not save.problem and not save.is_over)
    return max(found, key=lambda save: save.played, default=None)


def read_summary(path: Path, *, check_hands: bool = False) -> SaveSummary:
    with reading(path, verify=True) as database:
        query = "SELECT kind, title, person, progress, is_over, played, hands FROM summary"
        kind, title, person, progress, is_over, played, hands = database.execute(query).fetchone()
        person = None if person is None else _printable(person)
        texts = (_printable(kind), _printable(title), person, _printable(progress))
        summary = SaveSummary(path.stem, _moment(played), *texts, bool(is_over), int(hands))
        damaged = damaged_hands(database) if check_hands else 0
        return summary._replace(damaged_hands=damaged)


def rename_save(name: str, new_name: str) -> str:
    """Returns the new name, trimmed."""
    old, new = folder.find_save(name), folder.path_for(new_name)
    is_same_lock = folder.folded(old.stem) == folder.folded(new.stem)
    with closing(Lock(old)) as lock, closing(lock if is_same_lock else Lock(new)), io_errors(old):
        folder.check_unused(new.stem, but=old)
        if has_side_file(old, JOURNAL) or has_side_file(old, WAL):
            # Apply the journal or log that a crash left, so that only one file has to move.
            read_summary(old)
            open_for_writing(old).close()
        remove_side_files(old)
        remove_side_files(new)
        old.rename(new)
        lock.discard()
    return new.stem


def delete_save(name: str) -> None:
    """Raises `SaveError` if a game has it open."""
    path = folder.find_save(name)
    with closing(Lock(path)) as lock, io_errors(path):
        path.unlink(missing_ok=True)
        remove_side_files(path)
        lock.discard()


def summary_or_problem(path: Path, *, check_hands: bool = True) -> SaveSummary:
    try:
        return read_summary(path, check_hands=check_hands)
    except SaveError as error:
        return SaveSummary(path.stem, _moment(_written(path)), problem=error.problem)


def _written(path: Path) -> float:
    """In format 1, the last moves may be in the write-ahead log alone."""
    times = [0.0]
    for file in (path, side_file(path, WAL)):
        with suppress(OSError):
            times.append(file.stat().st_mtime)
    return max(times)


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def _printable(text: str) -> str:
    return "".join(c for c in text if not has_control_characters(c))
