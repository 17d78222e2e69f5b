"""`holdem`, with no command: the home screen."""

import gc

import typer


def register(app: typer.Typer) -> None:
    app.callback(invoke_without_command=True)(home)


def home(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        # Importing Textual makes many objects and no garbage, and looking for some slows the start.
        gc.disable()
        try:
            from holdem_tui.tui.app import run_app
        finally:
            gc.enable()
        run_app()
