from collections import Counter

import pytest

from holdem_tui import deal, load_ruleset
from holdem_tui.ai.mixed_games import reading
from holdem_tui.ai.mixed_games.biases import biases_seen, observations
from holdem_tui.ai.mixed_games.policy import CALL, FOLD, RAISE
from holdem_tui.ai.mixed_games.strategy import Assessment
from holdem_tui.ai.model import reading as shared
from holdem_tui.ai.model.tendencies import NORMAL, Notes, Tendencies
from holdem_tui.ai.model.traits import traits_of
from holdem_tui.ai.opponent import Opponent
from holdem_tui.ai.probes import PROBES
from holdem_tui.league.profile import SKILLS, Profile, load_profile
from holdem_tui.poker.cards import DECK
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.setup import KillWatch, Prizes, Staging
from tests.poker.own_games import RELEASED

KILL_POT = load_ruleset("kill-pot")
EXPERT = Profile(skill="expert")


def staged(game, cards, moves="", board="", rules=KILL_POT):
    """`moves` are f, c and r, for a fold, a check or call, and the largest raise."""
    seats = dict(enumerate(cards, 1))
    hand = deal(rules, [4000] * len(cards), seed=1, game=game, cards=seats, board=board)
    for move in moves.replace(" ", ""):
        {"f": hand.fold, "c": hand.call, "r": lambda: hand.raise_to(hand.legal.max_raise)}[move]()
    return hand


def decision(hand, seat, profile=EXPERT, reads=None):
    assert hand.to_act == seat
    return Assessment(hand.view(), traits_of(profile), reads or {})


def act(view, profile, seed):
    return Opponent(profile, seed).act(view)


def likeliest(hand, seat):
    return decision(hand, seat).chances.argmax()


@pytest.mark.parametrize("betting", ["no-limit", "pot-limit", "fixed-limit", "spread-limit"])
@pytest.mark.parametrize("game", RELEASED)
def test_play_is_legal_with_short_stacks_kills_and_slips(game, betting):
    rules = KILL_POT.model_copy(update={"betting": betting, "slip_percent": 70.0})
    profiles = [load_profile(f"{skill}-{style}") for skill in SKILLS for style in ("maniac", "lag")]
    stacks = [4000, 300, 25, 4000, 150, 900, 4000, 75]
    for seed, seats in enumerate((2, 3, 5, 8)):
        hand = deal(rules, stacks[:seats], seed=seed, game=game, killer=seed or None)
        while hand.to_act:
            hand.apply(act(hand.view(), profiles[-hand.to_act], len(hand.events)))
        assert sum(hand.stacks.values()) == sum(stacks[:seats])


@pytest.mark.parametrize("game", ["stud8", "razz", "high-chicago"])
@pytest.mark.parametrize("skill", ["novice", "expert"])
def test_a_shared_last_card_is_played(game, skill):
    hand = deal(KILL_POT, [4000] * 8, seed=2, game=game)
    while hand.view().round < 5:
        hand.call()
    assert len(hand.board) == 1
    hand.raise_to(200)
    assert decision(hand, hand.to_act, Profile(skill=skill)).chances.sum() == pytest.approx(1)


@pytest.mark.parametrize("game", RELEASED)
def test_hidden_cards_and_the_cache_change_no_decision(game):
    hand, moves = deal(KILL_POT, [4000] * 3, seed=3, game=game), []
    while hand.to_act:
        view = hand.view()
        chances = decision(hand, view.seat).chances.tolist()
        spare = sorted(set(DECK).difference(hand.board, *(hand.view(s).cards for s in (1, 2, 3))))
        cards = {
            seat: tuple(
                card if is_up or seat == view.seat else spare.pop()
                for card, is_up in zip(hand.view(seat).cards, view.game.faces, strict=False)
            )
            for seat in (1, 2, 3)
        }
        twin = Hand(hand.setup, Staging(99, cards, hand.board))
        for move in moves:
            twin.apply(move)
        reading.dealt.cache_clear()
        shared._after.cache_clear()
        reading.expectations.cache_clear()
        assert decision(twin, view.seat).chances.tolist() == chances
        moves.append(
            hand.legal.raise_near(0, 25) if len(moves) % 4 == 1 else hand.legal.check_or_call()
        )
        hand.apply(moves[-1])


def test_a_low_draw_is_played_only_where_there_is_a_low():
    def against_a_bet(game):
        return staged(game, ["Ah2c3dJs", "KcKdQcQd"], "cc r", board="7s8hKh")

    assert likeliest(against_a_bet("omaha8"), 1) != FOLD
    assert likeliest(against_a_bet("omaha"), 1) == FOLD


def test_a_bad_razz_board_folds_and_a_good_one_bets_whatever_is_beneath():
    hand = staged("razz", ["Ah2c7dKsQh", "KdKc3s4h5d"], "c cc")
    assert likeliest(hand, 2) == RAISE
    hand.raise_to(hand.legal.max_raise)
    assert likeliest(hand, 1) == FOLD


def test_the_spade_counts_only_when_it_is_down():
    def against_a_raise(cards):
        return staged("high-chicago", ["", "", "QhQdKd", cards], "r")

    assert likeliest(against_a_raise("As7d2c"), 4) != FOLD
    assert likeliest(against_a_raise("7d2cAs"), 4) == FOLD


