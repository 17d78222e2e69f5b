"""Whether a file pays what the engine pays, once rake and odd chips are allowed for."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from holdem_tui.history.record import HandRecord
from holdem_tui.history.written_hand import Payout, ReplayError, WrittenHand
from holdem_tui.poker.events import Adjusted, Returned
from holdem_tui.text import listed

# Where a file gives no figure for the rake, more than this part of the pot is taken as a mistake.
_MOST_RAKE = Fraction(1, 5)
_ODD_CHIPS = "The pot was split with another odd chip than ours."


class Settlement(NamedTuple):
    """What turns the engine's stacks into the file's."""

    adjustments: tuple[Adjusted, ...] = ()
    rake: int = 0
    notes: tuple[str, ...] = ()


def settle(record: HandRecord, written: WrittenHand, uncallable: Counter[int]) -> Settlement:
    """Raises `ReplayError` if the file pays anything else."""
    if written.finishing_stacks:
        found = _by_stacks(record, written)
    elif written.payout:
        found = _by_winnings(record, written.payout, uncallable)
    else:
        found = Settlement()
    return found._replace(adjustments=found.adjustments + written.side_payments)


def _by_stacks(record: HandRecord, written: WrittenHand) -> Settlement:
    """A shortfall is rake only if the file's winnings say so too."""
    theirs = dict(zip(record.stacks, written.finishing_stacks, strict=True))
    for payment in written.side_payments:
        theirs[payment.seat] -= payment.amount
    if theirs == record.stacks:
        return Settlement()
    paid = {seat: record.won(seat) + theirs[seat] - ours for seat, ours in record.stacks.items()}
    rake, payout = record.pot - sum(paid.values()), written.payout
    is_told = payout and any(+Counter(paid) == +told for told, _ in _readings(record, payout))
    if is_told and payout and _is_rake(rake, record, payout.fees) and _is_fair(record, paid, rake):
        return _settlement(record, paid, rake)
    if not rake and _is_fair(record, paid, 0, in_larger_chips=True):
        return _settlement(record, paid, 0)
    ours, expected = (
        list(map(written.units.to_file, stacks))
        for stacks in (record.stacks.values(), written.finishing_stacks)
    )
    reason = f"The hand ends on {ours}, but the file's finishing stacks are {expected}."
    if not payout and rake > 0:
        reason += " If the difference is rake, `winnings` must say what each player collected."
    raise ReplayError(reason, "mismatch")


def _by_winnings(record: HandRecord, payout: Payout, uncallable: Counter[int]) -> Settlement:
    pot, money = record.pot, record.setup.money
    for paid, total in _readings(record, payout, uncallable):
        forfeits = _forfeits(record, payout, paid)
        paid.update(forfeits)
        rake = pot - paid.total()
        # A site may leave its own money out of the total.
        is_total = total in (None, pot, pot - record.setup.house_money)
        if is_total and _is_rake(rake, record, payout.fees) and _is_fair(record, paid, rake):
            found = _settlement(record, paid, rake)
            sales = (
                Adjusted(seat, price - forfeits.get(seat, 0), "cash-out")
                for seat, price in payout.cashed_out.items()
            )
            return found._replace(adjustments=(*found.adjustments, *sales))
    names = record.setup.name
    ours = listed([f"{names(seat)} {money(record.won(seat))}" for seat in record.winners])
    theirs = listed([f"{names(seat)} {money(n)}" for seat, n in payout.collected.items() if n])
    reason = f"The hand pays {ours}, but the file pays {theirs or 'nobody'}"
    if payout.fees:
        reason += f" and {money(payout.fees)} in rake"
    if payout.total not in (None, pot):
        reason += f", from a pot of {money(payout.total or 0)}"
    if payout.returned and Counter(payout.returned) != _returned(record) + uncallable:
        reason += f", and returns {money(sum(payout.returned.values()))} as uncalled"
    raise ReplayError(f"{reason}.", "mismatch")


