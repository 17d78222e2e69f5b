"""Play whole seasons, and check their money and standings against a second reckoning.

The second reckoning uses none of the season's code. It reads the nights' results as `sim --log`
writes them, and who knocked out whom; and it has the two leagues' own numbers written into it.
Each season is then checked again with one week corrected.

A third league has the rules that those two lack. Its reckoning starts from the hands themselves.
A fourth is kept by hand in a save: it starts from a sheet, and weeks are entered, corrected and
undone at random. After each change, the whole season is worked out again from what was entered.
"""

import argparse
import json
import math
import os
from collections import Counter, defaultdict
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random
from tempfile import TemporaryDirectory

from holdem_tui import load_ruleset, paths
from holdem_tui.cli.options import field_names
from holdem_tui.exports import csv_text
from holdem_tui.files import write_whole
from holdem_tui.history.formats.json_log import result_line
from holdem_tui.league.roster.sheet.answers import Answers
from holdem_tui.league.roster.standings import read_standings
from holdem_tui.league.season.corrections import tally_for, with_night
from holdem_tui.league.season.joining import SoFar, join_league
from holdem_tui.league.season.ledger import FUNDS, ledger
from holdem_tui.league.season.standings import standings
from holdem_tui.league.season.start import new_season
from holdem_tui.league.season.tally import Placing, Tally
from holdem_tui.league.tournament import events as t
from holdem_tui.league.tournament.events import KnockedOut
from holdem_tui.play.season import play_season
from holdem_tui.poker import events as h
from holdem_tui.poker.rankings import HIGH
from holdem_tui.poker.rankings.high import Category, category_of
from holdem_tui.saves.archive import Archive
from holdem_tui.saves.opening import create_season_save
from holdem_tui.text import ordinal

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
KEPT_WEEKS = 8
KEPT_RULES = (
    "points.formula=(entrants - place + 1 + 2 * knockouts - rebuys) / (1 if week == 6 else 2)",
    *("points.places=[]", "points.decimals=1", "buy_in.knockout=2.5"),
    *("rebuys.each=2", "rebuys.cost=7", "season.fee=10", "season.prizes=[20]"),
    *(f"season.weeks={KEPT_WEEKS}", "season.drop_worst=1", "season.qualifiers=6"),
)
CHANGES = ("entered", "entered", "entered", "corrected", "corrected", "undone")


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


def typed_night(random, names):
    """A night as its director might report it, with some knock-outs unknown and some shared."""
    order = random.sample(names, random.randint(5, len(names)))
    placings = (
        Placing(
            name,
            tuple(random.sample(order[:place], min(place, random.choice([0, 1, 1, 1, 2, 3])))),
            rebuys=random.choice([0, 0, 1, 2]),
        )
        for place, name in enumerate(order)
    )
    return Tally(tuple(placings))


