"""The programs in tests/programs get their verdicts. `.ci/toolchains` runs this on other tools."""

import csv
import json
import re

import pytest
from conftest import WORKSPACE
from marking_support import mark

PROGRAMS = WORKSPACE / "tests" / "programs"


def expectations(folder):
    with open(folder / "expected.tsv", encoding="utf-8") as table:
        rows = csv.DictReader(table, delimiter="\t")
        return [pytest.param(folder / row["file"], row, id=row["file"]) for row in rows]


def has(sh, tool):
    if tool == "Java 25":
        return int(re.search(r"javac (\d+)", sh("javac -version 2>&1"))[1]) >= 25
    return sh(f"command -v {tool.lower()}; true") != ""


@pytest.mark.parametrize("path, row", expectations(PROGRAMS) + expectations(PROGRAMS / "misjudged"))
def test_a_program_gets_its_verdict(sh, path, row):
    flags = f"--program {path} {row['flags']}"
    if row.get("needs") and not has(sh, row["needs"]):
        # Then the fault is the machine's, and the student gets no mark against them.
        sh(f"! {row['checker']} check {flags}")
        assert f"needs {row['needs']}".lower() in sh.errors.lower()
        return
    found = mark(sh, flags, row["checker"])
    assert found["verdict"] in row["verdict"].split(" or "), json.dumps(found)[:2000]
    if row.get("mistake"):
        assert found["mistake"] == row["mistake"]
