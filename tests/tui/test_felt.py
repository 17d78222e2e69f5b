"""The table's state and its drawing, for every game, seat count and size."""

from itertools import combinations

import pytest
from rich.cells import cell_len
from textual.geometry import Region

from holdem_tui import deal, load_ruleset
from holdem_tui.chance import uniform
from holdem_tui.history.table_state import table_states
from holdem_tui.poker.cards import card_symbol, parse_cards
from holdem_tui.poker.games import GAMES
from holdem_tui.text import amount
from holdem_tui.tui.shell.filters import to_ascii
from holdem_tui.tui.table.oval import OvalLayout
from holdem_tui.tui.table.scene import Scene
from holdem_tui.tui.widgets.art import empty_table
from holdem_tui.tui.widgets.canvas import Canvas, fit
from holdem_tui.tui.widgets.look import Look
from tests.poker.own_games import RELEASED

HOME, KILL = load_ruleset("home-league"), load_ruleset("kill-pot")
SIZES = [(80, 14), (88, 22), (84, 33), (84, 30), (80, 30), (116, 38), (164, 53)]
AWKWARD = [
    "[/x]",
    "[b]Bo",
    "李小龙的朋友们在这里打牌吧",
    "🂡😀👩‍👩‍👧",
    "A♠\ufe0f",
    "e\u0301" * 20,
    "W" * 40,
    '"\\',
]


def random_hand(game, seed, rules=KILL, players=8):
    stacks = [500 * (2 + (seat * seed) % 7) for seat in range(players)]
    hand = deal(rules, stacks=stacks, seed=seed, game=game)
    while hand.to_act:
        yield hand
        roll = uniform(seed, len(hand.events))
        if roll < 0.1:
            hand.fold()
        elif roll < 0.35 and hand.legal.max_raise:
            hand.raise_to(hand.legal.max_raise)
        else:
            hand.call()
    yield hand


def drawn(table, size, look=None):
    canvas = Canvas(*size, "#ffffff", "#000000")
    OvalLayout(canvas, Scene(table, look or Look())).draw()
    return [canvas.line(y) for y in range(canvas.height)]


@pytest.mark.parametrize("game", GAMES)
def test_the_table_state_agrees_with_the_engine_and_hides_what_it_must(game):
    for seed in range(4):
        for hand in random_hand(game, seed):
            table, view = table_states(hand.events, 1)[-1], hand.view(1)
            assert {number: seat.stack for number, seat in table.seats.items()} == hand.stacks
            assert table.pot == (view.pot if hand.to_act else 0)
            seen = {card for seat in table.seats.values() for card in seat.cards} - {None}
            public = (*view.up_cards.values(), *view.shown.values())
            assert seen == {card for cards in (view.cards, *public) for card in cards}


def test_side_pots_are_counted_apart_from_the_round():
    hand = deal(HOME, stacks=[2000, 2000, 2000, 325], level=3)
    hand.raise_to(325), hand.raise_to(600), hand.call(), hand.fold(), hand.raise_to(200)
    table = table_states(hand.events, 1)[-1]
    assert (table.pot_amounts, table.wagered, table.pot) == ((1025, 550), 200, 1775)


def test_the_five_winning_cards_are_marked():
    hand = deal(HOME, stacks=[2000] * 2, cards={1: "AhKd", 2: "QsQc"}, board="Ac9d5h3s2d")
    while hand.to_act:
        hand.call()
    scene = Scene(table_states(hand.events, 1)[-1], Look())
    assert scene.winning_cards == set(parse_cards("AhAcKd9d5h"))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", range(2, 11))
def test_no_seat_wager_or_button_is_covered(size, players):
    rules = load_ruleset("home-league", [f"table_size={players}"])
    hand = deal(rules, stacks=[90_000 + 1000 * seat for seat in range(players)], seed=1)
    for step in range(players):
        hand.raise_to(1005 * (step + 1))
    table = table_states(hand.events, 1)[-1]
    text = "\n".join(drawn(table, size))
    for seat in table.seats.values():
        assert f"{seat.stack:,}" in text
        assert f" {seat.bet:,}" in text
    assert "(D)" in text
    assert f"POT {table.pot:,}" in text


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", [*RELEASED, "big-o", "single-draw"])
def test_every_marker_and_own_card_shows_in_a_kill_pot(game, size):
    for button in range(1, 9):
        hand = deal(KILL, stacks=[4000] * 8, seed=1, game=game, button=button, killer=button)
        for _ in range(7):
            hand.call()
        table = table_states(hand.events, 1)[-1]._replace(lamer=button)
        text = "\n".join(drawn(table, size, Look(colour=False)))
        assert "(D) ON" in text
        assert "(K)" in text and "(L)" not in text
        assert text.count(amount(table.price, cash=True)) >= 8
        assert all(card_symbol(card) in text for card in table.seats[1].cards)


