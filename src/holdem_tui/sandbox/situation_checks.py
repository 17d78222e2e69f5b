"""Whether a situation can be played under its ruleset."""

from collections.abc import Callable, Iterator, Sequence

from holdem_tui.errors import HoldemError
from holdem_tui.league.field import STAND_IN
from holdem_tui.league.profile import load_profile
from holdem_tui.league.season.start import check_has_season
from holdem_tui.play.deal import staged_cards
from holdem_tui.play.start import check_players, usual_players
from holdem_tui.poker.positions import is_between, left_of
from holdem_tui.rules.loading.load import load_ruleset
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import clock_at_level, highest_level, smallest_chip
from holdem_tui.rules.validation.problems import KeyPath, Problem, quoted
from holdem_tui.sandbox.facts import HAND_FACTS, TURN_FACTS, given
from holdem_tui.sandbox.situation import (
    SeasonSoFar,
    Seat,
    Situation,
    StagedHand,
    scripted_move,
    stack_of,
)
from holdem_tui.text import checked_name, clipped, counted, has_control_characters, suggestion

# TOML's whole numbers.
_SEEDS = range(-(2**63), 2**63)
_OF_A_NIGHT = (
    *("bounty", "level_ends_after", "minutes_played", "minutes_into_level"),
    *("season", "standby", "out", "first_busts"),
)
_OF_AN_ENTRANT = ("rebuys", "add_on", "re_entries", "gone_home", "time_out", "posts", "moved")


def entrants_of(situation: Situation, rules: Ruleset) -> int:
    """The size of the field, with those who are already out."""
    if situation.entrants is not None:
        return situation.entrants
    return len(situation.seats) + len(situation.out) or usual_players(rules)


def level_of(situation: Situation, rules: Ruleset) -> int:
    """As given; or, where only `minutes_played` is, the level that the clock has reached."""
    played = situation.minutes_played
    if played is None or situation.level > 1 or situation.minutes_into_level is not None:
        return situation.level
    levels = range(1, highest_level(rules, entrants_of(situation, rules)) + 1)
    return max(level for level in levels if clock_at_level(rules, level) <= 60 * played)


def situation_problems(situation: Situation, rules: Ruleset) -> Iterator[Problem]:
    entrants = entrants_of(situation, rules)
    counted = ("entrants",) if situation.entrants is not None else ("seats",)
    yield from _refusal(counted, check_players, rules, entrants)
    if entrants < len(situation.seats) + len(situation.out):
        who = "seated or out" if situation.out else "seated"
        yield Problem(("entrants",), f"({entrants}) is fewer than the players {who}.")
    if situation.seed is not None and situation.seed not in _SEEDS:
        yield Problem(("seed",), "has too many digits: 18 at most, so that a file can hold it.")
    if situation.level > (highest := highest_level(rules, entrants)):
        yield Problem(("level",), f"({situation.level}) is past the last level, {highest}.")
        return
    if has_control_characters(situation.title + situation.about.replace("\n", "")):
        yield Problem(("title",), "and about should be plain text.")
    yield from _seating(situation, rules)
    yield from _names(situation)
    yield from _night_so_far(situation, rules)
    chip = smallest_chip(rules, level_of(situation, rules))
    for index, seat in enumerate(situation.seats):
        yield from _player(("seats", index), seat, situation, rules, chip)
    for index, hand in enumerate(situation.hands):
        yield from _hand(("hands", index), hand, situation, rules)


def _seating(situation: Situation, rules: Ruleset) -> Iterator[Problem]:
    table, button = situation.first_table, situation.button
    if situation.seats and len(table) < 2:
        yield Problem(("seats",), "needs at least two players at table 1.")
        return
    tables = {seat.table for seat in situation.seats}
    if max(tables, default=0) > (1 if rules.is_cash else len(tables)):
        message = "are at one table in a cash game." if rules.is_cash else "leaves a table empty."
        yield Problem(("seats",), message)
    may_be_dead = table and not rules.is_cash and (button or 1) <= rules.table_size
    taken = {"you": situation.you, "lamer": situation.lamer}
    for key, seat in (taken if may_be_dead else taken | {"button": button}).items():
        if seat and seat not in table:
            yield Problem((key,), f"({seat}) is not among the seats.")
    if situation.lamer and not rules.kill.is_played:
        yield Problem(("lamer",), f"needs kill pots, and {rules.name} has none.")
    dead = situation.dead_small_blind
    if dead and not (
        may_be_dead
        and button
        and len(table) > 2
        and rules.button == "dead"
        and dead <= rules.table_size
        and is_between(dead, button, left_of(button, table))
    ):
        message = "should be an empty seat just after the button, where the button can be dead."
        yield Problem(("dead_small_blind",), f"({dead}) {message}")


def _names(situation: Situation) -> Iterator[Problem]:
    seen: set[str] = set()
    for key in ("seats", "out", "standby"):
        for index, player in enumerate(getattr(situation, key)):
            if key == "seats" and not player.name:
                continue
            yield from _refusal((key, index, "name"), checked_name, player.name)
            if (name := player.name.strip().casefold()) in seen:
                yield Problem((key, index, "name"), "is another player's too.")
            seen.add(name)
    entered = {one.name.strip() for one in (*situation.seats, *situation.out) if one.name}
    mentions: list[tuple[KeyPath, Sequence[str]]] = [(("first_busts",), situation.first_busts)]
    mentions += [(("out", index, "by"), out.by) for index, out in enumerate(situation.out)]
    for key in ("seats", "out"):
        for index, player in enumerate(getattr(situation, key)):
            mentions += [((key, index, "re_entries"), by) for by in player.re_entries]
    if situation.bounty and situation.bounty.name:
        waiting = [one.name for one in situation.standby]
        mentions += [(("bounty", "name"), [situation.bounty.name])] * (
            situation.bounty.name not in waiting
        )
    for loc, names in mentions:
        if strays := [name for name in names if name.strip() not in entered]:
            yield Problem(loc, f"names {quoted(strays[0])}, who is neither seated nor out.")
        elif len({name.strip() for name in names}) < len(names):
            yield Problem(loc, "names a player twice.")


