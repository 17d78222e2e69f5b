"""What a person asks for between hands: stepping away, and the cashier's business."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from holdem_tui.cash import cashier
from holdem_tui.cash.state import Account, Sitting
from holdem_tui.errors import HoldemError
from holdem_tui.play.events import Event
from holdem_tui.text import dollars
from holdem_tui.tournament.director import set_presence
from holdem_tui.tui.dialogs import Choice, ChoiceDialog, PromptDialog
from holdem_tui.tui.table.flow import TableFlow
from holdem_tui.tui.table.words import signed_dollars
from holdem_tui.tui.typed import cents_from


def toggle_away(table: TableFlow) -> None:
    room = table.playback.room
    name, is_back = room.person, room.is_away
    if name is None or room.is_onlooker:
        return
    # Asking again before a request has taken effect takes it back.
    hand = table.playback.picture.setup.number if table.playback.picture else 0
    is_back = table.away_requests.get(hand, is_back)
    table.away_requests = {hand: not is_back}
    words = "You are back from the next hand." if is_back else "You sit out from the next hand."
    if room.rules.is_cash:
        change = cashier.sit_in if is_back else cashier.sit_out
        _between_hands(table, lambda game: change(game.state, name), words)
    else:
        _between_hands(
            table, lambda game: set_presence(game, name, "back" if is_back else "away"), words
        )


def open_cashier(table: TableFlow) -> None:
    room = table.playback.room
    if not isinstance(room.state, Sitting) or room.person not in room.state.accounts:
        return
    account = room.state.accounts[room.person]
    choices: list[Choice[Callable[[], None]]] = []
    if most := cashier.most_to_add(room.rules, account):
        ask = partial(_ask_top_up, table, account, most)
        choices.append(Choice(ask, "Top up", f"Add as much as {dollars(most)}"))
    away = ("Sit in", "Be dealt in again") if room.is_away else ("Sit out", "Keep your seat")
    choices.append(Choice(partial(toggle_away, table), *away))
    leave = partial(
        _between_hands,
        table,
        lambda game: cashier.cash_out(game.state, account.name),
        "You cash out after this hand.",
    )
    choices.append(Choice(leave, "Cash out", "End the sitting, and see how it went"))
    text = (
        f"You are in for {dollars(account.bought)}, and had {dollars(account.stack)} after the "
        f"last hand: {signed_dollars(account.net)}."
    )
    table.app.push_screen(ChoiceDialog("Cashier", choices, text), lambda act: act and act())


def _ask_top_up(table: TableFlow, account: Account, most: int) -> None:
    chip = table.playback.room.rules.stakes.chip

    def parse(text: str) -> int:
        cents = cents_from(text)
        if not 0 < cents <= most or cents % chip:
            raise HoldemError(f"Add from {dollars(chip)} to {dollars(most)}, in whole chips.")
        return cents

    def top_up(cents: int | None) -> None:
        def add(game: Any) -> Iterable[Event]:
            # The hand in play may have left less room than there was.
            room = cashier.most_to_add(game.rules, game.state.accounts[account.name])
            return cashier.top_up(game.rules, game.state, account.name, min(cents or 0, room))

        if cents:
            _between_hands(table, add, "Your chips come before the next hand.")

    dialog = PromptDialog("Top up", "How much?", parse, dollars(most, always_cents=True))
    table.app.push_screen(dialog, top_up)


def _between_hands(
    table: TableFlow, operation: Callable[[Any], Iterable[Event]], words: str
) -> None:
    table.with_session(lambda session: session.between_hands(operation))
    table.say(words)
