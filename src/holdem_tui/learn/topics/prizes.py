"""What a tournament is played for: money, points, bounties and the season."""

from holdem_tui.errors import HoldemError
from holdem_tui.league.scoring import place_points, prizes, standings_prizes
from holdem_tui.learn.topics.house_text import house_text
from holdem_tui.learn.topics.night import blinds_text, chip_names, field_sizes
from holdem_tui.learn.topics.topic import (
    Chapter,
    Claim,
    Claims,
    Figures,
    chosen,
    example,
    ours,
    printed,
)
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.formula import names_in
from holdem_tui.rules.loading.championship import championship_rules
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import Qualifier, championship_stack, has_season
from holdem_tui.text import counted, dollars, listed, ordinal

CHAPTER = Chapter("Prizes", when=lambda rules: not rules.is_cash)

_PURPOSES = {
    "purse": "the night's prizes",
    "championship": "the championship fund",
    "bounty": "the bounty",
    "equipment": "the equipment fund",
    "knockout": "a bounty on your own head",
}
# What a points formula's names stand for, where that is not plain.
_NAMES = {
    "knockouts": "is how many players you knock out, and a shared one counts for each",
    "rebuys": "is how often you rebuy or re-enter",
    "all_rebuys": "is everyone's rebuys and re-entries",
    "purse": "is the night's prize money, in dollars",
    "week": "is the week of the season, and 1 for a night on its own",
}


def _scores_points(rules: Ruleset) -> bool:
    points = rules.points
    return points.formula.strip() != "0" or any(
        (*points.places, points.consolation, points.bounty, points.high_hand)
    )


def _shares_text(rules: Ruleset, shares: tuple[int, ...]) -> str:
    if len(shares) == 1:
        return "all to the winner"
    if rules.payouts.out_of == 100:
        return ", ".join(f"{share}%" for share in shares)
    return " : ".join(map(str, shares))


@CHAPTER.topic("The buy-in", Ruling.BUY_IN, when=lambda rules: rules.buy_in.total)
def buy_in(rules: Ruleset) -> Claims:
    paid = {key: cents for key in _PURPOSES if (cents := getattr(rules.buy_in, key))}
    purposes = _PURPOSES | house_text(rules, Ruling.BUY_IN).fund_names
    parts = [f"{dollars(cents)} for {purposes[key]}" for key, cents in paid.items()]
    yield chosen(
        f"A night costs {dollars(rules.buy_in.total)}: {listed(parts)}.",
        " ".join(f"buy_in.{key}" for key in paid),
    )


def payout_table(rules: Ruleset) -> Figures:
    table = dict(sorted(rules.payouts.table.items()))
    places = max(map(len, table.values()))
    rows = tuple(
        (str(entrants), *map(dollars, row), *[""] * (places - len(row)))
        for entrants, row in table.items()
    )
    return Figures(("Entrants", *map(ordinal, range(1, places + 1))), rows)


@CHAPTER.topic(
    "Payouts",
    Ruling.PAYOUTS,
    Ruling.CHAMPIONSHIP,
    when=lambda rules: rules.buy_in.purse or rules.payouts.shares,
    cite=lambda rules: Ruling.PAYOUTS if rules.buy_in.purse else Ruling.CHAMPIONSHIP,
)
def payouts(rules: Ruleset) -> Claims:
    terms = rules.payouts
    has_table = terms.method == "table" and bool(terms.table)
    if has_table:
        text = "The prizes come from a table, by how many entered."
        yield chosen(text, "payouts.method payouts.table", grid=payout_table(rules))
    if terms.shares:
        starts = sorted(terms.shares)
        rows = tuple((field_sizes(starts, n), _shares_text(rules, terms.shares[n])) for n in starts)
        yield chosen(
            f"{'A field not in that table is' if has_table else 'The prizes are'} paid in "
            f"shares. Each prize below first is rounded down to a multiple of "
            f"{dollars(terms.round_to)}, and the winner takes what remains.",
            "payouts.shares payouts.out_of payouts.round_to",
            grid=Figures(("Entrants", "Shares, first place first"), rows),
        )
    if not rules.buy_in.purse:
        yield ours("The money is the season's fund. Played as a single night, there is none.")
    yield printed(
        "Players may not agree a different split of the money or the points.", rule=Ruling.PAYOUTS
    )


def _repeat_winner() -> Claim:
    text = "Win again the next week, and you collect the bounty on your own head."
    return chosen(text, "season.repeat_winner_collects")


