"""Made-up hands, as each site would write them. Each comes with its final stacks and its rake."""

import csv
import io
import json
import re
from typing import NamedTuple


class Sample(NamedTuple):
    text: str
    stacks: list
    rake: float = 0
    note: str = ""


CASH = "PokerStars Hand #7001:  Hold'em No Limit ($0.50/$1.00 USD) - 2024/03/09 9:05:00 ET"
TOURNAMENT = (
    "PokerStars Home Game Hand #7002: {Club #5}  Tournament #88, $10+$1 USD Hold'em No Limit"
    " - Level IV (50/100) - 2024/03/09 21:15:00 CET [2024/03/09 15:15:00 ET]"
)
GG = "Poker Hand #HD7003: Hold'em No Limit ($0.5/$1) - 2025/01/02 03:04:05"
STUD = CASH.replace("Hold'em No Limit ($0.50/$1.00", "HORSE (7 Card Stud Limit, $1/$2")
RUN_OUT = "*** FLOP *** [2c 7d 9h]; *** TURN *** [2c 7d 9h] [Js]; *** RIVER *** [2c 7d 9h Js] [3s]"
BLINDS = "Bo: posts small blind $0.50; Cy: posts big blind $1"
SHOWN = "Ada: shows [As Ah] (a pair of Aces); Bo: shows [Ks Kh] (a pair of Kings)"


def stars(body, summary, header=CASH, stacks=("$100",) * 3, names=("Ada", "Bo", "Cy", "Di")):
    """Lines are parted by semicolons. Seat 1 has the button."""
    seats = [f"Seat {n + 1}: {names[n]} ({stack} in chips) " for n, stack in enumerate(stacks)]
    table = "Table 'Ceres II' 6-max" + " Seat #1 is the button" * ("Stud" not in header)
    lines = [header, table, *seats, *body.split("; "), "*** SUMMARY ***", *summary.split("; ")]
    return "\n".join(lines) + "\n\n\n"


