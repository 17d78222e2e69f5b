"""Files and folders of hands, gathered for the app and for `hands review`."""

import gc
import json
import tracemalloc

import pytest

from holdem_tui.coach.progress.marks import missed_due, read_marked
from holdem_tui.errors import HoldemError
from holdem_tui.history.hand_files import entries_at
from holdem_tui.history.imported import ImportedHands, PrizeList, prizes_from
from tests.history.site_hands import OHH, POKERNOW, STARS, STEAL, pokernow, stars

RAKE = STARS["rake"].text
SHOWN_STEAL = (STEAL[0] + "; END; Ada shows a A♠, A♥.", *STEAL[1:])
# Three are left, two are paid, and the short stack has folded.
BUBBLE = stars(
    "Bo: posts small blind 100; Cy: posts big blind 200; *** HOLE CARDS ***; Dealt to Cy [Ah Td];"
    " Ada: folds; Bo: raises 3800 to 4000 and is all-in; Cy: folds;"
    " Uncalled bet (3800) returned to Bo; Bo collected 400 from pot",
    "Total pot 400 | Rake 0",
    "PokerStars Hand #9: Tournament #1, Hold'em No Limit - Level V (100/200) - 2024/01/01 1:00:00",
    ("100", "4000", "2000"),
)


def imported(tmp_path, text):
    (tmp_path / "hands.txt").write_text(text, encoding="utf-8")
    return ImportedHands(tmp_path / "hands.txt")


def test_a_folders_hands_come_in_order_of_play_and_once_each(tmp_path):
    later = RAKE.replace("#7001", "#5").replace(" 9:05:00", " 10:00:00")
    (tmp_path / "sub").mkdir()
    for name, text in {"a": later + RAKE, "sub/b": RAKE, "notes": "hi", ".hidden": "x"}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    hands = ImportedHands(tmp_path)
    assert [hand.label for hand in hands.logbook(None).hands()] == ["7001", "5"]
    assert [
        ("notes holds no hand" in told, "1 hand came a second" in told) for told in hands.left_out
    ] == [
        (True, False),
        (False, True),
    ]


@pytest.mark.parametrize(
    ("text", "saved_again"),
    [
        (RAKE, RAKE.replace("\n", " \n\n")),
        (pokernow(STEAL), pokernow(STEAL, newest_first=False, delimiter=";")),
        *((text, f"[{json.dumps(json.loads(text))}]") for text in [OHH["a raise is a total"].text]),
    ],
    ids=["text", "PokerNow", "OHH"],
)
def test_a_hand_keeps_its_identity_in_another_file_and_shares_it_with_no_other(
    tmp_path, text, saved_again
):
    other = text.replace("700", "800").replace("id1", "id2")
    first, again, another = (
        imported(tmp_path, each).logbook(None).hand(0).identity
        for each in (text, saved_again, other)
    )
    assert first == again != another


def test_you_are_found_where_the_file_gives_you_away(tmp_path):
    assert imported(tmp_path, RAKE).own_name == "Ada"
    assert imported(tmp_path, pokernow(STEAL, STEAL)).own_name is None
    hands = imported(tmp_path, pokernow(STEAL, SHOWN_STEAL))
    assert (hands.own_name, hands.player_named("ADA @ a-1")) == ("Ada", "Ada")
    assert [hand.is_reviewable("Ada") for hand in hands.logbook("Ada").hands()] == [True, True]
    with pytest.raises(
        HoldemError, match=r"Nobody in hands\.txt is called 'Zed'\. The players are"
    ):
        hands.player_named("Zed")


def test_a_hand_is_not_reviewed_with_cards_that_the_coach_would_have_to_make_up(tmp_path):
    assert not imported(tmp_path, RAKE).logbook("Bo").hand(0).is_reviewable("Bo")
    two_boards = imported(tmp_path, POKERNOW["a bomb pot on two boards"].text)
    assert not two_boards.logbook("Ada").hand(0).is_reviewable("Ada")


def test_prizes_count_in_their_own_tournament_from_its_final_table(tmp_path):
    later = BUBBLE.replace("#9", "#10").replace("1:00:00", "2:00:00")
    hands = imported(tmp_path, BUBBLE + later + later.replace("#10", "#11").replace("#1,", "#2,"))
    logbook = hands.logbook("Cy", [PrizeList(prizes_from("65 35"), 1, "1")])
    prizes = [hand.record.setup.prizes for hand in logbook.hands()]
    assert [each and each.money for each in prizes] == [None, (6500, 3500, 0), None]


@pytest.mark.parametrize("text", ["", "lots", "0, 0", "1,000, 500", "-5", "1.234"])
def test_bad_prizes_are_refused(text):
    with pytest.raises(HoldemError, match="prizes"):
        prizes_from(text)


@pytest.mark.parametrize(
    "text", [RAKE, pokernow(STEAL), OHH["a raise is a total"].text], ids=range(3)
)
def test_ten_times_the_hands_are_read_in_the_same_memory(tmp_path, text):
    def peak(hands):
        (tmp_path / "hands").write_text(text * hands, encoding="utf-8")
        gc.collect()
        tracemalloc.start()
        assert sum(1 for _ in entries_at(tmp_path / "hands")) == hands
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    allowed = peak(40) + 0.3 * 360 * len(text)
    # Whatever else the process allocates counts too, such as the coverage tool's own work.
    assert any(peak(400) < allowed for _ in range(3))


def test_check_takes_a_folder_and_names_what_else_is_in_it(holdem, tmp_path):
    (folder := tmp_path / "hands").mkdir()
    (folder / "a.txt").write_text("Winamax Poker - CashGame")
    assert holdem("hands", "check", folder).status == 2
    (folder / "b.txt").write_text(RAKE, encoding="utf-8")
    outcome = holdem("hands", "check", folder, "--json")
    lines = [json.loads(line) for line in outcome.out.splitlines()]
    assert [(line["file"][-5:], line["hand"], line["status"], line["rake"]) for line in lines] == [
        ("a.txt", None, "unsupported", None),
        ("b.txt", 7001, "ok", 0.3),
    ]
    assert outcome.status == 0


def test_review_prints_a_line_a_decision_and_weighs_the_prizes(holdem, tmp_path):
    (path := tmp_path / "bubble.txt").write_text(BUBBLE)
    for_chips, for_prizes = (
        json.loads(holdem("hands", "review", path, "--json", *more).out)
        for more in ([], ["--prizes", "50,50"])
    )
    assert list(for_chips) == ["hand", "round", "did", "best", "cost", "margin", "method"]
    assert [for_chips[key] for key in ("hand", "round", "did")] == [9, 1, "fold"]
    assert (for_chips["best"], for_chips["cost"] > 0.5) == ("call 1,800, all-in", True)
    assert (for_prizes["best"], for_prizes["cost"]) == ("fold", 0)
    assert "Cy made 1 decision in 1 hand." in holdem("hands", "review", path).out
    assert (len(read_marked().sound), missed_due()) == (1, 1)


def test_review_asks_which_player_is_you(holdem, tmp_path):
    (path := tmp_path / "log.csv").write_text(pokernow(STEAL), encoding="utf-8")
    outcome = holdem("hands", "review", path)
    assert (outcome.status, "Give --player NAME. The players are Ada," in outcome.err) == (2, True)
    assert "raise to 60" in holdem("hands", "review", path, "--player", "ada").out
