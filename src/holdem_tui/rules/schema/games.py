"""A game of the house's own, as a ruleset describes it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_serializer, model_validator

from holdem_tui.poker.game_flaws import LONGEST_SUMMARY, MOST_STREETS, checked
from holdem_tui.poker.games import GAMES, ForcedBet, Game, Street, described
from holdem_tui.poker.rankings import RankingName
from holdem_tui.rules.schema.fields import AnyCase, Section, Whole, list_entries
from holdem_tui.text import capitalised, clipped

MOST_OWN_GAMES = 40

if TYPE_CHECKING:
    ShippedGame = str
    GameName = str
else:
    ShippedGame = Literal[*GAMES]
    # One of ours, or of `own_games`. Only the whole ruleset can tell whether there is such a game.
    GameName = ShippedGame | str


def _as_list(given: object) -> object:
    if isinstance(given, str):
        return [] if given.strip().lower() == "any" else list_entries(given)
    return given if isinstance(given, list | tuple | None) else [given]


_OneOrMore = BeforeValidator(_as_list)


class OwnStreet(Section):
    name: str = Field("", description='What it is called, such as "Flop".')
    down: Whole = Field(0, description="Cards dealt face down to each player.")
    up: Whole = Field(0, description="Cards dealt face up to each player.")
    board: Whole = Field(0, description="Cards turned up for all to share.")
    discard: Whole = Field(0, description="First, each player gives up this many down cards.")
    draw: Whole = Field(0, description="First, each player may change up to this many down cards.")

    @model_serializer
    def _as_written(self) -> dict[str, Any]:
        return {key: value for key, value in self if value}


class OwnGame(Section):
    name: Annotated[str, AnyCase] = Field(description="What `games` calls it.")
    like: Annotated[ShippedGame, AnyCase] | None = Field(
        None, description="One of our games, which gives whatever is left out."
    )
    title: str | None = Field(None, description="What it is called on screen.")
    summary: str | None = Field(None, description="One line about it.")
    streets: tuple[OwnStreet, ...] | None = Field(
        None, description="The cards before each round of betting.", max_length=10 * MOST_STREETS
    )
    hole_cards_used: Annotated[tuple[Whole, ...] | None, _OneOrMore] = Field(
        None, description='How many of a player\'s own cards play: a number, a list, or "any".'
    )
    forced_bet: Annotated[ForcedBet, AnyCase] | None = Field(
        None, description="What starts the pot."
    )
    rankings: Annotated[tuple[Annotated[RankingName, AnyCase], ...] | None, _OneOrMore] = Field(
        None, description="The one that wins the pot, or the two that halve it."
    )

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        try:
            _game_of(self)
        except ValueError as flaw:
            raise ValueError(f"({clipped(self.name)}) {flaw}") from None
        return self


@lru_cache(maxsize=16)
def known_games(own: tuple[OwnGame, ...]) -> dict[str, Game]:
    """Ours, and then the house's, by name."""
    return GAMES | {game.name: _game_of(game) for game in own}


def _game_of(own: OwnGame) -> Game:
    if own.name in GAMES:
        raise ValueError(f'is one of our games. Rename yours, and give it like = "{own.name}"')
    if own.streets is None and own.like is None:
        raise ValueError('needs streets, or a game to start from, as in like = "holdem"')
    fields: dict[str, Any] = {} if own.like else {"forced_bet": "blinds", "rankings": ["high"]}
    fields |= {"title": own.name.replace("-", " ").capitalize(), "summary": "-"}
    fields |= own.model_dump(exclude_none=True)
    streets = fields.get("streets", ())
    for street, name in zip(streets, _usual_names(own.streets or ()), strict=True):
        street.setdefault("name", name)
    game = checked(described(fields, GAMES))
    return game if own.summary else replace(game, summary=_summary(game))


def _usual_names(streets: Sequence[OwnStreet]) -> list[str]:
    """Those of one of our games with the same board, up cards and draws; or else numbers."""

    def shape(some: Sequence[OwnStreet | Street]) -> list[tuple[int, int, bool]]:
        return [(street.board, street.up, bool(street.draw)) for street in some]

    for game in GAMES.values():
        if shape(game.streets) == shape(streets):
            return [street.name for street in game.streets]
    return [f"Round {number}" for number, _ in enumerate(streets, 1)]


def _summary(game: Game) -> str:
    cards = "; ".join(street.dealing for street in game.streets)
    used = " or ".join(map(str, game.hole_cards_used))
    play = f" Play {used} of your own." if used else ""
    return clipped(
        f"{capitalised(cards)}.{play} Won by {' and '.join(game.rankings)}.", LONGEST_SUMMARY
    )
