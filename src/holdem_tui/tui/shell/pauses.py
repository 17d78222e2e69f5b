"""Settings of the interpreter that keep it from holding up a redraw."""

import gc
import sys

# A thinking opponent would otherwise keep the interpreter 5 ms at a time, many times a redraw.
_LONGEST_TURN = 0.0005
# A full collection stops every thread. Python would make one for 10 of the next smaller kind.
_YOUNGER_TO_A_FULL = 50
_FULL = 2


def shorten_pauses() -> None:
    """For the rest of the process."""
    sys.setswitchinterval(_LONGEST_TURN)
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, _YOUNGER_TO_A_FULL)
    modules = 0

    # What has been imported stays for good, and is most of what a collection would look through.
    # Screens are imported as they are first opened, so this happens a few times, and then no more.
    def freeze_new_modules(phase: str, collection: dict[str, int]) -> None:
        nonlocal modules
        if phase == "start" and collection["generation"] == _FULL and len(sys.modules) > modules:
            modules = len(sys.modules)
            gc.freeze()

    gc.freeze()
    gc.callbacks.append(freeze_new_modules)
