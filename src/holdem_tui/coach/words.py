"""The coach's sentences. Each is made from the figures of the advice, and from nothing else."""

from holdem_tui.ai.model.tendencies import Reads, Tendencies
from holdem_tui.coach.options import Advice, Option, Price
from holdem_tui.coach.reads import habit
from holdem_tui.history.narration.words import symbols
from holdem_tui.poker.actions import RAISES, Action
from holdem_tui.poker.view import View
from holdem_tui.text import capitalised, dollars, listed

_MOST_NAMED = 2
# In big blinds. A smaller lead over the best option is lost in the rounding.
_LEAST_LEAD = 0.05
_FOLDING = [name for name in Tendencies._fields if name.startswith("folds")]
_WAGERING = ["enters", "opens", "reraises", "shoves", "bets", "raises", "bluffs"]


def move_text(action: Action, view: View) -> str:
    """`call 40`, `raise to 120, all-in`."""
    paid = view.bets[view.seat]
    if action.kind == "discard":
        return f"discard {symbols(action.cards[::-1])}" if action.cards else "stand pat"
    if action.kind in ("fold", "check"):
        return action.kind
    size = action.amount - paid if action.kind == "call" else action.amount
    verb = "raise to" if action.kind == "raise" else action.kind
    is_all_in = action.amount == paid + view.stacks[view.seat]
    return f"{verb} {view.setup.money(size)}{', all-in' * is_all_in}"


def blinds(chips: float, view: View) -> str:
    """In big blinds, with a second decimal only where the first would be a zero."""
    size = chips / view.big_blind
    return f"{size:z,.{2 if 0.005 <= abs(size) < 0.095 else 1}f}"


def reason(view: View, advice: Advice) -> str:
    """Why the best option is best."""
    return " ".join(filter(None, (verdict(view, advice), why(view, advice))))


def verdict(view: View, advice: Advice) -> str:
    best, next_best = advice.best_option, advice.runner_up
    move = capitalised(doing(best.action, view))
    if next_best is None:
        return f"{move} is all that is open to you."
    other = doing(next_best.action, view)
    # The lead counts all that is at stake, so it may not be the one between the chips on show.
    lead = next_best.value - best.value
    in_all = " in all" * (blinds(lead, view) != blinds(next_best.chips - best.chips, view))
    if next_best.is_mistake:
        return f"{move} beats {other} by {blinds(next_best.cost, view)} BB{in_all}."
    margin = blinds(next_best.cost_margin, view)
    if lead >= _LEAST_LEAD * view.big_blind:
        shows = f"{other.capitalize()} shows {blinds(lead, view)} BB more{in_all}"
        return f"{move} is the usual play. {shows}, but needs {margin} to overrule it."
    if best.is_standard and not next_best.is_standard:
        return f"{move} is standard, though {other} is within the margin (±{margin} BB)."
    return f"{move} and {other} are too close to tell apart (±{margin} BB)."


def why(view: View, advice: Advice) -> str:
    best, price = advice.best_option, advice.price
    have = f"{_share(price.equity)} against {against(view, price)}"
    if best.action.kind == "discard":
        return f"The best choice leaves you {have}."
    if best.action.kind in RAISES:
        if best.method == "equilibrium" and len(advice.options) == 2:
            have = f"{_share(price.equity)} when called"
        takes_it = f"It takes the pot at once {_share(best.takes_it)} of the time"
        if len(price.against) > 1 and is_unopened(view) and len(advice.options) > 2:
            return f"{takes_it}."
        return f"{takes_it}, and you have {have}."
    if is_shove_or_fold(advice):
        takes_it = f"Going all-in takes the pot at once {_share(advice.options[1].takes_it)}"
        return f"{takes_it} of the time, but you have {_share(price.equity)} when called."
    if not price.needed:
        return f"You have {have}."
    told = f"You need {needs(view, advice)} and have {have}"
    if any(
        view.bets[seat] < max(view.bets.values()) and view.stacks[seat] for seat in price.against
    ):
        they = _everyone(view, price)
        told = f"If {they} in, you need {needs(view, advice)} and have {_share(price.equity)}"
    call = next((option for option in advice.options if option.action.kind == "call"), None)
    if (
        call is None
        or price.is_last_word
        or (call.value > 0) == (price.equity > price.needed_in_all)
    ):
        return f"{told}."
    later = "more than makes up for that" if call.value > 0 else "costs you more than that edge"
    return f"{told}, but the betting to come {later}."


