"""What a newcomer waits for on a fresh clone, beside release 2.0."""

import time
from collections.abc import Iterator
from pathlib import Path

import inputs
from page import paragraph, row, table
from timing import duration, shell


def seconds_when_fresh(commit: str, command: str) -> float:
    """The time of a command among a commit's files, with the crates already downloaded."""
    folder = Path(commit).resolve()
    inputs.unpack(commit, folder)
    shell(f"cd '{folder}' && cargo fetch --locked")
    began = time.perf_counter()
    shell(f"cd '{folder}' && unset CARGO_TARGET_DIR && {command}")
    return time.perf_counter() - began


def compare(command: str, bar: str, goal: str) -> Iterator[str]:
    yield paragraph("Each runs once, on all cores. The download of crates is not counted.")
    yield table("On a fresh clone", "Time", "2.0's", "Share of 2.0's", "Bar", "Goal")
    now = seconds_when_fresh("HEAD", command)
    old = seconds_when_fresh(inputs.OLD_COMMIT, command)
    yield row(f"`{command}`", duration(now), duration(old), f"**{now / old:.2f}**", bar, goal)


def first_command() -> Iterator[str]:
    return compare("cargo run --release -p doudizhu", bar="0.65", goal="0.4")


def test_suite() -> Iterator[str]:
    return compare("cargo test", bar="1", goal="0.5")
