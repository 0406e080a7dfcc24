// The search's screen, and the ways between it, the exports and the replay.

import { html, nothing, type TemplateResult } from "lit";
import { ADDRESSES, type Screen } from "../route.js";
import { faults, launcher } from "./faults.js";
import { history } from "./history.js";
import { inputs } from "./inputs.js";
import { needs } from "./needs.js";
import { applied, repairs } from "./repairs.js";
import { bringing, keeping } from "./start.js";
import { verdict } from "./verdict.js";
import { failed, type ModelView } from "./view.js";

export function searchScreen(view: ModelView): TemplateResult {
  const { session, say } = view;
  const { adoption, search } = session;
  const { plan, report } = search;
  return html`<header>
      <h1 tabindex="-1">${say.title}</h1>
      <p class="muted">${say.lead}</p>
    </header>
    ${bringing(view, keeping(view))}
    ${adoption ? needs(adoption, view) : nothing}
    ${adoption?.inputs.length ? [inputs(adoption, view), onward(view)] : nothing}
    ${plan && adoption?.files ? faults(plan, view) : nothing}
    ${applied(view)}
    ${plan && adoption?.files ? launcher(view) : nothing}
    ${failed(search.failure, view, () => session.read())}
    ${report ? [verdict(report, view), history(report, view), repairs(report, view)] : nothing}`;
}

function onward({ session, say }: ModelView): unknown {
  if (session.exports.settings) return nothing;
  return html`<div class="onward">
    <p><strong>${say.onward.question}</strong> <span class="muted">${say.onward.why}</span></p>
    <a class="button" href=${ADDRESSES.exports}>${say.onward.add}</a>
  </div>`;
}

/** With only a model there is one screen, and nothing to choose. */
export function screens(current: Screen, { session, say }: ModelView): unknown {
  if (current === "search" && !session.exports.settings) return nothing;
  const link = (screen: "search" | "exports" | "replay") =>
    html`<a href=${ADDRESSES[screen]} aria-current=${screen === current ? "page" : nothing}>${say.screens[screen]}</a>`;
  return html`<nav class="screens" aria-label=${say.screens.label}>
    ${link("search")}${link("exports")}${session.canReplay || current === "replay" ? link("replay") : nothing}
  </nav>`;
}
