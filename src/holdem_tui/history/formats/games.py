"""The games that a file can name: ours, and a few more."""

from pathlib import Path

from holdem_tui.poker.games import GAMES, games_in

FILE_GAMES = games_in(Path(__file__).with_suffix(".toml"), GAMES)
