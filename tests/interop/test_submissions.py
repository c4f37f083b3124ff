"""The submissions, built as judges build them."""

import pytest

STRICT = "-Wall -Wextra -Wpedantic -Wconversion -Werror"
C_BUILDS = [
    f"gcc -std=c11 -O2 {STRICT} judge.c -o judge",
    f"gcc -std=c11 -O0 {STRICT} judge.c -o judge",
    f"g++ -std=c++14 -O2 {STRICT} -x c++ judge.c -o judge",
]
RUST_BUILDS = [f"/usr/bin/rustc -O --edition {edition} judge.rs" for edition in (2018, 2021)]
CHECKED_BUILDS = [
    "gcc -fsanitize=undefined -fno-sanitize-recover judge.c -o judge",
    "rustc -C overflow-checks judge.rs",
]
FORBIDDEN = "system fopen fclose freopen fflush fwrite fork popen exec getenv socket connect"


def build(sh, command):
    sh("poker-score submission c > judge.c && poker-score submission rust > judge.rs")
    assert all(file.stat().st_size < 10_240 for file in sh.folder.glob("judge.*"))
    sh(command)
    assert sh.errors == ""


def test_debians_rustc_is_the_old_one(sh):
    assert sh("/usr/bin/rustc --version").startswith("rustc 1.63.")


@pytest.mark.parametrize("command", C_BUILDS + RUST_BUILDS)
def test_every_hand_is_scored_right(sh, command):
    build(sh, command)
    assert sh("poker-score check --all -- ./judge") == "All 2,598,960 scores are right.\n"


@pytest.mark.parametrize("command", C_BUILDS)
def test_zerojudge_would_find_no_forbidden_symbol(sh, command):
    build(sh, command)
    found = sh("nm judge") + sh("cat judge.c")
    assert "fread" in found
    assert [name for name in FORBIDDEN.split() if name in found] == []


def test_the_rust_file_passes_the_linters(sh):
    build(sh, "clippy-driver -D warnings --edition 2021 judge.rs")
    sh("rustfmt --check --config use_small_heuristics=Max judge.rs")


@pytest.mark.parametrize("command", CHECKED_BUILDS)
def test_untidy_input_is_taken_in_stride(sh, command):
    build(sh, command)
    for given, scores in [
        (b"", ""),
        (b"2 1 2 3\r\n4 5\t+3 044\n\n4 19 7", "7 4"),
        (b"\xef\xbb\xbf1\n1 2 3 4 5\n0\n1\n1 14 2 3 4\n\x1a", "7 1"),
        (b"3\n1 1 2 3 4\n1 1 1 2 2\n7 7 7 7 7\n", "1 5 6"),
        (b"1000000000000000000\n1 2 3 4 5\n1 2", "7"),
    ]:
        assert sh("./judge", given).split() == scores.split()
    assert len(sh("./judge", b"2\n0 53 255 256 -1\n" + b"9" * 40 + b" 1 2 3 4").split()) == 2
