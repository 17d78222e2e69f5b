"""After the flop: sound play, bent by what is known of the rivals, by prizes, and by character.

Sound play says what each action is worth against a sound rival. A rough model says how much more
or less it is worth here, and frequencies follow that change. Only the change is taken from the
model, so its errors mostly cancel, and an action is taken up only if it gains more than it costs.
"""

from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from holdem_tui.ai.holdem.baseline import lean_to_fold
from holdem_tui.ai.holdem.parameters import CHARACTER, EXPLOITING
from holdem_tui.ai.holdem.policy import CALL_ROW, FIRST_RAISE_ROW, FOLD_ROW, Policy, SoundPlay
from holdem_tui.ai.holdem.strength import Strength
from holdem_tui.ai.model.ranges import TINY, above, clipped, leaning
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.stakes import bubble_factor, required_equity
from holdem_tui.ai.model.tendencies import NO_READS, NORMAL, Reads
from holdem_tui.ai.model.traits import Traits
from holdem_tui.poker.equity import Floats


class Outlook(NamedTuple):
    """All that a player goes on."""

    sound: SoundPlay
    strength: Strength
    # Each kind's chance of being best now: if the rivals play soundly, and as they are known to.
    ahead: Floats
    ahead_as_read: Floats
    # Whether `sound` is the solver's own, which has counted the prizes already.
    is_solved: bool = False


def policy(spot: Spot, outlook: Outlook, traits: Traits, reads: Reads = NO_READS) -> Policy:
    (chances, gains, sizes, _), board, p = outlook.sound, outlook.strength.board, EXPLOITING
    pot = spot.pot + spot.to_call
    changes = changes_in_value(spot, outlook, traits, reads) / pot
    equity = outlook.strength.equity_if(outlook.ahead)
    if spot.to_call:
        changes[CALL_ROW] += _hope(spot, equity, traits)
    changes -= changes[FOLD_ROW if spot.to_call else CALL_ROW :].min(0)
    regrets = np.maximum((gains.max(0) - gains) / pot - p.slack, 0)
    regrets[FOLD_ROW, (board.values == board.values.max()) | (not spot.to_call)] = np.inf
    is_best = regrets == regrets.min(0)
    # An action must make up for its regret before a change in its favour counts. With no change
    # the frequencies stand, although regrets may be large on a line that sound play never takes.
    scores = np.maximum(changes - regrets - p.least_change, 0) / p.temperature
    scores = np.maximum(scores - scores.max(0), -p.largest_shift)
    tries = p.curiosity * traits.blur * np.exp(np.minimum(changes - regrets, 0) / p.least_change)
    chances = (chances * np.isfinite(regrets) + tries + TINY * is_best) * np.exp(scores)
    chances /= chances.sum(0)
    if sizes and (traits.boldness, traits.bluffing) != (0, 1):
        _in_character(chances, changes - regrets, equity, spot, traits)
    if not traits.reads_hands and len(sizes) > 1:
        _in_small_sizes(chances)
    chances = np.maximum(chances - p.rare, 0)
    totals = tuple([spot.jam if total >= spot.most else total for total in sizes])
    return Policy(chances / chances.sum(0), totals, board.columns)


def changes_in_value(spot: Spot, outlook: Outlook, traits: Traits, reads: Reads) -> Floats:
    """In chips, with the rows of a policy: how much more each action is worth than `sound` says."""
    totals = (spot.wagered + spot.to_call, *outlook.sound.sizes)
    risks = [_risk(spot, total, outlook, traits) for total in totals]
    changes = np.zeros(outlook.sound.gains.shape)
    if not reads and set(risks) == {1} and len(spot.rivals) == 1:
        return changes
    # What sound play assumes: one rival, who plays soundly, and chips at face value.
    plain = rough_values(spot, outlook, outlook.ahead, outlook.sound.folds, 1)
    folds, callers = zip(*_answers(spot, outlook, reads), strict=True)
    here = rough_values(
        spot, outlook, outlook.ahead_as_read, folds[1:], _column(risks), _column(callers)
    )
    changes[CALL_ROW:] = here - plain
    if reads and not spot.to_call:
        changes[CALL_ROW] += _change_in_checking(spot, outlook, reads, changes)
    return changes


