"""The replay: a written hand is played through the engine, which gives a record and a verdict."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

from holdem_tui.errors import IllegalAction
from holdem_tui.history.follower import Follower
from holdem_tui.history.known_cards import KnownCards
from holdem_tui.history.other_rules import OTHER_RULES, under_other_rules
from holdem_tui.history.record import UNKNOWN, HandRecord
from holdem_tui.history.settlement import Settlement, settle
from holdem_tui.history.table_state import fold_events
from holdem_tui.history.written_hand import Fault, HandEntry, ReplayError, WrittenHand, quoted
from holdem_tui.poker import events as e
from holdem_tui.poker.cards import Card
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.rulings import Ruling
from holdem_tui.text import listed

# How often to deal the unknown up cards of a stud hand, in search of the file's order of play.
_GUESSES = 200
_WITH_CARDS = {e.CardsDealt, e.Discarded, e.BoardDealt, e.OtherBoard, e.Shown, e.Mucked}
_SHOWDOWN = (e.Shown, e.Mucked, e.PotWon)
_UNTOLD = "The showdown turns on cards that the file does not tell."


class Verdict(NamedTuple):
    """`stacks` and `rake` are in the file's order and units, and need a finished hand.

    `record` goes as far as the hand could be played.
    """

    hand: int | str | None
    status: Literal["ok"] | Fault
    stacks: list[int | float] | None = None
    action: int | None = None
    reason: str | None = None
    record: HandRecord | None = None
    rake: int | float | None = None
    notes: tuple[str, ...] = ()
    # False if the record's stacks are made up.
    has_stacks: bool = True


class _Played(NamedTuple):
    record: HandRecord
    uncallable: Counter[int]
    error: ReplayError | None = None


def check(entry: HandEntry, player: str | None = None) -> Verdict:
    """Parses and replays one hand of a file. A bad hand gets a verdict, and raises nothing.

    `player` is dealt any cards that the file calls only "yours".

    >>> from holdem_tui.history.hand_files import entries_in
    >>> text = '''
    ... variant = "NT"
    ... antes = [0, 0]
    ... blinds_or_straddles = [5, 10]
    ... min_bet = 10
    ... starting_stacks = [200, 200]
    ... actions = ["d dh p1 ????", "d dh p2 AcAd", "p2 cbr 30", "p1 f"]
    ... '''
    >>> [(each.status, each.stacks) for each in map(check, entries_in(text, "steal.phh"))]
    [('ok', [190, 210])]
    """
    try:
        written = entry.parse()
        verdict = _judged(entry.label, written.seen_by(player))
        for reading in written.other_readings() if verdict.status != "ok" else ():
            other = _judged(entry.label, reading.seen_by(player))
            if other.status == "ok":
                return other
            if (verdict.status, other.status) == ("illegal", "mismatch"):
                verdict = other
    except ReplayError as error:
        return Verdict(entry.label, error.status, None, error.action, error.message)
    return verdict


def _judged(label: int | str, written: WrittenHand) -> Verdict:
    record, uncallable, error = _played(written)
    notes = written.notes
    if error and error.status == "illegal" and (other := _played_by_other_rules(written)):
        names, (record, uncallable, _) = other
        allowed = listed([OTHER_RULES[name].allows for name in names])
        if written.site_rules.issuperset(names):
            error, notes = None, (*notes, f"The site allows {allowed}.")
        else:
            notes = (*notes, f"Other rule books allow {allowed}.")
    error = error if error and error.status == "illegal" else written.fault or error
    settlement = Settlement()
    try:
        if not record.is_cut_short:
            settlement = settle(record, written, uncallable)
    except ReplayError as mismatch:
        is_untold = written.payout and _pays_an_unknown_hand(record, written.payout.collected)
        error = error or (ReplayError(_UNTOLD, "unsupported") if is_untold else mismatch)
    record = _adjusted(record, settlement.adjustments)
    verdict = Verdict(
        label, "ok", record=record, notes=notes + settlement.notes, has_stacks=written.has_stacks
    )
    if error:
        verdict = verdict._replace(status=error.status, action=error.action, reason=error.message)
    if verdict.status in ("ok", "mismatch"):
        to_file, over = written.units.to_file, written.over_the_cap
        stacks = [to_file(stack + over.get(seat, 0)) for seat, stack in record.stacks.items()]
        verdict = verdict._replace(stacks=stacks, rake=None if error else to_file(settlement.rake))
    return verdict


def _played_by_other_rules(written: WrittenHand) -> tuple[list[str], _Played] | None:
    trials = ((names, _played(varied)) for names, varied in under_other_rules(written))
    return next(((names, played) for names, played in trials if not played.error), None)


def _played(written: WrittenHand) -> _Played:
    """The hand as far as it goes, with `UNKNOWN` for the cards not told."""
    setup, known = written.setup, KnownCards(written)
    if setup.opens_after is None and (move := written.first_move) and move.verb == "raise":
        # The worst up card chose to open for a full bet, and not for the bring-in.
        setup = setup._replace(bring_in=0)
    failures = []
    for seed in range(_GUESSES if known.hides_up_cards else 1):
        follower = Follower(Hand(setup, known.staging(seed)), written, known)
        if error := _first_fault(follower, written, known):
            failures.append((follower, error))
            continue
        record = HandRecord(tuple(_as_written(follower.hand.events, known)))
        if follower.reached_showdown and _is_blind(record, known):
            untold = ReplayError(_UNTOLD, "unsupported")
            return _Played(cut_short(record.events), follower.uncallable, untold)
        return _Played(record, follower.uncallable)
    # The guess that got furthest has the real fault.
    end = len(written.actions)
    follower, error = max(failures, key=lambda f: end if f[1].action is None else f[1].action)
    record = cut_short(tuple(_as_written(follower.events_so_far(), known)))
    return _Played(record, follower.uncallable, error)


def _first_fault(follower: Follower, written: WrittenHand, known: KnownCards) -> ReplayError | None:
    for index, action in enumerate(written.actions):
        try:
            follower.apply(action)
        except IllegalAction as error:
            reason = error.message
            if written.units.places and not written.setup.cash:
                reason += f" Amounts are in units of {1 / 10**written.units.places:g}."
            if action.line:
                reason = f"{quoted(action.line)}: {reason}"
            return ReplayError(reason, "illegal", index)
        if known.conflict and known.conflict.action == index:
            return known.conflict
    if awaited := follower.awaited():
        return ReplayError(f"The actions stop before the hand is over: {awaited}.")
    return None


def _as_written(events: Sequence[e.HandEvent], known: KnownCards) -> Iterator[e.HandEvent]:
    """The events, less the cards that the shuffle supplied where the file named none."""
    placed = known.seen - known.unplaced

    def masked(cards: tuple[Card, ...], told: set[Card] = known.seen) -> tuple[Card, ...]:
        if told.issuperset(cards):
            return cards
        return tuple(card if card in told else UNKNOWN for card in cards)

    for event in events:
        if type(event) not in _WITH_CARDS:
            yield event
        elif isinstance(event, e.CardsDealt):
            yield e.CardsDealt(event.seat, masked(event.down, placed), masked(event.up))
        elif isinstance(event, (e.BoardDealt, e.OtherBoard, e.Discarded)):
            yield event._replace(cards=masked(event.cards))
        elif isinstance(event, (e.Shown, e.Mucked)) and event.rule != Ruling.ALL_INS_TURNED_UP:
            # The file says who shows, so no house's rule does.
            yield event._replace(rule=Ruling.NONE)
        else:
            yield event


def cut_short(events: Sequence[e.HandEvent]) -> HandRecord:
    """The hand up to its showdown, or as far as the events go."""
    told = list(takewhile(lambda event: not isinstance(event, _SHOWDOWN), events))
    *_, table = fold_events(told)
    stacks = {seat: table.seats[seat].stack for seat in table.setup.stacks}
    return HandRecord((*told, e.HandEnded(stacks, is_cut_short=True)))


def _adjusted(record: HandRecord, adjustments: Sequence[e.Adjusted]) -> HandRecord:
    if not adjustments:
        return record
    stacks = dict(record.stacks)
    for each in adjustments:
        stacks[each.seat] += each.amount
    return HandRecord((*record.events[:-1], *adjustments, e.HandEnded(stacks)))


def _is_blind(record: HandRecord, known: KnownCards) -> bool:
    """Whether the winner of a pot cannot be told from the file's cards."""
    contests = [set(pot.contenders).difference(known.mucked) for pot in record.pots]
    if any(UNKNOWN in board for board in (record.board, *record.other_boards)):
        return bool(record.shown) or any(len(rivals) > 1 for rivals in contests)
    return any(len(rivals) > 1 and not rivals & record.shown for rivals in contests)


def _pays_an_unknown_hand(record: HandRecord, collected: Mapping[int, int]) -> bool:
    unknown = [seat for seat in record.live if UNKNOWN in record.cards[seat]]
    return record.reached_showdown and any(map(collected.get, unknown))
