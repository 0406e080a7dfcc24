import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { icon } from "../../ui/icons.js";
import "../editor/element.js";
import type { Branch, Fault } from "../../../lib/shared/generated/workbench.js";
import type { LookbackEditor } from "../editor/element.js";
import { syntaxOf } from "../editor/syntax.js";
import { focusOn, type ViewContext } from "./context.js";

const TEXT_FILE = /\.(sql|ya?ml|csv|tsv|jsonl?|ndjson)$/i;
/** What a lesson keeps beside its scenario. */
const LESSON_FILE = /^(exercise\/|solution\/|(lesson|exercise)\.yml$)/;
const NEW_FILE = /^(\w[\w.-]*\/)*\w[\w.-]*\.(sql|ya?ml|csv)$/;
const EDITOR = "lookback-editor.source";

/** The editor, with the project's mistakes under it and the compiled SQL beside it. */
export class FilesView {
  /** The file that the reader chose. */
  chosen?: string;
  /** The form for a new file, while it is open. */
  naming?: { name: string; refusal?: "badName" | "taken" };

  /** The open file: the reader's choice, else the first that may change, else the model in focus. */
  path(context: ViewContext): string {
    const paths = listed(context);
    const focus = paths.find((path) => path.endsWith(`/${context.inspector.outline?.focus}.sql`));
    const wishes = [this.chosen, ...(context.editable ?? []), focus, paths.find((path) => path.endsWith(".sql"))];
    return wishes.find((path) => path && paths.includes(path)) ?? paths[0] ?? "";
  }

  open(path: string, context: ViewContext): void {
    this.chosen = path;
    void focusOn(context, EDITOR);
  }

  render(context: ViewContext): TemplateResult {
    const { draft, say, inspector, editable } = context;
    const { found, outline } = inspector;
    // Until the outline says which model is in focus, any file shown might be swapped under the reader's hands.
    if (!outline && !found && !inspector.failure && !editable) return html`<p class="muted">${say.loading}</p>`;
    const path = this.path(context);
    const locked = Boolean(editable && !editable.includes(path));
    const branches = found?.path === path ? found.branches : [];
    const editor = html`<lookback-editor class="source" label=${path} syntax=${syntaxOf(path)} ?readonly=${locked}
      .value=${live(draft.text(path))} .names=${inspector.names}
      .marks=${guard([found], () => found?.faults.filter(({ file }) => file === path))}
      @lookback-input=${({ detail }: CustomEvent<string>) => context.edit(draft.withFile(path, detail), path)}
    ></lookback-editor>`;
    return html`${this.#picker(path, locked, context)}${this.naming ? this.#nameForm(context) : nothing}
      <div class="split ${path.endsWith(".sql") ? "compiles" : ""}">
        <div class="stack">
          ${keyed(path, editor)}
          <slot></slot>
          <div class="faults" role="status">${this.#faults(context)}</div>
          ${outline?.has_answers && path === "scenario.yml" ? html`<p class="hint">${say.files.answersStay}</p>` : nothing}
          ${outline?.data_files.includes(path) ? html`<p class="hint restated" role="status">${context.restated()}</p>` : nothing}
        </div>
        <slot name="result"></slot>
        <div class="branches">${branches.map((branch) => compiled(branch, context))}</div>
      </div>`;
  }

