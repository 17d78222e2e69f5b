"""All the coach's work on one decision: each option's figures, and the ranges that they rest on."""

from collections.abc import Iterator, Mapping, Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.events import Key
from textual.widgets import Static

from holdem_tui.ai.holdem.starting_hands import holding_index
from holdem_tui.coach import words
from holdem_tui.coach.held_ranges import HeldRange, by_hand, held_ranges
from holdem_tui.coach.options import Advice
from holdem_tui.coach.outs import outs_text
from holdem_tui.coach.strategy_grid import by_starting_hand, option_marks
from holdem_tui.exports import table_lines
from holdem_tui.poker.actions import Action
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.ranges import HAND_OF
from holdem_tui.poker.view import View
from holdem_tui.tui.screens.rulebook.prose import Block, Pager, cards_held, labelled
from holdem_tui.tui.shell.page import Column, Page
from holdem_tui.tui.table.controls import TURN_KEYS
from holdem_tui.tui.widgets.range_grid import Cell, RangeGrid

_SHORTEST_TAB = 4
_METHODS = {
    "solved": "solved: by the solver, for two players from the start of this street.",
    "equilibrium": "equilibrium: exact, where the only moves are all-in, call and fold.",
    "simulated": "simulated: by playing the hand out many times against sound players.",
}
_DISCARD_METHOD = (
    "simulated: each choice's share of the pot as it stands, dealt out against the others' ranges. "
    "The betting to come is not counted."
)
_IN_RANGE = "#2e7048"
_LEAST_SHOWN = 0.005
BAR = 30
RANGE_NOTE = Block("100 is in the range fully, and 50 is half as likely.", "dim")


class CoachScreen(Page[str]):
    """Call `show` with each closer advice. An action key closes it, and is its result."""

    TITLE = "Coach"
    HELP = """
Each figure is what an option gains over folding. BB is big blinds. Chips counts chips alone; \
"in all" adds what else is at stake, such as prizes, points or a kill, as so many big blinds, and \
it decides. The margin is how far that may be out, 19 times in 20. "Often" is how often the \
solution takes the option with your cards.

A range is the hands that a player may hold, given how they have played. In the grid, pairs are on \
the diagonal, suited hands above it and offsuit hands below. The coach sees only what you see.

The table's action keys work from here too.
"""
    DEFAULT_CSS = """
    CoachScreen #tabs { height: 2; padding: 0 1; text-wrap: nowrap; }
    CoachScreen Horizontal { height: 1fr; }
    CoachScreen Pager { width: 1fr; }
    """
    BINDINGS = [
        Binding("tab,right", "turn(1)", "ranges", key_display="←→", priority=True),
        Binding("shift+tab,left", "turn(-1)", show=False, priority=True),
        Binding("space", "more", "more", tooltip="Read on"),
        Binding("o", "turn_off", "turn the coach off"),
        Binding("i", "back", show=False),
    ]

    def __init__(self, view: View, advice: Advice | None = None) -> None:
        super().__init__()
        self._view, self._advice = view, advice
        self._ranges: list[HeldRange] = []
        self._outs: list[str] = []
        # 0 for the options, and then one for each range.
        self._tab = 0
        self._tabs, self._grid, self._pager = Static(id="tabs"), RangeGrid(), Pager()

    def body(self) -> ComposeResult:
        yield Column(self._tabs, Horizontal(self._grid, self._pager))

    def on_mount(self) -> None:
        self._draw()
        if self._advice:
            self._work_out(self._advice)

    def show(self, advice: Advice) -> None:
        self._advice = advice
        if self.is_mounted and self.is_attached:
            self._draw()
            self._work_out(advice)

    def _work_out(self, advice: Advice) -> None:
        view = self._view
        self.start_job(lambda _: (held_ranges(view, advice), outs_text(view)), self._take)

    def _take(self, found: tuple[list[HeldRange], list[str]]) -> None:
        self._ranges, self._outs = found
        self._draw()

    def look_changed(self) -> None:
        self._draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "turn_off" or self.holdem.settings.coach

    def on_key(self, event: Key) -> None:
        if event.character in TURN_KEYS:
            event.stop()
            self.close(event.character)

    def action_turn(self, by: int) -> None:
        self._tab = (self._tab + by) % (len(self._ranges) + 1)
        self._draw()

    def action_more(self) -> None:
        self._pager.turn_page(1)

    def action_turn_off(self) -> None:
        self.holdem.change_settings(coach=False)
        self.close()

    def _draw(self) -> None:
        view, advice = self._view, self._advice
        self.sub_title = "" if advice and advice.is_final else "working..."
        self._tab = min(self._tab, len(self._ranges))
        self._tabs.update(self._tab_line())
        held = self._ranges[self._tab - 1] if self._tab else None
        self._grid.display = held is not None and held.holdings is not None
        if advice is None:
            self._pager.show([cards_held(view), Block(), Block("Thinking...", "dim")])
        elif held is None:
            self._pager.show(_account(view, advice, self._outs))
        elif held.holdings is None:
            self._pager.show([Block(_whose(view, held), "bold"), *kind_lines(held, BAR)])
        else:
            cells, legend = _cells(view, advice, held)
            own = HAND_OF[holding_index(view.cards)] if held.seat == view.seat else None
            self._grid.show(cells, own)
            kinds = kind_lines(held, 0) if view.board else ()
            self._pager.show([*legend, *kinds])

    def _tab_line(self) -> Content:
        view = self._view
        seats = [held.seat for held in self._ranges]
        names = ["Options", *("You" if s == view.seat else view.setup.name(s) for s in seats)]
        room = max(map(len, names))
        while room > _SHORTEST_TAB and sum(len(n[:room]) + 3 for n in names) >= self.size.width:
            room -= 1
        return Content(" ").join(
            Content.styled(f"[{name}]", "bold $accent")
            if at == self._tab
            else Content.styled(f" {name[:room]} ", "dim")
            for at, name in enumerate(names)
        )


