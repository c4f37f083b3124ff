"""Double-dummy solving, beside libdds asked the same questions of the same deals.

Solving is slow, so there are fewer rounds than elsewhere, and the timed runs are those that are
checked.
"""

import json
from collections.abc import Iterator
from pathlib import Path

import valid
from page import paragraph, row, table
from timing import ROUNDS, Timing, scaled, seconds_and_memory, shell, times_as_fast

TABLES = scaled(12, least=2)
SAMPLE = scaled(60, least=2)
LEADS = scaled(16, least=2)
PLAIN = f"bridge-deal --seed 1 -c {TABLES}"
HANDS = "-S '15-17 balanced' -N '9 hcp, 4 spades'"
INVITED = f"bridge-deal --seed 1 -c {SAMPLE} {HANDS}"
LED = f"bridge-deal --seed 1 -c {LEADS} {HANDS} -W 'KJ842 Q5 T97 J63'"
# Each command, with its number of deals. Its output goes to a file of its name.
COMMANDS = {
    "tables": (f"{PLAIN} --double-dummy -f json -j 1", TABLES),
    "libdds-tables": ("./dds tables < plain", TABLES),
    "two-threads": (f"{PLAIN} --double-dummy -f json -j 2", TABLES),
    "yes-or-no": (f"{INVITED} --chance 'tricks(south, notrump) >= 9' -f json -j 1", SAMPLE),
    "libdds-yes-or-no": ("./dds takes N S 9 < invited", SAMPLE),
    "counts": (f"{INVITED} --contract '3NT by S' -f json -j 1", SAMPLE),
    "libdds-counts": ("./dds count N S < invited", SAMPLE),
    "leads": (f"{LED} --contract '3NT by S' --leads -f json -j 1", LEADS),
    "libdds-leads": ("./dds leads N S < led", LEADS),
}
RACES = [
    ("`--double-dummy`: twenty counts", "tables", "libdds-tables"),
    ("The same on two threads, beside ours on one", "two-threads", "tables"),
    ("`--chance`: whether 3NT makes", "yes-or-no", "libdds-yes-or-no"),
    ("`--contract`: the tricks in 3NT", "counts", "libdds-counts"),
    ("`--leads` against 3NT", "leads", "libdds-leads"),
]


def words(name: str) -> list[str]:
    return Path(name).read_text().split()


def check_tables(name: str) -> None:
    ours = []
    for line in Path(name).read_text().splitlines():
        tricks = json.loads(line)["tricks"]
        ours += [tricks[seat][strain] for seat in "NESW" for strain in ["NT", "S", "H", "D", "C"]]
    theirs = [int(count) for count in words("libdds-tables")]
    valid.require(len(ours) == 20 * TABLES and ours == theirs, name)


def check_simulations() -> None:
    makes = [int(tricks) >= 9 for tricks in words("libdds-counts")]
    valid.require([answer == "yes" for answer in words("libdds-yes-or-no")] == makes, "libdds")
    chance = json.loads(Path("yes-or-no").read_text())["probability"]
    valid.require(len(makes) == SAMPLE and round(chance * SAMPLE) == sum(makes), "yes-or-no")
    valid.require(json.loads(Path("counts").read_text())["made"] == sum(makes), "counts")

    # libdds prints a word such as SK=5 for each lead on each deal, and five tricks beat 3NT.
    their_beats = sum(int(word.split("=")[1]) >= 5 for word in words("libdds-leads"))
    leads = [json.loads(line) for line in Path("leads").read_text().splitlines()]
    valid.require(sum(lead["beats"] for lead in leads) == their_beats, "leads")


def run() -> Iterator[str]:
    shell("gcc -O2 dds.c -ldds -o dds")
    shell(f"{PLAIN} -f line > plain && {INVITED} -f line > invited && {LED} -f line > led")
    timings = {name: Timing(deals, [], "", 0) for name, (_, deals) in COMMANDS.items()}
    for _ in range(min(ROUNDS, 2)):
        for name, (command, deals) in COMMANDS.items():
            taken, timings[name].memory = seconds_and_memory(command, name)
            timings[name].rounds.append(taken / deals)
        check_tables("tables")
        check_tables("two-threads")
        check_simulations()

    yield paragraph(
        "Both solvers are asked the same question of the same deals, on one thread, and their "
        f"answers must agree. The deals for 3NT are those of `{HANDS}`."
    )
    yield table("Work", "Deals", "One deal", "With libdds", "Times as fast")
    for work, our_name, their_name in RACES:
        ours = timings[our_name]
        theirs = timings[their_name]
        costs = [f"{timing}, {timing.memory}" for timing in (ours, theirs)]
        yield row(work, ours.results, *costs, times_as_fast(ours, theirs))
