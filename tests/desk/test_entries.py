"""Check-in, knock-outs, seats and the rest, below the screens."""

from copy import deepcopy
from functools import partial
from random import Random

import pytest

from holdem_tui import load_ruleset
from holdem_tui.desk import check_in, figures, knockouts, players, rulings, seats, timing
from holdem_tui.desk.questions import Declined
from holdem_tui.desk.state import Booking
from holdem_tui.errors import HoldemError
from holdem_tui.league.season.record import score
from holdem_tui.league.tournament.state import Terms
from holdem_tui.poker.games import HOLDEM
from holdem_tui.saves.desk import create_desk
from holdem_tui.saves.desk_nights import open_desk
from tests.desk.hosts import NAMES, enter, news, out, play_down, seated, simulate, started

EXTRAS = [
    *("rebuys.each=1", "re_entry.each=1", "re_entry.until_level=3", "buy_in.knockout=1.01"),
    *("points.formula=(entrants - place) / 2 + knockouts - rebuys / 2", "points.decimals=1"),
]


@pytest.mark.parametrize(
    ("ruleset", "count", "changes"),
    [
        ("home-league", 7, []),
        ("home-league", 27, []),
        ("home-league", 14, EXTRAS),
        ("home-league", 12, [*EXTRAS, "rebuys.fixes_place=true"]),
        ("blinds-up", 13, []),
        ("blinds-up", 36, ["level_minutes=1"]),
    ],
)
def test_the_same_bust_outs_give_what_simulation_gives(wall, ruleset, count, changes):
    terms = {"target": "Bo", "bounty": 2201 * (ruleset == "home-league")}
    rules = load_ruleset(ruleset, changes)
    rounds, night, result = simulate(rules, NAMES[:count], count, Terms(**terms))
    save = started(ruleset, count, changes, seed=count, **terms)
    kills = Random(count).sample(rounds, 2)
    for one in rounds:
        if one in kills:
            save.close()
            save = open_desk(save.name)
        wall.jump(save, one.clock - timing.elapsed(save.desk))
        entry = partial(knockouts.knock_out, out_by={bust.name: bust.by for bust in one.busts})
        enter(save, entry, oracle=partial(one.answer, save.desk))
    if night.high_hand_names:
        best = {"names": night.high_hand_names, "value": night.high_hand_value}
        save.enter(partial(players.claim_high_hand, **best))
    assert save.desk.director.result() == result
    assert score(rules, Terms(**terms), save.desk.tally()) == result


def checked_in(count, ruleset="home-league", changes=(), **terms):
    save = create_desk(load_ruleset(ruleset, changes), Booking(1, Terms(**terms)))
    save.enter(partial(check_in.arrive, typed=NAMES[:count]))
    return save


def test_check_in_shows_the_money_the_payouts_the_cap_and_the_chips():
    save = checked_in(22, target="Ada", bounty=2200)
    save.enter(partial(check_in.toggle_paid, name="Bo"))
    assert dict(figures.facts(save.desk)) == {
        "Seats": "1 table of 8, 2 tables of 7",
        "Collect": "$440: $330 purse, $66 championship, $22 bounty, $22 equipment",
        "Unpaid": "$20: Bo",
        "Payouts": "1st $155, 2nd $85, 3rd $65, 4th $25",
        "Points": "1st 32, 2nd 26, 3rd 22, 4th 19",
        "Bounty": "$22 on Ada",
        "Blind cap": "3,000/6,000, at level 15",
        "Chips": "2,000 each: 10×5, 10×25, 12×100, 1×500",
        "In all": "220×5, 220×25, 264×100, 22×500",
    }
    save.enter(partial(check_in.cross_off, name="Ada"))
    assert dict(figures.facts(save.desk))["Bounty"] == "$22 rolls over, with Ada away"


def test_check_in_keeps_the_drawn_bounty_secret_and_knows_the_bonus():
    facts = dict(figures.facts(checked_in(32, "blinds-up", ["late_entry.on_time_bonus=500"]).desk))
    assert facts["Bounty"] == "10 points on a player to be drawn"
    assert facts["Standby"] == f"{NAMES[30]} and {NAMES[31]}"
    assert facts["Chips"].startswith("10,500 each")


@pytest.mark.parametrize("total", [5, 45, 2000, 2015, 1_000_000])
def test_the_chips_handed_out_add_up(total):
    stack = figures.stack_of(load_ruleset("home-league"), total)
    assert sum(chip * count for chip, count in stack.items()) == total


def test_what_cannot_start_is_refused_and_changes_nothing():
    save = checked_in(31)
    for entry, words in (
        (check_in.draw_seats, "at most 30"),
        (partial(check_in.arrive, typed=["Newt", " ADA "]), "Two players would be called Ada"),
        (partial(check_in.arrive, typed=["a\x1bb"]), "control character"),
    ):
        with pytest.raises(HoldemError, match=words):
            save.enter(entry)
    assert (save.desk.state.came, len(save.entries)) == (NAMES[:31], 1)


