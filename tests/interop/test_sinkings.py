"""Battleship's sinkings by the box's rules, from nothing but deck-core's FORMAT.md."""

from itertools import chain, product

import pytest
from format_1 import below, words

SIDE = 5


def cell(name):
    return ord(name[0]) - ord("A"), int(name[1:]) - 1


def places(length, hits, sinkings, afloat):
    for (down, across), row, column in product([(0, 1), (1, 0)], range(SIDE), range(SIDE)):
        ship = [(row + step * down, column + step * across) for step in range(length)]
        told = {told for at, told in sinkings if at in ship}
        is_all_hit = hits.issuperset(ship)
        fits = told == {length} and is_all_hit if told else not (afloat and is_all_hit)
        if max(ship[-1]) < SIDE and fits:
            yield ship


def redrawn(source, lengths, hits, sinkings, afloat):
    lists, tied, left = [], [], sorted(lengths, reverse=True)
    for at, length in sorted(sinkings):
        own = [ship for ship in places(length, hits, sinkings, afloat) if at in ship]
        assert len(own) > 1
        if not set(tied) & set(chain(*own)):
            lists.append(own)
            tied.append(at)
            left.remove(length)
    lists += [list(places(length, hits, sinkings, afloat)) for length in left]
    fleet = []
    while len(fleet) < len(lists):
        ship = lists[len(fleet)][below(source, len(lists[len(fleet)]))]
        fleet = [] if set(ship) & set(chain(*fleet)) else [*fleet, ship]
        if len(fleet) == len(lists) and not hits <= set(chain(*fleet)):
            fleet = []
    return sorted(fleet, key=lambda ship: (-len(ship), ship[0]))


@pytest.mark.parametrize("afloat", ["", "--afloat"])
@pytest.mark.parametrize(
    "hit, sunk", [("B1 B3", "B2:2"), ("B1 B4", "B3:2 B2:2"), ("A1 A3 D1 D2 D4", "D3:3 A2:2")]
)
def test_the_written_format_gives_the_same_layouts(sh, hit, sunk, afloat):
    sinkings = [(cell(word[:-2]), int(word[-1])) for word in sunk.split()]
    hits = {*map(cell, hit.split()), *dict(sinkings)}
    game = f"--board 5x5 --fleet 4,3,2,2 --hit {hit} --sunk {sunk} {afloat} --method redraw"
    for layout in sh.json(f"battleship-place {game} --seed 5 -c 30"):
        source = words(5, layout["layout"])
        fleet = redrawn(source, [4, 3, 2, 2], hits, sinkings, afloat)
        while any(len(set(ship) & set(dict(sinkings))) > 1 for ship in fleet):
            fleet = redrawn(source, [4, 3, 2, 2], hits, sinkings, afloat)
        ours = [(ship["row"], ship["column"], ship["direction"]) for ship in layout["ships"]]
        assert ours == [(*a, "across" if a[0] == b[0] else "down") for a, b, *_ in fleet]