def check_kept(season, sheet, nights):
    """`sheet` has each earlier week's order, and `nights` the tallies since. Returns cents in."""
    halves, net, wins, came = defaultdict(list), Counter(), Counter(), Counter()
    target, on_target, entries, paid_in = None, 0, 0, 0
    earlier = [Tally(tuple(map(Placing, order))) for order in sheet]
    for week, night in enumerate([*earlier, *nights], 1):
        order, is_here, is_final = night.names, week > len(sheet), week > KEPT_WEEKS
        bounties, is_won = Counter(), not is_here and target in order[1:]
        for one in night.placings:
            prices = [2_50] * (not is_final) + [on_target] * (one.name == target)
            takers = one.out_by or order[:1]
            is_won |= one.name == target and bool(one.out_by)
            for cents in prices if one.out_by else [2_50] * (not is_final):
                for turn, name in enumerate(takers):
                    bounties[name] += cents // len(takers) + (turn < cents % len(takers))
        if is_final:
            bounties[order[0]] += on_target * (not is_won)
            purse = 3_00 * entries + 10_00 * len(came) - 20_00
        else:
            purse = 15_00 * len(order) + 7_00 * sum(one.rebuys for one in night.placings)
            entries, wins[order[0]] = entries + len(order), wins[order[0]] + 1
        for place, one in enumerate(night.placings, 1):
            paid = 0
            if not is_final:
                made = sum(one.name in other.out_by for other in night.placings)
                earned = len(order) - place + 1 + 2 * made - one.rebuys
                halves[one.name].append(earned * (2 if is_here and week == 6 else 1))
                paid = 22_50 + 7_00 * one.rebuys + 10_00 * (not came[one.name])
                came[one.name] += 1
            if is_here:
                finish = season.finish(one.name, week)
                expect(f"{one.name}'s bounties in week {week}", finish.bounty, bounties[one.name])
                net[one.name] += finish.prize + finish.bounty - paid
                paid_in += paid
        if is_here:
            prizes = sum(finish.prize for finish in season.nights[week].places)
            expect(f"week {week}'s prizes", prizes, purse)
        target, on_target = order[0], 1_00 * len(order) + on_target * (not is_won)
    table = [row for row in standings(season) if row.has_played]
    played = min(len(sheet) + len(nights), KEPT_WEEKS)
    every = {name: own + [0] * (played - len(own)) for name, own in halves.items()}
    best = {name: sum(sorted(own)[1 - KEPT_WEEKS :]) for name, own in every.items()}
    expect("the totals", {r.name: r.points for r in table}, {n: v / 2 for n, v in best.items()})
    merits = [(best[row.name], wins[row.name]) for row in table]
    expect("the order", merits, sorted(merits, reverse=True))
    net[table[0].name] += 20_00 * season.is_over
    expect("the results", {r.name: r.net for r in table}, {r.name: net[r.name] for r in table})
    held = [0, 0] if season.is_over else [3_00 * entries + 10_00 * len(came), on_target]
    equipment = 1_00 * (entries - sum(map(len, sheet)))
    expect("the balances", list(map(ledger(season).balance, FUNDS)), [0, *held, equipment, 0])
    return paid_in


def keep_a_season(seed):
    """Returns how many changes of each kind were made, and the cents paid in. It needs a home."""
    random, seen = Random(seed), Counter()
    names = [f"Player {letter}" for letter in "ABCDEFGHIJKL"]
    sheet, nights = [typed_night(random, names[:10]).names for _ in range(3)], []
    places = ([ordinal(o.index(n) + 1) if n in o else "" for o in sheet] for n in names[:10])
    rows = [["Name", "W1", "W2", "W3"], *([n, *own] for n, own in zip(names, places, strict=False))]
    write_whole(path := paths.exports() / "sheet.csv", csv_text(rows))
    rules = load_ruleset("home-league", KEPT_RULES)
    start = join_league(rules, read_standings(path, Answers()), names[0], SoFar(), seed=seed).season
    with create_season_save(start) as save:
        while not (season := save.season).is_over:
            night, change = typed_night(random, names), random.choice(CHANGES)
            week = season.week if change == "entered" else random.randrange(1, season.week)
            if week > KEPT_WEEKS:
                night = Tally(tuple(replace(one, rebuys=0) for one in night.placings))
            elif week <= len(sheet):
                night = Tally(tuple(map(Placing, night.names)))
            weeks, at = (sheet, week - 1) if week <= len(sheet) else (nights, week - len(sheet) - 1)
            if change != "undone":
                known = {member.name for member in season.members}
                save.revise(with_night(season, week, night, set(night.names) - known))
                weeks[at : at + 1] = [night.names if weeks is sheet else night]
            elif week > 1:
                save.undo_night(week)
                del weeks[at]
            else:
                continue
            seen[change] += 1
            cents = check_kept(Archive(save.name).season, sheet, nights)
    return seen + Counter(cents=cents)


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
    every_rule = partial(check_every_rule, field=field_names(asked.field))
    with TemporaryDirectory() as home:
        os.environ["HOLDEM_HOME"] = home
        for league, check in {"every rule": every_rule, "kept by hand": keep_a_season}.items():
            seen = Counter()
            for seed in range(1, asked.seasons + 1):
                try:
                    seen.update(check(seed))
                except Mismatch as error:
                    raise SystemExit(f"{league}, seed {seed}: {error}") from None
            print(
                f"{league}: {asked.seasons} seasons match. ${seen.pop('cents') / 100:,.2f} "
                f"accounted for, {', '.join(f'{count:,} {what}' for what, count in seen.items())}."
            )


if __name__ == "__main__":
    main()
