import re
from functools import partial
from itertools import islice

import pytest

from holdem_tui.league.conduct import Foul
from holdem_tui.learn import quiz
from holdem_tui.learn.book import entries_for, rule_book
from holdem_tui.learn.quiz_table import QuizTable
from holdem_tui.rules.loading.load import load_ruleset, ruleset_names
from tests.poker.own_games import CHOICE

UNUSUAL = [
    ("home-league", ("table_size=2",)),
    ("home-league", ("table_size=3", "antes.paid_by=everyone", "button=moving")),
    ("home-league", ("betting=fixed-limit", "antes.paid_by=big-blind")),
    ("kill-pot", ("stakes.ante_seats=all", "kill.killer_acts=in-turn", "kill.min_pot=2")),
    ("kill-pot", ("stakes.ante_seats=2", "kill.wins_in_a_row=1", "raises_per_round=0")),
    ("kill-pot", ("betting=no-limit", "kill.multiplier=1.5", "table_size=2")),
    ("kill-pot", ("betting=fixed-limit", "kill.wins_in_a_row=3")),
    ("kill-pot", ("betting=pot-limit",)),
    ("kill-pot", CHOICE),
]


def asked(setter, name, *changes, seeds=range(30)):
    rules = load_ruleset(name, changes)
    return [setter(QuizTable(rules, seed)) for seed in seeds]


@pytest.mark.parametrize(("name", "changes"), [*((name, ()) for name in ruleset_names()), *UNUSUAL])
def test_any_ruleset_gets_well_formed_questions(name, changes):
    rules = load_ruleset(name, changes)
    book = rule_book(rules)
    for question in islice(quiz.questions(rules, 1), 70):
        assert question.options.count(question.right) == 1
        assert 2 <= len(set(question.options)) == len(question.options) <= 4
        assert question.why.paragraphs and all(question.why.paragraphs)
        assert entries_for(book, question.why.rule), question


@pytest.mark.parametrize(
    ("setter", "name", "change"),
    [
        (quiz.smallest_raise, "home-league", "raise_rule=double"),
        (quiz.after_a_knock_out, "home-league", "button=moving"),
        (partial(quiz.on_foul, Foul.THROWING), "home-league", "absence.time_out_minutes=7"),
        (partial(quiz.on_foul, Foul.SHOWING), "home-league", "conduct.shown_hand=mucked"),
        (quiz.who_acts, "kill-pot", "kill.killer_acts=in-turn"),
        (quiz.who_posts, "kill-pot", "kill.multiplier=3"),
        (quiz.next_is_a_kill, "kill-pot", "kill.min_pot=50"),
    ],
)
def test_changing_a_rule_changes_the_answer_to_the_same_question(setter, name, change):
    pairs = zip(asked(setter, name), asked(setter, name, change), strict=True)
    assert any(old.ask == new.ask and old.right != new.right for old, new in pairs)


@pytest.mark.parametrize(
    ("name", "smallest"),
    [("home-league", lambda bet, before: 2 * bet - before), ("blinds-up", lambda bet, _: 2 * bet)],
)
def test_the_smallest_raise_can_be_worked_out_from_the_question(name, smallest):
    for question in asked(quiz.smallest_raise, name):
        *_, before, bet = (
            int(n.replace(",", "")) for n in re.findall(r"\d[\d,]*", question.facts[1])
        )
        assert question.right == f"{smallest(bet, before):,}"


def test_the_winner_named_is_the_one_that_the_explanation_pays():
    for question in asked(quiz.who_wins, "kill-pot", seeds=range(60)):
        told = " ".join(question.why.paragraphs)
        words = {"It is a tie": " tie, ", "Nobody has one": "Nobody has a"}
        assert words.get(question.right, f"so {question.right} takes") in told


def test_the_right_answer_has_no_usual_place():
    questions = islice(quiz.questions(load_ruleset("home-league"), 2), 60)
    assert {question.options.index(question.right) for question in questions} == {0, 1, 2, 3}


@pytest.mark.parametrize("setter", [quiz.after_a_knock_out, quiz.who_posts, quiz.who_acts])
def test_an_answer_names_no_seat_by_a_number_that_the_question_never_gave(setter):
    for question in asked(setter, "home-league"):
        assert not re.search(r"seat \d", " ".join(question.why.paragraphs))


def test_who_acts_is_explained_by_the_bet_or_the_cards_that_decide_it():
    for question in asked(quiz.who_acts, "kill-pot", seeds=range(80)):
        reason = question.why.paragraphs[0]
        if "after the bring-in" in question.ask:
            assert re.search(r"next after \w+'s bring-in", reason)
        elif question.facts[0].startswith("Razz") and "fourth" in question.ask:
            assert "the lowest cards showing" in reason
