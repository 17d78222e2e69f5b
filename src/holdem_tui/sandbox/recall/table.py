"""Who sat where, with what, and how much of the tournament was left."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from holdem_tui.errors import HoldemError
from holdem_tui.poker.games import Game
from holdem_tui.poker.table_rules import TableRules
from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.sandbox.recall.words import YOU, Clause, amount_in, clauses_in, refusal, seat_called
from holdem_tui.sandbox.situation import Seat, written
from holdem_tui.text import amount, checked_name, listed

_USUAL_PLAYERS = 6
_LATE_POSITIONS = ("LJ", "HJ", "CO")
_THE_REST = ("others", "rest", "everyone", "all", "else", "each")
_FILLER = frozenset({"a", "am", "at", "had", "has", "have", "in", "is", "on", "the", "was", "with"})
_FILLER |= {"about", "around", "behind", "chips", "we", "were", "table"}
_COUNTS = {
    "left": re.compile(r"([0-9]{1,4}) (?:players )?(?:left|remain\w*)"),
    "entrants": re.compile(r"(?:out )?of ([0-9]{1,4})|([0-9]{1,4}) (?:entrants|entered|entries)"),
    "players": re.compile(r"([0-9]{1,4})[ -]?(?:players|handed|max|of us)|^([0-9]{1,4})$"),
}
_TABLE_HELP = "Say, for instance: 7 players, me in the CO, 12 left of 20."
_STACKS_HELP = "Say, for instance: me 4200, BB Gus 2500, others 6000."


class Table(NamedTuple):
    """Seats count from the button's left, so the last is the button."""

    # What each seat is called, and every word for it in lower case.
    names: dict[int, str]
    seats: dict[str, int]
    positions: dict[int, str]
    you: int
    left: int
    entrants: int
    killer: int | None
    assumed: list[str]


def positions_for(players: int, game: Game) -> list[str]:
    """
    >>> from holdem_tui.poker.games import HOLDEM
    >>> positions_for(6, HOLDEM)
    ['SB', 'BB', 'UTG', 'HJ', 'CO', 'BTN']
    """
    if game.forced_bet != "blinds":
        return [f"Seat {seat}" for seat in range(1, players + 1)]
    if players == 2:
        return ["BB", "BTN"]
    between = players - 3
    late = _LATE_POSITIONS[max(len(_LATE_POSITIONS) + 1 - between, 0) :]
    early = [f"UTG+{n}" if n else "UTG" for n in range(between - len(late))]
    return ["SB", "BB", *early, *late, "BTN"]


def table_in(text: str, rules: Ruleset, game: Game) -> Table:
    """Raises `HoldemError`."""
    counts: dict[str, int] = {}
    rest = []
    for clause in clauses_in(text):
        words = re.sub(r"heads[ -]?up", "2 players", " ".join(clause.words).lower())
        for what, pattern in _COUNTS.items():
            words = words.replace(" of us", " players")
            if found := pattern.search(words):
                counts[what] = int(found[found.lastindex or 0])
                words = words.replace(found[0], "").strip()
        rest.append(Clause(clause.text, [word for word in words.split() if word not in _FILLER]))
    most, assumed = min(rules.table_size, game.most_players), []
    usual = min(counts.get("left", _USUAL_PLAYERS), most)
    players = counts.get("players", usual)
    if not 2 <= players <= most:
        raise HoldemError(f"{game.title} in {rules.name} takes 2 to {most} players at a table.")
    if "players" not in counts:
        assumed.append(f"There were {players} at the table.")
    positions = dict(enumerate(positions_for(players, game), 1))
    seats = _words_for(positions)
    you, killer = _seats_in(rest, seats, positions)
    if you is None:
        you = players
        assumed.append("You had the button.")
    left = counts.get("left", players)
    entrants = counts.get("entrants", left)
    if rules.is_cash and counts.keys() - {"players"}:
        raise HoldemError("A cash game has no entrants, and nobody is left.")
    if not players <= left <= entrants <= MOST_ENTRANTS:
        raise HoldemError(
            f"With {players} at the table, {left} cannot be left of {entrants}. {_TABLE_HELP}"
        )
    if not rules.is_cash and "entrants" not in counts:
        assumed.append(f"The prizes are those for {entrants} entrants, with {left} left.")
    seats |= dict.fromkeys(YOU, you)
    return Table(positions | {you: "You"}, seats, positions, you, left, entrants, killer, assumed)


