"""`holdem icm`: what each stack is worth in prizes."""

import json
from typing import Annotated, Any

from holdem_tui.cli.options import JsonOption, argument, option
from holdem_tui.cli.output import warn
from holdem_tui.errors import HoldemError
from holdem_tui.exports import table_lines
from holdem_tui.text import ordinal, printable, prize_words


def icm(
    stacks: Annotated[list[str], argument("STACK", "The chips of each player who is left.")],
    prizes: Annotated[
        str, option("--prizes", "A,B,...", "From first place down, such as 50,30,20.")
    ],
    as_json: JsonOption = False,
) -> None:
    """Work out what each stack is worth in prizes."""
    from holdem_tui.ai.model import icm as model
    from holdem_tui.rules.schema.fields import MOST_ENTRANTS, Whole

    if len(stacks) > MOST_ENTRANTS:
        raise HoldemError(f"Give at most {MOST_ENTRANTS:,} stacks.")
    chips = [_checked(Whole, text.rstrip(","), "A stack") for text in stacks]
    if not any(chips):
        raise HoldemError("At least one stack must have chips.")
    ladder = _ladder(prizes)
    if ladder != sorted(ladder, reverse=True):
        warn("A later place pays more than an earlier one. The prizes are taken as given.")
    warn_of_spare_prizes(len(ladder), len(chips))
    values = model.icm(chips, ladder)
    if as_json:
        print(json.dumps({"values": values}))
        return
    rows = [["Stack", "Of the chips", "Worth", "Of the prizes"]]
    for stack, value in zip(chips, values, strict=True):
        share = value / (sum(values) or 1)
        rows.append([f"{stack:,}", f"{stack / sum(chips):.2%}", f"{value:,.2f}", f"{share:.2%}"])
    print("\n".join(table_lines(rows, right=range(4))))


def warn_of_spare_prizes(prizes: int, players: int) -> None:
    if prizes > players:
        warn(f"Prizes below {ordinal(players)} place are left out: no more stacks are given.")


def _ladder(text: str) -> list[float]:
    from pydantic import Field

    from holdem_tui.rules.schema.fields import MOST_CHIPS

    prize = Annotated[float, Field(ge=0, le=MOST_CHIPS, allow_inf_nan=False)]
    return [_checked(prize, word, "A prize") for word in prize_words(text)]


def _checked(kind: Any, text: str, name: str) -> Any:
    from pydantic import ValidationError

    from holdem_tui.rules.schema.fields import adapter
    from holdem_tui.rules.validation.messages import error_message

    try:
        return adapter(kind).validate_python(text)
    except ValidationError as refusal:
        raise HoldemError(printable(f"{name} {error_message(refusal.errors()[0])}")) from None
