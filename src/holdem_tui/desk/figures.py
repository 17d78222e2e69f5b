"""What the host needs to know: money by fund, payouts, the cap, the bounty and the chips."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from holdem_tui.desk import check_in
from holdem_tui.desk.desk import Desk
from holdem_tui.league.season.ledger import FUNDS
from holdem_tui.league.tournament.bounties import money_on_target, wanted
from holdem_tui.league.tournament.payouts import night_points, night_prizes, purse
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import blinds_at, chips_in_play, last_level, stakes_text
from holdem_tui.text import counted, dollars, listed, money_and_points, ordinal

Fact = tuple[str, str]

# Enough of each small chip to post blinds and make change with, and the most that is worth it.
_OF_EACH_CHIP = range(8, 40)
_PLACES_SHOWN = 4
_SEATED = ("playing", "out")


def stack_of(rules: Ruleset, total: int) -> dict[int, int]:
    """How many of each chip to hand out.

    >>> from holdem_tui import load_ruleset
    >>> stack_of(load_ruleset("home-league"), 2000)
    {5: 10, 25: 10, 100: 12, 500: 1}
    """
    chips, stack = chips_in_play(rules, 1), {}
    for chip, larger in pairwise([*chips, total + 1]):
        fitting = (
            n for n in _OF_EACH_CHIP if n * chip <= total and not (total - n * chip) % larger
        )
        stack[chip] = next(fitting, total // chip)
        total -= chip * stack[chip]
    return {chip: count for chip, count in stack.items() if count}


def facts(desk: Desk) -> list[Fact]:
    """Before the draw they are for those who have checked in.

    Raises `HoldemError` if that is too few or too many to start.
    """
    if is_preview := desk.state.night is None:
        desk = desk.copy()
        check_in.draw_seats(desk)
    rules, night = desk.rules, desk.night
    cap = last_level(rules, night.entrants)
    sizes = sorted((len(table.seats) for table in night.tables.values()), reverse=True)
    tables = ", ".join(f"{counted(n, 'table')} of {size}" for size, n in Counter(sizes).items())
    waiting = [entry.name for entry in night.standby]
    found = [
        ("Seats", tables if is_preview else ""),
        ("Standby", listed(waiting)),
        *money_facts(desk),
        ("Payouts", payouts_text(desk)),
        ("Points", points_text(desk)),
        ("Bounty", bounty_text(desk, is_preview=is_preview)),
        ("High hand", high_hand_text(desk)),
        ("Blind cap", f"{stakes_text(blinds_at(rules, cap))}, at level {cap}" if cap else "None"),
        *(
            _chip_facts(desk)
            if is_preview
            else [("Chips", f"{desk.state.chips_in_play:,} in play")]
        ),
    ]
    return [(label, text) for label, text in found if text]


def money_facts(desk: Desk) -> Iterator[Fact]:
    """The money of those who have had a seat, by fund, and what is owed either way."""
    rules, night, owing = desk.rules, desk.night, desk.state.owing
    funds = {
        fund: (night.entrants + night.re_entries) * getattr(rules.buy_in, fund) for fund in FUNDS
    }
    funds["purse"] = purse(rules, night) - night.terms.fund
    joining = [e.name for e in night.entries.values() if e.status in _SEATED and desk.fee(e.name)]
    funds["championship"] += sum(map(desk.fee, joining))
    if total := sum(funds.values()):
        parts = ", ".join(f"{dollars(cents)} {fund}" for fund, cents in funds.items() if cents)
        yield "Collect", f"{dollars(total)}: {parts}"
    if joining:
        yield "Fees", f"{dollars(rules.season.fee)} of that from each of {listed(joining)}"
    if awards := [f"{name} {dollars(cents)}" for name, cents in desk.booking.awards.items()]:
        yield "Standings", f"pay {listed(awards)}"
    if night.terms.fund:
        yield "Fund", f"{dollars(night.terms.fund)} from the season"
    unseated = [name for name, entry in night.entries.items() if entry.status == "never-seated"]
    debtors = [name for name in owing if name not in unseated]
    refunds = [name for name in unseated if name not in owing]
    for label, names in (("Unpaid", debtors), ("Give back", refunds)):
        if cents := sum(map(desk.dues, names)):
            yield label, f"{dollars(cents)}: {listed(names)}"


def payouts_text(desk: Desk) -> str:
    """`1st $155, 2nd $85`."""
    paid = enumerate(night_prizes(desk.rules, desk.night), 1)
    return ", ".join(f"{ordinal(place)} {dollars(cents)}" for place, cents in paid)


def points_text(desk: Desk) -> str:
    """For the first few places, with no knock-outs."""
    score = night_points(desk.rules, desk.night)
    places = range(1, min(_PLACES_SHOWN, desk.night.entrants) + 1)
    return ", ".join(f"{ordinal(place)} {score(place):,}" for place in places if score(place))


def bounty_text(desk: Desk, *, is_preview: bool = False) -> str:
    """What is still to be won by a knock-out. A preview does not give away who will be drawn."""
    rules, night, terms = desk.rules, desk.night, desk.night.terms
    parts = []
    if wanted(night) is not None and night.target not in night.out and not night.is_over:
        worth = money_and_points(money_on_target(night), rules.points.bounty)
        is_secret = is_preview and night.target != terms.target
        parts.append(f"{listed(worth)} on {'a player to be drawn' if is_secret else night.target}")
    if terms.bounty and terms.target not in night.entries:
        fate = "goes to the winner" if terms.unclaimed_bounty_to_winner else "rolls over"
        parts.append(f"{dollars(terms.bounty)} {fate}, with {terms.target} away")
    if rules.buy_in.knockout:
        parts.append(f"{dollars(rules.buy_in.knockout)} on every player")
    return "; ".join(parts)


def high_hand_text(desk: Desk) -> str:
    night = desk.night
    if not night.high_hand_names:
        return ""
    hand = desk.rules.game().halves[0].describe(night.high_hand_value)
    return f"{listed(night.high_hand_names)}, {hand}"


def _chip_facts(desk: Desk) -> Iterator[Fact]:
    playing = sorted(desk.night.playing, key=lambda entry: -entry.stack)
    in_all: Counter[int] = Counter()
    for entry in playing:
        in_all.update(stack_of(desk.rules, entry.stack))
    if (total := playing[0].stack) == playing[-1].stack:
        yield "Chips", f"{total:,} each: {_counts(stack_of(desk.rules, total))}"
    else:
        yield "Chips", ", ".join(f"{entry.name} {entry.stack:,}" for entry in playing)
    yield "In all", _counts(in_all)


def _counts(stack: dict[int, int]) -> str:
    return ", ".join(f"{count:,}×{chip:,}" for chip, count in sorted(stack.items()))
