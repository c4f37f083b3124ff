// The Worker that runs one program once, with its files in memory.

import * as shim from "@bjorn3/browser_wasi_shim";

/**
 * @typedef {object} Request
 * @property {WebAssembly.Module} module
 * @property {string[]} words The command line.
 * @property {string} locale
 * @property {Blob} input Standard input.
 * @property {File[]} files
 * @property {number} mostBytes
 */

/** A program that is built for the page tells of its progress so, on standard error. */
const PROGRESS = /^\r(\d+)\/(\d+)$/;

/** An output that is no terminal, so that a program prints just what it would into a pipe. */
class Pipe extends shim.Fd {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  chunks = [];

  /** @param {number} mostBytes */
  constructor(mostBytes) {
    super();
    this.room = mostBytes;
  }

  fd_fdstat_get() {
    return { ret: 0, fdstat: new shim.wasi.Fdstat(shim.wasi.FILETYPE_UNKNOWN, 0) };
  }

  /** @param {Uint8Array} bytes */
  fd_write(bytes) {
    this.room -= bytes.length;
    if (this.room < 0) {
      postMessage({ kind: "too-much" });
      return { ret: shim.wasi.ERRNO_PIPE, nwritten: 0 };
    }
    this.chunks.push(bytes.slice());
    return { ret: 0, nwritten: bytes.length };
  }
}

/** Standard error, from which the reports of progress are taken out and passed on at once. */
class MessagePipe extends Pipe {
  /** @param {Uint8Array} bytes */
  fd_write(bytes) {
    const progress = PROGRESS.exec(new TextDecoder().decode(bytes));
    if (!progress) {
      return super.fd_write(bytes);
    }
    postMessage({ kind: "progress", done: Number(progress[1]), total: Number(progress[2]) });
    return { ret: 0, nwritten: bytes.length };
  }
}

/** @param {Request} request */
async function run({ module, words, locale, input, files, mostBytes }) {
  const given = new Map();
  for (const file of files) {
    given.set(file.name, new shim.File(await file.arrayBuffer()));
  }
  const folder = new shim.PreopenDirectory(".", new Map(given));
  const stdin = new shim.OpenFile(new shim.File(await input.arrayBuffer()));
  const stdout = new Pipe(mostBytes);
  const stderr = new MessagePipe(mostBytes);
  const system = new shim.WASI(words, [`LANG=${locale}`], [stdin, stdout, stderr, folder], {
    debug: false,
  });
  measureArgumentsInBytes(system);

  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: system.wasiImport,
  });
  const exitCode = system.start(/** @type {any} */ (instance));
  return {
    exitCode,
    output: new Blob(stdout.chunks),
    messages: await new Blob(stderr.chunks).text(),
    files: filesWritten(folder.dir, "", new Set(given.values())),
  };
}

/**
 * The shim counts the command line's characters where it should count its bytes.
 * A word in Chinese would then overrun the memory that the program sets aside for it.
 * @param {shim.WASI} system
 */
function measureArgumentsInBytes(system) {
  system.wasiImport.args_sizes_get = (countAddress, sizeAddress) => {
    const memory = new DataView(system.inst.exports.memory.buffer);
    const bytes = new TextEncoder().encode(`${system.args.join("\0")}\0`);
    memory.setUint32(countAddress, system.args.length, true);
    memory.setUint32(sizeAddress, bytes.length, true);
    return 0;
  };
}

/**
 * The files in a folder and below it, but for those that the program was given.
 * @param {shim.Directory} folder
 * @param {string} path
 * @param {Set<shim.Inode>} given
 * @returns {File[]}
 */
function filesWritten(folder, path, given) {
  const files = [];
  for (const [name, entry] of folder.contents) {
    if (entry instanceof shim.Directory) {
      files.push(...filesWritten(entry, `${path}${name}/`, given));
    } else if (entry instanceof shim.File && !given.has(entry)) {
      files.push(new File([entry.data.slice()], path + name));
    }
  }
  return files;
}

addEventListener("message", async ({ data }) => {
  try {
    postMessage({ kind: "answer", answer: await run(data) });
  } catch (error) {
    postMessage({ kind: "crash", message: String(error) });
  }
});
