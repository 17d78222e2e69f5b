"""Player statistics (VPIP, PFR, aggression, all-in luck), from what anyone at the table saw."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from holdem_tui.history.record import UNKNOWN, HandRecord
from holdem_tui.poker.actions import RAISES
from holdem_tui.poker.cards import Card

# A chart is never wider than this, so older stacks are thinned out and memory stays flat.
_MOST_POINTS = 512
_EQUITY_TRIALS = 4000


@dataclass
class PlayerStats:
    """One player's counts. A rate is None until there has been a chance to see it."""

    hands: int = 0
    # Hands with a decision in the first round, and those in which it was to pay or to raise.
    first_rounds: int = 0
    played: int = 0
    raised: int = 0
    # After the first round.
    wagers: int = 0
    calls: int = 0
    folds: int = 0
    showdowns: int = 0
    showdowns_won: int = 0
    pots_won: int = 0
    # Chips or cents, and the same in big blinds.
    net: int = 0
    net_big_blinds: float = 0.0
    all_ins: int = 0
    luck: float = 0.0
    luck_big_blinds: float = 0.0
    # The stack and the net result at evenly spaced deals.
    _points: list[tuple[int, float]] = field(default_factory=list)
    _hands_a_point: int = 1
    _last_stack: int = 0

    @property
    def vpip(self) -> float | None:
        """Voluntarily put in pot: how often they called or raised in the first round."""
        return _rate(self.played, self.first_rounds)

    @property
    def pfr(self) -> float | None:
        """Pre-flop raise: how often they raised in the first round."""
        return _rate(self.raised, self.first_rounds)

    @property
    def aggression(self) -> float | None:
        """Bets and raises, as a share of bets, raises, calls and folds in later rounds."""
        return _rate(self.wagers, self.wagers + self.calls + self.folds)

    @property
    def stacks(self) -> list[int]:
        """The stack at evenly spaced deals, and then after the latest hand."""
        return [*(stack for stack, _ in self._points), self._last_stack] if self.hands else []

    @property
    def winnings(self) -> list[float]:
        """The net result at the same moments, in big blinds."""
        return [*(net for _, net in self._points), self.net_big_blinds] if self.hands else []

    def count(self, record: HandRecord, seat: int) -> None:
        self._chart(record.setup.stacks[seat], record.stacks[seat])
        self.hands += 1
        own = [acted for acted in record.decisions if acted.seat == seat]
        first = [acted.do for acted in own if acted.round == 1]
        later = [acted.do for acted in own if acted.round > 1]
        has_raised = any(do in RAISES for do in first)
        self.first_rounds += bool(first)
        self.played += has_raised or "call" in first
        self.raised += has_raised
        self.wagers += sum(do in RAISES for do in later)
        self.calls += later.count("call")
        self.folds += later.count("fold")
        has_won = seat in record.winners
        self.pots_won += has_won
        if record.reached_showdown and seat in record.live:
            self.showdowns += 1
            self.showdowns_won += has_won
        self.net += record.net(seat)
        self.net_big_blinds += record.net(seat) / record.setup.big_blind

    def _chart(self, before: int, after: int) -> None:
        self._last_stack = after
        if self.hands % self._hands_a_point == 0:
            self._points.append((before, self.net_big_blinds))
        if len(self._points) > _MOST_POINTS:
            self._points = self._points[::2]
            self._hands_a_point *= 2


class Statistics:
    """Everyone's `PlayerStats`, by name. All-in luck costs milliseconds, so it is optional."""

    def __init__(self, records: Iterable[HandRecord] = (), *, with_luck: bool = False) -> None:
        self.players: dict[str, PlayerStats] = {}
        self._with_luck = with_luck
        for record in records:
            self.add(record)

    def add(self, record: HandRecord) -> None:
        setup = record.setup
        luck = all_in_luck(record) if self._with_luck else {}
        for seat in setup.stacks:
            stats = self.players.setdefault(setup.name(seat), PlayerStats())
            stats.count(record, seat)
            if seat in luck:
                stats.all_ins += 1
                stats.luck += luck[seat]
                stats.luck_big_blinds += luck[seat] / setup.big_blind

    def of(self, name: str) -> PlayerStats:
        """All zeros for a player who has not been seen."""
        return self.players.get(name) or PlayerStats()


def percent(rate: float | None) -> str:
    """`24%`, or a dash for what has not been seen yet."""
    return "-" if rate is None else f"{rate:.0%}"


def _rate(times: int, chances: int) -> float | None:
    return times / chances if chances else None


def all_in_luck(record: HandRecord) -> dict[int, float]:
    """What each seat won, less its equity when the betting ended.

    It is empty unless cards were still to come, to one board, with no discard to choose, and
    every live hand is known.
    """
    game = record.game
    dealt = game.streets[: record.actions[-1].round] if record.actions else game.streets[:1]
    if not record.reached_showdown or len(dealt) == len(game.streets) or record.setup.boards > 1:
        return {}
    if game.has_discards_after(len(dealt)):
        return {}
    holes = dict(record.cards_in(len(dealt)))
    if UNKNOWN in record.board or any(UNKNOWN in holes[seat] for seat in record.live):
        return {}
    board = record.board[: sum(street.board for street in dealt)]
    pots: dict[tuple[int, ...], int] = {}
    for pot in record.pots:
        pots[pot.contenders] = pots.get(pot.contenders, 0) + pot.amount
    luck = {seat: float(record.won(seat)) for seat in record.live}
    for seats, amount in pots.items():
        for seat, share in zip(seats, _equities(record, holes, board, seats), strict=True):
            luck[seat] -= share * amount
    return luck


def _equities(
    record: HandRecord,
    holes: dict[int, tuple[Card, ...]],
    board: tuple[Card, ...],
    seats: tuple[int, ...],
) -> list[float]:
    if len(seats) == 1:
        return [1.0]
    # Imported here so that reading a history does not wait for numpy.
    from holdem_tui.poker.equity import equity

    game = record.game
    dead = [
        card
        for seat in holes.keys() - seats
        for card in holes[seat]
        if card != UNKNOWN and (seat in record.live or card in record.up_cards(seat))
    ]
    # When stud runs out of cards, the last one is shared.
    hole_size, board_size = len(record.cards[seats[0]]), len(record.board)
    dead = [*game.removed, *dead]
    room = 52 - hole_size * len(seats) - board_size
    odds = equity(
        game.halves,
        [holes[seat] for seat in seats],
        board,
        hole_size=hole_size,
        board_size=board_size,
        dead=dead[:room],
        trials=_EQUITY_TRIALS,
    )
    return [hand.share for hand in odds.hands]
