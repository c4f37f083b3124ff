"""Other projects' readers must find exactly the deals that were written."""

import pickle
import re
from pathlib import Path

import pytest
from endplay.parsers import lin, pbn
from endplay.types import Player, Vul

SEATS = ["north", "east", "south", "west"]
VULNERABLE = {"None": Vul.none, "NS": Vul.ns, "EW": Vul.ew, "All": Vul.both}
VOIDS = "-N '0 spades' -E '0 hearts' -S '0 diamonds' -W '0 clubs'"
REQUESTS = ["-c 99", f"-c 32 {VOIDS}", "--from-number 0"]


def hands(board):
    return [board[seat] for seat in SEATS]


@pytest.mark.parametrize("flags", [*REQUESTS, "--start 14 -c 20"])
@pytest.mark.parametrize("name, reader", [("pbn", pbn), ("lin", lin)])
def test_endplay_reads_the_boards(sh, name, reader, flags):
    written = sh.json(f"bridge-deal --seed 1 {flags}")
    sh(f"bridge-deal --seed 1 {flags} -o boards.{name}")
    with open(sh.folder / f"boards.{name}", encoding="latin-1") as file:
        read = reader.load(file)
    for ours, theirs in zip(written, read, strict=True):
        assert theirs.board_num == ours["board"]
        assert theirs.dealer == Player.find(ours["dealer"])
        assert theirs.vul == VULNERABLE[ours["vulnerable"]]
        assert [theirs.deal[Player.find(seat)].to_pbn() for seat in SEATS] == hands(ours)
    assert len({(board.dealer, board.vul) for board in read}) == min(len(read), 16)


def test_endplay_reads_the_event(sh):
    sh("bridge-deal --event 'Café pairs' --site Zürich --date 2026-12-28 -o a.pbn")
    with open(sh.folder / "a.pbn", encoding="latin-1") as file:
        info = pbn.load(file)[0].info
    assert (info["Event"], info["Site"], info["Date"]) == ("Café pairs", "Zürich", "2026.12.28")


@pytest.mark.parametrize("flags", REQUESTS)
@pytest.mark.parametrize("name", ["bri", "dge", "dup"])
def test_the_pbn_package_reads_the_machine_files(sh, name, flags):
    written = sh.json(f"bridge-deal --seed 1 {flags}")
    sh(f"bridge-deal --seed 1 {flags} -o boards.{name}")
    text = sh(f"node '{Path(__file__).parent}/read_machine_file.mjs' {name} < boards.{name}")
    read = re.findall(r'\[Board "(\d+)"\]\s+\[Deal "N:([^"]*)"\]', text)
    # For a void in West's last suits, this reader leaves off the last dots.
    read = [(int(number), deal.rstrip(".")) for number, deal in read]
    assert read == [(each["board"], " ".join(hands(each)).rstrip(".")) for each in written]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("event", ["<b>Pairs</b>", "A long name " * 18])
def test_the_hand_record_prints_18_boards_to_a_page(sh, browser, paper, event):
    flags = "--seed 1 -c 37 -E '8+ clubs'"
    sh(f"bridge-deal {flags} --event '{event}' --site Hall -o boards.html")
    page = browser.new_page()
    page.goto((sh.folder / "boards.html").as_uri())
    assert page.locator("h1").first.inner_text() == event.strip()
    shown = page.locator(".hand").all_inner_texts()
    shown = [".".join(suit[1:].strip("-") for suit in hand.split("\n")) for hand in shown]
    assert shown == [hand for board in sh.json(f"bridge-deal {flags}") for hand in hands(board)]
    page.pdf(path=sh.folder / "boards.pdf", format=paper)
    sheets = sh("pdftotext boards.pdf -").split("\f")[:-1]
    assert [len(re.findall(r"Board \d+", sheet)) for sheet in sheets] == [18, 18, 1]


@pytest.mark.parametrize("flag, landlord", [("", "1"), ("--landlord face-up", "face-up")])
def test_python_reads_the_douzero_file(sh, flag, landlord):
    def ranks(cards):
        numbers = dict(zip("3456789TJQKA2", [*range(3, 15), 17], strict=True))
        return sorted({"BJ": 20, "RJ": 30}.get(card) or numbers[card[1]] for card in cards)

    def expected(deal):
        in_turn = (deal["players"] * 2)[deal["landlord"] - 1 :][:3]
        keys = ["landlord", "landlord_down", "landlord_up", "three_landlord_cards"]
        return dict(zip(keys, map(ranks, [*in_turn, deal["kitty"]]), strict=True))

    sh(f"doudizhu --seed 1 -c 5000 {flag} -o deals.pkl")
    written = sh.json(f"doudizhu --seed 1 -c 5000 --landlord {landlord}")
    assert pickle.loads((sh.folder / "deals.pkl").read_bytes()) == list(map(expected, written))
