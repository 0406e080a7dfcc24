import{a as d,c as r,f as c,i as u,r as o}from"./chunk-4EDN64QK.js";function p(e){return e.target.value}function m(e){return Object.entries(e)}function g(e,n){return e.map(([t,a])=>r`<option value=${t} .selected=${o(t===n)}>${a}</option>`)}function f(e,n,t,a){return r`<label class="field"><span>${e}</span>
    <select @change=${i=>a(p(i))}>${g(n,t)}</select>
  </label>`}function w(e,n,t,{placeholder:a="",list:i=""}={}){return r`<label class="field"><span>${e}</span>
    <input .value=${n??""} placeholder=${a} list=${i||c} autocapitalize="off"
      spellcheck="false" @input=${s=>t(p(s).trim()?p(s):void 0)} />
  </label>`}function $(e,n,{min:t,max:a},i){return r`<label class="field"><span>${e}</span>
    <input type="number" step="any" min=${t} max=${a} .value=${n??""} @change=${({target:l})=>l.reportValidity()&&i(l.value||void 0)} />
  </label>`}function y(e,n,t,a){let i=([s,l])=>r`<label>
    <input class="unseen" type="radio" name=${e} .checked=${o(s===t)} @change=${()=>a(s)} />
    ${l}
  </label>`;return r`<div class="field wide" role="radiogroup" aria-label=${e}>
    <span aria-hidden="true">${e}</span>
    <div class="segments">${m(n).map(i)}</div>
  </div>`}function v(e,n){return r`<button class="button" @click=${n}>${e}</button>`}function k({session:e,say:n}){let t=i=>`${i} (${n.warehouse.untested})`,a={duckdb:"DuckDB",postgres:"PostgreSQL",snowflake:t("Snowflake"),bigquery:t("BigQuery"),spark:t("Spark SQL")};return f(n.warehouse.dialect,m(a),e.dialect,i=>e.setDialect(i))}function V(e,n,{takeaways:t}){return r`<div class="copyable">
    <pre tabindex="0" role="region" aria-label=${e}>${n}</pre>
    <p class="row">
      <button class="button" @click=${async({currentTarget:i})=>{let[s,l]=[i.nextElementSibling,i.closest(".copyable")?.querySelector("pre")];if(!(!s||!l)){try{await navigator.clipboard.writeText(n),s.textContent=t.copied}catch{getSelection()?.selectAllChildren(l),s.textContent=t.copyByHand}setTimeout(()=>s.replaceChildren(),4e3)}}}>${u("code")}${t.copy}</button>
      <span class="muted" role="status"></span>
    </p>
  </div>`}function T(e,n,t,a="numeric"){return r`<div class="scroll" tabindex="0" role="region" aria-label=${e}><table>
    <thead><tr>${n.map(i=>r`<th scope="col" class=${a}>${i}</th>`)}</tr></thead>
    <tbody>${t.map(i=>r`<tr>${i.map(s=>r`<td class=${a}>${s}</td>`)}</tr>`)}</tbody>
  </table></div>`}var E=d`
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
`;export{p as a,m as b,g as c,f as d,w as e,$ as f,y as g,v as h,k as i,V as j,T as k,E as l};
