"""What a finished hand shows of how each player differs from sound play."""

from collections.abc import Iterator
from functools import lru_cache

from holdem_tui.ai.holdem.baseline import (
    SIZE_NAMES,
    is_shove,
    size_faced,
    size_name,
    size_raised,
    usual_before_the_flop,
    way_of_folding,
)
from holdem_tui.ai.holdem.board import board_of
from holdem_tui.ai.holdem.likelihood import by_holding
from holdem_tui.ai.holdem.parameters import BASELINE, RIVER
from holdem_tui.ai.holdem.policy import FIRST_RAISE_ROW, FOLD_ROW
from holdem_tui.ai.holdem.reading import ExactReading, reading_of
from holdem_tui.ai.holdem.starting_hands import holding_index
from holdem_tui.ai.model.ranges import normalised
from holdem_tui.ai.model.spot import PublicState, Spot, replay
from holdem_tui.ai.model.tendencies import Observation, sized
from holdem_tui.poker.actions import RAISES
from holdem_tui.poker.cards import Card
from holdem_tui.poker.view import View


def observations(view: View) -> list[Observation]:
    return _observations(replay(view), tuple(sorted(view.shown.items())))


@lru_cache(4)
def _observations(
    state: PublicState, shown: tuple[tuple[int, tuple[Card, ...]], ...]
) -> list[Observation]:
    """Cached, since every seat at the table sees the same hand."""
    seen: list[Observation] = []
    usuals = [usual_before_the_flop(s) for s, _ in state.decisions if not s.board]
    if len(usuals) < len(state.decisions):
        reading = reading_of(state)
        steps = reading.steps()[::-1][len(usuals) :]
        usuals += [_usual_after_the_flop(before, spot) for before, (spot, _), _ in steps]
        seen += _at_the_showdown(state, reading, dict(shown))
    for (spot, acted), chances in zip(state.decisions, usuals, strict=True):
        for tendency, usual in chances:
            if tendency.startswith("folds"):
                was_shown = acted.do == "fold"
            elif tendency == "enters":
                was_shown = acted.do != "fold"
            elif tendency == "shoves":
                was_shown = acted.do in RAISES and is_shove(spot, acted.to)
            elif was_shown := acted.do in RAISES:
                size = size_name(spot, acted.to)
                seen += [
                    Observation(acted.seat, sized(tendency, name), name == size, 0)
                    for name in SIZE_NAMES
                ]
            seen.append(Observation(acted.seat, tendency, was_shown, usual))
    return seen


def _usual_after_the_flop(reading: ExactReading, spot: Spot) -> Iterator[tuple[str, float]]:
    usual = (reading.sound_play(spot).chances @ reading.kinds(spot, spot.seat)).tolist()
    if spot.to_call:
        way = way_of_folding(spot, spot.seat)
        yield way, usual[FOLD_ROW]
        if way == "folds_when_raised":
            yield sized(way, size_raised(spot, spot.seat)), usual[FOLD_ROW]
        else:
            is_small = size_faced(spot) < BASELINE.middle_bet
            yield "folds_to_small" if is_small else "folds_to_large", usual[FOLD_ROW]
    if spot.may_raise:
        yield "raises" if spot.to_call else "bets", sum(usual[FIRST_RAISE_ROW:])


def _at_the_showdown(
    state: PublicState, reading: ExactReading, shown: dict[int, tuple[Card, ...]]
) -> Iterator[Observation]:
    """Whether each wager was made with air, and how often it is when the hand goes that way."""
    wagers = [one for one in state.decisions if one.spot.board and one.acted.do in RAISES]
    if not (shown and wagers):
        return
    last = wagers[-1].acted
    first = last.seat if last.round == RIVER else state.live[0]
    river = board_of(state.board)
    values = river.values[river.columns]
    for spot, acted in wagers:
        if acted.seat not in shown:
            continue
        held, weights = holding_index(shown[acted.seat]), by_holding(reading.ranges[acted.seat])
        if first in shown and acted.seat != first and state.setup.showdown != "everyone":
            # A beaten hand may be thrown away unseen, so compare like with like.
            wins = values >= values[holding_index(shown[first])]
            weights = weights * (wins == wins[held])
        board = board_of(spot.board)
        is_air = board.is_air[board.columns]
        usual = float(normalised(weights * river.is_open) @ is_air)
        for tendency in ("bluffs", sized("bluffs", size_name(spot, acted.to))):
            yield Observation(acted.seat, tendency, bool(is_air[held]), usual)
