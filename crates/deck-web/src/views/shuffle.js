// "Will it shuffle?": `check` judges a shuffle that is edited here, or any program's output.

import { emptyTable } from "../cards.js";
import {
  choiceField,
  encodingField,
  FileField,
  numberField,
  preferFile,
  SourceField,
  TextFileField,
} from "../job/fields.js";
import { Job } from "../job/job.js";
import { fileOf, pageWithButtons } from "../job/output.js";
import { saveButton } from "../job/saving.js";
import { phrase } from "../language.js";
import { runScript } from "../running/script.js";
import { Failure } from "../running/worker.js";
import { STARTERS } from "./starters.js";

/** @import { Phrase } from "../language.js" */
/** @import { Outcome } from "../running/programs.js" */
/** @import { Control } from "../running/worker.js" */

const TEST = phrase("Test it", "检验", "檢驗");
const REPORT = phrase("The verdict", "检验结果", "檢驗結果");
const EDIT_ADVICE = phrase(
  "Guess first: is it fair? The page runs the program thousands of times, and tests where the cards fell.",
  "先猜一猜：它公平吗？本页会把程序运行成千上万次，再检验每张牌落在哪里。",
  "先猜一猜：它公平嗎？本頁會把程式執行成千上萬次，再檢驗每張牌落在哪裡。",
);
const OUTPUT_ADVICE = phrase(
  "Let your program print a few thousand deals, in any language and any layout, and bring them here.",
  "让你的程序打印几千副牌，语言和格式都不限，再把结果拿到这里来。",
  "讓你的程式印出幾千副牌，語言和格式都不限，再把結果拿到這裡來。",
);
const WHOLE_NUMBER = /^[1-9]\d*$/;
const BAD_RUNS = phrase(
  "'{0}' is no number of runs: expected a whole number from 1 up.",
  "'{0}' 不是有效的次数：应为不小于 1 的整数。",
  "'{0}' 不是有效的次數：應為不小於 1 的整數。",
);

/**
 * What a program may print, and the command that checks it.
 * @type {Record<string, { title: Phrase, check: string }>}
 */
const GAMES = {
  list: {
    title: phrase(
      "A shuffled pack of any size",
      "任意张数的一副洗好的牌",
      "任意張數的一副洗好的牌",
    ),
    check: "bridge-deal check",
  },
  bridge: {
    title: phrase("Bridge hands", "桥牌的四手牌", "橋牌的四手牌"),
    check: "bridge-deal check",
  },
  doudizhu: {
    title: phrase("A deal of Dou Dizhu", "斗地主的一副牌", "鬥地主的一副牌"),
    check: "doudizhu check",
  },
  row: {
    title: phrase("5 ships in 20 slots", "20 格中的 5 艘船", "20 格中的 5 艘船"),
    check: "battleship-place check",
  },
  "small-grid": {
    title: phrase("Ships of 4, 3, 2 on 6x6", "6x6 上长 4、3、2 的船", "6x6 上長 4、3、2 的船"),
    check: "battleship-place check --board 6x6 --fleet 4,3,2",
  },
  grid: {
    title: phrase("The classic fleet on 10x10", "10x10 上的经典舰队", "10x10 上的經典艦隊"),
    check: "battleship-place check --fleet classic",
  },
};

/** The choice of what is printed, and the size of the pack, which is asked only of a plain list. */
function gameFields() {
  const game = choiceField({
    name: "game",
    label: phrase("It prints", "它打印的是", "它印出的是"),
    choices: Object.entries(GAMES).map(([name, { title }]) => [name, title]),
  });
  const pack = numberField({
    name: "--pack",
    label: phrase("Cards in the pack", "一副牌的张数", "一副牌的張數"),
    value: 52,
    isHalf: true,
  });
  game.input.addEventListener("change", () => {
    pack.node.hidden = game.value !== "list";
  });
  return { game, pack };
}

/**
 * @param {string} game
 * @param {string[]} words
 */
function checkCommand(game, words) {
  return [...GAMES[game].check.split(" "), ...words, "-o", "report.html"];
}

/** The view in which a shuffle is edited. Its address may name the starter. */
export function editShuffle() {
  const starter = choiceField({
    name: "starter",
    label: phrase("Start from", "从这里开始", "從這裡開始"),
    choices: Object.entries(STARTERS).map(([name, { title }]) => [name, title]),
  });
  const source = new SourceField({
    name: "source",
    label: phrase("Your JavaScript", "你的 JavaScript", "你的 JavaScript"),
  });
  const { game, pack } = gameFields();
  const runs = numberField({
    name: "runs",
    label: phrase("Runs", "运行次数", "執行次數"),
    value: 0,
    isHalf: true,
  });

  /** @type {Map<string, string>} The user's edits of each starter, which a look at another keeps. */
  const edits = new Map();
  source.input.addEventListener("input", () => edits.set(starter.value, source.input.value));

  function loadStarter() {
    const chosen = STARTERS[starter.value];
    source.load(edits.get(starter.value) ?? chosen.source);
    game.input.value = chosen.game;
    game.input.dispatchEvent(new Event("change"));
    runs.input.value = String(chosen.runs);
  }
  starter.input.addEventListener("change", loadStarter);
  loadStarter();

  /** @param {Control} control */
  async function prepare(control) {
    if (!WHOLE_NUMBER.test(runs.value)) {
      throw new Failure(BAD_RUNS.with(runs.value));
    }
    const printed = await runScript(source.input.value, Number(runs.value), control);
    return [new File([printed], "results.txt")];
  }

  return new Job({
    fields: [starter, source, game, pack, runs],
    command: (words) => checkCommand(game.value, [...words, "results.txt"]),
    prepare,
    action: TEST,
    layout: "wide-controls",
    placeholder: emptyTable(EDIT_ADVICE),
    suspect: () => (WHOLE_NUMBER.test(runs.value) ? source : runs),
    onAddress: (name) => {
      if (Object.hasOwn(STARTERS, name)) {
        starter.input.value = name;
        starter.input.dispatchEvent(new Event("change", { bubbles: true }));
      }
    },
    draw,
  });
}

/** The view in which any program's output is pasted or opened. */
export function checkOutput() {
  const { game, pack } = gameFields();
  const pasted = new TextFileField({
    name: "results.txt",
    label: phrase("Paste its output", "粘贴它的输出", "貼上它的輸出"),
    rows: 9,
  });
  const file = new FileField({
    name: "file",
    label: phrase("Or open a file", "或打开文件", "或開啟檔案"),
    isMultiple: true,
  });
  preferFile(pasted, file);
  return new Job({
    fields: [game, pack, pasted, file, encodingField()],
    command: (words) => checkCommand(game.value, words),
    action: TEST,
    placeholder: emptyTable(OUTPUT_ADVICE),
    suspect: () => (pasted.node.hidden ? file : pasted),
    draw,
  });
}

/** @param {Outcome} outcome */
async function draw(outcome) {
  const report = fileOf(outcome, ".html");
  if (!report) {
    return null;
  }
  const buttons = outcome.files.map((file) => saveButton(file));
  return pageWithButtons(report, REPORT, buttons);
}
