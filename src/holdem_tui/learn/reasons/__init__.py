"""Why each kind of event happened, in its own numbers."""
