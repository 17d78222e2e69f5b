"""A drill's sentences: the spot, what is at stake, and what an answer was worth."""

import re
from itertools import groupby

from holdem_tui.coach import words
from holdem_tui.coach.circumstances import circumstances, seat_position
from holdem_tui.coach.drills import lows
from holdem_tui.coach.drills.charts import is_shove
from holdem_tui.coach.drills.questions import Answer, Question
from holdem_tui.coach.drills.round import Round
from holdem_tui.coach.options import Option
from holdem_tui.history.narration.words import symbols
from holdem_tui.poker.actions import DECISIONS, RAISES, Action
from holdem_tui.poker.events import Acted
from holdem_tui.poker.games import HOLDEM
from holdem_tui.poker.view import View
from holdem_tui.text import capitalised, chance_text, counted, dollars, listed, money_and_points

_MOST_PRIZES_LISTED = 5
_PAST = {"fold": "folded", "check": "checked", "call": "called", "bet": "bet", "raise": "raised to"}


def spot_line(view: View) -> str:
    """`Cut-off, 8 BB, K♦ 9♣`."""
    return f"{place(view)}, {cards(view)}"


def cards(view: View) -> str:
    return symbols(view.cards) + (f" on {symbols(view.board)}" if view.board else "")


def place(view: View) -> str:
    where = circumstances(view)
    parts = [where.position, f"{where.depth:.0f} BB" * (not view.setup.cash or _is_big_bet(view))]
    if view.game is not HOLDEM:
        parts.insert(0, view.game.title)
    return capitalised(", ".join(filter(None, parts)))


def _is_big_bet(view: View) -> bool:
    return not view.setup.limits.largest


def field(view: View, *, with_prizes: bool = True) -> str:
    """`5 left, 4 paid ($140, $80, $55, $25).` Nothing in a cash game."""
    if (prizes := view.setup.prizes) is None:
        return ""
    left, paid = len(view.setup.stacks) + len(prizes.other_stacks), [*filter(None, prizes.money)]
    amounts = ", ".join(map(dollars, paid[:_MOST_PRIZES_LISTED]))
    amounts += "..." * (len(paid) > _MOST_PRIZES_LISTED)
    return (
        f"{left} left, {len(paid)} paid{f' ({amounts})' * with_prizes}."
        if paid
        else f"{left} left."
    )


def stakes(view: View) -> str:
    """What is played for besides the pot: prizes, points, a bounty, qualifying or a kill."""
    setup, prizes = view.setup, view.setup.prizes
    blinds = f"Blinds {'/'.join(map(setup.money, setup.blinds))}." if setup.blinds else ""
    if prizes is None:
        return " ".join(filter(None, (blinds, _kill(view))))
    told = [blinds, field(view)]
    if chances := prizes.qualifying.get(view.seat):
        out, win = (chance_text(chances[at], "100%", "0%") for at in (-1, 0))
        told.append(f"Out now, your chance of qualifying is {out}; with a win, {win}.")
    elif len(set(prizes.points)) > 1:
        told.append(f"Points: {prizes.points[-1]:,} now, {prizes.points[0]:,} for 1st.")
    if prizes.target in view.live and prizes.target is not None:
        money = prizes.bounty_money.get(prizes.target, 0)
        score = prizes.bounty_points.get(prizes.target, 0)
        worth = money_and_points(money, score)
        who = "you" if prizes.target == view.seat else setup.name(prizes.target)
        told += [f"The bounty on {who}: {listed(worth)}."] if worth else []
    if view.seat in prizes.can_rebuy + prizes.can_re_enter:
        told.append("You can still buy in again.")
    return " ".join(filter(None, told))


def _kill(view: View) -> str:
    setup, watch = view.setup, view.setup.kill_watch
    if setup.killer is not None:
        who = "You" if setup.killer == view.seat else setup.name(setup.killer)
        return f"{who} posted the kill, so the limits are higher."
    if watch and view.seat in watch.one_win_away:
        return f"Win this pot, and you post a kill of {setup.money(watch.post)}."
    return ""


def story(view: View) -> list[str]:
    """A line for each street so far. The table shows who has folded."""
    moves = [one for one in view.actions if one.do in DECISIONS and one.do != "fold"]
    told = {
        number: ", ".join(_move(view, acted) for acted in street)
        for number, street in groupby(moves, lambda acted: acted.round)
    }
    has_folds = any(acted.do == "fold" for acted in view.actions)
    now = "folded to you" if view.round == 1 and has_folds else "you are first to act"
    told.setdefault(view.round, now)
    return [f"{view.game.streets[number - 1].name}: {line}." for number, line in told.items()]


