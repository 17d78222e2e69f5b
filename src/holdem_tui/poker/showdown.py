"""The end of a hand: who shows, who mucks, and who is paid from each half of each pot."""

from collections.abc import Iterator, Mapping, Sequence

from holdem_tui.poker.cards import Card, ace_low_order
from holdem_tui.poker.events import Mucked, PotWon, Shown
from holdem_tui.poker.games import Game
from holdem_tui.poker.pots import Pot, divide
from holdem_tui.poker.rulings import Ruling
from holdem_tui.poker.setup import Setup


class Showdown:
    def __init__(
        self,
        setup: Setup,
        game: Game,
        pots: Sequence[Pot],
        cards: Mapping[int, tuple[Card, ...]],
        board: tuple[Card, ...],
        mucking: tuple[int, ...],
    ) -> None:
        self._setup, self._game, self._pots, self._cards = setup, game, pots, cards
        self._values = [
            {seat: ranking.value(cards[seat], board) for seat in pots[0].seats}
            for ranking in game.halves
        ]
        # For each half of each pot: who may win it and their values; and the best shown so far.
        self._contests = [(pot.seats, values) for pot in pots for values in self._values]
        self._to_tie = [1] * len(self._contests)
        self._mucking = mucking
        self.shown: set[int] = set()
        self._mucked: set[int] = set()

    def reveal(self, order: Sequence[int], already_up: set[int]) -> Iterator[Shown | Mucked]:
        everyone_shows = self._setup.showdown == "everyone"
        rule = Ruling.EVERYONE_SHOWS if everyone_shows else Ruling.SHOW_IN_ORDER
        for seat in already_up:
            self._takes_a_lead(seat)
        self.shown |= already_up
        for seat in order:
            if seat in already_up:
                continue
            if seat not in self._mucking and (self._takes_a_lead(seat) or everyone_shows):
                self.shown.add(seat)
                yield Shown(seat, self._cards[seat], rule)
            else:
                self._mucked.add(seat)
                yield Mucked(seat, rule)

    def award(self, aggressors: Sequence[int] = ()) -> Iterator[PotWon]:
        """An odd chip goes to the last of `aggressors` among a pot's winners, if there is one."""
        latest = {seat: turn for turn, seat in enumerate(aggressors, 1)}
        for index, pot in enumerate(self._pots):
            seats = [seat for seat in pot.seats if seat not in self._mucked]
            # If all who could win a pot threw their cards away, the last to do so had won it.
            seats = seats or [seat for seat in self._mucking if seat in pot.seats][-1:]
            best = [max(map(values.__getitem__, seats)) for values in self._values]
            halves = [half for half, value in enumerate(best) if value or half == 0]
            amounts = divide(pot.amount, len(halves), self._setup.chip)
            for half, amount in zip(halves, amounts, strict=True):
                winners = [seat for seat in seats if self._values[half][seat] == best[half]]
                shares = self._share(amount, winners, half, latest)
                smallest = min(shares.values())
                odd_chips = tuple([seat for seat, share in shares.items() if share > smallest])
                is_halved = len(halves) > 1
                rule = Ruling.READING_HANDS if self._game.is_split else Ruling.BEST_HAND_WINS
                if (odd_chips and self._game.is_stud) or amounts[0] != amounts[-1]:
                    rule = Ruling.ODD_CHIP
                elif odd_chips:
                    rule = Ruling.BEST_HAND_WINS
                won = PotWon(
                    index, half, amount, shares, pot.seats, best[half], is_halved, odd_chips, rule
                )
                yield won._replace(to_aggressor=True) if latest.keys() & odd_chips else won

    def _takes_a_lead(self, seat: int) -> bool:
        """Make this the hand to tie wherever it is at least as good as those shown, if anywhere."""
        leads = False
        for index, (seats, values) in enumerate(self._contests):
            if seat in seats and values[seat] >= self._to_tie[index]:
                self._to_tie[index], leads = values[seat], True
        return leads

    def _share(
        self, amount: int, winners: list[int], half: int, latest: Mapping[int, int]
    ) -> dict[int, int]:
        """Odd chips go by the `latest` bet, if any; then from the button, or in stud by a card."""
        if len(winners) == 1:
            return {winners[0]: amount}
        if self._game.is_stud:
            if self._game.halves[half].is_low:
                winners.sort(key=lambda seat: min(map(ace_low_order, self._cards[seat])))
            else:
                winners.sort(key=lambda seat: -max(self._cards[seat]))
        winners.sort(key=lambda seat: -latest.get(seat, 0))
        return dict(zip(winners, divide(amount, len(winners), self._setup.chip), strict=True))
