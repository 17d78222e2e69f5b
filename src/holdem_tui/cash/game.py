"""A sitting at a cash table, a hand at a time."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import Any

from holdem_tui import chance
from holdem_tui.cash import cashier
from holdem_tui.cash.events import (
    CashEvent,
    GameCalled,
    KillPotBegins,
    LamerMoved,
    Result,
    SittingEnded,
    TableOpened,
)
from holdem_tui.cash.kill import after_hand, is_one_win_away
from holdem_tui.cash.state import Sitting
from holdem_tui.engine.arrangement import next_staging
from holdem_tui.engine.choices import GameCall, Offer
from holdem_tui.engine.games import GAMES, Game
from holdem_tui.engine.hand import Hand
from holdem_tui.engine.house import kill_post, set_up
from holdem_tui.engine.positions import Positions, left_of
from holdem_tui.engine.setup import KillWatch, Setup
from holdem_tui.rules.schema import Ruleset

# The driver plays each `Hand` to its end, and sends back the answer to anything that asks.
Flow = Generator[CashEvent | Hand | GameCall | Offer, Any, None]

# An opponent tops up when down to this share of the buy-in.
_SHORT_STACK = 0.25


class CashGame:
    def __init__(self, rules: Ruleset, sitting: Sitting) -> None:
        self.rules = rules
        self.state = sitting

    @property
    def is_over(self) -> bool:
        return self.state.is_over

    def result(self) -> SittingEnded:
        """The results as they stand. They add up to nothing."""
        ranked = sorted(self.state.accounts.values(), key=lambda a: (-a.net, a.seat))
        places = tuple(
            Result(account.name, place, account.net, account.bought, account.hands)
            for place, account in enumerate(ranked, 1)
        )
        return SittingEnded(places, self.state.hands, self.state.kill_pots)

    def play_round(self) -> Flow:
        """The first round opens the table. Each later one is a hand."""
        sitting = self.state
        if not sitting.has_started:
            sitting.has_started = True
            seats = {seat: account.name for seat, account in sitting.dealt_in.items()}
            yield TableOpened(seats, sitting.first_button, self.rules.stakes.buy_in)
            return
        yield from self._offer_chips()
        if not self._must_close():
            yield from self._play_hand()
        if self._must_close():
            yield from self._close()

    def _must_close(self) -> bool:
        sitting = self.state
        host_has_gone = sitting.host is not None and sitting.accounts[sitting.host].status == "gone"
        return host_has_gone or len(sitting.dealt_in) < 2 or sitting.hands == sitting.hand_limit

    def _close(self) -> Iterator[CashEvent]:
        sitting = self.state
        sitting.is_over = True
        for account in sitting.accounts.values():
            if account.status != "gone":
                cashier.cash_out(sitting, account.name)
        yield self.result()

    def _offer_chips(self) -> Flow:
        rules, sitting = self.rules, self.state
        for account in sitting.dealt_in.values():
            if account.stack > rules.stakes.buy_in * _SHORT_STACK or self._must_close():
                continue
            cost = cashier.most_to_add(rules, account)
            offer = Offer(account.name, "top-up" if account.stack else "rebuy", cost, cost)
            if cost and (yield offer) == "yes":
                yield from cashier.top_up(rules, sitting, account.name)
            elif not account.stack:
                yield from cashier.cash_out(sitting, account.name)

    def _play_hand(self) -> Flow:
        rules, sitting = self.rules, self.state
        accounts = sitting.dealt_in
        sitting.last = positions = sitting.coming_positions
        sitting.hands += 1
        yield from self._choose_game(positions.button)
        game = GAMES[sitting.game]
        if game.is_split and sitting.kill.lamer is not None:
            yield LamerMoved(None, sitting.kill.lamer, "split-game", "K9")
            sitting.kill = replace(sitting.kill, lamer=None, wins=0)
        setup = self._setup(game, positions)
        if sitting.kill.killer is not None and setup.plain_limits is not None:
            sitting.kill_pots += 1
            post, kill = kill_post(rules, game), sitting.kill
            yield KillPotBegins(
                sitting.kill.killer, kill.because, post, setup.plain_limits, setup.limits
            )
        hand = Hand(
            setup, next_staging(rules, game, sitting.seed, 1, sitting.hands, sitting.arranged)
        )
        yield hand
        for seat, stack in hand.stacks.items():
            accounts[seat].record(game.name, stack, is_kill_pot=setup.killer is not None)
        if rules.kill.is_played:
            sitting.kill, rulings = after_hand(rules.kill, sitting.kill, hand)
            yield from rulings
        for account in accounts.values():
            if account.wants_to == "leave":
                yield from cashier.cash_out(sitting, account.name)
            elif account.wants_to == "sit-out" and len(sitting.dealt_in) > 2:
                yield from cashier.sit_out(sitting, account.name)

    def _choose_game(self, button: int) -> Flow:
        rules, sitting = self.rules, self.state
        accounts, games = sitting.dealt_in, rules.games
        if sitting.arranged and sitting.arranged[0].game:
            sitting.game = sitting.arranged[0].game
            return
        if rules.game_choice == "one-game" or len(games) == 1:
            sitting.game = games[0]
            return
        if not sitting.hands_of_game_left or sitting.game not in games:
            is_first = sitting.caller is None
            hands, seat, by = len(accounts), button, None
            if rules.game_choice == "each-hand":
                hands = 1
            elif sitting.caller is not None:
                # An orbit brings the button back to one player, so the call passes to the left.
                seat = left_of(sitting.caller, accounts)
            if rules.game_choice == "rotation":
                played = -1 if is_first or sitting.game not in games else games.index(sitting.game)
                sitting.game = games[(played + 1) % len(games)]
            else:
                by = accounts[seat].name
                default = chance.pick(games, sitting.seed, "game", sitting.hands)
                sitting.game = yield GameCall(by, hands, sitting.hands, default, games)
            sitting.hands_of_game_left, sitting.caller = hands, seat
            yield GameCalled(sitting.game, by, hands)
        sitting.hands_of_game_left -= 1

    def _setup(self, game: Game, positions: Positions) -> Setup:
        rules, sitting = self.rules, self.state
        accounts, kill = sitting.dealt_in, sitting.kill
        seats = {account.name: seat for seat, account in accounts.items()}
        stacks = {seat: account.stack for seat, account in accounts.items()}
        setup = set_up(rules, game, stacks, positions, killer=seats.get(kill.killer or ""))
        watch = None
        if rules.kill.is_played:
            close = [
                seat for name, seat in seats.items() if is_one_win_away(rules.kill, kill, name)
            ]
            lamer = seats.get(kill.lamer or "")
            one_win_away = () if game.is_split else tuple(close)
            watch = KillWatch(kill_post(rules, game), lamer, one_win_away, rules.kill.min_pot)
        return setup._replace(
            names={seat: name for name, seat in seats.items()},
            number=sitting.hands,
            sitting_out={
                account.seat: (account.name, account.stack)
                for account in sitting.accounts.values()
                if account.status == "sitting-out"
            },
            kill_watch=watch,
        )
