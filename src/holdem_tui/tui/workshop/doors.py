"""The screens that the workshop leads to. They are slow to import, and one leads back."""

from pathlib import Path
from typing import Any

from textual.screen import Screen

from holdem_tui.lab.situation import Situation
from holdem_tui.rules.load import load_ruleset


def sandbox_screen(situation: Situation, you: str) -> Screen[Any]:
    from holdem_tui.lab.sandbox import Sandbox
    from holdem_tui.tui.sandbox.screen import SandboxScreen

    return SandboxScreen(Sandbox(situation, you))


def measure_screen(ruleset: Path, original: Path | None) -> Screen[Any]:
    from holdem_tui.tui.measure.measure_screen import MeasureScreen

    return MeasureScreen(*(load_ruleset(path) for path in (original, ruleset) if path))
