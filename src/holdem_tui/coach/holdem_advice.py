"""What `expert` would do in no-limit hold'em, what each choice is worth, and why."""

from math import prod

from holdem_tui.ai.holdem import postflop, pricing
from holdem_tui.ai.holdem import starting_hands as hands
from holdem_tui.ai.holdem.board import board_of
from holdem_tui.ai.holdem.parameters import PREFLOP, RAISING, RIVER
from holdem_tui.ai.holdem.policy import CALL_ROW
from holdem_tui.ai.holdem.reading import read
from holdem_tui.ai.holdem.strategy import range_strategy
from holdem_tui.ai.model.ranges import normalised, top
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.stakes import bubble_factor, required_equity
from holdem_tui.ai.model.traits import SOUND
from holdem_tui.coach.options import Advice, Option
from holdem_tui.poker.actions import FOLD, Action
from holdem_tui.poker.ranges import HAND_OF
from holdem_tui.poker.rankings.batch import CARD_MASKS, HOLDING_MASKS
from holdem_tui.poker.view import View
from holdem_tui.text import counted

# Shares of the minimum defence: from a blind; and cold, against an open or a re-raise.
_DEFENDING, _COLD_CALLING = 0.9, (0.25, 0.08)
_LEAST_CALLING, _LEAST_COLD_CALLING = 0.1, 0.04


class Values:
    """Rough gains over folding, one bet ahead. In a tournament, chips lost cost prizes."""

    def __init__(self, view: View) -> None:
        self.spot = spot = Spot(view, view.seat)
        reading = read(view)
        self._ranges = reading.adapted({}, spot.round)
        holding = hands.holding_index(view.cards)
        self.draw = 0.0
        # After the flop: the total that each action comes to, and what it gains.
        self._gains: dict[int, float] = {}
        if spot.round == PREFLOP:
            self._column = HAND_OF[holding]
            self.equity = float(pricing.equity(spot, self._ranges)[0][self._column])
            return
        is_possible = (HOLDING_MASKS & CARD_MASKS[list(view.cards)].sum()) == 0
        board, outlook = board_of(view.board), reading.outlook(spot)
        self._outlook, self._column = outlook, board.columns[holding]
        column = self._column
        rivals = [board.gather(self._ranges[seat] * is_possible) for seat in spot.rivals]
        self.equity, self.draw = float(board.equity(rivals)[column]), float(board.draws[column])
        gains = outlook.sound.gains + postflop.changes_in_value(spot, outlook, SOUND, {})
        totals = (spot.bet, *outlook.sound.sizes)
        self._gains = dict(zip(totals, gains[CALL_ROW:, column].tolist(), strict=True))

    def of_calling(self) -> float:
        spot = self.spot
        if self._gains and spot.round < RIVER and spot.may_raise:
            return self._gains[spot.bet]
        if self._gains:
            return self._gain(self.equity, spot.pot + spot.to_call, min(spot.bet, spot.most))
        shares, pot = pricing.call_value(spot, self._ranges)
        return self._gain(float(shares[self._column]), pot, min(spot.bet, spot.most))

    def of_raising(self, total: int) -> float:
        spot = self.spot
        total = min(total, spot.most)
        if self._gains:
            return self._gains.get(total) or self._of_an_unusual_size(total)
        stays = {seat: self._staying(seat, total) for seat in spot.rivals}
        order, called = hands.all_in_order(), 0 * hands.DEALT
        for seat, share in stays.items():
            weights = normalised(self._ranges[seat])
            called = called + weights * top(weights, order, share)
        share = float(hands.equity_against(called)[self._column])
        folds = prod(1 - stay for stay in stays.values())
        pot = spot.pot + 2 * total - spot.wagered - spot.table.bets[spot.villain]
        return folds * spot.pot + (1 - folds) * self._gain(share, pot, total)

    def _of_an_unusual_size(self, total: int) -> float:
        spot, outlook, size = self.spot, self._outlook, self.spot.pot_fraction(total)
        outlook = outlook._replace(sound=outlook.sound._replace(sizes=(total,)))
        risk, folds = bubble_factor(spot, total, SOUND), [size / (1 + size)]
        values = postflop.rough_values(spot, outlook, outlook.ahead, folds, risk)
        return float(values[-1, self._column])

    def _staying(self, seat: int, total: int) -> float:
        spot = self.spot
        if not spot.table.stacks[seat]:
            return 1
        usual = 1 / (1 + spot.pot_fraction(total))
        if seat not in spot.waiting:
            return max(_LEAST_CALLING, usual)
        is_defending = spot.table.bets[seat] >= spot.blind and not spot.raises
        share = _DEFENDING if is_defending else _COLD_CALLING[bool(spot.raises)]
        return max(_LEAST_COLD_CALLING, usual * share)

    def _gain(self, share: float, pot: float, total: int) -> float:
        paid = max(0, total - self.spot.wagered)
        return share * (pot - paid) - (1 - share) * paid * bubble_factor(self.spot, total, SOUND)


