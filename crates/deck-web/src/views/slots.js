// Battleship's textbook job: N ships in M slots.

import { element } from "../dom.js";
import { numberField, seedField } from "../job/fields.js";
import { Job } from "../job/job.js";
import { jsonLines } from "../job/output.js";
import { phrase } from "../language.js";

/** @import { Outcome } from "../running/programs.js" */

const SHIP_IN_SLOT = phrase(
  "Ship {0} is in slot {1}",
  "{0} 号船在第 {1} 格",
  "{0} 號船在第 {1} 格",
);
/** In a longer row, only the slots that hold a ship are drawn. */
const MOST_SLOTS_DRAWN = 500;

export function slots() {
  return new Job({
    fields: [
      numberField({
        name: "--ships",
        label: phrase("Ships", "船数", "船數"),
        value: 5,
        isHalf: true,
      }),
      numberField({
        name: "--slots",
        label: phrase("Slots", "格数", "格數"),
        value: 20,
        isHalf: true,
      }),
      seedField(),
    ],
    command: (words) => ["battleship-place", ...words, "--format", "json"],
    action: phrase("Place the ships", "放置", "放置"),
    live: "random",
    layout: "result-first",
    draw,
  });
}

/** @param {Outcome} outcome */
async function draw({ output }) {
  /** @type {{ slots?: string, positions: string[] }[]} */
  const layouts = await jsonLines(output);
  if (
    layouts.length !== 1 ||
    !layouts[0]?.slots ||
    layouts[0].positions.length > MOST_SLOTS_DRAWN
  ) {
    return null;
  }
  const { slots: count, positions } = layouts[0];
  // The slots' numbers stay strings, since they can be too large for JavaScript's numbers.
  let shown = positions;
  if (Number(count) <= MOST_SLOTS_DRAWN) {
    shown = Array.from({ length: Number(count) }, (_, slot) => String(slot));
  }
  const row = element(
    "ol",
    { class: "slots" },
    ...shown.map((slot) => drawSlot(slot, positions.indexOf(slot) + 1)),
  );
  return element("div", { class: "sea" }, row);
}

/**
 * @param {string} slot
 * @param {number} ship It is 0 for an empty slot.
 */
function drawSlot(slot, ship) {
  const number = element("small", {}, slot);
  if (ship === 0) {
    return element("li", { "aria-hidden": "true" }, element("span"), number);
  }
  const hull = element(
    "b",
    { class: "ship", role: "img", "aria-label": SHIP_IN_SLOT.with(ship, slot) },
    String(ship),
  );
  return element("li", {}, element("span", {}, hull), number);
}
