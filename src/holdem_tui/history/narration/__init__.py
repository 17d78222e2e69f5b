"""Events as the plain sentences of the log."""
