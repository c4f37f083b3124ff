"""The work for which a speed was set: beside a peer, or beside release 2.0."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import inputs
import valid
from page import paragraph, row, table
from timing import Job, race, scaled, shell, three_figures, times_as_fast

COMMON_LESSON = "hcp(south) >= 12 and spades(south) >= 5"
DEAL_TAG = '[Deal "N:AK72.Q543.T863.8 QJ84.KT762.AK4.7 T953.9.972.QJ643 6.AJ8.QJ5.AKT952"]'


def in_old_release(job: Job) -> Job:
    return replace(job, command=f"'{inputs.old_programs()}'/{job.command}")


def peer_row(work: str, ours: Job, peer: Job, bar: str, goal: str) -> str:
    now, old, theirs = race(ours, in_old_release(ours), peer)
    old_ratio = three_figures(theirs.each / old.each)
    return row(work, now, theirs, times_as_fast(now, theirs), old_ratio, bar, goal)


def release_row(work: str, ours: Job, bar: str, goal: str) -> str:
    now, old = race(ours, in_old_release(ours))
    return row(work, now, old, times_as_fast(now, old), bar, goal)


def opens_in_spades(north: valid.Hand, south: valid.Hand) -> bool:
    return valid.points(south) >= 12 and len(south[0]) >= 5


def beside_peers() -> Iterator[str]:
    yield table("Work", "One result", "The peer's", "Times as fast", "2.0 was", "Bar", "Goal")
    deal = "bridge-deal -j 1 -c COUNT"
    text = Job(deal, valid.has_each(r"^Board \d"))
    printall = Job(inputs.dealer("printall"), valid.has_each(r"^ *\d+\.$"))
    yield peer_row("`bridge-deal`'s default text, beside `dealer`'s", text, printall, "10", "25")

    lines = Job(f"{deal} -f line", valid.bridge())
    one_line = Job(inputs.dealer("printoneline"), valid.bridge())
    yield peer_row("`-f line`, beside `dealer`'s `printoneline`", lines, one_line, "No fall", "25")

    check = valid.bridge(opens_in_spades)
    lesson = Job(f"{deal} -f line --where '{COMMON_LESSON}'", check)
    theirs = Job(inputs.dealer("printoneline", f"condition {COMMON_LESSON}"), check)
    yield peer_row(f"The same, of `{COMMON_LESSON}`", lesson, theirs, "No fall", "50")

    inputs.write_poker_hands("hands")
    shell("gcc -O2 b519_scanf.c -o scanf")
    check = valid.same_as(shell("./scanf < hands"))
    poker = Job("poker-score < hands", check, inputs.POKER_HANDS)
    scanf = Job("./scanf < hands", check, inputs.POKER_HANDS)
    yield peer_row("`poker-score`, beside `scanf`", poker, scanf, "No fall", "25")

    shell("javac Deal.java")
    # Java gets enough deals to make up for its start and its compiler.
    deals = scaled(400_000)
    doudizhu = Job("doudizhu -j 1 -c COUNT", valid.doudizhu, deals)
    java = Job("java Deal COUNT", valid.doudizhu, deals)
    yield peer_row("`doudizhu`'s default text, beside Java", doudizhu, java, "No fall", "25")

    ships = scaled(1_000_000)
    place = Job(f"battleship-place -n COUNT -m {10**12} -f positions", valid.different_slots, ships)
    shuf = Job(f"shuf -i 0-{10**12 - 1} -n COUNT", valid.different_slots, ships)
    yield peer_row(f"{ships:,} of 10^12 slots, beside `shuf`", place, shuf, "No fall", "25")


def write_inheriting_games(name: str, games: int, tags: int) -> None:
    """Writes PBN in which all of each game's further tags are `#`."""
    inherited = "".join(f'[Tag{number} "#"]\n' for number in range(tags))
    boards = [f'[Board "{board}"]\n{DEAL_TAG}\n{inherited}\n' for board in range(1, games + 1)]
    Path(name).write_text("".join(boards))


def beside_old_release() -> Iterator[str]:
    yield table("Work", "One result", "2.0's", "Times as fast", "Bar", "Goal")
    for flags, check in [
        ("-f html", valid.has_each(r"Board \d")),
        ("--symbols", valid.has_each("♠", times=4)),
        ("--lang zh-CN", valid.has_each(r"^第 ?\d")),
    ]:
        job = Job(f"bridge-deal -j 1 -c COUNT {flags}", check)
        yield release_row(f"`bridge-deal {flags}`", job, "5", "PBN's time for a byte")

    boards = scaled(200_000)
    shell(f"bridge-deal --seed 1 -c {boards} -o boards.pbn -o boards.lin -o boards.line")
    check = valid.same_as(Path("boards.line").read_text())
    for name in ["pbn", "lin", "line"]:
        job = Job(f"bridge-deal -j 1 --input boards.{name} -f line", check, boards)
        yield release_row(f"Reading `{name}`", job, "2.5", "5")
    for tags in [100, 990]:
        games = scaled(100_000 // tags)
        write_inheriting_games("inheriting.pbn", games, tags)
        job = Job("bridge-deal -j 1 --input inheriting.pbn -f line", valid.bridge(), games)
        yield release_row(f"Reading a game that has {tags} `#` tags", job, "", "")

    deals = scaled(200_000)
    shell(f"doudizhu --seed 1 -c {deals} > deals")
    job = Job("doudizhu check -j 1 -f json deals", valid.passed, deals)
    yield release_row("`doudizhu check` of our own text", job, "4", "10")
    packs = scaled(100_000)
    inputs.write_packs("packs", packs)
    job = Job("doudizhu check -j 1 -f json packs", valid.passed, packs)
    yield release_row("`doudizhu check` of numbered packs", job, "8", "20")


def run() -> Iterator[str]:
    yield paragraph("All run on one thread. A bar and a goal are in times as fast.")
    yield from beside_peers()
    yield from beside_old_release()
