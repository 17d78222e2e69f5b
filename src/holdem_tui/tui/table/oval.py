"""The table's layout: seats round an oval, with the viewer at the bottom."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Offset, Region

from holdem_tui.poker.cards import Card
from holdem_tui.tui.table.scene import PICKED, Anchors, Marker, Scene, draw_markers, markers_width
from holdem_tui.tui.table.spans import Span, card_spans, width_of, wrapped
from holdem_tui.tui.table.words import as_held
from holdem_tui.tui.widgets.art import (
    HUGE,
    LARGE,
    MEDIUM,
    SLIM,
    TINY,
    CardSize,
    draw_outline,
    empty_table,
)
from holdem_tui.tui.widgets.canvas import Canvas, blend, fit
from holdem_tui.tui.widgets.look import DARK_TEXT


class Scale(NamedTuple):
    least_width: int
    least_height: int
    plate_width: int
    plate_height: int
    # The board's and the viewer's cards, and everyone else's. Tiny ones go on the plate.
    board: CardSize
    others: CardSize
    rail: int


_WON = "#8fe3ad"
# With no board in the middle, a seat can be wide enough for all its cards.
_STUD_PLATE = 28
_MOST_IN_A_PLATE = 5
_NARROWEST_CARD = 3
# What the button needs at each end of the middle rows.
_BUTTON_ROOM = 13
_SCALES = (
    Scale(130, 46, 28, 3, HUGE, LARGE, 3),
    Scale(116, 38, 24, 3, HUGE, MEDIUM, 3),
    Scale(80, 30, 20, 3, LARGE, MEDIUM, 2),
    Scale(88, 22, 22, 3, LARGE, TINY, 2),
    Scale(0, 0, 19, 2, MEDIUM, TINY, 2),
)
# Ten places run clockwise from the bottom; smaller tables use these of them.
_PLACES_USED = {
    2: (0, 5),
    3: (0, 3, 7),
    4: (0, 2, 5, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 7, 8),
    7: (0, 2, 3, 4, 6, 7, 8),
    8: (0, 2, 3, 4, 5, 6, 7, 8),
    9: (0, 1, 2, 3, 4, 6, 7, 8, 9),
    10: tuple(range(10)),
}
_MOST_WITH_FREE_CORNERS = 8
# Ways to move a marker out of another thing's way, the slightest first.
_NUDGES = sorted(product(range(-14, 15), range(-2, 3)), key=lambda by: abs(by[0]) + 5 * abs(by[1]))


class Position(NamedTuple):
    """A seat's plate, and where its wager and markers lie. `align` is -1, 0 or 1."""

    plate: Region
    bet: Offset
    markers: Offset
    align: int


