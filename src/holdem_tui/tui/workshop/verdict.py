"""Whether the draft can be played, in two lines."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets import Static

from holdem_tui.rules.problems import Problem


class Verdict(Static):
    DEFAULT_CSS = "Verdict { height: 2; padding: 0 1; text-overflow: ellipsis; }"

    def show(self, problems: Sequence[Problem], first: Problem | None, fine: str) -> None:
        """`first` is the problem nearest the cursor."""
        if not problems:
            self.update(Content.assemble(("OK ", "bold $success"), fine))
            return
        count = "1 problem" if len(problems) == 1 else f"{len(problems)} problems"
        sentence = (first or problems[0]).sentence
        self.update(Content.assemble((f"{count}: ", "bold $error"), (sentence, "$error")))
