"""Each view of deck.html, used as a visitor would, and compared with the native programs."""

import json
import re

import pytest
from PIL import Image

CARDS = "[...node.querySelectorAll('.card')].map((card) => card.dataset.card)"
# Put before a starter, this makes its results, and so its verdict, the same every time.
SEEDED_RANDOM = """self.draws ??= 0;
Math.random = () => {
  let mix = Math.imul(++self.draws, 0x9e3779b9);
  mix = Math.imul(mix ^ (mix >>> 16), 0x21f0aaad);
  mix = Math.imul(mix ^ (mix >>> 15), 0x735a2d97);
  return ((mix ^ (mix >>> 15)) >>> 0) / 2 ** 32;
};
"""


def test_the_page_opens_on_a_fresh_deal(web):
    deals = []
    for _ in range(2):
        web.load()
        deals.append(web.each(".hand", CARDS))
    assert [len(pile) for pile in deals[0]] == [3, 17, 17, 17]
    assert len({card for pile in deals[0] for card in pile}) == 54
    assert deals[0] != deals[1]


def test_dou_dizhu_draws_what_its_command_prints(web, sh):
    web.load()
    web.choose("--players", "4")
    web.choose("--landlord", "face-up")
    web.fill("--seed", "2")
    web.press("Enter")
    deal = json.loads(sh(web.command()))
    assert web.each(".hand", CARDS) == [deal["kitty"], [deal["face_up"]], *deal["players"]]
    assert web.texts("h2:has(.badge)") == [f"Player {deal['landlord']}Landlord"]

    web.fill("command", "doudizhu --seed 2 --explain")
    web.press("Enter")
    assert web.texts(".printed") == [sh("doudizhu --seed 2 --explain")]


def test_an_evenings_files_come_from_one_deal(web, sh):
    web.load("#/bridge")
    web.fill("--count", "2")
    web.fill("--event", '<b>周一</b> "$HOME" pairs')
    web.submit()
    assert '<b>周一</b> "$HOME" pairs' in web.framed()
    saved = {ending: web.save(ending) for ending in [".pbn", ".dup", ".html", ".seed"]}
    secret = saved[".seed"].read_text().strip()
    assert secret not in web.evaluate("location.href + JSON.stringify({...localStorage})")
    assert secret not in web.evaluate("document.querySelector('main').outerHTML")

    # The command that the page shows, with that seed, writes the same files natively.
    web.open_file("--seed-file", saved[".seed"])
    (sh.folder / saved[".seed"].name).write_text(secret)
    sh(web.command())
    for path in saved.values():
        assert (sh.folder / path.name).read_bytes().strip() == path.read_bytes().strip()
    assert "OptimumScore" in saved[".pbn"].read_text()


def test_unsaved_boards_are_dropped_only_after_a_question(web):
    leaving_is_held = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    web.load("#/bridge/lesson")
    assert not web.evaluate(leaving_is_held)
    web.submit()
    first = web.framed()
    web.save(".pbn")
    assert web.evaluate(leaving_is_held)

    web.go("#/poker")
    web.go("#/bridge/lesson")
    web.submit()
    assert "lesson.lin, handout.html" in web.evaluate("document.querySelector('dialog').innerText")
    web.driver.click("dialog .keep")
    assert web.framed() == first

    web.submit()
    web.driver.click("dialog .drop")
    web.wait_for(lambda: web.framed() != first)
    for ending in [".pbn", ".lin", ".html"]:
        web.save(ending)
    assert not web.evaluate(leaving_is_held)


@pytest.mark.parametrize("source", ["descriptions", "script"])
def test_a_lesson_and_its_handout(web, sh, source):
    web.load("#/bridge/lesson")
    web.choose("source", source)
    web.choose("--show", "S")
    web.fill("--seed", "7")
    web.submit()
    (sh.folder / "lesson.dlr").write_text(web.each('[name="lesson.dlr"]', "node.value")[0])
    assert ("--script" in web.command()) == (source == "script")
    sh(web.command())
    for name in ["lesson.pbn", "handout.html"]:
        assert web.save(name).read_bytes() == (sh.folder / name).read_bytes()


def test_a_file_is_converted_and_solved(web, sh):
    sh("bridge-deal --seed 1 -c 3 -o './-周一 pairs.dup'")
    web.load("#/bridge/file")
    web.submit()
    assert web.errors() == {"--input": "Choose a file first."}
    web.open_file("--input", sh.folder / "-周一 pairs.dup")
    web.fill("--boards", "1")
    web.click('[name="--double-dummy"]')
    web.submit()
    assert '[OptimumScore "NS 920"]' in web.save(".pbn").read_text()
    assert "920" in web.framed()


@pytest.mark.parametrize("view, bars", [("contract", 2), ("lead", 13)])
def test_which_contract_and_which_lead(web, sh, view, bars):
    web.load(f"#/bridge/{view}")
    web.fill("--count", "4")
    web.fill("--seed", "1")
    web.submit()
    sh(web.command())
    assert web.texts(".printed") == [(sh.folder / f"{view}s.txt").read_text()]
    rows = map(json.loads, (sh.folder / f"{view}s.json").read_text().splitlines())
    shares = [f"{25 * row.get('made', row.get('beats')):.1f}%" for row in rows]
    assert web.texts(".figure") == shares
    assert len(shares) == bars


