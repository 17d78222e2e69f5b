"""Chips to sort by hand: pots to build and award, and a colour-up. The engine has the answers."""

from collections.abc import Mapping, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from holdem_tui import chance
from holdem_tui.history.table_state import TableState
from holdem_tui.league.field import opponent_names
from holdem_tui.league.tournament.colour_up import change_chips
from holdem_tui.league.tournament.events import ColouredUp
from holdem_tui.learn.quiz_table import QuizTable
from holdem_tui.learn.tasks import night, pots
from holdem_tui.learn.tasks.examiner import Examiner
from holdem_tui.learn.tasks.task import Skill, Task, seat_key
from holdem_tui.poker import events as e
from holdem_tui.poker.cards import Card
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.pots import build_pots
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import chips_in_play
from holdem_tui.text import listed

_PLAYERS = 5
# Deals to look through for side pots, and for a pot that will not divide evenly.
_TRIES = 300
# The most forced bets in a stack: under limits, few enough to be all-in by the end.
_DEEPEST, _DEEPEST_WITH_LIMITS = 30, 9


class Pile(NamedTuple):
    """A player's chips or a pot's. `key` is a player's, and empty for a pot."""

    key: str
    name: str
    chips: int
    note: str = ""
    down: tuple[Card, ...] = ()
    up: tuple[Card, ...] = ()


class Picture(NamedTuple):
    """What lies on the table."""

    title: str
    players: tuple[Pile, ...]
    middle: tuple[Pile, ...] = ()
    board: tuple[Card, ...] = ()


class Exercise(NamedTuple):
    """There is a picture for each task to be asked beside, and one more for the end."""

    pictures: Sequence[Picture]
    tasks: Sequence[Task]


def exercises(rules: Ruleset, seed: int) -> list[Exercise]:
    """Side pots, then a pot with an odd chip, then a colour-up if the house has one."""
    hands = [
        all_in_hand(rules, chance.derive(seed, odd), has_odd_chip=odd) for odd in (False, True)
    ]
    change = staged_colour_up(rules, seed)
    return [
        *(pots_exercise(rules, hand) for hand in hands),
        *([_colour_up(change)] if change else []),
    ]


def all_in_hand(rules: Ruleset, seed: int, *, has_odd_chip: bool) -> Hand:
    """A finished hand with side pots and folded chips, or the nearest that the rules allow."""
    tried = []
    for attempt in range(_TRIES):
        hand = _raised_to_the_end(QuizTable(rules, chance.derive(seed, attempt)))
        won = [event for event in hand.events if isinstance(event, e.PotWon)]
        folded = hand.setup.stacks.keys() - set(won[0].contenders)
        # In order of importance.
        wanted = (
            bool(won[0].value),
            won[-1].pot > 0,
            any(pot.odd_chips for pot in won) == has_odd_chip,
            any(pot.halved for pot in won) or not _may_halve(rules, has_odd_chip=has_odd_chip),
            any(hand.stacks[seat] < hand.setup.stacks[seat] for seat in folded),
            won[-1].pot == (1 if has_odd_chip else 2),
        )
        if all(wanted):
            return hand
        tried.append((wanted, hand))
    return max(tried, key=lambda each: each[0])[1]


def _may_halve(rules: Ruleset, *, has_odd_chip: bool) -> bool:
    return has_odd_chip and any(game.is_split for game in rules.games_dealt)


def _raised_to_the_end(table: QuizTable) -> Hand:
    seats, chip = table.seats(_PLAYERS - 1, _PLAYERS), table.chip
    deepest = _DEEPEST if table.rules.betting == "no-limit" else _DEEPEST_WITH_LIMITS
    sizes = range(2 * table.unit, deepest * table.unit, chip)
    hand = table.deal(seats, short={seat: table.pick(sizes) for seat in seats})
    folder = table.pick(seats) if len(seats) > 2 else None
    while hand.to_act is not None:
        if hand.to_act != folder:
            hand.apply(hand.legal.raise_near(float("inf"), chip))
        elif hand.view().put_in[folder]:
            hand.apply(hand.legal.check_or_fold())
        else:
            hand.call()
    return hand


