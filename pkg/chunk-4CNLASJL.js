import{b as he,c as ge,d as we}from"./chunk-EVMH4JQ2.js";import{a as V,b as Z,c as Oe}from"./chunk-76VKD4RS.js";import{b as ce,c as G,d as ue,e as F,f as x}from"./chunk-2J47TH5A.js";import{a as Le}from"./chunk-GOMX5KJM.js";import{c as j,d as me,e as de,f as pe}from"./chunk-PV67NJGH.js";import{g as D}from"./chunk-7S52WSTM.js";import{a as fe}from"./chunk-DUWL2PS5.js";import{a as J,b as Re,c as Pe,d as z,e as K,f as Ce,g as Me,h as ze,i as Ee,j as Q,k as Y,m as Ve}from"./chunk-LMAOJ3A2.js";import{c as xe,d as Se,e as Te}from"./chunk-ZPDCC5F6.js";import{a as O,b as Fe,c as Ne}from"./chunk-XPO6YNFF.js";import{g as C,h as ve,i as be,j as h,k as ye,l as ke,m as W,o as N,p as M,q as $e,r as P}from"./chunk-BF25XGF7.js";import{a as y,j as je}from"./chunk-M3FJNCLX.js";import{a as $,b as le}from"./chunk-R5QR3RLT.js";import{a as R,c as m,d as b,f as c,i as ae}from"./chunk-HUFLUWN3.js";var wt=600,vt=".figure dt, .figure dd, .finding p, .idle-note, .load .verdict, .explanation p",L=class{#t;region(){return m`<div class="unseen" role="status"></div>`}announce(e){this.cancel(),this.#t=setTimeout(()=>{let n=[...e.querySelectorAll(vt)].map(i=>i.textContent?.trim());e.querySelector("[role=status]")?.replaceChildren(n.filter(Boolean).join(`
`))},wt)}cancel(){clearTimeout(this.#t)}};function Ie(t,e,n){let i=t.steps[e]?.figures??[];return{title:j(t.title,n),vars:Object.fromEntries(t.controls.map(r=>[r.var,r.value])),step:e+1,verdict:t.verdict,mark:t.steps[e]?.mark??"blank",figures:i.map(({label:r,value:s})=>({label:j(r,n),value:s}))}}var bt=120,I=class t{constructor(e){this.settings={};this.busy=!0;this.stale=!1;this.#n=new AbortController;this.#e="";this.#l=async(e,n,i)=>{if(i!==this.settings)return;let r=await e.view(i).catch(()=>{});this.#n.signal.aborted||this.view!==n||(this.#o(n,r),this.#t())};this.#t=e}#t;#n;#r;#s;#e;async open(e,n){try{this.#r??=await ge(e);let i=await(e.preview?D(this.#r,this.#n.signal,e.edits??{}):D(he(this.#r,e.edits),this.#n.signal));if(this.#s=i,this.#n.signal.aborted)return i.close();let r=await i.view({});this.opening=r,r.steps.some(s=>s.pictures?.length)&&(this.painter=await kt()),this.settings=this.stale?yt(this.settings,r):G(n,r.controls),Object.keys(this.settings).length>0?await this.#i(i):this.#o(r,r)}catch(i){this.failure=i}this.#a()}revised(e){this.close();let{view:n,advised:i,unwidened:r,painter:s,settings:o}=this,a=Object.assign(new t(this.#t),{view:n,advised:i,unwidened:r,painter:s,settings:o,stale:!0});return a.#r=this.#r,a.open(e),a}async move(e){if(!this.view)return;try{this.settings=G(e,this.view.controls)}catch(i){return this.failure=i,this.#t()}if(!this.#s)return this.#t();let n=!this.busy;this.busy=!0,this.#t(),n&&(await this.#i(this.#s),this.#a())}close(){this.#n.abort(),this.#s?.close()}async#i(e){let n;for(;n!==this.settings&&!this.#n.signal.aborted;){n=this.settings;try{let i=await e.sketch(n);await this.#m(e,i,n);let r=i.verdict!=="wrong";r||setTimeout(this.#l,bt,e,i,n),this.#o(i,r?i:void 0),this.failure=void 0}catch(i){this.failure=i}this.#t()}}#l;async#m(e,n,i){let r=x(n.controls);if(n.verdict!=="repaired-by-window"||!r)return;let s={...i,[r.var]:r.default},o=JSON.stringify(s);o!==this.#e&&(this.unwidened=await e.view(s)),this.#e=o}#o(e,n){n&&Object.assign(this,{advised:n,advisedFor:e}),this.view=e,this.stale=!1}#a(){this.busy=!1,this.#t()}};function yt(t,{controls:e}){let n=([i,r])=>e.some(s=>s.var===i&&F(s,r));return Object.fromEntries(Object.entries(t).filter(n))}function kt(){return import("./pictures-EAXAXYJU.js").catch(t=>{throw new fe("download",`The script that draws the pictures could not be loaded: ${t.message}`)})}var $t={title:[4.5,4.5,6],figures:[5.4,5.4,8.6],controls:[5,9.6,9.6],steps:[4,4,4],commands:[2,2,3.5],pictures:[0,0,0],timeline:[13,13,14.2],explanation:[9.4,11.4,14.6],rows:[30,30,30],model:[3.3,3.3,3.3],tables:[3.3,3.3,3.3],checks:[3.3,3.3,3.3]};function _e(t){let e=n=>[...t].reduce((i,r)=>i+$t[r][n],2);return`--wide: ${e(0)}em; --medium: ${e(1)}em; --narrow: ${e(2)}em`}var He=R`
  :host { display: block; width: 100%; }
  :host([hidden]) { display: none; }

  .probe { display: block; height: 0; color: color-mix(in srgb, currentColor, currentColor); transition: color 1ms; }

  .lab {
    all: initial;
    ${de}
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
  :is(.failed, [aria-busy="true"]) :is(.figures, .timeline, .explanation, .rows) { opacity: 0.4; transition: opacity 0.2s 0.3s; }
  .failure { position: sticky; bottom: 0.5em; }

  @container (max-width: 45.5em) {
    .frame { min-height: var(--lookback-height, var(--medium)); }
  }
  @container (max-width: 36em) {
    .frame { --gap: 1.05em; min-height: var(--lookback-height, var(--narrow)); padding: 1em; }
    .page .frame { --gap: 1.35em; }
  }
`;var Ae=R`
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
  .finding:first-child { padding: 0; border: 0; }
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
`;var qe=R`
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

  .handle { cursor: ew-resize; outline: none; }
  /* Browsers read touch-action on the outer svg only. A vertical swipe still scrolls the page. */
  .plot:has(.handle) { touch-action: pan-y pinch-zoom; }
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
  .swatch { width: 1.3em; height: 0.85em; border-left: 1.5px solid var(--ink); background: var(--line); }

  @container (max-width: 36em) {
    .legend { column-gap: 0.8em; }
    .legend .column { flex-basis: 100%; }
  }
`;var _=class{constructor(e){this.seen=!1;this.dark=!1;this.width=0;this.em=15;this.#n=new IntersectionObserver(e=>this.#s(e),{rootMargin:"200px"});this.#r=new ResizeObserver(()=>this.#e());this.#t=e,e.addController(this)}#t;#n;#r;hostConnected(){this.#n.observe(this.#t),this.#t.updateComplete.then(()=>{let e=this.#i(".ruler");e&&this.#t.isConnected&&this.#r.observe(e)})}hostDisconnected(){this.seen=!1,this.#n.disconnect(),this.#r.disconnect()}probe(){return m`<span class="probe" @transitionend=${()=>this.#e()}></span>`}#s(e){e.some(n=>n.isIntersecting)&&(this.seen=!0,this.#n.disconnect(),this.#e())}#e(){let e=this.#i(".probe"),n=this.#i(".ruler");if(e&&n){let[i=0,r=0,s=0]=getComputedStyle(e).color.match(/-?[\d.]+(e-\d+)?/g)?.map(Number)??[];this.dark=.3*i+.59*r+.11*s>.55,this.width=n.clientWidth,this.em=Number.parseFloat(getComputedStyle(n).fontSize)||this.em}this.#t.requestUpdate()}#i(e){return this.#t.shadowRoot?.querySelector(e)}};function Ue(t){let{figures:e,headline:n}=t.step;return e.length===0&&!n?c:m`<div class="figures" .style=${`--count: ${e.length}; --widest: ${Tt(t)}`}>
    ${e.map(i=>St(i,t))}
    ${n?xt(n,t):c}
  </div>`}function Be(t){let{figures:e,headline:n}=t.step,i=r=>m`<span>${t.text(r.label)} <b>${Ge(r,t)}</b></span>`;return m`${e.map(i)}${n&&m`<b>${y(Q[n.tone])} ${Y(n,t)[0]}</b>`}`}function xt(t,e){let[n,i]=Y(t,e);return m`<div class="finding ${t.tone}">
    <p class="headline">${y(Q[t.tone])} ${n}</p>
    <p class="detail">${i}</p>
  </div>`}function St(t,e){return m`<dl class="figure ${t.off&&e.step.mark!=="right"?"off":""}">
    <dt>${e.text(t.label)}</dt>
    <dd class="value">${Ge(t,e)}</dd>
  </dl>`}function Ge(t,e){return t.value===null?m`<span class="none" title=${t.error??c}>${e.say.figures.none}</span>`:t.currency?e.format.money(t.value,t.currency):m`${e.format.number(t.value)} <span class="unit">${e.text(t.unit)}</span>`}function Tt({view:t,format:e,text:n}){let i=t.steps.flatMap(r=>r.figures).map(({value:r,currency:s,unit:o})=>{let a=s?e.money(r??"",s):e.number(r??""),l=a.match(/[\s.,]/g)?.length??0,p=s?"":n(o);return(a.length-l)*.67+l*.35+(p?.3+p.length*.37:0)});return Math.max(1,...i)}function De(t){let e=t.view.checks;if(e.checks.length===0)return c;let n=t.say.checks,i=e.checks.filter(o=>!o.passed).length,r=t.view.controls.some(o=>o.value!==o.default),s=()=>Le("lookback-checks.json",`${JSON.stringify(e,null,2)}
`,"application/json");return m`<details class="checks">
    <summary>
      ${n.heading(e.checks.length)}
      <span class="tally">${y(i?"wrong":"right")} ${i?n.someFail(i):n.allHold}</span>
    </summary>
    ${i&&r?m`<p class="aside">${n.moved}</p>`:c}
    <ol>${e.checks.map(o=>Rt(o,t))}</ol>
    <button class="button" @click=${s}>${y("download")} ${n.download}</button>
  </details>`}function Rt(t,e){let n=e.say.checks;return m`<li class=${t.passed?"passed":"failed"}>
    ${y(t.passed?"right":"wrong")}
    <div>
      <span class="unseen">${t.passed?n.holds:n.fails}</span> ${e.text(t.label)||t.name}
      ${t.assertions.filter(i=>!i.passed).map(i=>Pt(i,e))}
    </div>
  </li>`}function Pt({subject:t,expected:e,actual:n,error:i},r){let s=r.say.checks,o=a=>m`<b>${a.join("; ")||s.nothing}</b>`;return m`<div class="assertion">
    ${h(t)}
    ${i?ve(i):m`<p>${s.expected} ${o(e)}, ${s.found} ${o(n)}</p>`}
  </div>`}var jt=["error","fail","partial success","unsupported"];function We({step:t,say:e,format:n}){let i=r=>m`<li>
    ${y(r.ok?"right":"wrong")} ${h(Ke(r))}
    ${r.load?.evidence==="documented"?`(${e.commands.documented})`:""}
    <span class="unseen">${r.ok?e.commands.succeeded:e.commands.failed}</span>
  </li>`;return m`<ul class="commands"><li>${n.time(t.at)} UTC</li>${t.commands.map(i)}</ul>`}function Je(t){let e=t.say.commands;return t.step.commands.filter(n=>!n.ok).map(n=>{let i=n.nodes.filter(s=>jt.includes(s.status)),r=[n.message,...i.map(s=>Ct(s,t))].filter(Boolean).join(`
`);return C(($e(n)?e.commandUnsupported:e.commandFailed)(h(Ke(n))),r)})}function Ct(t,{say:e}){let n=t.failures?` (${e.commands.failingRows(t.failures)})`:"";return`${t.name}: ${t.status}${n}
${t.message??""}`.trimEnd()}function Ke({command:t}){return t.startsWith("load ")?t:`dbt ${t}`}function Qe(t){let e=t.advised.steps[t.stepIndex]?.focus,n=e&&e.matches===!1?Mt(e,t):"";return n&&X(n,t)}function X(t,{isAdvised:e}){return m`<span class=${e?"":"unproved"}>${t}</span>`}function Mt(t,e){let n=e.say.advice;if(t.drift.standing==="wrong"&&t.drift.tried==="nothing")return n.tooLarge;let i=M(t)[0]?.cause,r=i&&"smallest_window"in i?zt(i,e):void 0,s=t.alternatives.flatMap((a,l,p)=>{let d=e.view.controls.find(g=>g.var===a.var);if(!d||r&&d===x(e.view.controls))return[];let u=ze(d,a.value,e),f=p[l-1]?.var===a.var?n.also(u):n.setting(e.text(d.label),u);return[Ye(f,d,a.value,e)]}),o=m`${O(s,n.or)}`;return s.length===0?r?n.windowCatches(r):"":r?n.bothCatch(r,o):n.settingsRepair(o)}function zt({smallest_window:t},e){if(!t)return;let n=e.say.advice.window(e.format.duration(t.amount,t.unit)),i=x(e.view.controls),r=String(t.amount);return i?.input.unit===t.unit&&F(i,r)?Ye(n,i,r,e):n}function Ye(t,e,n,i){let r=s=>{s instanceof KeyboardEvent&&s.key!=="Enter"&&s.key!==" "||(s.preventDefault(),Ee(e,n,s.currentTarget,i),i.set(e.var,n))};return m`<span class="remedy" role="button" tabindex="0" @click=${r} @keydown=${r}>${t}</span>`}function Ze({advised:t,stepIndex:e,opening:n,unwidened:i,format:r,say:{advice:s}}){let o=p=>{let d=Vt(p);if(!d)return"";let u=r.duration(d.amount,d.unit);return p?.drift.refresh_mends?s.afterwardsOrRefresh(u):s.afterwards(u)},a=p=>{let d=p?.steps.filter(u=>u.focus?.matches===!1)??[];return d.length>0&&d.every(u=>u.focus?.drift.refresh_mends)?s.refresh:""};if(t.verdict==="repaired-by-window")return[s.stillEscapes,s.replay,o(Et(i))||a(i)];if(t.verdict==="repaired")return[s.replay,a(n)];let l=o(t.steps[e]?.focus);return l?[s.replay,l]:[]}function Et(t){return t?.steps.find(e=>e.focus?.matches===!1)?.focus}function Vt(t){if(!t||t.drift.rows.length<N(t.drift))return;let e;for(let{cause:n}of t.drift.rows){let i="smallest_window"in n?n.smallest_window_afterwards:null;if(!i)return;(!e||i.amount>e.amount)&&(e=i)}return e}var Ft=2;function et(t){let{focus:e}=t.step,n=t.say.explanation,i=e&&!t.preview?Ze(t):[],r=e?Ot(e,t):P(t.step)?[]:[n.noModel];return m`<div class="explanation">
    ${Je(t)}
    ${Nt(t)}
    ${e?.drift.unavailable&&!P(t.step)?C(n.unavailable,e.drift.unavailable):c}
    ${r.length>0?m`<p class="account">${ee(r)}</p>`:c}
    ${i.length>0?m`<p class="aside">${X(ee(i),t)}</p>`:c}
  </div>`}function ee(t){return O(t.filter(Boolean)," ")}function Nt({view:t,step:e,say:n,text:i}){return e.figures.flatMap(({label:r,error:s},o)=>s&&!P(e)&&t.steps.every(a=>a.figures[o]?.error)?[C(n.explanation.figureFailed(i(r)),s)]:[])}function Ot(t,e){let n=e.say.explanation,{drift:i}=t,r=i.causes.flatMap(l=>l.code==="column-dropped"?l.column:[]),s=[..._t(t,e),i.duplicate_keys>0?n.duplicates(i.duplicate_keys):"",i.duplicate_keys_after_refresh>0?n.duplicatesAfterRefresh(i.duplicate_keys_after_refresh):"",i.kept>0?n.kept(i.kept):"",...(t.mismatch?.lacking??[]).filter(l=>!r.includes(l)).map(l=>n.lacksColumn(h(l))),...Fe(i,e.step.at,e)],o=t.matches?void 0:M(t)[0],a=e.preview?"":Qe(e);if(o){let l=[a,At(t,e),...s];return[Ht(o,e),m`<span class="remedies">${ee(l)}</span>`]}return t.matches!==!1?[Xe(t,e),Lt(t,e),...s]:P(e.step)?[Xe(t,e),...s]:i.standing!=="right"?[...s,a]:[It(t,e),...s,n.refreshIsNoHelp,a]}function Lt({standing:t,drift:e,model:n},{step:i,say:{explanation:r}}){return t==="refresh-wrong"&&e.standing==="wrong"?r.refreshDiffers:t==="wrong"?r.otherColumns:t!=="right"?"":i.headline?.code==="gap"?r.gapElsewhere(h(n.name)):i.headline?.code!=="right"?"":i.headline.only?r.namedMatches(h(n.name)):r.matches}function It({mismatch:t},{say:e,format:n}){if(!t||t.lacking.length>0)return"";let{missing:i,extra:r,columns:s}=t;if(s.length>0)return e.explanation.valuesDiffer(i,Ve(s));let o=[i>0&&e.figures.kinds.missing(i),r>0&&e.figures.kinds.extra(r)];return e.explanation.rowsDiffer(n.list(o.filter(a=>a!==!1)))}function _t({drift:{expired:t}},{say:e,format:n,step:i}){if(!t)return[];let[r,s]=[h(t.table),t.kept_from?n.time(t.kept_from,i.at):""];return[t.lost>0?e.causes.lost(t.lost,r,s):"",t.at_risk>0?e.causes.atRisk(t.at_risk,r,s):""]}function Xe(t,e){let n=e.say.explanation;return t.ran?t.rebuilt?n.rebuilt:t.batch?n.batch(t.batch.total):"":n.notRun}function Ht(t,e){let n=m`<strong>${W(t,e)}</strong>`;return t.cause.code==="unknown"&&P(e.step)?m`${n}.`:Ne(n,t.cause,e.step.at,e)}function At(t,e){let n=e.say.explanation,i=M(t).slice(1,1+Ft).map(o=>n.midSentence(W(o,e))),r=N(t.drift)-1-i.length,s=r>0?[...i,n.more(r)]:i;return s.length>0?n.others(e.format.list(s)):""}var qt="select|from|where|with|as|and|or|not|in|is|null|on|using|join|left|right|inner|full|cross|group|order|by|having|qualify|over|partition|case|when|then|else|end|union|all|distinct|limit|between|exists|interval|timestamp",it=/(\{[{%][\s\S]*?(?:[}%]\}|$))/,Ut=/(--.*|\{#[\s\S]*?(?:#\}|$))/,Bt=new RegExp(`${Ut.source}|${it.source}|('[^']*'?)|\\b(${qt})\\b`,"i"),tt=["comment","jinja","string","keyword"];function rt({step:t,say:e}){if(!t.focus)return c;let{path:n,source:i,compiled:r}=t.focus.model,s=r?.replace(/\n\s*\n/g,`

`);return m`<details class="model">
    <summary>${e.model.heading}</summary>
    <div class="listings">${nt(h(n),i)}${s?nt(e.model.compiled,s):c}</div>
  </details>`}function nt(t,e){return m`<figure><figcaption>${t}</figcaption><pre tabindex="0">${Gt(e.trim())}</pre></figure>`}function Gt(t){return t.split(Bt).map((e,n)=>{let i=tt[n%(tt.length+1)-1];return e&&i?m`<span class=${i}>${i==="string"?Dt(e):e}</span>`:e})}function Dt(t){return t.split(it).map((e,n)=>n%2?m`<span class="jinja">${e}</span>`:e)}var Wt=4,Jt={right:"right",partly:"half",wrong:"wrong",failed:"warning",doubtful:"question"};function st(t){let e=t.view.steps;return m`<div class="steps ${e.length>Wt?"many":""}" role="radiogroup" aria-label=${t.say.steps.label}>
    ${e.map((n,i)=>Kt(n,i,t))}
    <span class="current" aria-hidden="true">${t.text(t.step.name)&&`${t.stepIndex+1}.\xA0`}${te(t.step,t.stepIndex,t)}</span>
  </div>`}function te(t,e,n){return n.text(t.name)||n.say.steps.unnamed(e+1)}function Kt(t,e,n){let i=t.mark==="blank"?void 0:t.mark,r={...n.say.steps,...n.preview&&n.say.steps.preview},s=`${e+1}. ${te(t,e,n)}${i?` (${r[i]})`:""}`;return m`<label class="step" title=${s}>
    <input class="unseen" type="radio" name="step" aria-label=${s}
      .checked=${je(e===n.stepIndex)} @change=${()=>n.goTo(e)} />
    <span class="number">${e+1}</span>
    <span class="name">${te(t,e,n)}</span>
    ${i?y(Jt[i]):c}
  </label>`}var Qt=new Map([["snowflake","Snowflake"],["bigquery","BigQuery"]]);function ot(t,e,n,i){let r=(o,a)=>t.has(o)?a(i):c,s=()=>{let o=i.step.focus?.timeline;return o?e.render(o,n,i):t.has("rows")||t.has("pictures")&&i.painter?c:Se("table",i)};return m`
    ${r("title",Zt)}
    ${r("figures",Ue)}
    ${r("controls",Ce)}
    <div class="history">${r("steps",st)}${r("commands",We)}</div>
    ${r("pictures",()=>i.painter?.pictures(i,n))}
    ${r("timeline",s)}
    ${r("explanation",et)}
    ${Yt(i).map(o=>m`<p class="aside adapter">${i.say.documented(o)}</p>`)}
    ${r("rows",xe)}
    <div class="further">
      ${r("model",rt)}
      ${r("tables",()=>i.step.tables.map(o=>Te(o,i)))}
      ${r("checks",De)}
    </div>`}function Yt({view:t}){let n=t.steps.flatMap(i=>i.commands.flatMap(({load:r})=>r??[])).flatMap(({tool:i,evidence:r})=>i&&r==="documented"?be[i]:[]);return[Qt.get(t.adapter)??[],...new Set(n)].flat()}function Zt({view:t,text:e,headingLevel:n}){return e(t.title)?m`<div class="title">
    <div role="heading" aria-level=${n}>${e(t.title)}</div>
    ${e(t.description)?m`<p>${e(t.description)}</p>`:c}
  </div>`:c}var dt=3,ie=24,H=21,A=8,at=12,S=dt*ie+14;function pt(t,e,n,i,r){let s=t.map(d=>({point:d,x:e($(d.at))})).map(d=>({...d,clearance:n-d.x})).sort((d,u)=>u.x-d.x),o=lt(s,0,i,r);if(o)return o;let a=s.filter(({point:d})=>d.fate==="left-out"),l=s.filter(({point:d})=>d.fate!=="left-out"),p=a.length>0&&lt(a,1,i,r);return p?[...mt(l,ie-4,i,r),...p]:mt(s,S-20,i,r)}function lt(t,e,n,i){let r=[s=>[...ne(s,i),i.say.fates[s.fate]].join(" \xB7 "),s=>ne(s,i).join(),()=>""];for(let s of r){let o=t.map(p=>Xt(p,p.point.fate==="left-out"?s(p.point):"",i)),a=K(o,n,2).map(p=>({...p,lane:p.lane+e})),l=({x:p,left:d,before:u,size:f})=>Math.abs(d+u+f/2-p)>f/2+1;if(!a.some(p=>p.lane>=dt||l(p)))return a.sort((p,d)=>d.lane-p.lane).map(p=>en(p,i))}}function q(t,e){let n=e.format.time(t.at,e.step.at);return[ke(t,e),...ne(t,e),n,e.say.fates[t.fate]].join(", ")}function re(t){let e=A-1;return ct(t,-e/2,-e/2,e,e)}function ct(t,e,n,i,r){let s=r/(t==="left-out"?7:2);return b`<rect class="shape" x=${e} y=${n} width=${i} height=${r} rx=${s} />`}function ne({amount:t},e){return t===null?[]:[ye(e.step.figures[0],t,e)]}function Xt(t,e,n){let i=n.text(t.point.label),r=i&&i.length<t.point.key.length?i:t.point.key,s=n.format.name(r,n.step.at),o=s.length>at?`${s.slice(0,at-1)}\u2026`:s,a=Math.max(H,z(o)*1.15+9),l=e?z(e)+10:0,p=a/2+l>t.clearance?l:0;return{...t,key:o,note:e,before:p,size:a,lead:p+a/2,width:a+l}}function en({point:t,x:e,key:n,note:i,before:r,size:s,left:o,lane:a},l){let p=o+r,d=-(a+1)*ie-10,u=d+H/2+4;return b`<g class="marker ${t.fate}">
    <title>${q(t,l)}</title>
    <path class="stem" d="M${e} 0V${d+H}" />
    <circle class="foot" cx=${e} r="2.5" />
    ${ct(t.fate,p,d,s,H)}
    <text class="key" x=${p+s/2} y=${u}>${n}</text>
    <text class="note ${r?"before":""}" x=${r?p-6:p+s+6} y=${u}>${i}</text>
  </g>`}function mt(t,e,n,i){let r=t.map(l=>({...l,width:A,lead:A/2})),s=K(r,n,1),o=Math.max(...s.map(({lane:l})=>l))+1,a=Math.min(A+2,e/o);return s.sort((l,p)=>+(l.point.fate==="left-out")-+(p.point.fate==="left-out")),s.map(({point:l,x:p,lane:d})=>b`<g class="marker ${l.fate}" transform="translate(${p} ${-14-d*a})">
      <title>${q(l,i)}</title>${re(l.fate)}
    </g>`)}var tn=38,ut=28,T=-S-tn,nn=["read","skipped","left-out"],U=class{#t;#n;constructor(e){this.#t=e}render(e,n,i){let{filter:r}=e,s=e.points.filter(v=>!Number.isNaN($(v.at))),o=$(r?.cutoff??null),a=$(r?.anchor_value??null),l=x(i.view.controls),p=l?J[l.input.unit]:Number.NaN,d=o-(Number(l?.input.max)-Number(l?.value))*p,u=[...s.map(v=>$(v.at)),o,a].filter(v=>!Number.isNaN(v)),f=this.#n?.span??Re(u.length>0?u:[$(i.step.at)],d),g=v=>Math.max(0,Math.min(n,n*(v-f.start)/(f.end-f.start))),B=i.say.timeline.label(e.column);return m`<div class="timeline">
      <svg class="plot" viewBox="0 ${T} ${n} ${ut-T}" role="group" aria-label=${B}>
        <g aria-hidden="true">
          ${r&&!Number.isNaN(o)?sn(r,g(o),g(a),n,i):c}
          ${rn(f,g,n,i)}
          ${pt(s,g,g(o),n,i)}
        </g>
        ${r&&l&&!Number.isNaN(d)?this.#r(r,l,g(o),f,i):c}
      </svg>
      <ul class="unseen">${s.map(v=>m`<li>${q(v,i)}</li>`)}</ul>
      ${an(e,i)}
    </div>`}#r(e,n,i,r,s){let{min:o,max:a,step:l,unit:p}=n.input,d=Number(Me(n,s)),u=a-(a-o)%l,f=w=>{let k=Math.max(o,Math.min(u,o+Math.round((w-o)/l)*l));k!==d&&s.set(n.var,String(k))},g=w=>{w.currentTarget.setPointerCapture(w.pointerId),this.#n={clientX:w.clientX,value:d,span:r}},B=w=>{let k=w.currentTarget.ownerSVGElement;if(!this.#n||!k)return;let E=(this.#n.clientX-w.clientX)/k.getBoundingClientRect().width;f(this.#n.value+E*(r.end-r.start)/J[p])},v=()=>{this.#n=void 0,this.#t()},ht=w=>{let[k,E]=[d+l,d-l],oe={ArrowLeft:k,ArrowDown:k,ArrowRight:E,ArrowUp:E,Home:a,End:o};Object.hasOwn(oe,w.key)&&(w.preventDefault(),f(oe[w.key]))},gt=`${s.format.time(e.cutoff??"",s.step.at)}, ${s.format.duration(d,p)}`;return b`<g class="handle" transform="translate(${i} 0)" tabindex="0" role="slider"
      aria-label=${s.say.timeline.handle} aria-valuetext=${gt}
      aria-valuemin=${-a} aria-valuemax=${-o} aria-valuenow=${-d}
      @pointerdown=${g} @pointermove=${B} @lostpointercapture=${v} @keydown=${ht}>
      <title>${s.say.timeline.drag}</title>
      <rect class="reach" x="-20" y=${T} width="40" height=${ut-T} />
      <rect class="knob" x="-13" y="-8" width="26" height="16" rx="8" />
      <path class="arrows" d="M-4-3l-3 3 3 3M4-3l3 3-3 3" />
    </g>`}};function rn(t,e,n,{format:i}){let r=Pe(t,n/72).filter(({at:s})=>e(s)>22&&e(s)<n-22);return b`<g class="axis">
    <path d="M0 0H${n}" />
    ${r.map(({at:s,fields:o})=>b`<path d="M${e(s)} 0v4" /><text x=${e(s)} y="22">${i.date(s,o)}</text>`)}
  </g>`}function sn(t,e,n,i,r){let s=r.say.timeline,o=u=>r.format.time(u??"",r.step.at),a={kind:"cutoff",x:e,lines:[s.cutoff,o(t.cutoff)]},l={kind:"anchor",x:n,lines:[s.anchor[t.anchor],o(t.anchor_value)]},p=!Number.isNaN(n)&&!(t.anchor==="literal"&&n===e),d=(u,f,g)=>b`<rect class=${u} x=${f} y=${-S} width=${Math.max(0,g-f)} height=${S} />`;return b`
    ${d("beyond",e,i)}
    ${p?d("window",e,n):c}
    ${on(p?[a,l]:[a],i)}`}function on(t,e){let n=t.map(s=>({...s,width:Math.max(...s.lines.map(z))+10})).sort((s,o)=>o.x-s.x||(s.kind==="anchor"?-1:1)),i=e,r=n.reduce((s,o)=>s+o.width,0);return n.map(({kind:s,x:o,lines:a,width:l})=>{r-=l,i=Math.max(r,Math.min(o-l/2,i-l));let p=i+l/2,d=Math.max(i+12,Math.min(o,i+l-12));return b`<g class="flag ${s}">
      <path d="M${o} 0V${-S}" />
      <path class="leader" d="M${o} ${-S}L${d} ${T+30}" />
      <text x=${p} y=${T+11}>${a[0]}</text>
      <text class="when" x=${p} y=${T+26}>${a[1]}</text>
    </g>`})}function an({column:t,filter:e,points:n,total:i},{say:r,format:s,step:o}){let a=nn.filter(d=>n.some(u=>u.fate===d)),l=d=>m`<span><svg class="marker ${d}" viewBox="-5 -5 10 10">${re(d)}</svg>${r.fates[d]}</span>`,p=e?.cutoff&&e.window?.amount&&s.duration(e.window.amount,e.window.unit);return m`<p class="legend" aria-hidden="true">
    <span class="column">${h(t)}</span>
    ${n.length<i?m`<span>${r.rows.some(n.length,i)}</span>`:c}
    ${!e&&o.focus?.ran?m`<span>${r.timeline.unfiltered}</span>`:c}
    ${e?.cutoff===null?m`<span>${r.timeline.nullCutoff}</span>`:c}
    ${p?m`<span><i class="swatch"></i>${r.timeline.window} (${p})</span>`:c}
    ${a.map(l)}
  </p>`}var ln=15,mn=36,ft={hasChanged:(t,e)=>JSON.stringify(t)!==JSON.stringify(e)};function dn(t){try{return t?JSON.parse(t):void 0}catch{return t}}var pn=5e3,se=class extends ae{static{this.styles=[pe,He,Ae,qe]}static{this.properties={lesson:{},src:{},files:{attribute:!1,hasChanged:(e,n)=>!we(e,n)},vars:ft,step:{},theme:{},panels:{},layout:{},edits:{...ft,converter:dn}}}#t=new me(this);#n=new _(this);#r=new U(()=>this.requestUpdate());#s=new L;#e;#i={};#l;#m=new Set;#o=0;#a;#d={};#u=[];constructor(){super();for(let e of["keydown","keypress","keyup"])this.addEventListener(e,n=>{n.key!=="Tab"&&n.key!=="Escape"&&n.stopPropagation()})}revise(e){this.#l=JSON.stringify(e),this.edits=e}moveControls(e){this.#i.settings={...this.#e?.settings,...e},this.#e?.move(this.#i.settings)}showStep(e){this.#i.stepIndex=e,this.requestUpdate()}brief(){let[e,n]=[this.#c(),this.#f()];return e?V[this.#t.value].failure[Z(e).code]:n&&Be(n)}async settled(){await this.editor?.settled(),await new Promise(e=>{this.#u.push(e),setTimeout(e,pn),this.requestUpdate()})}disconnectedCallback(){super.disconnectedCallback(),this.#p(),this.requestUpdate()}willUpdate(e){this.hasUpdated||(this.src??=this.getAttribute("src"));let n=this.#l&&this.#l===JSON.stringify(this.edits);e.has("lesson")||e.has("src")||e.has("files")||e.has("edits")&&!n?(this.#i={},this.#p()):e.has("edits")&&this.#h(),this.#l=void 0,e.has("step")&&(this.#i.stepIndex=void 0),e.has("vars")&&(this.#i.settings=void 0,this.#e?.view?this.#e.move(this.vars):this.#p()),!this.#e&&(this.#n.seen||this.eager&&this.isConnected)&&(this.#e=new I(()=>this.requestUpdate()),this.#e.open(this,this.#i.settings??this.vars)),this.#w(),this.shadowRoot&&this.#e?.painter?.adoptStyles(this.shadowRoot)}render(){let e=this.#t.value,n=V[e],{dark:i,width:r,em:s}=this.#n,o=this.#f(),a=this.#c(),l=[this.theme==="dark"||this.theme!=="light"&&i?"dark":"",this.layout==="page"?"page":"",a?"failed":""];return m`${this.#n.probe()}
      <div class="lab ${l.join(" ")}" lang=${e} .style=${_e(this.#m)}>
        <div class="frame" aria-busy=${!!this.#e?.busy}>
          <div class="ruler"></div>
          ${o?ot(this.#m,this.#r,Math.max(200,r*ln/s),o):c}
          ${a?Oe(a,n,()=>this.#v()):c}
          <slot ?hidden=${!!o}>${a?c:m`<p class="loading">${this.#e?.view?n.noSteps:n.loading}</p>`}</slot>
          ${this.#s.region()}
        </div>
      </div>`}updated(){let e=this.#c(),n=this.#e?.view,i=n?"ready":this.#e?"loading":"waiting";if(this.setAttribute("state",e?"failed":i),this.#e?.busy===!1)for(let s of this.#u.splice(0))s();let r=this.#d;if(e){let s=Z(e);this.#d={error:s.message},r.error!==s.message&&this.#g("lookback-error",s)}else if(n&&!this.#e?.stale){let s=this.#t.value,o=this.#o;if(r.view===n&&r.stepIndex===o&&r.language===s)return;this.#d={view:n,stepIndex:o,language:s},(r.view||r.error)&&this.#s.announce(this.renderRoot),this.#g("lookback-outcome",Ie(n,o,s))}}#w(){this.#a=void 0;try{this.#m=ce(this.panels||(this.layout==="page"?"all":"default"));let e=this.#e?.view;if(!e)return;let n=this.#i.stepIndex??ue(this.step,e.steps.length)??e.opening_step;this.#o=Math.max(0,Math.min(n,e.steps.length-1))}catch(e){this.#a=e}}#c(){return this.#a??this.#e?.failure}#f(){let e=this.#e,n=e?.view?.steps[this.#o];if(!e?.view||!n||this.#a)return;let i=this.#t.value;return{view:e.view,advised:e.advised??e.view,isAdvised:e.advisedFor===e.view,opening:e.opening,unwidened:e.unwidened,painter:e.painter,preview:this.preview,step:n,stepIndex:this.#o,settings:e.settings,headingLevel:this.layout==="page"?1:this.#m.has("title")?3:2,narrow:this.#n.width<mn*this.#n.em,language:i,say:V[i],format:le(i),text:r=>j(r,i),set:(r,s)=>this.moveControls({[r]:s}),goTo:r=>this.showStep(r)}}#v(){this.#d={},this.#e?.view&&!this.#e.stale?this.#e.move(this.#e.settings):this.#h(),this.requestUpdate()}#h(){this.#e?.view?(this.#i.stepIndex??=this.#o,this.#e=this.#e.revised(this)):this.#p()}#p(){this.#e?.close(),this.#e=void 0,this.#d={},this.#s.cancel()}#g(e,n){this.dispatchEvent(new CustomEvent(e,{detail:n,bubbles:!0,composed:!0}))}};customElements.get("lookback-lab")||customElements.define("lookback-lab",se);export{se as a};
