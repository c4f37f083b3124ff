"""Markdown tables, and the page of figures that they go into."""

import datetime
import os
import platform
import re
import subprocess
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
WORKSPACE = FOLDER.parents[1]
PAGE = FOLDER / "FIGURES.md"
OPENING = """# Figures

`tests/bench/run` writes this page. [The README](README.md) has the method.
"""


def row(*cells: object) -> str:
    return "| " + " | ".join(str(cell) for cell in cells) + " |"


def table(*headings: str) -> str:
    """The first lines of a table, after an empty one."""
    return f"\n{row(*headings)}\n{'|---' * len(headings)}|"


def paragraph(text: str) -> str:
    """Some sentences, after an empty line."""
    return f"\n{text}"


def write_section(name: str, lines: list[str], order: list[str]) -> None:
    """Replaces one section of the page, and keeps the others as they were last measured."""
    old_text = PAGE.read_text(encoding="utf-8") if PAGE.exists() else ""
    _, *names_and_bodies = re.split(r"\n## (.*)\n", old_text)
    bodies = dict(zip(names_and_bodies[::2], names_and_bodies[1::2], strict=True))
    bodies[name] = "\n".join([*lines, paragraph(circumstances())]) + "\n"
    sections = [f"\n## {known}\n{bodies[known]}" for known in order if known in bodies]
    PAGE.write_text(OPENING + "".join(sections), encoding="utf-8")


def circumstances() -> str:
    """When and on what the figures were measured."""
    rust = subprocess.check_output(["rustc", "--version"], text=True).split()[1]
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    processor = model[1] if model else platform.machine()
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    cores = len(os.sched_getaffinity(0))
    return (
        f"Measured on {datetime.date.today()}, on {cores} cores of {processor}, "
        f"with {system} and Rust {rust}."
    )
