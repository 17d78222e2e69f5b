"""The sentences for what happens between a tournament's hands."""

from collections.abc import Mapping
from typing import assert_never

from holdem_tui.history.narration.voice import (
    Parts,
    Sentence,
    Voice,
    cards,
    chips,
    joined,
    money,
    news,
    people,
    result,
    ruling,
)
from holdem_tui.league.tournament import events as e
from holdem_tui.poker.rulings import Ruling
from holdem_tui.text import counted, listed, ordinal

# A longer list of names is told as a count.
_MOST_NAMED = 6

_DRAWS = {
    Ruling.SEAT_CARDS: "Seats are drawn by card",
    Ruling.CHAMPIONSHIP: "Seats go by season rank",
}
_CLOSINGS = {
    "time": "The time for late entry is up",
    "break": "Entry closes at the break",
    "final-table": "Entry closes at the final table",
}
_PRESENCE = {
    "away": "{who} [is|are] away: the blinds are posted, and the hand is mucked at its turn.",
    "left": "{who} [has|have] left: the blinds are posted, and the hand folds to any raise.",
    "back": "{who} [is|are] back.",
}
_PENALTIES = {
    "warning": "{who} [is|are] warned by the director.",
    "time-out": "{who} get[s] a {minutes}-minute time-out, and the blinds are still posted.",
    "eviction": "{who} [is|are] removed from the tournament by the director.",
}
_TIE_BREAKS = {
    "chips": "{who} finish[es] above {lower}, for starting the hand with {more} against {fewer}.",
    "hand": "{who} finish[es] above {lower}: both began with {more}, so the better hand decides.",
    "throws": "{who} finish[es] above {lower}: both began with {more}, "
    "so rock-paper-scissors decides.",
}


def tell(event: e.TournamentEvent, voice: Voice) -> Sentence:
    match event:
        case e.SeatsDrawn():
            return _seats_drawn(event, voice.viewer)
        case e.ButtonDrawn():
            return ruling(
                "{who} draw[s] the high card, {card}, and take[s] the button at table {table}.",
                card=cards([event.cards[event.name]]),
            )
        case e.BountyPosted():
            return news(
                "The bounty is on {who}, {why}: {prize} for the knock-out.",
                who=people(event.target),
                why="by a draw" if event.was_drawn else "last week's winner",
                prize=_winnings(voice, event.money, event.points),
            )
        case e.LevelStarted():
            return _level(event)
        case e.BreakTaken():
            return news(
                "A {minutes}-minute break" + (": the {out} go out." if event.chips_out else "."),
                out=listed([f"{chip:,}s" for chip in event.chips_out]),
            )
        case e.ColouredUp():
            return _coloured_up(event, voice)
        case e.ChipsBought():
            verb = "rebuy[s]" if event.kind == "rebuy" else "add[s] on"
            return news(
                "{who} " + verb + ": {chips} chips for {cost}.",
                chips=chips(event.chips),
                cost=money(event.cost),
            )
        case e.ReEntered():
            out = "{by} knock[s] {who} out, and {who}" if event.by else "{who} [is|are] out, and"
            return news(
                out + " re-enter[s]" + " for {cost}" * bool(event.cost) + ": {chips} chips, "
                "in seat {seat} at table {table}.",
                by=people(*event.by),
                chips=chips(event.chips),
                cost=money(event.cost),
            )
        case e.ThrowMade():
            throws = [
                voice.phrase("{who} throw[s] {throw}", who=people(name), throw=throw)
                for name, throw in event.throws.items()
            ]
            return news(
                "Rock-paper-scissors: {throws}; "
                + ("{who} win[s] it." if event.winner else "a draw."),
                throws=joined(throws),
                who=people(event.winner or ""),
            )
        case e.TieBroken():
            return ruling(
                _TIE_BREAKS[event.by],
                who=people(event.higher),
                lower=people(event.lower),
                more=chips(event.chips[0]),
                fewer=chips(event.chips[1]),
            )
        case e.KnockedOut():
            return _knocked_out(event, voice)
        case e.BountyWon():
            return _bounty_won(event, voice)
        case e.HighHand():
            return news(
                "{who} [has|have] the night's high hand so far, worth {points}: {description}.",
                who=people(*event.names),
                points=counted(event.points, "point"),
            )
        case e.PlayerMoved():
            return _moved(event)
        case e.TableBroken():
            return ruling(
                "Table {table} breaks: {players_left} players now fit at {tables}.",
                tables=counted(event.tables_left, "table"),
            )
        case e.FinalTableFormed():
            return ruling("The last {count} players form the final table.", count=len(event.names))
        case e.WaitsForButton():
            return ruling(
                "{who} wait[s] a hand in seat {seat} of table {table}, for the button to go by."
            )
        case e.StandbyJoined():
            return _about(event.names, "join[s] the standby list.")
        case e.AlternateSeated():
            return ruling(
                "{who} take[s] seat {seat} at table {table}, with {chips}"
                + " ({penalty} less for coming late)" * bool(event.penalty)
                + (", and must post a big blind." if event.posts else "."),
                chips=chips(event.chips),
                penalty=chips(event.penalty),
            )
        case e.EntryClosed():
            _, template, values = _about(event.never_seated, "never got a seat.")
            return ruling(f"{_CLOSINGS[event.because]}: {template}", **values)
        case e.PresenceChanged():
            return news(_PRESENCE[event.now])
        case e.Penalised():
            return ruling(_PENALTIES[event.penalty])
        case e.NightEnded():
            first = event.places[0]
            prize = _winnings(voice, first.prize, first.points)
            template = "{who} win[s] the tournament" + (", for {prize}." if prize else ".")
            return result(template, who=people(first.name), prize=prize)
        case _:
            assert_never(event)


