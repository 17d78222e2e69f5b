import pytest

from holdem_tui import deal, load_ruleset
from holdem_tui.coach.progress.games import meet_game
from holdem_tui.coach.progress.schedule import in_asking_order, note_answer
from holdem_tui.league.conduct import Foul
from holdem_tui.learn import quiz
from holdem_tui.learn.crib import crib_text
from holdem_tui.learn.first_night import short_course
from holdem_tui.learn.incidents import incidents, slip_behind
from holdem_tui.learn.introduction import introduction
from holdem_tui.learn.night_check import NightCheck
from holdem_tui.learn.quiz_table import QuizTable
from holdem_tui.learn.tasks.task import Skill, schedule_key
from holdem_tui.learn.turn import options
from holdem_tui.poker.events import Acted
from holdem_tui.poker.games import GAMES
from holdem_tui.rules.loading.load import ruleset_names
from tests.poker.own_games import CLUB

HOME, BAR, KILL = map(load_ruleset, ("home-league", "blinds-up", "kill-pot"))


def scenes(rules):
    return {scene.situation for lesson in short_course(rules) for scene in lesson.scenes}


def facing_a_raise(rules):
    """Seat 1 owes three big blinds."""
    hand = deal(rules, [9000] * 4, seed=1)
    hand.raise_to(3 * hand.setup.big_blind)
    return hand.view()


def test_the_course_follows_the_settings():
    assert {"raise-home", "misdeal"} <= scenes(HOME) - scenes(BAR)
    # The check asks where the button goes, even of those who never deal.
    assert "dead-button" in scenes(HOME) & scenes(BAR)
    assert {"raise-blinds-up", "exposed-card", "showdown-blinds-up"} == scenes(BAR) - scenes(HOME)
    assert scenes(KILL) & scenes(HOME) == {"first-hand"}
    assert {"razz", "kill-two-in-a-row"} <= scenes(KILL)
    assert "raise-blinds-up" in scenes(load_ruleset("home-league", ["raise_rule=double"]))


@pytest.mark.parametrize("name", ruleset_names())
def test_the_crib_sheet_is_one_printed_page(name):
    lines = crib_text(load_ruleset(name)).splitlines()
    assert len(lines) <= 66 and max(map(len, lines)) <= 80


def test_the_crib_sheet_is_the_houses_own():
    assert "twice the bet" in crib_text(BAR) and "twice the bet" not in crib_text(HOME)
    assert "lamer" in crib_text(KILL)


@pytest.mark.parametrize(
    ("foul", "home", "bar"),
    [
        (Foul.STRING_BET, "It is a call", "It is a call"),
        (Foul.ONE_CHIP, "It is a call", "It is a call"),
        (Foul.SHOWING, "A warning", "The hand is dead"),
        (Foul.TALK, "A warning", "There is no penalty"),
        (Foul.THROWING, "A time-out of 15 minutes", "A warning"),
        (Foul.CURSING, "A warning", "Removal"),
        (Foul.SIDE_BET, "There is no penalty", "A ban"),
    ],
)
def test_a_staged_foul_gets_each_houses_ruling(foul, home, bar):
    for rules, ruling in ((HOME, home), (BAR, bar)):
        staged = incidents(rules, foul, facing_a_raise(rules), 1, was_warned=True)
        assert {incident.ruling for incident in staged} == {ruling}


@pytest.mark.parametrize("acted", [("fold", 0, 0), ("call", 600, 600), ("raise", 2000, 2000)])
def test_an_opponents_slip_never_changes_their_move(acted):
    view, move = facing_a_raise(BAR), Acted(1, 1, *acted)
    verdicts = [slip_behind(BAR, view, move, seed).verdict for seed in range(40)]
    assert {v.action.kind for v in verdicts if v.action} <= {move.do}
    assert all(v.action.amount == move.to for v in verdicts if v.action)
    assert len({verdict.foul for verdict in verdicts}) > 5


def test_a_missed_foul_is_the_next_to_be_asked():
    for foul in (Foul.TAP, Foul.SPLASH):
        note_answer(key := schedule_key(HOME, foul), is_right=False)
        assert quiz.on_conduct(QuizTable(HOME, 1), in_asking_order).key == key
        note_answer(key, is_right=True)
        assert quiz.on_conduct(QuizTable(HOME, 1), in_asking_order).key != key


def test_the_check_starts_with_a_slip_and_repeats_a_miss_until_it_is_right():
    note_answer(key := schedule_key(HOME, Skill.CUT), is_right=False)
    check, asked = NightCheck(HOME, 1, in_asking_order), []
    while check.waiting:
        asked.append(check.waiting[0].key)
        check.mark(is_right=asked[-1] != key or asked.count(key) == 3)
    assert check.size == len(set(asked)) == 12
    assert [asked[0], *asked[12:]] == [key] * 3 and check.missed == {key}


@pytest.mark.parametrize("rules", [BAR, KILL, CLUB])
def test_the_check_is_well_formed(rules):
    check = NightCheck(rules, 1)
    assert check.size >= 10
    for question in check.waiting:
        assert question.options.count(question.right) == 1 < len(question.options)
        assert all(question.why.paragraphs)


def test_each_game_is_introduced_in_three_lines_and_only_once():
    for game in GAMES.values():
        assert all(len(f"{label}: {text}") <= 78 for label, text in introduction(game).items())
    assert introduction(GAMES["omaha8"]) == {
        "Deal": "4 down; 3 shared; 1 shared, twice. Bet after each.",
        "Wins": "half to the best five cards, half to the best low, 8 or under.",
        "Trap": "exactly two of your own cards must play, for each half.",
    }
    assert all(len(introduction(game)) == 3 for game in CLUB.games_dealt)
    assert [meet_game(name) for name in ("razz", "stud", "razz")] == [True, True, False]


def test_the_options_have_the_hands_own_figures():
    told = dict(options(facing_a_raise(HOME)))
    assert told["Call (c)"].startswith("pay 60") and "60 + 40 = 100" in told["Raise (r)"]
