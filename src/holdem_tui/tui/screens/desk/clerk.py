"""The dialogs that lead to each entry."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from holdem_tui.desk import check_in, knockouts, players, rulings, seats
from holdem_tui.desk.desk import Desk
from holdem_tui.desk.questions import YES_OR_NO, Declined, Question, Unanswered
from holdem_tui.desk.state import BalancingMove
from holdem_tui.errors import HoldemError
from holdem_tui.saves.desk import DeskSave, Entry
from holdem_tui.text import counted, dollars, name_key
from holdem_tui.tui.screens.desk.picker import Pick, Picks, PlayerDialog
from holdem_tui.tui.shell.base import BaseScreen
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog, ConfirmDialog, PromptDialog


class Clerk:
    """It asks on `screen`, and calls `entered` once an entry is saved. Escape drops the entry."""

    def __init__(
        self, screen: BaseScreen[Any], save: DeskSave, entered: Callable[[], None]
    ) -> None:
        self._screen, self._save, self._entered = screen, save, entered

    @property
    def _desk(self) -> Desk:
        return self._save.desk

    def enter(self, entry: Entry, answers: Mapping[Question, int] | None = None) -> None:
        try:
            self._save.enter(entry, answers)
        except Unanswered as stop:
            self._ask(stop.question, entry, answers or {})
        except Declined:
            pass
        else:
            self._entered()

    def pick(self, picks: Picks[Entry]) -> None:
        self._screen.ask(PlayerDialog(picks), self.enter)

    def knock_out(self) -> Picks[Entry]:
        """The loser's own table is offered first. Nothing is asked if only one can have won."""
        hint = "Press tab after each, if several went out in one hand."
        losers = yield Pick("Who is out?", self._seated(self._playing()), hint)
        night, out_by = self._desk.night, {}
        for name in losers:
            beside = set(night.tables[night.seat_of(name)[0]].seats.values())
            rivals = [one for one in self._playing() if one not in losers]
            if len(rivals) > 1:
                notes = self._seated(sorted(rivals, key=beside.__contains__, reverse=True))
                nobody = "" if knockouts.needs_a_winner(self._desk, name) else "Nobody saw"
                hint = "Press tab after each, if the pot was shared."
                rivals = yield Pick(f"Who knocked {name} out?", notes, hint, nobody)
            out_by[name] = rivals
        return partial(knockouts.knock_out, out_by=out_by)

    def late_entry(self) -> Picks[Entry]:
        entries = self._desk.night.entries
        absent = (name for name in self._desk.known_names if name not in entries)
        turned_away = (name for name, entry in entries.items() if entry.status == "never-seated")
        notes = dict.fromkeys(absent, "") | dict.fromkeys(turned_away, "never had a seat")
        (name,) = yield Pick("Who has come?", notes, takes_strangers=True)
        return partial(players.enter_late, typed=name)

    def add_on(self) -> Picks[Entry]:
        rules, notes = self._desk.rules, self._seated(players.may_add_on(self._desk))
        title = f"Who adds on {rules.add_on.chips:,} for {dollars(rules.cost_of(rules.add_on))}?"
        return partial(
            players.sell_add_ons, names=(yield Pick(title, notes, "Press tab after each."))
        )

    def high_hand(self) -> None:
        game = self._desk.rules.game()

        def holders(value: int) -> Picks[Entry]:
            title = f"Who showed {game.halves[0].describe(value)}?"
            notes = self._seated(self._playing()) | dict.fromkeys(self._desk.night.out[::-1], "out")
            names = yield Pick(title, notes, "Press tab after each, if they tied.")
            return partial(players.claim_high_hand, names=names, value=value)

        text = "The five cards that play, with suits or without: KKK99, or AJ963 flush."
        dialog = PromptDialog("High hand", text, partial(rulings.hand_value, game))
        self._screen.ask(dialog, lambda value: self.pick(holders(value)))

    def another_mover(self) -> None:
        desk, move = self._desk, self._desk.state.move

        def instead(move: BalancingMove) -> Picks[Entry]:
            notes = self._seated(desk.night.tables[move.from_table].seats.values())
            (name,) = yield Pick(f"Who moves in place of {move.name}?", notes)
            return partial(seats.send_instead, name=name)

        if move is None or desk.rules.seating.mover == "like-for-like":
            self.enter(seats.excuse_mover)
        else:
            self.pick(instead(move))

    def player(self) -> None:
        desk = self._desk
        notes = self._seated(self._playing()) if desk.is_on else {}
        notes |= {entry.name: "standby" for entry in desk.night.standby}
        if desk.takes_money:
            others = (name for name in desk.state.came if name not in notes)
            notes |= {name: "owes" if name in desk.state.owing else "" for name in others}

        def which() -> Picks[str]:
            (name,) = yield Pick("Which player?", notes)
            return name

        self._screen.ask(PlayerDialog(which()), self._about)

    def _about(self, name: str) -> None:
        desk, choices = self._desk, list[Choice[Callable[[], object]]]()
        entry = desk.night.entries[name]

        def offer(label: str, make: Callable[..., str], note: str = "", **more: object) -> None:
            choices.append(
                Choice(partial(self.enter, partial(make, name=name, **more)), label, note)
            )

        if entry.status == "playing" and desk.is_on:
            warned = desk.state.warnings.get(name, 0)
            so_far = f"{counted(warned, 'warning')} so far" if warned else ""
            offer("Warning", players.penalise, so_far, penalty="warning")
            if entry.presence == "time-out":
                offer("End the time-out", players.end_time_out)
            else:
                minutes = counted(desk.rules.absence.time_out_minutes, "minute")
                offer("Time-out", players.penalise, minutes, penalty="time-out")
            offer("Remove", players.penalise, "They take the lowest place", penalty="eviction")
            choices.append(Choice(partial(self._change_seat, name), "Change seat"))
        if entry.status == "waiting":
            offer("Take off the standby list", players.withdraw)
        if desk.takes_money:
            offer("Has paid" if name in desk.state.owing else "Has not paid", check_in.toggle_paid)
        self._screen.ask(ChoiceDialog(name, choices), lambda act: act())

    def _change_seat(self, name: str) -> None:
        table, seat = self._desk.night.seat_of(name)

        def parse(typed: str) -> Entry:
            numbers = [int(digits) for digits in re.findall(r"[0-9]{1,9}", typed)]
            if len(numbers) not in (1, 2):
                raise HoldemError("Type a table and a seat, such as 2 5; or just a seat.")
            number, new_seat = [table, *numbers][-2:]
            entry = partial(seats.change_seat, name=name, number=number, seat=new_seat)
            entry(self._desk.copy())
            return entry

        text = f"From table {table} seat {seat}, to which table and seat? Anyone there swaps."
        self._screen.ask(PromptDialog(f"Move {name}", text, parse), self.enter)

    def _ask(self, question: Question, entry: Entry, answers: Mapping[Question, int]) -> None:
        def answered(index: int) -> None:
            self.enter(entry, {**answers, question: index})

        if question.options == YES_OR_NO:
            dialog = ConfirmDialog(question.title, question.text)
            self._screen.ask(dialog, lambda agreed: answered(0 if agreed else 1))
        else:
            choices = [Choice(index, option) for index, option in enumerate(question.options)]
            self._screen.ask(ChoiceDialog(question.title, choices, question.text), answered)

    def _playing(self) -> list[str]:
        return sorted((entry.name for entry in self._desk.night.playing), key=name_key)

    def _seated(self, names: Iterable[str]) -> dict[str, str]:
        places = ((name, *self._desk.night.seat_of(name)) for name in names)
        return {name: f"{self._desk.table_name(table)} seat {seat}" for name, table, seat in places}
