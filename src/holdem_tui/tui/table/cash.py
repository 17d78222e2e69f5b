"""How the table shows a cash game, and its cashier."""

from collections.abc import Callable, Iterable
from functools import partial
from operator import call

from holdem_tui.errors import HoldemError
from holdem_tui.league.cash import cashier
from holdem_tui.league.cash.state import Sitting
from holdem_tui.league.choices import Offer
from holdem_tui.play.cash_game import CashGame
from holdem_tui.play.events import Event
from holdem_tui.play.session import Operation
from holdem_tui.poker.setup import Setup
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import dollars
from holdem_tui.tui.shell.base import BaseScreen
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog, PromptDialog
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.shell.parsing import cents_from
from holdem_tui.tui.table.listings import Listing, row_of
from holdem_tui.tui.table.playback import OpenReview, Playback, Presenter, Request
from holdem_tui.tui.table.spans import Ends, Span, pace_spans
from holdem_tui.tui.table.words import limits_text, signed_dollars
from holdem_tui.tui.widgets.canvas import fit


class CashPresenter(Presenter):
    state: Sitting
    DISABLED_ACTIONS = ("tables",)
    # A name such as "Kill pot" could be taken for the state of the pot.
    SHOWS_RULESET_NAME = False

    def __init__(self, rules: Ruleset, person: str | None, sitting: Sitting) -> None:
        super().__init__(rules, person)
        self.state, self._own = sitting, sitting.accounts.get(person or "")
        self.is_onlooker = self._own is None
        self.is_away = self._own is not None and self._own.status == "sitting-out"

    def header(self, playback: Playback, width: int) -> list[Ends]:
        table, caller = playback.table, playback.caller
        game = [Span(table.game.title if table else self.rules.title_of(self.state.game), "accent")]
        if caller:
            whose = "your" if caller == self.person else f"{fit(caller, 10)}'s"
            game.append(Span(f" ({whose} pick)", "faint"))
        limits = _limits(table.setup) if table else ([], [])
        return [(game, self._net() + pace_spans(playback.pace)), limits]

    def listings(self, playback: Playback) -> list[Listing]:
        ranked = sorted(self.state.accounts.values(), key=lambda account: -account.net)
        rows = [(account.name, signed_dollars(account.net)) for account in ranked]
        results = Listing("Results", rows, row_of(self.person, [name for name, _ in rows]))
        return [results, _kills(playback)] if self.rules.kill.is_played else [results]

    def menu(self) -> list[Choice[str]]:
        return [Choice("cashier", "Cashier", "Top up, sit out or cash out")]

    def offer_text(self, offer: Offer) -> str:
        cost = dollars(offer.cost)
        if offer.kind == "straddle":
            return (
                f"Straddle for {cost}? It is a bet before you see your cards, which the others "
                "must match. You act last in the first round, and may raise."
            )
        return f"You are out of chips. Buy in again for {cost}? If not, you cash out."

    def open_lobby(self, host: BaseScreen[None], playback: Playback, request: Request) -> None:
        if (own := self._own) is None:
            return
        choices: list[Choice[Callable[[], None]]] = []
        if most := cashier.most_to_add(self.rules, own):
            top_up = partial(self._ask_top_up, host, request, own.name, most)
            choices.append(Choice(top_up, "Top up", f"Add as much as {dollars(most)}"))
        away = ("Sit in", "Be dealt in again") if self.is_away else ("Sit out", "Keep your seat")
        choices.append(Choice(partial(playback.toggle_away, request), *away))
        leave = partial(CashGame.set_presence, name=own.name, now="left")
        cash_out = partial(request, leave, "You cash out after this hand.")
        choices.append(Choice(cash_out, "Cash out", "End the sitting, and see how it went"))
        text = (
            f"You are in for {dollars(own.bought)}, and had {dollars(own.stack)} after the "
            f"last hand: {signed_dollars(own.net)}."
        )
        host.ask(ChoiceDialog("Cashier", choices, text), call)

    def results(self, playback: Playback, title: str, review: OpenReview) -> Page[None]:
        from holdem_tui.tui.table.results import CashResults

        return CashResults(playback, title, review, self.state)

    def _net(self) -> list[Span]:
        if (own := self._own) is None:
            return []
        size = dollars(abs(own.net))
        net = Span(f"up {size}", "good") if own.net > 0 else Span(f"down {size}", "bad")
        return [Span(f"in for {dollars(own.bought)}, ", "faint"), net if own.net else Span("even")]

    def _ask_top_up(self, host: BaseScreen[None], request: Request, name: str, most: int) -> None:
        chip = self.rules.stakes.chip

        def parse(text: str) -> Operation:
            cents = cents_from(text)
            if not 0 < cents <= most or cents % chip:
                raise HoldemError(f"Add from {dollars(chip)} to {dollars(most)}, in whole chips.")
            return partial(_top_up, name, cents)

        dialog = PromptDialog("Top up", "How much?", parse, dollars(most, always_cents=True))
        host.ask(dialog, lambda top_up: request(top_up, "Your chips come before the next hand."))


def _top_up(name: str, cents: int, game: CashGame) -> Iterable[Event]:
    # Winning the hand in play lowers the most that may be added.
    most = cashier.most_to_add(game.rules, game.state.accounts[name])
    return cashier.top_up(game.rules, game.state, name, min(cents, most))


def _limits(setup: Setup) -> Ends:
    if setup.killer is not None and setup.plain_limits:
        plain = Span(f"normal {limits_text(setup.plain_limits, brief=True)}", "faint")
        raised = Span(f" {limits_text(setup.limits)}", "strong")
        return [Span(" KILL POT ", "alarm"), raised], [plain]
    blinds = "/".join(dollars(blind) for blind in setup.blinds or ())
    bets = [Span("Bets: ", "faint"), Span(limits_text(setup.limits))]
    if setup.bomb_pot:
        return [Span(" BOMB POT ", "alarm"), Span(" "), *bets], []
    if straddle := next((post for post in setup.posts if post.kind == "straddle"), None):
        blinds += f", straddle {dollars(straddle.amount)}"
    return bets, [Span(blinds and f"blinds {blinds}", "faint")]


def _kills(playback: Playback) -> Listing:
    rows = [
        (f"Hand {hand}: {killer}", f"{'won' if killer_won else 'lost'} {dollars(pot)}")
        for hand, killer, pot, killer_won in reversed(playback.kill_pots)
    ]
    return Listing("Kills", rows or [("No kill pot yet", "")])
