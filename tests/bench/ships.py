"""Counting, mapping and placing fleets on one thread, and a bot's moves."""

from collections.abc import Iterator

import valid
from page import paragraph, row, table
from timing import cost, scaled, shell

# Each is a board, a fleet, and its number of layouts.
FLEETS = [
    ("1x6", "3,2", 6),
    ("5x5", "classic", 40_424),
    ("10x10", "classic", 15_046_987_768),
    ("10x10", "classic --no-touch", 1_925_751_392),
    ("6x6", "classic --no-touch", 0),
    ("10x10", "russian", 1_855_545_978_831_780),
    ("7x7", "russian", 406_664),
    ("10x10", "german --method count", 26_509_655_816_984),
]


def fleets() -> Iterator[str]:
    many = scaled(10_000)
    yield table("Board", "Fleet", "`--odds`", "`--map`", "One layout", f"{many:,} layouts")
    for board, fleet, layouts in FLEETS:
        placing = f"battleship-place -j 1 --board {board} --fleet {fleet}"
        counting = placing.removesuffix(" --method count")
        valid.require(int(shell(f"{counting} --odds")) == layouts, counting)
        costs = [cost(f"{counting} --odds")]
        for command in [f"{counting} --map", placing, f"{placing} -c {many}"]:
            costs.append(cost(command) if layouts > 0 else "none")
        yield row(board, fleet, *costs)
    yield row("10x10", "german", "", "", cost("battleship-place -j 1 --fleet german --seed 1"), "")
    large = "battleship-place -j 1 --board 12x12"
    yield row("12x12", "classic", cost(f"{large} --odds"), cost(f"{large} --map"), cost(large), "")


def refusals() -> Iterator[str]:
    yield table("Too large to map", "Refused in")
    for flags in ["--board 26x26", "--board 19x19 --hit D4", "--board 14x14 --fleet russian"]:
        refusal = f"battleship-place -j 1 --map {flags} 2>&1 | grep 'too large to count'"
        yield row(f"`{flags}`", cost(refusal))


def bot() -> Iterator[str]:
    yield paragraph("The bot plays by the box's rules, and always shoots at the likeliest cell.")
    yield table("The bot's fleet", "Games", "Average shots", "Median move")
    for fleet, games in [("classic", scaled(20)), ("russian", 1), ("german", 1)]:
        report = shell(f"battleship-bot {games} {fleet}")
        figures = [line.split(": ")[1] for line in report.splitlines()]
        yield row(fleet, games, *figures)


def run() -> Iterator[str]:
    yield paragraph("All run on one thread.")
    yield from fleets()
    yield from refusals()
    yield from bot()
