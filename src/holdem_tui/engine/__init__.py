"""One hand: the deal, betting, pots and the showdown."""
