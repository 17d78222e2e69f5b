"""A game's rules, players and results as the JSON that a save keeps."""

import sqlite3
from collections.abc import Sequence
from dataclasses import asdict, replace
from itertools import pairwise, product
from typing import Any

from pydantic import ValidationError

from holdem_tui.league.cash.events import SittingEnded
from holdem_tui.league.field import Entrant, Member
from holdem_tui.league.profile import Profile
from holdem_tui.league.scoring import place_points
from holdem_tui.league.season.state import Opening, Season
from holdem_tui.league.season.tally import Tally
from holdem_tui.league.tournament.events import Finish, NightEnded, PointSource
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.fields import adapter
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.saves.database import pack, unpack

Result = NightEnded | SittingEnded

_VENUE_CONDUCT = {
    "dealer": "house",
    "forbidden_talk": "advice",
    "shown_hand": "mucked",
    "second_curse": "removal",
    "side_bets": "banned",
}


def game_setup(rules: Ruleset, entrants: Sequence[Entrant]) -> bytes:
    players = [Member(entrant.name, entrant.profile, plugin=entrant.plugin) for entrant in entrants]
    return _setup(rules, players)


def season_setup(season: Season) -> bytes:
    championship = season.championship.model_dump(mode="json")
    own = {"championship": championship, "seed": season.seed, "first_week": season.first_week}
    return _setup(season.rules, season.members, season=own | {"opening": asdict(season.opening)})


def revised_setup(stored: bytes, before: Season, after: Season) -> bytes:
    """Only what has changed is written, so a setting that today's game lacks stays in the file."""
    setup, old, new = unpack(stored), unpack(season_setup(before)), unpack(season_setup(after))
    return pack(_patched(setup, old, new))


def _patched(stored: Any, old: Any, new: Any) -> Any:
    if old == new:
        return stored
    if isinstance(stored, dict) and isinstance(old, dict) and isinstance(new, dict):
        changed = (key for key in new if key not in old or old[key] != new[key])
        return stored | {key: _patched(stored.get(key), old.get(key), new[key]) for key in changed}
    if isinstance(stored, list) and isinstance(old, list) and isinstance(new, list):
        kept = list(map(_patched, stored, old, new))
        return kept + new[len(kept) :]
    return new


def _setup(rules: Ruleset, members: Sequence[Member], **more: object) -> bytes:
    players = [vars(one) | {"profile": one.profile.model_dump(mode="json")} for one in members]
    return pack({"rules": rules.model_dump(mode="json"), "players": players, **more})


def pack_result(result: Result, tally: Tally | None = None) -> bytes:
    stored = result._asdict() | {"places": [place._asdict() for place in result.places]}
    return pack(stored | ({"tally": asdict(tally)} if tally else {}))


class Contents:
    """All of a save but its hands and the game in progress."""

    def __init__(self, database: sqlite3.Connection) -> None:
        setup = unpack(database.execute("SELECT setup FROM game").fetchone()[0])
        self.person: str | None = database.execute("SELECT person FROM summary").fetchone()[0]
        self.rules = _ruleset(setup["rules"])
        self.members = tuple(map(_member, setup["players"]))
        read = adapter(SittingEnded if self.rules.is_cash else NightEnded).validate_python
        rows = database.execute("SELECT week, result FROM results ORDER BY week")
        stored = {week: dict(unpack(blob)) for week, blob in rows}
        tallies = {week: one.pop("tally") for week, one in stored.items() if "tally" in one}
        self.results: dict[int, Any] = {week: read(one) for week, one in stored.items()}
        self.season = self._season(setup["season"], tallies) if "season" in setup else None
        named = {place.name for result in self.results.values() for place in result.places}
        if not named | {self.person} <= {None, *(member.name for member in self.members)}:
            raise ValueError("a stranger is named")

    def _season(self, stored: dict[str, Any], tallies: dict[int, Any]) -> Season:
        season = Season(
            self.rules,
            _ruleset(stored["championship"]),
            self.members,
            int(stored["seed"]),
            self.person,
            int(stored["first_week"]),
            tuple(self.results.values()),
            {week: adapter(Tally).validate_python(one) for week, one in tallies.items()},
            adapter(Opening).validate_python(stored.get("opening", {})),
        )
        if list(season.nights) != list(self.results):
            raise ValueError("a week is missing")
        results = (_sourced(season.rules_for(week), one) for week, one in season.nights.items())
        return replace(season, results=tuple(results))


def _ruleset(stored: dict[str, Any]) -> Ruleset:
    """The first release's Blinds Up listed one of our defaults among the house's settings."""
    rules, ours = Ruleset.model_validate(_with_conduct(stored)), "late_entry.closes_at_final_table"
    # A user's own list comes after the inherited one, so the neighbour tells whose entry it is.
    is_inherited = (ours, "late_entry.posts") in pairwise(rules.house_settings)
    if not is_inherited or ours in rules.changed_settings:
        return rules
    kept = tuple(key for key in rules.house_settings if key != ours)
    return rules.model_copy(update={"house_settings": kept})


def _with_conduct(stored: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had no settings for conduct: citing a code of conduct stood for all that it says."""
    if "conduct" in stored or Ruling.VENUE_CONDUCT not in stored["house_rules"]:
        return stored
    printed = [*stored["house_settings"], *(f"conduct.{key}" for key in _VENUE_CONDUCT)]
    return stored | {"conduct": _VENUE_CONDUCT | {"throwing": "warning"}, "house_settings": printed}


def _sourced(rules: Ruleset, result: NightEnded) -> NightEnded:
    """Format 1 kept only each player's total, so its sources are worked out from the rules."""
    bounty, high_hand = rules.points.bounty, rules.points.high_hand

    def sources(finish: Finish) -> dict[PointSource, float]:
        # It does not say who reached the final table either, whose last seats may go unfilled.
        for at_final_table in (finish.place <= rules.table_size, False):
            earned = place_points(rules, len(result.places), finish.place, at_final_table)
            for won, high in product((0, bounty), (0, high_hand)):
                if earned + won + high == finish.points:
                    return {"place": earned, "bounty": won, "high-hand": high}
        return {"place": finish.points}

    if any(finish.points_by_source for finish in result.places):
        return result
    places = (finish.scoring(sources(finish)) for finish in result.places)
    return result._replace(places=tuple(places))


def _member(stored: dict[str, Any]) -> Member:
    profile, weekly = _profile(stored["profile"]), tuple(stored["weekly_points"])
    places = tuple(stored.get("weekly_places", ()))
    return replace(Member(**stored), profile=profile, weekly_points=weekly, weekly_places=places)


def _profile(stored: dict[str, Any]) -> Profile:
    """A setting that today's AI lacks, or a value that it refuses, is played as the default.

    The stored profile is never written again, so the setting stays in the file.
    """
    try:
        return Profile.model_validate(dict(stored.items()))
    except ValidationError as error:
        refused = {key for problem in error.errors() for key in problem["loc"][:1]} & set(stored)
    # A fault that is no one setting's leaves nothing to go by.
    return _profile({key: stored[key] for key in stored.keys() - refused}) if refused else Profile()
