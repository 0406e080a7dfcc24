// The API of lib/shared/window/api.d.ts, for browsers.

import { scenarioError } from "../../lib/shared/errors.js";
import type { WindowAdvisor, WindowWriter } from "../../lib/shared/wasm/window.js";
import type * as Api from "../../lib/shared/window/api.js";
import { type Remote, withRemote } from "../engine/remote.js";

export const adviseWindow: typeof Api.adviseWindow = async (file, { signal, onProgress = () => {}, ...options }) =>
  withRemote("full", "WindowAdvisor", named(file), signal, (advisor: Remote<WindowAdvisor>) =>
    advisor.call("report", options, onProgress),
  );

export const missedRows: typeof Api.missedRows = async (file, { signal, onProgress = () => {}, ...options }) =>
  withRemote("full", "WindowAdvisor", named(file), signal, (advisor: Remote<WindowAdvisor>) =>
    advisor.call("missed", options, onProgress),
  );

export const windowSql: typeof Api.windowSql = (request, options) =>
  withRemote("full", "WindowWriter", [], undefined, (writer: Remote<WindowWriter>) =>
    writer.call("sql", request, options),
  );

export function named(given: Api.DataFiles): [string, Blob[]] {
  const files = (Array.isArray(given) ? given : [given]).map(asBlob);
  return [files.length === 1 && files[0] instanceof File ? files[0].name : "data", files];
}

function asBlob(file: Api.DataFile): Blob {
  if (file instanceof Blob) return file;
  if (file instanceof Uint8Array) return new Blob([file as Uint8Array<ArrayBuffer>]);
  throw scenarioError("In a browser, give the file as a Blob or as bytes: a path or a URL is not fetched.");
}
