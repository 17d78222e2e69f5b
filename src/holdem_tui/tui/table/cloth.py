"""The table itself: cloth inside a rail."""

import math
from functools import lru_cache

from textual.geometry import Region

from holdem_tui.tui.canvas import Canvas, blend
from holdem_tui.tui.look import Look


@lru_cache(8)
def cloth(look: Look, room: Region, table: Region, radius: float, rail: int) -> Canvas:
    """A rounded table in an empty room. `radius` and `rail` count half-cells, which are square."""
    palette = look.palette
    canvas = Canvas(room.width, room.height, palette.ink, palette.room)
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

    def colour(x: int, y: int) -> str:
        across = abs(x + 0.5 - table.x - table.width / 2) - table.width / 2 + radius
        down = abs(y + 0.5 - 2 * table.y - table.height) - table.height + radius
        depth = radius - math.hypot(max(across, 0), max(down, 0)) - min(max(across, down), 0)
        shade = palette.room
        for begins, band in bands:
            cover = round(min(max(depth - begins + 0.5, 0), 1) * shades) / shades
            shade = blend(shade, band, cover)
        return shade

    for y in table.line_range:
        for x in range(table.x, table.x + (table.width + 1) // 2):
            upper, lower = colour(x, 2 * y), colour(x, 2 * y + 1)
            glyph, ink = (" ", "") if upper == lower else ("▀", upper)
            for column in (x, table.x + table.right - 1 - x):
                canvas.write(column, y, glyph, ink, lower)
    return canvas


def _outline(canvas: Canvas, look: Look, table: Region) -> None:
    canvas.fill(table, look.palette.felt)
    ink, inside = look.palette.gold, table.width - 2
    canvas.write(table.x, table.y, f"╭{'─' * inside}╮", ink)
    for y in range(table.y + 1, table.bottom - 1):
        canvas.write(table.x, y, f"│{' ' * inside}│", ink)
    canvas.write(table.x, table.bottom - 1, f"╰{'─' * inside}╯", ink)
