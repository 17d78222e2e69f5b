"""A fake wall clock, simulated nights to copy, and a host who enters them at the desk."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from holdem_tui import load_ruleset
from holdem_tui.desk import check_in, knockouts
from holdem_tui.desk.questions import Unanswered
from holdem_tui.desk.state import Booking
from holdem_tui.league.field import opponent_names
from holdem_tui.league.tournament import events as e
from holdem_tui.league.tournament.state import Terms
from holdem_tui.saves.desk import create_desk
from tests.league.nights import Folder, Shover, new_tournament, session_for, wild_session

NAMES = [name for name, _ in zip(opponent_names(), range(40), strict=False)]
EVENING = 1_800_000_000


class Wall:
    def __init__(self):
        self.now = EVENING

    def wait(self, save, seconds):
        """With the desk awake. Returns each bell that rang, with the seconds until it did."""
        bells = []
        for second in range(1, seconds + 1):
            self.now += 1
            if bell := save.tick():
                bells.append((second, int(bell)))
        save.keep()
        return bells

    def jump(self, save, seconds):
        """The same, in one step."""
        self.now += seconds
        if save.gap:
            save.settle_gap(play_went_on=True)
        save.tick()
        save.keep()


def started(ruleset="home-league", players=20, changes=(), seed=1, **terms):
    """With the seats drawn and the clock running."""
    save = create_desk(load_ruleset(ruleset, changes), Booking(seed, Terms(**terms)))
    names = NAMES[:players] if isinstance(players, int) else players
    save.enter(partial(check_in.arrive, typed=names))
    save.enter(check_in.draw_seats)
    save.pause_or_resume()
    return save


def enter(save, entry, *answers, oracle=None):
    """Each answer is an option's text. Returns the questions that were asked."""
    given, left = {}, list(answers)
    while True:
        try:
            save.enter(entry, given)
        except Unanswered as stop:
            question = stop.question
            assert left or oracle, f"It also asks: {question}"
            given[question] = question.options.index(left.pop(0)) if left else oracle(question)
        else:
            assert not left, f"It never asked for {left}"
            return [question.title for question in given]


def out(save, name, *answers, by=(), oracle=None):
    entry = partial(knockouts.knock_out, out_by={name: by})
    return enter(save, entry, *answers, oracle=oracle)


def play_down(save, left=1):
    """The last in the seats goes out to the first."""
    while save.desk.night.players_left > left:
        first, *_, last = save.desk.night.playing
        out(save, last.name, by=[first.name], oracle=lambda q: int(q.options == ("yes", "no")))


def news(save):
    return " ".join(note.text for note in save.desk.state.news)


def seated(save, table):
    return dict(save.desk.night.tables[table].seats)


class Round(NamedTuple):
    """A round of simulated hands in which someone lost their chips."""

    clock: int
    busts: list
    events: list

    def answer(self, desk, question):
        """As someone who watched it would."""
        if question.options == ("yes", "no"):
            kind = e.ChipsBought if "rebuy" in question.title else e.ReEntered
            bought = [event.name for event in self.events if isinstance(event, kind)]
            return int(question.title.split()[1] not in bought)
        if "button" in question.title:
            # The desk's seats are not the simulation's, so it is put where odd cents fall alike.
            first = next((bust.by[0] for bust in self.busts if len(bust.by) > 1), None)
            return (desk.night.seat_of(first)[1] - 2) % len(question.options) if first else 0
        ties = [event for event in self.events if isinstance(event, e.TieBroken)]
        order = [ties[0].higher, *(tie.lower for tie in ties)]
        return int(order.index(question.options[0]) > order.index(question.options[1]))


class Duellist:
    """One player shoves and the next calls, so players go out one at a time."""

    def act(self, view):
        is_turn = view.setup.table % 2 == view.setup.number % 2
        in_already = sum(acted.do in ("raise", "call") for acted in view.actions)
        return (Shover() if is_turn and in_already < 2 else Folder()).act(view)


def simulate(rules, names, seed, terms=None, is_calm=False):
    """Returns its rounds, its night and its result. Everyone takes whatever is offered."""
    game, rounds = new_tournament(rules, names, seed, terms), []
    bust = game.director.bust

    def watched(busts):
        if not busts:
            return
        flow, answer = bust(busts), None
        rounds.append(Round(game.state.clock, list(busts), []))
        with suppress(StopIteration):
            while True:
                rounds[-1].events.append(step := flow.send(answer))
                answer = yield step

    game.director.bust = watched
    list((session_for(game, others=Duellist) if is_calm else wild_session(game, seed)).run())
    return rounds, game.state, game.result()