@CHAPTER.topic("The bounty", Ruling.BOUNTY_ON_WINNER, when=lambda rules: rules.buy_in.bounty)
def bounty(rules: Ruleset) -> Claims:
    each, collects = rules.buy_in.bounty, rules.season.repeat_winner_collects
    yield chosen(
        f"{dollars(each)} from every entrant becomes a price on the night's winner. Knock that "
        "player out the following week, and it is yours.",
        "buy_in.bounty",
    )
    yield ours("So there is no bounty in the first week, or on a night outside a season.")
    yield ours(
        "A shared knock-out divides it, with any spare cent going left of the button first. If "
        f"its wearer stays home{'' if collects else ' or wins again'}, it is added to the next "
        "bounty."
    )
    if collects:
        yield _repeat_winner()
    yield ours(
        "The last week's bounty is in play at the championship. If nobody collects it there, "
        "the champion does."
    )
    if collects:
        return
    yield example(
        "You win a night of 15 players, and then a night of 20. Whoever knocks you out the week "
        f"after gets {dollars(35 * each)}."
    )


@CHAPTER.topic("A bounty on every player", when=lambda rules: rules.buy_in.knockout)
def knockout_bounty(rules: Ruleset) -> Claims:
    yield chosen(
        f"Knock anyone out and you collect {dollars(rules.buy_in.knockout)}. Players who share "
        "a knock-out share the money, and the night's winner keeps their own.",
        "buy_in.knockout",
    )


@CHAPTER.topic("Points", Ruling.POINTS_FORMULA, Ruling.POINTS_TABLE, when=_scores_points)
def points(rules: Ruleset) -> Claims:
    terms = rules.points
    has_formula = terms.formula.strip() != "0"
    if has_formula:
        yield chosen(f"Every finisher scores by this sum: {terms.formula}.", "points.formula")
    used = names_in(terms.formula)
    if meanings := [f"{name} {meaning}" for name, meaning in _NAMES.items() if name in used]:
        yield ours(f"In it, {'; '.join(meanings)}.")
    if terms.decimals:
        text = f"A night's points are rounded to {counted(terms.decimals, 'decimal place')}."
        yield chosen(text, "points.decimals")
    if terms.places:
        each = [f"{score} for {ordinal(place)}" for place, score in enumerate(terms.places, 1)]
        start = "On top of that come" if has_formula else "The top places score"
        if "place_points" in used:
            start = "Its place_points are"
        yield chosen(f"{start} {listed(each)}.", "points.places")
    if terms.consolation:
        yield chosen(f"A consolation place scores {terms.consolation}.", "points.consolation")
        yield ours("That is everyone else who reaches the final table.")
    if terms.bounty:
        yield chosen(f"Knocking out the bounty player scores {terms.bounty}.", "points.bounty")
        otherwise = ", or else someone drawn at the start" if terms.draw_target else ""
        yield ours(f"That player is last week's winner{otherwise}.", "points.draw_target")
        if rules.season.repeat_winner_collects:
            yield _repeat_winner()
    if terms.high_hand:
        yield chosen(f"The high hand scores {terms.high_hand}.", "points.high_hand")
        yield ours("That is the best hand that anyone shows down all night.")
        if terms.least_high_hand != "any":
            least = terms.least_high_hand.replace("-", " ")
            text = f"The least hand that counts: {least}. Without one, nobody gets the points."
            yield chosen(text, "points.least_high_hand")
    if terms.bounty or terms.high_hand:
        yield ours("Players who share one of these bonuses each get all of it.")
    if rules.rebuys.fixes_place:
        yield chosen(
            "Your place for points is fixed when you first lose your chips. If you buy in again, "
            "you play on for the money.",
            "rebuys.fixes_place",
        )
    entrants = min(20, rules.max_entrants)
    scores = [
        f"{ordinal(place)} scores {place_points(rules, entrants, place)}"
        for place in sorted({1, 2, min(5, entrants), entrants})
    ]
    none = [
        name for name in ("knock-outs", "rebuys") if any(name.replace("-", "") in n for n in used)
    ]
    night = f"{entrants} entrants" + f" and no {listed(none, 'or')}" * bool(none)
    yield example(f"With {night}{', in week 1' * ('week' in used)}, {listed(scores)}.")
    if "knockouts" in used:
        total = place_points(rules, entrants, 2, knockouts=1)
        yield example(f"With one knock-out, 2nd scores {total}.")


@CHAPTER.topic("The season", Ruling.SEASON, Ruling.POINTS_TABLE, when=has_season)
def season(rules: Ruleset) -> Claims:
    terms = rules.season
    yield printed("Points add up over a season, which ends in a championship.")
    weeks = counted(terms.weeks, "week")
    yield chosen(f"It runs for {weeks} before that, with one tournament a week.", "season.weeks")
    if terms.drop_worst:
        text = f"Each player's worst weeks are left out: {terms.drop_worst} of them."
        yield chosen(text, "season.drop_worst")
    if terms.fee:
        yield chosen(
            f"Each player pays a {dollars(terms.fee)} fee on their first night, which goes to the "
            "championship fund.",
            "season.fee",
        )
    if terms.prizes:
        each = [f"{prize} for {ordinal(rank)}" for rank, prize in enumerate(terms.prizes, 1)]
        text = f"The final standings are paid from the championship fund: {listed(each)}."
        yield chosen(text, "season.prizes")
        yield ours(
            "They are paid from the top for as long as the fund lasts, and a share is rounded down "
            f"to a multiple of {dollars(rules.payouts.round_to)}. The championship is played for "
            "the rest."
        )
    yield ours(
        "Players level on points are parted by who has more wins, then more second places, and "
        "so on down. After that it is the latest week's finish, and last of all a drawn card."
    )


