"""The director's desk. `screen.py` is the clock, which owns the save and opens the rest."""
