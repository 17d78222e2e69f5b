"""The entry point. It turns our errors into messages and exit statuses."""

import gc
import io
import os
import sys

from holdem_tui.errors import HoldemError

BAD_INPUT = 2


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A player's name may not fit the encoding of an ASCII locale or a Windows pipe.
        sys.stdout.reconfigure(errors="replace")
    try:
        try:
            _run(sys.argv[1:] if arguments is None else arguments)
        finally:
            sys.stdout.flush()
    except HoldemError as error:
        print(error.message, file=sys.stderr)
        sys.exit(BAD_INPUT)
    except BrokenPipeError:
        # Python flushes once more as it exits; give that somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(arguments: list[str]) -> None:
    """The home screen needs no command parser, and a command may need no Textual: both are slow."""
    if arguments:
        from holdem_tui.cli.program import run_command

        run_command(arguments)
        return
    # Importing Textual makes many objects and no garbage, and looking for some slows the start.
    gc.disable()
    try:
        from holdem_tui.tui.app import run_app
    finally:
        gc.enable()
    run_app()
