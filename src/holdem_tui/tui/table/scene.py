"""The labels and markers that go on the felt for a `TableState`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Offset, Region

from holdem_tui.history.table_state import Award, TableState
from holdem_tui.poker.cards import Card
from holdem_tui.text import dollars, listed, ordinal
from holdem_tui.tui.widgets.art import CardSize, draw_card
from holdem_tui.tui.widgets.canvas import Canvas, fit
from holdem_tui.tui.widgets.look import DARK_TEXT, KILL_COLOURS, Look

_CHIP_COLOURS = ("#f4f1e6", "#ff7b6b", "#7cc4ff", "#ffd166", "#d3a6ff")
# The label of a card that is picked to go.
PICKED = "out"
_NAME_IN_DRAWS = 8
_POSTS = {"small_blind": "", "big_blind": "", "dead_blind": "", "bring_in": "bring-in"}


class Marker(NamedTuple):
    text: str
    fg: str
    bg: str


class Anchors(NamedTuple):
    """Where things are on the felt, for whatever slides between them."""

    pot: Offset
    seats: Mapping[int, Offset]
    bets: Mapping[int, Offset]
    # The plates and the players' cards, which a slide passes under.
    covers: tuple[Region, ...]


@dataclass(frozen=True)
class Scene:
    table: TableState
    look: Look
    in_big_blinds: bool = False
    # The heads-up display: a line of each player's statistics, by name.
    hud: Mapping[str, str] = field(default_factory=dict)
    # Each seat's share of the pot, once the hands are face up with cards to come.
    odds: Mapping[int, float] = field(default_factory=dict)
    # How many seats to draw, if the field is too small ever to fill the table.
    seat_limit: int = 0
    # On a turn to discard: what to write on each card that may go.
    card_labels: Mapping[Card, str] = field(default_factory=dict)

    def money(self, chips: int) -> str:
        if self.in_big_blinds:
            return self.big_blinds(chips)
        return self.table.setup.money(chips)

    def other_money(self, chips: int) -> str:
        """The same amount in the unit that is not in use."""
        if self.in_big_blinds:
            return self.table.setup.money(chips)
        return self.big_blinds(chips)

    def big_blinds(self, chips: int) -> str:
        count = chips / self.table.setup.big_blind
        return f"{count:,.0f} BB" if count >= 100 else f"{count:.1f}".removesuffix(".0") + " BB"

    def chips(self, chips: int) -> tuple[str, str]:
        """A pile that grows with the amount, and its colour."""
        size = sum(chips > step * self.table.setup.big_blind for step in (1, 3, 10, 30))
        return "●" * (1 + size // 2), _CHIP_COLOURS[size]

    def seats_from_viewer(self) -> list[int]:
        """Every place at the table, clockwise, starting with the viewer's."""
        table = self.table
        # A tournament's empty seats keep their places, since the button may stop at them.
        setup = table.setup
        laid = 2 if setup.cash else min(self.seat_limit or setup.table_size, setup.table_size)
        size = max(laid, setup.button, *table.seats)
        first = table.viewer or 1
        return [(first - 1 + step) % size + 1 for step in range(size)]

    def status(self, number: int) -> str:
        table, seat = self.table, self.table.seats[number]
        if seat.won:
            net = seat.won - seat.put_in
            return f"{'+' if net > 0 else '-'}{self.money(abs(net))}" if net else "even"
        if not seat.dealt_in:
            return "sitting out" if table.setup.cash else "waiting"
        if seat.mucked:
            return "mucked"
        if seat.folded_in:
            is_by_number = table.game.is_stud and not table.game.has_discards
            street = f" {ordinal(sum(table.game.held[seat.folded_in - 1]))}" * is_by_number
            return "away" if number in table.setup.absent else f"folded{street}"
        if number == table.to_act:
            return "to act"
        if number in self.odds and not table.awards:
            return f"{self.odds[number]:.0%}"
        if number in table.setup.absent and not seat.all_in:
            return "away"
        if seat.drawn and not (seat.did or seat.all_in) and self._has_just_drawn(number):
            return f"drew {seat.drawn[-1]}" if seat.drawn[-1] else "pat"
        return "ALL-IN" if seat.all_in else _POSTS.get(seat.did, seat.did)

    def _has_just_drawn(self, number: int) -> bool:
        streets = self.table.game.streets[: self.table.round]
        is_up_to_date = len(self.table.seats[number].drawn) == sum(s.has_discards for s in streets)
        return bool(streets[-1].draw) and is_up_to_date

    def draws(self) -> list[str]:
        """How many cards each player who is still in took at each draw: `Ada 3-1-pat`."""
        table = self.table
        is_draw = [bool(street.draw) for street in table.game.streets if street.has_discards]
        told = []
        for number in table.setup.clockwise_after(table.setup.button):
            seat = table.seats[number]
            if seat.is_live and (counts := list(compress(seat.drawn, is_draw))):
                name = "you" if number == table.viewer else fit(seat.name, _NAME_IN_DRAWS)
                told.append(f"{name} {'-'.join(str(count or 'pat') for count in counts)}")
        return told

    def blind(self, number: int) -> str:
        posts = self.table.setup.posts if self.table.seats[number].put_in else ()
        kinds = {post.kind for post in posts if post.seat == number}
        return "BB" if "big_blind" in kinds else "SB" if "small_blind" in kinds else ""

    def bounty(self, number: int) -> str:
        prizes = self.table.setup.prizes
        if prizes and (cents := prizes.bounty_money.get(number)):
            return dollars(cents)
        if prizes and (points := prizes.bounty_points.get(number)):
            return f"{points}pt"
        return ""

    def markers(self, number: int) -> list[Marker]:
        """What lies on the felt by a seat: the button."""
        setup, palette = self.table.setup, self.look.palette
        markers = []
        if number == setup.button:
            if setup.killer is not None:
                markers.append(Marker("(D) ON", *KILL_COLOURS))
            else:
                dead = " dead" if number not in setup.stacks else ""
                off = " OFF" if setup.kill_watch else ""
                markers.append(Marker(f"(D){off or dead}", DARK_TEXT, palette.card_face))
        return markers

    def badges(self, number: int) -> list[Marker]:
        """What goes by a name. A killer's lamer goes without saying."""
        if number == self.table.setup.killer:
            return [Marker("(K)", *KILL_COLOURS)]
        return [self.lamer] if number == self.table.lamer else []

    @property
    def lamer(self) -> Marker:
        return Marker("(L)", DARK_TEXT, self.look.palette.gold)

    @cached_property
    def featured(self) -> tuple[Award, ...]:
        """The award being made; once all are made, those of the main pot."""
        awards = self.table.awards
        if not self.table.is_over:
            return awards[-1:]
        return tuple(a for a in awards if a.won.pot == 0 and a.won.run == awards[-1].won.run)

    @cached_property
    def winning_cards(self) -> frozenset[Card]:
        return frozenset(c for a in self.featured for cards in a.cards.values() for c in cards)

    def draw_card(
        self, canvas: Canvas, at: tuple[int, int], size: CardSize, card: Card | None, **marks: bool
    ) -> None:
        """A winning card is marked, and dims the others. `marks` are those of `draw_card`."""
        if self.winning_cards and not marks.get("dimmed"):
            marks |= {
                "marked": card in self.winning_cards,
                "dimmed": card not in self.winning_cards,
            }
        draw_card(canvas, self.look, *at, size, card, **marks)

    def pot_name(self, award: Award) -> str:
        won, table = award.won, self.table
        sides = max(len(table.pots) - 1, won.pot)
        pot = "Pot" if not sides else "Main pot" if not won.pot else "Side pot"
        pot += f" {won.pot}" * (sides > 1 and won.pot > 0)
        if won.run is not None:
            pot += f", board {won.run + 1}"
        half = table.game.halves[won.half].name
        return pot if not won.halved else f"{pot}, {half}" if sides else half.capitalize()

    def winners(self, award: Award) -> str:
        seats, viewer = self.table.seats, self.table.viewer
        return listed(["you" if n == viewer else seats[n].name for n in award.won.shares])

    def award_line(self, award: Award) -> str:
        hand = f": {award.hand}" if award.hand else ""
        return f"{self.pot_name(award)} to {self.winners(award)}{hand}"

    def pots_line(self) -> str:
        """The side pots, or else what is on the felt in this round."""
        table = self.table
        if amounts := table.pot_amounts:
            main, *sides = map(self.money, amounts)
            return f"main {main}  side {' + '.join(sides)}"
        if 0 < table.wagered < table.pot:
            return f"this round {self.money(table.wagered)}"
        return ""

    @property
    def lamer_is_in_pot(self) -> bool:
        watch = self.table.setup.kill_watch
        return bool(watch and watch.lamer and not self.table.lamer and self.table.pot)


def markers_width(markers: list[Marker]) -> int:
    return sum(cell_len(marker.text) + 1 for marker in markers) - bool(markers)


def draw_markers(canvas: Canvas, x: int, y: int, markers: list[Marker]) -> int:
    for marker in markers:
        x = canvas.write(x, y, marker.text, marker.fg, marker.bg, "bold") + 1
    return x
