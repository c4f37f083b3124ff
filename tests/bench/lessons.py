"""Teachers' scripts, beside `dealer`, which is timed on fewer boards and scaled."""

import re
from pathlib import Path
from statistics import median

import valid
from timing import ROUNDS, SCALE, cost, row, seconds, shell, table

BOARDS = max(round(5000 * SCALE), 1)
# Enough that the boards which dealer finds are within about a tenth of their due.
PEER_BOARDS = max(round(150 * SCALE), 1)
PEER_SECONDS = 2 * SCALE


def dealer_seconds(script: Path) -> float:
    boards = PEER_BOARDS
    while True:
        taken = seconds(f"dealer -s 1 -g 2000000000 -p {boards} {script}")
        if taken >= PEER_SECONDS or boards >= BOARDS:
            return taken * BOARDS / boards
        boards = min(4 * boards, BOARDS)


def check(script: Path, lines: list[str]) -> None:
    """Every board is legal, and dealer accepts the first few when they are predealt."""
    valid.require(valid.bridge()(lines) == BOARDS, script)
    text = re.sub(r"^predeal.*", "", script.read_text(), flags=re.M)
    for line in lines[:20]:
        hands = [", ".join(map(str.__add__, "SHDC", hand.split("."))) for hand in line.split()]
        seated = " ".join(map(str.__add__, ["north ", "east ", "south ", "west "], hands))
        Path("predealt").write_text(f"predeal {seated}\n{text}")
        valid.require(shell("dealer -v -g 1 predealt").startswith("n "), line)


def run() -> None:
    table("Script", f"{BOARDS:,} boards", "`dealer`", "Times as fast", "32 boards")
    ratios = []
    for script in sorted((Path(__file__).parent / "lessons").glob("*.dlr")):
        ours = f"bridge-deal -j 1 --script {script} 2>/dev/null"
        check(script, shell(f"{ours} -c {BOARDS}").splitlines())
        own = median(seconds(f"{ours} -c {BOARDS}") for _ in range(ROUNDS))
        peer = dealer_seconds(script)
        ratios.append(peer / own)
        row(
            script.stem,
            f"{own:.3f} s",
            f"{peer:.1f} s",
            f"{peer / own:,.0f}",
            cost(f"{ours} -c 32"),
        )
    row("Median", "", "", f"**{median(ratios):,.0f}**", "")
