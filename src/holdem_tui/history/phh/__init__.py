"""Reading, replaying and writing hands in the Poker Hand History format."""
