"""Three lines on a game, from its description: the deal, what wins, and the trap."""

from itertools import groupby

from holdem_tui.poker.games import Game
from holdem_tui.poker.rankings import RankingName
from holdem_tui.text import listed

_WINS: dict[RankingName, str] = {
    "high": "the best five cards",
    "short-deck": "the best five cards, from sixes to aces",
    "ace-to-five": "the lowest five cards, with aces low",
    "deuce-to-seven": "the lowest five cards, with aces high",
    "badugi": "the lowest four cards of four suits",
    "eight-or-better": "the best low, 8 or under",
    "high-spade": "the highest spade face down",
    "low-spade": "the lowest spade face down",
}
_TRAPS: dict[RankingName, str] = {
    "high-spade": "a spade that is face up does not count, not even the ace.",
    "low-spade": "a spade that is face up does not count, however low.",
    "deuce-to-seven": "straights and flushes count against you. The best is 7-5-4-3-2.",
    "short-deck": "a flush beats a full house, and A-6-7-8-9 is a straight.",
    "badugi": "two cards of one suit or rank do not both count.",
    "ace-to-five": "a pair spoils a low, but a straight or a flush does not.",
    "eight-or-better": "a low needs five different ranks. With none, high takes it all.",
}
_NUMBERS = ("none", "one", "two", "three", "four", "five")


def introduction(game: Game) -> dict[str, str]:
    """Each line by its label.

    >>> from holdem_tui.poker.games import GAMES
    >>> introduction(GAMES["razz"])["Deal"]
    '2 down and 1 up; 1 up, 3 times; 1 down. Bet after each.'
    """
    runs = [(words, len(list(same))) for words, same in groupby(s.dealing for s in game.streets)]
    deal = "; ".join(words + {1: "", 2: ", twice"}.get(n, f", {n} times") for words, n in runs)
    wins = [_WINS[ranking] for ranking in game.rankings]
    return {
        "Deal": f"{deal}. Bet after each.",
        "Wins": f"half to {wins[0]}, half to {wins[1]}." if game.is_split else f"{wins[0]}.",
        "Trap": _trap(game),
    }


def _trap(game: Game) -> str:
    if used := game.hole_cards_used:
        how_many = listed([_NUMBERS[count] for count in used], "or")
        each = ", for each half" * game.is_split
        return f"{'exactly ' * (len(used) == 1)}{how_many} of your own cards must play{each}."
    if trap := next((text for kind, text in _TRAPS.items() if kind in game.rankings), ""):
        return trap
    if any(street.draw for street in game.streets):
        return "everyone sees how many cards you draw."
    if game.has_discards:
        return "a card that you discard is gone, whatever comes next."
    if game.is_stud:
        return "the cards that you need may be face up in other hands, or folded."
    if game.board_size:
        return "a pair on the board is everyone's pair, and not only yours."
    return "the betting is all that you will learn of the other hands."
