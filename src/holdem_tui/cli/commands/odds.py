"""`holdem odds`: each hand's share of the pot."""

import json
from typing import TYPE_CHECKING, Annotated, Any

from holdem_tui.cli.options import JsonOption, argument, option
from holdem_tui.exports import table_lines
from holdem_tui.poker.cards import Card, card_text, cards_text
from holdem_tui.text import clipped, counted

if TYPE_CHECKING:
    from holdem_tui.poker.equity import Equity
    from holdem_tui.poker.odds import Matchup


def odds(
    hands: Annotated[
        list[str],
        argument(
            "HAND",
            "Cards in the order dealt, such as AhKd. xx is an unknown card, and random "
            "an unknown hand. In hold'em it may be a range, such as QQ+,AKs,KQo:0.5. "
            "One hand alone plays against a random one.",
        ),
    ],
    board: Annotated[str, option("--board", "CARDS", "The board so far.")] = "",
    dead: Annotated[str, option("--dead", "CARDS", "Cards known to be out of play.")] = "",
    game: Annotated[
        str, option("--game", "GAME", "Such as omaha8, razz, big-o, pineapple or triple-draw.")
    ] = "holdem",
    draws: Annotated[
        int | None,
        option("--draws", "N", "The draws that are left. A hand is the cards kept at the first."),
    ] = None,
    rules: Annotated[
        str | None, option("--rules", "RULESET", "A ruleset, if the game is one of its own.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Work out each hand's share of the pot at a showdown."""
    from holdem_tui.poker.games import GAMES
    from holdem_tui.poker.odds import question

    games = GAMES
    if rules:
        from holdem_tui.rules.loading.load import load_ruleset

        games = load_ruleset(rules).known_games
    matchup = question(game, hands, board, dead, draws=draws, games=games)
    answer = matchup.answer()
    names = [
        " ".join(hands[index].split()) if index in matchup.ranges else _hand_text(hole)
        for index, hole in enumerate(matchup.holes)
    ]
    print(
        json.dumps(_fields(matchup, names, answer)) if as_json else _table(matchup, names, answer)
    )


def _hand_text(hole: tuple[Card | None, ...]) -> str:
    return "".join("xx" if card is None else card_text(card) for card in hole) or "random"


def _fields(matchup: "Matchup", names: list[str], answer: "Equity") -> dict[str, Any]:
    return {
        "game": matchup.game.name,
        "board": cards_text(matchup.board),
        "exact": answer.is_exact,
        "deals": answer.deals,
        "hands": [
            {
                "cards": name,
                "equity": round(hand.share, 6),
                "error": round(hand.error, 6),
                "scoop": round(hand.scoops, 6),
                "split": round(hand.splits, 6),
            }
            for name, hand in zip(names, answer.hands, strict=True)
        ],
    }


def _table(matchup: "Matchup", names: list[str], answer: "Equity") -> str:
    game = matchup.game
    halves = [half.name.title() for half in game.halves]
    headings = ["Pot share", "Scoops", *halves] if game.is_split else ["Equity", "Wins", "Ties"]
    rows = [["Hand", *headings]]
    for name, hand in zip(names, answer.hands, strict=True):
        figures = (hand.share, hand.scoops, *(hand.halves if game.is_split else [hand.splits]))
        rows.append([clipped(name), *(f"{figure:.2%}" for figure in figures)])
    if answer.deals == 1:
        method = "Exact: there are no cards to come."
    elif answer.is_exact:
        method = f"Exact, over all {answer.deals:,} deals."
    else:
        error = max(hand.error for hand in answer.hands)
        method = (
            f"Sampled from {answer.deals:,} deals: shares are within {error:.2%}, 19 times in 20."
        )
    if matchup.has_discards:
        method += "\nDiscards that are still to be chosen are made by the book."
    title = game.title + (f", board {cards_text(matchup.board)}" if matchup.board else "")
    if any(street.draw for street in game.streets):
        title += f", with {counted(matchup.draws, 'draw')} left"
    table = table_lines(rows, right=range(1, len(headings) + 1), min_width=len("Pot share"))
    return "\n".join([title, "", *table, "", method])
