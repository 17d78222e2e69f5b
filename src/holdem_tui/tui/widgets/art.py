"""Cards in several sizes, and the felt and rail that they lie on, drawn on a canvas."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from textual.geometry import Region

from holdem_tui.poker.cards import RANKS, SUIT_SYMBOLS, Card, card_symbol, rank_of, suit_of
from holdem_tui.tui.widgets.canvas import Canvas, CanvasWidget, blend
from holdem_tui.tui.widgets.look import Look


class CardSize(NamedTuple):
    """In terminal cells."""

    width: int
    height: int


TINY = CardSize(2, 1)
SLIM = CardSize(4, 1)
MEDIUM = CardSize(5, 3)
LARGE = CardSize(7, 5)
HUGE = CardSize(11, 7)

# Suits and ranks in half-height pixels, for cards with room for them.
_PIPS = (
    ("  ###  ", "  ###  ", "## # ##", "#######", "## # ##", "  ###  "),
    ("   #   ", "  ###  ", " ##### ", " ##### ", "  ###  ", "   #   "),
    (" ## ## ", "#######", "#######", " ##### ", "  ###  ", "   #   "),
    ("   #   ", " ##### ", "#######", "#######", "   #   ", "  ###  "),
)
_FIGURES = (
    "###/  #/###/#  /###", "###/  #/ ##/  #/###", "# #/# #/###/  #/  #", "###/#  /###/  #/###",
    "###/#  /###/# #/###", "###/  #/  #/ # / # ", "###/# #/###/# #/###", "###/# #/###/  #/###",
    "#####/  #  /  #  /  #  /  #  ", "  #/  #/  #/# #/###", " ## /#  #/#  #/# # / # #",
    "#  #/# # /##  /# # /#  #", " ## /#  #/####/#  #/#  #",
)  # fmt: skip
# The middle of a large card, by rank: pips as on a real one, and a figure for the court.
_LAYOUTS = (
    "  s  /     /  s  ", "  s  /  s  /  s  ", " s s /     / s s ", " s s /  s  / s s ",
    " s s / s s / s s ", " s s /s s s/ s s ", "s s s/ s s /s s s", "s s s/s s s/s s s",
    "s s s/ss ss/s s s", "     /s ♞ s/     ", "     /s ♛ s/     ", "     /s ♚ s/     ",
    "     /  s  /     ",
)  # fmt: skip


def draw_card(
    canvas: Canvas,
    look: Look,
    x: int,
    y: int,
    size: CardSize,
    card: Card | None,
    *,
    marked: bool = False,
    dimmed: bool = False,
    shaded: bool = False,
) -> None:
    """None is face down. A marked card is one that wins; a dimmed one plays no part.

    A shaded one is a little darker, to part it from a neighbour that it touches.
    """
    palette = look.palette
    if card is None:
        bg, fg = palette.card_back, blend(palette.card_back, "#ffffff", 0.45)
    else:
        bg = blend(palette.card_face, palette.gold, 0.55) if marked else palette.card_face
        fg = look.suit_colour(suit_of(card))
    if dimmed:
        bg, fg = blend(bg, "#38403c", 0.36), blend(fg, "#38403c", 0.25)
    if shaded:
        bg = blend(bg, "#000000", 0.14)
    weight = "" if card is None or dimmed else "bold"
    if size.height == 1:
        text = "##" if card is None else card_symbol(card)
        weight += (" underline" if look.colour else " reverse") * marked
        canvas.write(x, y, text.center(size.width), fg, bg, weight)
    elif look.is_plain:
        for row, line in enumerate(_outlined(size, card, marked)):
            canvas.write(x, y + row, line, fg, bg, weight)
    else:
        for row, line in enumerate(_back(size) if card is None else _face(size, card, marked)):
            canvas.write(x, y + row, line, fg, bg, weight)


def draw_outline(canvas: Canvas, x: int, y: int, size: CardSize, fg: str) -> None:
    """A rounded box, such as the one on the felt where a card will go."""
    for row, line in enumerate(_box(size, [""] * (size.height - 2), "╭─╮│╰╯")):
        canvas.write(x, y + row, line, fg)


def _face(size: CardSize, card: Card, marked: bool) -> list[str]:
    rank, suit = RANKS[rank_of(card)], SUIT_SYMBOLS[suit_of(card)]
    width, star = size.width, "★" * marked
    if size.height == 2:
        return [f" {rank}".ljust(width), f"{star:1} {suit}".ljust(width)]
    if size.height == 3:
        middle = [suit.center(width)]
        return [rank.ljust(width - 1) + f"{star:1}", *middle, rank.rjust(width)]
    if size.height == LARGE.height:
        pips = _LAYOUTS[rank_of(card)].replace("s", suit).split("/")
        top = f"{rank}{suit}".ljust(width - 2) + f"{star:2}"
        return [top, *(line.center(width) for line in pips), f"{rank}{suit}".rjust(width)]
    rows = _FIGURES[rank_of(card)].split("/")
    figure = [f" {line}".ljust(width - 2) for line in _half_blocks((" " * len(rows[0]), *rows))]
    pip = [f"{line} ".rjust(width) for line in _half_blocks(_PIPS[suit_of(card)])]
    corner = [f"{line}{mark:2}" for line, mark in zip(figure, (star, "", ""), strict=True)]
    return [*corner, *pip, f" {rank}{suit}".ljust(width)]


def _half_blocks(pixels: tuple[str, ...]) -> list[str]:
    return [
        "".join(" ▀▄█"[(a == "#") + 2 * (b == "#")] for a, b in zip(upper, lower, strict=True))
        for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
    ]


def _back(size: CardSize) -> list[str]:
    if size.height == 2:
        return _box(size, [], "╭─╮│╰╯")
    return _box(size, ["░" * (size.width - 2)] * (size.height - 2), "╭─╮│╰╯")


def _outlined(size: CardSize, card: Card | None, marked: bool) -> list[str]:
    inside = [""] * max(size.height - 2, 1)
    if card is None:
        inside = ["#" * (size.width - 2)] * len(inside)
    else:
        inside[len(inside) // 2] = card_symbol(card)
    return _box(size, inside, "******" if marked else "┌─┐│└┘")[: size.height]


def _box(size: CardSize, inside: list[str], pieces: str) -> list[str]:
    top_left, across, top_right, side, bottom_left, bottom_right = list(pieces)
    width = size.width - 2
    return [
        top_left + across * width + top_right,
        *(side + line.center(width) + side for line in inside),
        bottom_left + across * width + bottom_right,
    ]


class CardRow(CanvasWidget):
    """None is a card face down. Give it a height of 1, 3, 5 or 7."""

    DEFAULT_CSS = "CardRow { height: 3; }"

    def __init__(self, cards: Sequence[Card | None]) -> None:
        super().__init__()
        self.cards = cards

    def paint(self, canvas: Canvas) -> None:
        widest = (canvas.width + 1) // max(len(self.cards), 1) - 1
        sizes = (HUGE, LARGE, MEDIUM, SLIM)
        size = next((s for s in sizes if s.height <= canvas.height and s.width <= widest), TINY)
        for index, card in enumerate(self.cards):
            x = index * (size.width + 1)
            draw_card(canvas, self.look, x, 0, size, card)


@lru_cache(8)
def empty_table(look: Look, area: Region, table: Region, radius: float, rail: int) -> Canvas:
    """Felt inside a rounded rail. `radius` and `rail` count half-cells, which are square."""
    palette = look.palette
    canvas = Canvas(area.width, area.height, palette.foreground, palette.background)
    if look.is_plain:
        _outline(canvas, look, table)
        return canvas
    # Each band, from the outside in, with the depth at which it begins.
    bands = [
        (0, palette.rail),
        (rail // 2, blend(palette.rail, "#ffffff", 0.12)),
        (rail, blend(palette.felt, "#000000", 0.3)),
        (rail + 1, palette.felt),
    ]
    bands, shades = (bands, 4) if look.smooth else ([(0, palette.rail), (rail, palette.felt)], 1)
    radius = min(radius, table.height)

    @cache
    def colour_at(depth: float) -> str:
        shade = palette.background
        for begins, band in bands:
            cover = round(min(max(depth - begins + 0.5, 0), 1) * shades) / shades
            shade = blend(shade, band, cover)
        return shade

    def colour(x: int, y: int) -> str:
        across = abs(x + 0.5 - table.x - table.width / 2) - table.width / 2 + radius
        down = abs(y + 0.5 - 2 * table.y - table.height) - table.height + radius
        depth = radius - math.hypot(max(across, 0), max(down, 0)) - min(max(across, down), 0)
        return colour_at(min(depth, bands[-1][0] + 1))

    # Past the corners, each column is the same as the one before it.
    straight = table.x + min(math.ceil(max(radius, bands[-1][0] + 1)), (table.width - 1) // 2)
    for y in table.line_range:
        for x in range(table.x, straight + 1):
            upper, lower = colour(x, 2 * y), colour(x, 2 * y + 1)
            glyph, fg = (" ", "") if upper == lower else ("▀", upper)
            opposite = table.x + table.right - 1 - x
            if x == straight:
                canvas.write(x, y, glyph * (opposite + 1 - x), fg, lower)
            else:
                canvas.write(x, y, glyph, fg, lower)
                canvas.write(opposite, y, glyph, fg, lower)
    return canvas


def _outline(canvas: Canvas, look: Look, table: Region) -> None:
    canvas.fill(table, look.palette.felt)
    draw_outline(canvas, table.x, table.y, CardSize(*table.size), look.palette.gold)
