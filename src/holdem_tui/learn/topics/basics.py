"""The book's first and last chapters: how poker goes, hand rankings, conduct and the glossary."""

from holdem_tui.history.narration.words import symbols
from holdem_tui.learn.topics.fouls import claim_on, fouls_in
from holdem_tui.learn.topics.house_text import code_of_conduct
from holdem_tui.learn.topics.topic import Chapter, Claim, Claims, Figures, chosen, ours, printed
from holdem_tui.poker.cards import parse_cards
from holdem_tui.poker.games import HOLDEM
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.ruleset import Ruleset

BASICS = Chapter("Basics")
AT_THE_TABLE = Chapter("At a real table")

# Best first. A test holds this order to the engine's.
RANKINGS = (
    ("Straight flush", "9h8h7h6h5h", "suited run"),
    ("Four of a kind", "QsQhQdQc4s", "four alike"),
    ("Full house", "8s8h8dKcKs", "three + two"),
    ("Flush", "AdJd8d5d2d", "one suit"),
    ("Straight", "Ts9d8c7h6s", "five in a row"),
    ("Three of a kind", "7s7h7cKd2s", "three alike"),
    ("Two pair", "JsJd4h4cAs", "two + two"),
    ("Pair", "AhAc9d6s3c", "two alike"),
    ("High card", "KsJh8c5d3s", "none of these"),
)

GLOSSARY = {
    "Add-on": "extra chips that anyone may buy, once, at a break.",
    "All-in": "having put in your last chip. You stay in the hand, and bet no more.",
    "Alternate": "a player on the standby list, waiting for a seat.",
    "Ante": "a small forced payment before the deal.",
    "Bet": "to put the first chips into a round. The others must match them or fold.",
    "Big blind (BB)": "the larger forced bet. Stacks are often measured in it.",
    "Blind": "a forced bet before the deal, which starts the pot.",
    "Bluff": "a bet with a weak hand, made in the hope that everyone folds.",
    "Board": "the face-up cards that everyone shares. In stud, a player's own face-up cards.",
    "Bounty": "a prize for knocking out a particular player.",
    "Bring-in": "stud's forced bet, paid by the worst face-up card.",
    "Bubble": "the point at which the next player out is the last to win nothing.",
    "Burn card": "the top card, set aside unseen before more cards are dealt.",
    "Button (D)": "the marker for the dealer's seat. It moves left after each hand.",
    "Buy-in": "what it costs to sit down.",
    "Call": "to match the bet, and stay in.",
    "Cap": "the most raises that a round allows, or the level at which blinds stop rising.",
    "Check": "to pass your turn without betting. You can only when you owe nothing.",
    "Check-raise": "to check, and then raise when someone else bets.",
    "Colour-up": "swapping small chips for bigger ones as the blinds grow.",
    "Dead button": "a button on an empty seat.",
    "Director": "the person who runs a tournament and settles disputes.",
    "Draw": "a hand that needs another card to become strong, such as four of a suit.",
    "Equity": "the share of the pot that a hand would win on average.",
    "Flop": "the first three shared cards.",
    "Fold": "to give up the hand, and whatever you have put in.",
    "Heads-up": "two players only.",
    "Hole cards": "your own face-down cards. In stud they are called down cards.",
    "Kicker": "a side card that parts two hands with the same pair or the like.",
    "Kill pot": "one hand at raised stakes, which follows certain wins.",
    "Killer": "the player whose win caused a kill pot, and who must post for it.",
    "Lamer (L)": "a marker held by the last pot's winner, in a game with kills.",
    "Level": "a stretch of a tournament during which the blinds stay the same.",
    "Limp": "to come in before the flop by just calling the big blind.",
    "Live": "of a forced bet: it counts toward a call, and its payer may still raise.",
    "Low": "a hand that wins by having the smallest cards.",
    "Misdeal": "a spoiled deal, which is done again.",
    "Muck": "to throw your cards away unseen.",
    "Nuts": "the best hand that the board allows.",
    "Orbit": "one lap of the button round the table.",
    "Outs": "the unseen cards that would probably give you the best hand.",
    "PFR": "how often a player raises in the first round.",
    "Position": "where you act in the order. Later is better, since you have seen more.",
    "Post": "to put in a forced bet.",
    "Pot": "all the chips bet so far in a hand.",
    "Pot odds": "the price of a call, set against the pot that it could win.",
    "Pre-flop": "the first round of betting, before any shared card.",
    "Purse": "the night's prize money.",
    "Raise": "to make the bet bigger. The others must match the new total or fold.",
    "Rebuy": "to pay for new chips after losing all of yours.",
    "River": "the fifth and last shared card.",
    "Scoop": "to win both halves of a split pot.",
    "Showdown": "the comparing of hands, after the last round of betting.",
    "Side pot": "chips bet beyond what an all-in player could match. They cannot win it.",
    "Small blind (SB)": "the smaller forced bet, on the button's left.",
    "Stack": "the chips in front of a player.",
    "Street": "a deal of cards, and the round of betting after it.",
    "Turn": "the fourth shared card.",
    "VPIP": "how often a player puts chips in by choice in the first round.",
    "Walk": "a pot won by the big blind because everyone else folded.",
}
_DEALERS = {
    "players": "The players take turns to deal. Offer the deck to your right for the cut, and "
    "keep its bottom card hidden.",
    "house": "The house provides the dealers.",
}


