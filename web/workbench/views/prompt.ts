import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Reply } from "../../../lib/shared/generated/workbench.js";
import { numericTypes } from "../../element/views/rows.js";
import { ask } from "../../ui/ask.js";
import { icon } from "../../ui/icons.js";
import { isCancelled } from "../channel.js";
import type { Viewpoint } from "../wasm.js";
import { focusOn, type ViewContext } from "./context.js";

const KEPT_EXCHANGES = 50;

/** How people ask for help at the prompts that they know. */
const HELP = /^(dbt\s+)?([.\\]|--?)?(help|aide|h|\?)\s*;?$/i;

interface Exchange {
  line: string;
  /** The edits and the controls that it was answered with. */
  basis: string;
  /** Whether earlier lines had written by then. */
  replays: boolean;
  reply?: Reply;
  failure?: unknown;
}

/** What has been typed at one step. The engine runs `writes` again whenever the step's warehouse has changed. */
interface Sitting {
  exchanges: Exchange[];
  writes: string[];
}

/** A prompt for dbt commands and SQL, on a copy of each step's warehouse. */
export class PromptView {
  /** By the step's clock and name, as its number changes when another is put before it. */
  readonly #sittings = new Map<string, Sitting>();
  /** The lines that were run, and the one that is being typed. */
  lines: string[] = [];
  line = "";
  /** While the arrows go through the history: how far back, and what had been typed. */
  #recall?: { back: number; typed: string };

  render(context: ViewContext): TemplateResult {
    const { say } = context;
    const sitting = this.#sitting(context, context.step);
    const submit = (event: Event) => {
      event.preventDefault();
      const line = this.line.trim();
      this.line = "";
      if (line) void this.#run(line, context);
    };
    const restart = async () => {
      if (sitting.writes.length > 0 && !(await ask({ ...say.prompt.restarting, items: sitting.writes }))) return;
      context.actions.stop();
      Object.assign(sitting, { exchanges: [], writes: [] });
      void focusOn(context, "textarea");
    };
    const type = ({ target }: Event) => {
      this.line = (target as HTMLTextAreaElement).value;
      this.#recall = undefined;
      context.redraw();
    };
    const press = (event: KeyboardEvent) => {
      const modified = event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing;
      if (event.key === "Enter" && !modified) submit(event);
      else if (!modified) this.#browse(event, context);
    };
    const example = (line: string) =>
      html`<button class="example" lang="en" @click=${() => this.#run(line, context)}>${line}</button>`;
    return html`<div class="bar">
        ${context.stepChooser()}
        ${sitting.exchanges.length > 0 ? html`<button class="quiet new" @click=${restart}>${say.prompt.restart}</button>` : nothing}
      </div>
      <div class="terminal">
        <div class="log" role="log" tabindex="0" aria-label=${say.prompt.log}>
          <p class="hint">${say.prompt.about(context.step + 1)}</p>
          ${repeat(
            sitting.exchanges,
            (it) => it,
            (it, at) => html`${change(sitting.exchanges[at - 1], it, context)}${exchange(it, context)}`,
          )}
          ${change(sitting.exchanges.at(-1), { basis: basisOf(context.viewpoint()), replays: sitting.writes.length > 0 }, context)}
        </div>
        <form @submit=${submit}>
          <span aria-hidden="true">›</span>
          <textarea rows="1" aria-label=${say.prompt.line} placeholder=${say.prompt.line} autocapitalize="off" autocomplete="off"
            spellcheck="false" enterkeyhint="go" .value=${live(this.line)} @input=${type} @keydown=${press}></textarea>
          <button class="button primary">${say.prompt.run}</button>
        </form>
      </div>
      <div class="bar" role="group" aria-labelledby="examples">
        <span id="examples" class="hint">${say.prompt.examples}</span>${examples(context).map(example)}
      </div>`;
  }

  #sitting({ inspector }: ViewContext, wanted: number): Sitting {
    const steps = inspector.outline?.steps.map((it) => JSON.stringify(it)) ?? [];
    const step = Math.min(wanted, steps.length - 1);
    const key = `${steps[step]} ${steps.slice(0, step).filter((it) => it === steps[step]).length}`;
    const sitting = this.#sittings.get(key) ?? { exchanges: [], writes: [] };
    this.#sittings.set(key, sitting);
    return sitting;
  }

  async #run(line: string, context: ViewContext): Promise<void> {
    const viewpoint = context.viewpoint();
    if (this.lines.at(-1) !== line) this.lines.push(line);
    this.#recall = undefined;
    await context.inspector.outlined;
    const sitting = this.#sitting(context, viewpoint.step);
    const { writes } = sitting;
    const current: Exchange = { line, basis: basisOf(viewpoint), replays: writes.length > 0 };
    sitting.exchanges = [...sitting.exchanges.slice(1 - KEPT_EXCHANGES), current];
    void showLast(context);
    if (HELP.test(line)) return;
    try {
      await context.actions.run(async (engine) => {
        current.reply = await engine.call("prompt", viewpoint, writes, line);
        if (current.reply.wrote) writes.push(line);
      });
    } catch (failure) {
      current.failure = failure;
    }
    await showLast(context);
  }

  /** The arrows go through earlier lines, once the cursor has no line of its own left to go to. */
  #browse(event: KeyboardEvent, context: ViewContext): void {
    const { value, selectionStart } = event.target as HTMLTextAreaElement;
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!way || (way > 0 ? value.slice(0, selectionStart) : value.slice(selectionStart)).includes("\n")) return;
    const { back, typed } = this.#recall ?? { back: 0, typed: value };
    if (back + way < 0 || back + way > this.lines.length) return;
    event.preventDefault();
    this.#recall = { back: back + way, typed };
    this.line = this.lines[this.lines.length - back - way] ?? typed;
    context.redraw();
  }
}

