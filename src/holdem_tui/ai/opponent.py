"""A computer player. What it does is a pure function of its profile, seed, memory and view."""

from typing import Any

from holdem_tui import chance
from holdem_tui.ai.mixed import policy as mixed
from holdem_tui.ai.mixed.habits import Notes, take_notes
from holdem_tui.ai.policy import holding_index, is_no_limit_holdem, strategy
from holdem_tui.ai.probes import PROBES
from holdem_tui.ai.profile import Profile, load_profile
from holdem_tui.engine.actions import Action
from holdem_tui.engine.view import View
from holdem_tui.errors import IllegalAction


class Opponent:
    def __init__(self, profile: Profile, seed: int) -> None:
        self.profile = profile
        self.seed = seed
        self._notes: Notes = {}

    def act(self, view: View) -> Action:
        if view.legal is None:
            raise IllegalAction("It is not this seat's turn.")
        roll = chance.derive(self.seed, view.setup.number, len(view.actions), *view.cards)
        if self.profile.probe:
            return PROBES[self.profile.probe](view, roll)
        if not is_no_limit_holdem(view):
            return mixed.act(view, self.profile, roll, self._notes)
        plan = strategy(view, self.profile)
        return plan.actions[int(plan.chances[:, holding_index(view.cards)].argmax())]

    def observe(self, view: View) -> None:
        """See a finished hand from the seat in which it was played."""
        if self.profile.skill == "expert" and not is_no_limit_holdem(view):
            take_notes(self._notes, view)

    def memory(self) -> Any:
        return {}

    def recall(self, memory: Any) -> None:
        """Take up what `memory` gave."""

    def choose_game(self, games: tuple[str, ...], hand_number: int) -> str:
        liked = [game for game in self.profile.favourite_games if game in games]
        return chance.pick([*games, *liked * 2 * len(games)], self.seed, "game", hand_number)


def make_opponent(profile: Profile, seed: int) -> Opponent:
    return Opponent(profile, seed)


def load_opponent(name: str, seed: int | None = None) -> Opponent:
    """A skill, a style, `skill-style`, a probe, one of the user's profiles, or a TOML file."""
    return make_opponent(load_profile(name), chance.fresh_seed() if seed is None else seed)
