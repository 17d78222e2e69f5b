"""A turn in plain words: what each option means, and each term that is on the screen."""

import re
from collections.abc import Iterator

from holdem_tui.learn.reasons.sizes import wager_range
from holdem_tui.learn.topics.basics import GLOSSARY
from holdem_tui.poker.view import View

# The table's own abbreviations and marks: a pattern that finds each, its name and its meaning.
_MARKS = (
    (r"break-even", "break-even", "how often a call must win to pay for itself: its price, out "
     "of the pot with that call in it."),
    (r"\dbb\b|\d BB\b", "BB, bb", "after a number, so many big blinds, of {big_blind} each."),
    (r"\bavg\b", "avg", "the average stack of the players who are left."),
    (r"\d paid\b", "paid", "how many places win money. After it comes first prize."),
    (r"\d+ of \d+ left", "left", "the players still in, of all who entered. Then comes your place "
     "by chips."),
    (r":\d\d left", "time left", "until the blinds go up."),
    (r"\bnext \d", "next", "the blinds at the next level: small, then big."),
    (r"\bbreak \d", "break", "the time until the next break."),
    (r"\bpace:", "pace", "how fast play is shown. + and - change it."),
    (r"\bin for\b", "in for", "what you have paid for chips. Up or down is your result so far."),
    (r"\bBets:|KILL POT", "Bets", "the least and the most that one bet or raise may add."),
    (r"\bpick\)", "pick", "the player who chose this game."),
    (r"\(D\) O(N|FF)", "ON, OFF", "the button reads ON in a kill pot, and OFF in any other."),
    (r"\bsizes:", "sizes", "usual totals to bet: the least (min), shares of the pot, the most."),
    (r"this round", "this round", "the part of the pot that is still in front of the players."),
    (r"\d/\d+ · ", "24/12", "a player's habits: plays 24% of hands, and raises 12%."),
    (r"folded \d", "folded 3rd", "the street on which a player folded. Their face-up cards are "
     "listed in the middle."),
    (r"\bCOACH\b", "COACH", "what each option is worth against folding, in big blinds, give or "
     "take the ± figure. > marks the best. i says more."),
    (r"#", "#", "a card that is face down."),
    (r"\bT[♠♥♦♣]", "T", "a ten."),
)  # fmt: skip
# Options are explained as options.
_OPTIONS = ("Bet", "Call", "Check", "Fold", "Raise")
# Words of the glossary that the table also uses in their everyday sense.
_PATTERNS = {"Turn": r"Turn\b", "Big blind (BB)": r"(?i:big blind)|\bBB\b", "Cap": r"\bcapped\b",
             "Killer": r"(?i:killer)|\(K\)", "Dead button": r"\(D\) dead",
             "Draw": r"(?i:flush|straight|low) draw"}  # fmt: skip


def options(view: View) -> Iterator[tuple[str, str]]:
    """Each choice of the seat to act, with what it costs and what comes of it."""
    legal, money = view.legal, view.setup.money
    assert legal is not None
    if legal.is_discard:
        count = f"{'exactly' if legal.min_discard else 'up to'} {legal.max_discard}"
        after = "They are not replaced." if legal.min_discard else "You get as many new ones."
        yield "Discard", f"give up {count} of your face-down cards. {after}"
        return
    stake = view.put_in[view.seat]
    if legal.to_call:
        lost = f" The {money(stake)} that you have put in stays in the pot." * bool(stake)
        yield "Fold (f)", f"give up this hand, and pay no more.{lost}"
        all_in = " That is all that you have." * (legal.to_call == view.stacks[view.seat])
        yield "Call (c)", f"pay {money(legal.to_call)}, and stay in the hand.{all_in}"
    else:
        yield "Check (k)", "stay in without paying. If someone then bets, you decide again."
        yield "Fold (f)", "give up this hand. There is no need to, while checking is free."
    if legal.min_raise is None:
        yield "Raise", f"not now. {legal.no_raise.rstrip('.')}."
        return
    sizes = " ".join(wager_range(view, view.setup.name(view.seat)))
    name = "Bet (b)" if legal.unopened else "Raise (r)"
    yield name, f"name a total for this round, which the others must match or fold. {sizes}"


def terms(view: View, shown: str) -> Iterator[tuple[str, str]]:
    """Each term in the text that is `shown`, with its meaning."""
    big_blind = view.setup.money(view.setup.big_blind)
    for pattern, term, meaning in _MARKS:
        if re.search(pattern, shown):
            yield term, meaning.format(big_blind=big_blind)
    if (prizes := view.setup.prizes) and (prizes.bounty_money or prizes.bounty_points):
        yield "$ or pt by a name", "a bounty: what you win for knocking that player out."
    for term, meaning in GLOSSARY.items():
        if term not in _OPTIONS and re.search(_PATTERNS.get(term) or _pattern(term), shown):
            yield term, meaning


def _pattern(term: str) -> str:
    """The words in any case, or the mark that follows them in brackets."""
    words, _, mark = term.removesuffix(")").partition(" (")
    marked = rf"|\b{mark}\b" if len(mark) > 1 else rf"|\({mark}\)" * len(mark)
    return rf"(?i:\b{words}s?\b){marked}"
