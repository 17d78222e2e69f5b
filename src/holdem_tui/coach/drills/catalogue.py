"""The drills, each a description: the table, what is done before your turn, and what is asked."""

from collections.abc import Callable
from functools import cache
from typing import Literal, NamedTuple

from holdem_tui.coach.circumstances import POSITIONS, STUD_POSITIONS, Depths, Focus
from holdem_tui.errors import HoldemError
from holdem_tui.poker.games import Game
from holdem_tui.rules.loading.load import load_ruleset
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import listed, suggestion

# What the players before you do. Those who do not, fold.
Script = Literal["fold", "shove", "open", "limp"]
_ACES_LOW = ("eight-or-better", "ace-to-five")
_SHORT, _DEEP = Depths(3, 20), Depths(11, 200)


class Need(NamedTuple):
    """Which of a ruleset's games a drill can use, and a shipped ruleset that has one."""

    words: str
    is_met: Callable[[Ruleset, Game], bool]
    ruleset: str = "home-league"


_ANY_GAME = Need("any game", lambda rules, game: True)
_NO_LIMIT = Need(
    "no-limit hold'em", lambda rules, game: game.is_holdem and rules.betting == "no-limit"
)
_TOURNAMENT = Need("a tournament", lambda rules, game: not rules.is_cash)
_CASH = Need("a cash game", lambda rules, game: rules.is_cash, "kill-pot")
# With only five cards, there is nothing to pick out.
_LOW = Need(
    "a game with a low",
    lambda rules, game: game.rankings[-1] in _ACES_LOW and len(game.faces) + game.board_size > 5,
    "kill-pot",
)
_KILL = Need("kill pots", lambda rules, game: rules.is_cash and rules.kill.is_played, "kill-pot")


class Drill(NamedTuple):
    name: str
    title: str
    about: str
    need: Need = _ANY_GAME
    # The depths that may be chosen; and those dealt when none is, or None for a cash buy-in.
    depths: Depths = Depths(3, 200)
    usual_depths: Depths | None = None
    # With no script, sound players play the hand up to one of your turns.
    script: Script | None = None
    turn: Literal["first", "any", "last round"] = "first"
    table: Literal["any", "bubble", "heads-up", "kill"] = "any"
    asks: Literal["move", "shove or fold", "low"] = "move"
    # The positions that have such a spot.
    positions: tuple[str, ...] = POSITIONS

    def games(self, rules: Ruleset) -> list[Game]:
        dealt = rules.games_dealt if rules.is_cash else rules.games_dealt[:1]
        return [game for game in dealt if self.need.is_met(rules, game)]

    def rules_for(self, rules: Ruleset) -> Ruleset:
        """These rules; or, if they have no game for it, shipped ones that do."""
        return rules if self.games(rules) else _shipped(self.need.ruleset)

    def check(self, rules: Ruleset, focus: Focus) -> None:
        """Raises `HoldemError` unless it can be played so."""
        games = self.games(rules)
        if not games:
            raise _refusal(self, f"needs {self.need.words}, which {rules.name} does not have")
        if focus.game and focus.game not in [game.name for game in games]:
            titles = listed([game.title for game in games], "or")
            raise _refusal(self, f"is played in {titles} under {rules.name}")
        if focus.depths and self.depths_within(focus) is None:
            raise _refusal(self, f"is played with {self.depths}, and you chose {focus.depths}")
        games = [game for game in games if focus.game in (None, game.name)]
        seats = dict.fromkeys(seat for game in games for seat in self.positions_in(game))
        if focus.position and focus.position not in seats:
            raise _refusal(self, f"has only these positions: {listed(list(seats))}")

    def positions_in(self, game: Game) -> tuple[str, ...]:
        return self.positions if game.forced_bet == "blinds" else STUD_POSITIONS

    def depths_within(self, focus: Focus) -> Depths | None:
        if focus.depths is None:
            return self.usual_depths
        least, most = zip(focus.depths, self.depths, strict=True)
        return Depths(max(least), min(most)) if max(least) <= min(most) else None


_shipped = cache(load_ruleset)


def _refusal(drill: Drill, words: str) -> HoldemError:
    return HoldemError(f'The drill "{drill.title}" {words}.', title="No such spot")


MISTAKES = Drill("mistakes", "Your mistakes", "Spots that you missed, in other suits and cards")
_OPENERS, _HEADS_UP = POSITIONS[:-1], ("button", "big blind")
_DRILLS = (
    Drill("shove", "Shove or fold", "Short, and folded to you", _NO_LIMIT, _SHORT, _SHORT,
          "fold", asks="shove or fold", positions=_OPENERS),
    Drill("call", "Call a shove", "Someone is all-in before you", _NO_LIMIT, _SHORT, _SHORT,
          "shove", asks="shove or fold"),
    Drill("reshove", "Re-shove", "Short, and facing a raise", _NO_LIMIT, _SHORT, Depths(8, 20),
          "open"),
    Drill("open", "Opening", "Deeper, and folded to you", _NO_LIMIT, _DEEP, Depths(21, 100),
          "fold", positions=_OPENERS),
    Drill("defend", "Defending", "Deeper, and facing a raise", _NO_LIMIT, _DEEP, Depths(21, 100),
          "open"),
    Drill("limpers", "Behind limpers", "Up to three have only called", _NO_LIMIT,
          usual_depths=Depths(12, 100), script="limp"),
    Drill("bubble", "The bubble", "The next one out just misses", _TOURNAMENT,
          usual_depths=Depths(4, 25), table="bubble"),
    Drill("heads-up", "Heads-up", "Two players, on any street", usual_depths=Depths(5, 40),
          turn="any", table="heads-up", positions=_HEADS_UP),
    Drill("river", "The river", "Bet, bluff, call or fold at the end", depths=_DEEP,
          usual_depths=Depths(25, 100), turn="last round"),
    Drill("starting", "Starting hands", "Your first decision, in each cash game", _CASH),
    Drill("low", "Reading a low", "Which low do you have, if any?", _LOW, turn="last round",
          asks="low"),
    Drill("kill", "Kill pots", "In a kill pot, or one win from killing", _KILL, turn="any",
          table="kill"),
    MISTAKES,
)  # fmt: skip
DRILLS = {drill.name: drill for drill in _DRILLS}


def drill_named(name: str) -> Drill:
    """In any letter case, with or without its hyphen. Raises `HoldemError` for an unknown one."""
    wanted = "".join(filter(str.isalnum, name.lower()))
    for drill in DRILLS.values():
        if drill.name.replace("-", "") == wanted:
            return drill
    raise HoldemError(
        f"There is no drill called {name!r}.{suggestion(name, DRILLS)} "
        f"The drills are {listed(list(DRILLS))}.",
        title="Unknown drill",
    )
