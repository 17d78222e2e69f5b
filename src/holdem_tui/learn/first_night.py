"""One house's short course: the lessons that its rules call for."""

from operator import attrgetter

from holdem_tui.learn.lessons import Lesson, Stage, lessons
from holdem_tui.rules.schema.ruleset import Ruleset


def short_course(rules: Ruleset) -> list[Lesson]:
    """Each lesson that has scenes for these rules, with only those scenes."""
    cut = [
        lesson.model_copy(update={"scenes": tuple(s for s in lesson.scenes if _suits(s, rules))})
        for lesson in lessons()
    ]
    return [lesson for lesson in cut if lesson.scenes]


def _suits(scene: Stage, rules: Ruleset) -> bool:
    if scene.first_night is None:
        return False
    found = ((attrgetter(key)(rules), wanted) for key, wanted in scene.first_night.items())
    return all(
        wanted in value if isinstance(value, tuple) else value == wanted for value, wanted in found
    )
