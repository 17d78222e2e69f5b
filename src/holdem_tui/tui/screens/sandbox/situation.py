"""Where a sandbox game starts: any moment, level, seats and stacks."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from textual.binding import Binding

from holdem_tui import chance
from holdem_tui.errors import HoldemError
from holdem_tui.rules.loading.load import load_ruleset
from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.rules.structure import blinds_at, smallest_chip, stakes_text
from holdem_tui.sandbox import seating_plan as plan
from holdem_tui.sandbox.seating_plan import moments
from holdem_tui.sandbox.situation import Situation, chips_of, stack_of
from holdem_tui.sandbox.situation_checks import entrants_of
from holdem_tui.sandbox.staging import named_seats
from holdem_tui.text import amount
from holdem_tui.tui.shell.form import FormPage, Row, stepped
from holdem_tui.tui.shell.parsing import number_from

_STACK_STEP_IN_BLINDS = 5


class SituationScreen(FormPage[Situation]):
    TITLE = "Sandbox"
    HELP = (
        "Left and right change a line, and enter lets you type it. Choosing a moment or a "
        "number of players deals out new stacks; after that, change any seat that you like."
    )
    BINDINGS = [Binding("s", "deal", "start", tooltip="Start the game")]

    def __init__(self, base: Situation) -> None:
        super().__init__()
        rules = self._rules = load_ruleset(base.ruleset, base.set)
        self.sub_title = rules.name
        if base.seed is None:
            base = base.model_copy(update={"seed": chance.short_seed()})
        entrants = entrants_of(base, rules)
        self._moment = "start"
        self.situation = plan.with_field(base, rules, entrants, moments(rules, entrants)["start"])

    @property
    def _entrants(self) -> int:
        return entrants_of(self.situation, self._rules)

    def action_deal(self) -> None:
        self.close(self.situation)

    def rows(self) -> list[Row]:
        note = "Nothing in the sandbox is saved, or counts toward a season or your statistics."
        start = Row("▶ Start", note=note, edit=self.action_deal)
        return [start, *self._field_rows(), *self._seat_rows()]

    def _field_rows(self) -> list[Row]:
        situation, rules, left = self.situation, self._rules, len(self.situation.seats)
        players = self._number_row(
            "Players" if rules.is_cash else "Players left",
            left,
            lambda n: plan.with_field(situation, rules, max(n, self._entrants), n),
            "Changing this seats everyone afresh.",
        )
        if rules.is_cash:
            return [players]
        is_still = moments(rules, self._entrants)[self._moment] == left
        moment = self._moment.replace("final-", "final ") if is_still else "your own"
        entrants = self._number_row(
            "Entrants",
            self._entrants,
            lambda n: plan.with_field(situation, rules, n, moments(rules, n)[self._moment]),
            "Those who are out count too: they set the purse, the points and the chips in play.",
        )
        note = "Stacks round up to the chips that are still in play."
        set_level = partial(plan.with_level, situation, rules)
        level = self._number_row("Level", situation.level, set_level, note)
        blinds = blinds_at(rules, situation.level)
        level = level._replace(value=f"{situation.level}: {stakes_text(blinds)}")
        note = "The start, the final table, the bubble or heads-up."
        return [Row("Moment", moment, note, self._step), entrants, players, level]

    def _seat_rows(self) -> list[Row]:
        situation, rules = self.situation, self._rules
        seats = named_seats(situation, self.holdem.settings.name)
        table = {seat.seat: seat for seat in seats if seat.table == 1}
        button, big = situation.button or min(table), blinds_at(rules, situation.level).big
        rows = [
            Row(label, str(seat), note, partial(self._move, key, seat))
            for label, key, seat, note in (
                ("Your seat", "you", situation.your_seat, "You take that seat's stack."),
                ("Button", "button", button, "Who has the button in the first hand."),
            )
        ]
        for number in range(1, rules.table_size + 1):
            seat = table.get(number)
            chips = stack_of(seat, rules) if seat else 0
            size = amount(chips, cash=rules.is_cash)
            restack = partial(plan.with_stack, situation, rules, number)
            step = _STACK_STEP_IN_BLINDS * big // (chip := smallest_chip(rules, situation.level))
            rows.append(
                Row(
                    f"Seat {number:<2} {seat.name if seat else ''}",
                    f"{size}, {chips / big:,.0f} BB" if seat else "empty",
                    "Enter types a stack; 0 empties the seat.",
                    partial(self._nudge, restack, chips, step * chip),
                    partial(self._ask, f"Seat {number}'s stack", size, self._chips, restack),
                )
            )
        return rows

    def _number_row(
        self, label: str, now: int, change: Callable[[int], Situation], note: str
    ) -> Row:
        read = partial(number_from, least=1, most=MOST_ENTRANTS)
        ask = partial(self._ask, label, str(now), read, change)
        return Row(label, str(now), note, partial(self._nudge, change, now, 1), ask)

    def _chips(self, typed: str) -> int:
        return 0 if typed.strip() in ("", "0") else chips_of(typed, self._rules)

    def _nudge(self, change: Callable[[int], Situation], now: int, step: int, by: int) -> None:
        with suppress(HoldemError):  # it is at the end of its range
            self.situation = change(now + by * step)

    def _ask(
        self, title: str, now: str, read: Callable[[str], int], change: Callable[[int], Situation]
    ) -> None:
        def use(typed: str) -> None:
            self.situation = change(read(typed))

        self.prompt(title, "", use, now)

    def _step(self, by: int) -> None:
        left = moments(self._rules, self._entrants)
        self._moment = stepped(list(left), self._moment, by)
        players = left[self._moment]
        self.situation = plan.with_field(self.situation, self._rules, self._entrants, players)

    def _move(self, key: str, now: int, by: int) -> None:
        seat = stepped(sorted(self.situation.first_table), now, by)
        self.situation = plan.changed(self.situation, self._rules, **{key: seat})