def option_lines(view: View, advice: Advice) -> Iterator[Block]:
    """Every option's figures, as a table."""
    has_more = any(words.gain(o.value, view) != words.gain(o.chips, view) for o in advice.options)
    columns = [
        {
            "": ("> " if option.action == advice.best else "  ")
            + words.move_text(option.action, view),
            "chips": words.gain(option.chips, view),
            **words.prize_figures(option, advice),
            "in all": words.gain(option.value, view) * has_more,
            "margin": f"±{words.blinds(option.margin, view)}" * bool(option.margin),
            "often": "" if option.frequency is None else f"{option.frequency:.0%}",
        }
        for option in advice.options
    ]
    headings = [heading for heading in columns[0] if any(row[heading] for row in columns)]
    rows = [[row[heading] for heading in headings] for row in columns]
    top, *lines = table_lines([["  in BB", *headings[1:]], *rows], right=range(1, len(headings)))
    yield Block(top, "dim")
    for line, option in zip(lines, advice.options, strict=True):
        yield Block(line, "bold $accent" if option.action == advice.best else "")


def _account(view: View, advice: Advice, outs: list[str]) -> Iterator[Block]:
    yield from (cards_held(view), Block(), *option_lines(view, advice), Block())
    yield labelled("Why", advice.reason, "bold")
    if advice.read:
        yield labelled("Read", advice.read, "$accent")
    yield from (labelled("Outs" * (not at), line) for at, line in enumerate(outs))
    if advice.best.kind == "discard":
        yield labelled("Method", _DISCARD_METHOD, "dim")
        return
    playing = [option for option in advice.options if option.action.kind != "fold"]
    methods = dict.fromkeys(option.method for option in playing)
    for at, method in enumerate(methods):
        moves = [words.move_text(o.action, view) for o in playing if o.method == method]
        which = f" ({'; '.join(moves)})" * (len(methods) > 1)
        yield labelled("Method" * (not at), _METHODS[method].replace(":", f"{which}:", 1), "dim")


def _whose(view: View, held: HeldRange) -> str:
    if view.legal and view.legal.is_discard:
        who = "you" if held.seat == view.seat else view.setup.name(held.seat)
        return f"What {who} may be keeping, as the table sees it"
    if held.seat == view.seat:
        return "What your play says that you hold"
    return f"What {view.setup.name(held.seat)} may hold"


def _cells(view: View, advice: Advice, held: HeldRange) -> tuple[dict[int, Cell], list[Block]]:
    """The grid, and what it means."""
    assert held.holdings is not None
    if held.seat != view.seat or advice.strategy is None:
        share = Block(f"{held.holdings.mean():.0%} of all hands")
        return range_cells(held.holdings), [Block(_whose(view, held), "bold"), share, RANGE_NOTE]
    actions, chances = advice.strategy
    cells = strategy_cells(actions, by_starting_hand(chances, held.holdings))
    overall = chances @ held.holdings / held.holdings.sum()
    title, note = Block("How to play each hand", "bold"), "A number is how often, if not always."
    return cells, [title, *strategy_legend(view, actions, overall), Block(note, "dim")]


def range_cells(holdings: Floats) -> dict[int, Cell]:
    return {
        hand: Cell(f"{share:.0%}"[:-1], _IN_RANGE, share)
        for hand, share in enumerate(by_hand(holdings).tolist())
        if share >= _LEAST_SHOWN
    }


def strategy_cells(actions: Sequence[Action], hands: Mapping[int, Floats]) -> dict[int, Cell]:
    marks, cells = option_marks([action.kind for action in actions]), {}
    for hand, mix in hands.items():
        letter, colour = marks[int(mix.argmax())]
        percent = round(100 * float(mix.max()))
        text = f"{letter}{percent:<2}" if percent < 100 else f" {letter} "
        cells[hand] = Cell(text, colour, mix.max())
    return cells


def strategy_legend(view: View, actions: Sequence[Action], overall: Floats) -> list[Block]:
    marks = option_marks([action.kind for action in actions])
    return [
        Block(
            f"{words.move_text(action, view)}: {share:.0%}",
            margin=Content.assemble((letter, f"bold #ffffff on {colour}"), " "),
        )
        for action, (letter, colour), share in zip(actions, marks, overall, strict=True)
        if share >= _LEAST_SHOWN
    ]


def kind_lines(held: HeldRange, bar: int) -> Iterator[Block]:
    for half, kinds in held.kinds.items():
        yield Block()
        if len(held.kinds) > 1:
            yield Block(f"For the {half}", "$accent")
        for kind, share in kinds.items():
            if share >= _LEAST_SHOWN:
                filled = f"{'▇' * round(share * bar):<{bar + bool(bar)}}"
                yield Block(kind, margin=Content(f"{share:>4.0%} {filled}"))
