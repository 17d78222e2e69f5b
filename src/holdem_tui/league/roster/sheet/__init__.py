"""A league's standings, read from a spreadsheet as the league keeps it.

`file` gives rows of text, `table` finds the headings, `layouts` makes it a row for each player,
`rows` and `columns` say what each is, and `read` puts them together. What cannot be told from
the sheet is `Ambiguous`, and is settled by `Answers`.
"""
