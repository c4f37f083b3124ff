"""The slowest requests, and how time and memory grow with the work."""

from collections.abc import Iterator

from page import paragraph, row, table
from peers import COMMON
from timing import cost, scaled, shell


def slowest_description(even_points: str) -> str:
    """A description whose terms tell all the spot cards and all the suits apart."""
    terms = []
    suits = ["spades", "hearts", "diamonds", "clubs"]
    for suit, honour in zip(suits, "AKQJ", strict=True):
        terms += [f"0+ of {ranks} in {suit}" for ranks in ["3579", "4589", "6789", "T"]]
        terms.append(f"0-4 of {honour}2345 in {suit}")
    return f"{even_points}, {' '.join(terms)}"


def wide_descriptions() -> Iterator[str]:
    yield paragraph(
        "Counting two seats' hands takes longer with more shapes, and with more separate ranges of "
        "points. Its memory grows with the spot cards that the terms tell apart. The last row is "
        "the slowest description found."
    )
    yield table("North and South are each", "One deal")
    even_points = " or ".join(f"{points} hcp" for points in range(0, 38, 2))
    for name, description in [
        ("`0+ hcp`", "0+ hcp"),
        ("Any even number of points", even_points),
        (
            "That, with terms that tell all spot cards and suits apart",
            slowest_description(even_points),
        ),
    ]:
        yield row(name, cost(f"bridge-deal -N '{description}' -S '{description}'"))


def streaming() -> Iterator[str]:
    counts = [scaled(300_000), scaled(3_000_000)]
    yield table("Ten times the work", *(f"{count:,} results" for count in counts))
    for command in [
        "doudizhu -j 2",
        "bridge-deal -j 2 -f pbn",
        f"bridge-deal -j 2 -f line {COMMON}",
        "battleship-place -j 2",
    ]:
        yield row(f"`{command}`", *(cost(f"{command} -c {count}") for count in counts))
    costs = []
    for count in counts:
        shell(f"poker-score generate --count {count} > hands")
        costs.append(cost("poker-score hands"))
    yield row("`poker-score`", *costs)


def run() -> Iterator[str]:
    yield from wide_descriptions()
    yield from streaming()
