"""Drills: rounds of spots dealt under a ruleset, marked by the coach, and asked again if missed.

`catalogue` lists them, `plan` says which spots a round has, and `round` asks and scores them.
"""
