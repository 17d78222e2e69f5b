"""Endless questions on a ruleset. The engine plays each one out, so its answer is the engine's."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count

from holdem_tui import chance
from holdem_tui.exports import table_lines
from holdem_tui.history.narration.narrator import narrate
from holdem_tui.history.narration.words import symbols
from holdem_tui.history.record import is_decision
from holdem_tui.league.cash.events import KillEarned, NoKill
from holdem_tui.league.cash.kill import after_hand
from holdem_tui.league.cash.state import KillState
from holdem_tui.league.conduct import Foul
from holdem_tui.learn.incidents import incidents
from holdem_tui.learn.quiz_table import QuizQuestion, QuizTable, call_down
from holdem_tui.learn.reasons.sizes import smallest_wager
from holdem_tui.learn.tasks.deal import BUTTON_MOVES
from holdem_tui.learn.tasks.task import schedule_key
from holdem_tui.learn.topics.basics import conduct
from holdem_tui.learn.topics.fouls import claim_on, fouls_in
from holdem_tui.learn.why import Explanation
from holdem_tui.play.cash_game import main_pot
from holdem_tui.poker import events as e
from holdem_tui.poker.cards import card_symbol
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.positions import from_button, next_positions
from holdem_tui.poker.rankings.high import CATEGORY_SHIFT
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import counted, listed

Setter = Callable[[QuizTable], QuizQuestion | None]
# Puts keys of the schedule in the order in which to ask them.
Order = Callable[[Iterable[str]], list[str]]
# Deals to look through for one that is not obvious.
_TRIES = 8


def _showing(hand: Hand) -> list[str]:
    rows = [("Board", symbols(hand.board))] if hand.board else []
    for seat, name in hand.setup.names.items():
        view = hand.view(seat)
        faces = list(zip(view.cards, view.faces, strict=True))
        down, up = ([card for card, is_up in faces if is_up is face] for face in (False, True))
        rows.append((name, symbols(down) + (f" down, {symbols(up)} up" if up else "")))
    return table_lines(rows)


def who_wins(table: QuizTable) -> QuizQuestion:
    seats, game = table.seats(2, 2, 3), table.game
    half = table.pick(range(len(game.halves)))
    ranking = game.halves[half]
    for _ in range(_TRIES):
        hand = call_down(table.deal(seats))
        values = sorted(ranking.value(hand.view(seat).cards, hand.board) for seat in seats)
        if values[-2] and values[-1] >> CATEGORY_SHIFT == values[-2] >> CATEGORY_SHIFT:
            break
    pots = [event for event in hand.events if isinstance(event, e.PotWon)]
    won = pots[min(half, len(pots) - 1)]
    right = hand.setup.name(min(won.shares)) if len(won.shares) == 1 else "It is a tie"
    others = [*table.names(hand), *["Nobody has one"] * half, "It is a tie"]
    ask = f"Who has the best {ranking.name}?" if game.is_split else "Who wins?"
    right = right if won.half == half else "Nobody has one"
    return table.ask([f"{game.title}.", *_showing(hand)], ask, right, others, table.why(hand, won))


def _when(street: str, *, is_a_draw: bool) -> str:
    if street == "pre-flop":
        return "before the flop"
    if street.startswith("before "):
        return street
    if street.startswith("round "):
        return f"in {street}"
    if is_a_draw:
        return f"after the {street.removeprefix('the ')}"
    return f"on {street}" if " " in street else f"on the {street}"


def who_acts(table: QuizTable) -> QuizQuestion:
    seats = table.seats(2, 4, 5, 6)
    hand = table.deal(seats, killer=table.maybe_killer(seats))
    is_later, is_last = table.pick((True, False)), False
    is_later &= len(table.game.streets) > 1
    while is_later and (hand.view().round == 1 or hand.legal.is_discard):
        hand.call()
    opened = [event for event in hand.events if isinstance(event, e.BettingOpened)][-1]
    facts = table.describe(hand) + table.up_cards(hand)
    street = table.game.streets[opened.round - 1].name.lower()
    when = _when(street, is_a_draw=bool(table.game.streets[opened.round - 1].draw))
    if is_later:
        facts.append("Nobody has folded.")
    elif hand.setup.bring_in and not hand.setup.killer:
        when = "after the bring-in"
    else:
        is_last = table.pick((True, False))
    hand.call()
    first = next(event for event in reversed(hand.events) if is_decision(event))
    order = listed([hand.setup.name(seat) for seat in opened.order])
    because = table.why(hand, first).paragraphs[-1]
    why = Explanation((because, f"The order is {order}."), opened.rule)
    right = hand.setup.name(opened.order[-1 if is_last else 0])
    ask = f"Who acts {'last' if is_last else 'first'} {when}?"
    return table.ask(facts, ask, right, table.names(hand), why)


def smallest_raise(table: QuizTable) -> QuizQuestion | None:
    seats = table.seats(4, 5)
    hand = table.deal(seats, killer=table.maybe_killer(seats))
    for _ in range(table.pick((1, 1, 2))):
        size = (hand.legal.min_raise or 0) + table.pick(range(4)) * table.unit
        hand.apply(hand.legal.raise_near(size, hand.setup.chip))
    if hand.to_act is None or hand.legal.min_raise is None or hand.view().round > 1:
        return None
    view, bet, least = hand.view(), hand.legal.call, hand.legal.min_raise
    lines = narrate(hand.events, None)
    told = [line.text(card_symbol) for line in lines if getattr(line.event, "to", 0)]
    kind = (
        f"{table.game.title}, {hand.setup.limits.betting}{', kill pot' * bool(hand.setup.killer)}."
    )
    facts = [kind, " ".join(told)]
    before = max(acted.to for acted in view.actions if acted.to < bet)
    others = (2 * bet, 2 * bet - before, bet + table.unit, least + table.unit, least + bet, 3 * bet)
    ask = f"What is the smallest total that {hand.setup.name(view.seat)} may raise to?"
    why = Explanation((smallest_wager(view, None),), hand.setup.limits.rule)
    return table.ask(facts, ask, table.money(least), table.amounts(others), why)


def who_posts(table: QuizTable) -> QuizQuestion:
    seats = table.seats(4, 5, 6)
    hand = table.deal(seats, killer=table.maybe_killer(seats))
    posts = [event for event in hand.events if isinstance(event, e.Acted) and event.to]
    post = posts[-1] if hand.setup.killer else table.pick(posts)
    facts, name = table.describe(hand) + table.up_cards(hand), hand.setup.name(post.seat)
    why = table.why(hand, post)
    if post.do == "kill" or len(posts) > 2:
        others = (table.unit, 2 * table.unit, post.to + table.unit, post.to + hand.setup.chip)
        options = table.amounts((*others, 2 * post.to, 3 * post.to))
        ask = f"How much must {name} put in before the deal?"
        return table.ask(facts, ask, table.money(post.to), options, why)
    if [other.do for other in posts].count(post.do) > 1:
        post, name, why = posts[0], hand.setup.name(posts[0].seat), table.why(hand, posts[0])
        return table.ask(facts, "Who is first to ante?", name, table.names(hand), why)
    ask = f"Who pays the {post.do.replace('_blind', ' blind').replace('_', '-')}?"
    return table.ask(facts, ask, name, table.names(hand), why)


def after_a_knock_out(table: QuizTable) -> QuizQuestion | None:
    if table.rules.is_cash or len(seats := table.seats(3, 5, 6, 6)) < 3:
        return None
    last = from_button(table.pick(seats), seats)
    before, gone = table.deal(seats, positions=last), table.pick(last)
    left = [seat for seat in seats if seat != gone]
    coming = next_positions(last, left, dead_button=table.rules.button == "dead")
    hand, name = table.deal(left, positions=coming), before.setup.name
    facts = table.describe(before)
    facts[-1] += f" {name(last.small_blind)} and {name(last.big_blind)} have the blinds."
    facts.append(f"{name(gone)} is knocked out.")
    nobody = "Nobody: it is on the empty seat"
    holders = [name(seat) if seat in left else nobody for seat in coming]
    markers = ("button", "small blind", "big blind")
    owners = [name(seat) if seat in left else f"{name(seat)}'s empty seat" for seat in coming]
    summary = listed([f"{one} has the {it}" for one, it in zip(owners, markers, strict=True)])
    how = BUTTON_MOVES["heads-up" if len(left) == 2 else table.rules.button]
    rule = Ruling.HEADS_UP if len(left) == 2 else Ruling.BUTTON_AND_BLINDS
    why = Explanation((how, f"So {summary}."), rule)
    asked = table.pick(range(len(markers)))
    ask = f"Who has the {markers[asked]} in the next hand?"
    return table.ask(facts, ask, holders[asked], [nobody, *holders, *table.names(hand)], why)


def side_pot(table: QuizTable) -> QuizQuestion | None:
    seats = table.seats(3, 4)
    if table.rules.betting_of(table.game.name) != "no-limit" or len(seats) < 3:
        return None
    small, large = table.pick(range(3, 9)) * table.unit, table.pick(range(10, 25)) * table.unit
    hand = table.deal(seats, short=dict.fromkeys(seats, large) | {table.pick(seats): small})
    while hand.to_act is not None:
        hand.apply(hand.legal.raise_near(large, hand.setup.chip))
    formed = [event for event in hand.events if isinstance(event, e.SidePotsFormed)][-1]
    if any(post.dead for post in hand.setup.posts):
        return None
    each = [f"{hand.setup.name(s)} for {table.money(n)}" for s, n in hand.setup.stacks.items()]
    main, side = (pot.amount for pot in formed.pots)
    which, right = table.pick((("main", main), ("side", side)))
    others = table.amounts((main, side, main + side, large - small, 2 * small, 2 * large))
    facts = [f"Everyone is all-in: {listed(each)}."]
    ask = f"How big is the {which} pot?"
    return table.ask(facts, ask, table.money(right), others, table.why(hand, formed))


def next_is_a_kill(table: QuizTable) -> QuizQuestion | None:
    kill, game, seats = table.rules.kill, table.game, table.seats(2)
    if not (table.rules.is_cash and kill.is_played):
        return None
    hand = call_down(table.deal(seats, killer=table.maybe_killer(seats)))
    setup, holder, wins = hand.setup, table.pick(table.names(hand)), table.pick((1, 1, 2))
    facts = [f"{game.title}."]
    if setup.killer:
        holder = setup.name(setup.killer)
        lamer = None if game.is_split else holder
        before = KillState(holder, "director", lamer, kill.wins_in_a_row)
        facts[0] += f" This is {holder}'s kill pot."
    elif game.is_split or kill.wins_in_a_row == 1:
        before = KillState()
    else:
        before = KillState(lamer=holder, wins=min(wins, kill.wins_in_a_row - 1))
        facts[0] += f" {holder} has the lamer, after winning {counted(before.wins, 'pot')}."
    after, rulings = after_hand(kill, before, main_pot(hand))
    pots = [event for event in hand.events if isinstance(event, e.PotWon)]
    facts += _showing(hand)
    if kill.min_pot:
        facts.append(f"The pot is {table.money(sum(pot.amount for pot in pots))}.")
    results = " ".join(line.text() for line in narrate(hand.events, None) if line.tone == "result")
    decisive = [ruling for ruling in rulings if isinstance(ruling, KillEarned | NoKill)] or rulings
    rule = Ruling.KILL_BY_BOTH_HALVES if game.is_split else Ruling.KILL_BY_WINS
    no_kill = Explanation(("No one player won what a kill takes.",), rule)
    why = table.why(hand, decisive[-1], rulings) if decisive else no_kill
    right = f"Yes: {after.killer} kills it" if after.killer else "No"
    others = ["No", *(f"Yes: {name} kills it" for name in setup.names.values())]
    why = why._replace(paragraphs=(results, *why.paragraphs))
    return table.ask(facts, "Is the next hand a kill pot?", right, others, why)


def on_foul(foul: Foul, table: QuizTable) -> QuizQuestion | None:
    rules, hand = table.rules, table.deal(table.seats(4, 5))
    if foul is Foul.TAP:
        while hand.to_act is not None and hand.legal.to_call:
            hand.call()
    else:
        size = (hand.legal.min_raise or 0) + table.pick(range(3)) * table.unit
        hand.apply(hand.legal.raise_near(size, hand.setup.chip))
    if hand.to_act is None or hand.legal.is_discard:
        return None
    was_warned = foul is Foul.CURSING and table.pick((True, False))
    staged = list(incidents(rules, foul, hand.view(), table.seed, was_warned=was_warned))
    if not staged:
        return None
    story, _, ruling, others = table.pick(staged)
    why = Explanation((claim_on(rules, foul).text,), conduct.ruling_in(rules))
    question = table.ask([story], "What is the ruling?", ruling, others, why)
    return question._replace(key=schedule_key(rules, foul))


def on_conduct(table: QuizTable, order: Order = list) -> QuizQuestion | None:
    """On the first foul in `order` that can be staged."""
    fouls = {schedule_key(table.rules, foul): foul for foul in fouls_in(table.rules)}
    staged = (on_foul(fouls[key], table) for key in order(table.shuffled(list(fouls))))
    return next(filter(None, staged), None)


def cards_given_up(table: QuizTable) -> QuizQuestion | None:
    game = table.game
    if not game.has_discards:
        return None
    hand = table.deal(table.seats(3, 4))
    while not hand.legal.is_discard:
        hand.call()
    view, legal = hand.view(), hand.legal
    facts = [*table.describe(hand), f"Nobody has folded in {counted(view.round - 1, 'round')}."]
    hand.call()
    why = table.why(hand, next(event for event in hand.events if isinstance(event, e.Discarded)))
    if table.pick((True, False)):
        name = hand.setup.name(view.seat)
        return table.ask(facts, "Who is first to give up cards?", name, table.names(hand), why)
    held = range(1, len(view.down_cards) + 1)
    answers = [f"{how} {most}" for most in held for how in ("Exactly", "Up to")]
    right = f"{'Exactly' if legal.min_discard else 'Up to'} {legal.max_discard}"
    return table.ask(facts, "How many cards does each player now give up?", right, answers, why)


# Each gives None when the rules leave its kind of question nothing to ask.
SETTERS: tuple[Setter, ...] = (
    who_wins,
    who_acts,
    smallest_raise,
    who_posts,
    after_a_knock_out,
    side_pot,
    next_is_a_kill,
    cards_given_up,
    on_conduct,
)


def questions(rules: Ruleset, seed: int, order: Order = list) -> Iterator[QuizQuestion]:
    """Every kind comes once before any comes again. `order` picks the foul to ask about."""
    for lap in count():
        for setter in chance.shuffled(SETTERS, seed, "order", lap):
            table = QuizTable(rules, chance.derive(seed, setter.__name__, lap))
            if question := on_conduct(table, order) if setter is on_conduct else setter(table):
                yield question
