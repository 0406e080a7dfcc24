// The step from the advisor's plain model to the reader's own.

import { html, nothing, type TemplateResult } from "lit";
import type { Preview } from "../../../lib/shared/generated/window.js";
import { type AdvisorView, button } from "./fields.js";

export function onward(preview: Preview, { session, say }: AdvisorView): TemplateResult | typeof nothing {
  // A summary has no rows to replay.
  if (preview.is_summary) return nothing;
  const isMadeUp = session.work.data?.kind === "sample";
  return html`<div class="onward">
    <p><strong>${say.onward.question}</strong> <span class="muted">${say.onward.why}</span></p>
    ${
      isMadeUp
        ? html`<a class="button" href="#your-model/example">${say.onward.example}</a>`
        : button(say.onward.add, () => session.addModel())
    }
  </div>`;
}
