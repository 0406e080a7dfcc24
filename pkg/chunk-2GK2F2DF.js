import{d as y,f as x,g as w,m as c}from"./chunk-3HVPTDMB.js";import{a as m,c as s,e as b,f as g}from"./chunk-HUFLUWN3.js";async function O(e,t=()=>!0){let n=[...e.items].map(i=>i.webkitGetAsEntry()).filter(i=>i!==null);return n.some(i=>i.isDirectory)?(await Promise.all(n.map(i=>k(i,t)))).flat():E(e.files)}function E(e){return[...e??[]].map(t=>[t.webkitRelativePath||t.name,t])}async function k(e,t){let n=e.fullPath.slice(1);if(!t(n,e.isFile))return[];if(e.isFile)return[[n,await new Promise((l,a)=>e.file(l,a))]];let i=e.createReader(),r=[];for(;;){let l=await new Promise((a,o)=>i.readEntries(a,o));if(l.length===0)return(await Promise.all(r.map(a=>k(a,t)))).flat();r.push(...l)}}function h(e){return e.target.value}function v(e){return Object.entries(e)}function C(e,t){return e.map(([n,i])=>s`<option value=${n} .selected=${c(n===t)}>${i}</option>`)}function S(e,t,n,i){return s`<label class="field"><span>${e}</span>
    <select @change=${r=>i(h(r))}>${C(t,n)}</select>
  </label>`}var $=x(class extends w{render(e){return c(e)}update({element:e},[t]){return e.matches(":focus")?b:this.render(t)}});function z(e,t,n,{placeholder:i="",list:r="",done:l}={}){let a=o=>n(h(o).trim()?h(o):void 0);return s`<label class="field"><span>${e}</span>
    <input .value=${$(t??"")} placeholder=${i} list=${r||g} autocapitalize="off"
      spellcheck="false" @input=${a} @change=${l} />
  </label>`}function B(e,t){return s`<datalist id=${e}>${t.map(n=>s`<option value=${n}></option>`)}</datalist>`}function K(e,t,{min:n,max:i},r,l){let a=({target:u})=>u.checkValidity()&&r(u.value||void 0),o=({target:u})=>u.reportValidity()&&l();return s`<label class="field"><span>${e}</span>
    <input type="number" step="any" min=${n} max=${i} .value=${$(t??"")}
      @input=${a} @change=${o} />
  </label>`}function U(e,t,n,i){let r=([l,a])=>s`<label>
    <input class="unseen" type="radio" name=${e} .checked=${c(l===n)} @change=${()=>i(l)} />
    ${a}
  </label>`;return s`<div class="field wide" role="radiogroup" aria-label=${e}>
    <span aria-hidden="true">${e}</span>
    <div class="segments">${v(t).map(r)}</div>
  </div>`}function Y(e,t){return s`<button class="button" @click=${t}>${e}</button>`}function Q(e,t,{accept:n="",folder:i=!1,several:r=!1}={}){return s`<label class="button picker"><input class="unseen" type="file" accept=${n} ?webkitdirectory=${i} ?multiple=${r}
      @change=${({target:a})=>{a.files?.length&&t(a.files),a.value=""}} />${e}</label>`}function G(e,t){return s`<button class="shortcut" @click=${({currentTarget:i})=>{let r=i.closest(".page")?.querySelector(t);r?.scrollIntoView({block:"center"}),r?.focus()}}>${e}</button>`}function N({session:e,say:t}){let n=r=>`${r} (${t.warehouse.untested})`,i={duckdb:"DuckDB",postgres:"PostgreSQL",snowflake:n("Snowflake"),bigquery:n("BigQuery"),spark:n("Spark SQL")};return S(t.warehouse.dialect,v(i),e.work.dialect,r=>e.setDialect(r))}function A(e){return e.closest(".page")?.querySelector("input:invalid")?.reportValidity()??!0}function J(e,t,{session:n,say:{takeaways:i}}){let r=()=>{let o=n[t];return o&&"sql"in o?o.sql:void 0},l=async()=>{await n.settle();let o=r();if(o===void 0)throw new Error("There is no longer any SQL to copy.");return new Blob([o],{type:"text/plain"})},a=async({currentTarget:o})=>{let[u,d]=[o.nextElementSibling,o.closest(".copyable")?.querySelector("pre")];if(!(!u||!d||!A(o))){try{await navigator.clipboard.write([new ClipboardItem({"text/plain":l()})]),u.textContent=i.copied}catch{await n.settle(),getSelection()?.selectAllChildren(d),u.textContent=i.copyByHand}setTimeout(()=>u.replaceChildren(),4e3)}};return s`<div class="copyable">
    <pre tabindex="0" role="region" aria-label=${e}>${r()}</pre>
    <p class="row">
      <button class="button" @click=${a}>${y("code")}${i.copy}</button>
      <span class="muted" role="status"></span>
    </p>
  </div>`}function W(e,t,n){return s`<label class="row tick keep" aria-busy=${e.isBusy}>
      <input type="checkbox" .checked=${c(e.isOn)}
        @change=${({target:i})=>n(i.checked)} />${t.label}
    </label>
    ${e.trouble?s`<p class="notice" role="alert">${t.failed}</p>`:g}`}function X(e,t,n,i="numeric"){return s`<div class="scroll" tabindex="0" role="region" aria-label=${e}><table>
    <thead><tr>${t.map(r=>s`<th scope="col" class=${i}>${r}</th>`)}</tr></thead>
    <tbody>${n.map(r=>s`<tr>${r.map(l=>s`<td class=${i}>${l}</td>`)}</tr>`)}</tbody>
  </table></div>`}var f=[[86400,"day"],[3600,"hour"],[60,"minute"],[1,"second"]];function F(e){return f.find(([t])=>e%t===0)??[1,"second"]}function ee(e){let[t,n]=F(e);return`${e/t}${n[0]}`}function te(e,t){let[n,i]=F(e);return t.duration(e/n,i)}function V(e,t,n){if(e<0)return`\u2212${V(-e,t,n)}`;if(e>86400&&e<2*86400&&e%3600===0)return t.duration(e/3600,"hour",n);let i=f.findIndex(([d])=>e>=d),[r,l]=f[i]??[86400,"day"],a=t.duration(Math.floor(e/r),l,n);if(e%r===0)return a;let[o,u]=f[i+1]??[1,"second"];return e%o!==0?V(Math.ceil(e/o)*o,t,n):`${a} ${t.duration(e%r/o,u,n)}`}var re=m`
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
`;var se=m`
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
`;function p(e){return t=>{if(!e(t))throw new TypeError("This is not saved work.");return t}}var T=p(e=>e instanceof Object&&!Array.isArray(e)),D=p(e=>typeof e=="string"),ue=p(e=>typeof e=="boolean"),pe=e=>p(t=>e.test(D(t))),ce=e=>p(t=>typeof t=="number"&&t>=0&&t<=e),de=e=>p(t=>e.includes(t));function me(e){return t=>t===void 0?void 0:e(t)}function fe(e){return t=>t===null?null:e(t)}function ge(e){return t=>p(Array.isArray)(t).map(n=>e(n))}function he(e){return t=>Object.fromEntries(Object.entries(T(t)).map(([n,i])=>[n,e(i)]))}function be(e){return t=>{let n=Object.entries(e).map(([i,r])=>[i,r(T(t)[i])]);return Object.fromEntries(n.filter(([,i])=>i!==void 0))}}var R=class{#t;#n;#e;#i=Promise.resolve();constructor(t,n){this.#t=t,this.#n=n}get isOn(){return this.#e?this.#e.files!==void 0:this.#t.keepsFiles}get isBusy(){return this.#e!==void 0}keep(t){let n={files:t};[this.#e,this.trouble]=[n,void 0],this.#i=this.#i.then(async()=>{let i=t&&await this.#t.keepFiles(t);(!t||i)&&await this.#t.forgetFiles(),this.#e===n&&([this.#e,this.trouble]=[void 0,i]),this.#n()}),this.#n()}leave(){this.#e&&this.keep(void 0),this.trouble=void 0}};export{O as a,E as b,f as c,ee as d,te as e,V as f,h as g,v as h,C as i,S as j,$ as k,z as l,B as m,K as n,U as o,Y as p,Q as q,G as r,N as s,A as t,J as u,W as v,X as w,D as x,ue as y,pe as z,ce as A,de as B,me as C,fe as D,ge as E,he as F,be as G,R as H,re as I,se as J};
