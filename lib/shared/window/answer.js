// Puts a report into sentences, in the language of some words.

import { isAggregate, obstacleTo } from "./block.js";
import { timeOfDay } from "./figures.js";

/** @import { Advice, Point, Report, Verdict, Warning } from "../generated/window.js" */
/** @import { WindowSentences } from "../sentences/window.en.js" */

/** The warnings that saying what a row is would settle. */
export const ABOUT_ROW_KIND = ["current_state", "unknown_row_kind"];

export class Answer {
  #report;
  #words;
  #say;
  #figures;

  /**
   * @param {Report} report
   * @param {WindowSentences} words
   */
  constructor(report, words) {
    this.#report = report;
    this.#words = words;
    this.#say = words.sentences;
    this.#figures = words.figures;
  }

  /**
   * Whether a window is enough, and what it does.
   * @param {Point} point
   * @returns {{ verdict: Verdict, headline: string, detail: string }}
   */
  judge(point) {
    const verdict = this.#verdictOn(point);
    const proviso = verdict === "no_loss_seen" ? this.#proviso() : "";
    return {
      verdict,
      headline: this.#say[verdict](this.#figures.duration(point.window_seconds)),
      detail: [this.#loss(point) || this.#say.missedNothing(), this.#cost(point), proviso].filter(Boolean).join(" "),
    };
  }

  /** @param {Point} point one of the report's */
  #verdictOn({ window_seconds }) {
    return this.#report.verdicts[window_seconds] ?? "cannot_tell";
  }

  /** The model that every figure is for. */
  assumed() {
    const { columns, every_seconds, at_seconds, operator, anchor, zone, arrival_zone } = this.#report.setup;
    const [filter, arrival] = [
      columns.filter ?? this.#say.filterColumn(),
      columns.arrival ?? this.#say.arrivalColumn(),
    ];
    const parts = [
      this.#say.schedule(this.#figures.duration(every_seconds), timeOfDay(at_seconds)),
      this.#say.comparison(filter, operator, this.#words.anchors[anchor]),
      this.#say.arrival(arrival, arrival_zone ?? ""),
      zone ? this.#say[this.hasLocalArrivals() ? "zoneOfArrivalsToo" : "zone"](zone) : this.#say.zoneOfQuery(),
      this.grain(),
    ];
    return this.#say.assumed(...parts);
  }

  /** Whether a file's arrivals take the local zone too, which hides hours of delay if the loader stamps in UTC. */
  hasLocalArrivals() {
    const { zone, arrival_zone, is_summary } = this.#report.setup;
    return !is_summary && !arrival_zone && zone?.toUpperCase() !== "UTC";
  }

  /** What the model has one row for. */
  grain() {
    const { grain, columns } = this.#report.setup;
    const time = columns.period_of ?? columns.filter ?? this.#say.filterColumn();
    return this.#words.grains[grain ?? "row"](grain === "group" ? this.#figures.list(columns.group_by) : time);
  }

