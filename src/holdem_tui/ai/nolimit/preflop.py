"""Before the flop: raise by the solved charts, and call when the price is right."""

from collections.abc import Mapping
from functools import cache, lru_cache
from math import exp, log, prod

import numpy as np

from holdem_tui.ai.nolimit import push_fold, worth
from holdem_tui.ai.nolimit import starting_hands as hands
from holdem_tui.ai.nolimit.charts import COMMITTING, HEADS_UP, Chart, chart, raise_factor
from holdem_tui.ai.nolimit.leans import NORMAL, Reads, is_shove, usual_entry, usual_fold_to_open
from holdem_tui.ai.nolimit.spot import Plan, Spot
from holdem_tui.ai.nolimit.starting_hands import DEALT, HAND_OF, PLAYABILITY
from holdem_tui.ai.nolimit.weights import TINY, Floats, above, first, leaning, normalised, resized
from holdem_tui.ai.traits import Traits

# In big blinds: at or under this, a raise is all-in.
SHORT = 12
_NOTHING = np.zeros(hands.COUNT)

# Each seat's weight on the 169 hands; None for a player who does not read hands.
Ranges = Mapping[int, Floats] | None


def plan(spot: Spot, ranges: Ranges, traits: Traits, reads: Reads) -> Plan:
    if spot.raises or not spot.may_raise:
        return _facing_a_raise(spot, ranges, traits, reads)
    if spot.most <= SHORT * spot.blind:
        return _short(spot, ranges, traits)
    return _unraised(spot, ranges, traits, reads)


def contenders(spot: Spot) -> list[int]:
    """The rivals who have chosen to play or cannot get out; with none, the one to beat."""
    return [seat for seat in spot.rivals if seat not in spot.waiting] or [spot.villain]


def equity(spot: Spot, ranges: Ranges) -> tuple[Floats, float]:
    """Each hand's all-in equity against the contenders, and how playable their hands are."""
    against, playable, seats = _NOTHING, 0.0, contenders(spot)
    price = min(spot.bet, spot.most)
    for seat in seats:
        if ranges is None:
            odds, theirs = _against_the_best(_guessed_percent(spot, seat))
        else:
            odds, theirs = _against(ranges[seat])
        # Odds against add up. Someone who is short, or may yet fold, counts for less.
        is_in = seat == spot.villain or spot.table.bets[seat] >= price
        against = against + odds * (1 if is_in else _matching(spot, seat))
        playable += theirs / len(seats)
    return 1 / (1 + against), playable


def call_value(spot: Spot, ranges: Ranges) -> tuple[Floats, float]:
    """The share of the pot that each hand gets by calling, and what that pot will be."""
    seats = contenders(spot)
    share, playable = equity(spot, ranges)
    price = min(spot.bet, spot.most)
    owed = [(s, min(price, spot.at_stake_with(s)) - spot.table.bets[s]) for s in seats]
    pot = spot.pot + spot.to_call + sum([due * _matching(spot, s) for s, due in owed if due > 0])
    behind = max(spot.at_stake_with(seat) for seat in seats) - price
    if behind > 0:
        position = spot.position(seats)
        share = hands.pot_share(
            share, PLAYABILITY - playable, position, behind / pot, len(seats) + 1
        )
    return share, pot


def _plan(calls: Floats, raises: Floats, jams: Floats, size: int, spot: Spot) -> Plan:
    """`calls` is the chance of calling for a hand that does not raise."""
    rest = np.maximum(1 - raises - jams, 0)
    calls = rest * calls if spot.to_call else rest
    return Plan(np.array((rest - calls, calls, raises, jams)), (size, spot.all_in), HAND_OF)


def _short(spot: Spot, ranges: Ranges, traits: Traits) -> Plan:
    if ranges is not None and traits.solves_jams:
        calls = (
            _calls(spot, ranges, traits)
            if len(contenders(spot)) > 1 and spot.to_call < spot.blind
            else _NOTHING
        )
        return _plan(calls, _NOTHING, _solved_jams(spot, ranges, traits), spot.all_in, spot)
    solved, limpers = _opening_chart(spot), _limpers(spot)
    share = (
        min(0.6, 1 - solved.jam_share, solved.raise_share + solved.call_share) + solved.jam_share
    )
    share = min(share, 0.45 + 1.5 * spot.blind / spot.most)
    risk = worth.risk(spot, spot.most, traits)
    jamming = _shifted(share, traits.jamming - 0.35 * limpers - 0.6 * log(risk))
    # People go on limping long after their stacks are too short for it.
    limps = (traits.entering - traits.raising) * (spot.most > 6 * spot.blind)
    calls = _best(_shifted(jamming, 0.45 * limps)) if limps > 0 else _NOTHING
    if spot.to_call < 0.15 * spot.pot:
        calls = _best(0.9)
    return _plan(
        calls, _NOTHING, hands.best_percent(max(3, round(100 * jamming))), spot.all_in, spot
    )


