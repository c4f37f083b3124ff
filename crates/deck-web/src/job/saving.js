// Saving files, and asking before boards that cannot be dealt again are dropped.

import { button, element, newId } from "../dom.js";
import { phrase } from "../language.js";

/** @import { Phrase } from "../language.js" */

const SAVE = phrase("Save {0}", "保存 {0}", "儲存 {0}");
const QUESTION = phrase("Drop these boards?", "要丢弃这些牌吗？", "要捨棄這些牌嗎？");
const REASON = phrase(
  "A new deal gives other boards. These files have not been saved: {0}",
  "重新发牌会得到不同的牌。这些文件还没有保存：{0}",
  "重新發牌會得到不同的牌。這些檔案還沒有儲存：{0}",
);
const KEEP = phrase("Keep them", "保留", "保留");
const DROP = phrase("Drop them", "丢弃", "捨棄");

/** A browser may ask where to save before it reads the file, so the address must last a while. */
const MILLISECONDS_TO_SAVE = 600_000;

/**
 * The files of unseeded boards that have not been saved yet, in all the views.
 * @type {Set<File>}
 */
export const unsaved = new Set();

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) {
    event.preventDefault();
  }
});

/**
 * @param {File} file
 * @param {Phrase} [purpose] Whom or what the file is for.
 */
export function saveButton(file, purpose) {
  const label = element(
    "span",
    {},
    element("b", {}, SAVE.with(file.name)),
    element("small", {}, purpose ?? ""),
  );
  const made = button({ class: "save", "data-file": file.name }, label, () => {
    // With this type, the browser saves the file under its own name, and never shows it.
    const address = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
    element("a", { href: address, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(address), MILLISECONDS_TO_SAVE);
    unsaved.delete(file);
    made.classList.add("saved");
  });
  return made;
}

/**
 * Whether these files may be dropped. It asks if any of them are unsaved boards.
 * @param {File[]} files
 * @returns {Promise<boolean>}
 */
export async function mayDrop(files) {
  const names = files.filter((file) => unsaved.has(file)).map((file) => file.name);
  if (names.length === 0) {
    return true;
  }
  const id = newId();
  const dialog = element(
    "dialog",
    { "aria-labelledby": id },
    element("h2", { id }, QUESTION),
    element("p", {}, REASON.with(names.join(", "))),
  );
  const keep = button({ class: "primary keep", autofocus: true }, KEEP, () => dialog.close());
  const drop = button({ class: "drop" }, DROP, () => dialog.close("drop"));
  dialog.append(element("div", { class: "buttons" }, drop, keep));
  document.body.append(dialog);
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  return dialog.returnValue === "drop";
}
