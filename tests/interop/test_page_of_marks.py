"""A class's mistakes in each format, and the page of marks in a browser."""

import csv
import re
import shutil
from collections import Counter

import pytest
from conftest import WORKSPACE

PROGRAMS = WORKSPACE / "tests" / "programs"
PHONE = 360
PROJECTOR = 1280

# The texts that leave the window, or hide part of themselves, or lie on their neighbour.
UNREADABLE_TEXTS = """() => {
  const found = [];
  for (const element of document.querySelectorAll("td, h2, p, pre, dd, .map span")) {
    const box = element.getBoundingClientRect();
    if (box.left < 0 || box.right > innerWidth) found.push(element.textContent);
    if (element.matches("pre") && element.scrollWidth > element.clientWidth) found.push("pre");
  }
  for (const axis of document.querySelectorAll(".row-labels, .column-labels")) {
    const shown = [...axis.children].filter((label) => label.offsetWidth > 0);
    for (let place = 1; place < shown.length; place++) {
      const before = shown[place - 1].getBoundingClientRect();
      const box = shown[place].getBoundingClientRect();
      if (box.left < before.right - 1 && box.top < before.bottom - 1) {
        found.push(shown[place].textContent);
      }
    }
  }
  return found;
}"""


def opened(browser, path, width):
    page = browser.new_page(viewport={"width": width, "height": 720})
    page.goto(path.as_uri())
    return page


def deep_part(picture):
    """The part of a map's cells that have a deep colour."""
    cells = Counter()
    for path in picture.locator("path[fill]").all():
        green = int(path.get_attribute("fill")[3:5], 16)
        cells[green < 140] += path.get_attribute("d").count("M")
    return cells[True] / cells.total()


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_class_s_mistakes_are_shown_and_counted_in_every_format(sh, browser):
    shutil.copy(PROGRAMS / "comparator.js", sh.folder / "<img src=x>.js")
    shutil.copy(PROGRAMS / "comparator.js", sh.folder / "b.js")
    shutil.copy(PROGRAMS / "odd_jokers.py", sh.folder / "c.py")
    table = sh("doudizhu check --program *.js c.py -c 8000 -o a.html -o a.csv; true").splitlines()

    mistake = re.search(r"Mistake: (.*?)\.", table[1])[1]
    assert table[-1] == f"3 programs: 2 BIASED, 1 NO BIAS FOUND. Mistakes: {mistake} (2)."
    with open(sh.folder / "a.csv", encoding="utf-8-sig", newline="") as sheet:
        mistakes = [row["mistake"] for row in csv.DictReader(sheet)]
    assert mistakes == ["random-comparator", "random-comparator", ""]

    page = browser.new_page(viewport={"width": PHONE, "height": 720})
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((sh.folder / "a.html").as_uri())
    assert len(requests) == 1
    assert page.locator("h2").first.inner_text() == "<img src=x>.js BIASED"
    assert page.locator("table").inner_text().count(mistake) == 2
    assert page.locator(".advice").count() == 2
    assert "Math.random" in page.locator("#p1 .source").inner_text()
    assert page.evaluate(UNREADABLE_TEXTS) == []

    biased, beside_it = page.locator("#p1 svg").all()
    assert deep_part(biased) > 0.04
    for fair in [beside_it, *page.locator("#p3 svg").all()]:
        assert deep_part(fair) < 0.02
    page.close()


@pytest.mark.parametrize("width", [PHONE, PROJECTOR])
def test_the_ring_is_on_the_cell_that_the_reason_names(sh, browser, width):
    sh("doudizhu --seed 1 -c 500 --give kitty=RJ | doudizhu check -o a.html; true")
    page = opened(browser, sh.folder / "a.html", width)
    assert "kitty holds Big Joker" in page.locator("section").inner_text().replace("the ", "")

    column = page.locator(".column-labels .marked").first
    row = page.locator(".row-labels .marked").first
    assert column.inner_text() == "Big Joker"
    assert "kitty" in row.inner_text().lower()
    x, y = middle(page.locator(".cells .ring"))
    assert x == pytest.approx(middle(column)[0], abs=1)
    assert y == pytest.approx(middle(row)[1], abs=1)
    assert page.locator(".unseen").count() == 0
    assert page.evaluate(UNREADABLE_TEXTS) == []
    page.close()


def test_a_fault_that_the_map_cannot_show_is_said_in_chinese(sh, browser):
    # Each card is as often at one position as at another, but neighbours never part.
    program = (
        "import random; random.seed(1)\n"
        "for _ in range(3000):\n"
        "    pairs = random.sample(range(0, 54, 2), 27)\n"
        "    print(*[first + step for first in pairs for step in random.sample([0, 1], 2)])\n"
    )
    (sh.folder / "pairs.py").write_text(program, encoding="utf-8")
    sh("python3 pairs.py | doudizhu check --lang zh-CN -o a.html; true")
    page = opened(browser, sh.folder / "a.html", PHONE)
    assert page.locator(".unseen").count() == 1
    assert page.locator(".ring").count() == 0
    but_for_paths = re.sub(r"crates/[!-~]+", "", page.locator("body").inner_text())
    assert re.findall("[A-Za-z]{2,}", but_for_paths) == []
    page.close()
