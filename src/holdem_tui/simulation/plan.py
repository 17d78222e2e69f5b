"""What to simulate, checked before any work begins."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from holdem_tui import chance
from holdem_tui.errors import cannot_start
from holdem_tui.league.field import Entrant, build_field
from holdem_tui.league.season.start import new_season
from holdem_tui.league.season.state import Season
from holdem_tui.play.start import check_players, load_bots, usual_players
from holdem_tui.rules.schema.ruleset import Ruleset

# What one run is.
Kind = Literal["night", "sitting", "season"]

USUAL_RUNS: dict[Kind, int] = {"night": 100, "sitting": 40, "season": 10}
USUAL_HANDS = 200
MOST = 1_000_000_000
# A first look at a sitting: this many hands at a time, and in all at most this share of one run.
_GLIMPSE_HANDS, _GLIMPSE_SHARE, _MOST_GLIMPSES = 20, 0.4, 100
# A first look at a season.
_GLIMPSE_NIGHTS = 4


class Plan(NamedTuple):
    """It holds the profiles themselves, so a worker on another machine reads none of our files."""

    kind: Kind
    rules: Ruleset
    entrants: tuple[Entrant, ...]
    seed: int
    runs: int
    # The length of a sitting.
    hands: int | None = None
    # A season before its first week. Each run gives it a seed.
    season: Season | None = None

    def seed_of(self, run: int) -> int:
        return chance.derive(self.seed, "run", run)

    @property
    def plugins(self) -> list[str]:
        return [entrant.plugin for entrant in self.entrants if entrant.plugin]


def first_look(plan: Plan) -> Plan | None:
    """Short runs that give figures while the first real one is under way, if that is a long one."""
    if plan.kind == "season":
        field = plan.entrants[: usual_players(plan.rules)]
        return plan._replace(kind="night", season=None, entrants=field, runs=_GLIMPSE_NIGHTS)
    runs = min(int(_GLIMPSE_SHARE * (plan.hands or 0) / _GLIMPSE_HANDS), _MOST_GLIMPSES)
    return plan._replace(hands=_GLIMPSE_HANDS, runs=runs) if runs > 1 else None


def kind_of(rules: Ruleset, *, season: bool = False) -> Kind:
    return "season" if season else "sitting" if rules.is_cash else "night"


def make_plan(
    rules: Ruleset,
    *,
    runs: int | None = None,
    players: int | None = None,
    hands: int | None = None,
    season: bool = False,
    field: Sequence[str] = (),
    seed: int | None = None,
) -> Plan:
    """Fills in the defaults, and raises `HoldemError` if the choices do not fit together.

    `field` may name plug-ins, and loading one runs it: pass only what was typed as a command.
    """
    kind = kind_of(rules, season=season)
    runs = USUAL_RUNS[kind] if runs is None else runs
    hands = None if kind != "sitting" else USUAL_HANDS if hands is None else hands
    for what, count in (("runs", runs), ("hands", hands)):
        if count is not None and not 1 <= count <= MOST:
            raise cannot_start(f"The number of {what} is from 1 to {MOST:,}.")
    seed = chance.short_seed() if seed is None else seed
    league = new_season(rules, seed=seed, players=players, field=field) if season else None
    if league:
        entrants = [member.entrant for member in league.members]
    else:
        players = usual_players(rules) if players is None else players
        check_players(rules, players)
        entrants = build_field(players, field)
    # A bot that cannot load is refused now, and not by every worker.
    load_bots(entrants, field)
    return Plan(kind, rules, tuple(entrants), seed, runs, hands, league)
