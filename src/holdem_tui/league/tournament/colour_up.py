"""Taking small chips out of play: the race and the round-up."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, pairwise

from holdem_tui import chance
from holdem_tui.league.tournament.events import ColouredUp
from holdem_tui.league.tournament.state import Night
from holdem_tui.poker.cards import DECK
from holdem_tui.poker.pots import round_up
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import chips_in_play

# A player with more odd chips than this draws no more cards; it bounds an absurd chip set.
_MOST_CARDS_EACH = 52


def colour_up(rules: Ruleset, night: Night, chips_out: Sequence[int]) -> Iterator[ColouredUp]:
    """Change the chips one denomination at a time, smallest first, table by table."""
    for chip_out, chip_in in pairwise(chips_in_play(rules, night.level)):
        # While a smaller chip stays in play, any amount can still be made.
        if chip_out not in chips_out:
            return
        for table in night.tables.values():
            names = [table.seats[seat] for seat in sorted(table.seats)]
            stacks = {name: night.entries[name].stack for name in names}
            seed = chance.derive(night.seed, "race", table.number, chip_out)
            change = change_chips(rules, table.number, stacks, chip_out, chip_in, seed)
            for name, stack in change.after.items():
                night.entries[name].stack = stack
            yield change


def change_chips(
    rules: Ruleset, table: int, stacks: Mapping[str, int], chip_out: int, chip_in: int, seed: int
) -> ColouredUp:
    """One denomination at one table, in the house's way."""
    if rules.colour_up == "race":
        return race(table, stacks, chip_out, chip_in, seed)
    after = {name: round_up(stack, chip_in) for name, stack in stacks.items()}
    return ColouredUp(table, chip_out, chip_in, stacks, after, {}, (), (), Ruling.ROUND_UP)


def race(
    table: int, stacks: Mapping[str, int], chip_out: int, chip_in: int, seed: int
) -> ColouredUp:
    odd = {name: stack % chip_in for name, stack in stacks.items() if stack % chip_in}
    deck = (card for number in count() for card in chance.shuffled(DECK, seed, number))
    cards = {
        name: tuple(next(deck) for _ in range(min(-(-amount // chip_out), _MOST_CARDS_EACH)))
        for name, amount in odd.items()
    }
    new_chips = (2 * sum(odd.values()) + chip_in) // (2 * chip_in)
    winners = tuple(sorted(cards, key=lambda name: -max(cards[name]))[:new_chips])
    after = {
        name: stack - odd.get(name, 0) + chip_in * (name in winners)
        for name, stack in stacks.items()
    }
    spared = tuple(name for name, stack in after.items() if not stack)
    after |= dict.fromkeys(spared, chip_in)
    return ColouredUp(
        table, chip_out, chip_in, stacks, after, cards, winners, spared, Ruling.CHIP_RACE
    )
