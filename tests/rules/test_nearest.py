import pytest


@pytest.mark.parametrize(
    ("ruleset", "change", "nearest"),
    [
        ("home-league", "starting_chips=2003", "2005"),
        ("blinds-up", "starting_chips=7,540", "7500"),
        ("home-league", "level_minutes=0", "1"),
        ("home-league", "level_minutes=12.4", "12"),
        ("home-league", "level_minutes=-300", "1"),
        ("home-league", "season.drop_worst=40", "12"),
        ("home-league", "levels[4].small_blind=60", "50"),
        ("home-league", "levels[5].small_blind=999", "150"),
        ("home-league", "levels[5].big_blind=10", "75"),
        ("home-league", "slip_percent=250", "100"),
        # The schema's own bound, 10, is too many for stud.
        ("kill-pot", "table_size=15", "8"),
        ("kill-pot", "stakes.max_bet=$1.10", "1"),
        ("kill-pot", "stakes.big_blind=0.7", "0.75"),
    ],
)
def test_a_refused_number_is_offered_the_nearest_that_loads(holdem, ruleset, change, nearest):
    key = change.partition("=")[0]
    status, _, err = holdem("rules", "check", ruleset, "--set", change)
    assert (status, err.splitlines()[-1]) == (2, f"The nearest {key} that would do is {nearest}.")


def test_so_is_one_in_a_file(holdem, tmp_path):
    (path := tmp_path / "mine.toml").write_text('extends = "blinds-up"\nstarting_chips = 5060')
    assert "The nearest starting_chips that would do is 5100." in holdem("rules", "check", path).err


@pytest.mark.parametrize(
    "changes", [["level_minutes=soon"], ["level_minuets=3"], ["starting_chips=3", "table_size=99"]]
)
def test_nothing_is_offered_that_would_not_mend_it(holdem, changes):
    flags = [word for change in changes for word in ("--set", change)]
    status, _, err = holdem("rules", "check", "home-league", *flags)
    assert (status, "nearest" in err) == (2, False)
