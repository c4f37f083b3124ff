"""Plain bridge deals from nothing but "Format 1" in deck-core's README."""

import struct
from collections.abc import Iterator
from itertools import chain, count
from math import prod

COLUMNS = [(0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15)]
DIAGONALS = [(0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14)]


def chacha12(seed: int, stream: int, block: int) -> tuple[int, ...]:
    layout = b"expand 32-byte k" + seed.to_bytes(32, "big") + struct.pack("<2Q", block, stream)
    start = struct.unpack("<16I", layout)
    state = list(start)
    for a, b, c, d in (COLUMNS + DIAGONALS) * 6:
        for x, y, z, turn in [(a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)]:
            state[x] = (state[x] + state[y]) % 2**32
            mixed = state[z] ^ state[x]
            state[z] = (mixed << turn | mixed >> (32 - turn)) % 2**32
    sums = [(before + after) % 2**32 for before, after in zip(start, state, strict=True)]
    return struct.unpack("<8Q", struct.pack("<16I", *sums))


def words(seed: int, number: int) -> Iterator[int]:
    later = (word for block in count(4) for word in chacha12(seed, number, block))
    return chain(chacha12(seed, number // 4, number % 4), later)


def below(source: Iterator[int], bound: int) -> int:
    return next(word * bound >> 64 for word in source if word * bound % 2**64 >= 2**64 % bound)


def shuffled(source: Iterator[int], size: int, steps: int) -> list[int]:
    items, bounds = list(range(size)), list(range(size, 0, -1))
    digits: list[int] = []
    while len(digits) < steps:
        batch = [bounds.pop(0)]
        while bounds and prod(batch) * bounds[0] <= 2**56:
            batch.append(bounds.pop(0))
        drawn = below(source, prod(batch))
        digits += [drawn // prod(batch[i + 1 :]) % bound for i, bound in enumerate(batch)]
    for i, digit in enumerate(digits[:steps]):
        items[i], items[i + digit] = items[i + digit], items[i]
    return items


def bridge_line(seed: int, number: int) -> str:
    """What `bridge-deal --seed SEED --start NUMBER --format line` prints."""
    deck = shuffled(words(seed, number), 52, 39)
    hands = [sorted(deck[top : top + 13], reverse=True) for top in range(0, 52, 13)]

    def holding(hand: list[int], suit: int) -> str:
        return "".join("23456789TJQKA"[card % 13] for card in hand if card // 13 == suit)

    return " ".join(".".join(holding(hand, suit) for suit in range(4)) for hand in hands)
