"""For each setting, the hands in which it may matter: that level, a kill pot, the bubble."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import lcm
from typing import Any, NamedTuple, TypeVar

from holdem_tui import chance
from holdem_tui.league.scoring import prizes
from holdem_tui.play.start import usual_players
from holdem_tui.poker.events import HandEnded, PotWon
from holdem_tui.poker.pots import round_up
from holdem_tui.poker.table_rules import can_be_bomb_pot
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import (
    blinds_at,
    has_season,
    highest_level,
    minutes_at,
    smallest_chip,
)
from holdem_tui.sandbox.playthrough import Step
from holdem_tui.sandbox.seating_plan import with_players_left
from holdem_tui.sandbox.situation import Seat, Situation, stack_of, written
from holdem_tui.text import counted

# A table that is small enough to follow.
_PLAYERS = 6
# In the middle of a night the average stack is about this many big blinds.
_DEPTH = 25
# The player who goes out, and a field too small for most payout tables.
_VICTIM, _SMALL_FIELD = "Gus", 8

# Where it takes luck for a change to show, so many shuffles are tried.
_SHUFFLES = 6
_CALLS = ["call"] * 12

Part = TypeVar("Part", Situation, Seat)


class Scene(NamedTuple):
    """`needs` is what the cards must bring about. Other shuffles are tried until they do."""

    moment: str
    situation: Situation
    needs: Callable[[Sequence[Step]], bool] = bool


class Stage:
    """Makes scenes that both rulesets can play, if they can. `row` is a changed row's key."""

    def __init__(self, base: Situation, before: Ruleset, after: Ruleset, row: int | None) -> None:
        self._base, self._both, self._rules, self._row = base, (before, after), after, row
        self._seats = min(before.table_size, after.table_size)
        self._players = min(_PLAYERS, self._seats)
        self._two_tables = min(self._seats + 4, 2 * self._seats - 1)
        self._usual = min(map(usual_players, self._both))
        self._most = min(rules.max_entrants for rules in self._both)

    def start(self) -> Iterator[Scene]:
        yield Scene("The first hand", self._base)

    def blinds(self) -> Iterator[Scene]:
        before, after = self._both
        last = min(len(after.levels) + 1, highest_level(after, self._most))
        for level in range(1, max(last, after.antes.from_level) + 1):
            is_new = level > highest_level(before, self._most)
            if is_new or blinds_at(before, level) != blinds_at(after, level):
                fits = level <= highest_level(after, self._usual)
                entrants = self._usual if fits else self._most
                yield Scene(f"Level {level}", self._night(entrants, level=level))
                break
        yield from self.level_end()

    def level_end(self) -> Iterator[Scene]:
        for level in range(1, len(self._rules.levels) + 1):
            lengths = {minutes_at(rules, level) for rules in self._both}
            if len(lengths) > 1:
                # Two tables, since a final table may have a level's length of its own.
                night = self._night(self._usual, min(self._usual, self._two_tables), level)
                moment = f"{counted(min(lengths), 'minute')} into level {level}"
                yield Scene(moment, _with(night, minutes_into_level=min(lengths) - 0.1))
                break

    def final_level_end(self) -> Iterator[Scene]:
        night = self._night(self._usual, min(self._players, self._usual))
        minutes = min(r.final_table.level_minutes or minutes_at(r, night.level) for r in self._both)
        moment = f"The final table, {counted(minutes, 'minute')} into a level"
        yield Scene(moment, _with(night, minutes_into_level=minutes - 0.1))

    def cap(self) -> Iterator[Scene]:
        for entrants in self._fields():
            level = min(highest_level(rules, entrants) for rules in self._both)
            if level <= len(self._rules.levels) + _DEPTH:
                night = _with(self._night(entrants, level=level), level_ends_after=1)
                yield Scene(f"The end of level {level}, with {entrants} entrants", night)

    def breaks(self) -> Iterator[Scene]:
        before, after = ({*rules.breaks} for rules in self._both)
        for level in dict.fromkeys(
            level
            for pauses in (after - before, before - after, after)
            for level in sorted(pause.after_level for pause in pauses)
        ):
            night = _with(self._night(self._usual, level=level), level_ends_after=1)
            yield Scene(f"The last hand of level {level}, and the break", night)

    def bubble(self) -> Iterator[Scene]:
        for entrants in self._fields():
            paid = [len(prizes(r, entrants, entrants * r.buy_in.purse)) for r in self._both]
            scoring = [len(rules.points.places) for rules in self._both]
            last = max(paid) or max(scoring)
            for left in dict.fromkeys(
                [*range(last + 1, 1, -1), *(n for n in scoring if n > 1), self._seats]
            ):
                moment = "The bubble" if left in (n + 1 for n in paid if n) else f"{left} left"
                if left <= entrants:
                    yield self._bust(f"{moment}, with {entrants} entrants", entrants, left)

    def bounty(self) -> Iterator[Scene]:
        scene = self._bust("A knock-out", self._usual, min(self._usual, self._players))
        if all(map(has_season, self._both)):
            season = {"entrants": [self._usual], "winners": [_VICTIM]}
            night = _with(scene.situation, season=season)
            yield scene._replace(moment="Last week's winner is all-in", situation=night)
        yield scene

    def buying_in_again(self) -> Iterator[Scene]:
        terms = [one for r in self._both for one in (r.rebuys, r.re_entry) if one.each]
        levels = sorted({1, *(one.until_level + 1 for one in terms)})
        for level, times in product(levels, sorted({0, *(one.each for one in terms)})):
            scene = self._bust(f"A bust in level {level}", self._usual, self._usual, level)
            bought: dict[str, Any] = {"rebuys": times}
            if not any(rules.rebuys.each for rules in self._both):
                bought = {"re_entries": ((),) * times}
            seats = [_with(s, **bought) if s.name else s for s in scene.situation.seats]
            yield scene._replace(situation=_with(scene.situation, seats=seats))

    def final_table(self) -> Iterator[Scene]:
        left = self._seats + 1
        yield self._bust("One off the final table", max(self._usual, left), left)

    def balancing(self) -> Iterator[Scene]:
        left = (self._seats + 3) | 1
        scene = self._bust(
            "A bust at the shorter table", max(self._usual, left), left, is_short=True
        )
        yield scene
        yield from _reshuffled(_and_the_next_hand(scene))

    def button(self) -> Iterator[Scene]:
        scene = self._bust("The big blind is all-in", self._usual, min(self._usual, self._players))
        yield _and_the_next_hand(scene)

    def late_entry(self) -> Iterator[Scene]:
        left = max(2, min(self._two_tables, self._most - 1))
        for minutes in (5, min(rules.late_entry.minutes for rules in self._both) + 1):
            night = _with(self._night(left, left, 1), minutes_played=minutes, minutes_into_level=0)
            standby = [{"name": "Zed", "arrives": minutes}]
            yield Scene(
                f"A player comes {counted(minutes, 'minute')} late", _with(night, standby=standby)
            )

    def entry_closing(self) -> Iterator[Scene]:
        standby = [{"name": "Zed", "arrives": self._rules.late_entry.minutes}]
        left = self._seats + 1
        final = self._bust("One off the final table", max(self._usual, left), left, level=1)
        for scene in (final, *self.breaks()):
            night = _with(scene.situation, standby=standby, minutes_played=1)
            yield scene._replace(moment=f"{scene.moment}, with Zed to come", situation=night)

    def raising(self) -> Iterator[Scene]:
        first = self._seat(4)
        opening = f"raise {written(3 * blinds_at(self._rules, 1).big, self._rules)}"
        you = first % self._players + 1
        yield from self._each_game("You face a raise", you, moves={first: [opening]})

    def capping(self) -> Iterator[Scene]:
        least = f"raise {written(smallest_chip(self._rules), self._rules)}"
        raises = max(rules.raises_per_round for rules in self._both)
        moves = {seat: [least] * min(raises, 10) for seat in range(2, self._players + 1)}
        yield from self._each_game("Everyone raises", moves=moves, otherwise="call")

    def forced_bets(self) -> Iterator[Scene]:
        yield from self._each_game("A plain pot")

    def showdown(self) -> Iterator[Scene]:
        for scene in self._each_game("Everyone calls to the end", otherwise="call"):
            yield from _reshuffled(scene)

    def odd_chip(self) -> Iterator[Scene]:
        for folding in ([2], [2, 3], [3]):
            moves = {seat: ["fold"] for seat in folding} | {self._players: ["raise 1"]}
            yield from self._each_game(
                "A royal flush on the board", moves=moves, otherwise="call", board="AsKsQsJsTs"
            )

    def slip(self) -> Iterator[Scene]:
        yield from self._each_game("The dealer exposes a card", slip="later-card")

    def new_game(self) -> Iterator[Scene]:
        before, after = self._both
        for game in after.games_dealt:
            if game not in before.games_dealt:
                yield Scene(game.title, self._table(hands=[{"game": game.name}]))
        yield from self.start()

    def kill_pot(self) -> Iterator[Scene]:
        yield from self._each_game("A kill pot", killer=self._seat(5))

    def straddle(self) -> Iterator[Scene]:
        yield from self._each_game("A straddle", self._seat(5), straddle=True)

    def turn_to_straddle(self) -> Iterator[Scene]:
        you = 1 if self._rules.straddle.seat == "button" else self._seat(4)
        yield from self._each_game("Your turn to straddle", you)

    def bomb_pot(self) -> Iterator[Scene]:
        for game in filter(can_be_bomb_pot, self._rules.games_dealt):
            yield Scene("A bomb pot", self._table(hands=[{"game": game.name, "bomb_pot": True}]))

    def one_win_from_a_kill(self) -> Iterator[Scene]:
        holder = min(4, self._players)
        wins = min(rules.kill.wins_in_a_row for rules in self._both) - 1

        def holder_wins(steps: Sequence[Step]) -> bool:
            return all([*s.shares] == [holder] for s in steps if isinstance(s, PotWon))

        for otherwise in ("call", "fold"):
            moves = {holder: _CALLS}
            for scene in self._each_game("One win from a kill", moves=moves, otherwise=otherwise):
                held = {"lamer": holder, "lamer_wins": wins} if wins else {}
                yield Scene(scene.moment, _with(scene.situation, **held), holder_wins)

    def _fields(self) -> list[int]:
        sizes = (self._row or self._usual, self._usual, _SMALL_FIELD, self._most)
        return [*dict.fromkeys(max(2, min(size, self._most)) for size in sizes)]

    def _seat(self, number: int) -> int:
        """Counted round a table that may be smaller."""
        return (number - 1) % self._players + 1

    def _table(self, you: int = 1, **more: Any) -> Situation:
        seats = [Seat(seat=seat) for seat in range(1, self._players + 1)]
        return _with(self._base, seats=seats, you=you, button=1, **more)

    def _each_game(self, moment: str, you: int = 1, **hand: Any) -> Iterator[Scene]:
        for game in self._rules.games_dealt:
            yield Scene(moment, self._table(you, hands=[{"game": game.name, **hand}]))

    def _night(self, entrants: int, left: int = 0, level: int = 0) -> Situation:
        """Give the players left or the level, and the other is what is likely."""
        rules = self._rules.model_copy(update={"table_size": self._seats})
        if not left:
            likely = entrants * rules.starting_chips // (_DEPTH * blinds_at(rules, level).big)
            left = max(2, min(max(likely, 3), entrants - 1))
        night = with_players_left(_with(self._base, entrants=entrants), rules, left)
        level = level or min(night.level, *(highest_level(one, entrants) for one in self._both))
        chip = lcm(*(smallest_chip(one, level) for one in self._both))
        seats = [_with(seat, stack=round_up(stack_of(seat, rules), chip)) for seat in night.seats]
        return _with(night, level=level, seats=seats, button=1)

    def _bust(
        self, moment: str, entrants: int, left: int, level: int = 0, *, is_short: bool = False
    ) -> Scene:
        """The big blind has no more than the blind, and is called. `is_short` swaps two tables."""
        night = self._night(entrants, left, level)
        if is_short:
            seats = [
                _with(seat, table=3 - seat.table if seat.table < 3 else seat.table)
                for seat in night.seats
            ]
            night = _with(night, seats=seats)
        victim = min(3, len(night.first_table))
        chip = lcm(*(smallest_chip(rules, night.level) for rules in self._both))
        stack = round_up(blinds_at(self._rules, night.level).big, chip)
        # Heads-up, the person is the one who calls. The victim's other chips have gone to them.
        caller, table = victim - 1, night.first_table
        lost = max(0, stack_of(table[victim], self._rules) - stack)
        table[victim] = _with(table[victim], name=_VICTIM, stack=stack)
        table[caller] = _with(table[caller], stack=stack_of(table[caller], self._rules) + lost)
        seats = [*table.values(), *(seat for seat in night.seats if seat.table > 1)]
        hands = [{"moves": {caller: _CALLS}, "otherwise": "fold"}]

        def is_beaten(steps: Sequence[Step]) -> bool:
            return any(isinstance(s, HandEnded) and s.stacks.get(victim) == 0 for s in steps)

        return Scene(moment, _with(night, seats=seats, hands=hands), is_beaten)


