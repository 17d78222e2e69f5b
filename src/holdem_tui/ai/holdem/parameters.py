"""The tuned numbers of no-limit hold'em, a class for each part of the model.

Unless a class says otherwise, they were set by hand and kept if they won in arena matches. Wagers
after the flop are in pots, and stacks in big blinds. A *shift* is added to a frequency's log-odds.
"""

from collections.abc import Mapping
from typing import NamedTuple

PREFLOP, FLOP, TURN, RIVER = 1, 2, 3, 4


class BaselineParameters(NamedTuple):
    """How often sound play does each thing before the flop. After it, the strategy itself says."""

    # Hands that come in first, by the number of players behind; and heads-up.
    enters: tuple[float, ...] = (0.65, 0.65, 0.44, 0.31, 0.24, 0.19, 0.16, 0.14, 0.12, 0.11)
    enters_heads_up: float = 0.88
    opens: tuple[float, float] = (0.3, 0.45)  # at most: between the blinds, and elsewhere
    reraises: tuple[float, float] = (0.09, 0.18)  # cold, and heads-up or already in
    # Folds to an open: against the tightest opener, and less for each share of hands opened.
    big_blind_folds: tuple[float, float] = (0.9, 1.07)
    others_fold: tuple[float, float] = (0.97, 0.6)
    big_blind_folds_least: float = 0.33
    open_size: float = 2.5  # big blinds
    size_power: float = 0.8  # of how much fewer call a larger open
    folds_to_reraise: float = 0.46
    telling_price: float = 0.8  # pots; folding to more says little about an ordinary raise
    # A shove is over this many big blinds, and this many times the bet.
    shove_blinds: int = 22
    shove_multiple: int = 9
    shoves: float = 0.005
    # Where small, medium, large and huge wagers part: in pots, and before the flop.
    size_edges: tuple[float, ...] = (0.42, 0.7, 1.2)
    preflop_size_edges: tuple[float, ...] = (0.7, 1.1, 2)
    value_hands: float = 0.2  # the share of a range that bets the pot for value
    middle_bet: float = 0.6  # folds to smaller and to larger bets are counted apart


class LikelihoodParameters(NamedTuple):
    """How strangers are taken to differ from sound play when their hands are read."""

    # The share of any action, and of a short jam, that is made with any hand at all.
    odd_play: float = 0.06
    odd_jam: float = 0.01
    rare_play: float = 0.015  # any hand takes a cheap action this often
    whims: float = 0.5  # share of a player's extra raises that have no hand behind them
    # The same two after the flop, where a player's own range must stay nearly true.
    odd_later_play: float = 0.03
    rare_later_play: float = 0.002
    showdown_trust: float = 2.5  # how soon showdowns outweigh frequencies, for each unit of lean
    # Where sound play limps less than this, people limp a base share, and more in late position.
    sound_limps: float = 0.2
    limps: tuple[float, float] = (0.2, 0.6)
    premium: float = 0.08  # the share of hands that usually raise, and how often they do
    premium_raises: float = 0.7
    # This part of the calls is sound; the rest come from a range so many times wider.
    sound_calls: float = 0.7
    wider_calls: float = 1.3
    preflop_slow_play: float = 0.15
    postflop_slow_play: float = 0.02
    raising_hands: float = 0.2  # the top of a range after the flop
    # A shove's range in percent, times its multiple of the bet; and the narrowest.
    shove_percent: int = 450
    least_shove_percent: int = 4
    jam_share: float = 0.5  # of the stack, beyond which a raise is read as a jam
    # Where sound play raises less than this, a raise is from the best few percent.
    no_raises: float = 0.01
    surprise_percent: int = 3
    # The weight of hands that would have used the other size: if it is the rarer, or not.
    other_size: tuple[float, float] = (0.2, 0.7)
    large_raise: float = 1.7  # times the usual size, beyond which the range narrows
    narrowing_power: float = 0.6
    # After the flop: the weight of all the other sizes; and of a plain, polarised range, which
    # stands in where sound play seldom wagers; and how many times the largest usual size a
    # wager must be for that range to be all that is gone by.
    other_sizes: float = 0.1
    polarised: float = 0.05
    oversize: float = 2


