"""How the pots were made, and who was paid from them."""

from collections import Counter

from holdem_tui.history.narration.words import kind_of, with_article
from holdem_tui.history.record import UNKNOWN
from holdem_tui.learn.reasons.context import Context, Sentences, explains
from holdem_tui.poker import events as e
from holdem_tui.poker.rankings import Ranking


@explains
def _side_pots(ctx: Context, event: e.SidePotsFormed) -> Sentences:
    yield "Nobody can win more from an opponent than they put in, so the chips go into layers."
    floor = 0
    for number, pot in enumerate(event.pots):
        layer, players = pot.up_to - floor, len(pot.seats)
        rest = pot.amount - layer * players
        yield ctx.say(
            "{name}: {which} {layer} from each of {who}"
            + (", and {rest} from folded hands or antes" if rest else "")
            + ". That is {players} x {layer}"
            + (" + {rest}" if rest else "")
            + " = {amount}.",
            name=f"Side pot {number}" if number else "Main pot",
            which="the next" if floor else "the first",
            layer=layer,
            who=ctx.who(*pot.seats),
            rest=rest,
            players=str(players),
            amount=pot.amount,
        )
        floor = pot.up_to
    yield "Each pot goes to the best hand among the players named for it."


@explains
def _pot_won(ctx: Context, event: e.PotWon) -> Sentences:
    if ctx.line.topic == "odd-chip":
        yield from _odd_chips(ctx, event)
    elif ctx.line.topic == "odd-half":
        yield ctx.say(
            "The smallest chip is {chip}, and the pot is an odd number of them. The high half "
            "takes the spare one, which leaves {amount} for this half.",
            chip=ctx.setup.chip,
        )
    elif not event.amount:
        yield "Everyone else folded with nothing put in. That counts as a win, though of no chips."
    elif not event.value and len(event.contenders) == 1:
        yield ctx.say(
            "Nobody else was left to contest it, so {who} take[s] the {amount} whatever the "
            "cards, and need not show them.",
            who=ctx.who(*event.shares),
        )
    else:
        yield from _showdown(ctx, event)


def _showdown(ctx: Context, event: e.PotWon) -> Sentences:
    ranking, board = ctx.game.halves[event.half], ctx.board
    if event.pot:
        yield ctx.say("Only {who} paid into this side pot.", who=ctx.who(*event.contenders))
    if event.halved:
        yield f"The pot is halved, and this half is for the best {ranking.name}."
    elif ctx.game.is_split:
        yield f"Nobody has a {ctx.game.halves[1].name} that counts, so the pot is not halved."
    held = {s: ctx.shown[s] for s in event.contenders if UNKNOWN not in ctx.shown.get(s, [UNKNOWN])}
    values = {seat: ranking.value(cards, board) for seat, cards in held.items()}
    best_beaten = max((value for value in values.values() if value < event.value), default=0)
    for seat in sorted(values, key=lambda seat: -values[seat]):
        rival = best_beaten if seat in event.shares else event.value
        yield ctx.holding(seat, ranking, held[seat], rival)
    unopposed = f"Nobody else has a {ranking.name} that counts"
    if len(held) == 1:
        unopposed = "No other hand was shown, and a mucked hand cannot win"
    who = ctx.who(*event.shares)
    if len(event.shares) > 1:
        yield ctx.say("{who} tie, since suits do not count, and share the {amount}.", who=who)
    else:
        because = _why_better(ranking, event.value, best_beaten) if best_beaten else unopposed
        yield ctx.say("{because}, so {who} take[s] the {amount}.", because=because, who=who)


def _why_better(ranking: Ranking, value: int, beaten: int) -> str:
    """The start of a sentence on why a winning value beats the next best."""
    if ranking.is_low:
        return "Lows are compared from the top card down, and lower is better"
    if ranking.name != "high":
        return f"The higher {ranking.name} wins"
    kind, other = (with_article(kind_of(v)) for v in (value, beaten))
    if kind != other:
        return f"{kind.capitalize()} ranks above {other}"
    return "The hands are of one kind, and the first card in which they differ decides"


def _odd_chips(ctx: Context, event: e.PotWon) -> Sentences:
    chip, ways = ctx.setup.chip, len(event.shares)
    each = min(event.shares.values())
    yield ctx.say(
        "The smallest chip is {chip}, and chips cannot be cut. {amount} between {ways} is {each} "
        "each, with {spare} over.",
        chip=chip,
        ways=str(ways),
        each=each,
        spare=event.amount - each * ways,
    )
    how = f"counting left from the button, on seat {ctx.setup.button}"
    if ctx.game.is_stud:
        end = "lowest" if ctx.game.halves[event.half].is_low else "highest"
        how = f"by who holds the {end} card, with suits to break a tie"
    if event.to_aggressor:
        how = "starting with the winner who last bet or raised"
    yield ctx.say(
        "Spare chips are given out one at a time, {how}. That favours {who}.",
        how=how,
        who=ctx.who(*event.odd_chips),
    )


@explains
def _hand_ended(ctx: Context, event: e.HandEnded) -> Sentences:
    change = Counter(event.stacks)
    change.subtract(ctx.setup.stacks)
    for seat, net in change.most_common():
        if net:
            words = f"{'up' if net > 0 else 'down'} {ctx.setup.money(abs(net))}"
            yield ctx.say("{who} [is|are] {words}.", who=ctx.who(seat), words=words)


@explains
def _other_board(ctx: Context, event: e.OtherBoard) -> Sentences:
    if ctx.setup.boards > 1:
        yield "This hand has two boards, dealt side by side."
    else:
        yield "With the betting over, the cards still to come are dealt more than once."
    yield "Each pot is divided equally between the boards, and the best hand on each wins its part."


_ADJUSTED = {
    "rake": "A site keeps part of the pot as rake and fees, so the winner is paid that much less.",
    "odd-chip": "The pot does not divide evenly, and where this was played the odd chips went "
    "another way than ours do.",
    "cash-out": "A player who is all-in may sell their chance of the pot to the site. They keep "
    "the price whatever cards come, and the site keeps what the hand wins.",
    "side-bet": "This is paid outside the pot, as insurance or a bounty for winning with 7-2 is.",
}


@explains
def _adjusted(ctx: Context, event: e.Adjusted) -> Sentences:
    yield _ADJUSTED[event.why]
