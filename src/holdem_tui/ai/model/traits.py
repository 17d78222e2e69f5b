"""From a profile, and any tilt, to what a player takes into account and how it errs."""

from functools import lru_cache
from typing import NamedTuple

from holdem_tui.ai.model.parameters import DIALS, TILT
from holdem_tui.league.profile import Profile, Skill, Style
from holdem_tui.poker.view import View


class Traits(NamedTuple):
    """The defaults are `expert`'s: every quick layer, and no bias."""

    reads_hands: bool = True
    solves_jams: bool = True
    solves_streets: bool = False
    adapts: bool = True
    # How far its reads move its raising before the flop. A style keeps to its own hands.
    steals: float = 1
    # How far it heeds its position, the size of a bet, and the prizes, from 0 to 1.
    position_sense: float = 1
    size_sense: float = 1
    prize_sense: float = 1
    # In a tournament: how much more than its worth it fears to lose its whole stack. It is
    # fitted so that a home game's field lasts as a real league's does.
    caution: float = 0
    bounty_weight: float = 1
    tilt: float = 0
    # Where ranges are sampled: how far it believes the betting, from 0 to 1; the deals that it
    # imagines; and whether the size of its bet gives its hand away.
    trust: float = 1
    trials: int = 800
    has_sizing_tell: bool = False

    # In the first round: shifts in the log-odds of coming in, of coming in with a raise, of
    # re-raising and of jamming a short stack; and the equity that it imagines when it calls.
    entering: float = 0
    raising: float = 0
    reraising: float = 0
    jamming: float = 0
    optimism: float = 0
    # The share of hands that it comes in with after any raise that leaves it most of its stack.
    regardless: float = 0
    # The share beyond which no price tempts it in, at a full table.
    widest: float = 1
    # The share of its limps that it raises instead.
    hates_limping: float = 0
    # Big blinds added to an opening raise.
    extra_size: float = 0

    # In later rounds: the equity that it imagines when it bets and when it calls; its bluffs as a
    # multiple of the balanced number; and how far its judgement of its equity wanders.
    boldness: float = 0
    stickiness: float = 0
    bluffing: float = 1
    blur: float = 0.02


SOUND = Traits()
_HUMAN = Traits(reads_hands=False, solves_jams=False, adapts=False, caution=0.8)

_SKILLS: dict[Skill, Traits] = {
    "master": Traits(solves_streets=True),
    "expert": SOUND,
    "strong": Traits(
        adapts=False,
        tilt=0.1,
        trust=0.9,
        trials=400,
        position_sense=0.75,
        entering=-0.2,
        raising=-0.2,
        reraising=-0.7,
        optimism=-0.06,
        extra_size=0.7,
        boldness=-0.05,
        stickiness=-0.12,
        bluffing=0.35,
        blur=0.05,
    ),
    "regular": _HUMAN._replace(
        position_sense=0.7,
        size_sense=0.6,
        prize_sense=0.7,
        tilt=0.35,
        trust=0.55,
        trials=200,
        entering=0.45,
        raising=-0.55,
        reraising=-0.8,
        jamming=-0.7,
        optimism=0.025,
        extra_size=0.7,
        boldness=-0.02,
        stickiness=0.02,
        bluffing=0.5,
        blur=0.08,
    ),
    "novice": _HUMAN._replace(
        position_sense=0.1,
        size_sense=0.15,
        prize_sense=0.2,
        tilt=0.5,
        trust=0,
        trials=100,
        has_sizing_tell=True,
        entering=1.1,
        raising=-1.4,
        reraising=-1.4,
        jamming=-1.3,
        optimism=0.08,
        extra_size=0.7,
        boldness=-0.08,
        stickiness=0.13,
        bluffing=0.2,
        blur=0.16,
    ),
}


class _Style(NamedTuple):
    """It sets which hands are played, whatever the skill, and adds to the rest."""

    entering: float
    raising: float
    reraising: float
    optimism: float
    boldness: float
    stickiness: float
    bluffing: float
    tilt: float
    regardless: float = 0
    widest: float = 1


