"""The director's desk: a real night, run by the same `Director` as a simulated one.

An *entry* is a function that changes a `Desk`, and returns a few words that say what it did. They
are in `check_in`, `timing`, `knockouts`, `seats` and `players`. `saves/desk.py` keeps and undoes
them. `figures`, `rulings` and `papers` only read.
"""
