"""A save that is open for play. As the driver's store, it writes each move before it is shown."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, cast

from holdem_tui.errors import HoldemError
from holdem_tui.league.field import STAND_IN
from holdem_tui.league.season.corrections import without_night
from holdem_tui.league.season.fixtures import next_fixture
from holdem_tui.league.season.news import season_progress
from holdem_tui.league.season.state import Season
from holdem_tui.league.season.tally import tally_of
from holdem_tui.league.season.tonight import with_chances
from holdem_tui.league.tournament.events import NightEnded
from holdem_tui.league.tournament.state import Night
from holdem_tui.play.checkpoint import Checkpoint, Move
from holdem_tui.play.events import Event
from holdem_tui.play.season import first_checkpoint
from holdem_tui.play.session import Session
from holdem_tui.play.start import load_bots
from holdem_tui.saves import writing
from holdem_tui.saves.catalogue import DESK
from holdem_tui.saves.contents import Contents
from holdem_tui.saves.database import reading, unpack
from holdem_tui.saves.lock import Lock
from holdem_tui.saves.open_file import OpenFile
from holdem_tui.text import listed

# The person's part in a season's night.
Part = Literal["play", "stand-in", "miss"]


class Save(OpenFile):
    """A game or a season.

    `session` is the game in progress, ready to `advance`; between a season's nights it is None.
    `season` takes in each night's result as the night ends.
    """

    def __init__(
        self, path: Path, lock: Lock, field: Sequence[str] = (), session: Session | None = None
    ) -> None:
        """`session` is the running game that the file was just made from."""
        self.session = session
        self._field = field
        self._week = 0
        self._person_plays = True
        self._moves: list[Move] = []
        super().__init__(path, lock)
        if session is not None:
            session.store = self

    def _read(self, database: sqlite3.Connection) -> None:
        if database.execute("SELECT kind FROM summary").fetchone() == (DESK,):
            raise HoldemError(f"{self.name} is a real night. Open it with holdem direct.")
        self._contents = Contents(database)
        self.season = self._contents.season
        self.session = self.session or self._restored(database)

    def reload(self) -> None:
        """Take the game from the file again, so that its next `advance` replays the round."""
        with self._turn, reading(self.path) as database:
            if self.session is not None:
                self.session.store = None
            self.session = self._restored(database)

    def start_night(self, part: Part = "play") -> Session:
        """Begin the season's next night. Unless the person plays, nobody is asked anything."""
        season = self.season
        if season is None or self.session is not None:
            raise HoldemError("A night is already being played.")
        fixture = next_fixture(season, [season.person] if season.person and part == "miss" else ())
        plays = part == "play" and season.person in fixture.names
        fixture = with_chances(season, fixture) if plays else fixture
        with self._transaction() as database:
            start = first_checkpoint(fixture, {})
            writing.write_checkpoint(database, start, fixture.week, person_plays=plays)
            session = self._restored(database)
            assert session is not None
            self._write_progress(database, session)
        self.session = session
        return session

    def undo_night(self, week: int) -> Season:
        """Take a week out. Any hands of it stay in the history, in no week."""
        return self.revise(without_night(self.season_between_nights(), week), undone=week)

    def abandon_night(self) -> None:
        """Give up the night that is under way, as if it had not begun. Its hands stay, too."""
        if self.season is None or self.session is None:
            return
        with self._transaction() as database:
            writing.clear_checkpoint(database)
            writing.take_out_week(database, self.season.week)
            writing.write_progress(database, season_progress(self.season), is_over=False)
        self.session.store = None
        self.session, self._moves = None, []

    def revise(self, season: Season, *, undone: int | None = None) -> Season:
        """Keep this in place of the save's season: the same one, with other results or members."""
        before = self.season_between_nights()
        with self._transaction() as database:
            writing.write_season(database, before, season)
            if undone is not None:
                writing.take_out_week(database, undone)
            writing.write_progress(database, season_progress(season), is_over=season.is_over)
        self.season = season
        return season

    def season_between_nights(self) -> Season:
        """Raises `HoldemError` if this is no season, or a night of it is being played."""
        if self.season is None:
            raise HoldemError(f"{self.name} is a single game, and not a season.")
        if self.session is not None:
            night = self.season.night_name(self.season.week)
            advice = "Play it out, or give it up with n on the season screen."
            raise HoldemError(f"{night} is under way in {self.name}. {advice}")
        return self.season

    def checkpoint(self, checkpoint: Checkpoint, events: Sequence[Event]) -> None:
        session, season = self.session, self.season
        if session is None:
            return
        game = session.game
        # Hands that a stand-in plays are no part of the person's history, nor theirs to answer for.
        person = None if season is not None and not session.people else self._contents.person
        with self._transaction() as database:
            writing.write_hands(database, events, self._week, person)
            plays = self._person_plays
            writing.write_checkpoint(database, checkpoint, self._week, person_plays=plays)
            if result := game.state.is_over and game.result():
                tally = tally_of(game.rules, cast(Night, game.state)) if season else None
                writing.write_result(database, result, self._week, tally)
            if season is not None and result:
                season, session = season.after(cast(NightEnded, result), tally), None
                writing.clear_checkpoint(database)
                writing.write_progress(database, season_progress(season), is_over=season.is_over)
            else:
                self._write_progress(database, session)
        self.season, self.session, self._moves = season, session, []

    def moved(self, moves: Sequence[Move]) -> None:
        moves, kept = list(moves), self._moves
        if moves != kept:
            with self._transaction() as database:
                unchanged = len(kept) if moves[: len(kept)] == kept else 0
                writing.write_moves(database, moves, unchanged)
            self._moves = moves

    def _write_progress(self, database: sqlite3.Connection, session: Session) -> None:
        game = session.game
        progress = game.progress(session.person)
        if self.season is not None:
            progress = f"{self.season.night_name(self.season.week)}: {progress.lower()}"
        writing.write_progress(database, progress, is_over=game.state.is_over)

    def _restored(self, database: sqlite3.Connection) -> Session | None:
        query = "SELECT week, person_plays, stopwatch, state FROM checkpoint"
        row = database.execute(query).fetchone()
        if row is None and self.season is not None:
            return None
        self._week, self._person_plays, stopwatch, state = row[0], row[1], row[2], unpack(row[3])
        members = {member.name: member for member in (self.season or self._contents).members}
        rules = self._contents.rules
        if self.season is not None:
            if self._week != self.season.week:
                raise ValueError("the night in progress is not the next one")
            rules = self.season.rules_for(self._week)
            members = {name: members[name] for name in state["entries"]}
        entrants = [member.entrant for member in members.values()]
        rows = database.execute("SELECT name, memory FROM memories")
        memories = {name: unpack(memory) for name, memory in rows if name in members}
        query = "SELECT choice, amount, stopwatch, by_person FROM moves ORDER BY number"
        self._moves = [Move(c, int(a), int(s), bool(p)) for c, a, s, p in database.execute(query)]
        # Format 1 has no checksum on these cells, but they cannot contradict each other.
        must_play = self.season is None or any(move.by_person for move in self._moves)
        if self._person_plays not in (True, must_play):
            raise ValueError("the person's own game is marked as a stand-in's")
        bots = load_bots(entrants, self._field)
        session = Session.restore(
            rules,
            entrants,
            Checkpoint(state, memories, int(stopwatch)),
            self._moves,
            person=self._contents.person if self._contents.person in members else None,
            bots=bots,
            store=self,
        )
        if not self._person_plays:
            session.people.clear()
        if missing := sorted({e.plugin for e in entrants if e.plugin and e.name not in bots}):
            session.announce(
                f"A save never runs code, so {STAND_IN} plays for {listed(missing)}. "
                f"To bring the bot back, resume with --field {','.join(missing)}"
            )
        return session
