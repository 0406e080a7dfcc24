// What a link has brought. It is only shown, and replaces no work until the reader takes it up.

import { html, nothing, type TemplateResult } from "lit";
import type { LinkState } from "../../element/link.js";
import { lab } from "../views/lab.js";
import type { ModelView } from "../views/view.js";
import { readSharedModel, type SharedModel } from "./model.js";

export interface Received {
  link: LinkState;
  model?: SharedModel;
  isDamaged?: boolean;
}

export function receive(link: LinkState): Received {
  try {
    return { link, model: link.model === undefined ? undefined : readSharedModel(link.model) };
  } catch {
    return { link: {}, isDamaged: true };
  }
}

export function received(
  { link: { files, step, vars }, model, isDamaged }: Received,
  takeUp: (model: SharedModel) => void,
  { say }: ModelView,
): TemplateResult {
  const text = ({ path, files }: SharedModel) => html`<section>
    <h2><code>${path}</code></h2>
    <pre class="shared-model" tabindex="0" role="region" aria-label=${say.start.editor}>${files[path]}</pre>
  </section>`;
  const taker = (model: SharedModel) => html`<p class="row launcher">
    <button class="button primary" @click=${() => takeUp(model)}>${say.received.takeUp}</button>
    <span class="muted small">${say.received.takeUpHint}</span>
  </p>`;
  return html`<header>
      <h1 tabindex="-1">${say.received.title}</h1>
      ${isDamaged ? nothing : html`<p class="muted">${files ? say.received.withHistory : say.received.alone}</p>`}
    </header>
    ${isDamaged ? html`<p class="notice" role="alert">${say.received.damaged}</p>` : nothing}
    ${model ? taker(model) : nothing} ${files ? html`<h2 class="unseen">${say.received.history}</h2>${lab({ files, step, vars })}` : model ? text(model) : nothing}`;
}
