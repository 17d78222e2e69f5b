"""PokerStars' text, and GGPoker's, which follows it closely."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import partial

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
    quoted,
)
from holdem_tui.poker.cards import Card
from holdem_tui.poker.setup import PostKind
from holdem_tui.text import printable

HEADER = re.compile(
    r"^[\s\ufeff]*+(?P<site>PokerStars(?:\s[A-Za-z]+){0,3}?|Poker)\s(?:Hand|Game)"
    r"\s#(?P<id>[A-Za-z0-9]{1,24}) ?:"
)
_LONGEST_LINE = 600
_SIGN = r"[^\s\d()]{0,3}"
_MONEY = f"{_SIGN}({NUMBER})"
_ALL_IN = r"(?: and is all-in)*(?: and has reached the \S+ cap)?"

_TIME = re.compile(r"([0-9]{4})[/-]([0-9]{1,2})[/-]([0-9]{1,2})[ -]+([0-9]{1,2}):([0-9:]{2,5})")
_TOURNAMENT = re.compile(r"Tournament #(\w{1,24})")
_STAKES = re.compile(rf"(?:\(|, ){_MONEY}/{_MONEY}")
_CAP = re.compile(rf"{_MONEY} Cap")
_TABLE = re.compile(r"Table '.*'(?: ([0-9]{1,2})-max)?.*?(?:Seat #([0-9]{1,2}) is the button)?")
_SEAT = re.compile(rf"Seat ([0-9]{{1,2}}): (.+) \(({_SIGN})({NUMBER}) in chips.*")
_STREET = re.compile(r"\*\*\* (?:(FIRST|SECOND|THIRD) )?(.+?) \*\*\*(.*)")
_RUNS = {None: 0, "FIRST": 0, "SECOND": 1, "THIRD": 2}
_STUD_STREETS = ("4th STREET", "5th STREET", "6th STREET", "7th STREET", "RIVER")
_STUD_DOWN_CARDS = 2
_SUMMARY = "*** SUMMARY ***"

_POST = re.compile(rf"(?:posts (?:the |a )?([a-z &]+?)|(straddle)s?) {_MONEY}{_ALL_IN}")
_POSTS: dict[str, PostKind] = {
    "ante": "ante",
    "small blind": "small_blind",
    "big blind": "big_blind",
    "button blind": "big_blind",
    "missed blind": "dead_blind",
    "dead blind": "dead_blind",
    "straddle": "straddle",
}
_WAGER = re.compile(
    rf"(calls|bets|brings[ -]in for|raises(?: \S+)? to|completes it to) {_MONEY}({_ALL_IN})"
)
# By a verb's first letters. The others are bets and raises.
_WAGERS: dict[str, Verb] = {"cal": "call", "bri": "bring_in"}
_CARDS = re.compile(r"(folds|shows|mucks)(?: hand)?(?: (\[[^]]*\]))?(?: \(.*)?")
_DISCARDS = re.compile(r"(?:discards ([0-9]) cards?|stands pat(?: on .*)?)(?: (\[[^]]*\]))?")
_COLLECTED = re.compile(rf"collected {_MONEY} from .*")
_UNCALLED = re.compile(rf"Uncalled bet \({_MONEY}\) returned to (.+)")
_CASH_DROP = re.compile(rf"Cash Drop to Pot ?: total {_MONEY}")
_CASHED_OUT = re.compile(rf"cashed out the hand for {_MONEY}.*", re.IGNORECASE)
_ON_THE_SIDE = re.compile(
    rf"(?:(Receives Cashout)|(Pays Cashout Risk)|(pay premium)|get compensation)[^(]*\({_MONEY}\)"
)
_SITS_OUT = ("sits out", "is sitting out", "will be allowed to play")
_LEAVES = ("leaves the table", "was removed from the table")
_OF_NO_ACCOUNT = re.compile(
    ' said, "|joins the table|leaves the table|removed from the table|sits out|sitting out'
    "|timed out|connected|has returned|will be allowed to play|doesn't show|the tournament"
    "|bounty|for eliminating|re-buys|add-on|No low hand|Betting is capped|Pair on board"
    "|Hand was run|Chooses to EV Cashout|all-in insurance|wins an entry|ticket|reshuffled"
)
_A_MOVE = re.compile(r": (?:posts|folds|checks|calls|bets|raises|discards)\b")

_TOTAL = re.compile(rf"Total pot {_MONEY}")
_FEE = re.compile(rf"\| *+[A-Za-z ]+? {_MONEY}")
_SEAT_RESULT = re.compile(r"Seat ([0-9]{1,2}): (.+)")
_RESULT = re.compile(
    r" (?:\((?:button|small blind|big blind)\)|folded|showed|mucked|collected|won)"
)
_RESULT_CARDS = re.compile(r"(showed|mucked) (\[[^]]*\])")
_RESULT_WON = re.compile(rf"(?:won|collected) \({_MONEY}\)")


def entries(lines: Iterable[str]) -> Iterator[HandEntry]:
    """A hand runs from its first line to the next hand's, whatever lies between."""
    hand: list[str] = []
    has_table = False
    for line in lines:
        if not (line := line[:_LONGEST_LINE].replace("\xa0", " ").strip(" \t\n\ufeff")):
            continue
        is_table = line.startswith("Table '")
        if (is_table and (has_table or not hand)) or (line[0] == "P" and HEADER.match(line)):
            if hand:
                yield _entry(hand)
            hand, has_table = [line], is_table
        elif hand and len(hand) <= LONGEST_HAND:
            hand.append(line)
            has_table |= is_table
    if hand:
        yield _entry(hand)


