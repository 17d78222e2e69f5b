"""The panel under the table: your hand, the price, and what you can do about it."""

from collections.abc import Callable

from holdem_tui.history.table_state import Award, TableState
from holdem_tui.poker.view import View
from holdem_tui.tui.table.bet_entry import BetEntry
from holdem_tui.tui.table.coach_panel import Sheet
from holdem_tui.tui.table.controls import SIZE, Controls
from holdem_tui.tui.table.discard_entry import DiscardEntry
from holdem_tui.tui.table.playback import Playback
from holdem_tui.tui.table.scene import PICKED, Scene
from holdem_tui.tui.table.spans import Ends, Span, button, card_spans, draw_ends, width_of
from holdem_tui.tui.table.talk import Remark
from holdem_tui.tui.table.words import as_held, kill_outlook, made_hand
from holdem_tui.tui.widgets.canvas import Canvas, CanvasWidget, fit

_NARROWEST = 78


class ActionBar(CanvasWidget):
    DEFAULT_CSS = "ActionBar { height: 4; }"

    def __init__(
        self, playback: Playback, controls: Controls, press: Callable[[str], None]
    ) -> None:
        super().__init__()
        self.playback, self.controls, self._press = playback, controls, press
        # When play has stopped for something other than a turn: a heading, and a way on.
        self.halt: tuple[str, list[Span]] | None = None
        # News from between hands, such as a new level.
        self.banner = ""
        # What a player says of the hand that has ended.
        self.remark: Remark | None = None
        # On a small terminal, the coach's sentence goes here.
        self.advice: Sheet | None = None

    def paint(self, canvas: Canvas) -> None:
        table, turn = self.playback.table, self.controls.turn
        heading = Span("")
        rows: list[Ends] = [([], []), ([], [])]
        if turn:
            is_own = turn.player == self.playback.game.person
            heading = Span(" YOUR TURN " if is_own else f" {fit(turn.player, 20)} TO ACT ", "lit")
            if entry := self.controls.discards:
                rows = _discards(entry, turn.view)
            else:
                rows = [self._hand_and_price(turn.view), self._choices(turn.view)]
        elif table and table.awards:
            rows = self._awards(table, self._after_the_hand(table))
        elif table:
            rows = [self._own_hand(table), self._waiting()]
        if self.halt:
            heading, rows = Span(f" {self.halt[0]} ", "lit"), rows[:1]
            if table and table.awards and not turn:
                rows = self._awards(table, self.halt[1])
            else:
                rows.append((self.halt[1], []))
        banner = Span(self.banner and f" {self.banner} ", "accent")
        if self.controls.has_manners and not self.banner and not self.halt:
            banner = Span(f" {'> chips  ' * bool(turn)}j act  ! director ", "faint")
        if len(rows) < 3 or self.controls.message or (self.remark and not self.halt):
            rows[2:] = [self._last_row(table)]
        palette = self.look.palette
        canvas.write(0, 0, "─" * canvas.width, palette.accent if turn else palette.faint)
        for y, (left, right) in enumerate([([heading, banner], self._where(table)), *rows]):
            draw_ends(canvas, self.look, y, left, right, self._press)

    def _where(self, table: TableState | None) -> list[Span]:
        if table is None:
            return []
        name = self.playback.game.table_name(table.setup)
        parts = filter(None, (name, f"Hand {table.setup.number}", table.street))
        return [Span(f" {' · '.join(parts)} ")]

    def _hand_and_price(self, view: View) -> Ends:
        legal, price = self.controls.legal, []
        if legal.to_call:
            out_of_reach = sum(max(bet - legal.call, 0) for bet in view.bets.values())
            share = legal.to_call / (view.pot - out_of_reach + legal.to_call)
            owed = view.setup.money(legal.to_call)
            price = [Span(f"{owed} to call", "strong"), Span(f", break-even {share:.0%}", "faint")]
        made = Span(made_hand(view.game, view.cards, view.board))
        hand = [*card_spans(as_held(view.game, view.cards)), Span(" "), made]
        is_on_felt = view.setup.name(view.seat) == self.playback.game.person
        is_tight = width_of(hand + price) > self.size.width - 3
        return [made] if is_tight and is_on_felt else hand, price

    def _choices(self, view: View) -> Ends:
        controls, legal = self.controls, self.controls.legal
        owed = view.setup.money(legal.to_call)
        if controls.entry:
            return _entry(controls.entry, "Bet" if legal.unopened else "Raise to")
        if controls.confirming == "fold":
            keys = [*button("k", "Check"), *button("f", "Fold anyway"), *button("escape", "Back")]
            return [Span("Checking is free.  ", "accent"), *keys], []
        if controls.confirming == "call":
            keys = [*button("enter", f"Call {owed}"), *button("escape", "Back")]
            return [Span("That is your whole stack.  ", "accent"), *keys], []
        spans = button("f", "Fold", "strong" if legal.to_call else "plain")
        is_all_in = legal.to_call == view.stacks[view.seat]
        call = f"Call {owed}{', all-in' * is_all_in}"
        spans += button("c", call) if legal.to_call else button("k", "Check")
        if legal.min_raise is None:
            return [*spans, *button("r", "Raise", "faint"), Span(legal.no_raise, "faint")], []
        entry = BetEntry(view, legal)
        key, verb = ("b", "Bet") if legal.unopened else ("r", "Raise to")
        least, most = entry.money(entry.least), entry.money(entry.most)
        top = button("a", f"{'All-in' if entry.most == entry.all_in else 'Max'} {most}")
        if least == most:
            only = top if entry.most == entry.all_in else button(key, f"{verb} {most}")
            return spans + only, []
        wager = button(key, f"{verb} {least}-{most}")
        if width_of(spans + wager + top) > self.size.width - 1:
            wager = button(key, f"{verb} {least}+")
        return spans + wager + top, []

    def _own_hand(self, table: TableState) -> Ends:
        own = table.seats.get(table.viewer or 0)
        if own is None:
            return [Span("You are watching.", "faint")], []
        if not own.dealt_in:
            return [Span("You are not dealt in.", "faint")], []
        made = "folded" if own.folded_in else made_hand(table.game, own.known_cards, table.board)
        tone = Span(f" {made}", "faint" if own.folded_in else "plain")
        return [*card_spans(as_held(table.game, own.known_cards)), tone], []

    def _waiting(self) -> Ends:
        price, table = self.controls.price, self.playback.table
        skip = button("space", "Skip", "plain")
        if self.playback.game.is_away:
            return button("o", "Come back") + skip, []
        if self.playback.game.is_onlooker:
            return skip + button("escape", "Finish or leave", "plain"), []
        if price is None or table is None:
            return skip, []
        choices = {"x": "Fold" if price.to_call else "Check or fold"}
        if not price.to_call:
            choices["k"] = "Check"
        elif not price.is_whole_stack:
            choices["c"] = f"Call {table.setup.money(price.to_call)}"
        if self.controls.has_manners:
            choices = {"x": choices["x"]}
        spans = []
        for key, label in choices.items():
            is_queued = key == self.controls.queued
            spans += (
                button(key, f"{label}: queued", "lit") if is_queued else button(key, label, "plain")
            )
        return spans + skip, []

    def _awards(self, table: TableState, buttons: list[Span]) -> list[Ends]:
        """Each half of each pot with the cards that won it, in the rows that `buttons` leave."""
        has_words = self.controls.message or (self.remark and not self.halt)
        room = max(self.size.height - 1 - bool(buttons) - bool(has_words), 1)
        shown = table.awards[:room] if table.is_over else table.awards[-room:]
        rows = [self._award(table, award) for award in shown]
        unlisted = len(table.awards) - len(shown) if table.is_over else 0
        more = [Span(f"and {unlisted} more ", "faint"), *button("l", "Log")] if unlisted else []
        rows += [(buttons, more)] * bool(buttons)
        return rows + [([], [])] * (2 - len(rows))

    def _after_the_hand(self, table: TableState) -> list[Span]:
        if not table.is_over:
            return []
        own = table.seats.get(table.viewer or 0)
        may_show = own and own.dealt_in and not own.folded_in and not own.shown
        show = button("v", "Show your cards", "plain") if may_show else []
        back = button("o", "Come back") if self.playback.game.is_away else []
        return button("space", "Next hand") + show + back

    def _award(self, table: TableState, award: Award) -> Ends:
        scene = Scene(table, self.look)
        if not award.won.amount:
            return [Span(f"Nobody called {fit(scene.winners(award), 24)}: no chips are won.")], []
        words = [
            Span(f"{scene.pot_name(award)} ({scene.money(award.won.amount)}) ", "accent"),
            Span(f"to {fit(scene.winners(award), 24)}", "strong"),
            Span(f": {award.hand}" if award.hand else ", with no call"),
        ]
        return words, card_spans(next(iter(award.cards.values()), ()))

    def _last_row(self, table: TableState | None) -> Ends:
        controls = self.controls
        if controls.message:
            why = button("w", "Why", "plain") if controls.refusal and controls.refusal.rule else []
            message = Span(f"{controls.message}  ", "bad" if controls.refusal else "accent")
            return [message, *why], []
        if self.remark:
            name = Span(f"{fit(self.remark.name, 16)}: ", "accent")
            return [name, Span(f'"{self.remark.text}"', "strong")], []
        is_asked = self.advice and not controls.entry and self.screen.has_class("-narrow")
        if self.advice and is_asked and (told := self.advice.sentence_within(self.size.width - 2)):
            return [Span(told)], []
        if table and not controls.entry and (outlook := kill_outlook(table)):
            watch = table.setup.kill_watch
            is_close = watch and any(table.seats[n].is_live for n in watch.one_win_away)
            return [Span(outlook, "accent" if is_close else "faint")], []
        if self.halt or not controls.turn or controls.legal.min_raise == controls.legal.max_raise:
            return [], []
        return self._sizes(controls.entry or BetEntry(controls.turn.view, controls.legal))

    def _sizes(self, entry: BetEntry) -> Ends:
        is_open = entry is self.controls.entry
        spans = [Span("tab: " if is_open else "sizes: ", "faint")]
        for name, total in entry.sizes.items():
            is_picked = is_open and total == entry.typed()
            key = f"{SIZE}{total}"
            size = [
                Span(f"{name} ", "faint", key=key),
                Span(entry.money(total), "lit" if is_picked else "plain", key=key),
            ]
            if width_of(spans + size) < self.size.width - 1:
                spans += [*size, Span("  ")]
        steps = [Span("up/down ", "faint"), Span(entry.money(entry.stride))]
        has_room = width_of(spans + steps) < self.size.width - 1
        return spans, steps if is_open and has_room else []


