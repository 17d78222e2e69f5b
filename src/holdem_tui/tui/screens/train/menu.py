"""The menu of drills and practice, and the rules, depth and position that they are dealt under."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from holdem_tui import chance
from holdem_tui.coach.circumstances import (
    ANYWHERE,
    DEPTH_BANDS,
    POSITIONS,
    Depths,
    Focus,
    depths_from,
)
from holdem_tui.coach.drills.catalogue import DRILLS, MISTAKES, Drill
from holdem_tui.coach.drills.plan import SPOTS, Plan
from holdem_tui.coach.drills.tables import Venue
from holdem_tui.coach.practice import MOMENTS, STACKS, Stack, practice, stack_from
from holdem_tui.coach.progress.marks import missed_due
from holdem_tui.play.session import Session
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.tui.screens.rulesets import known_rulesets, ruleset_dialog, usual_ruleset
from holdem_tui.tui.screens.train.drill import DrillScreen
from holdem_tui.tui.screens.train.practice import Tries
from holdem_tui.tui.screens.train.progress import ProgressScreen
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog, PromptDialog
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.widgets.lists import PageMenu, menu_line, section_heading

_SECTIONS = {
    "No-limit hold'em": {
        "1": "shove", "2": "call", "3": "reshove", "4": "open", "5": "defend", "6": "limpers",
        "7": "bubble", "8": "heads-up", "9": "river",
    },
    "The cash game": {"a": "starting", "l": "low", "k": "kill"},
    "Your own game": {"m": "mistakes"},
}  # fmt: skip
_DRILLS = {key: DRILLS[name] for keys in _SECTIONS.values() for key, name in keys.items()}
_OTHERS = {
    "p": ("Practice", "Play a night out from the bubble, with a score"),
    "g": ("Progress", "What you lose by the week, and your leaks"),
}
_PRACTICE = (
    "Opponents play a night up to that moment, and you take over one of their seats. "
    "The coach scores each try by what your mistakes cost."
)


class TrainScreen(Page[None]):
    TITLE = "Train"
    HELP = f"""
A drill is a round of {SPOTS} spots, each answered with one key and marked by the coach. Hands \
near the edge of a range come up most. A spot that you miss comes back, in other suits and cards, \
until you get it right, and then after longer and longer gaps.

A drill that your rules have no game for is dealt under the rules named beside it.

Practice is played to the end of the night. At its table, n deals another, and e reviews your \
decisions so far.