def test_a_knock_out_asks_nothing_until_someone_must_move(wall):
    save = started()
    wall.jump(save, 60)
    black, red = seated(save, 1), seated(save, 2)
    assert out(save, red[10], by=[red[1]]) == []
    # The big blinds come to seat 6 at one table, and to the empty seat 9 at the other.
    asked = out(save, red[9], black[3], red[6], by=[red[1]])
    assert asked == [f"Where is the button at table {t}?" for t in ("1 (black)", "2 (red)")]
    mover = black[6]
    assert f"MOVE {mover}: table 1 (black) seat 6 to table 2 (red) seat 9." in news(save)
    assert f"{mover} is the big blind next" in news(save)
    save.enter(seats.excuse_mover)
    assert (seated(save, 1)[6], save.desk.state.move.name) == (mover, black[7])
    assert [len(seated(save, table)) for table in (1, 2)] == [9, 9]


def test_a_high_card_move_spares_the_button_and_blinds_and_can_be_overruled(wall):
    save = started("blinds-up", 20, ["points.bounty=0"])
    wall.jump(save, 60)
    first, second = seated(save, 1), seated(save, 2)
    out(save, second[5])
    out(save, second[6], first[1], second[3])
    move = save.desk.state.move
    assert move.from_seat not in (2, 3, 4) and "drew the high card" in news(save)
    assert "waits for the button" in news(save) or "big blind next" in news(save)
    place = save.desk.night.where(move.name)
    save.enter(partial(seats.send_instead, name=first[2]))
    assert save.desk.night.where(first[2]) == place
    assert save.desk.night.where(move.name) == (1, move.from_seat)


def test_it_calls_the_broken_table_the_final_table_and_the_bubble():
    save, said = started(players=21), {}
    for left in range(20, 1, -1):
        play_down(save, left)
        said[left] = news(save)
    assert "breaks: 20 players now fit at 2 tables" in said[20] and said[20].count("MOVE") == 6
    assert "(spades)" in said[20] and said[20].count("waits for the button") == 1
    calls = {"makes the final table": 11, "form the final": 10, "bubble": 5, "in the money": 4}
    for words, left in calls.items():
        assert [count for count, text in said.items() if words in text] == [left]


@pytest.mark.parametrize(
    ("answers", "higher"),
    [
        (["Bo"], "Bo began the hand with more chips"),
        (["They had the same", "Ada"], "Ada had the better hand"),
        (["They had the same", "Their hands tie", "Bo"], "Bo won rock-paper-scissors"),
        (["They had the same", "Their hands tie", "Ada"], "Ada won rock-paper-scissors"),
    ],
)
def test_two_in_one_hand_are_parted_by_as_few_questions_as_will_do(answers, higher):
    save = started(players=5)
    enter(save, partial(knockouts.knock_out, out_by={"Ada": ["Dev"], "Bo": ["Dev"]}), *answers)
    assert higher in news(save) and save.desk.night.out[-1] == higher.split()[0]


def test_hands_at_different_tables_are_not_compared():
    save = started()
    one, other = seated(save, 1)[1], seated(save, 2)[1]
    enter(save, partial(knockouts.knock_out, out_by={one: [], other: []}), "They had the same", one)
    assert save.desk.night.out == [other, one]


def test_a_bounty_needs_its_winners_and_an_odd_cent_needs_the_button(wall):
    save = started(players=6, target="Ada", bounty=2201)
    wall.jump(save, 60)
    with pytest.raises(HoldemError, match="say who"):
        out(save, "Ada")
    out(save, "Ada", "Bo", by=["Bo", "Dev"])
    assert [save.desk.night.entries[name].bounty_money for name in ("Bo", "Dev")] == [1100, 1101]


def test_the_last_hand_before_the_break_may_still_rebuy(wall):
    save = started(players=6, changes=["rebuys.each=2", "add_on.chips=1000", "add_on.cost=5"])
    wall.jump(save, 61 * 60)
    assert out(save, "Ada", "yes") == ["Does Ada rebuy?"]
    save.enter(partial(players.sell_add_ons, names=["Ada", "Bo"]))
    with pytest.raises(HoldemError, match="Bo cannot buy"):
        save.enter(partial(players.sell_add_ons, names=["Carl", "Bo"]))
    assert dict(figures.facts(save.desk))["Collect"].startswith("$145: $115 purse")
    assert save.desk.state.chips_in_play == 16_000
    wall.jump(save, 8 * 60)
    assert out(save, "Ada") == [] and save.desk.night.out == ["Ada"]


