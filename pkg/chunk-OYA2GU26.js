import{m as b,n as f}from"./chunk-CZDUE5D2.js";import{j as h}from"./chunk-J34SCU6D.js";import{c as a,f as u}from"./chunk-HUFLUWN3.js";var S={read:"down",skipped:"dash","left-out":"wrong",added:"plus",replaced:"swap",kept:"dash",stale:"warning",extra:"warning",missing:"wrong"},T=["left-out","stale","extra","missing"],I=5,x=["integer","decimal","double"];function q(t){return t.step.focus?a`<section class="rows">
    <div class="heading" role="heading" aria-level=${t.headingLevel+1}>${t.say.rows.heading}</div>
    ${$("source",t)}${$("batch",t)}${$("table",t)}
  </section>`:u}function $(t,s){let o=s.step.focus?.[t];if(!o)return u;let e=s.say.rows;return a`<div class="stage ${t}">
    <p class="caption">
      <strong>${e[t]}</strong> ${t==="batch"?u:f(o.name)}
      <span class="muted">${e[`${t}Hint`]}</span>
    </p>
    ${y(s.narrow?j(F(t,s),o):o,e[t],s)}
  </div>`}function F(t,{step:{focus:s}}){let o=(s?.drift.rows??[]).flatMap(({columns:i,found:p,expected:l})=>p&&l?i.filter((c,d)=>p[d]!==l[d]):[]),e=s?.timeline?.column??[];return(t==="table"?[o,e]:[e,o]).flat()}function j(t,s){let o=t.map(l=>s.columns.findIndex(c=>c.name===l)),e=[...new Set([0,...o,...s.columns.keys()])],i=l=>e.flatMap(c=>c in l?[l[c]]:[]),p=s.rows.map(l=>({...l,cells:i(l.cells)}));return{...s,columns:i(s.columns),rows:p}}function z(t,s){let o=s.text(t.label),e=t.error?b(t.error):a`<p class="muted">${s.say.rows.absent}</p>`;return a`<details class="shown">
    <summary>${o}</summary>
    ${t.rows?y(t.rows,o,s,t.currencies):e}
  </details>`}function y(t,s,o,e){let{say:i,format:p}=o;if(t.rows.length===0)return a`<p class="empty muted">${i.rows.empty}</p>`;let l=e?void 0:o.step.focus?.timeline?.column,c=t.columns.map(({name:n,type:r})=>`${x.includes(r)?"numeric":""} ${n===l?"filtered":""}`),d=(n,r)=>{if(n===null)return a`<i class="muted">null</i>`;let m=e?.[r];return m?p.money(n,m):e&&t.columns[r]?.type==="date"?p.time(n):n},R=({cells:n,fate:r})=>a`<tr class=${e?"":r}>
    ${e?u:a`<td class="fate">${h(S[r])} ${i.fates[r]}</td>`}
    ${n.map((m,g)=>a`<td class=${c[g]??""}>${d(m,g)}</td>`)}
  </tr>`,w=({fate:n,repeated:r})=>t.rows.length>I&&(r||T.includes(n))?0:1,v=[...t.rows].sort((n,r)=>w(n)-w(r)),M=t.rows.length<t.total;return a`<div class="scroll" tabindex="0" role="group" aria-label=${s}>
      <table aria-label=${s}>
        <thead><tr>
          ${e?u:a`<th scope="col" class="fate"><span class="unseen">${i.rows.fate}</span></th>`}
          ${t.columns.map(({name:n},r)=>a`<th scope="col" class=${c[r]??""}>${f(n)}</th>`)}
        </tr></thead>
        <tbody>${v.map(R)}</tbody>
      </table>
    </div>
    ${M?a`<p class="partial">${i.rows.some(t.rows.length,t.total)}</p>`:u}`}export{S as a,x as b,q as c,$ as d,z as e};
