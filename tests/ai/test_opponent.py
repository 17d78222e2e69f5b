"""What the game relies on: legal, fair and repeatable decisions, and a memory that can be saved."""

import json
import random
from dataclasses import replace

import numpy as np
import pytest

from holdem_tui import IllegalAction, deal, load_opponent, load_ruleset
from holdem_tui.ai.holdem import board, reading
from holdem_tui.ai.holdem.starting_hands import holding_index
from holdem_tui.ai.holdem.strategy import NoLimitHoldem
from holdem_tui.ai.model import reading as shared
from holdem_tui.ai.model.spot import replay
from holdem_tui.ai.opponent import Opponent, strategy_for
from holdem_tui.league.profile import STYLES, Profile
from holdem_tui.poker.cards import DECK
from holdem_tui.poker.games import GAMES
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.limits import Limits
from holdem_tui.poker.setup import Post, Prizes, Setup, Staging
from tests.ai.holdem.spots import LEAGUE, QUICK_SKILLS, play, share, spot

NAMES = [*QUICK_SKILLS, *STYLES[1:], "expert-maniac", "strong-station"]


def odd_hand(rng):
    """Any seats, stacks, antes, posts, raise rule, slip and prizes."""
    seats = sorted(rng.sample(range(1, 11), rng.randint(2, 10)))
    chip = rng.choice([1, 5])
    stacks = {s: chip * rng.choice([1, 2, 3, 7, 20, 45, 90, 400, 2000, 10**8]) for s in seats}
    small, big = seats[-2:]
    posts = [Post(small, "small_blind", 10)] * (rng.random() < 0.8) + [Post(big, "big_blind", 20)]
    posts += rng.choice(
        [
            [],
            [Post(big, "ante", 20, dead=True, for_table=True)],
            [Post(seat, "post", 20) for seat in seats[:-2][:1]],
            [Post(seat, "kill", 40) for seat in seats[:-2][:1]],
        ]
    )
    antes = [Post(seat, "ante", 5, dead=True) for seat in seats] * (rng.random() < 0.3)
    others = tuple(rng.randint(1, 3000) for _ in range(rng.choice([0, 0, 3, 40])))
    places = len(seats) + len(others)
    money = ((5000, 3000, 2000) + (0,) * places)[:places]
    prizes = Prizes(money, tuple(range(places, 0, -1)), others, {seats[0]: 900}, {}, seats[0])
    setup = Setup(
        "holdem",
        stacks,
        small if len(seats) == 2 else small - 1,
        Limits("no-limit", (20,) * 4, (), rng.choice(["last-raise", "double"])),
        tuple(antes + posts),
        big,
        blinds=(10, 20),
        chip=chip,
        number=rng.randint(1, 99),
        small_blind_seat=small,
        big_blind_seat=big,
        prizes=rng.choice(
            [None, prizes, prizes._replace(money=(0,) * places, points=(0,) * places)]
        ),
    )
    slip = rng.choice([None, None, "later-card", "burn", "early-board"])
    return Hand(setup, Staging(rng.getrandbits(32), slip=slip))


def wander(hand, rng):
    """Yield each decision of a hand that players of no sense are playing."""
    while hand.to_act is not None:
        view = hand.view()
        yield view
        legal, roll = view.legal, rng.random()
        size = legal.call + view.pot * rng.choice([0, 0.3, 1, 4])
        wager = legal.raise_near(size, view.setup.chip)
        hand.apply(
            legal.check_or_fold()
            if roll < 0.35
            else wager
            if roll > 0.85
            else legal.check_or_call()
        )


def forget_everything():
    for cache in (shared._after, reading._prior, board.board_of):
        cache.cache_clear()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", NAMES)
