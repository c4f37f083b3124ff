"""Files that other bridge programs wrote must give exactly their boards."""

import hashlib
import re
from collections import Counter
from pathlib import Path
from urllib.parse import quote

import pytest
from endplay.dds import calc_dd_table, par
from endplay.parsers import lin, pbn
from endplay.types import Denom, Player

DEALS = Path(__file__).resolve().parents[3] / "shared" / "deals"
EXPECTED = [row.split("\t") for row in (DEALS / "expected.tsv").read_text().splitlines()]
NAMES = sorted({row[0] for row in EXPECTED})
SEATS = ["north", "east", "south", "west"]


def boards(sh, source):
    return [
        [str(each["board"]), each["dealer"], each["vulnerable"], " ".join(map(each.get, SEATS))]
        for each in sh.json(f"bridge-deal --input {source}")
    ]


def expected(name):
    return [row[1:] for row in EXPECTED if row[0] == name]


@pytest.mark.parametrize("name", NAMES)
def test_real_files_give_their_boards(sh, name):
    assert boards(sh, f"'{DEALS / name}'") == expected(name)


@pytest.mark.parametrize("name", [name for name in NAMES if name.endswith(("pbn", "lin"))])
def test_they_read_the_same_however_they_were_saved(sh, name):
    text = (DEALS / name).read_text(encoding="utf-8")
    for saved in [
        text.encode("utf-8-sig"),
        text.replace("\n", "\r\n").encode("utf-16"),
        text.replace("\n", "\r\n").encode("utf-16-be"),
        text.replace("\n", "\r").encode(),
        text.lower().encode(),
        re.sub(r'(?<=\[Deal )".*|(?<=md\|)[^|]*', lambda x: x[0].replace("T", "10"), text).encode(),
    ]:
        (sh.folder / "saved").write_bytes(saved)
        assert boards(sh, "- < saved") == expected(name)


@pytest.mark.parametrize("address", ["", "https://example.com/handviewer.html?bbo=y&lin="])
def test_percent_encoded_lin(sh, address):
    lines = (DEALS / "movie.lin").read_text().splitlines()
    (sh.folder / "links.txt").write_text("\n".join(address + quote(x) for x in lines if x))
    assert boards(sh, "links.txt") == expected("movie.lin")


@pytest.mark.parametrize("action", ["printoneline", "printpbn"])
def test_dealers_output_with_its_statistics(sh, action):
    script = 'produce 40\naction {}, average "points" hcp(north), frequency (hcp(north), 9, 11)\n'
    dealer = "PATH=$PATH:/usr/games dealer -s 1"
    lines = sh(dealer, script.format("printoneline").encode()).splitlines()
    sh(f"{dealer} > dealt", script.format(action).encode())
    dealt = [" ".join(line.split()[1::2]) for line in lines[:40]]
    assert [board[3] for board in boards(sh, "- < dealt")] == dealt


@pytest.mark.parametrize("name, module", [("pbn", pbn), ("lin", lin)])
def test_what_endplay_writes(sh, name, module):
    sh(f"bridge-deal --seed 1 -c 20 --start 3 -N '0 spades' -o ours.{name}")
    with open(sh.folder / f"ours.{name}") as ours, open(sh.folder / "theirs", "w") as theirs:
        module.dump(module.load(ours), theirs)
    assert boards(sh, "theirs") == boards(sh, f"ours.{name}")


def test_dlm_is_written_as_big_deal_writes_it(sh):
    ours = sh(f"bridge-deal --input '{DEALS / 'bigdeal.pbn'}' -f dlm").splitlines()
    theirs = (DEALS / "bigdeal.dlm").read_text().splitlines()
    # The file is from version 1.2. Version 2.0 asks for no duplicates, which changes the checksum.
    newer = {"Duplicates=1": "Duplicates=0", "Checksum=3": "Checksum=2"}
    assert ours[2:] == [newer.get(line, line) for line in theirs[2:]]
    assert boards(sh, f"'{DEALS / 'bigdeal.dlm'}'") == expected("bigdeal.pbn")


@pytest.mark.parametrize("name", [name for name in NAMES if name.endswith("pbn")])
def test_pbn_to_pbn_loses_no_tag_or_row(sh, name):
    def lines(path):
        rows = map(str.strip, path.read_text(encoding="latin-1").splitlines())
        # These are written afresh, in export form.
        afresh = r'% ?(PBN|EXPORT|Content)|\[(Event|Site|Date|Board|Vulnerable|Deal) |.*"#"'
        return Counter(row for row in rows if row and not re.match(afresh, row))

    sh(f"bridge-deal --input '{DEALS / name}' -o kept.pbn")
    assert not lines(DEALS / name) - lines(sh.folder / "kept.pbn")
    assert boards(sh, "kept.pbn") == expected(name)


def test_a_turned_table_and_par_are_those_of_the_turned_deal(sh):
    flags = "-c 3 --renumber --start 2 --rotate -o turned.pbn"
    sh(f"bridge-deal --input '{DEALS / 'composer-club.pbn'}' {flags}")
    with open(sh.folder / "turned.pbn") as file:
        theirs = pbn.load(file)
    ours = sh.json("bridge-deal --input turned.pbn")
    for own, board in zip(ours, theirs, strict=True):
        table = calc_dd_table(board.deal)
        for seat, row in own["tricks"].items():
            assert row == {strain: table[Denom.find(strain), Player.find(seat)] for strain in row}
        if "par" in own:
            assert own["par"]["score"] == par(table, board.vul, board.dealer).score
    assert any("par" in own for own in ours)


def test_endplay_reads_an_event_in_utf8(sh):
    sh("bridge-deal --event 'St John\u2019s 桥牌' -o a.pbn")
    with open(sh.folder / "a.pbn", encoding="utf-8") as file:
        assert pbn.load(file)[0].info["Event"] == "St John\u2019s 桥牌"


def test_a_stranger_can_follow_the_ceremony(sh):
    fingerprint, salt = sh("bridge-deal commit seed").strip(), "第 1 场, 4 17 23"
    stored = (sh.folder / "seed").read_bytes()
    assert hashlib.sha256(stored).hexdigest() == fingerprint
    key = hashlib.sha256(int(stored, 16).to_bytes(32, "big") + salt.encode()).hexdigest()
    sh(f"bridge-deal -c 8 --seed 0x{key} -o played.pbn")
    verify = f"bridge-deal verify played.pbn --seed-file seed --salt '{salt}'"
    assert "8 checked" in sh(f"{verify} --fingerprint {fingerprint}")
