"""Changing how one of the league's players plays, and how often they come."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from holdem_tui.league.field import Member
from holdem_tui.league.profile import SKILLS, STYLES, load_profile
from holdem_tui.league.roster.values import PLAIN_STYLES
from holdem_tui.league.season.attendance import attendance
from holdem_tui.league.season.members import playing_as
from holdem_tui.league.season.state import Season
from holdem_tui.tui.shell.form import FormPage, Row, stepped

_STEP = 5


class PlayerScreen(FormPage[None]):
    """`keep` is given the member after each change."""

    HELP = "Left and right change a line. It is saved at once, and counts from the next night."

    def __init__(self, season: Season, name: str, keep: Callable[[Member], object]) -> None:
        super().__init__()
        self.title, self._keep = name, keep
        self._member, self._comes = season.member(name), attendance(season)[name]
        self._is_person = name == season.person

    def rows(self) -> Iterator[Row]:
        skill, style = self._member.profile.skill, self._member.profile.style
        yield Row("Skill", skill, load_profile(skill).description, self._step_skill)
        note = load_profile(style).description if style in PLAIN_STYLES else "No marked leaning."
        yield Row("Style", PLAIN_STYLES.get(style, style), note, self._step_style)
        if not self._is_person:
            note = "Their chance of coming on any night."
            if self._member.counted_from is not None:
                note = "It follows the nights that they come to, unless you change it."
            yield Row("Comes", f"{self._comes:.0%}", note, self._step_attendance)

    def summary(self) -> str:
        return (
            "This is how your chances take you to play, and your stand-in does." * self._is_person
        )

    def _step_skill(self, by: int) -> None:
        profile = self._member.profile
        self._change(playing_as(self._member, stepped(SKILLS, profile.skill, by), profile.style))

    def _step_style(self, by: int) -> None:
        profile = self._member.profile
        self._change(playing_as(self._member, profile.skill, stepped(STYLES, profile.style, by)))

    def _step_attendance(self, by: int) -> None:
        comes = min(max(_STEP * (round(100 * self._comes / _STEP) + by), 0), 100) / 100
        self._change(replace(self._member, attendance=comes, counted_from=None))
        self._comes = comes

    def _change(self, member: Member) -> None:
        self._keep(member)
        self._member = member