class PotShareParameters(NamedTuple):
    """What the solver's two-player flops cannot say of a starting hand's share of the pot."""

    sets: float = 0.25  # to a pair in a crowd
    # For each player behind: the chance of a hand that takes over from a call, and from a re-raise.
    squeeze: float = 0.04
    cold_raise: float = 0.02
    crowding: float = 0.09  # of a call, lost because it invites those behind to call too
    # Hands are ranked against this share of the best: all-in, and deep, with playability added.
    all_in_rivals: float = 0.4
    deep_rivals: float = 0.45
    deep_playability: float = 0.3


class RaiseParameters(NamedTuple):
    """Sizes before the flop, which the charts are solved for."""

    # Multiples of the bet faced, for an open, a three-bet and later: by position, then by depth.
    factors: tuple[tuple[tuple[float, float], ...], ...] = (
        ((2.5, 3.0), (2.0, 2.3)),
        ((3.3, 4.2), (2.7, 3.2)),
        ((2.5, 2.5), (2.2, 2.2)),
    )
    isolation: float = 0.7  # big blinds, on top of one for each limper
    deep: int = 27
    short: int = 12  # at or under this, a raise is all-in
    committing: float = 0.36  # a raise for more of a stack than this might as well be all-in
    antes: float = 0.4  # big blinds in all, from which the charts with antes are used
    near_enough: float = 0.1  # relative difference within which a chart is not resized


class OpeningParameters(NamedTuple):
    oversize_depth: int = 20  # beyond it, people open for more than they need to
    # Beyond this depth, callers are charged more: this, less their lean to fold, times the size.
    charging_depth: int = 40
    charging: float = 0.85
    blind_range: float = 0.2  # what a player with no sense of position opens anywhere
    # Shifts in limping behind, for one who does not read hands: for each limper, and from a blind.
    entering_per_limper: float = 0.15
    entering_from_a_blind: float = 0.8
    loose_entering: float = 0.5  # the trait beyond which a limp ignores the price
    least_raises: float = 0.025
    least_jam_percent: int = 3
    nearly_committing: float = 0.8
    # A short stack raises small: for this much of it at most, if the shift to steal is this large.
    small_raise_share: float = 0.3
    small_raise_shift: float = 0.5
    small_raise_jams: tuple[int, int] = (4, 30)  # percentiles between which hands still jam
    # With no solver: the widest jam is the first, and the second over the stack.
    widest_jam: tuple[float, float] = (0.45, 1.5)
    jamming_per_limper: float = 0.35
    jamming_per_risk: float = 0.6  # of the log of the bubble factor
    limping_depth: int = 6  # people limp down to here, with this much of their usual leaning
    short_limps: float = 0.45
    cheap_price: float = 0.15  # pots, at which this share of hands completes
    cheap_calls: float = 0.9


class StealingParameters(NamedTuple):
    borderline_share: float = 0.38  # of the pot, for a borderline hand that a sound player calls
    reraises: tuple[float, float] = (0.25, 0.45)  # of those that go on: in the big blind, or not
    shift_per_blind: float = 3.5  # for each big blind gained
    shift_limits: tuple[float, float] = (-0.5, 2.5)
    trusted_rivals: float = 2.5  # with more, the upper limit shrinks
    stake: int = 3  # raises, at which the bubble factor is taken
    # The share of a pot that goes begging after the flop, per lean to fold and to bet; its limits.
    edge_per_fold: float = 0.5
    edge_per_bet: float = 0.35
    edge_limits: tuple[float, float] = (-0.02, 0.2)


