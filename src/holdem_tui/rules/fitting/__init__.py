"""A blind structure made to measure: from the players, a case of chips, and the time there is.

`evening` reads what a host types, `stacks` shares out the chips, and `ladder` sets the blinds.
"""