# An action that `expert` takes less often than this is not one of its choices.
_RARE = 0.05


def advise(view: View, also: Action | None) -> Advice:
    mix, values = range_strategy(view, SOUND), Values(view)
    mine = mix.chances[:, hands.holding_index(view.cards)].tolist()
    chances = {FOLD: 0.0, **dict(zip(mix.actions, mine, strict=True))}
    if also is not None and also.kind in ("bet", "raise"):
        chances.setdefault(also, 0.0)
    options = [Option(action, chance, _value(action, values)) for action, chance in chances.items()]
    # The policy weighs more than these estimates do, so nothing it shuns is rated above its choice.
    options.sort(key=lambda option: (-option.chance, -option.value))
    if options[0].value < 0:
        options[0] = options[0]._replace(value=0)
    ceiling = options[0].value
    options = [o._replace(value=min(o.value, ceiling)) if o.chance < _RARE else o for o in options]
    needed = required_equity(values.spot, 1)
    reason = _before_the_flop if view.round == PREFLOP else _after_the_flop
    action = options[0].action
    why = _for_the_prizes(action, values) or reason(action, values)
    return Advice(tuple(options), values.equity, needed, why)


def _value(action: Action, values: Values) -> float:
    if action.kind == "fold":
        return 0
    is_raise = action.kind in ("bet", "raise")
    return values.of_raising(action.amount) if is_raise else values.of_calling()


def _for_the_prizes(action: Action, values: Values) -> str:
    spot, equity = values.spot, values.equity
    plain = required_equity(spot, 1)
    real = required_equity(spot, bubble_factor(spot, spot.bet, SOUND))
    if action.kind == "fold" and plain < equity < real and spot.setup.prizes:
        return (
            f"With prizes at stake a call needs {real:.0%}, not the {plain:.0%} that the pot "
            f"suggests, and you have about {equity:.0%}."
        )
    if action.kind == "call" and real < equity < plain:
        return f"The bounty brings what a call needs down to {real:.0%}, and you have {equity:.0%}."
    return ""


def _at_the_price(action: Action, values: Values) -> str:
    equity, needed = values.equity, required_equity(values.spot, 1)
    odds = f"You win about {equity:.0%} of the time and the price asks for {needed:.0%}"
    if action.kind == "fold":
        if equity < needed:
            return f"{odds}, so a call loses chips."
        if any(seat != values.spot.setup.big_blind_seat for seat in values.spot.waiting):
            return f"{odds}, too thin a margin with players still to act."
        if values.spot.round == RIVER or not values.spot.may_raise:
            return f"{odds}; it is close, and you have better hands to call with."
        return f"{odds}, but later bets would often push this hand out first."
    if equity >= needed:
        return f"{odds}, so a call pays."
    if values.draw > 0.1 or values.spot.round == PREFLOP:
        return f"{odds}, but you stand to win more when you make a strong hand."
    return f"{odds}; it is close, and folding hands this good would let any bluff work."


def _before_the_flop(action: Action, values: Values) -> str:
    spot = values.spot
    behind = f"{counted(len(spot.waiting), 'player')} still to act"
    if action.kind == "check":
        return "The flop is free, and this hand does not need a bigger pot."
    if action.kind != "raise":
        if spot.raises or not spot.may_raise:
            return _at_the_price(action, values)
        if action.kind == "fold":
            return f"This hand is too weak to play with {behind}."
        return "This hand is worth a cheap flop, and does not need a bigger pot."
    if action.amount >= spot.most and spot.most <= 2 * RAISING.short * spot.blind:
        blinds = round(spot.most / spot.blind)
        return f"With only {blinds} big blinds at stake, all-in makes the most of this hand."
    if not spot.raises:
        if len(spot.waiting) < len(spot.rivals):
            return "This hand is ahead of those that only call the blind, so make them pay."
        return f"This hand is good enough to open with {behind}, and a raise may win at once."
    if values.equity > 0.5:
        return f"You win about {values.equity:.0%} against the raiser's hands, so build the pot."
    return "A re-raise often wins at once, and this hand still has a fair chance when it is called."


def _after_the_flop(action: Action, values: Values) -> str:
    equity, spot = values.equity, values.spot
    is_ahead = equity > 1.1 / (len(spot.rivals) + 1)
    if action.kind in ("fold", "call"):
        return _at_the_price(action, values)
    if action.kind == "check":
        if spot.last_aggressor() in spot.waiting and is_ahead:
            return "Let the player who has been raising bet again, with weak hands as well as good."
        if is_ahead:
            return f"You win about {equity:.0%} of the time, but few worse hands would call a bet."
        return f"You win only about {equity:.0%} of the time, so keep the pot small."
    if values.draw > 0.12 and equity < 0.65:
        return "They may fold now, and if they call you can still make your draw."
    if is_ahead:
        return f"You win about {equity:.0%} of the time, and worse hands will pay to stay in."
    return "This hand will seldom win a showdown, so its best chance is to make better hands fold."
