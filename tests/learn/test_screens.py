import threading

import pytest

from holdem_tui import deal
from holdem_tui.coach.progress.course import load_progress
from holdem_tui.errors import IllegalAction
from holdem_tui.history.logbook import logged
from holdem_tui.history.narration.narrator import narrate
from holdem_tui.learn.lessons import lessons
from holdem_tui.poker.actions import Action
from holdem_tui.rules.loading.load import load_ruleset
from holdem_tui.tui.screens.history.review import ReviewScreen
from holdem_tui.tui.screens.learn.lesson_table import LessonMode
from holdem_tui.tui.screens.learn.lessons import LearnScreen
from holdem_tui.tui.screens.learn.quiz import QuizScreen
from holdem_tui.tui.screens.rulebook.book import BookScreen
from holdem_tui.tui.screens.rulebook.prose import Pager
from holdem_tui.tui.screens.rulebook.why import RefusalDialog, WhyScreen
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.screens.train.menu import TrainScreen
from holdem_tui.tui.shell.page import Page
from tests.coach.test_coach import QUICK, at_round, facing_all_in
from tests.tui.driving import running, screen_text, until

HOME = load_ruleset("home-league")


async def play_scene(pilot, key):
    """Read every caption, and press `key` at every turn, until the scene is done."""
    table = await until(
        pilot, lambda: isinstance(pilot.app.screen, TableScreen) and pilot.app.screen
    )
    bar, pacer = table.view.prompts, table.pacer
    while not table.mode.is_done:
        await until(
            pilot, lambda: table.mode.is_done or pacer.is_paused or table.turn or bar.prompt
        )
        if bar.prompt:
            await pilot.press("1", *["enter"] * bool(bar.prompt.parse))
        elif table.pacer.is_paused:
            await pilot.press("space")
        elif table.turn:
            await pilot.press(key)
    return table


async def test_a_lesson_is_played_at_the_table_and_remembered():
    async with running(lambda: LearnScreen(lessons()[6]), name="[/b] Zoë") as pilot:
        await until(pilot, "As the blinds grow")
        first = await play_scene(pilot, "f")
        await until(pilot, "In a race you may gain")
        await pilot.press("space")
        await until(pilot, lambda: pilot.app.screen is not first)
        assert load_progress().lessons == ()
        await play_scene(pilot, "f")
        await pilot.press("space")
        await until(pilot, "Lessons done: 1 of 12")
        assert load_progress().lessons == ("colour-up",)


async def test_a_missed_point_is_offered_again_and_leaving_finishes_nothing():
    async with running(LearnScreen) as pilot:
        await pilot.press("enter")
        first = await play_scene(pilot, "f")
        await until(pilot, "Try again")
        await pilot.press("space")
        await until(pilot, lambda: pilot.app.screen is not first)
        await until(pilot, "Your first hand, 1 of 3")
        await pilot.press("escape")
        await until(pilot, "Never played?")


async def test_the_book_is_searched_compared_and_exported(home):
    async with running(BookScreen) as pilot:
        await pilot.press("slash", "b", "u", "r", "enter")
        await until(pilot, "Burn card: the top card")
        await pilot.press("s")
        await until(pilot, "beside which?")
        await pilot.press("enter")
        await until(pilot, "It costs nothing to enter")
        await pilot.press("escape", "e")
        await until(pilot, "The handout is in")
        (path,) = (home / "exports").iterdir()
        assert path.read_text(encoding="utf-8").startswith("# Home league")


async def test_why_opens_on_the_last_ruling_and_moves_to_any_line():
    hand = deal(HOME, [2000, 2000, 15, 2000], seed=1)
    hand.call()
    lines = narrate(hand.events, "Seat 1")
    async with running(lambda: WhyScreen(lines, HOME, "Seat 1")) as pilot:
        await until(pilot, "owed 20 and had only 15")
        await pilot.press("down")
        await until(pilot, "paid 20 to stay in")
        await pilot.press("left", "b")
        await until(pilot, "Short or uncalled bets (G7)")
        assert isinstance(pilot.app.screen, BookScreen)


async def test_the_refusal_fits_the_smallest_terminal():
    hand = at_round(2, cards={1: "9s8s"}, board="Ts7s2d")
    with pytest.raises(IllegalAction) as refusal:
        hand.apply(Action("bet", 5))
    async with running(Page) as pilot:
        pilot.app.push_screen(RefusalDialog(refusal.value, hand.view(), HOME))
        await until(pilot, "A bet here is at least 20")


