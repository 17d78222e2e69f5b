"""Play whole seasons, and check their money and standings against a second reckoning.

The second reckoning uses none of the season's code. It reads the nights' results as `sim --log`
writes them, and who knocked out whom; and it has the two leagues' own numbers written into it.
Each season is then checked again with one week corrected.

A third league has the rules that those two lack. Its reckoning starts from the hands themselves.
"""

import argparse
import json
import math
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise

from holdem_tui import load_ruleset
from holdem_tui.cli.options import field_names
from holdem_tui.history.formats.json_log import result_line
from holdem_tui.league.season.corrections import tally_for, with_night
from holdem_tui.league.season.ledger import FUNDS, ledger
from holdem_tui.league.season.standings import standings
from holdem_tui.league.season.start import new_season
from holdem_tui.league.tournament import events as t
from holdem_tui.league.tournament.events import KnockedOut
from holdem_tui.play.season import play_season
from holdem_tui.poker import events as h
from holdem_tui.poker.rankings import HIGH
from holdem_tui.poker.rankings.high import Category, category_of

# H2, in cents: the purse, the championship, the bounty and the equipment fund.
BUY_INS = {"home-league": (1500, 300, 100, 100), "blinds-up": (0, 0, 0, 0)}
WEEKS, QUALIFIERS = 13, 16

EVERY_RULE = (
    "points.formula=(50 * sqrt(entrants + all_rebuys) / (1 + place) + place_points"
    " + 2.5 * knockouts - rebuys + purse / 100) * (2 if week in (3, 8) else 1)",
    *("points.decimals=1", "points.bounty=7.5", "points.high_hand=3"),
    *("points.least_high_hand=four-of-a-kind", "buy_in.knockout=3.33"),
    *("rebuys.each=1", "rebuys.cost=10", "rebuys.until_level=1", "rebuys.fixes_place=true"),
    *("re_entry.each=1", "re_entry.until_level=2", "levels[1].minutes=8", "levels[2].minutes=6"),
    *("late_entry.minutes=20", "late_entry.late_percent=20", "late_entry.on_time_bonus=500"),
    *("late_entry.penalty=100 * level", "showdown=all-ins", "odd_chip=last-aggressor"),
    *("season.weeks=8", "season.qualifiers=8", "season.drop_worst=1", "season.min_weeks=6"),
    *("season.fee=15", "season.prizes=12.5%,20", "season.repeat_winner_collects=true"),
    "season.championship_chips=1000 + 500 * (qualifiers - rank) + 250 * wins",
)


class Mismatch(Exception):
    pass


def expect(what, found, right):
    if found != right:
        raise Mismatch(f"{what}: found {found}, and should be {right}")


def check_money(league, nights, knockers, season):
    """Returns the cents paid in."""
    purse, championship, bounty, equipment = BUY_INS[league]
    fund = on_target = entries = 0
    target = None
    for week, places in nights.items():
        is_final = week > WEEKS
        due = fund if is_final else purse * len(places)
        expect(f"week {week}'s prizes", sum(p["prize"] for p in places), due)
        claimants = knockers[week].get(target) or ([places[0]["name"]] if is_final else [])
        paid = {p["name"]: p["bounty"] for p in places if p["bounty"]}
        expect(f"week {week}'s bounty", sum(paid.values()), on_target if claimants else 0)
        expect(f"week {week}'s claimants", set(paid), set(claimants) if on_target else set())
        on_target = 0 if claimants else on_target
        if not is_final:
            entries += len(places)
            fund += championship * len(places)
            on_target += bounty * len(places)
        target = places[0]["name"]
    paid_in = entries * sum(BUY_INS[league])
    paid_out = sum(p["prize"] + p["bounty"] for places in nights.values() for p in places)
    expect("what is left", paid_in - paid_out, entries * equipment)
    book = ledger(season)
    funds = ("purse", "championship", "bounty", "equipment")
    expect("the ledger", [book.paid_in(f) for f in funds], [entries * c for c in BUY_INS[league]])
    expect("the balances", [book.balance(f) for f in funds], [0, 0, 0, entries * equipment])
    expect("the players' results", sum(row.net for row in standings(season)), -entries * equipment)
    return paid_in


