"""Run `holdem` with these arguments, after setting up whatever it needs."""

import sys

import environment

if __name__ == "__main__":
    environment.prepare()
    environment.run("-m", "holdem_tui", *sys.argv[1:])
