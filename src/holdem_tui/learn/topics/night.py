"""A tournament's chips and clock."""

from functools import partial
from itertools import groupby

from holdem_tui.learn.topics.topic import Chapter, Claims, Figures, chosen, example, ours, printed
from holdem_tui.poker.pots import round_up
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import (
    blinds_at,
    break_after,
    chips_in_play,
    last_level,
    minutes_at,
    stakes_text,
    start_time,
)
from holdem_tui.text import counted, dollars, listed

CHAPTER = Chapter("The night", when=lambda rules: not rules.is_cash)


def chip_names(chips: tuple[int, ...]) -> str:
    return listed([f"{chip:,}s" for chip in chips])


def blinds_text(rules: Ruleset, level: int) -> str:
    return stakes_text(blinds_at(rules, level))


def field_sizes(starts: list[int], start: int) -> str:
    """The fields that a row covers, in a table keyed "from this many entrants up"."""
    following = min((other for other in starts if other > start), default=None)
    if following is None:
        return f"{start} or more"
    return f"{start} to {following - 1}" if following - 1 > start else str(start)


def _times(count: int) -> str:
    return "once" if count == 1 else f"up to {count} times"


@CHAPTER.topic("The game and the chips", Ruling.STARTING_STACK, Ruling.FREEROLL)
def the_game(rules: Ruleset) -> Claims:
    games = [f"{rules.betting_of(game.name)} {game.title}" for game in rules.games_dealt]
    if len(games) == 1:
        yield chosen(f"The game is {games[0]}.", "games betting")
    else:
        yield chosen(f"The games are {listed(games)}, in that order.", "games betting")
        hands = rules.rotation.hands
        when = f"after every {counted(hands, 'hand')}" if hands else "with each level"
        yield chosen(f"The game changes {when}, at all tables at once.", "rotation.hands")
        if rules.points.high_hand:
            yield ours(
                f"The high hand counts in games that rank hands as {rules.game().title} does."
            )
    if len(rules.games_with("blinds")) < len(games):
        yield ours(
            "In a game without blinds, whoever would have the big blind antes that much for the "
            "table, in place of any other ante. A short stack keeps one chip back."
        )
    yield printed("It is played until one player has all the chips.", rule=Ruling.FREEROLL)
    if not rules.buy_in.total:
        yield printed("It costs nothing to enter.", "buy_in.purse", rule=Ruling.FREEROLL)
    yield chosen(f"Everyone starts with {rules.starting_chips:,} in chips.", "starting_chips")
    yield chosen(
        f"There are {rules.max_entrants:,} seats, at tables of up to {rules.table_size}.",
        "max_entrants table_size",
    )
    yield chosen(f"The chips are worth {listed([f'{c:,}' for c in rules.chips])}.", "chips")
    if not rules.rebuys.each and not rules.re_entry.each:
        yield chosen("When your chips are gone you are out: there are no rebuys.", "rebuys.each")


@CHAPTER.topic("Rebuys", when=lambda rules: rules.rebuys.each)
def rebuys(rules: Ruleset) -> Claims:
    terms, cost = rules.rebuys, rules.cost_of(rules.rebuys)
    yield chosen(
        f"If you lose all your chips by the end of level {terms.until_level}, you may buy "
        f"{rules.rebuy_chips:,} more for {dollars(cost)}, {_times(terms.each)} in a night. "
        "The money joins the purse.",
        "rebuys.each rebuys.until_level rebuys.cost rebuys.chips",
    )


@CHAPTER.topic("Re-entry", when=lambda rules: rules.re_entry.each)
def re_entry(rules: Ruleset) -> Claims:
    terms, cost = rules.re_entry, rules.buy_in.total
    price = f"You pay the {dollars(cost)} buy-in again, and get" if cost else "You get"
    yield chosen(
        f"If you are knocked out by the end of level {terms.until_level}, you may enter again, "
        f"{_times(terms.each)} in a night. {price} {rules.starting_chips:,} in chips.",
        "re_entry.each re_entry.until_level",
    )
    yield ours(
        "You draw a seat at the shortest table at once, ahead of anyone who is waiting. Unlike "
        "with a rebuy, whoever knocked you out gets the knock-out, and any bounty."
    )
    yield ours(
        "Each re-entry counts as one more entrant for the payouts, and as a rebuy for the points."
    )


@CHAPTER.topic("The add-on", when=lambda rules: rules.add_on.chips)
def add_on(rules: Ruleset) -> Claims:
    cost = rules.cost_of(rules.add_on)
    yield chosen(
        f"At the first break anyone still in may buy {rules.add_on.chips:,} more chips for "
        f"{dollars(cost)}, whatever their stack. The money joins the purse.",
        "add_on.chips add_on.cost",
    )


def level_lengths(rules: Ruleset) -> list[tuple[int, int]]:
    """Each length that the levels have in turn: the level that it begins at, and the minutes."""
    runs = groupby(range(1, len(rules.levels) + 1), key=partial(minutes_at, rules))
    return [(next(levels), minutes) for minutes, levels in runs]


def blind_table(rules: Ruleset) -> Figures:
    has_antes, is_uneven = rules.antes.paid_by != "nobody", len(level_lengths(rules)) > 1
    rows: list[tuple[str, ...]] = []
    for level in range(1, len(rules.levels) + 1):
        pause = break_after(rules, level)
        ante = (f"{blinds_at(rules, level).ante:,}",) if has_antes else ()
        then = f"{pause.minutes} min" if pause else ""
        when = (start_time(rules, level), *[str(minutes_at(rules, level))] * is_uneven)
        rows.append((str(level), *when, blinds_text(rules, level), *ante, then))
    heading = ("Level", "Starts", *["Minutes"] * is_uneven, "Blinds", *["Ante"] * has_antes)
    return Figures((*heading, "Break"), tuple(rows))


