"""What a situation can expect of a turn or a hand, and how each is read from the game."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from holdem_tui.league.cash.events import KillEarned, KillPotBegins, LamerMoved, NoKill
from holdem_tui.league.cash.state import Sitting
from holdem_tui.league.tournament import events as t
from holdem_tui.league.tournament.payouts import finish_of
from holdem_tui.league.tournament.rotation import coming_hand
from holdem_tui.league.tournament.state import Night
from holdem_tui.play.contest import Contest
from holdem_tui.poker import events as e
from holdem_tui.poker.actions import DECISIONS, Legal
from holdem_tui.poker.setup import Setup
from holdem_tui.rules.points import tidy
from holdem_tui.rules.schema.fields import Section, in_dollars
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.sandbox.situation import chips_of, written
from holdem_tui.text import dollars, listed

Source = TypeVar("Source")
E = TypeVar("E")


class Played(NamedTuple):
    """A hand and what followed it, and the game as it then stands."""

    setup: Setup
    events: Sequence[object]
    game: Contest

    def of(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]


class Fact(NamedTuple, Generic[Source]):
    """Its value is one of `unit`, a tuple of them, or one for each of some seats."""

    what: str
    unit: Literal["chips", "cents", "seat", "plain"]
    read: Callable[[Source], Any]
    # The events that explain it.
    behind: tuple[type, ...] = ()
    # Whether a test may leave seats out. Otherwise a seat that it leaves out must have none.
    is_partial: bool = False

    def meant(self, value: Any, rules: Ruleset) -> Any:
        """A situation's value, as `read` would give it. Raises `HoldemError`."""
        if self.unit == "chips":
            value = _each(value, lambda amount: chips_of(amount, rules, may_be_zero=True))
        if isinstance(value, dict) and not self.is_partial:
            return {seat: amount for seat, amount in value.items() if amount}
        return value

    def as_written(self, value: Any, rules: Ruleset) -> Any:
        if self.unit == "chips":
            return _each(value, lambda chips: written(chips, rules))
        return _each(value, in_dollars) if self.unit == "cents" else value

    def words(self, value: Any, rules: Ruleset) -> str:
        def word(one: Any) -> str:
            if one is None or (self.unit == "seat" and not one):
                return "none"
            if self.unit in ("chips", "cents"):
                return rules.amount(one) if self.unit == "chips" else dollars(one)
            if isinstance(one, bool):
                return "yes" if one else "no"
            return f"seat {one}" if self.unit == "seat" else str(one).removesuffix(".0")

        if isinstance(value, dict):
            return listed([f"{word(v)} for seat {s}" for s, v in sorted(value.items())]) or "none"
        return listed([*map(word, value)]) or "none" if isinstance(value, tuple) else word(value)


def given(section: Section, facts: Iterable[str]) -> dict[str, Any]:
    """Those of the facts that a turn or an `expect` table has a value for."""
    return {key: value for key in facts if (value := getattr(section, key)) is not None}


def _each(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, dict):
        return {seat: change(one) for seat, one in value.items()}
    return tuple(map(change, value)) if isinstance(value, tuple) else change(value)


def _totals(pairs: Iterable[tuple[int, int]]) -> dict[int, int]:
    totals: Counter[int] = Counter()
    for key, amount in pairs:
        totals[key] += amount
    return {key: amount for key, amount in sorted(totals.items()) if amount}


def _posts(played: Played) -> dict[int, int]:
    return _totals((one.seat, one.added) for one in played.of(e.Acted) if one.do not in DECISIONS)


def _wins(played: Played) -> dict[int, int]:
    return _totals(share for won in played.of(e.PotWon) for share in won.shares.items())


def _stacks(played: Played) -> dict[int, int]:
    stacks = played.game.stacks()
    if played.game.state.is_over:
        return dict(played.of(e.HandEnded)[-1].stacks)
    return {seat: stacks.get(name, 0) for seat, name in played.setup.names.items()}


def _results(played: Played, field: str) -> dict[int, Any]:
    """A player who is still in has no place or prize yet, and only their bounties' points."""
    night, results = played.game.state, {}
    if not isinstance(night, Night):
        return {}
    for seat, name in played.setup.names.items():
        entry = night.entries[name]
        if entry.status == "out" or night.is_over:
            finish = finish_of(played.game.rules, night, name)
        else:
            finish = t.Finish(name, 0, 0, entry.bounty_money, tidy(entry.bounty_points))
        results[seat] = getattr(finish, field)
    return results


def _races(played: Played) -> list[t.ColouredUp]:
    return [race for race in played.of(t.ColouredUp) if race.table == played.setup.table]


