"""The game and the limit, from a site's words for them."""

import re

from holdem_tui.history.formats.games import FILE_GAMES
from holdem_tui.history.written_hand import ReplayError
from holdem_tui.poker.limits import Betting

# The apostrophe may have been through any encoding.
_HOLDEM = r"hold.{0,3}em"
_SPLIT = r" ?\(?(?:hi[/ -]?lo|h/l)"
_FIVE_CARD_OMAHA = r"(?:(?:5|five)[ -]card omaha|omaha[ -]?5|plo-?5)"
_SIX_CARD_OMAHA = r"(?:(?:6|six)[ -]card omaha|omaha[ -]?6|plo-?6)"
_DEUCE = r"(?:2-7|deuce[ -]to[ -]seven)"
# Each gives the name of one of `FILE_GAMES`, or else words for a game that we do not read.
_GAMES = {
    rf"short ?deck(?: {_HOLDEM})?|6\+ {_HOLDEM}": "short-deck",
    rf"(?:split|swap) {_HOLDEM}|fusion|irish|pineapple": "a variant of hold'em",
    "courchevel": "Courchevel",
    _FIVE_CARD_OMAHA + _SPLIT: "big-o",
    _FIVE_CARD_OMAHA: "omaha5",
    _SIX_CARD_OMAHA + _SPLIT: "six-card Omaha eight-or-better",
    _SIX_CARD_OMAHA: "omaha6",
    f"triple draw {_DEUCE}|{_DEUCE} triple draw": "triple-draw",
    f"single draw {_DEUCE}|{_DEUCE} single draw": "single-draw",
    "(?:5|five)[ -]card draw": "five-card-draw",
    "badugi": "badugi",
    "draw": "another kind of draw poker",
    f"omaha{_SPLIT}|plo-?8": "omaha8",
    r"omaha|\bplo\b": "omaha",
    f"stud{_SPLIT}": "stud8",
    "stud": "stud",
    "razz": "razz",
    _HOLDEM: "holdem",
}
_NAMES = list(_GAMES.values())
_GAME = re.compile("|".join(f"({pattern})" for pattern in _GAMES), re.IGNORECASE)
_LIMIT = re.compile(r"(no[ -]limit|\bnl\b)|(pot[ -]limit|\bplo?\b)|(limit|\bfl\b)", re.IGNORECASE)
_LIMITS: tuple[Betting, ...] = ("no-limit", "pot-limit", "fixed-limit")


def game_in(text: str) -> tuple[str, Betting] | None:
    """The last that are named, since a tournament's title may name others. Raises `ReplayError`.

    >>> game_in("Sunday Omaha Special, Hold'em No Limit")
    ('holdem', 'no-limit')
    """
    games, limits = list(_GAME.finditer(text)), list(_LIMIT.finditer(text))
    if not games:
        return None
    game = _NAMES[(games[-1].lastindex or 0) - 1]
    if game not in FILE_GAMES:
        raise ReplayError(f"The game is {game}, which is not supported.", "unsupported")
    usual: Betting = "no-limit" if game in ("holdem", "short-deck") else "pot-limit"
    return game, _LIMITS[(limits[-1].lastindex or 0) - 1] if limits else usual
