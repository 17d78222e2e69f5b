"""The tuned numbers of the mixed games. All were set by hand, and kept if they won arena matches.

A *strength* is a share of the pot, put on the scale of a hand against one rival. A *threat* is
minus the log of the chance that a starting hand is best. Sizes are in pots.
"""

from typing import NamedTuple


class UsualFrequencies(NamedTuple):
    """What sound play does at a six-handed table, for the tendencies that are counted here."""

    enters: float = 0.3
    opens: float = 0.17
    bets: float = 0.33
    folds_to_bet: float = 0.3


class BiasParameters(NamedTuple):
    """From a player's traits, and from what has been seen of a rival, to biases."""

    width: float = 0.65  # the log of the multiple of hands played, for each unit of log-odds
    limps: float = 0.16  # for each unit by which entering exceeds raising
    most_limps: float = 0.8
    bluffs_power: float = 0.55
    overpaying: float = 2  # the log of the multiple of the price, for each unit of stickiness
    blur: float = 10.7  # for each unit beyond sound play's
    # At a short table, entries grow with this power of six over the seats, up to this multiple.
    short_table: tuple[float, float] = (0.7, 2)
    # A frequency counts as a power of two times the usual: in these steps, and within these limits.
    step: float = 0.5
    limits: tuple[float, float] = (-2, 2.5)
    # Powers of those multiples: for loose entries and raises, and for a tight player's later play.
    loose_power: float = 1.5
    raising_power: float = 1.3
    tightness_power: float = 0.75
    folding_power: float = -0.7
    eagerness: float = 0.12  # for each doubling of a rival's bets
    # Against the stickiest rival: bluffs by this power, to this multiple; and value, per doubling.
    exploiting: tuple[float, float] = (-3, 1.6)
    thinner: float = 0.05


class FirstRoundParameters(NamedTuple):
    # The threats under which a hand opens, raises callers, and re-raises.
    opens: float = 1.3
    raises_callers: float = 0.75
    reraises: float = 0.33
    per_reraise: tuple[float, float] = (1.25, 0.6)  # the first, less the second per pot of size
    least_pot: float = 0.25  # what is left of a pot, whatever a kill would cost
    raised_out: float = 0.28  # the log of the share lost, for each unit of threat behind
    commits: tuple[float, float] = (0.45, 1.5)  # of the later bets, up to this many pots
    raising_blur: float = 0.2
    calling_blur: float = 0.04
    # Dead cards move a hand by so many levels at most, and count if that moves a frequency so far.
    liveness: tuple[int, float] = (14, 0.2)


class LaterRoundParameters(NamedTuple):
    # The strengths over which a hand bets and raises for value: with cards to come, and without.
    bets: tuple[float, float] = (0.535, 0.6)
    raises: tuple[float, float] = (0.7, 0.82)
    per_size: tuple[float, float, float] = (0.1, 0.4, 2)  # more per pot, from this size to that
    per_reraise: float = 0.05
    before_raiser: float = 0.1
    most_required: float = 0.93
    raising_blur: float = 0.03
    fast_play: float = 0.9  # the rest wait, so that a check or a call does not give the game away
    # Bluffs follow the range's strength: from this, per this much, within these limits.
    image: tuple[float, float, float, float] = (0.38, 0.2, 0.15, 1.5)
    bluffs_before_raiser: float = 0.3
    # How often it bluffs; and the strength and the blur of the edge of its candidates.
    bluff_raises: tuple[float, float, float] = (0.08, 0.42, 0.05)
    last_bluffs: tuple[float, float, float] = (1.5, 0.2, 0.08)
    semi_bluffs: tuple[float, float, float] = (0.5, 0.35, 0.1)
    pure_bluffs: float = 0.35  # how often a hand under that edge is a candidate all the same
    most_bluffs: float = 0.9
    commits: tuple[float, float] = (0.35, 0.4)  # of the later bets, up to this many pots
    calling_blur: float = 0.08
    caution: float = 1 / 3  # with no reading, the power of its share grows by this for each bet


class WagerParameters(NamedTuple):
    size: float = 0.7  # after the first round, where no limit sets it
    assumed_size: float = 0.75  # that a rival who did not raise would have used
    least_tell: float = 0.25
    # After this many bets in a round, only a hand with this share, over these deals, raises again.
    war: int = 4
    unbeatable: float = 0.995
    unbeatable_trials: int = 2_000


class ReadingParameters(NamedTuple):
    floor: float = 0.03  # no action is thought impossible with any hand
    least_floor: float = 0.1  # of that, for the tightest player's first round
    # A last bet says nothing this often, up to this multiple for a bluffer.
    doubt: tuple[float, float] = (0.12, 2)


class DrawParameters(NamedTuple):
    # A choice that is this much worse than the best, in log-odds, is made 1/e as often.
    blur: float = 0.04
    # How often any hand takes any number of cards, as a bluff; and a bluffer's most multiple of it.
    snow: tuple[float, float] = (0.002, 24)
    # A hand reader tries so many of the book's best choices against the ranges, and leaves the
    # book for one that is better by so many standard errors.
    candidates: int = 5
    sure: float = 2.5
    # Pat hands are rare, so a range has this many times more hands until its first draw.
    first_range: int = 5
    # Random hands that are drawn to their end once, and then stand for any rival.
    stock: int = 20_000


class SamplingParameters(NamedTuple):
    hands: int = 200  # in a range
    runouts: int = 12
    meetings: int = 16  # rival hands that each hand meets in each runout


USUAL = UsualFrequencies()
BIAS = BiasParameters()
FIRST_ROUND = FirstRoundParameters()
LATER_ROUND = LaterRoundParameters()
WAGERS = WagerParameters()
READING = ReadingParameters()
DRAWS = DrawParameters()
SAMPLING = SamplingParameters()
