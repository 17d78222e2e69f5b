"""From what a player typed to a record of the hand, and a situation that deals it again."""

from collections.abc import Iterator, Mapping
from itertools import accumulate, takewhile
from typing import Any, NamedTuple

from holdem_tui.errors import HoldemError
from holdem_tui.history.record import UNKNOWN, HandRecord
from holdem_tui.history.replay import cut_short
from holdem_tui.poker import events as e
from holdem_tui.poker.actions import RAISES
from holdem_tui.poker.cards import DECK, Card, cards_text
from holdem_tui.poker.games import Game
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.positions import from_button
from holdem_tui.poker.setup import Setup, Staging
from holdem_tui.rules.loading.load import load_ruleset
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import table_rules
from holdem_tui.sandbox.recall.cards import Holding, Remembered, with_suits
from holdem_tui.sandbox.recall.playing import Playing
from holdem_tui.sandbox.recall.steps import Telling, holding_in, telling_of
from holdem_tui.sandbox.recall.table import Table, seating, table_in, with_stacks
from holdem_tui.sandbox.recall.words import Clause, clauses_in, refusal, seat_called
from holdem_tui.sandbox.sandbox import session_of
from holdem_tui.sandbox.situation import Situation, StagedHand, stack_of, written
from holdem_tui.text import counted

# The board's place among the seats.
_BOARD = 0
# The same words always give the same hand.
_SEED = 1
# A telling has no words for these, so the rules must not bring them in by chance.
_PLAIN: dict[str, Any] = {"straddle": False, "bomb_pot": False}


class Tale(NamedTuple):
    """What was typed. Any of the texts may be empty."""

    ruleset: str
    level: int = 1
    game: str | None = None
    table: str = ""
    stacks: str = ""
    cards: str = ""
    board: str = ""
    action: str = ""


class Recollection(NamedTuple):
    """`record` goes as far as the action does, and has `UNKNOWN` for the cards left out."""

    record: HandRecord
    situation: Situation
    rules: Ruleset
    table: Table
    assumed: list[str]
    # The decisions that were filled in, by index, and the cards whose suits were.
    guessed: frozenset[int]
    suitless: frozenset[Card]
    # How many rounds have all the cards that you saw.
    rounds_known: int
    # Who is to act where the telling stops, if that is in a round that it has reached.
    to_act: int | None
    # Why the action could be followed no further.
    problem: str = ""


def recollect(tale: Tale) -> Recollection:
    """Raises `HoldemError` if the table or the cards cannot be.

    >>> tale = Tale("home-league", table="6 players, me CO", cards="AKs", action="I raise 60")
    >>> [(each.seat, each.do) for each in recollect(tale).record.decisions]
    [(3, 'fold'), (4, 'fold'), (5, 'raise')]
    """
    rules = load_ruleset(tale.ruleset)
    game = rules.game(tale.game or None)
    if game.has_discards:
        raise HoldemError(f"{game.title} has discards, so its hands cannot be typed in.")
    stakes = table_rules(rules, tale.level)
    big_blind = stakes.set_up(game, {1: 1, 2: 1}, from_button(1, (1, 2))).big_blind
    table = table_in(tale.table, rules, game)
    table, stacks = with_stacks(table, tale.stacks, rules, stakes, big_blind)
    situation = Situation(
        title="A hand from last night",
        ruleset=tale.ruleset,
        seed=_SEED,
        level=tale.level,
        entrants=None if rules.is_cash else table.entrants,
        you=table.you,
        button=len(stacks),
        seats=tuple(seating(table, stacks, rules, stakes.chip)),
        hands=(StagedHand(game=game.name, killer=table.killer, otherwise="fold", **_PLAIN),),
    )
    situation, setup = _staged_table(situation, stacks, rules)
    telling = telling_of(tale.action, table.seats, game)
    problem = telling.problem
    told = _told_cards(tale, table, telling, game)
    cards = with_suits(told)
    held = {seat: each for seat, each in cards.items() if seat != _BOARD}
    playing = Playing(Hand(setup, Staging(_SEED, held, cards[_BOARD])), table.you)
    try:
        playing.follow(telling.steps)
        if not problem:
            playing.bring_round_to_you()
    except HoldemError as error:
        problem = error.message
    known = {card for each in cards.values() for card in each if card is not None}
    suitless = known - {each.card for place in told.values() for each in place}
    rounds_known = _rounds_known(game, cards[table.you], cards[_BOARD])
    record = _record(playing, known, rounds_known)
    hand = playing.hand
    is_waiting = hand.to_act and hand.view().round <= max(playing.round, rounds_known)
    assumed = [*table.assumed, *_card_notes(record, table, known, suitless), *playing.assumed]
    return Recollection(
        record,
        situation.model_copy(update={"hands": (_staged(record, cards[_BOARD], table, rules),)}),
        rules,
        table,
        assumed,
        frozenset(playing.guessed),
        frozenset(suitless),
        rounds_known,
        hand.to_act if is_waiting else None,
        problem,
    )


