import codecs
import json
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holdem_tui import deal, load_ruleset
from holdem_tui.errors import HoldemError
from holdem_tui.history.formats.phh.write import phh_text
from holdem_tui.history.formats.text import hand_text
from holdem_tui.history.hand_files import LARGEST_FILE, check_file, entries_in
from holdem_tui.history.record import UNKNOWN
from holdem_tui.history.replay import check
from tests.history.hands import call_down

HOLDEM = {
    "variant": "NT",
    "antes": [0, 0, 0],
    "blinds_or_straddles": [5, 10, 0],
    "min_bet": 10,
    "starting_stacks": [100, 100, 100],
}
LIMIT = HOLDEM | {"variant": "FT", "small_bet": 10, "big_bet": 20}
STUD = LIMIT | {"variant": "F7S", "antes": [1, 1, 1], "bring_in": 3}
DEAL = "d dh p1 AsAh, d dh p2 KsKh, d dh p3 QsQh"
STUD_DEAL = "d dh p1 AsAh9c, d dh p2 KsKh2c, d dh p3 QsQh8c"
RUN_OUT = "d db 2c7d9h, d db 3c, d db 4d"
CHECKED_DOWN = (
    "p3 f, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cc, d db 3c, p1 cc, p2 cc, d db 4d, p1 cc, p2 cc"
)
TIE = (
    "d dh p1 AsAh, d dh p2 AcAd, d dh p3 QsQh, p3 f, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cc, "
    "d db 3c, p1 cc, p2 cc, d db 4d, p1 cc, p2 cc"
)


def phh(lines, base=HOLDEM, **changes):
    fields = base | {"actions": lines.split(", ")} | changes
    return "".join(f"{key} = {json.dumps(v)}\n" for key, v in fields.items() if v is not None)


def verdict(text):
    (entry,) = entries_in(text, "test")
    return check(entry)


GOOD = phh(f"{DEAL}, p3 cbr 30, p1 f, p2 f", finishing_stacks=[95, 90, 115])


