"""PokerNow's log: a CSV file with a row for everything that happened, the newest first."""

import csv
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import partial
from itertools import chain
from typing import NamedTuple

from holdem_tui.history.formats.sites.assembly import assembled
from holdem_tui.history.formats.sites.games import game_in
from holdem_tui.history.formats.sites.told_cards import cards_in
from holdem_tui.history.formats.sites.transcript import (
    LONGEST_HAND,
    NUMBER,
    SidePayment,
    Transcript,
)
from holdem_tui.history.written_hand import (
    HandEntry,
    ReplayError,
    Verb,
    WrittenAction,
    WrittenHand,
    digest,
    quoted,
)
from holdem_tui.poker.setup import PostKind

SIGN = re.compile(
    r'^"?entry"?[,;\t]"?at"?[,;\t]"?order|^"?-- (?:starting|ending) hand #', re.IGNORECASE
)
_LONGEST_ROW = 1500
_SEATS = 10
# A spreadsheet may have saved it with another.
_DELIMITER = re.compile(r'([,;\t])"?(?:at\b|[0-9]{4}-)', re.IGNORECASE)

_START = re.compile(r"-- starting hand #([0-9]{1,9})(?: \(id: ?([^)]*)\))?(.*)")
_END = "-- ending hand #"
_STACKS = ("Player stacks:", "Players stacks:")
_SEAT = re.compile(rf'(?:#([0-9]{{1,2}}) )?"(.{{1,200}}?)" \(({NUMBER})\)(?: \| |$)')
_BIG_BLIND = re.compile(rf'" posts a big blind of ({NUMBER})$')
_BOARD = re.compile(r"(?:flop|turn|river)(?: \((\w+) (?:run|board)\))?:(.*)", re.IGNORECASE)
_RUNS = {None: 0, "first": 0, "second": 1, "third": 2}
_OWN_CARDS = "Your hand is "
_UNCALLED = re.compile(rf'Uncalled bet of ({NUMBER}) returned to "(.+)"')
_LEAVES = re.compile(r'The player "(.+)" (?:quits the game|stand up) .*')
_NEW_ID = re.compile(r'The player ".+" changed the ID from (\S+) to (\S+) .*')

_ALL_IN = r"( and (?:go )?all in)?"
_WAGER = re.compile(
    rf"(calls|bets|raises|posts a bet)(?: to| with| of)? ({NUMBER}){_ALL_IN}( \(bomb pot bet\))?"
    + _ALL_IN
)
_POST = re.compile(rf"posts an? ([a-z ]+?) of ({NUMBER}){_ALL_IN}(?: \(.*\))?")
_POSTS: dict[str, PostKind] = {
    "ante": "ante",
    "big blind ante": "ante",
    "small blind": "small_blind",
    "big blind": "big_blind",
    "straddle": "straddle",
    "missing small blind": "dead_blind",
    "missed small blind": "dead_blind",
    "missing big blind": "post",
    "missed big blind": "post",
}
_BOUNTY = re.compile(rf"(paid|collected) ({NUMBER}) (?:for|from) the .{{1,20}} bounty.*")
_COLLECTED = re.compile(rf"(?:collected|gained|wins) ({NUMBER})(?: .*?)?(?:\(hand: ([^)]*)\))?\.?")
_SHOWS = re.compile(r"shows a (.+?)\.?")
_OF_NO_ACCOUNT = re.compile(
    r"^(?:The (?:player|admin|game|board)|Undealt cards|Dead Small Blind|Game Config|WARNING"
    r"|Asking|Waiting)|run it twice",
    re.IGNORECASE,
)


class _Row(NamedTuple):
    entry: str
    time: str


def entries(lines: Iterable[str]) -> Iterator[HandEntry]:
    """In the file's order, which may have been sorted either way."""
    blind = ""
    for rows in _hands(_rows(iter(lines))):
        texts = [row.entry for row in rows]
        if start := _START.match(texts[0]):
            # A bomb pot and a short big blind do not say what the blind is, so a neighbour must.
            blind = next((found[1] for found in map(_BIG_BLIND.search, texts) if found), blind)
            identity = start[2] or digest(rows[0].time + texts[0])
            parse = partial(_parse, texts, blind)
            yield HandEntry(
                int(start[1]), parse, f"PokerNow {identity}", rows[0].time or start[1].zfill(9)
            )
        elif any(text.startswith((_END, *_STACKS)) for text in texts):
            yield HandEntry("?", partial(_parse, texts, blind), time=rows[0].time)


def _rows(lines: Iterator[str]) -> Iterator[_Row]:
    first = next((line for line in lines if line.strip()), "")
    delimiter = _DELIMITER.search(first)
    rows = csv.reader(chain([first], lines), delimiter=delimiter[1] if delimiter else ",")
    while True:
        try:
            for cells in filter(None, rows):
                entry = cells[0][:_LONGEST_ROW].replace("\xa0", " ").strip()
                time = cells[1].strip()[:40] if len(cells) > 1 else ""
                yield _Row(entry, time if time[:4].isdecimal() else "")
        except csv.Error:
            yield _Row("a row that is not CSV", "")
        else:
            return


def _hands(rows: Iterator[_Row]) -> Iterator[list[_Row]]:
    """Each hand's rows in order of play, with those that follow it up to the next hand."""
    hand: list[_Row] = []
    is_newest_first = None
    for row in rows:
        is_start = row.entry.startswith("-- starting hand #")
        if is_start and is_newest_first is None:
            is_newest_first = any(each.entry.startswith(_STACKS) for each in hand)
        if is_start and is_newest_first:
            yield [row, *reversed(hand)]
            hand = []
        elif is_start:
            if hand:
                yield hand
            hand = [row]
        elif row.entry:
            if len(hand) == LONGEST_HAND:
                # What is furthest from the hand's start goes.
                hand.pop(-1 if is_newest_first is False else 0)
            hand.append(row)
    if hand:
        yield hand


