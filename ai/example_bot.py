"""A bot to copy. Try it: holdem arena ai/example_bot.py:PairBot novice"""

from holdem_tui import Action


class PairBot:
    """Raises with a pair, calls when that is cheap, and otherwise gives up."""

    def act(self, view):
        legal = view.legal
        # A card is a number from 0 to 51; its rank, from 0 (a deuce) to 12, is card // 4.
        ranks = [card // 4 for card in view.cards + view.board]
        has_pair = any(ranks.count(card // 4) > 1 for card in view.cards)
        if has_pair and legal.min_raise is not None and legal.to_call < view.pot / 4:
            return Action("raise", legal.min_raise)
        if has_pair or legal.to_call <= view.pot / 5:
            return Action("call")  # a check, when it is free
        return Action("fold")