@pytest.mark.parametrize(
    ("text", "stacks"),
    [
        (phh(f"{DEAL}, {CHECKED_DOWN}, p2 sm KsKh, p1 sm -"), [110, 90, 100]),
        (phh(f"{DEAL}, {CHECKED_DOWN}, p2 sm -, p1 sm"), [90, 110, 100]),
        (phh(f"{DEAL}, {CHECKED_DOWN}, p1 sm, p2 sm"), [90, 110, 100]),
        (phh(f"{DEAL}, {CHECKED_DOWN}, p2 sm, p1 sm"), [110, 90, 100]),
        (
            phh(
                f"d dh p1 ????, d dh p2 ????, d dh p3 ????, {CHECKED_DOWN}, p1 sm 8s8h, p2 sm JsJh"
            ),
            [90, 110, 100],
        ),
        (phh(f"{DEAL}, p3 cbr 30 # opens, # a remark, p1 f, p2 f, p3 sm -"), [95, 90, 115]),
        (phh(f"{DEAL}, p3 cbr 30, p1 f, p2 f", small_bet="none", bring_in=-1), [95, 90, 115]),
        (phh(f"{DEAL}, p1 f, p2 f", blinds_or_straddles=[5, 10, 20]), [95, 90, 115]),
        (phh(f"{DEAL}, p2 f, p3 f", blinds_or_straddles=[10, 0, 0]), [100, 100, 100]),
        (phh(f"{DEAL}, p3 cc, p1 f, p2 f", blinds_or_straddles=[5, 10, -10]), [95, 90, 115]),
        (phh(f"{DEAL}, p3 cbr 30, p1 f, p2 f", antes=[0, 10, 0]), [95, 80, 125]),
        (
            phh(f"{DEAL}, p3 cbr 30, p1 f, p2 f", antes=[0, 10, 0], ante_trimming_status=True),
            [95, 90, 115],
        ),
        (phh(f"{DEAL}, p3 cbr 20.25, p1 cc, p2 f, d db 2c7d9h, p1 f"), [79.75, 90, 130.25]),
        (phh(f"{DEAL}, p3 cc, p1 f, {RUN_OUT}", starting_stacks=[100, 100, 8]), [95, 113, 0]),
        (
            phh(f"{DEAL}, p3 cc, p1 f, p2 cc, {RUN_OUT}", starting_stacks=[100, 100, 8]),
            [95, 113, 0],
        ),
        (
            phh(f"{DEAL}, p3 cbr 14, p1 cc, p2 f, {RUN_OUT}", LIMIT, starting_stacks=[14, 12, 99]),
            [38, 2, 85],
        ),
        (phh(f"{STUD_DEAL}, p2 cbr 10, p3 f, p1 f", STUD), [99, 102, 99]),
        (
            phh("d dh p1 ??????, d dh p2 KsKhAc, d dh p3 ??????, p3 pb, p1 f, p2 f", STUD),
            [99, 99, 102],
        ),
        (
            phh(
                "d dh p1 ??????, d dh p2 ??????, d dh p3 ??????, p1 pb, p2 cc, p3 f, "
                "d dh p1 ??, d dh p2 ??, p1 cbr 10, p2 f",
                STUD,
            ),
            [105, 96, 99],
        ),
    ],
    ids=lambda value: "",
)
def test_a_legal_hand_ends_on_the_right_stacks(text, stacks):
    assert verdict(text)[1:5] == ("ok", stacks, None, None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (phh(f"{DEAL}, p1 f"), "p3 is to act"),
        (phh("d dh p1 AsAh, d dh p2 KsKh, p3 f"), "p3 is due 2 cards"),
        (phh("d dh p1 AsAhAd"), "p1 is due 2 cards"),
        (phh("d dh p1 AsAh, d dh p2 AsKh"), "As has been dealt already"),
        (phh(f"{DEAL}, p3 f, p1 cc, d db 2c7d9h"), "p2 is to act"),
        (phh(f"{DEAL}, p3 f, p1 cc, p2 cc, p1 cc"), "the board is due 3 cards"),
        (phh(f"{DEAL}, p3 f, p1 cc, p2 cc, d db 2c7d9h3c"), "the board is due 3 cards"),
        (phh(f"{DEAL}, p3 f, p1 cc, p2 cc, d db 2c7dQs"), "Qs has been dealt already"),
        (phh(f"{DEAL}, p3 f, p1 f, p2 cc"), "the hand is over"),
        (phh(f"{DEAL}, p3 f, p1 f, d db 2c7d9h"), "the hand is over"),
        (phh(f"{DEAL}, p3 f, p3 cc"), "p3 has folded"),
        (phh(f"{DEAL}, p3 cbr 15"), "smallest raise is to 20"),
        (phh(f"{DEAL}, p3 cbr 101"), "largest raise is to 100"),
        (phh(f"{DEAL}, p3 cbr 14", starting_stacks=[14, 12, 99]), "smallest raise is to 20"),
        (phh(f"{DEAL}, p3 cbr 14", LIMIT), "smallest raise is to 20"),
        (phh(f"{DEAL}, p3 sm -"), "p3 is to act"),
        (phh(f"{DEAL}, p3 sd"), "no drawing"),
        (phh(f"{DEAL}, p3 pb"), "cannot bring it in"),
        (phh(f"{DEAL}, {CHECKED_DOWN}, p1 sm JsJh"), "not the cards that p1 was dealt"),
        (phh(f"{DEAL}, {CHECKED_DOWN}, p1 sm, p1 sm -"), "p1 has mucked"),
        (phh(f"{DEAL}, p3 cbr 50, p1 f, p2 cc, p3 cc", starting_stacks=[9, 50, 99]), "board"),
        (phh(f"{STUD_DEAL}, p3 pb", STUD), "p2 must bring it in"),
        (phh(f"{STUD_DEAL}, p2 f", STUD), "p2 must bring it in"),
        (phh(f"{STUD_DEAL}, p3 cbr 10", STUD), "p2 is to act"),
    ],
    ids=lambda value: value[:30],
)
def test_the_last_action_is_refused_with_its_cause(text, cause):
    found = verdict(text)
    assert (found.status, found.action) == ("illegal", len(tomllib.loads(text)["actions"]) - 1)
    assert cause in found.reason


