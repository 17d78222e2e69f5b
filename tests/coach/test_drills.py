from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import islice

import numpy as np
import pytest

from holdem_tui import deal, load_ruleset
from holdem_tui.coach.advice import equilibrium
from holdem_tui.coach.circumstances import Depths, Focus, circumstances
from holdem_tui.coach.drills import charts, lows, telling
from holdem_tui.coach.drills.catalogue import DRILLS, MISTAKES, drill_named
from holdem_tui.coach.drills.dealing import deal_spot
from holdem_tui.coach.drills.edge import holding_weights
from holdem_tui.coach.drills.plan import Plan, Posed
from holdem_tui.coach.drills.questions import Answer, asking
from holdem_tui.coach.drills.round import Round
from holdem_tui.coach.drills.tables import Dice, Venue
from holdem_tui.coach.drills.varying import varied
from holdem_tui.coach.paused import PausedHand
from holdem_tui.coach.practice import big_blinds_of, practice, score, stack_from
from holdem_tui.coach.progress import report
from holdem_tui.coach.progress.marks import missed_due, missed_spots, read_marked, record_answer
from holdem_tui.coach.rehearsal import venue_for
from holdem_tui.errors import HoldemError
from holdem_tui.history.record import HandRecord
from holdem_tui.league.season.start import new_season
from holdem_tui.league.season.tonight import tonight
from holdem_tui.poker.cards import rank_of, suit_of
from holdem_tui.poker.ranges import HAND_OF

HOME, CLUB = load_ruleset("home-league"), load_ruleset("kill-pot")
SHOVE = Plan(DRILLS["shove"], Venue(HOME))
MINE = Plan(MISTAKES, Venue(HOME))


def views(name, count=4, rules=None, **focus):
    drill = DRILLS[name]
    venue = Venue(rules or drill.rules_for(HOME))
    return [deal_spot(drill, venue, Focus(**focus), Dice(seed)).view for seed in range(count)]


def moves(view):
    return [acted for acted in view.actions if acted.do in ("call", "raise")]


def short_button(cards):
    hand = deal(HOME, [160, 2000, 2000], cards={1: cards}, seed=1)
    return Posed(PausedHand.of(hand), DRILLS["shove"], HOME.name)


def answered(posed, key):
    question = next(asking(posed))
    return Answer(question, question.reply_to(key))


def test_each_drill_deals_the_betting_that_it_names():
    assert not any(moves(view) for name in ("shove", "open") for view in views(name))
    for view in views("call"):
        assert [acted.all_in for acted in moves(view)] == [True]
    for view in views("reshove") + views("defend"):
        assert [(acted.do, acted.all_in) for acted in moves(view)] == [("raise", False)]
    assert {acted.do for view in views("limpers") for acted in moves(view)} == {"call"}
    assert {len(view.stacks) for view in views("heads-up")} == {2}
    assert {(len(view.board), len(view.live)) for view in views("river", 2)} == {(5, 2)}
    for view in views("bubble"):
        assert view.setup.prizes.money[-2] > view.setup.prizes.money[-1] == 0
    for game in ("omaha8", "stud8", "razz"):
        (view,) = views("low", 1, game=game)
        assert view.round == len(view.game.streets) and lows.reading(view) in lows.readings(view)
    for view in views("kill"):
        assert view.setup.killer or view.seat in view.setup.kill_watch.one_win_away


def test_starting_hands_come_in_every_game():
    for game in CLUB.games:
        (view,) = views("starting", 1, game=game)
        assert (view.game.name, view.round) == (game, 1)


@pytest.mark.parametrize("name", ["shove", "call", "reshove"])
@pytest.mark.parametrize("depth", [3, 20])
def test_depth_and_position_are_those_chosen(name, depth):
    for view in views(name, 2, position="small blind", depths=Depths(depth, depth)):
        where = circumstances(view)
        assert (where.position, round(where.depth)) == ("small blind", depth)


def test_the_rules_set_the_prizes():
    rules = load_ruleset("home-league", ["buy_in.purse=100", "payouts.method=shares"])
    assert all(sum(view.setup.prizes.money) == 20 * 10_000 for view in views("bubble", 2, rules))
    assert any(view.setup.prizes.bounty_money for view in views("call", 8))


