"""Checking a bet or raise, and saying exactly what is wrong with one."""

from holdem_tui.engine.actions import Legal
from holdem_tui.engine.setup import Setup
from holdem_tui.errors import IllegalAction
from holdem_tui.text import amount

_SMALLEST_BECAUSE = {
    "H10": "a raise adds at least the last bet or raise, and at least the big blind",
    "B4": "a raise at least doubles the bet, and adds at least the big blind",
    "K11": "a raise adds at least the last bet or raise, within the limits",
    "K16": "the size is fixed",
}
_LARGEST_BECAUSE = {
    "pot-limit": "a raise is at most the pot after calling",
    "fixed-limit": "the size is fixed",
    "spread-limit": "that is the top of the limits",
}


def check_raise(setup: Setup, legal: Legal, total: int, all_in: int) -> None:
    """Refuse a bet or raise to `total` from a seat whose whole stack would make `all_in`."""
    if legal.min_raise is None or legal.max_raise is None:
        raise IllegalAction(f"{legal.no_raise}: call or fold.", rule=legal.no_raise_rule)
    if total in (legal.min_raise, legal.max_raise):
        return
    limits, wager = setup.limits, "bet is" if legal.unopened else "raise is to"
    least, most = (amount(end, cash=setup.cash) for end in (legal.min_raise, legal.max_raise))
    if total < legal.min_raise:
        if legal.unopened:
            rule = limits.rule if limits.largest else "G5"
            raise IllegalAction(f"The smallest bet is {least}.", rule=rule)
        because = "that is all-in" if legal.min_raise == all_in else _SMALLEST_BECAUSE[limits.rule]
        raise IllegalAction(f"The smallest raise is to {least}: {because}.", rule=limits.rule)
    if total > legal.max_raise:
        if legal.max_raise == all_in:
            raise IllegalAction(f"The largest {wager} {most}: that is all-in.", rule="G5")
        rule = "K11" if limits.betting == "spread-limit" else "K16"
        because = _LARGEST_BECAUSE[limits.betting]
        raise IllegalAction(f"The largest {wager} {most}: {because}.", rule=rule)
    if total % setup.chip:
        chip = amount(setup.chip, cash=setup.cash)
        raise IllegalAction(f"A wager is a multiple of the smallest chip, {chip}.", rule="G11")
