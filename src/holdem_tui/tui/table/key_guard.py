"""Tells a key that was meant from one that came late, came twice, or is being held down."""

import math


class KeyGuard:
    """Times are in seconds, on any one clock."""

    # After a turn begins or the price changes, nobody has yet read the new question.
    SETTLING = 0.3
    # A held key first repeats after as much as two thirds of a second, and then much faster.
    FIRST_REPEAT = 0.7
    LATER_REPEATS = 0.3

    def __init__(self) -> None:
        self._settled_at = self._repeats_until = self._clicked_at = -math.inf
        self._last_key = ""

    def unsettle(self, now: float) -> None:
        self._settled_at = now + self.SETTLING

    def is_late(self, now: float) -> bool:
        return now < self._settled_at

    def is_repeat(self, key: str, now: float) -> bool:
        """Call it for every key. A key stays a repeat for as long as it keeps coming."""
        is_repeat = key == self._last_key and now < self._repeats_until
        self._last_key = key
        self._repeats_until = now + (self.LATER_REPEATS if is_repeat else self.FIRST_REPEAT)
        return is_repeat

    def is_double_click(self, now: float) -> bool:
        """The second click of two may land on a button that the first brought up."""
        before, self._clicked_at = self._clicked_at, now
        return now < before + self.FIRST_REPEAT
