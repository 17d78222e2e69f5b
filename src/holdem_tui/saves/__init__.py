"""Saved games: one SQLite file each, written move by move.

`opening` creates or opens a `Save` to play, `archive` reads one without playing it, and
`catalogue` and `backups` manage the files. docs/formats.md describes the format.
"""
