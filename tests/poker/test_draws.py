import random
from itertools import pairwise

import numpy as np
import pokerkit
import pytest

from holdem_tui import HoldemError, IllegalAction, deal, load_ruleset
from holdem_tui.play.opponents import take_turn
from holdem_tui.poker.cards import cards_text, parse_cards
from holdem_tui.poker.discards import choices
from holdem_tui.poker.events import CardsDealt, Discarded, Reshuffled, Shown
from holdem_tui.poker.game_flaws import checked
from holdem_tui.poker.games import GAMES
from holdem_tui.poker.holdings import GAP, every_holding, filled, index_of, mask_of
from holdem_tui.poker.odds import question
from holdem_tui.poker.rankings import Ranking
from tests.history.hands import drawing_out_the_deck
from tests.poker.own_games import CLUB, EVERY_GAME
from tests.poker.playing import HOME, KILL_POT, events, play


def at_the_draw(game="five-card-draw", cards="AhAdKc7s2d9h9d", rules=KILL_POT):
    """Heads-up, with seat 2 to discard."""
    return play(deal(rules, [4000] * 2, game=game, cards={2: cards}, seed=1), "c", "c")


def test_new_cards_come_once_everyone_has_chosen():
    hand = at_the_draw()
    hand.discard(parse_cards("7s2d"))
    assert (hand.to_act, hand.view(1).drawn) == (1, {2: (2,)})
    assert hand.view(2).cards == parse_cards("AhAdKc")
    assert (hand.view(1).discards, hand.view(2).discards) == ((), parse_cards("7s2d"))
    hand.discard([])
    assert (hand.to_act, hand.view().cards) == (2, parse_cards("AhAdKc9h9d"))
    assert not hand.legal.is_discard


@pytest.mark.parametrize(
    ("game", "cards", "move", "reason"),
    [
        ("five-card-draw", "AhAdKc7s2d", lambda hand: hand.discard(parse_cards("As")), "own down"),
        ("five-card-draw", "AhAdKc7s2d", lambda hand: hand.discard([50, 50]), "each once"),
        ("five-card-draw", "AhAdKc7s2d", lambda hand: hand.discard("Ah"), "a list of cards"),
        ("five-card-draw", "AhAdKc7s2d", lambda hand: hand.raise_to(100), "time to discard"),
        ("pineapple", "AhAdKc", lambda hand: hand.discard([]), "exactly 1 card, not 0"),
    ],
)
def test_a_wrong_discard_is_refused_and_changes_nothing(game, cards, move, reason):
    hand = at_the_draw(game, cards)
    before = hand.view()
    with pytest.raises(IllegalAction, match=reason):
        move(hand)
    assert hand.view() == before


def test_a_deck_that_runs_out_takes_the_discards_back_but_never_ones_own_at_once():
    record = drawing_out_the_deck()
    assert events(record, Reshuffled)
    gone = {}
    for event in record.events:
        if isinstance(event, Discarded):
            gone[event.seat] = set(event.cards)
        elif isinstance(event, CardsDealt):
            assert gone.get(event.seat, set()).isdisjoint(event.down)
    assert len({card for cards in record.cards.values() for card in cards}) == 30


def test_all_in_hands_stay_down_until_the_last_draw():
    hand = play(deal(HOME, [500] * 2, game="triple-draw", seed=1), 500, "c")
    for _ in range(6):
        assert hand.legal.is_discard and not events(hand, Shown)
        hand.call()
    assert hand.to_act is None and len(events(hand, Shown)) == 2


@pytest.mark.parametrize(
    ("game", "cards", "kept"),
    [("five-card-draw", "AhAdKc7s2d", "AhAdKc7s2d"), ("pineapple", "2cAdAh", "2cAd")],
)
def test_a_bot_with_only_act_stands_pat_or_gives_up_its_last_card(game, cards, kept):
    class Released:
        def act(self, view):
            raise AssertionError("It is asked only to bet.")

    hand = at_the_draw(game, cards)
    assert take_turn(Released(), hand) is None
    assert cards_text(hand.view(2).cards) == kept


@pytest.mark.parametrize(
    ("description", "reason"),
    [
        ("streets = [{down = 2}, {board = 2}]", "leaves a player 4 cards, and a hand takes 5"),
        ("streets = [{down = 5}, {draw = 6}]", "draws up to 6 on street 2"),
        ("streets = [{down = 2}, {discard = 2, board = 5}]", "must keep one"),
        ("streets = [{down = 8}]", "a seat holds 7"),
        ('like = "holdem", forced_bet = "bring-in"', "no card is dealt up"),
        ('like = "holdem", hole_cards_used = 3', "must play 3 hole cards"),
        ('like = "holdem", rankings = "eight-or-better"', "which nobody may have"),
        ('like = "omaha", rankings = ["short-deck", "eight-or-better"]', "lacks the cards"),
        ("streets = [{down = 7}, {draw = 7}]", "to at most 6 players"),
        ("streets = [{down = 5}, {drew = 3}]", "draw"),
    ],
)
def test_an_impossible_game_is_refused_with_the_reason(description, reason):
    with pytest.raises(HoldemError, match=reason):
        load_ruleset("kill-pot", [f'own_games=[{{name = "mine", {description}}}]', "games=mine"])


