"""The tuned numbers of the shared model. All were set by hand, and checked in arena matches."""

from typing import NamedTuple


class StakeParameters(NamedTuple):
    # Where a night pays both, the winner's points count for this much of the winner's money.
    points_to_money: float = 0.3
    # Under this share of a stack, a chip won is as good as a chip lost, unless it wins a bounty.
    small_stake: float = 0.12
    large_field: int = 80  # players at other tables, among whom one table makes little difference
    desperate_blinds: int = 20  # with fewer, a player's caution fades
    least_bubble_factor: float = 0.2  # however large the bounty
    # The share of a kill that is lost by posting it blind. The rest is a live bet.
    kill_loss: float = 0.35
    scoops: float = 0.5  # share of the wins in a split game that take both halves


class SizingParameters(NamedTuple):
    # A wager that would leave less than this share of the called pot behind is made all-in.
    committed: float = 0.3
    # A stack of this many effective stacks only puts the others all-in.
    covering: float = 1.5
    # People round a wager to a step that is at most this many times smaller.
    steps_in_a_wager: int = 12


class LearningParameters(NamedTuple):
    prior_chances: int = 10  # decisions of typical play that everyone starts with
    prior_showdowns: int = 3  # the same for the hands that are turned up after one size of bet
    unseen_size: float = 0.5  # the share of a player's wagers that a size starts with
    most_chances: int = 400  # counts are halved here, so that a change of gear shows
    most_players: int = 100
    fewest_for_an_average: int = 3  # players
    noise: float = 0.7  # standard errors of a count that are put down to chance
    slight: float = 0.02  # a difference in frequency that is not worth adapting to
    largest_lean: float = 0.9
    # How much of a reluctance to fold on the flop is expected on later streets too.
    carried_over: float = 0.8


class DialParameters(NamedTuple):
    """What a dial at 1 adds to each trait, in that trait's units."""

    looseness_on_raising: float = 0.8
    looseness_on_jamming: float = 0.5
    looseness_on_optimism: float = 0.05
    aggression_on_raising: float = 0.4
    aggression_on_reraising: float = 0.8
    aggression_on_jamming: float = 0.3
    aggression_on_boldness: float = 0.15
    bluffing_on_reraising: float = 0.3
    limping_on_entering: float = 0.3
    limping_on_raising: float = -1.5
    stickiness_on_optimism: float = 0.02
    stickiness_on_stickiness: float = 0.13
    # A style's share of its raising that carries over to jams, and of an expert's stealing.
    style_on_jamming: float = 0.25
    style_steals: float = 0.08


class TiltParameters(NamedTuple):
    hands: int = 12  # how long it lasts
    # A bad beat stings when it costs this many big blinds, or this share of the stack.
    painful_blinds: int = 15
    painful_share: float = 0.3


STAKES = StakeParameters()
SIZING = SizingParameters()
LEARNING = LearningParameters()
DIALS = DialParameters()
TILT = TiltParameters()
