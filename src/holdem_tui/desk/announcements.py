"""The director's events as the desk calls them. Where a game's own log will do, it is used."""

from collections.abc import Iterator, Mapping, Sequence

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


def table_name(rules: Ruleset, night: Night, number: int) -> str:
    """`table 2`, or `table 2 (red)` where the players know it by its cards."""
    count = len(night.tables)
    is_by_card = rules.seating.draw == "seat-cards" and not night.terms.seat_by_rank
    # Once a table has broken, the others may no longer have the numbers of their cards.
    is_as_drawn = count * rules.table_size >= night.entrants and max(night.tables) == count
    if is_by_card and is_as_drawn and count in _CARD_TABLES and number <= count:
        return f"table {number} ({_CARD_TABLES[count][number - 1]})"
    return f"table {number}"


def lines(
    rules: Ruleset,
    night: Night,
    events: Sequence[e.TournamentEvent],
    seats_before: Mapping[int, Mapping[int, str]],
) -> Iterator[tuple[str, Tone]]:
    """`night` is as the events have left it."""
    changes = [event for event in events if isinstance(event, e.ColouredUp)]
    for event in events:
        match event:
            case e.ThrowMade():
                continue
            case e.ColouredUp():
                if event is changes[0]:
                    yield _colour_up(changes), "colour-up"
            case e.TieBroken():
                yield f"{event.higher} {_TIE_BREAKS[event.by]}, so is above {event.lower}.", "news"
            case e.PlayerMoved():
                yield _move(rules, night, event, seats_before), "call"
            case e.SeatsDrawn():
                yield _narrated(event), "news"
                for table in night.tables.values():
                    yield (
                        _seating(rules, night, table),
                        "record" if len(event.tables) > 1 else "call",
                    )
            case e.KnockedOut():
                # Anyone may yet walk in, and not only those on the standby list.
                yield _narrated(event._replace(is_provisional=night.is_entry_open)), "result"
            case _:
                tone: Tone = "result" if isinstance(event, _RESULTS) else "news"
                yield _narrated(event), "call" if isinstance(event, _CALLS) else tone


def _narrated(event: e.TournamentEvent) -> str:
    return " ".join(line.text(card_symbol) for line in narrate([event], None))


def _seating(rules: Ruleset, night: Night, table: Table) -> str:
    seats = ", ".join(f"{seat} {name}" for seat, name in sorted(table.seats.items()))
    button = f" Seat {table.drawn_button} has the button." * (rules.seating.draw == "seat-cards")
    return f"{table_name(rules, night, table.number).capitalize()}: {seats}.{button}"


def _move(
    rules: Ruleset, night: Night, move: e.PlayerMoved, before: Mapping[int, Mapping[int, str]]
) -> str:
    old = next((seat for seat, name in before[move.from_table].items() if name == move.name), None)
    text = move_call(rules, night, move.name, (move.from_table, old), (move.to_table, move.to_seat))
    if move.rule not in BALANCING:
        return text
    if move.name in move.cards:
        text += f" {move.name} drew the high card, {card_symbol(move.cards[move.name])}."
    return text + on_arrival(rules, night, move.name)


def move_call(
    rules: Ruleset, night: Night, name: str, old: tuple[int, int | None], new: tuple[int, int]
) -> str:
    """Each place is a table and a seat."""
    source = table_name(rules, night, old[0]) + (f" seat {old[1]}" if old[1] else "")
    return f"MOVE {name}: {source} to {table_name(rules, night, new[0])} seat {new[1]}."


def on_arrival(rules: Ruleset, night: Night, name: str) -> str:
    """What a moved player does in the next hand, at a table whose button is known."""
    number, seat = night.seat_of(name)
    positions, waiting = coming_hand(rules, night, night.tables[number])
    if seat in waiting:
        return f" {name} waits for the button to go by."
    blinds = {positions.small_blind: "small", positions.big_blind: "big"}
    return f" {name} is the {blinds[seat]} blind next." if seat in blinds else ""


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
