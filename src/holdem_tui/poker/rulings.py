"""The rulings that a table or a director can make, each with its citation in the rule book."""

from enum import StrEnum


class Ruling(StrEnum):
    """The value is the citation, which saves and logs store and so never changes.

    Settings decide which rulings apply, whichever house first printed them. Where one rule of the
    book covers several things, the names on its line are one member.

    >>> print(Ruling.SHORT_ALL_IN)
    G6
    >>> Ruling("B4").name
    'DOUBLE_RAISE'
    """

    # An event that follows from no rule, such as a player's own decision.
    NONE = ""

    # Every table.
    SHUFFLE_AND_DEAL = "G1"
    ORDER_OF_PLAY = "G2"
    HEADS_UP = "G3"
    BUTTON_AND_BLINDS = "G4"
    BET_SIZE = "G5"
    SHORT_ALL_IN = "G6"
    UNMATCHED_BET = "G7"
    SIDE_POTS = "G8"
    BEST_HAND_WINS = "G9"
    ALL_INS_TURNED_UP = UNCONTESTED_POT = "G10"
    WHOLE_CHIPS = "G11"
    KNOCK_OUT = "G12"
    GAME_TIME = "G13"
    DISCARD_AND_DRAW = "G14"
    GAME_BY_GAME = "G15"

    # From the home league.
    STARTING_STACK = REBUYS = "H1"
    BUY_IN = "H2"
    PAYOUTS = "H3"
    BLIND_LEVELS = "H4"
    BLIND_CAP = "H5"
    CHIP_RACE = "H6"
    SEAT_CARDS = "H7"
    TABLE_COUNT = FINAL_TABLE_REDRAW = "H8"
    LIKE_FOR_LIKE_MOVE = "H9"
    MIN_RAISE = "H10"
    SHOW_IN_ORDER = "H11"
    OUT_IN_ONE_HAND = "H12"
    EXPOSED_CARD = "H13"
    SEASON = "H14"
    BOUNTY_ON_WINNER = "H15"
    POINTS_FORMULA = "H16"
    CHAMPIONSHIP = "H17"
    CONDUCT = "H18"

    # From Blinds Up.
    HIGH_CARD_FOR_BUTTON = FREEROLL = "B1"
    RISING_BLINDS = "B2"
    ROUND_UP = "B3"
    DOUBLE_RAISE = "B4"
    EVERYONE_SHOWS = "B5"
    CARD_REPLACED = "B6"
    HIGH_CARD_MOVES = "B7"
    WAIT_FOR_BUTTON = "B8"
    FINAL_TABLE = "B9"
    LATE_ENTRY = "B10"
    ABSENT_PLAYER = "B11"
    POINTS_TABLE = BOUNTY_POINTS = HIGH_HAND = "B12"
    VENUE_CONDUCT = "B13"

    # From the kill-pot game.
    KILL_POT = "K1"
    KILL_BY_WINS = "K2"
    KILL_BY_BOTH_HALVES = "K3"
    KILL_AGAIN = "K4"
    KILL_WITH_BLINDS = "K5"
    LIVE_ANTE = "K6"
    BRING_IN = "K7"
    KILLER_ACTS_LAST = "K8"
    LAMER = "K9"
    KILL_FINE_POINTS = "K10"
    SPREAD_LIMIT = "K11"
    CASH_TABLE = "K12"
    READING_HANDS = "K13"
    STUD_DEAL = "K14"
    ODD_CHIP = "K15"
    FIXED_OR_POT_LIMIT = "K16"
