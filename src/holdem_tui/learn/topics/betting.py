"""How much may be bet."""

from holdem_tui.learn.topics.topic import Chapter, Claim, Claims, chosen, example, ours, printed
from holdem_tui.poker.limits import Betting
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import smallest_chip, table_rules
from holdem_tui.text import counted, listed

CHAPTER = Chapter("Betting")

SPREAD_KEYS = "stakes.min_bet stakes.max_bet stakes.last_round_max_bet"


def _is_big_bet(rules: Ruleset) -> bool:
    return bool(rules.games_at("no-limit", "pot-limit"))


def _what_is(rules: Ruleset, betting: Betting) -> str:
    """`This is`, or in a rotation `Omaha is`."""
    games = [game.title for game in rules.games_at(betting)]
    if len(games) == len(rules.games_dealt):
        return "This is"
    return f"{listed(games)} {'is' if len(games) == 1 else 'are'}"


def _cap(rules: Ruleset) -> Claim:
    return chosen(
        f"A round allows a bet and then {counted(rules.raises_per_round, 'raise')}, after which "
        "it is capped. There is no cap if the round started with only two players.",
        "raises_per_round",
    )


def _smallest_bet(rules: Ruleset) -> str:
    has_only_blinds = len(rules.games_with("blinds")) == len(rules.games_dealt)
    return "the big blind" if has_only_blinds else "the game's forced bet"


@CHAPTER.topic("Bet sizes", Ruling.BET_SIZE)
def bet_sizes(rules: Ruleset) -> Claims:
    if rules.games_at("no-limit"):
        yield chosen(
            f"{_what_is(rules, 'no-limit')} no-limit. Bet anything from {_smallest_bet(rules)} up "
            "to every chip that you have.",
            "betting",
        )
    yield printed(
        "Being short of chips never forces you out. If you cannot afford a full call, bet or "
        "raise, you may put in all that you have: you are all-in."
    )


@CHAPTER.choice("The smallest raise", "raise_rule", when=_is_big_bet)
def smallest_raise(rules: Ruleset) -> Claims:
    if rules.raise_rule == "double":
        yield chosen("To raise, make it at least twice the bet that you face.", "raise_rule")
        yield ours(f"It must also go up by {_smallest_bet(rules)} or more.")
        yield ours(
            "An all-in that is too small to be a raise still becomes the bet to double. If you "
            "have already acted, you may raise again only when the bet is twice what you last "
            "put in."
        )
    else:
        yield chosen(
            "To raise, go up by at least as much as the last full bet or raise in this round, "
            f"and never by less than {_smallest_bet(rules)}.",
            "raise_rule",
        )
    limits = table_rules(rules).limits(rules.games_at("no-limit", "pot-limit")[0])
    bet = limits.smallest[0]
    least = limits.full_raise_over(3 * bet, 2 * bet, 0)
    yield example(
        f"The bet is {rules.amount(bet)}, and someone raises to {rules.amount(3 * bet)}. The "
        f"next raise is to {rules.amount(least)} or more."
    )


@CHAPTER.topic(
    "Spread limit", Ruling.SPREAD_LIMIT, when=lambda rules: rules.betting == "spread-limit"
)
def spread_limit(rules: Ruleset) -> Claims:
    stakes = rules.stakes
    least, most, last = (
        rules.amount(size) for size in (stakes.min_bet, stakes.max_bet, stakes.last_round_max_bet)
    )
    yield chosen("The game is spread limit: you choose each bet from within a range.", "betting")
    yield chosen(
        f"Bet, or raise by, anything from {least} to {most}. In the last round the top of the "
        f"range is {last}.",
        SPREAD_KEYS,
    )
    yield ours(
        "A raise goes up by no less than the bet or raise before it. In the first round, the "
        "biggest forced bet stands as the opening bet."
    )
    yield _cap(rules)