def _returned(record: HandRecord) -> Counter[int]:
    returned: Counter[int] = Counter()
    for event in record.events:
        if isinstance(event, Returned):
            returned[event.seat] += event.amount
    return returned


def _readings(
    record: HandRecord, payout: Payout, uncallable: Counter[int] | None = None
) -> Iterator[tuple[Counter[int], int | None]]:
    """The file's winnings and pot, as we count them. Some files count uncalled bets in both."""
    if not payout.returned:
        yield Counter(payout.collected), payout.total
    extra = Counter(payout.returned)
    extra.subtract(_returned(record))
    extra.subtract(uncallable or {})
    paid = Counter(payout.collected)
    paid.update(extra)
    yield paid, None if payout.total is None else payout.total + extra.total()


def _forfeits(record: HandRecord, payout: Payout, paid: Counter[int]) -> dict[int, int]:
    """What the hands that were cashed out went on to win, which the file leaves unpaid."""
    owed = {seat: max(record.won(seat) - paid[seat], 0) for seat in payout.cashed_out}
    unpaid, weight = record.pot - paid.total() - (payout.fees or 0), sum(owed.values())
    forfeits = {}
    for seat, share in owed.items():
        if share and unpaid > 0:
            forfeits[seat] = unpaid * share // weight
            unpaid, weight = unpaid - forfeits[seat], weight - share
    return forfeits


def _is_rake(shortfall: int, record: HandRecord, fees: int | None) -> bool:
    return 0 <= shortfall <= record.pot * _MOST_RAKE if fees is None else shortfall == fees


def _is_fair(
    record: HandRecord, paid: Mapping[int, int], rake: int, *, in_larger_chips: bool = False
) -> bool:
    """Whether some way to take the rake from the pots, and to round the shares, pays this."""
    winners = record.winners
    if any(amount < 0 or (amount and seat not in winners) for seat, amount in paid.items()):
        return False
    if len(winners) == 1:
        return True
    chip = gcd(*paid.values(), rake, *(acted.added for acted in record.actions))
    if in_larger_chips and chip <= record.setup.chip:
        return False
    sizes: Counter[int] = Counter()
    parts: dict[int, dict[int, Fraction]] = {seat: defaultdict(Fraction) for seat in winners}
    slack: Counter[int] = Counter()
    for pot in record.pots:
        sizes[pot.pot] += pot.amount
        ways = (1 + len(record.other_boards)) * (1 + pot.halved) * len(pot.shares)
        for seat in pot.shares:
            parts[seat][pot.pot] += Fraction(1, ways)
            # Some sites give all the odd cents to one player, and round each fee apart.
            slack[seat] += max(chip, len(pot.shares) - 1 + bool(rake), 1 + bool(rake)) * (ways > 1)
    exact = {seat: sum(sizes[pot] * part for pot, part in parts[seat].items()) for seat in winners}
    for seat in winners:
        # Those with a like part in the same pots pay rake at the same rate.
        alike = [other for other in winners if _direction(parts[other]) == _direction(parts[seat])]
        weight = sum(exact[other] for other in alike)
        due = Fraction(sum(paid.get(other, 0) for other in alike) * exact[seat], weight or 1)
        got, leeway = paid.get(seat, 0), max(slack[seat], 1)
        most_rake = rake * max(parts[seat].values())
        if abs(got - due) >= leeway or not -leeway < exact[seat] - got < most_rake + leeway:
            return False
    return True


def _direction(parts: Mapping[int, Fraction]) -> dict[int, Fraction]:
    return {pot: part / sum(parts.values()) for pot, part in parts.items()}


def _settlement(record: HandRecord, paid: Mapping[int, int], rake: int) -> Settlement:
    changes = {seat: paid.get(seat, 0) - record.won(seat) for seat in record.winners}
    adjustments = tuple(
        Adjusted(seat, change, "rake" if rake and change < 0 else "odd-chip")
        for seat, change in changes.items()
        if change
    )
    return Settlement(adjustments, rake, (_ODD_CHIPS,) if adjustments and not rake else ())
