"""Finding or starting a night at the desk, and posting its result to its season."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from holdem_tui import chance
from holdem_tui.desk.desk import Desk
from holdem_tui.desk.state import Booking, SeasonWeek
from holdem_tui.errors import HoldemError
from holdem_tui.league.season.corrections import with_night
from holdem_tui.league.season.fixtures import next_terms
from holdem_tui.league.season.ledger import final_standings_prizes
from holdem_tui.league.season.record import checked_tally
from holdem_tui.league.season.standings import qualifiers, standings
from holdem_tui.league.season.state import Season
from holdem_tui.league.season.tally import Tally
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.saves import desk as desk_file
from holdem_tui.saves.archive import Archive
from holdem_tui.saves.catalogue import DESK, SaveSummary, list_saves, read_summary
from holdem_tui.saves.database import reading
from holdem_tui.saves.desk import DeskSave, create_desk, read_desk
from holdem_tui.saves.folder import find_save
from holdem_tui.saves.lock import Lock
from holdem_tui.saves.opening import open_save
from holdem_tui.saves.save import Save
from holdem_tui.text import name_key

# A night that was left for longer than this has been given up, and is not tonight's.
_ONE_NIGHT_SECONDS = 12 * 60 * 60
# Whoever came to any of so many nights is on the next one's list.
_NIGHTS_REMEMBERED = 10


def open_desk(name: str) -> DeskSave:
    """Until its seats are drawn, a season's night follows the season's members and funds."""
    path = find_save(name)
    if read_summary(path).kind != DESK:
        raise HoldemError(f"{path.stem} is no night at the desk.")
    save = DeskSave(path, Lock(path))
    week = save.desk.booking.season
    if week is not None and save.desk.state.night is None:
        with suppress(HoldemError):
            season_name, season = find_season(week)
            if season.week == week.week:
                save.rebook(_booking(season_name, season, save.desk.booking.seed))
    return save


def direct_night(
    rules: Ruleset, name: str | None = None, roster: Sequence[str] = (), seed: int | None = None
) -> DeskSave:
    """Tonight's by these rules if it has begun, so that a crash is mended by asking again.

    Anything said about the night makes it a new one. With no `roster`, earlier nights give it.
    """
    earlier = [
        (summary, desk)
        for summary, desk in _desks()
        if desk.booking.season is None and desk.rules.name == rules.name
    ]
    for summary, desk in earlier if name is None and not roster and seed is None else ():
        is_recent = desk_file.wall_clock() - desk.state.read_at < _ONE_NIGHT_SECONDS
        if desk.rules == rules and not desk.is_over and (is_recent or not desk.state.ran):
            return open_desk(summary.name)
    if not roster:
        came = (one for _, desk in earlier[:_NIGHTS_REMEMBERED] for one in desk.state.came)
        roster = sorted(set(came), key=name_key)
    booking = Booking(chance.fresh_seed() if seed is None else seed, roster=tuple(roster))
    return create_desk(rules, booking, name)


def direct_week(season_name: str, name: str | None = None, seed: int | None = None) -> DeskSave:
    """The season's next week: where it was left, if it has begun and no new one is asked for."""
    archive = Archive(season_name)
    if (season := archive.season) is None:
        raise HoldemError(f"{archive.name} is a single game. Name a season, or a ruleset.")
    booking = _booking(archive.name, season, chance.fresh_seed() if seed is None else seed)
    for summary, desk in _desks() if name is None and seed is None else ():
        week = desk.booking.season
        if week and not desk.is_done and (week.seed, week.week) == (season.seed, season.week):
            with suppress(HoldemError):
                if find_season(week)[0] != archive.name:
                    continue
            return open_desk(summary.name)
    with reading(archive.path) as database:
        if database.execute("SELECT 1 FROM checkpoint").fetchone():
            night = season.night_name(season.week)
            raise HoldemError(
                f"{night} is being played against the computer in {archive.name}. "
                "Finish it or give it up first."
            )
    return create_desk(season.rules_for(season.week), booking, name)


def find_season(week: SeasonWeek) -> tuple[str, Season]:
    """Its save's name, and the season. It may have been renamed."""
    others = (save.name for save in list_saves(check_hands=False) if save.kind == "season")
    for name in dict.fromkeys([week.save, *others]):
        with suppress(HoldemError):
            archive = Archive(name)
            if archive.season is not None and archive.season.seed == week.seed:
                return archive.name, archive.season
    message = f"The season {week.save} is gone, or cannot be read. Restore it from a backup."
    raise HoldemError(message, title="No season")


def season_with(desk: Desk, season: Season) -> Season:
    """The season with this night in it, as it would be once posted."""
    week, tally, posted = desk.booking.season, desk.tally(), desk.booking.posted
    assert week is not None
    # A crash may have come between telling the season and noting that it was told.
    is_ours = any(_is_recorded(season, week.week, one) for one in (tally, posted) if one)
    if season.week != week.week and not is_ours:
        raise HoldemError(
            f"This night is {week.title}, but the season has another result for that week, or has "
            "gone back before it. Undo or enter weeks there until this one is next.",
            title="Not posted",
        )
    members = {name_key(member.name) for member in season.members}
    newcomers = [name for name in tally.names if name_key(name) not in members]
    return with_night(season, week.week, tally, newcomers)


def post(save: DeskSave, season_save: Save | None = None) -> bool:
    """Record the night in its season, or put right what was posted. Twice does no harm.

    `season_save` is the season's own, if this program has it open. Returns whether the season pays
    as the desk did, which it may not if an earlier week was corrected during the night.
    """
    desk = save.desk
    assert desk.booking.season is not None
    if season_save is None:
        with open_save(find_season(desk.booking.season)[0]) as opened:
            return post(save, opened)
    season = season_save.revise(season_with(desk, season_save.season_between_nights()))
    news = f"Posted to {season_save.name}, as {desk.booking.season.title}."
    save.rebook(replace(desk.booking, posted=desk.tally()), news)
    results = (season.nights[desk.booking.season.week], desk.director.result())
    theirs, ours = ([(f.prize, f.bounty, f.points) for f in one.places] for one in results)
    return theirs == ours


def _is_recorded(season: Season, week: int, tally: Tally) -> bool:
    try:
        return season.tallies.get(week) == checked_tally(season, season.rules_for(week), tally)
    except HoldemError:
        return False


def _booking(name: str, season: Season, seed: int) -> Booking:
    terms = next_terms(season)
    roster = sorted((member.name for member in season.members), key=name_key)
    played, awards = [row.name for row in standings(season) if row.has_played], {}
    if season.is_championship_next:
        roster = qualifiers(season)
        awards = dict(zip(played, final_standings_prizes(season), strict=False))
    week = SeasonWeek(name, season.seed, season.week, season.night_name(season.week).lower())
    return Booking(seed, terms, tuple(roster), week, tuple(played), awards)


def _desks() -> list[tuple[SaveSummary, Desk]]:
    """The last opened first."""
    found = []
    for summary in list_saves(check_hands=False):
        if summary.kind == DESK:
            with suppress(HoldemError), reading(path := find_save(summary.name)) as database:
                found.append((summary, read_desk(path, database)))
    return found
