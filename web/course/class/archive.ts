// A learning platform hands a teacher all the submissions as one zip file, often with a folder for each learner.

import { type UnzipFileInfo, unzipSync } from "fflate";
import { ProgressError } from "../progress/file.js";

const MOST_FILES = 2000;
const MOST_BYTES = 100_000_000;

/**
 * The files in an archive; any other file as it is. An archive that cannot be opened stays whole, and is then refused.
 * Throws a `ProgressError` if it holds too much.
 */
export async function unpacked(file: File): Promise<File[]> {
  if (!/\.zip$/i.test(file.name)) return [file];
  if (file.size > MOST_BYTES) throw new ProgressError("archive-too-large");
  let [count, bytes] = [0, 0];
  const filter = ({ name, originalSize, size }: UnzipFileInfo) => {
    if (/\/$|(^|\/)(\.|__MACOSX\/)/.test(name)) return false;
    bytes += Math.max(originalSize, size);
    if (++count > MOST_FILES || bytes > MOST_BYTES) throw new ProgressError("archive-too-large");
    return true;
  };
  try {
    const entries = Object.entries(unzipSync(new Uint8Array(await file.arrayBuffer()), { filter }));
    const files = entries.map(([path, bytes]) => new File([bytes.slice()], path, { lastModified: file.lastModified }));
    return files.length > 0 ? files : [file];
  } catch (error) {
    if (error instanceof ProgressError) throw error;
    return [file];
  }
}
