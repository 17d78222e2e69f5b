"""The errors that the game raises on purpose. Anything else is a bug."""


class HoldemError(Exception):
    """Something a person can put right: a title, and a message that names the cause."""

    def __init__(self, message: str, *, title: str = "That cannot be done") -> None:
        super().__init__(message)
        self.message = message
        self.title = title

    def advice(self) -> str:
        """A way out, if there is one that takes a search to find."""
        return ""


class IllegalAction(HoldemError):
    """A move that the rules refuse. `rule` is the value of its `Ruling`, when one applies."""

    def __init__(self, message: str, *, rule: str = "") -> None:
        super().__init__(message, title="Illegal action")
        self.rule = str(rule)


def cause_of(error: Exception) -> str:
    """The system's own words for a failure, without its number and the file's name."""
    return str(getattr(error, "strerror", None) or error)


def bad_cards(message: str) -> HoldemError:
    return HoldemError(message, title="Bad cards")


def bad_range(message: str) -> HoldemError:
    return HoldemError(message, title="Bad range")


def bad_name(message: str) -> HoldemError:
    return HoldemError(message, title="Bad name")


def cannot_start(message: str) -> HoldemError:
    """For a hand, a game, a season or a measurement whose arguments do not fit together."""
    return HoldemError(message, title="Cannot start")
