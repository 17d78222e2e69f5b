"""One decision: read the table, weigh the hand, and choose."""

import numpy as np

from holdem_tui import chance
from holdem_tui.ai.mixed import choices, habits
from holdem_tui.ai.mixed.manner import LAYERS, Layers, manner_of
from holdem_tui.ai.mixed.reading import Reading, read
from holdem_tui.ai.mixed.share import share_against, share_against_anything
from holdem_tui.ai.mixed.spot import CALL, FOLD, RAISE, Spot, retrace
from holdem_tui.ai.mixed.starting import level_of, live_level
from holdem_tui.ai.profile import Profile
from holdem_tui.cards.card import Card
from holdem_tui.engine.actions import Action, Legal
from holdem_tui.engine.view import View

# Levels by which dead cards can move a starting hand, short of a freak.
LIVENESS = 14
# After this many bets in a round, only a hand that can hardly lose to anything raises again.
WAR, UNBEATABLE = 4, 0.995
# A stack that a raise would leave under this part of the pot goes in at once.
COMMITTED = 0.3


def act(view: View, profile: Profile, roll: int, notes: habits.Notes | None = None) -> Action:
    """`roll` seeds this one decision. `notes` is what `habits.take_notes` has gathered."""
    legal, layers, setup = view.legal, LAYERS[profile.skill], view.setup
    assert legal is not None
    wager = _wager(view, legal, 1.0 if view.round == 1 or setup.limits.largest else 0.7)
    steps, spot = retrace(view, (wager.amount - legal.call) / max(1, view.pot + legal.to_call))
    if not layers.minds_the_kill:
        spot = spot._replace(kill_cost=0)
    known = notes if notes and layers.adapts else {}
    manners = {seat: habits.manner_seen(known, setup.name(seat)) for seat in setup.stacks}
    manner = habits.against(manner_of(profile), [manners[seat] for seat in spot.rivals])
    if any(not view.stacks[seat] for seat in spot.rivals):
        # Nobody can be bluffed out of a pot that they are all-in for.
        manner = manner._replace(bluffs=0)

    if view.round == 1:
        reading = read(steps, spot, manners)
        by_level = choices.first_round(spot, reading.spreads(spot), manner)
        level = level_of(view.game, view.cards)
        near = by_level[:, max(0, level - LIVENESS) : level + LIVENESS + 1]
        if layers.remembers_cards and _seen(view, layers) and np.ptp(near, axis=1).max() > 0.2:
            level = live_level(view.game, view.cards, _seen(view, layers))
        chances = by_level[:, level]
    else:
        if layers.reading:
            reading = read(steps, spot, manners)
            share = _share(view, spot, reading, layers, roll)
            image = 0.0 if spot.raises > 1 else reading.shares(spot)[1]
        else:
            share = share_against_anything(view, layers.trials, roll)
            image = 1 / len(view.live)
        chances = choices.later_round(spot, np.array([share]), image, manner)[:, 0]

    luck = chance.uniform(roll, "move")
    if luck < chances[FOLD]:
        return legal.check_or_fold()
    if luck < chances[FOLD] + chances[CALL]:
        return legal.check_or_call()
    if spot.raises >= WAR and share_against_anything(view, 2_000, roll) < UNBEATABLE:
        return legal.check_or_call()
    if layers.bets_its_strength and view.round > 1:
        return _wager(view, legal, max(0.25, share**2) * (1 if chances[RAISE] > 0.5 else 0.5))
    return wager


def _wager(view: View, legal: Legal, size: float) -> Action:
    pot = view.pot + legal.to_call
    total = legal.call + size * pot + view.setup.chip / 2
    all_in = view.bets[view.seat] + view.stacks[view.seat]
    is_committed = all_in - total < COMMITTED * pot * (1 + 2 * size)
    return legal.raise_near(all_in if is_committed else total, view.setup.chip)


def _seen(view: View, layers: Layers) -> list[Card]:
    """The others' cards that this seat takes account of."""
    seats = view.up_cards if layers.remembers_cards else view.live
    up = [card for seat in seats if seat != view.seat for card in view.up_cards.get(seat, ())]
    return [*up, *view.exposed] if layers.remembers_cards else up


def _share(view: View, spot: Spot, reading: Reading, layers: Layers, roll: int) -> float:
    rivals = [reading.ranges[seat] for seat in spot.rivals]
    rivals = [held._replace(weights=held.weights**layers.reading) for held in rivals]
    return share_against(view, rivals, _seen(view, layers), layers.trials, roll)
