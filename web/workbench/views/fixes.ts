import { html, nothing, type TemplateResult } from "lit";
import type { Offer, TableFixes } from "../../../lib/shared/generated/workbench.js";
import { describeFix } from "../../../lib/shared/sentences/fixes.js";
import type { Settings } from "../../element/options.js";
import type { Edits } from "../../element/source.js";
import { phrase } from "../../element/views/scene.js";
import { isCancelled } from "../channel.js";
import { type Bench, focusOn } from "./bench.js";
import { diffView } from "./diff.js";

/** The changes that put each wrong table right, for the files and the controls as they are now. */
export class FixesView {
  #asked?: { question: string; tables?: TableFixes[]; failure?: unknown };
  /** The files and the controls as the last fix left them. */
  #applied?: string;

  render(bench: Bench): TemplateResult {
    const question = questionOf(bench);
    if (question !== this.#asked?.question) void this.#ask(question, bench);
    return html`<div class="stack fixes" tabindex="-1">
      <p class="applied" role="status">${question === this.#applied ? html`<strong>${bench.say.fixes.applied}</strong>` : nothing}</p>
      ${this.#answer(bench)}
    </div>`;
  }

  #answer(bench: Bench): unknown {
    const { say } = bench;
    const { tables, failure } = this.#asked ?? {};
    const again = () => {
      this.#asked = undefined;
      bench.redraw();
    };
    if (isCancelled(failure)) return html`<p><button class="button" @click=${again}>${say.checkAgain}</button></p>`;
    if (failure) return bench.failure(failure);
    if (!tables) return html`<p class="muted" role="status">${say.fixes.trying}</p>`;
    if (tables.length === 0) {
      const hasErrors = Boolean(bench.inspector.found?.faults.length);
      return html`<p role="status">${hasErrors ? say.fixes.errors : say.fixes.needless}</p>`;
    }
    const apply = ({ fix, files }: Offer) => {
      bench.apply({ ...bench.draft.edits, ...files } as Edits, fix.vars as Settings);
      this.#applied = questionOf(bench);
      void focusOn(bench, ".fixes");
    };
    const hasOffer = tables.some(({ offers }) => offers.length > 0);
    const isFocus = ({ model }: TableFixes) => Number(model === bench.inspector.outline?.focus);
    const ordered = [...tables].sort((one, other) => isFocus(other) - isFocus(one));
    return [
      ordered.map((table) => tableFixes(table, apply, bench)),
      hasOffer ? html`<p class="hint">${say.fixes.thisHistory}</p>` : nothing,
    ];
  }

  async #ask(question: string, bench: Bench): Promise<void> {
    const [asked, moment] = [{ question }, bench.moment()];
    this.#asked = asked;
    try {
      const isLatest = () => this.#asked === asked;
      const tables = await bench.actions.run(async (engine) => (isLatest() ? engine.call("fixes", moment) : undefined));
      Object.assign(asked, { tables });
    } catch (failure) {
      Object.assign(asked, { failure });
    }
    bench.redraw();
  }
}

type Apply = (offer: Offer) => void;

function questionOf(bench: Bench): string {
  const { edits, settings } = bench.moment();
  return JSON.stringify([edits, settings]);
}

function tableFixes({ model, tried, is_whole, offers }: TableFixes, apply: Apply, bench: Bench): TemplateResult {
  const say = bench.say.fixes;
  const found = is_whole ? say.whole : say.partial;
  const lead = offers.length > 0 ? found : say.none[tried];
  return html`<div class="stack fixed-table" role="group" aria-labelledby="fixes-${model}">
    <div>
      <p class="table-name" id="fixes-${model}"><code>${model}</code></p>
      <p class="muted" role="status">${lead}</p>
    </div>
    ${offers.map((one, index) => offer(one, index + 1, model, apply, bench))}
  </div>`;
}

function offer(offered: Offer, number: number, model: string, apply: Apply, bench: Bench): TemplateResult {
  const { fix, is_within_controls } = offered;
  const say = bench.say.fixes;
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
    ${diffView((fix.diff ?? "") + controlsDiff(fix.vars as Settings, bench), say.diff(number, model))}
    ${is_within_controls ? button : html`<p class="hint">${say.outOfRange}</p>`}
  </div>`;
}

/** The controls that a fix moves, as the diff of one more file. */
function controlsDiff(vars: Settings, bench: Bench): string {
  const { settings } = bench.moment();
  const lines = Object.entries(vars).map(([name, value]) => `@@\n-${name}: ${settings[name]}\n+${name}: ${value}\n`);
  return lines.length > 0 ? `+++ b/${bench.say.fixes.controls}\n${lines.join("")}` : "";
}
