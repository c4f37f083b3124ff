"""Runs the benchmark's sections, prints their tables, and writes them into FIGURES.md."""

import argparse
import contextlib
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import building
import checks
import lessons
import limits
import page
import peers
import reading
import ships
import solver
import targets
import valid
import writing
from timing import SCALE

Section = Callable[[], Iterator[str]]

# Each section yields the lines of its part of the page.
SECTIONS: dict[str, Section] = {
    "targets": targets.run,
    "peers": peers.run,
    "writing": writing.run,
    "reading": reading.run,
    "checks": checks.run,
    "lessons": lessons.run,
    "solver": solver.run,
    "fleets": ships.run,
    "limits": limits.run,
    "first-command": building.first_command,
    "test-suite": building.test_suite,
}


def usual_sections() -> list[str]:
    """The test suite takes as long as all the rest, and a build cannot be made smaller."""
    left_out = {"test-suite"} if SCALE >= 1 else {"test-suite", "first-command"}
    return [name for name in SECTIONS if name not in left_out]


def run_section(name: str) -> list[str]:
    """Runs a section in a folder of its own, and gives its lines."""
    print(f"\n## {name}", flush=True)
    began = time.perf_counter()
    lines = []
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(page.FOLDER / "baselines", folder, dirs_exist_ok=True)
        with contextlib.chdir(folder):
            for line in SECTIONS[name]():
                print(line, flush=True)
                lines.append(line)
    print(f"\n({name} took {time.perf_counter() - began:.0f} s)", flush=True)
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(prog="tests/bench/run", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    names = parser.parse_args().sections or usual_sections()
    for name in names:
        if name not in SECTIONS:
            parser.error(f"there is no section {name!r}: expected {', '.join(SECTIONS)}")

    os.environ["LC_ALL"] = "C.UTF-8"
    if "BENCH_OLD" in os.environ:
        os.environ["BENCH_OLD"] = str(Path(os.environ["BENCH_OLD"]).resolve())
    failed = []
    for name in names:
        try:
            lines = run_section(name)
        except valid.Failure as failure:
            # The other sections are still worth having.
            print(f"\n{name} failed: {failure}", file=sys.stderr)
            failed.append(name)
            continue
        # Figures from shrunken work would mislead.
        if SCALE >= 1:
            page.write_section(name, lines, order=list(SECTIONS))
    if failed:
        raise SystemExit(f"these sections failed, and keep their old figures: {', '.join(failed)}")


if __name__ == "__main__":
    main()
