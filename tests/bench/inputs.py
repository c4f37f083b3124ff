"""Files and programs that more than one section needs."""

import itertools
import os
import random
from pathlib import Path

from page import WORKSPACE
from timing import scaled, shell

# The last commit of release 2.0.
OLD_COMMIT = "7e8abe1"
POKER_HANDS = 20 * scaled(100_000)
_dealer_scripts = itertools.count()


def unpack(commit: str, folder: Path) -> None:
    """Puts a commit's files into a folder."""
    folder.mkdir(parents=True, exist_ok=True)
    shell(f"git -C '{WORKSPACE}' archive {commit} | tar -x -C '{folder}'")


def old_programs() -> Path:
    """The folder of release 2.0's programs, which are built once unless BENCH_OLD names it."""
    if "BENCH_OLD" in os.environ:
        return Path(os.environ["BENCH_OLD"])
    source = WORKSPACE / "target" / "release-2.0"
    programs = source / "target" / "release"
    if not (programs / "bridge-deal").exists():
        unpack(OLD_COMMIT, source)
        shell(f"cd '{source}' && cargo build --release --locked --target-dir target")
    return programs


def dealer(action: str, condition: str = "") -> str:
    """The command for COUNT deals from `dealer`."""
    script = Path(f"script-{next(_dealer_scripts)}")
    script.write_text(f"{condition}\naction {action}\n")
    return f"dealer -g 2000000000 -p COUNT {script}"


def write_poker_hands(name: str, line: str = "{} {} {} {} {}\n", cards: str = "") -> None:
    """Writes POKER_HANDS hands, always the same, in the form of `line`.

    A card is its number, or else that word of `cards`. A twentieth of the hands are drawn, and
    repeated. That is still far too many for a processor to learn.
    """
    draw = random.Random(1)
    names = cards.split() or [str(number) for number in range(1, 53)]
    hands = [line.format(*draw.sample(names, 5)) for _ in range(POKER_HANDS // 20)]
    Path(name).write_text(f"{POKER_HANDS}\n" + "".join(hands) * 20, encoding="utf-8")


def write_packs(name: str, packs: int) -> None:
    """Writes shuffled packs of 54 cards, as numbers."""
    draw = random.Random(1)
    pack = [str(card) for card in range(54)]
    with open(name, "w") as file:
        for _ in range(packs):
            draw.shuffle(pack)
            print(" ".join(pack), file=file)
