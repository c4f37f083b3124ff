// Runs a JavaScript program again and again in one process, each time as if it had just started.
// After each run it prints a marker, and then 0 if the run ended well or 1 if it failed.
/* global Buffer, process, setImmediate */
const fs = require("fs");
const Module = require("module");
const path = require("path");
const { Readable, Writable } = require("stream");

const MAIN = path.resolve(process.argv[2]);
const END_OF_RUN = process.env.DECK_END_OF_RUN;
const ANSWERS = fs.readFileSync(0);
/** Output is gathered up to this many characters, since each write takes time. */
const MOST_GATHERED = 65536;
/** The clock is moved on by up to this many milliseconds, which is about 70 years. */
const LARGEST_OFFSET = 2 ** 41;

const nodeGlobals = new Set(Reflect.ownKeys(globalThis));
const trueRandom = Math.random;
const trueNow = Date.now;
const trueReadFileSync = fs.readFileSync;

let gathered = "";
/** Whether this run has called process.exit or failed. Whatever it prints after that is dropped. */
let isOver = false;
let hasFailed = false;
/** @type {Readable | undefined} */
let input;

const output = new Writable({
  write(chunk, _encoding, done) {
    if (!isOver) {
      gathered += chunk;
    }
    if (gathered.length > MOST_GATHERED) {
      flush();
    }
    done();
  },
});

/** Writes out all that has been gathered. */
function flush() {
  let bytes = Buffer.from(gathered);
  gathered = "";
  while (bytes.length > 0) {
    const written = fs.writeSync(1, bytes);
    bytes = bytes.subarray(written);
  }
}

/**
 * Takes the place of process.stdin. It is made only if the run asks for it.
 * @returns {Readable}
 */
function inputOfThisRun() {
  if (input === undefined) {
    input = Readable.from([ANSWERS], { objectMode: false });
  }
  return input;
}

/**
 * Takes the place of fs.readFileSync, so that each run can read the answers from file number 0.
 * @param {Parameters<typeof trueReadFileSync>[0]} file
 * @param {Parameters<typeof trueReadFileSync>[1]} [encoding]
 * @returns {string | Buffer}
 */
function readFileSync(file, encoding) {
  if (file !== 0) {
    return trueReadFileSync(file, encoding);
  }
  return encoding ? ANSWERS.toString() : ANSWERS;
}

/**
 * Notes how the run ended, unless it has ended already.
 * @param {boolean} isFailure
 */
function endRun(isFailure) {
  if (!isOver) {
    hasFailed = isFailure;
    isOver = true;
  }
}

/**
 * Takes the place of process.exit, and ends only this run.
 * @param {number | string | null} [status]
 * @returns {never}
 */
function exit(status = process.exitCode) {
  endRun(Boolean(status));
  throw new Error("the run is over");
}

/** Removes what the last run left behind, and runs the program with another clock. */
function startRun() {
  const clockOffset = Math.floor(trueRandom() * LARGEST_OFFSET);
  Date.now = () => trueNow() + clockOffset;
  Math.random = trueRandom;
  isOver = false;
  input = undefined;
  process.exitCode = 0;
  output.removeAllListeners();
  for (const name of Reflect.ownKeys(globalThis)) {
    if (!nodeGlobals.has(name)) {
      Reflect.deleteProperty(globalThis, name);
    }
  }
  for (const name of Object.keys(require.cache)) {
    delete require.cache[name];
  }
  Module.runMain(MAIN);
}

/** Node calls this when the program has nothing more to wait for, and so would have ended. */
function startNextRun() {
  endRun(Boolean(process.exitCode));
  gathered += END_OF_RUN + (hasFailed ? "1" : "0");
  flush();
  setImmediate(startRun);
}

Object.defineProperties(process, {
  exit: { value: exit },
  stdin: { get: inputOfThisRun },
  stdout: { value: output },
});
Object.assign(fs, { readFileSync });
process.argv = [process.argv[0], MAIN];
process.setUncaughtExceptionCaptureCallback(() => endRun(true));
process.on("beforeExit", startNextRun);
setImmediate(startRun);
