// The programs that "Will it shuffle?" starts from: the fair ones, and the course's mistakes.
// They are text for the user to edit. The page itself deals nothing with them.

import { phrase } from "../language.js";

/** @import { Phrase } from "../language.js" */

/**
 * @typedef {object} Starter
 * @property {Phrase} title
 * @property {string} game What it prints, as `GAMES` in shuffle.js names it.
 * @property {number} runs Enough to show its mistake every time.
 * @property {string} source
 */

const BELOW = `function below(n) {
  return Math.floor(Math.random() * n);
}`;

const NEW_PACK = `const cards = [];
for (const suit of "SHDC") {
  for (const rank of "23456789TJQKA") {
    cards.push(suit + rank);
  }
}`;

const FAIR_SHUFFLE = `  for (let i = 0; i < cards.length; i++) {
    const j = i + below(cards.length - i);
    [cards[i], cards[j]] = [cards[j], cards[i]];
  }`;

/**
 * A program that shuffles a pack and prints it.
 * @param {Phrase} title
 * @param {string} shuffle The body of its function `shuffle`.
 * @param {string} below Where its random numbers come from.
 * @returns {Starter}
 */
function packStarter(title, shuffle, below = BELOW) {
  const parts = [
    `function shuffle(cards) {\n${shuffle}\n}`,
    below,
    `${NEW_PACK}\nshuffle(cards);\nconsole.log(cards.join(" "));`,
  ];
  return { title, game: "list", runs: 10_000, source: parts.join("\n\n") };
}

/**
 * A `below` with a generator of its own, which is sound but for its seed.
 * @param {string} seed
 */
function seededBelow(seed) {
  return `let state = ${seed};

function below(n) {
  state = (state + 0x9e3779b9) >>> 0;
  let mix = state ^ (state >>> 16);
  mix = Math.imul(mix, 0x85ebca6b);
  mix = Math.imul(mix ^ (mix >>> 13), 0xc2b2ae35);
  return Math.floor(((mix >>> 0) / 2 ** 32) * n);
}`;
}

/**
 * A program that puts five ships in a row of twenty slots.
 * @param {Phrase} title
 * @param {string} nextSlot What it tries when a slot is taken.
 * @returns {Starter}
 */
function rowStarter(title, nextSlot) {
  const source = `const row = new Array(20).fill(0);
for (let ship = 1; ship <= 5; ship++) {
  let slot = below(20);
  while (row[slot] !== 0) {
    slot = ${nextSlot};
  }
  row[slot] = ship;
}
console.log(row.join(" "));

${BELOW}`;
  return { title, game: "row", runs: 10_000, source };
}

const PLAYER_WITH_ROOM = `${NEW_PACK}

const hands = [[], [], [], []];
for (const card of cards) {
  let player = below(4);
  while (hands[player].length === 13) {
    player = below(4);
  }
  hands[player].push(card);
}

const seats = ["North", "East", "South", "West"];
for (let player = 0; player < 4; player++) {
  console.log(seats[player] + ":", ...hands[player]);
}

${BELOW}`;

const ONE_SHIP_AT_A_TIME = `const sea = new Array(36).fill(".");
for (const length of [4, 3, 2]) {
  let cells = randomShip(length);
  while (cells.some((cell) => sea[cell] !== ".")) {
    cells = randomShip(length);
  }
  for (const cell of cells) {
    sea[cell] = length;
  }
}
for (let row = 0; row < 6; row++) {
  console.log(...sea.slice(6 * row, 6 * row + 6));
}
console.log();

function randomShip(length) {
  const line = below(6);
  const start = below(7 - length);
  const isAcross = below(2) === 0;
  const cells = [];
  for (let at = start; at < start + length; at++) {
    if (isAcross) {
      cells.push(6 * line + at);
    } else {
      cells.push(6 * at + line);
    }
  }
  return cells;
}

${BELOW}`;

/**
 * By the name that an address gives, which for a mistake is its name in the JSON of `check`.
 * @type {Record<string, Starter>}
 */
export const STARTERS = {
  fair: packStarter(phrase("The fair shuffle", "公平的洗牌", "公平的洗牌"), FAIR_SHUFFLE),
  "swap-with-any": packStarter(
    phrase("Swap each card with any card", "每张牌与任意一张交换", "每張牌與任意一張交換"),
    FAIR_SHUFFLE.replace("i + below(cards.length - i)", "below(cards.length)"),
  ),
  "never-in-place": packStarter(
    phrase("Never swap a card with itself", "从不与自己交换", "從不與自己交換"),
    `  for (let i = 0; i < cards.length - 1; i++) {
    const j = i + 1 + below(cards.length - i - 1);
    [cards[i], cards[j]] = [cards[j], cards[i]];
  }`,
  ),
  "random-comparator": packStarter(
    phrase("Sort by tossing a coin", "用抛硬币来排序", "用擲硬幣來排序"),
    "  cards.sort(() => (below(2) === 0 ? -1 : 1));",
  ),
  "too-few-swaps": packStarter(
    phrase("Swap some random pairs", "随机交换若干对", "隨機交換若干對"),
    `  for (let swap = 0; swap < 50; swap++) {
    const i = below(cards.length);
    const j = below(cards.length);
    [cards[i], cards[j]] = [cards[j], cards[i]];
  }`,
  ),
  "not-shuffled": packStarter(
    phrase(
      "Shuffle a copy, and deal the original",
      "洗的是副本，发的是原牌",
      "洗的是副本，發的是原牌",
    ),
    `  cards = [...cards];\n${FAIR_SHUFFLE}`,
  ),
  remainder: packStarter(
    phrase("Cut a byte down with %", "用 % 缩小一个字节", "用 % 縮小一個位元組"),
    FAIR_SHUFFLE,
    "function below(n) {\n  const byte = Math.floor(Math.random() * 256);\n  return byte % n;\n}",
  ),
  "small-seed": packStarter(
    phrase("A seed of only 16 bits", "只有 16 位的种子", "只有 16 位元的種子"),
    FAIR_SHUFFLE,
    seededBelow("Math.floor(Math.random() * 65536)"),
  ),
  "clock-seed": packStarter(
    phrase("A seed from the clock", "用时钟作种子", "用時鐘作種子"),
    FAIR_SHUFFLE,
    seededBelow("Math.floor(Date.now() / 1000)"),
  ),
  "player-with-room": {
    title: phrase(
      "Give each card to a player with room",
      "每张牌随机给未满的一家",
      "每張牌隨機給未滿的一家",
    ),
    game: "bridge",
    runs: 10_000,
    source: PLAYER_WITH_ROOM,
  },
  "fair-ships": rowStarter(
    phrase("Ships: draw again if taken", "放船：被占就重抽", "放船：被佔就重抽"),
    "below(20)",
  ),
  "next-free-slot": rowStarter(
    phrase(
      "Ships: take the next free slot",
      "放船：被占就用下一个空格",
      "放船：被佔就用下一個空格",
    ),
    "(slot + 1) % 20",
  ),
  "one-ship-at-a-time": {
    title: phrase("A fleet: place one ship at a time", "舰队：一艘一艘地放", "艦隊：一艘一艘地放"),
    game: "small-grid",
    runs: 20_000,
    source: ONE_SHIP_AT_A_TIME,
  },
};
