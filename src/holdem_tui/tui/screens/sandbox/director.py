"""The director's chair: the menus and dialogs from which the sandbox's orders are given."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from operator import call
from typing import Any, ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Input, Static

from holdem_tui.errors import HoldemError
from holdem_tui.league.arrangement import Arrangement
from holdem_tui.league.field import opponent_names
from holdem_tui.play.contest import Contest
from holdem_tui.play.deal import staged_cards
from holdem_tui.play.session import Operation
from holdem_tui.play.tournament import Tournament
from holdem_tui.poker.games import Game
from holdem_tui.poker.setup import Slip
from holdem_tui.rules.structure import highest_level
from holdem_tui.sandbox import orders
from holdem_tui.sandbox.sandbox import Sandbox
from holdem_tui.sandbox.situation import chips_of
from holdem_tui.text import checked_names
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog, Dialog, PromptDialog
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.shell.parsing import number_from

T = TypeVar("T")
GameKind = TypeVar("GameKind", bound=Contest)
Command = Callable[[], object]
Run = Callable[[Command], None]
# A label, a note, and an order that takes the game and a player's name.
PlayerOrder = tuple[str, str, Callable[..., Any]]
_BOARD = 0
_NAME_WIDTH = 18
_AWAY, _BACK, _LEFT = (partial(orders.set_presence, now=n) for n in ("away", "back", "left"))
_SLIPS: list[Choice[Slip]] = [
    Choice("first-card", "A first card shows", "Before everyone has one"),
    Choice("later-card", "A later card shows", "After everyone has one"),
    Choice("two-cards", "Two cards show"),
    Choice("burn", "A burn card shows"),
    Choice("muck", "A mucked card shows"),
    Choice("early-board", "The turn comes early", "Before the betting is done"),
]


class Chair(ABC, Generic[GameKind]):
    """`game` is a copy to look at. `run` calls a function once no opponent is thinking."""

    PLAYER_NOTE: ClassVar[str]

    def __init__(self, host: Page[None], sandbox: Sandbox, game: GameKind, run: Run) -> None:
        self._host, self._sandbox, self._game, self._run = host, sandbox, game, run

    def menu(self) -> list[Choice[Command]]:
        return [
            Choice(self._stack_deck, "Stack the deck", "Choose anyone's cards, and the board"),
            Choice(self._play_seats, "Play other seats", "Take a seat over, or hand yours back"),
            Choice(self._pick_player, "A player", self.PLAYER_NOTE),
            Choice(self._force_slip, "A dealer's slip", "See how the house rules on it"),
            *self._own_items(),
        ]

    @abstractmethod
    def _own_items(self) -> Iterator[Choice[Command]]: ...

    @abstractmethod
    def _player_orders(self) -> Iterator[PlayerOrder]:
        """The first is the one that sends the player away."""

    def _order(self, words: str, operation: Operation) -> None:
        self._run(partial(self._sandbox.order, words, operation))

    def _choose(self, title: str, items: Sequence[Choice[T]], then: Callable[[T], object]) -> None:
        self._host.ask(ChoiceDialog(title, items), then)

    def _ask(
        self, title: str, now: str, parse: Callable[[str], T], then: Callable[[T], object]
    ) -> None:
        self._host.ask(PromptDialog(title, "It takes effect at the next deal.", parse, now), then)

    def _players(self) -> list[Choice[str]]:
        """Those at the person's table first."""
        game, beside = self._game, self._game.seats_beside(self._sandbox.you).values()
        stacks = sorted(game.stacks().items(), key=lambda row: row[0] not in beside)
        return [
            Choice(name, name, f"{game.rules.amount(chips)}  {game.absence_of(name)}")
            for name, chips in stacks
        ]

    def _stack_deck(self) -> None:
        games = [Choice(name, self._game.rules.title_of(name)) for name in self._game.rules.games]
        if len(games) > 1:
            self._choose("Which game?", games, self._type_cards)
        else:
            self._type_cards(games[0].value)

    def _type_cards(self, called: str) -> None:
        game, you = self._game, self._sandbox.you

        def typed(plan: Arrangement) -> None:
            stack = partial(orders.stack_deck, you=you, called=called)
            self._order("a stacked deck", partial(stack, cards=plan.cards, board=plan.board))

        names, plan = game.seats_beside(you), orders.coming_plan(game, you)
        self._host.ask(DeckDialog(self._game.rules.game(called), names, plan, you), typed)

    def _play_seats(self) -> None:
        sandbox = self._sandbox
        names = list(self._game.seats_beside(sandbox.you).values())
        yours = set(sandbox.session.people)
        choices = [Choice({*names}, "Every seat"), Choice({sandbox.you}, "Only your own")]
        for name in names:
            note = "You play it: hand it back" if name in yours else "Take it over"
            choices.append(Choice(yours ^ {name}, name, note))
        self._choose("Play", choices, lambda people: self._run(partial(sandbox.play_as, people)))

    def _pick_player(self) -> None:
        self._choose("Which player?", self._players(), self._player_menu)

    def _player_menu(self, name: str) -> None:
        commands = list(self._player_orders())
        if absence := self._game.absence_of(name):
            commands[0] = ("Comes back", f"Now {absence}", _BACK)
        choices: list[Choice[Command]] = [
            Choice(partial(self._set_stack, name), "Has another stack", "Type how much")
        ]
        for label, note, operation in commands:
            order = partial(self._order, f"{name}: {label.lower()}", partial(operation, name=name))
            choices.append(Choice(order, label, note))
        self._choose(name, choices, call)

    def _set_stack(self, name: str) -> None:
        game = self._game

        def parse(typed: str) -> int:
            orders.set_stack(game, name, chips := chips_of(typed, game.rules))
            return chips

        def order(chips: int) -> None:
            operation = partial(orders.set_stack, name=name, stack=chips)
            self._order(f"{name}: {game.rules.amount(chips)}", operation)

        self._ask(f"Stack: {name}", game.rules.amount(game.stacks()[name]), parse, order)

    def _force_slip(self) -> None:
        def order(slip: Slip) -> None:
            self._order("a slip", partial(orders.force_slip, you=self._sandbox.you, slip=slip))

        self._choose("A dealer's slip", _SLIPS, order)


