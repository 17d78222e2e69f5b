"""Questions about the pots: building them, the showdown, paying them, and the kill that follows."""

from collections.abc import Iterator, Mapping, Sequence

from holdem_tui.history.table_state import TableState
from holdem_tui.league.cash.events import KillEarned, LamerMoved, NoKill
from holdem_tui.learn.tasks.examiner import Examiner
from holdem_tui.learn.tasks.task import Skill, Task, keys_for, numbered
from holdem_tui.poker import events as e
from holdem_tui.poker.pots import Pot
from holdem_tui.poker.rulings import Ruling
from holdem_tui.text import listed


def pot_name(index: int, pots: int) -> str:
    """`the pot`, `the main pot`, `the side pot`, `side pot 2`."""
    if pots == 1:
        return "the pot"
    return "the main pot" if not index else "the side pot" if pots == 2 else f"side pot {index}"


def stakes_in(table: TableState) -> dict[int, int]:
    """What each player has put in. An ante for the whole table is nobody's stake."""
    stakes = {seat: table.seats[seat].put_in for seat in sorted(table.setup.stacks)}
    for post in table.setup.posts:
        if post.for_table:
            owed = sum(p.amount for p in table.setup.posts if p.seat == post.seat and not p.dead)
            stakes[post.seat] -= min(post.amount, max(table.setup.stacks[post.seat] - owed, 0))
    return stakes


def layer(examiner: Examiner, pots: Sequence[Pot], index: int) -> tuple[Task, Task]:
    """How much a pot takes from each player, and who can win it."""
    assert examiner.table
    pot, name, money = pots[index], pot_name(index, len(pots)), examiner.table.setup.money
    depth = pot.up_to - (pots[index - 1].up_to if index else 0)
    why = (
        "A pot takes from each player what the shortest of those still in has left in front of "
        f"them, which is {money(depth)}. A player who folded gives as much of that as they put in."
    )
    ask = f"How much does {name} take from each player?"
    who = "Whoever paid all of its share, and has not folded, can win a pot."
    return (
        examiner.how_much(Skill.SIDE_POTS, ask, depth, why, Ruling.SIDE_POTS),
        examiner.which_seat(
            Skill.SIDE_POTS,
            f"Who can win {name}?",
            pot.seats,
            who,
            Ruling.SIDE_POTS,
            is_multiple=True,
        ),
    )


def side_pots(examiner: Examiner, event: e.SidePotsFormed) -> Iterator[Task]:
    """For each pot that has just been closed. What is left over is the last."""
    table = examiner.table
    assert table
    for index in range(max(len(table.pots) - 1, 0), len(event.pots) - 1):
        floor = event.pots[index - 1].up_to if index else 0
        left = {seat: paid - floor for seat, paid in stakes_in(table).items() if paid > floor}
        facts = f"{'Left over' if index else 'Put in'}: {_stakes_text(table, left)}."
        yield from (t._replace(ask=f"{facts} {t.ask}") for t in layer(examiner, event.pots, index))


def _stakes_text(table: TableState, stakes: Mapping[int, int]) -> str:
    def told(number: int) -> str:
        seat = table.seats[number]
        note = " (folded)" if seat.folded_in else " (all-in)" if seat.all_in else ""
        return f"{seat.name} {table.setup.money(stakes[number])}{note}"

    return ", ".join(map(told, stakes))


def showing(examiner: Examiner, event: e.Shown | e.Mucked) -> Task:
    """For the first hand of a showdown."""
    assert examiner.table
    live = [number for number, seat in examiner.table.seats.items() if seat.is_live]
    why = examiner.why(event).partition(f" {examiner.name(event.seat)} has ")[0]
    if event.rule == Ruling.SHOW_IN_ORDER:
        ask = "Who shows first?"
        return examiner.which_seat(Skill.SHOWING, ask, [event.seat], why, event.rule, among=live)
    ask = "Who must show their cards?"
    return examiner.which_seat(Skill.SHOWING, ask, live, why, event.rule, is_multiple=True)


def winner(examiner: Examiner, won: e.PotWon) -> Iterator[Task]:
    """Who wins a pot or a half, whether it is halved, and who gets an odd chip."""
    table = examiner.table
    assert table
    name, game = pot_name(won.pot, max(len(table.pots), 1)), table.game
    why, ask = examiner.why(won), f"Who wins {name}?"
    if game.is_split and won.value:
        if not won.half and game.halves[1].name in ("low", "spade"):
            options = numbered(("Yes: it is halved", "No: one hand takes it all"))
            counts = f"Does anyone in {name} have a {game.halves[1].name} that counts?"
            right = frozenset("1" if won.halved else "2")
            yield Task(Skill.WINNER, counts, right, _halving(won), Ruling.READING_HANDS, options)
        if won.halved:
            ask = f"Who wins the {game.halves[won.half].name} half of {name}?"
    yield examiner.which_seat(Skill.WINNER, ask, won.shares, why, won.rule, is_multiple=True)
    if won.odd_chips:
        names = listed([examiner.name(seat) for seat in won.shares])
        money, count = table.setup.money, len(won.odd_chips)
        yield examiner.which_seat(
            Skill.ODD_CHIP,
            f"{names} share {money(won.amount)}, and the smallest chip is "
            f"{money(table.setup.chip)}. Who gets {'an' if count > 1 else 'the'} odd chip?",
            won.odd_chips,
            examiner.why(won, topic="odd-chip"),
            won.rule,
            among=won.shares,
            is_multiple=count > 1,
        )


def _halving(won: e.PotWon) -> str:
    if won.halved:
        return "A hand qualifies for the second half, so the pot is cut in two."
    return "No hand that can win this pot qualifies for the second half, so it is not cut in two."


def lamer_and_kill(examiner: Examiner, ahead: Sequence[object]) -> Iterator[Task]:
    """Asked once the pots are paid. `ahead` runs from the hand's end."""
    table = examiner.table
    if table is None or (watch := table.setup.kill_watch) is None:
        return
    seats = {name: seat for seat, name in table.setup.names.items()}
    if not table.game.is_split:
        moved = next(
            (x for x in ahead if isinstance(x, LamerMoved) and x.because != "sat-out"), None
        )
        holder = seats.get(moved.holder or "") if moved else watch.lamer
        why = examiner.why(moved, ahead) if moved else _LAMER_STAYS
        ask, right = "Who has the lamer now?", filter(None, [holder])
        yield examiner.which_seat(Skill.LAMER, ask, right, why, Ruling.LAMER, or_nobody=True)
    earned = next((event for event in ahead if isinstance(event, KillEarned)), None)
    ruling = earned or next((event for event in ahead if isinstance(event, NoKill)), None)
    why = examiner.why(ruling, ahead) if ruling else "No one player has won what a kill takes."
    why += " The button reads ON in a kill pot, and OFF in any other."
    options, rule = numbered(("ON", "OFF")), ruling.rule if ruling else Ruling.LAMER
    ask, side = "Which side of the button is up for the next hand?", "ON" if earned else "OFF"
    yield Task(Skill.KILL, ask, keys_for(options, side), why, rule, options)
    if earned:
        why = examiner.why(earned, ahead)
        yield examiner.which_seat(
            Skill.KILL, "Who posts the kill?", [seats[earned.killer]], why, rule
        )


_LAMER_STAYS = "The lamer changes hands only when another player wins the main pot outright."
