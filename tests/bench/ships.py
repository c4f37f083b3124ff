"""Times counting, mapping and placing fleets on one thread, and a bot's moves."""

import json
import os
import subprocess
from pathlib import Path
from statistics import median

import valid
from timing import MILLION, ROUNDS, SCALE, cost, row, seconds, shell, table

WORKSPACE = Path(__file__).resolve().parents[2]
RELEASED = "9ed0ea8"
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


def fleets() -> None:
    many = MILLION // 100
    table("Board", "Fleet", "Count", "Map", "One layout", f"{many:,} layouts")
    for board, fleet, layouts in FLEETS:
        placing = f"battleship-place -j 1 --board {board} --fleet {fleet}"
        counting = placing.removesuffix(" --method count")
        valid.require(int(shell(f"{counting} --odds")) == layouts, counting)
        others = [f"{counting} --map", placing, f"{placing} -c {many}"]
        costs = [cost(command) if layouts else "none" for command in others]
        row(board, fleet, cost(f"{counting} --odds"), *costs)
    row("10x10", "german", "", "", cost("battleship-place -j 1 --fleet german --seed 1"), "")
    large = "battleship-place -j 1 --board 12x12"
    row("12x12", "classic", cost(f"{large} --odds"), cost(f"{large} --map"), cost(large), "")


def build_released() -> Path:
    folder = WORKSPACE / "target" / RELEASED
    folder.mkdir(parents=True, exist_ok=True)
    shell(f"git -C '{WORKSPACE}' archive {RELEASED} | tar -x -C '{folder}'")
    build = "cargo build --release --locked --quiet -p battleship-place --target-dir target"
    shell(f"cd '{folder}' && {build}")
    return folder / "target/release/battleship-place"


def beside_the_release() -> None:
    find = ["git", "-C", str(WORKSPACE), "cat-file", "-e", RELEASED]
    if SCALE < 1 or subprocess.run(find, capture_output=True, check=False).returncode != 0:
        why = "BENCH_SCALE is below 1" if SCALE < 1 else "this checkout lacks that commit"
        print(f"\nNot measured: counting beside {RELEASED}, because {why}.")
        return
    released = build_released()
    table("Work", "Now", f"`--odds` at {RELEASED}", "Times as fast", "Target")
    for fleet, targets in [("classic", {"odds": 15, "map": 5}), ("russian", {"odds": 2})]:
        flags = f"-j 1 --fleet {fleet} -f json"
        old = f"'{released}' {flags} --odds"
        layouts, before = json.loads(shell(old))["layouts"], median(map(seconds, [old] * 3))
        for mode, target in targets.items():
            new = f"battleship-place {flags} --{mode}"
            valid.require(json.loads(shell(new))["layouts"] == layouts, new)
            now = median(map(seconds, [new] * ROUNDS))
            times = f"{now:.3f} s", f"{before:.3f} s", f"**{before / now:.1f}**"
            row(f"{fleet} `--{mode}`", *times, target)


def bot() -> None:
    build = "cargo build --release --locked --quiet -p battleship-place --example battleship-bot"
    shell(f"cd '{WORKSPACE}' && {build}")
    program = WORKSPACE / os.environ.get("CARGO_TARGET_DIR", "target") / "release/examples"
    table("The bot's fleet", "Games", "Average shots", "Median move", "Target")
    for fleet, games, target in [("classic", 20, "20 ms"), ("russian", 2, ""), ("german", 2, "")]:
        games = max(1, round(games * SCALE))
        report = shell(f"'{program}/battleship-bot' {games} {fleet}")
        row(fleet, games, *(line.split(": ")[1] for line in report.splitlines()), target)


def run() -> None:
    fleets()
    beside_the_release()
    bot()
