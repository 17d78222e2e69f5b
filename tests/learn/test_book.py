import re

import pytest

from holdem_tui.learn.book import CHAPTERS, entries_for, rule_book, search, side_by_side
from holdem_tui.learn.handout import book_text, handout
from holdem_tui.learn.topics.basics import RANKINGS
from holdem_tui.poker.cards import parse_cards
from holdem_tui.poker.rankings import HIGH
from holdem_tui.poker.rankings.high import category_of
from holdem_tui.rules.loading.load import load_ruleset, ruleset_names
from holdem_tui.rules.schema.catalogue import DESCRIPTIVE, SPECS
from scripts import house_rules
from tests.poker import own_games


def ids(letter, last):
    return {f"{letter}{number}" for number in range(1, last + 1)}


def book(name, *changes):
    return rule_book(load_ruleset(name, changes))


def source_of(words, entries):
    (source,) = {part.source for entry in entries for part in entry.parts if words in part.text}
    return source


@pytest.mark.parametrize(
    ("name", "changes", "wanted"),
    [
        ("home-league", (), ids("G", 13) | ids("H", 18)),
        ("blinds-up", (), ids("G", 13) | ids("B", 13)),
        ("kill-pot", (), ids("G", 11) | ids("K", 15)),
        ("kill-pot", ("betting=fixed-limit",), {"K16"}),
        ("no-limit-cash", ("betting=pot-limit",), {"K16"}),
    ],
)
def test_every_rule_has_an_entry(name, changes, wanted):
    entries = book(name, *changes)
    assert wanted <= {entry.id for entry in entries}
    assert all(entry.parts for entry in entries)


def test_a_book_leaves_out_what_does_not_apply():
    assert not {entry.id for entry in book("home-league")} & (ids("K", 16) | {"B4", "B10", "B13"})
    assert not {entry.id for entry in book("no-limit-cash")} & (ids("K", 11) | {"H3", "H4", "K13"})


def test_every_setting_is_spoken_of():
    everything = [
        *("rebuys.each=1", "add_on.chips=1000", "antes.paid_by=everyone", "buy_in.knockout=5"),
        *("slip_percent=2", "clock.mode=real-time", "season.drop_worst=1"),
        *("re_entry.each=1", "rebuys.fixes_place=true", "season.repeat_winner_collects=true"),
        *("season.fee=15", "season.prizes=20%", "season.min_weeks=7"),
        *("season.championship_chips=500*rank", "odd_chip=last-aggressor"),
        *("points.decimals=1", "points.high_hand=5", "points.least_high_hand=flush"),
        *("late_entry.minutes=30", "late_entry.on_time_bonus=500", "late_entry.penalty=100*level"),
    ]
    rulesets = [
        load_ruleset("home-league", everything),
        load_ruleset("blinds-up", ["late_entry.late_percent=5", "absence.away_percent=1"]),
        load_ruleset("kill-pot", ["kill.min_pot=2", "straddle.seat=button", "bomb_pot.every=9"]),
        load_ruleset(
            "blinds-up",
            [
                "games=holdem,omaha,omaha8",
                "rotation.pot_limit=omaha",
                "rotation.fixed_limit=omaha8",
            ],
        ),
        load_ruleset("kill-pot", ["betting=fixed-limit"]),
        own_games.CLUB,
    ]
    cited = {
        key if key in SPECS else key.rpartition(".")[0]
        for rules in rulesets
        for chapter in CHAPTERS
        for topic in chapter.topics
        if chapter.applies(rules) and topic.applies(rules)
        for claim in topic.write(rules)
        for key in claim.keys
    }
    assert cited == SPECS.keys() - set(DESCRIPTIVE)


