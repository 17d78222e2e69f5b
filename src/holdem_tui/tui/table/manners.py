"""Table manners: the person's fouls, the opponents' slips, and the director's rulings."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from holdem_tui import chance
from holdem_tui.history.record import HandRecord, is_decision
from holdem_tui.league.conduct import Foul, Verdict, rule_on, rule_out_of_turn
from holdem_tui.league.notices import Notice
from holdem_tui.league.tournament.events import Penalty
from holdem_tui.learn.incidents import NAMES, Incident, announcement, slip_behind
from holdem_tui.learn.topics.fouls import claim_on, fouls_in
from holdem_tui.play.contest import Contest
from holdem_tui.play.events import Event, Turn
from holdem_tui.play.tournament import Tournament
from holdem_tui.poker.actions import CHECK, DECISIONS, FOLD, Action
from holdem_tui.poker.events import Acted, HandStarted
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.tui.shell.base import BaseScreen
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog, MessageDialog
from holdem_tui.tui.table.controls import TOO_SOON
from holdem_tui.tui.table.pace import Pacer
from holdem_tui.tui.table.runner import SessionRunner
from holdem_tui.tui.table.schedule import keep_answers
from holdem_tui.tui.table.view import TableView
from holdem_tui.tui.table.wagering import wager_by_hand

T = TypeVar("T")
# Of the opponents' decisions, the share that come with a slip: one hand in six or so.
_SLIPS = 0.015
_SECONDS_TO_NOTICE = 3.0
_OPTIONS = 4
_DIRECTOR = "The director"
_ACTS = {
    Foul.TAP: "Tap the table",
    Foul.SHOWING: "Show your cards to a neighbour",
    Foul.RETRIEVING: "Throw your cards in, and ask for them back",
    Foul.TALK: "Talk about the hand",
    Foul.ADVICE: "Ask what you should do",
    Foul.THROWING: "Throw a chip off the table",
    Foul.CURSING: "Swear",
    Foul.DEAL: "Offer to share the prizes",
    Foul.SIDE_BET: "Offer a side bet",
}


class _Early(NamedTuple):
    """A move made before the person's turn, and the price when it was."""

    action: Action
    round: int
    price: int


class _Seen(NamedTuple):
    incident: Incident
    name: str
    hand: int


