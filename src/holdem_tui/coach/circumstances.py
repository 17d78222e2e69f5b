"""Where a decision was made: the game, the position, the depth and the street."""

import re
from functools import lru_cache
from typing import NamedTuple

from holdem_tui.errors import HoldemError
from holdem_tui.poker.actions import RAISES
from holdem_tui.poker.games import GAMES, HOLDEM
from holdem_tui.poker.setup import Setup
from holdem_tui.poker.view import View
from holdem_tui.text import clipped, listed

POSITIONS = ("early", "middle", "cut-off", "button", "small blind", "big blind")
# With no blinds, position is the order of play in the round.
STUD_POSITIONS = ("early", "middle", "late")
# Seats before the button that are not yet early: the cut-off, the hijack and the lojack.
_LATER_SEATS = 3
_DEEPEST = 10**9
_TYPED_DEPTHS = re.compile(r"(\d{1,4})\s*(?:(?:-|–|to)\s*(\d{1,4})|(\+))?\s*(?:bb)?", re.ASCII)
_SHORT_POSITIONS = {
    "utg": "early", "ep": "early", "mp": "middle", "lj": "middle", "hj": "middle",
    "co": "cut-off", "btn": "button", "sb": "small blind", "bb": "big blind",
}  # fmt: skip


class Depths(NamedTuple):
    """From one number of big blinds to another, both included."""

    least: int
    most: int = _DEEPEST

    def __str__(self) -> str:
        if self.most == _DEEPEST:
            return f"over {self.least - 1} BB"
        if self.least == self.most:
            return f"{self.most} BB"
        return f"{self.least}-{self.most} BB" if self.least else f"up to {self.most} BB"

    def holds(self, big_blinds: float) -> bool:
        return self.least <= round(big_blinds) <= self.most


DEPTH_BANDS = (
    *(Depths(0, 6), Depths(7, 10), Depths(11, 15), Depths(16, 20), Depths(21, 40), Depths(41)),
)


class Circumstances(NamedTuple):
    game: str
    position: str
    # The effective stack at the deal, in big blinds.
    depth: float
    street: str


class Focus(NamedTuple):
    """Some circumstances and not others. None is any."""

    game: str | None = None
    position: str | None = None
    depths: Depths | None = None
    street: str | None = None

    def covers(self, where: Circumstances) -> bool:
        return (
            self.game in (None, where.game)
            and self.position in (None, where.position)
            and self.street in (None, where.street)
            and (self.depths is None or self.depths.holds(where.depth))
        )

    def __str__(self) -> str:
        # A house's own game is known here only by its name.
        game = GAMES[self.game].title if self.game in GAMES else self.game
        street = self.street and self.street.lower()
        parts = (self.game != HOLDEM.name and game, street, self.position, self.depths)
        return ", ".join(str(part) for part in parts if part)


ANYWHERE = Focus()


def depths_from(text: str) -> Depths:
    """As it is typed. Raises `HoldemError` for anything else.

    >>> [str(depths_from(text)) for text in ("10", "8-12 BB", "12 to 8", "41+")]
    ['10 BB', '8-12 BB', '8-12 BB', 'over 40 BB']
    """
    found = _TYPED_DEPTHS.fullmatch(text.strip().lower())
    if not found:
        raise HoldemError(f"{clipped(text)!r} is no depth. Give big blinds, such as 10 or 8-12.")
    ends = int(found[1]), _DEEPEST if found[3] else int(found[2] or found[1])
    return Depths(min(ends), max(ends))


def position_named(text: str) -> str:
    """In full, or as players shorten it. Raises `HoldemError` for an unknown one.

    >>> position_named("SB"), position_named("cutoff")
    ('small blind', 'cut-off')
    """
    names = list(dict.fromkeys(POSITIONS + STUD_POSITIONS))
    known = {re.sub(r"\W", "", name): name for name in names} | _SHORT_POSITIONS
    if name := known.get(re.sub(r"[\W_]", "", text.lower())):
        return name
    raise HoldemError(f"There is no position {clipped(text)!r}. Choose {listed(names, 'or')}.")


def circumstances(view: View) -> Circumstances:
    """
    >>> from holdem_tui import deal, load_ruleset
    >>> circumstances(deal(load_ruleset("home-league"), [900, 900, 900, 200]).view())
    Circumstances(game='holdem', position='cut-off', depth=10.0, street='Pre-flop')
    """
    street = view.game.streets[view.round - 1].name
    return Circumstances(view.setup.game, position(view), round(depth(view), 1), street)


def position(view: View) -> str:
    if view.setup.blinds:
        return seat_position(view.setup, view.seat)
    began = {*view.live, *(acted.seat for acted in view.actions if acted.round == view.round)}
    order = [seat for seat in view.order if seat in began]
    if view.legal and view.legal.is_discard:
        order = list(view.live)
    share = order.index(view.seat) / max(len(order) - 1, 1)
    return STUD_POSITIONS[(share > 1 / 3) + (share > 2 / 3)]


def seat_position(setup: Setup, seat: int) -> str:
    """In a game with blinds. Heads-up, the small blind is the button."""
    posted = {post.kind for post in setup.posts if post.seat == seat}
    if seat == setup.big_blind_seat or (setup.big_blind_seat is None and "big_blind" in posted):
        return "big blind"
    if seat == setup.button:
        return "button"
    if seat == setup.small_blind_seat or "small_blind" in posted:
        return "small blind"
    order = setup.clockwise_after(setup.button)
    to_button = len(order) - order.index(seat) - (setup.button in setup.stacks)
    if to_button == 1:
        return "cut-off"
    is_under_the_gun = order.index(seat) <= 2 and to_button >= _LATER_SEATS
    return "early" if to_button > _LATER_SEATS or is_under_the_gun else "middle"


def depth(view: View) -> float:
    """Against the last rival to raise, or else the largest who is still in."""
    stacks, rivals = view.setup.stacks, [seat for seat in view.live if seat != view.seat]
    raisers = [acted.seat for acted in view.actions if acted.do in RAISES and acted.seat in rivals]
    theirs = max(stacks[seat] for seat in raisers[-1:] or rivals)
    return min(stacks[view.seat], theirs) / view.setup.big_blind


@lru_cache(4096)
def band_of(big_blinds: float) -> Depths:
    return next(band for band in DEPTH_BANDS if band.holds(big_blinds))
