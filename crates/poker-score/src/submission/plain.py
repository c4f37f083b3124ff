"""ZeroJudge b519."""

import sys


def is_straight(of_rank: "list[int]") -> bool:
    """Tries all ten straights. The ace goes on the end too, for the last one."""
    ranks = of_rank + [of_rank[0]]
    for lowest in range(10):
        if ranks[lowest : lowest + 5] == [1, 1, 1, 1, 1]:
            return True
    return False


def score(hand: "list[int]") -> int:
    # Cards count from 1 and lists from 0, so subtract before dividing.
    of_rank = [0] * 13
    of_suit = [0] * 4
    for card in hand:
        of_rank[(card - 1) % 13] += 1
        of_suit[(card - 1) // 13] += 1
    if is_straight(of_rank):
        return 7 if 5 in of_suit else 4

    # Which ranks match makes no difference, only how many groups there are of each size.
    pairs = of_rank.count(2)
    if 4 in of_rank:
        return 6
    if 3 in of_rank:
        return 5 if pairs == 1 else 3
    # Nothing, a pair or two pair.
    return pairs


for line in sys.stdin:
    numbers = [int(word) for word in line.split()]
    # This passes over the count, and over blank lines.
    if len(numbers) == 5:
        print(score(numbers), flush=True)
