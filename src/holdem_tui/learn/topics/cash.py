"""A cash table and its games."""

from holdem_tui.learn.topics.house_text import house_text
from holdem_tui.learn.topics.kill import has_split_game, kill_amount
from holdem_tui.learn.topics.topic import Chapter, Claims, Figures, chosen, ours, printed
from holdem_tui.poker import rankings
from holdem_tui.poker.games import GAMES, HOLDEM
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import listed

CHAPTER = Chapter("The games")

_CHOOSING = {
    "each-hand": "Whoever has the button picks the game for that hand.",
    "each-orbit": "One player picks the game for a lap of the table. Then the next one does.",
    "rotation": "The games take turns, each for a lap of the table.",
}

_SPADE = (
    "spade that a player at the showdown was dealt face down. "
    "If there is none, the best hand takes it all."
)
_RANKINGS = {
    "ace-to-five": "the best low is the lowest five cards, however high. An ace counts as one, "
    "pairs are bad, and a straight or flush does no harm.",
    "deuce-to-seven": "the best low is the worst poker hand. Aces are high, and pairs, straights "
    "and flushes all count against you. The best is 7-5-4-3-2, not all of one suit.",
    "badugi": "only cards of different ranks and different suits count. Four such cards beat any "
    "three, and between equals the lowest win. An ace counts as one.",
    "high-spade": f"half the pot goes to the highest {_SPADE}",
    "low-spade": f"half the pot goes to the lowest {_SPADE} The deuce is best, and the ace worst.",
    "short-deck": "the deck has no twos to fives. A flush beats a full house, and A-6-7-8-9 is "
    "the lowest straight.",
}


def _has_stud(rules: Ruleset) -> bool:
    return any(game.is_stud for game in rules.games_dealt)


def _has_discards(rules: Ruleset) -> bool:
    return any(game.has_discards for game in rules.games_dealt)


def _needs_reading(rules: Ruleset) -> bool:
    return any(game.halves != (rankings.HIGH,) for game in rules.games_dealt)


@CHAPTER.topic("The table and its games", Ruling.CASH_TABLE, when=lambda rules: rules.is_cash)
def the_table(rules: Ruleset) -> Claims:
    stakes, games = rules.stakes, rules.games_dealt
    yield chosen("This is a cash game: the chips are money.", "format")
    yield ours("You may leave between hands.")
    in_print = house_text(rules, Ruling.CASH_TABLE).games
    named = [game.title for game in games if game.name in in_print]
    others = [game.title for game in games if game.name not in in_print]
    if named:
        yield printed(f"The table plays {listed(named)}.", "games")
    if others:
        yield ours(f"{'It also' if named else 'The table'} plays {listed(others)}.", "games")
    if len(games) > 1:
        yield chosen(_CHOOSING[rules.game_choice], "game_choice")
    yield chosen(
        f"The table seats {rules.table_size}. You sit down with {rules.amount(stakes.buy_in)}, "
        "and between hands you may top up to that again. In a hand you can bet only what you "
        "had on the table when it began.",
        "table_size stakes.buy_in",
    )
    if rules.games_with("blinds"):
        blinds = f"{rules.amount(stakes.small_blind)} and {rules.amount(stakes.big_blind)}"
        yield chosen(f"The blinds are {blinds}.", "stakes.small_blind stakes.big_blind")
    kinds = {"blinds": "blinds", "bring-in": "a bring-in", "ante": "an ante"}
    titles = {name: [game.title for game in rules.games_with(k)] for k, name in kinds.items()}
    used = [f"{name} in {listed(these)}" for name, these in titles.items() if these]
    if len(used) > 1:
        yield ours(f"Each game has one kind of forced bet: {'; '.join(used)}.")


@CHAPTER.topic(
    "Game by game", Ruling.GAME_BY_GAME, when=lambda rules: rules.games_dealt != [HOLDEM]
)
def game_by_game(rules: Ruleset) -> Claims:
    for game in rules.games_dealt:
        rounds = tuple((street.name, street.dealing) for street in game.streets)
        claim = ours(f"{game.title}. {game.summary}", "own_games" if game.if_own else "")
        yield claim._replace(grid=Figures(("Round", "Before its betting"), rounds))


@CHAPTER.topic("Omaha, lows and spades", Ruling.READING_HANDS, when=_needs_reading)
def reading_hands(rules: Ruleset) -> Claims:
    in_use = {ranking for game in rules.games_dealt for ranking in game.rankings}
    for used in dict.fromkeys(game.hole_cards_used for game in rules.games_dealt):
        titles = listed([game.title for game in rules.games_dealt if game.hole_cards_used == used])
        if used:
            yield ours(
                f"In {titles} you must use {listed(list(map(str, used)), 'or')} of your own cards, "
                "no more and no fewer, and the rest of your five from the board."
            )
    if "eight-or-better" in in_use:
        yield ours(
            "In eight-or-better, half the pot goes to the best high hand and half to the best "
            "low. You may use different cards for each."
        )
        yield ours(
            "A low needs five unpaired cards, none above an eight. An ace counts as one, and a "
            "straight or flush does no harm. Compare the highest cards first: 7-6-4-3-2 beats "
            "8-4-3-2-A. If nobody has a low, the high hand takes it all."
        )
    for kind, rule in _RANKINGS.items():
        if titles := listed([game.title for game in rules.games_dealt if kind in game.rankings]):
            yield ours(f"In {titles}, {rule}")
    for game in rules.games_dealt:
        if game.is_split and not game.halves[1].has_qualifier:
            first, second = (half.name for half in game.halves)
            yield ours(f"In {game.title} the best {first} and the best {second} halve every pot.")


