"""One module for each way in which a hand is written down.

A writer takes a `HandRecord`. A reader of other people's files, in `phh` or `sites`, gives a
`WrittenHand`, and is listed in `history.hand_files`. Only `stored`, which is our own, is trusted
without a replay.
"""
