import { css } from "lit";

/** `bars` and `validity`. */
export const chartStyles = css`
  .bars { font-size: 0.87em; }
  .bars .track { position: relative; display: block; }
  .bars :is(.bar, .amount) { position: absolute; transition: inset 0.25s, width 0.25s, height 0.25s; }
  .bar { background: var(--solid); }
  .wrong .bar { background: var(--hatching); }
  .bars .bar.expected { border: 1.5px dashed var(--ink); background: none; }
  .amount { display: flex; align-items: center; gap: 0 0.3em; white-space: nowrap; }
  .amount small { color: var(--muted); font-size: 1em; font-weight: 400; }
  .wrong .amount { color: var(--accent); font-weight: 600; }

  .flat { display: grid; grid-template-columns: fit-content(38%) 1fr; gap: 0.45em 0.9em; }
  .flat li { position: relative; display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; align-items: center; }
  .flat .name { line-height: 1.2; overflow-wrap: anywhere; }
  .flat .track { height: 1.6em; margin-right: calc(var(--widest) + 0.8em); }
  .flat .bar { inset: 0 auto 0 var(--from); width: var(--size); min-width: 1px; border-radius: 0 0.2em 0.2em 0; }
  .flat .amount { inset: 0 auto 0 calc(var(--from) + var(--size) + 0.45em); }

  .picture .upright { display: flex; padding-inline: 0.9em; font-size: 0.8em; }
  .upright li { position: relative; display: flex; flex: 1 1 0; flex-direction: column-reverse; align-items: center; min-width: 0; }
  .upright .track { width: 100%; height: 10em; margin-top: 1.5em; border-bottom: 1px solid var(--faint); }
  .upright .name { margin-top: 0.35em; color: var(--muted); white-space: nowrap; }
  .upright .bar { inset: auto max(12%, 50% - 2.4em) var(--from); height: var(--size); border-radius: 0.2em 0.2em 0 0; }
  .upright .bar:not(.zero, .expected) { min-height: 2px; }
  .upright .amount { bottom: calc(var(--from) + var(--size) + 0.15em); left: 50%; z-index: 1; flex-direction: column; line-height: 1.2; translate: -50%; }
  .upright:has(small) .track { margin-top: 2.6em; }
  .upright li:hover .amount { z-index: 2; background: var(--paper); }
  .upright .name.crowded, .upright li:not(:hover) .amount.crowded { visibility: hidden; }

  .validity { --pitch: 2.15em; font-size: 0.84em; }
  .validity > ul { display: grid; gap: 0.55em; }
  .validity .key { position: relative; color: var(--muted); }
  .validity .track { position: relative; padding-top: 0.25em; }
  .validity .track ul { position: relative; height: calc(var(--lanes) * var(--pitch)); }
  .version {
    position: absolute; top: calc(var(--lane) * var(--pitch)); display: flex; align-items: center; min-width: 3px; height: 1.9em;
    border-radius: 0.3em; background: var(--line); box-shadow: inset -1px 0 var(--paper), inset 1px 0 var(--paper);
    transition: left 0.25s, width 0.25s;
  }
  .version.lasting { clip-path: polygon(-100vw 0, calc(100% - 0.7em) 0, 100% 50%, calc(100% - 0.7em) 100%, -100vw 100%); }
  .version.always { border-radius: 0 0.3em 0.3em 0; }
  .version .name { padding-inline: 0.6em; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .version .icon { margin-right: 0.2em; color: inherit; }
  .version.after .name { position: absolute; left: 100%; }
  .version.before .name { position: absolute; right: 100%; }
  .version.picked { background: var(--solid); font-weight: 600; }
  .version.wrong { background: var(--hatching) bottom / 100% 4px no-repeat var(--accent-wash); color: var(--accent); font-weight: 600; }
  .version.wrong:is(.after, .before) { background: var(--hatching); }
  .version.wrong.picked { background: var(--accent); }
  .version.picked.inside { color: var(--paper); }
  .rule { position: absolute; z-index: 1; pointer-events: none; top: -0.15em; bottom: -0.15em; opacity: 0.75; width: 2px; margin-left: -1px; background: var(--ink); }
  .flags { position: relative; height: calc(var(--lanes) * 1.45em); }
  .flags b { position: absolute; bottom: calc(var(--lane) * 1.45em); display: flex; justify-content: center; font-size: 0.95em; font-weight: 600; white-space: nowrap; }
  .ticks { position: relative; height: 1.9em; margin-top: 0.5em; border-top: 1px solid var(--faint); color: var(--muted); font-size: 0.92em; }
  .ticks span {
    position: absolute; padding-top: 0.5em; translate: -50%; white-space: nowrap;
    background: linear-gradient(var(--faint), var(--faint)) top / 1px 0.35em no-repeat;
  }
`;
