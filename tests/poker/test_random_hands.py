from hypothesis import given, settings
from hypothesis import strategies as st

from holdem_tui import deal
from holdem_tui.poker.events import CardExposed, HandEnded, PotWon
from tests.poker.own_games import CLUB, EVERY_GAME
from tests.poker.playing import Wild, events, ruleset


@settings(max_examples=600)
@given(
    game=st.sampled_from(list(EVERY_GAME)),
    betting=st.sampled_from(["no-limit", "pot-limit", "fixed-limit", "spread-limit"]),
    chips=st.lists(st.integers(1, 6) | st.integers(1, 160), min_size=2, max_size=8),
    killer=st.none() | st.integers(1, 2),
    exposed_card=st.sampled_from(["misdeal", "replace"]),
    seed=st.integers(0, 10**6),
)
def test_any_hand_ends_with_every_chip_and_card_in_place(
    game, betting, chips, killer, exposed_card, seed
):
    changes = {"betting": betting, "slip_percent": 50, "exposed_card": exposed_card}
    changes["table_size"] = 8
    stacks = [25 * count for count in chips[: EVERY_GAME[game].most_players]]
    hand = deal(CLUB.model_copy(update=changes), stacks, game=game, killer=killer, seed=seed)
    player = Wild(seed, folds=0.15)
    while hand.to_act is not None:
        view = hand.view()
        assert view.pot + sum(view.stacks.values()) == sum(stacks)
        hand.apply(player.act(view))

    assert len(events(hand, HandEnded)) == 1
    assert sum(hand.stacks.values()) == sum(stacks)
    assert all(stack >= 0 and stack % 25 == 0 for stack in hand.stacks.values())
    view = hand.view(1)
    for seat, stack in hand.stacks.items():
        most = sum(min(view.put_in[seat], paid) for paid in view.put_in.values())
        assert stack - stacks[seat - 1] + view.put_in[seat] <= most
    assert all(set(won.shares) <= set(view.live) for won in events(hand, PotWon))
    # A folded hand may have been shuffled back in.
    holders = view.live if view.game.has_discards else hand.stacks
    cards = [card for seat in holders for card in hand.view(seat).cards] + list(hand.board)
    cards += [
        e.card for e in events(hand, CardExposed) if e.what != "muck" and e.card in view.exposed
    ]
    assert len(cards) == len(set(cards))


def test_a_change_of_rules_does_not_reshuffle():
    one = deal(ruleset("home-league"), [2000] * 6, seed=3)
    other = deal(ruleset("blinds-up"), [9000] * 6, seed=3, level=2)
    assert one.view(5).cards == other.view(5).cards
