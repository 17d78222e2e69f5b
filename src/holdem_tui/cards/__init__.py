"""Cards, rankings and equity."""
