"""`holdem`, with no command: the home screen."""

import typer


def register(app: typer.Typer) -> None:
    app.callback(invoke_without_command=True)(home)


def home(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        from holdem_tui.tui.app import run_app

        run_app()