class Manners:
    """It does nothing unless `is_on`. Opponents' slips are only shown, and change no move."""

    def __init__(
        self, host: BaseScreen[None], view: TableView, runner: SessionRunner, pacer: Pacer
    ) -> None:
        self._host, self._view, self._runner, self._pacer = host, view, runner, pacer
        self._playback, self._controls = view.playback, view.controls
        # The person has reached for their chips without a word.
        self.is_pushing = False
        self._early: _Early | None = None
        self._seen: _Seen | None = None
        self._warnings: defaultdict[str, set[Foul]] = defaultdict(set)

    @property
    def is_on(self) -> bool:
        return self._controls.has_manners

    @property
    def _rules(self) -> Ruleset:
        return self._playback.game.rules

    def release(self) -> None:
        """Hold the person to nothing that they have done so far, as when a hand begins."""
        self._early, self.is_pushing = None, False

    async def before(self, event: object, *, may_slip: bool) -> None:
        """Awaited before each event is shown."""
        table = self._playback.table
        if isinstance(event, HandStarted):
            self.release()
        if not (
            self.is_on and may_slip and table and isinstance(event, Acted) and is_decision(event)
        ):
            return
        setup, session, events = table.setup, self._runner.session, self._playback.hand_events
        name = setup.name(event.seat)
        seed = chance.derive(session.game.state.seed, "manners", setup.number, len(events))
        if name in session.people or event.seat in setup.absent or chance.uniform(seed) >= _SLIPS:
            return
        record = HandRecord(tuple(events))
        view = record.resume(len(record.decisions), seed=0).view()
        if incident := slip_behind(self._rules, view, event, seed, warnings=self._warnings[name]):
            self._seen, self._pacer.is_skipping = _Seen(incident, name, setup.number), False
            self._log(incident.story)
            self._view.say("If that was a foul, ! calls the director.")
            await self._pacer.until(lambda: self._pacer.is_skipping, _SECONDS_TO_NOTICE)
            await self._pacer.until_running()

    def press(self, key: str, time: float) -> bool:
        """Returns whether the key was a move out of turn."""
        controls, table = self._controls, self._playback.table
        is_waiting = controls.price and not controls.turn and not self._pacer.is_paused
        if not (self.is_on and is_waiting and table and key in ("f", "k", "c")):
            return False
        assert controls.price
        if controls.guard.is_repeat(key, time) or controls.guard.is_late(time):
            self._view.say(TOO_SOON)
        elif not self._has_turn_to_come() or self._early:
            self._view.say("You have acted already.")
        elif key == "k" and controls.price.to_call:
            self._view.say("You cannot check: there is a bet to call.")
        else:
            action = FOLD if key == "f" else Action("call") if controls.price.to_call else CHECK
            self._early, controls.queued = _Early(action, table.round, table.price), ""
            rule = claim_on(self._rules, Foul.OUT_OF_TURN).text
            self._announce(f"You {action.kind} out of turn. The rule: {rule}")
        return True

    def reach_for_chips(self) -> None:
        controls = self._controls
        if controls.turn and not controls.legal.is_discard and not self._pacer.is_paused:
            controls.end_turn()
            self.is_pushing = True
            self._pacer.wake()
        else:
            self._view.say("Chips are pushed on your turn to bet.")

    def held_to(self, turn: Turn) -> Action | None:
        """The move that the person has bound themselves to, now that their turn has come."""
        early, view = self._early, turn.view
        if early is None or view.legal is None or view.legal.is_discard:
            return None
        self._early = None
        has_changed = (early.round, early.price) != (view.round, max(view.bets.values()))
        action = rule_out_of_turn(early.action, price_has_changed=has_changed).action
        if action is None:
            self._log("The price has changed since you acted out of turn, so you choose afresh.")
            return None
        return FOLD if action == FOLD else view.legal.check_or_call()

    async def finish_turn(self, turn: Turn) -> None:
        """A move that takes chips has only been said. It is made, and ruled on, by hand."""
        said, is_pushing, self.is_pushing = self._runner.answer, self.is_pushing, False
        takes_chips = isinstance(said, Action) and said.kind in ("call", "bet", "raise")
        if not (self.is_on and (takes_chips or is_pushing)):
            return
        self._view.show_controls()
        with self._view.prompts.opened():
            verdict = await wager_by_hand(self._view.prompts, self._runner, self._rules, turn.view)
        if verdict and verdict.foul:
            self._rule(verdict)

    def offer_acts(self) -> None:
        turn = self._controls.turn
        may_bet = turn is not None and not self._controls.legal.is_discard
        has_cards = may_bet or self._has_turn_to_come()
        is_live = self._playback.table is not None and not self._playback.table.is_over
        possible = {
            Foul.TAP: may_bet and not self._controls.legal.to_call,
            Foul.SHOWING: has_cards,
            Foul.RETRIEVING: has_cards,
            Foul.TALK: is_live,
            Foul.ADVICE: has_cards,
        }
        fouls = [f for f in _ACTS if f in fouls_in(self._rules) and possible.get(f, True)]
        text = "The house's ruling is real: any penalty counts in this game."
        choices = [Choice(foul, _ACTS[foul]) for foul in fouls]
        self._host.ask(ChoiceDialog("Do something else", choices, text), self._commit)

    def call_director(self) -> None:
        seen, table = self._seen, self._playback.table
        if seen is None or table is None or table.setup.number > seen.hand + 1:
            self._view.say("The director finds nothing to rule on, in this hand or the last.")
            return
        foul = seen.incident.verdict.foul
        assert foul
        others = [other for other in fouls_in(self._rules) if other is not foul]
        fouls = self._mixed(foul, chance.shuffled(others, seen.hand, "others"), seen)
        choices = [Choice(each, NAMES[each]) for each in fouls]
        text = f"{seen.incident.story}\n\nWhat happened?"
        self._host.ask(
            ChoiceDialog(_DIRECTOR, choices, text), partial(self._ask_what_follows, seen)
        )

    def _ask_what_follows(self, seen: _Seen, named: Foul) -> None:
        incident = seen.incident
        rulings = self._mixed(incident.ruling, incident.others, seen)
        text = f"{incident.story}\n\nWhat follows?"
        dialog = ChoiceDialog(_DIRECTOR, [Choice(each, each) for each in rulings], text)
        self._host.ask(dialog, partial(self._hear, seen, named))

    def _hear(self, seen: _Seen, named: Foul, ruling: str) -> None:
        verdict, self._seen = seen.incident.verdict, None
        is_right = named is verdict.foul and ruling == seen.incident.ruling
        keep_answers(self._host, self._rules, {verdict.foul: is_right})
        self._penalise(seen.name, verdict)
        self._announce(announcement(self._rules, verdict), "Right." if is_right else "Not quite.")

    @staticmethod
    def _mixed(right: T, others: Sequence[T], seen: _Seen) -> list[T]:
        options = list(dict.fromkeys([right, *others]))[:_OPTIONS]
        return chance.shuffled(options, seen.hand, seen.name, str(right))

    def _has_turn_to_come(self) -> bool:
        table, price = self._playback.table, self._controls.price
        if not (table and table.viewer and price):
            return False
        has_rivals = sum(seat.is_live and not seat.all_in for seat in table.seats.values()) > 1
        return bool(price.to_call) or (
            has_rivals and table.seats[table.viewer].did not in DECISIONS
        )

    def _commit(self, foul: Foul) -> None:
        person = self._playback.game.person or ""
        verdict = rule_on(self._rules, foul, was_warned=foul in self._warnings[person])
        if foul is Foul.TAP:
            verdict = Verdict(foul, CHECK)
        action = FOLD if verdict.penalty == "eviction" else verdict.action
        if action and self._controls.turn and not self._controls.legal.is_discard:
            self._controls.end_turn()
            self._runner.submit(action)
        elif action == FOLD:
            self._early = _Early(FOLD, 0, 0)
        self._rule(verdict)

    def _rule(self, verdict: Verdict) -> None:
        self._penalise(self._playback.game.person or "", verdict)
        self._announce(announcement(self._rules, verdict))

    def _penalise(self, name: str, verdict: Verdict) -> None:
        if verdict.penalty == "warning" and verdict.foul:
            self._warnings[name].add(verdict.foul)
        elif verdict.penalty:
            order = partial(_penalise, name, verdict.penalty)
            self._runner.with_session(lambda session: session.between_hands(order))

    def _announce(self, ruling: str, mark: str = "") -> None:
        self._log(f"The director: {ruling}")
        self._host.app.push_screen(MessageDialog(_DIRECTOR, f"{mark}\n\n{ruling}".strip()))

    def _log(self, text: str) -> None:
        self._playback.take(Notice(text))
        self._view.redraw()


def _penalise(name: str, penalty: Penalty, game: Contest) -> Sequence[Event]:
    """From the next hand, unless the last has already put them out."""
    if game.state.is_over or name not in game.stacks():
        return []
    if isinstance(game, Tournament):
        return game.director.penalise(name, penalty)
    return game.set_presence(name, "left")
