import re
from pathlib import Path

import pytest

from holdem_tui import paths
from holdem_tui.coach.progress.course import Progress, count_answer, finish_lesson, load_progress
from holdem_tui.errors import HoldemError
from holdem_tui.learn import lessons as course
from holdem_tui.learn.lessons import lesson_named, lessons
from holdem_tui.learn.topics.basics import RANKINGS
from holdem_tui.tui.table.prompt import pages
from tests.learn.pupils import PUPILS, play

SCENES = {scene.situation: scene for lesson in lessons() for scene in lesson.scenes}
VERSION_1 = 'version = 1\nlessons = ["raising", "stud"]\nquiz_asked = 3\nquiz_right = 2\n'


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_holds_up_whatever_the_learner_does(name):
    endings = set()
    for way, pupil in PUPILS.items():
        tutor, said = play(SCENES[name], pupil)
        endings.add(tutor.closing)
        assert said[0] == tutor.situation.about
        assert all(words and not re.search(r"[{}]", words) for words in said), way
        assert all(len(page) <= 3 * 78 for words in said for page in pages(words, 3))
        assert len(pages(tutor.closing, 3)) == 1
        if way == "obeys":
            assert tutor.unsaid == tutor.unasked == []
    assert endings == {SCENES[name].closing, SCENES[name].missed} - {""}


def test_a_ruling_is_asked_for_before_it_is_told():
    said = play(SCENES["exposed-card"], PUPILS["obeys"])[1]
    assert [words.endswith("What is the ruling?") for words in said[1:5]] == [True, False] * 2
    assert "That is no misdeal here" in said[2] and "too early to be replaced" in said[4]


def test_the_lesson_on_misdeals_asks_for_no_move():
    for scene in lesson_named("misdeals").scenes:
        assert not any("Press" in words for words in play(scene, None)[1])


def test_folding_the_first_hand_offers_it_again():
    tutor, said = play(SCENES["first-hand"], PUPILS["folds"])
    assert tutor.was_missed and said[-1].startswith("You folded")


def test_the_first_hand_gives_the_order_of_the_hands():
    said = " ".join(play(SCENES["first-hand"], PUPILS["obeys"])[1]).partition("Hands rank")[2]
    places = [said.index(name.lower()) for name, _, _ in reversed(RANKINGS)]
    assert places == sorted(places)


def test_captions_take_their_numbers_from_the_rules():
    home, bar = (
        play(SCENES[name], PUPILS["obeys"])[1][2] for name in ("raise-home", "raise-blinds-up")
    )
    assert "600 + 400 = 1,000" in home and "twice that is 1,200" in bar


def test_it_is_the_learner_who_changes_tables():
    for name in ("moving-home", "moving-blinds-up"):
        tutor, _ = play(SCENES[name], PUPILS["folds"])
        assert tutor.session.game.state.where("You")[0] == 2


def test_every_situation_file_is_in_the_course_and_every_lesson_in_the_docs():
    files = Path(course.__file__).with_name("course").glob("*.toml")
    assert {path.stem for path in files} == SCENES.keys()
    page = (Path(__file__).parents[2] / "docs" / "first-night.md").read_text(encoding="utf-8")
    names = page.split("`holdem learn NAME`")[1].split("\n\n")[0]
    assert re.findall("`(.+?)`", names) == [lesson.id for lesson in lessons()]


def test_a_lesson_is_found_by_name_or_number(holdem):
    assert lesson_named(" Side-Pots") is lesson_named("3")
    status, _, error = holdem("learn", "side-pot")
    assert status == 2 and "Did you mean side-pots?" in error


def test_progress_is_kept_in_version_1():
    finish_lesson("raising"), finish_lesson("stud"), finish_lesson("raising")
    for is_right in (True, False, True):
        count_answer(is_right=is_right)
    assert paths.progress_file().read_text() == VERSION_1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_version_1_is_read(home, encoding):
    home.mkdir()
    paths.progress_file().write_bytes(VERSION_1.replace("\n", "\r\n").encode(encoding))
    assert load_progress() == Progress(lessons=("raising", "stud"), quiz_asked=3, quiz_right=2)


@pytest.mark.parametrize("text", ["version = 2", "lessons = 3", "[[", "\0\0\0\1"])
def test_a_progress_file_that_cannot_be_read_is_reported_and_kept(home, text):
    home.mkdir()
    paths.progress_file().write_text(text)
    with pytest.raises(HoldemError, match=r"progress\.toml"):
        load_progress()
    finish_lesson("stud")
    assert load_progress().lessons == ("stud",)
    assert (home / "progress.old").read_text() == text