def test_poker_explains_each_hand_and_gives_a_submission(web, sh):
    web.load("#/poker")
    web.fill("hands.txt", "AS KH 10d Qc Js\n1 2 3\n6 12 1 32 45\n")
    web.settle()
    assert web.texts(".scored h2") == ["straight", "three of a kind"]
    assert web.texts(".score b") == ["4", "3"]
    assert web.each(".hand", CARDS)[0] == ["SA", "HK", "DT", "CQ", "SJ"]
    assert "line 2" in web.errors()["hands.txt"]

    web.go("#/poker/submission")
    web.choose("language", "java")
    web.click(".copy-output")
    assert web.texts(".copy-output") == ["Copied"]
    assert web.texts(".printed") == [sh("poker-score submission java")]
    assert web.save("Main.java").read_text() == sh("poker-score submission java")


def test_ships_in_slots(web):
    web.load("#/battleship/slots")
    web.fill("--seed", "1")
    web.submit()
    assert "".join(text or "0" for text in web.texts(".slots span")) == "00000010040503020000"


def test_a_game_of_battleship_survives_a_reload(web, sh):
    web.load("#/battleship")
    web.start('[value="hit"]')
    web.start('[value="D3"]')
    web.press("ArrowRight", "ArrowRight", "h")
    web.start('.marks [value="2"]')
    web.click('[value="D4"]')
    assert web.texts(".summary dd") == ["E3 39.4%", "19,606,576"]
    exact = json.loads(sh(web.command()))
    percents = [round(100 * int(count) / 19_606_576) for count in exact["cells"][4]]
    assert web.texts('.grid [value^="E"]') == [str(percent) for percent in percents]
    assert web.each(".grid .best", "node.value") == ["E3"]

    web.click('[value="J10"]')
    assert list(web.errors()) == ["mark"]
    web.load("#/battleship")
    assert web.each(".grid :is(.hit, .sunk)", "node.value") == ["D3", "D4", "D5", "J10"]
    web.click(".undo")
    assert web.errors() == {}
    assert web.texts(".layouts") == ["19,606,576"]
    web.click(".new-game")
    assert web.texts(".layouts") == ["15,046,987,768"]


def test_a_photo_becomes_a_puzzle_to_play_and_save(web, sh):
    Image.effect_mandelbrot((400, 300), (-2, -1, 1, 1), 50).save(sh.folder / "my photo.png")
    web.load("#/puzzle")
    web.fill("--seed", "1")
    web.open_file("photo", sh.folder / "my photo.png")
    web.submit()
    tiles = "node.contentDocument.querySelectorAll('#board > *')"
    assert web.framed(f"{tiles}.length") == 9
    web.each("iframe", f"[{tiles}[0].click(), {tiles}[1].click()]")
    assert web.framed("node.contentDocument.getElementById('moves').textContent") == "1"
    sh(web.command())
    starts = re.compile(r'"start":[][0-9,]*')
    native = starts.findall((sh.folder / "puzzle.html").read_text())
    assert native and starts.findall(web.save("puzzle.html").read_text()) == native


def test_each_starter_gets_its_verdict(web):
    web.load("#/shuffle")
    starters = web.each('[name="starter"] option', "node.value")
    assert len(starters) == 13
    # These fit no mistake that `check` knows. Firefox sorts by a method of its own.
    unnamed = ["remainder"]
    if "Firefox" in web.evaluate("navigator.userAgent"):
        unnamed.append("random-comparator")
    for starter in starters:
        web.go(f"#/shuffle/{starter}")
        source = web.each('[name="source"]', "node.value")[0]
        web.fill("source", SEEDED_RANDOM + source)
        web.fill("command", f"{web.command()} -o report.json")
        web.click(".run")
        report = json.loads(web.save("report.json").read_text())
        if starter.startswith("fair"):
            assert report["verdict"] == "no-bias-found", starter
        elif starter.endswith("seed"):
            assert report["verdict"] == "repeats", starter
        elif starter in unnamed:
            assert report["verdict"] == "biased", starter
        else:
            assert report["mistake"] == starter


def test_a_students_errors_and_endless_loop(web):
    web.load("#/shuffle")
    for source, line in [("let a;\nlet b = ;\n", 2), ("\n\nshufle();", 3)]:
        web.fill("source", source)
        web.submit()
        assert web.errors()["source"].startswith(f"Line {line}: ")

    web.fill("source", "while (true) {}")
    web.start(".primary")
    web.wait_for(lambda: web.texts(".time") != [""])
    web.click(".stop")
    assert web.texts(".notes") == ["Stopped."]

    web.fill("source", "while (true) console.log('x'.repeat(1e6));")
    web.submit()
    assert "100 MB" in web.errors()["source"]


def test_any_programs_output_is_checked(web, sh):
    web.load("#/shuffle/output")
    web.choose("game", "doudizhu")
    web.fill("results.txt", sh("doudizhu --seed 1 --count 40 --give kitty=S3"))
    web.submit()
    assert "BIASED" in web.framed()

    sh("doudizhu --seed 1 --count 300 -o fair.txt")
    web.open_file("file", sh.folder / "fair.txt")
    web.submit()
    assert "NO BIAS FOUND" in web.framed()
    assert web.framed("node.contentDocument.querySelectorAll('svg').length") > 0
