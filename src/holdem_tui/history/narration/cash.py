"""The sentences for what happens between a cash game's hands."""

from typing import assert_never

from holdem_tui.history.narration.voice import Sentence, chips, news, people, result, ruling
from holdem_tui.league.cash import events as e
from holdem_tui.text import counted

_KILLS = {
    "wins-in-a-row": "{who} [has|have] won {wins}",
    "both-halves": "{who} won both halves",
    "won-again": "{who} won the kill pot as its killer",
    "shared-again": "{who} shared the kill pot as its killer",
    "director": "The director makes {who} the killer",
}
_NO_KILLS = {
    "killer-lost": "The kill pot did not go to {who}, so that kill is over.",
    "shared": "No kill: {who} only shared the pot, and keep[s] the lamer.",
    "small-pot": "No kill: {who's} pot of {pot} is too small to count.",
    "no-second-half": "No kill: {who} took the whole pot, but no hand qualified for a second half.",
    "no-showdown": "No kill: {who} won without a showdown, so there were no halves to win.",
    "two-share-both": "No kill: more than one player was paid from both halves.",
}
_LAMERS = {
    "won": "The lamer goes to {who} with the pot.",
    "tie": "The pot was shared without {who}, so nobody has the lamer.",
    "lost": "{who} give[s] up the lamer, and nobody has it.",
    "split-game": "A split game has no lamer, so {who} give[s] it up.",
    "sat-out": "{who} lose[s] the lamer by sitting out.",
}
_SEAT_CHANGES = {
    "sitting-out": "{who} sit[s] out.",
    "back": "{who} [is|are] back in.",
    "must-post": "{who} must post the kill before sitting out or leaving.",
}


def tell(event: e.CashEvent) -> Sentence | None:
    match event:
        case e.TableOpened():
            return news(
                "{players} players sit down, and the buy-in is {buy_in}.",
                players=len(event.seats),
                buy_in=chips(event.buy_in, cash=True),
            )
        case e.GameCalled():
            return news(
                ("{who} pick[s] {game}" if event.by else "The game is {game}")
                + (", for {hands} hands." if event.hands > 1 else "."),
                who=people(event.by or ""),
                game=event.variant.title,
            )
        case e.KillPotBegins():
            return None  # The hand's own first lines name the killer and the limits.
        case e.KillEarned():
            return ruling(
                _KILLS[event.because] + ", so the next pot is a kill pot.",
                who=people(event.killer),
                wins=f"{event.wins} pots in a row" if event.wins > 1 else "the pot",
            )
        case e.NoKill():
            pot = chips(event.pot, cash=True)
            return ruling(_NO_KILLS[event.because], pot=pot)
        case e.LamerMoved():
            return ruling(_LAMERS[event.because], who=people(event.holder or event.was or ""))
        case e.BoughtIn():
            is_top_up = event.stack > event.amount
            return news(
                "{who} top[s] up by {sum}, to {stack}."
                if is_top_up
                else "{who} buy[s] in for {sum}.",
                sum=chips(event.amount, cash=True),
                stack=chips(event.stack, cash=True),
            )
        case e.SeatChanged():
            say = ruling if event.now == "must-post" else news
            return say(_SEAT_CHANGES[event.now])
        case e.CashedOut():
            outcome = "even" if not event.net else "up {net}" if event.net > 0 else "down {net}"
            return result(
                "{who} cash[es] out {sum}, " + outcome + ".",
                sum=chips(event.amount, cash=True),
                net=chips(abs(event.net), cash=True),
            )
        case e.SittingEnded():
            return result(
                "The game closes after {hands}" + (", with {kills}." if event.kill_pots else "."),
                hands=counted(event.hands, "hand"),
                kills=counted(event.kill_pots, "kill pot"),
            )
        case _:
            assert_never(event)
