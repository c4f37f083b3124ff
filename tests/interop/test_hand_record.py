"""The hand record on a phone, a wide screen and paper, in Chromium and in Firefox."""

import json
import re
import shutil

import pytest
from firefox import launch

# Every piece of text on the boards, as it is laid out.
MEASURE = """() => {
  const cross = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.3 * Math.min(a.height, b.height);
  const faults = [], sizes = [];
  for (const board of document.querySelectorAll("article")) {
    const edge = board.getBoundingClientRect(), compass = board.querySelector(".compass");
    const pieces = [["compass", compass.getBoundingClientRect()]];
    const texts = document.createTreeWalker(board, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
      if (!text.data.trim() || compass.contains(text)) continue;
      if (text.parentElement.closest(".hand"))
        sizes.push(parseFloat(getComputedStyle(text.parentElement).fontSize));
      const range = document.createRange();
      range.selectNode(text);
      for (const box of range.getClientRects()) {
        if (box.left < edge.left || box.right > edge.right
          || box.top < edge.top - 1 || box.bottom > edge.bottom + 1) faults.push(text.data);
        for (const [other, its] of pieces)
          if (cross(box, its)) faults.push(`${text.data} on ${other}`);
        pieces.push([text.data, box]);
      }
    }
  }
  const page = document.documentElement;
  return { faults, smallest: Math.min(...sizes), width: Math.max(page.scrollWidth, innerWidth),
    scrolls: page.scrollWidth > page.clientWidth };
}"""
LONG_SUITS = [
    "--from-number 0 -f line",
    "--seed 1 -c 3 -f line -W '13 spades' -E '13 hearts'",
    "--seed 1 -c 3 -f line -N '12 clubs' -S '11 spades'",
    "--seed 1 -c 3 -f line -W '11 clubs' -E '9 spades, 3+ of AKQ in spades'",
    "--seed 1 -c 3 -f line -W '9 clubs, 3+ of AKQ in clubs' -E '9 spades, 3+ of AKQ in spades'",
]


def add_tricks(sh, flags, name):
    """Writes boards with a table and the widest par. Solving such freaks would take minutes."""
    row = {"NT": 8, "S": 5, "H": 7, "D": 12, "C": 13}
    par = {"score": -1440, "contracts": ["EW 7NX-10", "NS 6D+1", "NS 4SX-2", "E 6N=", "W 6N="]}
    solved = {"tricks": dict.fromkeys("NESW", row), "par": par}
    boards = [board | solved for board in sh.json(f"bridge-deal {flags}")]
    (sh.folder / name).write_text(json.dumps(boards))


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with launch(tmp_path_factory.mktemp("profile")) as firefox:
        yield firefox


@pytest.fixture(params=["chromium", "firefox"])
def measure(request, browser, firefox):
    def in_chromium(path, width, function):
        size = {"width": width, "height": 800}
        with browser.new_context(viewport=size, is_mobile=width < 500) as context:
            page = context.new_page()
            page.goto(path.as_uri())
            return page.evaluate(function)

    evaluate = in_chromium if request.param == "chromium" else firefox.evaluate
    return lambda path, width: evaluate(path, width, MEASURE)


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
@pytest.mark.parametrize("width, least", [(320, 11.5), (390, 14), (1000, 9.5)])
def test_it_fits_the_width_and_nothing_overprints(sh, measure, lang, width, least):
    files = [f"bridge-deal {flags}" for flags in LONG_SUITS]
    sh(f"({'; '.join(files)}) > long.line")
    for name, start in [("a", 999_997), ("b", 2**53 - 5)]:
        sh(f"bridge-deal --seed 1 -c 5 --start {start} -W '12 hearts' -o {name}.pbn")
    inputs = "--input long.line --input a.pbn --input b.pbn"
    sh(f"bridge-deal {inputs} --lang {lang} --event '{'Pairs' * 20}' --site Hall -o boards.html")
    found = measure(sh.folder / "boards.html", width)
    assert found["faults"] == []
    assert found["width"] == width and not found["scrolls"]
    assert found["smallest"] >= least


@pytest.mark.parametrize("flags", ["", "--lang zh-TW", "--per-page 6", "--per-page 4 --show S"])
@pytest.mark.parametrize("width", [320, 700, 1000])
def test_tricks_and_par_fit_their_corners(sh, measure, flags, width):
    add_tricks(sh, "--seed 1 -c 12 -N '8 clubs' -S '8 spades' -W '8 hearts'", "a.json")
    sh(f"bridge-deal --input a.json {flags} -o boards.html")
    found = measure(sh.folder / "boards.html", width)
    assert found["faults"] == [] and found["width"] == width and not found["scrolls"]


