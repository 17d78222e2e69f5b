"""A hand with all that only other people's tables have."""

from holdem_tui.history.record import HandRecord
from holdem_tui.poker.cards import parse_cards
from holdem_tui.poker.events import Adjusted, HandEnded
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.limits import Limits
from holdem_tui.poker.setup import Post, Setup, Staging
from tests.history.hands import call_down


def hands_from_elsewhere():
    posts = [(1, "small_blind", 5), (2, "big_blind", 10), (3, "straddle", 20)]
    live = (*(Post(*post) for post in posts), Post(3, "dead_blind", 5, dead=True, for_table=True))
    antes = tuple(Post(seat, "ante", 25, dead=True) for seat in (1, 2, 3))
    setup = Setup("holdem", {1: 20, 2: 20, 3: 90}, 3, Limits("no-limit", (10,) * 4), live, 3)
    rerun = Staging(1, other_boards=(parse_cards("2c3d7h9sJc"),))
    *events, ended = call_down(Hand(setup._replace(house_money=50), rerun)).events
    changes = [
        (-2, "rake"),
        *((n, why) for why in ("odd-chip", "cash-out", "side-bet") for n in (1, -1)),
    ]
    events += [Adjusted(3, *change) for change in changes]
    bomb = setup._replace(stacks={1: 90, 2: 90, 3: 90}, posts=antes, bomb_pot=True, boards=2)
    return [
        HandRecord((*events, HandEnded({**ended.stacks, 3: ended.stacks[3] - 2}))),
        call_down(Hand(bomb, Staging(1))),
    ]
