// The page's three languages, and the one that is chosen.

import { recall, remember } from "./storage.js";

/** Each language's tag in HTML, its locale for the programs, and its own name. */
export const LANGUAGES = [
  { tag: "en", locale: "en_US.UTF-8", name: "English" },
  { tag: "zh-Hans", locale: "zh_CN.UTF-8", name: "简体中文" },
  { tag: "zh-Hant", locale: "zh_TW.UTF-8", name: "繁體中文" },
];

let chosen = LANGUAGES.find(({ tag }) => tag === recall("language")) ?? browsersLanguage();

function browsersLanguage() {
  // This gives "zh-TW" and "zh-HK" the script "Hant", and a bare "zh" the script "Hans".
  const { language, script } = new Intl.Locale(navigator.language).maximize();
  return LANGUAGES.find(({ tag }) => tag === `${language}-${script}`) ?? LANGUAGES[0];
}

export function chosenLanguage() {
  return chosen;
}

/** @param {number} place The language's place in `LANGUAGES`. */
export function chooseLanguage(place) {
  chosen = LANGUAGES[place];
  remember("language", chosen.tag);
}

/** Some words in all three languages. As a string, it is in the chosen one. */
export class Phrase {
  /**
   * @param {string[]} texts One for each of `LANGUAGES`.
   * @param {(Phrase | string | number)[]} values What stands for {0}, {1} and so on.
   */
  constructor(texts, values) {
    this.texts = texts;
    this.values = values;
  }

  /** @param {(Phrase | string | number)[]} values */
  with(...values) {
    return new Phrase(this.texts, values);
  }

  /** @returns {string} */
  toString() {
    const text = this.texts[LANGUAGES.indexOf(chosen)];
    return text.replace(/\{(\d)\}/g, (_, place) => String(this.values[place]));
  }
}

/**
 * @param {string} english
 * @param {string} simplified
 * @param {string} traditional
 */
export function phrase(english, simplified, traditional) {
  return new Phrase([english, simplified, traditional], []);
}
