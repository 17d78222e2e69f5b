"""The same work, done by other libraries. Each is imported only when it is measured."""

import random
import warnings
from collections.abc import Sequence
from pathlib import Path

from speed_rows.measuring import Work

SEATS, STACK, BLINDS = 6, 200, (1, 2)


def pokerkit_hand(*, at_random: bool = False) -> Work:
    """Everyone calls down; or picks evenly among calling, folding to a bet, and any raise."""
    from pokerkit import Automation, NoLimitTexasHoldem

    table = NoLimitTexasHoldem(tuple(Automation), True, 0, BLINDS, BLINDS[1])
    rng = random.Random(0)

    def play() -> int:
        state = table(STACK, SEATS)
        while state.status:
            kinds = ["call"]
            if at_random:
                least = state.min_completion_betting_or_raising_to_amount
                kinds += ["fold"] * bool(state.checking_or_calling_amount) + ["raise"] * bool(least)
            kind = rng.choice(kinds)
            if kind == "call":
                state.check_or_call()
            elif kind == "fold":
                state.fold()
            else:
                most = state.max_completion_betting_or_raising_to_amount
                state.complete_bet_or_raise_to(rng.randint(least, most))
        return 1

    return play


def pokerkit_replay(path: str) -> Work:
    """It loads a PHH file, and steps through each hand to its end."""
    from pokerkit import HandHistory

    def replay() -> int:
        with Path(path).open("rb") as file, warnings.catch_warnings(action="ignore"):
            return sum(bool(list(history)) for history in HandHistory.load_all(file))

    return replay


def texasholdem_hand() -> Work:
    from texasholdem import ActionType, PlayerState, TexasHoldEm

    def play() -> int:
        table = TexasHoldEm(STACK, BLINDS[1], BLINDS[0], SEATS)
        table.start_hand()
        while table.is_hand_running():
            owes = table.players[table.current_player].state == PlayerState.TO_CALL
            table.take_action(ActionType.CALL if owes else ActionType.CHECK)
        return 1

    return play


def eval7_ranking(hands: Sequence[Sequence[str]]) -> Work:
    import eval7

    converted = [[eval7.Card(card) for card in hand] for hand in hands]
    return lambda: len(list(map(eval7.evaluate, converted)))


def eval7_equity(hole: Sequence[str], trials: int) -> Work:
    """Its own compiled routine, against one random hand."""
    import eval7

    cards, deck = [eval7.Card(card) for card in hole], eval7.Deck().cards
    any_two = [((one, other), 1.0) for at, one in enumerate(deck) for other in deck[:at]]

    def simulate() -> int:
        eval7.py_hand_vs_range_monte_carlo(cards, any_two, [], trials)
        return trials

    return simulate


def phevaluator_omaha_equity(hole: Sequence[int], trials: int) -> Work:
    """A loop that deals a board and one random hand, and ranks both. Its cards number as ours."""
    from phevaluator import evaluate_omaha_cards

    deck, rng = [card for card in range(52) if card not in hole], random.Random(0)

    def simulate() -> int:
        lead = 0
        for _ in range(trials):
            cards = rng.sample(deck, 9)
            ours, theirs = evaluate_omaha_cards(*cards[:5], *hole), evaluate_omaha_cards(*cards)
            lead += (ours < theirs) - (ours > theirs)
        return trials

    return simulate
