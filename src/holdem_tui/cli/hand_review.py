"""What `holdem hands review` prints: a line for each of one player's decisions."""

import json
from collections import Counter
from collections.abc import Iterator

from holdem_tui.cli.output import progress_bar, warn
from holdem_tui.coach.progress.marks import record_hand
from holdem_tui.coach.review import Graded, graded
from holdem_tui.coach.words import move_text
from holdem_tui.errors import HoldemError
from holdem_tui.exports import table_lines
from holdem_tui.history.logbook import Logbook, Logged
from holdem_tui.poker.cards import cards_text
from holdem_tui.text import counted, printable

_HEADINGS = ("Hand", "Round", "Cards", "Did", "Best", "Cost", "Margin", "Method", "")
_FIGURES = [_HEADINGS.index("Cost"), _HEADINGS.index("Margin")]
# A table's columns must line up, so it is printed this many rows at a time.
_ROWS_A_TABLE = 500


def print_review(
    logbook: Logbook, name: str, *, is_you: bool, has_prizes: bool, as_json: bool
) -> None:
    """With `is_you`, the grades count in the person's progress."""
    tally: Counter[str] = Counter()
    rows: list[tuple[str, ...]] = []
    for hand, decision in _decisions(logbook, name, tally, counts=is_you):
        if as_json:
            print(json.dumps(_fields(hand, decision)))
            continue
        rows.append(_row(hand, decision))
        if len(rows) == _ROWS_A_TABLE:
            _print_table(rows)
            rows = []
    if rows:
        _print_table(rows)
    if not as_json:
        print(
            f"{name} made {counted(tally['decisions'], 'decision')} in "
            f"{counted(tally['hands'], 'hand')}. Costs and their 95% margins are in big blinds.\n"
            "A cost inside its margin is no mistake."
        )
    if tally["unseen"]:
        warn(
            f"Not reviewed: {counted(tally['unseen'], 'hand')} with two boards, or in which the "
            f"file does not tell the stacks or the cards that {name} saw."
        )
    if has_prizes and not tally["for prizes"]:
        warn("The prizes were not used: these hands are for money, and not for chips.")


def _decisions(
    logbook: Logbook, name: str, tally: Counter[str], *, counts: bool
) -> Iterator[tuple[Logged, Graded]]:
    with progress_bar("hands") as bar:
        for hand in bar.track(logbook.hands(), logbook.size, description="reviewing"):
            if hand.problem:
                warn(printable(f"Hand {hand.label}: {hand.problem}"))
            if hand.record is None or (seat := hand.record.seat_of(name)) is None:
                continue
            if not hand.is_reviewable(name):
                tally["unseen"] += 1
                continue
            tally["hands"] += 1
            tally["for prizes"] += hand.record.setup.prizes is not None
            decisions = list(graded(hand.record, seat))
            counts = counts and _is_kept(hand, decisions)
            for decision in decisions:
                tally["decisions"] += 1
                yield hand, decision


def _is_kept(hand: Logged, decisions: list[Graded]) -> bool:
    try:
        record_hand(decisions, hand.identity)
    except HoldemError as error:
        warn(f"These grades are not kept in your progress. {error.message}")
        return False
    return True


def _fields(hand: Logged, decision: Graded) -> dict[str, object]:
    view = decision.view
    return {
        "hand": int(hand.label) if hand.label.isdecimal() else hand.label,
        "round": view.round,
        "did": move_text(decision.made, view),
        "best": move_text(decision.advice.best, view),
        "cost": round(decision.big_blinds, 2),
        "margin": round(decision.margin / view.big_blind, 2),
        "method": decision.method,
    }


def _row(hand: Logged, decision: Graded) -> tuple[str, ...]:
    view = decision.view
    return (
        hand.label,
        view.game.streets[view.round - 1].name,
        f"{cards_text(view.cards)} {cards_text(view.board)}".strip(),
        move_text(decision.made, view),
        move_text(decision.advice.best, view),
        f"{decision.big_blinds:.2f}",
        f"{decision.margin / view.big_blind:.2f}",
        decision.method,
        "mistake" * decision.is_mistake,
    )


def _print_table(rows: list[tuple[str, ...]]) -> None:
    print("\n".join(table_lines([_HEADINGS, *rows], right=_FIGURES)), end="\n\n")
