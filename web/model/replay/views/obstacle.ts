// Why a replay cannot be played, and the ways round it.

import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../../window/views/fields.js";
import { failed, type ModelView } from "../../views/view.js";
import { MAX_BYTES, Oversize } from "../rows.js";
import { downloader } from "./takeaway.js";

export function obstacle(view: ModelView): unknown {
  const { session, say, format } = view;
  const { failure, plan } = session.replay;
  const megabytes = (bytes: number) => format.number(Math.ceil(bytes / 1e6), { style: "unit", unit: "megabyte" });
  if (failure instanceof Oversize) {
    return tooLarge(say.result.oversize(megabytes(failure.bytes), megabytes(MAX_BYTES)), failure.samplePercent, view);
  }
  if (!plan?.too_large) return failed(failure, view, () => session.read());
  const { samplePercent: now = 100 } = session.exports.settings ?? {};
  const percent = Math.floor((now * plan.too_large.sample_percent) / 100);
  const canSample = percent >= 1 && plan.sources.some(({ arrival }) => arrival);
  return tooLarge(say.replay.tooLarge(plan.too_large, plan.runs), canSample ? percent : undefined, view);
}

function tooLarge(refusal: string, samplePercent: number | undefined, view: ModelView): TemplateResult {
  const { session, say } = view;
  const sample = (percent: number) => html`<div>
    ${button(say.result.sample(percent), () => session.exports.set({ samplePercent: percent }))}
    <p class="muted small">${say.result.sampleHint}</p>
  </div>`;
  return html`<div class="notice too-large">
    <p role="alert">${refusal}</p>
    ${samplePercent ? sample(samplePercent) : html`<p>${say.result.noSample}</p>`}
    ${session.replay.plan ? downloader(session.replay.plan, view) : nothing}
  </div>`;
}

/** Says that the figures on screen are of a sample, and offers the way back. */
export function sampled({ session: { exports }, say }: ModelView): unknown {
  const percent = exports.settings?.samplePercent;
  if (!percent) return nothing;
  return html`<div class="notice sampled">
    <p>${say.replay.ofSample(percent)}</p>
    ${button(say.result.allRows, () => exports.set({ samplePercent: undefined }))}
  </div>`;
}
