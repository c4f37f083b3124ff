// The controls of a form. Each knows the words that it adds to the command, and can show an error.

import { button, element, newId, setAttributes, setChildren } from "../dom.js";
import { phrase } from "../language.js";

/** @import { Attributes } from "../dom.js" */
/** @import { Phrase } from "../language.js" */

/**
 * @typedef {object} Options
 * @property {string} name What the form calls it. If this is a flag, the value goes after that flag.
 * @property {Phrase} label
 * @property {Phrase} [hint] A line of help under the control.
 * @property {boolean} [isHalf] Whether it shares its row with another.
 */

const CHOOSE_FILE = phrase("Choose a file…", "选择文件…", "選擇檔案…");
const REMOVE = phrase("Remove", "移除", "移除");

/** A labelled control. */
export class Field {
  /**
   * @param {Options} options
   * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} input
   * @param {HTMLElement} shown The input, or something that holds it.
   */
  constructor({ name, label, hint, isHalf }, input, shown = input) {
    const id = newId();
    this.name = name;
    this.isFlag = name.startsWith("--");
    this.input = input;
    this.error = element("p", { class: "error", id: `${id}-error`, role: "alert" });
    // Without `autocomplete="off"`, a browser may store what was typed, such as a seed.
    setAttributes(input, {
      id,
      name,
      autocomplete: "off",
      "aria-describedby": `${id}-error ${id}-hint`,
    });
    this.node = element(
      "div",
      { class: isHalf ? "field half" : "field" },
      element("label", { for: id }, label),
      shown,
      this.error,
      element("p", { class: "hint", id: `${id}-hint` }, hint ?? ""),
    );
  }

  get value() {
    return this.input.value.trim();
  }

  /** @returns {string[]} */
  words() {
    if (!this.isFlag || this.value === "") {
      return [];
    }
    // A value that begins with a dash would be taken for another flag.
    return this.value.startsWith("-") ? [`${this.name}=${this.value}`] : [this.name, this.value];
  }

  /** @returns {File[]} */
  files() {
    return [];
  }

  /** @param {Phrase | string} message An empty one takes the error away. */
  showError(message) {
    setChildren(this.error, message);
    this.input.ariaInvalid = String(message !== "");
  }
}

/** @type {Attributes} */
const PLAIN_TEXT = { spellcheck: "false", autocapitalize: "off" };

/** @param {Options & { value?: string, example?: Phrase | string }} options */
export function textField(options) {
  const attributes = {
    ...PLAIN_TEXT,
    value: options.value ?? "",
    placeholder: options.example ?? "",
  };
  return new Field(options, element("input", attributes));
}

/**
 * A field for a whole number. The program judges its range, as it does in a terminal.
 * @param {Options & { value: number }} options
 */
export function numberField(options) {
  return new Field(options, element("input", { inputmode: "numeric", value: options.value }));
}

/**
 * A list to choose from. Each choice is a value and its label.
 * @param {Options & { choices: [string, Phrase | string][], value?: string }} options
 */
export function choiceField(options) {
  const select = element("select");
  for (const [value, label] of options.choices) {
    select.append(element("option", { value, selected: value === options.value }, label));
  }
  return new Field(options, select);
}

/** A switch for a flag that takes no value. */
export class SwitchField extends Field {
  /** @param {Options & { isOn?: boolean }} options */
  constructor(options) {
    const box = element("input", { type: "checkbox", checked: options.isOn ?? false });
    super(options, box);
    this.box = box;
    this.node.classList.add("switch");
  }

  words() {
    return this.box.checked ? [this.name] : [];
  }
}

/** A file from the user's disk, which may also be dropped on the control. */
export class FileField extends Field {
  /** @param {Options & { accept?: string, isMultiple?: boolean }} options */
  constructor(options) {
    const picker = element("input", {
      type: "file",
      accept: options.accept ?? "",
      multiple: options.isMultiple ?? false,
    });
    const caption = element("span", {}, CHOOSE_FILE);
    const remove = button({ class: "quiet", hidden: true }, REMOVE, () => {
      picker.value = "";
      picker.focus();
      picker.dispatchEvent(new Event("change", { bubbles: true }));
    });
    super(options, picker, element("div", { class: "picker" }, picker, caption, remove));
    this.picker = picker;
    picker.addEventListener("change", () => {
      const names = this.files().map((file) => file.name);
      setChildren(caption, names.length > 0 ? names.join(", ") : CHOOSE_FILE);
      remove.hidden = names.length === 0;
    });
  }

  files() {
    return [...(this.picker.files ?? [])];
  }

  words() {
    const paths = this.files().map(pathOf);
    return this.isFlag && paths.length > 0 ? [this.name, ...paths] : paths;
  }
}

/**
 * A file's name as a command must give it, so that it is not taken for a flag.
 * @param {File} file
 */
function pathOf(file) {
  return file.name.startsWith("-") ? `./${file.name}` : file.name;
}

/** Several lines of text, which the command reads as a file of the field's name. */
export class TextFileField extends Field {
  /** @param {Options & { value?: string, rows: number, flag?: string }} options */
  constructor(options) {
    super(
      options,
      element("textarea", { ...PLAIN_TEXT, rows: options.rows, wrap: "off" }, options.value ?? ""),
    );
    this.flag = options.flag;
  }

  files() {
    return [new File([this.input.value], this.name)];
  }

  words() {
    return this.flag ? [this.flag, this.name] : [this.name];
  }
}

/** A program's source, with numbered lines. It grows with its text. */
export class SourceField extends Field {
  /** @param {Options} options */
  constructor(options) {
    const area = element("textarea", { ...PLAIN_TEXT, wrap: "off" });
    const numbers = element("pre", { "aria-hidden": "true" });
    super(options, area, element("div", { class: "editor" }, numbers, area));
    this.area = area;
    this.numbers = numbers;
    area.addEventListener("input", () => this.numberLines());
  }

  /** @param {string} source */
  load(source) {
    this.area.value = source;
    this.numberLines();
  }

  numberLines() {
    const lines = this.area.value.split("\n");
    this.numbers.textContent = lines.map((_, place) => place + 1).join("\n");
    this.area.rows = lines.length;
  }
}

/**
 * Hides the text while a file is chosen in its place. A hidden field takes no part in the command.
 * @param {Field} text
 * @param {FileField} file
 */
export function preferFile(text, file) {
  file.picker.addEventListener("change", () => {
    text.node.hidden = file.files().length > 0;
  });
}

/** The field for `--seed`, which many views have. */
export function seedField() {
  return textField({
    name: "--seed",
    label: phrase("Seed", "种子", "種子"),
    example: phrase("None: new each time", "留空则每次不同", "留空則每次不同"),
    hint: phrase(
      "The same number gives the same result.",
      "填一个数（如 42），每次都得到相同的结果。",
      "填一個數（如 42），每次都得到相同的結果。",
    ),
  });
}

/** The field for `--encoding`, for a file that is not in UTF-8. */
export function encodingField() {
  return choiceField({
    name: "--encoding",
    label: phrase("The file's encoding", "文件编码", "檔案編碼"),
    choices: [
      [
        "",
        phrase("UTF-8, or as the file says", "UTF-8 或文件自己声明的", "UTF-8 或檔案自己宣告的"),
      ],
      ["gbk", "GBK"],
      ["big5", "Big5"],
      ["windows-1252", "Windows-1252"],
    ],
  });
}
