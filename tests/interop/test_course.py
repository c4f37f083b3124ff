"""The exercises as they are handed out, other programming languages, and marking a class."""

import csv
import re
import shutil

import pytest
from conftest import WORKSPACE

COURSE = WORKSPACE / "crates" / "course"


def pages(number):
    """A lesson in English and in Chinese."""
    [lesson] = COURSE.glob(f"{number}-*/LESSON.md")
    return [lesson.read_text(), lesson.with_suffix(".zh.md").read_text()]


def commands(page, holding):
    return [line for line in re.findall(r"^\$ (.*)", page, re.M) if holding in line]


@pytest.fixture
def project(clone):
    """The clone, whose exercises are put back afterwards."""
    yield clone
    clone("git checkout crates/course && rm -rf class")


@pytest.mark.parametrize(
    "number, verdict",
    list(enumerate(["1 failed", "BIASED", "BIASED", "BIASED", "Wrong scores", "1 failed"])),
)
def test_an_exercise_is_handed_out_wrong_and_its_solution_passes(project, number, verdict):
    [exercise] = project.folder.glob(f"crates/course/{number}-*/exercise.rs")
    english, chinese = (commands(page, "example exercise-") for page in pages(number))
    assert english == re.findall(r"// (?:Run|Mark) it with: +(.*)", exercise.read_text())
    run, marking = english
    assert project(run)
    assert verdict in project(f"! {marking}")
    project(f"! {chinese[1]}")
    exercise.write_text(exercise.with_name("solution.rs").read_text())
    assert all(project(line) for line in english + chinese)


@pytest.mark.parametrize("number", [0, 5])
def test_pasting_over_an_exercise_does_not_remove_its_test(project, number):
    [exercise] = project.folder.glob(f"crates/course/{number}-*/exercise.rs")
    lesson = pages(number)[0]
    attempt = re.search(r"## The tempting attempt.*?```rust\n(.*?)```", lesson, re.S)[1]
    exercise.write_text(attempt)
    assert "1 failed" in project("! " + commands(lesson, "cargo test")[0])


BELOW = re.search(r"```c\n(.*?)```", pages(1)[0], re.S)[1]
BEFORE_MAIN = BELOW.split("int main")[0]
SHIPS = """int main(void) {
    int board[20] = {0};
    for (int ship = 1; ship <= 5; ship++) {
        int slot = below(20);
        while (board[slot]) slot = CHOICE;
        board[slot] = ship;
    }
    for (int slot = 0; slot < 20; slot++) printf("%d ", board[slot]);
    puts("");
}"""
SHUFFLE = """import java.util.*;
public class Deal {
    public static void main(String[] args) {
        List<String> names = new ArrayList<>();
        for (String rank : "3 4 5 6 7 8 9 10 J Q K A 2".split(" "))
            for (String suit : "♠ ♥ ♦ ♣".split(" ")) names.add(suit + rank);
        names.addAll(List.of("小王", "大王"));
        List<String> deck = new ArrayList<>(names);
        Random random = new Random();
        for (int i = 0; i < 54; i++) Collections.swap(deck, i, CHOICE);
        for (int player = 0; player < 3; player++) {
            List<String> hand = deck.subList(17 * player, 17 * player + 17);
            hand.sort(Comparator.comparing(names::indexOf));
            System.out.println("Player " + (player + 1) + ": " + String.join(" ", hand));
        }
        System.out.println("Kitty: " + String.join(" ", deck.subList(51, 54)));
    }
}"""
DEAL = """import random
hands = {"North": [], "East": [], "South": [], "West": []}
for suit in "SHDC":
    for rank in "A K Q J 10 9 8 7 6 5 4 3 2".split():
        places = [hand for hand in hands.values() for _ in range(CHOICE)]
        random.choice(places).append(suit + rank)
for seat, hand in hands.items():
    print(seat + ":", *hand)
"""
SCORE = """#include <stdio.h>
int main(void) {
    int hands, card;
    for (scanf("%d", &hands); hands--;) {
        int ranks[13] = {0}, suits[5] = {0}, pairs = 0, suited = 0, straight = 0;
        for (int i = 0; i < 5; i++) {
            scanf("%d", &card);
            pairs += ranks[(card - 1) % 13]++;
            suited = ++suits[CHOICE / 13] == 5;
        }
        for (int low = 0; low < 10; low++) {
            int found = 0;
            for (int rank = low; rank < low + 5; rank++) found += ranks[rank % 13] == 1;
            straight |= found == 5;
        }
        printf("%d\\n", straight ? (suited ? 7 : 4) : pairs == 4 ? 5 : pairs);
    }
}"""
BIASED = ["BIASED", "有偏"]


