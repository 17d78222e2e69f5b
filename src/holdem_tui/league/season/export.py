"""The standings as JSON and CSV. docs/season.md describes both, and their fields never change."""

from typing import Any

from holdem_tui.exports import Cell, csv_text, money_cell
from holdem_tui.league.season.ledger import FUNDS, ledger
from holdem_tui.league.season.standings import known_weeks, standings
from holdem_tui.league.season.state import Season
from holdem_tui.league.tournament.events import Finish


def season_json(season: Season) -> dict[str, Any]:
    """Money is in cents."""
    funds = ledger(season)
    return {
        "ruleset": season.rules.name,
        "weeks": season.weeks,
        "weeks_played": season.weeks_played,
        "qualifiers": season.rules.season.qualifiers,
        "person": season.person,
        "champion": season.champion,
        "standings": [
            {
                "rank": row.rank,
                "name": row.name,
                "points": row.points,
                "qualifies": row.qualifies,
                "tie_break": row.tie_break or None,
                "carried": row.carried or 0,
                "weekly_points": [row.scores.get(w) for w in range(1, season.weeks_played + 1)],
                "dropped_weeks": sorted(row.dropped),
                "played": len(row.scores),
                "wins": row.wins,
                "knockouts": row.knockouts,
                "paid": row.paid,
                "prizes": row.prizes,
                "bounties": row.bounties,
                "net": row.net,
            }
            for row in standings(season)
        ],
        "nights": [
            {"week": week, "places": [_finish_json(finish) for finish in result.places]}
            for week, result in season.nights.items()
        ],
        "funds": {
            fund: {
                "in": funds.paid_in(fund),
                "out": funds.paid_out(fund),
                "balance": funds.balance(fund),
            }
            for fund in FUNDS
        },
    }


def standings_csv(season: Season) -> str:
    """Money is in dollars."""
    weeks = known_weeks(season)
    headings = "rank name points qualifies tie_break played wins knockouts paid prizes bounties net"
    rows: list[list[Cell]] = [[*headings.split(), *(f"week_{week}" for week in weeks)]]
    rows += [
        [
            *(row.rank, row.name, row.points, "yes" if row.qualifies else "no", row.tie_break),
            *(len(row.scores), row.wins, row.knockouts),
            *map(money_cell, (row.paid, row.prizes, row.bounties, row.net)),
            *map(row.scores.get, weeks),
        ]
        for row in standings(season)
    ]
    return csv_text(rows)


def nights_csv(season: Season) -> str:
    """A row for each finish of each night."""
    headings = ["week", "place", "name", "points", "knockouts", "paid", "prize", "bounty"]
    rows: list[list[Cell]] = []
    for week, result in season.nights.items():
        for finish in result.places:
            money = map(money_cell, (finish.paid, finish.prize, finish.bounty))
            rows.append([week, finish.place, finish.name, finish.points, finish.knockouts, *money])
    return csv_text([headings, *rows])


def ledger_csv(season: Season) -> str:
    """A row for each night, with what each fund took in and paid out."""
    headings = ["week", "entrants", *(f"{fund}_{way}" for fund in FUNDS for way in ("in", "out"))]
    rows: list[list[Cell]] = []
    for entry in ledger(season).entries:
        money = [way[fund] for fund in FUNDS for way in (entry.paid_in, entry.paid_out)]
        rows.append([entry.week, entry.entrants, *map(money_cell, money)])
    return csv_text([headings, *rows])


def _finish_json(finish: Finish) -> dict[str, Any]:
    public = ("name", "place", "prize", "bounty", "points", "paid", "knockouts")
    return {key: getattr(finish, key) for key in public}
