"""Reading the coach's sentences as a player would, and checking them against its figures."""

import math
import re

KINDS = {"folding": "fold", "checking": "check", "calling": "call"}
MOVE = r"(folding|checking|calling|going all-in|(?:betting|raising to) \$?[\d,.]*\d)"
VERDICTS = {
    "beats": rf"{MOVE} beats {MOVE} by ([\d,.]+) bb( in all)?\.",
    "standard": rf"{MOVE} is standard, though {MOVE} is within the margin \(±([\d,.]+) bb\)\.",
    "usual": rf"{MOVE} is the usual play\. {MOVE} shows [^,]+(?:,\d[^,]+)*, but needs ([\d,.]*\d)",
    "close": rf"{MOVE} and {MOVE} are too close to tell apart \(±([\d,.]+) bb\)\.",
}
PRICE = r"you need (\d+)%(?: \((\d+)% [a-z ]+\))? and have (\d+)%"


def named(view, advice, words):
    """The option that the words stand for."""
    for option in advice.options:
        kind, amount = option.action
        is_all_in = amount == view.bets[view.seat] + view.stacks[view.seat]
        wager = "all-in" if is_all_in else f" {view.setup.money(amount)}"
        if KINDS.get(words) == kind or (kind in ("bet", "raise") and words.endswith(wager)):
            return option
    return None


def faults(view, advice):
    """Each way in which the advice is at odds with itself."""
    best, said, blind = advice.best_option, advice.reason.lower(), view.big_blind
    kinds = [option.action.kind for option in advice.options]
    shares = [option.frequency for option in advice.options if option.frequency is not None]
    checks = {
        "a figure is no number": all(math.isfinite(o.value + o.margin) for o in advice.options),
        "the check or call is missing": view.legal.check_or_call().kind in kinds,
        "the best move loses to a fold": best.value >= 0 or "fold" not in kinds,
        "the best move is surely beaten": all(
            option.value - best.value <= option.cost_margin for option in advice.options
        ),
        "the solution takes a mistake": not any(
            option.is_mistake and (option.frequency or 0) >= 0.05 for option in advice.options
        ),
        "the frequencies do not add up": not shares or abs(sum(shares) - 1) < 0.02,
        "the equity is no share": -0.005 < advice.price.equity < 1.005,
    }
    found = {name: re.match(pattern, said) for name, pattern in VERDICTS.items()}
    checks["there is no verdict"] = any(found.values()) or len(advice.options) == 1
    for name, match in ((name, match) for name, match in found.items() if match):
        first, second = (named(view, advice, words) for words in match.groups()[:2])
        lead, figure = (best.value - second.value) / blind, float(match[3].replace(",", ""))
        checks["a lead over the best move goes unsaid"] = (lead <= -0.05) == (name == "usual")
        checks["the words name another move"] = first is best
        checks["the words give another lead"] = (
            abs(lead - figure) < 0.051 and lead * blind > second.cost_margin
            if name == "beats"
            else abs(lead) < figure + 0.051
        )
    if price := re.search(PRICE, said):
        needed, have = int(price[2] or price[1]), int(price[3])
        call = next(option for option in advice.options if option.action.kind == "call")
        is_explained = needed == have or "the betting to come" in said
        checks["the price and the call disagree"] = is_explained or (have > needed) == (
            call.value > 0
        )
    return [f"{fault}: {advice.reason}" for fault, is_sound in checks.items() if not is_sound]
