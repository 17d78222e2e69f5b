"""Poker in the terminal, by a real league's own rules."""
