// The page's sections, and the views in each.

import { phrase } from "./language.js";
import { bestShot } from "./views/best-shot.js";
import { convert } from "./views/bridge/convert.js";
import { evening } from "./views/bridge/evening.js";
import { lesson } from "./views/bridge/lesson.js";
import { whichContract, whichLead } from "./views/bridge/simulation.js";
import { anyCommand } from "./views/command.js";
import { doudizhu } from "./views/doudizhu.js";
import { pokerScores, pokerSubmission } from "./views/poker.js";
import { puzzle } from "./views/puzzle.js";
import { checkOutput, editShuffle } from "./views/shuffle.js";
import { slots } from "./views/slots.js";

/** @import { Job } from "./job/job.js" */
/** @import { Phrase } from "./language.js" */

/**
 * @typedef {object} View
 * @property {string} path Its address, after `#/`.
 * @property {Phrase} [title] Its tab, if its section has several views.
 * @property {() => Job} create
 */

/** @typedef {{ title: Phrase, summary: Phrase, views: View[] }} Section */

/** @type {Section[]} */
export const SECTIONS = [
  {
    title: phrase("Dou Dizhu", "斗地主", "鬥地主"),
    summary: phrase(
      "A fresh deal, with every deal exactly as likely as any other.",
      "新发的一副牌。每一种发法的机会都完全相同。",
      "新發的一副牌。每一種發法的機會都完全相同。",
    ),
    views: [{ path: "doudizhu", create: doudizhu }],
  },
  {
    title: phrase("Bridge", "桥牌", "橋牌"),
    summary: phrase(
      "Boards for the club and the class, and answers by double dummy.",
      "为俱乐部和课堂发牌，并用双明手分析回答问题。",
      "為橋社和課堂發牌，並用雙夢家分析回答問題。",
    ),
    views: [
      { path: "bridge", title: phrase("An evening", "一场比赛", "一場比賽"), create: evening },
      { path: "bridge/lesson", title: phrase("A lesson", "教学牌", "教學牌"), create: lesson },
      {
        path: "bridge/file",
        title: phrase("Open a file", "打开文件", "開啟檔案"),
        create: convert,
      },
      {
        path: "bridge/contract",
        title: phrase("Which contract?", "打哪个定约？", "打哪個合約？"),
        create: whichContract,
      },
      {
        path: "bridge/lead",
        title: phrase("Which lead?", "首攻哪张？", "首引哪張？"),
        create: whichLead,
      },
    ],
  },
  {
    title: phrase("Poker", "扑克", "撲克"),
    summary: phrase(
      "Five-card hands, scored by the rules of ZeroJudge b519.",
      "按 ZeroJudge b519 的规则给五张牌计分。",
      "按 ZeroJudge b519 的規則給五張牌計分。",
    ),
    views: [
      { path: "poker", title: phrase("Score hands", "计分", "計分"), create: pokerScores },
      {
        path: "poker/submission",
        title: phrase("A submission", "提交用的程序", "解題程式"),
        create: pokerSubmission,
      },
    ],
  },
  {
    title: phrase("Battleship", "海战棋", "海戰棋"),
    summary: phrase(
      "Every layout is counted, and each is as likely as any other.",
      "每一种布局都计算在内，机会完全相同。",
      "每一種佈局都計算在內，機會完全相同。",
    ),
    views: [
      {
        path: "battleship",
        title: phrase("The best shot", "最佳射击", "最佳射擊"),
        create: bestShot,
      },
      {
        path: "battleship/slots",
        title: phrase("Ships in slots", "一排格子", "一排格子"),
        create: slots,
      },
    ],
  },
  {
    title: phrase("Puzzle", "拼图", "拼圖"),
    summary: phrase(
      "Make a game of any photo, to play here or send to a friend.",
      "把任何照片做成游戏，在这里玩，或发给朋友。",
      "把任何照片做成遊戲，在這裡玩，或傳給朋友。",
    ),
    views: [{ path: "puzzle", create: puzzle }],
  },
  {
    title: phrase("Will it shuffle?", "洗得匀吗？", "洗得勻嗎？"),
    summary: phrase(
      "Most shuffles look fair, and many are not. Find out about yours.",
      "多数洗牌看起来公平，很多其实不然。来检验你的吧。",
      "多數洗牌看起來公平，很多其實不然。來檢驗你的吧。",
    ),
    views: [
      {
        path: "shuffle",
        title: phrase("Edit a shuffle", "修改洗牌程序", "修改洗牌程式"),
        create: editShuffle,
      },
      {
        path: "shuffle/output",
        title: phrase("Any program's output", "任何程序的输出", "任何程式的輸出"),
        create: checkOutput,
      },
    ],
  },
  {
    title: phrase("Command", "命令", "指令"),
    summary: phrase(
      "Run any command of the programs, or send it to someone as a link.",
      "运行这些程序的任何命令，或把它作为链接发给别人。",
      "執行這些程式的任何指令，或把它作為連結傳給別人。",
    ),
    views: [{ path: "command", create: anyCommand }],
  },
];