def _move(view: View, acted: Acted) -> str:
    setup, is_yours = view.setup, acted.seat == view.seat
    who = "you" if is_yours else setup.name(acted.seat)
    if view.round == 1 and setup.blinds and acted.do in RAISES and not is_yours:
        depth = setup.stacks[acted.seat] / view.big_blind
        who += f" ({seat_position(setup, acted.seat)}{f', {depth:.0f} BB' * _is_big_bet(view)})"
    size = f"{' to' * (acted.do == 'raise')} {setup.money(acted.to)}" * (acted.do in RAISES)
    return f"{who} {acted.do}{'s' * (not is_yours)}{size}{' all-in' * acted.all_in}"


def verdict(answer: Answer) -> str:
    """`You folded. Shoving wins 0.3 BB ($0.85) more.`"""
    view, advice, made = answer.question.view, answer.question.advice, answer.option
    if advice is None or made is None:
        have = f"You have {lows.reading(view)}"
        is_right = answer.grade == "right"
        return f"{have}." if is_right else f"{have}, not {answer.reply.label}."
    best, next_best, did = advice.best_option, advice.runner_up, _did(made.action, view)
    better = _doing(best.action, view)
    if made.is_mistake:
        return f"{did}. {better.capitalize()} wins {_gain(best, made, view)} more."
    if made.action != best.action:
        margin = f"±{words.blinds(made.cost_margin, view)} BB"
        if answer.grade == "right":
            return f"{did}, as the solution does {made.frequency:.0%} of the time."
        cost = f"{words.blinds(made.cost, view)} BB"
        if made.cost:
            return f"{did}. {better.capitalize()} wins {cost} more, inside the margin of {margin}."
        return f"{did}. Sound play is {better}, but the figures cannot part them ({margin})."
    if next_best is None:
        return f"{did}."
    other = _doing(next_best.action, view)
    if next_best.is_mistake:
        return f"{did}, which wins {_gain(best, next_best, view)} more than {other}."
    margin = words.blinds(next_best.cost_margin, view)
    return f"{did}. {other.capitalize()} is close (±{margin} BB)."


def why(answer: Answer) -> str:
    view, advice = answer.question.view, answer.question.advice
    if advice is None:
        return lows.why(view)
    # After a verdict that names two moves, "it" could be either.
    return re.sub(r"^It\b", _doing(advice.best, view).capitalize(), words.why(view, advice))


def departure(question: Question) -> str:
    """A sentence, if the chart and the figures disagree."""
    if not (question.advice and question.is_disputed):
        return ""
    return f"With your cards, the figures favour {_doing(question.advice.best, question.view)}."


def score(played: Round) -> str:
    """`14 right, 4 close, 2 mistakes; lost 1.4 BB`."""
    grades = played.grades
    close = [f"{grades['close']} close"] * bool(grades["close"])
    told = ", ".join([f"{grades['right']} right", *close, counted(grades["mistake"], "mistake")])
    return told if played.plan.drill.asks == "low" else f"{told}; {lost(played)}"


def lost(played: Round) -> str:
    if played.plan.drill.asks == "low":
        return f"{played.grades['right']} right"
    return f"lost {played.lost:.1f} BB"


def _gain(better: Option, worse: Option, view: View) -> str:
    """In big blinds, and in each other thing that is at stake."""
    gains = []
    if better.qualifying is not None and worse.qualifying is not None:
        gains.append(f"{better.qualifying - worse.qualifying:+z.1%} to qualify")
    if better.money is not None and worse.money is not None:
        cents = round(better.money - worse.money)
        gains.append(f"{'-' * (cents < 0)}{dollars(abs(cents), always_cents=True)}")
    elif better.points is not None and worse.points is not None and not gains:
        gains.append(f"{better.points - worse.points:+z.2f} points")
    elif view.setup.cash:
        gains.append(view.setup.money(round(worse.cost)))
    return f"{words.blinds(worse.cost, view)} BB" + f" ({', '.join(gains)})" * bool(gains)


def _did(action: Action, view: View) -> str:
    if is_shove(action, view):
        return "You shoved"
    size = f" {view.setup.money(action.amount)}" * (action.kind in RAISES)
    return f"You {_PAST[action.kind]}{size}"


def _doing(action: Action, view: View) -> str:
    return "shoving" if is_shove(action, view) else words.doing(action, view)
