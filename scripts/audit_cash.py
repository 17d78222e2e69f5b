"""Play mixed-game hands of the kill-pot game, and audit their log against the club's rules.

    python scripts/audit_cash.py [HANDS] [--field A,B,...]

The audit reads only the lines that `holdem sim --log` writes. It shares no code with the engine or
the kill logic, and its figures are the club's, not read from the ruleset.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import groupby
from pathlib import Path

CHIP, BUY_IN = 25, 4000
SMALLEST, LARGEST, LARGEST_LAST = 25, 100, 200
MOST_BETS = 4
FLOP_GAMES = {"holdem", "omaha", "omaha8"}
SPLIT_GAMES = {"omaha8", "stud8", "high-chicago"}
FORCED = {"small_blind", "big_blind", "ante", "bring_in", "kill"}
HANDS_A_RUN = 500


class AuditError(Exception):
    pass


def require(condition, fault):
    if not condition:
        raise AuditError(fault)


def audit(lines):
    """Check every line. Returns a count of what was seen."""
    seen = Counter()
    for _, run in groupby(lines, key=lambda line: line["run"]):
        stacks, nets, killer, holder = {}, Counter(), None, None
        for line in run:
            if line["type"] == "result":
                require(nets == Counter({p["name"]: p["prize"] for p in line["places"]}), "ledger")
                continue
            try:
                require(line["killer"] == killer, f"the killer should be seat {killer}")
                check_money(line, stacks, nets)
                check_posts(line)
                check_wagers(line)
            except AuditError as fault:
                raise AuditError(f"{fault}, in {json.dumps(line)}") from None
            seen.update(["hands", line["game"]] + ["kill pots"] * (killer is not None))
            killer, holder = next_kill(line, holder)
    return seen


def next_kill(hand, holder):
    """The next hand's killer, and the lamer's holder."""
    main, killer = hand["pots"][0], hand["killer"]
    if hand["game"] in SPLIT_GAMES:
        both = set(main["high"]) & set(main["low"])
        return (both.pop() if len(both) == 1 else None), None
    if killer in main["high"]:
        return killer, killer
    if len(main["high"]) > 1:
        return None, holder if holder in main["high"] else None
    (winner,) = main["high"]
    return (winner if winner == holder else None), winner


def check_money(hand, stacks, nets):
    for seat in hand["seats"]:
        require(
            seat["start"] in (stacks.get(seat["name"]), BUY_IN), "a stack changed between hands"
        )
        require(seat["end"] >= 0 and seat["end"] % CHIP == 0, "a stack is not whole chips")
        stacks[seat["name"]] = seat["end"]
        nets[seat["name"]] += seat["end"] - seat["start"]
    require(
        sum(seat["end"] - seat["start"] for seat in hand["seats"]) == 0, "money appeared or went"
    )
    paid = Counter()
    for (_, seat), total in {(a["round"], a["seat"]): a["to"] for a in hand["actions"]}.items():
        paid[seat] += total
    most, second = [*sorted(paid.values(), reverse=True), 0][:2]
    pots = sum(pot["amount"] for pot in hand["pots"])
    require(pots == paid.total() - (most - second), "the pots are not what was called")


def forced_price(hand):
    return (50 if hand["game"] in FLOP_GAMES else 25) * (1 if hand["killer"] is None else 2)


def check_posts(hand):
    killer, starts = hand["killer"], {seat["seat"]: seat["start"] for seat in hand["seats"]}
    posts = [action for action in hand["actions"] if action["do"] in FORCED]
    kills = [(post["seat"], post["to"]) for post in posts if post["do"] == "kill"]
    if killer is None:
        require(not kills, "a kill in a plain pot")
        return
    require(kills == [(killer, min(forced_price(hand), starts[killer]))], "the wrong kill")
    require(sum(post["seat"] == killer for post in posts) == 1, "the killer posted twice")
    require(all(post["do"] != "bring_in" for post in posts), "a bring-in in a kill pot")
    turns = [a["seat"] for a in hand["actions"] if a["round"] == 1 and a["do"] not in FORCED]
    if killer in turns:
        all_in = {post["seat"] for post in posts if post["to"] == starts[post["seat"]]}
        before = set(turns[: turns.index(killer)])
        require(before == starts.keys() - all_in - {killer}, "the killer did not act last")


def check_wagers(hand):
    times = 1 if hand["killer"] is None else 2
    last_round = 4 if hand["game"] in FLOP_GAMES else 5
    behind = {seat["seat"]: seat["start"] for seat in hand["seats"]}
    live = set(behind)
    for number, actions in groupby(hand["actions"], key=lambda action: action["round"]):
        bet = last = forced_price(hand) if number == 1 else 0
        bets, is_capped, totals = int(number == 1), len(live) > 2, {}
        largest = times * (LARGEST_LAST if number == last_round else LARGEST)
        for action in actions:
            seat, total = action["seat"], action["to"]
            require(seat in live and total <= behind[seat] and total % CHIP == 0, "a bad wager")
            totals[seat], is_all_in = total, total == behind[seat]
            if action["do"] == "fold":
                live.remove(seat)
            elif action["do"] in ("check", "call"):
                is_alone = all(totals.get(s, 0) == behind[s] for s in live - {seat})
                require(total == bet or (total < bet and (is_all_in or is_alone)), "a wrong call")
            elif action["do"] in ("bet", "raise"):
                is_full = total - bet >= max(times * SMALLEST, last)
                require(0 < total - bet <= largest, "a wager above the limit")
                require(is_full or is_all_in, "a wager below the limit")
                require(bets < MOST_BETS or not is_capped, "a raise past the cap")
                bets += is_full or not bet
                bet, last = total, total - bet if is_full else last
        for seat, total in totals.items():
            behind[seat] -= total


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("hands", nargs="?", type=int, default=100_000)
    parser.add_argument("--field", default="random,always-call,min-raise,always-bet,random")
    arguments = parser.parse_args()
    runs = -(-arguments.hands // HANDS_A_RUN)
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "hands.jsonl"
        flags = f"--runs {runs} --hands {HANDS_A_RUN} --seed 1 --json".split()
        command = [sys.executable, "-m", "holdem_tui", "sim", "kill-pot", *flags]
        command += ["--field", arguments.field, "--log", str(log)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        with log.open(encoding="utf-8") as lines:
            seen = audit(map(json.loads, lines))
    print("No faults in", ", ".join(f"{count:,} {what}" for what, count in seen.most_common()))


if __name__ == "__main__":
    main()
