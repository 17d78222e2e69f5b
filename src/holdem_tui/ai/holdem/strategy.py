"""The strategy: from what is public, the frequency of each action for every holding."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from holdem_tui.ai.holdem import fitted, postflop, preflop
from holdem_tui.ai.holdem.board import board_of
from holdem_tui.ai.holdem.observing import observations
from holdem_tui.ai.holdem.parameters import PREFLOP
from holdem_tui.ai.holdem.policy import CALL_ROW, FIRST_RAISE_ROW, Policy
from holdem_tui.ai.holdem.reading import read
from holdem_tui.ai.holdem.starting_hands import holding_index
from holdem_tui.ai.holdem.strength import rough_strength
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.tendencies import NO_READS, NORMAL, Observation, Reads
from holdem_tui.ai.model.traits import Traits
from holdem_tui.errors import IllegalAction
from holdem_tui.poker.actions import Action
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.ranges import HAND_OF
from holdem_tui.poker.view import View


class RangeStrategy(NamedTuple):
    actions: tuple[Action, ...]
    # A row for each action and a column for each of `HOLDINGS`; the columns add up to 1.
    chances: Floats


class NoLimitHoldem:
    name = "no_limit"
    stranger = NORMAL

    def plays(self, view: View) -> bool:
        return view.game.is_holdem and view.setup.limits.betting == "no-limit"

    def choices(
        self, view: View, traits: Traits, reads: Reads, seed: int
    ) -> list[tuple[Action, float]]:
        spot, held = Spot(view, view.seat), holding_index(view.cards)
        if traits.reads_hands:
            chances, sizes, columns = _policy(spot, view, traits, reads)
            mine = chances[:, columns.item(held)].tolist()
        elif spot.board:
            kind = board_of(spot.board).columns.item(held)
            outlook = _rough_outlook(spot, kind)
            mine = postflop.one_hand(spot, outlook, kind, traits)
            sizes = postflop.totals(spot, outlook.sound)
        else:
            play = preflop.play(spot, None, traits, NO_READS)
            mine, sizes = play.one_hand(spot, HAND_OF.item(held)), (play.size, spot.jam)
        return [(_action(sizes, row, view), chance) for row, chance in enumerate(mine) if chance]

    def observations(self, view: View) -> Iterable[Observation]:
        return observations(view)


def range_strategy(view: View, traits: Traits, reads: Reads = NO_READS) -> RangeStrategy:
    """For the seat to act, whatever its cards: `view.cards` is not read."""
    policy = _policy(Spot(view, view.seat), view, traits, reads)
    rows: dict[Action, Floats] = {}
    for row, chances in enumerate(policy.chances):
        action = _action(policy.sizes, row, view)
        rows[action] = rows[action] + chances if action in rows else chances
    return RangeStrategy(tuple(rows), np.array(list(rows.values()))[:, policy.columns])


def _policy(spot: Spot, view: View, traits: Traits, reads: Reads) -> Policy:
    if not traits.reads_hands:
        if spot.round == PREFLOP:
            return preflop.play(spot, None, traits, NO_READS).policy(spot)
        return postflop.policy(spot, _rough_outlook(spot), traits)
    return read(view, solves=traits.solves_streets and bool(spot.board)).policy(spot, traits, reads)


def _rough_outlook(spot: Spot, kind: int | None = None) -> postflop.Outlook:
    strength, mine = rough_strength(spot, board_of(spot.board))
    sound = fitted.sound_play(spot, strength, mine, kind)
    return postflop.Outlook(sound, strength, strength.ahead, strength.ahead)


def _action(sizes: tuple[int, ...], row: int, view: View) -> Action:
    """The legal action for a row. Two rows may come to the same one."""
    legal = view.legal
    if legal is None:
        raise IllegalAction("It is not this seat's turn.")
    if row >= FIRST_RAISE_ROW:
        return legal.raise_near(sizes[row - FIRST_RAISE_ROW], view.setup.chip)
    return legal.check_or_call() if row == CALL_ROW else legal.check_or_fold()
