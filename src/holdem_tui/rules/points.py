"""The points formula: arithmetic on `entrants` and `place`, and nothing else."""

import ast
import math
from functools import lru_cache

from simpleeval import DEFAULT_OPERATORS, SimpleEval

from holdem_tui.errors import HoldemError

_FUNCTIONS = {
    "min": min,
    "max": max,
    "abs": abs,
    "round": lambda number: math.floor(number + 0.5),
    "floor": math.floor,
    "ceil": math.ceil,
    "sqrt": math.sqrt,
    "log": math.log,
}
_ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.USub, ast.UAdd)
_COMPARISONS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE)
# A float power overflows at once, where an integer one could run for hours.
_OPERATORS = {kind: DEFAULT_OPERATORS[kind] for kind in _ARITHMETIC + _COMPARISONS} | {
    ast.Pow: math.pow
}
_MOST_POINTS = 10**9


@lru_cache(maxsize=4096)
def formula_points(formula: str, entrants: int, place: int) -> int:
    """The formula's value, rounded to a whole point."""
    evaluator = SimpleEval(_OPERATORS, _FUNCTIONS, {"entrants": entrants, "place": place})
    try:
        tree = ast.parse(formula.strip(), mode="eval")
        for node in ast.walk(tree):
            is_text = isinstance(node, ast.Constant) and not isinstance(node.value, int | float)
            if is_text or isinstance(node, ast.Attribute | ast.Subscript | ast.JoinedStr):
                raise ValueError("it may use only numbers, `entrants` and `place`")
        points: int = math.floor(evaluator.eval(formula.strip()) + 0.5)
        if abs(points) > _MOST_POINTS:
            raise ValueError("the result is too large")
    except Exception as error:  # the formula is the user's, so any failure is bad input
        raise HoldemError(
            f"the formula fails for place {place} of {entrants}: {error}", title="Bad formula"
        ) from None
    return points
