"""What holds throughout deck.html: links, the pins, errors, progress, languages and phones."""

import re
import subprocess

import pytest
from web_support import PAGE

VIEWS = re.findall(
    r'path: "(.*?)"', (PAGE.parents[1] / "crates/deck-web/src/sections.js").read_text()
)


def pins():
    """The commands of tests/format_1.rs that need no shell, each with its checksum."""
    source = (PAGE.parents[1] / "tests/format_1.rs").read_text()
    seed = re.search(r'SEED: &str = "(\w+)"', source)[1]
    for command, checksum in re.findall(r'\(\s*"([^"]+)",\s*"(\d+ \d+)",?\s*\)', source):
        if command.startswith(("most-frequent", "for ", "--script")):
            continue
        if not re.match(r"doudizhu|bridge-deal|poker-score|battleship-place|picture-", command):
            command = f"bridge-deal -f line --where '{command}'"
        if "--seed" not in command:
            command += f" --seed {seed} --start 4294967290 --count 300"
        yield command, checksum


def test_the_seeded_pins_hold_in_the_page(web):
    assert len(list(pins())) >= 55
    web.load("#/command")
    for command, checksum in pins():
        web.run_link(command)
        [printed] = web.texts(".printed")
        summed = subprocess.run(["cksum"], input=printed.encode(), capture_output=True)
        assert summed.stdout.decode().strip() == checksum, command


def test_a_link_shows_what_its_command_prints(web, sh):
    web.load("#doudizhu%20--seed%202")
    assert web.texts(".printed") == [sh("doudizhu --seed 2")]
    for command in [
        "echo AS KH 10d Q♣ ♠J | poker-score --explain --lang zh",
        """bridge-deal --seed 1 -S "15-17 "'balanced' --where 'hcp(north) % 2 + 1 > 1' -f pbn""",
        "battleship-place --seed 1 --count 200 | battleship-place check -f json",
    ]:
        web.run_link(command)
        assert web.texts(".printed") == [sh(command)]


def test_a_copied_link_gives_the_same_result(web, sh):
    web.load("#/bridge/lesson")
    command = 'bridge-deal --seed 3 --south "15+ hcp" --event "#1 & 周一 100%" --format pbn'
    web.fill("command", command)
    keep_copy = "() => { document.body.dataset.copied = document.activeElement.value; }"
    web.evaluate(f"document.addEventListener('copy', {keep_copy})")
    web.click(".copy-link")
    web.load(web.evaluate("document.body.dataset.copied").removeprefix(PAGE.as_uri()))
    assert web.command() == command
    assert web.texts(".printed") == [sh(command)]


def test_text_from_a_link_stays_text(web):
    markup = "<img src=x onerror='document.title=1'><script>document.title=1</script>"
    web.load("#/command")
    web.run_link(f'echo "{markup}"')
    assert web.texts(".printed") == [f"{markup}\n"]
    web.run_link(f'"{markup}"')
    assert markup in web.errors()["command"]
    web.run_link('bridge-deal --seed 1 -o "<img src=x>.html"')
    assert web.texts(".save") == ["Save <img src=x>.html"]
    assert web.each(":is(img, script, iframe)", "node.tagName") == []

    web.go("#/shuffle/document.title=1")
    assert "function shuffle" in web.each('[name="source"]', "node.value")[0]
    assert web.each(".output", "node.ariaBusy") == [None]
    assert web.evaluate("document.title") == "Will it shuffle? · Deck"


def test_a_secret_seed_gets_no_link_and_is_not_kept(web):
    secret = "0x" + "9e" * 32
    web.load("#/doudizhu")
    assert web.each(".copy-link", "node.hidden") == [False]
    web.fill("--seed", secret)
    web.submit()
    assert web.each(".copy-link", "node.hidden") == [True]
    kept = "location.href + JSON.stringify([{...localStorage}, {...sessionStorage}, history.state])"
    assert secret not in web.evaluate(kept)


def test_an_error_stands_beside_its_control(web):
    web.load()
    for view, name, text, words in [
        ("doudizhu", "--give", "1=33333", "only 4"),
        ("bridge", "--date", "Monday", "is not a date"),
        ("bridge/lesson", "--south", "15-17 ballanced", "ballanced"),
        ("bridge/contract", "--east", "38+ hcp", "38"),
        ("bridge/lead", "--contract", "8NT", "is not a contract"),
        ("battleship/slots", "--ships", "30", "cannot fit"),
        ("shuffle", "runs", "many", "no number of runs"),
        ("command", "command", "doudizhu 'a", "not closed"),
    ]:
        web.go(f"#/{view}")
        web.fill(name, text)
        web.press("Enter")
        assert list(web.errors()) == [name], view
        assert words in web.errors()[name]


def test_long_work_shows_progress_and_can_be_stopped(web):
    web.load("#/bridge/contract")
    web.fill("--count", "100000")
    web.start(".primary")
    web.wait_for(lambda: re.fullmatch(r"[1-9][\d,]* of 100,000", web.texts(".count")[0]))
    web.click(".stop")
    assert web.texts(".notes") == ["Stopped."]
    web.fill("--count", "1")
    web.submit()
    assert len(web.texts(".bar")) == 2


@pytest.mark.parametrize(
    "language, title, kind", [("zh-Hans", "扑克", "顺子"), ("zh-Hant", "撲克", "順子")]
)
def test_the_page_and_the_programs_follow_the_language(web, language, title, kind):
    web.load("#/poker")
    web.driver.choose('[name="page-language"]', language)
    for _ in ["at once", "after a reload"]:
        web.settle()
        assert web.evaluate("document.querySelector('h1').textContent") == title
        assert web.texts(".scored h2")[0] == kind
        assert not re.search("[a-z]", "".join(web.texts(":is(label, button)")))
        web.load("#/poker")


def test_every_view_fits_a_phone_and_labels_its_controls(web):
    has_no_name = "!(node.labels.length || node.ariaLabel || node.innerText)"
    assert len(VIEWS) == 14
    with web.driver.narrowed(340):
        web.load()
        for view in VIEWS:
            web.go(f"#/{view}")
            assert web.evaluate("document.documentElement.scrollWidth <= innerWidth"), view
            assert not any(web.each(":is(input, select, textarea)", has_no_name)), view
