import { html, type TemplateResult } from "lit";

const paths = {
  right: "M3 8.5l3.5 3.5L13 4.5",
  wrong: "M4 4l8 8M12 4l-8 8",
  warning: "M8 3v6M8 12.5v.5",
  question: "M5.3 5.6a2.7 2.7 0 114.2 2.2C8.5 8.4 8 8.9 8 9.8M8 12.5v.5",
  half: "M8 2.5a5.5 5.5 0 100 11 5.5 5.5 0 000-11v11M6.3 3v10M4.6 4v8",
  stop: "M8 2.5a5.5 5.5 0 100 11 5.5 5.5 0 000-11M5.5 8h5",
  plus: "M8 3.5v9M3.5 8h9",
  swap: "M3 5.5h10L10.5 3M13 10.5H3L5.5 13",
  dash: "M4.5 8h7",
  down: "M8 3v10M4 9l4 4 4-4",
  chevron: "M4 6l4 4 4-4",
  download: "M8 2v8M4.5 7L8 10.5 11.5 7M3 13.5h10",
  link: "M6.5 9.5l3-3M7.5 4l.8-.8a3.2 3.2 0 014.5 4.5l-.8.8M8.5 12l-.8.8a3.2 3.2 0 01-4.5-4.5l.8-.8",
  code: "M5.5 4L1.5 8l4 4M10.5 4l4 4-4 4",
};

export type Icon = keyof typeof paths;

/** A decorative sign: the text beside it must say the same. */
export function icon(name: Icon): TemplateResult {
  return html`<svg class="icon ${name}" viewBox="0 0 16 16" aria-hidden="true"><path d=${paths[name]} /></svg>`;
}
