"""Where players sit in a tournament, and how they come, move and go."""

from holdem_tui.learn.topics.topic import Chapter, Claims, chosen, example, ours, printed
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.formula import names_in
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import clock_at_level, late_penalty
from holdem_tui.text import counted

CHAPTER = Chapter("Seats and places", when=lambda rules: not rules.is_cash)


def _has_tables(rules: Ruleset) -> bool:
    return rules.max_entrants > rules.table_size


def _is_seated_by_rank(rules: Ruleset) -> bool:
    """A championship keeps its league's settings, but has no weeks or buy-in of its own."""
    return rules.season.seat_by_rank and not rules.season.weeks and not rules.buy_in.total


@CHAPTER.choice("Drawing for seats", "seating.draw")
def seat_draw(rules: Ruleset) -> Claims:
    if _is_seated_by_rank(rules):
        yield chosen("In a season, your rank decides your seat.", "season.seat_by_rank")
        yield ours("Played as a single night, the seats are drawn as on any other.")
    if rules.seating.draw == "high-card":
        yield ours("Sit anywhere.")
        yield chosen(
            "Each player is dealt a card, and the highest has the first button.", "seating.draw"
        )
        return
    yield chosen(
        "You draw a card for your seat. The ace has the button, the two the small blind, the "
        "three the big blind, and so on round the table.",
        "seating.draw",
    )
    if _has_tables(rules):
        yield printed("The card also gives your table: by colour for two, by suit for three.")


@CHAPTER.choice("Changing tables", "seating.mover", when=_has_tables)
def balancing(rules: Ruleset) -> Claims:
    yield printed("Players are moved from table to table to balance them.")
    yield chosen(
        f"When one table has {rules.seating.balance_gap} or more players over another, somebody "
        "moves from the fullest to the emptiest.",
        "seating.balance_gap",
    )
    if rules.seating.mover == "like-for-like":
        yield chosen(
            "The mover's new seat is about as far from the button as their old one. The table's "
            "biggest and smallest stacks stay put, if anyone else can go.",
            "seating.mover",
        )
        yield ours(
            "We pick the player and the seat that keep the wait for their big blind most nearly "
            "the same. Between equals, the one who would pay it sooner goes."
        )
        return
    yield printed("The director aims for six or more at a table; late on there may be fewer.")
    yield chosen(
        "The button and the two blinds stay. The others each draw a card, and the highest moves.",
        "seating.mover",
    )
    yield ours(
        "That means the button and blinds of the hand about to be dealt. If that leaves nobody "
        "to draw, the big blind goes."
    )


@CHAPTER.choice(
    "Joining a new table",
    "seating.mover_waits",
    when=lambda rules: _has_tables(rules) and rules.button == "dead",
)
def arriving(rules: Ruleset) -> Claims:
    if rules.seating.mover_waits == "between":
        text = (
            "After a move you pay whatever blind your new seat is due. If the seat lies between "
            "the button and the small blind, you miss one hand."
        )
    else:
        text = (
            "After a move you may come straight in as the big blind. If your seat is the button, "
            "the small blind or between them, you miss hands until the button has passed you."
        )
    yield chosen(text, "seating.mover_waits")
    yield ours("Nobody waits if that would leave under three players in the hand.")


@CHAPTER.topic("Breaking a table", Ruling.TABLE_COUNT, when=_has_tables)
def breaking_tables(rules: Ruleset) -> Claims:
    size = rules.table_size
    yield printed(
        f"There are never more tables than needed: one for up to {size} players, two for up to "
        f"{2 * size}, and so on. A table closes the moment that the others have room for all.",
        "table_size",
    )
    yield ours("The table with the fewest players closes, and they draw for the free seats.")


@CHAPTER.choice("The final table", "final_table.redraw", when=_has_tables)
def final_table(rules: Ruleset) -> Claims:
    final = rules.final_table
    yield printed(f"The last {rules.table_size} players come together at one table.", "table_size")
    yield chosen(
        "All the seats are drawn again." if final.redraw else "The high card takes the button.",
        "final_table.redraw",
    )
    if final.next_level:
        yield chosen("The blinds jump to the next level at once.", "final_table.next_level")
        yield ours("If a break comes before that level, it is taken first, colour-up and all.")
    if final.level_minutes:
        text = f"From then on a level is {final.level_minutes} minutes."
        yield chosen(text, "final_table.level_minutes")
    if final.next_level or final.level_minutes:
        yield ours(
            "A field that fits one table is the final table from the start. It begins at level 1"
            + (f", which lasts {final.level_minutes} minutes." if final.level_minutes else "."),
            "final_table.level_minutes",
        )


