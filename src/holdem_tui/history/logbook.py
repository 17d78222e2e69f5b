"""A run of hands to look back on, read a page at a time from wherever they are kept."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from holdem_tui.history.record import UNKNOWN, HandRecord
from holdem_tui.league.tournament.events import Finish
from holdem_tui.poker.events import CardsDealt, Discarded
from holdem_tui.rules.schema.ruleset import Ruleset

_PAGE = 100


class Logged(NamedTuple):
    """A hand from someone's file may have a `problem`. Its record then goes as far as it can."""

    label: str
    record: HandRecord | None
    problem: str = ""
    notes: tuple[str, ...] = ()
    # For a hand from a file: the same however often, and from whichever file, it is opened.
    identity: str = ""
    # False if the record's stacks are made up.
    has_stacks: bool = True

    def is_reviewable(self, name: str) -> bool:
        """Whether the record has all that this player knew, and all of it fits in a `View`."""
        record = self.record
        if record is None or not self.has_stacks or (seat := record.seat_of(name)) is None:
            return False
        up = (card for event in record.events if isinstance(event, CardsDealt) for card in event.up)
        own = (turn for turn in record.turns if isinstance(turn, Discarded) and turn.seat == seat)
        seen = (*record.dealt[seat], *record.board, *up, *(c for turn in own for c in turn.cards))
        return UNKNOWN not in seen and record.setup.boards == 1


class Logbook(NamedTuple):
    """The hands of a save, a session or a file, as the history screens read them."""

    title: str
    size: int
    # The hands from one index up to another, in order of play. Any thread may call it.
    page: Callable[[int, int], Sequence[Logged]]
    # Whose history it is. They are shown only the cards that they saw at the table.
    viewer: str | None = None
    rules: Ruleset | None = None
    # Every entrant's result in every finished tournament.
    finishes: Sequence[Finish] = ()
    # The fields of the profile that played each name.
    profiles: Mapping[str, Mapping[str, Any]] = {}

    def hand(self, index: int) -> Logged:
        return self.page(index, index + 1)[0]

    def hands(self) -> Iterator[Logged]:
        for start in range(0, self.size, _PAGE):
            yield from self.page(start, min(start + _PAGE, self.size))


def logged(record: HandRecord, week: int | None = None) -> Logged:
    """A hand labelled by its number, and in a season by its week too."""
    number = record.setup.number
    return Logged(str(number) if week is None else f"w{week} {number}", record)


def logbook_of(
    records: Sequence[HandRecord], title: str, viewer: str | None, rules: Ruleset | None = None
) -> Logbook:
    """A logbook of hands that are in memory."""
    return Logbook(title, len(records), lambda a, b: list(map(logged, records[a:b])), viewer, rules)
