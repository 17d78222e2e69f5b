"""Formulas in a ruleset: arithmetic on a few names, as a spreadsheet or a league's sheet has it."""

import ast
import math
from collections.abc import Mapping
from functools import lru_cache

from simpleeval import DEFAULT_OPERATORS, FunctionNotDefined, NameNotDefined, SimpleEval

from holdem_tui.errors import HoldemError
from holdem_tui.text import listed, suggestion

_LARGEST = 10**9
_SIGNS = str.maketrans({"^": "**", "\N{MULTIPLICATION SIGN}": "*", "\N{MINUS SIGN}": "-", "÷": "/"})


def rounded(number: float, decimals: int = 0) -> int | float:
    """Halves go up, as on paper. A whole result is an `int`.

    >>> rounded(2.5), rounded(1.005, 2), rounded(6.96, 1)
    (3, 1.01, 7)
    """
    if not decimals:
        return math.floor(number + 0.5)
    scale = math.pow(10, decimals)
    # In binary, 1.005 is a hair less than it looks.
    result = math.floor(round(number * scale, 6) + 0.5) / scale
    return int(result) if result.is_integer() else result


_FUNCTIONS = {
    "min": min,
    "max": max,
    "abs": abs,
    "round": rounded,
    "floor": math.floor,
    "ceil": math.ceil,
    "sqrt": math.sqrt,
    "log": math.log,
    "ln": math.log,
    "log10": math.log10,
}
_ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.USub, ast.UAdd)
_COMPARISONS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn)
# A float power overflows at once, where an integer one could run for hours.
_OPERATORS = {kind: DEFAULT_OPERATORS[kind] for kind in _ARITHMETIC + _COMPARISONS} | {
    ast.Pow: math.pow
}


def evaluate(formula: str, names: Mapping[str, float], case: str) -> float:
    """Raises `HoldemError`, which says that it fails for this `case`, and why.

    >>> evaluate("=Place ^ 2 * (2 if week in (4, 8) else 1)", {"place": 3, "week": 8}, "third")
    18.0
    """
    evaluator = SimpleEval(_OPERATORS, _FUNCTIONS, names)
    evaluator.nodes[ast.Tuple] = lambda node: [evaluator.eval("", each) for each in node.elts]
    try:
        value: float = evaluator.eval(formula, _parsed(formula))
        if not abs(value) <= _LARGEST:
            raise ValueError("the result is too large")
    except Exception as error:  # the formula is the user's, so any failure is bad input
        message = f"the formula fails for {case}: {_cause(error, names)}"
        raise HoldemError(message, title="Bad formula") from None
    return value


@lru_cache(maxsize=64)
def names_in(formula: str) -> frozenset[str]:
    """The names that it uses: none, if it cannot be read."""
    try:
        return frozenset(n.id for n in ast.walk(_parsed(formula)) if isinstance(n, ast.Name))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return frozenset()


@lru_cache(maxsize=64)
def _parsed(formula: str) -> ast.expr:
    text = formula.strip().removeprefix("=").strip().translate(_SIGNS)
    tree = ast.parse(text, mode="eval").body
    nodes = list(ast.walk(tree))
    after_in = [
        right
        for node in nodes
        if isinstance(node, ast.Compare)
        for test, right in zip(node.ops, node.comparators, strict=True)
        if isinstance(test, ast.In | ast.NotIn)
    ]
    for node in nodes:
        is_text = isinstance(node, ast.Constant) and not isinstance(node.value, int | float)
        if is_text or isinstance(node, ast.Attribute | ast.Subscript | ast.JoinedStr):
            raise ValueError("it may use only numbers, names and arithmetic")
        if isinstance(node, ast.Tuple) and node not in after_in:
            raise ValueError("a comma is out of place. Write numbers like 1500 and 0.5")
        if isinstance(node, ast.Name):
            if node.id == "LOG":
                raise ValueError("a spreadsheet's LOG is log10 here, and its LN is ln")
            node.id = node.id.lower()
    return tree


def _cause(error: Exception, names: Mapping[str, float]) -> str:
    if isinstance(error, NameNotDefined):
        name, known = error.name, list(names)
    elif isinstance(error, FunctionNotDefined):
        name, known = error.func_name, list(_FUNCTIONS)
    elif isinstance(error, SyntaxError):
        return "it cannot be read. Check its brackets, and write * to multiply"
    else:
        return str(error)
    return f"{name} is not known.{suggestion(name, known) or f' There are {listed(known)}'}"
