"""What the room reads: the time and the blinds in large figures, and the lines under them."""

from collections.abc import Iterable, Iterator

from rich.table import Table
from rich.text import Text
from textual.content import Content

from holdem_tui.desk import figures, players, timing
from holdem_tui.desk.desk import Desk
from holdem_tui.desk.state import Note
from holdem_tui.league.tournament.clock import game_in_turn, is_capped, next_break
from holdem_tui.rules.structure import blinds_at
from holdem_tui.text import counted
from holdem_tui.tui.table.words import blinds_text, clock_text
from holdem_tui.tui.widgets.canvas import Canvas, CanvasWidget
from holdem_tui.tui.widgets.digits import SMALLEST, large_text
from holdem_tui.tui.widgets.look import Look

_TONES = {"call": "bold $accent", "colour-up": "$accent", "result": "bold"}
# After this long the news makes way for the clock.
_NEWS_SECONDS = 5 * 60
# The blinds' share of the lines that they and the time have between them.
_BLINDS_SHARE = 0.38


class ClockFace(CanvasWidget):
    def __init__(self) -> None:
        super().__init__()
        self.desk: Desk | None = None

    def paint(self, canvas: Canvas) -> None:
        desk, palette = self.desk, self.look.palette
        if desk is None or desk.state.night is None:
            return
        middle, width = canvas.width // 2, canvas.width - 2
        blinds = blinds_at(desk.rules, desk.night.level)
        ante = [f"ante {blinds.ante:,}"] * bool(blinds.ante)
        room = canvas.height - 2 - len(ante)
        most = max(round(room * _BLINDS_SHARE), SMALLEST) if room >= 2 * SMALLEST else 1
        stakes = large_text(f"{blinds.small}/{blinds.big}", width, most)
        time = large_text(time_text(desk), width, room - len(stakes))
        left = timing.seconds_left(desk)
        colour = palette.good if desk.state.break_left else palette.foreground
        if not desk.state.is_running or desk.is_over:
            colour = palette.faint
        elif left is not None and left <= timing.WARNING_SECONDS:
            colour = palette.bad
        rows = [
            (heading(desk), palette.accent),
            *((line, colour) for line in time),
            *[("", "")] * (room > len(time)),
            *((line, palette.accent) for line in (*stakes, *ante)),
        ]
        for y, (line, paint) in enumerate(rows, max(canvas.height - len(rows), 0) // 2):
            # Half blocks have no likeness in ASCII.
            is_large = self.look.ascii and not set(line) - set("▀▄█ ")
            text = line.translate(str.maketrans("▀▄", '",')) if is_large else line
            canvas.centre(middle, y, text, paint, weight="bold")


def time_text(desk: Desk) -> str:
    """What is left; or, once the blinds have stopped rising, how long they have stood."""
    left = timing.seconds_left(desk)
    return clock_text(desk.night.level_seconds if left is None else left)


def period(desk: Desk) -> str:
    if desk.state.break_left:
        return "Break"
    # The desk counts no hands, so it can name the game only if that goes by the level.
    is_mixed = len(desk.rules.games) > 1 and not desk.rules.rotation.hands
    game = f": {game_in_turn(desk.rules, desk.night, 1).title}" if is_mixed else ""
    return f"Level {desk.night.level}{game}"


def heading(desk: Desk) -> str:
    state, night, words = desk.state, desk.night, period(desk).upper()
    if night.is_over:
        return f"{night.playing[0].name} wins"
    if state.break_left:
        words += f", THEN LEVEL {night.level}"
    elif is_capped(desk.rules, night):
        words += ", THE LAST"
    if not state.is_running:
        return f"{words}: {'PAUSED' if state.ran else 'SPACE STARTS THE CLOCK'}"
    return words


def head_count(desk: Desk) -> str:
    night = desk.night
    average = round(desk.state.chips_in_play / night.players_left)
    return f"{night.players_left} of {night.entrants} left | average {average:,}"


def coming_up(desk: Desk) -> Iterator[str]:
    """The next blinds, the next break, and every timer."""
    rules, night, state = desk.rules, desk.night, desk.state
    if night.is_over:
        return
    if not state.break_left:
        if not is_capped(rules, night):
            yield f"next {blinds_text(blinds_at(rules, night.level + 1))}"
        if pause := next_break(rules, night):
            yield f"break in {clock_text(pause[1])}"
    elif may_buy := players.may_add_on(desk):
        yield f"{counted(len(may_buy), 'player')} may add on: press a"
    if night.is_entry_open:
        yield "late entry open"
    for words, terms in (("rebuys", rules.rebuys), ("re-entry", rules.re_entry)):
        if terms.each and night.level <= terms.until_level:
            yield f"{words} to level {terms.until_level}"
    for name, left in timing.time_outs(desk).items():
        yield f"time-out: {name} {clock_text(left)}"


def at_stake(desk: Desk) -> Iterator[str]:
    """The short of `figures.facts`, for a terminal with no room for them."""
    points = figures.points_text(desk)
    yield figures.payouts_text(desk) or (points and f"points {points}")
    if bounty := figures.bounty_text(desk):
        yield f"bounty {bounty}"
    if high_hand := figures.high_hand_text(desk):
        yield f"high hand {high_hand}"
    if standby := desk.night.standby:
        yield f"standby: {standby[0].name}" + f" and {len(standby) - 1} more" * (len(standby) > 1)


def ticker(parts: Iterable[str], width: int) -> Content:
    return packed(map(Content, filter(None, parts)), "  |  ", width)


def packed(parts: Iterable[Content], between: str, width: int) -> Content:
    """As many on a line as fit."""
    lines: list[Content] = []
    for part in parts:
        joined = Content.assemble(lines[-1], (between, "dim"), part) if lines else None
        if joined is not None and joined.cell_length <= width:
            lines[-1] = joined
        else:
            lines.append(part)
    return Content("\n").join(lines)


def fresh_news(desk: Desk) -> list[Note]:
    state = desk.state
    is_playing = desk.is_on and state.is_running and not state.break_left
    is_old = state.news and state.read_at - state.news[-1].at > _NEWS_SECONDS
    return [] if is_playing and is_old else state.news


def mover_hint(desk: Desk) -> str:
    """For a while after a balancing move, how to send someone else."""
    move = desk.state.move
    if move is None or desk.state.read_at - move.at > _NEWS_SECONDS:
        return ""
    if desk.rules.seating.mover == "like-for-like":
        return f"If {move.name} had the table's biggest or smallest stack, press o."
    return f"If the table's own cards pick someone other than {move.name}, press o."


def note_text(note: Note, look: Look) -> Content:
    return look.with_cards(note.text).stylize_before(_TONES.get(note.tone, ""))


def facts_table(facts: Iterable[figures.Fact], look: Look) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(style=look.palette.faint, no_wrap=True)
    table.add_column(overflow="fold")
    for label, text in facts:
        table.add_row(Text(label), Text(text))
    return table
