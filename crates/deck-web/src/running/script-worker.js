// The Worker that runs the user's program. An error in it is left uncaught, and so reaches the page
// with its line number.

const RUNS_BETWEEN_REPORTS = 500;

addEventListener("message", ({ data: { source, runs, mostBytes } }) => {
  // The source starts on the first line, so that its lines have the numbers that the user sees.
  const program = self.eval(`(function () { ${source}\n})`);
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
    program();
    if (run % RUNS_BETWEEN_REPORTS === 0) {
      postMessage({ kind: "progress", done: run, total: runs });
    }
  }
  postMessage({ kind: "answer", answer: new Blob([lines.join("")]) });
});
