"""A sitting at a cash table, a hand at a time."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace

from holdem_tui import chance
from holdem_tui.errors import HoldemError
from holdem_tui.league.arrangement import Arrangement
from holdem_tui.league.cash import cashier, events
from holdem_tui.league.cash.kill import MainPot, after_hand, is_one_win_away
from holdem_tui.league.cash.state import KillState, Sitting
from holdem_tui.league.choices import GameCall, Offer
from holdem_tui.league.tournament.events import Presence
from holdem_tui.play.contest import Round
from holdem_tui.play.deal import next_hand
from holdem_tui.poker.events import PotWon
from holdem_tui.poker.games import Game
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.positions import Positions, left_of
from holdem_tui.poker.rulings import Ruling
from holdem_tui.poker.setup import KillWatch, Setup
from holdem_tui.poker.table_rules import TableRules, can_be_bomb_pot
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import table_rules
from holdem_tui.text import counted, dollars

# An opponent tops up when down to this share of the buy-in.
_SHORT_STACK = 0.25


class CashGame:
    """A `Contest` at one table. It runs until its host leaves, or for a set number of hands."""

    def __init__(self, rules: Ruleset, sitting: Sitting) -> None:
        self.rules = rules
        self.state = sitting

    @property
    def chip(self) -> int:
        return self.rules.stakes.chip

    def play_round(self) -> Round:
        sitting = self.state
        if not sitting.has_started:
            sitting.has_started = True
            seats = {seat: account.name for seat, account in sitting.dealt_in.items()}
            yield events.TableOpened(seats, sitting.first_button, self.rules.stakes.buy_in)
            return
        yield from self._offer_chips()
        if not self._must_close():
            yield from self._play_hand()
        if self._must_close():
            yield from self._close()

    def check_progress(self) -> None:
        """A cash game has no end to reach: it lasts for as many hands as were asked for."""

    def result(self) -> events.SittingEnded:
        return cashier.sitting_result(self.state)

    def progress(self, person: str | None) -> str:
        hands = counted(self.state.hands, "hand")
        if person not in self.state.accounts:
            return hands
        net = self.state.accounts[person].net
        way = "up" if net > 0 else "down"
        return f"{hands}, {way} {dollars(abs(net))}" if net else f"{hands}, even"

    def stacks(self) -> dict[str, int]:
        accounts = sorted(self.state.accounts.values(), key=lambda account: account.seat)
        return {account.name: account.stack for account in accounts if account.status != "gone"}

    def table_of(self, name: str) -> int:
        return 1

    def seats_beside(self, name: str) -> dict[int, str]:
        return {seat: account.name for seat, account in self.state.dealt_in.items()}

    def absence_of(self, name: str) -> str:
        return "sitting out" if self.state.accounts[name].status == "sitting-out" else ""

    def reseat(self) -> None:
        """Nobody changes seats in a cash game."""

    def set_stack(self, name: str, stack: int) -> None:
        account = cashier.at_table(self.state, name)
        # The ledger must still sum to zero.
        account.bought += stack - account.stack
        account.stack = stack

    def set_presence(self, name: str, now: Presence) -> Sequence[events.CashEvent]:
        change = {"away": cashier.sit_out, "left": cashier.cash_out, "back": cashier.sit_in}[now]
        return change(self.state, name)

    def change_rules(self, rules: Ruleset) -> Sequence[events.CashEvent]:
        sitting = self.state
        if not rules.is_cash:
            raise HoldemError(
                "A cash game cannot turn into a tournament. Start a new game for that."
            )
        last = max((sitting.accounts[name].seat for name in self.stacks()), default=0)
        if last > rules.table_size:
            raise HoldemError(f"Seat {last} is taken, so table_size cannot be less than that.")
        if rules.game_choice != self.rules.game_choice:
            sitting.hands_of_game_left = 0
        if not rules.kill.is_played:
            sitting.kill = KillState()
        self.rules = rules
        return []

    def _must_close(self) -> bool:
        sitting = self.state
        host_has_gone = sitting.host is not None and sitting.accounts[sitting.host].status == "gone"
        return host_has_gone or len(sitting.dealt_in) < 2 or sitting.hands == sitting.hand_limit

    def _close(self) -> Iterator[events.CashEvent]:
        sitting = self.state
        sitting.is_over = True
        for account in sitting.accounts.values():
            if account.status != "gone":
                cashier.cash_out(sitting, account.name)
        yield self.result()

    def _offer_chips(self) -> Round:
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

    def _play_hand(self) -> Round:
        rules, sitting = self.rules, self.state
        accounts = sitting.dealt_in
        positions, plan = sitting.coming_positions, next(iter(sitting.arranged), Arrangement())
        sitting.hands += 1
        yield from self._choose_game(positions.button)
        game, table = rules.game(sitting.game), table_rules(rules)
        if game.is_split and sitting.kill.lamer is not None:
            yield events.LamerMoved(None, sitting.kill.lamer, "split-game", Ruling.LAMER)
            sitting.kill = replace(sitting.kill, lamer=None, wins=0)
        stacks = {seat: account.stack for seat, account in accounts.items()}
        if self._is_bomb_pot(game, plan):
            # The button stays for the next hand, if that has blinds that someone would skip.
            setup, sitting.last_bomb_pot = table.bomb_pot(game, stacks, positions), sitting.hands
            sitting.last = positions if rules.bomb_pot.every == 1 else sitting.last
        else:
            straddler = yield from self._straddler(table, game, positions, plan)
            killer = next(
                (s for s, one in accounts.items() if one.name == sitting.kill.killer), None
            )
            setup = table.set_up(game, stacks, positions, killer=killer, straddler=straddler)
            sitting.last = positions
        setup = self._described(setup, table)
        if sitting.kill.killer is not None and setup.plain_limits is not None:
            sitting.kill_pots += 1
            post, kill = table.kill_post(game), sitting.kill
            yield events.KillPotBegins(
                sitting.kill.killer, kill.because, post, setup.plain_limits, setup.limits
            )
        hand = next_hand(setup, table, sitting.seed, sitting.arranged)
        yield hand
        for seat, stack in hand.stacks.items():
            accounts[seat].record(game.name, stack, is_kill_pot=setup.killer is not None)
        if rules.kill.is_played:
            sitting.kill, rulings = after_hand(rules.kill, sitting.kill, main_pot(hand))
            yield from rulings
        for account in accounts.values():
            if account.wants_to == "leave":
                yield from cashier.cash_out(sitting, account.name)
            elif account.wants_to == "sit-out" and len(sitting.dealt_in) > 2:
                yield from cashier.sit_out(sitting, account.name)

    def _choose_game(self, button: int) -> Round:
        rules, sitting = self.rules, self.state
        accounts, games = sitting.dealt_in, rules.games
        if sitting.arranged and sitting.arranged[0].game in rules.known_games:
            sitting.game = str(sitting.arranged[0].game)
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
            yield events.GameCalled(
                sitting.game, by, hands, own_game=rules.game(sitting.game).if_own
            )
        sitting.hands_of_game_left -= 1

    def _is_bomb_pot(self, game: Game, plan: Arrangement) -> bool:
        """One that falls due in a kill pot, or in a game with no flop, waits."""
        sitting, every = self.state, self.rules.bomb_pot.every
        if not every or sitting.kill.killer is not None or not can_be_bomb_pot(game):
            return False
        is_due = sitting.hands - sitting.last_bomb_pot >= every
        return is_due if plan.bomb_pot is None else plan.bomb_pot

    def _straddler(
        self, table: TableRules, game: Game, positions: Positions, plan: Arrangement
    ) -> Generator[Offer, str, int | None]:
        """Nobody straddles heads-up, in a kill pot, or all-in."""
        terms, sitting, accounts = self.rules.straddle, self.state, self.state.dealt_in
        if terms.seat == "nobody" or game.forced_bet != "blinds" or len(accounts) < 3:
            return None
        seat = (
            positions.button if terms.seat == "button" else left_of(positions.big_blind, accounts)
        )
        if sitting.kill.killer is not None or accounts[seat].stack <= table.straddle:
            return None
        if terms.required or plan.straddle is not None:
            return seat if terms.required or plan.straddle else None
        is_keen = 100 * chance.uniform(sitting.seed, "straddle", sitting.hands) < terms.percent
        size, usual = table.straddle, "yes" if is_keen else "no"
        answer = yield Offer(accounts[seat].name, "straddle", size, size, usual)
        return seat if answer == "yes" else None

    def _described(self, setup: Setup, table: TableRules) -> Setup:
        rules, sitting, game = self.rules, self.state, setup.variant
        accounts, kill = sitting.dealt_in, sitting.kill
        seats = {account.name: seat for seat, account in accounts.items()}
        watch = None
        if rules.kill.is_played:
            close = [seats[name] for name in seats if is_one_win_away(rules.kill, kill, name)]
            lamer = seats.get(kill.lamer or "")
            one_win_away = () if game.is_split else tuple(close)
            watch = KillWatch(table.kill_post(game), lamer, one_win_away, rules.kill.min_pot)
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


def main_pot(hand: Hand) -> MainPot:
    """What the kill rules need to know of a finished hand."""
    setup = hand.setup
    halves = [won for won in hand.events if isinstance(won, PotWon) and won.pot == 0]
    winners = [[setup.name(seat) for seat in won.shares] for won in halves]
    amount = sum(won.amount for won in halves)
    return MainPot(winners, amount, setup.variant.is_split, bool(halves[0].value))
