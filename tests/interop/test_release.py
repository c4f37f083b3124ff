"""The stored format, the packages, and the commands in the docs that need more than Rust."""

import re

import pytest
from format_1 import bridge_line, shuffled, words
from PIL import Image


@pytest.mark.parametrize("seed, start", [(0, 1), (42, 1), (3**161, 2**53 - 2000)])
def test_the_written_format_gives_the_same_deals(sh, seed, start):
    ours = sh(f"bridge-deal --seed {seed} --start {start} -c 2000 -f line").splitlines()
    assert ours == [bridge_line(seed, number) for number in range(start, start + 2000)]


def test_the_written_format_holds_past_the_first_block(sh):
    ours = sh("battleship-place --seed 7 -n 400 -m 1000 -c 9 -f positions").splitlines()
    theirs = [shuffled(words(7, number), 1000, 400)[:400] for number in range(1, 10)]
    assert [list(map(int, line.split())) for line in ours] == theirs


def test_every_crate_can_be_packaged(clone):
    clone("cargo package --workspace --locked --allow-dirty")
    assert clone.errors.count("Packaged ") == 5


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
    assert len(lines) >= 10
    for line in lines:
        # The benchmark is run at a hundredth of its size, and its timings are not judged.
        clone(f"export BENCH_SCALE=0.01; {line}")
