"""A launcher must be far quicker than separate runs, and otherwise just like them."""

import json
import re
from collections import Counter

import pytest
from marking_support import mark, write

# Each prints a fair pack, and notes which process served the run. START and END are for the tests.
# A program may write no file outside its folder, so the notes go to a pipe that it inherits.
DEALERS = {
    "deal.py": """
        import os, random, sys, time
        pack = list(range(54))
        START
        random.shuffle(pack)
        print(*pack)
        with open("/dev/fd/3", "w") as log: print(os.getpid(), file=log)
        END
    """,
    "Deal.java": """
        import java.io.*;
        import java.util.*;
        public class Deal {
            static List<Integer> pack = new ArrayList<>();
            static Random random = new Random();
            public static void main(String[] args) throws Exception {
                for (int card = 0; card < 54; card++) pack.add(card);
                START
                Collections.shuffle(pack, random);
                System.out.println(pack);
                try (Writer log = new FileWriter("/dev/fd/3")) {
                    log.write(new File("/proc/self").getCanonicalPath() + "\\n");
                }
                END
            }
        }
    """,
    "deal.js": """
        globalThis.pack = globalThis.pack || [];
        for (let card = 0; card < 54; card++) pack.push(card);
        START
        const drawn = () => pack.splice(Math.floor(Math.random() * pack.length), 1)[0];
        const order = pack.slice().map(drawn);
        pack.push(...order);
        console.log(order.join(" "));
        require("fs").writeSync(3, process.pid + "\\n");
        END
    """,
    "deal.cpp": """
        #include <algorithm>
        #include <fstream>
        #include <iostream>
        #include <numeric>
        #include <random>
        #include <unistd.h>
        std::mt19937_64 source(std::random_device{}() * 4294967296ull + std::random_device{}());
        int main() {
            std::vector<int> pack(54);
            std::iota(pack.begin(), pack.end(), 0);
            START
            std::shuffle(pack.begin(), pack.end(), source);
            for (int card : pack) std::cout << card << " ";
            std::ofstream("/dev/fd/3") << getppid() << "\\n";
            END
        }
    """,
}
RUNS = 300


def mark_dealer(sh, name, start="", end="", flags="", count=RUNS):
    """Its mark, and how many runs each process served."""
    write(sh, {name: DEALERS[name].replace("START", start).replace("END", end)})
    log = sh(f"doudizhu check -f json --program {name} -j 1 -c {count} {flags} 3>&1 >mark; true")
    return json.loads(sh("cat mark")), list(Counter(log.split()).values())


@pytest.mark.parametrize(
    "name, start, end",
    [
        ("deal.py", "time.sleep(0.2); os.system('cls')", "sys.exit(0)"),
        ("deal.py", "assert input() == '张三' and __name__ == '__main__'", "random.seed(1)"),
        (
            "deal.py",
            "import logging; logging.getLogger().addHandler(logging.StreamHandler(sys.stdout))",
            "logging.warning('Good luck, all of you! ' * 9)",
        ),
        ("Deal.java", "random = new Random(new Date().getTime());", ""),
        ("Deal.java", "random = new Random(Calendar.getInstance().getTimeInMillis());", ""),
        ("Deal.java", "random = new Random(java.time.Instant.now().toEpochMilli());", ""),
        (
            "Deal.java",
            "BufferedReader in = new BufferedReader(new InputStreamReader(System.in));",
            "in.readLine(); Integer.parseInt(in.readLine());",
        ),
        (
            "deal.py",
            "import io; sys.stdout = io.TextIOWrapper(sys.stdout.buffer)",
            "input(); input()",
        ),
        (
            "Deal.java",
            "Thread.sleep(200);",
            "try { System.exit(0); } finally { System.out.print(pack); }",
        ),
        (
            "Deal.java",
            "Scanner in = new Scanner(System.in); in.next();",
            "System.out.close(); in.next();",
        ),
        ("Deal.java", "", "new Thread(() -> System.out.println()).start();"),
        ("deal.js", "if (require.main !== module) throw 1;", "Math.random = () => 0;"),
        (
            "deal.js",
            "if (require('fs').readFileSync(0, 'utf8').trim() !== '张三') throw 1;",
            "try { process.exit(0); } finally { console.log(0, 1, 2); }",
        ),
        (
            "deal.js",
            "const lines = require('readline').createInterface(process.stdin, process.stdout);",
            "lines.question('', (name) => process.exit(name === '张三' ? 0 : 1));",
        ),
        (
            "deal.cpp",
            "usleep(200000); std::string name; if (!(std::cin >> name)) return 1;",
            'system("pause"); exit(0);',
        ),
    ],
)
def test_one_process_serves_many_runs_and_each_starts_afresh(sh, name, start, end):
    found, served = mark_dealer(sh, name, start, end, "--answer 张三")
    assert (found["verdict"], found["results"]) == ("no-bias-found", RUNS)
    assert max(served) > RUNS - 10


