"""Train: the menu of drills, a round of one, practice and progress."""
