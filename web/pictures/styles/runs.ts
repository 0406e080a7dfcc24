import { css } from "lit";

/** Each part names its lane and its moments. Which of them is the row depends on the direction of time. */
export const runStyles = css`
  .runs { display: grid; gap: 0.5em 0; font-size: 0.87em; line-height: 1.3; }
  .runs.across { grid-template-columns: fit-content(22%) repeat(var(--moments), minmax(0, 1fr)); }
  .runs.across > * { grid-area: var(--lane) / var(--from) / auto / var(--to); }
  .runs.down { grid-template-columns: repeat(var(--lanes), minmax(0, 3fr)) minmax(0, 2fr); gap: 0 0.4em; font-size: 0.8em; }
  .runs.down > * { grid-area: var(--from) / var(--lane) / var(--to) / auto; }

  .runs .name { display: grid; align-content: center; padding-right: 1.2em; }
  .runs.down .name { align-content: start; padding: 0 0 0.5em; }
  .runs .name code { color: var(--muted); overflow-wrap: anywhere; }
  .life { border-radius: 0.6em; background: var(--wash); }
  .wait { display: grid; place-items: center; margin: 0.3em; border: 1.5px dashed var(--faint); border-radius: 0.6em; color: var(--muted); text-align: center; }
  .act {
    position: relative; display: flex; flex-direction: column; justify-content: center; gap: 0.15em; min-height: 4em;
    margin: 0.3em; padding: 0.4em 0.6em; border: 1px solid var(--faint); border-radius: 0.4em; background: var(--paper);
  }
  .runs.down .act { padding-inline: 0.45em; }
  .act > span:not(.outcome) { color: var(--muted); font-size: 0.92em; }
  .act.wrong { border-color: var(--accent); background: var(--accent-wash); }
  .act .outcome { font-weight: 600; }

  .runs.across .shelf { border-top: 1px solid var(--faint); }
  .runs.down .shelf { border-left: 1px solid var(--faint); }
  .held { position: relative; display: grid; align-content: center; gap: 0.3em; padding: 0.6em 0.9em; font-weight: 600; }
  .runs.down .held { padding-inline: 0.6em 0; }
  .squares { display: flex; flex-wrap: wrap; gap: 2px; }
`;
