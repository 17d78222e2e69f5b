"""The opponents of one game: they act, choose and learn, each from its own seat's view."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any

from holdem_tui import chance
from holdem_tui.ai.opponent import Opponent
from holdem_tui.errors import IllegalAction
from holdem_tui.league.choices import Choice, GameCall
from holdem_tui.league.field import Entrant
from holdem_tui.league.notices import PlayerFault
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.view import Drawer, GameChooser, Learner, Player, View


def opponent_for(entrant: Entrant, game_seed: int) -> Player:
    """The AI that plays an entrant's profile, seeded by the game and the name."""
    return Opponent(entrant.profile, chance.derive(game_seed, "opponent", entrant.name))


class Opponents:
    """`bots` take the named seats in place of their profiles."""

    def __init__(self, entrants: Sequence[Entrant], seed: int, bots: Mapping[str, Player]) -> None:
        self._seed = seed
        self._entrants: dict[str, Entrant] = {}
        self._players: dict[str, Player] = {}
        self._observers: dict[str, Callable[[View], object]] = {}
        self._learners: dict[str, Learner] = {}
        self._bots = set(bots)
        for entrant in entrants:
            self.seat(entrant, bots.get(entrant.name))

    def player(self, name: str, *, is_watched: bool) -> Player:
        """Where no person is at the table, ours do not take the time to solve."""
        player = self._players[name]
        return player.hurried() if isinstance(player, Opponent) and not is_watched else player

    def seat(self, entrant: Entrant, bot: Player | None = None) -> None:
        player = opponent_for(entrant, self._seed) if bot is None else bot
        self._entrants[entrant.name], self._players[entrant.name] = entrant, player
        if callable(observe := getattr(player, "observe", None)):
            self._observers[entrant.name] = observe
        # A plug-in's state is its own affair: no save keeps it.
        if bot is None and isinstance(player, Learner):
            self._learners[entrant.name] = player

    def choose(self, choice: Choice) -> str:
        player = self._players[choice.player]
        is_ours = choice.player not in self._bots
        if isinstance(choice, GameCall) and is_ours and isinstance(player, GameChooser):
            return player.choose_game(choice.options, choice.hand_number)
        return choice.default

    def observe(self, hand: Hand, people: Collection[str]) -> list[PlayerFault]:
        faults = []
        for seat, name in hand.setup.names.items():
            observe = None if name in people else self._observers.get(name)
            if observe is not None and (problem := take_look(observe, hand.view(seat))):
                del self._observers[name]
                faults.append(PlayerFault(name, problem))
        return faults

    def memories(self) -> dict[str, Any]:
        return {name: learner.memory() for name, learner in self._learners.items()}

    def recall(self, memories: Mapping[str, Any]) -> None:
        """Another version's AI may have written them. Whoever cannot read theirs starts afresh."""
        for name, memory in memories.items():
            if name in self._learners:
                try:
                    self._learners[name].recall(memory)
                except Exception:
                    self.seat(self._entrants[name])


_LONGEST_PROBLEM = 200


def take_turn(player: Player, hand: Hand) -> str | None:
    """Play the bot's move. If it has no legal one, check or fold it and return the problem."""
    try:
        if not hand.legal.is_discard:
            move = partial(hand.apply, player.act(hand.view()))
        elif isinstance(player, Drawer):
            move = partial(hand.discard, list(player.discard(hand.view())))
        else:
            move = partial(hand.call)
    except (Exception, SystemExit) as error:
        problem = described(error)
    else:
        try:
            move()
        except IllegalAction as refusal:
            problem = f"made an illegal move: {refusal.message}"[:_LONGEST_PROBLEM]
        else:
            return None
    hand.apply(hand.legal.check_or_fold())
    return problem


def take_look(observe: Callable[[View], object], view: View) -> str | None:
    """Show a bot a finished hand. If it raises, return the problem."""
    try:
        observe(view)
    except (Exception, SystemExit) as error:
        return described(error)
    return None


def described(error: BaseException) -> str:
    """A plug-in's exception on one line, to follow its name."""
    return " ".join(f"raised {type(error).__name__}: {error}".split())[:_LONGEST_PROBLEM]
