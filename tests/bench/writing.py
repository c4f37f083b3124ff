"""Every format and mode in which a program gives its results."""

from collections.abc import Iterator

import inputs
import siblings
import valid
from page import paragraph
from timing import Job, shell

# Each entry is some flags, and the check of their output.
Ways = list[tuple[str, valid.Check]]

REPORTS: Ways = [("--stats -f json", valid.names_count), ("--audit", valid.names_count)]
DOUDIZHU: Ways = [
    ("-f text", valid.doudizhu),
    ("--lang zh-CN", valid.doudizhu),
    ("--color always", valid.has_each(r"\]$", times=4)),
    ("-f json", valid.lines()),
    ("-f rlcard", valid.lines()),
    ("-f douzero", valid.has_each("three_landlord_cards")),
    ("--players 4", valid.has_each(r"\]$", times=5)),
    ("--landlord face-up -f json", valid.has_each("face_up")),
    ("--give 1=3333BR", valid.doudizhu),
    ("--explain", valid.has_each(r"^Kitty")),
    *REPORTS,
]
BOARD_HEADING = valid.has_each(r"^Board \d")
BRIDGE: Ways = [
    ("-f text", BOARD_HEADING),
    ("--symbols", BOARD_HEADING),
    ("--lang zh-CN", valid.has_each(r"^第 ?\d")),
    ("--symbols --color always", valid.has_each("♠", times=4)),
    ("-f suits", BOARD_HEADING),
    ("-f html", valid.has_each(r"Board \d")),
    ("-f line", valid.bridge()),
    ("-f json", valid.lines()),
    ("-f number", valid.lines()),
    ("-f pbn", valid.has_each(r"^\[Deal ")),
    ("-f pbn --event Pairs", valid.has_each(r'^\[Event "Pairs"')),
    ("-f lin", valid.lines()),
    ("-f link", valid.lines()),
    ("-f bri", valid.has_each("\0{18}")),
    ("-f dge", valid.has_each("\0{60}")),
    ("--explain", BOARD_HEADING),
    ("--chance 'rnd(2) and hcp(north) > 9'", valid.names_count),
    *REPORTS,
]
# These hold only 99 boards, so their time is mostly the program's start.
SMALL_FILES: Ways = [("-f dup", valid.has_each("YN1")), ("-f dlm", BOARD_HEADING)]
ROW: Ways = [
    ("-f text", valid.has_each("^Final board layout")),
    ("-f positions", valid.lines()),
    ("-f json", valid.lines()),
    ("--explain", valid.has_each("^Final board layout")),
    *REPORTS,
]
GRID: Ways = [
    ("-f text", valid.has_each(r"^ *J ")),
    ("-f positions", valid.lines()),
    ("-f json", valid.lines()),
    ("--explain", valid.has_each(r"^ *J ")),
    ("--stats -f json", valid.names_count),
]


def jobs(program: str, ways: Ways, results: int | None = None) -> dict[str, Job]:
    command = f"{program} --seed 1 -j 1 -c COUNT"
    return {f"`{flags}`": Job(f"{command} {flags}", check, results) for flags, check in ways}


def poker_jobs() -> dict[str, Job]:
    inputs.write_poker_hands("hands")
    shell(f"tail -n {inputs.POKER_HANDS // 20} hands > some")
    return {
        "Scores": Job("poker-score hands", valid.lines(), inputs.POKER_HANDS),
        "`--stats`": Job("poker-score hands --stats", valid.names_count, inputs.POKER_HANDS),
        "`--explain`": Job("poker-score some --explain", valid.lines(), inputs.POKER_HANDS // 20),
        "`generate`": Job("poker-score generate -c COUNT", valid.has_each(r"^\d+( \d+){4}$")),
    }


def run() -> Iterator[str]:
    yield paragraph(
        "All run on one thread. `dup` and `dlm` hold only 99 boards, so their time is mostly the "
        "program's start."
    )
    bridge = jobs("bridge-deal", BRIDGE) | jobs("bridge-deal", SMALL_FILES, results=99)
    grid = "battleship-place --fleet classic"
    for heading, group in [
        ("doudizhu", jobs("doudizhu", DOUDIZHU)),
        ("bridge-deal", bridge),
        ("battleship-place", jobs("battleship-place", ROW)),
        (grid, jobs(grid, GRID)),
        ("poker-score", poker_jobs()),
    ]:
        yield from siblings.compare(f"`{heading}`", group, shows_bytes=True)
