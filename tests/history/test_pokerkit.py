"""PokerKit as an oracle. docs/hands.md lists each place where it parts from the house rules."""

import io
import random
import warnings
from collections import Counter

import pytest

from holdem_tui import load_ruleset
from holdem_tui.history.formats.games import FILE_GAMES
from holdem_tui.history.formats.phh import VARIANTS
from holdem_tui.history.formats.phh.write import phh_entry
from holdem_tui.history.hand_files import entries_in
from holdem_tui.history.record import records_in
from holdem_tui.history.replay import check
from holdem_tui.play.session import Session
from holdem_tui.play.start import new_session
from holdem_tui.poker.events import PriceStands
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.positions import from_button
from holdem_tui.poker.setup import Staging
from holdem_tui.rules.structure import table_rules
from tests.history.hands import play_out, random_action
from tests.history.oracle import Duel, TheirHistory, assert_only_odd_chips_differ


@pytest.mark.parametrize("code", VARIANTS)
def test_random_hands_agree_action_by_action(code):
    count = 300 if code == "NT" else 80
    duels = [Duel(code, random.Random(f"{code} {number}")) for number in range(count)]
    finished = sum(duel.play() for duel in duels)
    assert finished > 0.8 * count
    differing = sum(duel.differences.total() for duel in duels)
    assert differing < 0.06 * sum(duel.decisions for duel in duels)


def read_back(records):
    """Both readers must end each exported hand on its stacks. Counts how PokerKit did."""
    text = "".join(phh_entry(record, number) for number, record in enumerate(records, 1))
    verdicts = [check(entry) for entry in entries_in(text, "export")]
    assert [(v.status, v.reason) for v in verdicts] == [("ok", None)] * len(records)
    outcomes = Counter()
    histories = TheirHistory.load_all(io.BytesIO(text.encode()))
    for record, history in zip(records, histories, strict=True):
        if any(isinstance(event, PriceStands) for event in record.events):
            outcomes["short big blind"] += 1
            continue
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            *_, state = history
        assert not state.status
        if state.stacks == history.finishing_stacks:
            outcomes["same"] += 1
        else:
            scale = 100 if record.setup.cash else 1
            stacks = [round(scale * stack, 6) for stack in state.stacks]
            assert_only_odd_chips_differ(record, dict(zip(history.seats, stacks, strict=True)))
            outcomes["odd chips"] += 1
    return outcomes


class Erratic:
    """It thinks far faster than the real opponents, and gets into odder spots."""

    def __init__(self, seed):
        self.rng = random.Random(seed)

    def act(self, view):
        if self.rng.random() < 0.4:
            return view.legal.check_or_fold()
        return random_action(view.legal, view.setup.chip, self.rng)


def test_simulated_hands_end_on_the_same_stacks_in_both_readers():
    houses = [
        load_ruleset("home-league", ["level_minutes=8"]),
        load_ruleset("blinds-up", ["max_entrants=12", "absence.away_percent=2"]),
        load_ruleset("home-league", ["level_minutes=8", "antes.paid_by='big-blind'"]),
        load_ruleset("blinds-up", ["antes.paid_by='everyone'", "slip_percent=20"]),
    ]
    records, night = [], 0
    while night < len(houses):
        usual = new_session(houses[night], players=15, seed=night)
        bots = dict.fromkeys((entrant.name for entrant in usual.entrants), Erratic(night))
        records += records_in(Session(usual.game, usual.entrants, bots=bots).run())
        night += 1
    setups = [record.setup for record in records]
    assert any(setup.button not in setup.stacks for setup in setups)
    assert any(setup.small_blind_seat not in setup.stacks for setup in setups)
    assert any(post.kind == "post" for setup in setups for post in setup.posts)
    assert read_back(records)["same"] > 0.9 * len(records)


@pytest.mark.parametrize("code", VARIANTS)
def test_cash_hands_of_each_variant_end_on_the_same_stacks_in_both_readers(code):
    game, betting = VARIANTS[code]
    table = table_rules(load_ruleset("kill-pot", [f"betting='{betting}'"]))
    rng = random.Random(code)
    # In limit, deep stacks and at most four wagers a round keep clear of the known differences.
    depths = [4000] if betting == "fixed-limit" else [300, 1000, 4000]
    records = []
    while len(records) < 25:
        stacks = dict(enumerate(rng.choices(depths, k=rng.randint(2, 6)), 1))
        setup = table.set_up(FILE_GAMES[game], stacks, from_button(1, stacks))
        record = play_out(Hand(setup, Staging(len(records))), rng)
        wagers = Counter(a.round for a in record.actions if a.do in ("bet", "raise"))
        if betting != "fixed-limit" or max(wagers.values(), default=0) <= 4:
            records.append(record)
    assert read_back(records)["same"] >= 15
