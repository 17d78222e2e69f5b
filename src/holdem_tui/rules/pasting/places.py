"""What the places are worth, as leagues write it: their payouts, and their points."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from math import ceil
from typing import NamedTuple

from holdem_tui.rules.pasting.cells import NUMBER, Line, decimal, lines_of, plain, refusal
from holdem_tui.rules.points import MOST_DECIMALS, Score, Showing, formula_value, tidy
from holdem_tui.rules.schema.fields import LONGEST_FORMULA, MOST_ENTRANTS
from holdem_tui.text import ordinal

_TH = "(?:st|nd|rd|th)"
_PLACE = rf"(\d+){_TH}\b"
# One place or number of entrants, a run of them, or all from one up.
_LABEL = re.compile(rf"\D*(\d+){_TH}?(?: ?(?:-|to) ?(\d+){_TH}?|\+)?[.):]?")
_FIELD_FIRST = re.compile(r"\d+(?:\+|(?: ?(?:-|to) ?\d+)?(?: ?[a-z]+)?(?::|\s+\$)|-\d+\s)")
_EVERYONE_ELSE = re.compile(r"\+|\b(else|others?|rest|remaining|below|lower)\b")
# What a spreadsheet shows for an error, or for a number too long for its column.
_NO_AMOUNT = re.compile(r"#div/0!|\d(?:\.\d+)?e[+-]\d+")
_SPACED_THOUSANDS = re.compile(r"^(\D{0,2}\d\d?) (\d{3})(?=(?:[.,]\d\d?)?\D*$)")
# The exponent of a number written as 1.200.
_AS_THOUSANDS = -3
_LARGEST = 10**9
# Percentages such as 33.3 three times may miss 100 by this much. First place takes it.
_ROUNDING = Decimal("0.11")


class PrizeTable(NamedTuple):
    """By entrants: `shares` are percentages from that many up; `dollars` are held in cents."""

    shares: Mapping[int, tuple[Decimal, ...]] = {}
    dollars: Mapping[int, tuple[int, ...]] = {}
    notes: tuple[str, ...] = ()


class PointsScheme(NamedTuple):
    """A formula; or points for each place from first down, and for all the `rest`."""

    formula: str = ""
    places: tuple[Score, ...] = ()
    rest: Score = 0
    notes: tuple[str, ...] = ()


def read_payouts(pasted: str) -> PrizeTable:
    """Percentages for any field; or a line for each size of field, in percent or in dollars.

    >>> read_payouts("2-9: 70% 30%\\n10+: 50% 30% 20%").shares == {2: (70, 30), 10: (50, 30, 20)}
    True
    >>> read_payouts("10 $75 $45 $30\\n11 $85 $50 $30").dollars[11]
    (8500, 5000, 3000)
    """
    lines, notes = _with_numbers(pasted)
    if not lines:
        raise refusal("There are no prizes here. Give percentages, such as 50, 30, 20.")
    if (only := _one_list(lines)) is not None and _is_whole(only):
        return PrizeTable({2: _percentages(lines[0], only)}, {}, notes)
    is_one_row = len(lines) == 1 and _FIELD_FIRST.match(lines[0].text.strip().lower())
    # Prizes fall, so a small number before them is the size of the field.
    if only is not None and not is_one_row and not (len(lines) == 1 and only[:1] < only[1:2]):
        raise refusal(
            f"These add up to {sum(only):,}, and percentages add up to 100. For dollars, give a "
            "line for each size of field: the entrants, and then the prizes."
        )
    rows = {line.number: _labelled(line) for line in lines}
    _check_no_gaps(lines)
    is_percent = "%" in pasted or (
        "$" not in pasted and all(_is_whole(row) for _, row in rows.values())
    )
    shares: dict[int, tuple[Decimal, ...]] = {}
    dollars: dict[int, tuple[int, ...]] = {}
    for line in lines:
        fields, row = rows[line.number]
        row = tuple(amount for amount in row if amount)
        if not row:
            raise line.refusal("needs a number of entrants, and then the prizes.")
        if fields[0] in shares or fields[0] in dollars:
            raise line.refusal(f"is a second line for {fields[0]} entrants.")
        if is_percent:
            shares[max(fields[0], 2)] = _percentages(line, row)
        else:
            _check_dollars(line, row)
            dollars |= dict.fromkeys(fields, tuple(ceil(100 * amount) for amount in row))
    return PrizeTable(shares, dollars, notes)


def read_points(pasted: str) -> PointsScheme:
    """A formula; a list from first place down; or a line for each place, or run of places.

    >>> read_points("1st 10\\n2nd 7.5\\n3-4 5").places
    (10, 7.5, 5, 5)
    """
    text = plain(pasted).strip()
    names = "|".join(name for name in Showing._fields if name != "place")
    has_sum = re.search(rf"^=|[*^]|\b({names})\b|\bplace ?[-+/<>]|[-+/] ?place\b", text.lower())
    if has_sum and "\n" not in text:
        if len(text) > LONGEST_FORMULA:
            raise refusal(f"A formula has at most {LONGEST_FORMULA} characters.")
        formula_value(text, Showing(10, 1, purse=100))
        return PointsScheme(text.removeprefix("=").strip())
    lines, notes = _with_numbers(text)
    if not lines:
        raise refusal("Give each place's points, such as 10, 7, 5; or a formula.")
    rest = [Decimal(0)]
    if len(lines) > 1 and _EVERYONE_ELSE.search(lines[-1].text.lower()):
        rest = _amounts(lines.pop())[-1:]
    if (points := _one_list(lines)) is None:
        points = []
        for line in lines:
            places, row = _labelled(line)
            if len(row) != 1:
                raise line.refusal(
                    "should be a place and its points. If they depend on how many play, give a "
                    "formula, such as entrants - place + 1."
                )
            if places[0] != len(points) + 1:
                raise line.refusal(f"should be for {ordinal(len(points) + 1)} place.")
            points += row * len(places)
    points += rest
    if points[0] < max(points) and points[0].as_tuple().exponent == _AS_THOUSANDS:
        raise lines[0].refusal(_could_be_thousands(points[0]))
    if len(points) > MOST_ENTRANTS:
        raise refusal(f"There are at most {MOST_ENTRANTS:,} places.")
    if any(worth != round(worth, MOST_DECIMALS) for worth in points):
        raise refusal(f"Points have at most {MOST_DECIMALS} decimals.")
    *listed, others = (tidy(float(worth)) for worth in points)
    return PointsScheme("", tuple(listed), others, notes)


def _with_numbers(pasted: str) -> tuple[list[Line], tuple[str, ...]]:
    """The lines with amounts on them. Any but the first of the others is worth a note."""
    lines = [_unspaced(line) for line in lines_of(pasted)]
    kept = [line for line in lines if _amounts(line)]
    others = [line for line in lines[1:] if not _amounts(line)]
    # The places may head the columns as bare numbers.
    if len(kept) > 1 and len(top := _amounts(kept[0])) > 2 and top == [*range(1, len(top) + 1)]:
        del kept[0]
    return kept, tuple(f"{line.quoted}, has no amount, and was passed over." for line in others)


def _unspaced(line: Line) -> Line:
    """In a cell of its own, 1 200 is twelve hundred: no list of prizes rises."""
    if line.cells is None:
        return line
    return line._replace(cells=[_SPACED_THOUSANDS.sub(r"\1\2", cell) for cell in line.cells])


def _check_no_gaps(lines: Sequence[Line]) -> None:
    """The prizes after a gap would each move up a place."""
    filled = [
        [at for at, cell in enumerate(line.cells or ()) if re.search(r"\d", cell)] for line in lines
    ]
    used = {at for columns in filled for at in columns}
    for line, columns in zip(lines, filled, strict=True):
        if columns and any(columns[0] < at < columns[-1] for at in used.difference(columns)):
            raise line.refusal("has no prize for one place, but has one for a lower place.")


def _check_dollars(line: Line, prizes: Sequence[Decimal]) -> None:
    for prize in prizes:
        if prize.as_tuple().exponent == _AS_THOUSANDS:
            raise line.refusal(_could_be_thousands(prize))
    if prizes[0] < max(prizes):
        raise line.refusal("should give the entrants, and then the prizes from first place down.")


def _could_be_thousands(amount: Decimal) -> str:
    return f"has {amount}, which could be thousands or a decimal. Write thousands with no point."


def _amounts(line: Line, skip: int = 0) -> list[Decimal]:
    """Its numbers, but for places such as 2nd, and for the first `skip` characters."""
    text = line.text.lower()
    if line.cells is not None:
        # In a cell of its own, 7,5 is a decimal.
        text = "\t".join(re.sub(r"^(\d+),(\d\d?)\b", r"\1.\2", cell) for cell in line.cells)
    if found := _NO_AMOUNT.search(text):
        raise line.refusal(f"has {found[0].upper()}, where an amount should be written out.")
    text = re.sub(_PLACE, "", text[skip:])
    if re.search(r"(?:^|[\s,:])-\$?\d", text):
        raise line.refusal("has an amount below zero.")
    amounts = [decimal(number) for number in re.findall(NUMBER, text)]
    if any(amount > _LARGEST for amount in amounts):
        raise line.refusal(f"has an amount over {_LARGEST:,}.")
    return amounts


def _one_list(lines: Sequence[Line]) -> list[Decimal] | None:
    """The amounts, if they are all on one line, or one to a line with no run of places."""
    rows = [_amounts(line) for line in lines]
    if len(rows) == 1:
        return rows[0]
    texts = [line.text.lower() for line in lines]
    if any(re.search(rf"{_PLACE} ?(\+|(-|to) ?{_PLACE})", text) for text in texts):
        return None
    named = [decimal(place) for text in texts for place in re.findall(_PLACE, text)]
    if all(len(row) == 1 for row in rows) and named in ([], list(range(1, len(rows) + 1))):
        return [row[0] for row in rows]
    is_numbered = all(row[0] == place and len(row) == 2 for place, row in enumerate(rows, 1))
    return [row[1] for row in rows] if is_numbered else None


def _labelled(line: Line) -> tuple[range, tuple[Decimal, ...]]:
    """The places or fields that a line begins with, and the amounts that follow."""
    text = line.text.lower() if line.cells is None else "\t".join(line.cells)
    found = _LABEL.match(text)
    assert found is not None
    first, last = int(decimal(found[1])), int(decimal(found[2] or found[1]))
    if not 1 <= first <= last <= MOST_ENTRANTS:
        raise line.refusal(f"should begin with a number from 1 to {MOST_ENTRANTS:,}.")
    return range(first, last + 1), tuple(_amounts(line, found.end()))


def _is_whole(percentages: Sequence[Decimal]) -> bool:
    return abs(sum(percentages, Decimal(-100))) <= _ROUNDING


def _percentages(line: Line, row: Sequence[Decimal]) -> tuple[Decimal, ...]:
    if not _is_whole(row):
        raise line.refusal(f"adds up to {sum(row):,}%.")
    lower = [kept for share in row[1:] if (kept := round(share, 2))]
    if sum(lower) >= 100:
        raise line.refusal("leaves nothing for first place.")
    return (100 - sum(lower, Decimal(0)), *lower)
