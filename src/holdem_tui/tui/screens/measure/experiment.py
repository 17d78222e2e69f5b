"""Choosing what to simulate or compare."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from textual.binding import Binding

from holdem_tui.play.start import usual_players
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.simulation.experiment import Experiment
from holdem_tui.simulation.plan import MOST, USUAL_HANDS, USUAL_RUNS
from holdem_tui.simulation.reports.build import rule_changes
from holdem_tui.tui.screens.measure.report import ReportScreen
from holdem_tui.tui.screens.rulesets import known_rulesets, usual_ruleset
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog
from holdem_tui.tui.shell.form import FormPage, Row, stepped
from holdem_tui.tui.shell.parsing import number_from

_RUNS = (5, 10, 20, 40, 100, 200, 400, 1000, 4000, 10_000)
_HANDS = (50, 100, 200, 500, 1000, 5000)
_PLAYERS = (*range(2, 41), 50, 100, 200, 300)


class MeasureScreen(FormPage[None]):
    """One ruleset is simulated. Two are compared, with `a` as the original."""

    TITLE = "Measure"
    HELP = (
        "The computer plays a ruleset many times over, and reports how it goes. Give it a second "
        "ruleset, or a change to try, and it plays both with the same cards, and says which "
        "differences are real and which are only noise.\n\n"
        "Up and down pick a line. Left and right change it, and enter lets you type or choose."
    )
    DEFAULT_CSS = "MeasureScreen #summary { height: 1fr; }"
    BINDINGS = [Binding("s", "start", "start", tooltip="Start the simulation")]

    def __init__(self, a: Ruleset | None = None, b: Ruleset | None = None) -> None:
        super().__init__()
        self._experiment = Experiment(a or usual_ruleset(), b)
        # Those handed in may have no file of their own, and must stay on offer.
        self._given = [rules for rules in (a, b) if rules is not None]

    def action_start(self) -> None:
        if self.is_active:
            self.app.push_screen(ReportScreen(self._experiment.simulation()))

    def summary(self) -> str:
        if len(rulesets := self._experiment.rulesets) == 1:
            return ""
        changes = "".join(f"\n  {change}" for change in rule_changes(*rulesets))
        return f"What B changes:{changes}" if changes else "A and B play by the same rules."

    def rows(self) -> Iterator[Row]:
        asked, kind = self._experiment, self._experiment.kind
        yield Row(
            "▶ Start the comparison" if len(asked.rulesets) > 1 else "▶ Start the simulation",
            note="Results fill in as it plays, and you can stop at any time.",
            edit=self.action_start,
        )
        yield Row("Ruleset A", asked.a.name, "The rules to measure.", edit=self._choose_a)
        second = asked.b.name if asked.b else "A, changed" if asked.changes else "none"
        yield Row("Ruleset B", second, "Rules to compare with A.", edit=self._choose_b)
        note = "Try a change without saving it, such as level_minutes=15, and compare it with A."
        yield Row("Change in B", "; ".join(asked.changes) or "none", note, edit=self._ask_changes)
        if asked.can_be_season:
            note = "A season is every weekly night and the championship, so it takes longer."
            yield Row("Each run is", f"a {kind}", note, lambda _: self._switch_kind())
        note = "More runs give surer figures: four times as many halve an interval."
        yield self._number(f"{kind.title()}s", "runs", USUAL_RUNS[kind], _RUNS, note)
        if kind == "sitting":
            yield self._number("Hands", "hands", USUAL_HANDS, _HANDS, "The length of a sitting.")
        most = asked.a.table_size if asked.a.is_cash else asked.a.max_entrants
        sizes = [size for size in _PLAYERS if size <= most]
        row = self._number("Players", "players", usual_players(asked.a), sizes, "How many play.")
        if kind == "season":
            note = "The whole cast come when they can; a set number all come every week."
            row = row._replace(value=row.value if asked.players else "the whole cast", note=note)
        yield row
        yield Row("Opponents", asked.field.name, asked.field.summary, self._step_field)
        seed = "a new one each time" if asked.seed is None else str(asked.seed)
        note = "The same seed gives the same cards, and so the same figures."
        yield Row("Seed", seed, note, edit=partial(self._ask_number, "Seed", "seed"))

    def _number(self, label: str, key: str, usual: int, steps: Sequence[int], note: str) -> Row:
        now = getattr(self._experiment, key) or usual

        def step(by: int) -> None:
            ahead = [each for each in steps[::by] if (each - now) * by > 0]
            self._change(**{key: ahead[0] if ahead else now})

        return Row(label, f"{now:,}", note, step, partial(self._ask_number, label, key))

    def _ask_number(self, label: str, key: str) -> None:
        def use(text: str) -> None:
            self._change_if_playable(**{key: number_from(text, 0, MOST) if text.strip() else None})

        self.prompt(label, "A whole number. Leave it empty for the usual.", use)

    def _ask_changes(self) -> None:
        def use(text: str) -> None:
            self._change_if_playable(changes=tuple(filter(None, map(str.strip, text.split(";")))))

        example = "kill.multiplier=1.5" if self._experiment.a.is_cash else "level_minutes=15"
        text = f"A setting and its new value, such as {example}. Put ; between several."
        self.prompt("Change in B", text, use, "; ".join(self._experiment.changes))

    def _choose_a(self) -> None:
        asked = self._experiment
        choices = [
            Choice(replace(asked, a=rules), label, rules.name)
            if rules.is_cash == asked.a.is_cash and not asked.changes
            else Choice(
                Experiment(rules, opponents=asked.opponents, seed=asked.seed), label, rules.name
            )
            for label, rules in self._rulesets()
        ]
        self.ask(ChoiceDialog("Ruleset A", choices, current=asked), self._take)

    def _choose_b(self) -> None:
        asked = replace(self._experiment, changes=())
        choices = [Choice(replace(asked, b=None), "none", "Measure A on its own")] + [
            Choice(replace(asked, b=rules), label, rules.name)
            for label, rules in self._rulesets()
            if rules.is_cash == asked.a.is_cash
        ]
        self.ask(ChoiceDialog("Ruleset B", choices, current=asked), self._take)

    def _rulesets(self) -> list[tuple[str, Ruleset]]:
        known = known_rulesets()
        given = [("(as given)", rules) for rules in self._given if rules not in known.values()]
        return [*given, *known.items()]

    def _switch_kind(self) -> None:
        self._change(wants_season=not self._experiment.wants_season, runs=None, players=None)

    def _step_field(self, by: int) -> None:
        self._change(opponents=stepped(self._experiment.fields, self._experiment.field, by))

    def _change(self, **changes: Any) -> None:
        self._experiment = replace(self._experiment, **changes)

    def _change_if_playable(self, **changes: Any) -> None:
        replace(self._experiment, **changes).simulation()
        self._change(**changes)

    def _take(self, experiment: Experiment) -> None:
        self._experiment = experiment