@pytest.mark.parametrize("setting", ["minimumFontSize=16", "minimumFontSize=24"])
def test_boards_grow_with_the_browsers_text(sh, browser, setting):
    add_tricks(sh, "--seed 1 -c 12 -N '7+ clubs'", "a.json")
    sh("bridge-deal --input a.json -o boards.html")
    options = {"executable_path": shutil.which("chromium"), "args": [f"--blink-settings={setting}"]}
    with browser.browser_type.launch(**options) as larger:
        page = larger.new_page(viewport={"width": 1000, "height": 800})
        page.goto((sh.folder / "boards.html").as_uri())
        for medium in ["screen", "print"]:
            page.emulate_media(media=medium)
            found = page.evaluate(MEASURE)
            assert found["faults"] == [] and found["smallest"] >= 16 and not found["scrolls"]


@pytest.mark.parametrize("width", [320, 390])
def test_on_a_phone_the_cards_follow_the_text_size(sh, browser, width):
    add_tricks(sh, "--seed 1 -c 12 -W '7+ clubs'", "a.json")
    sh("bridge-deal --input a.json -o boards.html")
    sizes = []
    for text_size in [16, 24, 32]:
        options = [f"--blink-settings=defaultFontSize={text_size}"]
        chromium = shutil.which("chromium")
        with browser.browser_type.launch(executable_path=chromium, args=options) as phone:
            page = phone.new_page(viewport={"width": width, "height": 800})
            page.goto((sh.folder / "boards.html").as_uri())
            found = page.evaluate(MEASURE)
        assert found["faults"] == [] and not found["scrolls"]
        sizes.append(found["smallest"])
    assert sizes[1] > 1.4 * sizes[0] and sizes[2] > 1.8 * sizes[0]


@pytest.mark.parametrize("per_page", [4, 6, 18])
@pytest.mark.parametrize("lang", ["en", "zh-CN"])
def test_solved_boards_print_in_whole_pages(sh, browser, firefox, per_page, lang):
    add_tricks(sh, f"--seed 1 -c {2 * per_page + 1} -S '8+ clubs'", "a.json")
    sh(f"bridge-deal --input a.json --per-page {per_page} --lang {lang} --event Pairs -o a.html")
    page = browser.new_page()
    page.goto((sh.folder / "a.html").as_uri())
    for pdf in [page.pdf(format="Letter"), firefox.pdf(sh.folder / "a.html", (21.0, 29.7))]:
        (sh.folder / "a.pdf").write_bytes(pdf)
        sheets = sh("pdftotext a.pdf -").split("\f")[:-1]
        assert [sheet.count("1440") for sheet in sheets] == [per_page, per_page, 1]


@pytest.mark.parametrize("per_page, points", [(4, 17), (6, 12), (18, 8.5)])
def test_fewer_boards_print_larger_and_long_suits_still_fit(sh, browser, per_page, points):
    files = [f"bridge-deal {flags}" for flags in LONG_SUITS]
    sh(f"({'; '.join(files)}) > long.line")
    sh(f"bridge-deal --input long.line --per-page {per_page} -o a.html")
    page = browser.new_page()
    page.goto((sh.folder / "a.html").as_uri())
    page.emulate_media(media="print")
    size = page.evaluate("parseFloat(getComputedStyle(document.querySelector('.hand')).fontSize)")
    assert size * 72 / 96 == pytest.approx(points, abs=0.01)
    assert page.evaluate(MEASURE)["faults"] == []
    (sh.folder / "a.pdf").write_bytes(page.pdf(format="Letter"))
    assert sh("pdftotext a.pdf -").count("\f") == len(page.query_selector_all("section"))


def test_the_measure_finds_overprinting(sh, measure):
    page = sh("bridge-deal --from-number 0 -f html")
    squeezed = page.replace("</style>", ".east { margin-left: -6em; }</style>")
    (sh.folder / "boards.html").write_text(squeezed)
    assert any(" on " in fault for fault in measure(sh.folder / "boards.html", 390)["faults"])


@pytest.mark.parametrize("paper", [(21.0, 29.7), (21.59, 27.94)])
def test_firefox_prints_18_boards_to_a_page(sh, firefox, paper):
    sh("bridge-deal --seed 1 -c 37 -E '11+ clubs' --event Pairs -o boards.html")
    (sh.folder / "boards.pdf").write_bytes(firefox.pdf(sh.folder / "boards.html", paper))
    sheets = sh("pdftotext boards.pdf -").split("\f")[:-1]
    assert [len(re.findall(r"Board \d+", sheet)) for sheet in sheets] == [18, 18, 1]
