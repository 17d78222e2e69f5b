"""What each option of a decision is worth, and which to take. It sees only the view."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from holdem_tui.ai.holdem.strategy import NoLimitHoldem
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.tendencies import Reads
from holdem_tui.coach import words
from holdem_tui.coach.discard_advice import discard_advice
from holdem_tui.coach.options import Advice, Option, Price
from holdem_tui.coach.reads import notable
from holdem_tui.coach.valuation.all_in import all_in_figures
from holdem_tui.coach.valuation.figures import Figures
from holdem_tui.coach.valuation.valuing import simulating, valuing
from holdem_tui.coach.valuation.worth import CHIPS, MONEY, POINTS, QUALIFYING, VALUE, Worth
from holdem_tui.poker.actions import FOLD, Action
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.view import View

# A solution takes an option in earnest if it takes it this often.
_IN_EARNEST = 0.05
# The players in a playout are not perfect, and an odd move may gain only from their faults. So to
# overrule sound play it must lead by this share of the pot and of its own value, besides luck.
_RIVALS_FAULTS = 0.25


def advise(view: View, also: Action | None = None) -> Advice | None:
    """The final figures, which take seconds. None unless it is this seat's turn."""
    return next(iter(deque(advising(view, also), maxlen=1)), None)


def advising(view: View, also: Action | None = None) -> Iterator[Advice]:
    """Ever closer advice, against sound players. `also` is a move to value with the usual ones."""
    if view.legal is None:
        return
    if view.legal.is_discard:
        yield discard_advice(view, also)
        return
    worth = Worth(view)
    for figures, is_last in valuing(view, worth, also):
        yield _advice(view, worth, figures, also)._replace(is_final=is_last)


def equilibrium(view: View) -> Advice | None:
    """A fold against a jam, or against a call of one, at once. None where that does not apply."""
    if not NoLimitHoldem().plays(view):
        return None
    worth = Worth(view)
    figures = all_in_figures(view, worth)
    return figures and _advice(view, worth, figures, FOLD)


def change_for_reads(view: View, advice: Advice, reads: Reads) -> str:
    """A sentence, if playing against these players' habits would change the answer."""
    if advice.best.kind == "discard" or not (reads := notable(view, reads)):
        return ""
    worth = Worth(view)
    usual = {FOLD: 0.0, **{o.action: float(o.action == advice.best) for o in advice.options}}
    leads = {o.action: max(0, o.value - advice.best_option.value) for o in advice.options}
    # The second report is close enough to tell, and keeps the whole within ten seconds.
    reports = simulating(view, worth, usual, reads)
    figures, _ = next(reports)
    figures, _ = next(reports, (figures, True))
    # What an option led by against sound players is not owed to the read.
    figures.values[:, VALUE] -= [leads.get(action, 0) for action in figures.actions]
    as_read = _advice(view, worth, figures, None, faults=0)
    sound = as_read.option(advice.best)
    return words.read(view, reads, as_read, sound) if sound and sound.is_mistake else ""


