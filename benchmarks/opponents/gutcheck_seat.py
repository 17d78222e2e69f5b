"""Runs in gutcheck's own environment: answers each line of JSON with its decision."""

import json
import random
import sys

from gutcheck.archetypes import decide

for line in sys.stdin:
    archetype, seed, context = json.loads(line)
    print(decide(archetype, {**context, "rng": random.Random(seed)}), flush=True)
