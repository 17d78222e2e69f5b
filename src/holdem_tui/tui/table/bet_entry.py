"""An amount being typed for a bet or a raise."""

import re
from fractions import Fraction

from holdem_tui.errors import IllegalAction
from holdem_tui.poker.actions import Action, Legal
from holdem_tui.poker.betting import check_raise
from holdem_tui.poker.view import View

TYPED = "0123456789.,$x%b"
_LONGEST = 16
_AMOUNT = re.compile(r"\$?((?:\d{1,3}(?:,\d{3})+|\d*)(?:\.\d*)?)(x|%|bb?)?", re.ASCII)
_POT_SIZES = {"1/2 pot": Fraction(1, 2), "3/4 pot": Fraction(3, 4), "pot": Fraction(1)}


class BetEntry:
    """It opens at the minimum, selected, so that typing replaces it."""

    def __init__(self, view: View, legal: Legal) -> None:
        assert legal.min_raise is not None and legal.max_raise is not None
        self._view, self._legal = view, legal
        self.least, self.most = legal.min_raise, legal.max_raise
        self.all_in = view.stacks[view.seat] + view.bets[view.seat]
        self.stride = view.setup.chip if view.setup.cash else view.setup.big_blind
        self.put(self.least)

    def money(self, chips: int) -> str:
        return self._view.setup.money(chips)

    @property
    def sizes(self) -> dict[str, int]:
        """The usual sizes that are legal, smallest first."""
        named = {self.least: "min"}
        for name, share in _POT_SIZES.items():
            if self.least < (total := self._of_pot(share)) < self.most:
                named.setdefault(total, name)
        named[self.most] = "all-in" if self.most == self.all_in else "max"
        return {name: total for total, name in named.items()}

    def put(self, total: int) -> None:
        self.text, self.is_selected = (
            self.money(total).removeprefix(self._view.setup.currency),
            True,
        )

    def type(self, character: str) -> None:
        text = "" if self.is_selected else self.text
        self.text, self.is_selected = (text + character)[:_LONGEST], False

    def erase(self) -> None:
        self.text, self.is_selected = "" if self.is_selected else self.text[:-1], False

    def step(self, by: int) -> None:
        total = (self.typed() or self.least) + by * self.stride
        self.put(min(max(self._whole_chips(total), self.least), self.most))

    def cycle(self, by: int) -> None:
        total, sizes = self.typed() or 0, list(self.sizes.values())[::by]
        self.put(next((size for size in sizes if (size - total) * by > 0), sizes[0]))

    def typed(self) -> int | None:
        """What the text comes to, legal or not."""
        try:
            return self._total()
        except IllegalAction:
            return None

    def action(self) -> Action:
        """Raises `IllegalAction`, with the reason. The amount is never adjusted to fit."""
        total = self._total()
        try:
            check_raise(self._view.setup, self._legal, total, self.all_in)
        except IllegalAction as refusal:
            if self.least < total < self.most:
                raise
            end = f"Minimum is {self.money(self.least)}"
            end = end if total < self.least else f"Maximum is {self.money(self.most)}"
            raise IllegalAction(end, rule=refusal.rule) from None
        return Action("bet" if self._legal.unopened else "raise", total)

    def _total(self) -> int:
        setup, found = self._view.setup, _AMOUNT.fullmatch(self.text)
        if not found or not found[1].strip("."):
            example = self.money(self.least).removeprefix(self._view.setup.currency)
            raise IllegalAction(f"Type an amount, such as {example}, 2.5x, 3bb or 60%")
        number = Fraction(found[1].replace(",", ""))
        if found[2] == "%":
            return self._of_pot(number / 100)
        if found[2] == "x" and self._legal.unopened:
            raise IllegalAction(
                "There is no bet to multiply: type an amount, or a share such as 60%"
            )
        if found[2]:
            unit = self._legal.call if found[2] == "x" else setup.big_blind
            return self._whole_chips(number * unit)
        total = number * (100 if setup.cash else 1)
        if total.denominator != 1 or (not setup.cash and "." in found[1]):
            raise IllegalAction(f"The smallest chip is {self.money(setup.chip)}")
        return int(total)

    def _of_pot(self, share: Fraction) -> int:
        legal = self._legal
        return self._whole_chips(legal.call + share * (self._view.pot + legal.to_call))

    def _whole_chips(self, total: Fraction | int) -> int:
        chip = self._view.setup.chip
        return int(total // chip) * chip