def _reshuffled(scene: Scene) -> Iterator[Scene]:
    for shuffle in range(_SHUFFLES):
        seed = chance.derive(scene.situation.seed or 0, "scene", shuffle) % 10**6
        yield scene._replace(situation=_with(scene.situation, seed=seed))


def _and_the_next_hand(scene: Scene) -> Scene:
    return scene._replace(situation=_with(scene.situation, hands=(*scene.situation.hands, {})))


def _with(section: Part, **changes: Any) -> Part:
    """A copy of a situation or a seat, with changes as a file would give them."""
    return type(section).model_validate(section.model_dump(exclude_defaults=True) | changes)


Scenes = Callable[[Stage], Iterator[Scene]]
# By a setting, or by its whole section.
_SCENES: dict[str, tuple[Scenes, ...]] = {
    "format table_size starting_chips max_entrants game_choice": (Stage.start,),
    "seating.draw stakes.buy_in late_entry.on_time_bonus": (Stage.start,),
    "games own_games": (Stage.new_game,),
    "levels antes": (Stage.blinds,),
    "level_minutes": (Stage.level_end,),
    "after_last_level blind_cap": (Stage.cap,),
    "breaks colour_up add_on": (Stage.breaks,),
    "chips": (Stage.breaks, Stage.start),
    "late_entry.closes_at_break late_entry.closes_at_final_table": (Stage.entry_closing,),
    "payouts buy_in.purse points": (Stage.bubble, Stage.bounty),
    "buy_in.bounty buy_in.knockout points.bounty points.draw_target": (Stage.bounty,),
    "rebuys re_entry": (Stage.buying_in_again,),
    "final_table": (Stage.final_table,),
    "final_table.level_minutes": (Stage.final_level_end,),
    "seating": (Stage.balancing,),
    "button": (Stage.button,),
    "late_entry": (Stage.late_entry,),
    "betting raise_rule": (Stage.raising,),
    "raises_per_round": (Stage.capping,),
    "stakes": (Stage.forced_bets,),
    "showdown stakes.last_round_max_bet stakes.big_bet": (Stage.showdown,),
    "points.high_hand points.least_high_hand": (Stage.showdown,),
    "odd_chip": (Stage.odd_chip,),
    "exposed_card slip_percent": (Stage.slip,),
    "straddle": (Stage.straddle,),
    "straddle.required": (Stage.turn_to_straddle,),
    "bomb_pot": (Stage.bomb_pot,),
    "rotation": (Stage.raising,),
    "rotation.hands straddle.percent": (),
    "kill": (Stage.kill_pot,),
    "kill.wins_in_a_row kill.min_pot": (Stage.one_win_from_a_kill,),
    "season conduct clock absence late_entry.late_percent buy_in": (),
}
SCENES = {key: scenes for keys, scenes in _SCENES.items() for key in keys.split()}


def scenes_for(key: str, stage: Stage) -> Iterator[Scene]:
    """The likeliest first. There are none for a setting that no single hand shows."""
    for scenes in SCENES.get(key, SCENES.get(key.partition(".")[0], ())):
        yield from scenes(stage)
