"""`holdem solve`: the equilibrium of a two-player hold'em spot."""

import json
import re
from math import log
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from holdem_tui.cli.commands.icm import warn_of_spare_prizes
from holdem_tui.cli.options import JsonOption, argument, option
from holdem_tui.cli.output import progress_bar, warn
from holdem_tui.errors import HoldemError
from holdem_tui.poker.cards import cards_text
from holdem_tui.text import dollars, excerpt, listed

if TYPE_CHECKING:
    from holdem_tui.ai.solver.postflop import Result, Solution
    from holdem_tui.ai.solver.spot_file import SpotFile
    from holdem_tui.ai.solver.tree import Node

_PLAYERS = ("Out of position", "In position")
# A river takes milliseconds, so it is solved further than the other streets.
_RIVER_ACCURACY = 0.1
_RARE = 0.005


def solve(
    path: Annotated[
        Path, argument("SPOT", "A TOML file with the board, stacks, ranges and sizes.")
    ],
    after: Annotated[
        str, option("--after", "ACTIONS", 'Show the turn that follows, such as "check, bet 66".')
    ] = "",
    accuracy: Annotated[
        float | None,
        option(
            "--accuracy",
            "PERCENT",
            "Stop at this exploitability. Default: 0.5% of the pot, or 0.1% on the river.",
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Solve a two-player flop, turn or river."""
    from holdem_tui.ai.solver.postflop import GOOD_ENOUGH, Solution
    from holdem_tui.ai.solver.spot_file import read_spot

    if accuracy is not None and not 0 < accuracy <= 100:
        raise HoldemError("--accuracy is a percentage of the pot, above 0 and up to 100.")
    spot = read_spot(path)
    warn_of_spare_prizes(len(spot.prizes), len(spot.other_stacks) + 2)
    solution = Solution(game := spot.subgame())
    node = _node_after(after, solution)
    target = accuracy or (_RIVER_ACCURACY if len(game.board) == 5 else GOOD_ENOUGH)
    _converge(solution, target)
    result = solution.result()
    fields = _fields(spot, solution, node, result)
    if fields["reached"] < _RARE:
        warn("Good play hardly ever comes this way, so the strategy here is rough.")
    if as_json:
        print(json.dumps(fields))
    else:
        _show(solution, node, fields)


def _converge(solution: "Solution", target: float) -> None:
    with progress_bar("percent") as bar:
        task, first = bar.add_task("starting", total=100), 0.0
        for gap in solution.converge(target):
            first = first or gap
            done = (
                log(first / gap) / log(first / target) if first >= gap > target else gap <= target
            )
            bar.update(task, completed=100 * done, description=f"exploitable for {gap:.2f}%")
    if gap > target:
        warn(f"Stopped after {solution.solver.iterations:,} iterations, short of {target:g}%.")


def _label(node: "Node", total: int) -> str:
    kind = node.kind(total)
    return {"bet": f"bet {total:,}", "raise": f"raise to {total:,}"}.get(kind, kind)


def _node_after(actions: str, solution: "Solution") -> "Node":
    from holdem_tui.ai.solver.tree import Node

    node = Node(0, solution.game.pot, solution.game.stack, ())
    for typed in filter(None, map(str.strip, re.split(r";|,(?!\d{3})", actions.lower()))):
        totals = {_label(node, total): total for total in solution.options(node.line)}
        words = typed.replace(",", "").replace("all in", "all-in").split()
        fits = [
            total
            for label, total in totals.items()
            if {*words} <= {*label.replace(",", "").split(), *["all-in"] * (total == node.stack)}
        ]
        if len(fits) != 1:
            choices = listed(list(totals), "or")
            raise HoldemError(f"--after has '{excerpt(typed)}' where it needs {choices}.")
        node = node.after(fits[0])
        if node.line not in solution.solver.tree[0][0].street.options:
            raise HoldemError(f"--after must stop before the street ends, and '{typed}' ends it.")
    return node


def _fields(
    spot: "SpotFile", solution: "Solution", node: "Node", result: "Result"
) -> dict[str, Any]:
    from holdem_tui.coach.strategy_grid import by_starting_hand
    from holdem_tui.poker.ranges import hand_name

    chances, likelihoods = solution.strategy(node.line), solution.likelihoods(node.line)
    frequencies = chances @ likelihoods / likelihoods.sum()
    prizes = None
    if spot.prizes:
        worth = spot.prize_money()
        prizes = [round((worth(p, 0) + gain) / 100, 4) for p, gain in enumerate(result.utilities)]
    return {
        "value": round(result.value, 4),
        "equity": round(solution.equity(), 5),
        "exploitability": round(result.exploitability, 4),
        "exact": result.is_exact,
        "prize_values": prizes,
        "reached": round(float(likelihoods.sum() / solution.likelihoods().sum()), 6),
        "actions": [
            {"do": node.kind(total), "to": max(total, 0), "frequency": round(float(frequency), 6)}
            for total, frequency in zip(solution.options(node.line), frequencies, strict=True)
        ],
        "hands": [
            {"hand": hand_name(hand), "frequencies": mix.round(4).tolist()}
            for hand, mix in by_starting_hand(chances, likelihoods).items()
        ],
    }


def _show(solution: "Solution", node: "Node", fields: dict[str, Any]) -> None:
    from rich.columns import Columns
    from rich.console import Console
    from rich.text import Text

    from holdem_tui.coach.strategy_grid import by_starting_hand, option_keys, strategy_grid

    game, line, console = solution.game, node.line, Console(highlight=False, markup=False)
    so_far = [_label(node._replace(line=line[:at]), total) for at, total in enumerate(line)]
    when = (
        f"after {', '.join(so_far)} ({fields['reached']:.1%} of hands)" if line else "first to act"
    )
    console.print(f"{cards_text(game.board)}, pot {game.pot:,}, {game.stack:,} behind.")
    console.print(f"{_PLAYERS[len(line) % 2]}, {when}:")
    keys = option_keys([action["do"] for action in fields["actions"]])
    legend = []
    for key, total, action in zip(keys, solution.options(line), fields["actions"], strict=True):
        label = _label(node, total) + (" all-in" if total == game.stack > 0 else "")
        share = f" {label}: {action['frequency']:.1%}"
        legend.append(Text.assemble((f" {key.plain} ", key.style), share))
    console.print(Columns(legend, padding=(0, 3)))
    console.print(
        strategy_grid(by_starting_hand(solution.strategy(line), solution.likelihoods(line)), keys)
    )
    console.print(
        "Each hand's commonest action. Suited hands are above the diagonal.",
        style="dim",
    )
    console.print(
        f"From the start, out of position expects {fields['value']:,.1f} of the pot, "
        f"with {fields['equity']:.1%} equity."
    )
    if fields["prize_values"]:
        first, second = (dollars(round(100 * v), always_cents=True) for v in fields["prize_values"])
        console.print(f"In prizes it expects {first}, and in position {second}.")
    method = "exact" if fields["exact"] else "within the buckets; truly, somewhat more"
    console.print(f"Exploitable for {fields['exploitability']:.2f}% of the pot ({method}).")
