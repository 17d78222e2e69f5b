"""The command that opens the director's desk."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from holdem_tui.cli import options
from holdem_tui.cli.options import argument, option
from holdem_tui.cli.output import warn
from holdem_tui.errors import HoldemError

if TYPE_CHECKING:
    from holdem_tui.saves.desk import DeskSave

_NIGHT = "A ruleset, for one night; a season's save, for its next week; or a night's own save."
_ROSTER = "A ruleset's players, as for `holdem season`. Default: those of its earlier nights."


def direct(
    night: Annotated[str, argument("RULESET|SAVE", _NIGHT)],
    roster: Annotated[Path | None, option("--roster", "FILE", _ROSTER)] = None,
    save: Annotated[
        str | None, option("--save", "NAME", "Start a new night, of this name.")
    ] = None,
    seed: Annotated[
        int | None, option("--seed", "N", "The same seed draws the same seats.")
    ] = None,
    overrides: options.SetOption = None,
) -> None:
    """Run a real night: check-in, the clock, seats and payouts.

    After a crash, the same command goes on with the night.
    """
    from holdem_tui.league.roster.load import load_roster
    from holdem_tui.tui.app import require_terminal, run_app

    listed = None if roster is None else load_roster(roster)
    warnings = listed.warnings if listed else ()
    for warning in warnings:
        warn(f"{roster}: {warning}")
    names = [member.name for member in listed.members] if listed else []
    open_night = _opener(night, names, save, seed, overrides or [])
    require_terminal()
    # The screens are slow to import, and bad input need not wait for them.
    from holdem_tui.tui.screens.desk.screen import DeskScreen

    with open_night() as opened:
        run_app(lambda: DeskScreen(opened, warnings=warnings))


def _opener(
    night: str, roster: list[str], save: str | None, seed: int | None, overrides: list[str]
) -> "Callable[[], DeskSave]":
    from holdem_tui.rules.loading.load import load_ruleset
    from holdem_tui.saves import desk_nights
    from holdem_tui.saves.catalogue import DESK, read_summary
    from holdem_tui.saves.desk import check_can_direct
    from holdem_tui.saves.folder import SUFFIX, save_called

    path = save_called(night.strip().removesuffix(SUFFIX))
    kind = read_summary(path).kind if path else ""
    if kind in (DESK, "season"):
        if roster or overrides:
            raise HoldemError(
                f"{night} has its own rules and players: leave out --set and --roster."
            )
        if kind == "season":
            return partial(desk_nights.direct_week, night, save, seed)
        if save is not None or seed is not None:
            raise HoldemError(f"{night} has begun: leave out --save and --seed.")
        return partial(desk_nights.open_desk, night)
    try:
        rules = load_ruleset(night, overrides)
    except HoldemError as error:
        raise _neither(night, error, is_a_game=path is not None) from None
    check_can_direct(rules)
    return partial(desk_nights.direct_night, rules, save, roster, seed)


def _neither(night: str, error: HoldemError, *, is_a_game: bool) -> HoldemError:
    from holdem_tui.saves.folder import save_files
    from holdem_tui.text import suggestion

    if is_a_game:
        return HoldemError(f"{night} is a single game. Name a season, or a ruleset.")
    if guess := suggestion(night, (file.stem for file in save_files())):
        return HoldemError(f"{error.message}\nNor is it a save.{guess}", title=error.title)
    return error
