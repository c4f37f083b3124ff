"""Times `check` on a million results of each kind, and on a program that prints only one."""

import json
import random

import valid
from timing import MILLION, cost, row, shell, table

SOURCES = [
    ("doudizhu", "", "--lang en"),
    ("doudizhu", "", "-f json"),
    ("bridge-deal", "", "-f pbn"),
    ("battleship-place", "", ""),
    ("battleship-place", "--fleet classic", "-f positions"),
]


def time_check(work: str, command: str, results: int) -> None:
    report = json.loads(shell(command))
    valid.require((report["results"], report["verdict"]) == (results, "no-bias-found"), command)
    row(work, f"{results:,}", cost(command))


def run() -> None:
    table("`check` of", "Results", "Cost")
    for program, setting, form in SOURCES:
        source = " ".join(f"{program} {setting} {form}".split())
        shell(f"{source} --seed 1 -c {MILLION} > results")
        time_check(f"`{source}`", f"{program} check {setting} -f json results", MILLION)

    draw = random.Random(1)
    with open("results", "w") as file:
        for _ in range(MILLION):
            print(*draw.sample(range(54), 54), file=file)
    time_check("Whole packs, as numbers", "doudizhu check -f json results", MILLION)

    runs = max(MILLION // 500, 1)
    time_check("`doudizhu`, run once a deal", f"doudizhu check -c {runs} -f json -- doudizhu", runs)
