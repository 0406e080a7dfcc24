import{c as Ge,d as Ke,e as Je}from"./chunk-OYA2GU26.js";import{b as De,c as Ue,d as He}from"./chunk-CJPSOSAN.js";import{a as D,b as Ye,c as Qe,d as Xe}from"./chunk-JWWZ4PUU.js";import{a as Ze}from"./chunk-GOMX5KJM.js";import{c as Z}from"./chunk-B4QH66FN.js";import{f as X,l as G,m as We,n as x,o as ee,p as te,q as N,r as K,s as F,t as Be,u as _,v as ge,w as qe}from"./chunk-CZDUE5D2.js";import{i as A,j as R}from"./chunk-J34SCU6D.js";import{c as q,d as Ne,e as Fe,f as _e}from"./chunk-PFH7T4RG.js";import{a as V,c,d as T,f as m,i as Oe}from"./chunk-HUFLUWN3.js";import{a as L,b as M,c as Y,d as ze,e as Ve,f as Le,g as me,h as Ae,i as Q,j}from"./chunk-GLRH33DP.js";import{b as k,c as je}from"./chunk-DPTGUJJS.js";import{g as fe}from"./chunk-O2OJQOKS.js";import{b as he}from"./chunk-JJB2ZYUT.js";var Kt=600,Jt=".figure dt, .figure dd, .finding p, .idle-note, .load .verdict, .explanation p",ne=class{#n;region(){return c`<div class="unseen" role="status"></div>`}announce(e){this.cancel(),this.#n=setTimeout(()=>{let n=[...e.querySelectorAll(Jt)].map(i=>i.textContent?.trim());e.querySelector("[role=status]")?.replaceChildren(n.filter(Boolean).join(`
`))},Kt)}cancel(){clearTimeout(this.#n)}};function et(t,e,n,i){let r=t.steps[n]?.figures??[];return{title:q(t.title,i),vars:Object.fromEntries([...t.controls.map(s=>[s.var,s.value]),...Object.entries(e).filter(([s])=>L(s))]),step:n+1,verdict:t.verdict,mark:t.steps[n]?.mark??"blank",figures:r.map(({label:s,value:a})=>({label:q(s,i),value:a}))}}var Yt=120,ie=class t{constructor(e){this.settings={};this.played={};this.origin={};this.busy=!0;this.stale=!1;this.#t=new AbortController;this.#o="";this.#e=async(e,n,i)=>{if(i!==this.settings)return;let r=await e.view(i).catch(()=>{});this.#t.signal.aborted||this.view!==n||(this.#a(n,r),this.#n())};this.#n=e}#n;#t;#i;#o;async open(e,n){try{this.#i??=await Ue(e);let i=await(e.preview?fe(this.#i,this.#t.signal,e.edits??{}):fe(De(this.#i,e.edits),this.#t.signal));if(this.session=i,this.#t.signal.aborted)return i.close();let r=await i.view({});this.opening=r,r.steps.some(s=>s.pictures?.length)&&(this.pictures=await Zt()),this.settings=this.stale?Xt(this.settings,r):me(n,r.controls),Object.keys(this.settings).length>0?await this.#s(i):(this.#a(r,r),this.played=this.settings)}catch(i){this.failure=i}this.#l()}revised(e){this.close();let{view:n,advised:i,unwidened:r,pictures:s,settings:a,played:o,origin:l}=this,d=Object.assign(new t(this.#n),{view:n,advised:i,unwidened:r,pictures:s,settings:a,played:o,origin:l,stale:!0});return d.#i=this.#i,d.open(e),d}get isEnlarging(){return this.busy&&this.session?.isFull()===!1&&M(this.settings).length>0}async move(e){if(!this.view)return;try{this.settings=me(e,this.view.controls)}catch(i){return this.failure=i,this.#n()}if(!this.session)return this.#n();let n=!this.busy;this.busy=!0,this.#n(),n&&(await this.#s(this.session),this.#l())}close(){this.#t.abort(),this.session?.close()}async#s(e){let n;for(;n!==this.settings&&!this.#t.signal.aborted;){n=this.settings;try{let i=await e.sketch(n);await this.#r(e,i,n);let r=i.verdict!=="wrong";r||setTimeout(this.#e,Yt,e,i,n),this.#a(i,r?i:void 0),this.played=n,this.failure=void 0}catch(i){this.failure=this.view?i:Qt(i,n)}this.#n()}}#e;async#r(e,n,i){if(n.verdict!=="repaired-by-window")return;let r=Y(i,{[j(n.controls)?.var??"@window"]:null}),s=JSON.stringify(r);s!==this.#o&&(this.unwidened=await e.view(r)),this.#o=s}#a(e,n){n&&Object.assign(this,{advised:n,advisedFor:e}),this.view=e,this.stale=!1}#l(){this.busy=!1,this.#n()}};function Qt(t,e){return t instanceof he&&t.code==="scenario"&&M(e).length>0?new Ve(`vars: ${t.message}`):t}function Xt(t,{controls:e}){let n=([i,r])=>L(i)||e.some(s=>s.var===i&&Q(s,r));return Object.fromEntries(Object.entries(t).filter(n))}function tt(){return import("./what-if-BFTLPG36.js")}function Zt(){return import("./pictures-LLFBUK6F.js").catch(t=>{throw new he("download",`The script that draws the pictures could not be loaded: ${t.message}`)})}var en={title:[4.5,4.5,6],figures:[5.4,5.4,8.6],controls:[5,9.6,9.6],steps:[4,4,4],commands:[2,2,3.5],pictures:[0,0,0],timeline:[13,13,14.2],explanation:[9.4,11.4,14.6],"what-if":[1,1.25,.6],rows:[30,30,30],model:[3.3,3.3,3.3],tables:[3.3,3.3,3.3],checks:[3.3,3.3,3.3]};function nt(t){let e=n=>[...t].reduce((i,r)=>i+en[r][n],2);return`--wide: ${e(0)}em; --medium: ${e(1)}em; --narrow: ${e(2)}em`}var it=V`
  :host { display: block; width: 100%; }
  :host([hidden]) { display: none; }

  .probe { display: block; height: 0; color: color-mix(in srgb, currentColor, currentColor); transition: color 1ms; }

  .lab {
    all: initial;
    ${Fe}
    display: block; visibility: inherit; container-type: inline-size; color-scheme: light; color: var(--ink);
    font: var(--lookback-font-size, 15px) / 1.45 var(--lookback-font, var(--sans));
    direction: ltr; overflow-wrap: break-word; -webkit-text-size-adjust: 100%;
  }
  @media screen { .lab.dark { color-scheme: dark; } }
  .lab.page { font-size: var(--lookback-font-size, 1rem); }

  .frame {
    --gap: 1.25em;
    position: relative; display: flex; flex-direction: column; gap: var(--gap);
    min-height: var(--lookback-height, var(--wide)); padding: 1.3em 1.5em;
    border: var(--lookback-border, 1px solid var(--line)); border-radius: var(--lookback-radius, 0.8em);
    background: var(--paper);
  }
  .page .frame { --gap: 1.6em; min-height: 0; padding: 0; border: 0; }
  .ruler { margin-bottom: calc(-1 * var(--gap)); }
  .history:not(:has(*)), .further:not(:has(*)), .explanation:not(:has(*)) { display: none; }

  slot { display: grid; flex: auto; align-content: center; }
  .loading { padding: 2em; color: var(--muted); text-align: center; animation: appear 0.3s 0.4s backwards; }
  @keyframes appear { from { opacity: 0; } }

  /* An answer that is no longer the controls' own fades, but not for the instant that a replay usually takes. */
  :is(.failed, [aria-busy="true"]) :is(.figures, .drawing, .explanation, .rows) { opacity: 0.4; transition: opacity 0.2s 0.3s; }
  .failure { position: sticky; bottom: 0.5em; }

  @container (max-width: 45.5em) {
    .frame { min-height: var(--lookback-height, var(--medium)); }
  }
  @container (max-width: 36em) {
    .frame { --gap: 1.05em; min-height: var(--lookback-height, var(--narrow)); padding: 1em; }
    .page .frame { --gap: 1.35em; }
  }
`;var rt=V`
  strong { font-weight: 600; }
  .aside { color: var(--muted); font-size: 0.87em; }

  .title [role="heading"] { font-size: 1.3em; font-weight: 650; line-height: 1.15; letter-spacing: -0.02em; text-wrap: balance; }
  .title p { margin-top: 0.45em; color: var(--muted); }
  .page .title [role="heading"] { font-size: clamp(1.7em, 4.4cqi, 2.5em); letter-spacing: -0.03em; }

  /* Columns are of fixed width and height, so that nothing moves under the hand as the answer changes. */
  .figures { --size: 2.4em; --taken: 18.5em; --between: 1.5em; display: flex; flex-wrap: wrap; gap: 0.6em var(--between); }
  .page .figures { --size: clamp(2.4em, 6.4cqi, 3.75em); }
  .figure { flex: 1 1 0; min-width: min-content; }
  .figure dt { color: var(--muted); font-size: 0.87em; }
  /* Long values are set smaller, to share the width that the padding and the finding have not taken. */
  .value {
    --column: calc((100cqi - var(--taken)) / var(--count) - var(--between));
    display: flex; flex-wrap: wrap; align-items: baseline; column-gap: 0.25em; min-width: min(var(--widest) * 1em, 60cqi);
    font-size: clamp(1.4em, var(--column) / var(--widest), var(--size)); font-weight: 600; line-height: 1.2; letter-spacing: -0.03em;
  }
  .value .none, .value .unit { color: var(--muted); font-size: 0.5em; font-weight: 400; letter-spacing: 0; }
  .off .value { color: var(--accent); }
  .finding {
    display: flex; flex: 1.5 1 0; flex-direction: column; justify-content: center; min-width: 15em; min-height: 4.3em;
    padding-left: 1.4em; border-left: 1px solid var(--line);
  }
  .finding:not(.figure ~ *) { padding: 0; border: 0; }
  .headline { color: var(--accent); font-size: 1.2em; font-weight: 600; letter-spacing: -0.01em; }
  .page .headline { font-size: 1.35em; }
  .finding.right .headline { color: var(--good); }
  .finding.neutral .headline { color: var(--ink); }
  .headline code { font-weight: inherit; overflow-wrap: anywhere; }
  .detail { min-height: 1.45em; color: var(--muted); font-size: 0.87em; }

  .controls { display: flex; flex-wrap: wrap; gap: 0.6em 1.4em; }
  .page .controls { column-gap: 2.5em; }
  .control { max-width: 100%; }
  .control.slider { flex: 1 1 11.5em; min-width: 0; }
  .control .caption { display: flex; justify-content: space-between; gap: 0.6em; margin-bottom: 0.3em; color: var(--muted); font-size: 0.87em; }
  .control input[type="range"] { display: block; height: 2.3em; }
  .control .segments code { font-size: 0.82em; line-height: 1; }
  .segments .option { font-size: 0.87em; }
  .remedy .option { font-style: italic; }
  .slider label { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .reading { color: var(--ink); font-weight: 600; font-variant-numeric: tabular-nums; white-space: nowrap; }

  .idle .reading { color: var(--muted); text-decoration: line-through; }
  .idle input[type="range"] { opacity: 0.45; }
  .idle-note { flex-basis: 100%; font-size: 0.87em; }

  .steps { display: flex; align-items: stretch; border-bottom: 1px solid var(--line); font-size: 0.9em; }
  .step {
    position: relative; display: flex; flex: auto; align-items: center; gap: 0.55em; margin-bottom: -1px;
    padding: 0.55em 0.8em 0.55em 0.2em; border-bottom: 2px solid transparent; color: var(--muted); line-height: 1.25;
  }
  .step:hover, .step:has(:checked) { color: var(--ink); }
  .step:has(:checked) { border-color: var(--ink); }
  .number {
    display: grid; flex: none; place-items: center; width: 1.75em; height: 1.75em; border: 1px solid var(--faint);
    border-radius: 50%; font-size: 0.87em; font-weight: 600;
  }
  :checked + .number { border-color: var(--ink); background: var(--ink); color: var(--paper); }
  /* It is numbered and set apart, or it would pass for the label of the last step. */
  .current { display: none; flex: 1 1 9em; align-items: center; justify-content: end; min-height: 2.9em; padding-left: 0.4em; line-height: 1.2; text-align: right; }
  .many { flex-wrap: wrap; }
  .many .step { flex: none; gap: 0.2em; }
  .many .name { display: none; }
  .many .current { display: flex; }

  .commands { display: flex; flex-wrap: wrap; gap: 0.1em 1.4em; margin-top: 0.8em; color: var(--muted); font-size: 0.87em; list-style: none; }
  .commands li { position: relative; min-width: 0; }

  .explanation { display: grid; gap: 0.5em; }
  .explanation > * { min-width: 0; }
  .page .explanation { align-content: start; max-width: 50em; min-height: 6.6em; }
  .page .account { font-size: 1.1em; line-height: 1.55; }
  .account code, .notice code { padding: 0.1em 0.25em; border-radius: 0.25em; background: var(--wash); font-size: 0.85em; }
  .page .remedies { display: block; }
  .unproved { visibility: hidden; }
  .remedy { text-decoration: underline dotted var(--faint) 1.5px; text-underline-offset: 0.3em; cursor: pointer; }
  .remedy:hover { text-decoration: underline solid var(--ink) 1.5px; }

  .what-if { margin: -0.9em 0 -0.7em; }
  .line { display: flex; flex-wrap: wrap; align-items: center; gap: 0 0.6em; font-size: 0.93em; }
  .line button { min-height: 2em; padding: 0; border: 0; background: none; cursor: pointer; }
  .opener { display: flex; align-items: center; gap: 0.6em; font-weight: 600; }
  .opener > .icon { rotate: -90deg; }
  .opener[aria-expanded="true"] > .icon { rotate: none; }
  .count { padding: 0.05em 0.65em; border-radius: 1em; background: var(--ink); color: var(--paper); font-size: 0.87em; }
  .figures { position: relative; }
  .figures > .count { position: absolute; bottom: 100%; padding-block: 0; font-size: 0.7em; font-weight: 600; }
  .line .aside { flex: 1 1 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .invitation { cursor: pointer; }
  .line .back { font-size: 0.93em; text-decoration: underline; text-underline-offset: 0.2em; }

  .rows { display: grid; gap: 1.6em; }
  .rows .heading { padding-top: 1.3em; border-top: 1px solid var(--line); font-size: 1.2em; font-weight: 600; letter-spacing: -0.01em; }
  .stage { min-width: 0; }
  .frame > .stage .scroll { max-height: 15.5em; }
  .frame > .controls ~ .stage .scroll { max-height: 11.5em; }
  .stage .caption { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.7em; margin-bottom: 0.2em; }
  .stage .caption .muted { font-size: 0.87em; }
  .fate { position: sticky; left: 0; width: 9em; padding-left: 0.5em; background: var(--paper); }
  thead th { z-index: 1; }
  thead .fate { z-index: 2; }
  th.filtered { color: var(--ink); font-weight: 700; }
  tr:is(.skipped, .kept), tr.missing td:not(.fate) { color: var(--muted); }
  tr.missing td:not(.fate) { font-style: italic; }
  tr:is(.left-out, .stale, .extra, .missing) td { background: var(--accent-wash); }
  tr:is(.left-out, .stale, .extra, .missing) .fate, .left-out .filtered { color: var(--accent); font-weight: 600; }
  .partial, .empty { margin-top: 0.4em; color: var(--muted); font-size: 0.82em; }
  .shown table { width: auto; min-width: min(100%, 22em); }
  .shown pre { white-space: pre-wrap; }

  .page .further { border-bottom: 1px solid var(--line); }
  .listings { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 30em), 1fr)); gap: 1.2em; }
  figcaption { margin-bottom: 0.4em; color: var(--muted); font-size: 0.87em; }
  .listings pre { max-height: 36em; padding: 1em 1.2em; overflow: auto; border-radius: 0.6em; background: var(--wash); font-size: 0.82em; line-height: 1.6; }
  pre .keyword { font-weight: 700; }
  pre .jinja { color: var(--accent); }
  pre .string { color: var(--good); }
  pre .comment { color: var(--muted); font-style: italic; }

  .tally { color: var(--muted); font-size: 0.87em; font-weight: 400; }
  .checks ol { display: grid; gap: 0.45em; margin: 0.6em 0 1.2em; font-size: 0.93em; list-style: none; }
  .checks li { position: relative; display: grid; grid-template-columns: 1em minmax(0, 1fr); gap: 0.7em; }
  .checks li > .icon { margin-top: 0.22em; }
  .assertion { margin: 0.35em 0; padding-left: 0.8em; border-left: 2px solid var(--accent); color: var(--muted); font-size: 0.9em; }
  .assertion b { color: var(--ink); font-weight: 600; }
  .assertion pre { white-space: pre-wrap; }

  @container (max-width: 36em) {
    .figures { --taken: 1.5em; --between: 1em; }
    .figure { display: flex; flex-direction: column; justify-content: space-between; }
    .finding { flex-basis: 100%; min-width: 0; min-height: 0; padding: 0; border: 0; }
    .controls, .page .controls { column-gap: 1.2em; }
    .control .segments code { font-size: 0.76em; }
    .control .segments label { padding-inline: 0.45em; }
    .steps { flex-wrap: wrap; }
    .step { flex: none; gap: 0.15em; padding-right: 0.45em; }
    .step .name { display: none; }
    .current { display: flex; }
    .page .account { font-size: 1em; }
    .fate { width: auto; }
    .stage table { font-size: 0.82em; }
    .stage :is(th, td) { padding-inline: 0.45em; }
  }

  @media print {
    :checked + .number { border-width: 2px; background: none; color: var(--ink); }
  }
