"""Rulesets: their schema and loading."""