@CHAPTER.topic("Blinds and levels", Ruling.BLIND_LEVELS, Ruling.RISING_BLINDS)
def levels(rules: Ruleset) -> Claims:
    (_, first), *later = level_lengths(rules)
    changes = "".join(f", then every {minutes} from level {level}" for level, minutes in later)
    keys = "levels.minutes" if any(level.minutes for level in rules.levels) else "level_minutes"
    yield chosen(f"The blinds go up every {first} minutes{changes}.", keys)
    if (minutes := rules.final_table.level_minutes) and (later or minutes != first):
        yield ours(
            f"A field of {rules.table_size} or fewer has the final table's {minutes}-minute "
            "levels from level 1.",
            "final_table.level_minutes table_size",
        )
    yield chosen(
        "Each level has set blinds. A break comes after its level.",
        "levels",
        grid=blind_table(rules),
    )
    if rules.after_last_level == "1-2-3-5":
        beyond = [blinds_text(rules, len(rules.levels) + step) for step in (1, 2, 3)]
        yield chosen(f"They keep climbing: {', '.join(beyond)} and so on.", "after_last_level")
    yield ours("A hand in progress is finished at the old blinds.")


@CHAPTER.topic("Antes", when=lambda rules: rules.antes.paid_by != "nobody")
def antes(rules: Ruleset) -> Claims:
    terms = rules.antes
    who = "every player puts in an ante"
    if terms.paid_by == "big-blind":
        who = "the big blind puts in one ante for the whole table"
    yield chosen(
        f"From level {terms.from_level}, {who} before each hand. It starts at "
        f"{blinds_at(rules, terms.from_level).ante:,}. An ante feeds the pot, but does not count "
        "toward a call.",
        "antes.paid_by antes.percent antes.from_level",
    )
    if terms.paid_by == "big-blind":
        yield ours("A big blind who cannot afford both pays the blind first.")


@CHAPTER.topic(
    "Where the blinds stop",
    Ruling.BLIND_CAP,
    when=lambda rules: rules.blind_cap or rules.after_last_level == "stay",
)
def blind_cap(rules: Ruleset) -> Claims:
    if not rules.blind_cap:
        last = len(rules.levels)
        text = f"The blinds rise no higher than {blinds_text(rules, last)}, at level {last}."
        yield chosen(text, "after_last_level levels")
        return
    starts = sorted(rules.blind_cap)
    if starts == [2]:
        last = last_level(rules, 2) or 0
        text = f"In any field the blinds stop at {blinds_text(rules, last)}, which is level {last}."
        yield chosen(text, "blind_cap levels")
        return
    caps = {start: last_level(rules, start) or 0 for start in starts}
    rows = tuple(
        (field_sizes(starts, start), str(cap), blinds_text(rules, cap))
        for start, cap in caps.items()
    )
    grid = Figures(("Entrants", "Last level", "Blinds"), rows)
    yield chosen("The blinds have a ceiling, set by the size of the field.", "blind_cap", grid=grid)
    yield ours("What counts is how many entered, not how many are left.")


@CHAPTER.choice("Breaks and the colour-up", "colour_up", when=lambda rules: rules.breaks)
def breaks(rules: Ruleset) -> Claims:
    pauses = [f"{pause.minutes} minutes after level {pause.after_level}" for pause in rules.breaks]
    yield chosen(f"Play stops for {listed(pauses)}.", "breaks.after_level breaks.minutes")
    yield printed("The level clock stops for a break.", rule=Ruling.BLIND_LEVELS)
    changes = [pause for pause in rules.breaks if pause.chips_out]
    if not changes:
        return
    yield printed("In a colour-up, chips too small to be needed are swapped for bigger ones.")
    leaving = [f"the {chip_names(p.chips_out)} after level {p.after_level}" for p in changes]
    yield chosen(f"Out go {listed(leaving)}.", "breaks.chips_out")
    first = changes[0].after_level
    old, new = chips_in_play(rules, first)[0], chips_in_play(rules, first + 1)[0]
    if rules.colour_up == "round-up":
        yield chosen("Every stack is rounded up to the next whole chip, never down.", "colour_up")
        stack = 20 * new + old
        yield example(f"A stack of {stack:,} becomes {round_up(stack, new):,}.")
        return
    yield chosen(
        "Leftover small chips are raced for, at each table, smallest kind first. You get a card "
        "for each of yours. The leftovers are pooled and changed into the nearest number of new "
        "chips (a half counts as one), which go to the highest cards, one a player at most.",
        "colour_up",
    )
    yield ours("A race cannot knock you out: if it leaves you nothing, you are given one chip.")


@CHAPTER.topic("How the clock runs", Ruling.GAME_TIME)
def game_clock(rules: Ruleset) -> Claims:
    clock = rules.clock
    if clock.mode == "real-time":
        yield ours("The clock runs in real time while you play.", "clock.mode")
    yield ours(
        "The tables deal their hands together, one each. On game time, such a round of hands "
        f"uses {clock.hand_seconds} seconds of the clock, and {clock.player_seconds} more for "
        "each player at the biggest table, however long you think.",
        "clock.hand_seconds clock.player_seconds",
    )
