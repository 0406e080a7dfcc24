import{a as t}from"./chunk-HUFLUWN3.js";var s={en:"English",fr:"Fran\xE7ais"};function l(r){let e=r?.toLowerCase().split(/[-_]/)[0]??"";return Object.hasOwn(s,e)?e:void 0}function d(r,e){return(r[e]??r.en??Object.values(r)[0]??"").replace(/\b\d{1,3}( \d{3})+\b/g,i=>i.replaceAll(" ","\xA0"))}var a=class{#e;#r;constructor(e){this.#e=e,this.#r=new MutationObserver(()=>e.requestUpdate()),e.addController(this)}get value(){let e=o(this.#e).find(n=>n.getAttribute("lang"));return l(e?.getAttribute("lang"))??"en"}hostConnected(){for(let e of o(this.#e))this.#r.observe(e,{attributeFilter:["lang"]});this.#e.requestUpdate()}hostDisconnected(){this.#r.disconnect()}};function o(r){let e=r.parentNode instanceof ShadowRoot?r.parentNode.host:r.parentElement;return[r,...e?o(e):[]]}var g=t`
  --paper: var(--lookback-background, light-dark(#fffefc, #17181b));
  --ink: var(--lookback-text, light-dark(#1e2127, #e9e8e4));
  --accent: var(--lookback-accent, light-dark(#b93a0b, #ff9668));
  --good: light-dark(#1b6e45, #6fcf9a);
  --muted: color-mix(in srgb, var(--ink) 70%, var(--paper));
  --faint: color-mix(in srgb, var(--ink) 48%, var(--paper));
  --line: color-mix(in srgb, var(--ink) 14%, var(--paper));
  --wash: color-mix(in srgb, var(--ink) 5%, var(--paper));
  --accent-wash: color-mix(in srgb, var(--accent) 8%, var(--paper));
  --sans: Inter, ui-sans-serif, system-ui, sans-serif;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace;
`,u=t`
  *, *::before, *::after { box-sizing: border-box; }
  [hidden] { display: none !important; }
  h1, h2, h3, p, ul, ol, dl, dd, pre, figure { margin: 0; padding: 0; }
  code, pre { font-family: var(--mono); font-size: 0.9em; }
  a { color: inherit; text-underline-offset: 0.2em; }
  button, input, select, textarea { font: inherit; color: inherit; }
  :focus-visible, label:has(> .unseen:focus-visible) { outline: 2px solid var(--ink); outline-offset: 2px; }

  .muted { color: var(--muted); }
  .unseen {
    position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden;
    clip-path: inset(50%); white-space: nowrap;
  }
  /* A hidden radio button covers its label, so that it is what a finger or a pointer hits. */
  label > input.unseen { inset: 0; width: 100%; height: 100%; clip-path: none; opacity: 0; cursor: pointer; }

  .icon {
    width: 1em; height: 1em; flex: none; vertical-align: -0.14em;
    fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round;
  }
  .icon.right { color: var(--good); }
  .icon.wrong, .icon.warning, .icon.half, .icon.question { color: var(--accent); }

  .button {
    display: inline-flex; align-items: center; gap: 0.5em; padding: 0.45em 0.9em;
    border: 1px solid var(--line); border-radius: 0.55em; background: var(--paper);
    font-size: 0.93em; font-weight: 500; text-decoration: none; cursor: pointer;
  }
  .button:hover { border-color: var(--faint); }
  .button:is(:disabled, [aria-busy="true"]) { color: var(--muted); cursor: progress; }

  .segments { display: inline-flex; flex-wrap: wrap; padding: 2px; border-radius: 0.55em; background: var(--wash); }
  .segments label {
    position: relative; flex: auto; min-width: 2.3em; padding: 0.3em 0.6em; border-radius: 0.45em;
    color: var(--muted); text-align: center; overflow-wrap: anywhere;
  }
  .segments label:hover { color: var(--ink); }
  .segments label:has(:checked) { background: var(--ink); color: var(--paper); }

  select { max-width: 100%; padding: 0.4em; border: 1px solid var(--line); border-radius: 0.55em; background: var(--paper); }

  /* Set --filled, a percentage, to darken the track up to the thumb. */
  input[type="range"] {
    width: 100%; min-width: 0; height: 2em; margin: 0; appearance: none; cursor: pointer;
    background: linear-gradient(90deg, var(--ink) var(--filled, 0%), var(--line) 0) center / 100% 3px no-repeat;
  }
  input[type="range"]::-webkit-slider-thumb {
    width: 20px; height: 20px; border: 3px solid var(--paper); border-radius: 50%; background: var(--ink); appearance: none;
  }
  input[type="range"]::-moz-range-thumb {
    width: 14px; height: 14px; border: 3px solid var(--paper); border-radius: 50%; background: var(--ink);
  }

  .scroll { position: relative; max-height: 24em; overflow: auto; }
  table { width: 100%; border-collapse: collapse; font-size: 0.87em; font-variant-numeric: tabular-nums; }
  th, td { padding: 0.42em 0.75em; border-bottom: 1px solid var(--line); text-align: left; white-space: nowrap; }
  th { color: var(--muted); font-weight: 400; }
  thead th { position: sticky; top: 0; background: var(--paper); }
  .numeric { text-align: right; }

  details { border-top: 1px solid var(--line); }
  details[open] { padding-bottom: 1.6em; }
  summary { display: flex; align-items: baseline; gap: 0.75em; padding: 0.9em 0.15em; font-weight: 550; cursor: pointer; list-style: none; }
  summary::-webkit-details-marker { display: none; }
  summary::before {
    content: ""; flex: none; width: 0.45em; height: 0.45em; border: solid var(--faint); border-width: 0 2px 2px 0;
    translate: 0 -0.12em; rotate: -45deg; transition: rotate 0.15s;
  }
  details[open] > summary::before { rotate: 45deg; }

  .notice { display: grid; gap: 0.5em; padding: 0.8em 1em; border-left: 3px solid var(--accent); background: var(--accent-wash); }
  .notice > * { min-width: 0; }
  .notice pre { max-height: 14em; overflow: auto; font-size: 0.82em; white-space: pre-wrap; overflow-wrap: anywhere; }
  .excerpt { white-space: pre; }
  .notice .button { justify-self: start; }

  @media (prefers-reduced-motion: reduce) {
    *, *::before { transition-duration: 1ms !important; animation: none !important; }
  }
  /* Printers leave backgrounds out. */
  @media print {
    .segments label:has(:checked) { outline: 2px solid var(--ink); background: none; color: var(--ink); font-weight: 700; }
    input[type="range"] { print-color-adjust: exact; }
  }
  @media (forced-colors: active) {
    label:has(> .unseen:checked) { border: 2px solid Highlight; }
    input[type="range"] { appearance: auto; }
  }
`;export{s as a,l as b,d as c,a as d,g as e,u as f};
