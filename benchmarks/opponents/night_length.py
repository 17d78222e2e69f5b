"""How long a field lasts: the minutes to first out, half out and the end, as `holdem sim` has them.

The nights take each number of players in turn. Fit the hand clock with, say,
`--set clock.hand_seconds=60 --set clock.player_seconds=10`.
"""

from itertools import cycle

from sparring import flags, interval, whole_numbers

from holdem_tui import load_ruleset
from holdem_tui.simulation.plan import make_plan
from holdem_tui.simulation.sim import Task, play_run
from holdem_tui.simulation.workers import in_order

MEASURES = {
    "first_out_minutes": "first out, minutes",
    "half_out_minutes": "half out, minutes",
    "night_minutes": "the end, minutes",
    "last_level": "last level",
    "hands_each": "hands dealt to a player",
}


def main():
    parser = flags(__doc__, nights=60, jobs=1)
    parser.add_argument("ruleset")
    parser.add_argument("--players", type=whole_numbers, default=[15, 16])
    parser.add_argument("--field", type=lambda text: text.split(","), default=())
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    options = parser.parse_args()
    rules = load_ruleset(options.ruleset, options.set)
    plans = [
        make_plan(rules, players=players, field=options.field, seed=options.seed)
        for players in options.players
    ]
    tasks = map(Task, cycle(plans), range(1, options.nights + 1))
    nights = [outcome.result.values for outcome in in_order(play_run, tasks, jobs=options.jobs)]
    for key, title in MEASURES.items():
        mean, margin = interval([night[key] for night in nights])
        print(f"{title}: {mean:.1f} ({mean - margin:.1f} to {mean + margin:.1f})")


if __name__ == "__main__":
    main()