def check_standings(league, nights, season):
    """Returns how many neighbours in the table were level on points."""
    points, finishes = Counter(), defaultdict(Counter)
    for week in range(1, WEEKS + 1):
        for p in nights[week]:
            if league == "home-league":
                bonus = {1: 10, 2: 5, 3: 2}.get(p["place"], 0)
                expect("points", p["points"], len(nights[week]) - p["place"] + 1 + bonus)
            points[p["name"]] += p["points"]
            finishes[p["name"]][p["place"]] += 1
    latest = {p["name"]: p["place"] for p in nights[WEEKS]}

    def merit(name):
        return points[name], [finishes[name][n] for n in range(1, 100)], -latest.get(name, 100)

    table = standings(season)
    expect("the totals", {row.name: row.points for row in table}, dict(points))
    merits = [merit(row.name) for row in table]
    expect("the order", merits, sorted(merits, reverse=True))
    finalists = {p["name"] for p in nights[WEEKS + 1]}
    expect("the qualifiers", finalists, {row.name for row in table[:QUALIFIERS]})
    return sum(a.points == b.points for a, b in pairwise(table))


def play(league, seed, field):
    """The results by week, who knocked out whom, and the finished season."""
    nights, knockers = {}, {}
    for night in play_season(new_season(load_ruleset(league), seed=seed, field=field)):
        nights[night.week] = json.loads(result_line(night.result, 1, night.week))["places"]
        knockers[night.week] = {e.name: e.by for e in night.events if isinstance(e, KnockedOut)}
    return nights, knockers, night.season


def corrected(season, knockers, week):
    """As `play` gives it, had that week's first two been swapped before the championship."""
    season = season.before(WEEKS + 1)
    tally = tally_for(season, week)
    first, second, *rest = tally.placings
    swapped = (
        replace(second, out_by=(), knockouts=0),
        replace(first, out_by=(second.name,), knockouts=0),
    )
    season = with_night(season, week, replace(tally, placings=(*swapped, *rest)))
    (final,) = play_season(season)
    knockers = knockers | {
        week: knockers[week] | {first.name: (second.name,), second.name: ()},
        WEEKS + 1: {e.name: e.by for e in final.events if isinstance(e, KnockedOut)},
    }
    nights = {n: json.loads(result_line(r, 1, n))["places"] for n, r in final.season.nights.items()}
    order = [placing.name for placing in (*swapped, *rest)]
    expect(f"week {week}, corrected", [p["name"] for p in nights[week]], order)
    return nights, knockers, final.season


