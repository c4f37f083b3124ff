// Command lines, written and read as a shell would: words, quotes, and `|` between commands.

import { phrase } from "../language.js";
import { Failure } from "./worker.js";

const OPEN_QUOTE = phrase(
  "A quotation mark is not closed.",
  "有一个引号没有闭合。",
  "有一個引號沒有閉合。",
);
const NO_SHELL = phrase(
  "This page does not understand {0} outside quotes. To write a file, use -o and its name.",
  "本页不支持引号之外的 {0}。要写入文件，请用 -o 加文件名。",
  "本頁不支援引號之外的 {0}。要寫入檔案，請用 -o 加檔名。",
);

const NEEDS_NO_QUOTES = /^[\p{L}\p{N}_+=:,./-]+$/u;
/** One piece of a line: text in double quotes, text in single quotes, an escape, or a character. */
const PIECE = /"(?<double>(?:\\.|[^"\\])*)"|'(?<single>[^']*)'|\\(?<escaped>.)|./gsu;

/**
 * The line that gives these words. It uses double quotes, which work on Windows too.
 * @param {string[]} words
 */
export function joinWords(words) {
  return words.map(quoted).join(" ");
}

/** @param {string} word */
function quoted(word) {
  if (NEEDS_NO_QUOTES.test(word)) {
    return word;
  }
  return `"${word.replace(/["\\$`]/g, "\\$&")}"`;
}

/**
 * The words of each command of a line.
 * @param {string} line
 * @returns {string[][]}
 */
export function splitLine(line) {
  /** @type {string[][]} */
  const commands = [[]];
  let isInWord = false;
  for (const piece of line.matchAll(PIECE)) {
    if (piece[0] === "|") {
      commands.push([]);
      isInWord = false;
    } else if (piece[0].trim() === "") {
      isInWord = false;
    } else {
      const words = commands[commands.length - 1];
      const start = isInWord ? words.pop() : "";
      words.push(start + meaning(piece));
      isInWord = true;
    }
  }
  return commands;
}

/**
 * The text that a piece of a word stands for.
 * @param {RegExpMatchArray} piece
 */
function meaning(piece) {
  const { double, single, escaped } = piece.groups ?? {};
  if (double !== undefined) {
    return double.replace(/\\(["\\$`])/g, "$1");
  }
  if (piece[0] === '"' || piece[0] === "'") {
    throw new Failure(OPEN_QUOTE);
  }
  if (["<", ">", ";", "&"].includes(piece[0])) {
    throw new Failure(NO_SHELL.with(piece[0]));
  }
  return single ?? escaped ?? piece[0];
}