  /** Why no block is given, if the data is the reason. */
  obstacle() {
    const doubt = obstacleTo(this.#report);
    return doubt && this.#say[doubt === "frozen_watermark" ? "noBlockWhileFrozen" : "noBlockForMoves"]();
  }

  /** The period that every figure describes. */
  observed() {
    const { rows, runs, observed, setup, warnings } = this.#report;
    const arrived = rows - (warnings.find(({ code }) => code === "null_arrival")?.rows ?? 0);
    const dates = [observed.first_arrival, observed.last_arrival].map((time) => this.#figures.date(time));
    const period = this.#say.observed(this.#words.rows(arrived), ...dates, this.#words.runs(runs));
    return setup.is_summary ? `${period} ${this.#say.summary()}` : period;
  }

  /**
   * `seconds` is the window to take, if there is one.
   * @param {Advice} advice
   * @returns {{ goal: string, window: string, detail: string, seconds?: number }}
   */
  advise({ goal, smallest_seconds: smallest, point }) {
    const isFrozen = this.#report.doubts.includes("frozen_watermark");
    const aim =
      goal.kind === "no_loss"
        ? this.#say[this.#verdictOn(point) === "misses_rows" && !isFrozen ? "noLossButNulls" : "no_loss"]()
        : goal.kind === "share"
          ? this.#say.share(this.#figures.percent(goal.percent))
          : this.#say.amount(this.#figures.amount(goal.amount, this.#report));
    if (isFrozen) return { goal: aim, window: this.#say.unreachable(), detail: "" };
    const title = this.#report.doubts.length > 0 ? this.#say.onThisData(aim) : aim;
    if (smallest === null) return { goal: title, window: this.#say.unreachable(), detail: this.#loss(point) };
    const [least, window] = [this.#figures.duration(smallest), this.#figures.duration(point.window_seconds)];
    const exactly = least === window ? "" : this.#say.exactly(least);
    const detail = [exactly, this.#loss(point), this.#cost(point)].filter(Boolean).join(" ");
    return { goal: title, window, detail, seconds: point.window_seconds };
  }

  /** What could be done instead of widening the window. */
  alternatives() {
    const { refresh, full_refresh_rows } = this.#report;
    const { rows } = this.#words;
    const periodic = refresh
      ? this.#say.refresh(
          this.#figures.duration(refresh.window_seconds),
          this.#figures.duration(refresh.every_seconds),
          this.#missed(refresh.repaired_rows),
          this.#missed(refresh.worst_rows),
          rows(refresh.rows_read),
        )
      : this.#say.refreshUnknown();
    return [
      ...this.#onArrival(),
      ...(refresh?.worst_rows === 0 ? [] : [periodic]),
      this.#say.fullRefresh(rows(full_refresh_rows)),
    ];
  }

  /** @param {Warning} warning */
  warn({ code, rows, names, examples }) {
    const shown = code === "resync" || code === "backfill" ? names.map((day) => this.#figures.date(day)) : names;
    return {
      text: this.#words.warnings[code](this.#words.rows(rows), shown),
      examples: examples.map(
        ({ file, line, values }) => `${file ? `${file}, ` : ""}${this.#say.line(`${line}`, values.join(", "))}`,
      ),
    };
  }

  #onArrival() {
    const { setup, on_arrival_rows, warnings } = this.#report;
    const said = [setup.columns.arrival ?? this.#say.arrivalColumn(), this.#words.rows(on_arrival_rows)];
    if (!isAggregate(setup)) return [this.#say.onArrival(...said)];
    const mayLose =
      setup.is_summary || warnings.some(({ code }) => ["moved_rows", "null_group", "null_filter"].includes(code));
    return mayLose ? [] : [this.#say.groupsOnArrival(...said)];
  }

  /** What an all-clear takes for granted of a model that we have not seen. */
  #proviso() {
    const { setup } = this.#report;
    if (!setup.grain) return this.#say.unlessGrouped();
    return isAggregate(setup) ? this.#say.unlessCut() : "";
  }

  /** @param {number} count */
  #missed(count) {
    return this.#report.setup.columns.key.length > 0 ? this.#words.keys(count) : this.#words.rows(count);
  }

  /** @param {Point} point */
  #loss({ missed_rows: rows, missed_amount: worth, net_error: error, wrong_runs: runs }) {
    if (rows === 0) return runs ? this.#say.wrongRuns(this.#words.runs(runs)) : "";
    const amount = (/** @type {string} */ value) => this.#figures.amount(value, this.#report);
    const share = this.#figures.share(rows, this.#report.observed.rows_at_risk);
    const missed = this.#say.missed(this.#missed(rows), share, worth === undefined ? "" : amount(worth));
    return error === undefined ? missed : `${missed} ${this.#say.netError(amount(error))}`;
  }

  /** @param {Point} point */
  #cost({ rows_read: read }) {
    const share = this.#figures.share(read, this.#report.full_refresh_rows);
    if (!this.#report.setup.is_summary) return this.#say.cost(this.#words.rows(read), share);
    return this.#say.cost(this.#say.about(this.#words.rows(Number(read.toPrecision(2)))), share);
  }
}