STARS = {
    "rake": Sample(
        stars(
            f"{BLINDS}; *** HOLE CARDS ***; Dealt to Ada [As Ah]; Ada: raises $2 to $3; Bo: folds ;"
            ' Di said, "Bo: calls $3"; Cy: calls $2; *** FLOP *** [2c 7d 9h]; Cy: checks ;'
            " Ada: bets $4; Cy: folds [9c]; Uncalled bet ($4) returned to Ada;"
            " Ada collected $6.20 from pot; Ada: doesn't show hand",
            "Total pot $6.50 | Rake $0.30; Board [2c 7d 9h]; Seat 1: Ada collected ($6.20)",
        ),
        [103.2, 99.5, 97],
        0.3,
        "Cy held 9♣.",
    ),
    "awkward names": Sample(
        stars(
            "a: folds: posts small blind €0.50; a: posts big blind €1; *** HOLE CARDS ***;"
            " [/x] (8) @: folds; a: folds: folds; Uncalled bet (€0.50) returned to a;"
            " a collected €1 from pot",
            "Total pot €1 | Rake €0",
            stacks=("€100",) * 3,
            names=("[/x] (8) @", "a: folds", "a"),
        ),
        [100, 99.5, 100.5],
    ),
    "dead and live blinds, and a player sitting out": Sample(
        stars(
            f"{BLINDS}; Di: sits out; Ada: posts small & big blinds $1.50; *** HOLE CARDS ***;"
            " Ada: raises $2 to $3; Bo: folds; Cy: folds; Uncalled bet ($2) returned to Ada;"
            " Ada collected $3 from pot",
            "Total pot $3 | Rake $0; Seat 4: Di folded before Flop (didn't bet)",
            stacks=("$100",) * 4,
        ),
        [101.5, 99.5, 99],
    ),
    "a missed small blind is dead": Sample(
        stars(
            f"{BLINDS}; Ada: posts small blind $0.50; *** HOLE CARDS ***; Ada: calls $1; Bo: folds;"
            " Cy: folds; Ada collected $3 from pot",
            "Total pot $3 | Rake $0",
        ),
        [101.5, 99.5, 99],
    ),
    "a player leaves without folding": Sample(
        stars(
            f"{BLINDS}; *** HOLE CARDS ***; Cy leaves the table; Ada: raises $2 to $3; Bo: folds;"
            " Uncalled bet ($2) returned to Ada; Ada collected $2.50 from pot",
            "Total pot $2.50 | Rake $0",
        ),
        [101.5, 99.5, 99],
    ),
    "the winner cashed out": Sample(
        stars(
            f"{BLINDS}; *** HOLE CARDS ***; Ada: raises $99 to $100 and is all-in;"
            f" Bo: calls $99.50 and is all-in; Cy: folds; {RUN_OUT}; *** SHOW DOWN ***; {SHOWN};"
            " Ada cashed out the hand for $160 | Cash Out Fee $1.60",
            "Total pot $201 | Rake $3",
        ),
        [160, 0, 99],
        3,
        "Ada cashed out.",
    ),
    "run twice at a capped table": Sample(
        stars(
            f"{BLINDS}; *** HOLE CARDS ***; Ada: raises $19 to $20 and has reached the $20 cap;"
            " Bo: calls $19.50 and has reached the $20 cap; Cy: folds;"
            f" {RUN_OUT.replace('*** F', '*** FIRST F')}; *** SECOND FLOP *** [Kd 4c 5c];"
            " *** SECOND TURN *** [Kd 4c 5c] [8d]; *** SECOND RIVER *** [Kd 4c 5c 8d] [Tc];"
            f" *** FIRST SHOW DOWN ***; {SHOWN}; Ada collected $19.51 from pot;"
            " *** SECOND SHOW DOWN ***; Bo collected $19.50 from pot",
            "Total pot $41 | Rake $1.99; Hand was run twice",
            CASH.replace(" USD", " - $20 Cap -  USD"),
        ),
        [99.51, 99.5, 99],
        1.99,
        "stacks stop at $20.00.",
    ),
    "antes, a short big blind and a side pot": Sample(
        stars(
            "Ada: posts the ante 10; Bo: posts the ante 10; Cy: posts the ante 10;"
            " Bo: posts small blind 50; Cy: posts big blind 20 and is all-in; *** HOLE CARDS ***;"
            " Ada: calls 100; Bo: calls 50; *** FLOP *** [2c 7d 9h]; Bo: bets 100; Ada: folds;"
            " Uncalled bet (100) returned to Bo; *** TURN *** [2c 7d 9h] [Js];"
            " *** RIVER *** [2c 7d 9h Js] [3s]; *** SHOW DOWN ***; Bo: shows [Ks Kh];"
            " Bo collected 160 from side pot; Cy: shows [As Ah]; Cy collected 90 from main pot",
            "Total pot 250 Main pot 90. Side pot 160. | Rake 0",
            TOURNAMENT,
            ("1500", "1500", "30"),
        ),
        [1390, 1550, 90],
    ),
    "a small blind who owes nothing is away, and folds": Sample(
        stars(
            "Bo: posts small blind 50; Cy: posts big blind 20 and is all-in; *** HOLE CARDS ***;"
            " Dealt to Cy [As Ah]; Ada: folds; Bo: folds; Uncalled bet (30) returned to Bo;"
            " Cy collected 40 from pot",
            "Total pot 40 | Rake 0",
            TOURNAMENT,
            ("1500", "1500", "20"),
        ),
        [1500, 1480, 40],
    ),
    "in limit, a short all-in is completed": Sample(
        stars(
            f"{BLINDS}; *** HOLE CARDS ***; Ada: calls $1; Bo: calls $0.50; Cy: checks;"
            " *** FLOP *** [2c 7d 9h]; Bo: bets $0.20 and is all-in; Cy: raises $0.80 to $1;"
            " Ada: folds; Uncalled bet ($0.80) returned to Cy; *** TURN *** [2c 7d 9h] [Js];"
            " *** RIVER *** [2c 7d 9h Js] [3s]; *** SHOW DOWN ***; Cy: shows [As Ah];"
            " Bo: mucks hand; Cy collected $3.40 from pot",
            "Total pot $3.40 | Rake $0; Seat 2: Bo (small blind) mucked [Ks Kh]",
            CASH.replace("No Limit ($0.50/$1.00", "Limit ($1/$2"),
            ("$100", "$1.20", "$100"),
        ),
        [99, 0, 102.2],
        note="The site allows less than a full raise",
    ),
    "stud, with a double bet on an open pair": Sample(
        stars(
            "Ada: posts the ante $0.10; Bo: posts the ante $0.10; Cy: posts the ante $0.10;"
            " *** 3rd STREET ***; Dealt to Ada [As Ah 9c]; Dealt to Bo [2d]; Dealt to Cy [Kc];"
            " Bo: brings in for $0.50; Cy: raises $0.50 to $1; Ada: calls $1; Bo: folds;"
            " *** 4th STREET ***; Dealt to Ada [As Ah 9c] [4d]; Dealt to Cy [Kc] [Kd];"
            " Cy: bets $2; Ada: calls $2; *** 5th STREET ***; Dealt to Ada [As Ah 9c 4d] [Ad];"
            " Dealt to Cy [Kc Kd] [5h]; Cy: checks; Ada: checks; *** 6th STREET ***;"
            " Dealt to Ada [As Ah 9c 4d Ad] [6s]; Dealt to Cy [Kc Kd 5h] [Jh]; Cy: checks;"
            " Ada: checks; *** RIVER ***; Dealt to Ada [As Ah 9c 4d Ad 6s] [Tc]; Cy: checks;"
            " Ada: checks; *** SHOW DOWN ***; Cy: shows [3c 8h Kc Kd 5h Jh Qs];"
            " Ada: shows [As Ah 9c 4d Ad 6s Tc]; Ada collected $6.50 from pot",
            "Total pot $6.80 | Rake $0.30",
            STUD,
        ),
        [103.4, 99.4, 96.9],
        0.3,
        "a big bet on fourth street",
    ),
    "GGPoker: a straddle from the blind, a missed blind, a cash drop and fees": Sample(
        stars(
            "Cash Drop to Pot : total $10; Bo: posts small blind $0.5; Cy: posts big blind $1;"
            " Ada: posts missed blind $0.5; Bo: straddle $2; *** HOLE CARDS ***; Dealt to Bo ;"
            " Cy: calls $1; Ada: folds; Bo: raises $8 to $10; Cy: folds;"
            " Uncalled bet ($8) returned to Bo; Bo: folds; *** SHOWDOWN ***;"
            " Bo collected $14.2 from pot",
            "Total pot $4.5 | Rake $0.2 | Jackpot $0.1 | Bingo $0 | Fortune $0 | Tax $0",
            GG,
        ),
        [99.5, 112.2, 98],
        0.3,
    ),
    "GGPoker: a raise that nobody can call, and both sides of a cash-out": Sample(
        stars(
            f"{BLINDS}; *** HOLE CARDS ***; Ada: folds; Bo: raises $39 to $40 and is all-in;"
            " Cy: raises $60 to $100 and is all-in; Uncalled bet ($60) returned to Cy;"
            f" Bo: shows [Ks Kh]; Cy: shows [As Ah]; Cy: Chooses to EV Cashout; {RUN_OUT};"
            " Cy: Pays Cashout Risk ($15); Bo: Receives Cashout ($14); *** SHOWDOWN ***;"
            " Cy collected $77 from pot",
            "Total pot $80 | Rake $3",
            GG,
            ("$100", "$40", "$100"),
        ),
        [100, 14, 122],
        3,
        "Cy cashed out.",
    ),
    "GGPoker: a tournament, with thousands and a split pot": Sample(
        stars(
            "Ada: posts the ante 125; Bo: posts the ante 125; Cy: posts the ante 125;"
            " Bo: posts small blind 500; Cy: posts big blind 1,000; *** HOLE CARDS ***;"
            " Ada: raises 8,875 to 9,875 and is all-in; Bo: calls 9,375 and is all-in; Cy: folds;"
            f" Ada: shows [As Kd]; Bo: shows [Ah Kc]; {RUN_OUT}; *** SHOWDOWN ***;"
            " Ada collected 10,563 from pot; Bo collected 10,562 from pot",
            "Total pot 21,125",
            "Poker Hand #TM7004: Tournament #9, Omaha Fans' $5 (Day 1/2) Hold'em No Limit"
            " - Level9(500/1,000(125)) - 2025/01/02 03:04:05",
            ("10,000",) * 3,
        ),
        [10563, 10562, 8875],
        note="another odd chip",
    ),
}