def _late_penalty(rules: Ruleset) -> Claims:
    late = rules.late_entry
    cost = f"{late_penalty(rules, 1, 1):,} in chips"
    if names_in(late.penalty):
        cost = f"chips, by this sum: {late.penalty}"
    yield chosen(f"Coming late costs you {cost}.", "late_entry.penalty")
    yield ours("It always leaves you a big blind. Waiting for a seat is not being late.")
    minutes = (late.minutes + 1) // 2
    levels = range(1, len(rules.levels) + 1)
    level = max(level for level in levels if clock_at_level(rules, level) <= 60 * minutes)
    stack = rules.starting_chips - late_penalty(rules, level, minutes)
    yield example(f"{counted(minutes, 'minute')} late, in level {level}, you get {stack:,}.")


@CHAPTER.topic("Arriving late", Ruling.LATE_ENTRY, when=lambda rules: rules.late_entry.minutes)
def late_entry(rules: Ruleset) -> Claims:
    late = rules.late_entry
    has_penalty = late.penalty.strip() != "0"
    stack = "" if has_penalty else ", with a full stack"
    yield chosen(
        "If you are late, or have no seat, you join the standby list. Seats that come free in "
        f"the first {late.minutes} minutes go to the list{stack}.",
        "late_entry.minutes",
    )
    if late.on_time_bonus:
        yield chosen(
            f"If you are there at the first deal, you get {late.on_time_bonus:,} extra chips.",
            "late_entry.on_time_bonus",
        )
    if has_penalty:
        yield from _late_penalty(rules)
    yield ours(
        f"Everyone beyond the room's {rules.max_entrants:,} seats is on the list, which is "
        "seated in order of arrival.",
        "max_entrants",
    )
    if late.closes_at_break:
        yield chosen("The list closes at the first break.", "late_entry.closes_at_break")
    if late.closes_at_final_table:
        text = "The list closes when the final table forms."
        yield chosen(text, "late_entry.closes_at_final_table")
    if late.posts:
        yield chosen("On your first hand you post a big blind, in any seat.", "late_entry.posts")
        yield ours(
            "It counts as your bet, and takes the place of any blind that the seat owes. You "
            "never wait for the button."
        )
    yield ours(
        "The list is seated before anyone is moved between tables. If you never get a seat, "
        "you get no finishing place."
    )
    if late.late_percent:
        yield ours(
            f"About {late.late_percent:g}% of opponents are late.", "late_entry.late_percent"
        )


@CHAPTER.topic("Away from the table", Ruling.ABSENT_PLAYER)
def absence(rules: Ruleset) -> Claims:
    yield printed("If you are not in your seat when your turn comes, your hand is folded.")
    yield printed(
        "If you go home, your stack stays and pays its blinds until it is gone. It folds to any "
        "raise, and nobody else may play it."
    )
    yield ours("Such a hand checks when that is free. If a blind puts it all-in, it can still win.")
    yield ours("Someone must stay to win: the last player in the room cannot go home.")
    if rules.table_size == 2:
        yield ours("If that player has nobody to play, the shortest stack is moved to their table.")
    away = rules.absence
    if away.away_percent or away.leave_percent:
        yield ours(
            f"Each hand, an opponent has a {away.away_percent:g}% chance of stepping out for "
            f"{away.away_minutes} minutes, and a {away.leave_percent:g}% chance of going home.",
            "absence.away_percent absence.away_minutes absence.leave_percent",
        )


@CHAPTER.topic("Going out together", Ruling.OUT_IN_ONE_HAND)
def ties(rules: Ruleset) -> Claims:
    yield printed(
        "When one hand knocks out two players, the higher place goes to the one who had "
        "more chips as the hand began. If those were equal, it goes to the better cards."
    )
    yield printed("If those tie too, they play rock-paper-scissors, and two wins take it.")


@CHAPTER.topic("Who gets the knock-out", Ruling.KNOCK_OUT)
def knock_outs(rules: Ruleset) -> Claims:
    yield ours("The credit goes to whoever wins the last pot that the loser had a share in.")
    yield ours(
        "Players who go out at different tables in one round of hands count as going out "
        "in one hand. Their cards are not compared: it is chips, then rock-paper-scissors."
    )
