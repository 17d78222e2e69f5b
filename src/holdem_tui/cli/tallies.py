"""A night's tally from the flags of `holdem league record`."""

from collections.abc import Mapping, Sequence
from typing import Any

from holdem_tui.errors import HoldemError
from holdem_tui.league.season.members import member_names
from holdem_tui.league.season.state import Season
from holdem_tui.league.season.tally import Placing, Tally
from holdem_tui.text import excerpt

Typed = Sequence[str] | None


def typed_tally(
    season: Season,
    names: Sequence[str],
    out: Typed,
    counts: Mapping[str, Typed],
    marks: Mapping[str, Typed],
    target: str | None,
) -> Tally:
    """`counts` has `NAME=N` and `marks` has names, by the field of `Placing` that they set."""
    if target is not None and not (season.rules.points.bounty and season.rules.points.draw_target):
        raise HoldemError(f"{season.rules.name} draws no bounty target (points.draw_target).")
    order: dict[str, dict[str, Any]] = {name: {} for name in member_names(season, names)}

    def fields(typed: str) -> dict[str, Any]:
        (name,) = member_names(season, [typed])
        if name not in order:
            raise HoldemError(f"The finishing order does not have {name}.")
        return order[name]

    for name, by in (_pair(text, "NAME=BY") for text in out or ()):
        fields(name)["out_by"] = (*fields(name).get("out_by", ()), by)
    for key, texts in counts.items():
        for name, number in (_pair(text, "NAME=N") for text in texts or ()):
            if not (number.isascii() and number.isdigit() and len(number) < 5):
                raise HoldemError(f"{excerpt(number)} is not a whole number.")
            if key in fields(name):
                raise HoldemError(f"--{key.replace('_', '-')} is given twice for {name}.")
            fields(name)[key] = int(number)
    for key, texts in marks.items():
        for name in texts or ():
            fields(name)[key] = True
    return Tally(tuple(Placing(name, **own) for name, own in order.items()), target)


def _pair(text: str, form: str) -> tuple[str, str]:
    name, _, value = text.rpartition("=")
    if not name.strip() or not value.strip():
        raise HoldemError(f"Write it as {form}, and not {excerpt(text)}.")
    return name, value.strip()
