"""Traits and tendencies, in the units of this strategy's thresholds."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import exp, log2
from typing import NamedTuple

from holdem_tui.ai.mixed_games.parameters import BIAS, USUAL, UsualFrequencies
from holdem_tui.ai.model.ranges import leaning
from holdem_tui.ai.model.tendencies import Observation, Tendencies
from holdem_tui.ai.model.traits import SOUND, Traits
from holdem_tui.poker.actions import DECISIONS, RAISES
from holdem_tui.poker.view import View


class Biases(NamedTuple):
    """The defaults are sound play."""

    # How many times the sound number of starting hands it plays, and raises.
    plays: float = 1.0
    raises: float = 1.0
    # How often it just calls in the first round with a hand worth a raise.
    limps: float = 0.0
    # How much less strength it needs in order to bet.
    eagerness: float = 0.0
    bluffs: float = 1.0
    # How many times the right price it will pay to stay in.
    overpays: float = 1.0
    # How blurred its thresholds are.
    blur: float = 1.0


# How a stranger is read: a little looser than sound play, and much less predictable.
STRANGER = Biases(plays=1.25, raises=1.1, limps=0.15, blur=2.5)


def own_biases(traits: Traits, rivals: Sequence[Biases]) -> Biases:
    """It bluffs those who fold; against those who will not, it bets thinner instead."""
    limps = min(BIAS.most_limps, max(0, BIAS.limps * (traits.entering - traits.raising)))
    stickiest, (power, most) = max(rival.overpays for rival in rivals), BIAS.exploiting
    return Biases(
        plays=exp(BIAS.width * traits.entering),
        raises=exp(BIAS.width * traits.raising) / (1 - limps),
        limps=limps * (1 - traits.hates_limping),
        eagerness=traits.boldness + BIAS.thinner * max(0.0, log2(stickiest)),
        bluffs=traits.bluffing**BIAS.bluffs_power * min(most, stickiest**power),
        overpays=exp(BIAS.overpaying * traits.stickiness),
        blur=1 + BIAS.blur * (traits.blur - SOUND.blur),
    )


@lru_cache(256)
def biases_seen(tendencies: Tendencies, seats: int) -> Biases:
    enters, raises, bets, folds = (
        _times_usual(usual, getattr(tendencies, name))
        for name, usual in _usual(seats)._asdict().items()
    )
    if enters < 1:
        # Someone who starts with few hands has good ones, and so bets more and folds less.
        tightness = enters**BIAS.tightness_power
        bets, folds = min(bets, max(1, bets * tightness)), max(folds, min(1, folds / tightness))
    return STRANGER._replace(
        plays=STRANGER.plays * enters ** (BIAS.loose_power if enters > 1 else 1),
        raises=STRANGER.raises * raises ** (BIAS.raising_power if raises > 1 else 1),
        limps=min(BIAS.most_limps, STRANGER.limps + max(0, 1 - raises / enters)),
        eagerness=BIAS.eagerness * log2(bets) * max(1, bets),
        bluffs=bets**2,
        overpays=folds**BIAS.folding_power,
    )


def observations(view: View) -> Iterator[Observation]:
    usual = _usual(len(view.stacks))
    for acted in view.actions:
        if acted.do not in DECISIONS:
            continue
        if acted.round == 1:
            if acted.do != "check":
                yield Observation(acted.seat, "enters", acted.do != "fold", usual.enters)
            yield Observation(acted.seat, "opens", acted.do in RAISES, usual.opens)
        else:
            yield Observation(acted.seat, "bets", acted.do in RAISES, usual.bets)
            if acted.do not in ("check", "bet"):
                yield Observation(
                    acted.seat, "folds_to_bet", acted.do == "fold", usual.folds_to_bet
                )


def _usual(seats: int) -> UsualFrequencies:
    power, most = BIAS.short_table
    wider = min(most, (6 / seats) ** power)
    return USUAL._replace(enters=USUAL.enters * wider, opens=USUAL.opens * wider)


def _times_usual(usual: float, lean: float) -> float:
    """In steps, so that observers agree and can share a reading."""
    doublings = round(log2(leaning(usual, lean) / usual) / BIAS.step) * BIAS.step
    return float(2 ** min(BIAS.limits[1], max(BIAS.limits[0], doublings)))
