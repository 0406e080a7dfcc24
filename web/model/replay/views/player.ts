// A point of the curve, open in the player.

import { html, nothing } from "lit";
import type { ReplayPlan } from "../../../../lib/shared/generated/replay.js";
import { button } from "../../../window/views/fields.js";
import { lab } from "../../views/lab.js";
import { failed, type ModelView } from "../../views/view.js";

export function player(plan: ReplayPlan, view: ModelView): unknown {
  const { session, say } = view;
  const { replay } = session;
  if (!replay.opened) return nothing;
  const { window, history, failure } = replay.opened;
  const where = (run: number | null) => (run === null ? say.result.neverWrong : say.result.firstWrong(run, plan.runs));
  return html`<section class="opened-point">
    <div class="row spread">
      <h2 tabindex="-1">${window === null ? say.result.asWritten : say.result.withWindow(say.replay.window(window, plan))}</h2>
      ${button(say.result.close, () => replay.close())}
    </div>
    ${failure ? failed(failure, view, () => replay.open(window)) : html`<p class="muted" role="status">${history ? where(history.first_wrong_run) : say.result.opening}</p>`}
    ${history && history.runs < plan.runs ? html`<p class="notice">${say.replay.cutShort(history.runs, plan)}</p>` : nothing}
    ${history ? lab({ files: history.files, step: history.step, isLarge: true }) : nothing}
  </section>`;
}
