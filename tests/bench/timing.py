"""Checks and times whole processes."""

import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import valid

SCALE = float(os.environ.get("BENCH_SCALE", "1"))
ROUNDS = 3 if SCALE >= 1 else 1
# A job that may have any size is given enough results to take this long, which dwarfs its start-up.
RUN_SECONDS = 0.25 * SCALE
# Python checks output far more slowly than it is written, so only so many results are checked.
CHECKED_RESULTS = 1000
# A job stops growing here, even if its time does not.
MOST_RESULTS = 10**8


def scaled(count: int, least: int = 1) -> int:
    """A size of work, shrunk by BENCH_SCALE."""
    return max(round(count * SCALE), least)


@dataclass
class Job:
    """A command that gives some number of results, and how to tell that it did.

    The word COUNT in the command stands for that number. It is chosen to suit the machine, unless
    `results` fixes it.
    """

    command: str
    check: valid.Check
    results: int | None = None

    def with_count(self, results: int) -> str:
        return self.command.replace("COUNT", str(results))


@dataclass
class Timing:
    """What a job cost."""

    results: int
    # The seconds that one result took, in each round.
    rounds: list[float]
    memory: str
    bytes_each: float

    @property
    def each(self) -> float:
        return median(self.rounds)

    def __str__(self) -> str:
        return duration(self.each)


def shell(command: str) -> str:
    """A command's output. What it says on standard error is shown only if it fails."""
    ran = subprocess.run(command, shell=True, capture_output=True)
    if ran.returncode != 0:
        raise valid.Failure(f"{command} failed:\n{ran.stderr.decode(errors='replace')}")
    return ran.stdout.decode(errors="replace")


def seconds(command: str) -> float:
    began = time.perf_counter()
    shell(f"exec {command} > /dev/null")
    return time.perf_counter() - began


def seconds_and_memory(command: str, output: str = "/dev/null") -> tuple[float, str]:
    """One run's time, and its peak resident memory."""
    began = time.perf_counter()
    shell(f"exec /usr/bin/time -q -f %M -o peak {command} > {output}")
    taken = time.perf_counter() - began
    return taken, f"{int(Path('peak').read_text()) / 1024:.0f} MB"


def cost(command: str) -> str:
    """A whole command's time and memory. One that is quick is run more than once."""
    taken, memory = seconds_and_memory(command)
    if taken < RUN_SECONDS:
        taken = median(seconds(command) for _ in range(ROUNDS))
    return f"{duration(taken)}, {memory}"


def duration(taken: float) -> str:
    """A time to three figures, in the unit that suits it."""
    for unit, size in [("s", 1), ("ms", 1e-3), ("µs", 1e-6)]:
        if taken >= size:
            return f"{three_figures(taken / size)} {unit}"
    return f"{three_figures(taken * 1e9)} ns"


def three_figures(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:#.3g}".rstrip(".")


def times_as_fast(ours: Timing, other: Timing) -> str:
    """The ratio of the medians, with those of the lowest and the highest round."""
    ratios = [theirs / own for own, theirs in zip(ours.rounds, other.rounds, strict=True)]
    spread = f"{three_figures(min(ratios))}-{three_figures(max(ratios))}"
    return f"**{three_figures(other.each / ours.each)}** ({spread})"


def race(*jobs: Job) -> list[Timing]:
    """Checks each job's output, and then times the jobs in turn."""
    timings = [prepare(job) for job in jobs]
    for _ in range(ROUNDS):
        for job, timing in zip(jobs, timings, strict=True):
            timing.rounds.append(seconds(job.with_count(timing.results)) / timing.results)
    return timings


def prepare(job: Job) -> Timing:
    """Checks a job's output, chooses its size, and reads its memory. It has no rounds yet."""
    results = job.results or scaled(CHECKED_RESULTS, least=100)
    checked = min(results, CHECKED_RESULTS) if "COUNT" in job.command else results
    taken, memory = seconds_and_memory(job.with_count(checked), "output")
    output = Path("output").read_bytes()
    valid.require(job.check(output.decode(errors="replace"), checked), job.command)

    if results > checked:
        taken, memory = seconds_and_memory(job.with_count(results))
    while job.results is None and taken < RUN_SECONDS and results < MOST_RESULTS:
        # Aim a little past the mark, so that the next run is likely to be the last.
        results = round(results * 1.2 * RUN_SECONDS / taken)
        taken, memory = seconds_and_memory(job.with_count(results))
    return Timing(results, [], memory, len(output) / checked)
