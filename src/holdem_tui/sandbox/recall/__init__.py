"""A hand that was played with real cards, rebuilt from how its player tells it.

`recollection` is the way in. `table` reads who sat where, `cards` and `steps` read the rest,
`playing` fills in what was left out, and `retelling` writes it all back.
"""
