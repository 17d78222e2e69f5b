"""`holdem rules`: list, read, check, copy, test and fit rulesets."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from holdem_tui.cli.commands.fit import fit
from holdem_tui.cli.options import (
    JsonOption,
    RulesetArgument,
    SetOption,
    argument,
    expand_wildcards,
    option,
)
from holdem_tui.cli.output import warn
from holdem_tui.errors import HoldemError
from holdem_tui.exports import table_lines

if TYPE_CHECKING:
    from holdem_tui.rules.schema.ruleset import Ruleset

# The keys and origins take 47 columns, and the values need 30.
_NARROWEST_SETTINGS = 77

app = typer.Typer(help="List, read, check, copy, test and fit rulesets.", no_args_is_help=True)


@app.command("list")
def list_rulesets() -> None:
    """List the shipped rulesets, then yours."""
    from holdem_tui.rules.loading.finding import is_shipped, ruleset_files
    from holdem_tui.rules.loading.load import load_ruleset
    from holdem_tui.text import printable

    rows = []
    for name, path in ruleset_files().items():
        try:
            about = load_ruleset(path).description
        except HoldemError:
            about = "Does not load: `holdem rules check` says why."
        rows.append((printable(name), printable(about if is_shipped(path) else f"(yours) {about}")))
    print("\n".join(table_lines(rows)))


@app.command()
def show(
    ruleset: RulesetArgument,
    overrides: SetOption = None,
    as_json: JsonOption = False,
    markdown: Annotated[
        Path | None, option("--markdown", "FILE", "Write the rule book as a handout.")
    ] = None,
) -> None:
    """Show the rule book, then every setting and whose choice it is."""
    import shutil

    from holdem_tui.files import write_whole
    from holdem_tui.learn.handout import book_text, handout
    from holdem_tui.rules.loading.load import load_ruleset

    rules = load_ruleset(ruleset, overrides or ())
    if markdown and markdown.suffix.lower() == ".toml":
        raise HoldemError(f"{markdown} would be a ruleset. Give the handout a name like rules.md.")
    if markdown:
        write_whole(markdown, handout(rules))
    if as_json:
        print(json.dumps(rules.model_dump(mode="json", exclude={"changed_settings"}), indent=2))
    elif markdown:
        print(f"Wrote {markdown}.")
    else:
        columns = min(max(shutil.get_terminal_size().columns, 60), 100)
        print(book_text(rules, columns).rstrip(), end="\n\nSETTINGS\n\n")
        _print_settings(rules, columns)


@app.command()
def check(ruleset: RulesetArgument, overrides: SetOption = None) -> None:
    """Report every mistake, with its file and line."""
    from holdem_tui.rules.loading.finding import find_ruleset
    from holdem_tui.rules.loading.load import load_file

    loaded = load_file(find_ruleset(ruleset), overrides or ())
    for note in loaded.notes:
        warn(f"Note: {note}")
    print(f"{loaded.files[-1].name} is OK: {loaded.rules.name}.")


@app.command()
def diff(
    first: Annotated[str, argument("A", "A ruleset.")],
    second: Annotated[str, argument("B", "Another. --set changes this one.")],
    overrides: SetOption = None,
) -> None:
    """Show the settings in which B differs from A."""
    from holdem_tui.rules.editing.difference import differences
    from holdem_tui.rules.loading.load import load_ruleset

    changes = differences(load_ruleset(first), load_ruleset(second, overrides or ()))
    print("\n".join(map(str, changes)) or "The two play by the same rules.")


@app.command()
def new(
    name: Annotated[str, argument("NAME", "A name for it, or a path that ends in .toml.")],
    original: Annotated[
        str, option("--from", "RULESET", "The ruleset to start from.")
    ] = "home-league",
    overrides: SetOption = None,
) -> None:
    """Start a ruleset of your own, and print where its file is."""
    from holdem_tui.rules.editing.draft import Draft

    draft = Draft.copy_of(original, name, overrides or ())
    draft.check()
    draft.save()
    print(draft.path)


@app.command("test")
def run_tests(
    files: Annotated[
        list[str] | None,
        argument(
            "FILE",
            "A situation, or a folder of them. Default: yours, and the houses' worked examples.",
            callback=expand_wildcards,
        ),
    ] = None,
    ruleset: Annotated[
        str | None, option("--rules", "RULESET", "Run them under this ruleset, not their own.")
    ] = None,
    overrides: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play situations that say what must happen, and explain any that fail."""
    from holdem_tui.cli import rule_tests

    raise typer.Exit(rule_tests.run_tests(files or (), ruleset, overrides or (), as_json=as_json))


app.command()(fit)


@app.command()
def schema() -> None:
    """Print a JSON Schema, which gives editors completion."""
    from holdem_tui.rules.editing.json_schema import json_schema

    print(json_schema(), end="")


def _print_settings(rules: "Ruleset", columns: int) -> None:
    from holdem_tui.rules.editing.origins import ORIGIN_WORDS, row_texts, settings_of
    from holdem_tui.rules.schema.catalogue import SPECS

    table = []
    for setting in settings_of(rules):
        if not setting.applies or setting.key in ("name", "description"):
            continue
        lines = [setting.text]
        if SPECS[setting.key].kind in ("rows", "keyed") and setting.value:
            rows = row_texts(setting.key, setting.value)
            lines = [f"{number}: {row}" for number, row in rows.items()]
        table.append((setting.key, ORIGIN_WORDS[setting.origin], "\n".join(lines)))
    print("\n".join(table_lines(table, width=max(columns, _NARROWEST_SETTINGS))))
