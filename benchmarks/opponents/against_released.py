"""One seat against the opponents of release 7f1defa, who adapt as they did. Deals are duplicate.

Install that commit in an environment of its own, and name its Python. The figure so far is printed
after each round of sittings.
"""

import json
import subprocess
from functools import partial
from itertools import count
from pathlib import Path

from sparring import Table, flags, sittings, whole_numbers, win_rate

from holdem_tui import Action, load_opponent


class Released:
    """It is sent its own seat's view, and nothing else."""

    _numbers = count()

    def __init__(self, process, profile, seed):
        self.process, self.number = process, next(self._numbers)
        self._send(profile, seed)

    def act(self, view):
        self._send(fields_of(view))
        return Action(*json.loads(self.process.stdout.readline()))

    def observe(self, view):
        self._send(fields_of(view))

    def _send(self, *message):
        print(json.dumps([self.number, *message]), file=self.process.stdin, flush=True)


def fields_of(view):
    """Rulings are left out: they explain a hand, and no opponent reads them."""
    plain = ("seat", "cards", "board", "round", "pot", "live", "order")
    return {
        "setup": [view.button, view.setup.number, *view.setup.stacks.values()],
        "legal": view.legal and view.legal[:5],
        "actions": [acted[:6] for acted in view.actions],
        "by_seat": {name: [*getattr(view, name).items()] for name in ("stacks", "bets", "put_in")},
        "shown": [*view.shown.items()],
        **{name: getattr(view, name) for name in plain},
    }


def main():
    parser = flags(__doc__, hands=12_000, profile="expert", against="expert", depth=100)
    parser.add_argument("python", help="the Python that has the release")
    parser.add_argument("--seats", type=whole_numbers, default=[2, 6])
    options = parser.parse_args()
    # Isolated, so that PYTHONPATH cannot put today's code in the release's place.
    command = [options.python, "-I", Path(__file__).with_name("released_seat.py")]
    with subprocess.Popen(command, stdin=-1, stdout=-1, text=True) as process:
        sides = partial(load_opponent, options.profile), partial(Released, process, options.against)
        for seats in options.seats:
            table, won = Table(*sides, seats, options.depth, options.seed), []
            for numbers in sittings(options.hands // seats):
                won += table.duplicate(numbers)
                print(f"{seats} seats: {win_rate(won, digits=1, replays=seats)}", flush=True)


if __name__ == "__main__":
    main()
