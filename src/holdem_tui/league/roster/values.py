"""One player's line in a roster, with its headings and values written as people write them."""

import difflib
import re
from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from holdem_tui.errors import HoldemError
from holdem_tui.league.profile import SKILLS, STYLES, Profile, load_profile
from holdem_tui.rules.points import tidy
from holdem_tui.rules.validation.problems import quoted
from holdem_tui.text import listed, suggestion

_OWN_PLAY = tuple(key for key in Profile.model_fields if key not in ("name", "skill", "style"))
PROFILE_KEYS = ("skill", "style", "profile", *_OWN_PLAY)
KEYS = ("name", "attendance", "points", "weekly_points", *PROFILE_KEYS)

_OTHER_HEADINGS = {
    "name": "names player players player_name full_name member",
    "points": "pts total total_points total_pts points_so_far season_points score",
    "attendance": "turns_up",
    "skill": "skill_level",
    "style": "playing_style",
}
_HEADINGS = {word: key for key, words in _OTHER_HEADINGS.items() for word in words.split()}
# What the season screen calls each style. A roster may use these words too.
PLAIN_STYLES = {
    "nit": "rock",
    "tag": "tight",
    "lag": "loose",
    "station": "caller",
    "maniac": "wild",
}
_STYLE_WORDS = {
    **{word: style for style, word in PLAIN_STYLES.items()},
    "calling-station": "station",
    "tight-aggressive": "tag",
    "loose-aggressive": "lag",
}
_NOTHING = ("", "-", "–", "—", "n/a", "na", "#n/a", "null", "none", "dnp", "absent")
_NUMBER = re.compile(r"[-+]?(\d{1,3}([, ']\d{3})+|\d*)(\.\d+)?([eE][-+]?\d\d?)?")
_MOST_POINTS = 10**9


class BadValue(ValueError):
    def __init__(self, key: str, value: object, message: str) -> None:
        super().__init__(f"({quoted(value)}) {message}")
        self.key = key


def key_for(heading: str) -> str:
    """`Total Points`, `Attendance (%)` and `Wk 3` are `points`, `attendance` and `week_3`."""
    key = "_".join(re.findall(r"[^\W_]+", re.sub(r"\([^()]*\)", "", heading[:100].lower())))
    week = re.fullmatch(r"(?:week|wk|w)?_?([0-9]{1,3})(?:_points|_pts)?", key)
    return f"week_{int(week[1])}" if week else _HEADINGS.get(key, key)


def likely_key(key: str) -> str | None:
    """The key that an unknown heading may be a misspelling of."""
    return next(iter(difflib.get_close_matches(key, KEYS, 1, 0.78)), None)


def unguarded(name: str) -> str:
    """Our own exports guard a name that looks like a formula with an apostrophe."""
    return re.sub(r"^'(?=[-=+@])", "", name)


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and value.strip().lower() in _NOTHING)


def points(key: str, value: object) -> float | None:
    if is_blank(value):
        return None
    if isinstance(value, str) and re.fullmatch(r"\d{1,3}\.\d{3}", value.strip()):
        raise BadValue(key, value, "could be thousands or a decimal: write it with digits only.")
    number = _number(key, value, "should be a number.")
    if abs(number) > _MOST_POINTS:
        raise BadValue(key, value, "should be at most a billion.")
    return tidy(number)


def whole_number(key: str, value: object) -> int | None:
    if (number := points(key, value)) is not None and number % 1:
        raise BadValue(key, value, "should be a whole number.")
    return None if number is None else int(number)


def is_over_one(value: object) -> bool:
    """Whether an attendance with no % sign shows that its column is in percentages."""
    try:
        return not _has_percent_sign(value) and attendance(value, in_percent=True) > 0.01
    except BadValue:
        return False


def attendance(value: object, *, in_percent: bool) -> float:
    message = "should be from 0% to 100%."
    written = value.replace("%", "").replace(",", ".") if isinstance(value, str) else value
    try:
        number = _number("attendance", written, message)
    except BadValue:
        number = -1
    share = number / 100 if in_percent or _has_percent_sign(value) else number
    if not 0 <= share <= 1:
        raise BadValue("attendance", value, message)
    return round(share, 6)


def profile(values: Mapping[str, Any], loaded: dict[str, Profile]) -> Profile:
    """A named profile, or a skill and a style; then any dials. `loaded` saves reading twice."""
    skill = _word("skill", values.get("skill"), SKILLS)
    style = _word("style", values.get("style"), STYLES)
    name = values.get("profile") or (style if style and style != "balanced" else skill or "regular")
    if not isinstance(name, str) or re.search(r"[/\\:]|\.(toml|py)$", name, re.I):
        raise BadValue("profile", name, "should be a profile's name, and not a file.")
    try:
        base = loaded[name] = loaded.get(name) or load_profile(name)
    except HoldemError as error:
        raise BadValue("profile", name, f"cannot be used. {error.message}") from None
    skill, style = skill or base.skill, style or base.style
    changes = {key: values[key] for key in _OWN_PLAY if key in values}
    changes |= {"skill": skill, "style": style}
    if isinstance(games := changes.get("favourite_games"), str):
        changes["favourite_games"] = games.replace(",", " ").split()
    if "profile" not in values:
        changes["name"] = skill if style == "balanced" else f"{skill}-{style}"
    try:
        return Profile.model_validate(base.model_dump() | changes)
    except ValidationError as error:
        found = error.errors()[0]
        key = str(found["loc"][0])
        is_dial = Profile.model_fields[key].annotation is float
        message = "should be from -1 to 1" if is_dial else f"is refused: {found['msg']}"
        raise BadValue(key, values.get(key), f"{message}.") from None


def _has_percent_sign(value: object) -> bool:
    return isinstance(value, str) and "%" in value


def _number(key: str, value: object, message: str) -> float:
    if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e15:
        return float(value)
    text = value.strip().replace("−", "-") if isinstance(value, str) else ""
    # A decimal comma, where it cannot be a separator of thousands.
    text = re.sub(r",(\d{1,2})$", r".\1", text)
    if len(text) > 30 or not _NUMBER.fullmatch(text) or not re.match(r"[-+.]*\d", text):
        raise BadValue(key, value, message)
    return float(re.sub(r"[, ']", "", text))


def _word(key: str, value: object, known: tuple[str, ...]) -> str | None:
    if value is None:
        return None
    word = re.sub(r"[\s_]+", "-", value.strip().lower()) if isinstance(value, str) else ""
    word = _STYLE_WORDS.get(word, word)
    if word not in known:
        raise BadValue(key, value, f"should be {listed(known, 'or')}.{suggestion(word, known)}")
    return word
