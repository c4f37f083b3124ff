// Runs a command line on the programs that the build put into the page.

import { storedText } from "../dom.js";
import { chosenLanguage, phrase } from "../language.js";
import { splitLine } from "./command-line.js";
import { askWorker, Failure } from "./worker.js";

/** @import { Control } from "./worker.js" */

/**
 * What a command line did.
 * @typedef {object} Outcome
 * @property {string[][]} commands The words of each command in the line.
 * @property {number} exitCode
 * @property {Blob} output Its standard output.
 * @property {string} messages Its standard error.
 * @property {File[]} files The files that it wrote.
 */

export const PROGRAMS = [
  "doudizhu",
  "bridge-deal",
  "poker-score",
  "battleship-place",
  "picture-puzzle",
];

const NO_SUCH_PROGRAM = phrase(
  "There is no program “{0}” here. Begin with one of these: {1}.",
  "这里没有“{0}”这个程序。请以其中之一开头：{1}。",
  "這裡沒有「{0}」這個程式。請以其中之一開頭：{1}。",
);

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const compiled = new Map();

/**
 * Runs each command of a line in turn, with the output of one as the input of the next.
 * @param {string} line
 * @param {File[]} given The files that the commands can read.
 * @param {Control} control
 * @returns {Promise<Outcome>}
 */
export async function runLine(line, given, control) {
  const commands = splitLine(line);
  /** @type {Outcome} */
  const outcome = { commands, exitCode: 0, output: new Blob(), messages: "", files: [] };
  for (const words of commands) {
    if (words[0] === "echo") {
      outcome.output = new Blob([words.slice(1).join(" "), "\n"]);
      continue;
    }
    const request = {
      module: await moduleOf(words[0] ?? ""),
      words,
      locale: chosenLanguage().locale,
      input: outcome.output,
      files: [...given, ...outcome.files],
    };
    const ran = await askWorker(storedText("program-worker"), request, control);
    outcome.exitCode = ran.exitCode;
    outcome.output = ran.output;
    outcome.messages += ran.messages;
    outcome.files.push(...ran.files);
    if (ran.exitCode !== 0) {
      break;
    }
  }
  return outcome;
}

/**
 * A program, which is compiled when it is first needed.
 * @param {string} name
 */
function moduleOf(name) {
  if (!PROGRAMS.includes(name)) {
    throw new Failure(NO_SUCH_PROGRAM.with(name, PROGRAMS.join(", ")));
  }
  const module = compiled.get(name) ?? compile(storedText(`program-${name}`));
  compiled.set(name, module);
  return module;
}

/** @param {string} base64 A program, gzipped. */
async function compile(base64) {
  const characters = atob(base64);
  const packed = new Uint8Array(characters.length);
  for (let place = 0; place < packed.length; place += 1) {
    packed[place] = characters.charCodeAt(place);
  }
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}