def _next_position(played: Played, which: int) -> int:
    """The button's seat even if it is empty; for a blind, 0 if nobody posts it."""
    state = played.game.state
    if state.is_over:
        return 0
    if isinstance(state, Sitting):
        return state.coming_positions[which]
    table = state.tables.get(played.setup.table)
    if table is None or len(table.seats) < 2:
        return 0
    positions, waiting = coming_hand(played.game.rules, state, table)
    seat = positions[which]
    return seat if not which or (seat in table.seats and seat not in waiting) else 0


def _next_holder(played: Played, of: str) -> int:
    state = played.game.state
    name = getattr(state.kill, of) if isinstance(state, Sitting) else None
    return next((seat for seat, seated in played.setup.names.items() if seated == name), 0)


TURN_FACTS: Mapping[str, Fact[Legal]] = {
    "to_call": Fact("The price of a call", "chips", lambda legal: legal.to_call),
    "can_raise": Fact("Whether they may raise", "plain", lambda legal: legal.min_raise is not None),
    "min_raise": Fact("The smallest bet or raise", "chips", lambda legal: legal.min_raise),
    "max_raise": Fact("The largest bet or raise", "chips", lambda legal: legal.max_raise),
}
# These are known once the cards are dealt.
DEAL_FACTS: Mapping[str, Fact[Played]] = {
    "game": Fact("The game", "plain", lambda p: p.setup.game),
    "blinds": Fact("The blinds", "chips", lambda p: p.setup.blinds or (), (t.LevelStarted,)),
    "killer": Fact("The killer", "seat", lambda p: p.setup.killer or 0, (KillPotBegins,)),
    "posts": Fact("The forced bets", "chips", _posts, (e.Acted,)),
    "order": Fact(
        "The first round's order",
        "plain",
        lambda p: next((opened.order for opened in p.of(e.BettingOpened)), ()),
        (e.BettingOpened,),
    ),
    "misdeal": Fact(
        "Whether it is a misdeal",
        "plain",
        lambda p: bool(p.of(e.Misdeal)),
        (e.Misdeal, e.CardExposed),
    ),
}
_OUT = (t.KnockedOut, t.TieBroken, t.NightEnded)
_KILL = (KillEarned, NoKill, LamerMoved)
HAND_FACTS: Mapping[str, Fact[Played]] = {
    **DEAL_FACTS,
    "returned": Fact(
        "The uncalled bet",
        "chips",
        lambda p: _totals((back.seat, back.amount) for back in p.of(e.Returned)),
        (e.Returned,),
    ),
    "pots": Fact(
        "The pots",
        "chips",
        lambda p: tuple(_totals((won.pot, won.amount) for won in p.of(e.PotWon)).values()),
        (e.SidePotsFormed, e.PotWon),
    ),
    "shown": Fact(
        "The seats that show, in order",
        "plain",
        lambda p: tuple(dict.fromkeys(shown.seat for shown in p.of(e.Shown))),
        (e.Mucked, e.Shown),
    ),
    "wins": Fact("The winnings", "chips", _wins, (e.PotWon,)),
    "places": Fact("The places", "plain", lambda p: _results(p, "place"), _OUT, True),
    "prizes": Fact("The prizes", "cents", lambda p: _results(p, "prize"), _OUT, True),
    "bounties": Fact(
        "The bounties", "cents", lambda p: _results(p, "bounty"), (t.BountyWon,), True
    ),
    "points": Fact("The points", "plain", lambda p: _results(p, "points"), _OUT, True),
    "race_cards": Fact(
        "The number of cards in the chip race",
        "plain",
        lambda p: sum(len(cards) for race in _races(p) for cards in race.cards.values()),
        (t.ColouredUp,),
    ),
    "race_winners": Fact(
        "The number of winners of the chip race",
        "plain",
        lambda p: sum(len(race.winners) for race in _races(p)),
        (t.ColouredUp,),
    ),
    "stacks": Fact("The stacks", "chips", _stacks, (t.ColouredUp, t.ChipsBought, e.PotWon), True),
    "seated": Fact(
        "Those seated from the standby list",
        "plain",
        lambda p: tuple(seated.name for seated in p.of(t.AlternateSeated)),
        (t.AlternateSeated, t.EntryClosed),
    ),
    "next_level": Fact(
        "The next hand's level",
        "plain",
        lambda p: getattr(p.game.state, "level", None),
        (t.LevelStarted,),
    ),
    "next_button": Fact("The next button", "seat", lambda p: _next_position(p, 0)),
    "next_small_blind": Fact("The next small blind", "seat", lambda p: _next_position(p, 1)),
    "next_big_blind": Fact("The next big blind", "seat", lambda p: _next_position(p, 2)),
    "next_killer": Fact("The next killer", "seat", lambda p: _next_holder(p, "killer"), _KILL),
    "next_lamer": Fact("The lamer's holder", "seat", lambda p: _next_holder(p, "lamer"), _KILL),
}
