"""Write docs/keys.md from the screens' own bindings: python scripts/key_reference.py"""

import re
from pathlib import Path
from typing import NamedTuple

from screen_ways import screen_classes
from textual.binding import Binding

from holdem_tui.tui.widgets.key_bar import label_of

PAGE = Path(__file__).parents[1] / "docs" / "keys.md"
MARKER = "<!-- scripts/key_reference.py writes the rest. -->\n"


class Job(NamedTuple):
    """What several screens do. `actions` are their names for it."""

    words: str
    key: str
    actions: str


JOBS = (
    Job("Help", "?", "help"),
    Job("Read on", "space", "more turn_page"),
    Job("The next tab, view or group", "tab", "next_tab step_tab group chart ranges"),
    Job("Search", "/", "search find"),
    Job("Filter", "f", "filter source"),
    Job("Start what a form describes", "s", "start deal"),
    Job("Save", "s", "save use"),
    Job("Undo", "u", "undo"),
    Job("Delete", "d", "delete"),
    Job("Copy", "c", "copy copy_cast"),
    Job("Export or print", "e", "export print"),
    Job("Stop a long run, and keep its results", "x", "stop"),
    Job("A new result, league, hand or round", "n", "record new new_league enter_hand another"),
    Job("Add a player", "+", "add_player late_entry"),
    Job("Play it, or rehearse it", "p", "play rehearse retry"),
    Job("The same again", "g", "again"),
    Job("Why", "w", "why"),
    Job("The rule book", "b", "book"),
    Job("Other rules", "r", "choose_rules rules"),
    Job("Hands", "h", "hands"),
    Job("Review your play", "r", "review"),
    Job("Statistics", "s", "statistics"),
    Job("The log", "l", "log"),
    Job("Tables and seats", "t", "tables seats"),
    Job("The points table", "t", "points"),
    Job("Measure", "m", "measure"),
    Job("Chips or big blinds", "u", "units"),
)  # fmt: skip
# Where a job's usual key is taken: the screen and its action, and the key there.
EXCEPTIONS = {
    ("SandboxMode", "undo"): "z",
    ("PracticeMode", "review"): "e",
    ("EntryScreen", "copy"): "ctrl+t",
    ("QuizScreen", "turn_page"): "↓",
    # Enter does a screen's main job.
    ("TonightScreen", "play"): "enter",
    ("HistoryScreen", "hands"): "enter",
    # These only share a job's name.
    ("SeatsScreen", "start"): "space",
    ("WorkshopScreen", "start"): "f",
    ("PlayerDialog", "another"): "tab",
}
# Here letters are typed, so a job's letter takes ctrl, and help is F1.
TYPED_ON = {"CheckInScreen", "EntryScreen", "PasteScreen", "ResultScreen"}
SECTIONS = {
    "Play": {
        "HomeScreen": "Home",
        "NewGame": "A new game",
        "TableScreen": "The table, besides [its betting keys](#at-the-table)",
        "SeasonNightMode": "A season's table adds",
        "LogScreen": "The log",
        "LobbyScreen": "Tables and clock",
        "WatchScreen": "Watching a table",
        "Results": "Results",
        "SavesScreen": "Saves",
    },
    "Train": {
        "TrainScreen": "Train",
        "DrillScreen": "A drill",
        "SummaryScreen": "A round's summary",
        "PracticeMode": "A practice or rehearsal table adds",
        "ProgressScreen": "Progress",
        "CoachScreen": "The coach",
        "HistoryScreen": "Your hands",
        "HandListScreen": "A list of hands",
        "ImportedListScreen": "A file of hands adds",
        "EntryScreen": "Entering a hand",
        "ReplayScreen": "A replay",
        "RetryMode": "Playing from a replay adds",
        "ReviewScreen": "The review",
        "StatisticsScreen": "Statistics",
    },
    "League": {
        "NewSeasonScreen": "A new season",
        "SheetScreen": "Your league's sheet",
        "SeasonBoard": "Standings",
        "SeasonScreen": "A season adds",
        "TonightScreen": "Tonight",
        "ResultScreen": "Entering a result",
        "NewLeagueScreen": "A new league",
        "CheckInScreen": "Check-in",
        "DeskScreen": "The desk",
        "SeatsScreen": "The desk's seats",
        "NightLogScreen": "The desk's log",
        "PayoutScreen": "The desk's results",
    },
    "Learn": {
        "LearnScreen": "Learn",
        "LessonMode": "A lesson",
        "ScorecardScreen": "Your slips",
        "QuizScreen": "The quiz",
        "CribScreen": "The crib sheet",
        "BookScreen": "The rule book",
        "SideBySideScreen": "Two rule books",
        "WhyScreen": "Why",
    },
    "Workshop": {
        "WorkshopScreen": "Workshop",
        "EditorScreen": "The editor",
        "GridScreen": "A table of settings",
        "OwnGamesScreen": "Your own games",
        "PasteScreen": "Pasting a table",
        "PointsDialog": "The points table",
        "BrokenTestsScreen": "Broken tests",
        "SituationScreen": "Setting up a moment",
        "SandboxMode": "The sandbox's table adds",
        "PartingScreen": "Before and after",
        "FitScreen": "Fitting blinds",
        "MeasureScreen": "Measure",
        "ReportScreen": "A report",
    },
}


def own_bindings() -> dict[str, list[Binding]]:
    """By screen, those that it declares and describes."""
    return {
        name: [binding for binding in vars(kind).get("BINDINGS", ()) if binding.description]
        for name, kind in screen_classes().items()
    }


def action_of(binding: Binding) -> str:
    """`mode('undo')` and `undo` are one action."""
    return re.sub(r"^(?:mode|then)\('(\w+)'\)|\(.*", r"\1", binding.action)


def key_for(job: Job, screen: str, action: str) -> str:
    typed = {"?": "F1", "u": "ctrl+z"}.get(job.key, f"ctrl+{job.key}")
    usual = typed if screen in TYPED_ON and len(job.key) == 1 else job.key
    return EXCEPTIONS.get((screen, action), usual)


def particular_keys() -> dict[str, list[Binding]]:
    """Less help, the way back, an enter that stands alone, and what a mode repeats of the table."""
    bindings = own_bindings()
    table = {(binding.key, binding.action) for binding in bindings["TableScreen"]}

    def is_particular(binding: Binding, screen: str) -> bool:
        is_repeat = screen.endswith("Mode") and (binding.key, binding.action) in table
        return not is_repeat and action_of(binding) not in ("help", "back")

    found = {name: [b for b in own if is_particular(b, name)] for name, own in bindings.items()}
    return {name: own for name, own in found.items() if any(b.key != "enter" for b in own)}


def described(binding: Binding) -> str:
    words = binding.description
    return f"`{label_of(binding)}` {words[0].lower()}{words[1:]}"


def page() -> str:
    lines = ["", "## The same job, the same key", "", "| key | job |", "|---|---|"]
    lines += [f"| `{job.key}` | {job.words} |" for job in JOBS]
    keys = particular_keys()
    for section, titles in SECTIONS.items():
        lines += ["", f"## {section}", "", "| screen | keys |", "|---|---|"]
        for screen, title in titles.items():
            listed = "; ".join(map(described, keys[screen]))
            lines.append(f"| {title} | {listed} |")
    return PAGE.read_text(encoding="utf-8").partition(MARKER)[0] + MARKER + "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
