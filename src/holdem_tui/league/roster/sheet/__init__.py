"""A league's standings, read from a spreadsheet as the league keeps it.

`file` gives rows of text, `table` finds the headings, and `layouts` makes a row for each player.
`rows`, `columns` and `scores` say what each is, and `read` puts them together. What cannot be told
from the sheet is `Ambiguous`, and is settled by `Answers`.
"""
