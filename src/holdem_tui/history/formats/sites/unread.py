"""Files that we do not read, but can name."""

import re

_SITES = {
    "888poker": r"888poker|Pacific Poker|Cassava Hand History",
    "partypoker": r"\*{5} Hand History [Ff]or Game",
    "Winamax": r"^Winamax Poker",
    "Full Tilt": r"^Full ?Tilt ?Poker",
    "Ignition or Bovada": r"^(?:Ignition|Bovada|Bodog)\S* Hand #",
    "CoinPoker": r"^CoinPoker Hand #",
    "WPT Global": r"^WPT Global Hand #",
    "WePlay": r"(?i:^Weplay Hand #)",
    "Unibet": r"^Unibet Hand #",
    "Run It Once": r"^Run It Once Poker",
    "PokerBros": r"(?i:^PokerBros Hand #)",
    "BetOnline": r"^(?:BetOnline|Chico|TigerGaming|SportsBetting)\S* (?:Poker )?(?:Game|Hand) #",
    "the Winning Poker Network": r"^Game started at: |^(?:Game )?Hand #[0-9]+ - ",
    "Ongame": r"\*{5} History for hand",
    "iPoker": r"<session sessioncode=|<game gamecode=",
    "Microgaming": r"<Game hhversion=",
    "Merge": r'<description type="[^"\n]{0,40}" stakes=',
    "Poker Mavens": r"^Hand #[0-9]+-[0-9]+ - ",
}
_OTHERS = {
    r"^(?:PokerStars )?Tournament #[0-9]+,": "is a tournament's summary, which holds no hand.",
    r"^.{0,30}PokerStars.{0,30}(?:#|№|[Nn]\S{0,2} ?)[0-9]{6}": (
        "is from PokerStars, in another language. Have its client save hand histories in English."
    ),
    r'^"?player_nickname"?,': "is PokerNow's ledger. The hands are in its full log.",
    r'"handVersion"\s*:': "is PokerNow's replayer file. Download the full log, a CSV file.",
    r'\A\s*+[{\[]\s*+[{"]': 'is JSON, but not Open Hand History: it holds no hand under "ohh".',
}
# A file says what it is in its first lines.
_LONGEST_START = 4000


def what_it_is(text: str) -> str:
    """The rest of a sentence about a file that starts so; or nothing, if it is not plain."""
    start = text[:_LONGEST_START].replace("\ufeff", "")
    for site, sign in _SITES.items():
        if re.search(sign, start, re.MULTILINE):
            return f"is from {site}, whose hands are not supported."
    kinds = (kind for sign, kind in _OTHERS.items() if re.search(sign, start, re.MULTILINE))
    return next(kinds, "")
