"""A site's hand, taken down as its reader meets it."""

from collections import defaultdict
from decimal import Decimal
from typing import NamedTuple

from holdem_tui.history.formats.games import FILE_GAMES
from holdem_tui.history.formats.sites.told_cards import ToldCards
from holdem_tui.history.written_hand import ReplayError, WrittenAction
from holdem_tui.poker.cards import Card
from holdem_tui.poker.limits import Betting
from holdem_tui.poker.setup import PostKind

# The lines, or actions, in one hand.
LONGEST_HAND = 2000
HIGHEST_SEAT = 23
# Digits, with commas between the thousands.
NUMBER = r"[0-9]{1,15}(?:,[0-9]{3}){0,4}(?:\.[0-9]{1,8})?"
# The `OTHER_RULES` that a hand from any site may follow.
_SITE_RULES = frozenset(
    {
        *("open-pair", "opener-by-suit", "straddle-is-a-raise"),
        *("short-all-in-completed", "short-all-in-reopens-for-checks"),
    }
)

Amounts = dict[int, Decimal]


class SidePayment(NamedTuple):
    seat: int
    # Negative if the seat pays it.
    amount: Decimal
    is_cash_out: bool = False


class Transcript:
    """Amounts are in the file's units. Each method raises `ReplayError` for what cannot be."""

    def __init__(self, game: str, betting: Betting, number: int) -> None:
        self.game, self.betting, self.number = FILE_GAMES[game], betting, number
        # In limit, an all-in for half a bet reopens the betting.
        reopens = {"short-all-in-reopens"} if betting == "fixed-limit" else set()
        self.site_rules = _SITE_RULES | reopens

        self.names: dict[int, str] = {}
        self.stacks: Amounts = {}
        # The seats that are known to have cards. The others are sitting out.
        self.dealt_in: set[int] = set()
        self.button: int | None = None
        self.table_size = 0
        # The blinds, or in limit the two bets.
        self.stakes = Decimal(0), Decimal(0)
        self.cap = self.house_money = Decimal(0)
        # What stands before an amount. None for chips.
        self.currency: str | None = None
        # The most decimal places that any amount has.
        self.places = 0

        self.cards = ToldCards(self.game)
        self.boards_side_by_side = 1
        self.own_cards: tuple[Card, ...] = ()
        self.own_seat: int | None = None
        self.posts: list[tuple[int, PostKind, Decimal]] = []
        # The decisions, the discards and the boards. A "deal" stands for a street of stud.
        self.moves: list[WrittenAction] = []
        self.showed: set[int] = set()
        self.mucked: list[int] = []

        self.collected: Amounts = defaultdict(Decimal)
        self.returned: Amounts = defaultdict(Decimal)
        self.cashed_out: Amounts = defaultdict(Decimal)
        self.side_payments: list[SidePayment] = []
        self.fees: Decimal | None = None
        self.total: Decimal | None = None

        self.notes: list[str] = []
        self.passed_over: list[str] = []
        self.fault: ReplayError | None = None

    def amount(self, text: str) -> Decimal:
        """A `NUMBER`. The hand is played in the smallest unit that these have."""
        self.places = max(self.places, len(text.partition(".")[2]))
        return Decimal(text.replace(",", ""))

    def sit(self, seat: int, name: str, stack: Decimal) -> None:
        if seat in self.names or not 1 <= seat <= HIGHEST_SEAT:
            raise ReplayError(f"Seat {seat} is listed twice, or is no seat at a table.")
        self.names[seat], self.stacks[seat] = name, stack

    def post(self, seat: int, kind: PostKind, amount: Decimal) -> None:
        self.dealt_in.add(seat)
        if amount:
            self.posts.append((seat, kind, amount))

    def act(self, action: WrittenAction) -> None:
        if action.verb != "leave":
            self.dealt_in.add(action.seat or 0)
        if action.verb in ("check", "call", "raise"):
            self.boards_side_by_side = len(self.cards.boards)
        self.moves.append(action)

    def deal_board(self, whole: tuple[Card, ...], run: int = 0, line: str = "") -> None:
        new = self.cards.grow_board(run, whole)
        if not run:
            self.moves.append(WrittenAction("board", None, new, line=line))

    def deal_street(self, line: str) -> None:
        """In stud, every player still in gets the next card."""
        self.moves.append(WrittenAction("deal", line=line))

    def discard(self, seat: int, count: int, cards: tuple[Card, ...], line: str) -> None:
        """`cards` are those of them that the file names."""
        self.cards.drawn[seat].append(())
        untold = (None,) * (count - len(cards))
        self.act(WrittenAction("discard", seat, (*cards, *untold), line=line))

    def show(self, seat: int, cards: tuple[Card, ...]) -> None:
        if self.game.has_discards:
            self.cards.last[seat] = cards
        else:
            self.cards.tell(seat, cards)
        self.showed.add(seat)
