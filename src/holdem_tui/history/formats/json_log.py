"""The lines of `holdem sim --log`, as docs/formats.md describes them."""

import json
from operator import attrgetter
from typing import Any

from holdem_tui.history.record import HandRecord
from holdem_tui.league.cash.events import SittingEnded
from holdem_tui.league.tournament.events import NightEnded
from holdem_tui.poker.cards import cards_text
from holdem_tui.poker.events import Discarded

_PLACE_FIELDS = ("name", "place", "prize", "bounty", "points")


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
                    **({"discards": _discards(record, seat)} if record.game.has_discards else {}),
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


def result_line(ended: NightEnded | SittingEnded, run: int, week: int | None = None) -> str:
    """The line that ends a tournament or a cash game."""
    if isinstance(ended, NightEnded):
        rows = list(map(attrgetter(*_PLACE_FIELDS), ended.places))
    else:
        rows = [(one.name, one.place, one.net, None, None) for one in ended.places]
    places = [dict(zip(_PLACE_FIELDS, row, strict=True)) for row in rows]
    return json.dumps({"type": "result", "run": run, "week": week, "places": places})


def _pots(record: HandRecord) -> list[dict[str, Any]]:
    pots: dict[int, dict[str, Any]] = {}
    for won in record.pots:
        pot = pots.setdefault(won.pot, {"amount": 0, "high": [], "low": []})
        pot["amount"] += won.amount
        pot["low" if won.half else "high"] = sorted(won.shares)
    return list(pots.values())


def _discards(record: HandRecord, seat: int) -> list[str]:
    own = (turn for turn in record.turns if isinstance(turn, Discarded) and turn.seat == seat)
    return [cards_text(turn.cards) for turn in own]
