"""Remakes the pictures of the top README, with the programs and Chromium on the PATH.

The picture of deck.html is of target/deck.html, which crates/deck-web/build must have written.
"""

import shutil
import subprocess
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

WORKSPACE = Path(__file__).resolve().parents[2]
CLASS = ["SwapAny.java", "SuitWords.java", "loses_a_card.py", "no_semicolon.c"]
WIDTH = 900


def photograph(page: Page, html: Path, last: str, picture: str) -> None:
    """Saves a page from its top down to the first element that `last` selects."""
    page.goto(html.as_uri())
    box = page.locator(last).first.bounding_box()
    assert box, f"{html.name} shows no {last}"
    height = box["y"] + box["height"] + 8
    page.screenshot(
        path=WORKSPACE / picture,
        full_page=True,
        clip={"x": 0, "y": 0, "width": WIDTH, "height": height},
    )


def photograph_the_page(page: Page) -> None:
    """Saves deck.html with a seeded deal on its table."""
    page.set_viewport_size({"width": 1200, "height": 810})
    page.emulate_media(reduced_motion="reduce")
    page.goto((WORKSPACE / "target/deck.html").as_uri())
    page.fill('[name="--seed"]', "2")
    page.click(".primary")
    page.wait_for_selector('.output[aria-busy="false"]')
    page.screenshot(path=WORKSPACE / "crates/deck-web/page.png")


def main(folder: Path, page: Page) -> None:
    for name in CLASS:
        shutil.copy(WORKSPACE / "tests/programs" / name, folder)
    # This exits with 1, since most of the class is wrong.
    marking = ["doudizhu", "check", "--lang", "en", "-o", "marks.html", "--program", *CLASS]
    subprocess.run(marking, cwd=folder, check=False)
    photograph(page, folder / "marks.html", ".key", "crates/deck-check/class.png")

    dealing = ["bridge-deal", "--seed", "1", "-c", "6", "--double-dummy", "--lang", "en"]
    subprocess.run([*dealing, "-o", "boards.html"], cwd=folder, check=True)
    photograph(page, folder / "boards.html", "body", "crates/bridge-deal/hand-record.png")

    photograph_the_page(page)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        main(Path(scratch), browser.new_page(viewport={"width": WIDTH, "height": 200}))
