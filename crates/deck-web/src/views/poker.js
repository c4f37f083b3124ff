// Poker: each hand's score explained, and a submission for the judge.

import { hand } from "../cards.js";
import { element } from "../dom.js";
import { choiceField, FileField, preferFile, TextFileField } from "../job/fields.js";
import { Job } from "../job/job.js";
import { textSheet } from "../job/output.js";
import { phrase } from "../language.js";

/** @import { Outcome } from "../running/programs.js" */

const HANDS = "3 44 4 19 7\n6 12 1 32 45\nAS KS QS JS 10S\n8h 8d 8c Kd Ks\n";
const SCORE = phrase("Score", "得分", "得分");
const UNREAD = phrase("This line could not be read.", "这一行无法读取。", "這一行無法讀取。");

/** A line of `--explain`: the cards' numbers, the cards, the kind of hand, and its score. */
const EXPLAINED = /^(?<numbers>[\d ]+?) +(?<cards>(?:[♠♥♦♣]\w+ +){5})(?<kind>.+?) +(?<score>\d)$/;
/** The output of about 200 hands. More are quicker to read as text. */
const MOST_BYTES_DRAWN = 13_000;

/** @type {Record<string, string>} */
const SUIT_LETTERS = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };

/**
 * The words that ask for each submission, and the name of its file.
 * @type {Record<string, { words: string[], file: string }>}
 */
const SUBMISSIONS = {
  c: { words: ["c", "--plain"], file: "b519.c" },
  python: { words: ["python"], file: "b519.py" },
  java: { words: ["java"], file: "Main.java" },
  fast: { words: ["c"], file: "fast.c" },
  rust: { words: ["rust"], file: "fast.rs" },
};

export function pokerScores() {
  const hands = new TextFileField({
    name: "hands.txt",
    label: phrase("Hands, one to a line", "手牌，每行一手", "手牌，每行一手"),
    hint: phrase(
      "Name five cards, or number them as the judge does: 1-13 are spades from the ace, then hearts, diamonds and clubs.",
      "写五张牌的名称，或按题目的编号：1-13 是黑桃 A 到 K，然后是红桃、方块、梅花。",
      "寫五張牌的名稱，或按題目的編號：1-13 是黑桃 A 到 K，然後是紅心、方塊、梅花。",
    ),
    rows: 7,
    value: HANDS,
  });
  const file = new FileField({
    name: "file",
    label: phrase("Or open a file", "或打开文件", "或開啟檔案"),
  });
  preferFile(hands, file);
  return new Job({
    fields: [hands, file],
    command: (words) => ["poker-score", "--explain", ...words],
    live: "fixed",
    suspect: () => (hands.node.hidden ? file : hands),
    draw: drawHands,
  });
}

/** @param {Outcome} outcome */
async function drawHands({ output }) {
  if (output.size > MOST_BYTES_DRAWN) {
    return null;
  }
  const felt = element("div", { class: "felt scores" });
  for (const line of (await output.text()).trimEnd().split("\n")) {
    const parts = EXPLAINED.exec(line)?.groups;
    if (parts) {
      felt.append(scoredHand(parts));
    } else if (line === "?") {
      felt.append(element("p", { class: "unread" }, UNREAD));
    } else {
      return null;
    }
  }
  return felt;
}

/** @param {Record<string, string>} parts The groups of `EXPLAINED`. */
function scoredHand({ numbers, cards, kind, score }) {
  const printed = cards.trim().split(/ +/);
  const names = printed.map((name) => SUIT_LETTERS[name[0]] + name.slice(1).replace("10", "T"));
  return element(
    "section",
    { class: "scored" },
    hand(names),
    element("div", {}, element("h2", {}, kind), element("p", {}, numbers)),
    element("p", { class: "score" }, element("small", {}, SCORE), element("b", {}, score)),
  );
}

export function pokerSubmission() {
  const language = choiceField({
    name: "language",
    label: phrase("Language", "编程语言", "程式語言"),
    hint: phrase(
      "Paste it into the form of ZeroJudge's problem b519, which takes all of these but Rust.",
      "把它粘贴到 ZeroJudge b519 题的提交框。除 Rust 外都可以提交。",
      "把它貼到 ZeroJudge b519 題的解題框。除 Rust 外都可以送出。",
    ),
    choices: [
      ["c", "C / C++"],
      ["python", "Python"],
      ["java", "Java"],
      ["fast", phrase("C, written for speed", "C（追求速度）", "C（追求速度）")],
      ["rust", phrase("Rust, written for speed", "Rust（追求速度）", "Rust（追求速度）")],
    ],
  });
  return new Job({
    fields: [language],
    command: () => ["poker-score", "submission", ...SUBMISSIONS[language.value].words],
    live: "fixed",
    draw: async ({ output }, isEdited) => {
      return isEdited ? null : textSheet(new File([output], SUBMISSIONS[language.value].file));
    },
  });
}
