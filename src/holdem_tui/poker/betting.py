"""One round of betting, the same in every game: who opens, whose turn it is, what they may do."""

from collections.abc import Mapping, Sequence

from holdem_tui.errors import IllegalAction
from holdem_tui.poker.actions import Legal
from holdem_tui.poker.cards import Card, ace_low_order
from holdem_tui.poker.events import RaiseBarred
from holdem_tui.poker.games import Game
from holdem_tui.poker.rulings import Ruling
from holdem_tui.poker.setup import Setup

UpCards = Mapping[int, tuple[Card, ...]]


class Chips:
    """Where every seat's chips are during a hand."""

    def __init__(self, stacks: dict[int, int], seats: list[int], house_money: int = 0) -> None:
        self.stacks = stacks
        self.bets = dict.fromkeys(stacks, 0)
        self.put_in = dict.fromkeys(stacks, 0)
        # An ante paid for the whole table is nobody's own, so it makes no side pot.
        self.for_table = self.pot = house_money
        self.live = seats

    def wager(self, seat: int, amount: int) -> None:
        """Move chips from a stack to the table; a negative amount takes them back."""
        self.stacks[seat] -= amount
        self.bets[seat] += amount
        self.put_in[seat] += amount
        self.pot += amount

    def pay_dead(self, seat: int, amount: int, *, for_table: bool) -> None:
        self.stacks[seat] -= amount
        self.pot += amount
        if for_table:
            self.for_table += amount
        else:
            self.put_in[seat] += amount

    def with_chips(self) -> list[int]:
        return [seat for seat in self.live if self.stacks[seat]]


class BettingRound:
    """`bet` is the price of staying in. A forced bet sets it, even one that was posted short."""

    def __init__(
        self, chips: Chips, setup: Setup, index: int, order: Sequence[int], bet: int
    ) -> None:
        self._chips, self._limits, self._index = chips, setup.limits, index
        self._variations = setup.variations
        self._cap = setup.limits.cap if len(chips.live) > 2 else None
        # Only full raises count toward the cap. The bet under them may be of any size.
        self._raises = 0
        self._last_raise = 0 if "straddle-is-a-raise" in setup.variations else bet
        # Whether the bet to match is an all-in for less than a full wager.
        self._is_short = bet > 0 and max(chips.bets.values()) < bet
        # The price when each seat last acted.
        self._matched: dict[int, int] = {}
        self.bet = bet
        self.order = tuple(order)
        self.aggressor: int | None = None
        self.waiting = list(filter(chips.stacks.__getitem__, order))
        self._able = len(self.waiting)
        self._close_if_settled()
        # Who had to act as the round opened: nobody, if no betting was possible.
        self.first_turns = tuple(self.waiting)

    def pass_over(self, seat: int) -> None:
        """A bring-in has no option: it acts again only if it is raised."""
        if seat in self.waiting:
            self.waiting.remove(seat)

    def call(self, seat: int) -> int:
        """The total that a call brings the seat to."""
        chips = self._chips
        price = self.bet if self._able > 1 else max(chips.bets.values())
        all_in = chips.bets[seat] + chips.stacks[seat]
        return price if price < all_in else all_in

    def legal(self, seat: int) -> Legal:
        chips, bet, call = self._chips, self.bet, self.call(seat)
        to_call = call - chips.bets[seat]
        all_in = chips.bets[seat] + chips.stacks[seat]
        if self._able == 1:
            why = "Everyone else is all-in"
            return Legal(call, None, None, to_call, False, why, Ruling.UNMATCHED_BET)
        if all_in == call:
            return Legal(call, None, None, to_call, False, "No chips to raise", Ruling.BET_SIZE)
        if barred := self.barred(seat):
            why = "Betting is capped" if barred.reason == "capped" else "Short all-in: no re-raise"
            return Legal(call, None, None, to_call, False, why, barred.rule)
        least = self._limits.full_raise_over(bet, self._last_raise, self._index)
        most = self._limits.most_over(bet, chips.pot + to_call, self._index)
        most = all_in if most is None else min(all_in, max(least, most))
        if self._is_short and "short-all-in-completed" in self._variations:
            least = bet + 1
        return Legal(call, min(least, all_in), most, to_call, not bet)

    def barred(self, seat: int) -> RaiseBarred | None:
        """The ruling that stops a seat that could otherwise raise, if there is one."""
        chips, matched = self._chips, self._matched.get(seat)
        if self._able == 1 or chips.bets[seat] + chips.stacks[seat] <= self.bet:
            return None
        is_capped = self._cap is not None and self._raises >= self._cap
        if is_capped and not self._limits.is_unopened(self.bet, self._index):
            return RaiseBarred(seat, "capped", self.bet, matched or 0, 0, self._limits.rule)
        if matched is None or "short-all-in-reopens" in self._variations:
            return None
        if not matched and "short-all-in-reopens-for-checks" in self._variations:
            return None
        needed = self._limits.full_raise_over(matched, self._last_raise, self._index)
        if self.bet >= needed:
            return None
        rule = Ruling.DOUBLE_RAISE if self._limits.raise_rule == "double" else Ruling.SHORT_ALL_IN
        return RaiseBarred(seat, "short-all-in", self.bet, matched, needed, rule)

    def fold(self) -> None:
        self._chips.live.remove(self.waiting.pop(0))
        self._able -= 1
        self._close_if_settled()

    def wager_to(self, total: int) -> tuple[int, bool]:
        """Check, call, bet or raise, to a legal total. Gives the chips added, and if all-in."""
        seat = self.waiting.pop(0)
        if not total:
            self._matched[seat] = self.bet
            return 0, False
        chips = self._chips
        added = total - chips.bets[seat]
        chips.wager(seat, added)
        if total > self.bet:
            self._raise(seat, total)
        self._matched[seat] = self.bet
        if chips.stacks[seat]:
            return added, False
        self._able -= 1
        self._close_if_settled()
        return added, True

    def _raise(self, seat: int, total: int) -> None:
        limits = self._limits
        is_full = total >= limits.full_raise_over(self.bet, self._last_raise, self._index)
        self._is_short = not is_full and not self._chips.stacks[seat]
        if is_full:
            self._last_raise = total - self.bet
            self._raises += not limits.is_unopened(self.bet, self._index)
        self.bet = total
        self.aggressor = seat
        place = self.order.index(seat)
        others = self.order[place + 1 :] + self.order[:place]
        self.waiting = [s for s in others if self._chips.stacks[s] and s in self._chips.live]

    def _close_if_settled(self) -> None:
        """With nobody left to bet against, a player who owes nothing has nothing to decide."""
        if self.waiting and self._able == 1:
            bets = self._chips.bets
            if len(self._chips.live) == 1 or bets[self.waiting[0]] >= max(bets.values()):
                self.waiting.clear()


