import type { Cause } from "../../engine/report.js";
import { parseTime } from "../../i18n/format.js";
import type { Phrase } from "../messages/en.js";
import { code, type Scene } from "./scene.js";

/** A sentence that goes on from `subject`, which says how a row is wrong, to say why. `now` is the step's clock. */
export function because(subject: Phrase, cause: Cause, now: string, voice: Pick<Scene, "say" | "format">): Phrase {
  const say = voice.say.causes;
  const show = (value: string) => voice.format.time(value, now);
  switch (cause.code) {
    case "before-cutoff": {
      const cutoff = cause.cutoff ?? "null";
      return cause.value === cutoff || parseTime(cause.value) === parseTime(cutoff)
        ? say.onCutoff(subject, code(cause.column), show(cause.value))
        : say.beforeCutoff(subject, code(cause.column), show(cause.value), show(cutoff));
    }
    case "partial-group":
      return say.partialGroup(subject, code(cause.column), show(cause.value), show(cause.cutoff ?? "null"));
    case "future-watermark":
      return say.futureWatermark(subject, code(cause.column), show(cause.watermark));
    case "joined-row-changed":
      return say.joinedRowChanged(subject, code(cause.table));
    case "null-key":
      return say.nullKey(subject);
    case "written-twice":
      return say.writtenTwice(subject);
    case "duplicate-key":
      return say.duplicateKey(subject);
    case "deleted-at-source":
      return say.deletedAtSource(subject, code(cause.table));
    case "emptied-group":
      return say.emptiedGroup(subject);
    case "expired-at-source":
      return say.atRisk(1, code(cause.table), cause.kept_from ? show(cause.kept_from) : "");
    case "overwritten":
      return say.overwritten(subject);
    case "no-longer-selected":
      return say.noLongerSelected(subject, code(cause.table));
    case "not-backfilled":
      return say.notBackfilled(subject, code(cause.column));
    case "column-dropped":
      return say.columnDropped(code(cause.column));
    case "period-not-run":
      return say.periodNotRun(subject, code(cause.column), show(cause.value));
    case "null-watermark":
      return say.nullWatermark(subject, code(cause.column));
    case "null-filter-value":
      return say.nullValue(subject, code(cause.column));
    case "inherited":
      return say.inherited(subject, code(cause.parent));
    case "awaiting-run":
      return say.awaitingRun(subject);
    case "unknown":
      return say.unknown(subject);
  }
}
