"""Teachers' scripts, beside `dealer`, which is timed on fewer boards and scaled."""

import re
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import valid
from page import FOLDER, paragraph, row, table
from timing import ROUNDS, SCALE, cost, duration, scaled, seconds, shell

BOARDS = scaled(5000)
# Enough that the time which `dealer` takes to find them is within about a tenth of its mean.
PEER_BOARDS = scaled(100)
PEER_SECONDS = 0.5 * SCALE
# How many of our boards `dealer` is asked to accept.
BOARDS_TO_CONFIRM = 20


def dealer_seconds(script: Path) -> float:
    """The time that `dealer` would take for BOARDS."""
    boards = PEER_BOARDS
    while True:
        taken = seconds(f"dealer -s 1 -g 2000000000 -p {boards} '{script}'")
        if taken >= PEER_SECONDS or boards >= BOARDS:
            return taken * BOARDS / boards
        boards = min(4 * boards, BOARDS)


def predeal(line: str) -> str:
    """The statement that gives each seat its hand in a line of ours."""
    statement = "predeal"
    for seat, hand in zip(["north", "east", "south", "west"], line.split(), strict=True):
        holdings = [suit + ranks for suit, ranks in zip("SHDC", hand.split("."), strict=True)]
        statement += f" {seat} {', '.join(holdings)}"
    return statement


def check(script: Path, output: str) -> None:
    """Every board must be legal, and `dealer` must accept the first few when they are predealt."""
    valid.require(valid.bridge()(output, BOARDS), script)
    text = re.sub(r"^predeal.*", "", script.read_text(), flags=re.M)
    for line in output.splitlines()[:BOARDS_TO_CONFIRM]:
        Path("predealt").write_text(f"{predeal(line)}\n{text}")
        valid.require(shell("dealer -v -g 1 predealt").startswith("n "), line)


def run() -> Iterator[str]:
    yield paragraph(
        "The scripts in `lessons` print lines on one thread, set-up included. `dealer` is timed "
        f"once, on at least {PEER_BOARDS} boards, and its time is scaled. A script gains less if "
        "its deals are common, or if it narrows the points of three or four seats."
    )
    yield table("Script", f"{BOARDS:,} boards", "`dealer`", "Times as fast", "32 boards")
    ratios = []
    for script in sorted((FOLDER / "lessons").glob("*.dlr")):
        ours = f"bridge-deal -j 1 --script '{script}'"
        check(script, shell(f"{ours} -c {BOARDS}"))
        own = median(seconds(f"{ours} -c {BOARDS}") for _ in range(ROUNDS))
        peer = dealer_seconds(script)
        ratios.append(peer / own)
        one_set = cost(f"{ours} -c 32")
        yield row(script.stem, duration(own), duration(peer), f"{peer / own:,.0f}", one_set)
    yield row("Median", "", "", f"**{median(ratios):,.0f}**", "")