class OvalLayout:
    def __init__(self, canvas: Canvas, scene: Scene) -> None:
        self.canvas, self.scene, self.table = canvas, scene, scene.table
        self.palette = scene.look.palette
        self.soft = blend(self.palette.felt, self.palette.on_felt, 0.62)
        self.shade = blend(self.palette.felt, "#000000", 0.3)
        width, height = canvas.width, canvas.height
        self.scale = next(s for s in _SCALES if width >= s.least_width and height >= s.least_height)
        game = self.table.game
        self.is_wide = game.is_stud or (not game.board_size and game.most_cards > _MOST_IN_A_PLATE)
        if self.is_wide:
            self.scale = self.scale._replace(plate_width=min(_STUD_PLATE, (width - 4) // 3))
        self.middle = width // 2
        self.taken: list[Region] = []
        # How far cards stand above a plate, and the whole height of a seat.
        self.rise = self.scale.others.height if self.scale.others != TINY else 0
        self.block = self.rise + self.scale.plate_height
        # With no room to spare, the top and bottom plates lie on the rail.
        self.top = (self.scale.rail + 1) // 2 if self.scale.plate_height > 2 else 0
        self.bottom = height - self.top
        middle_top = self.top + self.block
        self.own_top = own_top = self.bottom - self.scale.plate_height - self.scale.board.height
        self.board_y = (middle_top + own_top + 1 - self.scale.board.height) // 2
        self.board_width = game.board_size * (self.scale.board.width + 1) - 1
        self.own_room = width - 2 * self.scale.plate_width - 2
        if self.rise and len(scene.seats_from_viewer()) <= _MOST_WITH_FREE_CORNERS:
            self.own_room = width - 2 * _BUTTON_ROOM
        self.is_roomy = own_top - middle_top - self.scale.board.height >= 8

    def draw(self) -> Anchors:
        canvas, scale = self.canvas, self.scale
        radius = min(canvas.height * 0.85, canvas.width * 0.2)
        canvas.paste(empty_table(self.scene.look, canvas.region, canvas.region, radius, scale.rail))
        numbers, spots = self.scene.seats_from_viewer(), self._spots()
        used = _PLACES_USED.get(len(numbers), _PLACES_USED[10])
        seated = {number: spots[place] for number, place in zip(numbers, used, strict=False)}
        for number, spot in seated.items():
            if number in self.table.seats:
                self._cards_and_plate(number, spot.plate)
            else:
                self._empty(number, spot.plate)
        seats = tuple(self.taken)
        pot = self._pot()
        if self.table.game.board_size:
            self._board()
            self._under_the_board()
        else:
            self._middle()
        for number, spot in seated.items():
            self._wager(number, spot)
        for number, spot in seated.items():
            self._markers(number, spot)
        return Anchors(
            pot,
            {n: Offset(s.plate.x + s.plate.width // 2, s.plate.y) for n, s in seated.items()},
            {n: s.bet + Offset(2 * s.align, 0) for n, s in seated.items()},
            seats,
        )

    def _spots(self) -> list[Position]:
        width, height, scale = self.canvas.width, self.bottom - self.top, self.scale
        wide, tall, rise = scale.plate_width, scale.plate_height, self.rise
        centre = self.middle - wide // 2
        corner = max(centre - wide - max(2, (width - 3 * wide) // 6), 0)
        gap = (height - 4 * self.block) // 3
        upper = min(self.top + self.block + gap, self.board_y - 1)
        lower = max(
            self.bottom - 2 * self.block - gap, self.board_y + scale.board.height + 1 - rise
        )
        if rise and not self.table.game.board_size:
            # The viewer's long hand runs under the side seats.
            lower = min(lower, self.own_top - self.block)
            upper = min(upper, lower - self.block)
        step = self.is_roomy
        edge = max(min(scale.rail + bool(rise), (width - self.board_width) // 2 - wide - 1), 0)

        if self.is_wide and not rise:
            # The viewer's cards reach up between the side seats.
            edge = 0

        def plate(x: int, top: int) -> Region:
            return Region(x, top if top == self.top else top + rise, wide, tall)

        def across(x: int, top: int) -> Position:
            row = top + self.block + step if top == self.top else top - 1 - step
            at = Offset(x + wide // 2 + (centre - x) // 8, row)
            return Position(plate(x, top), at, at, 0)

        def side(top: int) -> Position:
            is_upper = top == upper
            row = top + (rise > 0) if is_upper else top + self.block - 2
            if rise:
                inner = edge + wide + 1
                return Position(plate(edge, top), Offset(inner, row), Offset(inner, row + 1), 1)
            beside = Offset(4, top + tall if is_upper else top - 1)
            return Position(plate(edge, top), Offset(edge + wide + 1, row), beside, 1)

        def mirrored(spot: Position) -> Position:
            bet, markers = (Offset(width - at.x, at.y) for at in (spot.bet, spot.markers))
            region = spot.plate._replace(x=width - spot.plate.right)
            return Position(region, bet, markers, -spot.align)

        bottom = self.bottom - self.block
        left = [across(corner, bottom), side(lower), side(upper), across(corner, self.top)]
        return [
            self._own_spot(plate(centre, bottom)) if self.table.viewer else across(centre, bottom),
            *left,
            across(centre, self.top),
            *map(mirrored, left[::-1]),
        ]

    def _own_spot(self, plate: Region) -> Position:
        size = self.scale.board
        top = plate.y - size.height
        if self.is_roomy:
            return Position(plate, Offset(self.middle, top - 2), Offset(self.middle, top - 2), 0)
        x = self.middle + min(self.table.game.most_cards * (size.width + 1), self.own_room) // 2 + 1
        # The viewer's cards are not on the plate, which leaves room there for the markers.
        return Position(plate, Offset(x, top + 1), plate.offset + Offset(0, 1), 1)

    def _empty(self, number: int, plate: Region) -> None:
        middle = plate.x + plate.width // 2
        self.canvas.centre(middle, plate.y + 1, f" seat {number} ", self.soft)

    def _cards_and_plate(self, number: int, plate: Region) -> None:
        canvas, scene, palette = self.canvas, self.scene, self.palette
        seat, is_own = self.table.seats[number], number == self.table.viewer
        is_lit = number == self.table.to_act or bool(seat.won)
        bg = blend(palette.felt, "#000000", 0.62) if seat.is_live else self.shade
        fg = palette.on_felt if seat.is_live else self.soft
        canvas.fill(plate, bg)
        self.taken.append(plate)
        x, y, right = plate.x, plate.y, plate.right - 1

        top_fg = DARK_TEXT if is_lit else fg
        if is_lit:
            canvas.fill(plate._replace(height=1), _WON if seat.won else palette.gold)
        weight = "reverse" if is_lit and not scene.look.colour else ""
        bold = f"bold {weight}" if seat.is_live else weight
        arrow = ">" if number == self.table.to_act else " "
        name_x = canvas.write(x, y, f"{arrow}{number} ", top_fg if is_lit else self.soft)
        stack_x = canvas.right(right, y, scene.money(seat.stack), top_fg, weight=bold)
        bounty, badges = scene.bounty(number), scene.badges(number)
        room = stack_x - name_x - 1 - len(bounty) - bool(bounty) - markers_width(badges)
        name = fit(seat.name, room)
        after = canvas.write(name_x, y, name, top_fg, weight=bold)
        canvas.write(after + 1, y, bounty, top_fg if is_lit else palette.gold)
        draw_markers(canvas, after + (cell_len(name) < room), y, badges)

        status = scene.status(number)
        is_loud = seat.is_live and (seat.all_in or status in ("bet", "raise", "kill"))
        status_fg = _WON if seat.won else palette.gold if is_loud else fg
        x += 1
        if seat.is_live or is_own or seat.known_cards:
            size = self.scale.board if is_own else self.scale.others
            if size == TINY:
                x = self._tiny_cards(number, x, y + 1, right - cell_len(status) - x)
                # A long hand in a narrow seat matters more than its status.
                status *= x - 1 <= right - cell_len(status)
            else:
                self._held_cards(number, plate, size)
        if is_own and not self.is_roomy:
            x += markers_width(scene.markers(number))
        status_x = canvas.right(right, y + 1, status, status_fg, weight="bold" * is_loud)
        depth = scene.other_money(seat.stack).replace(" BB", "bb")
        for note in (scene.blind(number), depth * bool(self.rise and seat.stack)):
            if note and x + len(note) < status_x:
                x = canvas.write(x, y + 1, note, self.soft) + 1
        if plate.height > 2:
            hud = fit(scene.hud.get(seat.name, ""), plate.width - 2)
            canvas.write(plate.x + 1, y + 2, hud, self.soft)

    def _places(self, number: int) -> int:
        """How many cards a seat's hand is laid out for."""
        game = self.table.game
        is_at_its_last_size = len(self.table.seats[number].cards) <= len(game.faces)
        return len(game.faces) if is_at_its_last_size else game.most_cards

    def _in_order(self, number: int) -> Sequence[Card | None]:
        seat = self.table.seats[number]
        return seat.cards if None in seat.cards else as_held(self.table.game, seat.known_cards)

    def _tiny_cards(self, number: int, x: int, y: int, room: int) -> int:
        seat, palette = self.table.seats[number], self.palette
        is_pair = self._places(number) <= 2
        size = SLIM if is_pair and seat.shown and not self.scene.look.is_plain else TINY
        # Faces can touch, where there is no room to part them. Backs would merge, so they narrow.
        gap = is_pair or sum(2 if card is None else 3 for card in seat.cards) <= room
        for index, card in enumerate(self._in_order(number)):
            if card is None and not is_pair:
                x = self.canvas.write(x, y, "#", palette.on_felt, palette.card_back) + 1
                continue
            marks = {"dimmed": not seat.is_live, "shaded": not gap and index % 2 == 1}
            self.scene.draw_card(self.canvas, (x, y), size, card, **marks)
            x += size.width + gap
        return x + (not gap)

    def _held_cards(self, number: int, plate: Region, size: CardSize) -> None:
        seat, places, palette = self.table.seats[number], self._places(number), self.palette
        room = self.own_room if number == self.table.viewer else plate.width
        size, pitch = _fitted(size, places, room, is_outlined=self.scene.look.is_plain)
        width = pitch * (places - 1) + size.width
        x = plate.x + (plate.width - width + 1) // 2
        y = plate.bottom if plate.y == self.top else plate.y - size.height
        self.taken.append(Region(x - 1, y, width + 2, size.height))
        hem = y + size.height - 1
        for index, card in enumerate(self._in_order(number)):
            label = "" if card is None else self.scene.card_labels.get(card, "")
            is_dimmed = not seat.is_live or label == PICKED
            marks = {"dimmed": is_dimmed, "shaded": pitch == size.width and index % 2 == 1}
            self.scene.draw_card(self.canvas, (x, y), size, card, **marks)
            if label:
                colours = (DARK_TEXT, palette.gold) if is_dimmed else (palette.on_felt, self.shade)
                self.canvas.write(x, hem, label.center(size.width), *colours, "bold")
            elif card is not None and self.table.game.is_stud and card not in seat.up:
                self.canvas.write(x, hem, "#" * size.width, palette.on_felt, palette.card_back)
            x += pitch

    def _wager(self, number: int, spot: Position) -> None:
        if (seat := self.table.seats.get(number)) and seat.bet:
            pile, fg = self.scene.chips(seat.bet)
            figure = Marker(self.scene.money(seat.bet), self.palette.on_felt, "")
            self._lay(
                [Marker(pile if self.rise else pile[0], fg, ""), figure], spot.bet, spot.align
            )

    def _markers(self, number: int, spot: Position) -> None:
        if spot.plate.contains_point(spot.markers):
            draw_markers(self.canvas, *spot.markers, self.scene.markers(number))
            return
        plate, at, align = spot.plate, spot.markers, spot.align
        row = plate.bottom if plate.y == self.top else plate.y - 1
        if self.rise and self._is_clear(Region(plate.x + 4, row, plate.width - 8, 1)):
            # With no cards in the way, they lie against the plate.
            at, align = Offset(plate.x + plate.width // 2, row), 0
        for marker in self.scene.markers(number):
            self._lay([marker], at, align)

    def _lay(self, markers: list[Marker], at: Offset, align: int) -> None:
        """On the nearest clear felt."""
        width = markers_width(markers)
        wanted = Region(at.x - width * (1 - align) // 2, at.y, width, 1)
        places = (wanted.translate(nudge) for nudge in _NUDGES)
        place = next((place for place in places if self._is_clear(place)), wanted)
        draw_markers(self.canvas, place.x, place.y, markers)
        self.taken.append(place.grow((0, 1, 0, 1)))

    def _is_clear(self, place: Region) -> bool:
        inside = self.canvas.region.shrink((0, 2, 0, 2))
        return inside.contains_region(place) and not any(map(place.overlaps, self.taken))

    def _board(self) -> None:
        table, size = self.table, self.scale.board
        cards = table.board + table.early_board
        x = self.middle - self.board_width // 2
        self.taken.append(Region(x, self.board_y, self.board_width, size.height + 1))
        outline = blend(self.palette.felt, self.palette.on_felt, 0.2)
        for index in range(table.game.board_size):
            if index < len(cards):
                self.scene.draw_card(self.canvas, (x, self.board_y), size, cards[index])
            else:
                draw_outline(self.canvas, x, self.board_y, size, outline)
            x += size.width + 1

    def _pot(self) -> Offset:
        canvas, scene, palette = self.canvas, self.scene, self.palette
        at = Offset(self.middle, self.board_y - 1 - self.is_roomy)
        if self.table.pot:
            text = f" POT {scene.money(self.table.pot)} "
            end = canvas.centre(
                *at, text, palette.gold, blend(palette.felt, "#000000", 0.4), "bold"
            )
            self.taken.append(Region(end - len(text), at.y, len(text), 1))
            if scene.lamer_is_in_pot:
                self._lay([scene.lamer], Offset(end, at.y), 1)
        return at

    def _middle(self) -> None:
        """With no board: the result, or the pots and the cards that players keep track of."""
        canvas, scene, table = self.canvas, self.scene, self.table
        room = canvas.width - 2 * (
            self.scale.plate_width + self.scale.rail + 1 if self.rise else _BUTTON_ROOM
        )
        rows = [[Span(line, "accent")] for line in map(scene.award_line, scene.featured)]
        if not rows:
            rows = [[Span(line)] for line in [scene.pots_line()] if line]
            if folded := table.folded_up_cards:
                rows.append([Span("folded: "), *card_spans(folded)])
        if not scene.featured and (draws := scene.draws()):
            rows.append([Span(f"drew: {', '.join(draws)}")])
        if table.board:
            rows.append([Span("shared: "), *card_spans(table.board)])
        lines = [line for row in rows for line in wrapped(row, room)]
        for y, line in enumerate(lines[: self.scale.board.height + 1], self.board_y + 1):
            x = self.middle - width_of(line) // 2
            self.taken.append(Region(x - 1, y, width_of(line) + 2, 1))
            for span in line:
                if span.card is not None:
                    scene.draw_card(canvas, (x, y), TINY, span.card)
                elif span.tone == "accent":
                    canvas.write(x, y, span.text, self.palette.gold, weight="bold")
                else:
                    canvas.write(x, y, span.text, self.palette.on_felt)
                x += cell_len(span.text)

    def _under_the_board(self) -> None:
        canvas, scene, palette = self.canvas, self.scene, self.palette
        y = self.board_y + self.scale.board.height
        room = canvas.width - 2 * self.scale.plate_width - 4
        lines = [scene.award_line(award) for award in scene.featured] or [scene.pots_line()]
        if not scene.featured and (draws := scene.draws()):
            lines = [*filter(None, lines), f"drew: {', '.join(draws)}"]
        elif len(lines) == 1 and cell_len(lines[0]) > room:
            lines = lines[0].rsplit(": ", 1)
        for row, line in enumerate(lines, y + (self.is_roomy and bool(scene.featured))):
            fg, weight = (palette.gold, "bold") if scene.featured else (palette.on_felt, "")
            canvas.centre(self.middle, row, fit(line, room), fg, weight=weight)


def _fitted(size: CardSize, count: int, room: int, *, is_outlined: bool) -> tuple[CardSize, int]:
    """The largest cards, up to `size`, of which `count` fit side by side; and how far apart."""
    pitch = max((room + 1) // count, _NARROWEST_CARD)
    for smaller in (HUGE, LARGE, MEDIUM):
        if smaller.height <= size.height and smaller.width < pitch:
            return smaller, smaller.width + 1
    # An outline takes a column at each side, which neighbours can share.
    pitch = min(pitch, MEDIUM.width)
    return CardSize(max(pitch - 1, _NARROWEST_CARD + is_outlined), MEDIUM.height), pitch
