"""What a heading says that its column holds. The cells have the last word, in `columns`."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

from holdem_tui.league.roster import values
from holdem_tui.league.roster.sheet.dates import DATE, MONTH

Kind = Literal[
    "", "name", "first name", "surname", "total", "points", "place", "bonus", "wins", "knockouts",
    "nights", "attendance", "night", "setting", "other",
]  # fmt: skip

_NIGHT = (
    "week wk round rnd rd game gm night event tournament tourney match session meeting leg day "
    "month runde spieltag woche semana jornada semaine manche ronde kolejka"
)
_NUMBERS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen"
_ANY_NIGHT = "|".join(_NIGHT.split())
_WEEK = re.compile(
    rf"\b(?:{_ANY_NIGHT}|[wrget](?=[^a-z]))\W*(?:no\W*)?(\d{{1,3}}|{_NUMBERS})\b"
    rf"|\b(\d{{1,3}})(?:st|nd|rd|th|\.) (?:{_ANY_NIGHT})\b"
    r"|^(?:#|no\W*)?(\d{1,3})(?:\.0)?(?=$| \(| (?:pts|points|place|pos|kos?)\b)"
)
# A date that has lost its format is the days since 1900.
_DAY_NUMBER = re.compile(rf"4\d{{4}}|{MONTH}")
# In order: the first that shares a word with a heading decides.
_WORDS: tuple[tuple[Kind, str], ...] = (
    (
        "other",
        "avg ave average mean per ppg behind back gap diff difference change move movement prev "
        "previous prior last high highest low lowest worst best top drop dropped itm cashes this "
        "possible roi needed max min missed absences rate winnings prize prizes cash cashed paid "
        "buy buyin buyins fee fees dues owed owes profit earnings money payout rebuy rebuys addon "
        "phone mobile cell tel email mail address zip notes note comment comments id age joined "
        "since status tie break",
    ),
    ("attendance", "attendance turnout turns"),
    ("bonus", "bonus bonuses extra penalty penalties adjustment adj carried carry forward"),
    ("knockouts", "ko kos knockout knockouts knock eliminations elims kills hits"),
    ("other", "bounty bounties"),
    ("wins", "wins win won firsts victories siege"),
    ("nights", "played attended attend att appearances apps entries gp pld present"),
    ("place", "place placing pos position finish finished rank ranking standing platz rang puesto"),
    ("nights", "nights games events weeks tournaments rounds"),
    ("total", "total totals tot ttl sum overall season cumulative ytd gesamt summe totaal totale"),
    ("points", "points point pts pt score scores punkte puntos punten pontos punti punkty poang"),
    (
        "other",
        "table tables chips stack year team club city town country venue host division qualifies "
        "qualified nickname alias entrants field weekly",
    ),
    (
        "name",
        "name names player players member members who entrant participant competitor spieler "
        "nombre jugador nom joueur naam speler nome jogador giocatore gracz namn navn",
    ),
    ("night", f"{_NIGHT} date datum fecha"),
)
_KINDS = [(kind, frozenset(words.split())) for kind, words in _WORDS]
_SCORES = {word for kind, words in _KINDS if kind in ("total", "points") for word in words}
_PHRASES: tuple[tuple[Kind, str], ...] = (
    ("first name", r"(player )?(first|given) ?name|first|forename|vorname|prenom"),
    ("surname", r"(player )?(last|family) ?name|last|surname|nachname|apellido"),
    ("wins", r"(no of )?1 ?sts?( places?)?( finishes)?|first places?|w"),
    ("other", r"(no of )?\d+ ?(nd|rd|th)s?( places?)?( finishes)?|net|(member|player) (no|number)"),
    ("place", r"no|nr|num|rk"),
    ("knockouts", r"k os?|k o s|ko s"),
    ("total", r"best \d+.*|best of \d+.*|top \d+ (total|points|pts|scores)|adjusted|adj total"),
    ("total", r"(total|points|pts|score) (after|less|minus|with|w) .*drop.*|counted"),
)


class Meaning(NamedTuple):
    kind: Kind = ""
    # The numbers in a week's label: (3,) for "Week 3", and (3, 2) for "Week 3 game 2".
    numbers: tuple[int, ...] = ()
    date: str = ""

    @property
    def is_week(self) -> bool:
        return bool(self.numbers or self.date)

    @property
    def is_known(self) -> bool:
        return bool(self.kind) or self.is_week


def plain(text: str) -> str:
    """In lower case, with no accents, and with spaces for underscores."""
    letters = unicodedata.normalize("NFKD", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text[:100]))
    return "".join(c for c in letters if not unicodedata.combining(c)).casefold().replace("_", " ")


@lru_cache(maxsize=4096)
def meaning(heading: str) -> Meaning:
    """Of one heading.

    >>> meaning("League Points").kind, meaning("Week 2 - Jan 12").numbers
    ('points', (2,))
    """
    text = plain(heading).strip()
    if _DAY_NUMBER.fullmatch(text):
        return Meaning(date=text)
    # In "Week 3 Jan 19" the 3 is the week's, and in "Round 3/1" it is the date's.
    labels = [found for found in _WEEK.finditer(text) if not re.match(r"/\d", text[found.end() :])]
    for found in labels:
        text = text.replace(found[0], " ", 1)
    written = [found[1] or found[2] or found[3] for found in labels]
    words = _NUMBERS.split("|")
    numbers = tuple(int(one) if one.isdigit() else words.index(one) + 1 for one in written)
    date = DATE.search(text)
    return Meaning(_kind(DATE.sub(" ", text)), numbers, date[0] if date else "")


def _kind(text: str) -> Kind:
    if values.key_for(text) in values.PROFILE_KEYS:
        return "setting"
    # What is in brackets only qualifies the rest, as in "Total (best 8)".
    for part in (re.sub(r"\(.*?\)", " ", text), text):
        words = re.findall(r"[^\W\d]+|\d+", part)
        for kind, phrase in _PHRASES:
            if re.fullmatch(phrase, " ".join(words)):
                return kind
        kind = next((kind for kind, known in _KINDS if known.intersection(words)), "")
        if re.search(r"(points|pts) ?/", part):
            return "other"
        is_count = kind in ("attendance", "knockouts", "nights", "wins") or "bounty" in words
        if is_count and _is_for_points(words):
            return "bonus"
        if kind == "total" and {"chips", "tables", "entrants"}.intersection(words):
            return "other"
        if kind == "place" and _SCORES.intersection(words):
            return "points"
        if kind:
            return "other" if "%" in text and kind not in ("attendance", "nights") else kind
    return "place" if text.strip() == "#" else "other" if re.search(r"[$€£%±]|\+/-", text) else ""


def _is_for_points(words: list[str]) -> bool:
    return bool({"points", "pts"}.intersection(words))
