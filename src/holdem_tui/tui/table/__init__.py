"""The table: its screen, and the parts that draw it and pace it."""
