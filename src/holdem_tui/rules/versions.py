"""The `version` key, which each of our TOML formats has. Left out, it is 1."""

from typing import Any

from holdem_tui.rules.problems import Problem, plain_key, quoted


def take_version(data: dict[str, Any], latest: int) -> Problem | None:
    """Remove the key from a file's data. With a problem, the rest of the file cannot be judged."""
    for version in [data.pop(key) for key in list(data) if plain_key(key) == "version"]:
        if type(version) is int and version > latest:
            complaint = f"needs a newer version of the game. This one reads up to {latest}."
        elif version not in [form(n) for n in range(1, latest + 1) for form in (int, str)]:
            complaint = f"is the version of the file's format. Write {latest}, or leave it out."
        else:
            continue
        return Problem(("version",), f"({quoted(version)}) {complaint}")
    return None
