"""Who an opponent is: a skill, a style and some dials, read from a short TOML file."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, get_args

from pydantic import Field, field_validator

from holdem_tui import paths
from holdem_tui.errors import HoldemError
from holdem_tui.poker.games import GAMES
from holdem_tui.rules.loading.flat_file import read_flat_file
from holdem_tui.rules.schema.fields import AnyCase, Section
from holdem_tui.rules.validation.problems import Problem
from holdem_tui.text import LONGEST_NAME, listed, suggestion

Skill = Literal["novice", "regular", "strong", "expert", "master"]
Style = Literal["balanced", "nit", "tag", "lag", "station", "maniac"]
Probe = Literal[
    "always-call",
    "always-shove",
    "min-raise",
    "always-bet",
    "three-bet",
    "nuts-only",
    "random",
    "equity-only",
]
SKILLS: tuple[Skill, ...] = get_args(Skill)
STYLES: tuple[Style, ...] = get_args(Style)
PROBE_NAMES: tuple[Probe, ...] = get_args(Probe)

# 0 leaves the skill and the style as they are.
Dial = Annotated[float, Field(ge=-1, le=1)]

VERSION = 1
_TITLE = "Bad opponent profile"


class Profile(Section):
    name: str = Field(default="regular", min_length=1, max_length=LONGEST_NAME)
    description: str = Field(default="", max_length=200)
    skill: Annotated[Skill, AnyCase] = "regular"
    style: Annotated[Style, AnyCase] = "balanced"
    looseness: Dial = Field(default=0, description="How many starting hands it plays.")
    aggression: Dial = Field(
        default=0, description="How readily it bets and raises its good hands."
    )
    bluffing: Dial = Field(default=0, description="How often it bets a poor hand.")
    limping: Dial = Field(default=0, description="How often it comes in by calling the big blind.")
    stickiness: Dial = Field(default=0, description="How hard it is to push off a hand.")
    tilt: Dial = Field(default=0, description="How wildly it plays after a bad beat.")
    bounty_hunting: Dial = Field(
        default=0, description="-1 ignores a bounty, and 1 counts it twice."
    )
    favourite_games: tuple[Annotated[str, AnyCase], ...] = Field(
        default=(), description="What it likes to call in dealer's choice."
    )
    probe: Probe | None = Field(
        default=None, description="A fixed strategy, in place of all the rest."
    )

    @field_validator("name", "description")
    @classmethod
    def _printable(cls, text: str) -> str:
        if re.search(r"[\x00-\x1f\x7f-\x9f]", text):
            raise ValueError("has a control character in it")
        return text

    @field_validator("favourite_games")
    @classmethod
    def _known_games(cls, games: tuple[str, ...]) -> tuple[str, ...]:
        for game in games:
            if game not in GAMES:
                guess = suggestion(game, GAMES)
                raise ValueError(f"has {game[:40]!r}, which is not a game.{guess}")
        return games


class Difficulty(NamedTuple):
    name: str
    summary: str
    # Profile names, repeated round the table.
    field: tuple[str, ...]


DIFFICULTIES = (
    Difficulty(
        "easy",
        "Beginners who limp, call too much and rarely bluff.",
        ("novice", "novice-station", "novice-nit", "novice", "novice-maniac"),
    ),
    Difficulty(
        "home game",
        "A league night: a few solid players, some callers, a rock and a gambler.",
        ("regular", "novice", "tag", "station", "nit", "regular", "lag", "novice", "maniac"),
    ),
    Difficulty(
        "tough",
        "Players who read your hand and know what their chips are worth.",
        ("strong", "strong-tag", "regular", "strong-lag", "expert"),
    ),
    Difficulty("expert", "Every seat plays soundly, and adapts to you.", ("expert",)),
    Difficulty("master", "Experts who solve each two-player pot, in about a second.", ("master",)),
)
DEFAULT_DIFFICULTY = DIFFICULTIES[1]
DEFAULT_FIELD = DEFAULT_DIFFICULTY.field


def profile_names() -> list[str]:
    """The skills, the styles, then the user's own. Probes and `skill-style` pairs are left out."""
    return list(dict.fromkeys([*SKILLS, *STYLES[1:], *_files()]))


def load_profile(name: str) -> Profile:
    """A skill, a style, `skill-style`, a probe, one of the user's profiles, or a TOML file."""
    name = str(name).strip()
    word = name.lower()
    if word.endswith(".toml") or re.search(r"[/\\]", name):
        return _read(paths.typed_path(name))
    files = _files()
    if word in files:
        return _read(files[word])
    if word in PROBE_NAMES:
        return Profile(name=word, probe=word)
    skill, _, style = word.partition("-")
    if skill in SKILLS and style in STYLES[1:]:
        return _read(files[style]).model_copy(update={"name": word, "skill": skill})
    pairs = [f"{skill}-{style}" for skill in SKILLS for style in STYLES[1:]]
    raise HoldemError(
        f"There is no opponent called {name[:LONGEST_NAME]!r}."
        f"{suggestion(word, [*files, *PROBE_NAMES, *pairs])} Choose from "
        f"{listed(profile_names(), 'or')}; a skill and a style, such as strong-lag; "
        "or a TOML file.",
        title="Unknown opponent",
    )


def _files() -> dict[str, Path]:
    """Profiles by name. The user's come later, so they replace shipped ones of the same name."""
    folders = (paths.SHIPPED_AI / "profiles", paths.user_ai(), paths.user_ai() / "profiles")
    return {
        path.stem.lower(): path
        for folder in folders
        for path in sorted(folder.glob("*.[tT][oO][mM][lL]"))
        if path.stem.lower() != "cast"
    }


def _read(path: Path) -> Profile:
    named = {"name": path.stem[:LONGEST_NAME]}
    return read_flat_file(path, Profile, _problem, version=VERSION, title=_TITLE, defaults=named)


def _problem(error: Any) -> Problem:
    key = str(error["loc"][0]) if error["loc"] else ""
    if error["type"] == "extra_forbidden":
        return Problem((key,), f"is not a setting.{suggestion(key, Profile.model_fields)}")
    if error["type"] in ("less_than_equal", "greater_than_equal"):
        return Problem((key,), "is a dial, which runs from -1 to 1.")
    if error["type"] == "tuple_type":
        return Problem((key,), 'should be a list, such as ["razz"].')
    cause = re.sub(r"^(Value error,|Input|String) ", "", error["msg"]).rstrip(".")
    hint = suggestion(str(error["input"]), SKILLS + STYLES) if key in ("skill", "style") else ""
    return Problem((key,), f"{cause}{'' if cause.endswith('?') else '.'}{hint}")