def _night_so_far(situation: Situation, rules: Ruleset) -> Iterator[Problem]:
    if rules.is_cash or not situation.seats:
        for key in _OF_A_NIGHT:
            if getattr(situation, key):
                yield Problem((key,), "needs a tournament, and seats.")
    for index, seat in enumerate(situation.seats if rules.is_cash else ()):
        for key in _OF_AN_ENTRANT:
            if getattr(seat, key):
                yield Problem(("seats", index, key), "needs a tournament.")
    if situation.seats and all(seat.gone_home for seat in situation.seats):
        yield Problem(("seats",), "have all gone home. Someone must stay to win.")
    if situation.level_ends_after and situation.minutes_into_level is not None:
        yield Problem(("level_ends_after",), "and minutes_into_level say the same. Give one.")
    if (bounty := situation.bounty) and bool(bounty.seat) == bool(bounty.name):
        yield Problem(("bounty",), "needs a seat or a name, and not both.")
    elif bounty and bounty.seat and bounty.seat not in situation.first_table:
        yield Problem(("bounty", "seat"), f"({bounty.seat}) is not among the seats.")
    for plays, index in {one.plays: n for n, one in enumerate(situation.standby)}.items():
        yield from _refusal(("standby", index, "plays"), load_profile, plays or STAND_IN)
    if situation.season:
        yield from _refusal(("season",), _check_season, situation.season, rules)


def _check_season(season: SeasonSoFar, rules: Ruleset) -> None:
    weekly = load_ruleset(season.ruleset) if season.ruleset else rules
    check_has_season(weekly)
    if len(season.entrants) > weekly.season.weeks:
        raise HoldemError(f"{weekly.name} has only {counted(weekly.season.weeks, 'week')}.")
    if len(season.winners) > len(season.entrants):
        raise HoldemError("It has more winners than weeks of entrants.")
    for name in season.winners:
        checked_name(name)


def _player(
    loc: KeyPath, seat: Seat, situation: Situation, rules: Ruleset, chip: int
) -> Iterator[Problem]:
    earlier = situation.seats[: int(loc[1])]
    if seat.seat > rules.table_size:
        yield Problem((*loc, "seat"), f"({seat.seat}) is past table_size, {rules.table_size}.")
    elif any((other.table, other.seat) == (seat.table, seat.seat) for other in earlier):
        yield Problem((*loc, "seat"), f"({seat.seat}) is taken twice.")
    if seat.plays and seat.plays not in (other.plays for other in earlier):
        yield from _refusal((*loc, "plays"), load_profile, seat.plays)
    try:
        stack = stack_of(seat, rules)
    except HoldemError as error:
        yield Problem((*loc, "stack"), error.message)
        return
    if not stack or stack % chip:
        size, smallest = rules.amount(stack), rules.amount(chip)
        message = f"({size}) cannot be made: the smallest chip is {smallest}."
        yield Problem((*loc, "stack"), message)


def _hand(
    loc: KeyPath, hand: StagedHand, situation: Situation, rules: Ruleset
) -> Iterator[Problem]:
    game = hand.game or rules.games[0]
    if game not in rules.games:
        message = f"({clipped(game)}) is not among the games of {rules.name}."
        yield Problem((*loc, "game"), message + suggestion(game, rules.games))
        return
    if hand.killer and not rules.kill.is_played:
        yield Problem((*loc, "killer"), f"needs kill pots, and {rules.name} has none.")
    if hand.straddle and (not rules.is_cash or rules.straddle.seat == "nobody"):
        yield Problem((*loc, "straddle"), f"needs straddles, and {rules.name} has none.")
    if hand.bomb_pot and not (rules.is_cash and rules.bomb_pot.every):
        yield Problem((*loc, "bomb_pot"), f"needs bomb pots, and {rules.name} has none.")
    named = {"cards": [*hand.cards], "moves": [*hand.moves], "killer": [hand.killer or 0]}
    named["declines"] = [*hand.declines]
    for key, seats in named.items():
        if strays := [seat for seat in seats if seat and seat not in situation.first_table]:
            yield Problem((*loc, key), f"names seat {strays[0]}, which is not among the seats.")
    cards = (*loc, "cards" if hand.cards else "board")
    yield from _refusal(cards, staged_cards, rules.game(game), hand.cards, hand.board)
    for seat, moves in hand.moves.items():
        for index, move in enumerate(moves):
            yield from _misread((*loc, "moves", str(seat), index), scripted_move, move, rules)
    for index, turn in enumerate(hand.turns):
        if turn.does:
            yield from _misread((*loc, "turns", index, "does"), scripted_move, turn.does, rules)
        for key, value in given(turn, TURN_FACTS).items():
            yield from _misread((*loc, "turns", index, key), TURN_FACTS[key].meant, value, rules)
    for key, value in given(hand.expect, HAND_FACTS).items():
        yield from _misread((*loc, "expect", key), HAND_FACTS[key].meant, value, rules)


def _misread(loc: KeyPath, read: Callable[..., object], *arguments: object) -> Iterator[Problem]:
    try:
        read(*arguments)
    except HoldemError as error:
        yield Problem(loc, error.message)


def _refusal(loc: KeyPath, check: Callable[..., object], *arguments: object) -> Iterator[Problem]:
    try:
        check(*arguments)
    except HoldemError as error:
        yield Problem(loc, f"fails. {error.message}")