def _fact(text: str, grid: Figures | None = None) -> Claim:
    return Claim(text, "fact", grid=grid)


@BASICS.topic("Poker in a minute")
def the_idea(rules: Ruleset) -> Claims:
    yield _fact(
        "Players bet chips into a pot. You win it by holding the best five cards at the end, or "
        "by betting so that everyone else gives up."
    )
    if any(game.streets == HOLDEM.streets for game in rules.games_dealt):
        yield _fact(
            "In hold'em you get two cards that only you see. Five more are turned up for all to "
            "share: three (the flop), then one (the turn), then one (the river). Your hand is "
            "the best five of those seven. There is a round of betting after each deal."
        )
    yield _fact(
        "On your turn, if you owe nothing, you check (pass) or bet. If someone has bet, you fold "
        "(give up), call (match it) or raise (make it more). A round ends when everyone still in "
        "has had a turn and paid the same."
    )
    if not rules.is_cash:
        yield _fact(
            "In a tournament the forced bets, called blinds, keep growing. Lose all your chips "
            "and you are out. The longer you last, the higher you finish."
        )


@BASICS.topic("Hand rankings")
def rankings(rules: Ruleset) -> Claims:
    rows = tuple((name, symbols(parse_cards(cards)), meaning) for name, cards, meaning in RANKINGS)
    yield _fact("Each hand beats all those below it.", Figures(("Hand", "Like", "Which is"), rows))
    yield _fact(
        "Ranks run from 2 up to 9, then T (ten), J, Q, K and A. An ace can also start the lowest "
        "straight, A-2-3-4-5. The highest straight flush is called a royal flush."
    )
    yield _fact(
        "Between two hands of one kind, the higher ranks win. If those match, the remaining "
        "cards of the five, the kickers, decide."
    )


@AT_THE_TABLE.topic("Conduct", Ruling.CONDUCT, Ruling.VENUE_CONDUCT)
def conduct(rules: Ruleset) -> Claims:
    yield chosen(_DEALERS[rules.conduct.dealer], "conduct.dealer")
    for point in code_of_conduct(rules, conduct.ruling_in(rules)):
        yield chosen(point.text, point.setting) if point.setting else printed(point.text)
        if point.our_default:
            yield ours(point.our_default)


@AT_THE_TABLE.topic("Fouls and their rulings", Ruling.CONDUCT, Ruling.VENUE_CONDUCT)
def fouls(rules: Ruleset) -> Claims:
    yield from (claim_on(rules, foul) for foul in fouls_in(rules))


@AT_THE_TABLE.topic("Glossary")
def glossary(rules: Ruleset) -> Claims:
    for word, meaning in GLOSSARY.items():
        yield Claim(meaning, "fact", term=word)