def _staged_table(
    situation: Situation, stacks: Mapping[int, int], rules: Ruleset
) -> tuple[Situation, Setup]:
    """The game itself says what the blinds, the limits and the prizes are."""
    setup = _first_deal(situation)
    if setup.stacks == stacks or setup.prizes is None:
        return situation, setup
    # The director has evened out the tables, which nobody did last night.
    seats = tuple(seat for seat in situation.seats if seat.table == 1)
    others = tuple(stack_of(seat, rules) for seat in situation.seats if seat.table > 1)
    about = "The other tables are left out, since these rules would have moved players."
    alone = situation.model_copy(update={"seats": seats, "about": about})
    own = _first_deal(alone)
    assert own.prizes
    money, points = setup.prizes.money, setup.prizes.points
    prizes = own.prizes._replace(money=money, points=points, other_stacks=others)
    return alone, own._replace(prizes=prizes)


def _first_deal(situation: Situation) -> Setup:
    """At table 1, if that is still there."""
    session = session_of(situation)
    session.people.update(seat.name for seat in situation.seats if seat.name)
    setups: list[Setup] = []
    while not setups:
        setups = [event.setup for event in session.advance() if isinstance(event, e.HandStarted)]
    return min(setups, key=lambda setup: setup.table)


def _told_cards(tale: Tale, table: Table, telling: Telling, game: Game) -> dict[int, Holding]:
    """Yours first, so that a suit that is made up for the board gives you no flush."""
    told: dict[int, Holding] = {table.you: [], _BOARD: []}
    seat = table.you
    for clause in clauses_in(tale.cards):
        named = seat_called(clause.words[0], table.seats)
        seat = named or seat
        told.setdefault(seat, []).extend(
            holding_in(Clause(clause.text, clause.words[bool(named) :]))
        )
    told |= telling.shown
    for clause in clauses_in(tale.board):
        told[_BOARD] += holding_in(clause, is_holding=False)
    starts = [0, *accumulate(street.board for street in game.streets)]
    for number, cards in sorted(telling.board.items()):
        start = starts[number - 1]
        told[_BOARD] += [Remembered()] * (start - len(told[_BOARD]))
        for at, card in enumerate(cards, start):
            before = told[_BOARD][at : at + 1]
            if before and before[0].rank not in (None, card.rank):
                raise HoldemError("The board in the action is not the one that you gave above it.")
            told[_BOARD][at : at + 1] = before if before and before[0].card is not None else [card]
    if len(told[_BOARD]) > game.board_size:
        raise HoldemError(f"{game.title} has {counted(game.board_size, 'shared card')}.")
    for seat in told.keys() - {_BOARD}:
        if game.is_stud and seat != table.you and len(told[seat]) < len(game.faces):
            # Of an opponent's stud hand, what one remembers is what was showing.
            told[seat] = [Remembered()] * game.faces.index(True) + told[seat]
        if len(told[seat]) > len(game.faces):
            raise refusal(tale.cards, f"{game.title} deals {len(game.faces)} cards to a player.")
    return told


def _rounds_known(game: Game, own: tuple[Card | None, ...], board: tuple[Card | None, ...]) -> int:
    held = shared = 0
    for known, street in enumerate(game.streets):
        held, shared = held + street.down + street.up, shared + street.board
        if len(own) < held or len(board) < shared or None in own[:held] + board[:shared]:
            return known
    return len(game.streets)


def _record(playing: Playing, known: set[Card], rounds_known: int) -> HandRecord:
    """Up cards that were made up stay, since they decide who acts."""
    events: list[e.HandEvent] = []
    for event in playing.hand.events:
        if isinstance(event, e.StreetStarted) and event.round > max(playing.round, rounds_known):
            return cut_short(events)
        if isinstance(event, e.CardsDealt):
            event = event._replace(down=tuple(c if c in known else UNKNOWN for c in event.down))
        elif isinstance(event, e.BoardDealt):
            event = e.BoardDealt(tuple(card if card in known else UNKNOWN for card in event.cards))
        events.append(event)
    record = HandRecord(tuple(events))
    in_play = [*record.board, *(card for seat in record.live for card in record.cards[seat])]
    is_open = record.reached_showdown and not known.issuperset(in_play)
    return cut_short(events) if playing.hand.to_act or is_open else record


def _card_notes(
    record: HandRecord, table: Table, known: set[Card], suitless: set[Card]
) -> Iterator[str]:
    if suitless:
        yield "The suits that you left out make no flush likely."
    up = [card for event in record.events if isinstance(event, e.CardsDealt) for card in event.up]
    if not known.issuperset(up):
        yield "The up cards that you left out are dealt at random."
    if table.left > len(table.names):
        yield "Players at other tables had your table's average stack."


def _staged(
    record: HandRecord, board: tuple[Card | None, ...], table: Table, rules: Ruleset
) -> StagedHand:
    """The same cards, up to the first that is unknown, and the opponents' moves."""

    def text(cards: tuple[Card | None, ...]) -> str:
        return cards_text(
            takewhile(DECK.__contains__, (UNKNOWN if c is None else c for c in cards))
        )

    moves: dict[int, list[str]] = {}
    for acted in record.decisions:
        if acted.seat != table.you:
            is_wager = acted.do in RAISES
            move = f"raise {written(acted.to, rules)}" if is_wager else acted.do
            moves.setdefault(acted.seat, []).append(move)
    return StagedHand(
        game=record.setup.game,
        killer=table.killer,
        cards={seat: text(cards) for seat, cards in record.cards.items() if text(cards)},
        board=text(board),
        moves={seat: tuple(made) for seat, made in moves.items()},
        **_PLAIN,
    )
