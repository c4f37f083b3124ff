"""What only a terminal shows."""

import os
import pty
import select
import subprocess
from contextlib import contextmanager


@contextmanager
def terminal(sh, line):
    """Runs a line on a terminal, and gives a way to type and to wait for some text."""
    ours, theirs = pty.openpty()
    environment = sh.environment | {"TERM": "xterm", "NO_COLOR": ""}
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    child = subprocess.Popen(f"exec {line}", shell=True, env=environment, **streams)

    def wait_for(text, typed=""):
        os.write(ours, typed.encode())
        seen = b""
        while text.encode() not in seen:
            assert select.select([ours], [], [], 30)[0], f"{text!r} is not in {seen!r}"
            seen += os.read(ours, 65536)
        return seen.decode(errors="replace")

    try:
        yield wait_for
    finally:
        child.kill()
        child.wait()
        os.close(ours)
        os.close(theirs)


def test_a_typist_gets_a_hint_and_each_score_at_once(sh):
    with terminal(sh, "poker-score") as wait_for:
        assert wait_for("\n").startswith("Type five cards a line")
        assert wait_for("\n7\r\n", typed="1 2 3 4 5\n") == "1 2 3 4 5\r\n7\r\n"


def test_binary_formats_refuse_a_terminal(sh):
    for line in ["bridge-deal -f dup", "doudizhu -f douzero"]:
        with terminal(sh, line) as wait_for:
            assert "format is binary" in wait_for("\n")


def test_colour_is_on_unless_no_color_is_set(sh):
    for line, has_colour in [("doudizhu", True), ("env NO_COLOR=1 doudizhu", False)]:
        with terminal(sh, line) as wait_for:
            assert ("\x1b[31m" in wait_for("Kitty")) == has_colour


def test_long_work_shows_one_progress_line(sh):
    with terminal(sh, "bridge-deal -c 1000000000000 -o /dev/null") as wait_for:
        shown = wait_for("s)")
        assert shown.startswith("Working… ") and "/ 1,000,000,000,000" in shown
        assert "\n" not in shown
