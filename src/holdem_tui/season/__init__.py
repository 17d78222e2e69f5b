"""Weeks, standings, funds and the championship."""
