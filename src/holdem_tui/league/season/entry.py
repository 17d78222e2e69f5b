"""A night's result as it is typed, with names completed: a line a player, as in `gus by ha k2`."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from holdem_tui.errors import HoldemError, bad_name
from holdem_tui.league.season.attendance import habits
from holdem_tui.league.season.corrections import tally_for, terms_of, with_night
from holdem_tui.league.season.members import did_you_mean
from holdem_tui.league.season.record import check_placing, score, unclaimed_bounty
from holdem_tui.league.season.state import Season
from holdem_tui.league.season.tally import Placing, Tally
from holdem_tui.league.tournament.events import Finish
from holdem_tui.text import checked_name, excerpt, matching, name_key, ordinal

NEWCOMER = "+"
_COUNTS = {"k": "knockouts", "r": "rebuys", "e": "re_entries", "out": "first_out"}
_MARKS = {"add": "add_on", "high": "high_hand", "drawn": "is_target"}
_EXTRA = re.compile(rf"[ ,]+(?:({'|'.join(_COUNTS)})(\d{{1,3}})|({'|'.join(_MARKS)}))$", re.I)


class Typed(NamedTuple):
    """A line in its parts. The names are as far as they have been typed."""

    name: str
    by: list[str]
    extras: dict[str, Any]


class ResultEntry:
    """The next week's result, or a past one's. The season is not touched until `finished`."""

    def __init__(self, season: Season, week: int) -> None:
        self.season, self.week = season, week
        self.rules, self.terms = season.rules_for(week), terms_of(season, week)
        self._start = Tally(()) if week == season.week else tally_for(season, week)
        self.placings, self._target = list(self._start.placings), self._start.target
        rates = habits(season)
        # The regulars first, so that a letter or two is enough for them.
        self._members = sorted(rates, key=lambda name: (-rates[name], name))

    @property
    def tally(self) -> Tally:
        names = [placing.name for placing in self.placings]
        is_same_field = len(names) == len(self._start.placings)
        final_table = self._start.final_table if is_same_field else None
        return Tally(
            tuple(self.placings), self._target if self._target in names else None, final_table
        )

    @property
    def is_changed(self) -> bool:
        return self.tally != self._start

    @property
    def newcomers(self) -> list[str]:
        return [one.name for one in self.placings if one.name not in self._members]

    def hints(self) -> list[str]:
        """What may follow a name, under these rules."""
        rules = self.rules
        offered = {
            "by NAME": True,
            "k2 (knock-outs)": True,
            "r1 (rebuys)": rules.rebuys.each,
            "e1 (re-entries)": rules.re_entry.each,
            "out9 (first out 9th)": rules.rebuys.fixes_place,
            "add (add-on)": rules.add_on.chips,
            "high (high hand)": rules.points.high_hand,
            "drawn (bounty target)": rules.points.bounty and rules.points.draw_target,
        }
        return [hint for hint, applies in offered.items() if applies]

    def completions(self, text: str, row: int) -> list[str]:
        """For the name being typed, the likeliest first."""
        typed = self._parsed(text)
        if typed.by:
            return self._hunters(typed.by[-1], row, "")
        return [] if text.lstrip().startswith(NEWCOMER) else self._players(typed.name, row)

    def completed(self, text: str, name: str) -> str:
        """The text with this in place of the name being typed."""
        typed = self._parsed(text)
        parts = (typed.name, [*typed.by[:-1], name]) if typed.by else (name, [])
        return _written(Typed(*parts, typed.extras))

    def text_of(self, row: int) -> str:
        """As it would be typed; nothing for the row after the last."""
        if row >= len(self.placings):
            return ""
        placing = self.placings[row]
        is_drawn = placing.name == self._target != self.terms.target
        extras = vars(placing) | {"is_target": is_drawn}
        return _written(Typed(placing.name, list(placing.out_by), extras))

    def enter(self, text: str, row: int) -> None:
        """Put this line in that row, or with no text take the row out. Raises `HoldemError`."""
        if not text.strip():
            del self.placings[row : row + 1]
        elif text != self.text_of(row):
            typed = self._parsed(text)
            name, extras = self._player(typed.name, row), dict(typed.extras)
            is_target = extras.pop("is_target", False)
            by = tuple(dict.fromkeys(self._hunter(one, row, name) for one in typed.by))
            placing = Placing(name, by, **extras)
            if row < len(self.placings) and placing.re_entries:
                earlier = self.placings[row].earlier_out_by[: placing.re_entries]
                placing = replace(placing, earlier_out_by=earlier)
            check_placing(self.rules, placing)
            self.placings[row : row + 1] = [placing]
            if is_target or name == self._target != self.terms.target:
                self._target = name if is_target else None

    def move(self, row: int, by: int) -> int:
        """Returns the row that the player is then in."""
        if not 0 <= row < len(self.placings) or not 0 <= row + by < len(self.placings):
            return row
        self.placings.insert(row + by, self.placings.pop(row))
        return row + by

    def finishes(self) -> Sequence[Finish]:
        """What the night would pay as it stands. Knock-outs by those yet to be typed wait."""
        names = self.tally.names
        placings = (
            replace(
                one,
                out_by=tuple(name for name in one.out_by if name in names and place > 0),
                earlier_out_by=tuple(by for by in one.earlier_out_by if set(by) <= set(names)),
                first_out=None,
            )
            for place, one in enumerate(self.placings)
        )
        if len(names) < 2:
            return ()
        return score(self.rules, self.terms, replace(self.tally, placings=tuple(placings))).places

    def warning(self) -> str:
        return unclaimed_bounty(self.rules, self.terms, self.tally)

    def finished(self) -> Season:
        """Raises `HoldemError` if the night cannot be."""
        return with_night(self.season, self.week, self.tally, self.newcomers)

    def _parsed(self, text: str) -> Typed:
        text = " ".join(text.split())
        extras: dict[str, Any] = {}
        # A name may end as an extra does, as Table K2 would.
        while (found := _EXTRA.search(text)) and not matching(text, self._members):
            if found[3]:
                extras[_MARKS[found[3].lower()]] = True
            else:
                extras[_COUNTS[found[1].lower()]] = int(found[2])
            text = text[: found.start()]
        if matching(text, self._members) or not (by := re.search(r",? by( |$)", text, re.I)):
            return Typed(text, [], extras)
        rest = text[by.end() :]
        hunters = [rest] if matching(rest, self._members) else re.split(r" ?& ?| and ", rest)
        return Typed(text[: by.start()], hunters, extras)

    def _others(self, row: int) -> list[str]:
        return [one.name for at, one in enumerate(self.placings) if at != row]

    def _players(self, typed: str, row: int) -> list[str]:
        taken = self._others(row)
        return matching(typed, (n for n in (*self._members, *self.newcomers) if n not in taken))

    def _hunters(self, typed: str, row: int, loser: str) -> list[str]:
        """Those who finished higher come first."""
        names = dict.fromkeys([*self._others(row), *self._members])
        return matching(typed, (name for name in names if name != loser))

    def _player(self, typed: str, row: int) -> str:
        is_new = typed.startswith(NEWCOMER) and not matching(typed, self._members)
        name = checked_name(typed.removeprefix(NEWCOMER)) if is_new else typed
        found = [] if is_new else self._players(name, row)
        for place, placing in enumerate(self.placings, 1):
            is_same = name_key(placing.name) == name_key(name)
            is_meant = not is_new and not found and matching(name, [placing.name])
            if place != row + 1 and (is_same or is_meant):
                raise bad_name(f"{placing.name} is given twice: they are {ordinal(place)} already.")
        if is_new:
            return next((one for one in self._members if name_key(one) == name_key(name)), name)
        if not found:
            raise self._unknown(name, f" For a newcomer, type {NEWCOMER}{excerpt(name)}.")
        return found[0]

    def _hunter(self, typed: str, row: int, loser: str) -> str:
        if not typed:
            raise bad_name(f"Say who knocked {loser} out, or leave out the word by.")
        if not (found := self._hunters(typed, row, loser)):
            raise self._unknown(typed)
        return found[0]

    def _unknown(self, name: str, advice: str = "") -> HoldemError:
        guess = did_you_mean(name, self._members)
        return bad_name(f"Nobody else is called {excerpt(name)}.{guess}{advice}")


def without_place(line: str) -> str:
    """A line of a list that was pasted, less its `3.` or `3rd`."""
    return re.sub(r"^\s*\d{1,3}(?:st|nd|rd|th)?[.):,\t -]+(?=\S)", "", line).strip()


def _written(typed: Typed) -> str:
    words = [typed.name, *["by", " & ".join(typed.by)] * bool(typed.by)]
    words += [
        f"{mark}{typed.extras[key]}" for mark, key in _COUNTS.items() if typed.extras.get(key)
    ]
    return " ".join(words + [mark for mark, key in _MARKS.items() if typed.extras.get(key)])
