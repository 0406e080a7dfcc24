import { html, nothing, type TemplateResult } from "lit";
import type { Offer, TableFixes } from "../../../lib/shared/generated/workbench.js";
import { describeFix } from "../../../lib/shared/sentences/fixes.js";
import { type Settings, whatIfsIn, without } from "../../element/options.js";
import type { Edits } from "../../element/source.js";
import { phrase } from "../../element/views/scene.js";
import { isCancelled } from "../channel.js";
import { focusOn, type ViewContext } from "./context.js";
import { diffView } from "./diff.js";

/** The changes that put each wrong table right, for the files and the controls as they are now. */
export class FixesView {
  #asked?: { question: string; tables?: TableFixes[]; failure?: unknown };
  /** The files and the controls as the last fix left them. */
  #applied?: string;

  render(context: ViewContext): TemplateResult {
    const question = questionOf(context);
    if (question !== this.#asked?.question) void this.#ask(question, context);
    return html`<div class="stack fixes" tabindex="-1">
      <p class="applied" role="status">${question === this.#applied ? html`<strong>${context.say.fixes.applied}</strong>` : nothing}</p>
      ${this.#answer(context)}
    </div>`;
  }

  #answer(context: ViewContext): unknown {
    const { say } = context;
    const { tables, failure } = this.#asked ?? {};
    const again = () => {
      this.#asked = undefined;
      context.redraw();
    };
    if (isCancelled(failure)) return html`<p><button class="button" @click=${again}>${say.checkAgain}</button></p>`;
    if (failure) return context.failure(failure);
    if (!tables) return html`<p class="muted" role="status">${say.fixes.trying}</p>`;
    if (tables.length === 0) {
      const hasErrors = Boolean(context.inspector.found?.faults.length);
      return html`<p role="status">${hasErrors ? say.fixes.errors : say.fixes.needless}</p>`;
    }
    const whatIfs = whatIfsIn(context.viewpoint().settings);
    const apply = ({ fix, files }: Offer) => {
      // An offer's files have the what-ifs written in.
      const changes = { ...without(whatIfs), ...(fix.vars as Settings) };
      context.apply({ ...context.draft.edits, ...files } as Edits, changes);
      this.#applied = questionOf(context);
      void focusOn(context, ".fixes");
    };
    const hasOffer = tables.some(({ offers }) => offers.length > 0);
    const isFocus = ({ model }: TableFixes) => Number(model === context.inspector.outline?.focus);
    const ordered = [...tables].sort((one, other) => isFocus(other) - isFocus(one));
    return [
      ordered.map((table) => tableFixes(table, apply, context)),
      hasOffer
        ? html`<p class="hint">${say.fixes.thisHistory} ${whatIfs.length > 0 ? say.whatIfs.withFix : ""}</p>`
        : nothing,
    ];
  }

  async #ask(question: string, context: ViewContext): Promise<void> {
    const [asked, viewpoint] = [{ question }, context.viewpoint()];
    this.#asked = asked;
    try {
      const isLatest = () => this.#asked === asked;
      const tables = await context.actions.run(async (engine) =>
        isLatest() ? engine.call("fixes", viewpoint) : undefined,
      );
      Object.assign(asked, { tables });
    } catch (failure) {
      Object.assign(asked, { failure });
    }
    context.redraw();
  }
}

type Apply = (offer: Offer) => void;

function questionOf(context: ViewContext): string {
  const { edits, settings } = context.viewpoint();
  return JSON.stringify([edits, Object.entries(settings).sort()]);
}

function tableFixes(
  { model, tried, is_whole, offers }: TableFixes,
  apply: Apply,
  context: ViewContext,
): TemplateResult {
  const say = context.say.fixes;
  const found = is_whole ? say.whole : say.partial;
  const lead = offers.length > 0 ? found : say.none[tried];
  return html`<div class="stack fixed-table" role="group" aria-labelledby="fixes-${model}">
    <div>
      <p class="table-name" id="fixes-${model}"><code>${model}</code></p>
      <p class="muted" role="status">${lead}</p>
    </div>
    ${offers.map((one, index) => offer(one, index + 1, model, apply, context))}
  </div>`;
}

function offer(offered: Offer, number: number, model: string, apply: Apply, context: ViewContext): TemplateResult {
  const { fix, is_within_controls } = offered;
  const say = context.say.fixes;
  const id = `fix-${model}-${number}`;
  // A full refresh is a step of the history, and no edit.
  const button = fix.kinds.includes("full-refresh")
    ? html`<p class="hint">${say.noEdit}</p>`
    : html`<button class="button" aria-describedby=${id} @click=${() => apply(offered)}>${say.apply}</button>`;
  return html`<div class="stack fix">
    <div>
      <p class="what" id=${id}>${phrase(...describeFix({ ...fix, vars: {} }, model, say))}</p>
      <p class="hint">${say.cost(fix)}</p>
    </div>
    ${diffView((fix.diff ?? "") + controlsDiff(fix.vars as Settings, context), say.diff(number, model))}
    ${is_within_controls ? button : html`<p class="hint">${say.outOfRange}</p>`}
  </div>`;
}

/** The controls that a fix moves, as the diff of one more file. */
function controlsDiff(vars: Settings, context: ViewContext): string {
  const { settings } = context.viewpoint();
  const lines = Object.entries(vars).map(([name, value]) => `@@\n-${name}: ${settings[name]}\n+${name}: ${value}\n`);
  return lines.length > 0 ? `+++ b/${context.say.fixes.controls}\n${lines.join("")}` : "";
}
