"""The rules of a season's last night."""

from typing import Any

from holdem_tui.rules.loading.finding import find_ruleset
from holdem_tui.rules.loading.layers import Layer, file_layers
from holdem_tui.rules.loading.stack import LayerStack, default_values
from holdem_tui.rules.schema.catalogue import DESCRIPTIVE, SPECS, flat_values
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import listed_stacks
from holdem_tui.rules.validation.checks import consistency_problems
from holdem_tui.rules.validation.problems import BadFile, Problem, key_path, overlaps
from holdem_tui.text import LONGEST_NAME

# These describe the weekly game alone.
_WEEKLY_SECTIONS = ("buy_in", "rebuys", "re_entry", "add_on", "late_entry", "points", "season")


def championship_rules(weekly: Ruleset) -> Ruleset:
    """It seats the qualifiers, and follows the user's changes to the weekly game where it can."""
    values = flat_values(weekly)
    seats = {"max_entrants": weekly.season.qualifiers}
    if not weekly.season.championship:
        return _ordinary_night(weekly, values, seats)
    layers = file_layers(find_ruleset(weekly.season.championship))
    alone = LayerStack(layers)
    if problems := alone.problems(rules := alone.ruleset()):
        raise BadFile(problems, alone.files)
    _check_fit(weekly, rules, alone)
    if rules.max_entrants >= weekly.season.qualifiers:
        seats = {}
    own = _own_settings(layers)
    carried = {
        key: values[key]
        for key in weekly.changed_settings
        if key in SPECS and key not in own and key not in (*DESCRIPTIVE, "max_entrants")
        if SPECS[key].section not in (*_WEEKLY_SECTIONS, "payouts")
    }
    while True:
        changes = [Layer("", values=seats), Layer("the weekly game", values=carried)]
        rules = LayerStack(layers + changes).ruleset()
        # New chips, say, may not make the championship's own blinds: then it keeps the old ones.
        clashes = [loc for problem in consistency_problems(rules) for loc in problem.locs]
        fitting = {
            key: value
            for key, value in carried.items()
            if not any(overlaps(key_path(key), loc) for loc in clashes)
        }
        if fitting == carried:
            return rules
        carried = fitting


def _ordinary_night(weekly: Ruleset, values: dict[str, Any], seats: dict[str, int]) -> Ruleset:
    defaults = default_values()
    free = {key: defaults[key] for key, spec in SPECS.items() if spec.section in _WEEKLY_SECTIONS}
    name = f"{weekly.name} championship"
    free |= {"season.weeks": 0, "name": name if len(name) <= LONGEST_NAME else "Championship"}
    # The weekly table is for weekly purses; a championship fund is paid by shares.
    free |= {"payouts.method": "shares", "payouts.table": {}}
    if not weekly.payouts.shares and weekly.has_fund:
        free["payouts.shares"] = {"2": [weekly.payouts.out_of]}
    layers = [Layer("", values=values), Layer("", values=free | seats)]
    return LayerStack(layers, weekly.changed_settings).ruleset()


def _own_settings(layers: list[Layer]) -> set[str]:
    """What the championship's files set, apart from any weekly game that they extend."""
    own = set(layers[-1].values)
    for layer in reversed(layers[:-1]):
        if layer.values.get("season.weeks") or layer.values.get("season.championship"):
            break
        own |= set(layer.values)
    return own


def _check_fit(weekly: Ruleset, rules: Ruleset, stack: LayerStack) -> None:
    loc, qualifiers = ("season", "championship"), weekly.season.qualifiers
    own = stack.layers[-1]
    if rules.is_cash:
        problem = Problem(loc, "is a cash game. A championship is a tournament.")
    elif weekly.has_fund and not rules.payouts.shares:
        message = "has no payouts.shares, so the championship fund cannot be paid."
        problem = Problem(loc, message, ("buy_in.championship", "season.fee"))
    elif not own.is_shipped and own.values.get("max_entrants", qualifiers) < qualifiers:
        message = f"({qualifiers}) is more than the {rules.max_entrants} seats in {own.source}."
        problem = Problem(("season", "qualifiers"), message, ("season.championship",))
    elif odd := [n for n in listed_stacks(weekly) if n % min(rules.chips)]:
        message = f"has {odd[0]:,}, which the chips in {own.source} cannot make."
        problem = Problem(("season", "championship_chips"), message, ("season.championship",))
    else:
        return
    raise BadFile([problem], stack.files)
