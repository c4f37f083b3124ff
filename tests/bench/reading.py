"""Every reader: of bridge boards, and of poker hands."""

from collections.abc import Iterator
from pathlib import Path

import inputs
import siblings
import valid
from page import paragraph
from timing import Job, scaled, shell

BOARDS = scaled(50_000, least=100)
FORMATS = ["line", "pbn", "lin", "link", "json", "number", "text", "suits", "bri", "dge"]
SMALL_FORMATS = ["dup", "dlm"]
CARD_NAMES = " ".join(
    rank + suit for suit in "shdc" for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split()
)


def table_tags() -> bytes:
    """What a club's program adds to each board. Only its size and its form matter here."""
    text = '[DoubleDummyTricks "855cc855cc5881158811"]\r\n[OptimumScore "NS 920"]\r\n'
    text += '[OptimumResultTable "Declarer;Denomination\\2R;Result\\2R"]\r\n'
    for seat in "NSEW":
        counts = [8, 5, 5, 12, 12] if seat in "NS" else [5, 8, 8, 1, 1]
        for strain, tricks in zip(["NT", "S", "H", "D", "C"], counts, strict=True):
            text += f"{seat} {strain:>2} {tricks:2}\r\n"
    return text.encode()


def convert(file: str, expected: str, flags: str = "") -> Job:
    """The job of turning a file into the `expected` lines."""
    command = f"bridge-deal -j 1 --input {file} {flags} -f line"
    return Job(command, valid.same_as(expected), len(expected.splitlines()))


def board_jobs() -> dict[str, Job]:
    jobs = {}
    for formats, boards in [(FORMATS, BOARDS), (SMALL_FORMATS, 99)]:
        deal = f"bridge-deal --seed 1 -c {boards}"
        expected = shell(f"{deal} -f line")
        for name in formats:
            shell(f"{deal} -f {name} > boards.{name}")
            jobs[f"`{name}`"] = convert(f"boards.{name}", expected)
    expected = Path("boards.line").read_text()

    last_tag = b'[Result "?"]\r\n'
    pbn = Path("boards.pbn").read_bytes()
    Path("tables.pbn").write_bytes(pbn.replace(last_tag, last_tag + table_tags()))
    jobs["`pbn` with tables of tricks"] = convert("tables.pbn", expected)
    rewrite = "bridge-deal -j 1 --input tables.pbn --renumber --start 2 --rotate -f pbn"
    jobs["The same, turned and written as `pbn`"] = Job(
        rewrite, valid.has_each(r"^\[Deal "), BOARDS
    )
    shell("sed 's/&/\\&amp;/g; s/.*/<p><a href=\"&\">A board<\\/a>/' boards.link > page.html")
    jobs["Links in a web page"] = convert("page.html", expected)

    for action in ["printoneline", "printall"]:
        shell(inputs.dealer(action).replace("-p COUNT", f"-s 1 -p {BOARDS}") + f" > {action}")
    # The same seed gives `dealer` the same deals in both.
    dealers_deals = shell("bridge-deal --input printoneline -f line")
    for action in ["printoneline", "printall"]:
        jobs[f"`dealer`'s `{action}`"] = convert(action, dealers_deals)

    verify = "bridge-deal verify boards.pbn --seed 1"
    jobs["`verify` of `pbn`"] = Job(verify, valid.names_count, BOARDS)
    return jobs


def poker_jobs() -> dict[str, Job]:
    forms = [
        ("Spaces", "{} {} {} {} {}\n", ""),
        ("A space at each line's end", "{} {} {} {} {} \n", ""),
        ("Commas and CRLF", "{},{},{},{},{}\r\n", ""),
        ("Columns", "{:>3}{:>3}{:>3}{:>3}{:>3}\n", ""),
        ("Card names", "{} {} {} {} {}\n", CARD_NAMES),
        ("Full-width commas, which take no shortcut", "{}，{}，{}，{}，{}\n", ""),
    ]
    for number, (_, line, cards) in enumerate(forms):
        inputs.write_poker_hands(f"hands-{number}", line, cards)
    check = valid.same_as(shell("poker-score hands-0"))
    jobs = {}
    for number, (name, _, _) in enumerate(forms):
        jobs[name] = Job(f"poker-score hands-{number}", check, inputs.POKER_HANDS)
    return jobs


def run() -> Iterator[str]:
    yield paragraph(
        "All run on one thread, and boards are written again as lines. `dup` and `dlm` hold only "
        "99 boards, so their time is mostly the program's start."
    )
    yield from siblings.compare("`bridge-deal --input` of", board_jobs())
    yield from siblings.compare("`poker-score` of hands with", poker_jobs())
