"""Run the tests, after setting up whatever they need.

With `--coverage` it also says which lines they reach. Any other arguments go to pytest.
"""

import os
import sys

import environment

MOST_WORKERS = 8

if __name__ == "__main__":
    environment.prepare("dev")
    os.chdir(environment.ROOT)
    # Many tests wait on a screen or another process, so a worker more than the cores pays.
    workers = min((os.cpu_count() or 1) + 1, MOST_WORKERS)
    in_parallel = ["-q", "-n", str(workers), "--dist", "worksteal"]
    arguments = sys.argv[1:] or in_parallel
    if "--coverage" in arguments:
        arguments.remove("--coverage")
        arguments = [*in_parallel, "-p", "scripts.line_coverage", *arguments]
    environment.run("-m", "pytest", *arguments)
