"""The stored format, the packages, and the commands in the docs that need more than Rust."""

import re
import shutil

import format_1
import pytest
import web_support
from format_1 import bridge_line, shuffled, words
from PIL import Image
from puzzle_support import levels


@pytest.mark.parametrize("seed, start", [(0, 1), (42, 1), (3**161, 2**53 - 2000)])
def test_the_written_format_gives_the_same_deals(sh, seed, start):
    ours = sh(f"bridge-deal --seed {seed} --start {start} -c 2000 -f line").splitlines()
    assert ours == [bridge_line(seed, number) for number in range(start, start + 2000)]


def test_the_written_format_holds_past_the_first_block(sh):
    ours = sh("battleship-place --seed 7 -n 400 -m 1000 -c 9 -f positions").splitlines()
    theirs = [shuffled(words(7, number), 1000, 400)[:400] for number in range(1, 10)]
    assert [list(map(int, line.split())) for line in ours] == theirs


@pytest.mark.parametrize("salt", ["round 1", "", "第 2 桌"])
def test_the_written_format_gives_the_same_salted_deals(sh, salt):
    (sh.folder / "seed").write_text(f"{3**161}\n")
    ours = sh(f"bridge-deal --seed-file seed --salt '{salt}' -c 20 -f line").splitlines()
    assert ours == [bridge_line(format_1.salted(3**161, salt), number) for number in range(1, 21)]


@pytest.mark.parametrize(
    "players, gifts, count",
    [
        (3, [], 200),
        (4, [], 200),
        (3, ["1=3,3,B,SA", "kitty=3,A", "2=H2,S3,RJ,2,A"], 50),
        (4, ["4=5,5,5,H5,H5", "1=R,BJ,B", "2=5,H2,S3"], 50),
        # This one takes enough tries to leave wishes to luck.
        (4, ["1=" + ",".join("3456789TJQKAB"), "2=" + ",".join("33456789TJQK")], 5),
    ],
)
def test_the_written_format_gives_the_same_dou_dizhu(sh, players, gifts, count):
    wishes = [
        (wish, players if holder == "kitty" else int(holder) - 1)
        for holder, cards in (gift.split("=") for gift in gifts)
        for wish in cards.split(",")
    ]
    flags = " ".join(f"--give {gift}" for gift in gifts)
    line = f"doudizhu --seed 5 -c {count} --players {players} {flags}"
    both = zip(sh.json(line), sh.json(f"{line} --landlord face-up"), strict=True)
    for number, (plain, turned) in zip(range(1, count + 1), both, strict=True):
        (*hands, kitty), face_up, landlord = format_1.doudizhu(5, number, players, wishes)
        assert [sorted(hand, key=format_1.PACK.index) for hand in hands] == plain["players"]
        assert (kitty, face_up, landlord) == (plain["kitty"], turned["face_up"], turned["landlord"])


@pytest.mark.parametrize(
    "rows, columns, lengths, flags",
    [(10, 10, [5, 4, 3, 3, 2], ""), (5, 8, [3, 2, 2, 1], "--no-touch"), (9, 3, [4, 3, 1, 1], "")],
)
def test_the_written_format_gives_the_same_redrawn_fleets(sh, rows, columns, lengths, flags):
    fleet = ",".join(map(str, lengths))
    ours = sh.json(
        f"battleship-place --seed 5 -c 99 --board {rows}x{columns} --fleet {fleet} {flags}"
    )
    for number, layout in zip(range(1, 100), ours, strict=True):
        theirs = format_1.redrawn_fleet(5, number, rows, columns, lengths, may_touch=not flags)
        assert [(s["row"], s["column"], s["direction"] == "down") for s in layout["ships"]] == [
            (*ship[0], ship[-1][0] > ship[0][0]) for ship in theirs
        ]


@pytest.mark.parametrize("side", [130, 332])
def test_the_written_format_gives_the_same_puzzles(sh, side):
    def pixel(x, y):
        mark = (x + y) // 3 if x % 53 < 3 and y % 47 < 2 else 0
        return (200 + x * 9 // side, 230 - mark, 200 + y * 12 // side)

    board = [[pixel(x, y) for x in range(side)] for y in range(side)]
    samples = bytes(part for row in board for colour in row for part in colour)
    Image.frombytes("RGB", (side, side), samples).save(sh.folder / "a.png")
    for level in levels(sh, "a.png --grid 2 --seed 5")[2:4]:
        alike = format_1.look_alikes(board, level["size"])
        assert level["alike"] == alike
        assert level["start"] == format_1.puzzle_start(5, alike, level["size"])


def test_every_crate_can_be_packaged(clone):
    clone("cargo package --workspace --exclude deck-tests --locked --allow-dirty")
    crates = list(clone.folder.glob("crates/*/Cargo.toml"))
    assert clone.errors.count("Packaged ") == clone.errors.count("Verifying ") == len(crates)


def test_the_shell_commands_in_the_docs_work(clone):
    Image.effect_mandelbrot((400, 300), (-2, -1, 1, 1), 50).save(clone.folder / "photo.jpg")
    texts = [
        (clone.folder / name).read_text() for name in clone("git ls-files '*.md'").splitlines()
    ]
    blocks = [block for text in texts for block in re.findall(r"```sh\n(.*?)```", text, re.S)]
    lines = dict.fromkeys(line for block in blocks for line in block.splitlines())
    # These two are what is running now.
    assert "\ncargo test\n" in (clone.folder / ".ci/run").read_text()
    del lines["cargo test"], lines[".ci/run"]
    # These two have just been run, with the toolchain that they need.
    for script in ["crates/deck-web/build", "crates/deck-web/download"]:
        assert script in (clone.folder / ".ci/web").read_text()
        del lines[script]
    # The README's pictures show the page that the first of them built.
    (clone.folder / "target").mkdir(exist_ok=True)
    shutil.copy(web_support.PAGE, clone.folder / "target")
    assert len(lines) >= 10
    for line in lines:
        # The benchmark is run at a hundredth of its size, and its timings are not judged.
        clone(f"export BENCH_SCALE=0.01; {line}")
