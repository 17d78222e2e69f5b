"""Games such as Omaha, in which a set number of a player's own cards must play."""


def splits(allowed: tuple[int, ...], hole: int, board: int) -> list[tuple[int, int]]:
    """How many cards may come from each. With too few cards out, it takes all that it can."""
    ways = [(min(own, hole), min(5 - own, board)) for own in allowed]
    return sorted({way for way in ways if sum(way) == max(map(sum, ways))})