@CHAPTER.topic("The championship", Ruling.CHAMPIONSHIP, Ruling.POINTS_TABLE, when=has_season)
def championship(rules: Ruleset) -> Claims:
    terms = rules.season
    yield chosen(f"It has {terms.qualifiers} seats.", "season.qualifiers")
    enough = "enough weeks" if terms.min_weeks else "a week"
    yield ours(
        "They go to the top of the standings. If too few have played, everyone who played "
        f"{enough} is in. There is no buy-in."
    )
    if terms.min_weeks:
        text = f"You must play at least {counted(terms.min_weeks, 'week')} to qualify."
        yield chosen(text, "season.min_weeks")
        yield ours(
            "If you fall short, your seat passes down the standings. If fewer than two have "
            "played enough, the leaders make up the two."
        )
    if terms.seat_by_rank:
        yield chosen("Your rank in the season decides your seat.", "season.seat_by_rank")
        yield ours(
            "Ranks are dealt to the tables back and forth (1, 2, 2, 1 and so on), to keep them "
            "even. At a single table, the leader has the button."
        )
    if not terms.championship:
        yield ours("It is played like any other night, without a standby list or points.")
    try:
        final = championship_rules(rules)
    except HoldemError as error:
        yield example(f"Its own rules do not load: {error.message}")
        return
    yield from _stacks(rules, final)
    if terms.championship:
        yield from _own_rules(rules, final)


def _stacks(weekly: Ruleset, final: Ruleset) -> Claims:
    chips, seats = weekly.season.championship_chips, weekly.season.qualifiers
    key = "season.championship_chips"
    if not chips:
        return
    if not isinstance(chips, str):
        ranks = [ordinal(rank) for rank in range(1, len(chips[:seats]) + 1)]
        ranks[-1] += " and below" * (len(chips) < seats)
        grid = Figures(
            ("Rank", "Chips"), tuple(zip(ranks, map("{:,}".format, chips), strict=False))
        )
        yield chosen("Your rank among the qualifiers decides your stack.", key, grid=grid)
        return
    yield chosen(f"Your season decides your stack, by this sum: {chips}.", key)
    yield ours("It is rounded up to a chip, and is at least a big blind.")
    who = Qualifier(2, seats, 100, 1, weekly.season.weeks)
    told = {"rank": "ranked 2nd", "points": "on 100 points", "wins": "with one win"}
    told["weeks"] = "who came every week"
    record = "".join(f" {words}" for name, words in told.items() if name in names_in(chips))
    yield example(f"A qualifier{record} starts with {championship_stack(weekly, final, who):,}.")


def _own_rules(weekly: Ruleset, final: Ruleset) -> Claims:
    key = "season.championship"
    numbers = range(1, len(final.levels) + 1)
    differing = [n for n in numbers if blinds_text(final, n) != blinds_text(weekly, n)]
    if differing:
        blinds = [blinds_text(final, level) for level in numbers[differing[0] - 1 :]]
        yield chosen(f"From level {differing[0]} its blinds are {listed(blinds)}.", key)
    for pause in final.breaks:
        if pause not in weekly.breaks:
            text = f"It has a {pause.minutes}-minute break after level {pause.after_level}."
            yield chosen(text, key)
            if pause.chips_out:
                yield ours(f"The {chip_names(pause.chips_out)} go out at that break.", key)
    if weekly.has_fund:
        players = min(20, weekly.max_entrants)
        entries = players * weekly.season.weeks
        fund = entries * weekly.buy_in.championship + players * weekly.season.fee
        left = fund - sum(standings_prizes(weekly, fund, players))
        paid = prizes(final, weekly.season.qualifiers, left)
        shares = final.payouts.shares
        split = _shares_text(final, shares[max(shares)]) if shares else "all to the winner"
        yield ours(f"The season's fund is shared {split}, with any remainder to first.", key)
        yield example(
            f"{entries} entries{f' by {players} players' * bool(weekly.season.fee)} in a season "
            f"make a fund of {dollars(fund)}, which {'after the standings ' * (left < fund)}"
            f"pays {listed([dollars(prize) for prize in paid]) or 'nothing'}."
        )
