"""Open Hand History: a JSON object for each hand."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import partial
from itertools import chain

from holdem_tui.files import MEGABYTE
from holdem_tui.history.formats.games import FILE_GAMES
from holdem_tui.history.formats.sites.assembly import assembled
from holdem_tui.history.formats.sites.games import game_in
from holdem_tui.history.formats.sites.ohh_fields import OhhAction, OhhHand, OhhRound, ohh_hand
from holdem_tui.history.formats.sites.told_cards import cards_in
from holdem_tui.history.formats.sites.transcript import Transcript
from holdem_tui.history.written_hand import (
    CURRENCY_SIGNS,
    HandEntry,
    ReplayError,
    Verb,
    WrittenAction,
    WrittenHand,
    digest,
    quoted,
)
from holdem_tui.poker.setup import PostKind

START = re.compile(r'"ohh"[ \t]{0,9}:')
_LARGEST_HAND = MEGABYTE
# Enough of one piece of a line to find a `START` that runs on into the next.
_OVERLAP = 20
# Writers that count in floating point leave noise beyond this.
_FINEST = Decimal("1e-6")
_NOT_MONEY = ("", "CHIPS", "CHIP", "PLAY", "PPC", "XSC", "T$")
_BOARD_SIZES = {"flop": 3, "turn": 4, "river": 5}
_POSTS: dict[str, PostKind] = {
    "post ante": "ante",
    "post sb": "small_blind",
    "post bb": "big_blind",
    "straddle": "straddle",
    "post dead": "dead_blind",
    "post extra blind": "post",
}
_DECISIONS: dict[str, Verb] = {
    "fold": "fold",
    "check": "check",
    "call": "call",
    "bet": "raise",
    "raise": "raise",
}
# The verbs whose amount is what the player adds, and not their total for the round. Writers
# differ, so each is tried until the hand adds up.
_CONVENTIONS = (("call", "raise"), ("call",), ())
_WRITES_TOTALS = ("Ten-Four",)


def entries(lines: Iterable[str]) -> Iterator[HandEntry]:
    """The hands may be apart, a line each, or in an array: each is whatever follows `"ohh":`."""
    for place, text in enumerate(_objects(lines), 1):
        number, time = _field("game_number", text), _field("start_date_utc", text)
        identity = f"{_field('site_name', text)}/{_field('table_name', text)}/{number}/{time}"
        yield HandEntry(
            int(number) if number.isdecimal() else number or place,
            partial(_parse, text),
            f"OHH {digest(identity if number else _object_at(text))}",
            time,
            _field("tournament_number", text),
        )


def _objects(lines: Iterable[str]) -> Iterator[str]:
    pieces: list[str] | None = None
    size, carried = 0, ""
    for line in chain(lines, ["\n"]):
        *ends, text = START.split(carried + line)
        for end in ends:
            if pieces is not None:
                yield "".join(pieces) + end
            pieces, size = [], 0
        keep = len(text) if line.endswith("\n") else max(len(text) - _OVERLAP, 0)
        if pieces is not None and size <= _LARGEST_HAND:
            pieces.append(text[:keep])
            size += keep
        carried = text[keep:]
    if pieces is not None:
        yield "".join(pieces)


def _field(name: str, text: str) -> str:
    """A plain value, found without parsing the hand."""
    found = re.search(rf'"{name}"\s*+:\s*+(?:"([\w :.+#/-]{{0,40}})"|([0-9]{{1,24}}))', text)
    return (found[1] or found[2] or "") if found else ""


def _object_at(text: str) -> str:
    """The hand, without whatever its file puts between hands."""
    try:
        return text.lstrip()[: json.JSONDecoder().raw_decode(text.lstrip())[1]]
    except (ValueError, RecursionError):
        return text


def _parse(text: str) -> WrittenHand:
    if len(text) > _LARGEST_HAND:
        raise ReplayError(f"One hand is at most {_LARGEST_HAND // MEGABYTE} MB.")
    given = ohh_hand(text)
    usual, *others = _CONVENTIONS[:: -1 if given.site_name in _WRITES_TOTALS else 1]
    written = _Reader(given, usual).written_hand()

    def other_readings() -> Iterator[WrittenHand]:
        yield from written.other_readings()
        for convention in others:
            yield (reading := _Reader(given, convention).written_hand())
            yield from reading.other_readings()

    return written._replace(other_readings=other_readings)


class _Reader:
    def __init__(self, given: OhhHand, added: tuple[str, ...]) -> None:
        self._given, self._added = given, added
        game = game_in(f"{given.game_type[:40]} {given.bet_limit.bet_type[:20]}")
        if game is None or not FILE_GAMES[game[0]].board_size:
            reason = f"The game {quoted(given.game_type)} is not supported in this format."
            raise ReplayError(reason, "unsupported")
        self._hand = Transcript(*game, int(re.sub("[^0-9]", "", given.game_number)[:18] or 1))
        # Some writers count seats from 0.
        self._shift = any(player.seat == 0 for player in given.players)
        self._seats = {player.id: player.seat + self._shift for player in given.players}
        self._streets: Counter[str] = Counter()

    def written_hand(self) -> WrittenHand:
        given, hand = self._given, self._hand
        hand.site_rules |= {"short-all-in-reopens", "four-raises"}
        self._read_table()
        for street in given.rounds:
            self._read_board(street)
            for action in street.actions:
                self._read_action(action)
        if given.ante_amount and not any(kind == "ante" for _, kind, _ in hand.posts):
            ante = self._amount(given.ante_amount)
            hand.posts[:0] = [(seat, "ante", ante) for seat in sorted(hand.dealt_in)]
        hand.fees = sum((self._amount(pot.rake + pot.jackpot) for pot in given.pots), Decimal(0))
        for win in (win for pot in given.pots for win in pot.player_wins):
            paid = hand.cashed_out if win.cashout_amount else hand.collected
            paid[self._seat(win.player_id)] += self._amount(win.cashout_amount or win.win_amount)
        if not given.pots:
            hand.fault = ReplayError("The hand is cut short: it has no `pots`.")
        return assembled(hand)

    def _read_table(self) -> None:
        given, hand = self._given, self._hand
        if len(self._seats) < len(given.players):
            raise ReplayError("Two players have the same `id`.")
        for player in given.players:
            seat = self._seats[player.id]
            hand.sit(seat, player.name, self._amount(player.starting_stack))
            hand.cards.tell(seat, cards_in(" ".join(player.cards)))
        hand.table_size = given.table_size
        hand.button = None if given.dealer_seat is None else given.dealer_seat + self._shift
        small, big = self._amount(given.small_blind_amount), self._amount(given.big_blind_amount)
        hand.stakes = (big, 2 * big) if hand.betting == "fixed-limit" else (small, big)
        hand.cap = self._amount(given.bet_limit.bet_cap)
        code = given.currency.strip().upper()
        if not given.tournament and code not in _NOT_MONEY:
            hand.currency = CURRENCY_SIGNS.get(code, "")
        if "Observed" not in given.flags:
            hand.own_seat = self._seats.get(given.hero_player_id)

    def _read_board(self, street: OhhRound) -> None:
        name, boards = street.street.strip().lower(), self._hand.cards.boards
        if name not in _BOARD_SIZES or not (cards := cards_in(" ".join(street.cards))):
            return
        # A street that comes again is another board's. It may list the whole board, or not.
        run, before = self._streets[name], max(_BOARD_SIZES[name] - len(cards), 0)
        self._streets[name] += 1
        earlier = boards[run] if run < len(boards) and len(boards[run]) >= before else boards[0]
        self._hand.deal_board(earlier[:before] + cards, run, street.street)

    def _read_action(self, action: OhhAction) -> None:
        hand, what = self._hand, action.action.strip().lower()
        size, cards = self._amount(action.amount), cards_in(" ".join(action.cards))
        if what in ("added to pot", "add to pot"):
            hand.house_money += size
            return
        if what in ("added chips", "sits down"):
            return
        seat = self._seat(action.player_id)
        if what in _POSTS:
            hand.post(seat, _POSTS[what], size)
        elif verb := _DECISIONS.get(what):
            line = f"{hand.names[seat]}: {action.action}" + f" {size}" * bool(size)
            size = size if verb in ("call", "raise") else Decimal(0)
            is_added = verb in self._added
            hand.act(WrittenAction(verb, seat, (), size, is_added, action.is_allin, line))
        elif what == "dealt cards":
            hand.dealt_in.add(seat)
            hand.cards.tell(seat, cards)
        elif what in ("shows cards", "mucks cards"):
            if cards:
                hand.show(seat, cards)
            if what == "mucks cards":
                hand.mucked.append(seat)
        elif what == "stands up":
            hand.act(WrittenAction("leave", seat))
        else:
            hand.passed_over.append(action.action)

    def _seat(self, player_id: str) -> int:
        if player_id not in self._seats:
            raise ReplayError(f"No player has the id {quoted(player_id)}.")
        return self._seats[player_id]

    def _amount(self, value: Decimal) -> Decimal:
        return self._hand.amount(f"{abs(value.quantize(_FINEST).normalize()):f}")
