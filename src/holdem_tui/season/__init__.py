"""A league season: weeks, points, the bounty, the funds and the championship."""
