"""Rulesets: every number and choice in which houses differ, as TOML files that people edit.

`schema` defines the settings, `loading.load.load_ruleset` reads and merges files, `validation`
checks them, and `editing` rewrites them. `structure` gives the blinds and chips at any level.
`formula` works out their formulas, and `pasting` reads their tables from a spreadsheet.
"""
