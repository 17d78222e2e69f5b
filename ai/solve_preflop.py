"""Write tables/preflop.npz: opening, defending and re-raising ranges, by depth and position.

Run it with the project's Python, after fit_pot_shares.py. It takes about four minutes.

It is CFR+ on a model of the game. One player opens; those behind answer in turn, and the first who
does not fold plays on alone against the opener, at a risk of running into a big hand behind. A pot
that sees a flop is divided by `pot_share`. `preflop_crowds.py` has the pots that several are in.
"""

import numpy as np
from preflop_crowds import Crowd
from preflop_model import CALL, FOLD, JAM, RAISE, Decision, exposed

from holdem_tui.ai.holdem import charts
from holdem_tui.ai.holdem import starting_hands as hands
from holdem_tui.ai.holdem.parameters import RAISING

ITERATIONS = 400
CROWD_ITERATIONS = 150

MEETS = (hands.meetings() * hands.DEALT).T.astype(np.float32)
WINS = (hands.wins() * hands.DEALT).T.astype(np.float32)
PLAYS = (MEETS * (hands.playability() - hands.playability()[:, None])).astype(np.float32)


class Solver:
    def __init__(self, depth, ante):
        self.depth, self.ante = depth, ante
        self.opener, self.answerer = np.array(charts.PAIRS).T[:, :, None]
        self.posts = (0.5 * (self.opener <= 1), np.maximum(0, 1 - 0.5 * self.answerer))
        self.dead = 1.5 + ante - sum(self.posts)
        opener_is_last = (self.answerer <= 1) & (self.opener != 1)
        self.is_last = (opener_is_last, ~opener_is_last)
        self.decisions = {}
        self.iteration = 0

    def decision(self, line, allowed):
        if line not in self.decisions:
            self.decisions[line] = Decision(allowed)
        return self.decisions[line]

    def factor(self, raises, in_position):
        sizes = [charts.raise_factor(raises, last, self.depth) for last in (False, True)]
        return np.where(in_position, sizes[1], sizes[0])

    def flop(self, bet, reaches):
        pot = 2 * bet + self.dead
        values = []
        for player in (0, 1):
            theirs = reaches[1 - player].astype(np.float32)
            mass = theirs @ MEETS + 1e-12
            position = 2 * self.is_last[player] - 1
            behind = np.maximum(self.depth - bet, 0) / pot
            share = hands.pot_share(theirs @ WINS / mass, theirs @ PLAYS / mass, position, behind)
            values.append(mass * (share * pot - bet))
        return values

    def folded(self, player, bets, reaches):
        masses = [reach.astype(np.float32) @ MEETS for reach in reaches]
        won = (-bets[player], bets[player] + self.dead)
        return [masses[1 - who] * won[who != player] for who in (0, 1)]

    def answer(self, line, bets, reaches):
        """Both players' values from here on. The first answer's fold is left to `open`."""
        player = len(line) % 2
        bet = bets[1 - player]
        size = bet * self.factor(len(line) - line.startswith("l"), self.is_last[player])
        is_open = not line.endswith("j")
        may_raise = is_open & (len(line) < 3) & (size <= RAISING.committing * self.depth)
        may_jam = is_open & (~may_raise | (self.depth <= np.where(len(line) == 1, 16, 8) * bet))
        everyone = np.ones((len(bet), hands.COUNT))
        decision = self.decision(line, (everyone * (line != "l"), 1, may_raise, may_jam))
        strategy = decision.strategy()
        values = np.zeros((2, *strategy.shape))
        for action, total in enumerate((bet, bet, size, self.depth + 0 * bet)):
            if not decision.allowed[action].any():
                continue
            onward, raised = list(reaches), list(bets)
            onward[player], raised[player] = reaches[player] * strategy[action], total
            if action == FOLD:
                values[:, action] = self.folded(player, bets, onward)
            elif action == CALL:
                values[:, action] = self.flop(bet, onward)
            else:
                values[:, action] = self.answer(line + "rj"[action == JAM], raised, onward)
            if len(line) == 1 and action != FOLD:
                is_cheap, mass = (action == CALL) & (total < self.depth), reaches[0] @ MEETS
                values[1, action] = exposed(
                    values[1, action], mass, self.answerer, total, is_cheap, self.depth, self.dead
                )
        mine = decision.learn(strategy, values[player], self.iteration)
        if len(line) == 1:
            return values[0, CALL:].sum(0), strategy[FOLD] @ MEETS
        theirs = values[1 - player].sum(0)
        return (theirs, mine) if player else (mine, theirs)

    def open(self):
        self.iteration += 1
        seats = np.arange(charts.EARLIEST + 1)[:, None]
        size = self.factor(0, seats != 1)
        everyone = np.ones((len(seats), hands.COUNT))
        may_raise = size <= RAISING.committing * self.depth
        decision = self.decision("", (everyone, seats <= 1, may_raise, self.depth <= 20))
        strategy = decision.strategy()
        values = np.zeros(strategy.shape)
        values[FOLD] = -0.5 * (seats <= 1)
        opener = self.opener[:, 0]
        for action, line, total in ((CALL, "l", 1), (RAISE, "r", size), (JAM, "j", self.depth)):
            if action == JAM and not decision.allowed[JAM].any():
                continue
            # Real players take lines that the solution does not, and those need an answer too.
            opens = (strategy[action] + 0.02 * (1 - strategy[FOLD]))[opener]
            bets = ((total + 0 * size)[opener], self.posts[1])
            met, folds = self.answer(line, bets, (opens, np.ones(opens.shape)))
            for seat in seats[:, 0]:
                value = 1.5 + self.ante - 0.5 * (seat <= 1)
                for pair in np.flatnonzero(opener == seat):
                    value = met[pair] + folds[pair] * value
                values[action, seat] = value
        decision.learn(strategy, values, self.iteration)

    def table(self, line):
        """A line that is too deep for the stacks folds."""
        if line not in self.decisions:
            return np.zeros((len(charts.PAIRS), 3, hands.COUNT), np.uint8)
        return self.decisions[line].table()


def solve(depth, ante):
    """A table for each line."""
    solver = Solver(depth, ante)
    for _ in range(ITERATIONS):
        solver.open()
    tables = {line: solver.table(line) for line in charts.LINES}
    opens = tables[""][:, 1:].sum(1) / charts.CHANCE_UNIT
    for line in charts.CROWDS:
        crowd = Crowd(depth, ante, line, opens)
        for _ in range(CROWD_ITERATIONS):
            crowd.iterate()
        tables[f"crowd_{line}"] = crowd.first.table()
    return tables


def main():
    solved = [[solve(depth, ante) for depth in charts.DEPTHS] for ante in charts.ANTES]
    tables = {
        f"after_{line}": np.array([[tables[line] for tables in row] for row in solved])
        for line in solved[0][0]
    }
    np.savez_compressed(charts.CHARTS_FILE, **tables)


if __name__ == "__main__":
    main()
