"""A seeded sample of `scripts/fuzz_hands.py`."""

from scripts.fuzz_hands import fuzz, own_samples


def test_mangled_files_get_verdicts_of_every_kind_and_never_a_crash():
    counts, _ = fuzz(own_samples(), cases=1000, seed=0)
    assert counts.keys() == {"ok", "mismatch", "illegal", "unsupported", "invalid", "not hands"}
