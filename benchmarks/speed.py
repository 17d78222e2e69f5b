"""Measure the game's speed and memory, beside other poker libraries in the same run.

    pip install -e '.[bench]'
    python benchmarks/speed.py            # every group, in about 25 minutes
    python benchmarks/speed.py ranking    # one or more of them

It prints a Markdown table. If a figure is past its limit, it names that and exits with 1.
"""

import argparse
import os
import platform
import sys
import tempfile

from speed_rows import app, commands, growth, library

GROUPS = {
    "hands": library.hands,
    "ranking": library.ranking,
    "equity": library.equities,
    "sim": commands.simulations,
    "jobs": commands.jobs,
    "scale": commands.scale,
    "files": commands.files,
    "imports": growth.imports,
    "coaching": growth.coaching,
    "seasons": growth.seasons,
    "start": app.start,
    "keys": app.keys,
    "busy": app.busy_keys,
    "memory": app.memory,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    chosen = parser.parse_args().groups or list(GROUPS)
    if unknown := [name for name in chosen if name not in GROUPS]:
        parser.error(f"there is no group called {unknown[0]}; choose from {', '.join(GROUPS)}")

    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| measure | ours | against | result |\n|---|---|---|---|")
    misses = []
    with tempfile.TemporaryDirectory() as home:
        os.environ["HOLDEM_HOME"] = home
        for name in chosen:
            try:
                for row in GROUPS[name]():
                    print(row.markdown(), flush=True)
                    misses += [] if row.is_met else [row.miss()]
            except ModuleNotFoundError as error:
                misses.append(f"{name}: not measured, with no module {error.name}")
    sys.exit("\n".join(misses) or 0)


if __name__ == "__main__":
    main()
