"""The action of a hand as it is told, read into steps. Nothing is played here."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Literal, NamedTuple

from holdem_tui.errors import HoldemError
from holdem_tui.poker.games import GAMES, Game
from holdem_tui.sandbox.recall.cards import Holding, cards_in
from holdem_tui.sandbox.recall.words import (
    Amount,
    Clause,
    amount_in,
    clauses_in,
    refusal,
    seat_called,
)

Move = Literal["fold", "check", "call", "raise", "all-in"]
_MOVES: dict[Move, str] = {
    "fold": r"fold(?:s|ed)?|pass(?:es)?|muck(?:s|ed)?|f",
    "check": r"check(?:s|ed)?|x",
    "call": r"call(?:s|ed|ers?)?|limp(?:s|ed|ers?)?|flat(?:s|ted)?|complete[sd]?|defend(?:s|ed)?|c",
    "raise": r"(?:re-?|check-?|min-?)?rais(?:es?|ed)|(?:c-?|[3-6]-?)?bets?|open(?:s|ed)?|leads?|led"
    r"|makes?|made|r|b",
    "all-in": r"all-in|shove[sd]?|jam(?:s|med)?|push(?:es|ed)?",
}
_SHOWS = ("shows", "show", "showed", "has", "had", "have", "holds", "held", "with")
_EVERYONE = {"everyone", "everybody", "all", "rest", "others", "both", "blinds"}
_EVERYONE |= {"around", "round", "through"}
_SOMEONE = ("he", "she", "they", "villain", "someone")
_FILLER = frozenset(
    {"a", "again", "back", "behind", "else", "for", "go", "goes", "went", "in", "it"}
)
_FILLER |= {"just", "of", "on", "out", "the", "to", "too", "is", "was", "comes", "came", "rainbow"}
_FILLER |= {"street", "up", "player", "players", "over", "am", "snap", "also"}
_COUNTS = {word: n for n, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)}
_SHARES = {"half": Fraction(1, 2), "third": Fraction(1, 3), "pot": Fraction(1)}
_SHARE = re.compile(r"([1-9])/([1-9])|([0-9]{1,3})%")
_TIMES = re.compile(r"([0-9]{1,2}(?:\.[0-9]{1,2})?)x")
_STUD_STREETS = ("3rd", "4th", "5th", "6th", "7th")
_HELP = "Tell it like this: UTG raises 600, I call, flop K72, check, bet half pot."
# Stands for "he" or "she": whoever is next, but for you.
OPPONENT = 0


class Size(NamedTuple):
    """At most one is given."""

    amount: Amount | None = None
    of_the_pot: Fraction | None = None
    times_the_bet: Fraction | None = None


class Step(NamedTuple):
    """One player's move; or, with no `move`, the start of a round."""

    text: str
    move: Move | None = None
    # None is whoever is to act.
    seat: int | None = None
    size: Size = Size()
    # Everyone makes it, up to `seat` or else to the end of the round.
    by_all: bool = False
    round: int = 0


class Telling(NamedTuple):
    steps: list[Step]
    # The board's cards by their round, and the cards that players showed.
    board: dict[int, Holding]
    shown: dict[int, Holding]
    # Why the rest could not be read.
    problem: str = ""


def telling_of(text: str, seats: Mapping[str, int], game: Game) -> Telling:
    """As much as can be read."""
    telling = Telling([], {}, {})
    # Those named before an "and", who do what the next clause says.
    waiting: list[int] = []
    try:
        for clause in clauses_in(text):
            for part in _between_streets(clause, game, telling):
                waiting = _read(part, seats, telling, waiting)
        if waiting:
            raise refusal(clause.text, "say what they did.")
    except HoldemError as error:
        return telling._replace(problem=error.message)
    return telling


def _read(
    clause: Clause, seats: Mapping[str, int], telling: Telling, waiting: list[int]
) -> list[int]:
    """Gives those who are still waiting for a verb."""
    words = [word for word in clause.words if word.lower() not in _FILLER]
    # The bring-in is no choice, so it goes without saying.
    if not words or any(word.lower() in ("bring", "brings", "brought") for word in words):
        return waiting
    seat = seat_called(words[0], seats)
    if seat and len(words) == 1:
        return [*waiting, seat]
    if seat and words[1].lower() in _SHOWS:
        cards = clause.words[clause.words.index(words[1]) :]
        telling.shown[seat] = holding_in(Clause(clause.text, cards))
        return waiting
    steps = list(_steps(Clause(clause.text, words), seats))
    telling.steps.extend([*(steps[0]._replace(seat=each) for each in waiting), *steps])
    return []