def pokernow(*hands, newest_first=True, delimiter=","):
    """Each hand is its rows, parted by semicolons, in which a bare name stands for a player."""
    rows = []
    for number, (body, stacks, dealer) in enumerate(hands, 1):
        seats = zip((1, 4, 10), ("Ada", "Bo", "Cy"), stacks, strict=False)
        button = f"dealer: {dealer}" if dealer else "dead button"
        play, _, afterwards = body.partition("; END")
        rows += [
            f"-- starting hand #{number} (id: id{number})  No Limit Texas Hold'em ({button}) --",
            "Player stacks: " + " | ".join(f"#{n} {name} ({stack})" for n, name, stack in seats),
            *play.split("; "),
            f"-- ending hand #{number} --",
            *afterwards.split("; ")[1:],
        ]
    players = {"Ada": '"Ada @ a-1"', "Bo": '"B "@" o @ b_2"', "Cy": '"Cy @ c3"'}
    out, table = io.StringIO(), []
    for order, row in enumerate(rows):
        row = re.sub(r"\b(Ada|Bo|Cy)\b", lambda name: players[name[0]], row)
        table.append([row, f"2025-01-02T03:{order // 60:02}:{order % 60:02}.000Z", order])
    writer = csv.writer(out, delimiter=delimiter, lineterminator="\n")
    writer.writerows([["entry", "at", "order"], *table[:: -1 if newest_first else 1]])
    return out.getvalue()