def _about(names: tuple[str, ...], what: str) -> Sentence:
    if 0 < len(names) <= _MOST_NAMED:
        return news("{who} " + what, who=people(*names))
    return news("{count} players " + what.replace("[s]", ""), count=len(names))


def _winnings(voice: Voice, cents: int, points: float) -> Parts:
    in_points = voice.phrase("{points}", points=counted(points, "point"))
    return joined([part for part, worth in ((money(cents), cents), (in_points, points)) if worth])


def _seats_drawn(event: e.SeatsDrawn, viewer: str | None) -> Sentence:
    how = _DRAWS.get(event.rule, "Players take their seats")
    for table, seats in event.tables.items():
        for seat, name in seats.items():
            if name == viewer:
                drew = "draw[s] {card} and " if name in event.cards else ""
                return ruling(
                    how + ": {who} " + drew + "sit[s] in seat {seat} at table {table}.",
                    who=people(name),
                    card=cards([event.cards[name]] if drew else []),
                    seat=seat,
                    table=table,
                )
    return ruling(
        how + ": {players} players at {tables}.",
        players=sum(map(len, event.tables.values())),
        tables=counted(len(event.tables), "table"),
    )


def _level(event: e.LevelStarted) -> Sentence:
    template = "Level {level}: blinds {small}/{big}" + ", ante {ante}" * bool(event.blinds.ante)
    template += ", and they rise no further." if event.is_capped else ", for {minutes}."
    return ruling(
        template,
        small=chips(event.blinds.small),
        big=chips(event.blinds.big),
        ante=chips(event.blinds.ante),
        minutes=counted(event.minutes, "minute"),
    )


def _coloured_up(event: e.ColouredUp, voice: Voice) -> Sentence:
    template = "Table {table}'s {old}s go out: "
    if event.rule == Ruling.ROUND_UP:
        template += "every stack is rounded up to a multiple of {new}"
    elif event.winners:
        template += "{who} win[s] the race, for one {new}" + " each" * (len(event.winners) > 1)
    else:
        template += "there are too few odd chips to race for a {new}"
    if event.spared:
        template += "; {spared} cannot be raced out, and get[s] one"
    own = _own_change(event.before, event.after, voice)
    return ruling(
        template + (" ({own})." if own else "."),
        old=chips(event.chip_out),
        new=chips(event.chip_in),
        who=people(*event.winners),
        spared=people(*event.spared),
        own=own,
    )


def _own_change(before: Mapping[str, int], after: Mapping[str, int], voice: Voice) -> Parts:
    name = voice.viewer
    if name is None or name not in before or before[name] == after[name]:
        return ()
    return voice.phrase(
        "{who's} {old} becomes {new}",
        who=people(name),
        old=chips(before[name]),
        new=chips(after[name]),
    )


def _knocked_out(event: e.KnockedOut, voice: Voice) -> Sentence:
    prize = _winnings(voice, event.prize, event.points)
    template = "{by} knock[s] {who} out in {place}" if event.by else "{who} [is|are] out in {place}"
    outcome = ", and {who} get[s] {prize}." if event.by else ", for {prize}."
    return result(
        template + " so far" * event.is_provisional + (outcome if prize else "."),
        by=people(*event.by),
        place=ordinal(event.place),
        prize=prize,
    )


def _bounty_won(event: e.BountyWon, voice: Voice) -> Sentence:
    shares = [
        voice.phrase(
            "{who} collect[s] {prize}",
            who=people(name),
            prize=_winnings(voice, cents, event.points) or "nothing",
        )
        for name, cents in event.money.items()
    ]
    fate = "that nobody won goes to the winner" if event.was_unclaimed else "on {who} is paid"
    template = "The bounty " + fate + ": {shares}."
    return result(template, who=people(event.target), shares=joined(shares))


def _moved(event: e.PlayerMoved) -> Sentence:
    moves = "move[s] from table {from_table} to seat {to_seat} at table {to_table}"
    if event.rule == Ruling.TABLE_COUNT:
        template = "{who} draw[s] seat {to_seat} at table {to_table}."
    elif event.rule == Ruling.ABSENT_PLAYER:
        template = "The last player in the room has nobody to play, so {who} " + moves + "."
    else:
        drew = "draw[s] the high card, {card}, and " if event.name in event.cards else ""
        template = "The tables have {more} and {fewer} players, so {who} " + drew + moves + "."
    return ruling(
        template,
        more=event.sizes[0],
        fewer=event.sizes[1],
        card=cards([event.cards[event.name]] if event.name in event.cards else []),
    )
