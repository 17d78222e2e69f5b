"""Making a new save, and opening an old one."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from holdem_tui.errors import HoldemError
from holdem_tui.league.season.news import season_progress
from holdem_tui.league.season.state import Season
from holdem_tui.play.session import Session
from holdem_tui.saves.contents import game_setup, season_setup
from holdem_tui.saves.database import create_tables, drafting, transaction
from holdem_tui.saves.folder import check_unused, find_save, path_for, unused_names
from holdem_tui.saves.lock import Lock
from holdem_tui.saves.save import Save
from holdem_tui.saves.writing import SummaryRow, write_checkpoint, write_setup

_NAMES_TO_TRY = 20


def create_save(session: Session, name: str | None = None) -> Save:
    """Keep a game that has not begun. With no name, it gets one that is free."""
    rules, person = session.rules, session.person
    summary = (rules.format, rules.name, person, session.game.progress(person))
    setup, start = game_setup(rules, session.entrants), session.checkpoint()
    begin = partial(write_checkpoint, checkpoint=start, week=0, person_plays=True)
    return Save(*new_file(name, rules.name, summary, setup, begin), session=session)


def create_season_save(season: Season, name: str | None = None, field: Sequence[str] = ()) -> Save:
    """`field` is as for `open_save`."""
    title = season.rules.name
    summary = ("season", title, season.person, season_progress(season))
    return Save(*new_file(name, f"{title} season", summary, season_setup(season)), field)


def open_save(name: str, field: Sequence[str] = ()) -> Save:
    """`field` may name plug-ins, and loading one runs it: pass only what was typed as a command."""
    path = find_save(name)
    return Save(path, Lock(path), field)


def new_file(
    name: str | None,
    title: str,
    summary: SummaryRow,
    setup: bytes,
    begin: Callable[[sqlite3.Connection], None] | None = None,
) -> tuple[Path, Lock]:
    """With no `name`, it gets a free one from `title`. `begin` writes what its kind starts with."""
    path, lock = _claim_any(title) if name is None else _claim(name)
    try:
        with drafting(path, lock.path.with_suffix(".new")) as database:
            create_tables(database)
            with transaction(database):
                write_setup(database, summary, setup)
                if begin is not None:
                    begin(database)
    except BaseException:
        lock.close()
        raise
    return path, lock


def _claim(name: str) -> tuple[Path, Lock]:
    path = path_for(name)
    check_unused(name)
    lock = Lock(path)
    try:
        # Another game may have made it since we looked.
        check_unused(name)
    except HoldemError:
        lock.close()
        raise
    return path, lock


def _claim_any(title: str) -> tuple[Path, Lock]:
    *others, last = islice(unused_names(title), _NAMES_TO_TRY)
    for name in others:
        with suppress(HoldemError):
            return _claim(name)
    return _claim(last)
