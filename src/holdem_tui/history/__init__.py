"""Hand records, their words, PHH files and statistics."""