@pytest.mark.parametrize(
    ("text", "status", "cause"),
    [
        (phh(f"{DEAL}, p3 f"), "invalid", "stop before the hand is over: p1 is to act"),
        (phh(DEAL, min_bet=None), "invalid", "`min_bet` is missing"),
        (phh(DEAL, min_bet=0), "invalid", "`min_bet` must be above zero"),
        (phh(DEAL, min_bet="1,5"), "invalid", "must be a number"),
        (phh(DEAL, min_bet=1e-10), "invalid", "`min_bet` must be above zero"),
        (phh(DEAL, antes=None), "invalid", "`antes` is missing"),
        (phh(DEAL, antes=5), "invalid", "`antes` must be a list"),
        (phh(DEAL, antes=[0, -1, 0]), "invalid", "`antes[1]` cannot be negative"),
        (phh(DEAL, antes=[0, 0, True]), "invalid", "`antes[2]` must be a number, not true or"),
        (phh(DEAL, actions=["p1 f", 3]), "invalid", "`actions[1]` must be text"),
        (phh(DEAL, ante_trimming_status=1), "invalid", "must be true or false"),
        (phh(DEAL, _chip=0), "invalid", "`_chip` must be above zero"),
        (phh(DEAL, players=[]), "invalid", "0 entries for 3 players"),
        (phh(DEAL, antes=[0, 0]), "invalid", "2 entries for 3 players"),
        (phh(DEAL, starting_stacks=[5] * 30), "invalid", "2 to 22 players"),
        (GOOD.replace("115", "114"), "mismatch", "If the difference is rake, `winnings` must"),
        (GOOD.replace("115", "114") + "winnings = [0, 0, 20]", "mismatch", "[95, 90, 114]"),
        (GOOD.replace("115", "100") + "winnings = [0, 0, 10]", "mismatch", "[95, 90, 100]"),
        (phh(TIE, antes=[5] * 3, finishing_stacks=[101, 104, 95]), "mismatch", "[101, 104, 95]"),
        (phh(TIE, antes=[5] * 3, finishing_stacks=[110, 95, 95]), "mismatch", "[110, 95, 95]"),
        (phh(DEAL, variant="HOUSE"), "invalid", "`_game` is missing"),
        (phh(DEAL, variant="HOUSE", _game="razz", _betting="none"), "invalid", "`_betting` should"),
        (phh(DEAL, players=["a", "b", "\x1b[2J"]), "invalid", "control character"),
        (phh("p4 f"), "invalid", "p1 to p3"),
        (phh("d dh p1 AsXx"), "invalid", "not a card"),
        (phh("p1 dances"), "invalid", "Action 0, 'p1 dances'"),
        (GOOD + "oops", "invalid", "not TOML"),
        (GOOD + "hand\u200b= 1", "invalid", "on line 8, at 'hand\\u200b= 1'"),
        (phh("#, " * 5000), "invalid", "at most 5,000 actions"),
        (GOOD.replace("= 10", "= 0x" + "f" * 5000), "invalid", "too large"),
        (GOOD + "x = " + "[" * 5000, "invalid", "nested"),
        (GOOD + "a" + ".a" * 100_000 + " = 1", "invalid", "too many parts"),
        (GOOD.replace("= 10", "= 1e999999999"), "invalid", "too large"),
        (GOOD.replace("= 10", "= nan"), "invalid", "not a number"),
        (phh(DEAL, variant="FKP"), "unsupported", "'FKP' is not supported"),
        (GOOD.replace("[100,", "[inf,"), "unsupported", "inf"),
        (
            phh(f"d dh p1 ????, d dh p2 ????, d dh p3 ????, {CHECKED_DOWN}"),
            "unsupported",
            "cards that the file does not tell",
        ),
        (GOOD.replace("115", "116"), "mismatch", "[95, 90, 116]"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_hand_gets_its_status_and_cause(text, status, cause):
    found = verdict(text)
    assert found.status == status
    assert cause in found.reason


@pytest.mark.parametrize("winnings", [24, 44])
def test_rake_is_ok_where_the_winnings_say_so_with_or_without_the_uncalled_bet(winnings):
    found = verdict(GOOD.replace("115", "114") + f"winnings = [0, 0, {winnings}]")
    assert (found.status, found.stacks, found.rake) == ("ok", [95, 90, 114], 1)
    assert "The house takes 1 of p3's winnings." in hand_text(found.record)


@pytest.mark.parametrize("stacks", [[105, 100, 95], [100, 105, 95]])
def test_a_pot_may_be_split_in_a_larger_chip_than_the_files_smallest_unit(stacks):
    found = verdict(phh(TIE, antes=[5] * 3, finishing_stacks=stacks))
    assert (found.status, found.stacks, found.rake) == ("ok", stacks, 0)
    assert found.notes == ("The pot was split with another odd chip than ours.",)


def test_a_hand_that_stops_early_or_breaks_a_rule_is_kept_as_far_as_it_goes():
    for ending in ("p2 cc", "p2 cc, p1 cc"):
        record = verdict(phh(f"{DEAL}, p3 cbr 30, p1 f, {ending}")).record
        assert (record.is_cut_short, record.board, len(record.decisions)) == (True, (), 3)
        assert dict(record.stacks) == {1: 95, 2: 70, 3: 70}


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        (
            phh(f"{DEAL}, p3 cbr 20, p1 cbr 30, p2 cbr 40, p3 cbr 50, p1 f, p2 f", LIMIT),
            "four raises in a round",
        ),
        (
            phh(
                "d dh p1 2d3dKd, d dh p2 4c5c6d, d dh p3 7c8cKs, p2 pb, p3 cc, p1 cc, "
                "d dh p1 9h, d dh p2 Th, d dh p3 9d, p3 cbr 10, p1 f, p2 f",
                STUD,
            ),
            "the highest suit to act first when up cards tie",
        ),
    ],
    ids=lambda value: value[:12],
)
def test_what_other_rule_books_allow_is_illegal_but_plays_to_its_end(text, allowed):
    found = verdict(text)
    assert (found.status, found.notes) == ("illegal", (f"Other rule books allow {allowed}.",))
    assert found.record.winners == (3,)
    assert found.record.resume(len(found.record.decisions)).stacks == found.record.stacks


def test_a_long_name_is_clipped_and_unknown_stacks_are_made_up():
    found = verdict(GOOD + f"players = ['{'c' * 50}', '{'c' * 51}', '']")
    clipped = "c" * 37 + "..."
    assert list(found.record.setup.names.values()) == [f"{clipped} (p1)", f"{clipped} (p2)", "p3"]
    found = verdict(GOOD.replace("[100,", "[inf,"))
    assert (found.has_stacks, found.record.net(3)) == (False, 15)


def test_unknown_cards_are_not_made_up():
    record = verdict(phh("d dh p1 ????, d dh p2 Ks??, d dh p3 QsQh, p3 f, p1 f")).record
    assert record.cards[1] == (UNKNOWN, UNKNOWN)
    assert "p2 is dealt Ks ??." in hand_text(record)


def test_seven_stud_players_get_the_cards_that_the_file_names():
    rules = load_ruleset("kill-pot", ["betting='fixed-limit'"])
    for players in (7, 8):
        for seed in range(5):
            record = call_down(
                deal(rules, [4000] * players, game="stud", seed=seed, button=players)
            )
            found = verdict(phh_text(record))
            assert (found.status, found.record.cards) == ("ok", record.cards)


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + GOOD.encode(),
        GOOD.replace("\n", "\r\n").encode(),
        GOOD.encode("utf-16"),
        GOOD.upper().encode(),
        GOOD.lower().encode(),
        GOOD.replace("cbr 30", " cbr  $30.00 ").replace("AsAh", "A♠ 10♥").encode(),
        GOOD.replace("min_bet = 10", "min_bet = '$10'").encode(),
        ("# café\n" + GOOD).encode("cp1252"),
        f"[1]\n{GOOD}".encode(),
        f"{GOOD}_note = '''\n[2]\n'''\n[_extra]\nx = 1".encode(),
        f"[ 1 ] # first\n{GOOD}_note = '''\n[2]\n'''\n".encode(),
    ],
    ids=range(11),
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "hand.phh").write_bytes(saved)
    assert [found[:3] for found in check_file(tmp_path / "hand.phh")] == [(1, "ok", [95, 90, 115])]