@pytest.mark.parametrize(
    ("name", "rules", "focus", "words"),
    [
        ("shove", CLUB, Focus(), "needs no-limit hold'em"),
        ("shove", HOME, Focus(depths=Depths(30, 40)), "is played with 3-20 BB"),
        ("open", HOME, Focus(position="big blind"), "only these positions"),
        ("low", CLUB, Focus(game="holdem"), "is played in"),
        ("mistakes", HOME, Focus(), "no mistakes to drill yet"),
    ],
)
def test_a_drill_that_cannot_be_dealt_says_why(name, rules, focus, words):
    with pytest.raises(HoldemError, match=words):
        Plan(drill_named(name), Venue(rules), focus).check()


def test_hands_near_the_edge_come_up_more_than_obvious_ones():
    view = short_button("AsAh").paused.view
    strategy = equilibrium(view).strategy
    weights, shoves = holding_weights(view, strategy), strategy.chances[1]
    asked = Counter()
    for hand, weight in zip(HAND_OF.tolist(), weights, strict=True):
        asked[hand] += weight / list(HAND_OF).count(hand)
    aces, seven_deuce = 168, min(asked, key=asked.get)
    assert max(asked.values()) > 10 * asked[aces] >= 10 * asked[seven_deuce] > 0
    assert 0.3 < weights @ shoves < 0.7


def test_an_answer_is_marked_by_the_coachs_figures():
    folded, shoved = (answered(short_button("AsAh"), key) for key in "fa")
    assert (folded.grade, shoved.grade, shoved.cost) == ("mistake", "right", 0)
    assert folded.cost == shoved.option.value > 40
    assert telling.verdict(folded).startswith(
        f"You folded. Shoving wins {folded.big_blinds:.1f} BB"
    )
    assert telling.spot_line(folded.question.view) == "Button, 8 BB, A♠ A♥"
    assert answered(short_button("7s2h"), "a").grade == "mistake"
    chart = folded.question.chart
    assert chart.hands[chart.your_hand].tolist() == [0, 1]
    small, big = charts.calling_shares(folded.question.view, folded.question.advice).values()
    assert 0.2 < small < big < 0.5
    assert chart.whole.sum() == pytest.approx(1)


def test_a_range_in_another_game_is_in_bands_with_your_own_cards_in_one():
    (view,) = views("starting", 1, game="razz")
    chart = charts.chart(view, None)
    assert [band.example for band in chart.bands if band.is_yours] == [view.cards]
    assert chart.bands[0].mix[0] < 0.5 < chart.bands[-1].mix[0]


def test_reading_a_low_takes_two_of_your_cards_and_offers_the_misreading():
    hand = deal(CLUB, [4000] * 2, game="omaha8", cards={1: "As2sKdKh"}, board="Ah2d5c7c9s", seed=1)
    while len(hand.view().board) < 5 or hand.to_act != 1:
        hand.apply(hand.legal.check_or_call())
    assert lows.reading(hand.view()) == "no low"
    question = next(asking(Posed(PausedHand.of(hand), DRILLS["low"], CLUB.name)))
    grades = {reply.label: Answer(question, reply).grade for reply in question.replies}
    assert (grades["no low"], grades["9-7-5-2-A low"]) == ("right", "mistake")


def test_a_round_has_its_next_spots_ready_and_counts_each_answer_once():
    played = Round(SHOVE, seed=1, size=4)
    while task := played.next_task():
        played.take(task, task.run())
    while not played.is_over:
        played.reply(played.question.reply_to("f"))
        played.reply(played.question.reply_to("a"))
        played.move_on()
        played.move_on()
    marks = report.marks_in(read_marked().sound.values())
    assert [mark.did for mark in marks] == ["fold"] * 4
    assert sum(mark.cost for mark in marks) == pytest.approx(played.lost, abs=0.01)
    assert played.grades["mistake"] == len(missed_spots()) > 0


