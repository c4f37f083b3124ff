"""Checks that a benchmarked command really did its job."""

import json
import re
from collections.abc import Callable

# A hand's four suits, such as ["AK72", "Q543", "T863", "8"].
Hand = list[str]
# Whether some output holds so many good results.
Check = Callable[[str, int], bool]

SUIT = sorted("23456789TJQKA")
BALANCED = [[3, 3, 3, 4], [2, 3, 4, 4], [2, 3, 3, 5]]


class Failure(Exception):
    """A command failed, or its output was wrong."""


def require(condition: object, what: object) -> None:
    if not condition:
        raise Failure(f"invalid output: {what!r}")


def points(hand: Hand) -> int:
    return sum("JQKA".find(rank) + 1 for rank in "".join(hand))


def pattern(hand: Hand) -> list[int]:
    return sorted(len(suit) for suit in hand)


def is_notrump(hand: Hand) -> bool:
    return 15 <= points(hand) <= 17 and pattern(hand) in BALANCED


def is_deal(hands: list[Hand]) -> bool:
    """Whether four hands share out the 52 cards, thirteen each."""
    sizes = [len("".join(hand)) for hand in hands]
    suits = [sorted("".join(holdings)) for holdings in zip(*hands, strict=True)]
    return sizes == [13] * 4 and suits == [SUIT] * 4


def bridge(fits: Callable[[Hand, Hand], bool] = lambda north, south: True) -> Check:
    """Checks our lines, `dealer`'s and `deal`'s, in which North and South must fit."""

    def check(output: str, results: int) -> bool:
        deals = 0
        for line in output.splitlines():
            if line.startswith(("Generated", "Produced", "Initial", "Time")):
                continue
            texts = line.split("|") if "|" in line else re.findall(r"\S*\.\S*", line)
            hands = [re.split("[. ]", text.replace("-", "")) for text in texts]
            require(is_deal(hands) and fits(hands[0], hands[2]), line)
            deals += 1
        return deals == results

    return check


def doudizhu(output: str, results: int) -> bool:
    """Checks lists in brackets, four to a deal."""
    piles = [pile.split(", ") for pile in re.findall(r"\[(.*)\]", output)]
    for start in range(0, len(piles), 4):
        deal = piles[start : start + 4]
        require([len(pile) for pile in deal] == [17, 17, 17, 3], deal)
        require(len({card for pile in deal for card in pile}) == 54, deal)
    return len(piles) == 4 * results


def different_slots(output: str, results: int) -> bool:
    return len({int(slot) for slot in output.split()}) == results


def passed(output: str, results: int) -> bool:
    """Checks a report of `check` on fair results."""
    report = json.loads(output)
    return (report["results"], report["verdict"]) == (results, "no-bias-found")


def same_as(expected: str) -> Check:
    return lambda output, results: output == expected


def has_each(mark: str, times: int = 1) -> Check:
    """Checks that a regular expression matches so many times for each result."""
    return lambda output, results: len(re.findall(mark, output, re.M)) == times * results


def lines(each: int = 1) -> Check:
    return has_each("\n", each)


def names_count(output: str, results: int) -> bool:
    """Checks a report, which must say how many results it is of."""
    return str(results) in output.replace(",", "")
