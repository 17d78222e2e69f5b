"""A short cut for TOML that is nearly JSON, as most PHH is. `tomllib` is several times slower."""

import json
import re
from decimal import Decimal
from typing import Any

_CONTROL = r"\x00-\x1f\x7f"
_LETTERS = rf"""[^'"\\{_CONTROL}]*+"""
_NUMBER = r"-?(?:0|[1-9][0-9]{0,19}+)(?:\.[0-9]{1,20}+)?+"
_ITEM = rf"""(?:'{_LETTERS}'|{_NUMBER}|"{_LETTERS}"|true|false)"""
# A field, a comment or a blank line.
_LINE = re.compile(
    rf"(?:(?P<key>[A-Za-z0-9_]++) = "
    rf"(?:(?P<item>{_ITEM})|\[[ \n]*+(?:(?P<items>{_ITEM}(?:,[ \n]*+{_ITEM})*+),?[ \n]*+)?\])"
    rf"|#[^{_CONTROL}]*+)?\n"
)
_DECODER = json.JSONDecoder(parse_float=Decimal)


def plain_fields(text: str) -> dict[str, Any] | None:
    r"""What `tomllib` would give, with exact decimals. None if the text is not so plain.

    >>> plain_fields("variant = 'NT'\nantes = [0, 0.50]\n"), plain_fields("min_bet = 1_000\n")
    ({'variant': 'NT', 'antes': [0, Decimal('0.50')]}, None)
    """
    pairs, at = [], 0
    while line := _LINE.match(text, at):
        key, item, items = line.groups("")
        if key:
            pairs.append(f'"{key}":{item or f"[{items}]"}')
        at = line.end()
    if at < len(text):
        return None
    fields: dict[str, Any] = _DECODER.decode("{" + ",".join(pairs).replace("'", '"') + "}")
    return fields if len(fields) == len(pairs) else None
