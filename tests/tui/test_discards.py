import pytest

from holdem_tui import deal
from holdem_tui.history.table_state import table_states
from holdem_tui.poker.cards import card_symbol, cards_text
from holdem_tui.tui.widgets.look import Look
from tests.poker.own_games import CLUB, EVERY_GAME, RELEASED
from tests.poker.playing import call_down
from tests.tui.driving import click_on, press, running, screen_text, until
from tests.tui.staged import one_hand, sitting
from tests.tui.test_felt import drawn


async def test_cards_are_picked_by_key_or_click_and_only_enter_gives_them_up():
    session = sitting("five-card-draw", 2, cards={1: "7sAhKc2dAd9h9d"})
    async with running(lambda: one_hand(session)) as pilot:
        await until(pilot, "YOUR TURN")
        await press(pilot, "k")
        await until(pilot, "[enter] Stand pat")
        await press(pilot, "k")
        assert "Pick cards to change, with 1-5" in screen_text(pilot.app)
        await press(pilot, "1", "escape", "3", "3", "5")
        await click_on(pilot, " 4 7♠")
        await until(pilot, "[enter] Draw 2")
        assert screen_text(pilot.app).count(" out ") == 2 + 2
        await press(pilot, "enter")
        await until(pilot, "drew: you 2, Bea pat")
        assert cards_text(session.hand.view(1).cards) == "AhKcAd9h9d"


@pytest.mark.parametrize("game", sorted(EVERY_GAME.keys() - RELEASED))
def test_every_card_of_a_showdown_fits_the_smallest_table(game):
    rules = CLUB.model_copy(update={"showdown": "everyone", "table_size": 8})
    seats = min(8, EVERY_GAME[game].most_players)
    hand = call_down(deal(rules, [4000] * seats, seed=1, game=game))
    table = table_states(hand.events, 1)[-1]
    text = "\n".join(drawn(table, (80, 14), Look(colour=False)))
    cards = [*table.board, *(card for seat in table.seats.values() for card in seat.cards)]
    assert [card_symbol(card) for card in cards if card_symbol(card) not in text] == []