@pytest.mark.parametrize("game", ["omaha", "big-o", "stud", "five-card-stud", "single-draw"])
def test_no_plate_lies_over_anyones_cards(game):
    table = table_states(deal(KILL, [4000] * 8, seed=1, game=game).events, 1)[-1]
    for size in [*SIZES, (84, 31), (100, 30)]:
        covers = OvalLayout(Canvas(*size, "#ffffff", "#000000"), Scene(table, Look())).draw().covers
        plates = [one for one in covers if one.size == covers[0].size]
        # A hand's region has a spare column at each side.
        hands = [one.shrink((0, 1, 0, 1)) for one in covers if one not in plates]
        assert not any(a.overlaps(b) for a, b in combinations([*plates, *hands], 2)), size


def test_a_bring_in_is_named_in_full():
    table = table_states(next(random_hand("stud", 1)).events, 1)[-1]
    assert "bring-in" in "".join(drawn(table, SIZES[0]))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", ["stud", "omaha"])
def test_every_card_shows_at_a_full_showdown(game, size):
    hand = deal(load_ruleset("kill-pot", ["showdown=everyone"]), [4000] * 7, seed=1, game=game)
    while hand.to_act:
        hand.call()
    table = table_states(hand.events, 1)[-1]
    text = "\n".join(drawn(table, size, Look(colour=False)))
    assert all(card_symbol(card) in text for seat in table.seats.values() for card in seat.cards)


def test_four_backs_can_be_counted_and_a_ten_is_always_t():
    hand = deal(KILL, [4000] * 3, game="omaha", cards={1: "TsTh2c3c"})
    text = "\n".join(drawn(table_states(hand.events, 1)[-1], SIZES[0]))
    assert text.count("# # # # ") == 2 and "10" not in text


def test_a_winner_is_shown_what_they_are_up():
    hand = deal(HOME, stacks=[2000] * 2, cards={1: "AhAd", 2: "7s2c"}, board="Ac9d5h3sJd")
    while hand.to_act:
        hand.call()
    assert Scene(table_states(hand.events, 1)[-1], Look()).status(1) == "+20"


@pytest.mark.parametrize("size", SIZES[::2])
@pytest.mark.parametrize("game", ["omaha8", "stud"])
def test_awkward_names_stay_text_and_move_nothing(game, size):
    plain = table_states(next(random_hand(game, 1)).events, 1)[-1]
    seats = {n: seat._replace(name=AWKWARD[n - 1]) for n, seat in plain.seats.items()}
    lines = drawn(plain._replace(seats=seats), size)
    assert "[/x]" in "".join(lines)
    for line, usual in zip(lines, drawn(plain, size), strict=True):
        assert cell_len(line) == size[0] == len(to_ascii(line))
        assert [x for x, cell in enumerate(to_ascii(line)) if cell == "$"] == [
            x for x, cell in enumerate(usual) if cell == "$"
        ]


@pytest.mark.parametrize("name", AWKWARD)
def test_a_name_is_cut_to_its_room(name):
    assert all(cell_len(fit(name, room)) <= room for room in range(12))


@pytest.mark.parametrize("game", ["holdem", "omaha8", "stud8"])
def test_a_table_with_no_room_still_draws(game):
    """A terminal that shrinks is drawn once more before the game pauses."""
    *_, hand = random_hand(game, 3)
    for table in table_states(hand.events, 1)[::4]:
        for size in [(1, 1), (5, 2), (20, 30), (40, 3), (42, 10), (79, 1)]:
            assert [cell_len(line) for line in drawn(table, size)] == [size[0]] * size[1]


def test_the_empty_table_is_drawn_once_for_a_size():
    area = Region(0, 0, 80, 14)
    assert empty_table(Look(), area, area, 10, 2) is empty_table(Look(), area, area, 10, 2)
