"""The sentences for one hand."""

from collections.abc import Iterator
from typing import assert_never

from holdem_tui.history.narration.line import Line, Part, Tone
from holdem_tui.history.narration.voice import Parts, People, Value, Voice, cards, chips, joined
from holdem_tui.history.record import UNKNOWN
from holdem_tui.history.table_state import start
from holdem_tui.poker import events as e
from holdem_tui.poker.limits import Limits
from holdem_tui.poker.rulings import Ruling
from holdem_tui.poker.setup import Setup
from holdem_tui.text import counted

_ACTIONS = {
    "small_blind": "{who} post[s] the small blind, {added}",
    "big_blind": "{who} post[s] the big blind, {added}",
    "post": "{who} post[s] a live {added}",
    "ante": "{who} ante[s] {added}",
    "bring_in": "{who} bring[s] it in for {added}",
    "kill": "{who} post[s] the {added} kill",
    "straddle": "{who} straddle[s] to {to}",
    "dead_blind": "{who} post[s] a dead {added}",
    "fold": "{who} fold[s]",
    "check": "{who} check[s]",
    "call": "{who} call[s] {added}",
    "bet": "{who} bet[s] {to}",
    "raise": "{who} raise[s] to {to}",
}
_EXPOSURES = {
    "replaced": "{who's} {card} was exposed in the deal: it is replaced, and is the first burn.",
    "burn": "The burn card, {card}, was exposed: everyone sees it, and play goes on.",
    "muck": "{who's} folded {card} was exposed: everyone sees it, and play goes on.",
    "early-board": "The {card} was turned before the betting was done: it stays as the next card.",
}
# What a seat gains, and what it loses.
_ADJUSTMENTS = {
    "rake": ("", "The house takes {amount} of {who's} winnings."),
    "odd-chip": (
        "The odd chips leave {who} {amount} more.",
        "The odd chips leave {who} {amount} less.",
    ),
    "cash-out": (
        "Cashing out leaves {who} {amount} more.",
        "Cashing out leaves {who} {amount} less.",
    ),
    "side-bet": ("{who} win[s] {amount} on the side.", "{who} pay[s] {amount} on the side."),
}
_BOARDS = ("first", "second", "third")
_PRICE_STANDS = "{who} [is|are] all-in for {posted}, but a call still costs the full {price}."
_BARRED = {
    "capped": "The betting is capped at {bet}: {who} may only call or fold.",
    "short-all-in": "{who} may only call or fold: the all-in to {bet} is short of "
    "the {needed} that would reopen the betting.",
}
# An event's fields that hold chips.
_AMOUNTS = ("added", "amount", "bet", "needed", "posted", "price", "to")
# No sentence needs the table's stacks or bets, and following them is slow.
_FOLLOWED = (
    e.CardsDealt,
    e.Discarded,
    e.BoardDealt,
    e.OtherBoard,
    e.SidePotsFormed,
    e.Shown,
    e.PotWon,
)


