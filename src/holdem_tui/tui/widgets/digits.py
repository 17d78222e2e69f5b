"""Figures of any size, to be read across a room. A pixel is a column wide and half a line high."""

from functools import lru_cache
from itertools import zip_longest

# Three strokes across and five down. The second across, and the second and fourth down, stretch.
_DIGITS = {
    "0": "### #.# #.# #.# ###",
    "1": "##. .#. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
}
_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}
SMALLEST = 3


def large_text(text: str, width: int, height: int) -> tuple[str, ...]:
    """As large as fits, in lines of one length; or as it is, if nothing larger does.

    It may have digits, `:` and `/`.

    >>> print(*large_text("42", 80, 3), sep="|\\n")
    █ █ ▀▀█|
    ▀▀█ █▀▀|
      ▀ ▀▀▀
    """
    sizes = (_drawn(text, lines) for lines in range(height, SMALLEST - 1, -1))
    return next((lines for lines in sizes if len(lines[0]) <= width), (text,))


@lru_cache(256)
def _drawn(text: str, lines: int) -> tuple[str, ...]:
    stroke = max(1, round(lines / 3.5))
    inside = (2 * lines - 3 * stroke) // 2
    height, width = 3 * stroke + 2 * inside, max(3 * stroke, round(1.1 * lines))
    # So that the stem of a 1 stands in the middle.
    width += (width - stroke) % 2
    glyphs = [_glyph(letter, width, height, stroke) for letter in text]
    gap = "." * stroke
    rows = [gap.join(parts) for parts in zip(*glyphs, strict=True)]
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue="." * len(rows[0]))
    return tuple(
        "".join(_BLOCKS[top == "#", bottom == "#"] for top, bottom in zip(*pair, strict=True))
        for pair in pairs
    )


def _glyph(letter: str, width: int, height: int, stroke: int) -> list[str]:
    on, off = "#" * stroke, "." * stroke
    if letter == ":":
        top = (height - 3 * stroke) // 3 + stroke // 2 + (stroke == 1)
        dots = (*range(top, top + stroke), *range(height - top - stroke, height - top))
        return [on if y in dots else off for y in range(height)]
    if letter == "/":
        lean = width - stroke
        steps = (round(lean * (height - 1 - y) / (height - 1)) for y in range(height))
        return ["." * step + on + "." * (lean - step) for step in steps]
    side, inside = (width - stroke) // 2, (height - 3 * stroke) // 2
    across = (side, stroke, side) if letter == "1" else (stroke, width - 2 * stroke, stroke)
    down = (stroke, inside, stroke, inside, stroke)
    return [
        "".join(cell * times for cell, times in zip(row, across, strict=True))
        for row, repeats in zip(_DIGITS[letter].split(), down, strict=True)
        for _ in range(repeats)
    ]
