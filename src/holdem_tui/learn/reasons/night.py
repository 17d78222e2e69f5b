"""Why a tournament's blinds, chips, places and prizes are what they are."""

from holdem_tui.history.narration.voice import people
from holdem_tui.history.narration.words import symbols
from holdem_tui.league.notices import Notice, PlayerFault
from holdem_tui.league.tournament import events as e
from holdem_tui.learn.reasons.context import Context, Sentences, explains
from holdem_tui.learn.topics.night import chip_names
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.structure import stakes_text
from holdem_tui.text import counted, dollars, listed, money_and_points, ordinal

_TIES = {
    "chips": "{higher} began the hand with {more}, and {lower} with {less}. More chips means the "
    "higher place, whatever the cards.",
    "hand": "Both began the hand with {more}, so the cards decide, and {higher} had the better.",
    "throws": "Both began the hand with {more}, and the cards could not part them. So it went to "
    "rock-paper-scissors, and {higher} came out ahead.",
}


def _worth(cents: int, points: float) -> str:
    return listed(money_and_points(cents, points))


@explains
def _level_started(ctx: Context, event: e.LevelStarted) -> Sentences:
    blinds = stakes_text(event.blinds)
    yield f"The blinds grow through the night, so that it ends. Level {event.level} is {blinds}."
    if event.blinds.ante:
        yield f"There is also an ante of {event.blinds.ante:,}."
    if event.rule == Ruling.FINAL_TABLE:
        yield "It starts now because the final table has formed."
    if event.is_capped:
        yield "That is the highest level for a field of this size: the blinds rise no further."
    else:
        yield f"It lasts {counted(event.minutes, 'minute')}."


@explains
def _break_taken(ctx: Context, event: e.BreakTaken) -> Sentences:
    yield f"Level {event.after_level} is followed by a {event.minutes}-minute break."
    if event.chips_out:
        yield f"The coming blinds have no use for {chip_names(event.chips_out)}, so they go out."


@explains
def _coloured_up(ctx: Context, event: e.ColouredUp) -> Sentences:
    new = event.chip_in
    odd = {name: stack % new for name, stack in event.before.items() if stack % new}
    yield f"The {event.chip_out:,}s are changed for {new:,}s."
    if not odd:
        yield "Every stack at this table changed evenly, so there was nothing to settle."
    elif event.cards:
        yield (
            f"That left {sum(odd.values()):,} over, which is nearest to "
            f"{counted(len(event.winners), 'new chip')}. Each leftover chip drew a card, and the "
            "highest cards won, one chip to a player."
        )
    else:
        yield f"A stack that does not change evenly is rounded up to the next {new:,}."
    for name in sorted(odd, key=lambda name: -max(event.cards.get(name, (0,)))):
        yield ctx.say(
            "{who} had {odd} over"
            + (" and drew {cards}" if name in event.cards else "")
            + ": {before} becomes {after}"
            + (", since a race cannot knock anyone out." if name in event.spared else "."),
            who=people(name),
            odd=odd[name],
            cards=symbols(sorted(event.cards.get(name, ()), reverse=True)),
            before=event.before[name],
            after=event.after[name],
        )


@explains
def _chips_bought(ctx: Context, event: e.ChipsBought) -> Sentences:
    when = "A player with no chips may buy in again, early on."
    yield when if event.kind == "rebuy" else "Anyone may buy extra chips at the first break."
    template = "{who} paid {cost} into the purse for {chips} in chips."
    yield ctx.say(template, cost=dollars(event.cost))


@explains
def _re_entered(ctx: Context, event: e.ReEntered) -> Sentences:
    yield "Early on, a player who is knocked out may enter again, as a newcomer would."
    paid = "paid the {cost} buy-in again, and " * bool(event.cost)
    template = "{who} " + paid + "drew a seat at the shortest table, with {chips} in chips."
    yield ctx.say(template, cost=dollars(event.cost))
    if event.by:
        yield ctx.say("The knock-out still counts for {by}.", by=people(*event.by))


@explains
def _throw_made(ctx: Context, event: e.ThrowMade) -> Sentences:
    yield ctx.say(
        "{who} went out together, and neither chips nor cards part them. The first to win two "
        "throws takes the higher place.",
        who=people(*event.throws),
    )
    if event.winner is None:
        yield "They threw the same, so this throw does not count."
    else:
        lost = next(throw for name, throw in event.throws.items() if name != event.winner)
        template = "{won} beats {lost}, so this one is {who's}."
        yield ctx.say(template, won=event.throws[event.winner], lost=lost, who=people(event.winner))


@explains
def _tie_broken(ctx: Context, event: e.TieBroken) -> Sentences:
    yield "Two players went out in the same round of hands, and they cannot share a place."
    yield ctx.say(
        _TIES[event.by],
        higher=people(event.higher),
        lower=people(event.lower),
        more=event.chips[0],
        less=event.chips[1],
    )


@explains
def _knocked_out(ctx: Context, event: e.KnockedOut) -> Sentences:
    yield ctx.say(
        "{who} [is|are] out, with {ahead} still ahead, which makes it {place} place.",
        ahead=counted(event.place - 1, "player"),
        place=ordinal(event.place),
    )
    if event.by:
        template = "The knock-out goes to {by}, for winning the last pot that {who} could win."
        yield ctx.say(template, by=people(*event.by))
    if worth := _worth(event.prize, event.points):
        yield f"That finish is worth {worth}."
    if event.is_provisional:
        yield "Anyone who is seated later will finish higher, so the place may yet slip."


@explains
def _bounty_posted(ctx: Context, event: e.BountyPosted) -> Sentences:
    drawn = "No winner from last week is playing, so {who} [was|were] drawn."
    why = drawn if event.was_drawn else "{who} won last week."
    worth = _worth(event.money, event.points)
    yield ctx.say(why + " The knock-out is worth {worth}.", who=people(event.target), worth=worth)


@explains
def _bounty_won(ctx: Context, event: e.BountyWon) -> Sentences:
    if event.was_unclaimed:
        template = "Nobody collected the bounty on {target}, so it goes to the night's winner."
    else:
        template = "There was a bounty on {target}, and {who} made the knock-out."
    yield ctx.say(template, target=people(event.target), who=people(*event.money))
    for name, cents in event.money.items():
        yield ctx.say("{who} get[s] {worth}.", who=people(name), worth=_worth(cents, event.points))


@explains
def _high_hand(ctx: Context, event: e.HighHand) -> Sentences:
    yield ctx.say(
        "The best hand shown down tonight is now {hand}, from {who}. If nobody beats it, it is "
        "worth {points} at the end.",
        hand=event.description,
        points=counted(event.points, "point"),
    )


@explains
def _night_ended(ctx: Context, event: e.NightEnded) -> Sentences:
    template = "{who} [has|have] all the chips, and so win[s] a night of {entrants}."
    entrants = counted(event.places[-1].place, "player")
    yield ctx.say(template, who=people(event.places[0].name), entrants=entrants)
    if paid := [dollars(finish.prize) for finish in event.places if finish.prize]:
        yield f"The purse of {dollars(event.purse)} pays {listed(paid)}."
    if event.unclaimed_bounty:
        yield f"Nobody won the {dollars(event.unclaimed_bounty)} bounty."


@explains
def _notice(ctx: Context, event: Notice) -> Sentences:
    yield "This is a message about the running of the game. No rule of poker lies behind it."


@explains
def _player_fault(ctx: Context, event: PlayerFault) -> Sentences:
    yield ctx.say(
        "The program that plays {who} failed, or asked for a move that is not allowed. So that "
        "the game can go on, the hand checks if that is free, and folds if not."
    )
