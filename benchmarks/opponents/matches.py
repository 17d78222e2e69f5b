"""The probes against experts, and the ladder of skills, as `holdem arena` plays them."""

from sparring import flags

from holdem_tui import load_ruleset
from holdem_tui.ai.profile import load_profile
from holdem_tui.lab.arena import Match, result

# Hands for each match are fixed beforehand, so that stopping cannot flatter an interval.
PROBES = {
    "always-call": (1_000, 3_000),
    "always-shove": (3_000, 20_000),
    "min-raise": (1_000, 3_000),
    "always-bet": (3_000, 10_000),
    "three-bet": (4_000, 10_000),
    "nuts-only": (8_000, 3_000),
    "random": (1_000, 3_000),
    "equity-only": (12_000, 10_000),
}
LADDER = (
    ("regular", "novice", 12_000),
    ("strong", "regular", 18_000),
    ("expert", "strong", 30_000),
    ("regular", "equity-only", 18_000),
)
# One, the rest, seats, depth and hands.
MATCHES = {
    "deep": [(probe, "expert", 6, 100, hands) for probe, (hands, _) in PROBES.items()],
    "short": [(probe, "expert", 2, 15, hands) for probe, (_, hands) in PROBES.items()],
    "ladder": [(one, rest, 6, 100, hands) for one, rest, hands in LADDER],
}


def main():
    options = flags(__doc__, only=",".join(MATCHES), scale=1.0, jobs=1).parse_args()
    rules = load_ruleset("no-limit-cash")
    for group in options.only.split(","):
        for one, rest, seats, depth, hands in MATCHES[group]:
            sides = load_profile(one), load_profile(rest)
            hands = round(hands * options.scale)
            match = Match(*sides, rules, None, seats, depth, hands, options.seed)
            score = result(match, jobs=options.jobs)
            print(
                f"{one} against {rest}, {seats} seats, {depth} deep: {score.bb_per_100:+.0f} bb/100"
                f" ({score.low:+.0f} to {score.high:+.0f}), {score.hands:,} hands",
                flush=True,
            )


if __name__ == "__main__":
    main()
