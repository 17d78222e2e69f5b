"""Rules that other rule books and poker sites have, tried when ours refuse a recorded hand."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from holdem_tui.history.known_cards import KnownCards
from holdem_tui.history.written_hand import WrittenHand
from holdem_tui.poker.cards import rank_of
from holdem_tui.poker.setup import Setup, Variation

_FOUR_RAISES = 4
_FOURTH_STREET = 1


class OtherRule(NamedTuple):
    # Follows "Other rule books allow".
    allows: str
    applies: Callable[[WrittenHand], bool]
    change: Callable[[Setup], Setup]


def _variation(
    name: Variation, allows: str, applies: Callable[[WrittenHand], bool] = bool
) -> dict[str, OtherRule]:
    def change(setup: Setup) -> Setup:
        return setup._replace(variations=(*setup.variations, name))

    return {name: OtherRule(allows, applies, change)}


def _has_open_pair(written: WrittenHand) -> bool:
    if (written.setup.game, written.setup.limits.betting) != ("stud", "fixed-limit"):
        return False
    showing = (cards[2:4] for cards in KnownCards(written).dealt.values())
    ranks = ([rank_of(card) for card in cards if card is not None] for cards in showing)
    return any(len(pair) == 2 and pair[0] == pair[1] for pair in ranks)


def _with_double_bet(setup: Setup) -> Setup:
    largest = list(setup.limits.largest)
    largest[_FOURTH_STREET] = largest[-1]
    return setup._replace(limits=setup.limits._replace(largest=tuple(largest)))


OTHER_RULES: dict[str, OtherRule] = {
    "four-raises": OtherRule(
        "four raises in a round",
        lambda written: written.setup.limits.cap == _FOUR_RAISES - 1,
        lambda setup: setup._replace(limits=setup.limits._replace(cap=_FOUR_RAISES)),
    ),
    "open-pair": OtherRule(
        "a big bet on fourth street when a pair is showing", _has_open_pair, _with_double_bet
    ),
    **_variation(
        "opener-by-suit",
        "the highest suit to act first when up cards tie",
        lambda written: written.setup.variant.is_stud,
    ),
    **_variation(
        "straddle-is-a-raise",
        "a raise of less than the straddle",
        lambda written: any(post.kind == "straddle" for post in written.setup.posts),
    ),
    **_variation("short-all-in-completed", "less than a full raise over a short all-in"),
    **_variation("short-all-in-reopens-for-checks", "a check-raise of a short all-in"),
    **_variation("short-all-in-reopens", "a short all-in to reopen the betting"),
}


def under_other_rules(written: WrittenHand) -> Iterator[tuple[list[str], WrittenHand]]:
    """The hand under each of its site's rules, then all of those, then each of the rest."""
    names = [name for name, rule in OTHER_RULES.items() if rule.applies(written)]
    own = [name for name in names if name in written.site_rules]
    trials = [[name] for name in own] + [own] * (len(own) > 1)
    for chosen in trials + [[name] for name in names if name not in own]:
        setup = written.setup
        for name in chosen:
            setup = OTHER_RULES[name].change(setup)
        yield chosen, written._replace(setup=setup)
