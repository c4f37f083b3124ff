"""Checks that a benchmarked command really did its job. Each gives the results that it found."""

import re
from collections.abc import Callable, Iterable

Hand = list[str]
Check = Callable[[Iterable[str]], int]

SUIT = sorted("23456789TJQKA")
BALANCED = [[3, 3, 3, 4], [2, 3, 4, 4], [2, 3, 3, 5]]


def require(condition: object, what: object) -> None:
    if not condition:
        raise SystemExit(f"invalid output: {what!r}")


def points(hand: Hand) -> int:
    return sum("JQKA".find(rank) + 1 for rank in "".join(hand))


def pattern(hand: Hand) -> list[int]:
    return sorted(map(len, hand))


def notrump(hand: Hand) -> bool:
    return 15 <= points(hand) <= 17 and pattern(hand) in BALANCED


def bridge(fits: Callable[[Hand, Hand], bool] = lambda north, south: True) -> Check:
    """Reads our lines, `dealer`'s and `deal`'s."""

    def check(lines: Iterable[str]) -> int:
        deals = 0
        for line in lines:
            if line.startswith(("Generated", "Produced", "Initial", "Time")):
                continue
            texts = line.strip("\n").split("|") if "|" in line else re.findall(r"\S*\.\S*", line)
            hands = [re.split("[. ]", text.replace("-", "")) for text in texts]
            require([len("".join(hand)) for hand in hands] == [13] * 4, line)
            require(all(sorted("".join(suit)) == SUIT for suit in zip(*hands, strict=True)), line)
            require(fits(hands[0], hands[2]), line)
            deals += 1
        return deals

    return check


def doudizhu(lines: Iterable[str]) -> int:
    deals = 0
    piles: list[list[str]] = []
    for line in filter(str.strip, lines):
        piles.append(line[line.index("[") + 1 : -2].split(", "))
        if len(piles) == 4:
            require(list(map(len, piles)) == [17, 17, 17, 3], piles)
            require(len({card for pile in piles for card in pile}) == 54, piles)
            deals, piles = deals + 1, []
    return deals


def different_slots(lines: Iterable[str]) -> int:
    return len({slot for line in lines for slot in map(int, line.split()) if 0 <= slot < 10**12})


def same_as(expected: list[str]) -> Check:
    return lambda lines: sum(a == b for a, b in zip(lines, expected, strict=True))
