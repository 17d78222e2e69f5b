"""Why a hand starts as it does: the button, the forced bets and a kill."""

from holdem_tui.history.narration.words import symbols
from holdem_tui.league.cash.events import KillEarned
from holdem_tui.learn.reasons.cash import raised_limits, why_a_kill
from holdem_tui.learn.reasons.context import Context, Sentences, explains
from holdem_tui.learn.topics.kill import raised_text
from holdem_tui.poker import events as e
from holdem_tui.poker.betting import first_round_order
from holdem_tui.rules.structure import table_rules


@explains
def _hand_started(ctx: Context, event: e.HandStarted) -> Sentences:
    setup, topic = event.setup, ctx.line.topic
    if topic == "dead-button":
        yield from _empty_seat(ctx, setup.button, "button", "small blind")
    elif topic == "no-small-blind" and setup.small_blind_seat is not None:
        yield from _empty_seat(ctx, setup.small_blind_seat, "small blind", "big blind")
    elif topic == "bomb":
        yield "Everyone pays the same amount before the deal, and so everyone sees the flop."
    elif topic == "added":
        yield "This is a promotion. The money goes into the main pot, and is nobody's bet."
    elif topic == "kill-pot":
        yield from _kill_pot(ctx)
    else:
        yield f"{ctx.game.title}. {ctx.game.summary}"
        yield from _positions(ctx)


def _positions(ctx: Context) -> Sentences:
    setup = ctx.setup
    if setup.button in setup.stacks:
        yield ctx.say(
            "{who} [has|have] the button, which moves left after every hand.",
            who=ctx.who(setup.button),
        )
    if setup.blinds and setup.big_blind_seat is not None:
        yield ctx.say(
            "The blinds are forced bets of {small} and {big}. {who} [has|have] the big one.",
            small=setup.blinds[0],
            big=setup.blinds[1],
            who=ctx.who(setup.big_blind_seat),
        )


def _empty_seat(ctx: Context, seat: int, marker: str, before: str) -> Sentences:
    setup, last = ctx.setup, ctx.last(e.HandStarted)
    fate = "nobody there is dealt in"
    if seat in setup.sitting_out:
        fate = "its new player is waiting for the button to pass"
    elif last and last.setup.table == setup.table and seat in last.setup.stacks:
        fate = f"{last.setup.name(seat)} is no longer there"
    yield (
        f"The {marker} always goes to the seat that had the {before} last hand. That is seat "
        f"{seat}, and {fate}."
    )
    if setup.big_blind_seat is not None:
        yield ctx.say(
            "Moving everything on by a player would let someone skip a blind. This way {who} "
            "pay[s] the big blind in turn, and "
            + (
                "the last dealer deals again."
                if marker == "button"
                else "the pot simply starts without a small one."
            ),
            who=ctx.who(setup.big_blind_seat),
        )


def _kill_pot(ctx: Context) -> Sentences:
    setup, earned = ctx.setup, ctx.last(KillEarned)
    if setup.killer is None or setup.plain_limits is None:
        return
    if earned and earned.killer == setup.name(setup.killer):
        yield why_a_kill(ctx, earned.killer, earned.because)
    yield from raised_limits(setup.plain_limits, setup.limits)
    yield from kill_order(ctx)


def kill_order(ctx: Context) -> Sentences:
    setup = ctx.setup
    if setup.killer is None or setup.opens_after is None:
        return
    order, _ = first_round_order(setup, ctx.game, setup.opens_after)
    when = "last" if order[-1] == setup.killer else "in turn"
    yield ctx.say(
        "As the killer, {who} act[s] {when} in the first round, and may raise. The order is "
        "{order}. Later rounds go as usual.",
        who=ctx.who(setup.killer),
        when=when,
        order=ctx.who(*order),
    )


def why_posted(ctx: Context, event: e.Acted) -> Sentences:
    post = next(
        (
            p
            for p in ctx.setup.posts
            if (p.seat, p.kind) == (event.seat, event.do) and p.dead == (not event.to)
        ),
        None,
    )
    due = post.amount if post else ctx.setup.bring_in
    if event.do == "bring_in":
        ups = ", ".join(symbols(ctx.up_cards(seat)) for seat in ctx.setup.stacks)
        end = "highest, with aces low" if ctx.game.halves[0].is_low else "lowest, with aces high"
        yield ctx.say(
            "Stud has no blinds: the worst face-up card starts the betting, for {due}. That is "
            "the {end}, and suits break a tie. The cards showing are {ups}, so it falls to {who}.",
            due=due,
            end=end,
            ups=ups,
        )
        return
    if event.do == "small_blind" and len(ctx.setup.stacks) == 2:
        template = (
            "With two players the button posts the small blind, {due}. So {who} open[s] the "
            "first round, and [has|have] the last word in the others."
        )
    elif event.do == "ante" and post and post.dead:
        whose = "The big blind antes {due} for everyone" if post.for_table else "The ante is {due}"
        if post.for_table and not ctx.setup.blinds:
            whose = "With no blinds, one player in turn antes {due} for everyone"
        template = f"{whose}. It feeds the pot, and does not count toward a call."
    else:
        template = _POSTS[event.do]
    yield ctx.say(template, due=due)
    if event.do == "kill":
        if ctx.rules:
            usual = table_rules(ctx.rules).forced_bet(ctx.game)
            yield ctx.say(
                "It comes from the usual {bet} of {usual}, {raised}.",
                bet={"blinds": "big blind"}.get(ctx.game.forced_bet, ctx.game.forced_bet),
                usual=usual,
                raised=raised_text(ctx.rules),
            )
        yield from _kill_pot(ctx)


_POSTS = {
    "small_blind": "The seat on the button's left must bet {due} before the deal, so that there "
    "is something to play for. It counts toward {who's} call.",
    "big_blind": "{who} [is|are] next after the small blind's seat, and so must bet {due} before "
    "the deal. Anyone who wants to play must match it, and the big blind may still raise.",
    "post": "{who} [has|have] just come in, and pay[s] {due} to be dealt a hand. It counts as a "
    "bet, and takes the place of any blind.",
    "ante": "This game starts with an ante of {due} from the button's left. It counts toward "
    "{who's} call, like a blind.",
    "straddle": "A straddle is a raise to {due} made before the deal. Like a blind, it sets the "
    "price of a call, and {who} may still raise.",
    "dead_blind": "{who} missed a blind while away, and pay[s] {due} to come back. It feeds the "
    "pot, and does not count toward a call.",
    "kill": "The killer must bet {due} before the deal, in place of any other forced bet. That "
    "is now the price of a call.",
}


@explains
def _price_stands(ctx: Context, event: e.PriceStands) -> Sentences:
    yield ctx.say(
        "{who} owed {price} and had only {posted}. One player being short does not make the hand "
        "cheaper: the others still pay {price} to call. {who} can win {posted} from each of them, "
        "and the other {rest} goes to a side pot.",
        rest=event.price - event.posted,
    )
