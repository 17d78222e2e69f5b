"""`holdem league`: keep a season in step with a real league."""

from typing import Annotated

import typer

from holdem_tui.cli.options import SaveArgument, argument

app = typer.Typer(help="Keep a season in step with your real league.", no_args_is_help=True)


@app.command()
def record(
    save: SaveArgument,
    names: Annotated[list[str], argument("NAME...", "The finishing order, the winner first.")],
) -> None:
    """Enter a real night as the season's next week."""
    from holdem_tui.league.season.news import night_report
    from holdem_tui.league.season.tally import Placing, Tally
    from holdem_tui.saves.opening import open_save

    with open_save(save) as opened:
        season = opened.record_night(Tally(tuple(map(Placing, names))))
    print(night_report(season, season.week - 1))
