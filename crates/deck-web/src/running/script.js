// Runs the user's own JavaScript many times over, and collects what it prints.

import { storedText } from "../dom.js";
import { phrase } from "../language.js";
import { askWorker, Failure } from "./worker.js";

/** @import { Control } from "./worker.js" */

const ON_LINE = phrase("Line {0}: {1}", "第 {0} 行：{1}", "第 {0} 行：{1}");

/**
 * @param {string} source
 * @param {number} runs
 * @param {Control} control
 * @returns {Promise<Blob>}
 */
export async function runScript(source, runs, control) {
  try {
    return await askWorker(storedText("script-worker"), { source, runs }, control);
  } catch (error) {
    if (error instanceof ErrorEvent) {
      // A brace that is left open is noticed only after the source has ended.
      const line = Math.min(error.lineno, source.trimEnd().split("\n").length);
      throw new Failure(ON_LINE.with(line, error.message.replace(/^Uncaught /, "")));
    }
    throw error;
  }
}
