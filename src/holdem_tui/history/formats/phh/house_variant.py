"""Our own variant, whose user-defined fields say what no standard code can.

Other readers know no variant of this name, and so refuse the hand where they might misread it.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from holdem_tui.errors import HoldemError
from holdem_tui.history.formats.phh.amounts import NotNegative, Positive
from holdem_tui.history.record import UNKNOWN, HandRecord
from holdem_tui.history.written_hand import MOST_BOARDS, ReplayError, Units
from holdem_tui.poker.cards import Card, cards_text, parse_cards
from holdem_tui.poker.games import Game
from holdem_tui.poker.limits import Betting, Limits
from holdem_tui.poker.setup import Post, PostKind, Setup, Variation

HOUSE_VARIANT = "HOUSE"
_MOST_POSTS = 100

_Player = Annotated[StrictInt, Field(ge=1)]
# Whose wager a post is: the player's, nobody's, or the whole table's.
_Standing = Literal["live", "dead", "table"]


class HouseFields(BaseModel):
    model_config = ConfigDict(alias_generator=lambda name: f"_{name}")

    smallest_bets: tuple[Positive, ...]
    largest_bets: tuple[Positive, ...] = ()
    posts: tuple[tuple[_Player, PostKind, Positive, _Standing], ...] = Field(
        (), max_length=_MOST_POSTS
    )
    opens_after: _Player | None = None
    blinds: tuple[NotNegative, Positive] | None = None
    bring_in: NotNegative = Decimal(0)
    live_ante: NotNegative = Decimal(0)
    killer: _Player | None = None
    killer_acts_last: StrictBool = True
    plain_smallest_bets: tuple[Positive, ...] = ()
    plain_largest_bets: tuple[Positive, ...] = ()
    bomb_pot: StrictBool = False
    boards: StrictInt = Field(1, ge=1, le=MOST_BOARDS)
    other_boards: tuple[str, ...] = Field((), max_length=MOST_BOARDS - 1)
    house_money: NotNegative = Decimal(0)
    variations: tuple[Variation, ...] = ()

    def amounts(self) -> Iterator[Decimal]:
        yield from self.smallest_bets + self.largest_bets + (self.blinds or ())
        yield from self.plain_smallest_bets + self.plain_largest_bets
        yield from (self.bring_in, self.live_ante, self.house_money)
        yield from (post[2] for post in self.posts)

    def limits(self, game: Game, betting: Betting, units: Units, *, plain: bool = False) -> Limits:
        prefix, rounds = "plain_" * plain, len(game.streets)
        least, most = (
            tuple(map(units.to_engine, getattr(self, f"{prefix}{end}_bets")))
            for end in ("smallest", "largest")
        )
        has_most = betting in ("fixed-limit", "spread-limit")
        if (len(least), len(most)) != (rounds, rounds * has_most):
            fields = f"`_{prefix}smallest_bets`" + f" and `_{prefix}largest_bets`" * has_most
            raise ReplayError(f"{betting.capitalize()} needs {rounds} amounts, only in {fields}.")
        if any(top < bottom for bottom, top in zip(least, most, strict=False)):
            raise ReplayError("A round's largest bet is below its smallest.")
        return Limits(betting, least, most)

    def added_to(self, setup: Setup, units: Units) -> Setup:
        game, chips = setup.variant, units.to_engine
        named = {self.opens_after, self.killer, *(post[0] for post in self.posts)} - {None}
        if not named <= setup.stacks.keys():
            raise ReplayError(f"The players are 1 to {len(setup.stacks)}.")
        if self.opens_after is None and not game.streets[0].up:
            raise ReplayError("`_opens_after` is missing.")
        cards = len(setup.stacks) * game.most_cards + (game.board_size + 1) * self.boards
        if (self.boards > 1 or self.other_boards) and (game.is_stud or cards + 3 > len(game.deck)):
            raise ReplayError(f"{game.title} for {len(setup.stacks)} cannot have more boards.")
        posts = tuple(
            Post(seat, kind, chips(size), dead=standing != "live", for_table=standing == "table")
            for seat, kind, size, standing in self.posts
        )
        seat_of = {post.kind: post.seat for post in posts}
        plain = self.plain_smallest_bets and self.limits(
            game, setup.limits.betting, units, plain=True
        )
        return setup._replace(
            posts=posts,
            opens_after=self.opens_after,
            blinds=(chips(self.blinds[0]), chips(self.blinds[1])) if self.blinds else None,
            small_blind_seat=seat_of.get("small_blind"),
            big_blind_seat=seat_of.get("big_blind"),
            bring_in=chips(self.bring_in),
            ante=chips(self.live_ante),
            killer=self.killer,
            killer_acts_last=self.killer_acts_last,
            plain_limits=plain._replace(cap=setup.limits.cap) if plain else None,
            bomb_pot=self.bomb_pot,
            boards=self.boards,
            house_money=chips(self.house_money),
            variations=self.variations,
        )

    def board_cards(self, game: Game) -> tuple[tuple[Card, ...], ...]:
        try:
            boards = tuple(map(parse_cards, self.other_boards))
        except HoldemError as error:
            raise ReplayError(f"`_other_boards`: {error.message}") from None
        size = game.board_size
        if any(len(board) != size for board in boards[self.boards - 1 :]):
            raise ReplayError(f"A board that is run again has {size} cards.")
        return boards


def _description(game: Game) -> dict[str, Any]:
    """As a ruleset would give it."""
    streets = [{key: n for key, n in street._asdict().items() if n} for street in game.streets]
    return asdict(game) | {"streets": streets}


def house_fields(
    record: HandRecord, player: Mapping[int, int], amount: Callable[[int], object]
) -> dict[str, Any]:
    """The fields that `HouseFields` reads. `player` numbers the seats. None is left out."""
    setup = record.setup
    plain = setup.plain_limits or Limits(setup.limits.betting, ())

    def amounts(values: tuple[int, ...] | None) -> list[object] | None:
        return list(map(amount, values)) if values else None

    opens_after = None
    if setup.opens_after is not None:
        # The seat may be an empty one.
        opens_after = player[setup.clockwise_after(setup.opens_after)[-1]]
    posts = [
        [
            player[p.seat],
            p.kind,
            amount(p.amount),
            "table" if p.for_table else "dead" if p.dead else "live",
        ]
        for p in setup.posts
    ]
    return {
        "_game": setup.game,
        "_own_game": setup.own_game and _description(setup.own_game),
        "_betting": setup.limits.betting,
        "_smallest_bets": amounts(setup.limits.smallest),
        "_largest_bets": amounts(setup.limits.largest),
        "_posts": posts or None,
        "_opens_after": opens_after,
        "_blinds": amounts(setup.blinds),
        "_bring_in": amount(setup.bring_in) if setup.bring_in else None,
        "_live_ante": amount(setup.ante) if setup.ante else None,
        "_killer": player.get(setup.killer or 0),
        "_killer_acts_last": None if setup.killer_acts_last else False,
        "_plain_smallest_bets": amounts(plain.smallest),
        "_plain_largest_bets": amounts(plain.largest),
        "_bomb_pot": setup.bomb_pot or None,
        "_boards": setup.boards if setup.boards > 1 else None,
        "_other_boards": [cards_text(b) for b in record.other_boards if UNKNOWN not in b] or None,
        "_house_money": amount(setup.house_money) if setup.house_money else None,
        "_variations": list(setup.variations) or None,
    }
