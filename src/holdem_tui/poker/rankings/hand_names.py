"""What players call a hand."""

from holdem_tui.poker.rankings import badugi
from holdem_tui.poker.rankings.high import ACE_HIGH, Category, category_of, pips_of
from holdem_tui.poker.rankings.low import DEUCE_WORST, WORST, low_pips_of
from holdem_tui.poker.rankings.spade import LOW_FROM

_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king ace"
_NAMES = dict(enumerate(_RANK_NAMES.split(), start=1))
_LETTERS = dict(enumerate("A23456789TJQKA", start=1))

# How each category reads, and how many of the five cards those words account for.
_WORDING = {
    Category.HIGH_CARD: ("{top} high", 1),
    Category.PAIR: ("pair of {first}", 2),
    Category.TWO_PAIR: ("two pair, {first} and {second}", 4),
    Category.THREE_OF_A_KIND: ("three {first}", 3),
    Category.STRAIGHT: ("straight, {top} high", 5),
    Category.FLUSH: ("flush, {top} high", 1),
    Category.FULL_HOUSE: ("full house, {first} full of {second}", 5),
    Category.FOUR_OF_A_KIND: ("four {first}", 4),
    Category.STRAIGHT_FLUSH: ("straight flush, {top} high", 5),
}


def _plural(pip: int) -> str:
    return "sixes" if pip == 6 else f"{_NAMES[pip]}s"


def describe_high(value: int, rival: int = 0) -> str:
    category, pips = category_of(value), pips_of(value)
    if not pips:
        return "no hand"
    if category is Category.STRAIGHT_FLUSH and pips[0] == ACE_HIGH:
        return "royal flush"
    wording, named = _WORDING[category]
    words = wording.format(
        top=_NAMES[pips[0]], first=_plural(pips[0]), second=_plural(pips[:4][-1])
    )
    if category_of(rival) is category:
        theirs = pips_of(rival)
        differing = [index for index, pip in enumerate(pips) if [pip] != theirs[index : index + 1]]
        if differing and differing[0] >= named:
            kicker = _NAMES[pips[differing[0]]]
            words += f", with the {kicker}" if category is Category.FLUSH else f", {kicker} kicker"
    return words


def describe_low(value: int, rival: int = 0) -> str:
    if not value:
        return "no low"
    cards = "-".join(_LETTERS[pip] for pip in low_pips_of(value))
    if category_of(WORST - value) is Category.HIGH_CARD:
        return f"{cards} low"
    return f"{cards} low, paired"


def describe_spade(value: int, rival: int = 0) -> str:
    return f"{_NAMES[value]} of spades down" if value else "no spade down"


def describe_low_spade(value: int, rival: int = 0) -> str:
    return describe_spade(value and LOW_FROM - value)


def describe_deuce(value: int, rival: int = 0) -> str:
    if not value:
        return "no low"
    as_high = DEUCE_WORST - value
    if category_of(as_high) is not Category.HIGH_CARD:
        return describe_high(as_high)
    return f"{'-'.join(_LETTERS[pip] for pip in pips_of(as_high))} low"


def describe_badugi(value: int, rival: int = 0) -> str:
    if not value:
        return "no hand"
    pips = badugi.pips_of(value)
    cards = "-".join(_LETTERS[pip] for pip in pips)
    return f"{cards} badugi" if len(pips) == badugi.SIZE else f"{len(pips)}-card {cards}"
