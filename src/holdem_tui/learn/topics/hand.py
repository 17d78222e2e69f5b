"""The course of a hand: the deal, the blinds, the order of play and the showdown."""

from holdem_tui.learn.topics.topic import Chapter, Claims, chosen, example, ours, printed
from holdem_tui.poker.pots import build_pots, divide
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import smallest_chip, table_rules
from holdem_tui.text import listed

CHAPTER = Chapter("A hand")


def has_blinds(rules: Ruleset) -> bool:
    return bool(rules.games_with("blinds"))


@CHAPTER.topic("The deal", Ruling.SHUFFLE_AND_DEAL)
def the_deal(rules: Ruleset) -> Claims:
    yield printed(
        "The deck is shuffled and cut. Cards go out singly, to the left, and the player on "
        "the button's left gets the first."
    )
    if has_blinds(rules):
        yield printed(
            "With only two players, that first card goes to the big blind.", rule=Ruling.HEADS_UP
        )
        yield printed(
            "The dealer sets the top card aside, face down, before the flop, before the turn "
            "and before the river. This is the burn card, and it never plays."
        )


@CHAPTER.topic("The button and the blinds", Ruling.BUTTON_AND_BLINDS)
def button_and_blinds(rules: Ruleset) -> Claims:
    if has_blinds(rules):
        yield printed(
            "The button marks the dealer's seat. The next two players must bet before they see "
            "a card: first the small blind, then the big blind."
        )
    if rules.is_cash or rules.button == "moving":
        yield printed(
            "After each hand the button goes to the next player who is dealt in. It never "
            "rests on an empty seat.",
            "button",
        )
        return
    yield chosen(
        "Everyone pays the big blind once a lap: it always goes to the next player. The small "
        "blind goes to the seat that just had the big blind, and the button to the seat that "
        "just had the small.",
        "button",
    )
    yield printed(
        "Those seats may have emptied. Then there is no small blind, or the button sits on an "
        "empty seat (a dead button) and the last dealer deals once more."
    )
    yield ours(
        "When a player joins a table of two, the big blind passes on as usual. The player "
        "before it has the small blind, and the one before that the button. Drawing for seats "
        "again starts the lap afresh."
    )
    yield example(
        "Seat 1 has the button, and 2 and 3 the blinds. Seat 3 is knocked out. Next hand, 2 "
        "has the button, 4 the big blind, and nobody the small. The hand after, the button is "
        "dead on 3, and the blinds are 4 and 5."
    )


@CHAPTER.topic("Whose turn it is", Ruling.ORDER_OF_PLAY)
def order_of_play(rules: Ruleset) -> Claims:
    yield printed("Play goes to the left, one player at a time. Once you fold, you stay out.")
    if has_blinds(rules):
        yield printed(
            "Before the flop, the player on the big blind's left starts. On the flop, turn and "
            "river, the first player still in on the button's left starts."
        )
        yield ours("If the others only call, the big blind still has a turn, and can raise.")
    # No ruling is about check-raising alone. It is printed alongside heads-up play.
    yield printed(
        "You may check, and then raise when someone bets behind you.", rule=Ruling.HEADS_UP
    )


@CHAPTER.topic("Heads-up: two players", Ruling.HEADS_UP, when=has_blinds)
def heads_up(rules: Ruleset) -> Claims:
    yield printed(
        "With two at the table, the button is also the small blind. The button speaks first "
        "before the flop, and last on every round after."
    )
    yield printed(
        "When a third player leaves, the big blind passes to the next player as it always "
        "does. So nobody pays it two hands in a row."
    )


@CHAPTER.topic("All-ins and side pots", Ruling.SIDE_POTS)
def side_pots(rules: Ruleset) -> Claims:
    yield printed(
        "When you are all-in, you can win from each other player only as much as you put in "
        "yourself. That is the main pot. What they bet beyond it makes a side pot, which you "
        "cannot win."
    )
    yield printed("Chips put in by a player who later folds stay in whichever pots they reached.")
    unit = table_rules(rules).forced_bet(rules.games_dealt[0])
    short, full = 5 * unit, 15 * unit
    main, side = build_pots({1: short, 2: full, 3: full}, [1, 2, 3])
    yield example(
        f"You are all-in for {rules.amount(short)}, and two others put in {rules.amount(full)} "
        f"each. All three play for a main pot of {rules.amount(main.amount)}. Only those two "
        f"play for the side pot of {rules.amount(side.amount)}."
    )


