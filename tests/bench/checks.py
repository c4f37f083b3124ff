"""`check` on results of each kind, on programs that print only one, and on a class."""

import csv
import json
import sys
import time
from collections.abc import Iterator

import inputs
import siblings
import valid
from page import WORKSPACE, paragraph, row, table
from timing import SCALE, Job, duration, scaled, shell

PROGRAMS = WORKSPACE / "tests" / "programs"
RESULTS = scaled(100_000)
# Each is a program with its setting, and a format.
SOURCES = [
    ("doudizhu", "", "text"),
    ("doudizhu", "", "json"),
    ("bridge-deal", "", "text"),
    ("bridge-deal", "", "line"),
    ("bridge-deal", "", "pbn"),
    ("battleship-place", "", "text"),
    ("battleship-place", "", "positions"),
    ("battleship-place", "--fleet classic", "text"),
    ("battleship-place", "--fleet classic", "positions"),
]


def file_jobs() -> dict[str, Job]:
    jobs = {}
    for number, (program, setting, form) in enumerate(SOURCES):
        source = " ".join(f"{program} {setting} -f {form}".split())
        shell(f"{source} --seed 1 -c {RESULTS} > results-{number}")
        command = f"{program} check {setting} -j 1 -f json results-{number}"
        jobs[f"`{source}`"] = Job(command, valid.passed, RESULTS)
    inputs.write_packs("packs", RESULTS)
    jobs["Numbered packs"] = Job("doudizhu check -j 1 -f json packs", valid.passed, RESULTS)
    return jobs


def deals_a_second(source: str, results: int) -> float:
    """The rate of a whole check on one thread. The deals are unseeded, so any verdict does."""
    began = time.perf_counter()
    report = json.loads(shell(f"doudizhu check -j 1 -c {results} -f json {source}; true"))
    valid.require(report["results"] == results, source)
    return results / (time.perf_counter() - began)


def launchers() -> Iterator[str]:
    yield paragraph(
        "These programs print one deal and end. Each figure is of a whole check on one thread, "
        "building included."
    )
    yield table("Program", "Deals a second with `--program`", "In separate runs", "Times as fast")
    shell(f"javac -encoding UTF-8 -d classes '{PROGRAMS / 'SuitWords.java'}'")
    for name, command in [
        ("SuitWords.java", "java -Dfile.encoding=UTF-8 -cp classes SuitWords"),
        ("odd_jokers.py", f"{sys.executable} -X utf8 '{PROGRAMS / 'odd_jokers.py'}'"),
    ]:
        ours = deals_a_second(f"--program '{PROGRAMS / name}'", scaled(30_000, least=100))
        separate = deals_a_second(f"-- {command}", 40)
        yield row(f"`{name}`", f"{ours:,.0f}", f"{separate:,.0f}", f"**{ours / separate:.0f}**")


def marking() -> Iterator[str]:
    """The sample programs one after another, each with its own checker and flags."""
    with open(PROGRAMS / "expected.tsv", encoding="utf-8") as file:
        samples = list(csv.DictReader(file, delimiter="\t"))
    if SCALE < 1:
        samples = samples[-2:]
    right = 0
    began = time.perf_counter()
    for sample in samples:
        path = PROGRAMS / sample["file"]
        command = f"{sample['checker']} check -f json {sample['flags']} --program '{path}'"
        if json.loads(shell(f"{command}; true"))["verdict"] == sample["verdict"]:
            right += 1
    taken = duration(time.perf_counter() - began)
    yield table("Marking", "Right verdicts", "Time")
    yield row("`tests/programs`, one after another", f"{right} of {len(samples)}", taken)

    shell("poker-score submission c > judge.c")
    began = time.perf_counter()
    shell("poker-score check --program judge.c")
    yield row("The b519 submission in C", "1 of 1", duration(time.perf_counter() - began))


def run() -> Iterator[str]:
    yield from siblings.compare("`check` on one thread, of", file_jobs())
    yield from launchers()
    yield from marking()
