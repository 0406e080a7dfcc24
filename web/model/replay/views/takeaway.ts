// The whole replay as a download: a project for real dbt, or a scenario where dbt has no local warehouse.

import { html, type TemplateResult } from "lit";
import type { ReplayPlan } from "../../../../lib/shared/generated/replay.js";
import { download } from "../../../ui/download.js";
import { icon } from "../../../ui/icons.js";
import { saveScenario } from "../../views/history.js";
import { failed, type ModelView } from "../../views/view.js";

export function downloader({ model, adapter }: ReplayPlan, view: ModelView): TemplateResult {
  const { session, say } = view;
  const { replay } = session;
  const isForDbt = adapter === "duckdb";
  const save = () =>
    replay.download(async (files) => {
      if (!isForDbt) return saveScenario(`${model}-replay`, files);
      const zip = await (await import("../../../engine/zip.js")).exportZip(model, files, {});
      download(zip.name, zip);
    });
  return html`<div class="takeaway">
    <button class="button" aria-busy=${replay.isDownloading} @click=${save}
      >${icon("download")}${isForDbt ? say.result.forDbt : say.history.download}</button>
    <p class="muted small">${isForDbt ? say.result.forDbtHint : say.history.play} ${say.result.holdsRows}</p>
    ${failed(replay.downloadFailure, view, save)}
  </div>`;
}
