"""Why a description of a game cannot be played. Each reason follows the game's name."""

import re
from collections.abc import Iterator

from holdem_tui.poker.games import Game
from holdem_tui.poker.rankings import badugi
from holdem_tui.text import counted, has_control_characters

NAME = r"[a-z0-9][a-z0-9-]{0,23}"
LONGEST_TITLE, LONGEST_STREET_NAME, LONGEST_SUMMARY = 24, 16, 200
# What the table has room to show.
MOST_CARDS = 7
MOST_SHARED = 5
MOST_STREETS = 8


def checked(game: Game) -> Game:
    """Raises `ValueError` with the first flaw.

    >>> from dataclasses import replace
    >>> from holdem_tui.poker.games import HOLDEM
    >>> checked(replace(HOLDEM, hole_cards_used=(3,)))
    Traceback (most recent call last):
    ValueError: must play 3 hole cards, but a player ends with only 2
    """
    if flaw := next(_flaws_in(game), None):
        raise ValueError(flaw)
    return game


def _flaws_in(game: Game) -> Iterator[str]:
    """The later checks count on the earlier ones."""
    yield from _in_the_words(game)
    if not 1 <= len(game.streets) <= MOST_STREETS:
        yield f"has {len(game.streets)} streets, and a game has from 1 to {MOST_STREETS}"
    yield from _in_the_streets(game)
    if game.most_cards > MOST_CARDS:
        yield f"gives a player {game.most_cards} cards at once, and a seat holds {MOST_CARDS}"
    if game.board_size > MOST_SHARED:
        yield f"has {game.board_size} shared cards, and the board holds {MOST_SHARED}"
    if game.forced_bet == "bring-in" and not game.streets[0].up:
        yield "has a bring-in, but no card is dealt up on the first street to say who pays it"
    yield from _in_the_rankings(game)
    yield from _in_the_hand(game)
    if game.most_players < 2:
        yield f"needs more than its {len(game.deck)} cards, even for two players"


def _in_the_words(game: Game) -> Iterator[str]:
    if not re.fullmatch(NAME, game.name):
        yield "needs a name of up to 24 small letters, digits and hyphens, such as double-draw"
    texts = [("a title", game.title, LONGEST_TITLE), ("a summary", game.summary, LONGEST_SUMMARY)]
    texts += [("a street's name", street.name, LONGEST_STREET_NAME) for street in game.streets]
    for what, text, longest in texts:
        if not text.strip() or len(text) > longest or has_control_characters(text):
            yield f"needs {what} that is one line of up to {longest} characters"


def _in_the_streets(game: Game) -> Iterator[str]:
    down = 0
    for number, street in enumerate(game.streets, 1):
        on = f"on street {number}"
        if min(street[1:]) < 0 or not any(street[1:]):
            yield f"deals nothing {on}: give it down, up, board, discard or draw"
        if street.discard and street.draw:
            yield f"has both a discard and a draw {on}, and a street can have only one"
        if number == 1 and street.has_discards:
            yield f"has a discard or draw {on}. Those come before a street's cards, so use street 2"
        if number == 1 and not street.down:
            yield f"deals no card down {on}, and every player needs one"
        if street.draw > down:
            yield f"draws up to {street.draw} {on}, but a player has only {down} down"
        if street.discard >= down > 0:
            yield f"discards {street.discard} {on}, but a player has {down} down and must keep one"
        down += street.down - street.discard


def _in_the_rankings(game: Game) -> Iterator[str]:
    if not 1 <= len(game.rankings) <= 2:
        yield f"has {len(game.rankings)} rankings, and a pot is shared by one or two"
    first, *second = game.halves
    if first.has_qualifier:
        yield f"starts its rankings with {first.kind}, which nobody may have: put it second"
    if second and second[0].name == first.name:
        yield f"gives both halves of the pot to a {first.name} hand"
    if game.removed and "eight-or-better" in game.rankings:
        yield "has a short deck, which lacks the cards for an eight-or-better low"
    if second and second[0].name == "spade" and game.is_stud and game.has_discards:
        yield "has a spade half, up cards and discards, and can have only two of the three"


def _in_the_hand(game: Game) -> Iterator[str]:
    own, shared = len(game.faces), game.board_size
    size = badugi.SIZE if game.rankings == ("badugi",) else 5
    if own + shared < size:
        yield f"leaves a player {counted(own + shared, 'card')}, and a hand takes {size}"
    if game.hole_cards_used and not shared:
        yield "sets hole_cards_used, but has no board to take the other cards from"
    if game.hole_cards_used and "badugi" in game.rankings:
        yield "sets hole_cards_used, which is for hands of five cards, and a badugi has four"
    for used in game.hole_cards_used:
        if not 0 <= used <= 5:
            yield f"must play {used} hole cards, but a hand has 5"
        if used > own:
            yield f"must play {used} hole cards, but a player ends with only {own}"
        if 5 - used > shared:
            yield f"plays {counted(used, 'hole card')} with {5 - used} shared, but shares {shared}"
    if game.hole_cards_used == (0,):
        yield "plays no hole card, so every hand would tie"
