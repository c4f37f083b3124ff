"""Practice hands and gifts to the landlord, from nothing but "Format 1" in deck-core's README."""

from collections import Counter, defaultdict
from itertools import combinations_with_replacement, count, groupby
from math import comb

import pytest
from format_1 import below, shuffled, words


def mixed(source, items):
    return [items[place] for place in shuffled(source, len(items), len(items) - 1)]


def score(ranks, is_suited):
    if any(set(ranks) == {(low + step) % 13 for step in range(5)} for low in range(10)):
        return 7 if is_suited else 4
    groups = tuple(sorted(Counter(ranks).values(), reverse=True)[:2])
    return [(1, 1), (2, 1), (2, 2), (3, 1), None, (3, 2), (4, 1)].index(groups)


def poker_families():
    families = defaultdict(list)
    for ranks in combinations_with_replacement(range(13), 5):
        runs = (next(n for n in count() if (first + n) % 13 not in ranks) for first in ranks)
        run = max(3, *runs)
        for is_suited in {1: [], 5: [False, True]}.get(len(set(ranks)), [False]):
            trap = (is_suited, run, run == 5 and 0 in ranks)
            families[score(ranks, is_suited), trap].append((ranks, is_suited))
    for first in range(48):
        ranks = [card % 13 for card in range(first, first + 5)]
        families[score(ranks, first % 13 < 9), (2,)].append((range(first + 1, first + 6), None))
    return [[families[key] for key in sorted(families) if key[0] == n] for n in range(8)]


def test_practice_hands(sh):
    by_score = poker_families()
    for number, line in enumerate(sh("poker-score generate --seed 7 -c 2000").splitlines()[1:], 1):
        scores = shuffled(words(7, 2**64 - 1 - (number - 1) // 8), 8, 7)
        families, source = by_score[scores[(number - 1) % 8]], words(7, number)
        family = families[below(source, len(families))]
        hand, is_suited = family[below(source, len(family))]
        if is_suited is not None:
            suits = [below(source, 4)] * 5
            while not is_suited and len(set(suits)) == 1:
                sizes = [len(list(group)) for _, group in groupby(hand)]
                suits = [suit for size in sizes for suit in shuffled(source, 4, 3)[:size]]
            hand = mixed(source, [13 * s + r + 1 for s, r in zip(suits, hand, strict=True)])
        assert line.split() == list(map(str, hand))


PACK = [suit + rank for rank in "3456789TJQKA2" for suit in "SHDC"] + ["BJ", "RJ"]
KITTY = [51, 52, 53]


def deal_for_landlord(source, claims, named):
    """Player 1 is the landlord. A claim is the cards that meet it, how many, and its positions."""
    taken = [at for _, n, places in claims if places for at in places[:n]]
    spare = [at for at in [*range(0, 51, 3), *KITTY] if at not in taken]
    while True:
        stack = {}
        for cards, n, places in [*claims, (PACK, 54, range(54))]:
            pool = mixed(source, [card for card in cards if card not in stack.values()])
            places = [at for at in places or spare if at not in stack][:n]
            stack.update(zip(places, pool, strict=False))
        stack.update(zip(spare, mixed(source, [stack[at] for at in spare]), strict=True))
        ways = (comb(sum(stack[at] in c for at in places or spare), n) for c, n, places in claims)
        hand = {stack[at] for at in [*range(0, 51, 3), *KITTY]}
        if all(way == 1 or below(source, way) == 0 for way in ways) and hand.issuperset(named):
            return [stack[at] for at in range(54)]


@pytest.mark.parametrize("landlord", ["1", "face-up"])
def test_a_gift_to_the_landlord(sh, landlord):
    gifts = f"--give landlord=SA,33,H5,5 --give kitty=5 --landlord {landlord}"
    claims = [(["SA"], 1, None), (PACK[:4], 2, None), (PACK[8:12], 1, KITTY), (PACK[8:12], 1, None)]
    for deal in sh.json(f"doudizhu --seed 7 -c 100 {gifts}"):
        source = words(7, deal["deal"])
        stack = deal_for_landlord(source, claims, ["H5"])
        hands = [stack[seat:51:3] for seat in range(3)]
        hands[0] += stack[51:]
        if landlord == "face-up":
            place, seat = divmod(below(source, 51), 3)
            hands[0], hands[seat] = hands[seat], hands[0]
            assert deal["face_up"] == hands[seat][place]
        assert deal["players"] == [sorted(hand, key=PACK.index) for hand in hands]
        assert deal["kitty"] == stack[51:]
