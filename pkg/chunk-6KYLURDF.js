import{j as g,l as p}from"./chunk-X2CZKAKF.js";import{c as e,f as l,i as w}from"./chunk-4EDN64QK.js";var x={read:"down",skipped:"dash","left-out":"wrong",added:"plus",replaced:"swap",kept:"dash",stale:"warning",extra:"warning",missing:"wrong"},S=["left-out","stale","extra","missing"],M=5,F=["integer","decimal","double"];function O(t){return t.step.focus?e`<section class="rows">
    <div class="heading" role="heading" aria-level=${t.headingLevel+1}>${t.say.rows.heading}</div>
    ${u("source",t)}${u("batch",t)}${u("table",t)}
  </section>`:l}function u(t,r){let n=r.step.focus?.[t];if(!n)return l;let o=r.say.rows;return e`<div class="stage ${t}">
    <p class="caption">
      <strong>${o[t]}</strong> ${t==="batch"?l:p(n.name)}
      <span class="muted">${o[`${t}Hint`]}</span>
    </p>
    ${b(n,o[t],r)}
  </div>`}function k(t,r){let n=r.text(t.label),o=t.error?g(t.error):e`<p class="muted">${r.say.rows.absent}</p>`;return e`<details class="shown">
    <summary>${n}</summary>
    ${t.rows?b(t.rows,n,r,t.currencies):o}
  </details>`}function b(t,r,n,o){let{say:i,format:d}=n;if(t.rows.length===0)return e`<p class="empty muted">${i.rows.empty}</p>`;let h=o?void 0:n.step.focus?.timeline?.column,m=t.columns.map(({name:s,type:a})=>`${F.includes(a)?"numeric":""} ${s===h?"filtered":""}`),y=(s,a)=>{if(s===null)return e`<i class="muted">null</i>`;let c=o?.[a];return c?d.money(s,c):o&&t.columns[a]?.type==="date"?d.time(s):s},R=({cells:s,fate:a})=>e`<tr class=${o?"":a}>
    ${o?l:e`<td class="fate">${w(x[a])} ${i.fates[a]}</td>`}
    ${s.map((c,f)=>e`<td class=${m[f]??""}>${y(c,f)}</td>`)}
  </tr>`,$=({fate:s})=>t.rows.length>M&&S.includes(s)?0:1,v=[...t.rows].sort((s,a)=>$(s)-$(a)),T=t.rows.length<t.total;return e`<div class="scroll" tabindex="0" role="group" aria-label=${r}>
      <table aria-label=${r}>
        <thead><tr>
          ${o?l:e`<th scope="col" class="fate"><span class="unseen">${i.rows.fate}</span></th>`}
          ${t.columns.map(({name:s},a)=>e`<th scope="col" class=${m[a]??""}>${p(s)}</th>`)}
        </tr></thead>
        <tbody>${v.map(R)}</tbody>
      </table>
    </div>
    ${T?e`<p class="partial">${i.rows.some(t.rows.length,t.total)}</p>`:l}`}export{x as a,F as b,O as c,u as d,k as e};
