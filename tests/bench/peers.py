"""More work that has a peer, or a plainer way to be compared with."""

from collections.abc import Iterator
from statistics import median

import inputs
import valid
from page import FOLDER, paragraph, row, table
from timing import ROUNDS, Job, duration, race, scaled, shell, three_figures, times_as_fast

COMMON = "-S '15-17 hcp, balanced' -N '8+ hcp'"
RARE = "-S '18+ hcp, any 7600' -N '20+ hcp, balanced'"
INVITE = "-S '15-17 hcp, balanced' -N '8-9 hcp, 5+ spades, 4+ hearts'"
DEALER_INVITE = """condition hcp(south) >= 15 and hcp(south) <= 17
    and shape(south, any 4333 + any 4432 + any 5332)
    and hcp(north) >= 8 and hcp(north) <= 9 and spades(north) >= 5 and hearts(north) >= 4"""


def is_common(north: valid.Hand, south: valid.Hand) -> bool:
    return valid.is_notrump(south) and valid.points(north) >= 8


def is_rare(north: valid.Hand, south: valid.Hand) -> bool:
    is_strong = valid.points(south) >= 18 and valid.points(north) >= 20
    is_shaped = valid.pattern(south) == [0, 0, 6, 7] and valid.pattern(north) in valid.BALANCED
    return is_strong and is_shaped


def invites(north: valid.Hand, south: valid.Hand) -> bool:
    is_long = len(north[0]) >= 5 and len(north[1]) >= 4
    return valid.is_notrump(south) and valid.points(north) in (8, 9) and is_long


def race_row(work: str, ours: Job, peer: Job) -> str:
    own, theirs = race(ours, peer)
    costs = [f"{timing}, {timing.memory}" for timing in (own, theirs)]
    return row(work, *costs, times_as_fast(own, theirs))


def bridge_rows() -> Iterator[str]:
    deal = "bridge-deal -f line -c COUNT"
    one_thread = Job(f"{deal} -j 1", valid.bridge())
    yield race_row("`-f line`, beside `deal -l`", one_thread, Job("deal -l COUNT", valid.bridge()))
    two_threads = Job(f"{deal} -j 2", valid.bridge())
    yield race_row("The same on two threads, beside one", two_threads, one_thread)

    deals = scaled(10_000)
    ours = Job(f"{deal} -j 1 {INVITE}", valid.bridge(invites), deals)
    theirs = Job(inputs.dealer("printoneline", DEALER_INVITE), valid.bridge(invites), scaled(300))
    yield race_row(f"{deals:,} lines of `{INVITE}`, beside `dealer`", ours, theirs)

    deals = scaled(100_000)
    rare = Job(f"{deal} -j 1 {RARE}", valid.bridge(is_rare), deals)
    common = Job(f"{deal} -j 1 {COMMON}", valid.bridge(is_common), deals)
    yield race_row(
        f"{deals:,} lines of `{RARE}` (1 in 223 billion), beside `{COMMON}`", rare, common
    )


def submission_rows() -> Iterator[str]:
    inputs.write_poker_hands("hands")
    shell("gcc -O2 b519_scanf.c -o scanf")
    shell("poker-score submission c > judge.c && gcc -O2 judge.c -o judge-c")
    shell("poker-score submission rust > judge.rs && rustc -O judge.rs -o judge-rust")
    check = valid.same_as(shell("./scanf < hands"))
    programs = ["./scanf", "./judge-c", "./judge-rust"]
    scanf, *ours = race(*(Job(f"{name} < hands", check, inputs.POKER_HANDS) for name in programs))
    for language, timing in zip(["C", "Rust"], ours, strict=True):
        work = f"The b519 submission in {language}, beside `scanf`"
        yield row(work, timing, scanf, times_as_fast(timing, scanf))


def padding_row() -> str:
    """What deck-formats gains by copying each card's name as a block of fixed size."""
    shell(f"rustc -O --edition 2024 '{FOLDER / 'padding.rs'}' -o padding")
    packs = scaled(1_000_000)
    rounds = [shell(f"./padding {packs}").split() for _ in range(ROUNDS)]
    padded = median(float(times[0]) for times in rounds) / packs
    plain = median(float(times[1]) for times in rounds) / packs
    work = "A pack's names with `padded.rs`, beside appending them one by one"
    return row(work, duration(padded), duration(plain), f"**{three_figures(plain / padded)}**")


def run() -> Iterator[str]:
    yield paragraph("All run on one thread, unless the row says otherwise.")
    yield table("Work", "One result", "The other's", "Times as fast")
    yield from bridge_rows()
    yield from submission_rows()
    yield padding_row()
