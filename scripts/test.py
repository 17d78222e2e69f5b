"""Run the tests, after setting up whatever they need. Arguments go to pytest."""

import os
import sys

import environment

if __name__ == "__main__":
    environment.prepare("dev")
    os.chdir(environment.ROOT)
    environment.run("-m", "pytest", *(sys.argv[1:] or ["-q", "-n", "auto"]))