def _solved_jams(spot: Spot, ranges: Mapping[int, Floats], traits: Traits) -> Floats:
    seat, callers = spot.seat, []
    for rival in sorted(spot.rivals, key=lambda rival: (rival < seat, rival)):
        total = spot.at_stake_with(rival)
        mine = worth.outcomes(spot, seat, rival, total, traits.bounty_weight)
        theirs = worth.outcomes(spot, rival, seat, total)
        callers.append(push_fold.Caller(ranges[rival], theirs, mine, not spot.table.stacks[rival]))
    # Someone who is all-in already is no threat beside a caller with chips.
    callers.sort(key=lambda caller: caller.must_call)
    ends = worth.outcomes(spot, seat, spot.villain, spot.bet, 0)
    otherwise: Floats | float = ends.folds
    if spot.raises or not spot.to_call:
        share, pot = call_value(spot, ranges)
        chip = (ends.steals - ends.folds) / spot.pot
        otherwise = ends.folds + chip * np.maximum(share * pot - spot.to_call, 0)
    jams = push_fold.solve(ranges[seat], otherwise, callers).jams
    return _biased(jams, traits.jamming)


def _unraised(spot: Spot, ranges: Ranges, traits: Traits, reads: Reads) -> Plan:
    solved, limpers = _opening_chart(spot), _limpers(spot)
    is_blind = not spot.to_call or spot.seat == spot.setup.small_blind_seat
    in_position = not is_blind or spot.table.live[-1] == spot.seat
    depth = spot.most / spot.blind
    blinds = raise_factor(0, in_position, depth) + traits.extra_size * (depth > 20)
    size = spot.wager(spot.blind * (blinds + (limpers + 0.7 if limpers else 0)))
    sound = solved.raise_share + solved.jam_share
    usual = leaning(sound, _stealing(spot, reads)) if reads else sound
    usual += (0.2 - usual) * (1 - traits.position_sense)
    # Heads-up, or in the small blind, the big blind's chart already has the limp in it.
    crowd = limpers - (not spot.to_call and len(spot.rivals) == 1)
    raising = _shifted(usual, traits.raising - 0.3 * crowd - 0.6 * (crowd > 0 and is_blind))
    entering = _shifted(usual + solved.call_share * traits.position_sense, traits.entering)
    if ranges is None:
        entering = _shifted(entering, 0.15 * limpers + (0.8 if is_blind and limpers else 0))
        calls = _best(entering)
    elif limpers and spot.to_call:
        calls = np.maximum(_calls(spot, ranges, traits), _best(entering) * (traits.entering > 0.5))
    else:
        played = solved.calls + solved.raises + solved.jams
        calls = resized(played, DEALT, hands.deep_order(), entering)
        calls = calls * (solved.call_share > 0 or traits.entering > traits.raising)
    if traits.hates_limping:
        raising += traits.hates_limping * max(0, entering - raising) / 2
        calls = calls * (1 - traits.hates_limping)
    if ranges is None or crowd > 0:
        raises, jams = _best(max(raising, 0.025)), _NOTHING
        if size > COMMITTING * spot.most * 0.8:
            raises, jams = jams, hands.best_percent(max(3, round(100 * raising)))
        return _plan(calls, raises, jams, size, spot)
    raises, jams = _split(solved, raising, hands.deep_order())
    calls = np.maximum(calls - raises - jams, 0) / (1 - raises - jams + TINY)
    return _plan(np.minimum(calls, 1), raises, jams, size, spot)


