import{a as Pe}from"./chunk-GOMX5KJM.js";import{a as B,b as $e,c as xe,d as j,e as J}from"./chunk-UTSGBW52.js";import{a as Te,b as Re,e as ze,f as je}from"./chunk-WBQHRL6G.js";import{a as P,b as W,c as Me}from"./chunk-DCNCKNRB.js";import{c as R,d as te,e as ie,f as ne}from"./chunk-I76O4ECQ.js";import{c as be,d as ye,e as ke}from"./chunk-6KYLURDF.js";import{a as k,b as ee,j as pe,k as ue,l as T,m as N,n as C,o as fe,p as he,q as U,r as ge,s as ve,t as z,u as we}from"./chunk-X2CZKAKF.js";import{a as S,c as m,d as v,f as p,h as X,i as b,r as Se}from"./chunk-4EDN64QK.js";import{b as de,c as me,d as ce}from"./chunk-TT3OVW7A.js";import{j as le}from"./chunk-7U25NESL.js";import{a as oe}from"./chunk-DUWL2PS5.js";import{b as se,c as G,d as re,e as ae,f as V}from"./chunk-CFLZ6D6Q.js";var at=600,ot=".figure dt, .figure dd, .finding p, .load .verdict, .explanation p",E=class{#t;region(){return m`<div class="unseen" role="status"></div>`}announce(e){this.cancel(),this.#t=setTimeout(()=>{let i=[...e.querySelectorAll(ot)].map(t=>t.textContent?.trim());e.querySelector("[role=status]")?.replaceChildren(i.filter(Boolean).join(`
`))},at)}cancel(){clearTimeout(this.#t)}};function Ve(n,e,i){let t=n.steps[e]?.figures??[];return{title:R(n.title,i),vars:Object.fromEntries(n.controls.map(s=>[s.var,s.value])),step:e+1,verdict:n.verdict,figures:t.map(({label:s,value:r})=>({label:R(s,i),value:r}))}}var lt=120,F=class n{constructor(e){this.settings={};this.busy=!0;this.stale=!1;this.#i=new AbortController;this.#e="";this.#l=async(e,i,t)=>{t===this.settings&&(Ne(i,await e.alternatives(t).catch(()=>[])),this.#i.signal.aborted||this.#t())};this.#t=e}#t;#i;#s;#r;#e;async open(e,i){try{this.#s??=await me(e);let t=await le(de(this.#s,e.edits),this.#i.signal);if(this.#r=t,this.#i.signal.aborted)return t.close();let s=await t.view({});s.steps.some(r=>r.pictures?.length)&&(this.painter=await mt()),this.settings=this.stale?dt(this.settings,s):G(i,s.controls),Object.keys(this.settings).length>0?await this.#n(t):this.#a(s)}catch(t){this.failure=t}this.#o()}revised(e){this.close();let{view:i,unwidened:t,painter:s,settings:r}=this,a=Object.assign(new n(this.#t),{view:i,unwidened:t,painter:s,settings:r,stale:!0});return a.#s=this.#s,a.open(e),a}async move(e){if(!this.view)return;try{this.settings=G(e,this.view.controls)}catch(t){return this.failure=t,this.#t()}if(!this.#r)return this.#t();let i=!this.busy;this.busy=!0,this.#t(),i&&(await this.#n(this.#r),this.#o())}close(){this.#i.abort(),this.#r?.close()}async#n(e){let i;for(;i!==this.settings&&!this.#i.signal.aborted;){i=this.settings;try{let t=await e.sketch(i);await this.#d(e,t,i),Ne(t,this.view?.steps.map(s=>s.focus?.alternatives??[])??[]),t.verdict==="wrong"&&setTimeout(this.#l,lt,e,t,i),this.#a(t),this.failure=void 0}catch(t){this.failure=t}this.#t()}}#l;async#d(e,i,t){let s=V(i.controls);if(i.verdict!=="repaired-by-window"||!s)return;let r={...t,[s.var]:s.default},a=JSON.stringify(r);a!==this.#e&&(this.unwidened=await e.view(r)),this.#e=a}#a(e){this.view=e,this.stale=!1}#o(){this.busy=!1,this.#t()}};function Ne({steps:n,controls:e},i){let t=s=>e.some(r=>r.var===s.var&&r.value!==s.value);for(let[s,{focus:r}]of n.entries())r?.matches===!1&&(r.alternatives=i[s]?.filter(t)??[])}function dt(n,{controls:e}){let i=([t,s])=>e.some(r=>r.var===t&&ae(r,s));return Object.fromEntries(Object.entries(n).filter(i))}function mt(){return import("./pictures-F5MS3QIW.js").catch(n=>{throw new oe("download",`The script that draws the pictures could not be loaded: ${n.message}`)})}var ct={title:[4.5,4.5,6],figures:[5.4,5.4,8.6],controls:[5,9.6,9.6],steps:[4,4,4],commands:[2,2,3.5],pictures:[0,0,0],timeline:[13,13,14.2],explanation:[9.4,11.4,14.6],rows:[30,30,30],model:[3.3,3.3,3.3],tables:[3.3,3.3,3.3],checks:[3.3,3.3,3.3]};function Ce(n){let e=i=>[...n].reduce((t,s)=>t+ct[s][i],2);return`--wide: ${e(0)}em; --medium: ${e(1)}em; --narrow: ${e(2)}em`}var Ee=S`
  :host { display: block; width: 100%; }
  :host([hidden]) { display: none; }

  .probe { display: block; height: 0; color: color-mix(in srgb, currentColor, currentColor); transition: color 1ms; }

  .lab {
    all: initial;
    ${ie}
    display: block; visibility: inherit; container-type: inline-size; color-scheme: light; color: var(--ink);
    font: var(--lookback-font-size, 15px) / 1.45 var(--lookback-font, var(--sans));
    direction: ltr; overflow-wrap: break-word; -webkit-text-size-adjust: 100%;
  }
  .lab.dark { color-scheme: dark; }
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
`;var Fe=S`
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
  .current { display: none; flex: 1 1 9em; align-items: center; min-height: 2.9em; padding-left: 0.4em; line-height: 1.2; }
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
  }