@pytest.mark.parametrize(
    ("kind", "theirs", "deck", "hole", "board"),
    [
        ("deuce-to-seven", pokerkit.StandardLowHand, range(24), 5, 0),
        ("deuce-to-seven", pokerkit.StandardLowHand, range(52), 2, 5),
        ("badugi", pokerkit.BadugiHand, range(52), 4, 0),
        ("short-deck", pokerkit.ShortDeckHoldemHand, range(16, 52), 2, 5),
    ],
)
def test_the_new_rankings_order_hands_as_pokerkit_does(kind, theirs, deck, hole, board):
    rng, ranking = random.Random(kind), Ranking(kind)
    deals = [rng.sample(deck, hole + board) for _ in range(150)]
    values = [ranking.value(cards[:hole], cards[hole:]) for cards in deals]
    assert ranking.values(np.array(deals)[:, :hole], np.array(deals)[:, hole:]).tolist() == values
    ranked = sorted(zip(values, [theirs.from_game(cards_text(d)) for d in deals], strict=True))
    for (value, hand), (above, better) in pairwise(ranked):
        assert hand == better if value == above else hand < better


@pytest.mark.parametrize(
    ("kind", "best_first"),
    [
        ("deuce-to-seven", "7h5d4c3s2h 8h5d4c3s2h KhQdJcTs8h Ah5d4c3s2h 2h2d3c4s5h 6h5d4c3s2h"),
        ("short-deck", "9h8h7h6hAh 6h6d6c6sAh Jh9h8h7h6h AhAdAcKsKh"),
        ("short-deck", "Td9h8h7h6h 9d8h7h6hAh AhAdAcKsQh"),
    ],
)
def test_aces_and_flushes_rank_as_each_game_has_them(kind, best_first):
    hands = [parse_cards(hand) for hand in best_first.split()]
    values = [Ranking(kind).value(hand, ()) for hand in hands]
    assert values == sorted(set(values), reverse=True)
    assert Ranking(kind).values(np.array(hands), np.zeros(0, int)).tolist() == values


@pytest.mark.parametrize(
    ("game", "number", "cards", "board", "kept"),
    [
        ("five-card-draw", 2, "5h5dKc7s2d", "", "5d5h"),
        ("five-card-draw", 2, "KhKd7c7s2d", "", "7c7sKdKh"),
        ("five-card-draw", 2, "Ah9h7h3hKd", "", "3h7h9hAh"),
        ("five-card-draw", 2, "9h8d7c6s5d", "", "5d6s7c8d9h"),
        ("single-draw", 2, "Jh9d7c4s3h", "", "3h4s7c9dJh"),
        ("single-draw", 2, "Kh7d5c3s2h", "", "2h3s5c7d"),
        ("triple-draw", 2, "Th7d5c3s2h", "", "2h3s5c7d"),
        ("triple-draw", 4, "Th7d5c3s2h", "", "2h3s5c7dTh"),
        ("pineapple", 2, "7h7dAs", "", "7d7h"),
        ("crazy-pineapple", 3, "Th9hKd", "7h8h2s", "9hTh"),
        ("drawmaha", 3, "AhAd9c9sKd", "As8h5h", "AdAh"),
    ],
)
def test_the_book_keeps_what_players_keep(game, number, cards, board, kept):
    hand, shared = (np.array([parse_cards(text)], int) for text in (cards, board))
    book = choices(EVERY_GAME[game], number, hand, shared, np.random.default_rng(0))
    (made,) = book.made(book.worths.argmax(axis=0)).tolist()
    # In an Omaha game, what is kept besides the two that play hardly matters.
    assert set(parse_cards(kept)) <= set(made)
    assert game == "drawmaha" or made.count(GAP) == len(made) - len(kept) // 2


def test_gaps_are_dealt_evenly_from_the_cards_that_are_left():
    left = [0, 13, 14, 31, 50, 51]
    out = np.array(mask_of([card for card in range(52) if card not in left]))
    cards, _ = filled(np.tile([0, GAP, GAP], (5000, 1)), out, np.random.default_rng(0))
    assert (cards[:, 1] != cards[:, 2]).all()
    assert np.bincount(cards[:, 1:].ravel())[left[1:]] == pytest.approx([2000] * 5, rel=0.06)
    assert index_of(every_holding(3)).tolist() == list(range(22_100))


def test_the_odds_of_a_draw():
    # Three each of the jacks and nines, four each of the eights, tens and sixes, and three treys.
    one_card = question("single-draw", ["Jh9d7c4s3h", "7s5h4d2c"]).answer()
    assert (one_card.is_exact, one_card.hands[1].share) == (True, pytest.approx(21 / 43))
    with pytest.raises(HoldemError, match="has 1 draw, and not 2"):
        question("single-draw", ["7s5h4d2c"], draws=2)
    assert question("triple-draw", ["7s5h4d2c"], draws=3).rounds == (2, 1)
    own = question("six-plus", ["9h8h", "AsAd"], "AhKhKd6h7c", games=CLUB.known_games).answer()
    assert own.hands[0].share == 1


def test_the_fifteen_games_are_sound_by_the_checks_that_a_houses_must_pass():
    assert len([checked(game) for game in GAMES.values()]) == 15