async function showLast(context: ViewContext): Promise<void> {
  const log = await context.find(".log");
  log?.scrollTo({ top: log.scrollHeight, left: 0 });
}

function examples({ inspector: { outline } }: ViewContext): string[] {
  const model = outline?.focus;
  const own = model ? [`select * from ${model}`, `dbt run -s ${model} --full-refresh`] : ["dbt run --full-refresh"];
  return ["dbt build", ...own, "show tables"];
}

function basisOf({ edits, settings }: Viewpoint): string {
  return JSON.stringify([edits, settings].map((map) => Object.entries(map).sort()));
}

/** Marks where the answers stop being those of the scenario as it then was. */
function change(
  before: Exchange | undefined,
  after: Omit<Exchange, "line">,
  { say: { prompt: say } }: ViewContext,
): TemplateResult | typeof nothing {
  if (!before || before.basis === after.basis) return nothing;
  const failed = (line: string) => html` ${say.failsNow(html`<code lang="en">${line}</code>`)}`;
  return html`<p class="change hint">
    ${say.changed} ${after.replays ? say.replayed : nothing}${after.reply?.failed_earlier.map(failed)}
  </p>`;
}

function exchange({ line, reply, failure }: Exchange, context: ViewContext): TemplateResult {
  const say = context.say.prompt;
  const pending = failure ? (isCancelled(failure) ? say.stopped : undefined) : say.running;
  const unanswered = () => (pending ? html`<p class="hint">${pending}</p>` : context.failure(failure));
  return html`<div class="exchange">
    <p class="typed">
      <code lang="en">${line}</code>
      ${reply && !reply.ok ? html`<span class="failed">${icon("wrong")} ${say.failed}</span>` : nothing}
    </p>
    ${HELP.test(line) ? help(context) : reply ? answer(reply, context) : unanswered()}
  </div>`;
}

function help({
  say: {
    prompt: { help: say },
  },
  inspector: { outline },
}: ViewContext): TemplateResult {
  const model = outline?.focus ?? "my_model";
  const topics: [string, string[]][] = [
    [say.dbt, ["dbt build", `dbt run -s ${model} --full-refresh`, "dbt test", "dbt ls", "dbt compile", "dbt show"]],
    [say.sql, [`select * from {{ ref('${model}') }}`, `delete from ${model}`]],
    [say.look, ["show tables", `describe ${model}`]],
  ];
  const topic = ([name, lines]: [string, string[]]) =>
    html`<p class="hint">${name}</p><pre lang="en">${lines.join("\n")}</pre>`;
  return html`${topics.map(topic)}<p class="hint">${say.keys}</p>`;
}

function answer({ text, rows, total }: Reply, { say, format }: ViewContext): TemplateResult {
  const printed = text ? html`<pre lang="en">${text.split("\n").map(logLine)}</pre>` : nothing;
  if (!rows) return html`${printed}`;
  const kinds = rows.columns.map(({ type }) => (numericTypes.includes(type) ? "numeric" : ""));
  const cell = (value: string | null, at: number) =>
    html`<td class=${kinds[at]}>${value ?? html`<i class="muted">null</i>`}</td>`;
  return html`${printed}
    <table>
      <thead><tr>${rows.columns.map(({ name }, at) => html`<th class=${kinds[at]}>${name}</th>`)}</tr></thead>
      <tbody>${rows.rows.map((row) => html`<tr>${row.map(cell)}</tr>`)}</tbody>
    </table>
    <p class="hint">${say.prompt.rows(total, format.number(total), rows.rows.length)}</p>`;
}

/** Coloured where dbt colours it. Prose may wrap, but not a row of dots, nor a quoted line and its carets. */
function logLine(line: string): TemplateResult {
  const [, start = line, status = ""] = /^(.*\. )(\[[A-Z][\w -]*\])$/.exec(line) ?? [];
  const tone = (text: string) =>
    /^(\[(ERROR|FAIL|WARN|PARTIAL)|Completed with)/.test(text)
      ? "bad"
      : /^(\[(OK|PASS|INSERT|SUCC)|Completed s)/.test(text)
        ? "good"
        : "";
  const isRigid = status || /^ *\d* \|/.test(line);
  return html`<span class="${isRigid ? "excerpt" : ""} ${tone(line)}">${start}<span class=${tone(status)}>${status}</span>\n</span>`;
}
