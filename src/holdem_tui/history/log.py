"""The lines of `holdem sim --log`, as docs/formats.md describes them."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from holdem_tui.cards.card import cards_text
from holdem_tui.history.record import HandRecord


class Placing(NamedTuple):
    """Money is in cents."""

    name: str
    place: int
    prize: int
    bounty: int | None
    points: int | None


def hand_line(record: HandRecord, run: int, week: int | None = None) -> str:
    """One line of JSON, without its newline."""
    setup = record.setup
    return json.dumps(
        {
            "type": "hand",
            "run": run,
            "week": week,
            "table": setup.table,
            "game": setup.game,
            "level": setup.level,
            "clock": setup.clock,
            "blinds": setup.blinds,
            "button": setup.button,
            "killer": setup.killer,
            "board": cards_text(record.board) if record.board or record.game.board_size else None,
            "seats": [
                {
                    "seat": seat,
                    "name": setup.name(seat),
                    "start": start,
                    "end": record.stacks[seat],
                    "cards": cards_text(record.cards[seat]),
                    "showed": seat in record.shown,
                }
                for seat, start in sorted(setup.stacks.items())
            ],
            "actions": [
                {"round": acted.round, "seat": acted.seat, "do": acted.do, "to": acted.to}
                for acted in record.actions
            ],
            "pots": _pots(record),
        }
    )


def places_line(places: Iterable[Placing], run: int, week: int | None = None) -> str:
    rows = [placing._asdict() for placing in sorted(places, key=lambda placing: placing.place)]
    return json.dumps({"type": "result", "run": run, "week": week, "places": rows})


def _pots(record: HandRecord) -> list[dict[str, Any]]:
    pots: dict[int, dict[str, Any]] = {}
    for won in record.pots:
        pot = pots.setdefault(won.pot, {"amount": 0, "high": [], "low": []})
        pot["amount"] += won.amount
        pot["low" if won.half else "high"] = sorted(won.shares)
    return list(pots.values())