@pytest.mark.parametrize(
    "name, start, end",
    [
        ("deal.py", "", "sys.stdout.flush(); os._exit(0)"),
        ("deal.py", "random.seed(hash('only the process is random'))", ""),
        ("deal.py", "print('Seat', random.randrange(3)); random.seed(hash('the process'))", ""),
        (
            "deal.py",
            "",
            "import sys; sys.said = getattr(sys, 'said', '') + 'Ha' * 99; print(sys.said)",
        ),
        ("deal.py", "", "import threading; threading.Timer(0.05, print).start()"),
        ("Deal.java", "", "Runtime.getRuntime().exit(0);"),
    ],
)
def test_a_program_that_does_not_suit_a_launcher_gets_separate_runs(sh, name, start, end):
    found, served = mark_dealer(sh, name, start, end, count=30)
    assert (found["verdict"], found["results"]) == ("no-bias-found", 30)
    assert served.count(1) >= 30


def test_the_first_runs_on_the_true_clock_are_no_evidence_of_bias(sh):
    found, _ = mark_dealer(sh, "deal.py", "random.seed(int(time.time()))", count=5000)
    assert found["verdict"] == "repeats"


@pytest.mark.parametrize(
    "name, start",
    [
        ("deal.py", "random.seed(7)"),
        ("deal.py", "random.seed(int(time.time()))"),
        ("deal.py", "random.seed(int(time.time())); time.sleep(1)"),
        ("Deal.java", "random = new Random(7);"),
        ("Deal.java", "random = new Random(System.currentTimeMillis() / 100000);"),
        ("Deal.java", "random = new Random(new Object().hashCode());"),
        ("deal.cpp", "source.seed(7);"),
        ("deal.cpp", "source.seed(time(nullptr));"),
        ("deal.cpp", "source.seed(time(nullptr)); sleep(1);"),
    ],
)
def test_a_fixed_seed_and_a_clock_repeat(sh, name, start):
    assert mark_dealer(sh, name, start)[0]["verdict"] == "repeats"


@pytest.mark.parametrize(
    "name, start, words",
    [
        ("deal.py", "1 / random.randrange(50)", r'(?s)deal\.py", line 4.*ZeroDivisionError'),
        ("Deal.java", "pack.get(random.nextInt(50) - 1 >> 8);", r"(?s)OutOfBounds.*Deal\.java:9"),
        ("Deal.java", "if (random.nextInt(50) == 0) System.exit(3);", "status: 3"),
        ("deal.js", "if (Math.random() < 0.02) null.x;", r"(?s)deal\.js:4.*TypeError"),
        ("deal.js", "if (Math.random() < 0.02) process.exit(3);", "status: 3"),
        ("deal.cpp", "if (source() % 50 == 0) *(int *)0 = 1;", "SIGSEGV"),
        ("deal.py", "input('Name?')", r"(?s)--answer.*EOFError"),
        ("Deal.java", "new Scanner(System.in).next();", r"(?s)--answer.*NoSuchElement"),
    ],
)
def test_even_a_rare_crash_is_found_and_shown(sh, name, start, words):
    found, _ = mark_dealer(sh, name, start, count=1000)
    fault = "\n".join(found["fault"].values())
    assert found["verdict"] == "crashed" and re.search(words, fault), found
    assert "launcher" not in fault.lower() and "deck-check-" not in fault


