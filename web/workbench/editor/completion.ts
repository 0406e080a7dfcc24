import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";

/** The names that can be completed. */
export interface Names {
  /** `ref` is the name that `ref()` knows the table by; `source` the two names that `source()` does. */
  tables: { name: string; ref?: string | null; source?: string[] | null; columns: { name: string; type: string }[] }[];
  vars?: string[];
  macros?: string[];
}

const JINJA = ["ref", "source", "var", "config", "this", "is_incremental()", "run_started_at", "endif", "endfor"];
/** Keywords are quick to type, so only the long ones and the functions of incremental models are offered. */
const SQL =
  "coalesce current_date current_timestamp date_trunc distinct interval partition qualify row_number timestamp";

export function complete(context: CompletionContext, names: Names, sql: boolean): CompletionResult | null {
  const before = context.state.sliceDoc(Math.max(0, context.pos - 500), context.pos);
  const word = /\w*$/.exec(before)?.[0] ?? "";
  const head = before.slice(0, before.length - word.length);
  const argument = argumentsAfter(head, context.state.sliceDoc(context.pos, context.pos + 1), names);
  const qualifier = /(\w+)\.$/.exec(head)?.[1];
  if (!argument && !context.explicit && (qualifier ? /^\d/.test(qualifier) : word.length < 2)) return null;
  if (!argument && !context.explicit && /(--|#)[^\n]*$/.test(head)) return null;

  const inTag = /\{[{%](?![\s\S]*[}%]\})/.test(head);
  const options =
    argument ??
    (inTag
      ? [...JINJA, ...(names.macros ?? [])].map((label) => ({ label }))
      : inText(context.state.sliceDoc(0, 100_000), head, qualifier, names, sql));
  // Once a name is whole, Enter must make a new line.
  if (!argument && !context.explicit && options.some(({ label }) => label === word)) return null;
  return { from: context.pos - word.length, options };
}

/** The choices inside `ref(`, `source(` or `var(`, each with the quotes and the parenthesis that it still lacks. */
function argumentsAfter(head: string, next: string, { tables, vars = [] }: Names): Completion[] | undefined {
  const [, call, first, typedQuote] = /\b(ref|source|var)\(\s*(?:['"](\w+)['"]\s*,\s*)?(['"]?)$/.exec(head) ?? [];
  if (!call || (first && call !== "source")) return undefined;
  const quote = typedQuote || "'";
  const closed = typedQuote && next === quote;
  const option = (...parts: string[]): Completion => ({
    label: parts.join(", "),
    apply: `${typedQuote ? "" : quote}${parts.join(`${quote}, ${quote}`)}${closed ? "" : next === ")" ? quote : `${quote})`}`,
  });
  if (call === "var") return vars.map((name) => option(name));
  if (call === "ref") return tables.flatMap(({ ref }) => (ref ? [option(ref)] : []));
  return tables.flatMap(({ source }) => {
    if (!source || (first && source[0] !== first)) return [];
    return [option(...source.slice(first ? 1 : 0))];
  });
}

function inText(text: string, head: string, qualifier: string | undefined, names: Names, sql: boolean): Completion[] {
  const inSchema = names.tables.filter(({ name }) => name.startsWith(`${qualifier}.`));
  if (qualifier && inSchema.length > 0)
    return inSchema.map(({ name }) => ({ label: name.slice(qualifier.length + 1) }));

  const tables = names.tables.map(({ name, ref, source }): Completion => {
    const call = ref ? `ref('${ref}')` : source ? `source('${source.join("', '")}')` : undefined;
    return { label: name, apply: sql && call ? `{{ ${call} }}` : name, detail: sql ? call : undefined, boost: -1 };
  });
  if (sql && /\b(from|join)\s+$/i.test(head)) return tables;

  // The columns of the tables that this text names come first.
  const words = new Set(text.match(/\w+/g));
  const columns = new Map<string, Completion>();
  for (const table of names.tables) {
    const boost = words.has(table.ref ?? table.source?.[1] ?? table.name) ? 2 : 0;
    for (const { name, type } of table.columns) {
      const apply = !sql || /^[a-z_]\w*$/i.test(name) ? name : `"${name.replaceAll('"', '""')}"`;
      if (boost || !columns.has(name)) columns.set(name, { label: name, apply, detail: type, boost });
    }
  }
  if (qualifier) return [...columns.values()];
  return [...columns.values(), ...(sql ? SQL.split(" ").map((label) => ({ label, boost: -2 })) : tables)];
}
