"""Staged situations, simulation, comparison and the arena."""
