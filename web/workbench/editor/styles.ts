import { css } from "lit";
import { tokens } from "../../ui/tokens.js";

/** Each rule starts with `:host`, or repeats a class, to outweigh CodeMirror's own theme. */
export const styles = css`
  :host {
    ${tokens}
    display: block; min-width: 0; border: 1px solid var(--faint); border-radius: 0.6em; background: var(--paper); color: var(--ink);
  }
  :host([hidden]) { display: none; }
  :host([readonly]) { border-color: transparent; background: var(--wash); }
  :host(:focus-within) { outline: 2px solid var(--ink); outline-offset: -1px; }
  :host .cm-editor { max-height: var(--editor-max-height, 32em); font-size: 0.87em; }
  :host .cm-editor.cm-focused { outline: none; }
  :host .cm-editor .cm-scroller { border-radius: 0.6em; font-family: var(--mono); line-height: 1.6; }
  :host .cm-editor .cm-content { min-height: var(--editor-min-height, 0); padding: 0.7em 0; caret-color: var(--ink); }
  :host .cm-editor .cm-line { padding: 0 0.9em 0 2.1em; text-indent: -1.2em; }
  :host .cm-editor .cm-gutters { border: 0; background: none; color: var(--muted); }
  :host .cm-editor .cm-gutterElement { min-width: 2.4em; padding: 0 0.35em 0 0.5em; }
  :host .cm-editor .cm-placeholder { color: var(--muted); text-indent: 0; }
  :host .cm-editor.cm-focused :is(.cm-matchingBracket, .cm-nonmatchingBracket) { background: var(--line); }

  /* The accent is left to mean a mistake. */
  .keyword { font-weight: 700; }
  .jinja { color: light-dark(#2b55a8, #93b8ff); }
  .string { color: var(--good); }
  .comment { color: var(--muted); font-style: italic; }
  .faulty { background: var(--accent-wash); box-shadow: inset 3px 0 var(--accent); }
  .fault { text-decoration: underline wavy var(--accent) 1.5px; text-decoration-skip-ink: none; text-underline-offset: 0.25em; }

  :host .cm-editor .cm-tooltip {
    overflow: hidden; border: 1px solid var(--line); border-radius: 0.6em; background: var(--paper); box-shadow: 0 0.5em 1.5em #0003;
  }
  :host .cm-editor .cm-tooltip.cm-tooltip-autocomplete > ul { min-width: min(18em, 80vw); max-height: 13em; font-family: var(--mono); }
  :host .cm-editor .cm-tooltip.cm-tooltip-autocomplete > ul > li { display: flex; gap: 1.5em; padding: 0.35em 0.8em; }
  :host .cm-editor .cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected] { background: var(--ink); color: var(--paper); }
  :host .cm-editor .cm-completionMatchedText { font-weight: 700; text-decoration: none; }
  :host .cm-editor .cm-completionDetail { margin-left: auto; font-style: normal; opacity: 0.75; }

  /* A phone zooms in on any smaller field. */
  @media (pointer: coarse) { :host(:not([readonly])) .cm-editor { font-size: max(0.87em, 16px); } }
  @media (max-width: 30rem) { :host .cm-editor .cm-gutterElement { min-width: 1.8em; } :host .cm-editor .cm-line { padding: 0 0.5em 0 1.7em; } }
  @media (forced-colors: active) { li[aria-selected] { outline: 2px solid Highlight; outline-offset: -2px; } }
`;