@CHAPTER.topic(
    "Fixed and pot limit",
    Ruling.FIXED_OR_POT_LIMIT,
    when=lambda rules: rules.games_at("fixed-limit", "pot-limit"),
)
def fixed_and_pot_limit(rules: Ruleset) -> Claims:
    if rules.games_at("pot-limit"):
        yield chosen(
            f"{_what_is(rules, 'pot-limit')} pot limit. Bet from {_smallest_bet(rules)} up to the "
            "size of the pot. For the biggest raise, count your call into the pot first, then "
            "raise by that total.",
            "betting" + " rotation.pot_limit" * bool(rules.rotation.pot_limit),
        )
    if not (games := rules.games_at("fixed-limit")):
        return
    sizes = table_rules(rules).limits(games[0]).smallest
    small, big = rules.amount(sizes[0]), rules.amount(sizes[-1])
    if not rules.is_cash:
        small, big = "one big blind", "two big blinds"
    yield chosen(
        f"{_what_is(rules, 'fixed-limit')} fixed limit. Each bet or raise is exactly {small} in "
        f"the first two rounds, and exactly {big} after that.",
        "betting stakes.small_bet stakes.big_bet"
        + " rotation.fixed_limit" * bool(rules.rotation.fixed_limit),
    )
    if rules.games_with("bring-in"):
        yield ours(f"Bringing a bring-in up to {small} counts as the round's opening bet.")
    yield _cap(rules)


@CHAPTER.topic("A short all-in", Ruling.SHORT_ALL_IN)
def short_all_in(rules: Ruleset) -> Claims:
    yield ours(
        "An all-in may go over the bet by less than a full raise. Everyone must still match it. "
        "But anyone who has already acted may only call or fold: the betting is not reopened."
    )
    yield ours("Several such all-ins do reopen it, if together they come to a full raise.")


@CHAPTER.topic("Short or uncalled bets", Ruling.UNMATCHED_BET)
def short_blinds(rules: Ruleset) -> Claims:
    yield ours(
        "A player who cannot cover a forced bet puts in what they have. The others must still "
        "pay the full amount to play."
    )
    yield ours(
        "If all your opponents are all-in, you need only match the biggest of their bets, and "
        "there is nobody to raise."
    )
    yield ours("Any part of your bet that nobody matches comes back to you.")


@CHAPTER.topic("Whole chips; suit order", Ruling.WHOLE_CHIPS)
def whole_chips(rules: Ruleset) -> Claims:
    chip = rules.amount(smallest_chip(rules))
    yield ours(
        f"Every bet is made of whole chips, so it goes in steps of {chip}"
        + ("." if rules.is_cash else " at first, and of the smallest chip left after that."),
        "stakes.chip chips",
    )
    yield ours(
        "When cards are drawn to settle something, such as a seat, equal ranks go by suit: "
        "spades are highest, then hearts, diamonds and clubs."
    )


@CHAPTER.topic("Straddles", when=lambda r: r.is_cash and r.straddle.seat != "nobody")
def straddles(rules: Ruleset) -> Claims:
    terms, size = rules.straddle, rules.amount(table_rules(rules).straddle)
    who = "on the button" if terms.seat == "button" else "on the big blind's left"
    yield chosen(
        f"In a game with blinds, the player {who} {'must' if terms.required else 'may'} bet "
        f"{size} before the deal. This is a straddle.",
        "straddle.seat straddle.big_blinds straddle.required",
    )
    yield ours(
        f"It works like a third blind: a call costs {size}, the player on the straddler's left "
        "starts, and the straddler acts last and may raise. Later rounds go as usual."
    )
    yield ours("Nobody straddles with two players, all-in, in a kill pot or in a bomb pot.")
    if not terms.required:
        yield chosen(f"An opponent straddles {terms.percent:g}% of the time.", "straddle.percent")


@CHAPTER.topic("Bomb pots", when=lambda rules: rules.is_cash and rules.bomb_pot.every)
def bomb_pots(rules: Ruleset) -> Claims:
    every, ante = rules.bomb_pot.every, rules.amount(table_rules(rules).bomb_ante)
    yield chosen(
        f"{'Every hand' if every == 1 else f'One hand in {every:,}'} is a bomb pot. Everyone antes "
        f"{ante}, there are no blinds, and the betting starts on the flop.",
        "bomb_pot.every bomb_pot.big_blinds",
    )
    if every > 1:
        yield ours("The button stays put for the next hand, so that nobody skips a blind.")
    yield ours("One that falls due in a kill pot, or in a game with no flop, waits for its turn.")
