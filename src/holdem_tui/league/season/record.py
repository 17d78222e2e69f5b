"""Recording a real night in a season. It is scored by the same code as a night that is played."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from holdem_tui.errors import HoldemError
from holdem_tui.league.season.fixtures import next_terms
from holdem_tui.league.season.members import member_names, with_newcomers
from holdem_tui.league.season.state import Season
from holdem_tui.league.season.tally import Placing, Tally
from holdem_tui.league.tournament.bounties import pay_bounties, pay_winner
from holdem_tui.league.tournament.events import NightEnded
from holdem_tui.league.tournament.payouts import night_result
from holdem_tui.league.tournament.state import Entry, Night, Table, Terms
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import counted, dollars, listed


def record_night(season: Season, tally: Tally, newcomers: Iterable[str] = ()) -> Season:
    """The season with this as its next night, and `newcomers` as members.

    Names may be in any letter case. Raises `HoldemError` for one that is unknown or given twice,
    and for what the rules do not allow.

    >>> from holdem_tui import load_ruleset
    >>> from holdem_tui.league.season.start import new_season
    >>> tally = Tally((Placing("ada"), Placing("Newt", out_by=("Ada",))))
    >>> season = record_night(new_season(load_ruleset("home-league")), tally, ["Newt"])
    >>> [(finish.name, finish.prize, finish.points) for finish in season.results[0].places]
    [('Ada', 3000, 12), ('Newt', 0, 6)]
    """
    terms = next_terms(season)
    season = with_newcomers(season, newcomers)
    rules = season.rules_for(season.week)
    tally = checked_tally(season, rules, tally)
    return season.after(score(rules, terms, tally), tally)


def checked_tally(season: Season, rules: Ruleset, tally: Tally) -> Tally:
    """With each name as the league spells it. Raises `HoldemError` if the night cannot be."""
    tally = _spelt_as_in(season, tally)
    _check(rules, tally)
    return tally


def score(rules: Ruleset, terms: Terms, tally: Tally) -> NightEnded:
    """The prizes, bounties and points that follow from a tally."""
    winner, *out = tally.names
    night = Night(0, {}, terms, {1: Table(1, {1: winner})}, is_over=True, out=out[::-1])
    for place, placing in enumerate(tally.placings, 1):
        night.entries[placing.name] = Entry(
            placing.name,
            "out" if place > 1 else "playing",
            at_final_table=place <= (tally.final_table or rules.table_size),
            rebuys=placing.rebuys,
            bought=placing.rebuys * rules.cost_of(rules.rebuys)
            + placing.add_on * rules.cost_of(rules.add_on),
            re_entries=placing.re_entries,
        )
    night.high_hand_names = [placing.name for placing in tally.placings if placing.high_hand]
    night.target = target_of(rules, terms, tally)
    night.first_busts = _order_for_points(tally)[::-1] if rules.rebuys.fixes_place else []
    for placing in tally.placings:
        for by in placing.knocked_out_by:
            list(pay_bounties(rules, night, placing.name, by))
    for name, unnamed in _unnamed_knockouts(tally).items():
        for number in range(unnamed):
            # No name has a line break in it, so this is nobody's.
            list(pay_bounties(rules, night, f"{name}\n{number}", [name]))
    list(pay_winner(rules, night, winner))
    return night_result(rules, night)


def target_of(rules: Ruleset, terms: Terms, tally: Tally) -> str | None:
    """Who had a bounty on them: last week's winner, or else whoever was drawn."""
    if terms.target in tally.names and (terms.bounty or rules.points.bounty):
        return terms.target
    return tally.target if rules.points.bounty and rules.points.draw_target else None


def unclaimed_bounty(rules: Ruleset, terms: Terms, tally: Tally) -> str:
    """A warning if the bounty's target was beaten, but nobody is named as knocking them out."""
    target = target_of(rules, terms, tally)
    if not any(one.name == target and not one.knocked_out_by for one in tally.placings[1:]):
        return ""
    fate = "goes to nobody"
    if terms.bounty and target == terms.target:
        where = "goes to the winner" if terms.unclaimed_bounty_to_winner else "rolls over"
        fate = f"of {dollars(terms.bounty)} {where}"
    return f"Nobody is named as knocking out {target}, so the bounty {fate}."