@CHAPTER.choice("Who shows at the showdown", "showdown")
def showdown_order(rules: Ruleset) -> Claims:
    if rules.showdown == "everyone":
        yield chosen(
            "Everyone who is still in at the end turns over all their cards. You cannot throw "
            "a losing hand away unseen.",
            "showdown",
        )
        return
    if rules.showdown == "all-ins":
        yield chosen(
            "If anyone is all-in, every hand is turned up as soon as the betting is over: on the "
            "last card too, and even if others had chips left. Otherwise hands show in order.",
            "showdown",
        )
    yield chosen("Whoever made the last bet or raise of the last round shows first.", "showdown")
    if not all(game.is_stud for game in rules.games_dealt):
        text = "If nobody bet in that round, the first player on the button's left does."
        yield chosen(text, "showdown")
    if any(game.is_stud for game in rules.games_dealt):
        yield ours("In a stud game whose last round is checked, whoever opened it shows first.")
    yield ours("The rest follow to the left.")
    yield chosen("If you are beaten, you may throw your cards away unseen (muck).", "showdown")
    yield ours(
        "A hand that wins any part of a pot must be shown."
        if rules.is_cash
        else "A hand that was turned up for an all-in stays face up."
    )


@CHAPTER.topic("When cards stay hidden", Ruling.ALL_INS_TURNED_UP)
def turning_up(rules: Ruleset) -> Claims:
    yield printed("If everyone else folds, the pot is yours, and your cards can stay secret.")
    if not rules.is_cash:
        yield printed(
            "When players are all-in and nobody is left to bet against, every hand is turned "
            "face up. Only then is the rest of the board dealt."
        )


@CHAPTER.topic("Ties and odd chips", Ruling.BEST_HAND_WINS)
def best_hand(rules: Ruleset) -> Claims:
    yield printed(
        "A hand is exactly five cards: the best five that you can make. No suit beats another, "
        "so equal hands share the pot. Each side pot is settled by itself."
    )
    if rules.odd_chip == "last-aggressor":
        text = "The spare chip of an uneven pot goes to the winner who last bet or raised."
        yield chosen(text, "odd_chip")
        yield ours("Winners who never bet or raised come after those who did, in the usual order.")
    else:
        yield printed(
            "If a pot will not divide evenly, the spare chips go left of the button first."
        )
    yield ours("A winner gets at most one spare chip.")
    chip = smallest_chip(rules)
    order = "From the button's left" if rules.odd_chip == "left-of-button" else "In that order"
    shares = [rules.amount(share) for share in divide(22 * chip, 3, chip)]
    yield example(
        f"The smallest chip is {rules.amount(chip)}, and three players tie for "
        f"{rules.amount(22 * chip)}. {order}, they get {listed(shares)}."
    )


@CHAPTER.choice("Misdeals, exposed cards", "exposed_card")
def exposed_cards(rules: Ruleset) -> Claims:
    if rules.exposed_card == "misdeal":
        yield chosen(
            "If anyone's face-down card is seen while it is being dealt, that is a misdeal. All "
            "the cards come back and are dealt again, and the button stays where it is.",
            "exposed_card",
        )
    else:
        yield chosen(
            "It is a misdeal, and all the cards are dealt again, if a card is seen before "
            "every player has one, or if two cards are seen.",
            "exposed_card",
        )
        yield chosen(
            "If just one card is seen after that, the deal is finished and its owner gets a "
            "new one. The card that was seen serves as the first burn card.",
            "exposed_card",
        )
    yield printed(
        "A burn card or a folded card that flashes is shown to the whole table, and the hand "
        "carries on. A board card that comes before the betting is over is kept.",
        rule=Ruling.EXPOSED_CARD,
    )
    if rules.slip_percent:
        yield ours(f"The dealer slips in {rules.slip_percent:g}% of hands.", "slip_percent")
