"""Play whole seasons, and set each chance of qualifying beside what came of it.

It also fits the weights in season/trials.py afresh, for when the opponents have changed.
"""

import argparse
from itertools import combinations, islice, pairwise

import numpy as np

from holdem_tui import load_ruleset
from holdem_tui.cli.options import field_names
from holdem_tui.league.season.outlook import outlook
from holdem_tui.league.season.standings import qualifiers
from holdem_tui.league.season.start import new_season
from holdem_tui.league.season.trials import STAYING_POWER
from holdem_tui.play.season import play_season

LEAGUES = ("home-league", "blinds-up")
# The weeks after which a forecast is made.
WEEKS_PLAYED = (0, 3, 6, 9, 12)
BANDS = (0, 0.01, 0.1, 0.3, 0.5, 0.7, 0.9, 0.99, 1)
# With no person at the table, `master` plays as `expert` does.
FITTED = [word for word in STAYING_POWER if word not in ("regular", "balanced", "master")]


def played(rules, seed, field=()):
    """A season up to its championship."""
    nights = play_season(new_season(rules, seed=seed, person="You", field=field))
    *_, last = (night.season for night in islice(nights, rules.season.weeks))
    return last


def forecasts(seasons):
    """Two rows: every chance that was given, and 1 where that player qualified."""
    pairs = []
    for season in seasons:
        qualified = set(qualifiers(season))
        for weeks in WEEKS_PLAYED:
            chances = outlook(season.before(weeks + 1)).qualify
            pairs += [(chance, name in qualified) for name, chance in chances.items()]
    return np.array(pairs).T


def calibration(chances, outcomes):
    """For each band of chances: how many there were, their mean, and the share that came true."""
    band_of = np.digitize(chances, BANDS[1:-1])
    for index, band in enumerate(pairwise(BANDS)):
        if (inside := band_of == index).any():
            yield band, inside.sum(), chances[inside].mean(), outcomes[inside].mean()


def fitted_weights(seasons):
    """A logistic regression, by Newton's method, of who outlasted whom on skill and style."""
    rows = []
    for season in seasons:
        traits = {
            one.name: np.isin(FITTED, (one.profile.skill, one.profile.style)).astype(float)
            for one in season.members
        }
        for night in season.results:
            rows += [traits[a.name] - traits[b.name] for a, b in combinations(night.places, 2)]
    gaps, weights = np.array(rows), np.zeros(len(FITTED))
    for _ in range(10):
        expected = 1 / (1 + np.exp(-gaps @ weights))
        curvature = (gaps.T * expected * (1 - expected)) @ gaps
        weights += np.linalg.pinv(curvature) @ gaps.T @ (1 - expected)
    return dict(zip(FITTED, np.exp(weights), strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=10, help="of each league")
    # The weights were fitted to seeds 1 to 10.
    parser.add_argument("--seed", type=int, default=101)
    parser.add_argument("--field", default="", help="in place of the cast")
    asked = parser.parse_args()
    seeds, field = range(asked.seed, asked.seed + asked.seasons), field_names(asked.field)
    seasons = [played(load_ruleset(league), seed, field) for league in LEAGUES for seed in seeds]
    print("chance given   forecasts   mean   qualified")
    for (low, high), count, mean, share in calibration(*forecasts(seasons)):
        print(f"{low:4.0%} to {high:4.0%}   {count:9,}  {mean:5.1%}  {share:10.1%}")
    print(", ".join(f"{word} {odds:.2f}" for word, odds in fitted_weights(seasons).items()))


if __name__ == "__main__":
    main()
