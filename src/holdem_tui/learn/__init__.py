"""The rule book, explanations, lessons, quiz and coach."""
