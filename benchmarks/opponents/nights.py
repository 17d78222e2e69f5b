"""How often one player wins a ten-seat night of the home league against nine of another."""

from sparring import flags, interval

from holdem_tui import load_ruleset
from holdem_tui.chance import derive
from holdem_tui.lab.workers import in_order
from holdem_tui.play.start import new_session
from holdem_tui.tournament.events import NightEnded


def night(task):
    """The first entrant's finish."""
    field, seed = task
    session = new_session(load_ruleset("home-league"), players=10, field=field, seed=seed)
    name = next(iter(session.game.state.entries))
    (ended,) = [event for event in session.run() if isinstance(event, NightEnded)]
    return next(finish for finish in ended.places if finish.name == name)


def main():
    options = flags(__doc__, nights=1_000, profile="expert", against="regular", jobs=1).parse_args()
    field = [options.profile, *[options.against] * 9]
    tasks = [(field, derive(options.seed, number)) for number in range(options.nights)]
    finishes = list(in_order(night, tasks, jobs=options.jobs))
    print("wins {:.1%} ± {:.1%}".format(*interval([finish.place == 1 for finish in finishes])))
    print("prize ${:.2f} ± ${:.2f}".format(*interval([finish.prize / 100 for finish in finishes])))
    print("place {:.2f} ± {:.2f}".format(*interval([finish.place for finish in finishes])))


if __name__ == "__main__":
    main()
