// The grid of a game of Battleship: its marks, its map in colour, and its keys.

import { button, element, setAttributes, setChildren } from "../dom.js";
import { phrase } from "../language.js";

/**
 * What each shot showed, by its cell: "miss", "hit", or the length of the ship that it sank.
 * @typedef {Record<string, string>} Shots
 */

/**
 * The program's map: how many layouts fit, how many of them cover each cell, and the best shot.
 * @typedef {{ layouts: string, cells: string[][], best: string | null }} ChanceMap
 */

export const MISS = phrase("Miss", "未中", "未中");
export const HIT = phrase("Hit", "击中", "擊中");
export const SANK = phrase("Sank {0}", "击沉 {0}", "擊沉 {0}");
export const BEST_SHOT = phrase("Best shot", "最佳射击", "最佳射擊");
const GRID = phrase("The other player's sea", "对方的海域", "對方的海域");
const CELL = phrase("{0}: {1}", "{0}：{1}", "{0}：{1}");

const ROW_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {Record<string, string>} */
const MARK_KEYS = { m: "miss", h: "hit" };

export class ShotGrid {
  /** @param {(cell: string, mark?: string) => void} shoot Without a mark, the chosen one is meant. */
  constructor(shoot) {
    this.shoot = shoot;
    /** @type {HTMLButtonElement[][]} */
    this.buttons = [];
    this.node = element("div", { class: "grid", role: "group", "aria-label": GRID });
    this.resize(10, 10);
  }

  /**
   * @param {number} rows
   * @param {number} columns
   */
  resize(rows, columns) {
    if (rows === this.buttons.length && columns === this.buttons[0].length) {
      return;
    }
    this.buttons = [];
    this.node.style.setProperty("--columns", String(columns));
    setChildren(this.node, element("span"));
    for (let column = 0; column < columns; column += 1) {
      this.node.append(element("span", { "aria-hidden": "true" }, String(column + 1)));
    }
    for (let row = 0; row < rows; row += 1) {
      const cells = Array.from({ length: columns }, (_, column) => this.cellButton(row, column));
      this.buttons.push(cells);
      this.node.append(element("span", { "aria-hidden": "true" }, ROW_LETTERS[row]), ...cells);
    }
    this.buttons[0][0].tabIndex = 0;
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  cellButton(row, column) {
    const cell = `${ROW_LETTERS[row]}${column + 1}`;
    const made = button({ value: cell, tabindex: -1 }, "", () => this.shoot(cell));
    // Tab stops at only one cell, the last that was used, and the arrows move among them.
    made.addEventListener("focus", () => {
      for (const other of this.buttons.flat()) {
        other.tabIndex = other === made ? 0 : -1;
      }
    });
    made.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) {
        return;
      }
      if (event.key in ARROWS) {
        const [down, across] = ARROWS[event.key];
        this.buttons[row + down]?.[column + across]?.focus();
        event.preventDefault();
      } else if (/^[mh1-9]$/i.test(event.key)) {
        this.shoot(cell, MARK_KEYS[event.key.toLowerCase()] ?? event.key);
      }
    });
    return made;
  }

  /**
   * @param {Shots} shots
   * @param {ChanceMap | null} map
   */
  show(shots, map) {
    if (map) {
      this.resize(map.cells.length, map.cells[0].length);
    }
    // The colours run up to the best shot's chance, so that they differ well in every position.
    const hottest = map?.best ? chanceAt(map, map.best) : 1;
    for (const cell of this.buttons.flat()) {
      const mark = shots[cell.value];
      if (mark) {
        showMark(cell, mark);
      } else if (map) {
        showChance(cell, chanceAt(map, cell.value), hottest, cell.value === map.best);
      } else {
        setAttributes(cell, { class: "", "aria-label": cell.value });
        setChildren(cell);
      }
    }
  }
}

/**
 * The share of the layouts that have a ship in a cell.
 * @param {ChanceMap} map
 * @param {string} cell
 */
export function chanceAt(map, cell) {
  const row = map.cells[ROW_LETTERS.indexOf(cell[0])];
  return Number(row[Number(cell.slice(1)) - 1]) / Number(map.layouts);
}

/**
 * @param {HTMLButtonElement} cell
 * @param {string} mark
 */
function showMark(cell, mark) {
  if (mark === "miss" || mark === "hit") {
    setAttributes(cell, {
      class: mark,
      "aria-label": CELL.with(cell.value, mark === "miss" ? MISS : HIT),
    });
    setChildren(cell);
  } else {
    setAttributes(cell, { class: "sunk", "aria-label": CELL.with(cell.value, SANK.with(mark)) });
    setChildren(cell, mark);
  }
}

/**
 * @param {HTMLButtonElement} cell
 * @param {number} chance
 * @param {number} hottest
 * @param {boolean} isBest
 */
function showChance(cell, chance, hottest, isBest) {
  const percent = String(Math.round(100 * chance));
  const heat = chance / hottest;
  const figure = isBest ? CELL.with(BEST_SHOT, `${percent}%`) : `${percent}%`;
  setAttributes(cell, {
    class: "chance",
    style: `--heat: ${heat}`,
    "aria-label": CELL.with(cell.value, figure),
  });
  cell.classList.toggle("best", isBest);
  // Past this heat the colour is light enough to need dark figures.
  cell.classList.toggle("light", heat > 0.5);
  setChildren(cell, chance > 0 ? percent : "");
}