  #picker(path: string, locked: boolean, context: ViewContext): TemplateResult {
    const { draft, editable, say } = context;
    const choose = ({ target }: Event) => {
      this.chosen = (target as HTMLSelectElement).value;
      context.redraw();
    };
    const option = (it: string) =>
      html`<option value=${it} .selected=${live(it === path)}>${it}${draft.isEdited(it) ? ` · ${say.files.edited}` : ""}</option>`;
    const revert = () => {
      context.edit(draft.withFile(path, undefined));
      void focusOn(context, EDITOR);
    };
    const name = () => {
      this.naming ??= { name: "" };
      void focusOn(context, ".naming input");
    };
    return html`<div class="bar">
      <label class="chooser">
        <span class="muted">${say.files.file}</span><select class="path" @change=${choose}>${listed(context).map(option)}</select>
      </label>
      ${locked ? html`<span class="hint">${say.files.locked}</span>` : nothing}
      ${!locked && draft.isEdited(path) ? html`<button class="quiet" @click=${revert}>${draft.isOriginal(path) ? say.files.revert : say.files.remove}</button>` : nothing}
      ${editable ? nothing : html`<button class="quiet new" @click=${name}>${icon("plus")} ${say.files.add}</button>`}
    </div>`;
  }

  #nameForm(context: ViewContext): TemplateResult {
    const { draft, say } = context;
    const { name = "", refusal } = this.naming ?? {};
    const type = ({ target }: Event) => {
      this.naming = { name: (target as HTMLInputElement).value, refusal };
      context.redraw();
    };
    const close = () => {
      this.naming = undefined;
      void focusOn(context, ".new");
    };
    const create = (event: SubmitEvent) => {
      event.preventDefault();
      const path = name.trim();
      const isTaken = draft.paths().some((it) => it.toLowerCase() === path.toLowerCase());
      if (isTaken || !NEW_FILE.test(path) || LESSON_FILE.test(path)) {
        this.naming = { name, refusal: isTaken ? "taken" : "badName" };
        return context.redraw();
      }
      this.naming = undefined;
      context.edit(draft.withFile(path, path.endsWith(".sql") ? "select 1 as id\n" : ""));
      this.open(path, context);
    };
    return html`<form class="card naming" @submit=${create} @keydown=${({ key }: KeyboardEvent) => key === "Escape" && close()}>
      <div class="bar">
        <label class="chooser">
          ${say.files.path}
          <input class="path" name="path" placeholder="models/orders_v2.sql" required maxlength="200" autocomplete="off"
            autocapitalize="off" spellcheck="false" aria-invalid=${Boolean(refusal)} .value=${live(name)} @input=${type} />
        </label>
        <button class="button primary">${say.files.create}</button>
        <button class="quiet" type="button" @click=${close}>${say.cancel}</button>
      </div>
      ${refusal ? html`<p role="alert">${icon("warning")} ${say.files[refusal]}</p>` : nothing}
    </form>`;
  }

  #faults(context: ViewContext): unknown {
    const faults = context.inspector.found?.faults;
    if (faults?.length === 0) return html`<p class="hint">${context.say.files.sound}</p>`;
    return faults?.map((fault) => this.#fault(fault, context));
  }

  #fault(fault: Fault, context: ViewContext): TemplateResult {
    const { file, line, run, step, message, help } = fault;
    const say = context.say.files;
    const reveal = async () => {
      this.chosen = file ?? undefined;
      await (await context.find<LookbackEditor>(EDITOR))?.reveal(fault);
    };
    const place = [file, line > 0 && say.line(line)].filter(Boolean).join(", ");
    const when = run ? say.only[run] : typeof step === "number" ? say.atStep(step + 1) : "";
    return html`<div class="notice">
      <p>
        ${file && listed(context).includes(file) ? html`<button class="place" @click=${reveal}>${place}</button>` : place}
        <span class="muted">${when}</span>
      </p>
      <p class="message" lang="en">${message}${help ? html`\n<strong>${help}</strong>` : nothing}</p>
    </div>`;
  }
}

/** The files on offer. An exercise keeps its script to itself, since that holds the batches that it grades on. */
function listed({ draft, editable, inspector: { outline } }: ViewContext): string[] {
  const isOffered = (path: string) =>
    editable
      ? /\.(sql|ya?ml)$/.test(path) && path !== "scenario.yml" && outline && !outline.hidden_files.includes(path)
      : TEXT_FILE.test(path);
  const others = draft.paths().filter((path) => isOffered(path) && !LESSON_FILE.test(path));
  const rank = (path: string) => (path.startsWith("models/") ? 0 : path.includes("/") ? 2 : 1);
  return [...new Set([...(editable ?? []), ...others.sort().sort((a, b) => rank(a) - rank(b))])];
}

function compiled({ run, sql }: Branch, { say: { files: say } }: ViewContext): TemplateResult {
  const caption = say.compiled[run ?? "always"];
  // Jinja leaves a blank line for each tag.
  const tidy = sql?.replace(/\n\s*\n/g, "\n\n").trim();
  return html`<figure class="branch">
    <figcaption><strong>${caption}</strong> <span class="muted">${run ? say.when[run] : ""}</span></figcaption>
    ${tidy === undefined ? html`<p class="hint">${say.notCompiled}</p>` : html`<lookback-editor readonly label=${caption} .value=${tidy}></lookback-editor>`}
  </figure>`;
}
