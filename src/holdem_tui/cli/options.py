"""Arguments and flags that several commands share."""

from typing import Annotated

import typer

RulesetArgument = Annotated[
    str, typer.Argument(metavar="RULESET", help="A shipped ruleset, one of yours, or a path.")
]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change one setting. May be repeated."),
]
SeedOption = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="The same seed gives the same cards.")
]
FieldOption = Annotated[
    str | None,
    typer.Option("--field", metavar="A,B,...", help="Opponents, repeated to fill the seats."),
]
PlayersOption = Annotated[
    int | None, typer.Option("--players", metavar="N", help="How many play, counting you.")
]
JobsOption = Annotated[
    int | None,
    typer.Option("--jobs", metavar="N", min=1, help="Processes to use. Default: one a core."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def field_names(field: str | None) -> list[str]:
    """The profiles in a `--field` value."""
    return [name.strip() for name in (field or "").split(",") if name.strip()]
