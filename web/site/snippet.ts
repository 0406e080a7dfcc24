import type { LinkState } from "../element/link.js";

/** Two lines of HTML that show a state. `src` is the scenario's address, when it is not a shipped lesson. */
export function elementSnippet(script: URL, state: LinkState, src?: string): string {
  const { lesson, vars, step, lang, edits, files } = state;
  const json = (map: object = {}) => (Object.keys(map).length > 0 ? JSON.stringify(map) : undefined);
  const attributes = { lesson, src, vars: json(vars), step, lang, edits: json(edits), files: json(files) };
  return `${tag("script", { type: "module", src: script.href })}\n${tag("lookback-lab", attributes)}`;
}

/** The same for a host that bars scripts. */
export function iframeSnippet(address: URL, title: string, height: number): string {
  return tag("iframe", { src: address.href, title, width: "100%", height, frameborder: 0, loading: "lazy" });
}

function tag(name: string, attributes: Record<string, string | number | undefined>): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : [` ${key}=${quote(String(value))}`],
  );
  return `<${name}${written.join("")}></${name}>`;
}

/** JSON reads best in single quotes. Site generators would take a doubled brace for their own templates. */
function quote(value: string): string {
  const escaped = value.replace(/[&<>']|\{(?=[{%#])/g, (character) => `&#${character.charCodeAt(0)};`);
  return value.includes('"') ? `'${escaped}'` : `"${escaped}"`;
}