def is_shove_or_fold(advice: Advice) -> bool:
    kinds = [option.action.kind for option in advice.options]
    return kinds == ["fold", "raise"] and advice.method == "equilibrium"


def needs(view: View, advice: Advice) -> str:
    """`20% (24% with prizes)`."""
    plain, in_all = _share(advice.price.needed), _share(advice.price.needed_in_all)
    return plain if plain == in_all else f"{plain} ({in_all} {stakes(view, advice)})"


def stakes(view: View, advice: Advice) -> str:
    """What the deciding value counts besides chips."""
    if view.setup.prizes is None:
        return "with the kill"
    return "with qualifying" if advice.is_for_qualifying else "with prizes"


def against(view: View, price: Price) -> str:
    names = [view.setup.name(seat) for seat in price.against]
    if len(names) == 1:
        return f"{names[0]}'s range"
    if is_unopened(view):
        return f"{len(names)} random hands"
    return listed(names) if len(names) <= _MOST_NAMED else f"{len(names)} ranges"


def is_unopened(view: View) -> bool:
    """Whether nobody who is still in has yet chosen to play."""
    chose = {acted.seat for acted in view.actions if acted.do in ("check", "call", *RAISES)}
    return view.round == 1 and not chose & set(view.live)


def prize_figures(option: Option, advice: Advice) -> dict[str, str]:
    """What the option gains besides chips, by heading. What decides comes first."""
    figures = {}
    if option.money is not None:
        cents = round(option.money)
        figures["prizes"] = f"{_sign(cents)}{dollars(abs(cents), always_cents=True)}"
    if option.points is not None:
        figures["points"] = f"{_sign(round(option.points, 2))}{abs(option.points):.2f} pt"
    if option.qualifying is not None:
        chance = {"qualify": f"{_sign(round(option.qualifying, 4))}{abs(option.qualifying):.2%}"}
        figures = chance | figures if advice.is_for_qualifying else figures | chance
    return figures


def gain(chips: float, view: View) -> str:
    """`+1.9`, in big blinds."""
    return _sign(round(chips / view.big_blind, 2)) + blinds(abs(chips), view)


def read(view: View, reads: Reads, as_read: Advice, sound: Option) -> str:
    """`sound` is the option that is best against sound players, as it fares against these."""
    is_a_wager = as_read.best.kind in RAISES or sound.action.kind in RAISES
    habits = {s: habit(view, reads[s], _FOLDING if is_a_wager else _WAGERING) for s in reads}
    seat = max(habits, key=lambda seat: (seat in as_read.price.against, habits[seat]))
    return (
        f"{view.setup.name(seat)} {habits[seat][1]}: here {doing(as_read.best, view)} beats "
        f"{doing(sound.action, view)} by {blinds(sound.cost, view)} BB."
    )


def doing(action: Action, view: View) -> str:
    """`calling`, `raising to 120`, `going all-in`."""
    if action.kind == "discard":
        return f"discarding {symbols(action.cards[::-1])}" if action.cards else "standing pat"
    if action.kind not in RAISES:
        return f"{action.kind}ing"
    if action.amount == view.bets[view.seat] + view.stacks[view.seat]:
        return "going all-in"
    verb = "betting" if action.kind == "bet" else "raising to"
    return f"{verb} {view.setup.money(action.amount)}"


def _share(share: float) -> str:
    return f"{max(0, min(share, 1)):.0%}"


def _sign(value: float) -> str:
    return "+" if value > 0 else "-" if value else ""


def _everyone(view: View, price: Price) -> str:
    if len(price.against) == 1:
        return f"{view.setup.name(price.against[0])} stays"
    return "both stay" if len(price.against) == 2 else f"all {len(price.against)} stay"
