"""What a tournament reports between hands. Money is in cents; `rule` is a `Ruling`."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from holdem_tui.poker.cards import Card
from holdem_tui.poker.rulings import Ruling
from holdem_tui.poker.table_rules import Blinds
from holdem_tui.rules.points import Score, tidy

Presence = Literal["away", "left", "back"]
Penalty = Literal["warning", "time-out", "eviction"]
# "bonus" is the bounty, the high hand or both, in a format-1 save, which does not say which.
PointSource = Literal["place", "knockouts", "bounty", "high-hand", "bonus"]


class SeatsDrawn(NamedTuple):
    """Names by table and seat. `cards` is what each drew, when the seats were drawn by card."""

    tables: Mapping[int, Mapping[int, str]]
    cards: Mapping[str, Card]
    # By card; by season rank; or anywhere, and then a `ButtonDrawn` follows.
    rule: Ruling


class ButtonDrawn(NamedTuple):
    table: int
    name: str
    cards: Mapping[str, Card]
    rule: Ruling


class BountyPosted(NamedTuple):
    target: str
    money: int
    points: Score
    was_drawn: bool
    rule: Ruling


class LevelStarted(NamedTuple):
    level: int
    blinds: Blinds
    minutes: int
    # The blinds rise no further.
    is_capped: bool
    rule: Ruling


class BreakTaken(NamedTuple):
    after_level: int
    minutes: int
    chips_out: tuple[int, ...]
    rule: Ruling


class ColouredUp(NamedTuple):
    """One table changed one denomination: by a race, with cards, or by rounding stacks up."""

    table: int
    chip_out: int
    chip_in: int
    before: Mapping[str, int]
    after: Mapping[str, int]
    cards: Mapping[str, tuple[Card, ...]]
    winners: tuple[str, ...]
    # Those who would have been raced out, and were given a chip.
    spared: tuple[str, ...]
    rule: Ruling


class ChipsBought(NamedTuple):
    name: str
    kind: Literal["rebuy", "add-on"]
    cost: int
    chips: int
    rule: Ruling = Ruling.NONE


class ReEntered(NamedTuple):
    """Knocked out `by` these players, and back at once for another buy-in."""

    name: str
    by: tuple[str, ...]
    cost: int
    chips: int
    table: int
    seat: int
    rule: Ruling = Ruling.NONE


class ThrowMade(NamedTuple):
    """One throw of rock-paper-scissors. `winner` is None for a draw."""

    throws: Mapping[str, str]
    winner: str | None
    rule: Ruling = Ruling.OUT_IN_ONE_HAND


class TieBroken(NamedTuple):
    """Why one of two players who went out in the same round of hands finishes higher."""

    higher: str
    lower: str
    by: Literal["chips", "hand", "throws"]
    # What each began the hand with.
    chips: tuple[int, int]
    rule: Ruling


class KnockedOut(NamedTuple):
    """While entry is open, `place` is provisional. `by` is empty for an eviction."""

    name: str
    table: int
    place: int
    by: tuple[str, ...]
    prize: int
    points: Score
    is_provisional: bool
    rule: Ruling = Ruling.KNOCK_OUT


class BountyWon(NamedTuple):
    """`money` is by winner; each also gets all of `points`."""

    target: str
    money: Mapping[str, int]
    points: Score
    rule: Ruling
    # Nobody made the knock-out, so it goes to the night's winner.
    was_unclaimed: bool = False


class HighHand(NamedTuple):
    """The night's best hand shown down so far, or its equal."""

    names: tuple[str, ...]
    description: str
    points: Score
    rule: Ruling = Ruling.HIGH_HAND


class PlayerMoved(NamedTuple):
    """From a broken table, or to balance two. `cards` were drawn to pick the mover, if any.

    With `ABSENT_PLAYER`, the mover has gone home, and is sent to the only player who has not.
    """

    name: str
    from_table: int
    to_table: int
    to_seat: int
    # The two tables' sizes before the move.
    sizes: tuple[int, int]
    # Hands until their big blind, at the old seat and the new.
    hands_to_big_blind: tuple[int, int]
    cards: Mapping[str, Card]
    rule: Ruling


class TableBroken(NamedTuple):
    table: int
    players_left: int
    tables_left: int
    rule: Ruling = Ruling.TABLE_COUNT


class FinalTableFormed(NamedTuple):
    table: int
    names: tuple[str, ...]
    rule: Ruling


class WaitsForButton(NamedTuple):
    """A moved player sits out the coming hand."""

    name: str
    table: int
    seat: int
    rule: Ruling


class StandbyJoined(NamedTuple):
    names: tuple[str, ...]
    rule: Ruling = Ruling.LATE_ENTRY


class AlternateSeated(NamedTuple):
    name: str
    table: int
    seat: int
    chips: int
    posts: bool
    rule: Ruling = Ruling.LATE_ENTRY
    # The chips that coming late has cost them.
    penalty: int = 0


class EntryClosed(NamedTuple):
    because: Literal["time", "break", "final-table"]
    never_seated: tuple[str, ...]
    rule: Ruling


class PresenceChanged(NamedTuple):
    name: str
    now: Presence
    rule: Ruling = Ruling.ABSENT_PLAYER


class Penalised(NamedTuple):
    name: str
    penalty: Penalty
    minutes: int = 0
    rule: Ruling = Ruling.CONDUCT


class Finish(NamedTuple):
    """One entrant's night. `paid` is their buy-ins, rebuys and add-on."""

    name: str
    place: int
    prize: int
    bounty: int
    points: Score
    paid: int = 0
    knockouts: int = 0
    # These add up to `points`. A source that gave none is left out.
    points_by_source: Mapping[PointSource, Score] = {}
    rebuys: int = 0
    # Each was another whole buy-in.
    re_entries: int = 0
    # The place that scored, where `rebuys.fixes_place` made it another.
    scored_as: int | None = None

    @property
    def bonus_points(self) -> Score:
        """Points for anything but the place."""
        return tidy(sum(n for source, n in self.points_by_source.items() if source != "place"))

    def scoring(self, by_source: Mapping[PointSource, Score]) -> "Finish":
        """The same finish, with these points."""
        earned = {source: tidy(points) for source, points in by_source.items() if tidy(points)}
        return self._replace(points=tidy(sum(earned.values())), points_by_source=earned)


class NightEnded(NamedTuple):
    """`places` runs from first to last."""

    places: tuple[Finish, ...]
    purse: int
    # The part of the target's bounty that nobody won.
    unclaimed_bounty: int
    rule: Ruling

    @property
    def finishes(self) -> tuple[Finish, ...]:
        return self.places


TournamentEvent = (
    SeatsDrawn
    | ButtonDrawn
    | BountyPosted
    | LevelStarted
    | BreakTaken
    | ColouredUp
    | ChipsBought
    | ReEntered
    | ThrowMade
    | TieBroken
    | KnockedOut
    | BountyWon
    | HighHand
    | PlayerMoved
    | TableBroken
    | FinalTableFormed
    | WaitsForButton
    | StandbyJoined
    | AlternateSeated
    | EntryClosed
    | PresenceChanged
    | Penalised
    | NightEnded
)
