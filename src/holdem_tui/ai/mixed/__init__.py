"""Opponents for every game but no-limit hold'em. They know a game only by its description."""
