"""Each release's sample home folder opens whole. `scripts/make_sample_home.py` makes them."""

import json
import shutil

import pytest

from holdem_tui.ai.opponent import Opponent
from holdem_tui.saves.archive import Archive
from scripts.make_sample_home import SAMPLES, facts


def as_far_as(found, expected):
    """Less what a later release has added."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: as_far_as(found[key], expected[key]) for key in expected if key in found}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(as_far_as, found, expected))
    return found


@pytest.mark.parametrize("release", ["0.2"])
def test_a_release_s_home_opens_whole(release, home, holdem, monkeypatch):
    monkeypatch.setattr(Opponent, "act", lambda _, view: view.legal.check_or_call())
    shutil.copytree(SAMPLES / f"release-{release}", home)
    expected = json.loads((home / "expected.json").read_text())
    assert as_far_as(facts(), expected) == expected
    assert holdem("rules", "test", home / "situations").out.endswith("\n1 passed\n")
    holdem("saves", "restore", home / "backups" / "league.sqlite", "--name", "restored")
    assert Archive("restored").season == Archive("league").season
