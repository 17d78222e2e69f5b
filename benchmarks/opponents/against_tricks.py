"""What trick bots win from a table of one profile, and a search for the trick that wins most.

With no `--search`, it measures the bots that are named: a trick's name, its dials as a search
prints them, `bots.py:Bot`, or `bots.py` for every bot in that file. With none, every named trick.

`--search N` takes the named tricks and variations on them, N in all, through successive halving on
seeds of its own: all play the same deals, and the better half go on to twice as many. Each further
generation varies the last one's best. The finalists are then measured afresh, on `--seed`.
"""

import random
import runpy
from functools import partial
from itertools import islice, product
from statistics import fmean
from types import SimpleNamespace
from typing import NamedTuple

from sparring import Table, flags, sittings, whole_numbers, win_rate
from trick_bots import DIALS, TRICKS, trick_named

from holdem_tui import load_opponent
from holdem_tui.ai.plugin import load_plugin
from holdem_tui.chance import derive
from holdem_tui.league.field import is_plugin
from holdem_tui.simulation.workers import in_order

MOST_DIALS_TURNED = 4


class Outside(NamedTuple):
    name: str

    def __call__(self, seed):
        return load_plugin(self.name)


def bots_named(name):
    if not is_plugin(name):
        return {name: trick_named(name)}
    if not name.endswith(".py"):
        return {name.rpartition(":")[2]: Outside(name)}
    found = runpy.run_path(name).items()
    classes = [key for key, it in found if isinstance(it, type) and hasattr(it, "act")]
    return {key: Outside(f"{name}:{key}") for key in classes}


def never_adapting(profile, seed):
    return SimpleNamespace(act=load_opponent(profile, seed).act)


def _call(task):
    return task()


def played(method, tables, rounds, jobs):
    """For each table, the scores of these sittings."""
    tasks = [partial(method, table, numbers) for table in tables for numbers in rounds]
    results = in_order(_call, tasks, jobs=jobs)
    for _ in tables:
        yield [won for scores in islice(results, len(rounds)) for won in scores]


def varied(parents, count, chance):
    """The parents, and then others that differ from one of them in a few dials."""
    tricks = dict.fromkeys(parents[:count])
    while len(tricks) < count:
        dials = chance.sample(list(DIALS), chance.randint(1, MOST_DIALS_TURNED))
        turned = {dial: chance.choice(DIALS[dial]) for dial in dials}
        tricks[chance.choice(parents)._replace(**turned)] = None
    return list(tricks)


def halving(tricks, table, options):
    """The finalists, the best first. All hold the same cards, so no deal need be duplicated."""
    won, dealt, hands = {trick: [] for trick in tricks}, 0, options.first_hands
    while len(tricks) > options.finalists:
        tables = [table._replace(one=trick) for trick in tricks]
        rounds = [range(dealt + each.start, dealt + each.stop) for each in sittings(hands - dealt)]
        scores = played(Table.sitting, tables, rounds, options.jobs)
        for trick, more in zip(tricks, scores, strict=True):
            won[trick] += more
        ranked = sorted(tricks, key=lambda trick: -fmean(won[trick]))
        print(f"  best of {len(ranked)}: {ranked[0]}: {win_rate(won[ranked[0]])}", flush=True)
        tricks, dealt, hands = ranked[: max(options.finalists, len(ranked) // 2)], hands, 2 * hands
    return tricks


def search(table, options):
    best = list(TRICKS.values())
    for generation in range(options.generations):
        seed = derive(options.seed, "search", generation)
        tricks = varied(best, options.search, random.Random(seed))
        best = halving(tricks, table._replace(seed=seed), options)
    return {str(trick): trick for trick in best}


def measure(name, table, options):
    tables = [table]
    if options.adapting_cost:
        tables.append(table._replace(rest=partial(never_adapting, options.profile)))
    rounds = sittings(options.hands // table.seats)
    won, *unread = played(Table.duplicate, tables, rounds, options.jobs)
    print(f"  {name}: {win_rate(won, replays=table.seats)}", flush=True)
    for other in unread:
        costs = [adapting - fixed for adapting, fixed in zip(won, other, strict=True)]
        print(f"    with no adapting: {win_rate(other, replays=table.seats)}")
        print(f"    adapting costs: {win_rate(costs, replays=table.seats)}", flush=True)


def main():
    parser = flags(
        __doc__,
        hands=6_000,
        profile="expert",
        search=0,
        generations=1,
        first_hands=250,
        finalists=3,
        jobs=1,
    )
    parser.add_argument("bots", nargs="*")
    parser.add_argument("--seats", type=whole_numbers, default=[2, 6])
    parser.add_argument("--depths", type=whole_numbers, default=[25, 100])
    parser.add_argument("--adapting-cost", action="store_true", help="play each deal both ways")
    options = parser.parse_args()
    named = {name: bot for word in options.bots for name, bot in bots_named(word).items()}
    for seats, depth in product(options.seats, options.depths):
        print(f"From {options.profile}, {seats} seats, {depth} deep", flush=True)
        table = Table(None, partial(load_opponent, options.profile), seats, depth, options.seed)
        bots = named | search(table, options) if options.search else named or TRICKS
        for name, bot in bots.items():
            measure(name, table._replace(one=bot), options)


if __name__ == "__main__":
    main()