@pytest.mark.parametrize(
    "number, source, mistake, mend, verdicts",
    [
        (1, BEFORE_MAIN + SHIPS, "(slot + 1) % 20", "below(20)", BIASED),
        (2, SHUFFLE, "random.nextInt(54)", "i + random.nextInt(54 - i)", BIASED),
        (3, DEAL, "len(hand) < 13", "13 - len(hand)", BIASED),
        (4, SCORE, "card", "(card - 1)", ["Wrong scores", "个错误"]),
    ],
    ids=["C", "Java", "Python", "poker"],
)
def test_another_language_is_marked_as_the_lesson_says(sh, number, source, mistake, mend, verdicts):
    lines = [line for page in pages(number) for line in commands(page, "--program")]
    file = sh.folder / lines[0].split()[-1]
    file.write_text(source.replace("CHOICE", mistake))
    for line, verdict in zip(lines, verdicts, strict=True):
        assert verdict in sh(f"! {line}").splitlines()[0]
    file.write_text(source.replace("CHOICE", mend))
    assert sh(lines[0])


@pytest.mark.parametrize(
    "seed, verdict",
    [("1", "REPEATS"), ("time(NULL)", "REPEATS"), ("below(UINT_MAX)", "NO BIAS FOUND")],
)
def test_the_seeds_of_rand_are_marked_as_lesson_1_says(sh, seed, verdict):
    ships = SHIPS.replace("CHOICE", "below(20)").replace("below(20)", "rand() % 20")
    ships = ships.replace("{\n", f"{{ srand({seed});\n", 1)
    (sh.folder / "ships.c").write_text(f"{BEFORE_MAIN}#include <time.h>\n{ships}")
    assert sh("battleship-place check --program ships.c | cat").startswith(verdict)


def test_the_c_snippet_builds_cleanly_as_c_and_as_cpp(sh):
    (sh.folder / "below.c").write_text(BELOW)
    for compiler in ["cc -std=c99", "c++ -x c++"]:
        sh(f"{compiler} -Wall -Wextra -Werror below.c")
        printed = sh("for run in $(seq 500); do ./a.out; done")
        assert set(map(int, printed.split())) == set(range(20))


@pytest.mark.parametrize(
    "page, page_of_verdicts",
    [("README.md", "../deck-check/README.md"), ("README.zh.md", "README.zh.md")],
)
def test_a_class_is_marked_as_the_teachers_page_says(sh, page, page_of_verdicts):
    text = (COURSE / page).read_text()
    plain, with_gbk = commands(text, "class/*")
    (sh.folder / "class").mkdir()
    for name in ["SuitWords.java", "SwapAny.java", "loses_a_card.py"]:
        assert name in text
        shutil.copy(WORKSPACE / "tests" / "programs" / name, sh.folder / "class")
    table = sh(f"! {plain}")
    with open(sh.folder / "marks.csv", encoding="utf-8-sig") as marks:
        verdicts = [row["verdict"] for row in csv.DictReader(marks)]
    assert verdicts == ["no-bias-found", "biased", "illegal"]
    assert (sh.folder / "marks.html").exists()
    names = re.findall(r"^\| `(.*?)`", (COURSE / page_of_verdicts).read_text(), re.M)
    explained = [name.upper().replace("-", " ") for name in names]
    for row in table.splitlines()[1:4]:
        assert re.split(r"  +", row)[1] in explained
    sh("rm class/SwapAny.java class/loses_a_card.py")
    shutil.copy(WORKSPACE / "tests" / "programs" / "SavedAsGbk.java", sh.folder / "class")
    assert sh(with_gbk).count(explained[0]) >= 2


@pytest.mark.parametrize("page", ["README.md", "README.zh.md"])
def test_the_teachers_loop_marks_each_rust_file(project, page):
    loop = re.search(r"```text\n(for file .*?)```", (COURSE / page).read_text(), re.S)[1]
    project("mkdir class && cp crates/course/2-shuffling/solution.rs class/1.rs")
    project(
        "echo 'fn main() {' > class/2.rs && cp crates/course/2-shuffling/exercise.rs class/3.rs"
    )
    assert project(loop) == "pass class/1.rs\nFAIL class/2.rs\nFAIL class/3.rs\n"
