"""Table talk: now and then, a line from an opponent about a hand that has ended.

An occasion is something that the whole table saw, so a line gives nothing away. The lines are in
`ai/talk.toml`, by voice and occasion. Nothing here has any bearing on play.
"""

import tomllib
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from holdem_tui import chance, paths
from holdem_tui.files import read_text
from holdem_tui.history.record import HandRecord
from holdem_tui.league.profile import Profile
from holdem_tui.poker.actions import RAISES
from holdem_tui.poker.rankings.high import Category, category_of

Occasion = Literal[
    "caught-bluffing",
    "caught-a-bluff",
    "rivered",
    "hit-the-river",
    "lost-the-stack",
    "doubled-up",
    "big-hand",
    "big-pot",
    "paid-off",
    "split",
    "laid-down",
    "took-it",
    "walk",
    "long-wait",
]

SECONDS_TO_READ = 3.0
# The chance that each voice takes an occasion to speak.
_TALKATIVE = {
    "balanced": 0.15,
    "novice": 0.2,
    "nit": 0.15,
    "tag": 0.12,
    "lag": 0.2,
    "station": 0.2,
    "maniac": 0.2,
}
_QUIET_HANDS = 6
_LINES_REMEMBERED = 60
# In big blinds: a loss or a win that is worth a word, and a win that is a big one.
_NOTABLE, _BIG = 5, 20
_LONG_WAIT = 12
# A third pot or half takes the row in which a line is shown.
_MOST_POTS = 2


class Remark(NamedTuple):
    name: str
    text: str


class TableTalk:
    """It remembers what has been said, so that talk stays rare and no line comes round soon."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._said: deque[str] = deque(maxlen=_LINES_REMEMBERED)
        self._quiet_until = 0

    def after(self, hands: Sequence[HandRecord], speakers: Mapping[str, Profile]) -> Remark | None:
        """What one of the speakers says of the last of these hands. Most often, nothing."""
        setup = hands[-1].setup
        if setup.number < self._quiet_until or len(hands[-1].pots) > _MOST_POTS:
            return None
        for seat, occasion in occasions(hands).items():
            profile = speakers.get(name := setup.name(seat))
            if profile is None or profile.probe or seat in setup.absent:
                continue
            voice, moment = voice_of(profile), (setup.table, setup.number, seat)
            fresh = [line for line in lines()[voice][occasion] if line not in self._said]
            if fresh and chance.uniform(self._seed, "talk", *moment) < _TALKATIVE[voice]:
                self._said.append(chance.pick(fresh, self._seed, "line", *moment))
                self._quiet_until = setup.number + _QUIET_HANDS + 1
                return Remark(name, self._said[-1])
        return None


def voice_of(profile: Profile) -> str:
    is_plain_novice = (profile.skill, profile.style) == ("novice", "balanced")
    return "novice" if is_plain_novice else profile.style


@cache
def lines() -> dict[str, dict[Occasion, list[str]]]:
    stored = tomllib.loads(read_text(paths.SHIPPED_AI / "talk.toml"))
    return TypeAdapter(dict[str, dict[Occasion, list[str]]]).validate_python(stored)


def occasions(hands: Sequence[HandRecord]) -> dict[int, Occasion]:
    """For each seat that has one, the most striking thing that the last hand did to it."""
    hand, found = hands[-1], dict[int, Occasion]()
    told = _at_a_showdown(hand) if hand.reached_showdown else _with_no_call(hand)
    for seat, occasion in told:
        found.setdefault(seat, occasion)
    recent = list(islice(reversed(hands), _LONG_WAIT))
    for seat in hand.setup.stacks:
        name = hand.setup.name(seat)
        if len(recent) == _LONG_WAIT and all(_folded_at_once(each, name) for each in recent):
            found.setdefault(seat, "long-wait")
    return found


def _at_a_showdown(hand: HandRecord) -> Iterator[tuple[int, Occasion]]:
    """The most striking come first."""
    setup, winners, last_round = hand.setup, hand.winners, len(hand.game.streets)
    losers = [seat for seat in hand.live if seat not in winners]
    if len(hand.live) == 2 and losers and len(hand.game.halves) == 1:
        yield from _in_a_duel(hand, winners[0], losers[0])
    for seat in losers:
        if not hand.stacks[seat]:
            yield seat, "lost-the-stack"
        elif _did(hand, seat, last_round) == "call" and _blinds_won(hand, seat) <= -_NOTABLE:
            yield seat, "paid-off"
    for seat in winners:
        was_all_in = any(acted.all_in for acted in hand.actions if acted.seat == seat)
        if len(winners) > 1:
            if all(pot.pot == 0 for pot in hand.pots):
                yield seat, "split"
        elif was_all_in and hand.stacks[seat] >= 2 * setup.stacks[seat]:
            yield seat, "doubled-up"
        elif _is_high(hand) and category_of(hand.pots[0].value) >= Category.FULL_HOUSE:
            yield seat, "big-hand"
        elif _blinds_won(hand, seat) >= _BIG:
            yield seat, "big-pot"


def _in_a_duel(hand: HandRecord, winner: int, loser: int) -> Iterator[tuple[int, Occasion]]:
    """A mucked hand is not looked at."""
    if not (_is_high(hand) and {winner, loser} <= hand.shown):
        return
    value, cards, last_round = hand.game.halves[0].value, hand.cards, len(hand.game.streets)
    has_nothing = category_of(value(cards[loser], hand.board)) == Category.HIGH_CARD
    if has_nothing and _did(hand, loser, last_round) in RAISES:
        yield from ((loser, "caught-bluffing"), (winner, "caught-a-bluff"))
    if len(hand.board) == 5 and _blinds_won(hand, loser) <= -_NOTABLE:
        turn = hand.board[:-1]
        if value(cards[loser], turn) > value(cards[winner], turn):
            yield from ((loser, "rivered"), (winner, "hit-the-river"))


def _with_no_call(hand: HandRecord) -> Iterator[tuple[int, Occasion]]:
    (winner,) = hand.live
    if not hand.decisions:
        return
    last = hand.decisions[-1]
    if all(acted.do == "fold" for acted in hand.decisions):
        if winner == hand.setup.big_blind_seat:
            yield winner, "walk"
    elif last.round > 1 and _did(hand, winner, last.round) in RAISES:
        if _blinds_won(hand, last.seat) <= -_NOTABLE:
            yield last.seat, "laid-down"
        if _blinds_won(hand, winner) >= _NOTABLE:
            yield winner, "took-it"


def _is_high(hand: HandRecord) -> bool:
    return [half.name for half in hand.game.halves] == ["high"]


def _blinds_won(hand: HandRecord, seat: int) -> float:
    return hand.net(seat) / hand.setup.big_blind


def _did(hand: HandRecord, seat: int, round_number: int) -> str:
    """The seat's last decision in that round, if it made any."""
    made = [each.do for each in hand.decisions if (each.seat, each.round) == (seat, round_number)]
    return made[-1] if made else ""


def _folded_at_once(hand: HandRecord, name: str) -> bool:
    made = [acted.do for acted in hand.decisions if hand.setup.name(acted.seat) == name]
    return made == ["fold"]
