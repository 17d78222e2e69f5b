"""Advice at a draw or a discard: each choice's share of the pot at a showdown, against the ranges.

The betting to come is not counted, so nor is what a bluff gains by standing pat.
"""

import numpy as np

from holdem_tui.ai.mixed_games.discarding import by_the_book, try_discards
from holdem_tui.ai.model.tendencies import NO_READS
from holdem_tui.coach import words
from holdem_tui.coach.options import Advice, Option, Price
from holdem_tui.poker.actions import Action, discarding
from holdem_tui.poker.equity import Z_95
from holdem_tui.poker.view import View

_LISTED = 4
_DEALS = 12_000
# Of the pot. No margin is smaller, since a choice also bears on the betting.
_LEAST_MARGIN = 0.02


def discard_advice(view: View, also: Action | None) -> Advice:
    """The book's best choices, and `also`."""
    discards = by_the_book(view)[:_LISTED]
    if also and also not in map(discarding, discards):
        discards.append(also.cards)
    tried = try_discards(view, discards, NO_READS, _DEALS, seed=0)
    shares, best = tried.shares.mean(axis=1), tried.best
    errors = Z_95 * tried.shares.std(axis=1) / _DEALS**0.5
    margins = np.maximum(Z_95 * tried.errors[best], _LEAST_MARGIN)
    over = sum(max(0, paid - view.put_in[view.seat]) for paid in view.put_in.values())
    pot = view.pot - over
    options = tuple(
        Option(
            discarding(discards[at]),
            "simulated",
            value=float(pot * shares[at]),
            chips=float(pot * shares[at]),
            money=None,
            points=None,
            qualifying=None,
            margin=float(pot * errors[at]),
            cost=float(pot * max(0, shares[best] - shares[at])),
            cost_margin=float(pot * margins[at]) * (at != best),
            frequency=None,
            is_standard=at == 0,
        )
        for at in sorted(range(len(discards)), key=lambda at: (at != best, -shares[at]))
    )
    rivals = tuple(seat for seat in view.live if seat != view.seat)
    price = Price(float(shares[best]), rivals, 0, 0, is_last_word=False)
    advice = Advice(options, options[0].action, price, False, {}, None)
    return advice._replace(reason=words.reason(view, advice))
