// The command that a view runs, which can be copied, edited, or sent as a link.

import { button, element, newId, setChildren } from "../dom.js";
import { phrase } from "../language.js";
import { COPY, copyButton } from "./clipboard.js";

/** @import { Phrase } from "../language.js" */

const COMMAND = phrase("The command, which you can edit", "命令（可以修改）", "指令（可以修改）");
const RUN = phrase("Run", "运行", "執行");
const COPY_LINK = phrase("Copy link", "复制链接", "複製連結");

/** Nobody makes up a seed of 16 digits for a lesson. It came from the system, and may be secret. */
const SECRET_SEED = /--seed[\s="']+(0x)?[\da-f]{16}/i;

export class CommandBar {
  /** @param {() => unknown} run */
  constructor(run) {
    const id = newId();
    this.needsFiles = false;
    this.input = element("textarea", {
      name: "command",
      rows: 1,
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
      enterkeyhint: "go",
      "aria-label": COMMAND,
      "aria-describedby": id,
      title: COMMAND,
    });
    // An unseen copy of the text lies under the input, and makes the bar as tall as the text needs.
    this.sizer = element("span", { "aria-hidden": "true" });
    this.link = copyButton({ class: "copy-link" }, COPY_LINK, () => this.address());
    this.error = element("p", { class: "error", id, role: "alert" });
    const copy = copyButton({ class: "copy-command" }, COPY, () => this.line);
    this.node = element(
      "div",
      { class: "command" },
      element(
        "div",
        { class: "terminal" },
        element("div", { class: "line" }, this.sizer, this.input),
        element("div", { class: "buttons" }, button({ class: "run" }, RUN, run), copy, this.link),
      ),
      this.error,
    );

    this.input.addEventListener("input", () => this.refresh());
    this.input.addEventListener("keydown", (event) => {
      // While Chinese is being typed, Enter only chooses a word.
      if (event.key === "Enter" && !event.isComposing) {
        event.preventDefault();
        run();
      }
    });
  }

  get line() {
    return this.input.value;
  }

  /**
   * @param {string} line
   * @param {boolean} needsFiles A link cannot carry files, so none is offered then.
   */
  show(line, needsFiles) {
    this.input.value = line;
    this.needsFiles = needsFiles;
    this.refresh();
  }

  refresh() {
    this.sizer.textContent = `${this.line} `;
    this.link.hidden = this.needsFiles || SECRET_SEED.test(this.line);
  }

  address() {
    return `${location.href.split("#")[0]}#${encodeURIComponent(this.line)}`;
  }

  /** @param {Phrase | string} message An empty one takes the error away. */
  showError(message) {
    setChildren(this.error, message);
    this.input.ariaInvalid = String(message !== "");
  }
}
