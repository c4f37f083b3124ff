// Work runs in a Worker of its own, so that the page never freezes and anything can be stopped.

import { phrase } from "../language.js";

/** @import { Phrase } from "../language.js" */

/**
 * How a piece of work is stopped, and how it tells of its progress.
 * @typedef {object} Control
 * @property {AbortSignal} signal
 * @property {(done: number, total: number) => void} onProgress The total is 0 if it is unknown.
 */

/** The most that one run may print. All of it is kept in memory. */
const MOST_MEGABYTES = 100;
const TOO_MUCH = phrase(
  "That prints more than {0} MB, which is this page's limit.",
  "输出超过了 {0} MB，这是本页的上限。",
  "輸出超過了 {0} MB，這是本頁的上限。",
);

/** A fault that the user can mend, in words for the user. */
export class Failure extends Error {
  /** @param {Phrase} explanation */
  constructor(explanation) {
    super(String(explanation));
    this.explanation = explanation;
  }
}

/**
 * Starts a script, sends it a request, and gives its answer.
 * If the script throws, the promise is rejected with the `ErrorEvent`.
 * @param {string} script
 * @param {object} request
 * @param {Control} control
 * @returns {Promise<any>}
 */
export async function askWorker(script, request, { signal, onProgress }) {
  signal.throwIfAborted();
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address);
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.addEventListener("error", (event) => {
        event.preventDefault();
        reject(event);
      });
      worker.addEventListener("message", ({ data }) => {
        if (data.kind === "progress") {
          onProgress(data.done, data.total);
        } else if (data.kind === "too-much") {
          reject(new Failure(TOO_MUCH.with(MOST_MEGABYTES)));
        } else if (data.kind === "crash") {
          reject(new Error(data.message));
        } else {
          resolve(data.answer);
        }
      });
      worker.postMessage({ ...request, mostBytes: MOST_MEGABYTES * 1_000_000 });
    });
  } finally {
    worker.terminate();
    URL.revokeObjectURL(address);
  }
}
