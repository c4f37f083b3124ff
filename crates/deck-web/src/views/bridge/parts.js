// The fields and the picture that several of the bridge views have.

import { choiceField, numberField, SwitchField, textField } from "../../job/fields.js";
import { fileOf, pageWithButtons } from "../../job/output.js";
import { saveButton } from "../../job/saving.js";
import { phrase } from "../../language.js";

/** @import { Phrase } from "../../language.js" */
/** @import { Outcome } from "../../running/programs.js" */

export const SEATS = {
  north: phrase("North", "北", "北"),
  east: phrase("East", "东", "東"),
  south: phrase("South", "南", "南"),
  west: phrase("West", "西", "西"),
};

const ANY_HAND = phrase("Any hand", "任意牌", "任意牌");
const TERMS = phrase(
  "Write a hand as players do: 15-17 balanced, 5+ spades, 4-card major, has SAK, or AKQ2 K98 T4 J765.",
  "用英文术语描述一手牌：15-17 balanced、5+ spades、4-card major、has SAK，或 AKQ2 K98 T4 J765。",
  "用英文術語描述一手牌：15-17 balanced、5+ spades、4-card major、has SAK，或 AKQ2 K98 T4 J765。",
);
const HAND_RECORD = phrase("The hand record", "牌型记录", "牌型紀錄");

/** @type {Record<string, Phrase>} */
const PURPOSES = {
  pbn: phrase("For the scorer", "给计分软件", "給計分軟體"),
  dup: phrase("For the dealing machine", "给发牌机", "給發牌機"),
  seed: phrase("Secret until after play", "打完之前请保密", "打完之前請保密"),
  html: phrase("The page below", "即下面这一页", "即下面這一頁"),
  lin: phrase("For Bridge Base Online", "给 BBO", "給 BBO"),
};

/** @type {[string, string][]} */
export const MACHINE_FORMATS = [
  ["dup", "Duplimate (.dup)"],
  ["dlm", "Duplimate (.dlm)"],
  ["bri", "BRI (.bri)"],
  ["dge", "DGE (.dge)"],
];

/**
 * A field for each seat's description. The last has the help for them all.
 * @param {Record<string, string>} examples What some seats start with.
 */
export function seatFields(examples) {
  const fields = [];
  for (const [seat, label] of Object.entries(SEATS)) {
    const hint = seat === "west" ? TERMS : undefined;
    const field = textField({
      name: `--${seat}`,
      label,
      hint,
      value: examples[seat],
      example: ANY_HAND,
    });
    field.node.classList.add("seat");
    fields.push(field);
  }
  return fields;
}

/** @param {number} value */
export function boardsField(value) {
  return numberField({
    name: "--count",
    label: phrase("Boards", "副数", "副數"),
    value,
    isHalf: true,
  });
}

/** @param {boolean} isOn */
export function solveField(isOn) {
  return new SwitchField({
    name: "--double-dummy",
    label: phrase("Add makeable contracts and par", "加上可成定约与最佳分", "加上可成合約與最佳分"),
    isOn,
  });
}

export function vulnerableField() {
  return choiceField({
    name: "--vulnerable",
    label: phrase("Vulnerable", "局况", "身價"),
    isHalf: true,
    choices: [
      ["", phrase("None", "双方无局", "雙方無身價")],
      ["ns", phrase("North-South", "南北有局", "南北有身價")],
      ["ew", phrase("East-West", "东西有局", "東西有身價")],
      ["all", phrase("Both", "双方有局", "雙方有身價")],
    ],
  });
}

/**
 * The files of some boards to save, above their hand record.
 * @param {Outcome} outcome
 */
export async function drawBoards(outcome) {
  const record = fileOf(outcome, ".html");
  if (!record || outcome.output.size > 0) {
    return null;
  }
  const buttons = outcome.files.map((file) => saveButton(file, purposeOf(file)));
  return pageWithButtons(record, HAND_RECORD, buttons);
}

/** @param {File} file */
function purposeOf(file) {
  const extension = file.name.slice(file.name.lastIndexOf(".") + 1);
  const isForMachine = MACHINE_FORMATS.some(([format]) => format === extension);
  return PURPOSES[isForMachine ? "dup" : extension];
}
