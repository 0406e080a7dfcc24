import{a as u,c as s,f as o,i as m,r as p}from"./chunk-KXVJ6E7O.js";function c(e){return e.target.value}function g(e){return Object.entries(e)}function f(e,t){return e.map(([n,a])=>s`<option value=${n} .selected=${p(n===t)}>${a}</option>`)}function h(e,t,n,a){return s`<label class="field"><span>${e}</span>
    <select @change=${i=>a(c(i))}>${f(t,n)}</select>
  </label>`}function w(e,t,n,{placeholder:a="",list:i="",waits:r=!1}={}){let l=d=>n(c(d).trim()?c(d):void 0);return s`<label class="field"><span>${e}</span>
    <input .value=${t??""} placeholder=${a} list=${i||o} autocapitalize="off"
      spellcheck="false" @input=${r?o:l} @change=${r?l:o} />
  </label>`}function y(e,t){return s`<datalist id=${e}>${t.map(n=>s`<option value=${n}></option>`)}</datalist>`}function v(e,t,{min:n,max:a},i){return s`<label class="field"><span>${e}</span>
    <input type="number" step="any" min=${n} max=${a} .value=${t??""} @change=${({target:l})=>l.reportValidity()&&i(l.value||void 0)} />
  </label>`}function T(e,t,n,a){let i=([r,l])=>s`<label>
    <input class="unseen" type="radio" name=${e} .checked=${p(r===n)} @change=${()=>a(r)} />
    ${l}
  </label>`;return s`<div class="field wide" role="radiogroup" aria-label=${e}>
    <span aria-hidden="true">${e}</span>
    <div class="segments">${g(t).map(i)}</div>
  </div>`}function k(e,t){return s`<button class="button" @click=${t}>${e}</button>`}function V(e,t){return s`<button class="shortcut" @click=${({currentTarget:a})=>{let i=a.closest(".page")?.querySelector(t);i?.scrollIntoView({block:"center"}),i?.focus()}}>${e}</button>`}function R({session:e,say:t}){let n=i=>`${i} (${t.warehouse.untested})`,a={duckdb:"DuckDB",postgres:"PostgreSQL",snowflake:n("Snowflake"),bigquery:n("BigQuery"),spark:n("Spark SQL")};return h(t.warehouse.dialect,g(a),e.dialect,i=>e.setDialect(i))}function S(e,t,{takeaways:n}){return s`<div class="copyable">
    <pre tabindex="0" role="region" aria-label=${e}>${t}</pre>
    <p class="row">
      <button class="button" @click=${async({currentTarget:i})=>{let[r,l]=[i.nextElementSibling,i.closest(".copyable")?.querySelector("pre")];if(!(!r||!l)){try{await navigator.clipboard.writeText(t),r.textContent=n.copied}catch{getSelection()?.selectAllChildren(l),r.textContent=n.copyByHand}setTimeout(()=>r.replaceChildren(),4e3)}}}>${m("code")}${n.copy}</button>
      <span class="muted" role="status"></span>
    </p>
  </div>`}function E(e,t,n,a="numeric"){return s`<div class="scroll" tabindex="0" role="region" aria-label=${e}><table>
    <thead><tr>${t.map(i=>s`<th scope="col" class=${a}>${i}</th>`)}</tr></thead>
    <tbody>${n.map(i=>s`<tr>${i.map(r=>s`<td class=${a}>${r}</td>`)}</tr>`)}</tbody>
  </table></div>`}var z=u`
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
`;export{c as a,g as b,f as c,h as d,w as e,y as f,v as g,T as h,k as i,V as j,R as k,S as l,E as m,z as n};
