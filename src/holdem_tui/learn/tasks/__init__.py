"""Questions that are asked before an event is shown, and that the event answers."""