def _facing_a_raise(spot: Spot, ranges: Ranges, traits: Traits, reads: Reads) -> Plan:
    calls = _calls(spot, ranges, traits)
    if not spot.may_raise:
        return _plan(calls, _NOTHING, _NOTHING, spot.all_in, spot)
    stake = spot.at_stake_with(spot.villain)
    depth = stake / spot.blind
    seats = contenders(spot)
    callers = sum([spot.table.bets[seat] >= spot.bet for seat in seats]) - 1
    factor = raise_factor(len(spot.raises), spot.position([spot.villain]) > 0, depth)
    size = spot.wager(spot.bet * (factor + callers))
    if spot.bet > COMMITTING * stake:
        return _committed(spot, ranges, traits, calls, size)
    if ranges is not None and traits.solves_jams and spot.most <= SHORT * spot.blind:
        return _plan(calls, _NOTHING, _solved_jams(spot, ranges, traits), size, spot)

    solved, expected = _reraising_chart(spot, depth)
    # Wagers, and ranges, that differ from the chart's make a re-raise better or worse.
    usual_bet = spot.blind * (2.5, 9, 21, 45)[min(len(spot.raises), 4) - 1]
    shift = traits.reraising - 0.2 * callers - 0.7 * max(0, log(spot.bet / usual_bet) - 0.2)
    shift -= 1.3 * log(worth.risk(spot, stake, traits)) if size > 0.2 * spot.all_in else 0
    shift -= 0.9 * (len(spot.raises) > 1 and spot.is_first_turn)
    share = solved.raise_share + solved.jam_share
    if ranges is None:
        share = min(share, (0.2, 0.045, 0.025)[min(len(spot.raises), 3) - 1])
        raises = hands.best_percent(max(1, round(100 * _shifted(share, shift))))
        if size > COMMITTING * stake:
            return _plan(calls, _NOTHING, raises, size, spot)
        return _plan(calls, raises, _NOTHING, size, spot)
    folding = reads.get(spot.villain, NORMAL).folds_to_reraise
    width = float(ranges[spot.villain].sum())
    shift += 0.8 * max(-2, min(1.5, log(width / expected + TINY))) + 1.5 * max(folding, -0.15)
    strength = equity(spot, ranges)[0]
    order = np.argsort(-(strength + 0.4 * PLAYABILITY * (size < COMMITTING * stake)), kind="stable")
    share = max(_shifted(share, shift), 0.005)
    if (
        folding < -0.25
        or callers
        or len(spot.raises) > 2
        or (len(spot.raises) > 1 and spot.is_first_turn)
    ):
        # A bluff needs one player who can fold. Otherwise only the best hands raise.
        ahead = above(strength, 1.06 / (len(seats) + 1) + 0.04 * (len(spot.raises) > 1), 0.01)
        raises, jams = np.maximum(first(DEALT, order, share) * ahead, strength > 0.66), _NOTHING
    else:
        raises, jams = _split(solved, share, order)
    if size > COMMITTING * stake:
        raises, jams = _NOTHING, raises + jams
    return _plan(calls, raises, jams, size, spot)


def _committed(spot: Spot, ranges: Ranges, traits: Traits, calls: Floats, size: int) -> Plan:
    """The raise is for much of a stack, so the only question is whether to play for all of it."""
    if spot.bet < 0.25 * spot.most:
        # Only the raiser is short. Deep stacks behind are shut out by the best hands alone.
        share = equity(spot, ranges)[0]
        return _plan(calls, calls * (share > 0.6) * hands.best_percent(8), _NOTHING, size, spot)
    stake = spot.at_stake_with(spot.villain)
    risk = worth.risk(spot, stake, traits)
    paid, won = stake - spot.wagered, spot.pot + max(0, stake - spot.bet)
    needed = risk * paid / (risk * paid + won) + 0.015 * len(spot.waiting) * (spot.most > stake)
    is_good = equity(spot, ranges)[0] > needed + 0.03 - 0.02 * traits.reraising
    return _plan(calls, _NOTHING, calls * is_good, size, spot)


def _calls(spot: Spot, ranges: Ranges, traits: Traits) -> Floats:
    share, pot = call_value(spot, ranges)
    cost = spot.to_call * worth.risk(spot, spot.bet, traits)
    needed = cost / (cost + pot - spot.to_call)
    behind = len([seat for seat in spot.waiting if seat != spot.villain])
    if behind and spot.bet < COMMITTING * spot.at_stake_with(spot.villain):
        needed *= (1 + hands.CROWDING) / (1 - hands.SQUEEZE * min(behind, 6))
    elif behind:
        needed *= 1 + 1.2 * hands.COLD_RAISE * behind
    # Even a loose player thinks twice for a whole stack.
    hope = traits.optimism * (1 - 0.6 * min(1, spot.to_call / (12 * spot.blind)))
    return above(share, min(needed - hope, 0.8), 0.2 * traits.blur)


def _opening_chart(spot: Spot) -> Chart:
    depth, antes = spot.most / spot.blind, _antes(spot)
    is_last = spot.table.live[-1] == spot.seat
    if not spot.waiting:
        return chart("l", depth, antes, 1 if is_last else HEADS_UP)
    behind = len(spot.waiting)
    return chart("", depth, antes, HEADS_UP if behind == 1 and is_last else behind)


