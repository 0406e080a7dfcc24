import{a as g,c as b}from"./chunk-ISX7XBW7.js";import{j as u}from"./chunk-J34SCU6D.js";import{c as n,f as c}from"./chunk-HUFLUWN3.js";import{e as p}from"./chunk-JJB2ZYUT.js";var f=class{#t;#e;#o;constructor(e,t){this.#t=e,this.#e=t}render(e,t,o){let s=(a,x,w)=>n`<button class="button" ?disabled=${!e} @click=${()=>o?o(a==="link"?"shareHeading":"embedHeading"):this.#t().then(m=>m&&w(m))}>
        ${u(a)} <span class="label">${x}</span>
      </button>`,{heading:i,lead:r,fields:d=[],hint:h,closed:v}=this.#o??{};return n`<div class="actions">
        ${s("link",t.share,a=>this.#s(a))}
        ${p?c:s("code",t.embed,a=>this.#i(a))}
      </div>
      <dialog aria-labelledby="dialog-heading" closedby="any" @close=${v}>
        <form method="dialog">
          <h2 id="dialog-heading">${i&&t[i]}</h2>
          ${r}
          ${d.map(a=>this.#a(a,t))}
          ${h?n`<p class="muted">${t[h]}</p>`:c}
          <button class="button">${t.close}</button>
        </form>
      </dialog>`}#a(e,t){return n`<div class="field">
      <label for=${e.label}>${t[e.label]}</label>
      <span class="muted" role="status">${e.status&&t[e.status]}</span>
      <button class="button" type="button" @click=${()=>this.copy(e)}>${t.copy}</button>
      <textarea id=${e.label} readonly rows="4" spellcheck="false" .value=${e.text}></textarea>
    </div>`}async#s(e){let t=$(e);try{let o=await e.fragment?.(t)??`#${await b(t)}`,s={label:"link",text:new URL(o,location.href).href},i=location.protocol==="file:"?"shareFile":y()?"shareLocal":"shareHint";this.show({heading:"shareHeading",fields:[s],hint:i}),await this.copy(s)}catch(o){if(!(o instanceof g))throw o;this.show({heading:"shareHeading",fields:[],hint:"tooLarge"})}}async#i(e){let o=await(await import("./embedding-UNNCC6TI.js").catch(()=>{}))?.snippets($(e),e.outcome.title,e.lab.src),s=["element","iframe"].flatMap(r=>{let d=o?.[r];return d?[{label:r,text:d}]:[]}),i=o?y()?"localOnly":void 0:"sectionFailed";this.show({heading:"embedHeading",fields:s,hint:i})}show(e){this.#o=e,this.#e(),document.querySelector("header dialog")?.showModal()}async copy(e){try{await navigator.clipboard.writeText(e.text),e.status="copied"}catch{let t=document.querySelector(`textarea#${e.label}`);t?.focus(),t?.select(),e.status="copyByHand"}this.#e()}};function y(){return["localhost","127.0.0.1","[::1]"].includes(location.hostname)}function $({lab:l,outcome:e,language:t}){let o=Object.keys(l.edits??{}).length>0?l.edits:void 0;return{lesson:l.lesson??void 0,vars:e.vars,step:e.step,lang:t,edits:o}}export{f as a,y as b,$ as c};
