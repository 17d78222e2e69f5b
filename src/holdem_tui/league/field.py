"""Who is playing: names, and the opponent behind each."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, cycle
from typing import NamedTuple

from holdem_tui.league.profile import DEFAULT_FIELD, Profile, load_profile
from holdem_tui.rules.points import Score
from holdem_tui.text import checked_name

STAND_IN = "regular"

_NAMES = (
    "Ada Bo Carl Dev Elena Farid Gus Hana Ivo June Kofi Lena Milo Nora Omar Pia Quinn Rosa Sam "
    "Tess Uma Vic Wes Xena Yuri Zoe Abe Bea Cleo Dana Eli Faye Gil Hugo Iris Jack Kit Luz Mae Ned"
)


class Entrant(NamedTuple):
    """`profile` plays the seat when its person, or its plug-in, does not."""

    name: str
    profile: Profile
    # As typed on the command line. It is only a label: nothing loads code from it.
    plugin: str = ""


@dataclass(frozen=True)
class Member:
    """One of the league's players. Saves keep it, so never rename a field."""

    name: str
    profile: Profile
    # The chance of turning up in an ordinary week.
    attendance: float = 1.0
    plugin: str = ""
    # What a roster brought from before the first week played here: a total, or each week's
    # points, with None for a week missed.
    points: Score | None = None
    weekly_points: tuple[Score | None, ...] = ()
    # From those weeks too, where a sheet told them.
    weekly_places: tuple[int | None, ...] = ()
    nights: int | None = None
    wins: int = 0
    knockouts: int = 0
    # From this week on, how often they come is counted from the nights. None: it is as given.
    counted_from: int | None = None

    @property
    def entrant(self) -> Entrant:
        return Entrant(self.name, self.profile, self.plugin)


def is_plugin(name: str) -> bool:
    """Whether an entry of `--field` names a Python file, and not a profile."""
    return name.lower().endswith(".py") or name.rpartition(":")[0].lower().endswith(".py")


def build_field(
    players: int, field: Sequence[str] = (), person: str | None = None
) -> list[Entrant]:
    """The person first, if there is one; then `field`, repeated to make up the numbers."""
    stand_in = load_profile(STAND_IN)
    entrants = [] if person is None else [Entrant(checked_name(person), stand_in)]
    names = opponent_names(entrant.name for entrant in entrants)
    kinds = [
        (stand_in, kind) if is_plugin(kind) else (load_profile(kind), "")
        for kind in field or DEFAULT_FIELD
    ]
    opponents = zip(range(players - len(entrants)), names, cycle(kinds), strict=False)
    return entrants + [Entrant(name, *kind) for _, name, kind in opponents]


def opponent_names(taken: Iterable[str] = ()) -> Iterator[str]:
    """Endless, all different, and none of them taken."""
    used = {name.casefold() for name in taken}
    names = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in _NAMES.split())
    return (name for name in names if name.casefold() not in used)
