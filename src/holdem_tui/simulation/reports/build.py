"""A `Report` from a summary or a comparison: which figures to show, and in what words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import TypeVar

from holdem_tui.rules.editing.difference import changed_keys, differences
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import last_level
from holdem_tui.simulation.bearing import in_order_of_bearing
from holdem_tui.simulation.comparison import FEWEST_RUNS, Comparison, Difference
from holdem_tui.simulation.intervals import Interval
from holdem_tui.simulation.measures import Breakdown, Distribution, Measure, Unit, skill
from holdem_tui.simulation.measures.season import best_member
from holdem_tui.simulation.plan import Kind, Plan
from holdem_tui.simulation.reports import blocks
from holdem_tui.simulation.reports.blocks import format_difference, format_figure
from holdem_tui.simulation.reports.histogram import Bin, binned, percentile
from holdem_tui.simulation.sim import Simulation
from holdem_tui.simulation.summary import Estimate, Summary
from holdem_tui.text import counted

Figure = TypeVar("Figure", Estimate, Difference)

MOST_CHANGES_SHOWN = 4
# What to try when a change has left every measure as it was.
_UNUSED: dict[Kind, str] = {
    "night": "The change may need another number of players, or a whole season, to show.",
    "sitting": "The change may need more hands to show.",
    "season": "The change may need another number of players to show.",
}


def report_of(result: Summary | Comparison) -> blocks.Report:
    """At least one run must have finished."""
    if isinstance(result, Summary):
        title = f"{result.plan.rules.name}: {_extent(result)}"
        about = [f"{_field(result.plan)} Seed {result.plan.seed}; {_hands([result])}."]
        averages = _averages(result, _measures(result))
        return blocks.Report(title, about, "", [averages, *_details([result])])
    a, b = result.a, result.b
    title = f"{a.plan.rules.name} (A) against {b.plan.rules.name} (B): {_extent(a)}"
    table = _judged(result) if a.is_complete else _gaps(result, _measures(result))
    body = [table, *_details([a, b])]
    return blocks.Report(title, list(_about_both(a, b)), _verdict(result), body)


def latest_report(simulation: Simulation) -> blocks.Report:
    """For one that is under way. Until a run has ended, it is the first look."""
    look = simulation.first_look
    if look is None or simulation.summaries[0].runs:
        return report_of(simulation.result)
    side = look if isinstance(look, Summary) else look.a
    measures = [m for m in _measures(look) if m.is_per_hand or not side.plan.hands]
    table = _averages(look, measures) if isinstance(look, Summary) else _gaps(look, measures)
    seen = side.totals.hands if side.plan.hands else side.runs
    title = f"A first look, from {counted(seen, 'hand' if side.plan.hands else 'single night')}"
    note = f"The other figures, and the charts, come when one {simulation.plans[0].kind} has ended."
    return blocks.Report(title, [], "", [table._replace(title=title, notes=[note])])


def _measures(result: Summary | Comparison) -> list[Measure]:
    """First those that the change bears on: B's from A, or else the user's from a house."""
    if isinstance(result, Summary):
        return in_order_of_bearing(result.measure_set.measures, result.plan.rules.changed_settings)
    changed = changed_keys(result.a.plan.rules, result.b.plan.rules)
    return in_order_of_bearing(result.a.measure_set.measures, changed)


def _in_order(found: Iterable[Figure], measures: Sequence[Measure]) -> list[Figure]:
    by_measure = {each.measure: each for each in found}
    wanted = (by_measure.get(measure) for measure in measures)
    return [each for each in wanted if each]


def _extent(summary: Summary) -> str:
    plan = summary.plan
    length = f" of {counted(plan.hands, 'hand')}" if plan.hands else ""
    runs = counted(plan.runs, plan.kind) + length
    return runs if summary.is_complete else f"PARTIAL, {summary.runs:,} of {runs}"


def _hands(sides: Sequence[Summary]) -> str:
    return counted(sum(side.totals.hands for side in sides), "hand")


def _field(plan: Plan) -> str:
    groups = Counter(map(skill.group_of, plan.entrants))
    names = dict.fromkeys(name for name in (*skill.BEST_FIRST, *groups) if name in groups)
    who = "members" if plan.kind == "season" else "players"
    return f"{len(plan.entrants):,} {who}: {', '.join(f'{groups[n]} {n}' for n in names)}."


def rule_changes(a: Ruleset, b: Ruleset) -> list[str]:
    """The settings that differ, of those that bear on play."""
    return [each.brief for each in differences(a, b) if each.key not in ("name", "description")]


def _about_both(a: Summary, b: Summary) -> Iterator[str]:
    changes = rule_changes(a.plan.rules, b.plan.rules)
    if len(changes) > MOST_CHANGES_SHOWN:
        changes[MOST_CHANGES_SHOWN - 1 :] = [f"and {len(changes) - MOST_CHANGES_SHOWN + 1} more"]
    yield f"In B: {'; '.join(changes)}." if changes else "The two play by the same rules."
    fields = _field(a.plan), _field(b.plan)
    field = fields[0] if fields[0] == fields[1] else f"A has {fields[0]} B has {fields[1]}"
    seeds = f"Seeds {a.plan.seed} and {b.plan.seed}"
    if a.plan.seed == b.plan.seed:
        seeds = f"Seed {a.plan.seed} for both"
    yield f"{field} {seeds}; {_hands([a, b])}."


def _averages(summary: Summary, measures: Sequence[Measure]) -> blocks.TableBlock:
    rows = [
        (measure.label, format_figure(mean, measure.unit), _span(interval, measure.unit))
        for measure, mean, interval in _in_order(summary.estimates(), measures)
        if mean or not measure.is_optional
    ]
    header = ("", "average", "95% interval")
    return blocks.TableBlock(
        f"An average {summary.plan.kind}", header, rows, list(_notes([summary]))
    )


def _span(interval: Interval | None, unit: Unit, *, signed: bool = False) -> str:
    if interval is None:
        return "-"
    low, high = ((format_difference if signed else format_figure)(end, unit) for end in interval)
    return "every time" if interval[0] == interval[1] else f"{low} to {high}"


def _notes(sides: Sequence[Summary]) -> Iterator[str]:
    is_mixed = any(skill.SKILL_AHEAD.key in side.means for side in sides)
    yield skill.MEANING if is_mixed else skill.NEEDS_A_MIX
    for plan in {side.plan.rules.name: side.plan for side in sides}.values():
        if plan.kind == "night" and last_level(plan.rules, len(plan.entrants)) is None:
            yield f"{plan.rules.name} has no cap: its blinds never stop rising."
    league = sides[0].plan.season
    if league and (best := best_member(league.members)):
        habit = "every week" if best.attendance == 1 else f"about {best.attendance:.0%} of weeks"
        yield f"The best player is {best.name} ({best.profile.skill}), who comes {habit}."
    if note := sides[0].measure_set.note:
        yield note


def _shown(comparison: Comparison, measures: Sequence[Measure]) -> list[Difference]:
    found = _in_order(comparison.differences(), measures)
    return [d for d in found if d.a or d.b or not d.measure.is_optional]


def _gaps(comparison: Comparison, measures: Sequence[Measure]) -> blocks.TableBlock:
    """With no verdicts: looking for one after every run would find many that are not there."""
    return blocks.TableBlock(
        f"An average {comparison.a.plan.kind}",
        ("", "A", "B", "B - A", "interval"),
        [_difference_row(found)[:-1] for found in _shown(comparison, measures)],
        list(_notes([comparison.a, comparison.b])),
        is_of_both=True,
    )


def _judged(comparison: Comparison) -> blocks.TableBlock:
    found = _shown(comparison, _measures(comparison))
    notes = [
        "The intervals are widened so that all of them hold at once, 19 times in 20. Noise means "
        "too small to tell from luck in this many runs: four times as many halve an interval.",
        *_notes([comparison.a, comparison.b]),
    ]
    return blocks.TableBlock(
        f"An average {comparison.a.plan.kind}",
        ("", "A", "B", "B - A", "interval", "verdict"),
        list(map(_difference_row, found)),
        notes,
        frozenset(index for index, difference in enumerate(found) if difference.is_real),
        is_of_both=True,
    )


def _difference_row(found: Difference) -> tuple[str, ...]:
    unit, is_same = found.measure.unit, found.verdict == "same"
    a, b = format_figure(found.a, unit), format_figure(found.b, unit)
    gap = "-" if is_same else format_difference(found.difference, unit)
    span = "-" if is_same else _span(found.interval, unit, signed=True)
    fell, rose = found.measure.changes
    word = {"lower": fell, "higher": rose, "unknown": "?"}.get(found.verdict, found.verdict)
    return found.measure.label, a, b, gap, span, word


def _verdict(comparison: Comparison) -> str:
    plan, kind = comparison.a.plan, comparison.a.plan.kind
    if not comparison.a.is_complete:
        return f"No verdict short of all {counted(plan.runs, kind)}: an early one is often wrong."
    found = _in_order(comparison.differences(), _measures(comparison))
    real = [difference for difference in found if difference.is_real]
    if all(difference.verdict == "same" for difference in found):
        same = f"No difference, not even noise: every {kind} came out the same."
        if rule_changes(comparison.a.plan.rules, comparison.b.plan.rules):
            return f"{same} {_UNUSED[kind]}"
        return same
    if comparison.a.runs < FEWEST_RUNS:
        return f"Too few {kind}s to tell a difference from noise: it takes at least {FEWEST_RUNS}."
    if not real:
        return "Only noise: no measure differs by more than luck would explain."
    first = real[0]
    size = format_figure(abs(first.difference), first.measure.unit)
    word = _difference_row(first)[-1]
    return f"{counted(len(real), 'real difference')}. {first.measure.label}: {size} {word} in B."


def _details(sides: Sequence[Summary]) -> Iterator[blocks.Block]:
    measure_set = sides[0].measure_set
    for distribution in measure_set.distributions:
        if all(side.totals.counts.get(distribution.key) for side in sides):
            yield _histogram(distribution, sides)
    for breakdown in measure_set.breakdowns:
        if curve := _curve(breakdown, sides):
            yield curve
        for name, side in zip(blocks.SIDES, sides, strict=False):
            table = _breakdown(breakdown, side)
            if len(table.rows) > 1:
                yield table._replace(title=f"{table.title}: {name}") if sides[1:] else table


def _histogram(distribution: Distribution, sides: Sequence[Summary]) -> blocks.Histogram:
    counts, unit = [side.totals.counts[distribution.key] for side in sides], distribution.unit
    bins = binned(counts, unit)
    shares = [[one.counts[i] / side.total() for one in bins] for i, side in enumerate(counts)]
    notes = []
    for name, side in zip(blocks.SIDES, counts, strict=False):
        low, middle, high = (_edge(percentile(side, p), unit) for p in (0.1, 0.5, 0.9))
        lead = f"{name}: the" if sides[1:] else "The"
        notes.append(f"{lead} median is {middle}; 8 in 10 are from {low} to {high}.")
    return blocks.Histogram(
        distribution.title, [_bin_label(one, unit) for one in bins], shares, notes
    )


def _edge(value: int, unit: Unit) -> str:
    return format_figure(value, unit).replace(".00", "").replace(".0m", "m")


def _bin_label(one: Bin, unit: Unit) -> str:
    low = _edge(one.low, unit)
    if one.high is None:
        return f"{low} and up"
    if unit == "whole":
        return low if one.high == one.low + 1 else f"{low} to {_edge(one.high - 1, unit)}"
    return f"{low} to {_edge(one.high, unit)}"


def _curve(breakdown: Breakdown, sides: Sequence[Summary]) -> blocks.Curve | None:
    column = next((each for each in breakdown.columns if each.key == breakdown.curve), None)
    tables = [side.rows(breakdown) for side in sides]
    rows = sorted({row for table in tables for row in table})
    if column is None or len(rows) < 2:
        return None
    series = [
        [table[row][column.key] for row in takewhile(table.__contains__, rows)] for table in tables
    ]
    ends = f"{breakdown.row} {rows[0]}", str(rows[-1])
    return blocks.Curve(f"{breakdown.title}: {column.label}", ends, series, column.unit)


def _breakdown(breakdown: Breakdown, summary: Summary) -> blocks.TableBlock:
    rows = summary.rows(breakdown)
    filled = {key for cells in rows.values() for key, value in cells.items() if value}
    columns = [c for c in breakdown.columns if c.key in filled or not c.is_optional]
    lines = []
    for row, cells in rows.items():
        figures = (format_figure(cells[c.key], c.unit) if c.key in cells else "-" for c in columns)
        lines.append((str(row), *figures))
    header = (breakdown.row, *(column.label for column in columns))
    return blocks.TableBlock(breakdown.title, header, lines, [breakdown.note])
