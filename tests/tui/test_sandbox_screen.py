import pytest

from holdem_tui.poker.cards import cards_text
from holdem_tui.rules.editing.draft import Draft
from holdem_tui.sandbox.sandbox import Sandbox
from holdem_tui.sandbox.situation import Situation
from holdem_tui.sandbox.situation_file import find_situation, load_situation
from holdem_tui.tui.screens.measure.experiment import MeasureScreen
from holdem_tui.tui.screens.sandbox.mode import SandboxMode
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.screens.workshop import WorkshopScreen
from tests.tui.driving import running, screen_text, until


@pytest.fixture
def mine(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('extends = "home-league"\n')
    return path


def sandbox_on(ruleset):
    names = ["You", "Ada", "Bo"]
    seats = [{"seat": n, "name": name, "plays": "always-call"} for n, name in enumerate(names, 1)]
    game = "holdem" if ruleset == "kill-pot" else None
    data = {"ruleset": str(ruleset), "seed": 1, "seats": seats, "hands": [{"game": game}]}
    return lambda: TableScreen(SandboxMode(Sandbox(Situation.model_validate(data))))


async def my_turn(pilot, wanted=lambda view: True):
    def view():
        turn = getattr(pilot.app.screen, "turn", None)
        return turn and wanted(turn.view) and turn.view

    return await until(pilot, view)


async def choose(pilot, *steps):
    """Each step is the words to wait for, then the keys to press."""
    await pilot.press("d")
    for words, *keys in steps:
        await until(pilot, words)
        await pilot.press(*keys)


async def test_the_file_is_edited_during_a_game_and_the_next_hand_follows(mine, home):
    async with running(sandbox_on(mine)) as pilot:
        await my_turn(pilot)
        mine.write_text('extends = "home-league"\nlevel_minuts = 5')
        await until(pilot, "The old rules stay. mine.toml, line 2")
        mine.write_text('extends = "home-league"\n[antes]\npaid_by = "everyone"')
        await until(pilot, "now with g: antes.paid_by: nobody -> everyone")
        await pilot.press("f")
        await until(pilot, "Next hand")
        await pilot.press("space")
        view = await my_turn(pilot, lambda view: view.setup.number == 2)
        assert [post.kind for post in view.setup.posts].count("ante") == 3
        await until(pilot, "New rules: antes.paid_by")
        await pilot.press("ctrl+q")
    assert not home.exists()


async def test_the_deck_is_stacked_a_move_undone_and_the_situation_saved_and_reopened():
    async with running(sandbox_on("home-league")) as pilot:
        await my_turn(pilot)
        await choose(pilot, ("Stack the deck", "1"), ("Board", *"AhKd", "down", *"Ah"))
        await until(pilot, "Ah is staged twice")
        await pilot.press("backspace", "s", "enter")
        await until(pilot, "a stacked deck")
        await pilot.press("g")
        first = await my_turn(pilot, lambda view: cards_text(view.cards) == "AhKd")
        assert "A♠" not in screen_text(pilot.app)
        await pilot.press("s")
        await until(pilot, "A♠")
        await pilot.press("c")
        await my_turn(pilot, lambda view: view.board)
        await pilot.press("z")
        assert await my_turn(pilot, lambda view: not view.board) == first
        await choose(
            pilot, ("Save the situation", "9"), ("be called?", "enter"), ("Saved", "enter")
        )
        assert load_situation(find_situation("situation")).hands[0].cards[1] == "AhKd"
        before = pilot.app.screen.mode
        await choose(pilot, ("Open a situation", "end", "enter"), ("1 situation", "1"))
        await until(
            pilot,
            lambda: getattr(pilot.app.screen, "mode", before).sandbox is not before.sandbox,
        )
        assert (await my_turn(pilot)).cards == first.cards


async def test_a_kill_is_forced_and_another_seat_played():
    async with running(sandbox_on("kill-pot")) as pilot:
        await my_turn(pilot)
        await choose(pilot, ("Force a kill", "5"), ("Who kills?", "1"))
        await choose(pilot, ("Play other seats", "2"), ("Every seat", "1"))
        await until(pilot, "a kill by You")
        await pilot.press("g")
        view = await my_turn(pilot, lambda view: view.setup.killer)
        assert (view.setup.killer, view.seat) == (1, 2)


async def test_evictions_end_the_game_and_it_can_still_be_taken_back():
    async with running(sandbox_on("home-league")) as pilot:
        first = await my_turn(pilot)
        await pilot.press("f")
        await until(pilot, "Next hand")
        for _ in range(2):
            await choose(pilot, ("A player", "3"), ("Which player?", "2"), ("Is evicted", "6"))
        await until(pilot, "Bo: is evicted")
        table = pilot.app.screen
        await pilot.press("space")
        await until(pilot, lambda: table.session.is_over and pilot.app.screen is not table)
        await pilot.press("escape")
        await until(pilot, "GAME OVER")
        await pilot.press("z")
        assert await my_turn(pilot) == first


async def test_the_deck_opens_on_your_own_cards():
    situation = Situation(ruleset="home-league", you=3, seats=[{"seat": n} for n in (1, 2, 3)])
    async with running(lambda: TableScreen(SandboxMode(Sandbox(situation)))) as pilot:
        await until(pilot, "Hand 1")
        await choose(pilot, ("Stack the deck", "1"), ("Board", *"AhKd", "enter"))
        await until(pilot, "a stacked deck")
        assert pilot.app.screen.mode.sandbox.coming_game().state.arranged[0].cards == {3: "AhKd"}


async def test_only_a_player_who_is_away_can_be_called_back():
    async with running(sandbox_on("home-league")) as pilot:
        await my_turn(pilot)
        await choose(pilot, ("A player", "3"), ("Which player?", "2"), ("Steps away",))
        assert "Comes back" not in screen_text(pilot.app)
        await pilot.press("2")
        await choose(pilot, ("A player", "3"), ("2,000  away", "2"), ("Comes back", "2"))
        await until(pilot, "Ada: steps away; Ada: comes back")


async def test_editing_a_shipped_ruleset_at_the_table_plays_on_with_a_copy():
    async with running(sandbox_on("home-league")) as pilot:
        await my_turn(pilot)
        await pilot.press("e")
        await until(pilot, "my-home-league")
        await pilot.press("enter")
        await until(pilot, "Workshop: My home league")
        await pilot.press("tab", "right", "s", "escape")
        await until(pilot, "betting: no-limit")
        await pilot.press("g")
        await my_turn(pilot, lambda view: view.legal.max_raise == 70)


async def test_the_workshop_starts_a_game_on_the_bubble():
    async with running(WorkshopScreen) as pilot:
        await pilot.press("down", "down", "down", "f")
        await until(pilot, "Players left")
        await pilot.press("down", "right", "right")
        await until(pilot, "‹ bubble ›")
        await pilot.press(*["down"] * 6, "enter")
        await until(pilot, "Seat 1's stack")
        await pilot.press(*"9,000", "enter")
        await until(pilot, "9,000, ")
        await pilot.press("s")
        await until(pilot, "bubble: 4 paid")
        assert pilot.app.screen.mode.sandbox.start.first_table[1].stack == 9000


@pytest.mark.parametrize(("key", "screen"), [("p", TableScreen), ("m", MeasureScreen)])
async def test_one_key_saves_the_draft_and_plays_or_measures_it(key, screen, home):
    draft = Draft.copy_of("no-limit-cash", "deep", ["stakes.buy_in=500"])
    async with running(WorkshopScreen) as pilot:
        pilot.app.screen._edit(draft)
        await until(pilot, "Workshop: ")
        await pilot.press(key)
        await until(pilot, lambda: any(isinstance(one, screen) for one in pilot.app.screen_stack))
        if key == "p":
            await until(pilot, "for stakes.buy_in: $200 -> $500.")
            await until(pilot, lambda: pilot.app.screen.mode.sandbox.has_dealt)
            await pilot.press("y")
            await until(pilot, "they part at")
    assert "buy_in = 500" in (home / "rulesets" / "deep.toml").read_text()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((), "Name a ruleset"),
        (("home-league", "--seed", 10**20), "seed has too many digits"),
        (("--open", "nothing"), "no situation called"),
        (("home-league", "--players", 0), "at least 2 players"),
        (("kill-pot", "--set", "level_minutes=1"), "does nothing"),
        (("kill-pot",), "needs a terminal"),
    ],
)
def test_the_command_checks_its_arguments_before_it_opens_a_screen(arguments, words, holdem):
    outcome = holdem("sandbox", *arguments)
    assert outcome.status == 2
    assert words in outcome.err