def pots_exercise(rules: Ruleset, hand: Hand) -> Exercise:
    """A hand that ended in a showdown, as if no chip had been moved until then."""
    examiner, events = Examiner(rules), hand.events
    first_paid = next(n for n, event in enumerate(events) if isinstance(event, e.PotWon))
    for event in events[:first_paid]:
        examiner.take(event)
    table = examiner.table
    assert table
    money, stakes = table.setup.money, pots.stakes_in(table)
    returned = {x.seat: x.amount for x in events if isinstance(x, e.Returned)}
    in_front = {seat: chips + returned.get(seat, 0) for seat, chips in stakes.items()}
    dead = table.pot - sum(stakes.values())
    middle = [Pile("", "Antes", dead)] * bool(dead)
    pictures, tasks = [], []

    def ask(task: Task, *, has_cards: bool = False) -> None:
        pictures.append(_picture(table, in_front, middle, has_cards=has_cards))
        tasks.append(task)

    for seat, amount in returned.items():
        why = "The part of a bet that nobody matched goes back before any pot is made."
        back = f"These are the bets. How much goes back to {examiner.name(seat)}, unmatched?"
        ask(examiner.how_much(Skill.SIDE_POTS, back, amount, why, Ruling.UNMATCHED_BET))
        in_front[seat] -= amount
    layers = build_pots(stakes, [n for n in stakes if table.seats[n].is_live], dead)
    for index, pot in enumerate(layers):
        depth, who = pots.layer(examiner, layers, index)
        ask(depth)
        ask(who)
        in_front = {seat: max(stake - pot.up_to, 0) for seat, stake in stakes.items()}
        name = pots.pot_name(index, len(layers)).removeprefix("the ").capitalize()
        owners = listed([examiner.name(seat) for seat in pot.seats])
        middle = [*middle[:index], Pile("", name, pot.amount, owners)]
    in_front = dict.fromkeys(stakes, 0)
    paid = [event for event in events if isinstance(event, e.PotWon)]
    for won in paid:
        for task in pots.winner(examiner, won):
            ask(task, has_cards=True)
        if won.halved and not won.half:
            half = table.game.halves[0].name
            why = f"A pot is halved in whole chips, and an odd one goes to the {half} half."
            size = f"How much is the {half} half of {money(layers[won.pot].amount)}?"
            ask(
                examiner.how_much(Skill.ODD_CHIP, size, won.amount, why, Ruling.ODD_CHIP),
                has_cards=True,
            )
        examiner.take(won)
        middle[won.pot] = middle[won.pot]._replace(chips=middle[won.pot].chips - won.amount)
        in_front = {seat: chips + won.shares.get(seat, 0) for seat, chips in in_front.items()}
    return Exercise([*pictures, _picture(table, in_front, middle, has_cards=True)], tasks)


def _picture(
    table: TableState, in_front: Mapping[int, int], middle: Sequence[Pile], *, has_cards: bool
) -> Picture:
    piles = []
    for number, chips in in_front.items():
        seat = table.seats[number]
        note = "folded" if seat.folded_in else "all-in" if seat.all_in else ""
        name = seat.name + " (D)" * (number == table.setup.button)
        cards = seat.known_cards if has_cards and seat.is_live else ()
        up = table.up_cards(number) if cards else ()
        down = tuple(card for card in cards if card not in up)
        piles.append(Pile(seat_key(number), name, chips, note, down, up))
    return Picture(table.game.title, tuple(piles), tuple(middle), table.board if has_cards else ())


def staged_colour_up(rules: Ruleset, seed: int) -> ColouredUp | None:
    """The smallest chip of one of the house's breaks goes out. None if no chip ever does."""
    swaps = [
        (small, new)
        for pause in ([] if rules.is_cash else rules.breaks)
        for small, new in pairwise(chips_in_play(rules, pause.after_level))
        if small in pause.chips_out and small < new
    ]
    if not swaps:
        return None
    small, new = chance.pick(swaps, seed, "chips")
    stacks = {}
    for name in islice(opponent_names(), _PLAYERS):
        odd = chance.pick(range(small, min(new, _PLAYERS * small), small), seed, "odd", name)
        stacks[name] = new * chance.pick(range(_DEEPEST), seed, "whole", name) + odd
    return change_chips(rules, 1, stacks, small, new, seed)


def _colour_up(change: ColouredUp) -> Exercise:
    tasks, new = list(night.colour_up(change)), change.chip_in
    title = f"{'Chip race' if change.cards else 'Round-up'}: {change.chip_out:,}s for {new:,}s"

    def picture(stacks: Mapping[str, int], *middle: Pile, has_cards: bool = False) -> Picture:
        piles = (
            Pile(seat_key(n), name, chips, up=change.cards.get(name, ()) if has_cards else ())
            for n, (name, chips) in enumerate(stacks.items(), 1)
        )
        return Picture(title, tuple(piles), middle)

    before, after = dict(change.before), picture(change.after, has_cards=True)
    if not change.cards:
        done = [dict(islice(change.after.items(), count)) for count in range(len(tasks))]
        return Exercise([*(picture(before | some) for some in done), after], tasks)
    whole = {name: stack - stack % new for name, stack in before.items()}
    odd = Pile("", "Odd chips", sum(before.values()) - sum(whole.values()))
    prize = picture(whole, Pile("", "Raced for", new * len(change.winners)), has_cards=True)
    return Exercise(
        [picture(before), picture(whole, odd, has_cards=True), prize, prize, after], tasks
    )