def _reraising_chart(spot: Spot, depth: float) -> tuple[Chart, float]:
    """The nearest chart, and the share of hands that it expects the last raiser to have."""
    count, antes = len(spot.raises), _antes(spot)
    places = sorted((_place(spot, spot.seat), _place(spot, spot.villain)), reverse=True)
    opener = HEADS_UP if len(spot.setup.stacks) == 2 else max(1, places[0])
    lines = ["", "r", "rr", "rrr"]
    if count == 1 and not spot.is_first_turn:
        if opener <= 1:
            return chart("lr", depth, antes, opener), 0.3
        # A limper who re-raises has one of the very best hands.
        count = 2
    line = lines[min(count, 3)]
    before = chart(lines[len(line) - 1], depth, antes, opener, places[1])
    solved = chart(line, depth, antes, opener, places[1])
    return solved, min(
        max(0.02, before.raise_share + 0.3 * before.jam_share), (1, 1, 0.05)[len(line) - 1]
    )


def _split(solved: Chart, share: float, order: np.ndarray) -> tuple[Floats, Floats]:
    """A chart's raises and jams, widened or narrowed to this share of hands."""
    both = solved.raises + solved.jams
    if abs(share - solved.raise_share - solved.jam_share) < 0.1 * share:
        return solved.raises, solved.jams
    wanted = resized(both, DEALT, order, share)
    if solved.jam_share > solved.raise_share:
        raises = np.minimum(solved.raises, wanted)
        return raises, wanted - raises
    jams = np.minimum(solved.jams, wanted)
    return wanted - jams, jams


def _stealing(spot: Spot, reads: Reads) -> float:
    """The lean to raise more hands when everyone is likely to fold, and fewer when they are not."""
    is_last_two = len(spot.rivals) == 1
    usual = [usual_fold_to_open(s == spot.setup.big_blind_seat, is_last_two) for s in spot.rivals]
    leans = [reads.get(seat, NORMAL) for seat in spot.rivals]
    theirs = [leaning(rate, lean.folds_to_open) for rate, lean in zip(usual, leans, strict=True)]
    attacks = max(0, *[lean.reraises for lean in leans])
    return max(-0.1, min(0.85, 2 * (prod(theirs) - prod(usual)))) * (1 - attacks) - 0.4 * attacks


def _guessed_percent(spot: Spot, seat: int) -> int:
    """What a player who does not read hands takes a rival to hold."""
    raises = [at for at, acted in enumerate(spot.raises) if acted.seat == seat]
    if not raises:
        is_forced = all(acted.seat != seat for acted in spot.decisions)
        return 100 if is_forced else 30 if spot.raises else 55
    acted = spot.raises[raises[-1]]
    if is_shove(spot, acted.to) and acted.to > 9 * spot.blind * 3 ** raises[-1]:
        return 6
    percent = 100 * usual_entry(_place(spot, seat)) * (0.8, 0.3, 0.12)[min(raises[-1], 2)]
    if raises[-1] and acted.to < 20 * spot.blind and acted.all_in:
        percent *= 1.6
    return max(3, round(percent * (1.6 if acted.to < 5 * spot.blind and acted.all_in else 1)))


def _against(weights: Floats) -> tuple[Floats, float]:
    """The odds against each hand beating this range, and the range's playability."""
    weights = normalised(weights)
    return 1 / hands.equity_against(weights) - 1, float(weights @ PLAYABILITY)


@cache
def _against_the_best(percent: int) -> tuple[Floats, float]:
    return _against(DEALT * (hands.best_percent(percent) + 0.03 * percent / 100))


def _matching(spot: Spot, seat: int) -> float:
    """How much of a rival someone is who has not matched the bet."""
    if not spot.table.stacks[seat]:
        return min(1, spot.table.bets[seat] / min(spot.bet, spot.most))
    return 0.5 if spot.raises else 1


def _limpers(spot: Spot) -> int:
    return len([acted for acted in spot.decisions if acted.do != "fold"])


def _antes(spot: Spot) -> float:
    return sum([post.amount for post in spot.setup.posts if post.dead]) / spot.blind


def _place(spot: Spot, seat: int) -> int:
    """How many players were dealt in to act after this one."""
    order = spot.setup.clockwise_after(spot.setup.opens_after or spot.setup.button)
    return len(order) - 1 - order.index(seat)


def _shifted(share: float, log_odds: float) -> float:
    raised = share * exp(log_odds)
    return raised / (raised + max(0, 1 - share) + TINY)


def _biased(chances: Floats, log_odds: float) -> Floats:
    if not log_odds:
        return chances
    return resized(chances, DEALT, hands.all_in_order(), _shifted(float(chances @ DEALT), log_odds))


def _best(share: float) -> Floats:
    return _best_deep(round(200 * share))


@lru_cache(201)
def _best_deep(half_percents: int) -> Floats:
    return first(DEALT, hands.deep_order(), half_percents / 200)
