// A game of Battleship in progress: mark each shot, and see the exact map and the best next shot.

import { button, element, setChildren } from "../dom.js";
import { SwitchField, textField } from "../job/fields.js";
import { Job } from "../job/job.js";
import { jsonLines } from "../job/output.js";
import { phrase } from "../language.js";
import { recall, remember } from "../storage.js";
import { BEST_SHOT, chanceAt, HIT, MISS, SANK, ShotGrid } from "./shot-grid.js";

/** @import { Phrase } from "../language.js" */
/** @import { Outcome } from "../running/programs.js" */
/** @import { ChanceMap, Shots } from "./shot-grid.js" */

const MARK_AS = phrase("A tap marks", "点一下标记为", "點一下標記為");
const UNDO = phrase("Undo", "撤销", "復原");
const NEW_GAME = phrase("New game", "新的一局", "新的一局");
const LAYOUTS = phrase("Layouts that fit", "符合的布局", "符合的佈局");
const NOTHING_LEFT = phrase("All sunk", "全部击沉", "全部擊沉");
const HELP = phrase(
  "Each figure is the exact chance of a ship, in percent. Tap a mark again to take it off. " +
    "Keys: the arrows, M for a miss, H for a hit, and a ship's length for a sinking.",
  "每个数字是该格有船的精确概率（%）。再点一次可去掉标记。键盘：方向键移动，M 未中，H 击中，数字键表示击沉该长度的船。",
  "每個數字是該格有船的精確機率（%）。再點一次可去掉標記。鍵盤：方向鍵移動，M 未中，H 擊中，數字鍵表示擊沉該長度的船。",
);

/** The key under which the browser keeps the game. */
const STORED = "battleship";
/** Undo goes back this far, which is several whole games. */
const MOST_STEPS_KEPT = 300;

export function bestShot() {
  return new Game(recall(STORED) ?? {}).job;
}

class Game {
  /** @param {{ board?: string, fleet?: string, isApart?: boolean, isAnnounced?: boolean, history?: Shots[], size?: [number, number] }} stored */
  constructor(stored) {
    /** The shots after each step of the game. The last is the present. */
    this.history = stored.history ?? [{}];
    this.mark = "miss";
    /** @type {ChanceMap | null} */
    this.map = null;
    this.board = textField({
      name: "--board",
      label: phrase("Board", "棋盘", "棋盤"),
      value: stored.board ?? "10x10",
      isHalf: true,
    });
    this.fleet = textField({
      name: "--fleet",
      label: phrase("Ships' lengths", "各船长度", "各船長度"),
      value: stored.fleet ?? "5,4,3,3,2",
      isHalf: true,
    });
    this.apart = new SwitchField({
      name: "--no-touch",
      label: phrase("Ships may not touch", "船与船不能相邻", "船與船不能相鄰"),
      isOn: stored.isApart,
    });
    this.announced = new SwitchField({
      name: "--afloat",
      label: phrase("Every sinking is announced", "每次击沉都会宣布", "每次擊沉都會宣布"),
      hint: HELP,
      isOn: stored.isAnnounced ?? true,
    });

    this.grid = new ShotGrid((cell, mark) => this.shoot(cell, mark ?? this.mark));
    this.grid.resize(...(stored.size ?? [10, 10]));
    this.marks = element("div", { class: "marks", role: "radiogroup", "aria-label": MARK_AS });
    this.summary = element("dl", { class: "summary", "aria-live": "polite" });
    this.error = element("p", { class: "error", role: "alert" });
    this.undo = button({ class: "undo" }, UNDO, () => this.takeBack());
    this.job = new Job({
      fields: [this.board, this.fleet, this.apart, this.announced],
      command: (words) => [
        "battleship-place",
        "--map",
        ...words,
        ...shotWords(this.shots),
        "--format",
        "json",
      ],
      live: "fixed",
      layout: "result-first",
      stage: this.stage(),
      suspect: () => (Object.keys(this.shots).length > 0 ? this : undefined),
      onFailure: () => this.showMap(null),
      draw: (outcome, isEdited) => this.draw(outcome, isEdited),
    });
    this.fleet.input.addEventListener("change", () => this.showMarks());
    this.showMarks();
    this.showMap(null);
  }

  get shots() {
    return this.history[this.history.length - 1];
  }

