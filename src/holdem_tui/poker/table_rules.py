"""The rules of one table as plain values, and the `Setup` that they give a hand of any game."""

import math
from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Literal, NamedTuple, get_args

from holdem_tui import chance
from holdem_tui.poker import limits
from holdem_tui.poker.games import Game
from holdem_tui.poker.limits import Betting, Limits, RaiseRule
from holdem_tui.poker.positions import Positions, left_of
from holdem_tui.poker.pots import round_up
from holdem_tui.poker.rulings import Ruling
from holdem_tui.poker.setup import ExposedCardRule, OddChipRule, Post, Setup, ShowdownRule, Slip

_KILL_RULINGS = {
    "blinds": Ruling.KILL_WITH_BLINDS,
    "ante": Ruling.LIVE_ANTE,
    "bring-in": Ruling.BRING_IN,
}


class Blinds(NamedTuple):
    """`ante` is dead money: it counts toward no bet."""

    small: int
    big: int
    ante: int = 0


def can_be_bomb_pot(game: Game) -> bool:
    """It takes blinds to reckon the ante by, and a flop to start on."""
    return game.forced_bet == "blinds" and any(street.board for street in game.streets[1:2])


class TableRules(NamedTuple):
    """Amounts are chips, or cents if `cash`. A game uses only the forced bet that it names.

    >>> from holdem_tui.poker.games import HOLDEM
    >>> from holdem_tui.poker.hand import Hand
    >>> from holdem_tui.poker.setup import Staging
    >>> table = TableRules(Blinds(1, 2), betting="pot-limit")
    >>> setup = table.set_up(HOLDEM, {1: 200, 2: 200, 3: 200}, Positions(1, 2, 3))
    >>> Hand(setup, Staging(seed=1)).legal.max_raise
    7
    """

    blinds: Blinds
    big_blind_antes_for_all: bool = False
    # The forced bets of games without blinds.
    bring_in: int = 0
    live_ante: int = 0
    live_ante_seats: int | Literal["all"] = "all"
    # In such a game, dead money from the seat that would have the big blind.
    table_ante: int = 0
    # For the hands that have one.
    straddle: int = 0
    bomb_ante: int = 0

    betting: Betting = "no-limit"
    betting_by_game: tuple[tuple[str, Betting], ...] = ()
    raise_rule: RaiseRule = "last-raise"
    # Raises in a round of fixed or spread limit.
    cap: int = 3
    # Fixed limit. Left out, they are the big blind and twice the small bet.
    small_bet: int | None = None
    big_bet: int | None = None
    # Spread limit: the smallest bet, the largest, and the largest in the last round.
    spread: tuple[int, int, int] = (0, 0, 0)
    kill_multiplier: float = 1
    killer_acts_last: bool = True

    chip: int = 1
    cash: bool = False
    seats: int = 10
    level: int | None = None
    showdown: ShowdownRule = "in-order"
    odd_chip: OddChipRule = "left-of-button"
    exposed_card: ExposedCardRule = "misdeal"
    slip_percent: float = 0

    def set_up(
        self,
        game: Game,
        stacks: Mapping[int, int],
        positions: Positions,
        *,
        killer: int | None = None,
        newcomers: Collection[int] = (),
        straddler: int | None = None,
    ) -> Setup:
        """A hand for these seats. `newcomers` post a live big blind wherever they sit."""
        has_blinds = game.forced_bet == "blinds"
        posts: list[Post] = []
        opens_after = killer
        if has_blinds:
            posts = self._blind_posts(stacks, positions, newcomers)
            opens_after = positions.big_blind
        elif game.forced_bet == "ante":
            posts = self._live_antes(stacks, positions.button)
            opens_after = posts[-1].seat
        if straddler is not None:
            posts.append(Post(straddler, "straddle", self.straddle))
            opens_after = straddler
        if not has_blinds:
            posts[:0] = self._table_ante(stacks, positions.big_blind)
        if killer is not None:
            posts = [post for post in posts if post.seat != killer]
            posts.append(Post(killer, "kill", self.kill_post(game), _KILL_RULINGS[game.forced_bet]))
        return Setup(
            game.name,
            stacks,
            positions.button,
            self.limits(game) if killer is None else self.kill_limits(game),
            tuple(posts),
            opens_after,
            bring_in=self.bring_in if game.forced_bet == "bring-in" else 0,
            ante=self.live_ante if game.forced_bet == "ante" else 0,
            blinds=(self.blinds.small, self.blinds.big) if has_blinds else None,
            # A staged stack that these chips cannot make shows that smaller ones are in play.
            chip=math.gcd(self.chip, *stacks.values()),
            cash=self.cash,
            showdown=self.showdown,
            odd_chip=self.odd_chip,
            exposed_card=self.exposed_card,
            killer=killer,
            killer_acts_last=self.killer_acts_last,
            plain_limits=None if killer is None else self.limits(game),
            own_game=game.if_own,
            table_size=self.seats,
            level=self.level,
            small_blind_seat=positions.small_blind if has_blinds else None,
            big_blind_seat=positions.big_blind if has_blinds else None,
        )

    def bomb_pot(self, game: Game, stacks: Mapping[int, int], positions: Positions) -> Setup:
        """Everyone antes in place of the blinds, and the first round has no betting."""
        return self.set_up(game, stacks, positions)._replace(
            posts=tuple(Post(seat, "ante", self.bomb_ante, dead=True) for seat in sorted(stacks)),
            opens_after=positions.button,
            bomb_pot=True,
            small_blind_seat=None,
            big_blind_seat=None,
        )

    def forced_bet(self, game: Game) -> int:
        """The big blind, the ante or the bring-in, whichever the game has."""
        if game.forced_bet == "blinds":
            return self.blinds.big
        return self.live_ante if game.forced_bet == "ante" else self.bring_in

    def limits(self, game: Game) -> Limits:
        """The limits of a plain pot."""
        rounds, betting = len(game.streets), dict(self.betting_by_game).get(game.name, self.betting)
        if betting == "spread-limit":
            return limits.spread_limit(*self.spread, rounds, self.cap)
        if betting == "fixed-limit":
            small = self.small_bet or self.blinds.big
            return limits.fixed_limit(small, self.big_bet or 2 * small, rounds, self.cap)
        return Limits(betting, (self.forced_bet(game),) * rounds, raise_rule=self.raise_rule)

    def kill_post(self, game: Game) -> int:
        """What the killer posts."""
        return self._killed(self.forced_bet(game))

    def kill_limits(self, game: Game) -> Limits:
        """The limits of a kill pot."""
        plain = self.limits(game)
        return plain._replace(
            smallest=tuple(map(self._killed, plain.smallest)),
            largest=tuple(map(self._killed, plain.largest)),
        )

    def draw_slip(self, game: Game, seed: int) -> Slip | None:
        """The slip that the dealer makes in the hand with this seed, if any."""
        if not self.slip_percent or chance.uniform(seed, "slips") * 100 >= self.slip_percent:
            return None
        slips: list[Slip] = [s for s in get_args(Slip) if game.board_size or s != "early-board"]
        return chance.pick(slips, seed, "which slip")

    def _killed(self, amount: int) -> int:
        """A part kill rounds up to a chip."""
        return round_up(amount * Fraction(str(self.kill_multiplier)), self.chip)

    def _blind_posts(
        self, stacks: Mapping[int, int], positions: Positions, newcomers: Collection[int]
    ) -> list[Post]:
        small, big, ante = self.blinds
        rule = Ruling.HEADS_UP if len(stacks) == 2 else Ruling.BUTTON_AND_BLINDS
        due = (
            Post(positions.small_blind, "small_blind", small, rule),
            Post(positions.big_blind, "big_blind", big, rule),
        )
        posts = [post for post in due if post.seat in stacks and post.seat not in newcomers]
        posts += [Post(seat, "post", big, Ruling.LATE_ENTRY) for seat in sorted(newcomers)]
        if not ante:
            return posts
        if not self.big_blind_antes_for_all:
            return [Post(seat, "ante", ante, dead=True) for seat in sorted(stacks)] + posts
        # The blind comes first, so that a short big blind still has a wager to win with.
        return [*posts, Post(positions.big_blind, "ante", ante, dead=True, for_table=True)]

    def _table_ante(self, stacks: Mapping[int, int], seat: int) -> list[Post]:
        """It leaves a short stack one chip, since an ante for the table wins its payer nothing."""
        ante = min(self.table_ante, stacks[seat] - self.chip) if self.table_ante else 0
        return [Post(seat, "ante", ante, dead=True, for_table=True)] if ante > 0 else []

    def _live_antes(self, stacks: Mapping[int, int], button: int) -> list[Post]:
        wanted = self.live_ante_seats
        posts, seat = [], button
        for _ in range(len(stacks) if wanted == "all" else min(wanted, len(stacks))):
            seat = left_of(seat, stacks)
            posts.append(Post(seat, "ante", self.live_ante, Ruling.LIVE_ANTE))
        return posts
