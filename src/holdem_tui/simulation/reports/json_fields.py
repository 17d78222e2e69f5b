"""Results as `--json` prints them. docs/measuring.md lists the fields, and each is for good."""

from typing import Any

from holdem_tui.simulation.comparison import Comparison
from holdem_tui.simulation.intervals import Interval
from holdem_tui.simulation.reports.histogram import binned
from holdem_tui.simulation.summary import Summary

# The words that a ruleset's `format` and the list of saves use.
_KINDS = {"night": "tournament", "sitting": "cash", "season": "season"}
_PLACES = 4


def as_json(result: Summary | Comparison) -> dict[str, Any]:
    """Ready for `json.dumps`. It may have no finished run."""
    first = result if isinstance(result, Summary) else result.a
    head = {
        "kind": _KINDS[first.plan.kind],
        "runs": first.runs,
        "partial": not first.is_complete,
    }
    if isinstance(result, Summary):
        return head | _side(result)
    differences = {
        found.measure.key: {
            "a": _number(found.a),
            "b": _number(found.b),
            "difference": _number(found.difference),
            **_ends(found.interval),
            "verdict": found.verdict if first.is_complete else "unknown",
        }
        for found in result.differences()
    }
    sides = {"a": _side(result.a), "b": _side(result.b)}
    noise = result.is_noise if first.is_complete else None
    return head | {"noise": noise, "differences": differences} | sides


def _side(summary: Summary) -> dict[str, Any]:
    return {
        "ruleset": summary.plan.rules.name,
        "seed": summary.plan.seed,
        "players": len(summary.plan.entrants),
        "hands": summary.totals.hands,
        "measures": {
            measure.key: {"mean": _number(mean), **_ends(interval)}
            for measure, mean, interval in summary.estimates()
        },
        "histograms": {
            each.key: [
                {"from": one.low, "to": one.high, "count": one.counts[0]}
                for one in binned([summary.totals.counts[each.key]], each.unit)
            ]
            for each in summary.measure_set.distributions
        },
        "tables": {
            each.key: [
                {each.row: row} | {c.key: _number(cells.get(c.key)) for c in each.columns}
                for row, cells in summary.rows(each).items()
            ]
            for each in summary.measure_set.breakdowns
        },
    }


def _ends(interval: Interval | None) -> dict[str, float | None]:
    low, high = interval or (None, None)
    return {"low": _number(low), "high": _number(high)}


def _number(value: float | None) -> float | None:
    return None if value is None else round(float(value), _PLACES)