  stage() {
    const newGame = button({ class: "new-game" }, NEW_GAME, () => this.step({}));
    const side = element(
      "div",
      { class: "side" },
      this.summary,
      element("div", { class: "buttons" }, this.undo, newGame),
    );
    const water = element("div", { class: "water" }, this.grid.node);
    return element(
      "div",
      { class: "sea" },
      element("div", { class: "game" }, this.marks, water, side, this.error),
    );
  }

  /** Offers a miss, a hit, and a sinking for each length of ship. */
  showMarks() {
    // A fleet that is given by its name does not show its lengths.
    const lengths = new Set(this.fleet.value.match(/\d+/g) ?? ["5", "4", "3", "2", "1"]);
    this.mark = "miss";
    setChildren(this.marks, this.markChoice("miss", MISS), this.markChoice("hit", HIT));
    for (const length of lengths) {
      this.marks.append(this.markChoice(length, SANK.with(length)));
    }
  }

  /**
   * @param {string} mark
   * @param {Phrase} label
   */
  markChoice(mark, label) {
    const radio = element("input", {
      type: "radio",
      name: "mark",
      value: mark,
      checked: mark === this.mark,
    });
    radio.addEventListener("change", () => {
      this.mark = mark;
    });
    return element("label", {}, radio, label);
  }

  /**
   * @param {string} cell
   * @param {string} mark
   */
  shoot(cell, mark) {
    const shots = { ...this.shots, [cell]: mark };
    if (this.shots[cell] === mark) {
      delete shots[cell];
    }
    this.step(shots);
  }

  /** @param {Shots} shots */
  step(shots) {
    this.history = [...this.history, shots].slice(-MOST_STEPS_KEPT);
    this.update();
  }

  takeBack() {
    if (this.history.length > 1) {
      this.history.pop();
      this.update();
    }
  }

  /** Shows the shots at once, on the old map, and asks the program for the new one. */
  update() {
    this.showError("");
    this.showMap(this.map);
    this.job.runFields();
  }

  /**
   * @param {Outcome} outcome
   * @param {boolean} isEdited
   */
  async draw(outcome, isEdited) {
    // An edited command may tell of other shots than the grid's, so its answer is shown as text.
    if (isEdited) {
      return null;
    }
    const [map] = await jsonLines(outcome.output);
    this.showMap(map);
    return element("div");
  }

  /**
   * Shows the game, and keeps it for the next visit.
   * @param {ChanceMap | null} map
   */
  showMap(map) {
    this.map = map;
    this.grid.show(this.shots, map);
    this.undo.ariaDisabled = String(this.history.length === 1);
    const best = element("dd", { class: "best-shot" }, "…");
    const layouts = element(
      "dd",
      { class: "layouts" },
      map ? BigInt(map.layouts).toLocaleString("en") : "…",
    );
    if (map?.best) {
      setChildren(
        best,
        map.best,
        " ",
        element("small", {}, `${(100 * chanceAt(map, map.best)).toFixed(1)}%`),
      );
    } else if (map) {
      setChildren(best, NOTHING_LEFT);
    }
    setChildren(
      this.summary,
      element("dt", {}, BEST_SHOT),
      best,
      element("dt", {}, LAYOUTS),
      layouts,
    );

    remember(STORED, {
      board: this.board.value,
      fleet: this.fleet.value,
      isApart: this.apart.box.checked,
      isAnnounced: this.announced.box.checked,
      history: this.history,
      size: [this.grid.buttons.length, this.grid.buttons[0].length],
    });
  }

  /** @param {Phrase | string} message An error in the shots, which stands under the grid. */
  showError(message) {
    setChildren(this.error, message);
  }
}

/**
 * The flags that tell the program of the shots.
 * @param {Shots} shots
 */
function shotWords(shots) {
  /** @type {Record<string, string[]>} */
  const lists = { miss: [], hit: [], sunk: [] };
  for (const [cell, mark] of Object.entries(shots)) {
    if (mark in lists) {
      lists[mark].push(cell);
    } else {
      lists.sunk.push(`${cell}:${mark}`);
    }
  }
  const given = Object.entries(lists).filter(([, cells]) => cells.length > 0);
  return given.flatMap(([flag, cells]) => [`--${flag}`, cells.join(",")]);
}