class TournamentChair(Chair[Tournament]):
    PLAYER_NOTE = "Stack, away, warning, time-out, eviction"

    def _own_items(self) -> Iterator[Choice[Command]]:
        yield Choice(self._set_level, "The level", f"Now {self._game.state.level}")
        yield Choice(self._add_alternate, "Add an alternate", "For the first free seat")

    def _player_orders(self) -> Iterator[PlayerOrder]:
        yield "Steps away", "Their hands are mucked", _AWAY
        yield "Goes home", "They are blinded off", _LEFT
        yield "Gets a warning", "", partial(orders.penalise, penalty="warning")
        note = f"{self._game.rules.absence.time_out_minutes} minutes, posting their blinds"
        yield "Gets a time-out", note, partial(orders.penalise, penalty="time-out")
        yield "Is evicted", "Their chips leave play", partial(orders.penalise, penalty="eviction")

    def _set_level(self) -> None:
        game = self._game
        parse = partial(number_from, least=1, most=highest_level(game.rules, game.state.entrants))

        def order(level: int) -> None:
            self._order(f"level {level}", partial(orders.set_level, level=level))

        self._ask("The level", str(game.state.level), parse, order)

    def _add_alternate(self) -> None:
        taken = self._game.state.entries
        self._ask(
            "The alternate's name",
            next(name for name in opponent_names() if name not in taken),
            lambda typed: checked_names([*taken, typed])[-1],
            lambda name: self._run(partial(self._sandbox.add_alternate, name)),
        )


