"""The manual's adapter, playing whole games through the real RLCard."""

import re
import sys
from pathlib import Path

WORKSPACE = Path(__file__).resolve().parents[2]


def test_rlcard_plays_our_deals_with_the_manuals_adapter(sh):
    docs = [WORKSPACE / "README.md", *WORKSPACE.glob("crates/**/*.md")]
    # This runs every Python block that the docs have.
    [adapter] = [
        code for doc in docs for code in re.findall(r"```python\n(.*?)```", doc.read_text(), re.S)
    ]
    kitties = """
for line in open("deals.txt"):
    with dealing(line):
        print(env.reset()[0]["raw_obs"]["seen_cards"])
"""
    (sh.folder / "play.py").write_text(adapter + kitties)
    sh("doudizhu -f rlcard --count 20 --seed 1 --landlord face-up -o deals.txt")
    deals = [line.split() for line in sh("cat deals.txt").splitlines()]
    printed = sh(f"{sys.executable} play.py").splitlines()
    games = [line.split(maxsplit=3) for line in printed[:20]]
    assert [game[:3] for game in games] == [deal[:3] for deal in deals]
    assert {game[3] for game in games} == {"[1 0 0]", "[0 1 1]"}
    assert printed[20:] == [deal[3] for deal in deals]