`;var Oe=S`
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
`;var O=class{constructor(e){this.seen=!1;this.dark=!1;this.width=0;this.em=15;this.#i=new IntersectionObserver(e=>this.#r(e),{rootMargin:"200px"});this.#s=new ResizeObserver(()=>this.#e());this.#t=e,e.addController(this)}#t;#i;#s;hostConnected(){this.#i.observe(this.#t),this.#t.updateComplete.then(()=>{let e=this.#n(".ruler");e&&this.#t.isConnected&&this.#s.observe(e)})}hostDisconnected(){this.seen=!1,this.#i.disconnect(),this.#s.disconnect()}probe(){return m`<span class="probe" @transitionend=${()=>this.#e()}></span>`}#r(e){e.some(i=>i.isIntersecting)&&(this.seen=!0,this.#i.disconnect(),this.#e())}#e(){let e=this.#n(".probe"),i=this.#n(".ruler");if(e&&i){let[t=0,s=0,r=0]=getComputedStyle(e).color.match(/-?[\d.]+(e-\d+)?/g)?.map(Number)??[];this.dark=.3*t+.59*s+.11*r>.55,this.width=i.clientWidth,this.em=Number.parseFloat(getComputedStyle(i).fontSize)||this.em}this.#t.requestUpdate()}#n(e){return this.#t.shadowRoot?.querySelector(e)}};function Le(n){let e=Ge(n);if(n.step.figures.length===0&&!e)return p;let i=`--count: ${n.step.figures.length}; --widest: ${ut(n)}`;return m`<div class="figures" .style=${i}>
    ${n.step.figures.map(t=>pt(t,n))}
    ${e&&m`<div class="finding ${e.sign}">
        <p class="headline">${b(e.sign)} ${e.headline}</p>
        <p class="detail">${e.detail}</p>
      </div>`}
  </div>`}function Ae(n){let e=Ge(n),i=t=>m`<span>${n.text(t.label)} <b>${He(t,n)}</b></span>`;return m`${n.step.figures.map(i)}${e&&m`<b>${b(e.sign)} ${e.headline}</b>`}`}function pt(n,e){return m`<dl class="figure ${qe(n)?"off":""}">
    <dt>${e.text(n.label)}</dt>
    <dd class="value">${He(n,e)}</dd>
  </dl>`}function He(n,e){return n.value===null?m`<span class="none" title=${n.error??p}>${e.say.figures.none}</span>`:n.currency?e.format.money(n.value,n.currency):m`${e.format.number(n.value)} <span class="unit">${e.text(n.unit)}</span>`}function ut({view:n,format:e,text:i}){let t=n.steps.flatMap(s=>s.figures).map(({value:s,currency:r,unit:a})=>{let l=r?e.money(s??"",r):e.number(s??""),o=l.match(/[\s.,]/g)?.length??0,d=r?"":i(a);return(l.length-o)*.67+o*.35+(d?.3+d.length*.37:0)});return Math.max(1,...t)}function qe(n){return Number(n.gap)!==0}function Ge(n){let{step:e,view:i}=n,t=n.say.figures,s=i.steps.findIndex(({commands:o})=>o.some(ve));if(s>=0&&s<=n.stepIndex)return{sign:"warning",headline:t.incomplete,detail:t.unsupportedAt(s+1)};let r=e.figures.some(o=>o.gap!==null),a=e.figures.find(qe);if(a?.gap){let o=N(a,a.gap.replace("-",""),n);return{sign:"wrong",headline:Number(a.gap)<0?t.under(o):(a.currency?t.over:t.overCount)(o),detail:Ie(e.focus,n)}}if(e.focus?.matches===!1){let o=U(e.focus.drift);return{sign:"wrong",headline:o>0?t.rowsWrong(o):t.wrong,detail:r?t.hidden:Ie(e.focus,n)}}if(z(e))return{sign:"warning",headline:t.failed};if(!e.focus?.matches)return r?{sign:"right",headline:t.equal}:void 0;if(we(e.focus.drift))return{sign:"warning",headline:t.partly};let l=i.steps.findIndex(o=>o.focus?.matches===!1);if(l>=0)return{sign:"right",headline:t.rightSoFar,detail:t.wrongAt(l+1)};if(i.verdict==="unknown"||s>=0){let o=i.steps.findIndex(z);return{sign:"right",headline:t.rightSoFar,detail:o<0?void 0:t.failedAt(o+1)}}return n.ungraded?{sign:"right",headline:t.ungraded,detail:t.seeGrade}:{sign:"right",headline:i.verdict==="correct"?t.correct:t.repaired,detail:t.everyRow}}function Ie(n,e){let i=n&&ge(n)[0];if(!n||!i)return;let{drift:t}=n;if(U(t)>1){let r=he(t);return`${["missing","stale","extra"].filter(l=>r[l]>0).map(l=>e.say.figures.kinds[l](r[l])).join(", ")}.`}return i.kind==="missing"&&i.cause.code==="before-cutoff"?e.say.figures.neverRead(C(i,e)):`${fe(i,e)}.`}function Ue(n){let e=n.view.checks;if(e.checks.length===0)return p;let i=n.say.checks,t=e.checks.filter(a=>!a.passed).length,s=n.view.controls.some(a=>a.value!==a.default),r=()=>Pe("lookback-checks.json",`${JSON.stringify(e,null,2)}
`,"application/json");return m`<details class="checks">
    <summary>
      ${i.heading(e.checks.length)}
      <span class="tally">${b(t?"wrong":"right")} ${t?i.someFail(t):i.allHold}</span>
    </summary>
    ${t&&s?m`<p class="aside">${i.moved}</p>`:p}
    <ol>${e.checks.map(a=>ft(a,n))}</ol>
    <button class="button" @click=${r}>${b("download")} ${i.download}</button>
  </details>`}function ft(n,e){let i=e.say.checks;return m`<li class=${n.passed?"passed":"failed"}>
    ${b(n.passed?"right":"wrong")}
    <div>
      <span class="unseen">${n.passed?i.holds:i.fails}</span> ${e.text(n.label)||n.name}
      ${n.assertions.filter(t=>!t.passed).map(t=>ht(t,e))}
    </div>
  </li>`}function ht({subject:n,expected:e,actual:i,error:t},s){let r=s.say.checks,a=l=>m`<b>${l.join("; ")||r.nothing}</b>`;return m`<div class="assertion">
    ${T(n)}
    ${t?pe(t):m`<p>${r.expected} ${a(e)}, ${r.found} ${a(i)}</p>`}
  </div>`}var gt="select|from|where|with|as|and|or|not|in|is|null|on|using|join|left|right|inner|full|cross|group|order|by|having|qualify|over|partition|case|when|then|else|end|union|all|distinct|limit|between|exists|interval|timestamp",We=/(\{[{%][\s\S]*?(?:[}%]\}|$))/,vt=/(--.*|\{#[\s\S]*?(?:#\}|$))/,wt=new RegExp(`${vt.source}|${We.source}|('[^']*'?)|\\b(${gt})\\b`,"i"),Be=["comment","jinja","string","keyword"];function De({step:n,say:e}){if(!n.focus)return p;let{path:i,source:t,compiled:s}=n.focus.model,r=s?.replace(/\n\s*\n/g,`

`);return m`<details class="model">
    <summary>${e.model.heading}</summary>
    <div class="listings">${Je(T(i),t)}${r?Je(e.model.compiled,r):p}</div>
  </details>`}function Je(n,e){return m`<figure><figcaption>${n}</figcaption><pre tabindex="0">${bt(e.trim())}</pre></figure>`}function bt(n){return n.split(wt).map((e,i)=>{let t=Be[i%(Be.length+1)-1];return e&&t?m`<span class=${t}>${t==="string"?yt(e):e}</span>`:e})}function yt(n){return n.split(We).map((e,i)=>i%2?m`<span class="jinja">${e}</span>`:e)}var kt=4;function Ke(n){let e=n.view.steps;return m`<div class="steps ${e.length>kt?"many":""}" role="radiogroup" aria-label=${n.say.steps.label}>
    ${e.map((i,t)=>$t(i,t,n))}
    <span class="current" aria-hidden="true">${D(n.step,n.stepIndex,n)}</span>
  </div>`}function D(n,e,i){return i.text(n.name)||i.say.steps.unnamed(e+1)}function $t(n,e,i){let t=xt(n),s=`${e+1}. ${D(n,e,i)}${t?` (${i.say.steps[t]})`:""}`;return m`<label class="step" title=${s}>
    <input class="unseen" type="radio" name="step" aria-label=${s}
      .checked=${Se(e===i.stepIndex)} @change=${()=>i.goTo(e)} />
    <span class="number">${e+1}</span>
    <span class="name">${D(n,e,i)}</span>
    ${t?b(t==="failed"?"warning":t):p}
  </label>`}function xt(n){if(z(n))return"failed";if(typeof n.focus?.matches=="boolean")return n.focus.matches?"right":"wrong"}var St=new Map([["snowflake","Snowflake"],["bigquery","BigQuery"]]);function _e(n,e,i,t){let s=(a,l)=>n.has(a)?l(t):p,r=()=>{let a=t.step.focus?.timeline;return a?e.render(a,i,t):n.has("rows")||n.has("pictures")&&t.painter?p:ye("table",t)};return m`
    ${s("title",Rt)}
    ${s("figures",Le)}
    ${s("controls",Te)}
    <div class="history">${s("steps",Ke)}${s("commands",ze)}</div>
    ${s("pictures",()=>t.painter?.pictures(t,i))}
    ${s("timeline",r)}
    ${s("explanation",je)}
    ${Tt(t).map(a=>m`<p class="aside adapter">${t.say.documented(a)}</p>`)}
    ${s("rows",be)}
    <div class="further">
      ${s("model",De)}
      ${s("tables",()=>t.step.tables.map(a=>ke(a,t)))}
      ${s("checks",Ue)}
    </div>`}function Tt({view:n}){let i=n.steps.flatMap(t=>t.commands.flatMap(({load:s})=>s??[])).flatMap(({tool:t,evidence:s})=>t&&s==="documented"?ue[t]:[]);return[St.get(n.adapter)??[],...new Set(i)].flat()}function Rt({view:n,text:e,headingLevel:i}){return e(n.title)?m`<div class="title">
    <div role="heading" aria-level=${i}>${e(n.title)}</div>
    ${e(n.description)?m`<p>${e(n.description)}</p>`:p}
  </div>`:p}var Xe=3,_=24,I=21,L=8,Qe=12,$=Xe*_+14;function et(n,e,i,t,s){let r=n.map(c=>({point:c,x:e(k(c.at))})).map(c=>({...c,clearance:i-c.x})).sort((c,u)=>u.x-c.x),a=Ye(r,0,t,s);if(a)return a;let l=r.filter(({point:c})=>c.fate==="left-out"),o=r.filter(({point:c})=>c.fate!=="left-out"),d=l.length>0&&Ye(l,1,t,s);return d?[...Ze(o,_-4,t,s),...d]:Ze(r,$-20,t,s)}function Ye(n,e,i,t){let s=[r=>[...K(r,t),t.say.fates[r.fate]].join(" \xB7 "),r=>K(r,t).join(),()=>""];for(let r of s){let a=n.map(d=>zt(d,d.point.fate==="left-out"?r(d.point):"",t)),l=J(a,i,2).map(d=>({...d,lane:d.lane+e})),o=({x:d,left:c,before:u,size:f})=>Math.abs(c+u+f/2-d)>f/2+1;if(!l.some(d=>d.lane>=Xe||o(d)))return l.sort((d,c)=>c.lane-d.lane).map(d=>jt(d,t))}}function A(n,e){let i=e.format.time(n.at,e.step.at);return[C(n,e),...K(n,e),i,e.say.fates[n.fate]].join(", ")}function Q(n){let e=L-1;return tt(n,-e/2,-e/2,e,e)}function tt(n,e,i,t,s){let r=s/(n==="left-out"?7:2);return v`<rect class="shape" x=${e} y=${i} width=${t} height=${s} rx=${r} />`}function K({amount:n},e){return n===null?[]:[N(e.step.figures[0],n,e)]}function zt(n,e,i){let t=i.text(n.point.label),s=t&&t.length<n.point.key.length?t:n.point.key,r=i.format.name(s,i.step.at),a=r.length>Qe?`${r.slice(0,Qe-1)}\u2026`:r,l=Math.max(I,j(a)*1.15+9),o=e?j(e)+10:0,d=l/2+o>n.clearance?o:0;return{...n,key:a,note:e,before:d,size:l,lead:d+l/2,width:l+o}}function jt({point:n,x:e,key:i,note:t,before:s,size:r,left:a,lane:l},o){let d=a+s,c=-(l+1)*_-10,u=c+I/2+4;return v`<g class="marker ${n.fate}">
    <title>${A(n,o)}</title>
    <path class="stem" d="M${e} 0V${c+I}" />
    <circle class="foot" cx=${e} r="2.5" />
    ${tt(n.fate,d,c,r,I)}
    <text class="key" x=${d+r/2} y=${u}>${i}</text>
    <text class="note ${s?"before":""}" x=${s?d-6:d+r+6} y=${u}>${t}</text>
  </g>`}function Ze(n,e,i,t){let s=n.map(o=>({...o,width:L,lead:L/2})),r=J(s,i,1),a=Math.max(...r.map(({lane:o})=>o))+1,l=Math.min(L+2,e/a);return r.sort((o,d)=>+(o.point.fate==="left-out")-+(d.point.fate==="left-out")),r.map(({point:o,x:d,lane:c})=>v`<g class="marker ${o.fate}" transform="translate(${d} ${-14-c*l})">
      <title>${A(o,t)}</title>${Q(o.fate)}
    </g>`)}var Mt=38,it=28,x=-$-Mt,Pt=["read","skipped","left-out"],H=class{#t;#i;constructor(e){this.#t=e}render(e,i,t){let{filter:s}=e,r=e.points.filter(g=>!Number.isNaN(k(g.at))),a=k(s?.cutoff??null),l=k(s?.anchor_value??null),o=V(t.view.controls),d=o?B[o.input.unit]:Number.NaN,c=a-(Number(o?.input.max)-Number(o?.value))*d,u=[...r.map(g=>k(g.at)),a,l].filter(g=>!Number.isNaN(g)),f=this.#i?.span??$e(u.length>0?u:[k(t.step.at)],c),w=g=>Math.max(0,Math.min(i,i*(g-f.start)/(f.end-f.start))),q=t.say.timeline.label(e.column);return m`<div class="timeline">
      <svg class="plot" viewBox="0 ${x} ${i} ${it-x}" role="group" aria-label=${q}>
        <g aria-hidden="true">
          ${s&&!Number.isNaN(a)?Nt(s,w(a),w(l),i,t):p}
          ${Vt(f,w,i,t)}
          ${et(r,w,w(a),i,t)}
        </g>
        ${s&&o&&!Number.isNaN(c)?this.#s(s,o,w(a),f,t):p}
      </svg>
      <ul class="unseen">${r.map(g=>m`<li>${A(g,t)}</li>`)}</ul>
      ${Et(e,t)}
    </div>`}#s(e,i,t,s,r){let{min:a,max:l,step:o,unit:d}=i.input,c=Number(Re(i,r)),u=l-(l-a)%o,f=h=>{let y=Math.max(a,Math.min(u,a+Math.round((h-a)/o)*o));y!==c&&r.set(i.var,String(y))},w=h=>{h.currentTarget.setPointerCapture(h.pointerId),this.#i={clientX:h.clientX,value:c,span:s}},q=h=>{let y=h.currentTarget.ownerSVGElement;if(!this.#i||!y)return;let M=(this.#i.clientX-h.clientX)/y.getBoundingClientRect().width;f(this.#i.value+M*(s.end-s.start)/B[d])},g=()=>{this.#i=void 0,this.#t()},st=h=>{let[y,M]=[c+o,c-o],Z={ArrowLeft:y,ArrowDown:y,ArrowRight:M,ArrowUp:M,Home:l,End:a};Object.hasOwn(Z,h.key)&&(h.preventDefault(),f(Z[h.key]))},rt=`${r.format.time(e.cutoff??"",r.step.at)}, ${r.format.duration(c,d)}`;return v`<g class="handle" transform="translate(${t} 0)" tabindex="0" role="slider"
      aria-label=${r.say.timeline.handle} aria-valuetext=${rt}
      aria-valuemin=${-l} aria-valuemax=${-a} aria-valuenow=${-c}
      @pointerdown=${w} @pointermove=${q} @lostpointercapture=${g} @keydown=${st}>
      <title>${r.say.timeline.drag}</title>
      <rect class="reach" x="-20" y=${x} width="40" height=${it-x} />
      <rect class="knob" x="-13" y="-8" width="26" height="16" rx="8" />
      <path class="arrows" d="M-4-3l-3 3 3 3M4-3l3 3-3 3" />
    </g>`}};function Vt(n,e,i,{format:t}){let s=xe(n,i/72).filter(({at:r})=>e(r)>22&&e(r)<i-22);return v`<g class="axis">
    <path d="M0 0H${i}" />
    ${s.map(({at:r,fields:a})=>v`<path d="M${e(r)} 0v4" /><text x=${e(r)} y="22">${t.date(r,a)}</text>`)}
  </g>`}function Nt(n,e,i,t,s){let r=s.say.timeline,a=u=>s.format.time(u??"",s.step.at),l={kind:"cutoff",x:e,lines:[r.cutoff,a(n.cutoff)]},o={kind:"anchor",x:i,lines:[r.anchor[n.anchor],a(n.anchor_value)]},d=!Number.isNaN(i)&&!(n.anchor==="literal"&&i===e),c=(u,f,w)=>v`<rect class=${u} x=${f} y=${-$} width=${Math.max(0,w-f)} height=${$} />`;return v`
    ${c("beyond",e,t)}
    ${d?c("window",e,i):p}
    ${Ct(d?[l,o]:[l],t)}`}function Ct(n,e){let i=n.map(r=>({...r,width:Math.max(...r.lines.map(j))+10})).sort((r,a)=>a.x-r.x||(r.kind==="anchor"?-1:1)),t=e,s=i.reduce((r,a)=>r+a.width,0);return i.map(({kind:r,x:a,lines:l,width:o})=>{s-=o,t=Math.max(s,Math.min(a-o/2,t-o));let d=t+o/2,c=Math.max(t+12,Math.min(a,t+o-12));return v`<g class="flag ${r}">
      <path d="M${a} 0V${-$}" />
      <path class="leader" d="M${a} ${-$}L${c} ${x+30}" />
      <text x=${d} y=${x+11}>${l[0]}</text>
      <text class="when" x=${d} y=${x+26}>${l[1]}</text>
    </g>`})}function Et({column:n,filter:e,points:i,total:t},{say:s,format:r,step:a}){let l=Pt.filter(c=>i.some(u=>u.fate===c)),o=c=>m`<span><svg class="marker ${c}" viewBox="-5 -5 10 10">${Q(c)}</svg>${s.fates[c]}</span>`,d=e?.cutoff&&e.window?.amount&&r.duration(e.window.amount,e.window.unit);return m`<p class="legend" aria-hidden="true">
    <span class="column">${T(n)}</span>
    ${i.length<t?m`<span>${s.rows.some(i.length,t)}</span>`:p}
    ${!e&&a.focus?.ran?m`<span>${s.timeline.unfiltered}</span>`:p}
    ${e?.cutoff===null?m`<span>${s.timeline.nullCutoff}</span>`:p}
    ${d?m`<span><i class="swatch"></i>${s.timeline.window} (${d})</span>`:p}
    ${l.map(o)}
  </p>`}var Ft=15,nt={hasChanged:(n,e)=>JSON.stringify(n)!==JSON.stringify(e)},Y=class extends X{static{this.styles=[ne,Ee,Fe,Oe]}static{this.properties={lesson:{},src:{},files:{attribute:!1,hasChanged:(e,i)=>!ce(e,i)},vars:nt,step:{},theme:{},panels:{},layout:{},edits:{...nt,attribute:!1}}}#t=new te(this);#i=new O(this);#s=new H(()=>this.requestUpdate());#r=new E;#e;#n={};#l;#d=new Set;#a=0;#o;#m={};constructor(){super();for(let e of["keydown","keypress","keyup"])this.addEventListener(e,i=>{i.key!=="Tab"&&i.key!=="Escape"&&i.stopPropagation()})}revise(e){this.#l=JSON.stringify(e),this.edits=e}showStep(e){this.#n.stepIndex=e,this.requestUpdate()}brief(){let[e,i]=[this.#p(),this.#u()];return e?P[this.#t.value].failure[W(e).code]:i&&Ae(i)}disconnectedCallback(){super.disconnectedCallback(),this.#c(),this.requestUpdate()}willUpdate(e){this.hasUpdated||(this.src??=this.getAttribute("src"));let i=this.#l&&this.#l===JSON.stringify(this.edits);e.has("lesson")||e.has("src")||e.has("files")||e.has("edits")&&!i?(this.#n={},this.#c()):e.has("edits")&&this.#f(),this.#l=void 0,e.has("step")&&(this.#n.stepIndex=void 0),e.has("vars")&&(this.#n.settings=void 0,this.#e?.view?this.#e.move(this.vars):this.#c()),!this.#e&&this.#i.seen&&(this.#e=new F(()=>this.requestUpdate()),this.#e.open(this,this.#n.settings??this.vars)),this.#g(),this.shadowRoot&&this.#e?.painter?.adoptStyles(this.shadowRoot)}render(){let e=this.#t.value,i=P[e],{dark:t,width:s,em:r}=this.#i,a=this.#u(),l=this.#p(),o=[this.theme==="dark"||this.theme!=="light"&&t?"dark":"",this.layout==="page"?"page":"",l?"failed":""];return m`${this.#i.probe()}
      <div class="lab ${o.join(" ")}" lang=${e} .style=${Ce(this.#d)}>
        <div class="frame" aria-busy=${!!this.#e?.busy}>
          <div class="ruler"></div>
          ${a?_e(this.#d,this.#s,Math.max(200,s*Ft/r),a):p}
          ${l?Me(l,i,()=>this.#v()):p}
          <slot ?hidden=${!!a}>${l?p:m`<p class="loading">${this.#e?.view?i.noSteps:i.loading}</p>`}</slot>
          ${this.#r.region()}
        </div>
      </div>`}updated(){let e=this.#p(),i=this.#e?.view,t=i?"ready":this.#e?"loading":"waiting";this.setAttribute("state",e?"failed":t);let s=this.#m;if(e){let r=W(e);this.#m={error:r.message},s.error!==r.message&&this.#h("lookback-error",r)}else if(i&&!this.#e?.stale){let r=this.#t.value,a=this.#a;if(s.view===i&&s.stepIndex===a&&s.language===r)return;this.#m={view:i,stepIndex:a,language:r},(s.view||s.error)&&this.#r.announce(this.renderRoot),this.#h("lookback-outcome",Ve(i,a,r))}}#g(){this.#o=void 0;try{this.#d=se(this.panels||(this.layout==="page"?"all":"default"));let e=this.#e?.view;if(!e)return;let i=this.#n.stepIndex??re(this.step,e.steps.length)??e.opening_step;this.#a=Math.max(0,Math.min(i,e.steps.length-1))}catch(e){this.#o=e}}#p(){return this.#o??this.#e?.failure}#u(){let e=this.#e,i=e?.view?.steps[this.#a];if(!e?.view||!i||this.#o)return;let t=this.#t.value;return{view:e.view,unwidened:e.unwidened,painter:e.painter,ungraded:this.ungraded,step:i,stepIndex:this.#a,settings:e.settings,headingLevel:this.layout==="page"?1:this.#d.has("title")?3:2,language:t,say:P[t],format:ee(t),text:s=>R(s,t),set:(s,r)=>{this.#n.settings={...e.settings,[s]:r},e.move(this.#n.settings)},goTo:s=>this.showStep(s)}}#v(){this.#m={},this.#e?.view&&!this.#e.stale?this.#e.move(this.#e.settings):this.#f(),this.requestUpdate()}#f(){this.#e?.view?(this.#n.stepIndex??=this.#a,this.#e=this.#e.revised(this)):this.#c()}#c(){this.#e?.close(),this.#e=void 0,this.#m={},this.#r.cancel()}#h(e,i){this.dispatchEvent(new CustomEvent(e,{detail:i,bubbles:!0,composed:!0}))}};customElements.get("lookback-lab")||customElements.define("lookback-lab",Y);export{Y as a};
