"""Playing a ruleset many times over, to see what its rules come to."""
