"""One hand of any game, as a state machine with no I/O, clock or randomness of its own."""

import operator
from collections.abc import Iterable

from holdem_tui.errors import IllegalAction
from holdem_tui.poker import betting
from holdem_tui.poker import events as e
from holdem_tui.poker.actions import RAISES, Action, ActionKind, Legal, discarding
from holdem_tui.poker.cards import Card
from holdem_tui.poker.dealer import Dealer
from holdem_tui.poker.pots import Pot, build_pots, divide
from holdem_tui.poker.rulings import Ruling
from holdem_tui.poker.setup import Post, PostKind, Setup, Staging
from holdem_tui.poker.showdown import Showdown
from holdem_tui.poker.view import View
from holdem_tui.text import counted


class Hand:
    """It says who acts and what is legal, takes one action, and appends to `events`.

    A refused action raises `IllegalAction` and changes nothing. `TableRules` has an example.
    """

    def __init__(self, setup: Setup, staging: Staging) -> None:
        self.setup = setup
        self.events: list[e.HandEvent] = [e.HandStarted(setup)]
        self.to_act: int | None = None
        self._legal: Legal | None = None
        self._game = setup.variant
        self._mucking = staging.mucking
        self._turns_early = staging.slip == "early-board"
        seats = setup.clockwise_after(setup.button)
        self._chips = betting.Chips(dict(setup.stacks), seats, setup.house_money)
        self._dealer = Dealer(setup, staging, self.events.append)
        self._actions: list[e.Acted] = []
        self._shown: dict[int, tuple[Card, ...]] = {}
        self._side_pots = 0
        self._round = 1
        # The seats that have yet to discard, before this round's cards come.
        self._discarding: list[int] = []
        self._betting = self._open_first_round()
        self._advance()

    @property
    def legal(self) -> Legal:
        if self._legal is None:
            self._legal = self._betting.legal(self._seat())
        return self._legal

    @property
    def stacks(self) -> dict[int, int]:
        """Each seat's chips behind; once the hand is over, with its winnings."""
        return dict(self._chips.stacks)

    @property
    def board(self) -> tuple[Card, ...]:
        return self._dealer.board

    def view(self, seat: int | None = None) -> View:
        """What a seat may see; by default, the seat to act."""
        seat = self.to_act if seat is None else seat
        chips, dealer = self._chips, self._dealer
        if seat is None or seat not in chips.stacks:
            raise IllegalAction("Nobody is to act." if seat is None else f"Seat {seat} is empty.")
        return View(
            self.setup,
            seat,
            dealer.cards[seat],
            dealer.board,
            self._round,
            self.legal if seat == self.to_act else None,
            chips.pot,
            dict(chips.stacks),
            dict(chips.bets),
            dict(chips.put_in),
            tuple(chips.live),
            self._betting.order,
            tuple(self._actions),
            dict(dealer.up_cards),
            dict(self._shown),
            dealer.exposed,
            dealer.early_board,
            dict(dealer.drawn),
            dealer.discards.get(seat, ()),
        )

    def fold(self) -> None:
        """A hand is folded only in the betting: at a draw, this does as `call` does."""
        if self._discarding:
            self.call()
        else:
            self._fold()

    def call(self) -> None:
        """Call, or check when that is free. At a draw, stand pat, or give up the last cards."""
        seat = self._seat()
        if self._discarding:
            self.discard(self.view().down_cards[::-1][: self.legal.min_discard])
            return
        total = self._betting.call(seat) if self._betting.bet else 0
        self._wager(seat, "call" if total and total > self._chips.bets[seat] else "check", total)

    def raise_to(self, total: int) -> None:
        """Bet or raise, to this total for the round."""
        seat, legal = self._seat(), self.legal
        try:
            total = operator.index(total)
        except TypeError:
            raise IllegalAction(f"An amount is a whole number, not {total!r}.") from None
        betting.check_raise(
            self.setup, legal, total, self._chips.bets[seat] + self._chips.stacks[seat]
        )
        self._wager(seat, "bet" if legal.unopened else "raise", total)

    def discard(self, cards: Iterable[Card]) -> None:
        """Give up these down cards. With none, stand pat."""
        seat, legal, rule = self._seat(), self.legal, Ruling.DISCARD_AND_DRAW
        if not legal.is_discard:
            raise IllegalAction("It is a turn to bet, and not to discard.", rule=rule)
        try:
            chosen = [operator.index(card) for card in cards]
        except TypeError:
            raise IllegalAction(f"Discards are a list of cards, not {cards!r}.") from None
        given_up = tuple(card for card in self.view().down_cards if card in chosen)
        if len(given_up) != len(chosen):
            raise IllegalAction("Only a player's own down cards can go, each once.", rule=rule)
        if not legal.min_discard <= len(given_up) <= legal.max_discard:
            how_many = "exactly" if legal.min_discard else "at most"
            wanted = counted(legal.max_discard, "card")
            raise IllegalAction(f"Discard {how_many} {wanted}, not {len(given_up)}.", rule=rule)
        self._dealer.discard(seat, given_up, self._game.streets[self._round - 1])
        self.events.append(e.Discarded(self._round, self._discarding.pop(0), given_up))
        if not self._discarding:
            self._deal_and_open()
        self._advance()

    def apply(self, action: Action) -> None:
        kind = getattr(action, "kind", None)
        if kind == "fold":
            self.fold()
        elif kind == "discard":
            cards = action.cards if isinstance(action.amount, int) else ()
            if discarding(cards) != action:
                raise IllegalAction(f"{action!r} names no cards.")
            self.discard(cards)
        elif kind == "check" and self.legal.to_call:
            owed = self.setup.money(self.legal.to_call)
            raise IllegalAction(
                f"There is no checking: it is {owed} to call.", rule=Ruling.ORDER_OF_PLAY
            )
        elif kind in ("check", "call"):
            self.call()
        elif kind in RAISES:
            self.raise_to(getattr(action, "amount", 0))
        else:
            raise IllegalAction(f"{action!r} is not a fold, check, call, bet or raise.")

    def act_for_absent(self) -> None:
        """Muck the hand of a player who is away. One who has gone home checks when that is free."""
        seat = self._seat()
        if self._discarding:
            self.call()
        elif seat in self.setup.blinded_off and not self.legal.to_call:
            self._wager(seat, "check", self.legal.call, Ruling.ABSENT_PLAYER)
        else:
            self._fold(Ruling.ABSENT_PLAYER)

    def _seat(self) -> int:
        if self.to_act is None:
            raise IllegalAction("The hand is over.")
        return self.to_act

    def _fold(self, rule: Ruling = Ruling.NONE) -> None:
        seat = self._seat()
        self._betting.fold()
        self._record(seat, "fold", self._chips.bets[seat], 0, False, rule)
        self._dealer.muck(seat)
        self._advance()

    def _wager(self, seat: int, kind: ActionKind, total: int, rule: Ruling = Ruling.NONE) -> None:
        added, is_all_in = self._betting.wager_to(total)
        self._record(seat, kind, total, added, is_all_in, rule)
        self._advance()

    def _record(
        self, seat: int, do: PostKind | ActionKind, to: int, added: int, all_in: bool, rule: Ruling
    ) -> None:
        # A named tuple's own constructor is slow, and this is the commonest event.
        acted = tuple.__new__(e.Acted, (self._round, seat, do, to, added, all_in, rule))
        self._actions.append(acted)
        self.events.append(acted)

    def _post(self, post: Post) -> None:
        chips, seat = self._chips, post.seat
        owed = post.amount if post.dead else max(post.amount - chips.bets[seat], 0)
        paid = min(owed, chips.stacks[seat])
        if post.dead:
            chips.pay_dead(seat, paid, for_table=post.for_table)
        else:
            chips.wager(seat, paid)
        if paid:
            total = 0 if post.dead else chips.bets[seat]
            self._record(seat, post.kind, total, paid, not chips.stacks[seat], post.rule)

    def _open_first_round(self) -> betting.BettingRound:
        setup, chips, street = self.setup, self._chips, self._game.streets[0]
        self.events.append(e.StreetStarted(1, street.name))
        for post in setup.posts:
            self._post(post)
        self._dealer.deal_first(street, chips.live)
        if setup.bomb_pot:
            return self._open([], Ruling.NONE)
        forced = [post for post in setup.posts if not post.dead]
        bringer = None
        if setup.opens_after is not None:
            order, rule = betting.first_round_order(setup, self._game, setup.opens_after)
        else:
            # An ante can leave the worst card all-in; then the duty passes to the left.
            order = betting.starting_with(
                betting.worst_up_card(self._game, self._dealer.up_cards), chips.live
            )
            rule = Ruling.BRING_IN
            if setup.bring_in and len(chips.with_chips()) > 1:
                bringer = next(seat for seat in order if chips.stacks[seat])
                forced.append(Post(bringer, "bring_in", setup.bring_in, rule))
                self._post(forced[-1])
                order = setup.clockwise_after(bringer)
        largest = max(forced, key=operator.attrgetter("amount")) if forced else None
        price = largest.amount if largest else 0
        if largest and max(chips.bets.values()) < price and len(chips.with_chips()) > 1:
            by = Ruling.KILL_FINE_POINTS if largest.kind == "kill" else Ruling.UNMATCHED_BET
            self.events.append(e.PriceStands(largest.seat, chips.bets[largest.seat], price, by))
        wagers = self._open(order, rule, price)
        if bringer is not None:
            wagers.pass_over(bringer)
        return wagers

    def _open(self, order: list[int], rule: Ruling, price: int = 0) -> betting.BettingRound:
        wagers = betting.BettingRound(self._chips, self.setup, self._round - 1, order, price)
        if wagers.waiting:
            self.events.append(e.BettingOpened(self._round, tuple(wagers.waiting), rule))
        return wagers

    def _advance(self) -> None:
        """Run the hand up to the next decision, or to its end."""
        while not (waiting := self._betting.waiting):
            if self._discarding:
                self._ask_for_discards()
                return
            self._close_round()
            if len(self._chips.live) == 1 or self._round == len(self._game.streets):
                self._finish()
                return
            self._start_street()
        self.to_act, self._legal = waiting[0], None
        if self._betting.bet and (barred := self._betting.barred(waiting[0])):
            self.events.append(barred)
        if self._turns_early and len(waiting) == 1 and self._round < len(self._game.streets):
            self._dealer.turn_early(self._game.streets[self._round])

    def _start_street(self) -> None:
        street = self._game.streets[self._round]
        self._round += 1
        self.events.append(e.StreetStarted(self._round, street.name))
        if street.discard or street.draw:
            self._discarding = list(self._chips.live)
        else:
            self._deal_and_open()

    def _ask_for_discards(self) -> None:
        street, self.to_act = self._game.streets[self._round - 1], self._discarding[0]
        why = "It is time to discard", Ruling.DISCARD_AND_DRAW
        most = street.discard or street.draw
        self._legal = Legal(0, None, None, 0, False, *why, street.discard, most)

    def _deal_and_open(self) -> None:
        live, dealer = self._chips.live, self._dealer
        dealer.deal_next(self._game.streets[self._round - 1], live)
        order, rule = betting.later_round_order(self.setup, self._game, live, dealer.up_cards)
        self._betting = self._open(order, rule)

    def _close_round(self) -> None:
        chips = self._chips
        second, most = sorted(chips.put_in.values())[-2:]
        if most > second:
            seat = max(chips.put_in, key=chips.put_in.__getitem__)
            chips.wager(seat, second - most)
            self.events.append(e.Returned(seat, most - second))
        chips.bets = dict.fromkeys(chips.bets, 0)
        if all(map(chips.stacks.__getitem__, chips.live)):
            return
        with_chips = len(chips.with_chips())
        pots = build_pots(chips.put_in, chips.live, chips.for_table)
        if len(pots) - 1 > self._side_pots:
            self._side_pots = len(pots) - 1
            self.events.append(e.SidePotsFormed(pots))
        if self.setup.showdown == "all-ins":
            turns_up = with_chips <= 1 or self._round == len(self._game.streets)
        else:
            turns_up = with_chips <= 1 and not self.setup.cash
        # Nobody may choose a discard with the others' cards in view.
        turns_up &= not self._game.has_discards_after(self._round)
        if turns_up and len(chips.live) > 1 and not self._shown:
            for seat in self._showing_order():
                if seat not in self._mucking:
                    self._shown[seat] = self._dealer.cards[seat]
                    self.events.append(e.Shown(seat, self._shown[seat], Ruling.ALL_INS_TURNED_UP))

    def _showing_order(self) -> list[int]:
        """From the last aggressor. If it was checked: from the button's left, or stud's opener."""
        live, wagers = self._chips.live, self._betting
        openers = wagers.first_turns if self._game.is_stud else ()
        for seat in (wagers.aggressor, *openers):
            if seat in live:
                return betting.starting_with(seat, live)
        return list(live)

    def _finish(self) -> None:
        chips = self._chips
        self.to_act = self._legal = None
        if len(chips.live) == 1:
            (winner,), rule = chips.live, Ruling.UNCONTESTED_POT
            won = e.PotWon(0, 0, chips.pot, {winner: chips.pot}, (winner,), 0, False, (), rule)
            self._pay([won])
        else:
            self._show_down()
        self.events.append(e.HandEnded(self.stacks))

    def _show_down(self) -> None:
        chips, dealer, setup = self._chips, self._dealer, self.setup
        pots = build_pots(chips.put_in, chips.live, chips.for_table)
        favoured = self._actions if setup.odd_chip == "last-aggressor" else []
        aggressors = [acted.seat for acted in favoured if acted.do in RAISES]
        boards = dealer.boards_to_play()
        if len(boards) > 1:
            # A hand that loses on the first board may win on the next.
            setup = setup._replace(showdown="everyone")
        for run, board in enumerate(boards):
            parts = [
                Pot(divide(amount, len(boards), setup.chip)[run], seats, up_to)
                for amount, seats, up_to in pots
            ]
            showdown = Showdown(setup, self._game, parts, dealer.cards, board, self._mucking)
            revealed = list(showdown.reveal(self._showing_order(), set(self._shown)))
            self.events += [e.OtherBoard(run, board)] if run else revealed
            self._shown = {seat: dealer.cards[seat] for seat in showdown.shown}
            won = showdown.award(aggressors)
            self._pay(won if len(boards) == 1 else (pot._replace(run=run) for pot in won))

    def _pay(self, won: Iterable[e.PotWon]) -> None:
        for pot in won:
            for seat, share in pot.shares.items():
                self._chips.stacks[seat] += share
            self.events.append(pot)
