"""Why a recorded hand cannot be played through."""

from typing import Literal

from holdem_tui.errors import HoldemError
from holdem_tui.text import clipped

Fault = Literal["illegal", "unsupported", "invalid"]


class Refusal(HoldemError):
    """`action` is the index of the action that the rules refuse."""

    def __init__(self, status: Fault, reason: str, action: int | None = None) -> None:
        super().__init__(reason, title="Cannot replay the hand")
        self.status: Fault = status
        self.action = action


def invalid(reason: str) -> Refusal:
    return Refusal("invalid", reason)


def quoted(value: object) -> str:
    """A piece of someone's file, short enough for a message and safe for a terminal."""
    if not isinstance(value, str):
        return {list: "a list", dict: "a table", bool: "true or false"}.get(type(value), "that")
    return repr(clipped(value, 43))
