"""Logbooks, filters, the replayer's steps and practice, without a screen."""

import tomllib

import pytest

from holdem_tui import deal, load_ruleset
from holdem_tui.errors import HoldemError
from holdem_tui.history.careers import careers, careers_csv
from holdem_tui.history.filters import KINDS, Filter
from holdem_tui.history.frames import frames
from holdem_tui.history.logbook import logbook_of
from holdem_tui.history.narration.narrator import narrate
from holdem_tui.history.record import records_in
from holdem_tui.history.statistics import Statistics
from holdem_tui.league.tournament.events import Finish
from holdem_tui.play.start import new_session
from holdem_tui.poker.actions import FOLD
from holdem_tui.sandbox.retry import decision_to_retry, retry
from holdem_tui.saves.logbooks import logbook_of_game, logbook_of_save
from holdem_tui.saves.opening import create_save
from tests.history.hands import call_down, house_hands, saved_game


def showdown():
    """Ada's ace-king beats Cy's sevens, which are mucked, after Bo folds."""
    cards = {1: "AhKd", 2: "QsQc", 3: "7c7d"}
    hand = deal(load_ruleset("home-league"), [900] * 3, cards=cards, board="Ac9d4s2hJc", seed=1)
    hand.raise_to(60)
    hand.fold()
    for _ in range(6):
        hand.call()
    hand.raise_to(300)
    return call_down(hand)


@pytest.mark.parametrize(
    ("viewer", "kinds"),
    [
        ("Ada", {"All", "Hands you played", "Hands you won", "Showdowns", "Pots"}),
        ("Bo", {"All", "Showdowns", "Pots"}),
        ("Cy", {"All", "Hands you played", "Hands you played and lost", "Showdowns", "Pots"}),
        (None, {"All", "Showdowns", "Pots"}),
    ],
)
def test_each_kind_of_hand(viewer, kinds):
    kept = {kind.label for kind in KINDS if Filter(kind).keeps(showdown(), viewer)}
    assert {label if "you" in label else label.split()[0] for label in kept} == kinds


def test_a_search_finds_players_games_and_only_cards_that_were_seen():
    def found(viewer):
        words = ["cy", "bo", "holdem", "razz", "AK", "kdAh", "AsK", "AA", "77", "cy AK", "(["]
        return [word for word in words if Filter(words=word).keeps(showdown(), viewer)]

    assert found("Ada") == ["cy", "holdem", "AK", "kdAh", "cy AK"]
    assert "77" in found(None)


def test_the_steps_tell_the_whole_hand_and_end_on_its_stacks():
    for record in house_hands(48, seed=2):
        steps = frames(record, "Ada")
        assert [line for step in steps for line in step.lines] == narrate(record.events, "Ada")
        assert {n: seat.stack for n, seat in steps[-1].table.seats.items()} == record.stacks
        waiting = {step.decisions: step.table.to_act for step in steps if step.table.to_act}
        assert list(waiting.values())[: len(record.decisions)] == [a.seat for a in record.decisions]


def test_practice_starts_at_the_viewers_next_decision_or_their_last():
    record = showdown()
    assert [decision_to_retry(record, "Cy", made) for made in (0, 2, 3, 99)] == [2, 2, 3, 9]
    assert decision_to_retry(record, None, 1) == 1
    with pytest.raises(HoldemError, match="no decision"):
        decision_to_retry(record, "Di", 0)


def test_any_decision_can_be_played_again_with_the_same_cards():
    for record in house_hands(16, seed=3):
        if not record.decisions:
            continue
        decision = len(record.decisions) // 2
        session = retry(logbook_of([record], "", None), record, decision)
        events = session.advance()
        assert session.pending.view.seat == record.decisions[decision].seat
        session.answer(FOLD)
        (again,) = records_in(events + session.advance())
        assert again.decisions[:decision] == record.decisions[:decision]
        assert all(again.dealt[s][:2] == record.dealt[s][:2] for s in record.cards)


def test_a_games_logbook_joins_its_save_to_the_hands_not_yet_saved():
    session = new_session(load_ruleset("kill-pot"), players=3, person="Me", seed=1, hands=9)
    session.people.clear()
    with create_save(session, "game"):
        with pytest.raises(HoldemError, match="not finished a hand"):
            logbook_of_game(session, [])
        shown = []
        while len(shown) < 5:
            shown += records_in(session.advance())
        assert logbook_of_save("game").size == 4
        logbook = logbook_of_game(session, shown[-2:])
        assert [hand.record for hand in logbook.hands()] == shown
        assert logbook.hand(4).record == shown[4]


def test_careers_add_finishes_and_money_to_habits():
    finishes = [Finish("Cy", 1, 7500, 500, 20, 2000), Finish("Cy", 4, 0, 0, 7, 2000)]
    everyone = careers(Statistics([showdown()]), finishes, "Cy", is_cash=False)
    assert [career.name for career in everyone] == ["Cy", "Ada", "Bo"]
    assert careers_csv(everyone).splitlines()[:2] == [
        "name,hands,vpip,pfr,aggression,showdowns,showdowns_won,net_big_blinds,all_ins,"
        "luck_big_blinds,nights,wins,best_place,money",
        "Cy,1,1.0,0.0,0.0,1,0,-18.0,0,0.0,2,1,1,40.00",
    ]


def test_an_export_passes_our_check_and_hides_what_the_player_never_saw(holdem, tmp_path):
    records = saved_game("night", "home-league", players=4)
    own = [record for record in records if record.seat_of("Me")]
    exported = holdem("hands", "export", "night").out
    hands = list(tomllib.loads(exported).values())
    assert len(hands) == len(own)
    for hand, record in zip(hands, own, strict=True):
        for seat, deal_line in zip(hand["seats"], hand["actions"], strict=False):
            was_seen = seat == record.seat_of("Me") or seat in record.shown
            assert deal_line.endswith("????") != was_seen
    (tmp_path / "night.phhs").write_text(exported)
    assert holdem("hands", "check", tmp_path / "night.phhs")[:2] == (0, f"{len(own)} ok\n")
    assert holdem("hands", "export", "night", "--text").out.count("Result:") == len(own)


def test_a_kill_pot_game_exports_as_phh_that_loads(holdem, tmp_path):
    saved_game("club", "kill-pot", players=3, hands=4)
    (tmp_path / "club.phhs").write_text(holdem("hands", "export", "club").out, encoding="utf-8")
    assert holdem("hands", "check", tmp_path / "club.phhs")[:2] == (0, "4 ok\n")
    assert holdem("hands", "export", "nothing").status == 2


def test_viewing_a_bad_file_names_the_cause(holdem, tmp_path):
    (tmp_path / "draw.phh").write_text("variant = 'FKP'")
    outcome = holdem("hands", "view", tmp_path / "draw.phh")
    assert (outcome.status, "not supported" in outcome.err) == (2, True)
