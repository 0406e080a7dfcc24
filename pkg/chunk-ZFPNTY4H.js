import{j as g,l as p}from"./chunk-QFLMQ7MG.js";import{c as o,f as l,i as w}from"./chunk-KXVJ6E7O.js";var x={read:"down",skipped:"dash","left-out":"wrong",added:"plus",replaced:"swap",kept:"dash",stale:"warning",extra:"warning",missing:"wrong"},S=["left-out","stale","extra","missing"],M=5,F=["integer","decimal","double"];function O(t){return t.step.focus?o`<section class="rows">
    <div class="heading" role="heading" aria-level=${t.headingLevel+1}>${t.say.rows.heading}</div>
    ${u("source",t)}${u("batch",t)}${u("table",t)}
  </section>`:l}function u(t,r){let n=r.step.focus?.[t];if(!n)return l;let a=r.say.rows;return o`<div class="stage ${t}">
    <p class="caption">
      <strong>${a[t]}</strong> ${t==="batch"?l:p(n.name)}
      <span class="muted">${a[`${t}Hint`]}</span>
    </p>
    ${b(n,a[t],r)}
  </div>`}function k(t,r){let n=r.text(t.label),a=t.error?g(t.error):o`<p class="muted">${r.say.rows.absent}</p>`;return o`<details class="shown">
    <summary>${n}</summary>
    ${t.rows?b(t.rows,n,r,t.currencies):a}
  </details>`}function b(t,r,n,a){let{say:i,format:d}=n;if(t.rows.length===0)return o`<p class="empty muted">${i.rows.empty}</p>`;let h=a?void 0:n.step.focus?.timeline?.column,m=t.columns.map(({name:s,type:e})=>`${F.includes(e)?"numeric":""} ${s===h?"filtered":""}`),y=(s,e)=>{if(s===null)return o`<i class="muted">null</i>`;let c=a?.[e];return c?d.money(s,c):a&&t.columns[e]?.type==="date"?d.time(s):s},R=({cells:s,fate:e})=>o`<tr class=${a?"":e}>
    ${a?l:o`<td class="fate">${w(x[e])} ${i.fates[e]}</td>`}
    ${s.map((c,f)=>o`<td class=${m[f]??""}>${y(c,f)}</td>`)}
  </tr>`,$=({fate:s,repeated:e})=>t.rows.length>M&&(e||S.includes(s))?0:1,v=[...t.rows].sort((s,e)=>$(s)-$(e)),T=t.rows.length<t.total;return o`<div class="scroll" tabindex="0" role="group" aria-label=${r}>
      <table aria-label=${r}>
        <thead><tr>
          ${a?l:o`<th scope="col" class="fate"><span class="unseen">${i.rows.fate}</span></th>`}
          ${t.columns.map(({name:s},e)=>o`<th scope="col" class=${m[e]??""}>${p(s)}</th>`)}
        </tr></thead>
        <tbody>${v.map(R)}</tbody>
      </table>
    </div>
    ${T?o`<p class="partial">${i.rows.some(t.rows.length,t.total)}</p>`:l}`}export{x as a,F as b,O as c,u as d,k as e};
