"""The games that the person has been dealt."""

from holdem_tui.coach.progress.store import Table, transaction

_MET = Table("games", bool)


def meet_game(name: str) -> bool:
    """Returns whether it is the first time. Raises `HoldemError` if that cannot be stored."""
    with transaction() as database:
        if is_new := not _MET.get(database, name):
            _MET.put(database, name, True)
    return is_new
