// Showing what a program wrote: its text, its JSON and its pages.

import { button, element } from "../dom.js";
import { phrase } from "../language.js";
import { COPY, copyButton } from "./clipboard.js";
import { saveButton } from "./saving.js";

/** @import { Phrase } from "../language.js" */
/** @import { Outcome } from "../running/programs.js" */

/** Laying out much more text than this would freeze the page. */
const MOST_BYTES_SHOWN = 250_000;
/** A hand record of this size has about a thousand boards. */
const MOST_BYTES_FRAMED = 2_000_000;
const TOO_LARGE = phrase(
  "This page is too large to show here. Save it to see it.",
  "这一页太大，无法在这里显示。保存后即可查看。",
  "這一頁太大，無法在這裡顯示。儲存後即可查看。",
);
const CUT_SHORT = phrase(
  "This is only the beginning. Save the output to see all of it.",
  "这里只显示了开头。保存输出即可看到全部内容。",
  "這裡只顯示了開頭。儲存輸出即可看到全部內容。",
);
const PRINT = phrase("Print", "打印", "列印");

/**
 * What a command printed, as a terminal would show it, and its files to save.
 * @param {Outcome} outcome
 */
export async function plainOutput({ output, files }) {
  const shown = element(
    "div",
    { class: "stack" },
    toolbar(...files.map((file) => saveButton(file))),
  );
  if (output.size > 0) {
    shown.append(await textSheet(new File([output], "output.txt")));
  }
  return shown;
}

/**
 * A file's text, with buttons to copy and save it.
 * @param {File} file
 */
export async function textSheet(file) {
  const text = await file.slice(0, MOST_BYTES_SHOWN).text();
  const printed = element("pre", { class: "printed", tabindex: 0 }, text);
  const actions = toolbar(saveButton(file));
  if (file.size > MOST_BYTES_SHOWN) {
    actions.prepend(element("p", { class: "hint" }, CUT_SHORT));
  } else {
    actions.prepend(copyButton({ class: "copy-output" }, COPY, () => text));
  }
  return element("div", { class: "sheet" }, actions, printed);
}

/**
 * A program's messages, cut short if there are too many to lay out.
 * @param {string} messages
 */
export function shortened(messages) {
  return messages.length > MOST_BYTES_SHOWN
    ? `${messages.slice(0, MOST_BYTES_SHOWN)}…`
    : messages.trimEnd();
}

/** @param {HTMLElement[]} buttons */
export function toolbar(...buttons) {
  return element("div", { class: "toolbar" }, ...buttons);
}

/**
 * The objects of output that has one on each line. It is empty if the output is anything else.
 * @param {Blob | undefined} output
 * @returns {Promise<any[]>}
 */
export async function jsonLines(output) {
  if (!output || output.size > MOST_BYTES_SHOWN) {
    return [];
  }
  const lines = (await output.text()).trim().split("\n");
  try {
    return lines.map((line) => JSON.parse(line));
  } catch {
    return [];
  }
}

/**
 * The first file that a command wrote with this extension.
 * @param {Outcome} outcome
 * @param {string} extension
 */
export function fileOf(outcome, extension) {
  return outcome.files.find((file) => file.name.endsWith(extension));
}

/**
 * A page that a program wrote, under the buttons that save the run's files and print that page.
 * @param {File} file
 * @param {Phrase} title
 * @param {HTMLElement[]} saveButtons
 */
export async function pageWithButtons(file, title, saveButtons) {
  if (file.size > MOST_BYTES_FRAMED) {
    return element(
      "div",
      { class: "stack" },
      toolbar(...saveButtons),
      element("p", { class: "notes" }, TOO_LARGE),
    );
  }
  const frame = await pageFrame(file, title);
  const print = button({ class: "print" }, PRINT, () => frame.contentWindow?.print());
  return element("div", { class: "stack" }, toolbar(...saveButtons, print), frame);
}

/**
 * A frame that runs no script, and is as tall as its page.
 * @param {File} file
 * @param {Phrase} title
 */
async function pageFrame(file, title) {
  const sandbox = "allow-same-origin allow-modals";
  const frame = element("iframe", { class: "paper", title, sandbox, srcdoc: await file.text() });
  frame.addEventListener("load", () => {
    const root = frame.contentDocument?.documentElement;
    if (root) {
      const observer = new ResizeObserver(() => {
        frame.style.height = `${root.offsetHeight + 1}px`;
      });
      observer.observe(root);
    }
  });
  return frame;
}
