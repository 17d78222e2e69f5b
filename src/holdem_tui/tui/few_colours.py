"""For a terminal with only 256 colours: the nearest one, where Rich's rounding is often garish."""

from functools import lru_cache
from itertools import product

from rich.color import Color as RichColour
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

_CUBE = product((0, 95, 135, 175, 215, 255), repeat=3)
_GREYS = ((level, level, level) for level in range(8, 248, 10))
# The first sixteen are the terminal's own, and could be anything.
_COLOURS = dict(enumerate((*_CUBE, *_GREYS), 16))


@lru_cache(1024)
def _nearest(colour: RichColour | None) -> RichColour | None:
    if colour is None or (wanted := colour.triplet) is None:
        return colour

    def distance(number: int) -> int:
        return sum((a - b) ** 2 for a, b in zip(_COLOURS[number], wanted, strict=True))

    return RichColour.from_ansi(min(_COLOURS, key=distance))


@lru_cache(2048)
def _reduced(style: Style) -> Style:
    return style + Style.from_color(_nearest(style.color), _nearest(style.bgcolor))


class FewColours(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and _reduced(style)) for text, style, _ in segments]