_SMALLEST_BECAUSE = {
    Ruling.MIN_RAISE: "a raise adds at least the last bet or raise, and at least the big blind",
    Ruling.DOUBLE_RAISE: "a raise at least doubles the bet, and adds at least the big blind",
    Ruling.SPREAD_LIMIT: "a raise adds at least the last bet or raise, within the limits",
    Ruling.FIXED_OR_POT_LIMIT: "the size is fixed",
}
_LARGEST_BECAUSE = {
    "no-limit": ("that is all-in", Ruling.BET_SIZE),
    "pot-limit": ("a raise is at most the pot after calling", Ruling.FIXED_OR_POT_LIMIT),
    "fixed-limit": ("the size is fixed", Ruling.FIXED_OR_POT_LIMIT),
    "spread-limit": ("that is the top of the limits", Ruling.SPREAD_LIMIT),
}


def check_raise(setup: Setup, legal: Legal, total: int, all_in: int) -> None:
    """Refuse a bet or raise to `total` from a seat whose whole stack would make `all_in`."""
    if legal.min_raise is None or legal.max_raise is None:
        raise IllegalAction(f"{legal.no_raise}: call or fold.", rule=legal.no_raise_rule)
    if total in (legal.min_raise, legal.max_raise):
        return
    limits, wager = setup.limits, "bet is" if legal.unopened else "raise is to"
    least, most = setup.money(legal.min_raise), setup.money(legal.max_raise)
    if total < legal.min_raise:
        if legal.unopened:
            rule = limits.rule if limits.largest else Ruling.BET_SIZE
            raise IllegalAction(f"The smallest bet is {least}.", rule=rule)
        because = "that is all-in" if legal.min_raise == all_in else _SMALLEST_BECAUSE[limits.rule]
        raise IllegalAction(f"The smallest raise is to {least}: {because}.", rule=limits.rule)
    if total > legal.max_raise:
        is_all_in = legal.max_raise == all_in
        because, rule = _LARGEST_BECAUSE["no-limit" if is_all_in else limits.betting]
        raise IllegalAction(f"The largest {wager} {most}: {because}.", rule=rule)
    if total % setup.chip:
        chip = setup.money(setup.chip)
        raise IllegalAction(
            f"A wager is a multiple of the smallest chip, {chip}.", rule=Ruling.WHOLE_CHIPS
        )


def starting_with(seat: int, seats: Sequence[int]) -> list[int]:
    place = seats.index(seat)
    return [*seats[place:], *seats[:place]]


def worst_up_card(game: Game, up_cards: UpCards) -> int:
    """The seat that brings it in: the lowest card, or the highest when the game is for low."""
    first = game.halves[0]
    if first.is_low:
        order = int if first.kind == "deuce-to-seven" else ace_low_order
        return max(up_cards, key=lambda seat: max(map(order, up_cards[seat])))
    return min(up_cards, key=lambda seat: min(up_cards[seat]))


def first_round_order(setup: Setup, game: Game, opens_after: int) -> tuple[list[int], Ruling]:
    """The order of play, and the rule that sets it."""
    order = setup.clockwise_after(opens_after)
    if setup.killer is not None and game.forced_bet == "bring-in":
        return order, Ruling.BRING_IN
    if setup.killer is not None and setup.killer_acts_last:
        order.remove(setup.killer)
        return [*order, setup.killer], Ruling.KILLER_ACTS_LAST
    if game.forced_bet == "blinds":
        return order, Ruling.HEADS_UP if len(order) == 2 else Ruling.ORDER_OF_PLAY
    return order, Ruling.LIVE_ANTE if game.forced_bet == "ante" else Ruling.BRING_IN


def later_round_order(
    setup: Setup, game: Game, live: list[int], up_cards: UpCards
) -> tuple[list[int], Ruling]:
    """`live` runs from the left of the button, which also settles a tie between up cards."""
    showing = game.showing
    if showing is None or not up_cards:
        return live, Ruling.ORDER_OF_PLAY
    in_line = live
    if "opener-by-suit" in setup.variations:
        in_line = sorted(live, key=lambda seat: max(up_cards[seat]), reverse=not showing.is_low)
    opener = max(in_line, key=lambda seat: showing.value(up_cards[seat], ()))
    return starting_with(opener, live), Ruling.STUD_DEAL
