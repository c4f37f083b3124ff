// The Worker that runs the user's program, which script.js puts in front of this text.

const RUNS_BETWEEN_REPORTS = 500;

addEventListener("message", ({ data: { runs, mostBytes } }) => {
  /** @type {string[]} */
  const lines = [];
  let room = mostBytes;
  console.log = (...values) => {
    const line = `${values.join(" ")}\n`;
    room -= line.length;
    if (room < 0) {
      postMessage({ kind: "too-much" });
      throw new RangeError("too much output");
    }
    lines.push(line);
  };

  for (let run = 1; run <= runs; run += 1) {
    /** @type {any} */ (self).usersProgram();
    if (run % RUNS_BETWEEN_REPORTS === 0) {
      postMessage({ kind: "progress", done: run, total: runs });
    }
  }
  postMessage({ kind: "answer", answer: new Blob([lines.join("")]) });
});