def test_a_hang_that_comes_now_and_then_is_timed_out(sh):
    start = "if random.randrange(30) == 0: os.read(os.pipe()[0], 1)"
    assert mark_dealer(sh, "deal.py", start, flags="--timeout 3")[0]["verdict"] == "timed-out"


# Each run adds to a count that is kept in a library, so only a launcher ever sees it pass 20.
ONLY_IN_A_LAUNCHER = "sys.runs = getattr(sys, 'runs', 0) + 1\n        if sys.runs > 20: "


@pytest.mark.parametrize(
    "trouble", ["1 / 0", "pack[0] = 1", "random.seed(1)", "pack = []", "os.read(os.pipe()[0], 1)"]
)
def test_what_only_a_launcher_causes_is_not_reported(sh, trouble):
    found, _ = mark_dealer(sh, "deal.py", ONLY_IN_A_LAUNCHER + trouble, "", "--timeout 3", 60)
    assert (found["verdict"], found["results"]) == ("no-bias-found", 60)


def test_a_rule_that_is_broken_now_and_then_is_found_behind_a_clock_seed(sh):
    start = "source.seed(time(nullptr)); if (source() % 3 == 0) pack[0] = 1;"
    assert mark_dealer(sh, "deal.cpp", start)[0]["verdict"] == "illegal"


def test_bias_and_a_crash_are_both_told(sh):
    start = "1 / random.randrange(10); random.shuffle = lambda pack: pack.sort(key=nearly)"
    nearly = "nearly = lambda card: card + 30 * random.random(); "
    found, _ = mark_dealer(sh, "deal.py", nearly + start)
    assert found["verdict"] == "biased" and "ZeroDivisionError" in found["fault"]["details"]


def test_layouts_that_never_come_are_not_put_down_to_the_seed(sh):
    # The ship never reaches the far edges, so the other layouts of this small game come too often.
    source = """
        import random
        1 / random.randrange(10)
        line, start = random.randrange(10), random.randrange(5)
        cells = [(line, start + step) for step in range(4)]
        if random.randrange(2):
            cells = [(column, row) for row, column in cells]
        for row in range(10):
            print(*("O" if (row, column) in cells else "~" for column in range(10)))
    """
    write(sh, {"ship.py": source})
    found = mark(sh, "--program ship.py --board 10x10 --fleet 4 --count 2000", "battleship-place")
    assert found["verdict"] == "biased" and "ZeroDivisionError" in found["fault"]["details"]


@pytest.mark.parametrize(
    "name, end",
    [
        ("deal.py", "for attempt in range(10**9): print(f'Attempt {attempt}. Which card?')"),
        (
            "deal.cpp",
            'std::cout << "\\n"; for (int card; !(std::cin >> card);) std::cout << "Which? ";',
        ),
    ],
)
def test_a_program_that_prompts_for_ever_is_judged_on_what_it_dealt(sh, name, end):
    found, _ = mark_dealer(sh, name, "", end, count=40)
    assert (found["verdict"], found["results"]) == ("no-bias-found", 40)


@pytest.mark.parametrize("flood", ["'Ha'", "os.urandom(50).hex()", "random.random(), '\\n'"])
def test_a_flood_gets_a_verdict(sh, flood):
    start = f"while True: print({flood}, end='')"
    assert mark_dealer(sh, "deal.py", start, flags="--timeout 60")[0]["verdict"] == "unreadable"