NOW_BLINDS = "Bo posts a small blind of 10; Cy posts a big blind of 20"
NOW_BOARD = "Flop:  [2♣, 7♦, 10♥]; Turn: 2♣, 7♦, 10♥ [J♠]; River: 2♣, 7♦, 10♥, J♠ [3♠]"
STEAL = (
    f"Your hand is A♠, A♥; {NOW_BLINDS}; Ada raises to 60; Bo folds; Cy folds;"
    " Uncalled bet of 40 returned to Ada; Ada collected 50 from pot",
    (1000,) * 3,
    "Ada",
)


def one_now(body, stacks=(1000,) * 3, dealer="Ada"):
    return pokernow((body, stacks, dealer))


POKERNOW = {
    "a steal": Sample(pokernow(STEAL), [1030, 990, 980]),
    "missed blinds, a small raise over a straddle, and a 7-2 bounty": Sample(
        one_now(
            f"{NOW_BLINDS}; Bo posts a missing small blind of 10;"
            " Bo posts a missed big blind of 20;"
            " Ada posts a straddle of 40; Bo raises to 60; Cy folds; Ada folds;"
            " Uncalled bet of 20 returned to Bo; Bo collected 110 from pot; END;"
            " Bo shows a 7♣, 2♦.; Ada paid 25 for the 7-2 bounty to Bo;"
            " Bo collected 25 from the 7-2 bounty; Undealt cards:  [9♣, 5♥, 10♠, 9♠, 6♣]"
        ),
        [935, 1085, 980],
        note="a raise of less than the straddle",
    ),
    "a dead button, cents and a player who quits": Sample(
        one_now(
            "Dead Small Blind; Bo posts a big blind of 0.20; The player Ada quits the game with a"
            " stack of 10.00.; Ada folds; Cy calls 0.20; Bo checks; Flop:  [2♣, 7♦, 10♥];"
            " Bo bets 0.25; Cy folds; Uncalled bet of 0.25 returned to Bo;"
            " Bo collected 0.40 from pot",
            ("10.00",) * 3,
            None,
        ),
        [10, 10.2, 9.8],
    ),
    "run twice from the turn": Sample(
        one_now(
            f"{NOW_BLINDS}; Ada calls 20; Bo folds; Cy checks; Flop:  [2♣, 7♦, 10♥];"
            " Cy bets 980 and go all in; Ada calls 980 and go all in;"
            " Ada chooses to  run it twice.;"
            " Ada shows a A♠, A♥.; Cy shows a K♠, K♥.; Turn: 2♣, 7♦, 10♥ [J♠];"
            " River: 2♣, 7♦, 10♥, J♠ [3♠]; Turn (second run): 2♣, 7♦, 10♥ [K♦];"
            " River (second run): 2♣, 7♦, 10♥, K♦ [4♠]; Ada collected 1005 from pot with Pair, A's;"
            " Cy collected 1005 from pot with Three of a Kind, K's on the second run"
        ),
        [1005, 990, 1005],
    ),
    "a bomb pot on two boards": Sample(
        one_now(
            "Bo posts a bet of 100 (bomb pot bet); Cy calls 100 (bomb pot bet);"
            " Ada calls 100 (bomb pot bet); Flop:  [2♣, 7♦, 10♥];"
            " Flop (second board):  [K♦, 4♣, 5♣]; Bo bets 20; Cy raises to 900 and go all in;"
            " Ada calls 900 and go all in; Bo folds; Ada shows a A♠, A♥.; Cy shows a K♠, K♥.;"
            " Turn: 2♣, 7♦, 10♥ [J♠]; Turn (second board): K♦, 4♣, 5♣ [8♦];"
            " River: 2♣, 7♦, 10♥, J♠ [3♠]; River (second board): K♦, 4♣, 5♣, 8♦ [9♦];"
            " Ada collected 1060 from pot with Pair, A's; Cy collected 1060 from pot with Three"
        ),
        [1060, 880, 1060],
    ),
    "the others owe only what a short big blind posted": Sample(
        one_now(
            "Bo posts a small blind of 10; Cy posts a big blind of 15 and go all in; Ada calls 15;"
            f" Bo folds; Ada shows a A♠, A♥.; Cy shows a K♠, K♥.; {NOW_BOARD};"
            " Ada collected 40 from pot with Pair, A's (combination: A♠, A♥, J♠, 10♥, 7♦)",
            (1000, 1000, 15),
        ),
        [1025, 990, 0],
    ),
    "the oldest wording, which pays back no uncalled bet": Sample(
        one_now(f"{NOW_BLINDS}; Ada raises with 60; Bo folds; Cy folds; Ada gained 90"),
        [1030, 990, 980],
    ),
}


