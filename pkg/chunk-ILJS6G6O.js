import{a as b,c as y,d as w,j as c}from"./chunk-M3FJNCLX.js";import{a as d,c as a,e as h,f as m}from"./chunk-HUFLUWN3.js";function f(e){return e.target.value}function x(e){return Object.entries(e)}function T(e,t){return e.map(([n,i])=>a`<option value=${n} .selected=${c(n===t)}>${i}</option>`)}function F(e,t,n,i){return a`<label class="field"><span>${e}</span>
    <select @change=${r=>i(f(r))}>${T(t,n)}</select>
  </label>`}var k=y(class extends w{render(e){return c(e)}update({element:e},[t]){return e.matches(":focus")?h:this.render(t)}});function D(e,t,n,{placeholder:i="",list:r="",done:l}={}){let o=s=>n(f(s).trim()?f(s):void 0);return a`<label class="field"><span>${e}</span>
    <input .value=${k(t??"")} placeholder=${i} list=${r||m} autocapitalize="off"
      spellcheck="false" @input=${o} @change=${l} />
  </label>`}function H(e,t){return a`<datalist id=${e}>${t.map(n=>a`<option value=${n}></option>`)}</datalist>`}function I(e,t,{min:n,max:i},r,l){let o=({target:p})=>p.checkValidity()&&r(p.value||void 0),s=({target:p})=>p.reportValidity()&&l();return a`<label class="field"><span>${e}</span>
    <input type="number" step="any" min=${n} max=${i} .value=${k(t??"")}
      @input=${o} @change=${s} />
  </label>`}function O(e,t,n,i){let r=([l,o])=>a`<label>
    <input class="unseen" type="radio" name=${e} .checked=${c(l===n)} @change=${()=>i(l)} />
    ${o}
  </label>`;return a`<div class="field wide" role="radiogroup" aria-label=${e}>
    <span aria-hidden="true">${e}</span>
    <div class="segments">${x(t).map(r)}</div>
  </div>`}function z(e,t){return a`<button class="button" @click=${t}>${e}</button>`}function A(e,t,{accept:n="",folder:i=!1,several:r=!1}={}){return a`<label class="button picker"><input class="unseen" type="file" accept=${n} ?webkitdirectory=${i} ?multiple=${r}
      @change=${({target:o})=>{o.files?.length&&t(o.files),o.value=""}} />${e}</label>`}function B(e,t){return a`<button class="shortcut" @click=${({currentTarget:i})=>{let r=i.closest(".page")?.querySelector(t);r?.scrollIntoView({block:"center"}),r?.focus()}}>${e}</button>`}function K({session:e,say:t}){let n=r=>`${r} (${t.warehouse.untested})`,i={duckdb:"DuckDB",postgres:"PostgreSQL",snowflake:n("Snowflake"),bigquery:n("BigQuery"),spark:n("Spark SQL")};return F(t.warehouse.dialect,x(i),e.work.dialect,r=>e.setDialect(r))}function E(e){return e.closest(".page")?.querySelector("input:invalid")?.reportValidity()??!0}function Q(e,t,{session:n,say:{takeaways:i}}){let r=()=>{let s=n[t];return s&&"sql"in s?s.sql:void 0},l=async()=>{await n.settle();let s=r();if(s===void 0)throw new Error("There is no longer any SQL to copy.");return new Blob([s],{type:"text/plain"})},o=async({currentTarget:s})=>{let[p,g]=[s.nextElementSibling,s.closest(".copyable")?.querySelector("pre")];if(!(!p||!g||!E(s))){try{await navigator.clipboard.write([new ClipboardItem({"text/plain":l()})]),p.textContent=i.copied}catch{await n.settle(),getSelection()?.selectAllChildren(g),p.textContent=i.copyByHand}setTimeout(()=>p.replaceChildren(),4e3)}};return a`<div class="copyable">
    <pre tabindex="0" role="region" aria-label=${e}>${r()}</pre>
    <p class="row">
      <button class="button" @click=${o}>${b("code")}${i.copy}</button>
      <span class="muted" role="status"></span>
    </p>
  </div>`}function G(e,t,n){return a`<label class="row tick keep" aria-busy=${e.isBusy}>
      <input type="checkbox" .checked=${c(e.isOn)}
        @change=${({target:i})=>n(i.checked)} />${t.label}
    </label>
    ${e.trouble?a`<p class="notice" role="alert">${t.failed}</p>`:m}`}function J(e,t,n,i="numeric"){return a`<div class="scroll" tabindex="0" role="region" aria-label=${e}><table>
    <thead><tr>${t.map(r=>a`<th scope="col" class=${i}>${r}</th>`)}</tr></thead>
    <tbody>${n.map(r=>a`<tr>${r.map(l=>a`<td class=${i}>${l}</td>`)}</tr>`)}</tbody>
  </table></div>`}async function W(e,t=()=>!0){let n=[...e.items].map(i=>i.webkitGetAsEntry()).filter(i=>i!==null);return n.some(i=>i.isDirectory)?(await Promise.all(n.map(i=>v(i,t)))).flat():R(e.files)}function R(e){return[...e??[]].map(t=>[t.webkitRelativePath||t.name,t])}async function v(e,t){let n=e.fullPath.slice(1);if(!t(n,e.isFile))return[];if(e.isFile)return[[n,await new Promise((l,o)=>e.file(l,o))]];let i=e.createReader(),r=[];for(;;){let l=await new Promise((o,s)=>i.readEntries(o,s));if(l.length===0)return(await Promise.all(r.map(o=>v(o,t)))).flat();r.push(...l)}}var Z=d`
  :host { display: block; padding-bottom: 3em; }
  :host([hidden]) { display: none; }
  .page, section { display: grid; grid-template-columns: minmax(0, 1fr); }
  .page { gap: 1.5em; overflow-wrap: break-word; }
  section { gap: 0.9em; }
  h1 { margin-bottom: 0.3em; font-size: clamp(1.5em, 4.4vw, 2.1em); font-weight: 650; letter-spacing: -0.025em; line-height: 1.15; }
  h2 { font-size: 1.2em; font-weight: 600; letter-spacing: -0.015em; }
  h3 { font-size: 1em; font-weight: 600; }
  header p, section > p:not(.row), .sentences, .minor { max-width: 48em; }
  b { color: var(--ink); font-weight: 600; }
  .sentences { display: grid; gap: 0.4em; padding-left: 1.1em; }
  .opened code { min-width: 0; padding: 0.45em 0.7em; border-radius: 0.55em; background: var(--wash); overflow-wrap: anywhere; }

  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em 0.7em; }
  .fields { display: flex; flex-wrap: wrap; align-items: end; gap: 0.8em 1.2em; }
  .field { display: grid; flex: 1 1 9em; gap: 0.3em; min-width: 0; max-width: 16em; font-size: 0.93em; }
  .field.wide { flex: 0 1 auto; max-width: none; justify-items: start; }
  .field > span { color: var(--muted); }
  .field > :is(select, input) { width: 100%; min-width: 0; }
  .tick { min-height: 2em; flex-wrap: nowrap; font-size: 0.93em; accent-color: var(--ink); }
  input:not([type="range"], [type="checkbox"], .unseen), textarea, select {
    min-height: 2.4em; padding: 0.35em 0.55em; border: 1px solid var(--faint); border-radius: 0.55em; background: var(--paper);
  }
`;var te=d`
  @media (pointer: coarse), (max-width: 30rem) {
    .page :is(.button, select, input:not([type="checkbox"], .unseen), .segments label, .tick, summary) { min-height: 44px; }
    .page :is(.button, .segments label) { justify-content: center; min-width: 44px; }
    .page .shortcut { padding-block: 0.85em; margin-block: -0.85em; }
    .page input[type="checkbox"] { flex: none; width: 24px; height: 24px; margin: 0; }
    /* A phone zooms in on a field with smaller text. */
    .page :is(input, select, textarea) { font-size: max(1em, 16px); }
  }

  @media print {
    .page :is(.button, .shortcut, .keep, .drop, .work) { display: none; }
    .page :is(.scroll, .copyable pre) { max-height: none; overflow: visible; }
    .page pre, .page :is(th, td) { white-space: pre-wrap; overflow-wrap: anywhere; }
    /* A grid does not break cleanly across pages. */
    .page, .page section { display: block; }
    .page > *, .page section > * { margin-block: 0.8em; }
    .page :is(figure, .fields, .cards li, .fault, .repair, .notice, tr) { break-inside: avoid; }
    .page svg:not(.icon) { height: auto; }
    .page :is(h2, h3) { break-after: avoid; }
    /* Printers leave backgrounds out. */
    .page :is(.route:has(:checked), .cards .judged) { outline: 2px solid var(--ink); outline-offset: -2px; }
  }
`;var $=class{#t;#n;#e;#i=Promise.resolve();constructor(t,n){this.#t=t,this.#n=n}get isOn(){return this.#e?this.#e.files!==void 0:this.#t.keepsFiles}get isBusy(){return this.#e!==void 0}keep(t){let n={files:t};[this.#e,this.trouble]=[n,void 0],this.#i=this.#i.then(async()=>{let i=t&&await this.#t.keepFiles(t);(!t||i)&&await this.#t.forgetFiles(),this.#e===n&&([this.#e,this.trouble]=[void 0,i]),this.#n()}),this.#n()}leave(){this.#e&&this.keep(void 0),this.trouble=void 0}};function u(e){return t=>{if(!e(t))throw new TypeError("This is not saved work.");return t}}var V=u(e=>e instanceof Object&&!Array.isArray(e)),C=u(e=>typeof e=="string"),re=u(e=>typeof e=="boolean"),ae=e=>u(t=>e.test(C(t))),oe=e=>u(t=>typeof t=="number"&&t>=0&&t<=e),se=e=>u(t=>e.includes(t));function le(e){return t=>t===void 0?void 0:e(t)}function pe(e){return t=>t===null?null:e(t)}function ue(e){return t=>u(Array.isArray)(t).map(n=>e(n))}function ce(e){return t=>Object.fromEntries(Object.entries(V(t)).map(([n,i])=>[n,e(i)]))}function de(e){return t=>{let n=Object.entries(e).map(([i,r])=>[i,r(V(t)[i])]);return Object.fromEntries(n.filter(([,i])=>i!==void 0))}}export{f as a,x as b,T as c,F as d,k as e,D as f,H as g,I as h,O as i,z as j,A as k,B as l,K as m,E as n,Q as o,G as p,J as q,W as r,R as s,$ as t,C as u,re as v,ae as w,oe as x,se as y,le as z,pe as A,ue as B,ce as C,de as D,Z as E,te as F};
