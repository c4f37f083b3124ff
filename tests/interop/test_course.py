"""The exercises as they are handed out, and the lessons' advice for other languages."""

import re
from pathlib import Path

import pytest

COURSE = Path(__file__).resolve().parents[2] / "crates" / "course"


@pytest.mark.parametrize(
    "number, verdict",
    list(enumerate(["1 failed", "BIASED", "BIASED", "BIASED", "Wrong scores", "1 failed"])),
)
def test_an_exercise_runs_and_is_handed_out_wrong(clone, number, verdict):
    [exercise] = COURSE.glob(f"{number}-*/exercise.rs")
    marking = re.search(r"Mark it with: (.*)", exercise.read_text())[1]
    assert clone(f"cargo run -q --example exercise-{number}", b"1\n1 2 3 4 5\n")
    assert verdict in clone(f"! {marking}")


SHIPS = """#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int main(void) {
    srandom(getpid());
    for (int layout = 0; layout < 10000; layout++) {
        int board[20] = {0}, slot;
        for (int ship = 1; ship <= 5; ship++) {
            do slot = random() % 20; while (board[slot]);
            board[slot] = ship;
        }
        for (slot = 0; slot < 20; slot++) printf("%d ", board[slot]);
        puts("");
    }
}"""
SHUFFLE = """import java.util.*;
class Shuffle {
    public static void main(String[] args) {
        Random random = new java.security.SecureRandom();
        for (int round = 0; round < 10000; round++) {
            List<String> deck = new ArrayList<>();
            for (int card = 0; card < 54; card++) deck.add("" + card);
            Collections.shuffle(deck, random);
            System.out.println(String.join(" ", deck));
        }
    }
}"""
DEAL = """import random
for _ in range(10000):
    deck = random.sample(range(52), 52)
    hands = [sorted(deck[seat::4]) for seat in range(4)]
    suit = lambda hand, s: "".join("AKQJT98765432"[c % 13] for c in hand if c // 13 == s)
    print(*(".".join(suit(hand, s) for s in range(4)) for hand in hands))
"""


@pytest.mark.parametrize(
    "number, file, source, build, language",
    [
        (1, "ships.c", SHIPS, "cc ships.c -o ships", "C"),
        (2, "Shuffle.java", SHUFFLE, "true", "Java"),
        (3, "deal.py", DEAL, "true", "Python"),
    ],
    ids=["C", "Java", "Python"],
)
def test_another_language_is_marked_as_the_lesson_says(sh, number, file, source, build, language):
    [lesson] = COURSE.glob(f"{number}-*/LESSON.md")
    advice = lesson.read_text().split("### In another language")[1]
    command = re.search(rf"\| {language}\b.* \| `(.*)` \|", advice)[1]
    (sh.folder / file).write_text(source)
    assert sh(f"{build} && {command}").startswith("NO BIAS FOUND")
    sample = re.search(r"```text\n(.*?)```", advice, re.S)[1]
    assert sh(command.split(" -- ")[0], sample.encode()).startswith("NO BIAS FOUND")