class Evening:
    """One night of the third league, from its events."""

    def __init__(self, events):
        self.first_stacks, self.seated_in = {}, {}
        self.rebuys, self.re_entries = Counter(), Counter()
        # Each knock-out as a loser and the winners; the order of first busts, and of last.
        self.knockouts, self.first_busts, self.out = [], [], []
        self.high_value, self.high_hands = 0, set()
        busts, above, level, number = {}, {}, 1, 0
        for event in events:
            match event:
                case h.HandStarted(setup):
                    if busts and setup.number != number:
                        self._rank(busts, above)
                    number, board, shown = setup.number, (), {}
                    for seat, stack in setup.stacks.items():
                        self.first_stacks.setdefault(setup.name(seat), stack)
                case h.BoardDealt(cards):
                    board += cards
                case h.Shown(seat, cards):
                    shown[setup.name(seat)] = cards
                case h.HandEnded(stacks):
                    self._compare({n: HIGH.value(cards, board) for n, cards in shown.items()})
                    busts |= {setup.name(s): setup.stacks[s] for s in stacks if not stacks[s]}
                case t.TieBroken(higher, lower):
                    above[lower] = higher
                case t.LevelStarted():
                    level = event.level
                case t.AlternateSeated(name):
                    self.seated_in[name], self.first_stacks[name] = level, event.chips
                case t.ChipsBought(name):
                    self.rebuys[name] += 1
                case t.ReEntered(name, by=by):
                    self.re_entries[name] += 1
                    self.knockouts.append((name, by))
                case t.KnockedOut(name, by=by):
                    self.out.append(name)
                    self.knockouts.append((name, by))
        self._rank(busts, above)
        (self.winner,) = self.first_stacks.keys() - set(self.out)
        self.order = [self.winner, *reversed(self.out)]
        self.order_for_points = list(dict.fromkeys([*self.first_busts, self.winner]))[::-1]

    def _rank(self, busts, above):
        """By the chips that they began with. Only among equals is the director's word taken."""

        def depth(name):
            return 1 + depth(above[name]) if name in above else 0

        self.first_busts += sorted(busts, key=lambda name: (busts[name], -depth(name)))
        busts.clear()
        above.clear()

    def _compare(self, values):
        for name, value in values.items():
            if category_of(value) >= Category.FOUR_OF_A_KIND and value >= self.high_value:
                self.high_hands = {name} | (self.high_hands if value == self.high_value else set())
                self.high_value = value

    def bounties(self, head, target, on_target):
        """Cents by player; who got the bounty on the target; and `head` is the price of any."""
        won, hunters = Counter(), ()
        for loser, by in [*self.knockouts, (self.winner, (self.winner,))]:
            prices = [head]
            if loser == target and not hunters:
                hunters, prices = by, [head, on_target]
            for place, name in enumerate(by):
                won[name] += sum(cents // len(by) + (place < cents % len(by)) for cents in prices)
        return won, hunters


def tenths(week, night, name, purse, hunters):
    """A finisher's points, in tenths."""
    place, back_in = night.order_for_points.index(name) + 1, night.rebuys + night.re_entries
    value = 50 * math.sqrt(len(night.order) + back_in.total()) / (1 + place)
    value += {1: 10, 2: 5, 3: 2}.get(place, 0) - back_in[name] + purse / 100_00
    value += 2.5 * sum(name in by for _, by in night.knockouts)
    earned = math.floor(10 * value * (2 if week in (3, 8) else 1) + 0.5 + 1e-7)
    return earned + 75 * (name in hunters) + 30 * (name in night.high_hands)


def check_every_rule(seed, field, changes=()):
    """Returns how often each rule came into play, and the cents paid in."""
    rules = load_ruleset("home-league", [*EVERY_RULE, *changes])
    *weeks, final = play_season(new_season(rules, seed=seed, field=field))
    seen, net, scores, wins = Counter(), Counter(), defaultdict(list), Counter()
    entries = on_target = 0
    target = None
    for played in weeks:
        week, night = played.week, Evening(played.events)
        places = json.loads(result_line(played.result, 1, week))["places"]
        expect(f"week {week}'s order", [p["name"] for p in places], night.order)
        bought_in = len(places) + night.re_entries.total()
        purse = 15_00 * bought_in + 10_00 * night.rebuys.total()
        expect(f"week {week}'s prizes", sum(p["prize"] for p in places), purse)
        won, hunters = night.bounties(3_33, target, on_target)
        for p in places:
            name, level = p["name"], night.seated_in.get(p["name"])
            stacks = {2500, 2000 - 100 * level} if level else {2500}
            expect(f"{name}'s first stack", night.first_stacks[name] in stacks, True)
            expect(f"{name}'s bounties in week {week}", p["bounty"], won[name])
            points = tenths(week, night, name, purse, hunters)
            expect(f"{name}'s points in week {week}", p["points"], points / 10)
            paid = 23_33 * (1 + night.re_entries[name]) + 10_00 * night.rebuys[name]
            paid += 15_00 * (name not in scores)
            scores[name].append(points)
            net[name] += p["prize"] + won[name] - paid
            seen["cents"] += paid
        seen["rebuys"] += night.rebuys.total()
        seen["re-entries"] += night.re_entries.total()
        seen["late penalties"] += sum(stack < 2000 for stack in night.first_stacks.values())
        seen["high hands"] += len(night.high_hands)
        seen["repeat winners"] += hunters == (night.winner,) == (target,)
        entries += bought_in
        on_target = 1_00 * bought_in + (0 if hunters else on_target)
        target = night.winner
        wins[target] += 1

    table = standings(final.season)
    totals = {name: sum(sorted([*own, *[0] * 8], reverse=True)[:7]) for name, own in scores.items()}
    expect("the totals", {r.name: r.points for r in table}, {n: v / 10 for n, v in totals.items()})
    merits = [(totals[row.name], wins[row.name]) for row in table]
    expect("the order", merits, sorted(merits, reverse=True))
    seated = [row.name for row in table if len(scores[row.name]) >= 6][:8]
    seen["seats passed down"] += len({row.name for row in table[:8]} - set(seated))
    night = Evening(final.events)
    stacks = {n: 1000 + 500 * i + 250 * wins[n] for i, n in enumerate(reversed(seated))}
    expect("the championship's stacks", night.first_stacks, stacks)
    fund = 3_00 * entries + 15_00 * len(scores)
    awards = Counter({table[0].name: fund // 8 // 5_00 * 5_00, table[1].name: 20_00})
    prizes = Counter({finish.name: finish.prize for finish in final.result.places})
    expect("the championship's prizes", prizes.total(), fund - awards.total())
    won, hunters = night.bounties(0, target, on_target)
    won[night.winner] += 0 if hunters else on_target
    net.update(awards + prizes + won)
    expect("the players' results", {row.name: row.net for row in table}, dict(net))
    expect("what is left", -net.total(), 1_00 * entries)
    book = ledger(final.season)
    expect("the ledger", sum(map(book.paid_in, FUNDS)), seen["cents"])
    expect("the balances", [book.balance(name) for name in FUNDS], [0, 0, 0, 1_00 * entries, 0])
    # Entering week 1 again scores every night afresh, from its tally alone.
    again = with_night(final.season, 1, tally_for(final.season, 1))
    for week, result in final.season.nights.items():
        for found, right in zip(again.nights[week].places, result.places, strict=True):
            expect(f"week {week}, entered again", found, right)
    return seen


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=100)
    parser.add_argument("--field", default="random,always-call,min-raise", help="'' for the cast")
    asked = parser.parse_args()
    for league in BUY_INS:
        cents = ties = 0
        sizes = []
        for seed in range(1, asked.seasons + 1):
            nights, knockers, season = play(league, seed, field_names(asked.field))
            try:
                cents += check_money(league, nights, knockers, season)
                ties += check_standings(league, nights, season)
                mended, mended_knockers, after = corrected(season, knockers, 1 + seed % WEEKS)
                check_money(league, mended, mended_knockers, after)
                check_standings(league, mended, after)
            except Mismatch as error:
                raise SystemExit(f"{league}, seed {seed}: {error}") from None
            sizes += [len(nights[week]) for week in range(1, WEEKS + 1)]
        print(
            f"{league}: {asked.seasons} seasons match. ${cents / 100:,.2f} accounted for, {ties} "
            f"ties on points, {min(sizes)} to {max(sizes)} players a week "
            f"(mean {sum(sizes) / len(sizes):.1f})."
        )
    seen = Counter()
    for seed in range(1, asked.seasons + 1):
        try:
            seen.update(check_every_rule(seed, field_names(asked.field)))
        except Mismatch as error:
            raise SystemExit(f"every rule, seed {seed}: {error}") from None
    print(
        f"every rule: {asked.seasons} seasons match. ${seen.pop('cents') / 100:,.2f} accounted "
        f"for, {', '.join(f'{count:,} {what}' for what, count in seen.items())}."
    )


if __name__ == "__main__":
    main()
