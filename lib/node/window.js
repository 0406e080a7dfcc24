// The API of api.d.ts, for Node.

import { cancelled } from "../shared/errors.js";
import { freeing, withEngine } from "./engine.js";
import { openFiles } from "./table-files.js";

/** @import * as Api from "../shared/window/api.js" */
/** @import { WindowAdvisor, WindowExports } from "../shared/wasm/window.js" */

/** @type {typeof Api.adviseWindow} */
export function adviseWindow(file, { signal, onProgress = () => {}, ...options }) {
  return withAdvisor(file, signal, (advisor) => advisor.report(options, onProgress));
}

/** @type {typeof Api.missedRows} */
export function missedRows(file, { signal, onProgress = () => {}, ...options }) {
  return withAdvisor(file, signal, (advisor) => advisor.missed(options, onProgress));
}

/** @type {typeof Api.windowSql} */
export function windowSql(request, options) {
  return withEngine("full", (/** @type {WindowExports} */ wasm) =>
    freeing(new wasm.WindowWriter(), (writer) => writer.sql(request, options)),
  );
}

/**
 * Opens the files of a table, hands their advisor to `use`, and frees both.
 * @template Result
 * @param {Api.DataFiles} file
 * @param {AbortSignal | undefined} signal
 * @param {(advisor: WindowAdvisor, paths: string[]) => Result} use
 * @returns {Promise<Result>}
 */
export async function withAdvisor(file, signal, use) {
  if (signal?.aborted) throw cancelled();
  const { name, readers, close } = await openFiles(file);
  try {
    return await withEngine("full", (/** @type {WindowExports} */ wasm) =>
      freeing(new wasm.WindowAdvisor(name, readers), (advisor) =>
        use(
          advisor,
          readers.flatMap(({ path }) => path ?? []),
        ),
      ),
    );
  } finally {
    close();
  }
}
