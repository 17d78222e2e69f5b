"""After the flop: sound play, bent by what is known of the rivals, by prizes, and by character.

Sound play says what each action is worth against a sound rival. A rough model says how much more
or less it is worth here, and frequencies follow that change. Only the change is taken from the
model, so its errors mostly cancel, and an action is taken up only if it gains more than it costs.

Every step takes one hand's numbers or an array for all of a board's kinds. A player needs only its
own hand, and numpy is several times slower than plain arithmetic on single numbers.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial, reduce
from typing import Any, NamedTuple, cast

import numpy as np

from holdem_tui.ai.holdem.baseline import lean_to_fold
from holdem_tui.ai.holdem.parameters import CHARACTER, EXPLOITING
from holdem_tui.ai.holdem.policy import CALL_ROW, FIRST_RAISE_ROW, FOLD_ROW, Policy, SoundPlay
from holdem_tui.ai.holdem.strength import PerHand, Strength, equity_line
from holdem_tui.ai.model.ranges import TINY, leaning
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.stakes import bubble_factor, required_equity
from holdem_tui.ai.model.tendencies import NO_READS, NORMAL, Reads
from holdem_tui.ai.model.traits import Traits
from holdem_tui.poker.equity import Floats

# The regret, in pots, of a fold that nobody would make.
_UNTHINKABLE = 1e9


class Outlook(NamedTuple):
    """All that a player goes on."""

    sound: SoundPlay
    strength: Strength
    # Each kind's chance of being best now: if the rivals play soundly, and as they are known to.
    ahead: Floats
    ahead_as_read: Floats
    # Whether `sound` is the solver's own, which has counted the prizes already.
    is_solved: bool = False


class _Arithmetic(NamedTuple):
    larger: Callable[[Any, Any], PerHand]
    smaller: Callable[[Any, Any], PerHand]
    largest: Callable[[Iterable[Any]], PerHand]
    smallest: Callable[[Iterable[Any]], PerHand]
    exp: Callable[[Any], PerHand]


_ON_NUMBERS = _Arithmetic(max, min, max, min, math.exp)
_ON_ARRAYS = _Arithmetic(
    np.maximum, np.minimum, partial(reduce, np.maximum), partial(reduce, np.minimum), np.exp
)


class _Hands(NamedTuple):
    """The part of an outlook that differs from hand to hand."""

    arithmetic: _Arithmetic
    chances: Sequence[PerHand]
    gains: Sequence[PerHand]
    ahead: PerHand
    ahead_as_read: PerHand
    can_lose: PerHand
    equity_line: tuple[PerHand, PerHand]

    def equity_if(self, ahead: PerHand) -> PerHand:
        behind, lasting = self.equity_line
        return self.arithmetic.smaller(self.arithmetic.larger(behind + lasting * ahead, 0), 1)


def policy(spot: Spot, outlook: Outlook, traits: Traits, reads: Reads = NO_READS) -> Policy:
    sound, (board, ahead, moments, _) = outlook.sound, outlook.strength
    hands = _Hands(
        _ON_ARRAYS,
        list(sound.chances),
        list(sound.gains),
        outlook.ahead,
        outlook.ahead_as_read,
        (board.values < board.nuts).astype(float),
        equity_line(board, moments[0], ahead, board.draws),
    )
    chances = np.array(_chances(spot, outlook, hands, traits, reads))
    return Policy(chances, totals(spot, sound), board.columns)


def one_hand(
    spot: Spot, outlook: Outlook, kind: int, traits: Traits, reads: Reads = NO_READS
) -> list[float]:
    """One column of the policy. Sound play may have been worked out for this kind alone."""
    sound, (board, ahead, moments, _) = outlook.sound, outlook.strength
    column = kind if sound.chances.shape[1] > 1 else 0
    hands = _Hands(
        _ON_NUMBERS,
        sound.chances[:, column].tolist(),
        sound.gains[:, column].tolist(),
        outlook.ahead.item(kind),
        outlook.ahead_as_read.item(kind),
        board.values.item(kind) < board.nuts,
        equity_line(board, moments.item(0, kind), ahead.item(kind), board.draws.item(kind)),
    )
    return cast(list[float], _chances(spot, outlook, hands, traits, reads))


def totals(spot: Spot, sound: SoundPlay) -> tuple[int, ...]:
    return tuple([spot.jam if total >= spot.most else total for total in sound.sizes])


def _chances(
    spot: Spot, outlook: Outlook, hands: _Hands, traits: Traits, reads: Reads
) -> list[PerHand]:
    (larger, smaller, largest, smallest, exp), p = hands.arithmetic, EXPLOITING
    pot, equity = spot.pot + spot.to_call, hands.equity_if(hands.ahead)
    changes = [change / pot for change in _changes_in_value(spot, outlook, hands, traits, reads)]
    if spot.to_call:
        changes[CALL_ROW] += _hope(spot, equity, hands.arithmetic, traits)
    least, best = smallest(changes[FOLD_ROW if spot.to_call else CALL_ROW :]), largest(hands.gains)
    regrets = [larger((best - gain) / pot - p.slack, 0) for gain in hands.gains]
    may_fold = hands.can_lose * bool(spot.to_call)
    regrets[FOLD_ROW] += _UNTHINKABLE * (1 - may_fold)
    # An action must make up for its regret before a change in its favour counts. With no change
    # the frequencies stand, although regrets may be large on a line that sound play never takes.
    edges = [change - least - regret for change, regret in zip(changes, regrets, strict=True)]
    least_regret, top_edge = smallest(regrets), larger(largest(edges), p.least_change)
    sound = [hands.chances[FOLD_ROW] * may_fold, *hands.chances[CALL_ROW:]]
    chances = []
    for usual, edge, regret in zip(sound, edges, regrets, strict=True):
        tries = p.curiosity * traits.blur * exp(smaller(edge, 0) / p.least_change)
        shift = larger((larger(edge, p.least_change) - top_edge) / p.temperature, -p.largest_shift)
        chances.append((usual + tries + TINY * (regret == least_regret)) * exp(shift))
    chances = _shares(chances)
    if outlook.sound.sizes and (traits.boldness, traits.bluffing) != (0, 1):
        chances = _in_character(chances, edges, equity, spot, hands.arithmetic, traits)
    if not traits.reads_hands and len(outlook.sound.sizes) > 1:
        chances = _in_small_sizes(chances)
    return _shares([larger(chance - p.rare, 0) for chance in chances])


def _shares(weights: list[PerHand]) -> list[PerHand]:
    total = sum(weights)
    return [weight / total for weight in weights]


def _changes_in_value(
    spot: Spot, outlook: Outlook, hands: _Hands, traits: Traits, reads: Reads
) -> list[PerHand]:
    """In chips, with the rows of a policy: how much more each action is worth than `sound` says."""
    sound = outlook.sound
    wagers = (spot.wagered + spot.to_call, *sound.sizes)
    risks = [_risk(spot, total, outlook, traits) for total in wagers]
    if not reads and set(risks) == {1} and len(spot.rivals) == 1:
        return [0.0] * len(hands.gains)
    changes: list[PerHand] = [0.0]
    to_come = outlook.strength.board.to_come
    for total, usual_folds, risk, (folds, callers) in zip(
        wagers, (0, *sound.folds), risks, _answers(spot, outlook, reads), strict=True
    ):
        here = _rough_value(spot, hands, to_come, total, hands.ahead_as_read, folds, risk, callers)
        # What sound play assumes: one rival, who plays soundly, and chips at face value.
        changes.append(here - _rough_value(spot, hands, to_come, total, hands.ahead, usual_folds))
    if reads and not spot.to_call:
        changes[CALL_ROW] += _change_in_checking(spot, outlook, hands, reads, changes)
    return changes


def _rough_value(
    spot: Spot,
    hands: _Hands,
    to_come: int,
    total: int,
    ahead: PerHand,
    all_fold: float,
    risk: float = 1,
    callers: float = 1,
) -> PerHand:
    """The rough model of a call or a wager to this total, if the hand is then shown down."""
    folds = min(all_fold, EXPLOITING.most_folds)
    equity = hands.equity_if(hands.arithmetic.larger(ahead - folds, 0) / (1 - folds))
    won = spot.pot + callers * (total - spot.wagered - spot.to_call)
    # Bets still to come make a better or a worse hand matter more.
    later = min(spot.most - total, EXPLOITING.later * to_come * won)
    lost, called = (total - spot.wagered) * risk + later, 1 - folds
    return folds * spot.pot - called * lost + called * (won + later + lost) * equity


def _answers(spot: Spot, outlook: Outlook, reads: Reads) -> Iterator[tuple[float, float]]:
    """For a call and for each size: how often all fold to it, and how many stay if any do."""
    yield 0, 1
    for total, folds in zip(outlook.sound.sizes, outlook.sound.folds, strict=True):
        if reads and spot.to_call:
            # A bettor whose range is stronger than sound play's has fewer hands to fold.
            ranks = np.sort(outlook.ahead), np.sort(outlook.ahead_as_read)
            folds = min(folds, float(np.interp(folds, *ranks)))
        each = folds ** (1 / len(spot.rivals))
        chances = [
            leaning(each, lean_to_fold(reads[seat], spot, seat, spot.pot_fraction(total)))
            if seat in reads
            else each
            for seat in spot.rivals
        ]
        all_fold = math.prod(chances)
        yield all_fold, (len(chances) - sum(chances) + TINY) / (1 - all_fold + TINY)


def _change_in_checking(
    spot: Spot, outlook: Outlook, hands: _Hands, reads: Reads, changes: list[PerHand]
) -> PerHand:
    p = EXPLOITING
    # A rival who gives up too much, or too little, will do so on the next street as well.
    change: PerHand = 0
    if outlook.strength.board.to_come and outlook.sound.sizes:
        change = p.lasts * (changes[FIRST_RAISE_ROW] - changes[CALL_ROW])
    # A trap needs someone who will bet.
    if spot.waiting:
        lean = max([reads.get(seat, NORMAL).bets for seat in spot.waiting])
        lead = hands.arithmetic.larger(2 * hands.ahead_as_read - 1, 0)
        change += p.trapping * lean * spot.pot * lead**2
    return change


def _risk(spot: Spot, total: int, outlook: Outlook, traits: Traits) -> float:
    risk = 1 if outlook.is_solved and spot.setup.prizes else bubble_factor(spot, total, traits)
    if total > spot.bet and 0 in map(spot.table.stacks.get, spot.rivals):
        # With someone all-in, a bluff cannot win the pot.
        risk *= EXPLOITING.dry_side_pot
    return risk


def _hope(spot: Spot, equity: PerHand, arithmetic: _Arithmetic, traits: Traits) -> PerHand:
    """The share of the pot that a player imagines a call to gain, beyond what it does."""
    p, price = CHARACTER, required_equity(spot)
    hope = traits.stickiness + (1 - traits.size_sense) * max(0, price - p.assumed_price)
    if hope <= 0:
        return p.timidity * hope
    # It fades as the bet nears the whole stack, and needs a hand with some chance.
    hope *= p.hope * (1 - p.fading * spot.to_call / spot.all_in)
    return hope * arithmetic.smaller(equity / (p.hopeless * price), 1)


def _in_character(
    chances: list[PerHand],
    edges: list[PerHand],
    equity: PerHand,
    spot: Spot,
    arithmetic: _Arithmetic,
    traits: Traits,
) -> list[PerHand]:
    """Change how often each hand wagers: by boldness if it is for value, or else by bluffing."""
    (larger, smaller, _, _, exp), p = arithmetic, CHARACTER
    (fold, call, *sizes), (bar, blur) = chances, p.value
    wagers = sum(sizes)
    is_value = smaller(larger((equity ** (1 / len(spot.rivals)) - bar + blur) / (2 * blur), 0), 1)
    odds = wagers * exp(p.boldness * traits.boldness * (1 - equity**p.monster_power))
    wanted = is_value * odds / (odds + 1 - wagers + TINY)
    wanted += (1 - is_value) * smaller(wagers * traits.bluffing, larger(wagers, p.most))
    more = wanted / (wagers + TINY)
    fold = fold + TINY * (edges[FOLD_ROW] >= edges[CALL_ROW])
    call = call + TINY * (edges[CALL_ROW] >= edges[FOLD_ROW])
    less = (1 - wagers * more) / (fold + call)
    return [fold * less, call * less, *[size * more for size in sizes]]


def _in_small_sizes(chances: list[PerHand]) -> list[PerHand]:
    """People at a home game bet less than a solver does, and hardly ever more than the pot."""
    fold, call, small, medium, *large = chances
    moved = CHARACTER.smaller * medium
    return [fold, call, small + moved, medium - moved + sum(large), *[0 * row for row in large]]