@pytest.mark.parametrize(
    ("name", "change", "before", "after"),
    [
        ("home-league", "starting_chips=3500", "2,000 in chips", "3,500 in chips"),
        ("home-league", "level_minutes=17", "every 20 minutes", "every 17 minutes"),
        ("home-league", "raise_rule=double", "go up by at least as much", "twice the bet"),
        ("home-league", "rebuys.each=2", "there are no rebuys", "up to 2 times"),
        ("home-league", "absence.time_out_minutes=9", "for 15 minutes", "for 9 minutes"),
        ("blinds-up", "showdown=in-order", "turns over all their cards", "shows first"),
        ("blinds-up", "points.bounty=25", "player scores 10", "player scores 25"),
        ("kill-pot", "kill.multiplier=1.5", "posts $1.00", "posts $0.75"),
        ("kill-pot", "kill.wins_in_a_row=3", "2 pots running", "3 pots running"),
        ("kill-pot", "stakes.max_bet=1.50", "then $0.50 to $2.00", "then $0.50 to $3.00"),
    ],
)
def test_a_change_rewrites_the_book_and_is_marked_as_the_users(name, change, before, after):
    assert source_of(before, book(name)) != "changed"
    assert source_of(after, book(name, change)) == "changed"
    assert before not in " ".join(book_text(load_ruleset(name, [change])).split())


@pytest.mark.parametrize(
    ("words", "home", "bar"),
    [
        ("Everyone starts with", "house", "default"),
        ("makes a side pot", "default", "house"),
        ("You may check, and then raise", "house", "default"),
        ("the big blind still has a turn", "default", "default"),
        ("rock-paper-scissors, and two wins", "house", "default"),
        ("your hand is folded", "default", "house"),
        ("A table closes the moment", "house", "default"),
        ("that first card goes to the big blind", "house", "default"),
        ("until one player has all the chips", "default", "house"),
        ("Play stops for", "house", "house"),
        ("The level clock stops", "house", "default"),
        ("to balance them", "house", "house"),
        ("or more players over another", "default", "default"),
    ],
)
def test_our_defaults_are_told_from_each_houses_own_rules(words, home, bar):
    assert source_of(words, book("home-league")) == home
    assert source_of(words, book("blinds-up")) == bar


@pytest.mark.parametrize(
    ("name", "the_houses", "our_guess"),
    [
        ("blinds-up", "closes at the first break", "closes when the final table forms"),
        ("blinds-up-late", "closes at the first break", "closes when the final table forms"),
        ("blinds-up", "From then on a level is 10", "level 1, which lasts 10 minutes"),
        ("blinds-up", "go up every 12 minutes", "10-minute levels from level 1"),
        ("blinds-up", "trash talk gets you removed too.", "Trash talk gets one warning"),
        ("blinds-up", "you join the standby list", "in order of arrival"),
        ("home-league", "on the button's left does", "The rest follow"),
        ("home-championship", "your rank decides your seat", "the seats are drawn as"),
        ("home-championship", "blinds stop at 5,000/10,000", "Out go the 5s"),
        ("kill-pot", "the chips are money", "leave between hands"),
        ("kill-pot", "The table plays", "It also plays"),
        ("kill-pot", "Razz and High Chicago.", "highest spade dealt face down"),
    ],
)
def test_a_guess_is_kept_apart_from_the_rule_beside_it(name, the_houses, our_guess):
    assert source_of(the_houses, book(name)) == "house"
    assert source_of(our_guess, book(name)) == "default"


def test_the_houses_words_are_not_added_to():
    assert source_of("$1 for the Equipment & Heat Fund", book("home-league")) == "house"
    assert "$2 for the equipment fund" in book_text(
        load_ruleset("blinds-up", ["buy_in.equipment=2"])
    )
    assert source_of("may not play in a tournament that they run", book("blinds-up")) == "house"
    assert "no warning" not in handout(load_ruleset("blinds-up"))


def test_who_shows_first_in_a_checked_stud_hand_is_our_default():
    stud = book("kill-pot", "games=stud")
    for entries in (book("kill-pot"), stud):
        assert source_of("whoever opened it shows first", entries) == "default"
    assert not any("button's left does" in part.text for entry in stud for part in entry.parts)
    assert "whoever opened it" not in handout(load_ruleset("home-league"))


