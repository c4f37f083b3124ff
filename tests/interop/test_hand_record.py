"""The hand record on a phone, a wide screen and paper, in Chromium and in Firefox."""

import re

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


def test_the_measure_finds_overprinting(sh, measure):
    page = sh("bridge-deal --from-number 0 -f html")
    squeezed = page.replace("</style>", ".hand { width: 0; font-size: 150%; }</style>")
    (sh.folder / "boards.html").write_text(squeezed)
    assert any(" on " in fault for fault in measure(sh.folder / "boards.html", 390)["faults"])


@pytest.mark.parametrize("paper", [(21.0, 29.7), (21.59, 27.94)])
def test_firefox_prints_18_boards_to_a_page(sh, firefox, paper):
    sh("bridge-deal --seed 1 -c 37 -E '11+ clubs' --event Pairs -o boards.html")
    (sh.folder / "boards.pdf").write_bytes(firefox.pdf(sh.folder / "boards.html", paper))
    sheets = sh("pdftotext boards.pdf -").split("\f")[:-1]
    assert [len(re.findall(r"Board \d+", sheet)) for sheet in sheets] == [18, 18, 1]
