// The user's exports: which input each one fills, and what is said of it.

import type { Adoption, Input } from "../../../lib/shared/generated/adopt.js";
import type { WindowAdvisor } from "../../../lib/shared/wasm/window.js";
import { type Remote, withRemote } from "../../engine/remote.js";
import { randomName } from "../../ui/store/visit.js";
import type { Handover } from "../../window/handover.js";
import type { ModelWorkspace } from "../workspace.js";
import { type Export, likeliestInput, type ReplaySettings } from "./settings.js";

export class Exports {
  /** Why the last file that was offered was not taken. Without a failure, it had no rows. */
  refusal?: { name: string; failure?: unknown };
  /** How many files are being looked at. */
  opening = 0;

  readonly #workspace: ModelWorkspace;
  readonly #changed: () => void;
  readonly #redraw: () => void;

  constructor(workspace: ModelWorkspace, changed: () => void, redraw: () => void) {
    this.#workspace = workspace;
    this.#changed = changed;
    this.#redraw = redraw;
  }

  get settings(): ReplaySettings | undefined {
    return this.#workspace.work.replay;
  }

  get all(): Export[] {
    return this.settings?.exports ?? [];
  }

  of({ table }: Input): Export | undefined {
    return this.all.find((it) => it.table === table);
  }

  /** The inputs that need an export: all but the project's seeds. */
  wanted(adoption: Adoption | undefined): Input[] {
    const seeds = this.#workspace.work.project?.seeds ?? [];
    return adoption?.inputs.filter(({ sample }) => !sample || !seeds.includes(sample)) ?? [];
  }

  /** The exports that fill no input of this model. */
  spare(adoption: Adoption | undefined): Export[] {
    const inputs = this.wanted(adoption);
    return this.all.filter(({ table }) => !inputs.some((input) => input.table === table));
  }

  /** The export of each input with its file, once none is lacking. */
  complete(adoption: Adoption): [Export, File][] | undefined {
    const wanted = this.wanted(adoption);
    const given = wanted.flatMap((input): [Export, File][] => {
      const entry = this.of(input);
      const file = entry && this.#workspace.exportFile(entry);
      return entry && file ? [[entry, file]] : [];
    });
    return wanted.length > 0 && given.length === wanted.length ? given : undefined;
  }

  /** Finds an input for each export that has none in this model. A new file may take the place of an older one. */
  match(adoption: Adoption): void {
    const inputs = this.wanted(adoption);
    for (const entry of this.spare(adoption)) {
      const [open, isNew] = [inputs.filter((input) => !this.of(input)), entry.table === ""];
      const input =
        likeliestInput(entry, open) ??
        (isNew ? (likeliestInput(entry, inputs) ?? (open.length === 1 ? open[0] : undefined)) : undefined);
      if (input) this.#place(entry, input.table);
    }
    this.#workspace.save();
  }

  /** Takes a file for an input; without one, for whichever input it fits. */
  async add(file: File, table = ""): Promise<void> {
    this.opening++;
    this.refusal = undefined;
    this.#redraw();
    try {
      const look = (advisor: Remote<WindowAdvisor>) => advisor.call("preview", {});
      const preview = await withRemote("full", "WindowAdvisor", [file.name, file], undefined, look);
      const { columns, guess } = preview;
      const earlier = this.all.find((it) => (table ? it.table === table : it.name === file.name));
      const isSameTable = earlier && JSON.stringify(earlier.columns) === JSON.stringify(columns);
      const said: Omit<Export, "id" | "name" | "columns"> = isSameTable
        ? earlier
        : {
            table,
            arrival: guess.arrival ?? "",
            key: [],
            guess: guess.arrival && preview.is_arrival_doubtful ? "doubtful" : "likely",
          };
      if (preview.is_summary || preview.rows.length === 0) this.refusal = { name: file.name };
      else this.#hold({ ...said, id: randomName(), name: file.name, columns }, file, earlier);
    } catch (failure) {
      this.refusal = { name: file.name, failure };
    }
    this.opening--;
    this.#redraw();
  }

  takeOver({ file, arrival = "", every = "1d", at = "00:00", amount, ...said }: Handover): void {
    const earlier = this.all.find(({ name }) => name === file.name);
    this.#hold({ ...said, id: randomName(), table: "", name: file.name, arrival }, file, earlier);
    this.set({ every, at, amount: this.settings?.amount ?? amount });
  }

  use(entry: Export, { table }: Input): void {
    this.#place(entry, table);
    this.#changed();
  }

  describe(entry: Export, said: Partial<Pick<Export, "arrival" | "key">>): void {
    Object.assign(entry, said, "arrival" in said && { guess: undefined });
    this.#changed();
  }

  set(changes: Partial<ReplaySettings>): void {
    if (this.settings) Object.assign(this.settings, changes);
    this.#changed();
  }

  remove(entry: Export): void {
    this.#setAll(this.all.filter((it) => it !== entry));
  }

  #hold(entry: Export, file: File, replaced: Export | undefined): void {
    this.#workspace.holdExport(entry, file);
    const others = this.all.filter((it) => it !== replaced);
    // A sample and windows that suited one file say nothing of the next, unless that is the same file brought again.
    if (this.settings && replaced?.name !== entry.name) this.settings.samplePercent = this.settings.windows = undefined;
    this.#setAll([...others, entry]);
  }

  #setAll(exports: Export[]): void {
    const workspace = this.#workspace;
    workspace.work.replay = exports.length > 0 ? { every: "1d", at: "00:00", ...this.settings, exports } : undefined;
    this.#changed();
    if (workspace.keepChoice.isOn) workspace.keep(true);
  }

  #place(entry: Export, table: string): void {
    if (!this.settings) return;
    const before = this.all;
    this.settings.exports = before.filter((it) => it === entry || it.table !== table);
    entry.table = table;
    if (this.all.length < before.length && this.#workspace.keepChoice.isOn) this.#workspace.keep(true);
  }
}
