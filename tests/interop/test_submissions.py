"""The submissions, built as judges build them."""

import re
import select
import subprocess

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


PLAIN = [
    ("c --plain", "judge.c", C_BUILDS[0], "./judge"),
    ("c --plain", "judge.c", C_BUILDS[2], "./judge"),
    ("python", "judge.py", "mypy --strict judge.py", "python3 judge.py"),
    ("java", "judge.java", "javac -Xlint:all -Werror judge.java", "java Main"),
]


@pytest.mark.parametrize("language, file, command, program", PLAIN)
def test_a_plain_one_is_short_and_right_and_answers_at_once(sh, language, file, command, program):
    sh(f"poker-score submission {language} > {file} && {command}")
    source = (sh.folder / file).read_text()
    assert len(source.splitlines()) < 60
    found = source + (sh("nm judge") if file == "judge.c" else "")
    assert [name for name in FORBIDDEN.split() if name in found] == []
    assert sh(f"poker-score check --all -- {program}") == "All 2,598,960 scores are right.\n"

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(program.split(), cwd=sh.folder, **pipes) as typed:
        for line, score in [(b"2\n1 2 3 4 5\n", b"7\n"), (b"3 44 4 19 7\r\n", b"4\n")]:
            typed.stdin.write(line)
            assert select.select([typed.stdout], [], [], 60)[0]
            assert typed.stdout.readline() == score
    assert typed.returncode == 0


def test_the_java_file_survives_zerojudges_renaming_and_its_list_of_classes(sh):
    source = re.sub(r"(?s)class.*?\{", "class code {", sh("poker-score submission java"), count=1)
    (sh.folder / "code.java").write_text(source)
    sh("javac --release 8 code.java")
    assert sh("java code", b"1\n1 2 3 4 5\n") == "7\n"
    used = set(re.findall(r"java/\w+/(\w+)", sh("javap -verbose code")))
    assert used == {"Object", "String", "System", "Scanner", "InputStream", "PrintStream"}


def test_an_array_that_is_too_small_gets_the_blame(sh):
    source = sh("poker-score submission c --plain").split("int main")[0]
    (sh.folder / "stored.c").write_text(
        source
        + """int main(void) {
            int n, h[1000][5];
            scanf("%d", &n);
            for (int i = 0; i < n; i++) for (int j = 0; j < 5; j++) scanf("%d", &h[i][j]);
            for (int i = 0; i < n; i++) printf("%d\\n", score(h[i]));
        }"""
    )
    report = sh("gcc stored.c -o stored && ! poker-score check -- ./stored")
    assert "passed the small batch" in report and "array that is too small" in report
    assert "first hand" not in report
