"""What a house prints with a ruling and no setting governs, such as its code of conduct."""

import tomllib
from collections.abc import Mapping
from functools import cache
from operator import attrgetter
from pathlib import Path

from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.fields import Section
from holdem_tui.rules.schema.relevance import applies
from holdem_tui.rules.schema.ruleset import Ruleset


class ConductRule(Section):
    """A point of conduct."""

    text: str
    # What we add where the house's own words leave a gap.
    our_default: str = ""
    # A setting that fills in {value}.
    setting: str = ""
    # The settings without which it is untrue.
    needs: dict[str, str] = {}

    def under(self, rules: Ruleset) -> "ConductRule":
        value = attrgetter(self.setting)(rules) if self.setting else 0
        return self.model_copy(update={"text": self.text.format(value=value)})


class HouseText(Section):
    # The house's names for the parts of `buy_in`.
    fund_names: dict[str, str] = {}
    # The games that it lists. Any others in a ruleset are our addition.
    games: tuple[str, ...] = ()
    conduct: tuple[ConductRule, ...] = ()


def house_text(rules: Ruleset, ruling: Ruling) -> HouseText:
    """Empty unless the ruleset's house prints this ruling."""
    return _texts()[ruling] if ruling in rules.house_rules else HouseText()


def code_of_conduct(rules: Ruleset, ruling: Ruling) -> list[ConductRule]:
    """The points that apply to the ruleset's format, with its numbers."""
    code = [one for one in _texts()[ruling].conduct if meets(rules, one.needs)]
    return [one.under(rules) for one in code if not one.setting or applies(one.setting, rules)]


def meets(rules: Ruleset, needs: Mapping[str, object]) -> bool:
    """Whether each of these settings has this value."""
    return all(attrgetter(key)(rules) == value for key, value in needs.items())


@cache
def _texts() -> dict[Ruling, HouseText]:
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {Ruling[name]: HouseText.model_validate(table) for name, table in tables.items()}
