"""PHH, the Poker Hand History format (https://github.com/uoftcprg/phh-std), and its variants.

`tables` splits a file into hands, `read` parses each, and `write` writes ours. `house_variant` has
the fields for a hand that no standard variant describes.
"""

from typing import NamedTuple

from holdem_tui.poker.limits import Betting

# Raises allowed in a round of fixed limit.
RAISE_CAP = 3


class Variant(NamedTuple):
    game: str
    betting: Betting


VARIANTS = {
    "NT": Variant("holdem", "no-limit"),
    "FT": Variant("holdem", "fixed-limit"),
    "PO": Variant("omaha", "pot-limit"),
    "FO/8": Variant("omaha8", "fixed-limit"),
    "F7S": Variant("stud", "fixed-limit"),
    "F7S/8": Variant("stud8", "fixed-limit"),
    "FR": Variant("razz", "fixed-limit"),
    "NS": Variant("short-deck", "no-limit"),
    "N2L1D": Variant("single-draw", "no-limit"),
    "F2L3D": Variant("triple-draw", "fixed-limit"),
    "FB": Variant("badugi", "fixed-limit"),
}