class ReraisingParameters(NamedTuple):
    usual_bets: tuple[float, ...] = (2.5, 9, 21, 45)  # big blinds, by raises so far
    # Shifts: for the log of an oversize bet past a margin, and for being cold.
    per_oversize: float = 0.7
    oversize_margin: float = 0.2
    cold: float = 0.9
    per_risk: float = 1.3  # of the log of the bubble factor, once this much of a stack is in
    risky_share: float = 0.2
    per_width: float = 0.8  # of the log of how much wider the raiser is than the chart's
    width_limits: tuple[float, float] = (-2, 1.5)
    per_fold: float = 1.5  # of the raiser's lean to fold, counted down to the next
    least_folding: float = -0.15
    never_folds: float = -0.25
    widest_unread: tuple[float, ...] = (0.2, 0.045, 0.025)  # with no reading, by raises so far
    narrowest: float = 0.005
    playability: float = 0.25  # its weight beside equity
    # For value alone: this times a fair share of equity, more against a re-raise; or this outright.
    fair_shares: float = 1.06
    against_a_reraise: float = 0.04
    blur: float = 0.01
    sure_equity: float = 0.66
    # A short all-in under this share of the stack is isolated with this equity and percentile.
    short_bet: float = 0.25
    isolating_equity: float = 0.6
    isolating_percent: int = 8
    # Extra equity to jam over a large raise: always, for each player behind, and less per trait.
    margin: float = 0.03
    margin_per_player: float = 0.015
    margin_per_trait: float = 0.02
    # The chart's raiser: after a limp, at least, and in a five-bet; and the weight of its jams.
    limp_raises: float = 0.3
    least_expected: float = 0.02
    five_bets: float = 0.05
    jam_weight: float = 0.3


class PricingParameters(NamedTuple):
    bluffs_share: float = 0.26  # of the pot, for a poor hand that re-raises and is called
    reraises_for_value: int = 5  # percent of hands; those that defend are the best against these
    most_defence: float = 0.48  # of a raiser's range, however cheap the re-raise
    most_squeezers: int = 6
    cold_raises_over_a_jam: float = 1.2  # times the usual
    # Optimism fades by this much as the price nears this many big blinds.
    fading: float = 0.6
    fading_blinds: int = 30
    most_required: float = 0.8
    blur: float = 0.2  # of the trait
    cheap_share: float = 0.3  # of a stack, under which a style plays its own hands
    short_table: int = 5  # with fewer seats, a nit plays twice as many
    may_fold: float = 0.5  # the weight of a rival who has not matched a raise
    # Guesses at a range, in percent: a caller's, a limper's, a shove's, and the narrowest.
    callers: int = 30
    limpers: int = 55
    shoves: int = 6
    narrowest: int = 3
    raisers: tuple[float, ...] = (0.8, 0.3, 0.12)  # of a seat's entries, by raises so far
    shove_blinds: tuple[int, int] = (9, 3)  # at least the first, times the second for each raise
    # An all-in is this much wider: as a re-raise under the first, and again under the second.
    desperate: float = 1.6
    desperate_blinds: tuple[int, int] = (20, 5)
    any_hand: float = 0.03  # of a guessed range


class BoardParameters(NamedTuple):
    # By cards to come: the chance of hitting each out, and the most that air beats.
    per_out: tuple[float, ...] = (0, 0.0217, 0.039)
    air: tuple[float, ...] = (0.5, 0.57, 0.64)
    # Hands that stay in a pot have this weight, plus the share that they beat to this power.
    staying: tuple[float, int] = (0.1, 3)
    tainted_outs: float = 0.6  # what a straight draw keeps when a flush is possible
    one_card_flush_outs: float = 6.5
    # By cards to come: the equity that being ahead now adds.
    lasting: tuple[float, ...] = (1, 0.8, 0.66)


class RoughEquityParameters(NamedTuple):
    """A range is taken to be like the best of N random hands. These add to N."""

    preflop_raise: float = 0.5
    bet: float = 1.8
    raising: float = 4
    calling: float = 1
    own_air: float = 0.2
    bluffs: float = 0.17
    # For each card to come: a lead is lost this often, less for the best hands; or one is found.
    outdrawn: tuple[float, float, int] = (0.1, 1.6, 8)
    improves: tuple[float, float] = (0.065, 0.3)
    # What a hand that improves then beats.
    made_draw: float = 0.95
    made_pair: float = 0.8
    blocked: float = 0.08  # of any range, by any two cards


class OverbetParameters(NamedTuple):
    sizes: tuple[float, float] = (1.7, 3)  # between which theory takes over from the network
    more_per_card: float = 0.3  # to come: more must call, since a bluff can still win
    hopeless: float = 0.7  # of the equity needed: with less, a hand folds whatever its range
    sure: float = 0.62  # the equity with which a hand calls, whatever its range
    tie_break: float = 0.2  # the weight of a hand's chance of the nuts, among bluff-catchers


