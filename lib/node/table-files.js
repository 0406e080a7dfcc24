// The files of a table, as the engine reads them in Node: a piece at a time, so that none has to fit in memory.

import { closeSync, openSync, readdirSync, readFileSync, readSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { scenarioError } from "../shared/errors.js";

/** @import { DataFile, DataFiles } from "../shared/window/api.js" */
/** @import { FileReader } from "../shared/wasm/window.js" */

/** One more than the engine takes, so that a folder such as the home folder is refused before it is all listed. */
const MOST_FILES = 20_001;

/**
 * @param {DataFiles} given
 * @returns {Promise<{ name: string, readers: FileReader[], close(): void }>}
 */
export async function openFiles(given) {
  const all = Array.isArray(given) ? given : [given];
  const disk = new Disk();
  /** @type {FileReader[]} */
  const readers = [];
  for (const file of all) {
    if (file instanceof Uint8Array) readers.push(inMemory(nameOf(file), file));
    else if (file instanceof Blob) readers.push(inMemory(nameOf(file), new Uint8Array(await file.arrayBuffer())));
    else disk.add(nameOf(file), readers);
  }
  const first = nameOf(all[0] ?? new Uint8Array());
  return { name: all.length > 1 ? join(dirname(first), "*") : first, readers, close: () => disk.close() };
}

/** @param {DataFile} file */
function nameOf(file) {
  if (file instanceof URL) return file.protocol === "file:" ? fileURLToPath(file) : file.href;
  if (typeof file === "string") return file;
  return "name" in file ? `${file.name}` : "data";
}

/** Keeps one file open at a time: a table may be in more files than a process may open. */
class Disk {
  /** @type {{ path: string, descriptor: number } | undefined} */
  #open;
  #buffer = new Uint8Array();
  /** Real paths, so that a file that is given twice is read once, and a link that leads back up is not followed. */
  #seen = new Set();

  /**
   * Adds a reader for a file, or for each file under a folder.
   * @param {string} path
   * @param {FileReader[]} readers
   */
  add(path, readers) {
    if (readers.length >= MOST_FILES) return;
    try {
      const status = statSync(path);
      // A pipe cannot be read twice.
      if (!status.isFile() && !status.isDirectory()) return void readers.push(inMemory(path, readFileSync(path)));
      const real = realpathSync(path);
      if (this.#seen.has(real)) return;
      this.#seen.add(real);
      if (status.isDirectory()) for (const name of readdirSync(path).sort()) this.add(join(path, name), readers);
      else readers.push(this.#reader(path, status.size));
    } catch (error) {
      this.close();
      if (!(error instanceof Error && "syscall" in error)) throw error;
      throw scenarioError(`Could not read ${path}: ${error.message}`);
    }
  }

  close() {
    if (this.#open) closeSync(this.#open.descriptor);
    this.#open = undefined;
  }

  /**
   * @param {string} path
   * @param {number} size
   * @returns {FileReader}
   */
  #reader(path, size) {
    // Opened now, so that a file that may not be read is reported as such.
    this.#descriptorOf(path);
    const read = (/** @type {number} */ offset, /** @type {number} */ length) => {
      if (this.#buffer.length < length) this.#buffer = new Uint8Array(length);
      return this.#buffer.subarray(0, readSync(this.#descriptorOf(path), this.#buffer, 0, length, offset));
    };
    return { path, size, read };
  }

  /** @param {string} path */
  #descriptorOf(path) {
    if (this.#open?.path !== path) this.close();
    this.#open ??= { path, descriptor: openSync(path, "r") };
    return this.#open.descriptor;
  }
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 * @returns {FileReader}
 */
function inMemory(path, bytes) {
  return { path, size: bytes.length, read: (offset, length) => bytes.subarray(offset, offset + length) };
}