def test_one_broken_hand_spoils_no_other_and_is_found_by_line():
    text = f"[1]\n{GOOD}\n[2]\nvariant = \n[7]\n{GOOD}[7]\n{GOOD}"
    found = [check(entry) for entry in entries_in(text, "test")]
    assert [v[:2] for v in found] == [(1, "ok"), (2, "invalid"), (7, "ok"), (7, "invalid")]
    assert "line 11," in found[1].reason


def test_the_command_prints_a_line_a_hand_and_exits_by_the_worst(holdem, tmp_path):
    files = {
        "ok": GOOD,
        "unsupported": phh(DEAL, variant="FKP"),
        "mismatch": GOOD.replace("115", "116"),
        "illegal": phh(f"{DEAL}, p1 f"),
        "invalid": "",
    }
    given = []
    for (status, text), exit_status in zip(files.items(), (0, 0, 1, 1, 2), strict=True):
        (tmp_path / status).write_text(text)
        given.append(f"{tmp_path}/./{status}")
        outcome = holdem("hands", "check", *given, "--json")
        assert outcome.status == exit_status
    lines = [json.loads(line) for line in outcome.out.splitlines()]
    assert [(line["file"], line["status"]) for line in lines] == list(
        zip(given, files, strict=True)
    )
    assert list(lines[0].items())[1:] == [
        ("hand", 1),
        ("status", "ok"),
        ("stacks", [95, 90, 115]),
        ("action", None),
        ("reason", None),
        ("rake", 0),
        ("notes", []),
    ]
    assert lines[3]["action"] == 3
    assert "holds no hand from PokerStars" in outcome.err
    assert holdem("hands", "check", *given[:2]).out.endswith("1 ok, 1 unsupported\n")


