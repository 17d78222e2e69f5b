"""What each layer of `expert` wins, against the same player with that layer switched off.

Both get the same deals and the same memory. A hand is played a second time only from the first
decision on which they differ, so all the other hands add no noise.
"""

from copy import copy

from sparring import deals, flags, play, sittings, win_rate, winnings

from holdem_tui import load_opponent
from holdem_tui.chance import derive
from holdem_tui.poker.hand import Hand

# The rivals, the depth and the hands, where each layer has most to do.
LAYERS = {
    "reads_hands": (["strong"], 100, 3_000),
    "solves_jams": (["strong"] * 2, 8, 6_000),
    "adapts": (["regular"] * 2, 25, 3_000),
}


def without(expert, layer):
    lesser = copy(expert)
    lesser.traits = expert.traits._replace(**{layer: False})
    return lesser


def gain(setup, staging, players, layer):
    lesser, hand = without(players[1], layer), Hand(setup, staging)
    difference = 0.0
    while hand.to_act is not None:
        action = players[hand.to_act].act(hand.view())
        if hand.to_act == 1 and lesser.act(hand.view()) != action:
            other = play(setup, staging, {**players, 1: lesser}, adapting=False)
            hand = play(setup, staging, players, adapting=False)
            difference = winnings(hand, 1, staging) - winnings(other, 1, staging)
        else:
            hand.apply(action)
    for seat, player in players.items():
        player.observe(hand.view(seat))
    return difference


def gains(layer, options):
    rivals, depth, hands = LAYERS[layer]
    for numbers in sittings(round(hands * options.scale)):
        players = {
            seat: load_opponent(name, derive(options.seed, numbers.start, seat))
            for seat, name in enumerate(["expert", *rivals], 1)
        }
        for setup, staging in deals(len(players), depth, numbers, options.seed):
            yield gain(setup, staging, players, layer)


def main():
    options = flags(__doc__, only=",".join(LAYERS), scale=1.0).parse_args()
    for layer in options.only.split(","):
        print(f"{layer}: {win_rate(list(gains(layer, options)))}", flush=True)


if __name__ == "__main__":
    main()
