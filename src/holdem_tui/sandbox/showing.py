"""From a change of rules to a hand that shows it. Each scene is played under both to be sure."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from holdem_tui import chance
from holdem_tui.errors import HoldemError
from holdem_tui.rules.editing.difference import Change, changed_keys, differences
from holdem_tui.rules.loading.layers import Layer
from holdem_tui.rules.loading.stack import LayerStack
from holdem_tui.rules.schema.catalogue import flat_values
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.validation.checks import consistency_problems
from holdem_tui.sandbox.parting import rows_of
from holdem_tui.sandbox.playthrough import StagedPlaythrough, Step, at_table
from holdem_tui.sandbox.scenes import Scene, Stage, scenes_for
from holdem_tui.sandbox.situation import Showing, Situation
from holdem_tui.sandbox.staging import as_far_as

# They bound the search at about a second.
_MOST_SCENES, _MOST_SHUFFLES = 30, 40


def showing(
    base: Situation, before: Ruleset, after: Ruleset, latest: Sequence[str] = ()
) -> Showing:
    """A hand for the first change that has one. The settings in `latest` are tried first.

    >>> from holdem_tui import load_ruleset
    >>> half = load_ruleset("kill-pot", ["kill.multiplier=1.5"])
    >>> showing(Situation(ruleset="kill-pot"), load_ruleset("kill-pot"), half).caption
    'A kill pot, for kill.multiplier: 2 -> 1.5.'
    """
    changed = changed_keys(before, after)
    if not changed or before.format != after.format:
        return Showing(base)
    if base.seed is None:
        base = base.model_copy(update={"seed": chance.short_seed()})
    for key in dict.fromkeys([*(key for key in latest if key in changed), *changed]):
        other = _without(key, before, after)
        change = next(one for one in differences(other, after) if _is_of(one, key))
        row = re.search(r"\.(\d+)$", change.key)
        stage = Stage(base, other, after, int(row[1]) if row else None)
        if scene := _best(scenes_for(key, stage), other, after):
            return Showing(scene.situation, before, f"{scene.moment}, for {change.brief}.")
    return Showing(base, before, f"No one hand shows {changed[0]}: measure it in the workshop.")


def _is_of(change: Change, key: str) -> bool:
    return change.key == key or change.key.startswith((f"{key}[", f"{key}."))


def _without(key: str, before: Ruleset, after: Ruleset) -> Ruleset:
    """The new rules less this one change, so that no other can pass for it."""
    values = flat_values(after) | {key: flat_values(before)[key]}
    rules = LayerStack([Layer("", values=values)]).ruleset()
    return before if any(consistency_problems(rules)) else rules


def _best(scenes: Iterator[Scene], before: Ruleset, after: Ruleset) -> Scene | None:
    """The first in which the two rulesets part, or else the first that can be played."""
    playable = None
    for scene in islice(scenes, _MOST_SCENES):
        try:
            scene, steps = _shuffled(scene, after)
        except HoldemError:
            continue
        try:
            if any(row.differs for row in rows_of(_steps(scene.situation, before), steps, None)):
                return scene
        except HoldemError:
            # The old rules have no such hand, which is a difference too.
            return scene
        playable = playable or scene
    return playable


def _shuffled(scene: Scene, rules: Ruleset) -> tuple[Scene, list[Step]]:
    first = scene.situation.seed or 0
    for seed in range(first, first + _MOST_SHUFFLES):
        situation = scene.situation.model_copy(update={"seed": seed})
        if scene.needs(steps := _steps(situation, rules)):
            return scene._replace(situation=situation), steps
    raise HoldemError("No shuffle brings it about.")


def _steps(situation: Situation, rules: Ruleset) -> list[Step]:
    playthrough, steps = StagedPlaythrough(as_far_as(situation, rules), rules), list[Step]()
    for _ in situation.hands or [None]:
        playthrough.play_round(playthrough.by_script)
        steps += at_table(playthrough.steps, 1)
    return steps
