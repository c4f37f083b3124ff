"""Deals, fleets and puzzles from nothing but "Format 1" in deck-core's README."""

import struct
from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import chain, count, product
from math import comb, prod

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


def salted(seed: int, salt: str) -> int:
    return int.from_bytes(sha256(seed.to_bytes(32, "big") + salt.encode()).digest(), "big")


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


def wholly_shuffled(source: Iterator[int], items: Sequence[int]) -> list[int]:
    return [items[i] for i in shuffled(source, len(items), max(len(items) - 1, 0))]


def bridge_line(seed: int, number: int) -> str:
    """What `bridge-deal --seed SEED --start NUMBER --format line` prints."""
    deck = shuffled(words(seed, number), 52, 39)
    hands = [sorted(deck[top : top + 13], reverse=True) for top in range(0, 52, 13)]

    def holding(hand: list[int], suit: int) -> str:
        return "".join("23456789TJQKA"[card % 13] for card in hand if card // 13 == suit)

    return " ".join(".".join(holding(hand, suit) for suit in range(4)) for hand in hands)


JOKERS = {"BJ": "B", "RJ": "R"}
RANKS = "3456789TJQKA2BR"
PACK = [suit + rank for rank in RANKS[:13] for suit in "SHDC"] + list(JOKERS)
CLAIM_ORDER = [suit + rank for suit in "SHDC" for rank in "23456789TJQKA"] + [*JOKERS, *RANKS]

# A card's name or a rank, and who is to hold it: players from 0, and then the kitty.
Wish = tuple[str, int]


def doudizhu_try(
    source: Iterator[int], pack: list[str], holders: list[int], wishes: list[Wish], luck: int
) -> list[str] | None:
    """The card at each position, if the try is kept. `luck` is the largest claim left to it."""
    claims = Counter(sorted(wishes, key=lambda wish: (CLAIM_ORDER.index(wish[0]), wish[1])))
    at: dict[int, int] = {}

    def meets(card: int, wish: str) -> bool:
        return wish in (pack[card], JOKERS.get(pack[card], pack[card][1]))

    def place(cards: list[int], positions: list[int]) -> list[int]:
        untaken = [card for card in cards if card not in at.values()]
        at.update(zip(positions, wholly_shuffled(source, untaken), strict=False))
        return positions

    everything = list(range(len(pack)))
    placed: dict[Wish, list[int]] = {}
    for (wish, holder), n in claims.items():
        if not (wish in list(RANKS[:13]) and n <= luck and holder != holders[-1]):
            positions = [p for p in everything if holders[p] == holder and p not in at][:n]
            placed[wish, holder] = place([c for c in everything if meets(c, wish)], positions)
    place(everything, [p for p in everything if p not in at])

    earlier: list[int] = []
    for (wish, holder), n in claims.items():
        c = sum(holders[p] == holder and meets(at[p], wish) for p in at if p not in earlier)
        if c < n or (c > n and (wish, holder) in placed and below(source, comb(c, n)) != 0):
            return None
        earlier += placed.get((wish, holder), [])
    return [pack[at[p]] for p in everything]


def doudizhu(
    seed: int, number: int, players: int, wishes: list[Wish]
) -> tuple[list[list[str]], str, int]:
    """The players' cards and then the kitty's; and a face-up card, with who was dealt it."""
    source, decks, dealt = words(seed, number), players - 2, {3: 51, 4: 100}[players]
    pack = [card for card in PACK for _ in range(decks)]
    holders = [p % players if p < dealt else players for p in range(len(pack))]
    lucks = (decks if tries > 1000 and tries % 2 else 0 for tries in count())
    cards = next(filter(None, (doudizhu_try(source, pack, holders, wishes, n) for n in lucks)))
    hands = [[c for p, c in enumerate(cards) if holders[p] == h] for h in range(players + 1)]
    face_up = below(source, dealt)
    return hands, cards[face_up], holders[face_up] + 1


Ship = list[tuple[int, int]]


def redrawn_fleet(
    seed: int, number: int, rows: int, columns: int, lengths: list[int], may_touch: bool
) -> list[Ship]:
    """The row and column of each cell of each ship."""
    source, reach = words(seed, number), 0 if may_touch else 1

    def places(length: int) -> list[Ship]:
        directions = [(0, 1), (1, 0)] if length > 1 else [(0, 1)]
        ships = (
            [(row + i * down, column + i * across) for i in range(length)]
            for (down, across), row, column in product(directions, range(rows), range(columns))
        )
        return [ship for ship in ships if ship[-1][0] < rows and ship[-1][1] < columns]

    choices = [places(length) for length in sorted(lengths, reverse=True)]
    fleet: list[Ship] = []
    while len(fleet) < len(choices):
        ship = choices[len(fleet)][below(source, len(choices[len(fleet)]))]
        pairs = product(ship, chain(*fleet))
        clashes = any(max(abs(a[0] - b[0]), abs(a[1] - b[1])) <= reach for a, b in pairs)
        fleet = [] if clashes else [*fleet, ship]
    return sorted(fleet, key=lambda ship: (-len(ship), ship[0]))


# Rows of pixels, each of red, green and blue.
Square = list[list[tuple[int, ...]]]


def shrunk(square: Square, most: int) -> Square:
    old, new = len(square), min(len(square), most)
    overlaps = [
        [(j, min((i + 1) * old, (j + 1) * new) - max(i * old, j * new)) for j in range(old)]
        for i in range(new)
    ]
    spans = [[(j, length) for j, length in span if length > 0] for span in overlaps]

    def mean(y: int, x: int, part: int) -> int:
        total = sum(square[j][i][part] * h * w for (j, h), (i, w) in product(spans[y], spans[x]))
        return (2 * total + old**2) // (2 * old**2)

    return [[tuple(mean(y, x, part) for part in range(3)) for x in range(new)] for y in range(new)]


def look_alikes(board: Square, n: int) -> list[list[bool]]:
    """For each two tiles of an n x n grid, whether they look alike."""
    side, margin = len(board) // n, len(board) % n // 2
    corners = product(range(margin, margin + n * side, side), repeat=2)
    tiles = [[row[x : x + side] for row in board[y : y + side]] for y, x in corners]
    alike = [[True] * n**2 for _ in tiles]
    for across, brightness, colour in [(300, 16, 48), (100, 6, 16), (30, 4, 6)]:
        tiles = [shrunk(tile, across // n) for tile in tiles]
        for i, j in product(range(n**2), repeat=2):
            excess = 0
            for p, q in zip(chain(*tiles[i]), chain(*tiles[j]), strict=True):
                r, g, b = p[0] - q[0], p[1] - q[1], p[2] - q[2]
                largest = max(abs(r), abs(g), abs(b))
                excess += max(abs(3 * r + 6 * g + b) // 10 - brightness, largest - colour, 0)
            alike[i][j] &= excess * side**2 <= 510 * (len(board) >= 150) * len(tiles[i]) ** 2
    return alike


def puzzle_start(seed: int, alike: list[list[bool]], n: int) -> list[int]:
    source, solved = words(seed, n), list(range(n**2))
    while True:
        tiles = solved
        while tiles == solved:
            tiles = wholly_shuffled(source, tiles)
        if not all(alike[place][tile] for place, tile in enumerate(tiles)):
            return tiles