def holding_in(clause: Clause, *, is_holding: bool = True) -> Holding:
    cards: Holding = []
    for word in clause.words:
        found = cards_in(word, is_holding=is_holding)
        if word.lower() in ("suited", "offsuit", "off") and len(cards) == 2:
            cards[1] = cards[1]._replace(is_suited=word.lower() == "suited")
        elif found is None and word.lower() not in ("pocket", "rainbow", "/", "-", *_SHOWS):
            raise refusal(clause.text, "write cards as AhKd, AKs or QQ, with ? for one you forget.")
        cards += found or []
    return cards


def _between_streets(clause: Clause, game: Game, telling: Telling) -> Iterator[Clause]:
    """The clause less its streets and their cards, each of which is taken down when it is met."""
    rounds = {s.name.lower().split()[0]: n for n, s in enumerate(game.streets, 1)} | {"preflop": 1}
    if game.streets == GAMES["stud"].streets:
        rounds |= {name: n for n, name in enumerate((*_STUD_STREETS, "river"), 1)}
    words, part = list(clause.words), list[str]()
    while words:
        word = words.pop(0)
        if not (number := min(rounds.get(word.lower(), 0), len(game.streets))):
            part.append(word)
            continue
        # In "I bet the turn", the street comes first.
        if [each.lower() for each in part[-1:]] != ["the"]:
            yield Clause(clause.text, part)
            part = []
        telling.steps.append(Step(clause.text, round=number))
        if cards := _board_cards(words, game.streets[number - 1].board):
            telling.board[number] = cards
    yield Clause(clause.text, part)


def _board_cards(words: list[str], due: int) -> Holding:
    """Takes them off the front of the words."""
    while words and words[0].lower() in ("comes", "came", "is", "was"):
        words.pop(0)
    # In "the turn is a 9", the "a" is no ace.
    if due == 1 and len(words) > 1 and words[0] in ("a", "an", "the") and cards_in(words[1]):
        words.pop(0)
    cards: Holding = []
    while words and len(cards) < due and (found := cards_in(words[0])):
        cards += found
        words.pop(0)
    return cards


def _steps(clause: Clause, seats: Mapping[str, int]) -> Iterator[Step]:
    """Usually one, but "two callers" is two, and so is "check check"."""
    text, words = clause.text, [word.lower() for word in clause.words]
    verbs = [at for at, word in enumerate(words) if _move(word)]
    if not verbs:
        if words[-1] != "pot" and words[-1] != "pots":
            raise refusal(text, f"there is no fold, check, call, bet or raise in that. {_HELP}")
        words, verbs = [*words[:-1], "bet", "pot"], [len(words) - 1]
    # "Raises all-in" and "calls all-in" are one move each.
    is_all_in = len(verbs) > 1 and words[verbs[1]] == "all-in" and verbs[1] == verbs[0] + 1
    at, end = verbs[0], next(iter(verbs[1 + is_all_in :]), len(words))
    end -= end < len(words) and bool(
        seat_called(words[end - 1], seats) or words[end - 1] in _SOMEONE
    )
    move = _move(words[at])
    step, count = Step(text, "all-in" if is_all_in and move == "raise" else move), 1
    for word in words[:at]:
        if seat := seat_called(word, seats):
            step = step._replace(seat=seat)
        elif word in _SOMEONE or word in _EVERYONE:
            step = step._replace(seat=OPPONENT) if word in _SOMEONE else step._replace(by_all=True)
        elif word in _COUNTS or re.fullmatch("[1-9]", word):
            count = _COUNTS.get(word) or int(word)
        else:
            raise refusal(text, f"nobody at the table is called {word}.")
    for word in words[at + 1 + is_all_in : end]:
        if (
            (seat := seat_called(word, seats))
            and move in ("fold", "check", "call")
            and not step.seat
        ):
            step = step._replace(seat=seat, by_all=True)
        elif word in _EVERYONE:
            step = step._replace(by_all=True)
        elif size := _size(word, step.size):
            step = step._replace(size=size)
        else:
            raise refusal(text, f"{word} is no amount. Say 600, 3bb, 2.5x or half pot.")
    if words[at].startswith("min"):
        step = step._replace(size=Size(times_the_bet=Fraction(1)))
    yield from [step] * count
    if words[end:]:
        yield from _steps(Clause(text, words[end:]), seats)


def _move(word: str) -> Move | None:
    return next((move for move, verbs in _MOVES.items() if re.fullmatch(verbs, word)), None)


def _size(word: str, so_far: Size) -> Size | None:
    if share := _SHARE.fullmatch(word):
        parts = (share[1], share[2]) if share[1] else (share[3], "100")
        return Size(of_the_pot=Fraction(int(parts[0]), int(parts[1])))
    if (word := word.removesuffix("-pot")) in _SHARES:
        return Size(of_the_pot=so_far.of_the_pot or _SHARES[word])
    if times := _TIMES.fullmatch(word):
        return Size(times_the_bet=Fraction(times[1]))
    if word in ("bb", "bbs") and so_far.amount:
        return Size(so_far.amount._replace(in_big_blinds=True))
    return Size(amount) if (amount := amount_in(word)) else None