class CashChair(Chair[Contest]):
    PLAYER_NOTE = "Stack, sitting out, the lamer"

    def _own_items(self) -> Iterator[Choice[Command]]:
        if self._game.rules.kill.is_played:
            yield Choice(self._force_kill, "Force a kill", "Choose the killer")
        if self._game.rules.bomb_pot.every:
            order = partial(orders.force_bomb_pot, you=self._sandbox.you)
            yield Choice(partial(self._order, "a bomb pot", order), "Force a bomb pot")

    def _player_orders(self) -> Iterator[PlayerOrder]:
        yield "Sits out", "", _AWAY
        yield "Cashes out", "", _LEFT
        if self._game.rules.kill.is_played:
            yield "Gets the lamer", "As if they had won the last pot", orders.give_lamer

    def _force_kill(self) -> None:
        def order(name: str) -> None:
            self._order(f"a kill by {name}", partial(orders.force_kill, name=name))

        self._choose("Who kills?", self._players(), order)


def chair_for(host: Page[None], sandbox: Sandbox, game: Contest, run: Run) -> Chair[Any]:
    """Only here does the sandbox's table ask which kind of game it is."""
    if isinstance(game, Tournament):
        return TournamentChair(host, sandbox, game, run)
    return CashChair(host, sandbox, game, run)


class DeckDialog(Dialog[Arrangement]):
    """Stacking the deck: a line for each seat and for the board."""

    AUTO_FOCUS = ".first"
    DEFAULT_CSS = """
    DeckDialog #words { margin-bottom: 1; }
    DeckDialog Horizontal { height: 1; }
    DeckDialog .who { width: 19; }
    DeckDialog Input { width: 22; margin-right: 1; background: $panel; }
    DeckDialog Input:focus { background: $primary 30%; }
    DeckDialog .cards { width: 1fr; }
    DeckDialog #problem { height: 2; }
    """
    BINDINGS = [
        Binding("enter", "submit", "OK", priority=True),
        Binding("down", "app.focus_next", "next line", key_display="↑↓", priority=True),
        Binding("up", "app.focus_previous", show=False, priority=True),
    ]

    def __init__(self, game: Game, names: Mapping[int, str], plan: Arrangement, you: str) -> None:
        words = "Cards in the order dealt, like Ah Kd. The rest are shuffled."
        super().__init__(f"Stack the deck: {game.title}", words)
        self._game = game
        self._first = next((seat for seat, name in names.items() if name == you), min(names))
        self._labels = {seat: f"{seat:>2} {name}" for seat, name in names.items()}
        if game.board_size:
            self._labels[_BOARD] = "   Board"
        self._given = {**plan.cards, _BOARD: plan.board}

    def body(self) -> ComposeResult:
        for seat, label in self._labels.items():
            with Horizontal():
                yield Static(Content(label).truncate(_NAME_WIDTH, ellipsis=True), classes="who")
                yield Input(
                    self._given.get(seat, ""),
                    placeholder="any",
                    id=f"typed{seat}",
                    classes="first" if seat == self._first else "",
                    compact=True,
                    max_length=40,
                )
                yield Static(id=f"cards{seat}", classes="cards")
        yield Static(id="problem", markup=False)

    def on_input_changed(self) -> None:
        self._plan()

    def action_submit(self) -> None:
        if plan := self._plan():
            self.close(plan)

    def _plan(self) -> Arrangement | None:
        typed = {
            seat: self.query_one(f"#typed{seat}", Input).value.strip() for seat in self._labels
        }
        board = typed.pop(_BOARD, "")
        problem = self.query_one("#problem", Static)
        try:
            held, shared = staged_cards(self._game, typed, board)
        except HoldemError as error:
            problem.update(error.message)
            return None
        problem.update("")
        for seat in self._labels:
            self.query_one(f"#cards{seat}", Static).update(self.look.cards(held.get(seat, shared)))
        return Arrangement(cards=typed, board=board, game=self._game.name)
