"""Consistency checks: settings that are each of the right type, but cannot be played together."""

import re
from collections.abc import Iterator

from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.catalogue import SPECS
from holdem_tui.rules.schema.relevance import why_idle
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.validation.levels import structure_problems
from holdem_tui.rules.validation.messages import unknown_key
from holdem_tui.rules.validation.points import points_problems
from holdem_tui.rules.validation.prizes import prize_problems
from holdem_tui.rules.validation.problems import Problem, key_path, quoted
from holdem_tui.text import dollars, has_control_characters, listed, suggestion

_AMOUNTS = [key for key, spec in SPECS.items() if spec.section == "stakes" and spec.kind == "money"]
# Pairs of stakes, of which the first cannot be the greater.
_IN_ORDER = (
    ("small_blind", "big_blind"),
    ("min_bet", "max_bet"),
    ("min_bet", "last_round_max_bet"),
    ("small_bet", "big_bet"),
    ("big_blind", "buy_in"),
    ("ante", "buy_in"),
    ("bring_in", "buy_in"),
)


def consistency_problems(rules: Ruleset) -> Iterator[Problem]:
    yield from _words(rules)
    if unknown := list(_game_names(rules)):
        yield from unknown
        return
    yield from _games(rules)
    if rules.is_cash:
        yield from _stakes(rules)
    else:
        yield from _tournament(rules)
        yield from structure_problems(rules)
        yield from prize_problems(rules)
        yield from points_problems(rules)


def _words(rules: Ruleset) -> Iterator[Problem]:
    if not rules.name.strip():
        yield Problem(("name",), "cannot be empty.")
    for key, text in (("name", rules.name), ("description", rules.description)):
        if has_control_characters(text):
            yield Problem((key,), "should be one line of plain text.")
    for rule in rules.house_rules:
        if not re.fullmatch(r"[GHBK][1-9][0-9]?", rule):
            message = f"has {quoted(rule)}, which is no rule id like {Ruling.BLIND_LEVELS}."
            yield Problem(("house_rules",), message)
    for key in rules.house_settings:
        table, _, column = key.rpartition(".")
        if key not in SPECS and not (table in SPECS and column in SPECS[table].words):
            yield Problem(("house_settings",), f"has {quoted(key)}, which {unknown_key(key)}")


def _game_names(rules: Ruleset) -> Iterator[Problem]:
    known, own = list(rules.known_games), [game.name for game in rules.own_games]
    for index, name in enumerate(rules.games):
        if name not in known:
            message = f"({quoted(name)}) should be {listed(known, 'or')}.{suggestion(name, known)}"
            yield Problem(("games", index), message, ("own_games",))
    for index, name in enumerate(own):
        if name in own[:index]:
            yield Problem(("own_games", index, "name"), f"({quoted(name)}) is given twice.")


def _games(rules: Ruleset) -> Iterator[Problem]:
    tightest = min(rules.games_dealt, key=lambda game: game.most_players)
    if rules.table_size > tightest.most_players:
        yield Problem(
            ("table_size",),
            f"({rules.table_size}) is too many for the deck: "
            f"{len(tightest.deck)} cards deal {tightest.name} "
            f"to at most {tightest.most_players} players.",
            ("games", "game_choice", "own_games"),
        )
    if twice := [game for game in dict.fromkeys(rules.games) if rules.games.count(game) > 1]:
        yield Problem(("games",), f"has {twice[0]} twice.")


def _tournament(rules: Ruleset) -> Iterator[Problem]:
    rotation = rules.rotation
    for key, names in (("pot_limit", rotation.pot_limit), ("fixed_limit", rotation.fixed_limit)):
        if strays := [name for name in names if name not in rules.games]:
            message = f"has {quoted(strays[0])}, which is not among the games."
            yield Problem(
                ("rotation", key), message + suggestion(strays[0], rules.games), ("games",)
            )
    if both := [name for name in rotation.fixed_limit if name in rotation.pot_limit]:
        message = f"has {quoted(both[0])}, and so does rotation.pot_limit."
        yield Problem(("rotation", "fixed_limit"), message, ("rotation.pot_limit",))
    if rules.betting == "spread-limit":
        message = "(spread-limit) is for cash games: its limits would not rise with the blinds."
        yield Problem(("betting",), message, ("format",))
    if rules.kill.is_played:
        message = f"({rules.kill.multiplier:g}) is for cash games: a tournament has no kills."
        yield Problem(key_path("kill.multiplier"), message, ("format",))


def _stakes(rules: Ruleset) -> Iterator[Problem]:
    stakes = rules.stakes
    in_use: dict[str, int] = {
        name: cents
        for key in _AMOUNTS
        if not why_idle(key, rules) and (cents := getattr(stakes, name := key.partition(".")[2]))
    }
    for name, cents in in_use.items():
        if cents % stakes.chip:
            yield Problem(
                ("stakes", name),
                f"({dollars(cents)}) cannot be made from {dollars(stakes.chip)} chips.",
                ("stakes.chip", "betting", "games"),
            )
    straddle = rules.straddle.big_blinds * stakes.big_blind * (rules.straddle.seat != "nobody")
    if straddle >= stakes.buy_in > stakes.big_blind:
        message = f"({rules.straddle.big_blinds}) would take the whole buy-in."
        yield Problem(("straddle", "big_blinds"), message, ("straddle.seat", "stakes"))
    if rules.betting == "fixed-limit":
        in_use.setdefault("small_bet", stakes.big_blind)
    for lesser, greater in (*_IN_ORDER, ("bring_in", "small_bet"), ("ante", "small_bet")):
        if lesser in in_use and in_use.get(greater, in_use[lesser]) < in_use[lesser]:
            yield Problem(
                ("stakes", greater),
                f"({dollars(in_use[greater])}) is below "
                f"stakes.{lesser} ({dollars(in_use[lesser])}).",
                (f"stakes.{lesser}", "betting"),
            )
