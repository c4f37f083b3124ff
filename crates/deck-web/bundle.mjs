// Joins the page's scripts, its styles and the programs into one file.
// Usage: node bundle.mjs FOLDER_OF_PROGRAMS PAGE

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

const HERE = dirname(fileURLToPath(import.meta.url));
const PROGRAMS = [
  "doudizhu",
  "bridge-deal",
  "poker-score",
  "battleship-place",
  "examples/picture-puzzle",
];
const WORKERS = ["program-worker", "script-worker"];
/** A page of this size can still be sent by e-mail. */
const MOST_BYTES = 8_000_000;

/**
 * A script or a style sheet, with all that it imports.
 * @param {string} path
 */
function bundled(path) {
  const built = buildSync({
    absWorkingDir: HERE,
    entryPoints: [join("src", path)],
    bundle: true,
    charset: "utf8",
    write: false,
  });
  return built.outputFiles[0].text;
}

/**
 * An element that holds text for the page's own script to read. The browser does not run it.
 * @param {string} id
 * @param {string} text
 */
function stored(id, text) {
  return `<script type="text/plain" id="${id}">${text}</script>`;
}

const [programsFolder, pagePath] = process.argv.slice(2);
const parts = [];
for (const program of PROGRAMS) {
  const packed = gzipSync(readFileSync(join(programsFolder, `${program}.wasm`)), { level: 9 });
  parts.push(stored(`program-${basename(program)}`, packed.toString("base64")));
}
for (const worker of WORKERS) {
  parts.push(stored(worker, bundled(`running/${worker}.js`)));
}
parts.push(stored("licence", readFileSync(join(HERE, "LICENSE"), "utf8")));
parts.push(`<script type="module">${bundled("main.js")}</script>`);

// The replacements are functions, since a `$` in a plain replacement has a meaning of its own.
const page = readFileSync(join(HERE, "src/page.html"), "utf8")
  .replace("<!-- styles -->", () => `<style>${bundled("styles/all.css")}</style>`)
  .replace("<!-- scripts -->", () => parts.join("\n"));

const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES) {
  throw new Error(`the page would take ${bytes} bytes, and the limit is ${MOST_BYTES}`);
}
mkdirSync(dirname(pagePath), { recursive: true });
writeFileSync(pagePath, page);
console.log(`Wrote ${pagePath}: ${bytes.toLocaleString("en")} bytes.`);