`;var st=V`
  .timeline { position: relative; }
  .plot { display: block; width: 100%; overflow: visible; font-size: 11.5px; user-select: none; -webkit-user-select: none; }
  .plot text { fill: var(--muted); text-anchor: middle; font-variant-numeric: tabular-nums; }

  .axis path { stroke: var(--faint); }
  .beyond { fill: var(--ink); opacity: 0.04; }
  .window { fill: var(--ink); opacity: 0.07; }
  .flag path { stroke: var(--faint); stroke-dasharray: 3 3; }
  .flag.cutoff path { stroke: var(--ink); stroke-width: 1.5; stroke-dasharray: none; }
  .plot .flag .leader { fill: none; stroke: var(--faint); stroke-width: 1; stroke-dasharray: none; }
  .plot .flag .when { fill: var(--ink); }
  .flag.cutoff .when { font-weight: 600; }

  .marker { --edge: var(--ink); --face: var(--ink); --letters: var(--paper); }
  .marker.skipped { --edge: var(--faint); --face: var(--paper); --letters: var(--muted); }
  .marker.left-out { --edge: var(--accent); --face: var(--accent); --letters: var(--paper); }
  .marker .shape { fill: var(--face); stroke: var(--edge); }
  .marker .stem { stroke: var(--edge); }
  .marker .foot { fill: var(--edge); }
  .plot .marker .key { fill: var(--letters); font-weight: 600; }
  .plot .marker .note {
    fill: var(--accent); stroke: var(--paper); stroke-width: 4; stroke-linejoin: round; paint-order: stroke;
    font-size: 12px; font-weight: 600; text-anchor: start;
  }
  .plot .marker .before { text-anchor: end; }

  .delay { --edge: var(--faint); stroke: var(--edge); }
  .delay.left-out { --edge: var(--accent); }
  .delay path { fill: none; }
  .delay .head { fill: var(--edge); stroke: none; }

  .plot.editable { cursor: copy; }
  .grip { fill: transparent; stroke: transparent; stroke-width: 1.5; outline: none; cursor: default; }
  .grip[role] { cursor: grab; }
  .grip.active, .ghost circle { stroke: var(--ink); }
  .ghost, .readout { pointer-events: none; }
  .ghost circle { fill: var(--paper); stroke-dasharray: 3 2; }
  .ghost path { stroke: var(--ink); }
  .readout rect { fill: var(--ink); }
  .plot .readout text { fill: var(--paper); font-weight: 600; }

  .handle { cursor: ew-resize; outline: none; }
  /* Browsers read touch-action on the outer svg only. A vertical swipe still scrolls the page. */
  .plot.editable, .plot:has(.handle) { touch-action: pan-y pinch-zoom; }
  .reach { fill: transparent; }
  .knob { fill: var(--paper); stroke: var(--ink); stroke-width: 1.5; }
  .arrows { fill: none; stroke: var(--ink); stroke-width: 1.5; stroke-linecap: round; stroke-linejoin: round; }
  .handle:is(:hover, :focus-visible) .knob { fill: var(--ink); }
  .handle:is(:hover, :focus-visible) .arrows { stroke: var(--paper); }
  .handle:focus-visible .knob { outline: 2px solid var(--ink); outline-offset: 2px; }

  .legend { display: flex; flex-wrap: wrap; gap: 0 1.2em; margin-top: 0.3em; color: var(--muted); font-size: 0.8em; }
  .legend span { display: inline-flex; align-items: center; gap: 0.45em; }
  .legend .column { flex: auto; color: var(--ink); }
  .legend svg { width: 0.85em; height: 0.85em; }
  .legend .delay { width: 1.35em; overflow: visible; }
  .under { position: relative; }
  .under .hint { position: absolute; inset: 0; background: var(--paper); font-size: 0.8em; }
  .under .hint:empty { clip-path: inset(50%); }
  .swatch { width: 1.3em; height: 0.85em; border-left: 1.5px solid var(--ink); background: var(--line); }

  @container (max-width: 36em) {
    .legend { column-gap: 0.8em; }
    .legend .column { flex-basis: 100%; }
    .legend:has(.delay) .column { flex-basis: calc(100% - 7em); }
  }
