"""Reading files of bridge boards."""

import valid
from timing import MILLION, cost, row, shell, table


def run() -> None:
    table(f"Reading {MILLION:,} boards", "As lines", "Verified")
    formats = ["pbn", "lin", "json", "line"]
    shell(f"bridge-deal --seed 1 -c {MILLION} " + " ".join(f"-o boards.{it}" for it in formats))
    expected = shell("cksum < boards.line")
    for name in formats:
        convert = f"bridge-deal --input boards.{name} -f line"
        valid.require(shell(f"{convert} | cksum") == expected, convert)
        row(f"`{name}`", cost(convert), cost(f"bridge-deal verify boards.{name} --seed 1"))
    shell("rm boards.*")
