"""VPIP, PFR and thinking time, at a full table 100 big blinds deep."""

from statistics import quantiles
from time import process_time

from sparring import deals, flags, interval, play

from holdem_tui import load_opponent
from holdem_tui.chance import derive

BANDS = {
    "nit": ((8, 12), (5, 9)),
    "tag": ((14, 20), (11, 16)),
    "lag": ((22, 30), (18, 25)),
    "station": ((35, 55), (2, 8)),
    "maniac": ((48, 70), (30, 50)),
}


class Timed:
    def __init__(self, player, times):
        self.player, self.times = player, times
        self.observe, self.memory, self.recall = player.observe, player.memory, player.recall

    def act(self, view):
        start = process_time()
        action = self.player.act(view)
        self.times.append(1000 * (process_time() - start))
        return action


def measure(names, hands, seed):
    """For each seat: whether it came in and whether it raised, hand by hand, and its times."""
    players = {
        seat: Timed(load_opponent(name, derive(seed, seat)), [])
        for seat, name in enumerate(names, 1)
    }
    entered, raised = ({seat: [] for seat in players} for _ in range(2))
    for setup, staging in deals(len(names), 100, range(hands), seed):
        actions = play(setup, staging, players).view(1).actions
        for seat in players:
            did = {acted.do for acted in actions if (acted.round, acted.seat) == (1, seat)}
            entered[seat].append(100 * bool(did & {"call", "raise"}))
            raised[seat].append(100 * ("raise" in did))
    return [(entered[seat], raised[seat], players[seat].times) for seat in players]


def main():
    options = flags(__doc__, hands=4_000, skill="regular", others="regular").parse_args()
    names = [f"{options.skill}-{style}" for style in BANDS] + [options.others] * 4
    seats = measure(names, options.hands, options.seed)
    for name, bands, (*samples, _) in zip(names, BANDS.values(), seats, strict=False):
        words = []
        for label, sample, (low, high) in zip(("VPIP", "PFR"), samples, bands, strict=True):
            mean, margin = interval(sample)
            verdict = "in" if low <= mean <= high else "OUTSIDE"
            words.append(f"{label} {mean:.1f} ± {margin:.1f} ({verdict} {low}-{high})")
        print(f"{name}: {', '.join(words)}")
    times = [time for *_, taken in seats[len(BANDS) :] for time in taken]
    cuts = quantiles(times, n=100)
    print(f"{options.others} thinks: median {cuts[49]:.2f} ms, 99th percentile {cuts[98]:.1f} ms")


if __name__ == "__main__":
    main()