`;var re=class{constructor(e){this.seen=!1;this.dark=!1;this.width=0;this.em=15;this.#t=new IntersectionObserver(e=>this.#o(e),{rootMargin:"200px"});this.#i=new ResizeObserver(()=>this.#s());this.#n=e,e.addController(this)}#n;#t;#i;hostConnected(){this.#t.observe(this.#n),this.#n.updateComplete.then(()=>{let e=this.#e(".ruler");e&&this.#n.isConnected&&this.#i.observe(e)})}hostDisconnected(){this.seen=!1,this.#t.disconnect(),this.#i.disconnect()}probe(){return c`<span class="probe" @transitionend=${()=>this.#s()}></span>`}#o(e){e.some(n=>n.isIntersecting)&&(this.seen=!0,this.#t.disconnect(),this.#s())}#s(){let e=this.#e(".probe"),n=this.#e(".ruler");if(e&&n){let[i=0,r=0,s=0]=getComputedStyle(e).color.match(/-?[\d.]+(e-\d+)?/g)?.map(Number)??[];this.dark=.3*i+.59*r+.11*s>.55,this.width=n.clientWidth,this.em=Number.parseFloat(getComputedStyle(n).fontSize)||this.em}this.#n.requestUpdate()}#e(e){return this.#n.shadowRoot?.querySelector(e)}};var be={right:"right",wrong:"wrong",warning:"warning",neutral:"dash"},tn=2;function ve(t,e){let{step:n,view:i}=e,r=e.say.figures;switch(t.code){case"unsupported":return[r.incomplete,r.unsupportedAt(t.step+1)];case"gap":return[sn(t.figure,e),at(n.focus,e)];case"lacks-columns":return[e.say.outcome.columnsMissing(t.columns.length),r.lacks(x(t.table),U(t.columns))];case"rows-wrong":{let s=n.focus?.wrong_rows.total??0,a=n.figures.some(o=>o.gap!==null&&o.value!==null);return[s>0?r.rowsWrong(s):r.wrong,a?r.hidden:at(n.focus,e)]}case"tables-wrong":return[r.wrong,r.tablesWrong(U(t.tables),t.tables.length)];case"failed":return[r.failed];case"doubtful":return[nn(n.focus?.standing??"unavailable",e),n.focus?rn(n.focus,e):void 0];case"empty":return[r.empty,r.nothingToCompare];case"no-gap":return[r.equal];case"right":{let s=t.throughout?i.verdict==="correct"?"correct":"repaired":"here",a=t.only?r.named[s](x(t.only)):r.whole[s],o=t.only?r.everyRowOfIt:r.everyRow;return[a,t.but?ot(t.but,e):t.throughout?o:void 0]}case"as-asked":{let s=t.stopped?r.failsAsAsked:t.tolerated?r.asAsked:r.ungraded;return t.but?[t.tolerated?s:r.whole.here,ot(t.but,e)]:t.stopped?[s,r.shouldFail(x(`dbt ${t.stopped}`))]:[s,t.tolerated?r.tolerated:r.seeGrade]}case"should-fail":return[r.notStopped,r.shouldFail(x(`dbt ${t.command}`))]}}function nn(t,{say:{figures:e}}){return t==="right"||t==="unavailable"?e.incomplete:e.doubts[t]}function rn({standing:t,matches:e,drift:n},{say:{figures:i}}){if(t==="wrong"){let s=n.rows.flatMap(({columns:a,found:o,expected:l})=>a.filter((d,p)=>o&&l&&o[p]!==l[p]));return s.length>0?i.refreshWouldChange(U([...new Set(s)])):void 0}return t==="behind"?i.nextRun:n.expired?.lost?i.refreshHasLost:t==="history-at-stake"||t==="refresh-wrong"&&e?i.refreshWouldSpoil:void 0}function U(t){return c`${D(t.map(x),", ")}`}function sn(t,e){let n=e.say.figures,i=e.step.figures[t];if(!i?.gap)return n.differ;let r=te(i,i.gap.replace("-",""),e);return i.gap.startsWith("-")?n.under(r):(i.currency?n.over:n.overCount)(r)}function ot(t,e){let n=e.say.figures.but;switch(t.code){case"tables-wrong":case"tables-doubtful":{let{length:i}=t.tables;return n[t.code](i>tn?n.otherTables(i):U(t.tables),i)}case"picture":return n.picture;case"figure":return n.figure(e.text(e.step.figures[t.figure]?.label??{}));case"step":{let i=e.view.steps[t.step]?.mark;return n[i==="wrong"||i==="failed"?i:"doubtful"](t.step+1)}}}function at(t,e){let n=t&&t.standing!=="refresh-wrong"&&F(t)[0];return!t||!n?void 0:t.wrong_rows.total>1?`${X(t.wrong_rows,e.say.outcome).join(", ")}.`:n.kind==="missing"&&n.cause.code==="before-cutoff"?e.say.figures.neverRead(N(n,e)):`${K(n,e)}.`}function lt(t){let{figures:e,headline:n}=t.step;return e.length===0&&!n?m:c`<div class="figures" .style=${`--count: ${e.length}; --widest: ${ln(t)}`}>
    ${M(t.played).length>0?c`<span class="count">${t.say.whatIf.tag}</span>`:m}
    ${e.map(i=>an(i,t))}
    ${n?on(n,t):m}
  </div>`}function dt(t){let{figures:e,headline:n}=t.step,i=r=>c`<span>${t.text(r.label)} <b>${ct(r,t)}</b></span>`;return c`${e.map(i)}${n&&c`<b>${R(be[n.tone])} ${ve(n,t)[0]}</b>`}`}function on(t,e){let[n,i]=ve(t,e);return c`<div class="finding ${t.tone}">
    <p class="headline">${R(be[t.tone])} ${n}</p>
    <p class="detail">${i}</p>
  </div>`}function an(t,e){return c`<dl class="figure ${t.off&&e.step.mark!=="right"?"off":""}">
    <dt>${e.text(t.label)}</dt>
    <dd class="value">${ct(t,e)}</dd>
  </dl>`}function ct(t,e){return t.value===null?c`<span class="none" title=${t.error??m}>${e.say.figures.none}</span>`:t.currency?e.format.money(t.value,t.currency):c`${e.format.number(t.value)} <span class="unit">${e.text(t.unit)}</span>`}function ln({view:t,format:e,text:n}){let i=t.steps.flatMap(r=>r.figures).map(({value:r,currency:s,unit:a})=>{let o=s?e.money(r??"",s):e.number(r??""),l=o.match(/[\s.,]/g)?.length??0,d=s?"":n(a);return(o.length-l)*.67+l*.35+(d?.3+d.length*.37:0)});return Math.max(1,...i)}var pt={dlt:"dlt",fivetran:"Fivetran",airbyte:"Airbyte"},ut={snowflake:"Snowflake",bigquery:"BigQuery"},mt={success:"fine",pass:"fine",warn:"doubtful",skipped:"doubtful","no-op":"doubtful",error:"failed",fail:"failed","partial success":"failed",unsupported:"failed"};function dn({command:t}){return t.startsWith("load ")}function we(t){return dn(t)?t.command:`dbt ${t.command}`}function ht(t){let e=t.view.checks;if(e.checks.length===0)return m;let n=t.say.checks,i=e.status==="passed",r=e.checks.filter(o=>!o.passed).length,s=M(t.played).length>0||t.view.controls.some(o=>o.value!==o.default),a=()=>Ze("lookback-checks.json",`${JSON.stringify(e,null,2)}
`,"application/json");return c`<details class="checks">
    <summary>
      ${n.heading(e.checks.length)}
      <span class="tally">${R(i?"right":"wrong")} ${i?n.allHold:n.someFail(r)}</span>
    </summary>
    ${!i&&s?c`<p class="aside">${n.moved}</p>`:m}
    <ol>${e.checks.map(o=>cn(o,t))}</ol>
    <button class="button" @click=${a}>${R("download")} ${n.download}</button>
  </details>`}function cn(t,e){let n=e.say.checks;return c`<li class=${t.passed?"passed":"failed"}>
    ${R(t.passed?"right":"wrong")}
    <div>
      <span class="unseen">${t.passed?n.holds:n.fails}</span> ${e.text(t.label)||t.name}
      ${t.assertions.filter(i=>!i.passed).map(i=>pn(i,e))}
    </div>
  </li>`}function pn({subject:t,expected:e,actual:n,error:i},r){let s=r.say.checks,a=o=>c`<b>${o.join("; ")||s.nothing}</b>`;return c`<div class="assertion">
    ${x(t)}
    ${i?We(i):c`<p>${s.expected} ${a(e)}, ${s.found} ${a(n)}</p>`}
  </div>`}function ft({step:t,say:e,format:n}){let i=r=>c`<li>
    ${R(r.ok?"right":"wrong")} ${x(we(r))}
    ${r.load?.evidence==="documented"?`(${e.outcome.documented})`:""}
    <span class="unseen">${r.ok?e.commands.succeeded:e.commands.failed}</span>
  </li>`;return c`<ul class="commands"><li>${n.time(t.at)} UTC</li>${t.commands.map(i)}</ul>`}function gt(t){let e=t.say.commands;return t.step.commands.filter(n=>!n.ok).map(n=>{let i=n.nodes.filter(s=>mt[s.status]==="failed"),r=[n.message,...i.map(s=>un(s,t))].filter(Boolean).join(`
`);return G((Be(n)?e.commandUnsupported:e.commandFailed)(x(we(n))),r)})}function un(t,{say:e}){let n=t.failures?` (${e.outcome.failingRows(t.failures)})`:"";return`${t.name}: ${t.status}${n}
${t.message??""}`.trimEnd()}var mn=5;function bt(t){if(t.view.controls.length===0)return m;let e=t.view.controls.map(r=>hn(r,t)),n=t.view.controls.filter(r=>r.idle),i=({label:r,var:s})=>c`<p class="idle-note">${R("warning")} ${t.say.idle(t.text(r),x(s))}</p>`;return c`<div class="controls">${e}${n.map(i)}</div>`}function hn(t,e,n=mn){let[i,{input:r}]=[vt(t),t];return r.kind==="range"?fn({...t,input:r},i,e):(r.options.length>n?bn:gn)(t,r.options,i,e)}function vt(t){return`control-${encodeURIComponent(t.var)}`}function H(t,{settings:e}){return Object.hasOwn(e,t.var)?e[t.var]??"":t.default}function ye(t,e,n){let i=wt(t,e,n);return i?c`<span class="option">${i}</span>`:x(e)}function wt({labels:t},e,{text:n}){return Object.hasOwn(t,e)?n(t[e]??{}):void 0}function yt(t,e,n){let i=vt(t),r=n.getRootNode(),s=`[id="${i}"], [name="${i}"][value="${CSS.escape(e)}"]`;(r.querySelector(s)??r.querySelector(".opener"))?.focus({preventScroll:!0})}function $e(t,e){return n=>e.set(t.var,n.target.value)}function fn(t,e,n){let{min:i,max:r,step:s,unit:a}=t.input,o=H(t,n),l=n.format.duration(o,a);return c`<div class="control slider ${t.idle?"idle":""}">
    <div class="caption">
      <label for=${e}>${n.text(t.label)}</label>
      <span class="reading" aria-hidden="true">${l}</span>
    </div>
    <input id=${e} type="range" min=${i} max=${r} step=${s} aria-valuetext=${l}
      .value=${A(o)} .style=${`--filled: ${100*(Number(o)-i)/(r-i||1)}%`}
      @input=${$e(t,n)} />
  </div>`}function gn(t,e,n,i){let r=s=>c`<label>
    <input class="unseen" type="radio" name=${n} value=${s} .checked=${A(s===H(t,i))} />
    ${ye(t,s,i)}
  </label>`;return c`<div class="control ${t.idle?"idle":""}" role="radiogroup" aria-labelledby="${n}-label" @change=${$e(t,i)}>
    <div class="caption" id="${n}-label">${i.text(t.label)}</div>
    <div class="segments">${e.map(r)}</div>
  </div>`}function bn(t,e,n,i){let r=s=>c`<option value=${s} .selected=${A(s===H(t,i))}>${wt(t,s,i)??s}</option>`;return c`<div class="control ${t.idle?"idle":""}">
    <label class="caption" for=${n}>${i.text(t.label)}</label>
    <select id=${n} @change=${$e(t,i)}>${e.map(r)}</select>
  </div>`}function $t(t){let e=t.advised.steps[t.stepIndex]?.focus,n=e&&e.matches===!1?vn(e,t):"";return n&&xe(n,t)}function xe(t,{isAdvised:e}){return c`<span class=${e?"":"unproved"}>${t}</span>`}function vn(t,e){let n=e.say.advice;if(t.drift.standing==="wrong"&&t.drift.tried==="nothing")return n.tooLarge;let i=F(t)[0]?.cause,r=i&&"smallest_window"in i?wn(i,e):void 0,s=t.alternatives.flatMap((o,l,d)=>{let p=e.controls.find(h=>h.var===o.var);if(!p||r&&p===j(e.controls))return[];let u=ye(p,o.value,e),f=d[l-1]?.var===o.var?n.also(u):n.setting(e.text(p.label),u);return[xt(f,p,o.value,e)]}),a=c`${D(s,n.or)}`;return s.length===0?r?ee(n.windowCatches([{markup:r}])):"":r?n.bothCatch(r,a):n.settingsRepair(a)}function wn({smallest_window:t},e){if(!t)return;let n=e.say.advice.window(t),i=j(e.controls),r=String(t.amount);return i?.input.unit===t.unit&&Q(i,r)?xt(n,i,r,e):n}function xt(t,e,n,i){let r=s=>{s instanceof KeyboardEvent&&s.key!=="Enter"&&s.key!==" "||(s.preventDefault(),yt(e,n,s.currentTarget),i.set(e.var,n))};return c`<span class="remedy" role="button" tabindex="0" @click=${r} @keydown=${r}>${t}</span>`}function kt({advised:t,stepIndex:e,opening:n,unwidened:i,say:{advice:r}}){let s=l=>{let d=l?.catch_up_window;return l&&d?r.afterwards(d,l.drift.refresh_mends):""},a=l=>{let d=l?.steps.filter(p=>p.focus?.matches===!1)??[];return d.length>0&&d.every(p=>p.focus?.drift.refresh_mends)?r.refresh:""};if(t.verdict==="repaired-by-window")return[r.stillEscapes,r.replay,s(yn(i))||a(i)];if(t.verdict==="repaired")return[r.replay,a(n)];let o=s(t.steps[e]?.focus);return o?[r.replay,o]:[]}function yn(t){return t?.steps.find(e=>e.focus?.matches===!1)?.focus}var $n=2;function Tt(t){let{focus:e}=t.step,n=t.say.outcome,i=e&&!t.preview&&!se(t)?kt(t):[],r=e?kn(e,t):_(t.step)?[]:[n.noModel(t.stepIndex+1)];return c`<div class="explanation">
    ${gt(t)}
    ${xn(t)}
    ${e?.drift.unavailable&&!_(t.step)?G(n.unavailable(),e.drift.unavailable):m}
    ${r.length>0?c`<p class="account">${ke(r)}</p>`:m}
    ${i.length>0?c`<p class="aside">${xe(ke(i),t)}</p>`:m}
  </div>`}function se({step:t,played:e}){return t.focus?.ran===!1&&!_(t)&&M(e).length>0}function ke(t){return D(t.filter(Boolean)," ")}function xn({view:t,step:e,say:n,text:i}){return e.figures.flatMap(({label:r,error:s},a)=>s&&!_(e)&&t.steps.every(o=>o.figures[a]?.error)?[G(n.explanation.figureFailed(i(r)),s)]:[])}function kn(t,e){let{explanation:n,causes:i}=e.say,{drift:r}=t,s=r.causes.flatMap(d=>d.code==="column-dropped"?d.column:[]),a=[...Qe(r,e.step.at,e),r.duplicate_keys>0?i.duplicates(r.duplicate_keys):"",r.duplicate_keys_after_refresh>0?i.duplicatesAfterRefresh(r.duplicate_keys_after_refresh):"",r.kept>0?i.kept(r.kept):"",...(t.mismatch?.lacking??[]).filter(d=>!s.includes(d)).map(d=>n.lacksColumn(x(d))),...Ye(r,e.step.at,e)],o=t.matches?void 0:F(t)[0],l=e.preview||se(e)?"":$t(e);if(o){let d=[l,Mn(t,e),...a];return[se(e)?n.notRun:"",se(e)&&o.cause.code==="before-cutoff"?n.norNext:"",Rn(o,r,e),c`<span class="remedies">${ke(d)}</span>`]}return t.matches!==!1?[St(t,e),Sn(t,e),...a]:_(e.step)?[St(t,e),...a]:r.standing!=="right"?[...a,l]:[Tn(t,e),...a,n.refreshIsNoHelp,l]}function Sn({standing:t,drift:e,model:n},{step:i,say:{explanation:r}}){return t==="refresh-wrong"&&e.standing==="wrong"?r.refreshDiffers:t==="wrong"?r.otherColumns:t!=="right"?"":i.headline?.code==="gap"?r.gapElsewhere(x(n.name)):i.headline?.code!=="right"?"":i.headline.only?r.namedMatches(x(n.name)):r.matches}function Tn({mismatch:t},{say:e,format:n}){if(!t||t.lacking.length>0)return"";let{missing:i,extra:r,columns:s}=t;return s.length>0?e.explanation.valuesDiffer(i,U(s)):e.explanation.rowsDiffer(n.list(X({missing:i,extra:r},e.outcome)))}function St(t,e){let n=e.say.explanation;return t.ran?t.rebuilt?n.rebuilt:t.batch?n.batch(t.batch.total):"":n.notRun}function Rn(t,{cut_short:e},n){let i=c`<strong>${K(t,n)}</strong>`;if(t.cause.code==="unknown"&&_(n.step))return c`${i}.`;let r=Xe(i,t.cause,n.step.at,n);return t.cause.code==="unknown"&&e?c`${r} ${ee(n.say.causes.cutShort(e))}`:r}function Mn(t,e){let n=e.say.explanation,i=F(t).slice(1,1+$n).map(a=>n.midSentence(K(a,e))),r=t.wrong_rows.total-1-i.length,s=r>0?[...i,n.more(r)]:i;return s.length>0?n.others(e.format.list(s)):""}var Pn="select|from|where|with|as|and|or|not|in|is|null|on|using|join|left|right|inner|full|cross|group|order|by|having|qualify|over|partition|case|when|then|else|end|union|all|distinct|limit|between|exists|interval|timestamp",Pt=/(\{[{%][\s\S]*?(?:[}%]\}|$))/,In=/(--.*|\{#[\s\S]*?(?:#\}|$))/,Cn=new RegExp(`${In.source}|${Pt.source}|('[^']*'?)|\\b(${Pn})\\b`,"i"),Rt=["comment","jinja","string","keyword"];function It({step:t,say:e}){if(!t.focus)return m;let{path:n,source:i,compiled:r}=t.focus.model,s=r?.replace(/\n\s*\n/g,`

`);return c`<details class="model">
    <summary>${e.model.heading}</summary>
    <div class="listings">${Mt(x(n),i)}${s?Mt(e.model.compiled,s):m}</div>
  </details>`}function Mt(t,e){return c`<figure><figcaption>${t}</figcaption><pre tabindex="0">${En(e.trim())}</pre></figure>`}function En(t){return t.split(Cn).map((e,n)=>{let i=Rt[n%(Rt.length+1)-1];return e&&i?c`<span class=${i}>${i==="string"?On(e):e}</span>`:e})}function On(t){return t.split(Pt).map((e,n)=>n%2?c`<span class="jinja">${e}</span>`:e)}var jn=4,Nn={right:"right",partly:"half",wrong:"wrong",failed:"warning",doubtful:"question"};function Ct(t){let e=t.view.steps;return c`<div class="steps ${e.length>jn?"many":""}" role="radiogroup" aria-label=${t.say.steps.label}>
    ${e.map((n,i)=>Fn(n,i,t))}
    <span class="current" aria-hidden="true">${t.text(t.step.name)&&`${t.stepIndex+1}.\xA0`}${Se(t.step,t.stepIndex,t)}</span>
  </div>`}function Se(t,e,n){return n.text(t.name)||n.say.steps.unnamed(e+1)}function Fn(t,e,n){let i=t.mark==="blank"?void 0:t.mark,r={...n.say.steps,...n.preview&&n.say.steps.preview},s=`${e+1}. ${Se(t,e,n)}${i?` (${r[i]})`:""}`;return c`<label class="step" title=${s}>
    <input class="unseen" type="radio" name="step" aria-label=${s}
      .checked=${A(e===n.stepIndex)} @change=${()=>n.goTo(e)} />
    <span class="number">${e+1}</span>
    <span class="name">${Se(t,e,n)}</span>
    ${i?R(Nn[i]):m}
  </label>`}function Et(t,e,n,i,r){let s=(o,l)=>t.has(o)?l(r):m,a=()=>{let o=r.step.focus?.timeline;return o?e.render(o,i,r):t.has("rows")||t.has("pictures")&&r.pictures?m:Ke("table",r)};return c`
    ${s("title",zn)}
    ${s("figures",lt)}
    ${s("controls",bt)}
    <div class="history">${s("steps",Ct)}${s("commands",ft)}</div>
    ${s("pictures",()=>r.pictures?.pictures(r,i))}
    ${s("timeline",a)}
    ${s("explanation",Tt)}
    ${n.render(r,t.has("timeline"))}
    ${_n(r).map(o=>c`<p class="aside adapter">${r.say.outcome.playsAs(o)}</p>`)}
    ${s("rows",Ge)}
    <div class="further">
      ${s("model",It)}
      ${s("tables",()=>r.step.tables.map(o=>Je(o,r)))}
      ${s("checks",ht)}
    </div>`}function _n({view:t}){let n=t.steps.flatMap(i=>i.commands.flatMap(({load:r})=>r??[])).flatMap(({tool:i,evidence:r})=>i&&r==="documented"?pt[i]:[]);return[ut[t.adapter]??[],...new Set(n)].flat()}function zn({view:t,text:e,headingLevel:n}){return e(t.title)?c`<div class="title">
    <div role="heading" aria-level=${n}>${e(t.title)}</div>
    ${e(t.description)?c`<p>${e(t.description)}</p>`:m}
  </div>`:m}var W={day:864e5,hour:36e5,minute:6e4,second:1e3,number:Number.NaN},Vn=8;function jt(t,e,n){let[i,r]=[Math.min(...t),Math.max(...t)],s=r-i||864e5,a=n.filter(p=>p>=i-Vn*s&&p<=r+s),o=Math.min(i,...a,Number.isNaN(e)?i:Math.max(e,i-s)),l=Math.max(r,...a),d=(l-o)*.04||864e5;return{start:o-d,end:l+d}}function Nt({start:t,end:e},n){return n?864e5:[864e5,36e5,3e5,6e4].find(i=>6*i<=e-t)??1e3}function Te(t,e){return new Date(t).toISOString().replace("T"," ").slice(0,Math.min(e.length,19))+e.slice(19)}var Ft={hour:"2-digit",minute:"2-digit"},Ln={...Ft,second:"2-digit"},An=[1/60,1/12,1/4,1,3,6,12,24,48,96,168,336].map(t=>t*36e5),Dn=[1e3,5e3,15e3,...An],Un=[1,2,3,6,12,24,60,120,240,600,1200,6e3,24e3,6e4];function _t({start:t,end:e},n){let i=(e-t)/Math.max(n,2),r=Dn.find(o=>o>=i);if(r)return Ot(t,e,r).map(o=>({at:o,fields:o%864e5===0?{day:"numeric",month:"short"}:r<6e4?Ln:Ft}));let s=Un.find(o=>o*30*864e5>=i)??12e4,a=o=>new Date(o).getUTCFullYear()*12+new Date(o).getUTCMonth();return Ot(a(t)+1,a(e),s).map(o=>({at:new Date(0).setUTCFullYear(0,o),fields:s<12?{month:"short",year:"numeric"}:{year:"numeric"}}))}function Ot(t,e,n){let i=Math.ceil(t/n);return Array.from({length:Math.floor(e/n)-i+1},(r,s)=>(i+s)*n)}function z(t){return t.length*6.3}function Re(t,e,n){let i=[];return t.map(r=>{let{x:s,lead:a,width:o}=r,l=Math.max(0,Math.min(s-a,e-o)),d=l+o+n,p=i.findIndex(f=>f.every(h=>h.right<=l||h.left>=d)),u=p<0?i.push([])-1:p;return i[u]?.push({left:l,right:d}),{...r,left:l,lane:u}})}var At=3,Pe=24,J=21,B=8,zt=12,I=At*Pe+14;function Dt(t,e,n,i,r){let s=t.map(p=>({point:p,x:e(k(p.at))})).map(p=>({...p,clearance:n-p.x})).sort((p,u)=>u.x-p.x),a=Vt(s,0,i,r);if(a)return a;let o=s.filter(({point:p})=>p.fate==="left-out"),l=s.filter(({point:p})=>p.fate!=="left-out"),d=o.length>0&&Vt(o,1,i,r);return d?[...Lt(l,Pe-4,i),...d]:Lt(s,I-20,i)}function Vt(t,e,n,i){let r=o=>[...Me(o,i),i.say.fates[o.fate]],s=o=>o.at===o.happened?ae(o,i):[],a=[o=>[...r(o),...s(o)].join(" \xB7 "),o=>r(o).join(" \xB7 "),o=>Me(o,i).join(),()=>""];for(let o of a){let l=t.map(u=>Hn(u,u.point.fate==="left-out"?o(u.point):"",i));if(o===a[0]&&l.some(u=>u.before))continue;let d=Re(l,n,2).map(u=>({...u,lane:u.lane+e})),p=({x:u,left:f,before:h,size:v})=>Math.abs(f+h+v/2-u)>v/2+1;if(!d.some(u=>u.lane>=At||p(u)))return d.sort((u,f)=>f.lane-u.lane).map(u=>Wn(u))}}function oe(t,e){let n=e.format.time(t.at,e.step.at);return[N(t,e),...Me(t,e),n,...ae(t,e),e.say.fates[t.fate]].join(", ")}function ae({happened:t,arrived:e},{say:n,format:i}){let r=k(e)-k(t),s=Math.abs(r),a=["day","hour","minute","second"].find(o=>s>=.96*W[o]);return a?[n.timeline[r>0?"late":"early"](i.duration(Math.round(s/W[a]),a))]:[]}function Ie(t,e){let[n,i]=[e(k(t.happened)),e(k(t.arrived))];if(!(Math.abs(i-n)>B))return m;let r=(i-n)/12;return T`<g class="delay ${t.fate}">
    <path d="M${n} 0C${n+r} -14 ${i-r} -14 ${i} -6" /><path class="head" d="M${i} 0l-4.5-8h9z" />
  </g>`}function Ce(t){let e=B-1;return Ut(t,-e/2,-e/2,e,e)}function Ut(t,e,n,i,r){let s=r/(t==="left-out"?7:2);return T`<rect class="shape" x=${e} y=${n} width=${i} height=${r} rx=${s} />`}function Me({amount:t},e){return t===null?[]:[te(e.step.figures[0],t,e)]}function Hn(t,e,n){let i=n.text(t.point.label),r=i&&i.length<t.point.key.length?i:t.point.key,s=n.format.name(r,n.step.at),a=s.length>zt?`${s.slice(0,zt-1)}\u2026`:s,o=Math.max(J,z(a)*1.15+9),l=e?z(e)+10:0,d=o/2+l>t.clearance?l:0;return{...t,key:a,note:e,before:d,size:o,lead:d+o/2,width:o+l}}function Wn({point:t,x:e,key:n,note:i,before:r,size:s,left:a,lane:o}){let l=a+r,d=-(o+1)*Pe-10,p=d+J/2+4,u=T`<g class="marker ${t.fate}">
    <path class="stem" d="M${e} 0V${d+J}" />
    <circle class="foot" cx=${e} r="2.5" />
    ${Ut(t.fate,l,d,s,J)}
    <text class="key" x=${l+s/2} y=${p}>${n}</text>
    <text class="note ${r?"before":""}" x=${r?l-6:l+s+6} y=${p}>${i}</text>
  </g>`;return{point:t,x:l+s/2,y:d+J/2,width:s,isNamed:!0,drawing:u}}function Lt(t,e,n){let i=t.map(o=>({...o,width:B,lead:B/2})),r=Re(i,n,1),s=Math.max(...r.map(({lane:o})=>o))+1,a=Math.min(B+2,e/s);return r.sort((o,l)=>+(o.point.fate==="left-out")-+(l.point.fate==="left-out")),r.map(({point:o,x:l,lane:d})=>{let p=-14-d*a,u=T`<g class="marker ${o.fate}" transform="translate(${l} ${p})">${Ce(o.fate)}</g>`;return{point:o,x:l,y:p,width:B,isNamed:!1,drawing:u}})}var le={mouse:14,finger:24,slip:5},Bn=5e3,de=class{#n;#t;#i;#o=!1;#s;#e;#r;#a;#l;#c=new Map;#d;constructor(e){this.#n=e}points({points:e},{settings:n,played:i}){let r=s=>{let a=s.move_by??"",o=n[a]===i[a]?void 0:n[a]??this.#c.get(a);if(!o)return s;let{happened:l,arrived:d}=s;return{...s,at:o,happened:l===s.at?o:l,arrived:d===s.at?o:d}};return e.map(r).filter(s=>!Number.isNaN(k(s.at)))}span(e,n,i,{settings:r}){let s=this.#l,a=this.#o||this.#e||M(r).length>0,o=s&&n.every(l=>l>=s.span.start&&l<=s.span.end);return s?.subject===i&&(this.#i||a&&o)?s.span:(this.#l={span:e,subject:i},e)}isActive(e){return P(e)===(this.#s??this.#e)}attach(e){this.#t=e;let n=this.#d,i=n?.point.move_by??"",r=({point:a})=>a.key===n?.point.key&&!a.move_by,s=e.spots.some(({point:a})=>a.move_by===i);return n&&e.scene.played[i]&&!n.isFixed&&!s&&e.spots.some(r)&&(n.isFixed=!0,this.#i=void 0,queueMicrotask(()=>e.scene.change({[i]:null}))),this}hint({say:e,whatIfs:n}){return n?.isEnlarging?e.whatIf.loading:this.#d?.isFixed?e.timeline.fixed:this.#e&&!this.#s?e.timeline.keys:void 0}render(){let{timeline:e,spots:n,xOf:i,scene:r}=this.#t,s=[...n].sort((g,y)=>P(g.point).localeCompare(P(y.point))),a=s.filter(({point:g})=>r.whatIfs&&g.move_by),o=a.find(({point:g})=>P(g)===this.#e)??a.find(({point:g})=>g.fate==="left-out")??a[0],l=n.find(({point:g})=>this.isActive(g)),p=r.settings[e.add_by??""]??this.#r?.at,u=i(k(p??null)),f=r.say.timeline,h=g=>r.format.time(g,r.step.at),v=g=>[N(g,r),h(g.at),...ae(g,r)],b=this.#r&&[this.#r.byTouch?f.tapAgain:f.add,h(this.#r.at)];return T`${s.map(g=>this.#p(g,a.includes(g),g===o))}
      ${p?T`<g class="ghost" transform="translate(${u} -23)"><circle r="10" /><path d="M-4 0h8M0-4v8M0 10v13" /></g>`:m}
      ${b?this.#h(b,u,0):l?this.#h(v(l.point),l.x,l.y):m}`}handleEvent(e){if(!e.isPrimary)return;let{spots:n,room:i,top:r,scene:s}=this.#t,a=e.currentTarget,o=e.target,l=a.getBoundingClientRect(),d=i/l.width,[p,u]=[(e.clientX-l.left)*d,(e.clientY-l.top)*d+r],f=e.pointerType!=="mouse",h=w=>Math.hypot(Math.max(0,Math.abs(w.x-p)-w.width/2+4),w.y-u),v=!!o.closest(".handle"),[b]=n.filter(w=>!v&&h(w)<le[f?"finger":"mouse"]).reverse().sort((w,E)=>h(w)-h(E)),g=!b&&!v&&u>-I&&u<le.slip,y=this.#i;this.#o=!0;let S=JSON.stringify([this.#s,this.#r]);if(e.type==="pointerdown"){if(clearTimeout(this.#a),e.button!==0||!(b||g))return;let w=b?.point;this.#i={x:p,point:w,before:s.settings[w?.move_by??""]},this.#d=void 0,this.#b(w),w&&(this.#r=void 0),a.setPointerCapture(e.pointerId)}else e.type==="pointermove"&&y?(y.hasMoved||=Math.abs(p-y.x)>le.slip,y.point&&y.hasMoved&&this.#v(y.point,p-y.x)):e.type==="pointermove"?(this.#b(b?.point),this.#r=g&&!e.buttons?this.#g(p,!1):void 0):e.type==="pointerup"?(this.#i=void 0,y&&!y.point&&!y.hasMoved&&this.#y(p,f),f&&(this.#a=setTimeout(()=>this.#f(),Bn))):(e.type==="pointercancel"||!f)&&(this.#m(),this.#f());(y!==this.#i||S!==JSON.stringify([this.#s,this.#r]))&&this.#n()}#p({point:e,x:n,y:i,width:r,isNamed:s},a,o){let{span:l,scene:d}=this.#t,[p,u]=[r+6,s?27:r+6],f=v=>{let b=v.type==="focus"&&v.target.matches(":focus-visible");this.#e=b?P(e):void 0,b&&d.whatIfs?.prepare(),b&&(this.#s=this.#r=void 0),this.#n()},h=v=>a?v:m;return T`<rect class="grip ${this.isActive(e)?"active":""}" x=${n-p/2} y=${i-u/2} width=${p} height=${u}
      rx=${e.fate==="left-out"?5:u/2} data-row=${P(e)}
      role=${h("slider")} tabindex=${h(o?0:-1)} aria-label=${h(N(e,d))}
      aria-valuemin=${h(Math.round(l.start))} aria-valuemax=${h(Math.round(l.end))}
      aria-valuenow=${h(k(e.at))} aria-valuetext=${h(oe(e,d))}
      @focus=${h(f)} @blur=${h(f)} @keydown=${v=>this.#$(v,e)} />`}#h(e,n,i){let r=e.join(" \xB7 "),s=z(r)*1.08+14;if(s>this.#t.room&&e.length>1)return this.#h(e.slice(1),n,i);let a=Math.max(0,Math.min(n-s/2,this.#t.room-s));return T`<g class="readout" aria-hidden="true" transform="translate(${a} ${Math.min(i-38,3-I)})">
      <rect width=${s} height="21" rx="5" /><text x=${s/2} y="14.5">${r}</text>
    </g>`}#b(e){this.#s=e&&P(e),e?.move_by&&this.#t.scene.whatIfs?.prepare()}#u(e){return Nt(this.#t.span,!e.includes(":"))}#v(e,n){let{span:i,room:r}=this.#t,[s,a]=[k(e.at),this.#u(e.at)],o=Math.round(n*(i.end-i.start)/r/a),[l,d]=[Math.ceil((i.start-s)/a),Math.floor((i.end-s)/a)];this.#w(e,Math.max(l,Math.min(d,o)))}#w(e,n){let{scene:i}=this.#t,r=e.move_by;if(!r||!i.whatIfs)return;!i.settings[r]&&!this.#i?.before&&this.#c.set(r,e.at);let s=Te(k(e.at)+n*this.#u(e.at),e.at),a=s===this.#c.get(r)?null:s;this.#d={point:e},a!==(i.settings[r]??null)&&i.change({[r]:a})}#f(){this.#o=!1,this.#d?.isFixed&&(this.#d=void 0),this.#s=this.#r=void 0,this.#n()}#m(){let{point:e,before:n=null,hasMoved:i}=this.#i??{};this.#i=void 0;let{scene:r}=this.#t;i&&e?.move_by&&r.whatIfs&&r.change({[e.move_by]:n})}#g(e,n){let{timeline:i,span:r,room:s,scene:a}=this.#t,o=i.points[0]?.at.slice(0,19);if(!a.whatIfs||!i.add_by||!o)return;let l=this.#u(o),d=Math.round((r.start+e/s*(r.end-r.start))/l)*l;return{at:Te(d,o),byTouch:n}}#y(e,n){let{timeline:i,xOf:r,scene:s}=this.#t,a=this.#r,o=a&&Math.abs(r(k(a.at))-e)<le.finger,l=n&&o?a:this.#g(e,n);this.#r=n&&!o?l:void 0,!(!l||!i.add_by)&&(s.whatIfs?.prepare(),this.#r||s.change({[i.add_by]:l.at}))}#$(e,n){let{spots:i,scene:r}=this.#t,s=i.find(h=>P(h.point)===this.#e)?.point??n,a=e.target.getRootNode(),o=h=>a.querySelector(h)?.focus({preventScroll:!0}),l=h=>()=>{this.#e=P(s),this.#s=void 0,this.#w(s,h)},d=h=>()=>{let v=i.filter(g=>g.point.move_by).sort((g,y)=>g.x-y.x),b=[...new Set(v.map(g=>P(g.point)))];o(`[data-row="${CSS.escape(b.at((b.indexOf(P(s))+h)%b.length)??"")}"]`)},p=()=>{s.delete_by&&(o(".opener"),r.change({[s.delete_by]:String(r.stepIndex+1)}))},f={...{ArrowLeft:l(-1),ArrowRight:l(1),PageDown:l(-7),PageUp:l(7)},ArrowUp:d(-1),ArrowDown:d(1),Delete:p,Backspace:p}[e.key];e.key==="Escape"&&this.#m(),!(!f||e.altKey||e.metaKey||e.ctrlKey)&&(e.preventDefault(),f())}};function P({move_by:t,key:e,at:n}){return t??`${e} ${n}`}var qn=38,Ht=28,O=-I-qn,Gn=["read","skipped","left-out"],ce=class{#n;#t;#i;constructor(e){this.#n=e,this.#t=new de(e)}render(e,n,i){let{filter:r}=e,s=this.#t.points(e,i),a=k(r?.cutoff??null),o=k(r?.anchor_value??null),l=j(i.controls),d=l?W[l.input.unit]:Number.NaN,p=a-(Number(l?.input.max)-Number(l&&H(l,{...i,settings:i.played})))*d,u=[...s.map($=>k($.at)),a,o].filter($=>!Number.isNaN($)),f=s.flatMap(({fate:$,happened:ue,arrived:Gt})=>$==="skipped"?[]:[ue,Gt].map(k)),h=jt(u.length>0?u:[k(i.step.at)],p,f),v=this.#i?.span??this.#t.span(h,u,`${i.stepIndex} ${e.column}`,i),b=$=>Math.max(0,Math.min(n,n*($-v.start)/(v.end-v.start))),g=i.say.timeline.label(e.column),y=Dt(s,b,b(a),n,i),S=({point:$,isNamed:ue})=>$.fate==="left-out"||ue&&$.fate==="read",w=y.filter($=>S($)||this.#t.isActive($.point)).map(({point:$})=>Ie($,b)),E=y.some($=>S($)&&Ie($.point,b)!==m),C=this.#t.attach({timeline:e,spots:y,span:v,room:n,top:O,xOf:b,scene:i}),qt=this.#t.hint(i);return c`<div class="timeline">
      <svg class="plot ${i.whatIfs?"editable":""}" viewBox="0 ${O} ${n} ${Ht-O}" role="group" aria-label=${g}
        @pointerdown=${C} @pointermove=${C} @pointerup=${C} @pointercancel=${C} @pointerleave=${C}>
        <g class="drawing" aria-hidden="true">
          ${r&&!Number.isNaN(a)?Jn(r,b(a),b(o),n,i):m}
          ${Kn(v,b,n,i)}
          ${w}
          ${y.map(({drawing:$})=>$)}
        </g>
        ${r&&l&&!Number.isNaN(p)?this.#o(r,l,b(a),v,i):m}
        ${C.render()}
      </svg>
      <ul class="unseen">${s.map($=>c`<li>${oe($,i)}</li>`)}</ul>
      <div class="under">${Qn(e,E,i)}<p class="hint" aria-live="polite">${qt||m}</p></div>
    </div>`}#o(e,n,i,r,s){let{min:a,max:o,step:l,unit:d}=n.input,p=Number(H(n,s)),u=o-(o-a)%l,f=S=>{let w=Math.max(a,Math.min(u,a+Math.round((S-a)/l)*l));w!==p&&s.set(n.var,String(w))},h=S=>{S.currentTarget.setPointerCapture(S.pointerId),this.#i={clientX:S.clientX,value:p,span:r}},v=S=>{let w=S.currentTarget.ownerSVGElement;if(!this.#i||!w)return;let E=(this.#i.clientX-S.clientX)/w.getBoundingClientRect().width;f(this.#i.value+E*(r.end-r.start)/W[d])},b=()=>{this.#i=void 0,this.#n()},g=S=>{let[w,E]=[p+l,p-l],C={ArrowLeft:w,ArrowDown:w,ArrowRight:E,ArrowUp:E,Home:o,End:a};Object.hasOwn(C,S.key)&&(S.preventDefault(),f(C[S.key]))},y=`${s.format.time(e.cutoff??"",s.step.at)}, ${s.format.duration(p,d)}`;return T`<g class="handle" transform="translate(${i} 0)" tabindex="0" role="slider"
      aria-label=${s.say.timeline.handle} aria-valuetext=${y}
      aria-valuemin=${-o} aria-valuemax=${-a} aria-valuenow=${-p}
      @pointerdown=${h} @pointermove=${v} @lostpointercapture=${b} @keydown=${g}>
      <title>${s.say.timeline.drag}</title>
      <rect class="reach" x="-20" y=${O} width="40" height=${Ht-O} />
      <rect class="knob" x="-13" y="-8" width="26" height="16" rx="8" />
      <path class="arrows" d="M-4-3l-3 3 3 3M4-3l3 3-3 3" />
    </g>`}};function Kn(t,e,n,{format:i}){let r=_t(t,n/72).filter(({at:s})=>e(s)>22&&e(s)<n-22);return T`<g class="axis">
    <path d="M0 0H${n}" />
    ${r.map(({at:s,fields:a})=>T`<path d="M${e(s)} 0v4" /><text x=${e(s)} y="22">${i.date(s,a)}</text>`)}
  </g>`}function Jn(t,e,n,i,r){let s=r.say.timeline,a=u=>r.format.time(u??"",r.step.at),o={kind:"cutoff",x:e,lines:[s.cutoff,a(t.cutoff)]},l={kind:"anchor",x:n,lines:[s.anchor[t.anchor],a(t.anchor_value)]},d=!Number.isNaN(n)&&!(t.anchor==="literal"&&n===e),p=(u,f,h)=>T`<rect class=${u} x=${f} y=${-I} width=${Math.max(0,h-f)} height=${I} />`;return T`
    ${p("beyond",e,i)}
    ${d?p("window",e,n):m}
    ${Yn(d?[o,l]:[o],i)}`}function Yn(t,e){let n=t.map(s=>({...s,width:Math.max(...s.lines.map(z))+10})).sort((s,a)=>a.x-s.x||(s.kind==="anchor"?-1:1)),i=e,r=n.reduce((s,a)=>s+a.width,0);return n.map(({kind:s,x:a,lines:o,width:l})=>{r-=l,i=Math.max(r,Math.min(a-l/2,i-l));let d=i+l/2,p=Math.max(i+12,Math.min(a,i+l-12));return T`<g class="flag ${s}">
      <path d="M${a} 0V${-I}" />
      <path class="leader" d="M${a} ${-I}L${p} ${O+30}" />
      <text x=${d} y=${O+11}>${o[0]}</text>
      <text class="when" x=${d} y=${O+26}>${o[1]}</text>
    </g>`})}function Qn({column:t,filter:e,points:n,total:i},r,{say:s,format:a,step:o}){let l=Gn.filter(u=>n.some(f=>f.fate===u)),d=u=>c`<span><svg class="marker ${u}" viewBox="-5 -5 10 10">${Ce(u)}</svg>${s.fates[u]}</span>`,p=e?.cutoff&&e.window?.amount&&a.duration(e.window.amount,e.window.unit);return c`<p class="legend" aria-hidden="true">
    <span class="column">${x(t)}</span>
    ${r?c`<span><svg class="delay" viewBox="0 0 16 10"><path d="M1 9Q3 -1 11 3" /><path class="head" d="M12 10l-3.5-7h7z" /></svg>${s.timeline.arrived}</span>`:m}
    ${n.length<i?c`<span>${s.rows.some(n.length,i)}</span>`:m}
    ${!e&&o.focus?.ran?c`<span>${s.timeline.unfiltered}</span>`:m}
    ${e?.cutoff===null?c`<span>${s.timeline.nullCutoff}</span>`:m}
    ${p?c`<span><i class="swatch"></i>${s.timeline.window} (${p})</span>`:m}
    ${l.map(d)}
  </p>`}var pe=class{constructor(e,n){this.isOpen=!1;this.#n=e,this.#t=n}#n;#t;#i;#o;prepare(){let e=this.#t()?.session;e!==this.#o&&e?.prepare(),this.#o=e,this.#i||this.#e()}render(e,n){let i=M(e.settings),r=e.say.whatIf,s=i.length>0?c`<span class="count">${r.on(i.length)}</span>`:m;if(!e.whatIfs)return s===m?m:c`<p class="line">${s}</p>`;this.isOpen&&this.prepare();let o=(n&&e.step.focus?.timeline?.points.some(p=>p.move_by)?r.dragInvitation:"")+r.invitation,l=()=>{this.isOpen=!this.isOpen,this.#n.requestUpdate()},d=(p,u)=>c`<button class="back" @click=${()=>{this.#n.renderRoot.querySelector(".opener")?.focus({preventScroll:!0}),e.change(ze(u))}}>${p}</button>`;return c`<div class="what-if">
      <div class="line">
        <button class="opener" aria-expanded=${this.isOpen} @click=${l} @pointerenter=${e.whatIfs.prepare}>
          ${R("chevron")} ${r.open} ${s}
        </button>
        ${this.isOpen||i.length>0?c`<span class="aside"></span>`:c`<span class="aside invitation" @click=${l}>${o}</span>`}
        ${i.length>1&&!this.isOpen?d(r.undo,i.slice(-1)):m}
        ${i.length>0?d(r.reset(i.length),i):m}
      </div>
      ${this.panel?this.panel.render(e,this.isOpen):this.isOpen?this.#s(e):m}
    </div>`}#s({say:e}){return this.#i!=="failed"?c`<p class="aside">${e.whatIf.loading}</p>`:c`<div class="notice" role="alert">
      <p>${e.failure.enlarge}</p><button class="button" @click=${()=>this.#e()}>${e.failure.retry}</button>
    </div>`}async#e(){this.#i="running";let e=await tt().catch(()=>{});e?this.panel??=new e.WhatIfPanel(this.#n,this.#t):this.#i="failed",this.#n.requestUpdate()}};var Xn=15,Zn=36,Wt={hasChanged:(t,e)=>JSON.stringify(t)!==JSON.stringify(e)};function Bt(t){try{return t?JSON.parse(t):void 0}catch{return t}}var ei=5e3,Ee=class extends Oe{static{this.styles=[_e,it,rt,st]}static{this.properties={lesson:{},src:{},files:{converter:Bt,hasChanged:(e,n)=>!He(e,n)},vars:Wt,step:{},theme:{},panels:{},layout:{},whatIfOpen:{type:Boolean,attribute:"what-if-open"},edits:{...Wt,converter:Bt}}}#n=new Ne(this);#t=new re(this);#i=new ce(()=>this.requestUpdate());#o=new pe(this,()=>this.#e);#s=new ne;#e;#r={};#a;#l=new Set;#c=0;#d;#p={};#h=[];constructor(){super();for(let e of["keydown","keypress","keyup"])this.addEventListener(e,n=>{n.key!=="Tab"&&n.key!=="Escape"&&n.stopPropagation()})}revise(e){this.#a=JSON.stringify(e),this.edits=e}moveControls(e){this.#e?.view&&Object.keys(e).some(L)&&(this.#r.stepIndex??=this.#c),this.#r.settings=Y(this.#e?.settings??{},e),this.#e?.move(this.#r.settings)}showStep(e){this.#r.stepIndex=e,this.requestUpdate()}brief(){let[e,n]=[this.#u(),this.#v()];return e?Z[this.#n.value].failure[ge(e).code]:n&&dt(n)}async settled(){await this.editor?.settled(),await new Promise(e=>{this.#h.push(e),setTimeout(e,ei),this.requestUpdate()})}disconnectedCallback(){super.disconnectedCallback(),this.#m(),this.requestUpdate()}willUpdate(e){this.hasUpdated||(this.src??=this.getAttribute("src"));let n=this.#a&&this.#a===JSON.stringify(this.edits);e.has("lesson")||e.has("src")||e.has("files")||e.has("edits")&&!n?(this.#r={},this.#m()):e.has("edits")&&this.#f(),this.#a=void 0,e.has("whatIfOpen")&&(this.#o.isOpen=!!this.whatIfOpen),e.has("step")&&(this.#r.stepIndex=void 0),e.has("vars")&&(this.#r.settings=void 0,this.#e?.view?this.#e.move(this.vars):this.#m()),!this.#e&&(this.#t.seen||this.eager&&this.isConnected)&&(this.#e=new ie(()=>this.requestUpdate()),this.#e.open(this,this.#r.settings??this.vars)),this.#b(),this.shadowRoot&&this.#e?.pictures?.adoptStyles(this.shadowRoot)}render(){let e=this.#n.value,n=Z[e],{dark:i,width:r,em:s}=this.#t,a=this.#v(),o=this.#u(),l=[this.theme==="dark"||this.theme!=="light"&&i?"dark":"",this.layout==="page"?"page":"",o?"failed":""];return c`${this.#t.probe()}
      <div class="lab ${l.join(" ")}" lang=${e} .style=${nt(this.#l)}>
        <div class="frame" aria-busy=${!!this.#e?.busy}>
          <div class="ruler"></div>
          ${a?Et(this.#l,this.#i,this.#o,Math.max(200,r*Xn/s),a):m}
          ${o?qe(o,n,()=>this.#w(),!!a):m}
          <slot ?hidden=${!!a}>${o?m:c`<p class="loading">${this.#e?.view?n.noSteps:n.loading}</p>`}</slot>
          ${this.#s.region()}
        </div>
      </div>`}updated(){let e=this.#u(),n=this.#e?.view,i=n?"ready":this.#e?"loading":"waiting";if(this.setAttribute("state",e?"failed":i),this.#e?.busy===!1)for(let s of this.#h.splice(0))s();let r=this.#p;if(e){let s=ge(e);this.#p={error:s.message},r.error!==s.message&&this.#g("lookback-error",s)}else if(n&&!this.#e?.stale){let s=this.#n.value,a=this.#c;if(r.view===n&&r.stepIndex===a&&r.language===s)return;this.#p={view:n,stepIndex:a,language:s},(r.view||r.error)&&this.#s.announce(this.renderRoot),this.#g("lookback-outcome",et(n,this.#e?.played??{},a,s))}}#b(){this.#d=void 0;try{this.#l=Le(this.panels||(this.layout==="page"?"all":"default"));let e=this.#e?.view;if(!e)return;let n=this.#r.stepIndex??Ae(this.step,e.steps.length)??e.opening_step;this.#c=Math.max(0,Math.min(n,e.steps.length-1))}catch(e){this.#d=e}}#u(){return this.#d??this.#e?.failure}#v(){let e=this.#e,n=e?.view?.steps[this.#c];if(!e?.view||!n||this.#d)return;let i=this.#n.value,r=this.#o.panel?.controls(i)??[],s=this.#l.has("what-if")&&!this.preview;return{view:e.view,advised:e.advised??e.view,isAdvised:e.advisedFor===e.view,opening:e.opening,unwidened:e.unwidened,pictures:e.pictures,preview:this.preview,step:n,stepIndex:this.#c,settings:e.settings,played:e.played,controls:[...e.view.controls,...r],whatIfs:s?{prepare:()=>this.#o.prepare(),isEnlarging:e.isEnlarging}:void 0,headingLevel:this.layout==="page"?1:this.#l.has("title")?3:2,narrow:this.#t.width<Zn*this.#t.em,language:i,say:Z[i],format:je(i),text:a=>q(a,i),set:(a,o)=>{let l=r.some(d=>d.var===a&&d.default===o);this.moveControls({[a]:l?null:o})},change:a=>this.moveControls(a),goTo:a=>this.showStep(a)}}#w(){this.#p={},this.#e?.view&&!this.#e.stale?this.#e.move(this.#e.settings):this.#f(),this.requestUpdate()}#f(){this.#e?.view?(this.#r.stepIndex??=this.#c,this.#e=this.#e.revised(this)):this.#m()}#m(){this.#e?.close(),this.#e=void 0,this.#p={},this.#s.cancel()}#g(e,n){this.dispatchEvent(new CustomEvent(e,{detail:n,bubbles:!0,composed:!0}))}};customElements.get("lookback-lab")||customElements.define("lookback-lab",Ee);export{hn as a,H as b,ye as c,be as d,ve as e,nn as f,dt as g,Nn as h,_t as i,z as j,Re as k,pt as l,dn as m,Ee as n};
