"""Tonight: what each finish does for the chance of qualifying, and a rehearsal of the night."""

from functools import partial
from typing import Literal, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from holdem_tui import chance
from holdem_tui.coach.drills.catalogue import DRILLS, Drill
from holdem_tui.coach.drills.plan import Plan
from holdem_tui.coach.rehearsal import rehearsal, venue_for
from holdem_tui.league.scoring import prizes
from holdem_tui.league.season import briefing
from holdem_tui.league.season.state import Season
from holdem_tui.league.season.tonight import Tonight, tonight
from holdem_tui.league.tournament.state import Night
from holdem_tui.text import chance_text, ordinal
from holdem_tui.tui.screens.season.grid_view import GridView
from holdem_tui.tui.screens.train.drill import DrillScreen
from holdem_tui.tui.screens.train.practice import PracticeMode, Tries
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog
from holdem_tui.tui.shell.page import Page

Next = Literal["play", "record"]

# What the other columns take of the screen's width, and the most that a bar takes.
_FIGURES, _LONGEST_BAR = 56, 60
_SHORT_DRILLS = ("shove", "call", "reshove")


class RehearsalMode(PracticeMode):
    """It ends by saying what the finish would have been worth."""

    is_always_coached = True

    def heading(self, place: int) -> str:
        night = cast(Night, self.session.game.state)
        chances = night.terms.qualifying.get(self.session.person or "", ())
        if place > len(chances):
            return super().heading(place)
        certain = {1.0: "CLINCHED", 0.0: "OUT OF REACH"}.get(chances[place - 1])
        return f"{ordinal(place)}: {certain or f'{chance_text(chances[place - 1])} TO QUALIFY'}"


class TonightScreen(Page[Next]):
    """It gives what the person wants to do next, if anything."""

    HELP = """
Each row is one way that tonight can go: your points, and your chances afterwards, of \
qualifying and of ending with the most points. They come from thousands of quick runs of the \
rest of the season, in which you play every week. "Clinched" and "out of reach" are certain, \
by arithmetic.

The rivals to watch are those who most often take the place that you miss. Beside each is how far \
ahead of you they are.

A rehearsal is played with your league's players, and never counts. There, i has the coach price a \
decision in your chance of qualifying. The drills are priced in it too.
"""
    AUTO_FOCUS = "GridView"
    DEFAULT_CSS = """
    TonightScreen #news { padding: 0 2; height: auto; margin-bottom: 1; }
    TonightScreen.-tall #news { margin: 1 0; }
    TonightScreen #note { height: auto; padding: 0 2; color: $text-muted; background: $surface; }
    """
    BINDINGS = [
        Binding("p", "rehearse", "rehearse", tooltip="Rehearse tonight; nothing counts"),
        Binding("d", "drill", "drill", tooltip="Drill spots, priced in your chance of qualifying"),
        Binding("n,r", "then('record')", "new result", tooltip="Enter the real night's result"),
        Binding("enter", "then('play')", "play it", priority=True),
    ]

    def __init__(self, season: Season, pace: str | None = None) -> None:
        super().__init__()
        self._season, self._tries = season, Tries(self, self._say, RehearsalMode, pace)
        self._night: Tonight | None = None
        self.title, self.sub_title = "Tonight", season.night_name(season.week)

    def body(self) -> ComposeResult:
        yield Static("Working out your chances...", id="news")
        yield GridView()
        yield Static(id="note", markup=False)

    def on_mount(self) -> None:
        self._say("")
        self.start_job(lambda _: tonight(self._season), self._show)

    def on_resize(self, event: events.Resize) -> None:
        if self._night:
            self._show(self._night)

    def look_changed(self) -> None:
        if self._night:
            self._show(self._night)

    def action_then(self, step: Next) -> None:
        self.close(step)

    def action_back(self) -> None:
        if not self._tries.stop():
            self.close()

    def action_rehearse(self) -> None:
        if night := self._ready():
            choices = [Choice(0, "The first hand", "The whole night"), *self._bubbles(night)]
            text = self._tries.with_scores("The coach scores each try. None counts in the season.")
            self.ask(ChoiceDialog("Rehearse from", choices, text), partial(self._deal, night))

    def action_drill(self) -> None:
        if not (night := self._ready()):
            return
        rules = self._season.rules_for(self._season.week)
        bubbles = self._bubbles(night) or [Choice(night.entrants, "The first hands", "All are in")]
        choices = [Choice((DRILLS["bubble"], left), title, note) for left, title, note in bubbles]
        # Early in a season the place that matters may be first, and heads-up is no bubble.
        left = next((one.value for one in bubbles if one.value > 2), bubbles[0].value)
        choices += [
            Choice((drill, left), drill.title, f"{drill.about}; {left} left")
            for name in _SHORT_DRILLS
            if (drill := DRILLS[name]).games(rules)
        ]

        def start(chosen: tuple[Drill, int]) -> None:
            venue = venue_for(self._season, night, chosen[1])
            self.app.push_screen(DrillScreen(Plan(chosen[0], venue)))

        text = "Each answer is priced in your chance of qualifying, and in money."
        self.ask(ChoiceDialog("Drill tonight", choices, text), start)

    def _ready(self) -> Tonight | None:
        if self._night is None:
            self._say("Your chances are still being worked out. Press it again in a moment.")
        return self._night

    def _bubbles(self, night: Tonight) -> list[Choice[int]]:
        """How many are left when the next one out just misses a place, or else the money."""
        size, rules = night.entrants, self._season.rules
        place = briefing.what_you_need(self._season, night)[1]
        paid = len(prizes(rules, size, size * rules.buy_in.purse))
        wanted = f"{place + 1} left, and you want {ordinal(place)}"
        bubbles = [Choice(place + 1, "The place that matters", wanted)]
        if paid != place:
            bubbles += [Choice(paid + 1, "The money bubble", f"{paid + 1} left, and {paid} paid")]
        return [bubble for bubble in bubbles if 1 < bubble.value < size]

    def _show(self, night: Tonight) -> None:
        self._night, season = night, self._season
        need, place = briefing.what_you_need(season, night)
        lines = Content.assemble(
            f"{briefing.position(season, night.entrants)}\n",
            (need, "bold"),
            f"\n{briefing.rivals_to_watch(night)}".rstrip(),
        )
        self.query_one("#news", Static).update(lines)
        table = self.query_one(GridView)
        bar_width = max(1, min(self.size.width - _FIGURES, _LONGEST_BAR))
        table.show(briefing.tonight_grid(night, bar_width), ordinal(place))
        # Staying home is first, and stays in sight as the finishes scroll.
        table.fixed_rows = 1
        table.move_cursor(row=1, animate=False)

    def _deal(self, night: Tonight, left: int) -> None:
        """From the first hand, if `left` is 0."""
        season, size = self._season, night.entrants
        self._tries.deal(
            f"Rehearsal of week {season.week}",
            lambda report: rehearsal(
                season, chance.fresh_seed(), left or None, entrants=size, report=report
            ),
        )

    def _say(self, words: str) -> None:
        self.query_one("#note", Static).update(words or briefing.points_note(self._season))
