"""Runs in the release's own environment: keeps its opponents, and answers each line of JSON.

A line is a new player's number, profile and seed; or a player's number and its view of a hand. The
answer to a turn is an action. A finished hand is observed, and gets none.
"""

import json
import sys
from functools import lru_cache

from holdem_tui.engine.actions import Legal
from holdem_tui.engine.events import Acted
from holdem_tui.engine.view import View

from holdem_tui import deal, load_opponent, load_ruleset

RULES = load_ruleset("home-league")


@lru_cache(1)
def setup_of(button, number, *stacks):
    return deal(RULES, stacks, seed=0, button=button).setup._replace(number=number)


def view_of(setup, legal, actions, by_seat, shown, **plain):
    return View(
        setup=setup_of(*setup),
        legal=legal and Legal(*legal),
        actions=tuple(Acted(*acted) for acted in actions),
        shown={seat: tuple(cards) for seat, cards in shown},
        up_cards={},
        exposed=(),
        early_board=(),
        **{name: dict(pairs) for name, pairs in by_seat.items()},
        **{name: tuple(it) if isinstance(it, list) else it for name, it in plain.items()},
    )


players = {}
for line in sys.stdin:
    match json.loads(line):
        case number, profile, seed:
            players[number] = load_opponent(profile, seed)
        case number, fields if fields["legal"]:
            print(json.dumps(players[number].act(view_of(**fields))), flush=True)
        case number, fields:
            players[number].observe(view_of(**fields))
