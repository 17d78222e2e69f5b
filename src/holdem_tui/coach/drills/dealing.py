"""Dealing a drill's spot: a table, the play up to your turn, and cards worth asking about."""

from collections.abc import Iterator
from typing import NamedTuple

from holdem_tui.ai.holdem.strategy import range_strategy
from holdem_tui.ai.model.interruption import stop_if_interrupted
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.traits import SOUND
from holdem_tui.ai.opponent import load_opponent
from holdem_tui.coach.circumstances import Depths, Focus, circumstances, seat_position
from holdem_tui.coach.drills.catalogue import Drill, Script
from holdem_tui.coach.drills.edge import near_the_edge
from holdem_tui.coach.drills.lows import is_easy, is_worth_reading
from holdem_tui.coach.drills.tables import Dice, Venue, cash_table, tournament_table, with_stacks
from holdem_tui.coach.paused import PausedHand
from holdem_tui.errors import HoldemError
from holdem_tui.play.opponents import take_turn
from holdem_tui.poker.actions import RAISES, Action
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.setup import Setup, Staging
from holdem_tui.poker.view import Player, View

_MOST_DEALS = 3000
_MOST_DEALS_AT_ONE_TABLE = 200
_MOST_LIMPERS = 3
_TOURNAMENT_DEPTHS = Depths(15, 100)
# The deeper of the two stacks that matter, as a multiple of the shorter.
_COVERING = (1, 1.6)
# An open with less than this many big blinds would be a shove.
_LEAST_TO_OPEN = 16
_SHOVES_UP_TO = 20
# The share of the raises to defend against that come to the big blind, beyond its turn.
_TO_THE_BIG_BLIND = 0.4
_EASY_LOWS_KEPT = 0.3


def deal_spot(drill: Drill, venue: Venue, focus: Focus, dice: Dice) -> PausedHand:
    """Raises `HoldemError` if the table never has such a spot."""
    position = focus.position
    if not position and drill.script == "open" and dice.between() < _TO_THE_BIG_BLIND:
        position = "big blind"
    for _ in range(_MOST_DEALS):
        stop_if_interrupted()
        paused = _one_deal(drill, venue, focus._replace(position=position), dice)
        if paused and (found := _worth_asking(paused, drill, focus, dice)):
            return found
    raise HoldemError(
        f'"{drill.title}" has no such spot ({str(focus) or "anywhere"}) under {venue.rules.name}.',
        title="No such spot",
    )


def spot_like(missed: PausedHand, drill: Drill, focus: Focus, dice: Dice) -> PausedHand | None:
    """A new deal at the same table, played up to a turn of the same seat on the same street."""
    view = missed.view
    setup = view.setup._replace(absent=(), blinded_off=())
    for _ in range(_MOST_DEALS_AT_ONE_TABLE):
        hand = Hand(setup, Staging(dice.seed()))
        for paused in _turns(hand, view.seat, _play(drill, hand, view.seat, dice)):
            if paused.view.round > view.round:
                break
            if paused.view.round == view.round and (
                found := _worth_asking(paused, drill, focus, dice)
            ):
                return found
    return None


def _worth_asking(paused: PausedHand, drill: Drill, focus: Focus, dice: Dice) -> PausedHand | None:
    if not focus.covers(circumstances(paused.view)):
        return None
    if drill.asks == "low":
        is_dull = is_easy(paused.view) and dice.between() > _EASY_LOWS_KEPT
        return paused if is_worth_reading(paused.view) and not is_dull else None
    return near_the_edge(paused, drill, dice)


