"""The `holdem` command."""
