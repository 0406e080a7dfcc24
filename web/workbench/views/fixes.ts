import { html, nothing, type TemplateResult } from "lit";
import type { Settings } from "../../element/options.js";
import type { Edits } from "../../element/source.js";
import { diffView } from "../../fixes/diff.js";
import { cost, whatChanges } from "../../fixes/sentences.js";
import { isCancelled } from "../channel.js";
import type { Offer, TableFixes } from "../report.js";
import { type Bench, focusOn } from "./bench.js";

/** The changes that put each wrong table right, for the files and the controls as they are now. */
export class FixesView {
  #asked?: { question: string; tables?: TableFixes[]; failure?: unknown };

  render(bench: Bench): TemplateResult {
    const { edits, settings } = bench.moment();
    const question = JSON.stringify([edits, settings]);
    if (question !== this.#asked?.question) void this.#ask(question, bench);
    return html`<div class="stack fixes" tabindex="-1">${this.#answer(bench)}</div>`;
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
    if (tables.length === 0) return html`<p role="status">${say.fixes.needless}</p>`;
    const hasOffer = tables.some(({ offers }) => offers.length > 0);
    return [
      tables.map((table) => tableFixes(table, bench)),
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

function tableFixes({ model, tried, is_whole, offers }: TableFixes, bench: Bench): TemplateResult {
  const say = bench.say.fixes;
  const found = is_whole ? say.whole : say.partial;
  const lead = offers.length > 0 ? found : say.none[tried];
  return html`<p role="status">${lead(html`<code>${model}</code>`)}</p>
    ${offers.map((one, index) => offer(one, index + 1, model, bench))}`;
}

function offer({ fix, files, is_within_controls }: Offer, number: number, model: string, bench: Bench): TemplateResult {
  const say = bench.say.fixes;
  const apply = () => {
    bench.edit({ ...bench.draft.edits, ...files } as Edits);
    if (Object.keys(fix.vars).length > 0) bench.moveControls(fix.vars as Settings);
    void focusOn(bench, ".fixes");
  };
  // A full refresh is a step of the history, and no edit.
  const button = fix.kinds.includes("full-refresh")
    ? nothing
    : html`<button class="button" @click=${apply}>${say.apply}</button>`;
  return html`<div class="stack fix">
    <p>${whatChanges(fix, model, bench.language)} <span class="muted">${cost(fix, bench.language)}</span></p>
    ${diffView(fix.diff, say.diff(number))}
    ${is_within_controls ? button : html`<p class="hint">${say.outOfRange}</p>`}
  </div>`;
}
