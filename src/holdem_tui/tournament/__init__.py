"""One night: clock, seating, colour-ups, knock-outs and payouts."""
