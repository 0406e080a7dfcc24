import type { Changed, Outline } from "../../lib/shared/generated/workbench.js";
import type { Edits } from "../element/source.js";
import type { Files } from "../engine/client.js";
import { Channel } from "./channel.js";

const SCRIPT = "scenario.yml";

/** Keeps a scenario's reference rows and checks true while its data files are edited as text. */
export class Restater {
  readonly channel: Channel;
  /** The latest result. */
  latest?: Changed;
  /** For each script that it has written, the edits that it started from. Typing goes on from those. */
  readonly #origins = new Map<Edits[string] | undefined, Edits>();

  constructor(files: Files, changed: () => void) {
    this.channel = new Channel(files, changed);
  }

  /** Whether `edits` have other rows than `settled`, and the same answers. */
  isNeeded(settled: Edits, edits: Edits, outline: Outline | undefined): boolean {
    const hasAnswers = outline?.has_answers || this.#origins.has(edits[SCRIPT]);
    const hasOtherRows = outline?.data_files.some((path) => settled[path] !== edits[path]);
    return Boolean(hasAnswers && hasOtherRows) && settled[SCRIPT] === edits[SCRIPT];
  }

  /** `edits`, with answers that are true of their rows. If the engine cannot tell, it will not play them either. */
  async restate(settled: Edits, edits: Edits): Promise<Edits> {
    const origin = this.#origins.get(edits[SCRIPT]) ?? settled;
    this.latest = await this.channel.run((engine) => engine.call("restate", origin, edits)).catch(() => undefined);
    const restated = this.latest?.edits ?? edits;
    if (restated[SCRIPT] !== origin[SCRIPT]) this.#origins.set(restated[SCRIPT], origin);
    return restated;
  }
}
