"""The book's words on each foul. What each one costs is asked of the director's own rulings."""

from holdem_tui.league.conduct import Foul, Verdict, rule_on
from holdem_tui.learn.topics.topic import Claim, chosen, ours, printed
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.ruleset import Ruleset

_THE_SAME_EVERYWHERE = {
    Foul.STRING_BET: ours(
        'Push chips twice in silence, or say "call... and raise", and only the first counts.'
    ),
    Foul.WRONG_AMOUNT: ours(
        "Of chips pushed in silence, a full raise stands, half a raise or more is made up to the "
        "smallest raise, and less is a call."
    ),
    Foul.ONE_CHIP: ours("Facing a bet, one large chip put out in silence is only a call."),
    Foul.CONTRADICTION: ours(
        "If your word and your chips differ, the first counts; if they came together, the word."
    ),
    Foul.TAP: printed("Tap the table, and you have checked.", rule=Ruling.CONDUCT),
    Foul.OUT_OF_TURN: ours(
        "A fold out of turn stands. Anything else stands if the price has not changed by your turn."
    ),
    Foul.SPLASH: ours("A bet splashed into the pot is counted back out, with a warning."),
    Foul.ADVICE: ours("Asking for advice, or giving it, earns a warning."),
    Foul.RETRIEVING: printed("Cards that you have thrown in are dead, and cannot be taken back."),
    Foul.DEAL: printed("No deal may be made on money or points.", rule=Ruling.PAYOUTS),
}


def fouls_in(rules: Ruleset) -> list[Foul]:
    """A cash game has no prizes to make a deal on."""
    return [foul for foul in Foul if foul is not Foul.DEAL or not rules.is_cash]


def claim_on(rules: Ruleset, foul: Foul) -> Claim:
    verdict = rule_on(rules, foul, was_warned=True)
    cost = cost_of(rules, verdict)
    match foul:
        case Foul.TALK if verdict.penalty:
            return ours(f"Any talk about a live hand earns {cost}.", "conduct.forbidden_talk")
        case Foul.TALK:
            text = "Talk about a live hand is no foul, so long as it is not advice."
            return ours(text, "conduct.forbidden_talk")
        case Foul.SHOWING:
            fate = "it is mucked" if verdict.action else f"it stays live, but you get {cost}"
            return chosen(f"Show your hand to others in play, and {fate}.", "conduct.shown_hand")
        case Foul.THROWING:
            text = f"Throwing cards or chips off the table may cost {cost}."
            return chosen(text, "conduct.throwing")
        case Foul.CURSING:
            again = "another" if verdict.penalty == "warning" else cost
            text = f"Cursing earns a warning, and cursing again brings {again}."
            return chosen(text, "conduct.second_curse")
        case Foul.SIDE_BET:
            fate = "brings a ban" if verdict.penalty else "is the players' own affair"
            return chosen(f"A side bet {fate}.", "conduct.side_bets")
    return _THE_SAME_EVERYWHERE[foul]


def cost_of(rules: Ruleset, verdict: Verdict) -> str:
    """`a warning`, `a time-out of 15 minutes`."""
    return {
        None: "nothing",
        "warning": "a warning",
        "time-out": f"a time-out of {rules.absence.time_out_minutes} minutes",
        "eviction": "a ban" if verdict.foul is Foul.SIDE_BET else "removal",
    }[verdict.penalty]
