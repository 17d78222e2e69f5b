"""Arguments and flags that several commands share."""

import glob
import os.path
from typing import Annotated, Any

import typer

from holdem_tui.cli.output import warn


def option(flag: str, metavar: str, about: str, **settings: Any) -> Any:
    return typer.Option(flag, metavar=metavar, help=about, **settings)


def argument(metavar: str, about: str, **settings: Any) -> Any:
    return typer.Argument(metavar=metavar, help=about, **settings)


SaveArgument = Annotated[str, argument("SAVE", "A name from `holdem saves`.")]
RULESET_HELP = "A shipped ruleset, one of yours, or a path."
RulesetArgument = Annotated[str, argument("RULESET", RULESET_HELP)]
SetOption = Annotated[
    list[str] | None, option("--set", "KEY=VALUE", "Change one setting. May be repeated.")
]
SeedOption = Annotated[int | None, option("--seed", "N", "The same seed gives the same cards.")]
FieldOption = Annotated[
    str | None,
    option(
        "--field",
        "A,B,...",
        "Opponents, such as novice,expert or mybot.py:MyBot, repeated to fill the seats.",
    ),
]
JobsOption = Annotated[
    int | None, option("--jobs", "N", "Processes to use. Default: one a core.", min=1)
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def expand_wildcards(names: list[str] | None) -> list[str]:
    """The callback of an argument that takes several files: Windows shells leave `*` and `?` to us.

    Brackets are part of a name, as on Windows. A pattern with no match stays, as in a POSIX shell.
    """
    files = []
    for name in names or ():
        if not set(name) & set("*?") or os.path.lexists(name):
            files.append(name)
        elif matches := glob.glob(name.replace("[", "[[]")):  # noqa: PTH207
            files += sorted(matches)
        else:
            warn(f"No file matches {name}.")
            files.append(name)
    return files


def field_names(field: str | None) -> list[str]:
    """The profiles in a `--field` value."""
    return [name.strip() for name in (field or "").split(",") if name.strip()]
