"""The rulesets on offer, and the dialog that picks one."""

from collections.abc import Iterable
from contextlib import suppress
from textwrap import shorten
from typing import Literal

from holdem_tui.errors import HoldemError
from holdem_tui.rules.loading.load import load_ruleset, ruleset_names
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog
from holdem_tui.tui.shell.settings import load_settings

_HOUSE_GAMES = {"tournament": "home-league", "cash": "kill-pot"}
# What fits on a line of the dialog, in the smallest terminal.
_NOTE_WIDTH = 68


def usual_name(kind: Literal["tournament", "cash"] | None = None) -> str:
    """The person's own game, from the settings; or ours, if theirs is gone or of the other kind."""
    name = load_settings()[0].ruleset
    with suppress(HoldemError):
        if load_ruleset(name).format == kind or kind is None:
            return name
    return _HOUSE_GAMES[kind or "tournament"]


def usual_ruleset(kind: Literal["tournament", "cash"] | None = None) -> Ruleset:
    """The one that a screen opens with."""
    return load_ruleset(usual_name(kind))


def known_rulesets() -> dict[str, Ruleset]:
    """Those that load, by name. The workshop says what is wrong with the rest."""
    rulesets = {}
    for name in ruleset_names():
        with suppress(HoldemError):
            rulesets[name] = load_ruleset(name)
    return rulesets


def ruleset_dialog(
    rulesets: Iterable[Ruleset], current: Ruleset | None, title: str = "Whose rules?"
) -> ChoiceDialog[Ruleset]:
    """It opens on `current`."""
    choices = [
        Choice(rules, rules.name, shorten(rules.description, _NOTE_WIDTH, placeholder="..."))
        for rules in rulesets
    ]
    return ChoiceDialog(title, choices, current=current)