class ExploitingParameters(NamedTuple):
    """How frequencies follow a change in what the actions are worth. Amounts are in pots."""

    temperature: float = 0.025  # the change that multiplies an action's odds by e
    slack: float = 0.04  # the regret that may be no more than an error of fitting
    least_change: float = 0.01  # under which a change is not acted on
    largest_shift: float = 8
    curiosity: float = 0.5  # times a player's blur: the frequency added to every action
    rare: float = 0.015  # taken off every frequency at the end
    later: float = 0.15  # bet on each street to come
    lasts: float = 0.4  # of the change in a bet's worth, which a check keeps for the next street
    trapping: float = 0.15  # gained by checking the best hand, for each unit of lean to bet
    most_folds: float = 0.97
    # The lean to raise of a player who picks spots, less this share of any lean to bet.
    choice_raising: tuple[float, float] = (0.04, 0.35)
    wild_betting: float = 0.5
    dry_side_pot: float = 1.6  # how much more a wager risks while someone is all-in


class CharacterParameters(NamedTuple):
    """How traits bend play after the flop."""

    # The shares of a positive and of a negative stickiness that count.
    hope: float = 0.9
    timidity: float = 0.3
    assumed_price: float = 0.3  # the most that a player with no sense of size thinks it needs
    fading: float = 0.8  # of hope, as the bet nears the whole stack
    hopeless: float = 0.6  # of the price: with less equity than this, hope dwindles
    value: tuple[float, float] = (0.5, 0.12)  # equity from which a wager is for value; its blur
    boldness: float = 9  # shift in wagering for value, for each unit of the trait
    monster_power: int = 8  # of equity, by which the best hands escape that shift
    smaller: float = 0.6  # the share of medium bets made small, by one who does not read hands
    most: float = 0.85  # that a bluffer bluffs with any one hand


class SizeParameters(NamedTuple):
    """The wagers to choose from after the flop. The fast strategy was fitted with these."""

    bets: Mapping[int, tuple[float, ...]] = {
        FLOP: (0.33, 0.75),
        TURN: (0.4, 0.8, 1.3),
        RIVER: (0.4, 0.8, 1.5),
    }
    # A raise, and a re-raise. Any more is all-in.
    raises: tuple[float, ...] = (0.7, 0.55)
    # The fewer that a solve allows on the streets to come, by the street that it starts from.
    later_bets: Mapping[int, tuple[float, ...]] = {FLOP: (0.75,), TURN: (0.5, 1.1)}
    # A real wager within this factor of one of these takes its place in the tree.
    same_size: float = 1.4


class SolvingParameters(NamedTuple):
    # By street. They are counted and not timed, so that a seed replays.
    iterations: Mapping[int, int] = {FLOP: 80, TURN: 100, RIVER: 200}
    any_hand: float = 1e-4  # added to every holding's weight, beside the likeliest's 1
    # A hand that gets to a decision less often than this plays it by the options' values.
    seldom: float = 0.01
    # Pots, within which it takes two options to be as good as each other.
    indifference: float = 0.01
    longest_line: int = 6  # decisions on a street, after which the fast strategy takes over
    nearly_chips: float = 0.03  # how far the bubble factor may be from 1 for prizes to be left out


class PushFoldParameters(NamedTuple):
    iterations: int = 24
    memory: int = 3  # the larger, the sooner early replies are forgotten
    rare: float = 0.1  # frequencies this near to 0 or 1 are left over from those


BASELINE = BaselineParameters()
LIKELIHOOD = LikelihoodParameters()
POT_SHARE = PotShareParameters()
RAISING = RaiseParameters()
OPENING = OpeningParameters()
STEALING = StealingParameters()
RERAISING = ReraisingParameters()
PRICING = PricingParameters()
BOARD = BoardParameters()
ROUGH = RoughEquityParameters()
OVERBETS = OverbetParameters()
EXPLOITING = ExploitingParameters()
CHARACTER = CharacterParameters()
PUSH_FOLD = PushFoldParameters()
SIZES = SizeParameters()
SOLVING = SolvingParameters()
