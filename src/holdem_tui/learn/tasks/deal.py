"""Questions about the start of a hand: the button, the cut, the forced bets and the cards."""

from collections.abc import Iterator, Sequence

from holdem_tui.history.narration.words import symbols
from holdem_tui.learn.tasks.examiner import Examiner
from holdem_tui.learn.tasks.task import Skill, Task, keys_for, numbered, seat_key, seat_keys
from holdem_tui.poker import events as e
from holdem_tui.poker.positions import right_of
from holdem_tui.poker.rulings import Ruling
from holdem_tui.poker.setup import Setup
from holdem_tui.text import listed

BUTTON_MOVES = {
    "dead": "The big blind goes to the next player. The small blind goes to the seat that had the "
    "big blind, and the button to the seat that had the small, even if it is now empty.",
    "moving": "The button goes to the next player who is dealt in, and any blinds follow it.",
    "heads-up": "The big blind goes to the next player, so that nobody pays it twice. With two "
    "left, the other has both the button and the small blind.",
}
_MISDEAL, _REPLACED, _ = _IN_THE_DEAL = (
    "A misdeal: shuffle and deal again",
    "It is replaced, and becomes the first burn card",
    "It stays in the hand, and play goes on",
)
_, _BOARD_STAYS, _ = _ON_THE_BOARD = (
    "It is shuffled back into the deck",
    "It stays, and the betting is finished",
    "The hand is void, and the bets go back",
)
_, _, _SHOWN_TO_ALL = _OUT_OF_PLAY = (
    _MISDEAL,
    "Those who saw it keep it to themselves",
    "It is shown to all, and play goes on",
)


def dealer_of(setup: Setup) -> int:
    """The button's player; or, when the button is dead, the last dealer, who is on its right."""
    return setup.button if setup.button in setup.stacks else right_of(setup.button, setup.stacks)


def button(examiner: Examiner, coming: Setup) -> Task:
    """Asked on the last hand's table."""
    assert examiner.table
    rules, last = examiner.rules, examiner.table.setup
    seats = sorted({*last.stacks, *coming.stacks, last.button, coming.button})
    names = {seat: f"{name} (out)" for seat, name in last.names.items()} | dict(coming.names)
    options = {seat_key(seat): names.get(seat, "an empty seat") for seat in seats}
    how = "moving" if rules.is_cash else "heads-up" if len(coming.stacks) == 2 else rules.button
    rule = Ruling.HEADS_UP if how == "heads-up" else Ruling.BUTTON_AND_BLINDS
    ask, right = "Which seat gets the button?", seat_keys([coming.button])
    why = f"{BUTTON_MOVES[how]} So it goes to seat {coming.button}."
    return Task(Skill.BUTTON, ask, right, why, rule, options)


def cut(examiner: Examiner, setup: Setup) -> Task:
    dealer = dealer_of(setup)
    whose = (
        "You deal"
        if setup.name(dealer) == examiner.viewer
        else f"You deal for {setup.name(dealer)}"
    )
    again = "The button is dead, so the last dealer deals again. " * (dealer != setup.button)
    why = "The player on the dealer's right cuts. Keep the deck's bottom card covered."
    ask, right = f"{again}{whose}. Who cuts?", [right_of(dealer, setup.stacks)]
    return examiner.which_seat(Skill.CUT, ask, right, why, Ruling.CONDUCT)


def forced_bets(examiner: Examiner, setup: Setup, ahead: Sequence[object]) -> Iterator[Task]:
    """Those that are posted before the deal."""
    posted = [event for event in ahead if isinstance(event, e.Acted)][: len(setup.posts)]
    blinds = {"small_blind": setup.small_blind_seat, "big_blind": setup.big_blind_seat}
    for kind in ("ante", *blinds):
        posts = [acted for acted in posted if acted.do == kind]
        is_dead = blinds.get(kind) is not None and blinds[kind] not in setup.stacks
        if posts or is_dead:
            why = examiner.why(posts[0], ahead) if posts else _NO_SMALL_BLIND
            yield examiner.which_seat(
                Skill.FORCED_BETS,
                f"Who posts the {kind.replace('_', ' ')}?",
                [acted.seat for acted in posts],
                why,
                posts[0].rule if posts else Ruling.BUTTON_AND_BLINDS,
                or_nobody=kind == "small_blind",
                is_multiple=kind == "ante",
            )
    for kill in (acted for acted in posted if acted.do == "kill" and not acted.all_in):
        ask = f"How much does the killer, {setup.name(kill.seat)}, post?"
        yield examiner.how_much(Skill.KILL, ask, kill.to, examiner.why(kill, ahead), kill.rule)


_NO_SMALL_BLIND = (
    "The small blind goes to the seat that had the big blind. Nobody is dealt in there, so the "
    "hand is played without one."
)


def bring_in(examiner: Examiner, event: e.Acted) -> Task:
    why = examiner.why(event)
    return examiner.which_seat(
        Skill.FORCED_BETS, "Who brings it in?", [event.seat], why, event.rule
    )


def first_card(examiner: Examiner, setup: Setup) -> Task:
    why = "Cards go out one at a time, to the left, starting on the button's left."
    why += " With two players, that is the big blind." * (len(setup.stacks) == 2)
    ask, right = "Who gets the first card?", setup.clockwise_after(setup.button)[:1]
    return examiner.which_seat(Skill.FIRST_CARD, ask, right, why, Ruling.SHUFFLE_AND_DEAL)


def exposed_card(examiner: Examiner, event: e.Misdeal | e.CardExposed) -> Task:
    assert examiner.table
    if isinstance(event, e.Misdeal):
        cards = listed([symbols([card]) for _, card in event.exposed])
        is_early = examiner.table.setup.exposed_card == "replace" and len(event.exposed) == 1
        when = "Before everyone has a card" if is_early else "During the deal"
        story, labels, right = f"{when}, the table sees {cards}.", _IN_THE_DEAL, _MISDEAL
    else:
        card = symbols([event.card])
        story, labels, right = {
            "replaced": (f"Once everyone has a card, {card} is seen.", _IN_THE_DEAL, _REPLACED),
            "early-board": (
                f"The dealer turns {card} while a player has still to act.",
                _ON_THE_BOARD,
                _BOARD_STAYS,
            ),
            "burn": (f"The burn card, {card}, flashes.", _OUT_OF_PLAY, _SHOWN_TO_ALL),
            "muck": (f"A folded card, {card}, flashes.", _OUT_OF_PLAY, _SHOWN_TO_ALL),
        }[event.what]
    options, ask = numbered(labels), f"{story} What is the ruling?"
    why = examiner.why(event)
    return Task(Skill.EXPOSED_CARD, ask, keys_for(options, right), why, event.rule, options)


def opener(examiner: Examiner, event: e.BettingOpened) -> Task:
    ask, why = "Who acts first?", examiner.why(event)
    return examiner.which_seat(
        Skill.OPENER, ask, event.order[:1], why, event.rule, among=event.order
    )
