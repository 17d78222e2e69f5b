"""One seat against five of gutcheck's, 100 big blinds deep.

gutcheck pins an old PokerKit, so install it in an environment of its own, and name its Python.
"""

import json
import subprocess
from pathlib import Path

from sparring import deals, flags, play, sittings, win_rate, winnings

from holdem_tui import Action, load_opponent
from holdem_tui.chance import derive
from holdem_tui.poker.cards import card_text


class Gutcheck:
    """Fills in the context as gutcheck's own table does."""

    def __init__(self, process, archetype, seed):
        self.process, self.archetype, self.seed = process, archetype, seed

    def act(self, view):
        legal = view.legal
        context = {
            "hole": [card_text(card) for card in view.cards],
            "board": [card_text(card) for card in view.board],
            "legal": {
                "call_amount": legal.to_call,
                "raise": legal.min_raise is not None,
                "min_raise_to": legal.min_raise,
                "max_raise_to": legal.max_raise,
            },
            "pot": view.pot,
            "bb": view.setup.big_blind,
            "street_index": view.round - 1,
            "facing_bet": legal.to_call > 0,
            "current_level": max(view.bets.values()),
        }
        seed = derive(self.seed, view.setup.number, len(view.actions))
        print(json.dumps([self.archetype, seed, context]), file=self.process.stdin, flush=True)
        word = self.process.stdout.readline().strip()
        if word.startswith("r"):
            return legal.raise_near(int(word[1:]), view.setup.chip)
        return {"f": Action("fold"), "c": legal.check_or_call()}[word]


def scores(process, archetype, options):
    for numbers in sittings(options.hands):
        players = dict.fromkeys(range(2, 7), Gutcheck(process, archetype, options.seed))
        players[1] = load_opponent(options.profile, derive(options.seed, numbers.start))
        for setup, staging in deals(6, 100, numbers, options.seed):
            hand = play(setup, staging, players, adapting=not options.no_adapting)
            yield winnings(hand, 1, staging)


def main():
    parser = flags(__doc__, hands=15_000, profile="expert", against="reg,rock,station")
    parser.add_argument("python", help="the Python that has gutcheck")
    parser.add_argument("--no-adapting", action="store_true")
    options = parser.parse_args()
    command = [options.python, Path(__file__).with_name("gutcheck_seat.py")]
    with subprocess.Popen(command, stdin=-1, stdout=-1, text=True) as process:
        for archetype in options.against.split(","):
            print(f"{archetype}: {win_rate(list(scores(process, archetype, options)))}", flush=True)


if __name__ == "__main__":
    main()
