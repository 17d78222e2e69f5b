"""One page to take along: the few lines of a house's rule book that a first night turns on."""

import textwrap
from collections.abc import Iterator, Sequence

from holdem_tui.league.conduct import Foul
from holdem_tui.learn.book import Passage, rule_book
from holdem_tui.learn.introduction import introduction
from holdem_tui.learn.topics import basics, betting, cash, hand, kill, night
from holdem_tui.learn.topics.fouls import fouls_in
from holdem_tui.learn.topics.topic import Topic
from holdem_tui.poker.games import HOLDEM
from holdem_tui.rules.schema.ruleset import Ruleset

FOOTNOTE = "* Our default: the house does not print it, so ask before you rely on it."
_WIDTH, _MARGIN = 80, 10
# A label, a topic of the book, and how many of its first lines to take.
_Excerpt = tuple[str, Topic, int]
_NIGHT: tuple[_Excerpt, ...] = (
    ("Night", night.the_game, 3),
    ("Blinds", night.levels, 1),
    ("Turns", hand.order_of_play, 2),
    ("Deal", hand.the_deal, 3),
    ("Button", hand.button_and_blinds, 3),
    ("Misdeal", hand.exposed_cards, 2),
    ("Side pot", hand.side_pots, 1),
)
_CASH: tuple[_Excerpt, ...] = (
    ("Deal", hand.the_deal, 1),
    ("Bring-in", cash.bring_in, 2),
    ("Kill", kill.kill_pot, 2),
    ("Killer", kill.killers_turn, 2),
    ("Lamer", kill.lamer, 3),
    ("Split", kill.both_halves, 1),
)
_ANY: tuple[_Excerpt, ...] = (
    ("Raise", betting.smallest_raise, 1),
    ("Showdown", hand.showdown_order, 2),
)
_COSTLY = (Foul.STRING_BET, Foul.ONE_CHIP, Foul.OUT_OF_TURN, Foul.SHOWING)


def crib(rules: Ruleset) -> Iterator[tuple[str, str]]:
    """Each paragraph with its label."""
    book = {entry.title: entry.parts for entry in rule_book(rules)}
    yield "Hands", f"Best first: {', '.join(name.lower() for name, _, _ in basics.RANKINGS)}."
    games = rules.games_dealt if rules.games_dealt != [HOLDEM] else []
    traps: dict[str, list[str]] = {}
    for game in games:
        traps.setdefault(introduction(game)["Trap"], []).append(game.title)
    yield from _under("Traps", [f"{', '.join(titles)}: {trap}" for trap, titles in traps.items()])
    for label, topic, count in (*(_CASH if rules.is_cash else _NIGHT), *_ANY):
        if topic.title in book:
            yield label, _joined(book[topic.title][:count])
    yield from _under("Conduct", [_joined([part]) for part in book[basics.conduct.title]])
    fouls = dict(zip(fouls_in(rules), book[basics.fouls.title], strict=True))
    yield from _under("Fouls", [_joined([fouls[foul]]) for foul in _COSTLY])


def _under(label: str, texts: list[str]) -> Iterator[tuple[str, str]]:
    return ((label * (not index), text) for index, text in enumerate(texts))


def crib_text(rules: Ruleset) -> str:
    """As plain text, to print."""
    lines = [f"{rules.name}: a crib sheet for your first night", ""]
    for label, text in crib(rules):
        lines += textwrap.wrap(
            text, _WIDTH, initial_indent=label.ljust(_MARGIN), subsequent_indent=" " * _MARGIN
        )
    return "\n".join([*lines, "", FOOTNOTE, ""])


def _joined(parts: Sequence[Passage]) -> str:
    return " ".join(part.text + "*" * (part.source == "default") for part in parts)
