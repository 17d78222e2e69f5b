"""The rule book, and the explanations that the table opens: why, why not, and the coach."""