def test_a_miss_comes_back_in_other_cards_until_it_is_answered_well():
    missed = short_button("AsKh")
    record_answer(answered(missed, "f").to_keep())
    again, like = islice(MINE.spots(1), 2)
    assert again.repeats and not like.repeats
    assert again.paused.view.cards != missed.paused.view.cards
    assert [bool(posed.repeats) for posed in islice(SHOVE.spots(1), 4)] == [0, 0, 0, 1]
    record_answer(answered(again, "f").to_keep())
    assert missed_due() == 1
    record_answer(answered(again, "a").to_keep())
    assert missed_due() == 0 and not next(MINE.spots(1)).repeats
    assert next(MINE.spots(1, datetime.now(UTC) + timedelta(30))).repeats == again.repeats


def test_a_varied_spot_keeps_its_shape():
    paused = short_button("9s8s").paused
    hands = {varied(paused, Dice(seed)).view.cards for seed in range(12)}
    assert {suit_of(first) == suit_of(second) for first, second in hands} == {True}
    assert len({suit_of(first) for first, _ in hands}) > 1
    assert len({tuple(map(rank_of, cards)) for cards in hands}) > 1


def test_a_leak_is_drilled_in_its_own_circumstances():
    record_answer(answered(short_button("AsKh"), "f").to_keep()._replace(drill=""))
    (leak,) = report.leaks(report.marks_in(read_marked().sound.values()))
    spots = list(islice(MINE._replace(focus=leak.focus).spots(1), 8))
    assert all(leak.focus.covers(circumstances(posed.paused.view)) for posed in spots)
    assert len({posed.paused.view.cards for posed in spots}) == 8


def test_tonights_drills_are_priced_in_the_chance_of_qualifying():
    rules = load_ruleset("home-league", ["season.weeks=2", "season.qualifiers=4"])
    season = new_season(rules, seed=1, person="Ada", players=12)
    night = tonight(season, trials=400)
    posed = next(Plan(DRILLS["call"], venue_for(season, night, 6)).spots(1))
    view = posed.paused.view
    assert set(view.setup.names.values()) <= {member.name for member in season.members}
    assert view.setup.prizes.qualifying[view.seat] == tuple(p.chance for p in night.places[:6])
    answers = [answered(posed, key) for key in "fc"]
    assert answers[0].question.advice.is_for_qualifying
    assert any("to qualify" in telling.verdict(answer) for answer in answers)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["shuve"], "shove"),
        (["shove", "--depth", "deep"], "is no depth"),
        (["shove", "--position", "bb"], "only these positions"),
        (["starting", "--game", "badugi"], "The games are"),
    ],
)
def test_the_command_refuses_before_it_opens_the_app(holdem, arguments, words):
    outcome = holdem("train", *arguments)
    assert outcome.status == 2 and words in outcome.err


def test_practice_gives_the_stack_chosen_and_makes_no_chips():
    rules = load_ruleset("home-league", ["starting_chips=200", "max_entrants=6"])
    session = practice(rules, "bubble", "Ada", 1, stack=stack_from("7 BB"))
    stacks = [entry.stack for entry in session.game.state.playing]
    assert (big_blinds_of(session), sum(stacks)) == (7, 6 * 200)
    assert min(stacks) > 0
    with pytest.raises(HoldemError, match="at most"):
        practice(rules, "bubble", "Ada", 1, stack=500)


def test_practice_is_scored_and_counts_once():
    hand = deal(HOME, [160, 160], cards={1: "AsAh", 2: "KsKh"}, seed=1)
    hand.raise_to(160)
    hand.fold()
    hands = [HandRecord(tuple(hand.events))]
    scores = [score(hands, "Seat 2") for _ in range(2)]
    (mark,) = report.marks_in(read_marked().sound.values())
    assert scores == [(1, 1, pytest.approx(mark.cost, abs=0.001))] * 2 and mark.cost > 4


def test_a_spot_whose_chart_and_figures_disagree_is_dealt_again_unless_it_is_on_show():
    played, disputed = Round(SHOVE, seed=1, size=2), []
    while task := played.next_task():
        question = task.run()
        if question.replies and len(disputed) < 2:
            question = answered(short_button("AsAh"), "a").question
            question = question._replace(chart=question.chart._replace(yours=np.array([1, 0])))
            disputed.append(question)
        played.take(task, question)
    assert telling.departure(played.question) == "With your cards, the figures favour shoving."
    played.reply(played.question.replies[0])
    played.move_on()
    assert len(disputed) == 2 and not played.question.is_disputed