def test_every_action_is_legal_and_every_chance_is_a_chance_under_odd_rules(name):
    rng, player = random.Random(name), load_opponent(name, seed=1)
    for _ in range(25):
        hand = odd_hand(rng)
        for view in wander(hand, rng):
            actions, chances = player.strategy(view)
            assert chances.min() > -1e-9
            assert np.allclose(chances.sum(0), 1)
            mine = dict(zip(actions, chances[:, holding_index(view.cards)], strict=True))
            assert mine[player.act(view)] > 0
            mind = player._traits_now(), player._reads(view)
            for action, chance in NoLimitHoldem().choices(view, *mind, seed=0):
                mine[action] -= chance
            assert np.allclose([*mine.values()], 0, atol=1e-3), "a hand plays as its range says"
            for action in actions:
                legal = view.legal
                if action.kind in ("bet", "raise"):
                    assert legal.min_raise <= action.amount <= legal.max_raise
                    ends = (legal.min_raise, legal.max_raise)
                    assert action.amount in ends or action.amount % view.setup.chip == 0
                else:
                    assert action in (legal.check_or_call(), legal.check_or_fold())
        player.observe(hand.view(min(hand.setup.stacks)))


@pytest.mark.parametrize("name", QUICK_SKILLS)
def test_changing_the_hidden_cards_never_changes_a_decision(name):
    rounds = set()
    for seed in range(7):
        rng, player = random.Random(seed), load_opponent(name, seed=seed)
        hand, taken = deal(LEAGUE, [2000, 900, 2500], seed=seed), []
        while hand.to_act is not None:
            view = hand.view()
            unseen = rng.sample([card for card in DECK if card not in view.cards + view.board], 6)
            cards = {seat: (unseen.pop(), unseen.pop()) for seat in view.stacks}
            twin = Hand(
                hand.setup, Staging(seed + 99, {**cards, view.seat: view.cards}, view.board)
            )
            for action in taken:
                twin.apply(action)
            decision = player.act(view)
            forget_everything()
            assert player.act(twin.view()) == decision
            rounds.add(view.round)
            taken.append(view.legal.check_or_call() if decision.kind == "fold" else decision)
            hand.apply(taken[-1])
    assert rounds == {1, 2, 3, 4}


def test_players_restored_from_json_play_on_identically():
    names = dict(enumerate(["expert", "maniac", "expert", "station"], 1))
    players = {seat: load_opponent(name, seed=seat) for seat, name in names.items()}
    for seed in range(40):
        forget_everything()
        restored = {seat: load_opponent(name, seed=seat) for seat, name in names.items()}
        for seat, player in restored.items():
            player.recall(json.loads(json.dumps(players[seat].memory(), sort_keys=True)))
        first, second = (play(deal(LEAGUE, [2000] * 4, seed=seed), s) for s in (players, restored))
        assert first.view(1).actions == second.view(1).actions
        assert restored[1].memory() == players[1].memory()
    assert set(players[1].memory()["no_limit"]) == {"Seat 2", "Seat 3", "Seat 4"}


def test_a_memory_of_version_1_is_still_understood():
    memory = {"version": 1, "no_limit": {"Seat 2": {"folds_to_open": [90, 88, 2970]}}}
    player = load_opponent("expert", seed=1)
    before = share(spot([2000] * 2), "raise", player)
    player.recall(memory)
    assert player.memory() == memory | {"version": 2}
    assert share(spot([2000] * 2), "raise", player) > before + 0.2


@pytest.mark.parametrize(
    "memory",
    [None, [], "x", {"version": 9}, {"version": 1, "mood": "x", "mixed": {"A": [1]}, "no_limit": 3}]
    + [
        {"version": 1, "no_limit": {"Seat 2": {"bets": bad}}}
        for bad in ([0, 0, 0], [1], "abc", [1, -1, 1])
    ],
)
def test_a_memory_that_makes_no_sense_is_forgotten(memory):
    player, view = load_opponent("expert", seed=1), spot([2000] * 2, "50 c c", "Kh8s4c")
    expected = share(view, "raise", player)
    player.recall(memory)
    assert share(view, "raise", player) == expected


def after_meeting(probe, skill="expert"):
    players = {1: load_opponent(skill, seed=1), 2: load_opponent(probe, seed=1)}
    for seed in range(40):
        play(deal(LEAGUE, [2000] * 2, seed=seed, button=1 + seed % 2), players)
    return players[1]


