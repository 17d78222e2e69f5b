"""Random hands, with short stacks, side pots and rake, written as PokerStars would write them."""

import random

from holdem_tui.history.formats.games import FILE_GAMES
from holdem_tui.history.hand_files import entries_in
from holdem_tui.history.replay import check
from holdem_tui.poker import events as e
from holdem_tui.poker.cards import card_text
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.positions import from_button
from holdem_tui.poker.setup import Post, Staging
from holdem_tui.poker.table_rules import Blinds, TableRules
from tests.history.hands import play_out

HANDS = 500
TITLES = {
    "holdem": "Hold'em",
    "omaha": "Omaha",
    "omaha8": "Omaha Hi/Lo",
    "stud": "7 Card Stud",
    "stud8": "7 Card Stud Hi/Lo",
    "razz": "Razz",
    "omaha5": "5 Card Omaha",
    "big-o": "5 Card Omaha Hi/Lo",
    "omaha6": "6 Card Omaha",
    "short-deck": "6+ Hold'em",
    "five-card-draw": "5 Card Draw",
    "single-draw": "Single Draw 2-7 Lowball",
    "triple-draw": "Triple Draw 2-7 Lowball",
    "badugi": "Badugi",
}
LIMITS = {
    "no-limit": "No Limit (5/10)",
    "pot-limit": "Pot Limit (5/10)",
    "fixed-limit": "Limit (10/20)",
}
MOVES = {
    "ante": "posts the ante {0.added}",
    "small_blind": "posts small blind {0.added}",
    "big_blind": "posts big blind {0.added}",
    "bring_in": "brings in for {0.added}",
    "fold": "folds",
    "check": "checks",
    "call": "calls {0.added}",
    "bet": "bets {0.added}",
    "raise": "raises 1 to {0.to}",
}
STUD_STREETS = ("3rd STREET", "4th STREET", "5th STREET", "6th STREET", "RIVER")


def listed(cards):
    return f"[{' '.join(map(card_text, cards))}]"


def as_pokerstars(record):
    """The text, and each seat's stack once a twentieth of each share is raked."""
    setup, stacks, board, rake = record.setup, dict(record.stacks), (), 0
    lines = [f"PokerStars Hand #1: {TITLES[setup.game]} {LIMITS[setup.limits.betting]}"]
    lines.append(f"Table 'T' 9-max Seat #{setup.button} is the button")
    lines += [f"Seat {n}: {setup.name(n)} ({chips} in chips)" for n, chips in setup.stacks.items()]
    hero = min(setup.stacks)
    for event in record.events:
        who = setup.name(getattr(event, "seat", 0))
        match event:
            case e.Acted():
                lines.append(
                    f"{who}: {MOVES[event.do].format(event)}{' and is all-in' * event.all_in}"
                )
            case e.StreetStarted(number) if record.game.is_stud:
                lines.append(f"*** {STUD_STREETS[number - 1]} ***")
            case e.CardsDealt(up=up) if up:
                lines.append(f"Dealt to {who} {listed(up)}")
            case e.CardsDealt(seat, down) if record.game.has_discards and seat == hero:
                lines.append(f"Dealt to {who} {listed(down)}")
            case e.Discarded(cards=()):
                lines.append(f"{who}: stands pat")
            case e.Discarded(seat=seat, cards=cards):
                lines.append(f"{who}: discards {len(cards)} cards {listed(cards) * (seat == hero)}")
            case e.BoardDealt(cards):
                lines.append(f"*** STREET *** {listed(board := board + cards)}")
            case e.Returned():
                lines.append(f"Uncalled bet ({event.amount}) returned to {who}")
            case e.Shown(cards=cards):
                lines.append(f"{who}: shows {listed(record.cards[event.seat])}")
            case e.Mucked():
                lines.append(f"{who}: mucks hand")
            case e.PotWon(shares=shares):
                for seat, share in shares.items():
                    lines.append(f"{setup.name(seat)} collected {share - share // 20} from pot")
                    stacks[seat], rake = stacks[seat] - share // 20, rake + share // 20
    lines += ["*** SUMMARY ***", f"Total pot {record.pot} | Rake {rake}"]
    return "\n".join(lines), [stacks[seat] for seat in sorted(stacks)]


def test_every_game_and_limit_is_read_back_to_the_same_stacks():
    rng = random.Random(1)
    for seed in range(HANDS):
        game = FILE_GAMES[rng.choice(list(TITLES))]
        betting = "fixed-limit" if game.is_stud else rng.choice(list(LIMITS))
        ante = 2 if game.is_stud else rng.choice([0, 2])
        table = TableRules(Blinds(5, 10, ante), bring_in=3, betting=betting, cash=True)
        seats = sorted(rng.sample(range(1, 10), rng.randint(2, 6)))
        stacks = {seat: rng.choice([1, 4, 9, 14, 23, 57, 200, 200, 1001]) for seat in seats}
        button = seats[-1] if game.is_stud else rng.choice(seats)
        setup = table.set_up(game, stacks, from_button(button, seats))
        if game.is_stud:
            setup = setup._replace(posts=tuple(Post(n, "ante", ante, dead=True) for n in seats))
        text, expected = as_pokerstars(play_out(Hand(setup, Staging(seed)), rng))
        (found,) = map(check, entries_in(text, "test"))
        assert (found.reason, found.stacks) == (None, expected), text
