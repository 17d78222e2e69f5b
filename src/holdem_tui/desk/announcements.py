"""The director's events as the desk calls them. Where a game's own log will do, it is used."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from holdem_tui.desk.state import Tone
from holdem_tui.history.narration.narrator import narrate
from holdem_tui.league.tournament import events as e
from holdem_tui.league.tournament.rotation import coming_hand
from holdem_tui.league.tournament.state import Night, Table
from holdem_tui.poker.cards import card_symbol
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.ruleset import Ruleset

BALANCING = (Ruling.LIKE_FOR_LIKE_MOVE, Ruling.HIGH_CARD_MOVES)

# What a table is called where seats are drawn by card, by the number of tables.
_CARD_TABLES = {
    2: ("black", "red"),
    3: ("spades", "hearts", "diamonds"),
    4: ("spades", "hearts", "diamonds", "clubs"),
}
_WAITING_SEATS = {
    "between": "between the button and the small blind",
    "button-to-small-blind": "anywhere from the button to the small blind",
}
_TIE_BREAKS = {
    "chips": "began the hand with more chips",
    "hand": "had the better hand, with the same chips",
    "throws": "won rock-paper-scissors",
}
_CALLS = (
    *(e.TableBroken, e.FinalTableFormed, e.AlternateSeated, e.ReEntered),
    *(e.BreakTaken, e.LevelStarted),
)
_RESULTS = (e.KnockedOut, e.BountyWon, e.NightEnded, e.HighHand)


def table_cards(events: Sequence[e.TournamentEvent]) -> dict[int, str]:
    """What the players call each table after these first events, if they drew cards for it."""
    drawn = next(event for event in events if isinstance(event, e.SeatsDrawn))
    names = _CARD_TABLES.get(len(drawn.tables), ()) if drawn.cards else ()
    return dict(zip(drawn.tables, names, strict=False))


class Announcer(NamedTuple):
    """`night` is as the events have left it."""

    rules: Ruleset
    night: Night
    table_cards: Mapping[int, str]

    def table_name(self, number: int) -> str:
        """`table 2`, or `table 2 (red)`."""
        cards = self.table_cards.get(number)
        return f"table {number}" + (f" ({cards})" if cards else "")

    def lines(
        self, events: Sequence[e.TournamentEvent], seats_before: Mapping[int, Mapping[int, str]]
    ) -> Iterator[tuple[str, Tone]]:
        changes = [event for event in events if isinstance(event, e.ColouredUp)]
        moves = (event for event in events if isinstance(event, e.PlayerMoved))
        scattered = [move for move in moves if move.rule == Ruling.TABLE_COUNT]
        for event in events:
            match event:
                case e.ThrowMade():
                    continue
                case e.ColouredUp():
                    if event is changes[0]:
                        yield _colour_up(changes), "colour-up"
                case e.TieBroken(higher, lower, by):
                    yield f"{higher} {_TIE_BREAKS[by]}, so is above {lower}.", "news"
                case e.PlayerMoved():
                    yield self._move(event, seats_before[event.from_table]), "call"
                    if event in scattered[-1:] and self.rules.button == "dead":
                        where = _WAITING_SEATS[self.rules.seating.mover_waits]
                        yield f"Whoever lands {where} waits for the button.", "news"
                case e.SeatsDrawn():
                    yield _narrated(event), "news"
                    for table in self.night.tables.values():
                        yield self._seating(table), "record" if len(event.tables) > 1 else "call"
                case e.KnockedOut():
                    # Anyone may yet walk in, and not only those on the standby list.
                    so_far = event._replace(is_provisional=self.night.is_entry_open)
                    yield _narrated(so_far), "result"
                case _:
                    tone: Tone = "result" if isinstance(event, _RESULTS) else "news"
                    yield _narrated(event), "call" if isinstance(event, _CALLS) else tone

    def move_call(self, name: str, old: tuple[int, int | None], new: tuple[int, int]) -> str:
        """Each place is a table and a seat."""
        source = self.table_name(old[0]) + (f" seat {old[1]}" if old[1] else "")
        return f"MOVE {name}: {source} to {self.table_name(new[0])} seat {new[1]}."

    def on_arrival(self, name: str) -> str:
        """What a moved player does in the next hand, at a table whose button is known."""
        number, seat = self.night.seat_of(name)
        positions, waiting = coming_hand(self.rules, self.night, self.night.tables[number])
        if seat in waiting:
            return f" {name} waits for the button to go by."
        blinds = {positions.small_blind: "small", positions.big_blind: "big"}
        return f" {name} is the {blinds[seat]} blind next." if seat in blinds else ""

    def _move(self, move: e.PlayerMoved, old_seats: Mapping[int, str]) -> str:
        old = next((seat for seat, name in old_seats.items() if name == move.name), None)
        text = self.move_call(move.name, (move.from_table, old), (move.to_table, move.to_seat))
        if move.rule not in BALANCING:
            return text
        if move.name in move.cards:
            text += f" {move.name} drew the high card, {card_symbol(move.cards[move.name])}."
        return text + self.on_arrival(move.name)

    def _seating(self, table: Table) -> str:
        # With no space in it, a seat is never wrapped away from its name.
        seats = ", ".join(f"{seat}:{name}" for seat, name in sorted(table.seats.items()))
        button = f" Seat {table.drawn_button} has the button."
        is_by_card = self.rules.seating.draw == "seat-cards"
        return f"{self.table_name(table.number).capitalize()}: {seats}.{button * is_by_card}"


def _narrated(event: e.TournamentEvent) -> str:
    return " ".join(line.text(card_symbol) for line in narrate([event], None))


def _colour_up(changes: Sequence[e.ColouredUp]) -> str:
    steps = dict.fromkeys(f"the {one.chip_out:,}s for {one.chip_in:,}s" for one in changes)
    text = f"Change {', then '.join(steps)}."
    if changes[0].rule == Ruling.ROUND_UP:
        return f"{text} Round every stack up to a multiple of {changes[-1].chip_in:,}."
    return (
        f"{text} Race for the odd chips at each table: deal a card for each, and round the pool "
        "to the nearest new chip (half goes up). The highest cards win, one chip a player. Anyone "
        "left with nothing gets one."
    )