async def test_the_quiz_marks_answers_and_keeps_the_score():
    async with running(lambda: QuizScreen(seed=1)) as pilot:
        quiz = pilot.app.screen
        await pilot.press(str(quiz.question.options.index(quiz.question.right) + 1))
        await until(pilot, "Right.")
        await pilot.press("1", "enter")
        wrong = next(
            n for n, one in enumerate(quiz.question.options, 1) if one != quiz.question.right
        )
        await pilot.press(str(wrong))
        await until(pilot, "Not quite.")
        assert "1 right of 2" in screen_text(pilot.app)
    assert (load_progress().quiz_asked, load_progress().quiz_right) == (2, 1)


async def test_one_key_deals_another_practice_and_nothing_is_saved(home):
    def table():
        return isinstance(pilot.app.screen, TableScreen) and pilot.app.screen

    async with running(lambda: TrainScreen(QUICK, seed=1), pace="slow") as pilot:
        await pilot.press("p", "5", "2")
        await until(pilot, "Your stack: shortest")
        await pilot.press("2")
        first = await until(pilot, table)
        await pilot.press("n")
        await until(pilot, lambda: table() and table() is not first)
        assert table().session.game.state.seed != first.session.game.state.seed
    assert not home.exists()


async def test_the_review_gives_a_mistakes_place_and_margin_and_opens_the_hand():
    hands = [logged(facing_all_in("AsAh", "fold"), week=3)]
    async with running(lambda: ReviewScreen(hands, "Seat 2")) as pilot:
        await until(pilot, "big blind, 100 BB")
        await until(pilot, "luck taken out")
        assert "#w3 1 " in screen_text(pilot.app)
        await pilot.press("tab")
        await until(pilot, "chose to fold, at a cost of")
        assert "simulated)" in screen_text(pilot.app)
        assert "To work on: folding hands that are worth playing (once" in screen_text(pilot.app)
        await pilot.press("enter")
        await until(pilot, lambda: type(pilot.app.screen).__name__ == "ReplayScreen")


async def test_a_lesson_is_picked_by_its_number():
    async with running(LearnScreen) as pilot:
        await pilot.press("3", "1", "2", "enter")
        await until(pilot, "Kill pots, 1 of 4")
        await until(pilot, "l log  n next part  g again")


async def test_a_search_points_to_the_games_that_have_the_rule():
    async with running(BookScreen) as pilot:
        await pilot.press("slash", *"razz")
        await until(pilot, "There are rules on this in: Kill pot")
        await pilot.press("enter", "s", "enter")
        await until(pilot, "It costs nothing")
        await pilot.press("space")
        await until(pilot, lambda: "It costs nothing" not in screen_text(pilot.app))


async def test_a_full_review_leaves_room_for_the_reason():
    records = [facing_all_in("7c2d", "call")] * 10
    async with running(lambda: ReviewScreen(map(logged, records), "Seat 2")) as pilot:
        await until(pilot, "10 mistakes")
        await pilot.press("tab")
        await until(pilot, "chose to call")
        assert pilot.app.screen.query_one(Pager).size.height >= 8


async def test_a_review_lists_the_costliest_while_it_grades_and_every_mistake_at_the_end():
    more = threading.Event()

    def hands():
        yield from map(logged, [facing_all_in("7c2d", "call")] * 35)
        more.wait(60)

    async with running(lambda: ReviewScreen(hands(), "Seat 2")) as pilot:
        await until(pilot, "35 mistakes")
        listed = pilot.app.screen.query_one("OptionList")
        assert (listed.option_count, pilot.app.screen.sub_title) == (30, "still grading...")
        more.set()
        await until(pilot, lambda: not pilot.app.screen.sub_title)
        assert listed.option_count == 35


async def test_a_review_of_no_hands_says_so():
    async with running(lambda: ReviewScreen([], "You")) as pilot:
        await until(pilot, "You have not finished a hand yet.")


async def test_a_long_description_is_cut_at_a_word():
    async with running(TrainScreen) as pilot:
        await pilot.press("r")
        await until(pilot, "12-minute levels,...")


async def test_the_longest_caption_leaves_a_line_of_the_log_on_the_smallest_terminal():
    async with running(lambda: TableScreen(LessonMode(lessons()[0]))) as pilot:
        await until(pilot, "Welcome.")
        await pilot.press("space")
        await until(pilot, "(D) marks the dealer's seat")
        assert pilot.app.screen.query_one("#caption").size.height == 3
        await until(pilot, "Carl posts the big blind, 20.")
