"""Why each bet is what it is, and whose turn it was."""

from functools import partial

from holdem_tui.history.narration.words import symbols
from holdem_tui.learn.reasons.context import Context, Sentences, explains
from holdem_tui.learn.reasons.posts import kill_order, why_posted
from holdem_tui.learn.reasons.sizes import wager_range
from holdem_tui.poker import events as e
from holdem_tui.poker.actions import RAISES
from holdem_tui.poker.rulings import Ruling


@explains
def _acted(ctx: Context, event: e.Acted) -> Sentences:
    if event.rule == Ruling.ABSENT_PLAYER:
        yield ctx.say(
            "{who} [is|are] not at the table, and nobody may play the hand instead. So it "
            + ("is folded at its turn." if event.do == "fold" else "checks while that is free.")
        )
    elif event.do in ("fold", "check", "call", "bet", "raise"):
        yield from _decision(ctx, event)
    else:
        yield from why_posted(ctx, event)
    if event.all_in:
        yield ctx.say(
            "That was the last of {who's} chips. An all-in player stays in to the end, and can "
            "win up to {total} from each opponent.",
            total=ctx.put_in[event.seat],
        )


def _decision(ctx: Context, event: e.Acted) -> Sentences:
    yield ctx.say(_DECISIONS[event.do])
    if event.do == "fold" and (lost := ctx.put_in[event.seat]):
        yield ctx.say("The {lost} already put in stays in the pot.", lost=lost)
    view = ctx.choice_faced(event)
    if view is None or view.legal is None:
        return
    if event.do in RAISES:
        yield " ".join(wager_range(view, ctx.viewer))
    elif view.legal.to_call:
        yield ctx.say(
            "The price was {price}, with {pot} in the pot.", price=view.legal.to_call, pot=view.pot
        )
    if not any(acted.round == event.round for acted in ctx.hand.decisions[:-1]):
        yield _why_first(ctx, event.round, event.seat)


_DECISIONS = {
    "fold": "{who} gave up the hand, and cannot win it.",
    "check": "{who} owed nothing, and so could stay in without betting. That is a check.",
    "call": "{who} paid {added} to stay in, which makes {to} for this round.",
    "bet": "{who} opened this round for {to}. The others must match that, raise or fold.",
    "raise": "{who} put the bet up to {to}. The others must match that, raise again or fold.",
}


_FORCED = {
    "big_blind": "big blind",
    "bring_in": "bring-in",
    "ante": "ante",
    "kill": "kill",
    "straddle": "straddle",
}


def _why_first(ctx: Context, round_number: int, seat: int) -> str:
    setup, game = ctx.setup, ctx.game
    say = partial(ctx.say, who=ctx.who(seat))
    start = "{who} start[s] the round, "
    if round_number > 1 and game.held[round_number - 1][1]:
        end = "lowest" if game.showing and game.showing.is_low else "best"
        return say(f"{start}having the {end} cards showing of those who can bet.")
    if round_number > 1:
        return say(f"{start}as the first player on the button's left who can still bet.")
    forced = [acted for acted in ctx.hand.actions if acted.do in _FORCED]
    leading = [one for one in forced if one.seat == setup.opens_after or one.do == "bring_in"]
    if not leading:
        return say(f"{start}being next after the forced bets.")
    is_skipped = setup.killer not in (None, leading[-1].seat) and setup.killer_acts_last
    return say(
        start + "being next after {payer's} {bet}" + ", with the killer last" * is_skipped + ".",
        payer=ctx.who(leading[-1].seat),
        bet=_FORCED[leading[-1].do],
    )


@explains
def _betting_opened(ctx: Context, event: e.BettingOpened) -> Sentences:
    if event.round > 1 and ctx.game.showing:
        showing = ctx.game.showing
        boards = [
            ctx.say("{who} show[s] {up}.", who=ctx.who(seat), up=symbols(ctx.up_cards(seat)))
            for seat in event.order
        ]
        end = "lowest" if showing.is_low else "best"
        yield f"From fourth street on, the {end} face-up cards start each round."
        yield " ".join(boards)
    if event.round == 1 and ctx.setup.killer is not None:
        if ctx.game.forced_bet == "bring-in":
            yield "The kill takes the place of the bring-in, so the up cards decide nothing yet."
        yield from kill_order(ctx)
        return
    order = ctx.say("The order is {who}.", who=ctx.who(*event.order))
    yield f"{_why_first(ctx, event.round, event.order[0])} {order}"


@explains
def _raise_barred(ctx: Context, event: e.RaiseBarred) -> Sentences:
    if event.reason == "capped":
        yield ctx.say(
            "A round allows a bet and {cap} raises, and they have all been made. The bet stays "
            "at {bet}, so {who} can only call or fold.",
            cap=str(ctx.setup.limits.cap),
        )
        return
    yield ctx.say(
        "{who} [has|have] already "
        + ("acted, when the bet was {matched}" if event.matched else "checked")
        + ". Only a full bet or raise gives a player a new chance to raise, and that would be "
        "to {needed} or more.",
    )
    yield ctx.say(
        "An all-in took it only to {bet}, which is {short} too little. So {who} may match the "
        "{bet} or fold.",
        short=event.needed - event.bet,
    )


@explains
def _returned(ctx: Context, event: e.Returned) -> Sentences:
    paid = ctx.put_in[event.seat]
    yield ctx.say(
        "{who} had put in {paid} in all, and nobody else more than {matched}. Chips that nobody "
        "matches are not at stake, so the other {amount} is handed back.",
        paid=paid,
        matched=paid - event.amount,
    )