class HandNarrator:
    """With no viewer, it tells every card that the events hold."""

    def __init__(self, setup: Setup, voice: Voice) -> None:
        self.setup, self._voice = setup, voice
        self._game = setup.variant
        self._table = start(setup, None, see_all=True)
        # 0 until the first street.
        self._round = 0
        self._event: object = None

    def lines(self, event: e.HandEvent) -> list[Line]:
        self._event = event
        if isinstance(event, _FOLLOWED):
            self._table = self._table.after(event)
        return list(self._tell(event))

    def _tell(self, event: e.HandEvent) -> Iterator[Line]:
        match event:
            case e.HandStarted():
                yield from self._start()
            case e.Acted(do="ante") if self._all_ante_alike():
                if event.seat == next(p.seat for p in self.setup.posts if p.kind == "ante"):
                    yield self._line("action", "Everyone antes {added}.")
            case e.Acted():
                yield self._acted(event)
            case e.StreetStarted():
                self._round = event.round
                has_board = self._game.streets[event.round - 1].board
                if event.round > 1 and (self._game.is_stud or not has_board):
                    yield self._line("heading", "{street}.", street=event.name)
            case e.CardsDealt():
                yield from self._dealt(event)
            case e.Discarded():
                yield self._discarded(event)
            case e.Reshuffled():
                template = "The deck is down to {left}, so {more} dead cards are shuffled in."
                yield self._line("ruling", template, left=event.cards_left, more=event.added)
            case e.BoardDealt():
                name = self._game.streets[self._round - 1].name
                street = (
                    f"Shared card{'s' * (len(event.cards) > 1)}" if self._game.is_stud else name
                )
                yield self._line("heading", "{on}: {new}.", on=street, new=cards(event.cards))
            case e.OtherBoard():
                which, board = _BOARDS[event.run], cards(event.cards)
                yield self._line("heading", "{which} board: {all}.", which=which, all=board)
            case e.BettingOpened():
                yield from self._opened(event)
            case e.PriceStands():
                yield self._line("ruling", _PRICE_STANDS)
            case e.RaiseBarred():
                yield self._line("ruling", _BARRED[event.reason])
            case e.Misdeal():
                yield self._misdeal(event)
            case e.CardExposed():
                yield self._line("ruling", _EXPOSURES[event.what], card=cards([event.card]))
            case e.DeckRanShort():
                yield self._line(
                    "ruling",
                    "The deck is down to {left} for {players} players, so the burns go back in"
                    + (", and one card is turned up for all." if event.shared else "."),
                    left=event.cards_left,
                    players=event.players,
                )
            case e.Returned():
                yield self._line("action", "{amount} was not called, and goes back to {who}.")
            case e.SidePotsFormed():
                yield self._side_pots(event)
            case e.Shown():
                yield from self._show(event)
            case e.Mucked():
                yield self._line("action", "{who} muck[s].")
            case e.PotWon():
                yield from self._won(event)
            case e.Adjusted():
                template = _ADJUSTMENTS[event.why][event.amount < 0]
                yield self._line("action", template, amount=self._chips(abs(event.amount)))
            case e.HandEnded():
                pass  # The pots have said it all.
            case _:
                assert_never(event)

    def _line(
        self,
        tone: Tone,
        template: str,
        rule: Ruling | None = None,
        topic: str = "",
        **values: Value,
    ) -> Line:
        """`rule`, `{who}` and the `_AMOUNTS` are the event's own, unless they are given."""
        for name in _AMOUNTS:
            if f"{{{name}}}" in template and name not in values:
                values[name] = self._chips(getattr(self._event, name))
        rule = rule or getattr(self._event, "rule", Ruling.NONE)
        if (seat := getattr(self._event, "seat", None)) is not None:
            values.setdefault("who", self._who(seat))
        parts = self._voice.say(template, **values)
        return Line(parts, tone, self._event, rule, self.setup, self._round, topic)

    def _who(self, *seats: int) -> People:
        return People([self.setup.name(seat) for seat in seats])

    def _chips(self, value: int) -> Parts:
        return (Part("amount", self.setup.money(value)),)

    def _start(self) -> Iterator[Line]:
        setup = self.setup
        blinds = () if setup.bomb_pot else setup.blinds or ()
        stakes = joined([self._chips(blind) for blind in blinds], last="/")
        yield self._line(
            "heading",
            "Hand {number}: {game}" + (", blinds {stakes}." if stakes else "."),
            topic="hand",
            number=setup.number,
            game=self._game.title,
            stakes=stakes,
        )
        rule, small_blind = Ruling.BUTTON_AND_BLINDS, setup.small_blind_seat
        if setup.button not in setup.stacks:
            template = "Dead button: it stays on seat {seat}, so that nobody skips the big blind."
            yield self._line("ruling", template, rule, "dead-button", seat=setup.button)
        if small_blind is not None and small_blind not in setup.stacks:
            template = "No small blind: it falls on seat {seat}, where nobody is dealt in."
            yield self._line("ruling", template, rule, "no-small-blind", seat=small_blind)
        if setup.bomb_pot:
            yield self._line("news", "Bomb pot: there is no betting before the flop.", topic="bomb")
        if setup.house_money:
            added = self._chips(setup.house_money)
            yield self._line("news", "The house adds {sum} to the pot.", topic="added", sum=added)
        if setup.killer is not None and setup.plain_limits:
            yield self._line(
                "ruling",
                "Kill pot: {who} [is|are] the killer, and bets go from {plain} up to {killed}.",
                Ruling.KILL_POT,
                "kill-pot",
                who=self._who(setup.killer),
                plain=_bet_sizes(setup.plain_limits),
                killed=_bet_sizes(setup.limits),
            )

    def _all_ante_alike(self) -> bool:
        """One line tells antes that are dead, equal, and leave nobody all-in."""
        stacks = self.setup.stacks
        antes = [post.amount for post in self.setup.posts if post.dead and post.kind == "ante"]
        return antes == antes[:1] * len(stacks) and 0 < sum(antes[:1]) < min(stacks.values())

    def _acted(self, event: e.Acted) -> Line:
        template = _ACTIONS[event.do]
        if event.do == "bring_in":
            template += " with the {up}"
        elif event.do == "ante" and not event.to:
            is_for_all = [post.for_table for post in self.setup.posts if post.dead] == [True]
            template += " for the table" * is_for_all
        elif event.do == "post" and event.rule:
            template += " to come in"
        elif event.do == "small_blind" and event.rule == Ruling.HEADS_UP:
            template += ", from the button"
        elif event.rule == Ruling.ABSENT_PLAYER:
            template = "{who} [is|are] away, so the hand " + f"{event.do}s"
        return self._line(
            "ruling" if event.do in ("post", "kill") and event.rule else "action",
            template + (", all-in." if event.all_in else "."),
            up=cards(self._table.up_cards(event.seat)) if event.do == "bring_in" else (),
        )

    def _dealt(self, event: e.CardsDealt) -> Iterator[Line]:
        may_see = self._voice.viewer in (None, self.setup.name(event.seat))
        is_told = (may_see or self._table.seats[event.seat].shown) and set(event.down) - {UNKNOWN}
        down = event.down if is_told else ()
        if down and event.up:
            template = "{who} [is|are] dealt {down} down and {up} up."
        elif down:
            template = "{who} [is|are] dealt {down}" + (" down." if self._game.is_stud else ".")
        elif event.up:
            template = "{who} [is|are] dealt {up} up."
        else:
            return
        yield self._line(
            "action", template, Ruling.SHUFFLE_AND_DEAL, down=cards(down), up=cards(event.up)
        )

    def _discarded(self, event: e.Discarded) -> Line:
        may_see = self._voice.viewer in (None, self.setup.name(event.seat))
        is_told = may_see and UNKNOWN not in event.cards
        if not event.cards:
            template = "{who} stand[s] pat."
        elif self._game.streets[event.round - 1].draw:
            template = "{who} draw[s] {count}" + (", discarding {cards}." if is_told else ".")
        else:
            template = "{who} discard[s] " + ("{cards}." if is_told else "{count}.")
        count, told = counted(len(event.cards), "card"), cards(event.cards if is_told else ())
        return self._line("action", template, count=count, cards=told)

    def _opened(self, event: e.BettingOpened) -> Iterator[Line]:
        """The usual order goes without saying."""
        first, killer = self._who(event.order[0]), self.setup.killer
        if event.rule == Ruling.STUD_DEAL:
            up = cards(self._table.up_cards(event.order[0]))
            best = "lowest" if self._game.halves[0].is_low else "best"
            template = "{who} act[s] first with {up}, the {best} board that can bet."
            yield self._line("action", template, who=first, best=best, up=up)
        elif (
            event.rule in (Ruling.BRING_IN, Ruling.KILLER_ACTS_LAST)
            and killer == event.order[-1] != event.order[0]
        ):
            template = "{who} act[s] first, and {killer} act[s] last as the killer"
            template += "; nobody brings it in." if event.rule == Ruling.BRING_IN else "."
            yield self._line("ruling", template, who=first, killer=self._who(event.order[-1]))
        elif event.rule == Ruling.LIVE_ANTE:
            template = "{who} act[s] first, on the left of the ante."
            yield self._line("action", template, who=first)

    def _misdeal(self, event: e.Misdeal) -> Line:
        exposed = [
            self._voice.phrase("{who's} {card}", who=self._who(seat), card=cards([card]))
            for seat, card in event.exposed
        ]
        is_early = event.rule == Ruling.CARD_REPLACED and len(exposed) == 1
        return self._line(
            "ruling",
            "Misdeal: {exposed} {was} exposed{when}, so the hand is dealt again, same button.",
            exposed=joined(exposed),
            was="was" if len(exposed) == 1 else "were",
            when=" before everyone had a card" if is_early else "",
        )

    def _side_pots(self, event: e.SidePotsFormed) -> Line:
        main, *sides = event.pots
        short = [seat for seat in main.seats if seat not in sides[0].seats]
        each = [
            self._voice.phrase(
                "{amount} between {who}" if len(pot.seats) > 1 else "{amount} for {who}",
                amount=self._chips(pot.amount),
                who=self._who(*pot.seats),
            )
            for pot in sides
        ]
        return self._line(
            "ruling",
            "{who} can win only the main pot, {main}; on the side there is {sides}.",
            who=self._who(*short),
            main=self._chips(main.amount),
            sides=joined(each, "; ", ", and "),
        )

    def _show(self, event: e.Shown) -> Iterator[Line]:
        is_first = sum(seat.shown for seat in self._table.seats.values()) == 1
        if is_first and event.rule == Ruling.ALL_INS_TURNED_UP:
            template = "No more betting is possible, so the hands are turned up."
            yield self._line("ruling", template, topic="turned-up")
        halves = self._game.halves if self._round == len(self._game.streets) else ()
        named = [half.describe(half.value(event.cards, self._table.board)) for half in halves]
        template = "{who} show[s] {cards}" + (": {named}." if named else ".")
        yield self._line("action", template, cards=cards(event.cards), named="; ".join(named))

    def _won(self, event: e.PotWon) -> Iterator[Line]:
        table, ranking = self._table, self._game.halves[event.half]
        pot = f"side pot {event.pot}" if event.pot else "the main pot"
        pot = pot if table.pots or event.pot else "the pot"
        if event.halved:
            pot = f"the {ranking.name} half of {pot}"
        if event.run is not None:
            pot = f"the {_BOARDS[event.run]} board's share of {pot}"
        template = "{who} split" if len(event.shares) > 1 else "{who} win[s]"
        template += " {pot}, {amount}" if event.amount else " {pot}, which is empty"
        if not event.amount and not event.value:
            template = "Everyone else folded for free, so {who} win[s] the hand but no chips"
        if event.value and all(table.seats[seat].shown for seat in event.shares):
            template += ": {hand}"
        if event.value and self._game.is_split and not event.halved:
            template += "; no {other} qualifies"
        yield self._line(
            "result",
            template + ".",
            who=self._who(*event.shares),
            pot=pot,
            hand=table.awards[-1].hand,
            other=self._game.halves[-1].name,
        )
        if event.odd_chips:
            yield self._odd_chips(event)
        if event.half and (odd := table.awards[-2].won.amount - event.amount) > 0:
            yield self._line(
                "ruling",
                "The pot does not halve evenly, so the odd {odd} goes with the {first} half.",
                Ruling.ODD_CHIP,
                "odd-half",
                odd=self._chips(odd),
                first=self._game.halves[0].name,
            )

    def _odd_chips(self, event: e.PotWon) -> Line:
        why = "first on the left of the button"
        if event.to_aggressor:
            why = "first in line by the last bet or raise"
        elif self._game.is_stud:
            end = "lowest" if self._game.halves[event.half].is_low else "highest"
            why = f"with the {end} card by suit"
        return self._line(
            "ruling",
            "{amount} does not split evenly: {who}, {why}, get[s] {more} and not {less}.",
            Ruling.ODD_CHIP if self._game.is_stud else Ruling.BEST_HAND_WINS,
            "odd-chip",
            who=self._who(*event.odd_chips),
            more=self._chips(max(event.shares.values())),
            less=self._chips(min(event.shares.values())),
            why=why,
        )


def _bet_sizes(limits: Limits) -> Parts:
    """The first round's bets in a cash game: `$0.25-$1.00`."""
    ends = sorted({limits.smallest[0], *limits.largest[:1]})
    return joined([chips(end, cash=True) for end in ends], last="-")