def _parse(rows: list[str], blind: str) -> WrittenHand:
    if not (start := _START.match(rows[0])):
        raise ReplayError("The log starts in the middle of this hand.")
    about, _, dealer = start[3].partition('(dealer: "')
    # The oldest logs name no game, since there was only one.
    hand = Transcript(*(game_in(about) or ("holdem", "no-limit")), int(start[1]))
    hand.site_rules |= {"short-all-in-reopens"}
    hand.fees, hand.table_size = Decimal(0), _SEATS
    hand.stakes = Decimal(0), hand.amount(blind or "0")
    reader = _Reader(hand, rows)
    hand.button = reader.seat_of(dealer.rpartition('")')[0])
    end = next((at for at, row in enumerate(rows) if row.startswith(_END)), len(rows))
    for row in rows[1:end]:
        reader.read(row)
    for row in rows[end:]:
        reader.read_afterwards(row)
    if end == len(rows):
        hand.fault = ReplayError("The hand is cut short: the log does not have its end.")
    return assembled(hand)


class _Reader:
    """A player is written `name @ id`. The id stays when the name changes."""

    def __init__(self, hand: Transcript, rows: list[str]) -> None:
        self._hand = hand
        self._seats: dict[str, int] = {}
        listing = next((row for row in rows if row.startswith(_STACKS)), None)
        if listing is None:
            raise ReplayError("The log does not give the players' stacks.", "unsupported")
        for place, (number, player, stack) in enumerate(_SEAT.findall(listing), 1):
            seat, (name, _, identity) = int(number or place), player.rpartition(" @ ")
            hand.sit(seat, name or identity, hand.amount(stack))
            self._seats[identity] = seat
        hand.dealt_in.update(seat for seat, stack in hand.stacks.items() if stack)

    def seat_of(self, player: str) -> int | None:
        return self._seats.get(player.rpartition(" @ ")[2])

    def read(self, row: str) -> None:
        if named := self._named(row):
            is_known = self._played(*named) or self._settled(*named)
        else:
            is_known = self._announced(row)
        if not is_known and not row.startswith(_STACKS) and not _OF_NO_ACCOUNT.search(row):
            self._hand.passed_over.append(row)

    def read_afterwards(self, row: str) -> None:
        """After the end of a hand, only cards shown and money won belong to it."""
        if (named := self._named(row)) and not self._settled(*named):
            self._hand.passed_over.append(row)

    def _named(self, row: str) -> tuple[int, str] | None:
        """The seat of the player whom the row starts with, and the rest of it."""
        end = 0
        while row.startswith('"') and (end := row.find('" ', end + 1)) > 0:
            if seat := self.seat_of(row[1:end]):
                return seat, row[end + 2 :]
        return None

    def _announced(self, row: str) -> bool:
        hand = self._hand
        if board := _BOARD.fullmatch(row):
            run = _RUNS.get(board[1] and board[1].lower(), len(_RUNS))
            hand.deal_board(cards_in(board[2]), run, row)
        elif row.startswith(_OWN_CARDS):
            hand.own_cards = cards_in(row.removeprefix(_OWN_CARDS))
        elif (back := _UNCALLED.fullmatch(row)) and (seat := self.seat_of(back[2])):
            hand.returned[seat] += hand.amount(back[1])
        elif (gone := _LEAVES.fullmatch(row)) and (seat := self.seat_of(gone[1])):
            hand.act(WrittenAction("leave", seat, line=row))
        elif (new := _NEW_ID.fullmatch(row)) and new[1] in self._seats:
            self._seats[new[2]] = self._seats[new[1]]
        else:
            return False
        return True

    def _settled(self, seat: int, rest: str) -> bool:
        hand = self._hand
        if shown := _SHOWS.fullmatch(rest):
            hand.show(seat, cards_in(shown[1]))
        elif bounty := _BOUNTY.fullmatch(rest):
            paid = hand.amount(bounty[2]) * (-1 if bounty[1] == "paid" else 1)
            hand.side_payments.append(SidePayment(seat, paid))
        elif won := _COLLECTED.fullmatch(rest):
            hand.collected[seat] += hand.amount(won[1])
            hand.cards.tell(seat, cards_in(won[2] or ""))
        else:
            return False
        return True

    def _played(self, seat: int, rest: str) -> bool:
        hand = self._hand
        line = f"{hand.names[seat]} {rest}"
        if rest in ("folds", "checks"):
            hand.act(WrittenAction("fold" if rest == "folds" else "check", seat, line=line))
        elif (wager := _WAGER.fullmatch(rest)) and wager[4]:
            hand.post(seat, "ante", hand.amount(wager[2]))
        elif wager:
            # Even a call is given as the total for the round.
            verb: Verb = "call" if wager[1] == "calls" else "raise"
            size = hand.amount(wager[2])
            hand.act(WrittenAction(verb, seat, (), size, all_in=bool(wager[3]), line=line))
        elif (post := _POST.fullmatch(rest)) and post[1] in _POSTS:
            hand.post(seat, _POSTS[post[1]], hand.amount(post[2]))
        elif rest.startswith(("posts", "calls", "bets", "raises")):
            raise ReplayError(f"The row {quoted(line)} cannot be read.")
        else:
            return False
        return True