@CHAPTER.topic("Discards and draws", Ruling.DISCARD_AND_DRAW, when=_has_discards)
def discards(rules: Ruleset) -> Claims:
    streets = [street for game in rules.games_dealt for street in game.streets]
    yield ours(
        "Discards are made in turn from the button's left, after a round of betting and before "
        "the next cards. Players who are all-in make them too. Everyone sees how many, not which."
    )
    if any(street.draw for street in streets):
        yield ours(
            "At a draw you may change cards for new ones, or keep them all (stand pat). When all "
            "have chosen, the dealer burns a card and gives each player theirs."
        )
        yield ours(
            "If the deck runs short, the burn cards, folded hands and discards are shuffled into "
            "it. Discards that have yet to be replaced stay out."
        )
    yield ours("Hands that are all-in stay face down until the last discard has been made.")


@CHAPTER.topic("How stud is dealt", Ruling.STUD_DEAL, when=_has_stud)
def stud(rules: Ruleset) -> Claims:
    games = [game for game in rules.games_dealt if game.is_stud]
    others = [game.title for game in games if game.streets != GAMES["stud"].streets]
    if len(others) < len(games):
        yield ours(
            "You start with two cards face down and one face up. Three more come face up, and the "
            "last face down, each after a burn card and with a round of betting."
        )
    if others:
        yield ours(f'For the cards that are dealt in {listed(others)}, see "Game by game".')
    yield ours(
        "For the bring-in an ace is high, and between equal ranks the lower suit pays. In razz "
        "an ace is low, and the higher suit pays."
    )
    yield ours("If the others just call the bring-in, its payer gets no further turn that round.")
    yield ours(
        "In later rounds the best face-up cards start (in razz, the lowest). Between equals, it "
        "is the first on the dealer's left."
    )
    if any(game.shares_last_card for game in games):
        yield ours(
            "If the deck is too short for the last card, the burn cards are shuffled back. If it "
            "is still too short, one card is turned up for everyone to share. It is nobody's down "
            "card."
        )


@CHAPTER.topic("The bring-in", Ruling.BRING_IN, when=lambda rules: rules.games_with("bring-in"))
def bring_in(rules: Ruleset) -> Claims:
    has_lowball = any(game.halves[0].is_low for game in rules.games_with("bring-in"))
    yield printed(
        "The player with the lowest face-up card must open the betting."
        + (" In razz it is the highest card." if has_lowball else "")
    )
    if rules.is_cash:
        yield chosen(f"That bet is {rules.amount(rules.stakes.bring_in)}.", "stakes.bring_in")
    else:
        yield ours("That bet is the level's small blind.")
    if rules.kill.is_played:
        yield printed(
            "A kill pot has no bring-in. The killer posts before the deal in its place, and the "
            "player on the killer's left starts, whatever cards are showing.",
            "kill.multiplier",
        )
        yield kill_amount(rules, "bring-in", "stakes.bring_in")


@CHAPTER.topic("Games with an ante", Ruling.LIVE_ANTE, when=lambda rules: rules.games_with("ante"))
def ante_games(rules: Ruleset) -> Claims:
    stakes = rules.stakes
    yield printed("The ante is paid from the button's left.")
    if rules.is_cash:
        yield chosen(f"It is {rules.amount(stakes.ante)}.", "stakes.ante")
        who = {"all": "Everyone pays", 1: "Only one player pays"}.get(
            stakes.ante_seats, f"The first {stakes.ante_seats} players pay"
        )
        yield chosen(f"{who} it.", "stakes.ante_seats")
    else:
        yield ours("It is the level's small blind, and only one player pays it.")
    yield ours(
        "It works like a blind: it counts as a bet, and its payer may still raise. The player "
        "after the last ante starts."
    )
    if rules.kill.is_played:
        yield printed(
            "In a kill pot the killer posts the kill, and owes no ante besides.", "kill.multiplier"
        )
        yield kill_amount(rules, "ante", "stakes.ante")


@CHAPTER.topic(
    "Odd chips: split and stud", Ruling.ODD_CHIP, when=lambda r: has_split_game(r) or _has_stud(r)
)
def odd_chips(rules: Ruleset) -> Claims:
    if has_split_game(rules):
        yield ours("If a pot will not halve evenly, the high hand's half has the spare chip.")
    if _has_stud(rules):
        yield ours(
            "When players tie in stud, a spare chip goes to the one holding the highest card, "
            "with suits breaking ties. For a low, it goes to the lowest card."
        )