def late(save, name, *answers):
    return enter(save, partial(players.enter_late, typed=name), *answers)


def test_late_entries_take_free_seats_or_wait_until_entry_closes(wall):
    save = started("blinds-up", 29, ["points.bounty=0", "late_entry.penalty=100"])
    wall.jump(save, 600)
    for name in ("Newt", "Olga", "Paz", "Quy"):
        assert late(save, name) == []
    assert save.desk.night.where("Newt") and "Quy joins the standby list" in news(save)
    out(save, "Ada")
    assert "Olga takes seat" in news(save) and "less for coming late" in news(save)
    save.enter(partial(players.withdraw, name="Quy"))
    wall.jump(save, 40 * 60)
    assert "Entry closes at the break: Paz never got a seat." in news(save)
    out(save, "Bo")
    assert late(save, "paz", "yes") == ["Let Paz in?"] and save.desk.night.entrants == 32
    with pytest.raises(HoldemError, match="entered already"):
        late(save, "Ada")


def test_a_house_with_no_late_entry_asks_first(wall):
    save = started(players=9)
    wall.jump(save, 60)
    with pytest.raises(Declined):
        late(save, "Newt", "no")
    assert "Newt" not in save.desk.known_names
    late(save, "Newt", "yes")
    assert "Collect $20 from Newt" in news(save)
    late(save, "Olga", "yes")
    play_down(save, 10)
    assert figures.payouts_text(save.desk) == "1st $75, 2nd $45, 3rd $30"


def test_the_high_hand_must_be_the_best_and_may_come_after_the_end():
    save = started("blinds-up", 3, ["points.least_high_hand=flush"])

    def claim(name, cards):
        value = rulings.hand_value(HOLDEM, cards)
        save.enter(partial(players.claim_high_hand, names=[name], value=value))

    with pytest.raises(HoldemError, match="at least: flush"):
        claim("Ada", "AKQJT")
    claim("Ada", "KKK99")
    with pytest.raises(HoldemError, match="does not beat full house, kings full of nines, by Ada"):
        claim("Bo", "AJ963 flush")
    play_down(save)
    claim("Bo", "2222A")
    result = save.desk.director.result()
    assert [one.name for one in result.places if "high-hand" in one.points_by_source] == ["Bo"]


def test_a_seat_can_be_changed_but_not_the_balance():
    save = started(players=16)
    one, other = seated(save, 1)[2], seated(save, 2)[5]
    save.enter(partial(seats.change_seat, name=one, number=2, seat=5))
    assert (seated(save, 1)[2], seated(save, 2)[5]) == (other, one)
    for number, words in ((1, "uneven"), (3, "The tables are 1, 2")):
        with pytest.raises(HoldemError, match=words):
            save.enter(partial(seats.change_seat, name=one, number=number, seat=10))
    save.undo()
    assert f"MOVE {one}: table 2 (red) seat 5 to table 1 (black) seat 2." in news(save)


def any_entry(desk, random):
    name, other = random.sample([entry.name for entry in desk.night.playing], 2)
    hand_value = rulings.hand_value(HOLDEM, "".join(random.sample("23456789TJQKA", 5)))
    penalty = random.choice(["warning", "time-out", "eviction"])
    return random.choice(
        [
            *[partial(knockouts.knock_out, out_by={name: [other]})] * 5,
            partial(players.penalise, name=name, penalty=penalty),
            partial(players.enter_late, typed=f"Late {random.randrange(9)}"),
            partial(players.sell_add_ons, names=[name]),
            partial(players.claim_high_hand, names=[name], value=hand_value),
            partial(check_in.toggle_paid, name=name),
            partial(seats.change_seat, name=name, number=1, seat=random.randint(1, 2)),
            partial(timing.add_minutes, minutes=random.choice([-1, 1])),
            *(timing.skip_ahead, timing.go_back, seats.excuse_mover),
        ]
    )


@pytest.mark.parametrize(
    ("ruleset", "changes"),
    [
        ("home-league", [*EXTRAS, "add_on.chips=500", "points.high_hand=3"]),
        ("home-league", ["table_size=2"]),
    ],
)
def test_every_entry_can_be_undone_back_to_the_check_in(wall, ruleset, changes):
    save, random, states = started(ruleset, 13, changes), Random(1), []
    wall.jump(save, 1)
    while save.desk.is_on:
        before = deepcopy(save.desk.state)
        try:
            enter(save, any_entry(save.desk, random), oracle=lambda q: random.randrange(2))
        except (HoldemError, Declined):
            assert save.desk.state == before
        else:
            states.append(before)
    for before in reversed(states):
        save.undo()
        assert vars(save.desk.state) | {"news": []} == vars(before) | {"news": []}
    save.undo()
    assert (save.desk.state.night, save.desk.state.came) == (None, NAMES[:13])