Depth is the smaller of your stack and your rival's, in big blinds (BB). To shove is to go \
all-in, and to re-shove is to do so over a raise. To open is to be the first to raise, and to \
limp is only to call the big blind. The bubble is when the next player out just misses the prizes.
"""
    AUTO_FOCUS = "PageMenu"
    DEFAULT_CSS = """
    TrainScreen Center > Static { width: 78; height: 1; padding: 0 1; text-wrap: nowrap; }
    TrainScreen #news { color: $accent; }
    """
    BINDINGS = [
        Binding("enter", "choose", "start", priority=True),
        *(Binding(key, f"choose({key!r})", show=False) for key in (*_DRILLS, *_OTHERS)),
        Binding("r", "rules", "rules", tooltip="Train under other rules"),
        Binding("d", "depth", "depth", tooltip="Choose the depth, in big blinds"),
        Binding("s", "position", "position", tooltip="Choose where you sit"),
    ]

    def __init__(
        self,
        rules: Ruleset | None = None,
        focus: Focus = ANYWHERE,
        first: Drill | None = None,
        seed: int | None = None,
    ) -> None:
        super().__init__()
        self._rules, self._focus, self._first = rules or usual_ruleset(), focus, first
        self._seed = chance.fresh_seed() if seed is None else seed
        self._due, self._can_count = 0, True
        self._stack: Stack = "any"
        self._moment, self._tries = "", Tries(self, self._say)

    def body(self) -> ComposeResult:
        yield Center(Static(id="chosen"), Static(id="news", markup=False))
        yield Center(PageMenu())

    def on_mount(self) -> None:
        self._show()
        if self._first:
            self._start(self._first, self._focus.game or "")

    def on_screen_resume(self) -> None:
        if self._can_count:
            self.start_job(lambda _: missed_due(), self._count_due, failed=self._cannot_count)

    def _say(self, news: str) -> None:
        self.query_one("#news", Static).update(news)

    def action_back(self) -> None:
        if not self._tries.stop():
            self.close()

    def _count_due(self, due: int) -> None:
        self._due = due
        self._show()

    def _cannot_count(self, error: Exception) -> None:
        """Said once: closing the message brings this screen back, which would say it again."""
        self._can_count = False
        raise error

    def _show(self) -> None:
        focus, menu = self._focus, self.query_one(PageMenu)
        chosen = {"Depth": focus.depths or "any", "Position": focus.position or "any"}
        self.sub_title = self._rules.name
        parts = (Content.assemble((f"{a}: ", "dim"), (str(b), "bold")) for a, b in chosen.items())
        self.query_one("#chosen", Static).update(Content("    ").join(parts))
        options: list[Option] = []
        for title, keys in _SECTIONS.items():
            options += section_heading(title, is_first=not options)
            options += [Option(self._line(key), key) for key in keys]
        options += [Option(menu_line(key, *words), key) for key, words in _OTHERS.items()]
        highlighted = menu.highlighted
        menu.set_options(options).highlighted = highlighted or 1

    def _line(self, key: str) -> Content:
        drill, note = _DRILLS[key], _DRILLS[key].about
        if drill is MISTAKES and self._due:
            note = f"{self._due:,} due now, in other suits and cards"
        elif (rules := drill.rules_for(self._rules)) is not self._rules:
            note += f" ({rules.name})"
        return menu_line(key, drill.title, note)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_choose(event.option_id)

    def action_choose(self, key: str | None = None) -> None:
        menu = self.query_one(PageMenu)
        key = key or menu.get_option_at_index(menu.highlighted or 1).id or ""
        menu.highlighted = menu.get_option_index(key)
        self._tries.stop()
        if key == "p":
            self._ask_moment()
        elif key == "g":
            self.app.push_screen(ProgressScreen())
        else:
            self._ask_game(_DRILLS[key])

    def _ask_moment(self) -> None:
        stack = self._stack if isinstance(self._stack, str) else f"{self._stack} BB"
        choices = [Choice(moment, *words) for moment, words in MOMENTS.items()]
        choices.append(Choice("stack", f"Your stack: {stack}", "Choose another"))
        title = f"Practise {self._league.name} from"
        dialog = ChoiceDialog(title, choices, self._tries.with_scores(_PRACTICE), self._moment)
        self.ask(dialog, self._practise)

    @property
    def _league(self) -> Ruleset:
        return usual_ruleset("tournament") if self._rules.is_cash else self._rules

    def _practise(self, moment: str) -> None:
        if moment == "stack":
            self.call_later(self._ask_stack)
            return
        rules, you, stack = self._league, self.holdem.settings.name, self._stack

        def dealer(report: Callable[[int], object]) -> Session:
            self._seed = chance.derive(self._seed, "another")
            return practice(rules, moment, you, self._seed, stack=stack, report=report)

        self._moment = moment
        self._tries.deal(f"Practice: {MOMENTS[moment][0].lower()}", dealer)

    def _ask_stack(self) -> None:
        choices: list[Choice[Stack]] = [
            *(Choice[Stack](name, name.capitalize(), note) for name, note in STACKS.items()),
            Choice("typed", "Another", "So many big blinds"),
        ]
        self.ask(ChoiceDialog("Your stack", choices, current=self._stack), self._change_stack)

    def _change_stack(self, stack: Stack) -> None:
        if stack == "typed":
            prompt = PromptDialog("Your stack", "In big blinds, such as 12.", stack_from)
            self.ask(prompt, self._change_stack)
        else:
            self._stack = stack
            self.call_later(self._ask_moment)

    def _ask_game(self, drill: Drill) -> None:
        games = drill.games(drill.rules_for(self._rules))
        if drill is MISTAKES or len(games) == 1:
            self._start(drill, "")
            return
        choices = [Choice("", "Every game"), *(Choice(game.name, game.title) for game in games)]
        dialog = ChoiceDialog("Which game?", choices, current=self._focus.game or "")
        self.ask(dialog, lambda game: self._start(drill, game))

    def _start(self, drill: Drill, game: str) -> None:
        venue = Venue(drill.rules_for(self._rules), self.holdem.settings.name)
        plan = Plan(drill, venue, self._focus._replace(game=game or None))
        plan.check()
        self.app.push_screen(DrillScreen(plan, self._seed))
        self._seed = chance.derive(self._seed, "another")

    def action_rules(self) -> None:
        self.ask(ruleset_dialog(known_rulesets().values(), self._rules), self._change_rules)

    def _change_rules(self, rules: Ruleset) -> None:
        self._rules = rules
        self._show()

    def action_depth(self) -> None:
        choices: list[Choice[Depths | str]] = [
            Choice("", "Any", "What is usual for each drill"),
            *(Choice[Depths | str](band, str(band)) for band in DEPTH_BANDS),
            Choice("typed", "Another", "One depth, or a range of your own"),
        ]
        self.ask(ChoiceDialog("Depth", choices, current=self._focus.depths), self._change_depth)

    def _change_depth(self, depths: Depths | str) -> None:
        if depths == "typed":
            prompt = PromptDialog("Depth", "In big blinds, such as 10 or 8-12.", depths_from)
            self.ask(prompt, self._change_depth)
        else:
            self._focus = self._focus._replace(depths=None if isinstance(depths, str) else depths)
            self._show()

    def action_position(self) -> None:
        choices = [Choice("", "Any"), *(Choice(name, name.capitalize()) for name in POSITIONS)]
        choices.append(Choice("late", "Late", "In stud, which has no button"))
        dialog = ChoiceDialog("Position", choices, current=self._focus.position)
        self.ask(dialog, self._change_position)

    def _change_position(self, position: str) -> None:
        self._focus = self._focus._replace(position=position or None)
        self._show()
