"""How far the review can be trusted: each skill's hands, and planted blunders of known cost."""

import random
import sys
from statistics import fmean, median

from sparring import BIG_BLIND, deals, flags, interval, play, winnings

# isort: split
import numpy as np

from holdem_tui import load_opponent
from holdem_tui.chance import derive
from holdem_tui.coach.review import advice_on, graded
from holdem_tui.history.record import HandRecord, action_of
from holdem_tui.league.profile import SKILLS
from holdem_tui.poker.actions import FOLD
from holdem_tui.poker.cards import cards_text
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.ranges import holding, showdown, without_cards
from holdem_tui.poker.rankings.batch import HOLDINGS
from holdem_tui.poker.setup import Staging

# Seats and big blinds, taken in turn.
TABLES = ((6, 100), (2, 50), (6, 15))
OURS = 1
PLAYOUTS = 200
REPORT_EVERY = 30


def tables(hands, seed):
    each = [deals(seats, depth, range(hands), derive(seed, depth)) for seats, depth in TABLES]
    return [deal for deals_now in zip(*each, strict=True) for deal in deals_now][:hands]


def players(setup, seed, ours="expert"):
    names = {**dict.fromkeys(setup.stacks, "expert"), OURS: ours}
    return {seat: load_opponent(name, derive(seed, seat)) for seat, name in names.items()}


def grade_skills(skills, hands, seed):
    """Each skill plays the same deals against experts."""
    decisions = {skill: [] for skill in skills}
    for done, (setup, staging) in enumerate(tables(hands, seed), 1):
        for skill in skills:
            hand = play(setup, staging, players(setup, seed, skill), adapting=False)
            decisions[skill] += graded(HandRecord(tuple(hand.events)), OURS)
        if done % REPORT_EVERY == 0 or done == hands:
            print(f"After {done} hands each")
            report_skills(decisions)


def report_skills(decisions):
    for skill, found in decisions.items():
        lost, margin = interval([100 * one.big_blinds * one.is_mistake for one in found])
        print(
            f"{skill}: {len(found)} decisions, {fmean(one.is_mistake for one in found):.1%} "
            f"flagged, {lost:.1f} ± {margin:.1f} BB lost in 100"
        )
    everyone = [one for found in decisions.values() for one in found]
    for method in (None, "solved", "equilibrium", "simulated"):
        if margins := [one.margin / BIG_BLIND for one in everyone if method in (None, one.method)]:
            print(f"{method or 'all'}: median margin {median(margins):.2f} BB of {len(margins)}")


def move_made(view, acted):
    usual = {"fold": FOLD, **dict.fromkeys(("check", "call"), view.legal.check_or_call())}
    return usual.get(acted.do) or action_of(acted)


def true_ranges(record, upto, experts):
    """Bayes' rule on what each player really does. The coach has to guess at that."""
    ranges = {seat: np.ones(len(HOLDINGS)) for seat in experts}
    hand = record.resume(0, seed=0)
    for acted in record.decisions[:upto]:
        actions, chances = experts[acted.seat].strategy(hand.view())
        ranges[acted.seat] *= chances[actions.index(move_made(hand.view(), acted))]
        hand.apply(action_of(acted))
    seen = (*hand.view().cards, *hand.board)
    return {seat: without_cards(ranges[seat], seen) for seat in hand.view().live if seat != OURS}


def worth_of_a_call(view, ranges):
    """In big blinds, by counting. None unless a call is the last word between two players."""
    rival, *others = ranges
    if others or not view.legal.to_call or not view.board:
        return None
    if len(view.board) < 5 and view.stacks[rival] and view.legal.to_call < view.stacks[OURS]:
        return None
    wins, ties, _ = showdown(view.board, holding(view.cards), ranges[rival])
    pot = view.pot + view.legal.to_call - max(0, view.bets[rival] - view.legal.call)
    return ((wins + ties / 2) * pot - view.legal.to_call) / BIG_BLIND


def played_out(record, upto, ranges, moves, rng):
    """What the first move wins over the second, with the real engine and the real opponents."""
    view, gains = record.resume(upto, seed=0).view(), []
    while len(gains) < PLAYOUTS:
        held = {s: rng.choices(HOLDINGS.tolist(), weights)[0] for s, weights in ranges.items()}
        if len({card for cards in held.values() for card in cards}) < 2 * len(held):
            continue
        cards = {OURS: view.cards, **{seat: tuple(cards) for seat, cards in held.items()}}
        staging, won = Staging(rng.getrandbits(60), cards, view.board), []
        experts = players(view.setup, staging.seed)
        for move in moves:
            hand = Hand(view.setup, staging)
            for action in (*map(action_of, record.decisions[:upto]), move):
                hand.apply(action)
            while hand.to_act is not None:
                is_in = OURS in hand.view().live
                hand.apply(experts[hand.to_act].act(hand.view()) if is_in else FOLD)
            won.append(winnings(hand, OURS, staging))
        gains.append(won[0] - won[1])
        # Most moves tried are no blunder, and that shows early.
        if len(gains) in (20, 80) and fmean(gains) < 1:
            break
    return interval(gains)


def planted(record, upto, experts, rng):
    """A move that surely costs a big blind or more, that cost, and how it is known; or None."""
    view = record.resume(upto, seed=0).view()
    made = move_made(view, record.decisions[upto])
    legal, ranges = view.legal, true_ranges(record, upto, experts)
    if (worth := worth_of_a_call(view, ranges)) is not None:
        move = FOLD if worth > 0 else legal.check_or_call()
        return (move, abs(worth), "counted") if abs(worth) >= 1 else None
    wagers = [legal.raise_near(legal.call + pots * view.pot, 1) for pots in (1, 1000)]
    moves = [legal.check_or_fold(), legal.check_or_call(), *wagers]
    if (move := rng.choice(moves)) == made:
        return None
    cost, margin = played_out(record, upto, ranges, (made, move), rng)
    return (move, cost, "played out") if cost - margin >= 1 else None


def find_blunders(hands, seed):
    rng, found = random.Random(seed), []
    for setup, staging in tables(hands, seed):
        experts = players(setup, seed)
        record = HandRecord(tuple(play(setup, staging, experts, adapting=False).events))
        turns = [at for at, acted in enumerate(record.decisions) if acted.seat == OURS]
        if not turns or not (blunder := planted(record, turns[-1], experts, rng)):
            continue
        move, cost, means = blunder
        view = record.resume(turns[-1], seed=0).view()
        option = advice_on(view, move).option(move)
        found.append((option.is_mistake, cost, means))
        print(
            f"{'found' if option.is_mistake else 'MISSED'}: {move.kind} with "
            f"{cards_text(view.cards)} in round {view.round} costs {cost:.1f} BB, {means}; graded "
            f"{option.cost / BIG_BLIND:.1f} ± {option.cost_margin / BIG_BLIND:.1f}, {option.method}"
        )
    for name, wanted in {
        "all": lambda cost, means: True,
        "counted": lambda cost, means: means == "counted",
        "played out": lambda cost, means: means != "counted",
        "under 5 BB": lambda cost, means: cost < 5,
    }.items():
        flagged = [is_flagged for is_flagged, *blunder in found if wanted(*blunder)]
        print(f"{name}: found {sum(flagged)} of {len(flagged)}")


if __name__ == "__main__":
    parser = flags(__doc__, hands=180, skills=",".join(SKILLS))
    parser.add_argument("measure", choices=("skills", "blunders"))
    options = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    if options.measure == "skills":
        grade_skills(options.skills.split(","), options.hands, options.seed)
    else:
        find_blunders(options.hands, options.seed)
