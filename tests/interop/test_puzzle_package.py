"""The puzzle installs from its package alone."""

import os
from pathlib import Path

CRATES = ["deck-core", "deck-cli", "deck-puzzle"]


def test_the_puzzle_installs_from_its_package(clone, sh):
    clone(f"cargo package --allow-dirty --no-verify -p {' -p '.join(CRATES)}")
    packages = Path(clone.environment["CARGO_TARGET_DIR"]) / "package"
    for crate in CRATES:
        newest = max(packages.glob(f"{crate}-*.crate"), key=os.path.getmtime)
        sh(f"mkdir {crate} && tar -xzf '{newest}' -C {crate} --strip-components 1")
    # The other two packages stand in for a registry's.
    patches = [f"--config 'patch.crates-io.{crate}.path=\"{crate}\"'" for crate in CRATES[:2]]
    sh(
        f"cargo install --debug --config profile.dev.debug=false {' '.join(patches)} "
        "--root . --path deck-puzzle --example picture-puzzle"
    )
    assert sh("bin/picture-puzzle --seed 1 --grid 20 -o a.html") == sh(
        "picture-puzzle --seed 1 --grid 20 -o b.html"
    )
    assert (sh.folder / "a.html").read_text() == (sh.folder / "b.html").read_text()
