"""How long each thing that happens stays on show."""

from holdem_tui.engine import events as e
from holdem_tui.engine.actions import DECISIONS
from holdem_tui.history.picture import Picture

# Seconds to a beat: the time that an ordinary bet is given.
BEAT = {"slow": 1.2, "normal": 0.6, "fast": 0.25, "instant": 0.0}
_BEATS: dict[type, float] = {
    e.HandStarted: 0.3,
    e.StreetStarted: 0.5,
    e.CardsDealt: 0.15,
    e.BoardDealt: 1.5,
    e.Shown: 1.4,
    e.Mucked: 0.7,
    e.PotWon: 2.0,
    e.Returned: 0.5,
    e.SidePotsFormed: 2.0,
    e.Misdeal: 4.0,
    e.CardExposed: 4.0,
    e.DeckRanShort: 4.0,
}
# Even at instant pace, the person sees how a pot that they played for came out.
_LEAST_FOR_OWN_SHOWDOWN = 2.0
_LEAST_FOR_OWN_POT = 0.6
_LEAST_FOR_ONLOOKER = 0.1
# Long enough to come back before the blinds have eaten the stack.
_LEAST_WHILE_AWAY = 1.5


def seconds_for(event: object, picture: Picture, pace: str) -> float:
    """`picture` is the table after the event."""
    own = picture.seats.get(picture.viewer or 0)
    if isinstance(event, e.HandEnded):
        is_showdown = picture.street == "Showdown"
        seconds = BEAT[pace] * (3.5 if is_showdown else 0.5)
        if own is None:
            return max(seconds, _LEAST_FOR_ONLOOKER)
        if not own.dealt_in or picture.viewer in picture.setup.absent:
            return max(seconds, _LEAST_WHILE_AWAY)
        if own.folded_in:
            return seconds
        return max(seconds, _LEAST_FOR_OWN_SHOWDOWN if is_showdown else _LEAST_FOR_OWN_POT)
    beats = _BEATS.get(type(event), 0.0)
    if isinstance(event, e.Acted):
        beats = 0.3 if event.do not in DECISIONS else 0.5 if event.do == "fold" else 1.0
    elif isinstance(event, e.StreetStarted) and event.round == 1:
        beats = 0.0
    elif isinstance(event, e.BoardDealt) and any(seat.shown for seat in picture.seats.values()):
        beats = 3.0
    # A hand that the person has folded goes by faster.
    return BEAT[pace] * beats * (0.6 if own and own.folded_in else 1.0)