def test_the_club_prints_its_kill_limits_and_not_the_plain_ones():
    assert source_of("Bets are then $0.50 to $2.00", book("kill-pot")) == "house"
    assert source_of("anything from $0.25 to $1.00", book("kill-pot")) == "default"


@pytest.mark.parametrize(
    ("words", "low", "high"),
    [
        ("the lowest face-up card must open", "house", "house"),
        ("The ante is paid from", "house", "house"),
        ("the kill is the big blind, doubled", "house", "house"),
        ("sets the price of a call", "house", "default"),
        ("The smallest bet is still", "house", "default"),
    ],
)
def test_a_rule_stays_the_clubs_when_its_amount_is_ours(words, low, high):
    assert source_of(words, book("kill-pot")) == low
    assert source_of(words, book("kill-pot-high")) == high


def test_a_rule_of_the_other_league_leads_to_this_ones():
    assert [entry.id for entry in entries_for(book("blinds-up"), "H13")] == ["B6"]
    assert entries_for(book("blinds-up"), "") == []


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("raises", "The smallest raise"),
        ("h1", "The game and the chips"),
        ("Color up", "Breaks and the colour-up"),
        ("flush", "Hand rankings"),
        ("kicker", "Glossary"),
        ("string bet", "Conduct"),
        ("side pot", "All-ins and side pots"),
    ],
)
def test_search_puts_the_best_entry_first(query, first):
    assert search(book("home-league"), query)[0].title == first


def test_search_takes_any_text():
    entries = book("home-league")
    assert search(entries, "zebra") == []
    assert search(entries, "[/ (*") == entries


def test_the_hand_rankings_are_the_engines():
    kinds = [category_of(HIGH.value(parse_cards(cards), ())) for _, cards, _ in RANKINGS]
    assert kinds == list(range(9, 0, -1))
    assert [kind.name.replace("_", " ") for kind in kinds] == [row[0].upper() for row in RANKINGS]


def test_side_by_side_has_only_what_differs():
    home = load_ruleset("home-league")
    assert side_by_side(home, home) == []
    contrasts = {one.title: one for one in side_by_side(home, load_ruleset("blinds-up"))}
    assert "The deal" not in contrasts
    _, left, right = contrasts["The smallest raise"]
    assert (left.id, right.id) == ("H10", "B4")
    assert contrasts["Arriving late"].left is None


def test_the_handout_has_the_blind_and_payout_tables():
    text = handout(load_ruleset("home-league"))
    assert "| 3 | 0:40 | 25/50 | 5 min |" in text
    assert r"| 25 | \$165 | \$90 | \$70 | \$30 | \$20 |" in text
    assert "there are no rebuys. *(our default)*" in text


def test_a_name_stays_text_in_the_handout():
    rules = load_ruleset("home-league").model_copy(update={"name": "<b>*Al*|[x](y)"})
    assert handout(rules).startswith(r"# \<b\>\*Al\*\|\[x\](y)")


@pytest.mark.parametrize("name", ruleset_names())
def test_the_text_fits_its_width_and_has_no_gaps(name):
    text = book_text(load_ruleset(name), 80)
    assert max(map(len, text.splitlines())) <= 80
    assert not re.search(r"[{}]|\bNone\b| \.", text)


def test_the_docs_pages_are_current():
    for path, text in house_rules.pages().items():
        assert path.read_text(encoding="utf-8") == text, "run python scripts/house_rules.py"


def test_the_index_of_house_rules_links_to_each_rule_of_each_page():
    index, *houses = house_rules.pages().items()
    for path, text in houses:
        headings = re.findall(r"^### .* \((\w+)\)$", text, re.MULTILINE)
        assert re.findall(rf"\[(\w+)\]\(houses/{path.name}#", index[1]) == headings
    assert "[H10](houses/home-league.md#the-smallest-raise-h10)" in index[1]
