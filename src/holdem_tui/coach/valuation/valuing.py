"""Choosing the method for a decision, and running it for as long as its figures need."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from holdem_tui.ai.holdem.starting_hands import holding_index
from holdem_tui.ai.holdem.strategy import NoLimitHoldem, range_strategy
from holdem_tui.ai.mixed_games.strategy import Assessment
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.tendencies import NO_READS, Reads
from holdem_tui.ai.model.traits import SOUND
from holdem_tui.coach.valuation.all_in import all_in_figures
from holdem_tui.coach.valuation.deals import rivals_in
from holdem_tui.coach.valuation.figures import Figures, Trial, averaged
from holdem_tui.coach.valuation.holdem_playouts import HoldemPlayouts
from holdem_tui.coach.valuation.playouts import Playouts
from holdem_tui.coach.valuation.rivals import holdem_ranges
from holdem_tui.coach.valuation.solved import can_solve, solving
from holdem_tui.coach.valuation.worth import Worth
from holdem_tui.poker.actions import FOLD, RAISES, Action
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.view import View

# Playouts report after this much work. It is counted, not timed, so that the figures for a
# decision are the same on every machine. A unit takes about a millisecond.
BUDGETS = (500, 1500, 4000)
FEWEST_TRIALS = 8
# In big blinds. No margin is smaller, since players do not play just as the playouts assume.
_LEAST_MARGIN = 0.05
# A wager that sound play makes with less of its range than this is not listed.
_RARE = 0.002


def valuing(view: View, worth: Worth, also: Action | None) -> Iterator[tuple[Figures, bool]]:
    """Ever closer figures, each with whether it is the last. `also` is valued with the rest."""
    if not NoLimitHoldem().plays(view):
        yield from simulating(view, worth, _moves(view, also))
        return
    found = None
    if can_solve(view):
        for found in solving(view, worth, also):
            yield found
    if found:
        return
    exact, usual = all_in_figures(view, worth), _moves(view, also)
    if exact is None:
        yield from simulating(view, worth, usual)
        return
    most, known = Spot(view, view.seat).most, exact.actions[1]
    is_jam = known.kind in RAISES
    if is_jam and also and also.kind in RAISES and also.amount >= most:
        exact = exact._replace(actions=(FOLD, known := also))
    others = {a: c for a, c in usual.items() if a != known and not (is_jam and a.amount >= most)}
    if len(others) == 1:
        yield exact, True
        return
    ranges = None if is_jam else exact.ranges
    for figures, is_last in simulating(view, worth, others, ranges=ranges):
        yield _joined(figures, exact), is_last


def simulating(
    view: View,
    worth: Worth,
    usual: Mapping[Action, float],
    reads: Reads = NO_READS,
    ranges: Mapping[int, Floats] | None = None,
) -> Iterator[tuple[Figures, bool]]:
    """`usual` has the actions, from a fold up, and how often sound play takes each."""
    actions = tuple(usual)
    playouts: HoldemPlayouts | Playouts
    if NoLimitHoldem().plays(view):
        ranges = ranges or holdem_ranges(view, reads)
        playouts = HoldemPlayouts(view, worth, actions, ranges, reads)
    else:
        playouts = Playouts(view, worth, actions, reads)
    trials: list[Trial] = []
    least = _LEAST_MARGIN * view.big_blind * (1 - np.eye(len(actions)))
    for budget in BUDGETS:
        while playouts.work < budget or len(trials) < FEWEST_TRIALS:
            trials.append(playouts.trial())
        values, margins, takes_it = averaged(trials, playouts.doubt)
        is_last = budget == BUDGETS[-1] or bool((margins <= least).all())
        figures = Figures(
            actions,
            tuple("simulated" for _ in actions),
            values,
            np.maximum(margins, least),
            np.array(list(usual.values())),
            takes_it,
            playouts.equity,
            rivals_in(view),
            ranges or {},
        )
        yield figures, is_last
        if is_last:
            return


def _moves(view: View, also: Action | None) -> dict[Action, float]:
    """The options to value, from a fold up, and how often sound play takes each."""
    legal, spot = view.legal, Spot(view, view.seat)
    assert legal is not None
    moves = {FOLD: 0.0, legal.check_or_call(): 0.0}
    usual: Sequence[tuple[Action, float]]
    if NoLimitHoldem().plays(view):
        actions, chances = range_strategy(view, SOUND)
        mine = chances[:, holding_index(view.cards)].tolist()
        shares = chances @ holdem_ranges(view, NO_READS)[view.seat]
        is_made = shares > _RARE * shares.sum()
        usual = [(a, c) for a, c, made in zip(actions, mine, is_made, strict=True) if made or c]
        if not any(action.kind in RAISES for action, _ in usual):
            usual = [*usual, *((action, 0) for action in actions[2:3])]
    else:
        hand = Assessment(view, SOUND)
        actions = legal.check_or_fold(), legal.check_or_call(), hand.usual_wager
        usual = list(zip(actions, hand.chances.tolist(), strict=True))
    wager = also if also and also.kind in RAISES else None
    for action, chance in [*usual, *([(wager, 0)] if wager else [])]:
        # Wagers that put everyone else all-in are one and the same.
        is_same = wager and action.kind in RAISES and min(action.amount, wager.amount) >= spot.most
        move = wager if wager and is_same else action
        moves[move] = moves.get(move, 0) + chance
    return dict(sorted(moves.items(), key=lambda item: _place(item[0])))


def _place(action: Action) -> tuple[bool, bool, int]:
    return action != FOLD, action.kind in RAISES, action.amount


def _joined(played: Figures, exact: Figures) -> Figures:
    """The options that were played out, with the one that has an equilibrium among them."""
    action = exact.actions[1]
    at = sum(_place(other) < _place(action) for other in played.actions)
    apart = np.hypot(played.margins[0], exact.margins[0, 1])
    margins = np.insert(played.margins, at, apart, axis=0)
    # Where sound play may also call or raise small, the equilibrium's two options are not all.
    is_whole = exact.strategy is not None and not played.usual[1:].any()
    rest = 1 - played.usual.sum()
    usual = played.usual.copy()
    if is_whole:
        usual[0], rest = exact.usual
    figures = Figures(
        (*played.actions[:at], action, *played.actions[at:]),
        ("equilibrium", *played.methods[1:at], "equilibrium", *played.methods[at:]),
        np.insert(played.values, at, exact.values[1], axis=0),
        np.insert(margins, at, np.insert(apart, at, 0), axis=1),
        np.insert(usual, at, rest),
        np.insert(played.takes_it, at, exact.takes_it[1]),
        played.equity,
        played.against,
        played.ranges,
        exact.strategy if is_whole else None,
    )
    if action.kind in RAISES:
        return figures
    return figures._replace(equity=exact.equity, against=exact.against)
