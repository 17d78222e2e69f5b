"""Rulings from a typed line: the side pots of an all-in, and the winner of a showdown."""

import re
from collections import Counter
from typing import NamedTuple

from holdem_tui.errors import HoldemError, bad_cards
from holdem_tui.poker.cards import (
    PLAIN_SUITS,
    RANKS,
    Card,
    card_symbol,
    check_distinct,
    parse_cards,
)
from holdem_tui.poker.games import Game
from holdem_tui.poker.pots import build_pots
from holdem_tui.text import listed, ordinal

_HAND_SIZE = 5
_WAGER = re.compile(
    r"[\s,;]*(?P<name>[^\d,;]*?)[\s:]*(?P<chips>\d{1,3}(?:,\d{3})+(?!\d)|\d{1,15}(?!\d))"
    r"(?P<folded>f\b|\s*fold(?:ed|s)?\b|\s+f(?=\s*(?:[,;]|$)))?(?:\s*all[ -]?in\b)?",
    re.I,
)


class _Wager(NamedTuple):
    name: str
    chips: int
    is_live: bool


def side_pots(typed: str) -> list[str]:
    """From all that each player has put in, with an `f` after those who folded.

    >>> print(*side_pots("Ada 100, Bo 300, Cy 1,000, Di 50f"), sep="\\n")
    Main pot, 350 (up to 100 from each): Ada, Bo or Cy can win it.
    Side pot 1, 400 (up to 200 more): Bo or Cy can win it.
    700 goes back to Cy.
    """
    wagers = _wagers(typed)
    live = [seat for seat, wager in enumerate(wagers) if wager.is_live]
    if len(live) < 2:
        raise HoldemError("Give at least two players who have not folded.")
    put_in = {seat: wager.chips for seat, wager in enumerate(wagers)}
    most, called = sorted(put_in, key=lambda seat: -put_in[seat])[:2]
    if most not in live and put_in[most] > put_in[called]:
        raise HoldemError("Whoever put in the most cannot have folded.")
    uncalled, put_in[most] = put_in[most] - put_in[called], put_in[called]
    lines, taken = [], 0
    for number, pot in enumerate(build_pots(put_in, live)):
        title = f"Side pot {number}" if number else "Main pot"
        layer = f"up to {pot.up_to - taken:,} {'more' if number else 'from each'}"
        who = listed([wagers[seat].name for seat in pot.seats], "or")
        lines.append(f"{title}, {pot.amount:,} ({layer}): {who} can win it.")
        taken = pot.up_to
    return lines + [f"{uncalled:,} goes back to {wagers[most].name}."] * bool(uncalled)


def _wagers(typed: str) -> list[_Wager]:
    wagers: list[_Wager] = []
    text, at = typed.strip(" ,;"), 0
    while at < len(text):
        found = _WAGER.match(text, at)
        if not found or (not (name := found["name"].strip())[:1].isalpha() and name):
            raise HoldemError(f"{text[at:].strip(' ,;')[:20]!r} needs a whole number of chips.")
        if name.lower() == "k" or name.lower().startswith("k "):
            raise HoldemError("Write thousands in full, as in 5000.")
        name = name or f"the {ordinal(len(wagers) + 1)}"
        wagers.append(_Wager(name, int(found["chips"].replace(",", "")), not found["folded"]))
        at = found.end()
    return wagers


def winner(game: Game, board_text: str, hands_text: str) -> list[str]:
    """Who wins, and then every hand from best to worst, which settles the side pots too.

    >>> from holdem_tui.poker.games import HOLDEM
    >>> winner(HOLDEM, "Kc 7d 9h Js 3d", "Ada AhKd, Bo KsQc")[0]
    'Ada wins with pair of kings, ace kicker.'
    """
    board, hands = parse_cards(board_text), _hands(game, hands_text)
    if len(board) != game.board_size:
        raise bad_cards(f"The board has {game.board_size} cards, not {len(board)}.")
    if len(hands) < 2:
        raise bad_cards("Give at least two hands.")
    check_distinct([*board, *(card for cards in hands.values() for card in cards)])
    lines = []
    for ranking in game.halves:
        values = {name: ranking.value(cards, board) for name, cards in hands.items()}
        ranked = sorted(filter(values.get, values), key=lambda name: -values[name])
        half = f" the {ranking.name}" * game.is_split
        if not ranked:
            lines.append(f"Nobody has a {ranking.name}, so the pot is not split.")
            continue
        best = [name for name in ranked if values[name] == values[ranked[0]]]
        rival = max((value for value in values.values() if value < values[best[0]]), default=0)
        verb = f"wins{half}" if len(best) == 1 else f"share{half or ' the pot'}"
        lines.append(f"{listed(best)} {verb} with {ranking.describe(values[best[0]], rival)}.")
        for name in ranked:
            place = 1 + sum(value > values[name] for value in values.values())
            played = " ".join(map(card_symbol, ranking.best_cards(hands[name], board)))
            lines.append(f"{ordinal(place)}  {played}  {name}: {ranking.describe(values[name])}")
    return lines


def _hands(game: Game, typed: str) -> dict[str, tuple[Card, ...]]:
    """Each hand is its last cards. Whatever comes before them is a name, even `Ad` or `Js`."""
    size, hands = len(game.faces), {}
    for part in filter(str.strip, re.split("[,;]", typed)):
        words, cards = part.replace(":", " ").split(), list[Card]()
        while words and _are_cards(words[-1]):
            cards[:0] = parse_cards(words.pop())
            if len(cards) == size and len(words) == 1 and len(words[0]) < 2 * size:
                break
        if not cards:
            parse_cards(words[-1] if words else part)
        has_two = any(len(word) > 2 and _are_cards(word) for word in words)
        if not cards or len(cards) % size or (words and len(cards) > size) or has_two:
            raise bad_cards(f"A hand has {size} cards. Put a comma between players.")
        for start in range(0, len(cards), size):
            hand = tuple(cards[start : start + size])
            name = " ".join(words) or " ".join(map(card_symbol, hand))
            if name in hands:
                raise bad_cards(f"{name} is there twice.")
            hands[name] = hand
    return hands


def _are_cards(word: str) -> bool:
    try:
        return bool(parse_cards(word))
    except HoldemError:
        return False


def hand_value(game: Game, typed: str) -> int:
    """Of the five cards that play. Suits may be left out: `KKK99`, or `AJ963 flush`.

    >>> from holdem_tui.poker.games import HOLDEM
    >>> hand_value(HOLDEM, "kkk99") == hand_value(HOLDEM, "Kc Kd Kh 9s 9c")
    True
    """
    text = typed.translate(PLAIN_SUITS).upper().replace("10", "T")
    ranks = re.sub(r"[\s,-]|FLUSH", "", text)
    if set(ranks) <= set(RANKS):
        if max(Counter(ranks).values(), default=0) > (1 if "FLUSH" in text else 4):
            raise bad_cards("No deck has those cards.")
        # Equal ranks come together, so suits taken in turn never repeat a card.
        suits = [0 if "FLUSH" in text else place % 4 for place in range(len(ranks))]
        cards = tuple(
            4 * RANKS.index(r) + suit for r, suit in zip(sorted(ranks), suits, strict=True)
        )
    else:
        cards = parse_cards(typed)
    if len(cards) != _HAND_SIZE:
        raise bad_cards(f"Give the {_HAND_SIZE} cards that play, not {len(cards)}.")
    own = 2 if game.board_size else _HAND_SIZE
    return game.halves[0].value(cards[:own], cards[own:])