def test_an_expert_remembers_folded_cards_and_a_regular_does_not():
    def share(suit, skill):
        folders = [f"{a}c{a}d{up}{suit}" for a, up in zip("3468", "5TJQ", strict=True)]
        hand = staged("stud", ["9h7h2hKh", *folders, "AcKcAsAd"], "ffffc r")
        return decision(hand, 1, Profile(skill=skill)).share

    assert share("s", "expert") - share("h", "expert") > 0.06
    assert abs(share("s", "regular") - share("h", "regular")) < 0.06


def test_a_raise_is_read_as_strength():
    def share(moves):
        return decision(staged("holdem", ["Kh9c", "2c2d"], moves, board="Ks8d3h"), 1).share

    assert share("cc c") > share("cc r") + 0.04


def test_it_learns_not_to_believe_a_player_who_always_raises():
    notes = Notes(NORMAL)
    for seed in range(40):
        hand = deal(KILL_POT, [4000] * 2, seed=seed, game="omaha")
        while hand.to_act:
            hand.apply(PROBES["min-raise" if hand.to_act == 2 else "always-call"](hand.view(), 0))
        notes.add(hand.view(1), observations(hand.view(1)))
    hand = staged("omaha", ["Kh9c5d4d", ""], "crc rc rc r", board="Ks8d3hJc2s")
    assert decision(hand, 1, reads=notes.reads(hand.view())).share > decision(hand, 1).share + 0.15


def test_a_tight_player_who_then_bets_a_lot_is_less_of_a_bluffer():
    tight, loose = (
        biases_seen(Tendencies(enters=lean, opens=lean, bets=0.7, folds_to_bet=-0.6), 6)
        for lean in (-0.7, 0.4)
    )
    assert tight.bluffs < loose.bluffs / 3


def test_it_steals_less_when_winning_would_make_it_kill():
    hand = staged("razz", ["Ah2cKd", "8h9c7d"])
    view = hand.view()
    dreading = view._replace(setup=view.setup._replace(kill_watch=KillWatch(50, 2, (2,))))
    plain, costly = (Assessment(seen, traits_of(EXPERT)).by_grade for seen in (view, dreading))
    assert costly[FOLD].sum() > plain[FOLD].sum()


def test_it_calls_off_its_stack_less_on_the_bubble():
    hand = deal(load_ruleset("home-league"), [200] * 2, seed=1, game="omaha")
    hand.raise_to(200)
    view = hand.view()
    bubble = view._replace(setup=view.setup._replace(prizes=Prizes((60, 40, 0), (), (20,))))
    plain, wary = (Assessment(seen, traits_of(EXPERT)).by_grade for seen in (view, bubble))
    assert wary[FOLD].sum() > plain[FOLD].sum() + 10


def test_a_bounty_makes_a_call_looser_by_as_much_as_the_dial_says():
    hand = deal(load_ruleset("home-league"), [200, 400], seed=1, game="omaha")
    hand.raise_to(200)
    view, prizes = hand.view(), Prizes((60, 40, 0), (), (600,), bounty_money={1: 8})
    view = view._replace(setup=view.setup._replace(prizes=prizes))
    hunters = (Profile(skill="expert", bounty_hunting=dial) for dial in (-1, 0, 1))
    ignoring, usual, keen = (Assessment(view, traits_of(p)).by_grade[FOLD].sum() for p in hunters)
    assert ignoring > usual > keen


def test_only_the_nuts_keeps_up_a_raising_war():
    def after_four_bets(cards):
        return staged("holdem", ["", cards], "cc cc cc rrrr", board="AhKh7h2c9d")

    assert likeliest(after_four_bets("QhJh"), 2) == RAISE
    assert likeliest(after_four_bets("Th8h"), 2) == CALL


def first_round_habits(profile):
    kinds = Counter()
    for seed, game in enumerate(RELEASED * 30):
        kinds[act(deal(KILL_POT, [4000] * 6, seed=seed, game=game).view(), profile, seed).kind] += 1
    return kinds


def test_styles_show():
    nit, tag, lag, station, maniac = (
        first_round_habits(load_profile(name))
        for name in ("nit", "tag", "lag", "station", "maniac")
    )
    assert nit["fold"] > tag["fold"] > lag["fold"] > station["fold"] > maniac["fold"]
    assert station["raise"] < tag["raise"] < lag["raise"] < maniac["raise"]
    assert station["call"] > 3 * station["raise"]


@pytest.mark.parametrize(
    ("dial", "moves", "move"),
    [
        ("looseness", "", RAISE),
        ("limping", "", CALL),
        ("aggression", "cc c", RAISE),
        ("bluffing", "cc cc cc c", RAISE),
        ("stickiness", "cc r", CALL),
    ],
)
def test_each_dial_moves_its_own_habit(dial, moves, move):
    hand = staged("omaha", ["", ""], moves)
    less, more = (decision(hand, 1, Profile(**{dial: turn})).by_grade[move] for turn in (-1, 1))
    assert more.sum() > less.sum() + 5
