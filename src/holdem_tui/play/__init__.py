"""The driver: seats people and opponents at a game, and runs it."""