def _order_for_points(tally: Tally) -> list[str]:
    """Those who bought in again take their fixed places, and the rest keep their order."""
    fixed = {placing.first_out: placing.name for placing in tally.placings if placing.first_out}
    rest = (placing.name for placing in tally.placings if not placing.first_out)
    return [fixed.get(place) or next(rest) for place in range(1, len(tally.placings) + 1)]


def _unnamed_knockouts(tally: Tally) -> Counter[str]:
    named = Counter(name for one in tally.placings for by in one.knocked_out_by for name in by)
    return Counter({placing.name: placing.knockouts for placing in tally.placings}) - named


def _spelt_as_in(season: Season, tally: Tally) -> Tally:
    names = member_names(season, tally.names)
    placings = (
        replace(placing, name=name, out_by=tuple(member_names(season, placing.out_by)))
        for name, placing in zip(names, tally.placings, strict=True)
    )
    target = tally.target and member_names(season, [tally.target])[0]
    return replace(tally, placings=tuple(placings), target=target)


def _check(rules: Ruleset, tally: Tally) -> None:
    names = tally.names
    if len(names) < 2:
        raise _refusal("A night has at least two players. Name them all, the winner first.")
    if tally.placings[0].out_by:
        raise _refusal(f"{names[0]} won, so nobody knocked them out.")
    mentioned = [name for placing in tally.placings for name in placing.out_by]
    if absent := [n for n in dict.fromkeys([*mentioned, tally.target]) if n and n not in names]:
        raise _refusal(f"The finishing order does not have {listed(absent, 'or')}.")
    for placing in tally.placings:
        check_placing(rules, placing)
    fixed = [placing.first_out for placing in tally.placings if placing.first_out]
    if len(set(fixed)) < len(fixed) or not all(1 <= place <= len(names) for place in fixed):
        raise _refusal(f"Players first go out in different places, from 1 to {len(names)}.")
    claimed = _unnamed_knockouts(tally).total()
    claimed += sum(len(placing.knocked_out_by) for placing in tally.placings)
    entries = len(names) + sum(placing.re_entries for placing in tally.placings)
    if claimed >= entries:
        went_out = counted(entries - 1, "player")
        raise _refusal(f"There are {claimed} knock-outs, but only {went_out} went out.")


def check_placing(rules: Ruleset, placing: Placing) -> None:
    name = placing.name
    if name in placing.out_by:
        raise _refusal(f"{name} cannot knock themselves out.")
    if min(placing.rebuys, placing.re_entries, placing.knockouts) < 0:
        raise _refusal(f"{name} cannot have fewer than no rebuys or knock-outs.")
    if placing.rebuys > rules.rebuys.each:
        allowed = f"{rules.name} allows {rules.rebuys.each or 'none'} (rebuys.each)"
        raise _refusal(f"{name} has {counted(placing.rebuys, 'rebuy')}, but {allowed}.")
    if placing.re_entries > rules.re_entry.each:
        allowed = f"{rules.name} allows {rules.re_entry.each or 'none'} (re_entry.each)"
        raise _refusal(f"{name} re-entered {counted(placing.re_entries, 'time')}, but {allowed}.")
    if placing.add_on and not rules.add_on.chips:
        raise _refusal(f"{name} has an add-on, but {rules.name} has none (add_on.chips).")
    if placing.first_out and not rules.rebuys.fixes_place:
        raise _refusal(f"In {rules.name}, buying in again fixes no place (rebuys.fixes_place).")
    if placing.high_hand and not rules.points.high_hand:
        raise _refusal(f"{rules.name} gives nothing for the high hand (points.high_hand).")


def _refusal(message: str) -> HoldemError:
    return HoldemError(message, title="Not recorded")
