// Dou Dizhu: the deal, as cards.

import { hand } from "../cards.js";
import { element } from "../dom.js";
import { choiceField, seedField, textField } from "../job/fields.js";
import { Job } from "../job/job.js";
import { jsonLines } from "../job/output.js";
import { phrase } from "../language.js";

/** @import { Phrase } from "../language.js" */
/** @import { Outcome } from "../running/programs.js" */

/** @typedef {{ players: string[][], kitty: string[], landlord?: number, face_up?: string }} Deal */

const PLAYER = phrase("Player {0}", "玩家{0}", "玩家{0}");
const LANDLORD = phrase("Landlord", "地主", "地主");
const KITTY = phrase("Kitty", "底牌", "底牌");
const FACE_UP = phrase("Face up", "明牌", "明牌");
/** More deals than this are quicker to read as text. */
const MOST_DEALS_DRAWN = 10;
/** The table leaves room for this many, so that the cards stay put when a landlord is chosen. */
const LANDLORDS_CARDS = 20;

export function doudizhu() {
  const players = choiceField({
    name: "--players",
    label: phrase("Players", "人数", "人數"),
    choices: [
      ["", phrase("Three, with one deck", "三人，一副牌", "三人，一副牌")],
      ["4", phrase("Four, with two decks", "四人，两副牌", "四人，兩副牌")],
    ],
  });
  const landlord = choiceField({
    name: "--landlord",
    label: LANDLORD,
    choices: [
      ["", phrase("Left to the bidding", "叫牌决定", "叫牌決定")],
      ["face-up", phrase("Whoever gets the face-up card", "拿到明牌的人", "拿到明牌的人")],
      ["1", PLAYER.with(1)],
      ["2", PLAYER.with(2)],
      ["3", PLAYER.with(3)],
    ],
  });
  const give = textField({
    name: "--give",
    label: phrase("Fix some cards", "指定部分牌", "指定部分牌"),
    example: "1=3333BR",
    hint: phrase(
      "That gives player 1 four threes and both jokers.",
      "例如这样会给玩家1四张 3 和大小王。",
      "例如這樣會給玩家1四張 3 和大小王。",
    ),
  });
  return new Job({
    fields: [players, landlord, give, seedField()],
    command: (words) => ["doudizhu", ...words, "--format", "json"],
    action: phrase("Deal", "发牌", "發牌"),
    live: "random",
    layout: "result-first",
    placeholder: element("div", { class: "felt empty" }),
    suspect: () => give,
    draw,
  });
}

/** @param {Outcome} outcome */
async function draw({ output }) {
  const deals = await jsonLines(output);
  if (!deals[0]?.kitty || deals.length > MOST_DEALS_DRAWN) {
    return null;
  }
  return element("div", { class: "stack" }, ...deals.map(table));
}

/** @param {Deal} deal */
function table({ players, kitty, landlord, face_up: faceUp }) {
  const middle = element("div", { class: "middle" }, pile(KITTY, kitty));
  if (faceUp) {
    middle.append(pile(FACE_UP, [faceUp]));
  }
  const longest = Math.max(LANDLORDS_CARDS, ...players.map((cards) => cards.length));
  const felt = element("div", { class: "felt deal", style: `--longest: ${longest}` }, middle);
  for (const [place, cards] of players.entries()) {
    const seat = pile(PLAYER.with(place + 1), cards);
    if (landlord === place + 1) {
      seat.firstElementChild?.append(element("b", { class: "badge" }, LANDLORD));
    }
    felt.append(seat);
  }
  return felt;
}

/**
 * @param {Phrase} name
 * @param {string[]} cards
 */
function pile(name, cards) {
  return element("section", { class: "pile" }, element("h2", {}, name), hand(cards));
}