def test_a_file_over_the_limit_is_refused(holdem, tmp_path):
    with (tmp_path / "big.phhs").open("wb") as file:
        file.truncate(LARGEST_FILE + 1)
    outcome = holdem("hands", "check", tmp_path / "big.phhs")
    assert (outcome.status, "over the limit of 1,000 MB" in outcome.err) == (2, True)


VOCABULARY = "d dh db p1 p2 p3 p0 f cc cbr pb sm sd - ?? ???? As 2c7d9h 0 -5 20 1e9 0.001 #"
WORDS = st.sampled_from(VOCABULARY.split())
LINES = st.lists(WORDS, max_size=4).map(" ".join) | st.text(max_size=8)
SCALARS = st.integers(-2, 50) | st.floats() | st.booleans() | st.text(max_size=3)
VALUES = (
    SCALARS | st.lists(SCALARS, max_size=4) | st.lists(st.integers(-2, 12), min_size=3, max_size=3)
)
SCRIPTS = [
    (HOLDEM, f"{DEAL}, {CHECKED_DOWN}, p2 sm KsKh, p1 sm -"),
    (LIMIT, f"{DEAL}, p3 cbr 20, p1 cc, p2 f, {RUN_OUT}"),
    (STUD, f"{STUD_DEAL}, p2 pb, p3 cc, p1 f, d dh p2 ??, d dh p3 3d, p3 cbr 10, p2 f"),
]


@settings(max_examples=200)
@given(
    st.sampled_from(SCRIPTS),
    st.lists(
        st.tuples(st.integers(0, 20), st.integers(0, 1), st.lists(LINES, max_size=1)), max_size=2
    ),
    st.dictionaries(
        st.sampled_from([*STUD, "players", "finishing_stacks", "_chip"]), VALUES, max_size=2
    ),
    st.none() | st.tuples(st.integers(0, 300), st.text(max_size=3)),
)
def test_a_mangled_hand_gets_a_verdict_or_our_own_error(script, edits, changes, splice):
    base, lines = script[0], script[1].split(", ")
    for place, removed, added in edits:
        lines[place : place + removed] = added
    text = phh(", ".join(lines), base, **changes)
    if splice:
        text = text[: splice[0]] + splice[1] + text[splice[0] + 1 :]
    try:
        entries = entries_in(text, "test")
    except HoldemError:
        return
    for found in map(check, entries):
        assert (found.status == "ok") == (found.reason is None)
        if found.status == "ok":
            assert sum(found.record.stacks.values()) == sum(found.record.setup.stacks.values())
        if found.record:
            assert hand_text(found.record)


def test_every_real_hand_gives_its_right_answer(real_hands):
    answers = {"antonius-blom-2009": [1937923.75, 0], "dwan-ivey-2009": [572100, 1997500, 1109500]}
    for path in sorted(real_hands.glob("*/*.phh")):
        fields = tomllib.loads(path.read_text(encoding="utf-8"))
        (found,) = check_file(path)
        if fields.get("_expect") == "illegal":
            assert (found.status, found.action) == ("illegal", len(fields["actions"]) - 1), path
        else:
            expected = fields.get("finishing_stacks") or answers[path.stem]
            assert (found.status, found.stacks) == ("ok", expected), path
    assert [found.status for found in check_file(real_hands / "pluribus.phhs")] == ["ok"] * 5070