def _words_for(positions: dict[int, str]) -> dict[str, int]:
    players = len(positions)
    seats = {name.lower().replace(" ", ""): seat for seat, name in positions.items()}
    spare = {"btn": players}
    if "bb" in seats:
        spare |= {"sb": players, "utg": players} if players <= 3 else {"co": players - 1, "ep": 3}
        spare |= {"mp": (players + 3) // 2} if players > 5 else {}
    return spare | seats


def _seats_in(
    clauses: list[Clause], seats: dict[str, int], positions: dict[int, str]
) -> tuple[int | None, int | None]:
    """Yours, and the killer's."""
    you = killer = None
    is_your_kill = False
    for text, words in clauses:
        is_kill = any(word.startswith("kill") for word in words)
        named = [word for word in words if word not in YOU and not word.startswith("kill")]
        if len(named) > 1 or (named and named[0] not in seats):
            places = listed(list(positions.values()), "or")
            raise refusal(text, f"a seat is {places}. {_TABLE_HELP}")
        if named and (not is_kill or set(words) & set(YOU)):
            you = seats[named[0]]
        if is_kill:
            killer, is_your_kill = (seats[named[0]], False) if named else (None, True)
    return you, (you or len(positions)) if is_your_kill else killer


def with_stacks(
    table: Table, text: str, rules: Ruleset, stakes: TableRules, big_blind: int
) -> tuple[Table, dict[int, int]]:
    """The table with any names that the text gives, and each seat's stack."""
    names, seats, stacks = dict(table.names), dict(table.seats), dict[int, int]()
    unplaced: list[int] = []
    others = None
    for clause, words in clauses_in(text):
        amounts = [found for found in map(amount_in, words) if found]
        sizes = [each.chips(big_blind, cash=rules.is_cash) for each in amounts]
        sizes = [max(round(size / stakes.chip), 1) * stakes.chip for size in sizes]
        rest = [word for word in words if not amount_in(word) and word.lower() not in _FILLER]
        seat = seat_called(rest[0], seats) if rest else None
        if not rest:
            unplaced += sizes
        elif rest[0].lower() in _THE_REST and len(sizes) == 1:
            others = sizes[0]
        elif seat is None or len(sizes) > 1 or len(rest) > 2:
            raise refusal(clause, f"start with a seat or with me. {_STACKS_HELP}")
        else:
            stacks |= {seat: sizes[0]} if sizes else {}
            if len(rest) == 2 and seat != table.you:
                if seats.setdefault(rest[1].casefold(), seat) != seat:
                    raise refusal(clause, f"{rest[1]} is someone else. Part players with commas.")
                names[seat] = checked_name(rest[1])
    if len(unplaced) == 1:
        others = unplaced[0]
    elif len(unplaced) == len(names):
        stacks = dict(enumerate(unplaced, 1)) | stacks
    elif unplaced:
        raise HoldemError(
            f"Give one stack, or all {len(names)} from the button's left. {_STACKS_HELP}"
        )
    assumed = list(table.assumed)
    if others is None and len(stacks) < len(names):
        others = stacks.get(table.you) or (
            rules.stakes.buy_in if rules.is_cash else rules.starting_chips
        )
        assumed.append(f"A stack that you left out was {amount(others, cash=rules.is_cash)}.")
    every = {seat: stacks.get(seat) or others or 0 for seat in names}
    return table._replace(names=names, seats=seats, assumed=assumed), every


def seating(table: Table, stacks: dict[int, int], rules: Ruleset, chip: int) -> Iterator[Seat]:
    """Everyone left. Those at other tables have this table's average."""
    for seat, name in table.names.items():
        yield Seat(
            seat=seat, name="" if seat == table.you else name, stack=written(stacks[seat], rules)
        )
    elsewhere = table.left - len(stacks)
    tables = -(-elsewhere // rules.table_size)
    average = max(sum(stacks.values()) // len(stacks) // chip, 1) * chip
    for place in range(elsewhere):
        yield Seat(table=2 + place % tables, seat=1 + place // tables, stack=average)
