import{c as z}from"./chunk-7CDIJZMN.js";import{a as w,b as I,c as U,e as K,g as L,h as V}from"./chunk-LJ3WSITS.js";import"./chunk-OYA2GU26.js";import"./chunk-CJPSOSAN.js";import{a as H}from"./chunk-JWWZ4PUU.js";import"./chunk-GOMX5KJM.js";import"./chunk-B4QH66FN.js";import{n as b,q as x,w as O}from"./chunk-CZDUE5D2.js";import{i as _,j as v}from"./chunk-J34SCU6D.js";import"./chunk-PFH7T4RG.js";import{a as N,c as l,f as m}from"./chunk-HUFLUWN3.js";import{b as q,d as F,i as E,j as k}from"./chunk-GLRH33DP.js";import"./chunk-H2L3ODRS.js";import"./chunk-GNB2Y6GP.js";import{c as A}from"./chunk-DPTGUJJS.js";import"./chunk-O2OJQOKS.js";import"./chunk-CYRGY5EE.js";import"./chunk-JBJT73JF.js";import"./chunk-JJB2ZYUT.js";var C=class{#e;#t;#r;#o=new Map;#a=[];#n;#i;#s=!1;constructor(e,r){this.#e=e,this.#t=r}begin(){let e=this.#e()?.session;e!==this.#r&&(this.#o=new Map),this.#r=e,this.#a=[]}ask(e,r){let o=B([e,r]),n=this.#o.get(o);return n?(this.#o.delete(o),this.#o.set(o,n)):this.#a.push([e,r]),n??{}}end(){let e=this.#e()?.settings;e!==this.#n&&(this.#n=e,clearTimeout(this.#i),this.#i=setTimeout(()=>{this.#i=void 0,this.#l()},200)),this.#l()}forgetFailures(){for(let[e,{failure:r}]of this.#o)r&&this.#o.delete(e);this.#t()}async#l(){let[e,r,[o]]=[this.#r,this.#o,this.#a];if(!e||!o||this.#i||this.#s||this.#e()?.busy!==!1)return;this.#s=!0;let[n,i]=o,p=await e[n](i).then(a=>({value:a}),a=>({failure:a}));r.set(B(o),p);for(let a of[...r.keys()].slice(0,-150))r.delete(a);this.#s=!1,this.#t()}};function B([t,e]){return JSON.stringify([t,Object.entries(e).sort()])}var D={controls:{"@column":"Filter column","@window":"Lookback window","@operator":"Comparison","@strategy":"Strategy","@key":"Unique key","@every":"The job runs every"},noKey:"none",keyless:"merge without a key",everyStep:"step",everyNote:"Rows still arrive at their steps.",runAt:t=>`The run of step ${t}`,runs:{"":"as written",skip:"skipped",twice:"twice","full-refresh":"full refresh"},setting:(t,e)=>l`${t}: ${e}`,rows:{at:t=>`The source at step ${t}`,which:"Row to delete",delete:"Delete it",moved:(t,e,r)=>l`${t}: ${e} moved to ${r}`,added:(t,e,r)=>`${t} added at step ${e}, dated ${r}`,deleted:(t,e)=>`${t} deleted at step ${e}`},inForce:"What-ifs that are on",idle:t=>l`${t} does nothing here`,undo:"Undo",strip:{heading:t=>`Step ${t}, for each window`,range:(t,e)=>`${t} to ${e}`,playing:"Replaying the history for each\u2026",unplayable:"Cannot be played"},pin:{now:"Now",pin:"Pin to compare",instead:"Pin this instead",pinned:"Pinned",restore:"Go back to it",unpin:"Unpin",asWritten:"The scenario as written",noStep:"It has no such step.",unplayable:"It cannot be played with the files as they now are."},model:{reads:t=>l`${t} as it now reads`,copy:"Copy",copyFile:t=>`Copy ${t}`,copied:"Copied.",byHand:"It is selected: copy it with your keyboard or menu."}};var J={controls:{"@column":"Colonne de filtre","@window":"Fen\xEAtre de rattrapage","@operator":"Comparaison","@strategy":"Strat\xE9gie","@key":"Cl\xE9 unique","@every":"Intervalle entre les ex\xE9cutions"},noKey:"aucune",keyless:"merge sans cl\xE9",everyStep:"une \xE9tape",everyNote:"Les lignes arrivent toujours \xE0 leur \xE9tape.",runAt:t=>`L\u2019ex\xE9cution de l\u2019\xE9tape ${t}`,runs:{"":"pr\xE9vue",skip:"saut\xE9e",twice:"doubl\xE9e","full-refresh":"reconstruction"},setting:(t,e)=>l`${t}\u00a0: ${e}`,rows:{at:t=>`La source \xE0 l\u2019\xE9tape ${t}`,which:"Ligne \xE0 supprimer",delete:"La supprimer",moved:(t,e,r)=>l`${t}\u00a0: ${e} passe au ${r}`,added:(t,e,r)=>`${t} s\u2019ajoute \xE0 l\u2019\xE9tape ${e}, en date du ${r}`,deleted:(t,e)=>`${t} dispara\xEEt \xE0 l\u2019\xE9tape ${e}`},inForce:"Hypoth\xE8ses actives",idle:t=>l`${t} est sans effet ici`,undo:"Annuler",strip:{heading:t=>`L\u2019\xE9tape ${t}, pour chaque fen\xEAtre`,range:(t,e)=>`${t} \xE0 ${e}`,playing:"L\u2019historique est rejou\xE9 pour chacune\u2026",unplayable:"Impossible \xE0 jouer"},pin:{now:"Maintenant",pin:"\xC9pingler pour comparer",instead:"\xC9pingler \xE0 la place",pinned:"\xC9pingl\xE9",restore:"Y revenir",unpin:"Retirer",asWritten:"Le sc\xE9nario tel qu\u2019il est \xE9crit",noStep:"Cette \xE9tape n\u2019y existe pas.",unplayable:"Il ne peut pas \xEAtre jou\xE9 avec les fichiers actuels."},model:{reads:t=>l`${t}, dans son état actuel`,copy:"Copier",copyFile:t=>`Copier ${t}`,copied:"Copi\xE9.",byHand:"Le texte est s\xE9lectionn\xE9\xA0: copiez-le au clavier ou par le menu."}};var W={en:D,fr:J};function R({controls:t,runs:e},r){let o=W[r],n=(s,c,d)=>{let h=(s.input.kind==="choice"?s.input.options:[]).flatMap(y=>d(y)?[[y,{[r]:d(y)}]]:[]);return{...s,label:{[r]:c},labels:Object.fromEntries(h)}},a={"@every":s=>s?z(Number(s),A(r)):o.everyStep,"@key":s=>s?void 0:o.noKey};return[...t.map(s=>n(s,o.controls[s.var]??s.var,a[s.var]??(()=>{}))),...e.flatMap((s,c)=>s?n(s,o.runAt(c+1),d=>o.runs[d]):[])]}function j(t,e,r){let o=r.offered.rows.find(({setting:a})=>a===t);if(o)return ne(o,r);let n=r.controls.find(a=>a.var===t);if(!n)return;let{input:i}=n,p=i.kind==="range"?r.format.duration(e,i.unit):U(n,e,r);return r.words.setting(r.text(n.label),l`${p}`)}function ne(t,e){let{rows:r}=e.words,o=x(t,e),n=e.format.time(t.to??"",e.step.at);return t.action==="moved"?r.moved(o,b(t.column??""),n):t.action==="added"?r.added(o,t.step??0,n):r.deleted(o,t.step??0)}var Q=N`
  .trials { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.2em; margin: 0.4em 0 0.6em; }
  .trials .caption { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: start; gap: 0 0.9em; margin-bottom: 0.3em; color: var(--muted); font-size: 0.87em; }
  .trials .slider .caption { flex-wrap: nowrap; justify-content: space-between; }
  .trials .link { margin: -0.4em 0; padding: 0.4em 0; border: 0; background: none; color: var(--ink); text-decoration: underline; text-underline-offset: 0.2em; cursor: pointer; }

  /* The figures themselves may be a screen above. */
  .comparison { position: sticky; top: 0; z-index: 3; display: flex; flex-wrap: wrap; gap: 0.4em; background: var(--paper); }
  .state { flex: 1 1 18em; min-width: 0; padding: 0.55em 0.9em; border: 1px solid transparent; border-radius: 0.6em; background: var(--wash); }
  .state.pinned { border: 1px dashed var(--faint); background: none; }
  .trials .state .caption { margin: 0; }
  .brief { display: flex; flex-wrap: wrap; gap: 0 1.2em; font-size: 0.93em; }
  .brief b { font-weight: 600; font-variant-numeric: tabular-nums; }
  :is(.failed, [aria-busy="true"]) .now .brief, [data-current="false"] .reads pre { opacity: 0.4; transition: opacity 0.2s 0.5s; }

  .choices, .files { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 0.9em; }
  .lab .trials .controls { gap: 0.9em 1.4em; }
  .trials .controls:not(:has(*)) { display: none; }
  .trials :is(input, select, button, pre) { scroll-margin-top: 8em; }
  .trials .control.slider { flex: 0 1 20em; }
  .every { max-width: 100%; }
  .every .aside { margin-top: 0.2em; font-size: 0.8em; }
  .actions, .actions form { display: flex; flex-wrap: wrap; gap: 0.4em; max-width: 100%; }
  .actions { column-gap: 1em; }
  .actions :is(.button, select) { min-height: 2.6em; font-size: 0.87em; }

  .cells { display: grid; grid-template-columns: repeat(auto-fit, minmax(1.85em, 1fr)); gap: 2px; }
  .cell {
    position: relative; display: grid; justify-items: center; gap: 0.1em; padding: 0.45em 0 0.25em; border-radius: 0.3em;
    background: var(--wash); color: var(--muted); font-variant-numeric: tabular-nums;
  }
  .cell > * { font-size: 0.8em; }
  .cell.right { background: color-mix(in srgb, var(--good) 14%, var(--paper)); }
  .cell:is(.wrong, .failed) { background: color-mix(in srgb, var(--accent) 12%, var(--paper)); }
  .cell:hover { color: var(--ink); box-shadow: inset 0 0 0 1px var(--faint); }
  .cell:has(:checked) { color: var(--ink); font-weight: 700; box-shadow: inset 0 0 0 2px var(--ink); }
  .stretches { display: flex; flex-wrap: wrap; gap: 0 1.4em; margin-top: 0.35em; font-size: 0.87em; }
  [aria-busy="true"] > .stretches { color: var(--muted); }

  .in-force ul { display: flex; flex-wrap: wrap; gap: 0.4em; font-size: 0.87em; list-style: none; }
  .in-force li { display: flex; align-items: baseline; gap: 0.8em; min-width: 0; padding: 0.35em 0.8em; border: 1px solid var(--line); border-radius: 0.6em; }
  .in-force li > span { min-width: 0; }

  .reads pre { max-height: 26em; padding: 0.9em 1.1em; overflow: auto; border-radius: 0.6em; background: var(--wash); font-size: 0.82em; line-height: 1.6; white-space: pre-wrap; overflow-wrap: anywhere; }
  .reads ins { border-radius: 0.2em; background: color-mix(in srgb, var(--good) 18%, transparent); font-weight: 700; text-decoration: none; }
  .reads del { margin-right: 0.3em; color: var(--accent); user-select: none; -webkit-user-select: none; }

  /* With room, the model is beside the controls that change it. */
  @container (min-width: 54em) {
    .trials { grid-template-columns: repeat(2, minmax(0, 1fr)); }
    .trials > :not(.choices, .files) { grid-column: 1 / -1; }
  }
  @container (max-width: 36em) {
    /* One above the other, the two states would cover a third of a phone. */
    .comparison { display: contents; }
    .state.now { position: sticky; top: 0; z-index: 3; }
    .state.pinned { margin-top: -0.8em; }
    .brief { column-gap: 0.9em; font-size: 0.82em; }
    .reads pre { padding-inline: 0.8em; font-size: 0.76em; }
  }
  @media (max-height: 30em) { .comparison, .state.now { position: static; } }
`;var $="merge without a key";function Y(t){return["@window","@column","@operator"].flatMap(e=>S(e,t)??[]).map(e=>w(e,t))}function G(t){let[e,r]=[S("@strategy",t),S("@key",t)];return l`${e?ie(e,r,t):m}${r?w(r,t):m}`}function X(t){let[e,r]=[S(t.offered.runs[t.stepIndex]?.var,t),S("@every",t)];return l`${e?w(e,t):m}
    ${r?l`<div class="every">${w(r,t)}<p class="aside">${t.words.everyNote}</p></div>`:m}`}function S(t,{controls:e}){return e.find(r=>r.var===t)}function ie(t,e,r){let{input:o}=t,n=e?e.default!==""&&E(e,""):t.default!=="append";if(o.kind!=="choice"||!E(t,"merge")||!n)return w(t,r);let i=I(t,r)==="merge"&&r.settings["@key"]==="",p=o.options.flatMap(d=>d==="merge"?[d,$]:d),a={[$]:{[r.language]:r.words.keyless}},s=(d,f)=>{let h=f===$?"merge":f,y=f===$?"":i?null:r.settings["@key"]??null;r.change({"@key":y,[d]:h===t.default?null:h})},c=i?{[t.var]:$}:r.settings;return w({...t,input:{...o,options:p},labels:a},{...r,settings:c,set:s},Number.POSITIVE_INFINITY)}function T(t,e){let r=t?.steps[e.stepIndex];return t&&r&&{...e,view:t,step:r}}function Z(t,e,r){let o=r.words.pin;return l`<div class="comparison">
    <div class="state now" role="group" aria-label=${o.now}>
      <p class="caption">${o.now} <button class="link" @click=${()=>e(r.settings)}>${t?o.instead:o.pin}</button></p>
      <p class="brief">${L(r)}</p>
    </div>
    ${t?se(t,e,r):m}
  </div>`}function se(t,e,r){let o=r.words.pin,{value:n,failure:i}=r.explorer.ask("sketch",t),p=T(n,r),a=()=>r.change({...F(Object.keys(r.settings)),...t}),s=({currentTarget:c})=>{c.closest(".comparison")?.querySelector("button")?.focus(),e(void 0)};return l`<div class="state pinned" role="group" aria-label=${o.pinned}>
    <p class="caption">${o.pinned}
      ${i?m:l`<button class="link" @click=${a}>${o.restore}</button>`}
      <button class="link" @click=${s}>${o.unpin}</button>
    </p>
    <p class="brief">${p?L(p):i?o.unplayable:n?o.noStep:"\u2026"}</p>
    <p class="aside">${i?m:ae(t,r)}</p>
  </div>`}function ae(t,e){let{value:r}=e.explorer.ask("whatIfs",t);if(!r)return"\u2026";let o=[...e.view.controls,...R(r,e.language)],n=Object.entries(t).filter(([i,p])=>!o.some(a=>a.var===i&&a.default===p)).flatMap(([i,p])=>j(i,p,{...e,offered:r,controls:o})??[]);return n.length>0?H(n," \xB7 "):e.words.pin.asWritten}function ee(t){let{settings:e,words:r,isCurrent:o}=t,n=q(e).sort();if(n.length===0)return m;let i=(p,a)=>{let s=({currentTarget:d})=>{let f=d.getRootNode();(f.querySelectorAll(".in-force button")[Math.min(a,n.length-2)]??f.querySelector(".opener"))?.focus({preventScroll:!0}),t.change({[p]:null})},c=j(p,e[p]??"",t)??(o?r.idle(b(p)):"\u2026");return l`<li>
      <span id="in-force-${a}">${c}</span>
      <button class="link" aria-describedby="in-force-${a}" @click=${s}>${r.undo}</button>
    </li>`};return l`<div class="in-force">
    <p class="caption" id="in-force">${r.inForce}</p>
    <ul aria-labelledby="in-force">${n.map(i)}</ul>
  </div>`}var M=class{#e;#t;constructor(e){this.#e=e}render(e,r){let o=e.words.model;return e.offered.files.map(({path:n,parts:i})=>{let p=this.#t?.path===n&&this.#t.settings===e.settings&&this.#t.status,a=({currentTarget:s})=>this.#r(n,s,e,r);return l`<figure class="reads">
        <figcaption class="caption">
          <span>${o.reads(b(n))}</span>
          <button class="link" aria-label=${o.copyFile(n)} @click=${a}>${o.copy}</button>
          <span aria-live="polite">${p?o[p]:""}</span>
        </figcaption>
        <pre tabindex="0">${i.map(le)}</pre>
      </figure>`})}async#r(e,r,o,n){let{settings:i}=o;try{let a=(o.isCurrent?o.offered:await n())?.files.find(s=>s.path===e);if(!a)return;await navigator.clipboard.writeText(pe(a)),this.#t={path:e,settings:i,status:"copied"}}catch{let p=r.closest("figure")?.querySelector("pre");p&&getSelection()?.selectAllChildren(p),this.#t={path:e,settings:i,status:"byHand"}}this.#e()}};function le({text:t,state:e}){return e==="same"?t:e==="added"?l`<ins>${t}</ins>`:l`<del>${t}</del>`}function pe({parts:t}){return t.map(({text:e,state:r})=>r==="removed"?"":e).join("")}var P=class{#e;render(e){let{words:r,step:o,stepIndex:n}=e,i=o.focus?.timeline;if(!i)return m;let{points:p,add_by:a}=i,s=new Map(p.flatMap(u=>u.delete_by?[[u.delete_by,u]]:[])),c=[...s].map(([u,g])=>({name:u,label:x(g,e)})).sort((u,g)=>u.label.localeCompare(g.label,e.language,{numeric:!0})),d=p.at(-1),f=()=>{!a||!d||(this.#e=p.map(u=>u.move_by),e.change({[a]:d.at}))},y=l`<form @submit=${u=>{u.preventDefault();let g=u.currentTarget.querySelector("select")?.value;g&&e.change({[g]:String(n+1)})}}>
      <select aria-label=${r.rows.which}>
        ${c.map(({name:u,label:g})=>l`<option value=${u}>${g}</option>`)}
      </select>
      <button class="button">${r.rows.delete}</button>
    </form>`;return s.size===0&&!(a&&d)?m:l`<div class="control" role="group" aria-labelledby="source-rows">
      <div class="caption" id="source-rows">${r.rows.at(n+1)}</div>
      <div class="actions">
        ${a&&d?l`<button class="button" @click=${f}>${v("plus")} ${e.say.timeline.add}</button>`:m}
        ${s.size>0?y:m}
      </div>
    </div>`}updated(e,r){let o=this.#e;if(!o||r?.busy)return;this.#e=void 0,[...e.querySelectorAll(".grip[role]")].find(({dataset:i})=>!o.includes(i.row??null))?.focus()}};var de=31;function re(t){let e=k(t.controls);if(!e)return m;let{format:r,words:o}=t,{unit:n}=e.input,i=ce(e).map(c=>({value:c,outcome:me(c,e,t)})),p=({value:c,outcome:d})=>l`<label class="cell ${d?.mark??""}">
    <input class="unseen" type="radio" name="window-strip" .checked=${_(String(c)===I(e,t))}
      @change=${()=>t.set(e.var,String(c))} />
    ${te(d?.mark)}<span aria-hidden="true">${r.number(c)}</span>
    <span class="unseen">${o.setting(r.duration(c,n),d?.words??"\u2026")}</span>
  </label>`,a=({from:c,to:d})=>{let f=r.duration(d.value,n),h=c===d?f:o.strip.range(r.number(c.value),f);return l`<span>${te(d.outcome?.mark)} ${o.setting(h,d.outcome?.words??"")}</span>`},s=i.every(({outcome:c})=>c);return l`<div class="strip" role="radiogroup" aria-labelledby="window-strip" aria-busy=${!s}>
    <p class="caption" id="window-strip">${o.strip.heading(t.stepIndex+1)}</p>
    <div class="cells">${i.map(p)}</div>
    <p class="stretches">${s?ue(i).map(a):o.strip.playing}</p>
  </div>`}function ce({input:{min:t,max:e,step:r}}){let o=Math.floor((e-t)/r),n=Math.max(1,Math.ceil(o/(de-1)));return Array.from({length:Math.ceil(o/n)+1},(i,p)=>t+Math.min(p*n,o)*r)}function me(t,e,r){let{value:o,failure:n}=r.explorer.ask("sketch",{...r.settings,[e.var]:String(t)});if(n)return{mark:"failed",words:r.words.strip.unplayable};let i=T(o,r);if(!i)return;let{mark:p,headline:a}=i.step;return{mark:p,words:a?K(a,i)[0]:r.say.figures.incomplete}}function te(t){return t&&t!=="blank"?v(V[t]):v("dash")}function ue(t){let e=[];for(let r of t){let o=e.at(-1);o&&JSON.stringify(o.to.outcome)===JSON.stringify(r.outcome)?o.to=r:e.push({from:r,to:r})}return e}var oe=class{#e;#t;#r;#o;#a=new P;#n;#i;#s;#l;#p;#d=!1;constructor(e,r){let o=()=>e.requestUpdate();this.#e=e,this.#t=r,this.#r=new C(r,o),this.#o=new M(o),e.addController(this);for(let p of["pointerdown","keydown"])e.renderRoot.addEventListener(p,({target:a})=>{this.#d=!!a.closest(".trials")});let[n,i]=[e.shadowRoot,Q.styleSheet];n&&i&&(n.adoptedStyleSheets=[...n.adoptedStyleSheets,i])}controls(e){return this.#n?R(this.#n,e):[]}hostUpdate(){let e=this.#t();e?.origin!==this.#l&&(this.#n=this.#s=void 0),this.#l=e?.origin,this.#r.begin();let r=this.#d?this.#e.renderRoot.querySelector(".trials:is(:hover, :focus-within)"):void 0;this.#p=r?.getBoundingClientRect().top}hostUpdated(){if(this.#r.end(),this.#a.updated(this.#e.renderRoot,this.#t()),this.#p===void 0)return;let e=this.#e.renderRoot.querySelector(".trials")?.getBoundingClientRect().top,r=Number(e)-this.#p;Math.abs(r)>=1&&scrollBy({top:r,behavior:"instant"})}render(e,r){let o=this.#t()?.session;if(!r&&(this.#i===o||k(e.view.controls)))return m;let{value:n,failure:i}=this.#r.ask("whatIfs",e.settings);if(n&&n!==this.#n&&(this.#n=n,this.#i=o,queueMicrotask(()=>this.#e.requestUpdate())),!r)return m;let a=i&&!this.#t()?.failure?O(i,e.say,()=>this.#r.forgetFailures(),!0):m;if(!this.#n)return i?l`${a}`:l`<p class="aside">${e.say.whatIf.loading}</p>`;let s={...e,controls:[...e.view.controls,...this.controls(e.language)],words:W[e.language],offered:this.#n,isCurrent:!!n,explorer:this.#r},c=d=>{this.#s=d,this.#e.requestUpdate()};return l`<div class="trials" data-current=${s.isCurrent}>
      ${Z(this.#s,c,s)}
      <div class="choices">
        <div class="controls">${Y(s)}</div>
        <div class="controls">${G(s)}</div>
        <div class="controls">${X(s)}${this.#a.render(s)}</div>
      </div>
      <div class="files">${this.#o.render(s,()=>o?.whatIfs(s.settings))}</div>
      ${re(s)}
      ${ee(s)}
      ${a}
    </div>`}};export{oe as WhatIfPanel};
