import { html } from "lit";
import type { Cause, Circumstance, Drift } from "../../../lib/shared/generated/player.js";
import { parseTime } from "../../ui/format.js";
import type { Phrase } from "../messages/en.js";
import { code, type Scene } from "./scene.js";

type Voice = Pick<Scene, "say" | "format">;

const ofTable = ["column-dropped", "repeated-by-refresh", "lost-between-batches"];

/** What is wrong with a table as a whole, or with its full refresh. */
export function tableFaults({ causes }: Drift, now: string, voice: Voice): Phrase[] {
  return causes.filter(({ code }) => ofTable.includes(code)).map((cause) => because("", cause, now, voice));
}

/** A sentence that goes on from `subject`, which says how a row is wrong, to say why. `now` is the step's clock. */
export function because(subject: Phrase, cause: Cause, now: string, voice: Voice): Phrase {
  const say = voice.say.causes;
  const show = (value: string | null) => voice.format.time(value ?? "null", now);
  switch (cause.code) {
    case "before-cutoff": {
      const cutoff = cause.cutoff ?? "null";
      const fact =
        cause.value === cutoff || parseTime(cause.value) === parseTime(cutoff)
          ? say.onCutoff(subject, code(cause.column), show(cause.value))
          : say.beforeCutoff(subject, code(cause.column), show(cause.value), show(cutoff));
      return cause.circumstance ? html`${fact} ${circumstance(cause.circumstance, show, voice)}` : fact;
    }
    case "partial-group":
      return say.partialGroup(subject, code(cause.column), show(cause.value), show(cause.cutoff));
    case "partial-partition":
      return cause.partition
        ? say.partialPartition(subject, code(cause.config), code(cause.partition), show(cause.cutoff))
        : say.wholeTable(subject, code(cause.config));
    case "rejected-by-condition":
      return say.rejected(subject, cause.condition ? code(cause.condition) : "", cause.held);
    case "read-back":
      return cause.holds && cause.matched_with
        ? say.mistaken(subject, code(cause.column), code(cause.matched_with), code(cause.holds))
        : say.readBack(subject, code(cause.column), code(cause.into));
    case "branches-differ":
      return cause.condition ? say.onlyFrom(subject, code(cause.condition)) : say.branchesDiffer(subject);
    case "hidden-by-predicate":
      return say.hidden(subject, code(cause.predicate));
    case "kept-out-by-config":
      return say.byConfig(subject, code(cause.config), code(cause.value));
    case "old-type":
      return say.oldType(subject, code(cause.column), cause.selected, cause.stored);
    case "hook":
      return say.hook(subject, code(cause.config), code(cause.sql), cause.added);
    case "surplus-copy":
      return say.surplusCopy(subject);
    case "changed-outside":
      return say.changedOutside(subject);
    case "model-edited":
      return say.edited(subject, code(cause.files.join(", ")));
    case "var-changed":
      return say.varChanged(subject, code(cause.name), cause.was ? code(cause.was) : "");
    case "aged":
      return say.aged(subject, cause.columns.length > 0 ? code(cause.columns.join(", ")) : "");
    case "moved":
      return say.moved(subject, code(cause.column), show(cause.from), show(cause.to));
    case "left-parent":
      return say.leftParent(subject, code(cause.table), code(cause.parent), code(cause.key));
    case "missed-by-next-run":
      return say.missedByNextRun(subject);
    case "run-failed":
      return say.runFailed(subject, code(cause.model), cause.upcoming);
    case "repeated-by-refresh":
      return say.repeatedByRefresh(code(cause.table), code(cause.key));
    case "lost-between-batches":
      return say.lostBetweenBatches(
        cause.rows,
        code(cause.selected_by ?? "event_time"),
        code(cause.column),
        cause.zone,
      );
    case "several-current":
      return say.severalCurrent(code(cause.key), cause.versions, cause.repeated);
    case "overlapping-versions":
      return say.overlapping(code(cause.key), show(cause.from), show(cause.until));
    case "future-watermark":
      return say.futureWatermark(subject, code(cause.column), show(cause.watermark));
    case "joined-row-changed":
      return say.joinedRowChanged(subject, code(cause.table), cause.change);
    case "null-key":
      return say.nullKey(subject, code(cause.column));
    case "written-twice": {
      const { unread_config: unread, pre_hook: hook, rounded } = cause;
      const fact = say.writtenTwice(subject);
      if (unread) return html`${fact} ${say.unread(code(unread))}`;
      if (hook) return html`${fact} ${say.notDeleted(code(hook))}`;
      return rounded ? html`${fact} ${say.rounded(show(rounded.watermark), show(rounded.cutoff))}` : fact;
    }
    case "duplicate-key":
      return say.duplicateKey(subject, code(cause.key));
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

function circumstance(it: Circumstance, show: (value: string) => string, { say: { causes: say } }: Voice): Phrase {
  switch (it.code) {
    case "unstamped":
      return say.unstamped(code(it.table));
    case "moved":
      return say.movedBack(show(it.from));
    case "deleted":
      return say.partDeleted(code(it.table));
    case "dropped":
      return say.partDropped(code(it.table));
    case "neighbour":
      return say.neighbour;
    case "joined":
      return say.filterOn(code(it.table));
    case "failed-run":
      return say.failedRun(show(it.at));
  }
}
