"""Staged decisions, and what a profile would do in them."""

import numpy as np

from holdem_tui import deal, load_ruleset
from holdem_tui.ai.holdem.starting_hands import holding_index
from holdem_tui.ai.holdem.strategy import range_strategy
from holdem_tui.ai.model.traits import traits_of
from holdem_tui.league.profile import SKILLS, Profile, load_profile
from holdem_tui.poker.cards import parse_cards
from holdem_tui.poker.rankings.batch import HOLDING_MASKS, masks

LEAGUE = load_ruleset("home-league")
QUICK_SKILLS = [skill for skill in SKILLS if skill != "master"]
CLASSES = {"fold": "fold", "check": "call", "call": "call", "bet": "raise", "raise": "raise"}


def spot(stacks, moves="", board="", cards=None, **occasion):
    """Blinds of 10 and 20, button on seat 1. A move is f, c, or a total to raise to."""
    hand = deal(LEAGUE, stacks, seed=1, board=board, cards=cards)
    for move in moves.split():
        {"f": hand.fold, "c": hand.call}.get(move, lambda move=move: hand.raise_to(int(move)))()
    view = hand.view()
    return view._replace(setup=view.setup._replace(**occasion))


def chances(view, kind, player="expert"):
    """For each holding. `player` is a profile, its name, or an opponent that has learned."""
    player = load_profile(player) if isinstance(player, str) else player
    actions, table = (
        range_strategy(view, traits_of(player))
        if isinstance(player, Profile)
        else player.strategy(view)
    )
    return table[[CLASSES[action.kind] == kind for action in actions]].sum(0)


def share(view, kind, player="expert"):
    """Of all the holdings that the board allows."""
    blocked = masks(np.array(view.board)) if view.board else 0
    return chances(view, kind, player)[(HOLDING_MASKS & blocked) == 0].mean()


def chance_with(cards, view, kind, player="expert"):
    return chances(view, kind, player)[holding_index(parse_cards(cards))]


def play(hand, players):
    while hand.to_act is not None:
        hand.apply(players[hand.to_act].act(hand.view()))
    for seat, player in players.items():
        player.observe(hand.view(seat))
    return hand
