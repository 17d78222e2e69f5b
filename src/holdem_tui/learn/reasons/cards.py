"""Why cards are dealt, dealt again, shown or thrown away."""

from holdem_tui.history.narration.words import symbols
from holdem_tui.history.record import UNKNOWN
from holdem_tui.learn.reasons.context import Context, Sentences, explains
from holdem_tui.poker import events as e
from holdem_tui.poker.actions import RAISES
from holdem_tui.poker.cards import Card
from holdem_tui.poker.games import Street
from holdem_tui.poker.rulings import Ruling
from holdem_tui.text import counted, listed

_EXPOSURES = {
    "replaced": "{who's} {card} was seen, but by then everyone had a card, and it was the only "
    "one. That is no misdeal here. {who} get[s] a fresh card when the deal is done, and the "
    "{card} is used as the first burn card, so it cannot come on the board.",
    "burn": "The burn card is set aside and never plays, so seeing it spoils nothing. The {card} "
    "is shown to all so that nobody knows more than anyone else.",
    "muck": "The {card} flashed as {who} folded. It is out of the hand either way, and it is "
    "shown to all so that nobody knows more than anyone else.",
    "early-board": "The dealer turned the {card} while someone still had to act. It is not "
    "shuffled back: the betting is finished, and then it joins the board.",
}


@explains
def _street_started(ctx: Context, event: e.StreetStarted) -> Sentences:
    street = ctx.game.streets[event.round - 1]
    kinds = {"face down": street.down, "face up": street.up, "for all to share": street.board}
    dealt = listed([f"{count} {how}" for how, count in kinds.items() if count])
    text = f"{street.name} is round {event.round} of {len(ctx.game.streets)}."
    yield text + f" Cards: {dealt}." * bool(dealt)
    if street.has_discards:
        yield _giving_up(street)


def _giving_up(street: Street) -> str:
    who = "In turn from the button's left, each player who is still in"
    if street.draw:
        return (
            f"{who} may change up to {counted(street.draw, 'card')} for new ones. "
            "To keep them all is to stand pat."
        )
    return f"{who} must give up {counted(street.discard, 'card')}, and gets nothing back."


@explains
def _discarded(ctx: Context, event: e.Discarded) -> Sentences:
    yield _giving_up(ctx.game.streets[event.round - 1])
    yield ctx.say(
        "Everyone sees that {who} gave up {count}. Discards stay face down.",
        count=counted(len(event.cards), "card") if event.cards else "nothing",
    )


@explains
def _reshuffled(ctx: Context, event: e.Reshuffled) -> Sentences:
    yield (
        f"The deck had only {counted(event.cards_left, 'card')} left, which is too few. So the "
        f"discards, burn cards and folded hands, {event.added} in all, are shuffled into it."
    )
    yield "Discards that have yet to be replaced stay out, so nobody gets their own straight back."


@explains
def _cards_dealt(ctx: Context, event: e.CardsDealt) -> Sentences:
    yield "Cards go out one at a time, starting on the button's left."
    if event.up:
        yield ctx.say("Everyone can see {who's} {up}.", up=symbols(ctx.up_cards(event.seat)))
    if event.down and event.seat not in ctx.shown:
        yield ctx.say("Face-down cards are for {who's} eyes only, until a showdown.")


@explains
def _board_dealt(ctx: Context, event: e.BoardDealt) -> Sentences:
    yield (
        f"The betting was level, so the dealer turned {symbols(event.cards)}. "
        f"The board, which belongs to everyone, is {symbols(ctx.hand.board)}."
    )
    seat = ctx.hand.seat_of(ctx.viewer)
    if seat in ctx.hand.live and (own := ctx.hand.cards[seat]) and UNKNOWN not in own:
        yield from _holding(ctx, seat, own)


def _holding(ctx: Context, seat: int, cards: tuple[Card, ...]) -> Sentences:
    return (ctx.holding(seat, ranking, cards) for ranking in ctx.game.halves)


@explains
def _misdeal(ctx: Context, event: e.Misdeal) -> Sentences:
    if ctx.setup.exposed_card == "misdeal":
        because = "Here, any face-down card that is seen during the deal spoils it."
    elif len(event.exposed) > 1:
        because = "One card seen late in the deal can be replaced, but two cannot."
    else:
        because = "It came before everyone had a card, which is too early to be replaced."
    yield f"The table saw {listed([symbols([card]) for _, card in event.exposed])}. {because}"
    yield "The cards are shuffled and dealt again. The button and the forced bets stay as they are."


@explains
def _card_exposed(ctx: Context, event: e.CardExposed) -> Sentences:
    yield ctx.say(_EXPOSURES[event.what], card=symbols([event.card]))


@explains
def _deck_ran_short(ctx: Context, event: e.DeckRanShort) -> Sentences:
    yield (
        f"{event.players} players each need a card, after a burn, and the deck is down to "
        f"{event.cards_left}. So the burn cards are shuffled back in."
    )
    if event.shared:
        yield "That is still too few. One card is turned up instead, and counts in every hand."


@explains
def _shown(ctx: Context, event: e.Shown) -> Sentences:
    if not event.rule:
        yield ctx.say("{who} chose to show. A hand that need not be shown always may be.")
    elif event.rule == Ruling.ALL_INS_TURNED_UP and ctx.setup.showdown == "all-ins":
        yield (
            "A player is all-in, and the betting is over. At this table every hand then goes face "
            "up, and nobody may muck, which keeps the game honest."
        )
    elif event.rule == Ruling.ALL_INS_TURNED_UP:
        yield (
            "At most one player has chips left, so there can be no more betting. In a tournament "
            "the hands then go face up before any more cards come, which keeps the game honest."
        )
    elif ctx.setup.showdown == "everyone":
        yield "At this table every hand that reaches the showdown is shown, win or lose."
    elif len(ctx.shown) > 1:
        yield ctx.say("{who} can beat or tie what has been shown so far, and must show to win.")
    else:
        yield ctx.say(_why_first_to_show(ctx, event.seat))
    is_complete = (
        len(event.cards) + len(ctx.hand.board) >= len(ctx.game.faces) + ctx.game.board_size
    )
    if is_complete and ctx.line.topic != "turned-up" and UNKNOWN not in event.cards:
        yield from _holding(ctx, event.seat, event.cards)


def _why_first_to_show(ctx: Context, seat: int) -> str:
    last_round = [acted for acted in ctx.hand.actions if acted.round == len(ctx.game.streets)]
    if any(acted.do in RAISES for acted in last_round):
        return "{who} made the last bet or raise of the last round, and so show[s] first."
    checked = [acted.seat for acted in last_round if acted.do == "check"]
    if ctx.game.is_stud and checked[:1] == [seat]:
        return "Nobody bet in the last round, so whoever checked first shows first. That is {who}."
    return (
        "Nobody bet in the last round, so the first player still in on the button's left shows "
        "first. That is {who}."
    )


@explains
def _mucked(ctx: Context, event: e.Mucked) -> Sentences:
    yield ctx.say(
        "{who} did not have to show. Once a better hand is face up, a player may muck: throw the "
        "cards away unseen. Mucked cards are dead, and cannot win."
    )
