"""Why things happen between hands at a cash table."""

from holdem_tui.history.narration.voice import people
from holdem_tui.league.cash import events as e
from holdem_tui.learn.reasons.context import Context, Sentences, explains
from holdem_tui.learn.topics.kill import limits_text
from holdem_tui.poker.limits import Limits
from holdem_tui.text import counted

_KILLS = {
    "wins-in-a-row": "{who} won {wins} running, and that makes a kill.",
    "both-halves": "{who} alone won from both halves of the main pot, and that makes a kill.",
    "won-again": "{who} won as the killer, and a killer who wins kills again.",
    "shared-again": "{who} tied as the killer, and a killer with a share kills again.",
    "director": "This kill was set up for {who}, and not earned in play.",
}
_NO_KILLS = {
    "killer-lost": "A kill goes on only while the killer keeps winning. {who} did not win this "
    "one outright, so that kill is over.",
    "shared": "{who} held the lamer, but only tied for the pot. A tie is not a win: the lamer "
    "stays, and there is no kill.",
    "small-pot": "{who's} win would have made a kill, but the main pot was only {pot}{least}.",
    "no-second-half": "{who} took the whole {pot}, but only because nobody had a hand for the "
    "second half. A kill takes a winning hand for each half.",
    "no-showdown": "{who} took the {pot} because everyone folded. In a split game a kill takes "
    "winning both halves at a showdown.",
    "two-share-both": "{who} won from both halves, but so did someone else. A kill needs one "
    "player alone to do that.",
}
_LAMER = {
    "won": "{holder} won the main pot, and the lamer goes with it.",
    "tie": "The pot was tied, and {was} had no share in it, so nobody has the lamer.",
    "lost": "{was} did not win this pot, so the run is over and the lamer goes back.",
    "split-game": "Split-pot games have no lamer, since one hand decides a kill there. So {was} "
    "lose[s] it.",
    "sat-out": "{was} left the game, and the lamer cannot be kept for later.",
}
_SEATS = {
    "sitting-out": "{who} keep[s] the seat and the chips, but [is|are] dealt no cards and pay[s] "
    "no forced bets.",
    "back": "{who} will be dealt in from the next hand.",
    "must-post": "{who} [is|are] the killer. Leaving now would dodge the kill, so that hand is "
    "played first.",
}


def why_a_kill(ctx: Context, killer: str, because: e.KillReason) -> str:
    wins = counted(ctx.rules.kill.wins_in_a_row, "pot") if ctx.rules else "enough pots"
    return ctx.say(_KILLS[because], who=people(killer), wins=wins)


def raised_limits(plain: Limits, killed: Limits) -> Sentences:
    yield f"Bets are normally {limits_text(plain)}."
    yield f"In this hand they are {limits_text(killed)}."


@explains
def _table_opened(ctx: Context, event: e.TableOpened) -> Sentences:
    yield ctx.say(
        "The chips here are money. A full stack is {buy_in}, and the button starts at seat "
        "{button}.",
        button=str(event.button),
    )


@explains
def _game_called(ctx: Context, event: e.GameCalled) -> Sentences:
    game, hands = event.variant, counted(event.hands, "hand")
    if event.by is None:
        yield f"The games take turns, and this one has the next {hands}."
    else:
        template = "It was {who's} turn to pick the game, for {hands}."
        yield ctx.say(template, who=people(event.by), hands=hands)
    yield f"{game.title}. {game.summary}"


@explains
def _kill_pot_begins(ctx: Context, event: e.KillPotBegins) -> Sentences:
    yield why_a_kill(ctx, event.killer, event.because)
    yield ctx.say("So {who} must post {post}.", who=people(event.killer))
    yield from raised_limits(event.plain_limits, event.limits)


@explains
def _kill_earned(ctx: Context, event: e.KillEarned) -> Sentences:
    yield why_a_kill(ctx, event.killer, event.because)
    yield ctx.say(
        "The next hand is played for higher stakes, whatever the game, and {who} must post for it.",
        who=people(event.killer),
    )


@explains
def _no_kill(ctx: Context, event: e.NoKill) -> Sentences:
    least = ctx.say(", and it takes {n}", n=ctx.rules.kill.min_pot) if ctx.rules else ""
    yield ctx.say(_NO_KILLS[event.because], least=least)


@explains
def _lamer_moved(ctx: Context, event: e.LamerMoved) -> Sentences:
    holder, was = people(event.holder or "nobody"), people(event.was or "nobody")
    yield ctx.say(_LAMER[event.because], holder=holder, was=was)
    if event.holder and ctx.rules and ctx.rules.kill.wins_in_a_row > 1:
        wins = counted(ctx.rules.kill.wins_in_a_row, "pot")
        yield f"It marks a run of wins: {wins} running make the next hand a kill pot."


@explains
def _bought_in(ctx: Context, event: e.BoughtIn) -> Sentences:
    yield ctx.say(
        "Chips can be bought between hands, up to a full stack. {who} added {amount}, and now "
        "[has|have] {stack}.",
    )


@explains
def _seat_changed(ctx: Context, event: e.SeatChanged) -> Sentences:
    yield ctx.say(_SEATS[event.now])


@explains
def _cashed_out(ctx: Context, event: e.CashedOut) -> Sentences:
    yield ctx.say(
        "{who} bought {bought} in chips and left with {amount}: {way} {net}.",
        bought=event.amount - event.net,
        way="down" if event.net < 0 else "up",
        net=abs(event.net),
    )


@explains
def _sitting_ended(ctx: Context, event: e.SittingEnded) -> Sentences:
    yield (
        f"The game ran for {counted(event.hands, 'hand')}. Each result is what a player left "
        "with, less what they bought, so the winnings equal the losses."
    )