def ohh(rounds, wins, rake=0, **changes):
    """A round is its street, its cards, and actions such as `2 Post SB 0.5`."""

    def action(text):
        player, *words = text.split()
        cards = [word for word in words if len(word) == 2 and word[1] in "cdhs"]
        amounts = [float(word) for word in words if word[0].isdecimal() and word not in cards]
        what = " ".join(word for word in words if word[0].isalpha() and word not in cards)
        return {"player_id": int(player), "action": what, "amount": sum(amounts), "cards": cards}

    names = enumerate(("Ada", "Bo", "Cy"), 1)
    hand = {
        "spec_version": "1.4.6",
        "site_name": "Kitchen",
        "game_number": "7005",
        "start_date_utc": "2025-01-02T03:04:05Z",
        "game_type": "Holdem",
        "bet_limit": {"bet_type": "NL", "bet_cap": 0},
        "currency": "GBP",
        "dealer_seat": 1,
        "small_blind_amount": 0.5,
        "big_blind_amount": 1,
        "hero_player_id": 1,
        "players": [{"id": n, "seat": n, "name": name, "starting_stack": 100} for n, name in names],
        "rounds": [
            {"street": street, "cards": cards.split(), "actions": list(map(action, actions))}
            for street, cards, *actions in rounds
        ],
        "pots": [
            {"rake": rake, "player_wins": [{"player_id": n, "win_amount": won} for n, won in wins]}
        ],
    }
    return json.dumps({"ohh": hand | changes}, indent=2) + "\n\n"


def three_bet(raised, called):
    before = ("2 Post SB 0.5", "3 Post BB 1", "1 Dealt Cards As Ah", "1 Raise 3", "2 Fold")
    return [
        ("Preflop", "", *before, f"3 Raise {raised}", f"1 Call {called}"),
        ("Flop", "2c 7d 9h", "3 Check", "1 Bet 10", "3 Fold"),
    ]


OHH = {
    "amounts are what is added": Sample(ohh(three_bet(9, 7), [(1, 19.5)], 1), [109.5, 99.5, 90], 1),
    "a raise is a total": Sample(ohh(three_bet(10, 7), [(1, 19.5)], 1), [109.5, 99.5, 90], 1),
    "all are totals, and the uncalled bet is won": Sample(
        ohh(three_bet(10, 10), [(1, 29.5)], 1), [109.5, 99.5, 90], 1
    ),
    "run twice on the river, with noise from floating point": Sample(
        ohh(
            [
                ("Preflop", "", "2 Post SB 0.5", "3 Post BB 1", "1 Call 1", "2 Fold", "3 Check"),
                ("Flop", "2c 7d 9h", "3 Check", "1 Check"),
                ("Turn", "Js", "3 Bet 99.00000000000001", "1 Call 99"),
                ("River", "3s"),
                ("River", "Kd"),
                ("Showdown", "", "1 Shows Cards As Ah", "3 Shows Cards Ks Kh"),
            ],
            [(1, 100.25), (3, 100.25)],
        ),
        [100.25, 99.5, 100.25],
    ),
}

SAMPLES = {
    f"{site}: {name}": sample
    for site, samples in {"text": STARS, "PokerNow": POKERNOW, "OHH": OHH}.items()
    for name, sample in samples.items()
}
