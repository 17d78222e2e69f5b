"""The wagers that an opponent chooses from after the flop, at the table and in a solver's tree."""

from dataclasses import dataclass, replace
from math import log

from holdem_tui.ai.holdem.parameters import FLOP, RIVER, SIZES
from holdem_tui.ai.model.spot import Spot, is_committing, spoken
from holdem_tui.ai.solver.tree import Line, Node

ALL_IN = 1e6


def usual_sizes(round_number: int, wagers_so_far: int) -> tuple[float, ...]:
    """As shares of the pot after a call."""
    if not wagers_so_far:
        return SIZES.bets[round_number]
    return SIZES.raises[wagers_so_far - 1 : wagers_so_far] or (ALL_IN,)


@dataclass(frozen=True)
class Sizes:
    """A tree's wagers: the usual ones and the real ones at first, and fewer on later streets."""

    round: int
    least: int
    chip: int
    # The real betting, as far as its last wager of a size that is not usual.
    real: Line = ()

    def __call__(self, node: Node) -> list[int]:
        totals = [self.total(node, share) for share in self._shares(node)]
        made = len(node.line)
        if node.street or made >= len(self.real) or self.real[:made] != node.line:
            return totals
        if (real := self.real[made]) <= node.bet:
            return totals
        gaps = [abs(log((total - node.bet) / (real - node.bet))) for total in totals]
        if min(gaps) < log(SIZES.same_size):
            totals.pop(gaps.index(min(gaps)))
        return [*totals, real]

    def total(self, node: Node, share: float) -> int:
        total = node.bet + share * (node.pot + 2 * node.bet)
        if is_committing(node.stack - total, node.pot + 2 * total):
            return node.stack
        least = node.bet + max(self.least, node.bet - node.wagered)
        return min(node.stack, max(least, spoken(total, self.chip)))

    def along(self, start: Node, line: Line) -> "Sizes":
        """These sizes, with whatever else it takes for this line to be in the tree."""
        sizes = self
        for made, total in enumerate(line):
            node = start._replace(line=line[:made])
            if total > node.bet and total not in sizes(node):
                sizes = replace(sizes, real=line[: made + 1])
        return sizes

    def _shares(self, node: Node) -> tuple[float, ...]:
        wagers = sum(total > 0 for total in node.line)
        if not node.street:
            return usual_sizes(self.round, wagers)
        if not wagers:
            return SIZES.later_bets[self.round]
        is_two_streets_off = self.round == FLOP and self.round + node.street == RIVER
        return SIZES.raises[:1] if wagers == 1 and not is_two_streets_off else ()


def sizes_at(spot: Spot) -> Sizes:
    return Sizes(spot.round, spot.setup.limits.smallest[spot.round - 1], spot.setup.chip)