_STYLES: dict[Style, _Style] = {
    "nit": _Style(-0.8, -0.8, -0.7, -0.045, -0.04, -0.07, 0.4, -0.2, widest=0.13),
    "tag": _Style(0.05, 0.05, 0.1, -0.02, 0.03, -0.02, 1.5, -0.1),
    "lag": _Style(0.42, 0.42, 1.2, 0.04, 0.06, 0.0, 2.4, 0.1, 0.17),
    "station": _Style(1.3, -1.5, -1.6, 0.17, -0.12, 0.13, 0.3, -0.1),
    "maniac": _Style(2.1, 1.4, 2.6, 0.16, 0.16, 0.07, 5.0, 0.3, 0.55),
}


@lru_cache(256)
def traits_of(profile: Profile, tilt_left: int = 0) -> Traits:
    """`tilt_left` is the number of hands that a bad beat still has to run."""
    if tilt_left:
        steam = traits_of(profile).tilt * tilt_left / TILT.hands
        dials = ("looseness", "aggression", "bluffing", "stickiness")
        profile = profile.model_copy(update={d: min(1, getattr(profile, d) + steam) for d in dials})
    base = _SKILLS[profile.skill]
    if style := _STYLES.get(profile.style):
        base = base._replace(
            entering=style.entering,
            raising=style.raising,
            reraising=style.reraising,
            jamming=base.jamming + DIALS.style_on_jamming * style.raising,
            optimism=style.optimism,
            regardless=style.regardless,
            widest=style.widest,
            steals=DIALS.style_steals,
            boldness=base.boldness + style.boldness,
            stickiness=base.stickiness + style.stickiness,
            bluffing=base.bluffing * style.bluffing,
            tilt=max(0, base.tilt + style.tilt),
        )
    return _dialled(base, profile)


def _dialled(base: Traits, profile: Profile) -> Traits:
    loose, aggressive, sticky = profile.looseness, profile.aggression, profile.stickiness
    limping, bluffing, d = max(0, profile.limping), profile.bluffing, DIALS
    raising = base.raising + d.looseness_on_raising * loose + d.aggression_on_raising * aggressive
    reraising = base.reraising + d.aggression_on_reraising * aggressive
    jamming = base.jamming + d.looseness_on_jamming * loose + d.aggression_on_jamming * aggressive
    optimism = base.optimism + d.looseness_on_optimism * loose + d.stickiness_on_optimism * sticky
    return base._replace(
        bounty_weight=1 + profile.bounty_hunting,
        tilt=base.tilt + profile.tilt * (1 if profile.tilt > 0 else base.tilt),
        entering=base.entering + loose + d.limping_on_entering * limping,
        raising=raising + d.limping_on_raising * limping,
        reraising=reraising + d.bluffing_on_reraising * bluffing,
        jamming=jamming,
        optimism=optimism,
        hates_limping=max(0, -profile.limping),
        boldness=base.boldness + d.aggression_on_boldness * aggressive,
        stickiness=base.stickiness + d.stickiness_on_stickiness * sticky,
        bluffing=base.bluffing * (1 + bluffing * (2 if bluffing > 0 else 1)),
    )


def is_bad_beat(view: View) -> bool:
    """Losing a large pot at the showdown with a hand that had been the best of those shown."""
    start = view.setup.stacks[view.seat]
    painful = min(TILT.painful_blinds * view.setup.big_blind, TILT.painful_share * start)
    if view.seat not in view.live or start - view.stacks[view.seat] < painful:
        return False
    if view.game.has_discards and not view.board:
        # Nobody sees what a hand was before its draw.
        return False
    others = [cards for seat, cards in view.shown.items() if seat != view.seat]
    ranking = view.game.halves[0]
    # As the hands stood two cards from the end.
    held, board = (None, view.board[:-2]) if view.board else (-2, ())
    mine = ranking.value(view.cards[:held], board)
    return bool(others) and all(mine > ranking.value(cards[:held], board) for cards in others)
