"""Why players sit, move, wait and leave in a tournament."""

from collections.abc import Mapping

from holdem_tui.history.narration.voice import people
from holdem_tui.history.narration.words import symbols
from holdem_tui.league.tournament import events as e
from holdem_tui.learn.reasons.context import Context, Sentences, explains
from holdem_tui.poker.cards import Card
from holdem_tui.poker.rulings import Ruling
from holdem_tui.text import counted

_CLOSED = {
    "time": "The time for late entry has run out.",
    "break": "Late entry ends at the first break.",
    "final-table": "Late entry ends when the final table forms.",
}
_PRESENCE = {
    "away": "{who} [is|are] still dealt in and still pay[s] the blinds, but each hand is folded.",
    "left": "{who's} chips stay, and pay the blinds until they run out. The hand checks when that "
    "is free, and folds to any bet.",
    "back": "{who} [is|are] in the seat again, and play[s] from the next hand.",
}
_PENALTIES = {
    "warning": "The director has warned {who} about conduct. It costs no chips.",
    "time-out": "The director has sent {who} away for {minutes}. The blinds are still paid, and "
    "every hand is folded.",
    "eviction": "The director has removed {who}. Those chips leave play, and the lowest place "
    "still open goes with them.",
}


def _draw(ctx: Context, cards: Mapping[str, Card]) -> str:
    best_first = sorted(cards, key=lambda name: -cards[name])
    return " ".join(
        ctx.say("{who} drew {card}.", who=people(name), card=symbols([cards[name]]))
        for name in best_first
    )


@explains
def _seats_drawn(ctx: Context, event: e.SeatsDrawn) -> Sentences:
    players = sum(map(len, event.tables.values()))
    yield f"{players} players need {counted(len(event.tables), 'table')}."
    if event.rule == Ruling.CHAMPIONSHIP:
        yield "The seats go by rank in the season, dealt back and forth to keep the tables even."
    elif not event.cards:
        yield "Players sit anywhere, and then draw for the button."
    else:
        yield "Each drew a card. The ace is seat 1, with the button; the two is seat 2, and so on."
    for table, seats in event.tables.items():
        for seat, name in seats.items():
            if name == ctx.viewer:
                drew = f"You drew {symbols([event.cards[name]])}. " if name in event.cards else ""
                yield f"{drew}You have seat {seat} at table {table}."


@explains
def _button_drawn(ctx: Context, event: e.ButtonDrawn) -> Sentences:
    yield ctx.say(
        "The highest card takes the button, with suits to break a tie, and that is {who's}."
    )
    yield _draw(ctx, event.cards)


@explains
def _player_moved(ctx: Context, event: e.PlayerMoved) -> Sentences:
    if event.rule == Ruling.TABLE_COUNT:
        yield ctx.say(
            "Table {from_table} has closed, so its players drew for the free seats. {who} drew "
            "seat {to_seat} at table {to_table}."
        )
        return
    if event.rule == Ruling.ABSENT_PLAYER:
        yield (
            "The only player who has not gone home had nobody to play, and the others' hands only "
            "pass the blinds back and forth. The shortest of their stacks moves, so that the night "
            "can end."
        )
        return
    yield (
        f"The blinds come round faster at a table of {event.sizes[1]} than at one of "
        f"{event.sizes[0]}, so the tables are evened up."
    )
    if event.rule == Ruling.LIKE_FOR_LIKE_MOVE:
        before, after = (
            f"{counted(hands, 'hand')} away" if hands else "due at once"
            for hands in event.hands_to_big_blind
        )
        yield ctx.say(
            "The biggest and smallest stacks stay if they can. Of the rest, {who} had the best "
            "match in a free seat: the big blind was {old}, and in seat {to_seat} it is {new}.",
            old=before,
            new=after,
        )
    elif event.cards:
        yield ctx.say("All but the button and the blinds drew, and {who} had the high card.")
        yield _draw(ctx, event.cards)
    else:
        yield ctx.say("Only the button and the blinds were left, so the big blind moved: {who}.")


@explains
def _table_broken(ctx: Context, event: e.TableBroken) -> Sentences:
    yield (
        f"The {event.players_left} players left fit at {counted(event.tables_left, 'table')}. So "
        f"the one with the fewest players, table {event.table}, closes."
    )


@explains
def _final_table(ctx: Context, event: e.FinalTableFormed) -> Sentences:
    yield f"The last {len(event.names)} players fit at one table, and play there to the end."
    yield (
        "Every seat is drawn again."
        if event.rule == Ruling.FINAL_TABLE_REDRAW
        else "They draw for the button."
    )


@explains
def _waits(ctx: Context, event: e.WaitsForButton) -> Sentences:
    where = "between the button and the small blind"
    yield ctx.say(
        "{who} [has|have] just moved to seat {seat}, which is {where}. Playing from there would "
        "mean the best seats of the lap without paying the big blind first. So {who} wait[s] "
        "for the button to pass.",
        where=where if event.rule == Ruling.LIKE_FOR_LIKE_MOVE else f"on or {where}",
    )


@explains
def _standby(ctx: Context, event: e.StandbyJoined) -> Sentences:
    yield ctx.say(
        "{who} [has|have] no seat yet. The standby list takes seats in order, as they come free.",
    )


@explains
def _alternate_seated(ctx: Context, event: e.AlternateSeated) -> Sentences:
    yield ctx.say(
        "A seat was free at table {table}, and {who} [was|were] first on the standby list. "
        + (
            "Coming late costs {penalty} in chips, so {who} start[s] with {chips}"
            if event.penalty
            else "A player from the list gets a full stack, {chips}"
        )
        + (", and posts a big blind to come in." if event.posts else "."),
    )


@explains
def _entry_closed(ctx: Context, event: e.EntryClosed) -> Sentences:
    yield _CLOSED[event.because]
    yield ctx.say(
        "{who} never got a seat, and so get[s] no place.", who=people(*event.never_seated)
    )


@explains
def _presence(ctx: Context, event: e.PresenceChanged) -> Sentences:
    yield ctx.say(_PRESENCE[event.now])


@explains
def _penalised(ctx: Context, event: e.Penalised) -> Sentences:
    yield ctx.say(_PENALTIES[event.penalty], minutes=counted(event.minutes, "minute"))
