"""Games that a house might describe, which between them use everything that a description can."""

from holdem_tui import load_ruleset

BOARD = "{board = 3}, {board = 1}, {board = 1}"
DESCRIPTIONS = {
    "double-draw": 'streets = [{down = 5}, {draw = 5}, {draw = 3}], rankings = "ace-to-five"',
    "badugi": 'streets = [{down = 4}, {draw = 4}, {draw = 4}, {draw = 4}], rankings = "badugi"',
    "irish": "streets = [{down = 4}, {board = 3}, {discard = 2, board = 1}, {board = 1}]",
    "tahoe": f"streets = [{{down = 3}}, {BOARD}], hole_cards_used = [0, 1, 2]",
    "courchevel": 'like = "omaha8", streets = [{down = 5, board = 1}, {board = 2}, {board = 2}]',
    "cincinnati": "streets = [{down = 4}, {down = 1, board = 2}, {board = 3}], "
    'forced_bet = "ante", rankings = ["high", "ace-to-five"]',
    "super-stud": 'like = "stud8", streets = [{down = 4, up = 1}, {discard = 2, up = 1}, '
    "{up = 2}, {down = 1}, {draw = 1}]",
    "drawmaha": "streets = [{down = 5}, {board = 3}, {draw = 3, board = 2}], "
    'hole_cards_used = 2, rankings = ["high", "low-spade"]',
    "late-stud": "streets = [{down = 2}, {up = 2, board = 1}, {down = 1}, {up = 1}], "
    'rankings = ["deuce-to-seven", "high"]',
    "six-plus": 'like = "holdem", rankings = "short-deck"',
    "showdown": 'streets = [{down = 3, up = 3}], forced_bet = "bring-in", title = "[/x] {y} 100%"',
}
OWN_GAMES = (
    "own_games=[" + ", ".join(f'{{name = "{n}", {d}}}' for n, d in DESCRIPTIONS.items()) + "]"
)
CHOICE = (OWN_GAMES, "table_size=6", f"games={','.join(DESCRIPTIONS)}")
CLUB = load_ruleset("kill-pot", CHOICE)
RELEASED = ["holdem", "omaha", "omaha8", "stud", "stud8", "razz", "high-chicago"]
EVERY_GAME = CLUB.known_games
