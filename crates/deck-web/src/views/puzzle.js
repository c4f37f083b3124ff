// The picture puzzle: choose a photo, and play it or save it.

import { element } from "../dom.js";
import { FileField, numberField, seedField } from "../job/fields.js";
import { Job } from "../job/job.js";
import { fileOf, toolbar } from "../job/output.js";
import { saveButton } from "../job/saving.js";
import { phrase } from "../language.js";

/** @import { Outcome } from "../running/programs.js" */

const GAME = phrase("The puzzle", "拼图", "拼圖");
const PURPOSE = phrase("One file to play anywhere", "一个文件，随处可玩", "一個檔案，隨處可玩");

export function puzzle() {
  const photo = new FileField({
    name: "photo",
    label: phrase("Photo", "照片", "照片"),
    hint: phrase("It never leaves your computer.", "照片不会上传。", "照片不會上傳。"),
    accept: ".png,.jpg,.jpeg,.webp,.gif,.bmp,.tif,.tiff",
  });
  const grid = numberField({
    name: "--grid",
    label: phrase("Rows and columns", "行列数", "行列數"),
    value: 3,
  });
  return new Job({
    fields: [photo, grid, seedField()],
    command: (words) => ["picture-puzzle", ...words, "-o", "puzzle.html"],
    action: phrase("Scramble", "打乱", "打亂"),
    live: "random",
    suspect: () => photo,
    draw,
  });
}

/** @param {Outcome} outcome */
async function draw(outcome) {
  const game = fileOf(outcome, ".html");
  // The game is the only page whose script may run, so no other program may have written it.
  if (!game || outcome.commands.some(([program]) => program !== "picture-puzzle")) {
    return null;
  }
  const frame = element("iframe", {
    class: "paper puzzle",
    title: GAME,
    srcdoc: await game.text(),
  });
  const buttons = outcome.files.map((file) =>
    saveButton(file, file === game ? PURPOSE : undefined),
  );
  return element("div", { class: "stack" }, frame, toolbar(...buttons));
}