def _one_deal(drill: Drill, venue: Venue, focus: Focus, dice: Dice) -> PausedHand | None:
    rules, depths = venue.rules, drill.depths_within(focus)
    if depths is None and not rules.is_cash:
        depths = _TOURNAMENT_DEPTHS
    depth = dice.pick(range(depths.least, depths.most + 1)) if depths else 0
    players = 2 if drill.table == "heads-up" else None
    if rules.is_cash:
        game = dice.pick([one for one in drill.games(rules) if focus.game in (None, one.name)])
        setup = cash_table(venue, dice, game, players, has_kill=drill.table == "kill")
    else:
        if drill.table == "bubble" or venue.bubble:
            players = players or venue.left_at_the_bubble
        setup = tournament_table(venue, dice, depth, players)
    you = next(seat for seat, name in setup.names.items() if name == venue.person)
    if setup.bomb_pot or setup.boards > 1:
        return None
    if setup.blinds and focus.position not in (None, seat_position(setup, you)):
        return None
    if drill.script:
        return _scripted(drill.script, setup, you, depth, dice)
    if depth and rules.is_cash:
        setup = with_stacks(setup, dict.fromkeys(setup.stacks, depth))
    elif depth and drill.turn == "last round":
        # Anyone may turn out to be the rival, so everyone covers you.
        deep = {seat: max(stack / setup.big_blind, depth) for seat, stack in setup.stacks.items()}
        setup = with_stacks(setup, {**deep, you: depth})
    elif depth:
        setup = _at_depth(setup, you, dice.pick([s for s in setup.stacks if s != you]), depth, dice)
    return _played(drill, Hand(setup, Staging(dice.seed())), you, dice)


def _at_depth(setup: Setup, you: int, rival: int, depth: float, dice: Dice) -> Setup:
    """One of the two has `depth` big blinds, and the other covers it."""
    shorter, deeper = dice.shuffled((you, rival))
    return with_stacks(setup, {shorter: depth, deeper: depth * dice.between(*_COVERING)})


def _played(drill: Drill, hand: Hand, you: int, dice: Dice) -> PausedHand | None:
    turns = _turns(hand, you, _play(drill, hand, you, dice))
    if drill.turn == "first":
        return next(turns, None)
    found = list(turns)
    if drill.turn == "last round":
        found = [one for one in found if one.view.round == len(one.view.game.streets)]
    if drill.turn == "last round" and drill.asks == "move":
        # Two players, so that the coach can solve it.
        found = [one for one in found if len(one.view.live) == 2]
    return dice.pick(found) if found else None


def _turns(hand: Hand, you: int, player: Player) -> Iterator[PausedHand]:
    while hand.to_act is not None and you in (view := hand.view()).live:
        stop_if_interrupted()
        if hand.to_act == you and view.legal and not view.legal.is_discard:
            yield PausedHand.of(hand)
        take_turn(player, hand)


def _play(drill: Drill, hand: Hand, you: int, dice: Dice) -> Player:
    """Sound play; but for a low to be read, you and two others see every card."""
    if drill.asks != "low":
        return load_opponent("expert", dice.seed())
    return _Limpers([you, *dice.shuffled([seat for seat in hand.setup.stacks if seat != you])[:2]])


class _Limpers(NamedTuple):
    seats: list[int]

    def act(self, view: View) -> Action:
        return _move("limp" if view.seat in self.seats else "fold", view)


def _scripted(script: Script, setup: Setup, you: int, depth: int, dice: Dice) -> PausedHand | None:
    order = Hand(setup, Staging(0)).view().order
    before, after = order[: order.index(you)], order[order.index(you) + 1 :]
    if not (after if script == "fold" else before):
        return None
    entering = {"fold": 0, "limp": dice.pick(range(_MOST_LIMPERS)) + 1}.get(script, 1)
    movers = dice.shuffled(before)[:entering]
    rival, covering = (movers or after)[-1], depth * dice.between(*_COVERING)
    if script == "shove":
        setup = _at_depth(setup, you, rival, depth, dice)
        shoved = min(setup.stacks[rival] / setup.big_blind, _SHOVES_UP_TO)
        setup = with_stacks(setup, {rival: shoved})
    else:
        theirs = max(covering, _LEAST_TO_OPEN) if script == "open" else covering
        setup = with_stacks(setup, {you: depth, rival: theirs})
    hand = Hand(setup, Staging(dice.seed()))
    while hand.to_act not in (you, None):
        hand.apply(_move(script if hand.to_act in movers else "fold", hand.view()))
    return PausedHand.of(hand) if hand.to_act else None


def _move(script: Script, view: View) -> Action:
    assert view.legal is not None
    spot = Spot(view, view.seat)
    if script == "fold":
        return Action("fold")
    if script == "limp":
        return view.legal.check_or_call()
    if script == "shove":
        return view.legal.raise_near(spot.all_in, view.chip)
    actions = range_strategy(view, SOUND).actions
    sizes = [one.amount for one in actions if one.kind in RAISES and one.amount < spot.most]
    return view.legal.raise_near(min(sizes, default=0), view.chip)
