// Why there is no answer, with the button that gets past it.

import { html, nothing, type TemplateResult } from "lit";
import { EngineError } from "../../../lib/shared/errors.js";
import type { WindowProblem } from "../../../lib/shared/wasm/window.js";
import { isCancellation } from "../session.js";
import { type AdvisorView, button, entries } from "./fields.js";
import { mendButton } from "./paste.js";

interface Notice {
  question?: string;
  /** The part of the table that the text is about. */
  file?: string;
  text: string;
  /** The engine's own words, where we have nothing more exact in the reader's language. */
  detail?: string;
  actions?: TemplateResult[];
}

export function failure(thrown: unknown, view: AdvisorView, retry: () => void): TemplateResult {
  const { question, file, text, detail, actions } = describe(thrown, view, retry);
  return html`<div class="notice failure" role="alert">
    ${question ? html`<strong>${question}</strong>` : nothing}
    ${file ? html`<code>${file}</code>` : nothing}
    <p>${text}</p>
    ${detail ? html`<pre lang="en">${detail}</pre>` : nothing} ${actions ? html`<p class="row">${actions}</p>` : nothing}
  </div>`;
}

function describe(thrown: unknown, view: AdvisorView, retry: () => void): Notice {
  const { work, failure: say } = view.say;
  const problem = thrown instanceof EngineError ? (thrown.problem as WindowProblem | undefined) : undefined;
  if (problem?.reason) {
    const notice = explain(problem, view);
    if (!("line" in problem.reason)) return notice;
    const isInParts = (view.session.preview?.files.length ?? 0) > 1;
    if (isInParts && problem.file) return { ...notice, file: problem.file };
    if (view.session.work.data?.kind !== "pasted") return notice;
    const { line } = problem.reason;
    return { ...notice, actions: [...(notice.actions ?? []), mendButton(say.goToLine(line), line, view)] };
  }
  const actions = [button(work.retry, retry)];
  if (isCancellation(thrown)) return { text: work.cancelled, actions };
  return { text: say.engine, detail: thrown instanceof Error ? thrown.message : String(thrown), actions };
}

/** Columns of one name can only be told apart by their place and their values. */
function whichColumn(option: string, choices: string[], { session, say }: AdvisorView): Notice {
  const { columns = [], rows = [] } = session.preview ?? {};
  const [role, question] = entries(say.failure.whichColumn).find(([role]) => role === option) ?? [];
  if (!role) return { text: say.failure.ambiguousColumn };
  const choose = (column: string) => {
    const before = session.options[role];
    const replaced = (names: string[]) =>
      names.with(
        names.findIndex((name) => !columns.includes(name)),
        column,
      );
    session.change({ [role]: Array.isArray(before) ? replaced(before) : column });
  };
  const choice = (column: string) => {
    const value = rows.map((row) => row[columns.indexOf(column)]).find(Boolean);
    return html`<button class="button choice" @click=${() => choose(column)}>${column}
      ${value ? html`<span class="muted">${value}</span>` : nothing}</button>`;
  };
  return { question, text: say.failure.ambiguousColumn, actions: choices.map(choice) };
}

function explain({ reason, message }: WindowProblem, view: AdvisorView): Notice {
  const { session } = view;
  const { failure: say, answer, checks } = view.say;
  const skip = [
    button(reason.code === "bad_cell" && reason.is_amount ? say.zero : say.skip, () =>
      session.change({ skip_bad_rows: true }),
    ),
  ];
  const putBack = [button(checks.putBack, () => session.change({ leave_out: [], skip_bad_rows: false }))];
  const toWarehouse = (text: string) => [button(text, () => session.moveToWarehouse())];
  switch (reason.code) {
    case "no_column": {
      if (reason.option === "group_by") return { text: say.noGroup };
      if (reason.option !== "arrival") return { text: say.noFilter };
      const arrival = reason.suggestion;
      if (!arrival) return { text: say.noArrival, actions: toWarehouse(say.getDrift) };
      const accept = button(say.useColumn(arrival), () => session.change({ arrival }));
      return { question: say.isArrival(arrival), text: say.whyAsk, actions: [accept, ...toWarehouse(say.getDrift)] };
    }
    case "ambiguous_column":
      return whichColumn(reason.option, reason.columns, view);
    case "mixed_dates": {
      const other = reason.order === "dmy" ? "mdy" : "dmy";
      const [dates, others] = [answer.figures.number(reason.dates), answer.figures.number(reason.others)];
      return {
        text: say.mixedDates(reason.line, reason.column, reason.value, reason.order === "dmy", dates, others),
        actions: [...skip, button(say.readAll[other], () => session.change({ date_order: other }))],
      };
    }
    case "bad_cell":
      return {
        text: say[reason.is_amount ? "notAmount" : "notTime"](reason.line, reason.column, reason.value),
        actions: skip,
      };
    case "ragged_row":
      return { text: say.ragged(reason.line), actions: skip };
    case "date_order":
      return {
        text: say.ambiguous(reason.line, reason.column, reason.value),
        actions: entries(say.dateOrders)
          .filter(([order]) => order !== "ymd" || !/^\d+\D\d+\D\d{4}/.test(reason.value))
          .map(([date_order, text]) => button(text, () => session.change({ date_order }))),
      };
    case "decimal_mark":
      return {
        text: say.ambiguous(reason.line, reason.column, reason.value),
        actions: entries(say.decimalMarks).map(([decimal_mark, text]) =>
          button(text, () => session.change({ decimal_mark })),
        ),
      };
    case "no_rows": {
      const { leave_out, skip_bad_rows } = session.options;
      return { text: say.noRows, actions: leave_out?.length || skip_bad_rows ? putBack : undefined };
    }
    case "too_many_rows":
      return { text: say.tooManyRows(answer.rows(reason.limit)), actions: toWarehouse(say.getQuery) };
    case "too_many_runs":
      return { text: say.tooManyRuns(answer.figures.date(reason.first), answer.figures.date(reason.last)) };
    case "cut_summary":
      return { text: say.cutSummary };
    case "bad_option":
      return { text: say.badOption(reason.value), detail: message };
    case "fixed_by_summary":
    case "unreadable":
      return { text: say.unreadable, detail: message };
  }
}