def rough_values(
    spot: Spot,
    outlook: Outlook,
    ahead: Floats,
    all_fold: Sequence[float],
    risks: Floats | float,
    callers: Floats | float = 1,
) -> Floats:
    """The rough model: a row for calling, and one for each size, if the hand is then shown down."""
    strength, bet = outlook.strength, spot.wagered + spot.to_call
    totals = _column((bet, *outlook.sound.sizes))
    folds = np.minimum(_column((0, *all_fold)), EXPLOITING.most_folds)
    equity = strength.equity_if(np.maximum(ahead - folds, 0) / (1 - folds))
    won, paid = spot.pot + callers * (totals - bet), totals - spot.wagered
    # Bets still to come make a better or a worse hand matter more.
    later = np.minimum(spot.most - totals, EXPLOITING.later * strength.board.to_come * won)
    lost = paid * risks + later
    values: Floats = folds * spot.pot + (1 - folds) * (equity * (won + later + lost) - lost)
    return values


def _column(values: Sequence[float]) -> Floats:
    return np.array(values, float)[:, None]


def _answers(spot: Spot, outlook: Outlook, reads: Reads) -> Iterator[tuple[float, float]]:
    """For a call and for each size: how often all fold to it, and how many stay if any do."""
    yield 0, 1
    for total, folds in zip(outlook.sound.sizes, outlook.sound.folds, strict=True):
        if reads and spot.to_call:
            # A bettor whose range is stronger than sound play's has fewer hands to fold.
            ranks = np.sort(outlook.ahead), np.sort(outlook.ahead_as_read)
            folds = min(folds, float(np.interp(folds, *ranks)))
        size, each = spot.pot_fraction(total), folds ** (1 / len(spot.rivals))
        leans = [lean_to_fold(reads.get(seat, NORMAL), spot, seat, size) for seat in spot.rivals]
        chances = [leaning(each, lean) for lean in leans]
        yield prod(chances), (len(chances) - sum(chances) + TINY) / (1 - prod(chances) + TINY)


def _change_in_checking(spot: Spot, outlook: Outlook, reads: Reads, changes: Floats) -> Floats:
    board, p = outlook.strength.board, EXPLOITING
    # A rival who gives up too much, or too little, will do so on the next street as well.
    change: Floats = 0 * changes[CALL_ROW]
    if board.to_come and outlook.sound.sizes:
        change = p.lasts * (changes[FIRST_RAISE_ROW] - changes[CALL_ROW])
    # A trap needs someone who will bet.
    if spot.waiting:
        lean = max([reads.get(seat, NORMAL).bets for seat in spot.waiting])
        change += p.trapping * lean * spot.pot * np.maximum(2 * outlook.ahead_as_read - 1, 0) ** 2
    return change


def _risk(spot: Spot, total: int, outlook: Outlook, traits: Traits) -> float:
    risk = 1 if outlook.is_solved and spot.setup.prizes else bubble_factor(spot, total, traits)
    if not all(spot.table.stacks[seat] for seat in spot.rivals) and total > spot.bet:
        # With someone all-in, a bluff cannot win the pot.
        risk *= EXPLOITING.dry_side_pot
    return risk


def _hope(spot: Spot, equity: Floats, traits: Traits) -> Floats:
    """The share of the pot that a player imagines a call to gain, beyond what it does."""
    p, price = CHARACTER, required_equity(spot)
    hope = traits.stickiness + (1 - traits.size_sense) * max(0, price - p.assumed_price)
    if hope <= 0:
        return np.full(len(equity), p.timidity * hope)
    # It fades as the bet nears the whole stack, and needs a hand with some chance.
    hope *= p.hope * (1 - p.fading * spot.to_call / spot.all_in)
    return hope * clipped(equity / (p.hopeless * price))


def _in_character(
    chances: Floats, scores: Floats, equity: Floats, spot: Spot, traits: Traits
) -> None:
    """Change how often each hand wagers: by boldness if it is for value, or else by bluffing."""
    p, wagers = CHARACTER, chances[FIRST_RAISE_ROW:].sum(0)
    is_value = above(equity ** (1 / len(spot.rivals)), *p.value)
    boldness = p.boldness * traits.boldness * (1 - equity**p.monster_power)
    odds = wagers * np.exp(boldness)
    wanted = is_value * odds / (odds + 1 - wagers + TINY)
    wanted += (1 - is_value) * np.minimum(wagers * traits.bluffing, np.maximum(wagers, p.most))
    chances[FIRST_RAISE_ROW:] *= wanted / (wagers + TINY)
    quiet = chances[:FIRST_RAISE_ROW]
    quiet += TINY * (scores[:FIRST_RAISE_ROW] == scores[:FIRST_RAISE_ROW].max(0))
    quiet *= (1 - chances[FIRST_RAISE_ROW:].sum(0)) / quiet.sum(0)


def _in_small_sizes(chances: Floats) -> None:
    """People at a home game bet less than a solver does, and hardly ever more than the pot."""
    small, medium, *large = chances[FIRST_RAISE_ROW:]
    small += CHARACTER.smaller * medium
    medium *= 1 - CHARACTER.smaller
    for row in large:
        medium += row
        row[:] = 0
