"""Everything that is settled before a hand is dealt: the public `Setup`, the secret `Staging`."""

from bisect import bisect
from collections.abc import Mapping
from typing import Literal, NamedTuple

from holdem_tui.poker.cards import Card
from holdem_tui.poker.games import GAMES, Game
from holdem_tui.poker.limits import Limits
from holdem_tui.poker.rulings import Ruling
from holdem_tui.text import amount

PostKind = Literal[
    "small_blind", "big_blind", "post", "ante", "bring_in", "kill", "straddle", "dead_blind"
]
ShowdownRule = Literal["in-order", "everyone", "all-ins"]
OddChipRule = Literal["left-of-button", "last-aggressor"]
ExposedCardRule = Literal["misdeal", "replace"]
# A mistake by the dealer, named for the card that it exposes.
Slip = Literal["first-card", "later-card", "two-cards", "burn", "muck", "early-board"]
# Where another rule book differs from ours. A hand that was played elsewhere may need these.
Variation = Literal[
    # An all-in for less than a full raise lets everyone raise again, or only those who checked.
    "short-all-in-reopens",
    "short-all-in-reopens-for-checks",
    # Over such an all-in, a raise may be of any size.
    "short-all-in-completed",
    # The first raise need add only a big blind, however large the straddle.
    "straddle-is-a-raise",
    # In stud, the highest card by suit breaks a tie between up cards.
    "opener-by-suit",
]


class Post(NamedTuple):
    """A forced bet. A dead one is no wager; one `for_table` goes whole into the main pot.

    A live one brings the seat's wager up to `amount`, so a blind counts toward its own straddle.
    """

    seat: int
    kind: PostKind
    amount: int
    rule: Ruling = Ruling.NONE
    dead: bool = False
    for_table: bool = False


class Prizes(NamedTuple):
    """What a tournament is being played for, as the hand begins. Money is in cents."""

    # For each place still open, from first down: one entry for each player left.
    money: tuple[int, ...]
    points: tuple[int | float, ...]
    # The stacks of the players who are not in this hand.
    other_stacks: tuple[int, ...]
    # What knocking out a seat wins.
    bounty_money: Mapping[int, int] = {}
    bounty_points: Mapping[int, int | float] = {}
    # The seat of the night's bounty target, if it is in this hand.
    target: int | None = None
    # Seats that may still buy in again, and so cannot be knocked out.
    can_rebuy: tuple[int, ...] = ()
    # Seats that may be knocked out, and enter again.
    can_re_enter: tuple[int, ...] = ()
    # What any knock-out adds to a player's points.
    knockout_points: int | float = 0
    # For a person's seat in a season: their chance of qualifying after each place still open.
    qualifying: Mapping[int, tuple[float, ...]] = {}


class KillWatch(NamedTuple):
    """How this hand could make the next one a kill pot."""

    # What the next killer would post, if the game stayed the same.
    post: int
    # Who holds the lamer as the hand begins.
    lamer: int | None = None
    # Seats that kill by winning outright. In a split game, anyone does by winning both halves.
    one_win_away: tuple[int, ...] = ()
    min_pot: int = 0


class Setup(NamedTuple):
    """What everyone at the table knows before the deal. Amounts are chips, or cents if `cash`."""

    game: str
    # The seats dealt in, and their stacks before any post.
    stacks: Mapping[int, int]
    # It may be an empty seat.
    button: int
    limits: Limits
    posts: tuple[Post, ...] = ()
    # The first round opens left of this seat. None: the up cards decide.
    opens_after: int | None = None
    # What the worst up card must bet. With none, and no `opens_after`, that seat opens freely.
    bring_in: int = 0
    # A plain pot's live ante, in a game that has one.
    ante: int = 0
    # The level's blinds, in a game that has them.
    blinds: tuple[int, int] | None = None
    chip: int = 1
    cash: bool = False
    showdown: ShowdownRule = "in-order"
    odd_chip: OddChipRule = "left-of-button"
    exposed_card: ExposedCardRule = "misdeal"
    killer: int | None = None
    killer_acts_last: bool = True
    # A plain pot's limits, when `limits` are those of a kill pot.
    plain_limits: Limits | None = None
    # The posts make the pot, and there is no betting before the second street.
    bomb_pot: bool = False
    # Boards dealt side by side. Each wins an equal part of every pot.
    boards: int = 1
    # What the house puts into the pot.
    house_money: int = 0
    variations: tuple[Variation, ...] = ()
    # What `game` means, if it is not one of ours. So a stored hand needs no ruleset.
    own_game: Game | None = None

    # The rest describes the occasion, and has no bearing on how the hand is played.
    names: Mapping[int, str] = {}
    table_size: int = 10
    table: int = 1
    # The hand's number in its game. Tables play in step, so they share it.
    number: int = 1
    level: int | None = None
    # Seconds of tournament time at the deal, breaks included.
    clock: int | None = None
    # Where the small blind falls; the seat may be empty.
    small_blind_seat: int | None = None
    big_blind_seat: int | None = None
    # Seats that are taken but not dealt in, with the name and the stack.
    sitting_out: Mapping[int, tuple[str, int]] = {}
    # Seats dealt in whose players are not there, and those of them who have gone home.
    absent: tuple[int, ...] = ()
    blinded_off: tuple[int, ...] = ()
    prizes: Prizes | None = None
    kill_watch: KillWatch | None = None
    # What stands before an amount of cash.
    currency: str = "$"

    @property
    def variant(self) -> Game:
        """The game's description."""
        return self.own_game or GAMES[self.game]

    @property
    def big_blind(self) -> int:
        """The yardstick for stacks. With no blinds, it is twice the plain forced bet."""
        if self.blinds:
            return self.blinds[1]
        return 2 * (self.bring_in or self.ante or (self.plain_limits or self.limits).smallest[0])

    def money(self, value: int) -> str:
        """An amount in this hand: `1,200`, `€0.25`."""
        return amount(value, cash=self.cash).replace("$", self.currency)

    def name(self, seat: int) -> str:
        return self.names.get(seat) or f"Seat {seat}"

    def clockwise_after(self, seat: int) -> list[int]:
        """Everyone dealt in, starting on the left of a seat, which may be empty."""
        seats = sorted(self.stacks)
        place = bisect(seats, seat)
        return seats[place:] + seats[:place]


class Staging(NamedTuple):
    """What no player may know: the shuffle, and anything arranged in advance."""

    seed: int
    # A seat's first cards in the order dealt, draws included, and the board's. None leaves a card
    # to the shuffle.
    cards: Mapping[int, tuple[Card | None, ...]] = {}
    board: tuple[Card | None, ...] = ()
    slip: Slip | None = None
    # Seats that give up at the showdown whatever they hold, in order, as a recorded hand may say.
    mucking: tuple[int, ...] = ()
    # The boards after the first, whole. Any beyond the setup's are run once the betting is over.
    other_boards: tuple[tuple[Card, ...], ...] = ()
