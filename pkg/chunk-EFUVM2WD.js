import{a as n}from"./chunk-2PLTJOCC.js";import{a as g}from"./chunk-BDVQXFIX.js";import{d as m,f}from"./chunk-PFH7T4RG.js";import{a as d,c as s,f as c,i as p}from"./chunk-HUFLUWN3.js";import{c as h}from"./chunk-DPTGUJJS.js";import{a as u}from"./chunk-YMZOJ5MS.js";var l=class extends p{static{this.properties={draft:{attribute:!1},open:{attribute:!1},describe:{attribute:!1}}}static{this.styles=d`
    ${f}
    :host { display: block; color: var(--muted); font-size: 0.9rem; }
    :host([hidden]) { display: none; }
    p { display: flex; flex-wrap: wrap; align-items: center; gap: 0 0.9em; }
    .which { min-width: 0; max-width: 100%; overflow-wrap: anywhere; }
    label { display: flex; align-items: center; gap: 0.5em; white-space: nowrap; }
    select { min-width: 0; padding: 0.2em; text-overflow: ellipsis; }
    button { padding: 0.4em 0; border: 0; background: none; text-decoration: underline; text-underline-offset: 0.2em; cursor: pointer; }
    .choices { display: flex; gap: 0.9em; }
    .open { color: var(--ink); font-weight: 550; }
    @media (pointer: coarse) { button, select { min-height: 44px; } }
    @media print { :host { display: none; } }
  `}#e=new m(this);#o;#i;connectedCallback(){super.connectedCallback(),this.#i=u.watch(()=>this.requestUpdate())}disconnectedCallback(){super.disconnectedCallback(),this.#i?.()}render(){let e=n[this.#e.value],t=this.draft?.others()??[],o=t.find(({id:i})=>i===this.#o)??t[0];if(this.hidden=!o,!o)return c;let r=({target:i})=>{this.#o=i.value,this.requestUpdate()},a=i=>s`<option value=${i.id} .selected=${i===o}>${this.#t(i)}</option>`;return s`<p>
      ${t.length>1?s`<label class="which">${e.offer} <select @change=${r}>${t.map(a)}</select></label>`:s`<span class="which">${e.offer} ${this.#t(o)}</span>`}
      <span class="choices">
        <button class="open" @click=${()=>this.#s(o)}>${e.open}</button>
        <button @click=${()=>this.#a(o)}>${e.discard}</button>
      </span>
    </p>`}#t({at:e,work:t}){let o=e-new Date(e).getTimezoneOffset()*6e4,r={day:"numeric",month:"short",hour:"2-digit",minute:"2-digit"},a=this.#e.value;return[this.describe?.(t,a),h(a).date(o,r)].filter(Boolean).join(" \xB7 ")}#s(e){let t=this.draft?.take(e);t!==void 0&&this.open?.(t)}async#a(e){let{discarding:t}=n[this.#e.value];await g({...t,text:this.#t(e)})&&this.draft?.discard(e)}};customElements.define("lookback-offer",l);
