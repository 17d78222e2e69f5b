"""Questions about a night's rulings: raises, a colour-up, a tie for a place and a table move."""

from collections.abc import Iterator

from holdem_tui.history.narration.words import symbols
from holdem_tui.league.tournament.events import ColouredUp, PlayerMoved, TieBroken
from holdem_tui.learn.reasons.sizes import smallest_wager
from holdem_tui.learn.tasks.examiner import Examiner
from holdem_tui.learn.tasks.task import Skill, Task, keys_for, numbered
from holdem_tui.poker.events import RaiseBarred
from holdem_tui.poker.view import View
from holdem_tui.text import counted, listed

# A colour-up asks about this many stacks, so that it stays short.
_STACKS_ASKED = 3
_TIE_BREAKS = {
    "chips": "Whoever began the hand with more chips",
    "hand": "Whoever had the better hand",
    "throws": "Whoever wins at rock-paper-scissors",
}


def smallest_raise(view: View) -> Task:
    """For a seat that is to act, and may raise."""
    legal, setup = view.legal, view.setup
    assert legal and legal.min_raise
    ask = f"The bet is {setup.money(legal.call)}. What is the smallest total that you may raise to?"
    why = smallest_wager(view, setup.name(view.seat))
    return Task(
        Skill.SMALLEST_RAISE, ask, legal.min_raise, why, setup.limits.rule, is_cash=setup.cash
    )


def reopening(examiner: Examiner, event: RaiseBarred) -> Task:
    assert examiner.table
    money, options = examiner.table.setup.money, numbered(("Yes", "No: only call or fold"))
    ask = (
        f"{examiner.name(event.seat)} has {money(event.matched)} in, and the bet is now "
        f"{money(event.bet)}. May they raise again?"
    )
    return Task(Skill.REOPENING, ask, frozenset("2"), examiner.why(event), event.rule, options)


def colour_up(change: ColouredUp) -> Iterator[Task]:
    """In the order in which it is done by hand."""
    small, new, rule = change.chip_out, change.chip_in, change.rule
    odd = {name: stack % new for name, stack in change.before.items() if stack % new}

    def typed(ask: str, right: int, why: str) -> Task:
        return Task(Skill.COLOUR_UP, ask, right, why, rule)

    if not change.cards:
        for name in list(odd)[:_STACKS_ASKED]:
            ask = f"The {small:,}s go out for {new:,}s. What does {change.before[name]:,} become?"
            why = f"A stack is rounded up to the next {new:,}, however little it has over."
            yield typed(ask, change.after[name], why)
        return
    first = max(odd, key=odd.__getitem__)
    yield typed(
        f"The {small:,}s go out for {new:,}s. How many cards does a stack of "
        f"{change.before[first]:,} draw?",
        len(change.cards[first]),
        f"Change all that makes whole {new:,}s. That leaves {odd[first]:,}, and each {small:,} "
        "of it draws one card.",
    )
    yield typed(
        f"The odd chips come to {sum(odd.values()):,}. How many {new:,}s are raced for?",
        len(change.winners),
        f"The odd chips are changed for the nearest number of {new:,}s, and a half rounds up.",
    )
    options = numbered(change.before)
    best = listed([f"{name}'s {symbols([max(change.cards[name])])}" for name in change.winners])
    why = (
        f"The highest cards win{best and ': ' + best}. Nobody wins more than one chip, and suits "
        "break a tie: spades, hearts, diamonds, clubs."
    )
    ask = f"Who wins the {counted(len(change.winners), 'chip')}?".replace("the 1 ", "the ")
    yield Task(Skill.COLOUR_UP, ask, keys_for(options, *change.winners), why, rule, options, True)
    last = next(iter(change.spared), first)
    why = "Odd chips are gone, win or lose, and a winner gets one new chip."
    why += " Nobody is raced out: a player left with nothing gets a chip." * bool(change.spared)
    yield typed(f"What is {last}'s stack now?", change.after[last], why)


def tie_break(examiner: Examiner, event: TieBroken) -> Task:
    options = numbered(_TIE_BREAKS.values())
    each = sorted(zip((event.higher, event.lower), event.chips, strict=True))
    began = listed([f"{name} with {chips:,}" for name, chips in each])
    ask = f"Two are out in one hand. They began it: {began}. Who finishes higher?"
    right = keys_for(options, _TIE_BREAKS[event.by])
    return Task(Skill.PLACES, ask, right, examiner.why(event), event.rule, options)


def table_move(examiner: Examiner, event: PlayerMoved) -> Task:
    ways = ("Whoever keeps their place in the blinds", "Whoever draws the highest card")
    options = numbered((*ways, "Whoever has the most chips"))
    ask = f"The tables have {event.sizes[0]} and {event.sizes[1]} players. Who moves?"
    right = keys_for(options, ways[bool(event.cards)])
    return Task(Skill.TABLE_MOVE, ask, right, examiner.why(event), event.rule, options)