def test_expert_learns_to_call_a_player_who_always_shoves_and_strong_does_not():
    view = spot([2000] * 2, "50 2000")
    assert share(view, "call", after_meeting("always-shove")) > 2 * share(view, "call")
    assert share(view, "call", after_meeting("always-shove", "strong")) == share(
        view, "call", "strong"
    )


def test_expert_stops_bluffing_a_player_who_always_calls():
    view = spot([2000] * 2, "50 c c c c c c", "Kh8s4c2dJh")
    bluffs = []
    for player in (load_opponent("expert", seed=1), after_meeting("always-call")):
        actions, chances = player.strategy(view)
        shared = board.board_of(view.board)
        is_air = (shared.made < 0.25)[shared.columns] & shared.is_open
        bluffs.append(chances[[a.kind == "bet" for a in actions]].sum(0)[is_air].mean())
    assert bluffs[1] < 0.2 * bluffs[0]


def beaten(player, mine, theirs):
    hand = deal(LEAGUE, [2000] * 2, cards={1: mine, 2: theirs}, board="Kh8s4c2d7h")
    hand.raise_to(2000)
    hand.call()
    player.observe(hand.view(1))
    return share(spot([2000] * 6, "f f f"), "fold", player)


def test_a_bad_beat_loosens_a_player_as_far_as_the_dial_says_and_wears_off():
    calm = share(spot([2000] * 6, "f f f"), "fold", Profile())
    stoic, usual, hothead = (Opponent(Profile(tilt=dial), 1) for dial in (-1, 0, 1))
    assert beaten(usual, "7s7d", "AsAd") == calm, "a lucky win is no bad beat"
    assert beaten(usual, "QsJd", "AsAd") == calm, "nor is losing with the worse hand"
    folds = [beaten(player, "AsAd", "7s7d") for player in (stoic, usual, hothead)]
    assert calm == folds[0] > folds[1] > folds[2]
    assert [beaten(hothead, "AsAd", "QsJd") for _ in range(12)][-1] == calm


def test_a_favourite_game_is_called_most():
    player = Opponent(Profile(favourite_games=("razz",)), 1)
    games = load_ruleset("kill-pot").games
    calls = [player.choose_game(games, number) for number in range(200)]
    assert calls.count("razz") > 100
    assert set(calls) == set(games)


def test_acting_out_of_turn_is_refused():
    hand = deal(LEAGUE, [2000] * 3, seed=1)
    with pytest.raises(IllegalAction, match="not this seat's turn"):
        load_opponent("regular").act(hand.view(2))


def test_version_1_counts_from_the_mixed_games_are_carried_over():
    player = load_opponent("expert", seed=1)
    player.recall({"version": 1, "mixed": {"Gus": [99.5, 60.2, 99.5, 4.0, 40.0, 10.0, 0.0, 0.0]}})
    counts = {"enters": [100, 60, 2985], "opens": [100, 4, 1692], "bets": [40, 10, 1320]}
    assert player.memory() == {"version": 2, "mixed": {"Gus": counts}}


@pytest.mark.parametrize("game", GAMES)
def test_the_replay_agrees_with_the_engine_in_every_game(game):
    rng = random.Random(game)
    for seed in range(8):
        hand = deal(load_ruleset("kill-pot"), [4000, 75, 900, 4000], seed=seed, game=game)
        for view in wander(hand, rng):
            if view.legal.is_discard:
                continue
            state = replay(view)
            assert state.drawn == view.drawn
            for part in ("round", "board", "up_cards", "pot", "stacks", "bets", "live", "actions"):
                assert getattr(state, part) == getattr(view, part), part


def test_holdem_under_a_houses_own_name_is_played_as_holdem():
    view = spot([2000] * 3, "60 c", cards={3: "9h8h"})
    ours = replace(GAMES["holdem"], name="friday", title="Friday")
    renamed = view._replace(setup=view.setup._replace(game="friday", own_game=ours))
    assert strategy_for(renamed) is strategy_for(view)
    short_deck = view.setup._replace(own_game=replace(ours, rankings=("short-deck",)))
    assert strategy_for(view._replace(setup=short_deck)) is not strategy_for(view)
