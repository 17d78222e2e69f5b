"""Which measures a change of rules bears on, so that a report can lead with them."""

from collections.abc import Iterable

from holdem_tui.simulation.measures import Measure

_PACE = "night_minutes short_stacked hands_each"
_POTS = "pot swing showdowns night_minutes"
_CUT = "best_qualifies missed_seat missed_points cut_points"
# By a setting, or by its whole section. Each kind of run takes the measures that it has.
BEARS_ON = {
    "starting_chips level_minutes levels breaks antes clock final_table": _PACE,
    "after_last_level blind_cap": "cap_reached last_level night_minutes",
    "table_size max_entrants late_entry absence": "hands_each night_minutes entrants pot",
    "games betting raise_rule raises_per_round game_choice stakes rotation": _POTS,
    "straddle bomb_pot": _POTS,
    "stakes.buy_in": "bought_again biggest_loss swing",
    "rebuys re_entry add_on": "rebuys first_out_minutes first_prize night_minutes",
    "buy_in payouts": "players_paid first_prize best_profit",
    "buy_in.championship season.fee season.prizes": "championship_purse best_profit",
    "points season": _CUT,
    "season.championship season.championship_chips season.seat_by_rank": "best_wins",
    "kill": "pots_killed kill_pot pot swing",
    "kill.multiplier kill.killer_acts": "kill_pot pot swing pots_killed",
}
_BY_SETTING = {key: keys.split() for group, keys in BEARS_ON.items() for key in group.split()}


def in_order_of_bearing(measures: Iterable[Measure], changed: Iterable[str]) -> list[Measure]:
    """Those that these settings bear on come first, and the rest keep their order."""
    listed = (key if key in _BY_SETTING else key.partition(".")[0] for key in changed)
    leading = [measure for key in listed for measure in _BY_SETTING.get(key, [])]
    return sorted(measures, key=lambda m: [*leading, m.key].index(m.key))