def _advice(
    view: View, worth: Worth, figures: Figures, also: Action | None, faults: float = _RIVALS_FAULTS
) -> Advice:
    assert view.legal is not None
    values, price = figures.values[:, VALUE], _price(view, worth, figures)
    margins = _widened(view, figures, 0 if price.is_last_word else faults)
    # Folding for nothing is listed only for someone who did it.
    first = 0 if view.legal.to_call or (also and also.kind == "fold") else 1
    best = _best(figures._replace(margins=margins), can_fold=bool(view.legal.to_call))
    costs = np.maximum(values[best] - values, 0)
    is_taken = figures.usual >= _IN_EARNEST
    is_solution = figures.strategy is not None and is_taken[best]
    is_solution = is_solution and not (is_taken & (costs > margins[best])).any()
    options = []
    for at, action in list(enumerate(figures.actions))[first:]:
        gains = figures.values[at].tolist()
        at_stake = {measure: gains[measure] for measure in worth.measures}
        is_mixed_in = figures.strategy and is_solution and action in figures.strategy.actions
        options.append(
            Option(
                action,
                figures.methods[at],
                gains[VALUE],
                gains[CHIPS],
                at_stake.get(MONEY),
                at_stake.get(POINTS),
                at_stake.get(QUALIFYING),
                margin=float(figures.margins[0, at]),
                cost=float(costs[at]),
                cost_margin=float(margins[best, at]),
                frequency=float(figures.usual[at]) if is_mixed_in else None,
                takes_it=float(np.clip(figures.takes_it[at], 0, 1)),
                is_standard=bool(is_taken[at]),
            )
        )
    advice = Advice(
        tuple(options),
        figures.actions[best],
        price,
        worth.is_for_qualifying,
        figures.ranges,
        figures.strategy,
    )
    return advice._replace(reason=words.reason(view, advice))


def _widened(view: View, figures: Figures, faults: float) -> Floats:
    """The margins, with the allowance wherever playouts put an option above a standard one."""
    values, pot = figures.values[:, VALUE], Spot(view, view.seat).pot
    is_played = np.array(figures.methods) == "simulated"
    is_above = (values > values[:, None]) & (is_played | is_played[:, None])
    overrules = is_above & (figures.usual >= _IN_EARNEST)[:, None]
    allowances = overrules * faults * (pot + abs(values))
    widened: Floats = figures.margins + allowances + allowances.T
    return widened


def _best(figures: Figures, *, can_fold: bool) -> int:
    """Sound play's favourite, unless it loses or another is surely better. So noise picks none."""
    values, first = figures.values[:, VALUE], 0 if can_fold else 1
    is_beaten = (values - values[:, None] > figures.margins)[:, first:]
    standing = [at for at in range(first, len(values)) if not is_beaten[at].any()]
    gaining = [at for at in standing if values[at] >= 0] or standing
    return max(gaining, key=lambda at: (round(float(figures.usual[at]), 2), float(values[at])))


def _price(view: View, worth: Worth, figures: Figures) -> Price:
    spot, seat, equity = Spot(view, view.seat), view.seat, figures.equity
    call = next((at for at, action in enumerate(figures.actions) if action.kind == "call"), None)
    if not spot.to_call:
        return Price(equity, figures.against, 0, 0, is_last_word=False)
    stake = view.put_in[seat] + spot.to_call
    # The equity is against all of these, so the price is too.
    put_in = dict(view.put_in)
    for rival in (seat, *figures.against):
        put_in[rival] = max(put_in[rival], min(stake, put_in[rival] + view.stacks[rival]))
    antes = view.pot - sum(view.put_in.values())
    pot = antes + sum(min(paid, stake) for paid in put_in.values())
    needed = spot.to_call / pot
    won, _, lost = worth.of(worth.duel(seat, spot.villain, put_in))[:, VALUE]
    is_answered = all(view.bets[s] == spot.bet or not view.stacks[s] for s in spot.rivals)
    has_chips = [view.stacks[seat] > spot.to_call, *(view.stacks[s] > 0 for s in spot.rivals)]
    is_over = spot.is_last_round or not has_chips[0] or sum(has_chips) < 2
    if call is not None and is_answered and is_over and won > lost:
        # Taken from the call's own values, so that they cannot disagree.
        equity = needed + float(figures.values[call, CHIPS]) / pot
        in_all = equity - float(figures.values[call, VALUE] / (won - lost))
        return Price(equity, figures.against, needed, in_all, is_last_word=True)
    folded = worth.of(worth.won_by(spot.villain)[None])[0, VALUE]
    is_matched = view.bets[spot.villain] == spot.bet and won > lost
    in_all = float((folded - lost) / (won - lost)) if is_matched else needed
    return Price(equity, figures.against, needed, in_all, is_last_word=False)
