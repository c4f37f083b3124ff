// Buttons that copy text.

import { button, element, setChildren } from "../dom.js";
import { phrase } from "../language.js";

/** @import { Attributes } from "../dom.js" */
/** @import { Phrase } from "../language.js" */

export const COPY = phrase("Copy", "复制", "複製");
const COPIED = phrase("Copied", "已复制", "已複製");
const MILLISECONDS_TO_READ = 1500;

/**
 * @param {Attributes} attributes
 * @param {Phrase} label
 * @param {() => string} text
 */
export function copyButton(attributes, label, text) {
  const made = button({ ...attributes, "aria-live": "polite" }, label, () => {
    // `navigator.clipboard` is missing on a plain http host, such as a school's own server.
    const holder = element("textarea", { class: "unseen", readonly: true }, text());
    document.body.append(holder);
    holder.select();
    const isCopied = document.execCommand("copy");
    holder.remove();
    made.focus();
    if (isCopied) {
      setChildren(made, COPIED);
      setTimeout(() => setChildren(made, label), MILLISECONDS_TO_READ);
    }
  });
  return made;
}
