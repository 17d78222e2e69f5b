"""A computer player. What it does is a pure function of its profile, seed, memory and view."""

from copy import copy
from typing import Any

from pydantic import ValidationError

from holdem_tui import chance
from holdem_tui.ai.holdem.strategy import NoLimitHoldem, RangeStrategy, range_strategy
from holdem_tui.ai.memory import VERSION, Memory
from holdem_tui.ai.mixed_games.discarding import by_the_book
from holdem_tui.ai.mixed_games.strategy import MixedGames
from holdem_tui.ai.model.parameters import TILT
from holdem_tui.ai.model.strategy import Strategy
from holdem_tui.ai.model.tendencies import NO_READS, Count, Notes, Reads
from holdem_tui.ai.model.traits import Traits, is_bad_beat, traits_of
from holdem_tui.ai.probes import PROBES
from holdem_tui.errors import IllegalAction
from holdem_tui.league.profile import Profile, load_profile
from holdem_tui.poker.actions import Action, discarding
from holdem_tui.poker.cards import Card
from holdem_tui.poker.view import View

# The first that plays a hand's game is used. The last plays them all.
STRATEGIES: tuple[Strategy, ...] = (NoLimitHoldem(), MixedGames())


def strategy_for(view: View) -> Strategy:
    for strategy in STRATEGIES[:-1]:
        if strategy.plays(view):
            return strategy
    return STRATEGIES[-1]


class Opponent:
    def __init__(self, profile: Profile, seed: int) -> None:
        self.profile = profile
        self.seed = seed
        self.traits: Traits = traits_of(profile)
        self._tilt_left = 0
        self._notes = {strategy.name: Notes(strategy.stranger) for strategy in STRATEGIES}

    def act(self, view: View) -> Action:
        """Raises `IllegalAction` unless it is this seat's turn."""
        if view.legal is None:
            raise IllegalAction("It is not this seat's turn.")
        seed = self._seed_for(view)
        if self.profile.probe and view.legal.is_discard:
            return discarding(by_the_book(view)[0])
        if self.profile.probe:
            return PROBES[self.profile.probe](view, seed)
        choices = strategy_for(view).choices(view, self._traits_now(), self._reads(view), seed)
        roll = seed / 2**63
        for action, frequency in choices:
            if (roll := roll - frequency) < 0:
                return action
        return max(choices, key=lambda choice: choice[1])[0]

    def discard(self, view: View) -> tuple[Card, ...]:
        """The cards to give up. On such a turn, `act` gives the same choice as an action."""
        return self.act(view).cards

    def hurried(self) -> "Opponent":
        """For one decision: this player, with the fast strategy in place of the solver."""
        if not self.traits.solves_streets:
            return self
        twin = copy(self)
        twin.profile = self.profile.model_copy(update={"skill": "expert"})
        twin.traits = traits_of(twin.profile)
        return twin

    def strategy(self, view: View) -> RangeStrategy:
        """What it would do in no-limit hold'em with every holding, given what it has learned."""
        return range_strategy(view, self._traits_now(), self._reads(view))

    def observe(self, view: View) -> None:
        """See a finished hand from the seat in which it was played."""
        if self.profile.probe:
            return
        if self.traits.tilt:
            is_new_night = view.setup.number <= 1 and view.setup.prizes is not None
            left = 0 if is_new_night else max(0, self._tilt_left - 1)
            self._tilt_left = TILT.hands if is_bad_beat(view) else left
        if self.traits.adapts:
            strategy = strategy_for(view)
            self._notes[strategy.name].add(view, strategy.observations(view))

    def memory(self) -> Any:
        """JSON. It is empty while there is nothing to remember."""
        kept: dict[str, Any] = {"mood": self._tilt_left} if self._tilt_left else {}
        for key, notes in self._notes.items():
            for name, counts in notes.counts.items():
                kept.setdefault(key, {})[name] = {one: list(n) for one, n in counts.items()}
        return {"version": VERSION, **kept} if kept else {}

    def recall(self, memory: Any) -> None:
        """Take up what `memory` gave. Anything else is forgotten: it is only a read on a player."""
        try:
            kept = Memory.model_validate(memory)
        except ValidationError:
            kept = Memory(version=VERSION)
        self._tilt_left = kept.mood
        for strategy in STRATEGIES:
            counts = {
                name: {tendency: Count(*count) for tendency, count in theirs.items()}
                for name, theirs in getattr(kept, strategy.name).items()
            }
            self._notes[strategy.name] = Notes(strategy.stranger, counts)

    def choose_game(self, games: tuple[str, ...], hand_number: int) -> str:
        liked = [game for game in self.profile.favourite_games if game in games]
        return chance.pick([*games, *liked * 2 * len(games)], self.seed, "game", hand_number)

    def _traits_now(self) -> Traits:
        return traits_of(self.profile, self._tilt_left) if self._tilt_left else self.traits

    def _reads(self, view: View) -> Reads:
        return self._notes[strategy_for(view).name].reads(view) if self.traits.adapts else NO_READS

    def _seed_for(self, view: View) -> int:
        setup = view.setup
        turn = (setup.table, setup.number, view.seat, len(view.actions), view.pot)
        return chance.derive(self.seed, *turn, *view.cards, *view.board)


def load_opponent(name: str, seed: int | None = None) -> Opponent:
    """A skill, a style, `skill-style`, a probe, one of the user's profiles, or a TOML file.

    Raises `HoldemError` for an unknown name or a bad file.

    >>> from holdem_tui import deal, load_ruleset
    >>> hand = deal(load_ruleset("home-league"), [2000] * 6, seed=1, cards={4: "7h2d"})
    >>> load_opponent("expert", seed=1).act(hand.view()).kind
    'fold'
    """
    return Opponent(load_profile(name), chance.fresh_seed() if seed is None else seed)