def _entry(lines: list[str]) -> HandEntry:
    parse = partial(_parse, "\n".join(lines))
    if not (header := HEADER.match(lines[0])):
        return HandEntry("?", parse)
    site, number = "GGPoker" if header["site"] == "Poker" else "PokerStars", header["id"]
    when, tournament = _TIME.search(lines[0]), _TOURNAMENT.search(lines[0])
    return HandEntry(
        int(number) if number.isdecimal() else number,
        parse,
        f"{site} {number}",
        "{}-{:0>2}-{:0>2}T{:0>2}:{}".format(*when.groups()) if when else "",
        tournament[1] if tournament else "",
    )


def _parse(text: str) -> WrittenHand:
    header, *lines = text.split("\n")
    if not (found := HEADER.match(header)):
        raise ReplayError(f"The hand at {quoted(header)} has lost its first line.")
    if len(lines) >= LONGEST_HAND:
        raise ReplayError(f"One hand has at most {LONGEST_HAND:,} lines.")
    if "Hand cancelled" in lines:
        raise ReplayError("The site cancelled this hand, so nothing was played.", "unsupported")
    about = header[found.end() :]
    if not (game := game_in(about)):
        raise ReplayError(f"The first line names no game that is known: {quoted(about.strip())}.")
    hand = Transcript(*game, int(re.sub("[A-Za-z]", "", found["id"]) or 1))
    if stakes := _STAKES.findall(about):
        hand.stakes = hand.amount(stakes[-1][0]), hand.amount(stakes[-1][1])
    if _TOURNAMENT.search(about):
        hand.fees = Decimal(0)
    elif cap := _CAP.search(about):
        hand.cap = hand.amount(cap[1])
    if _SUMMARY in lines:
        end = lines.index(_SUMMARY)
        _Reader(hand).read(lines[:end], lines[end + 1 :])
    else:
        _Reader(hand).read(lines, [])
        hand.fault = ReplayError("The hand is cut short: it has no summary.")
        hand.dealt_in.update(seat for seat, stack in hand.stacks.items() if stack)
    return assembled(hand)


