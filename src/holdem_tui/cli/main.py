"""The entry point. It turns our errors into messages and exit statuses."""

import gc
import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from holdem_tui.errors import HoldemError

BAD_INPUT = 2
# As a shell reports a program whose reader has gone. 1 would say that a check had failed.
CLOSED_PIPE = 141


def main(arguments: list[str] | None = None) -> None:
    """Runs a command line, by default the process's own, and exits with its status."""
    _prepare_output()
    try:
        try:
            _run(sys.argv[1:] if arguments is None else arguments)
        finally:
            sys.stdout.flush()
    except HoldemError as error:
        _fail("\n".join(filter(None, (error.message, error.advice()))))
    except SystemExit as stop:
        # The command parser catches a closed pipe itself, and exits with 1.
        if not isinstance(stop.__context__, BrokenPipeError):
            raise
        _drop_output()
        sys.exit(CLOSED_PIPE)
    except BrokenPipeError:
        _drop_output()
        sys.exit(CLOSED_PIPE)
    except OSError as error:
        _drop_output()
        _fail(f"{error.filename or 'Cannot go on'}: {error.strerror or error}.")


def _prepare_output() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # the caller closed it
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A player's name may not fit the encoding of an ASCII locale or a Windows pipe.
        sys.stdout.reconfigure(errors="replace")


def _drop_output() -> None:
    """Python flushes once more as it exits; give that somewhere to go."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str) -> NoReturn:
    with suppress(OSError):
        print(message, file=sys.stderr)
    sys.exit(BAD_INPUT)


def _run(arguments: list[str]) -> None:
    """The home screen needs no command parser, and a command may need no Textual: both are slow."""
    if arguments:
        from holdem_tui.cli.program import program

        program()(arguments, prog_name="holdem")
        return
    # Importing Textual makes many objects and no garbage, and looking for some slows the start.
    gc.disable()
    try:
        import holdem_tui.tui.screens.home  # noqa: F401
        from holdem_tui.tui.app import run_app
    finally:
        gc.enable()
    run_app()
