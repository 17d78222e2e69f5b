"""A game is a description: what is dealt, who is forced to bet, and how a pot is won.

Ours are in `games.toml`, in the form in which a ruleset gives its own.
"""

import tomllib
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

from holdem_tui.errors import HoldemError
from holdem_tui.poker.cards import DECK, Card
from holdem_tui.poker.rankings import Ranking, RankingName, short_deck
from holdem_tui.text import listed, suggestion

T = TypeVar("T")
ForcedBet = Literal["blinds", "ante", "bring-in"]


class Street(NamedTuple):
    """What comes before a round of betting. Any discard or draw comes before its other cards."""

    name: str
    down: int = 0
    up: int = 0
    board: int = 0
    # Each player gives up exactly this many down cards; or changes up to this many for new ones.
    discard: int = 0
    draw: int = 0

    @property
    def has_discards(self) -> bool:
        return bool(self.discard or self.draw)

    @property
    def dealing(self) -> str:
        """`discard 1, then 3 shared`."""
        cards = {"down": self.down, "up": self.up, "shared": self.board}
        first = f"draw up to {self.draw}" * bool(self.draw)
        first += f"discard {self.discard}" * bool(self.discard)
        dealt = listed([f"{count} {how}" for how, count in cards.items() if count])
        return ", then ".join(filter(None, (first, dealt)))


@dataclass(frozen=True)
class Game:
    """A poker variant, as plain data. `game_flaws` says whether it can be played."""

    name: str
    title: str
    summary: str
    streets: tuple[Street, ...]
    forced_bet: ForcedBet
    # Those that share a pot. A second half that nobody qualifies for goes to the first.
    rankings: tuple[RankingName, ...]
    # How many of a player's own cards may be among the five that play. Empty: any number.
    hole_cards_used: tuple[int, ...] = ()

    def __hash__(self) -> int:
        # A game is the key of many caches, and hashing all of it each time is slow.
        return hash(self.name)

    @cached_property
    def halves(self) -> tuple[Ranking, ...]:
        down = tuple(place for place, is_up in enumerate(self.faces) if not is_up)
        if not self.is_stud:
            down = tuple(range(self.most_cards))
        return tuple(
            Ranking(kind, down=down) if "spade" in kind else Ranking(kind, self.hole_cards_used)
            for kind in self.rankings
        )

    @cached_property
    def showing(self) -> Ranking | None:
        """In a game with up cards, the ranking of them that decides who opens."""
        return Ranking(self.rankings[0]) if self.is_stud else None

    @cached_property
    def cards(self) -> Hashable:
        """Equal for two games that deal and rank alike, whatever their names."""
        return tuple(street[1:] for street in self.streets), self.rankings, self.hole_cards_used

    @cached_property
    def is_holdem(self) -> bool:
        return (self.cards, self.forced_bet) == (HOLDEM.cards, HOLDEM.forced_bet)

    @property
    def if_own(self) -> "Game | None":
        """For `Setup.own_game`: None if its name is enough."""
        return None if GAMES.get(self.name) is self else self

    @cached_property
    def is_split(self) -> bool:
        return len(self.rankings) > 1

    @cached_property
    def removed(self) -> tuple[Card, ...]:
        """The cards that its deck lacks."""
        return short_deck.REMOVED if "short-deck" in self.rankings else ()

    @property
    def deck(self) -> tuple[Card, ...]:
        return DECK[len(self.removed) :]

    @cached_property
    def is_stud(self) -> bool:
        return any(street.up for street in self.streets)

    @cached_property
    def has_discards(self) -> bool:
        """Whether players ever give up cards, at a draw or for good."""
        return any(street.has_discards for street in self.streets)

    def has_discards_after(self, round_number: int) -> bool:
        return any(street.has_discards for street in self.streets[round_number:])

    def shared_in(self, round_number: int) -> int:
        """The size of the board in this round's betting."""
        return sum(street.board for street in self.streets[:round_number])

    @cached_property
    def held(self) -> tuple[tuple[int, int], ...]:
        """In each round's betting, how many cards a player has down, and how many up."""
        down = accumulate(street.down - street.discard for street in self.streets)
        return tuple(zip(down, accumulate(street.up for street in self.streets), strict=True))

    @cached_property
    def faces(self) -> tuple[bool, ...]:
        """For each of a player's cards at the showdown, whether it is face up."""
        return self.faces_in(len(self.streets))

    def faces_in(self, round_number: int) -> tuple[bool, ...]:
        """The same, in this round's betting."""
        if self.has_discards:
            down, up = self.held[round_number - 1]
            return (False,) * down + (True,) * up
        streets = self.streets[:round_number]
        return tuple(up for s in streets for up in [False] * s.down + [True] * s.up)

    def taking(
        self, held: Sequence[T], up_held: int, down: Sequence[T], up: Sequence[T]
    ) -> tuple[T, ...]:
        """A hand with new cards. It is in the order dealt, but where cards are discarded, the
        `up_held` up cards stay after all the down cards."""
        place = len(held) - up_held * self.has_discards
        return (*held[:place], *down, *held[place:], *up)

    @cached_property
    def most_cards(self) -> int:
        """That a player holds at one time."""
        return max(map(sum, self.held))

    @cached_property
    def most_dealt(self) -> int:
        """To one player in a hand, with every draw."""
        return sum(street.down + street.up + street.draw for street in self.streets)

    @cached_property
    def board_size(self) -> int:
        return sum(street.board for street in self.streets)

    @cached_property
    def shares_last_card(self) -> bool:
        """Whether a deck that runs short turns up one last card for all, as in stud."""
        last = self.streets[-1]
        is_plain_stud = self.is_stud and not self.board_size and not self.has_discards
        return is_plain_stud and last.down + last.up == 1

    @cached_property
    def most_players(self) -> int:
        """How many one deck serves, with burns, and with cards left for one player's draw."""
        spare = len(self.streets) - 1 + self.board_size + max(s.draw for s in self.streets)
        return (len(self.deck) - spare) // (self.most_cards - self.shares_last_card)


def described(fields: Mapping[str, Any], known: Mapping[str, Game]) -> Game:
    """A game from its table in a file. What that leaves out comes from the one it is `like`."""
    given: dict[str, Any] = {
        key: tuple(v) if isinstance(v, list) else v for key, v in fields.items()
    }
    if "streets" in given:
        given["streets"] = tuple(Street(**street) for street in given["streets"])
    like = given.pop("like", None)
    return replace(known[like], **given) if like else Game(**given)


def games_in(path: Path, known: Mapping[str, Game]) -> dict[str, Game]:
    """The known games, and then those of one of our own files."""
    games = dict(known)
    for fields in tomllib.loads(path.read_text("utf-8"))["own_games"]:
        games[fields["name"]] = described(fields, games)
    return games


GAMES = games_in(Path(__file__).with_suffix(".toml"), {})
HOLDEM = GAMES["holdem"]


def game_named(name: str, among: Mapping[str, Game] = GAMES) -> Game:
    """In any letter case. Raises `HoldemError`, with the games that there are."""
    if game := among.get(str(name).strip().lower()):
        return game
    raise HoldemError(
        f"There is no game called {name!r}.{suggestion(str(name), among)} "
        f"The games are {listed(list(among))}.",
        title="Unknown game",
    )
