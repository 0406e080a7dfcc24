// A user's file as text. Only the engine decodes one, so that the page shows what is played.

import type { Files } from "../../lib/shared/api.js";
import type { Texts } from "../../lib/shared/wasm/player.js";
import type { Smallest } from "./smallest.js";
import { withSmallest } from "./with-smallest.js";

/** The same files, with a string for each that is text. Only Parquet, workbooks and compressed files stay bytes. */
export async function withTexts(files: Files): Promise<Files> {
  const bytes = Object.entries(files).filter(([, content]) => typeof content !== "string");
  if (bytes.length === 0) return files;
  const decode = (texts: Smallest<Texts>) => texts.call("of", Object.fromEntries(bytes));
  return { ...files, ...(await withSmallest("Texts", [], undefined, decode)) };
}

/** Empty for a file that is not text. */
export async function textOf(file: Blob): Promise<string> {
  const { text } = await withTexts({ text: new Uint8Array(await file.arrayBuffer()) });
  return typeof text === "string" ? text : "";
}
