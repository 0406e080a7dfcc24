// The page's download. Import it on demand: it brings a zip library, and needs the full engine.

import { zipSync } from "fflate";
import type { Files } from "../../lib/shared/api.js";
import type { Exporter } from "../../lib/shared/wasm/player.js";
import { type Remote, withRemote } from "./remote.js";
import { withTexts } from "./text.js";

/** The exported project as a zip that holds one folder, with the controls' current `settings` as its vars. */
export async function exportZip(name: string, scenario: Files, settings: Record<string, string>): Promise<File> {
  const folder = `${name.replace(/[^\p{L}\p{N}_]+/gu, "-").replace(/^-|-$/g, "") || "lookback"}-dbt`;
  const exported = (exporter: Remote<Exporter>) => exporter.call("withSettings", settings);
  const project = await withRemote("full", "Exporter", [await withTexts(scenario)], undefined, exported);
  const entries = Object.entries(project).map(([path, content]) => [
    `${folder}/${path}`,
    typeof content === "string" ? new TextEncoder().encode(content) : content,
  ]);
  const zip = zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
  return new File([zip], `${folder}.zip`, { type: "application/zip" });
}
