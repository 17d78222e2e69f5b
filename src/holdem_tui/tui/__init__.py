"""Screens and widgets: they draw and ask, and decide nothing."""
