"""`check --program` on programs in each language, written as students write them."""

import re

import pytest
from conftest import WORKSPACE
from marking_support import mark, write

PROGRAMS = WORKSPACE / "tests" / "programs"
RUNS = 300

SUBMISSIONS = {
    "python": {
        "game.py": """
            from cards import pack
            import random
            random.shuffle(pack.CARDS)
            while pack.CARDS: print(pack.CARDS.pop())
        """,
        "test_game.py": "import game",
        "cards/pack.py": "# coding: gbk\nCARDS = list(range(54))  # 牌\n".encode("gbk"),
    },
    "java": {
        "src/module-info.java": "module homework {}",
        "src/作业 1.java": """\ufeffpackage 学校;
            public class Game {
                public static void main(String[] a) {
                    new Thread() { public void run() { System.out.println(Pack.mixed()); } }.run();
                }
            }
        """,
        "gradlew": "#!/bin/sh\nexit 1",
        "test/PackTest.java": "import org.junit.Test; class PackTest {}",
        "src/Pack.java": """
            package 学校;
            import java.util.*;
            class Pack {
                static List<Integer> mixed() {
                    List<Integer> pack = new ArrayList<>();
                    for (int i = 0; i < 54; i++) pack.add(i);
                    Collections.shuffle(pack);
                    return pack;
                }
                public static void main(String[] args) { throw new Error("only a trial"); }
            }
        """,
    },
    "javascript": {
        "index.js": "console.log(require('./pack').mixed().join(' '));",
        "trial.js": "require('./pack'); throw new Error('only a trial');",
        "pack.js": """
            const pack = [...Array(54).keys()];
            const drawn = () => pack.splice(Math.floor(Math.random() * pack.length), 1)[0];
            exports.mixed = () => pack.slice().map(drawn);
        """,
    },
    "c": {
        "include/draw.h": "int draw(int);",
        "draw.c": """
            #include <math.h>
            #include <sys/random.h>
            int remain(void) { return 0; }
            int draw(int n) { unsigned r; getrandom(&r, 4, 0); return fmod(r, n); }
        """,
        "deal.C": """
            #include "stdafx.h"
            #include <windows.h>
            #include <conio.h>
            #include "draw.h"
            int pack[54], time;
            void main() {
                system("cls");
                for (int i = 0, j; i < 54; i++) j = draw(i + 1), pack[i] = pack[j], pack[j] = i;
                for (int i = 0; i < 54; i++) { printf("%d ", pack[i]); Sleep(10); }
                getch();
                printf("done");
            }
        """,
    },
    "shell": {
        "deal": "#!/usr/bin/env -S sh -e\r\nshuf pack.txt | xargs\n",
        "pack.txt": "".join(f"{card}\n" for card in range(54)),
    },
    "cargo": {
        "Cargo.toml": '[package]\nname = "deal"\nedition = "2021"',
        "src/main.rs": """
            use std::hash::{BuildHasher, RandomState};
            fn main() {
                let (mut pack, keys) = (Vec::from_iter(0..54), RandomState::new());
                pack.sort_by_key(|card| keys.hash_one(card));
                println!("{pack:?}");
            }
        """,
    },
}


@pytest.mark.parametrize("kind", SUBMISSIONS)
def test_a_folder_is_built_as_it_was_handed_in(sh, kind):
    write(sh, {f"{kind}/{name}": text for name, text in SUBMISSIONS[kind].items()})
    found = mark(sh, f"--program {kind} --encoding gbk --count {RUNS}")
    assert (found["verdict"], found["results"]) == ("no-bias-found", RUNS), found


def test_every_submission_for_the_judge_is_right(sh):
    sh("poker-score submission c > a.cpp; poker-score submission c --plain > b.c")
    sh("poker-score submission java > c.java; poker-score submission python > d.py")
    assert sh("poker-score check --timeout 120 --program ?.*").endswith("4 RIGHT.\n")


@pytest.mark.parametrize("page", ["README.md", "CLASS.md", "PROGRAMS.md"])
def test_the_manual_s_commands_give_the_verdicts_that_it_shows(sh, page):
    sh(f"cp {PROGRAMS}/*.* .; mkdir class; cp SwapAny.java SuitWords.java loses* no_semi* class")
    text = (WORKSPACE / "crates" / "deck-check" / page).read_text(encoding="utf-8")
    blocks = re.findall(r"```text\n\$ (.*?)```", text, re.S)
    assert blocks
    verdicts = re.compile(r"(?<!\w)[A-Z]{2,}(?: [A-Z]{3,})*(?!\w)|\"verdict\":\"[\w-]+")
    for step in (step for block in blocks for step in block.split("\n$ ")):
        command, _, shown = step.partition("\n")
        expected = verdicts.findall(shown)
        assert expected and verdicts.findall(sh(f"{command}; true"))[: len(expected)] == expected


@pytest.mark.parametrize(
    "line, verdict", [('print "deal"', "does-not-compile"), ("xrange(54)", "crashed")]
)
def test_a_program_in_python_2_is_told_so(sh, line, verdict):
    write(sh, {"old.py": line})
    found = mark(sh, "--program old.py")
    assert found["verdict"] == verdict and "Python 2" in found["fault"]["problem"]


@pytest.mark.parametrize("name, tool", [("clock_seed.c", "cc"), ("SwapAny.java", "java")])
def test_a_broken_tool_is_no_fault_of_the_program(sh, name, tool):
    write(sh, {f"bin/{tool}": "#!/bin/sh\necho 'a part of me is missing' >&2; exit 1"})
    sh(f"chmod +x bin/*; ! PATH=$PWD/bin:$PATH doudizhu check --program {PROGRAMS / name}")
    assert "install them again" in sh.errors and "a part of me is missing" in sh.errors


@pytest.mark.parametrize(
    "name, text",
    [
        ("a.py", "import tempfile; tempfile.mkstemp(); open(__file__ + '.log', 'w'); print(1)"),
        (
            "a.js",
            "fs = require('fs'); fs.mkdtempSync(require('os').tmpdir() + '/'); console.log(1)",
        ),
        ("a.c", '#include <stdio.h>\nint main() { fputs("a", tmpfile()); puts("1"); }'),
        (
            "A.java",
            """class A { public static void main(String[] a) throws Exception {
                java.io.File.createTempFile("deal", null); System.out.println(1); } }""",
        ),
    ],
)
def test_temporary_files_can_be_made_and_none_is_left(sh, name, text):
    write(sh, {name: text})
    sh(f"mkdir temp; ! TMPDIR=$PWD/temp doudizhu check --count 12 -f json --program {name} >mark")
    assert '"verdict":"unreadable"' in sh("cat mark") and sh("ls -A temp") == ""


def test_suspending_check_times_nothing_out(sh):
    # The command keeps `check` suspended for longer than the time limit, and then deals.
    script = "kill -STOP $PPID; sleep 6; kill -CONT $PPID; sleep 0.2; exec doudizhu -c 99999"
    assert mark(sh, f"--timeout 5 --count 100 -- sh -c '{script}'")["verdict"] == "no-bias-found"