class _Reader:
    """A name may hold anything, so each line is matched against the names at the table."""

    def __init__(self, hand: Transcript) -> None:
        self._hand = hand
        self._seats: dict[str, int] = {}
        self._longest_first: list[str] = []
        self._dealt_face_down: list[int] = []
        # The summary may say that these folded, though they had no cards.
        self._sitting_out: set[int] = set()

    def read(self, lines: list[str], summary: list[str]) -> None:
        play = [line for line in lines if not self._took_seating(line)]
        seats = filter(None, map(_SEAT_RESULT.fullmatch, summary))
        results = [(int(found[1]), self._after_name(int(found[1]), found[2])) for found in seats]
        self._longest_first = sorted(self._seats, key=len, reverse=True)
        for line in play:
            self._read_line(line)
        self._read_summary(summary, results)
        # A file that tells several players' cards is nobody's in particular.
        if len(self._dealt_face_down) == 1:
            self._hand.own_seat = self._dealt_face_down[0]

    def _took_seating(self, line: str) -> bool:
        hand = self._hand
        if line.startswith("Seat ") and (seat := _SEAT.fullmatch(line)):
            number, name = int(seat[1]), seat[2].strip()
            hand.sit(number, name, hand.amount(seat[4]))
            if self._seats.setdefault(name, number) != number:
                raise ReplayError(f"Two players are called {quoted(name)}.")
            if line.endswith("sitting out") or ") out of hand" in line:
                self._sitting_out.add(number)
            hand.currency = printable(seat[3]) or None
        elif line.startswith("Table '") and (table := _TABLE.fullmatch(line)):
            hand.table_size, hand.button = int(table[1] or 0), int(table[2]) if table[2] else None
        else:
            return False
        return True

    def _after_name(self, seat: int, result: str) -> str:
        """A seat's line of the summary, less the name. Another name there is the player's too."""
        name, result = self._hand.names.get(seat), result.strip()
        if name is None:
            return ""
        if result.startswith(name):
            return result[len(name) :]
        if not (rest := _RESULT.search(result)) or (other := result[: rest.start()]) in self._seats:
            return ""
        self._seats[other] = seat
        self._hand.notes.append(f"Seat {seat} is called both {quoted(name)} and {quoted(other)}.")
        return result[rest.start() :]

    def _named(self, text: str) -> tuple[int, str] | None:
        """The seat of the player whom the text starts with, and the rest of it."""
        for name in self._longest_first:
            if text.startswith(name) and text[len(name) : len(name) + 1] in ": ":
                return self._seats[name], text[len(name) :].lstrip(": ")
        return None

    def _read_line(self, line: str) -> None:
        hand = self._hand
        if line.startswith("*** ") and (street := _STREET.fullmatch(line)):
            if street[3].strip():
                hand.deal_board(cards_in(street[3]), _RUNS[street[1]], line)
            elif hand.game.is_stud and street[2] in _STUD_STREETS:
                hand.deal_street(line)
        elif line.startswith("Dealt to ") and (named := self._named(line[9:].lstrip())):
            if draws := hand.cards.drawn.get(named[0]):
                # The cards that were kept come first, in brackets of their own.
                draws[-1] = cards_in(named[1].rpartition("[")[2])
            else:
                self._dealt(named[0], cards_in(named[1]))
        elif (back := _UNCALLED.fullmatch(line)) and (named := self._named(back[2].strip())):
            hand.returned[named[0]] += hand.amount(back[1])
        elif (named := self._named(line)) and self._did(*named, line):
            pass
        elif drop := _CASH_DROP.fullmatch(line):
            hand.house_money += hand.amount(drop[1])
        elif _A_MOVE.search(line) and ' said, "' not in line:
            fault = "cannot be read" if named else "is by nobody who has a seat"
            raise ReplayError(f"The line {quoted(line)} {fault}.")
        elif not _OF_NO_ACCOUNT.search(line):
            hand.passed_over.append(line)

    def _dealt(self, seat: int, cards: tuple[Card, ...]) -> None:
        """In stud, each line repeats a player's cards: all of them, or only those that are up."""
        hand = self._hand
        hand.dealt_in.add(seat)
        if len(cards) > 1 and not hand.cards.known(seat):
            self._dealt_face_down.append(seat)
        is_up = hand.game.is_stud and seat not in self._dealt_face_down
        is_up = is_up and hand.cards.of(seat)[0] is None
        hand.cards.tell(seat, cards, from_place=_STUD_DOWN_CARDS * is_up)

    def _did(self, seat: int, rest: str, line: str) -> bool:
        """Takes down what a player did. False if it is nothing that bears on the hand."""
        hand = self._hand
        if rest in ("folds", "checks"):
            hand.act(WrittenAction("fold" if rest == "folds" else "check", seat, line=line))
        elif wager := _WAGER.fullmatch(rest):
            verb, is_added = _WAGERS.get(rest[:3], "raise"), not wager[1].endswith(" to")
            size, all_in = hand.amount(wager[2]), bool(wager[3])
            hand.act(WrittenAction(verb, seat, (), size, is_added, all_in, line))
        elif gone := _DISCARDS.fullmatch(rest):
            hand.discard(seat, int(gone[1] or 0), cards_in(gone[2] or ""), line)
        elif post := _POST.fullmatch(rest):
            return self._posted(seat, post[1] or post[2], hand.amount(post[3]))
        elif won := _COLLECTED.fullmatch(rest):
            hand.collected[seat] += hand.amount(won[1])
        elif shown := _CARDS.fullmatch(rest):
            if shown[2]:
                hand.show(seat, cards_in(shown[2]))
            if shown[1] == "folds":
                hand.act(WrittenAction("fold", seat, line=line))
            elif shown[1] == "mucks":
                hand.mucked.append(seat)
        elif sold := _CASHED_OUT.fullmatch(rest):
            hand.cashed_out[seat] += hand.amount(sold[1])
        elif side := _ON_THE_SIDE.fullmatch(rest):
            paid = hand.amount(side[4]) * (-1 if side[2] or side[3] else 1)
            hand.side_payments.append(SidePayment(seat, paid, bool(side[1] or side[2])))
        elif rest.startswith(_SITS_OUT):
            self._sitting_out.add(seat)
        elif rest.startswith(_LEAVES):
            hand.act(WrittenAction("leave", seat, line=line))
        else:
            return False
        return True

    def _posted(self, seat: int, what: str, size: Decimal) -> bool:
        hand = self._hand
        if what in _POSTS:
            hand.post(seat, _POSTS[what], size)
        elif what == "small & big blinds":
            live = min(size, hand.stakes[hand.betting != "fixed-limit"])
            hand.post(seat, "dead_blind", size - live)
            hand.post(seat, "post", live)
        else:
            return False
        return True

    def _read_summary(self, lines: list[str], results: list[tuple[int, str]]) -> None:
        hand, (dealt, *others) = self._hand, self._hand.cards.boards
        # With several boards, a line may have only the cards that they share.
        dealt = () if others else dealt
        for line in lines:
            if total := _TOTAL.match(line):
                hand.total = hand.amount(total[1])
                if fees := _FEE.findall(line):
                    hand.fees = sum(map(hand.amount, fees), Decimal(0))
            elif line.startswith("Board [") and cards_in(line[5:])[: len(dealt)] != dealt:
                raise ReplayError(f"The summary's {quoted(line)} is not what was dealt.")
        is_paid = bool(hand.collected or hand.cashed_out)
        for seat, rest in results:
            if " folded" in rest and seat not in self._sitting_out:
                hand.dealt_in.add(seat)
            if cards := _RESULT_CARDS.search(rest):
                hand.dealt_in.add(seat)
                hand.show(seat, cards_in(cards[2]))
                if cards[1] == "mucked":
                    hand.mucked.append(seat)
            for won in () if is_paid else _RESULT_WON.findall(rest):
                hand.collected[seat] += hand.amount(won)