def _entry(entry: BetEntry, verb: str) -> Ends:
    text = Span(entry.text, "lit") if entry.is_selected else Span(f"{entry.text}_", "strong")
    notes, total = f"{entry.money(entry.least)}-{entry.money(entry.most)}", entry.typed()
    if total is not None and entry.text[-1] in "x%b":
        notes = f"= {entry.money(total)}"
    if total is not None and entry.least <= total <= entry.most:
        notes += (
            f", leaves {entry.money(entry.all_in - total)}" if total < entry.all_in else ", all-in"
        )
    box = [Span(f"{verb} [ ", "strong"), text, Span(" ] ", "strong"), Span(notes)]
    keys = [Span("[enter] ", "accent", key="enter"), Span(verb.split()[0], key="enter")]
    return box, [*keys, Span("  [esc] ", "accent", key="escape"), Span("Back", key="escape")]


def _discards(entry: DiscardEntry, view: View) -> list[Ends]:
    cards: list[Span] = []
    for key, card in entry.cards.items():
        face = card_spans([card])[0]._replace(key=key)
        if card in entry.picked:
            cards.append(Span(f" {key} {face.text} {PICKED} ", "lit", key=key))
        else:
            cards += [Span(f" {key} ", "accent", key=key), face, Span(" ")]
        cards.append(Span(" "))
    made, count = Span(made_hand(view.game, view.cards, view.board)), len(entry.picked)
    has_room = width_of([*cards, made]) < _NARROWEST
    if entry.least:
        confirm = button("enter", "Discard", "strong" if count == entry.least else "faint")
    else:
        confirm = button("enter", f"Draw {count}" if count else "Stand pat")
    keys = [Span(f" [{entry.keys}] ", "accent"), Span(f"{entry.task}   "), *confirm]
    return [(cards, [made] * has_room), (keys + button("escape", "Clear") * bool(count), [])]
