"""Runs the examples in a page of the manual.

A block that opens with ```sh run holds `holdem` commands. Each must exit 0, or N if its line ends
in `# exits N`. A block that opens with ```toml file=NAME (or any other language) is saved as NAME.
The blocks of a page run in order, in one folder.
"""

import re
import shlex
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# The last of a repeated flag wins, so these shorten a long example and leave the rest as written.
_ONE_RUN = ["--runs", "1", "--players", "3", "--hands", "10", "--jobs", "1"]
SHORTER = {
    "sim": _ONE_RUN,
    "compare": [*_ONE_RUN, "--field", "always-call,always-bet"],
    "arena": ["--hands", "24", "--jobs", "1"],
}

_BLOCK = re.compile(r"^```\w+ (run|file=\S+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def marked_blocks(page):
    return _BLOCK.findall(page.read_text(encoding="utf-8"))


def pages_with_commands():
    pages = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    return [page for page in pages if any(mark == "run" for mark, _ in marked_blocks(page))]


def run_page(page, holdem, shorter=SHORTER):
    """Runs it in the current folder, with the `holdem` fixture. Returns each command's outcome."""
    outcomes = {}
    for mark, text in marked_blocks(page):
        if mark != "run":
            Path(mark.removeprefix("file=")).write_text(text, encoding="utf-8")
            continue
        for line in text.replace("\\\n", " ").splitlines():
            if not (words := shlex.split(line, comments=True)):
                continue
            assert words[0] == "holdem", f"{page.name} marks a command that is not ours: {line}"
            outcome = holdem(*words[1:], *shorter.get("".join(words[1:2]), ()))
            status = re.search(r"# exits (\d+)$", line)
            assert outcome.status == (int(status[1]) if status else 0), f"{line}\n{outcome.err}"
            outcomes[shlex.join(words)] = outcome
    return outcomes
