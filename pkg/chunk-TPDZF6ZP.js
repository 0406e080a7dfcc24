import{b as ve,c as we,d as be}from"./chunk-TQSF2ZTH.js";import{g as N,h as X,i as Ae}from"./chunk-MU2GYA3O.js";import{b as he,c as B,d as fe,e as O,f as x}from"./chunk-RVA3NCHY.js";import{a as Ue}from"./chunk-GOMX5KJM.js";import{c as j,d as me,e as pe,f as ce}from"./chunk-PFH7T4RG.js";import{g as G}from"./chunk-OZBWDJOX.js";import{b as ge}from"./chunk-JJB2ZYUT.js";import{a as W,b as Me,c as je,d as E,e as K,f as Ce,g as Ee,h as ze,i as Ne,j as Q,k as Y,m as Oe,n as Ve,o as Fe,p as Le,r as Z}from"./chunk-RVM7TMLJ.js";import{c as Se,d as Te,e as Re}from"./chunk-5LIVCDCI.js";import{a as F,b as Ie,c as He,d as _e}from"./chunk-XV2EA7JT.js";import{b as ue,g as P,h as ye,i as f,j as V,k as ke,l as $e,m as J,n as C,o as xe,p as M}from"./chunk-DU7PUXIG.js";import{d as y,m as Pe}from"./chunk-3HVPTDMB.js";import{b as $,c as de}from"./chunk-DPTGUJJS.js";import{a as R,c as d,d as b,f as c,i as le}from"./chunk-HUFLUWN3.js";var kt=600,$t=".figure dt, .figure dd, .finding p, .idle-note, .load .verdict, .explanation p",L=class{#t;region(){return d`<div class="unseen" role="status"></div>`}announce(e){this.cancel(),this.#t=setTimeout(()=>{let i=[...e.querySelectorAll($t)].map(n=>n.textContent?.trim());e.querySelector("[role=status]")?.replaceChildren(i.filter(Boolean).join(`
`))},kt)}cancel(){clearTimeout(this.#t)}};function De(t,e,i){let n=t.steps[e]?.figures??[];return{title:j(t.title,i),vars:Object.fromEntries(t.controls.map(r=>[r.var,r.value])),step:e+1,verdict:t.verdict,mark:t.steps[e]?.mark??"blank",figures:n.map(({label:r,value:s})=>({label:j(r,i),value:s}))}}var xt=120,I=class t{constructor(e){this.settings={};this.busy=!0;this.stale=!1;this.#i=new AbortController;this.#e="";this.#l=async(e,i,n)=>{if(n!==this.settings)return;let r=await e.view(n).catch(()=>{});this.#i.signal.aborted||this.view!==i||(this.#o(i,r),this.#t())};this.#t=e}#t;#i;#r;#s;#e;async open(e,i){try{this.#r??=await we(e);let n=await(e.preview?G(this.#r,this.#i.signal,e.edits??{}):G(ve(this.#r,e.edits),this.#i.signal));if(this.#s=n,this.#i.signal.aborted)return n.close();let r=await n.view({});this.opening=r,r.steps.some(s=>s.pictures?.length)&&(this.pictures=await Tt()),this.settings=this.stale?St(this.settings,r):B(i,r.controls),Object.keys(this.settings).length>0?await this.#n(n):this.#o(r,r)}catch(n){this.failure=n}this.#a()}revised(e){this.close();let{view:i,advised:n,unwidened:r,pictures:s,settings:o}=this,a=Object.assign(new t(this.#t),{view:i,advised:n,unwidened:r,pictures:s,settings:o,stale:!0});return a.#r=this.#r,a.open(e),a}async move(e){if(!this.view)return;try{this.settings=B(e,this.view.controls)}catch(n){return this.failure=n,this.#t()}if(!this.#s)return this.#t();let i=!this.busy;this.busy=!0,this.#t(),i&&(await this.#n(this.#s),this.#a())}close(){this.#i.abort(),this.#s?.close()}async#n(e){let i;for(;i!==this.settings&&!this.#i.signal.aborted;){i=this.settings;try{let n=await e.sketch(i);await this.#d(e,n,i);let r=n.verdict!=="wrong";r||setTimeout(this.#l,xt,e,n,i),this.#o(n,r?n:void 0),this.failure=void 0}catch(n){this.failure=n}this.#t()}}#l;async#d(e,i,n){let r=x(i.controls);if(i.verdict!=="repaired-by-window"||!r)return;let s={...n,[r.var]:r.default},o=JSON.stringify(s);o!==this.#e&&(this.unwidened=await e.view(s)),this.#e=o}#o(e,i){i&&Object.assign(this,{advised:i,advisedFor:e}),this.view=e,this.stale=!1}#a(){this.busy=!1,this.#t()}};function St(t,{controls:e}){let i=([n,r])=>e.some(s=>s.var===n&&O(s,r));return Object.fromEntries(Object.entries(t).filter(i))}function Tt(){return import("./pictures-VIYE3STZ.js").catch(t=>{throw new ge("download",`The script that draws the pictures could not be loaded: ${t.message}`)})}var Rt={title:[4.5,4.5,6],figures:[5.4,5.4,8.6],controls:[5,9.6,9.6],steps:[4,4,4],commands:[2,2,3.5],pictures:[0,0,0],timeline:[13,13,14.2],explanation:[9.4,11.4,14.6],rows:[30,30,30],model:[3.3,3.3,3.3],tables:[3.3,3.3,3.3],checks:[3.3,3.3,3.3]};function qe(t){let e=i=>[...t].reduce((n,r)=>n+Rt[r][i],2);return`--wide: ${e(0)}em; --medium: ${e(1)}em; --narrow: ${e(2)}em`}var Be=R`
  :host { display: block; width: 100%; }
  :host([hidden]) { display: none; }

  .probe { display: block; height: 0; color: color-mix(in srgb, currentColor, currentColor); transition: color 1ms; }

  .lab {
    all: initial;
    ${pe}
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
`;var Ge=R`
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
`;var Je=R`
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
`;var H=class{constructor(e){this.seen=!1;this.dark=!1;this.width=0;this.em=15;this.#i=new IntersectionObserver(e=>this.#s(e),{rootMargin:"200px"});this.#r=new ResizeObserver(()=>this.#e());this.#t=e,e.addController(this)}#t;#i;#r;hostConnected(){this.#i.observe(this.#t),this.#t.updateComplete.then(()=>{let e=this.#n(".ruler");e&&this.#t.isConnected&&this.#r.observe(e)})}hostDisconnected(){this.seen=!1,this.#i.disconnect(),this.#r.disconnect()}probe(){return d`<span class="probe" @transitionend=${()=>this.#e()}></span>`}#s(e){e.some(i=>i.isIntersecting)&&(this.seen=!0,this.#i.disconnect(),this.#e())}#e(){let e=this.#n(".probe"),i=this.#n(".ruler");if(e&&i){let[n=0,r=0,s=0]=getComputedStyle(e).color.match(/-?[\d.]+(e-\d+)?/g)?.map(Number)??[];this.dark=.3*n+.59*r+.11*s>.55,this.width=i.clientWidth,this.em=Number.parseFloat(getComputedStyle(i).fontSize)||this.em}this.#t.requestUpdate()}#n(e){return this.#t.shadowRoot?.querySelector(e)}};function We(t){let{figures:e,headline:i}=t.step;return e.length===0&&!i?c:d`<div class="figures" .style=${`--count: ${e.length}; --widest: ${Pt(t)}`}>
    ${e.map(n=>jt(n,t))}
    ${i?Mt(i,t):c}
  </div>`}function Ke(t){let{figures:e,headline:i}=t.step,n=r=>d`<span>${t.text(r.label)} <b>${Qe(r,t)}</b></span>`;return d`${e.map(n)}${i&&d`<b>${y(Q[i.tone])} ${Y(i,t)[0]}</b>`}`}function Mt(t,e){let[i,n]=Y(t,e);return d`<div class="finding ${t.tone}">
    <p class="headline">${y(Q[t.tone])} ${i}</p>
    <p class="detail">${n}</p>
  </div>`}function jt(t,e){return d`<dl class="figure ${t.off&&e.step.mark!=="right"?"off":""}">
    <dt>${e.text(t.label)}</dt>
    <dd class="value">${Qe(t,e)}</dd>
  </dl>`}function Qe(t,e){return t.value===null?d`<span class="none" title=${t.error??c}>${e.say.figures.none}</span>`:t.currency?e.format.money(t.value,t.currency):d`${e.format.number(t.value)} <span class="unit">${e.text(t.unit)}</span>`}function Pt({view:t,format:e,text:i}){let n=t.steps.flatMap(r=>r.figures).map(({value:r,currency:s,unit:o})=>{let a=s?e.money(r??"",s):e.number(r??""),m=a.match(/[\s.,]/g)?.length??0,l=s?"":i(o);return(a.length-m)*.67+m*.35+(l?.3+l.length*.37:0)});return Math.max(1,...n)}function Ye(t){let e=t.view.checks;if(e.checks.length===0)return c;let i=t.say.checks,n=e.status==="passed",r=e.checks.filter(a=>!a.passed).length,s=t.view.controls.some(a=>a.value!==a.default),o=()=>Ue("lookback-checks.json",`${JSON.stringify(e,null,2)}
`,"application/json");return d`<details class="checks">
    <summary>
      ${i.heading(e.checks.length)}
      <span class="tally">${y(n?"right":"wrong")} ${n?i.allHold:i.someFail(r)}</span>
    </summary>
    ${!n&&s?d`<p class="aside">${i.moved}</p>`:c}
    <ol>${e.checks.map(a=>Ct(a,t))}</ol>
    <button class="button" @click=${o}>${y("download")} ${i.download}</button>
  </details>`}function Ct(t,e){let i=e.say.checks;return d`<li class=${t.passed?"passed":"failed"}>
    ${y(t.passed?"right":"wrong")}
    <div>
      <span class="unseen">${t.passed?i.holds:i.fails}</span> ${e.text(t.label)||t.name}
      ${t.assertions.filter(n=>!n.passed).map(n=>Et(n,e))}
    </div>
  </li>`}function Et({subject:t,expected:e,actual:i,error:n},r){let s=r.say.checks,o=a=>d`<b>${a.join("; ")||s.nothing}</b>`;return d`<div class="assertion">
    ${f(t)}
    ${n?ye(n):d`<p>${s.expected} ${o(e)}, ${s.found} ${o(i)}</p>`}
  </div>`}function Ze({step:t,say:e,format:i}){let n=r=>d`<li>
    ${y(r.ok?"right":"wrong")} ${f(Z(r))}
    ${r.load?.evidence==="documented"?`(${e.outcome.documented})`:""}
    <span class="unseen">${r.ok?e.commands.succeeded:e.commands.failed}</span>
  </li>`;return d`<ul class="commands"><li>${i.time(t.at)} UTC</li>${t.commands.map(n)}</ul>`}function Xe(t){let e=t.say.commands;return t.step.commands.filter(i=>!i.ok).map(i=>{let n=i.nodes.filter(s=>Le[s.status]==="failed"),r=[i.message,...n.map(s=>zt(s,t))].filter(Boolean).join(`
`);return P((xe(i)?e.commandUnsupported:e.commandFailed)(f(Z(i))),r)})}function zt(t,{say:e}){let i=t.failures?` (${e.outcome.failingRows(t.failures)})`:"";return`${t.name}: ${t.status}${i}
${t.message??""}`.trimEnd()}function et(t){let e=t.advised.steps[t.stepIndex]?.focus,i=e&&e.matches===!1?Nt(e,t):"";return i&&ee(i,t)}function ee(t,{isAdvised:e}){return d`<span class=${e?"":"unproved"}>${t}</span>`}function Nt(t,e){let i=e.say.advice;if(t.drift.standing==="wrong"&&t.drift.tried==="nothing")return i.tooLarge;let n=C(t)[0]?.cause,r=n&&"smallest_window"in n?Ot(n,e):void 0,s=t.alternatives.flatMap((a,m,l)=>{let p=e.view.controls.find(g=>g.var===a.var);if(!p||r&&p===x(e.view.controls))return[];let u=ze(p,a.value,e),h=l[m-1]?.var===a.var?i.also(u):i.setting(e.text(p.label),u);return[tt(h,p,a.value,e)]}),o=d`${F(s,i.or)}`;return s.length===0?r?V(i.windowCatches([{markup:r}])):"":r?i.bothCatch(r,o):i.settingsRepair(o)}function Ot({smallest_window:t},e){if(!t)return;let i=e.say.advice.window(t),n=x(e.view.controls),r=String(t.amount);return n?.input.unit===t.unit&&O(n,r)?tt(i,n,r,e):i}function tt(t,e,i,n){let r=s=>{s instanceof KeyboardEvent&&s.key!=="Enter"&&s.key!==" "||(s.preventDefault(),Ne(e,i,s.currentTarget,n),n.set(e.var,i))};return d`<span class="remedy" role="button" tabindex="0" @click=${r} @keydown=${r}>${t}</span>`}function it({advised:t,stepIndex:e,opening:i,unwidened:n,say:{advice:r}}){let s=m=>{let l=m?.catch_up_window;return m&&l?r.afterwards(l,m.drift.refresh_mends):""},o=m=>{let l=m?.steps.filter(p=>p.focus?.matches===!1)??[];return l.length>0&&l.every(p=>p.focus?.drift.refresh_mends)?r.refresh:""};if(t.verdict==="repaired-by-window")return[r.stillEscapes,r.replay,s(Vt(n))||o(n)];if(t.verdict==="repaired")return[r.replay,o(i)];let a=s(t.steps[e]?.focus);return a?[r.replay,a]:[]}function Vt(t){return t?.steps.find(e=>e.focus?.matches===!1)?.focus}var Ft=2;function rt(t){let{focus:e}=t.step,i=t.say.outcome,n=e&&!t.preview?it(t):[],r=e?It(e,t):M(t.step)?[]:[i.noModel(t.stepIndex+1)];return d`<div class="explanation">
    ${Xe(t)}
    ${Lt(t)}
    ${e?.drift.unavailable&&!M(t.step)?P(i.unavailable(),e.drift.unavailable):c}
    ${r.length>0?d`<p class="account">${te(r)}</p>`:c}
    ${n.length>0?d`<p class="aside">${ee(te(n),t)}</p>`:c}
  </div>`}function te(t){return F(t.filter(Boolean)," ")}function Lt({view:t,step:e,say:i,text:n}){return e.figures.flatMap(({label:r,error:s},o)=>s&&!M(e)&&t.steps.every(a=>a.figures[o]?.error)?[P(i.explanation.figureFailed(n(r)),s)]:[])}function It(t,e){let{explanation:i,causes:n}=e.say,{drift:r}=t,s=r.causes.flatMap(l=>l.code==="column-dropped"?l.column:[]),o=[...He(r,e.step.at,e),r.duplicate_keys>0?n.duplicates(r.duplicate_keys):"",r.duplicate_keys_after_refresh>0?n.duplicatesAfterRefresh(r.duplicate_keys_after_refresh):"",r.kept>0?n.kept(r.kept):"",...(t.mismatch?.lacking??[]).filter(l=>!s.includes(l)).map(l=>i.lacksColumn(f(l))),...Ie(r,e.step.at,e)],a=t.matches?void 0:C(t)[0],m=e.preview?"":et(e);if(a){let l=[m,Ut(t,e),...o];return[At(a,r,e),d`<span class="remedies">${te(l)}</span>`]}return t.matches!==!1?[nt(t,e),Ht(t,e),...o]:M(e.step)?[nt(t,e),...o]:r.standing!=="right"?[...o,m]:[_t(t,e),...o,i.refreshIsNoHelp,m]}function Ht({standing:t,drift:e,model:i},{step:n,say:{explanation:r}}){return t==="refresh-wrong"&&e.standing==="wrong"?r.refreshDiffers:t==="wrong"?r.otherColumns:t!=="right"?"":n.headline?.code==="gap"?r.gapElsewhere(f(i.name)):n.headline?.code!=="right"?"":n.headline.only?r.namedMatches(f(i.name)):r.matches}function _t({mismatch:t},{say:e,format:i}){if(!t||t.lacking.length>0)return"";let{missing:n,extra:r,columns:s}=t;return s.length>0?e.explanation.valuesDiffer(n,Oe(s)):e.explanation.rowsDiffer(i.list(ue({missing:n,extra:r},e.outcome)))}function nt(t,e){let i=e.say.explanation;return t.ran?t.rebuilt?i.rebuilt:t.batch?i.batch(t.batch.total):"":i.notRun}function At(t,{cut_short:e},i){let n=d`<strong>${J(t,i)}</strong>`;if(t.cause.code==="unknown"&&M(i.step))return d`${n}.`;let r=_e(n,t.cause,i.step.at,i);return t.cause.code==="unknown"&&e?d`${r} ${V(i.say.causes.cutShort(e))}`:r}function Ut(t,e){let i=e.say.explanation,n=C(t).slice(1,1+Ft).map(o=>i.midSentence(J(o,e))),r=t.wrong_rows.total-1-n.length,s=r>0?[...n,i.more(r)]:n;return s.length>0?i.others(e.format.list(s)):""}var Dt="select|from|where|with|as|and|or|not|in|is|null|on|using|join|left|right|inner|full|cross|group|order|by|having|qualify|over|partition|case|when|then|else|end|union|all|distinct|limit|between|exists|interval|timestamp",at=/(\{[{%][\s\S]*?(?:[}%]\}|$))/,qt=/(--.*|\{#[\s\S]*?(?:#\}|$))/,Bt=new RegExp(`${qt.source}|${at.source}|('[^']*'?)|\\b(${Dt})\\b`,"i"),st=["comment","jinja","string","keyword"];function lt({step:t,say:e}){if(!t.focus)return c;let{path:i,source:n,compiled:r}=t.focus.model,s=r?.replace(/\n\s*\n/g,`

`);return d`<details class="model">
    <summary>${e.model.heading}</summary>
    <div class="listings">${ot(f(i),n)}${s?ot(e.model.compiled,s):c}</div>
  </details>`}function ot(t,e){return d`<figure><figcaption>${t}</figcaption><pre tabindex="0">${Gt(e.trim())}</pre></figure>`}function Gt(t){return t.split(Bt).map((e,i)=>{let n=st[i%(st.length+1)-1];return e&&n?d`<span class=${n}>${n==="string"?Jt(e):e}</span>`:e})}function Jt(t){return t.split(at).map((e,i)=>i%2?d`<span class="jinja">${e}</span>`:e)}var Wt=4,Kt={right:"right",partly:"half",wrong:"wrong",failed:"warning",doubtful:"question"};function dt(t){let e=t.view.steps;return d`<div class="steps ${e.length>Wt?"many":""}" role="radiogroup" aria-label=${t.say.steps.label}>
    ${e.map((i,n)=>Qt(i,n,t))}
    <span class="current" aria-hidden="true">${t.text(t.step.name)&&`${t.stepIndex+1}.\xA0`}${ie(t.step,t.stepIndex,t)}</span>
  </div>`}function ie(t,e,i){return i.text(t.name)||i.say.steps.unnamed(e+1)}function Qt(t,e,i){let n=t.mark==="blank"?void 0:t.mark,r={...i.say.steps,...i.preview&&i.say.steps.preview},s=`${e+1}. ${ie(t,e,i)}${n?` (${r[n]})`:""}`;return d`<label class="step" title=${s}>
    <input class="unseen" type="radio" name="step" aria-label=${s}
      .checked=${Pe(e===i.stepIndex)} @change=${()=>i.goTo(e)} />
    <span class="number">${e+1}</span>
    <span class="name">${ie(t,e,i)}</span>
    ${n?y(Kt[n]):c}
  </label>`}function mt(t,e,i,n){let r=(o,a)=>t.has(o)?a(n):c,s=()=>{let o=n.step.focus?.timeline;return o?e.render(o,i,n):t.has("rows")||t.has("pictures")&&n.pictures?c:Te("table",n)};return d`
    ${r("title",Zt)}
    ${r("figures",We)}
    ${r("controls",Ce)}
    <div class="history">${r("steps",dt)}${r("commands",Ze)}</div>
    ${r("pictures",()=>n.pictures?.pictures(n,i))}
    ${r("timeline",s)}
    ${r("explanation",rt)}
    ${Yt(n).map(o=>d`<p class="aside adapter">${n.say.outcome.playsAs(o)}</p>`)}
    ${r("rows",Se)}
    <div class="further">
      ${r("model",lt)}
      ${r("tables",()=>n.step.tables.map(o=>Re(o,n)))}
      ${r("checks",Ye)}
    </div>`}function Yt({view:t}){let i=t.steps.flatMap(n=>n.commands.flatMap(({load:r})=>r??[])).flatMap(({tool:n,evidence:r})=>n&&r==="documented"?Ve[n]:[]);return[Fe[t.adapter]??[],...new Set(i)].flat()}function Zt({view:t,text:e,headingLevel:i}){return e(t.title)?d`<div class="title">
    <div role="heading" aria-level=${i}>${e(t.title)}</div>
    ${e(t.description)?d`<p>${e(t.description)}</p>`:c}
  </div>`:c}var ht=3,re=24,_=21,A=8,pt=12,S=ht*re+14;function ft(t,e,i,n,r){let s=t.map(p=>({point:p,x:e($(p.at))})).map(p=>({...p,clearance:i-p.x})).sort((p,u)=>u.x-p.x),o=ct(s,0,n,r);if(o)return o;let a=s.filter(({point:p})=>p.fate==="left-out"),m=s.filter(({point:p})=>p.fate!=="left-out"),l=a.length>0&&ct(a,1,n,r);return l?[...ut(m,re-4,n,r),...l]:ut(s,S-20,n,r)}function ct(t,e,i,n){let r=[s=>[...ne(s,n),n.say.fates[s.fate]].join(" \xB7 "),s=>ne(s,n).join(),()=>""];for(let s of r){let o=t.map(l=>Xt(l,l.point.fate==="left-out"?s(l.point):"",n)),a=K(o,i,2).map(l=>({...l,lane:l.lane+e})),m=({x:l,left:p,before:u,size:h})=>Math.abs(p+u+h/2-l)>h/2+1;if(!a.some(l=>l.lane>=ht||m(l)))return a.sort((l,p)=>p.lane-l.lane).map(l=>ei(l,n))}}function U(t,e){let i=e.format.time(t.at,e.step.at);return[$e(t,e),...ne(t,e),i,e.say.fates[t.fate]].join(", ")}function se(t){let e=A-1;return gt(t,-e/2,-e/2,e,e)}function gt(t,e,i,n,r){let s=r/(t==="left-out"?7:2);return b`<rect class="shape" x=${e} y=${i} width=${n} height=${r} rx=${s} />`}function ne({amount:t},e){return t===null?[]:[ke(e.step.figures[0],t,e)]}function Xt(t,e,i){let n=i.text(t.point.label),r=n&&n.length<t.point.key.length?n:t.point.key,s=i.format.name(r,i.step.at),o=s.length>pt?`${s.slice(0,pt-1)}\u2026`:s,a=Math.max(_,E(o)*1.15+9),m=e?E(e)+10:0,l=a/2+m>t.clearance?m:0;return{...t,key:o,note:e,before:l,size:a,lead:l+a/2,width:a+m}}function ei({point:t,x:e,key:i,note:n,before:r,size:s,left:o,lane:a},m){let l=o+r,p=-(a+1)*re-10,u=p+_/2+4;return b`<g class="marker ${t.fate}">
    <title>${U(t,m)}</title>
    <path class="stem" d="M${e} 0V${p+_}" />
    <circle class="foot" cx=${e} r="2.5" />
    ${gt(t.fate,l,p,s,_)}
    <text class="key" x=${l+s/2} y=${u}>${i}</text>
    <text class="note ${r?"before":""}" x=${r?l-6:l+s+6} y=${u}>${n}</text>
  </g>`}function ut(t,e,i,n){let r=t.map(m=>({...m,width:A,lead:A/2})),s=K(r,i,1),o=Math.max(...s.map(({lane:m})=>m))+1,a=Math.min(A+2,e/o);return s.sort((m,l)=>+(m.point.fate==="left-out")-+(l.point.fate==="left-out")),s.map(({point:m,x:l,lane:p})=>b`<g class="marker ${m.fate}" transform="translate(${l} ${-14-p*a})">
      <title>${U(m,n)}</title>${se(m.fate)}
    </g>`)}var ti=38,vt=28,T=-S-ti,ii=["read","skipped","left-out"],D=class{#t;#i;constructor(e){this.#t=e}render(e,i,n){let{filter:r}=e,s=e.points.filter(w=>!Number.isNaN($(w.at))),o=$(r?.cutoff??null),a=$(r?.anchor_value??null),m=x(n.view.controls),l=m?W[m.input.unit]:Number.NaN,p=o-(Number(m?.input.max)-Number(m?.value))*l,u=[...s.map(w=>$(w.at)),o,a].filter(w=>!Number.isNaN(w)),h=this.#i?.span??Me(u.length>0?u:[$(n.step.at)],p),g=w=>Math.max(0,Math.min(i,i*(w-h.start)/(h.end-h.start))),q=n.say.timeline.label(e.column);return d`<div class="timeline">
      <svg class="plot" viewBox="0 ${T} ${i} ${vt-T}" role="group" aria-label=${q}>
        <g aria-hidden="true">
          ${r&&!Number.isNaN(o)?ri(r,g(o),g(a),i,n):c}
          ${ni(h,g,i,n)}
          ${ft(s,g,g(o),i,n)}
        </g>
        ${r&&m&&!Number.isNaN(p)?this.#r(r,m,g(o),h,n):c}
      </svg>
      <ul class="unseen">${s.map(w=>d`<li>${U(w,n)}</li>`)}</ul>
      ${oi(e,n)}
    </div>`}#r(e,i,n,r,s){let{min:o,max:a,step:m,unit:l}=i.input,p=Number(Ee(i,s)),u=a-(a-o)%m,h=v=>{let k=Math.max(o,Math.min(u,o+Math.round((v-o)/m)*m));k!==p&&s.set(i.var,String(k))},g=v=>{v.currentTarget.setPointerCapture(v.pointerId),this.#i={clientX:v.clientX,value:p,span:r}},q=v=>{let k=v.currentTarget.ownerSVGElement;if(!this.#i||!k)return;let z=(this.#i.clientX-v.clientX)/k.getBoundingClientRect().width;h(this.#i.value+z*(r.end-r.start)/W[l])},w=()=>{this.#i=void 0,this.#t()},bt=v=>{let[k,z]=[p+m,p-m],ae={ArrowLeft:k,ArrowDown:k,ArrowRight:z,ArrowUp:z,Home:a,End:o};Object.hasOwn(ae,v.key)&&(v.preventDefault(),h(ae[v.key]))},yt=`${s.format.time(e.cutoff??"",s.step.at)}, ${s.format.duration(p,l)}`;return b`<g class="handle" transform="translate(${n} 0)" tabindex="0" role="slider"
      aria-label=${s.say.timeline.handle} aria-valuetext=${yt}
      aria-valuemin=${-a} aria-valuemax=${-o} aria-valuenow=${-p}
      @pointerdown=${g} @pointermove=${q} @lostpointercapture=${w} @keydown=${bt}>
      <title>${s.say.timeline.drag}</title>
      <rect class="reach" x="-20" y=${T} width="40" height=${vt-T} />
      <rect class="knob" x="-13" y="-8" width="26" height="16" rx="8" />
      <path class="arrows" d="M-4-3l-3 3 3 3M4-3l3 3-3 3" />
    </g>`}};function ni(t,e,i,{format:n}){let r=je(t,i/72).filter(({at:s})=>e(s)>22&&e(s)<i-22);return b`<g class="axis">
    <path d="M0 0H${i}" />
    ${r.map(({at:s,fields:o})=>b`<path d="M${e(s)} 0v4" /><text x=${e(s)} y="22">${n.date(s,o)}</text>`)}
  </g>`}function ri(t,e,i,n,r){let s=r.say.timeline,o=u=>r.format.time(u??"",r.step.at),a={kind:"cutoff",x:e,lines:[s.cutoff,o(t.cutoff)]},m={kind:"anchor",x:i,lines:[s.anchor[t.anchor],o(t.anchor_value)]},l=!Number.isNaN(i)&&!(t.anchor==="literal"&&i===e),p=(u,h,g)=>b`<rect class=${u} x=${h} y=${-S} width=${Math.max(0,g-h)} height=${S} />`;return b`
    ${p("beyond",e,n)}
    ${l?p("window",e,i):c}
    ${si(l?[a,m]:[a],n)}`}function si(t,e){let i=t.map(s=>({...s,width:Math.max(...s.lines.map(E))+10})).sort((s,o)=>o.x-s.x||(s.kind==="anchor"?-1:1)),n=e,r=i.reduce((s,o)=>s+o.width,0);return i.map(({kind:s,x:o,lines:a,width:m})=>{r-=m,n=Math.max(r,Math.min(o-m/2,n-m));let l=n+m/2,p=Math.max(n+12,Math.min(o,n+m-12));return b`<g class="flag ${s}">
      <path d="M${o} 0V${-S}" />
      <path class="leader" d="M${o} ${-S}L${p} ${T+30}" />
      <text x=${l} y=${T+11}>${a[0]}</text>
      <text class="when" x=${l} y=${T+26}>${a[1]}</text>
    </g>`})}function oi({column:t,filter:e,points:i,total:n},{say:r,format:s,step:o}){let a=ii.filter(p=>i.some(u=>u.fate===p)),m=p=>d`<span><svg class="marker ${p}" viewBox="-5 -5 10 10">${se(p)}</svg>${r.fates[p]}</span>`,l=e?.cutoff&&e.window?.amount&&s.duration(e.window.amount,e.window.unit);return d`<p class="legend" aria-hidden="true">
    <span class="column">${f(t)}</span>
    ${i.length<n?d`<span>${r.rows.some(i.length,n)}</span>`:c}
    ${!e&&o.focus?.ran?d`<span>${r.timeline.unfiltered}</span>`:c}
    ${e?.cutoff===null?d`<span>${r.timeline.nullCutoff}</span>`:c}
    ${l?d`<span><i class="swatch"></i>${r.timeline.window} (${l})</span>`:c}
    ${a.map(m)}
  </p>`}var ai=15,li=36,wt={hasChanged:(t,e)=>JSON.stringify(t)!==JSON.stringify(e)};function di(t){try{return t?JSON.parse(t):void 0}catch{return t}}var mi=5e3,oe=class extends le{static{this.styles=[ce,Be,Ge,Je]}static{this.properties={lesson:{},src:{},files:{attribute:!1,hasChanged:(e,i)=>!be(e,i)},vars:wt,step:{},theme:{},panels:{},layout:{},edits:{...wt,converter:di}}}#t=new me(this);#i=new H(this);#r=new D(()=>this.requestUpdate());#s=new L;#e;#n={};#l;#d=new Set;#o=0;#a;#m={};#u=[];constructor(){super();for(let e of["keydown","keypress","keyup"])this.addEventListener(e,i=>{i.key!=="Tab"&&i.key!=="Escape"&&i.stopPropagation()})}revise(e){this.#l=JSON.stringify(e),this.edits=e}moveControls(e){this.#n.settings={...this.#e?.settings,...e},this.#e?.move(this.#n.settings)}showStep(e){this.#n.stepIndex=e,this.requestUpdate()}brief(){let[e,i]=[this.#c(),this.#h()];return e?N[this.#t.value].failure[X(e).code]:i&&Ke(i)}async settled(){await this.editor?.settled(),await new Promise(e=>{this.#u.push(e),setTimeout(e,mi),this.requestUpdate()})}disconnectedCallback(){super.disconnectedCallback(),this.#p(),this.requestUpdate()}willUpdate(e){this.hasUpdated||(this.src??=this.getAttribute("src"));let i=this.#l&&this.#l===JSON.stringify(this.edits);e.has("lesson")||e.has("src")||e.has("files")||e.has("edits")&&!i?(this.#n={},this.#p()):e.has("edits")&&this.#f(),this.#l=void 0,e.has("step")&&(this.#n.stepIndex=void 0),e.has("vars")&&(this.#n.settings=void 0,this.#e?.view?this.#e.move(this.vars):this.#p()),!this.#e&&(this.#i.seen||this.eager&&this.isConnected)&&(this.#e=new I(()=>this.requestUpdate()),this.#e.open(this,this.#n.settings??this.vars)),this.#v(),this.shadowRoot&&this.#e?.pictures?.adoptStyles(this.shadowRoot)}render(){let e=this.#t.value,i=N[e],{dark:n,width:r,em:s}=this.#i,o=this.#h(),a=this.#c(),m=[this.theme==="dark"||this.theme!=="light"&&n?"dark":"",this.layout==="page"?"page":"",a?"failed":""];return d`${this.#i.probe()}
      <div class="lab ${m.join(" ")}" lang=${e} .style=${qe(this.#d)}>
        <div class="frame" aria-busy=${!!this.#e?.busy}>
          <div class="ruler"></div>
          ${o?mt(this.#d,this.#r,Math.max(200,r*ai/s),o):c}
          ${a?Ae(a,i,()=>this.#w()):c}
          <slot ?hidden=${!!o}>${a?c:d`<p class="loading">${this.#e?.view?i.noSteps:i.loading}</p>`}</slot>
          ${this.#s.region()}
        </div>
      </div>`}updated(){let e=this.#c(),i=this.#e?.view,n=i?"ready":this.#e?"loading":"waiting";if(this.setAttribute("state",e?"failed":n),this.#e?.busy===!1)for(let s of this.#u.splice(0))s();let r=this.#m;if(e){let s=X(e);this.#m={error:s.message},r.error!==s.message&&this.#g("lookback-error",s)}else if(i&&!this.#e?.stale){let s=this.#t.value,o=this.#o;if(r.view===i&&r.stepIndex===o&&r.language===s)return;this.#m={view:i,stepIndex:o,language:s},(r.view||r.error)&&this.#s.announce(this.renderRoot),this.#g("lookback-outcome",De(i,o,s))}}#v(){this.#a=void 0;try{this.#d=he(this.panels||(this.layout==="page"?"all":"default"));let e=this.#e?.view;if(!e)return;let i=this.#n.stepIndex??fe(this.step,e.steps.length)??e.opening_step;this.#o=Math.max(0,Math.min(i,e.steps.length-1))}catch(e){this.#a=e}}#c(){return this.#a??this.#e?.failure}#h(){let e=this.#e,i=e?.view?.steps[this.#o];if(!e?.view||!i||this.#a)return;let n=this.#t.value;return{view:e.view,advised:e.advised??e.view,isAdvised:e.advisedFor===e.view,opening:e.opening,unwidened:e.unwidened,pictures:e.pictures,preview:this.preview,step:i,stepIndex:this.#o,settings:e.settings,headingLevel:this.layout==="page"?1:this.#d.has("title")?3:2,narrow:this.#i.width<li*this.#i.em,language:n,say:N[n],format:de(n),text:r=>j(r,n),set:(r,s)=>this.moveControls({[r]:s}),goTo:r=>this.showStep(r)}}#w(){this.#m={},this.#e?.view&&!this.#e.stale?this.#e.move(this.#e.settings):this.#f(),this.requestUpdate()}#f(){this.#e?.view?(this.#n.stepIndex??=this.#o,this.#e=this.#e.revised(this)):this.#p()}#p(){this.#e?.close(),this.#e=void 0,this.#m={},this.#s.cancel()}#g(e,i){this.dispatchEvent(new CustomEvent(e,{detail:i,bubbles:!0,composed:!0}))}};customElements.get("lookback-lab")||customElements.define("lookback-lab",oe);export{oe as a};
