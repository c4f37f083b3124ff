// Drawings of playing cards. A card is named as in the programs' JSON: "SA", "HT", "BJ" or "RJ".

import { element, shape } from "./dom.js";
import { phrase } from "./language.js";

/** @import { Phrase } from "./language.js" */

/**
 * Each suit's name, and its outline in a square of 100.
 * @type {Record<string, { name: Phrase, outline: string }>}
 */
const SUITS = {
  S: {
    name: phrase("{0} of spades", "黑桃{0}", "黑桃{0}"),
    outline:
      "M50 2C30 26 6 40 6 60c0 12 9 20 20 20 8 0 15-4 19-10-1 12-5 20-12 27h34c-7-7-11-15-12-27 " +
      "4 6 11 10 19 10 11 0 20-8 20-20C94 40 70 26 50 2z",
  },
  H: {
    name: phrase("{0} of hearts", "红桃{0}", "紅心{0}"),
    outline:
      "M50 96C24 68 4 52 4 30 4 16 15 6 28 6c10 0 18 6 22 16C54 12 62 6 72 6c13 0 24 10 24 24 0 22-20 38-46 66z",
  },
  D: {
    name: phrase("{0} of diamonds", "方块{0}", "方塊{0}"),
    outline: "M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0z",
  },
  C: {
    name: phrase("{0} of clubs", "梅花{0}", "梅花{0}"),
    outline:
      "M50 2a22 22 0 1 0 0 44 22 22 0 1 0 0-44zM24 37a22 22 0 1 0 0 44 22 22 0 1 0 0-44z" +
      "M76 37a22 22 0 1 0 0 44 22 22 0 1 0 0-44zM42 40 40 58h6c0 18-4 30-13 39h34c-9-9-13-21-13-39h6l-2-18z",
  },
};

/** @type {Record<string, Phrase>} */
const JOKERS = {
  BJ: phrase("Small joker", "小王", "小王"),
  RJ: phrase("Big joker", "大王", "大王"),
};

/**
 * The heights of the pips on a card of 100 by 140: those in both side columns, and those between.
 * @type {Record<string, { sides: number[], middle: number[] }>}
 */
const PIPS = {
  2: { sides: [], middle: [34, 106] },
  3: { sides: [], middle: [34, 70, 106] },
  4: { sides: [34, 106], middle: [] },
  5: { sides: [34, 106], middle: [70] },
  6: { sides: [34, 70, 106], middle: [] },
  7: { sides: [34, 70, 106], middle: [52] },
  8: { sides: [34, 70, 106], middle: [52, 88] },
  9: { sides: [30, 56, 84, 110], middle: [70] },
  T: { sides: [30, 56, 84, 110], middle: [43, 97] },
};

/**
 * What each court card wears in place of a portrait.
 * @type {Record<string, string>}
 */
const HEADWEAR = {
  K: "M36 58 33 38l10 9 7-15 7 15 10-9-3 20zM36 60h28v4H36zM48.5 22h3v3h3v3h-3v4h-3v-4h-3v-3h3z",
  Q: "M37 58 33 42q7 9 9-5 5 12 8-5 3 17 8 5 2 14 9 5l-4 16zM37 60h26v4H37zM50 24l3 4-3 4-3-4z",
  J: "M36 58q-3-16 13-16 17 0 15 16zM34 60h32v4H34zM52 41q0-14 15-16-1 13-15 16z",
};
const JESTERS_CAP =
  "M40 88C40 72 36 64 29 68c2-14 16-12 21 2-2-12 0-22 6-28 6 6 8 16 6 28 5-14 19-16 21-2-7-4-11 4-11 20z" +
  "M39 91h34v6H39zM29 68a4 4 0 1 0 .1 0zM83 68a4 4 0 1 0 .1 0zM56 35a4 4 0 1 0 .1 0z";
const HALF_TURN = "rotate(180 50 70)";

/**
 * A suit's sign, with its centre at a point.
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function suitSign(suit, x, y, size) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`;
  return shape("path", { d: SUITS[suit].outline, transform });
}

/** @param {string} name */
function card(name) {
  const [suit, rank] = name;
  const drawing = blankCard(name, "0 0 100 140");
  if (name in JOKERS) {
    for (const [place, letter] of [..."JOKER"].entries()) {
      drawing.append(shape("text", { class: "joker", x: 14, y: 22 + 18 * place }, letter));
    }
    drawing.append(shape("path", { d: JESTERS_CAP, transform: "translate(3 6)" }));
  } else {
    const turned = shape("g", { transform: HALF_TURN }, ...corner(suit, indexOf(rank)));
    drawing.append(...corner(suit, indexOf(rank)), turned, ...face(suit, rank));
  }
  return drawing;
}

/**
 * A card's suit and rank alone, on a small plate.
 * @param {string} name
 */
export function cardLabel(name) {
  const [suit, rank] = name;
  const drawing = blankCard(name, "0 0 66 36");
  drawing.append(suitSign(suit, 17, 18, 22), shape("text", { x: 45, y: 27 }, indexOf(rank)));
  return drawing;
}

/**
 * @param {string} name
 * @param {string} viewBox
 */
function blankCard(name, viewBox) {
  const [suit, rank] = name;
  const isRed = suit === "H" || suit === "D" || name === "RJ";
  return shape("svg", {
    class: isRed ? "card red" : "card",
    viewBox,
    role: "img",
    "aria-label": JOKERS[name] ?? SUITS[suit].name.with(indexOf(rank)),
    "data-card": name,
  });
}

/**
 * A rank as it is printed in a card's corner.
 * @param {string} rank
 */
function indexOf(rank) {
  return rank === "T" ? "10" : rank;
}

/**
 * @param {string} suit
 * @param {string} index
 */
function corner(suit, index) {
  const squeeze = index === "10" ? { textLength: 23, lengthAdjust: "spacingAndGlyphs" } : undefined;
  return [shape("text", { x: 15, y: 27, ...squeeze }, index), suitSign(suit, 15, 42, 18)];
}

/**
 * The middle of a card.
 * @param {string} suit
 * @param {string} rank
 */
function face(suit, rank) {
  if (rank === "A") {
    return [suitSign(suit, 50, 70, 46)];
  }
  if (rank in HEADWEAR) {
    return [
      shape("rect", { class: "court", x: 29, y: 16, width: 42, height: 108, rx: 4 }),
      shape("path", { class: "gilt", d: HEADWEAR[rank] }),
      suitSign(suit, 50, 90, 32),
    ];
  }
  const { sides, middle } = PIPS[rank];
  return [
    ...sides.flatMap((y) => [pip(suit, 37, y), pip(suit, 63, y)]),
    ...middle.map((y) => pip(suit, 50, y)),
  ];
}

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 */
function pip(suit, x, y) {
  const isInLowerHalf = y > 70;
  return shape(
    "g",
    { transform: `rotate(${isInLowerHalf ? 180 : 0} ${x} ${y})` },
    suitSign(suit, x, y, 18),
  );
}

/**
 * Cards in a row, each lying on the one before.
 * @param {string[]} names
 */
export function hand(names) {
  const row = element("div", { class: "hand" });
  for (const [place, name] of names.entries()) {
    row.append(element("span", { style: `--place: ${place}` }, card(name)));
  }
  return row;
}

/**
 * A table with a few cards on it, for a view that has no result yet.
 * @param {Phrase} advice
 */
export function emptyTable(advice) {
  const fan = element(
    "div",
    { class: "fan", "aria-hidden": "true" },
    ...["CJ", "DQ", "HK", "SA"].map(card),
  );
  return element("div", { class: "felt empty" }, fan, element("p", {}, advice));
}
