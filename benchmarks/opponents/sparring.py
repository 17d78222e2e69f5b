"""What these scripts share: flags, a table to play at, and intervals."""

import argparse
import os
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

# The matrices are tiny, so more threads only add CPU time.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from holdem_tui import deal, load_ruleset
from holdem_tui.chance import derive
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.setup import Staging
from holdem_tui.simulation.luck import luck

# The published figures are of this seed, which no tuning may use.
REPORTING_SEED = 2027
BIG_BLIND = 20


def flags(description, **defaults):
    parser = argparse.ArgumentParser(description=description)
    for name, default in {"seed": REPORTING_SEED, **defaults}.items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=type(default), default=default)
    return parser


def deals(seats, depth, numbers, seed):
    """Hands at blinds of 10 and 20, with the button moving and the stacks made up each time."""
    rules = load_ruleset("home-league")
    stacks = [depth * BIG_BLIND] * seats
    setups = [deal(rules, stacks, seed=0, button=seat + 1).setup for seat in range(seats)]
    for number in numbers:
        setup = setups[number % seats]._replace(number=number + 1)
        yield setup, Staging(derive(seed, "deal", number))


def play(setup, staging, players, adapting=True):
    hand = Hand(setup, staging)
    while hand.to_act is not None:
        hand.apply(players[hand.to_act].act(hand.view()))
    for seat, player in players.items():
        if adapting and hasattr(player, "observe"):
            player.observe(hand.view(seat))
    return hand


def winnings(hand, seat, staging):
    """In big blinds, less the luck of the board: an all-in counts as its equity."""
    chips = hand.stacks[seat] - hand.setup.stacks[seat]
    return (chips - luck(hand, seat, staging.seed)) / BIG_BLIND


class Table(NamedTuple):
    """`one` and `rest` each make a new player from a seed."""

    one: object
    rest: object
    seats: int
    depth: int
    seed: int

    def sitting(self, numbers, ours=1):
        """What `one` wins on each of these deals, from this seat."""
        # The seed belongs to the seat, so two players who would mix alike make the same choice.
        players = {
            seat: (self.one if seat == ours else self.rest)(derive(self.seed, numbers.start, seat))
            for seat in range(1, self.seats + 1)
        }
        return [
            winnings(play(setup, staging, players), ours, staging)
            for setup, staging in deals(self.seats, self.depth, numbers, self.seed)
        ]

    def duplicate(self, numbers):
        """For each deal, the mean of what `one` wins on it from every seat in turn."""
        replays = [self.sitting(numbers, seat) for seat in range(1, self.seats + 1)]
        return [fmean(won) for won in zip(*replays, strict=True)]


def whole_numbers(text):
    return [int(number) for number in text.split(",")]


def sittings(hands, length=250):
    """As in the arena, players meet as strangers again every 250 hands."""
    return [range(start, min(start + length, hands)) for start in range(0, hands, length)]


def interval(samples):
    """The mean, and half the width of its 95% interval."""
    return fmean(samples), 1.96 * stdev(samples) / sqrt(len(samples))


def win_rate(big_blinds, digits=0, replays=1):
    """Each sample is the mean of `replays` hands."""
    mean, margin = (100 * value for value in interval(big_blinds))
    bounds = f"{mean - margin:+.{digits}f} to {mean + margin:+.{digits}f}"
    return f"{mean:+.{digits}f} bb/100 ({bounds}), {replays * len(big_blinds):,} hands"
