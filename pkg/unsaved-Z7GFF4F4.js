import{a as p}from"./chunk-WHYNAY3G.js";import{a as u}from"./chunk-2PLTJOCC.js";import"./chunk-BDVQXFIX.js";import"./chunk-R2Y2PZWG.js";import"./chunk-32J3I3MS.js";import{d,f as m}from"./chunk-PFH7T4RG.js";import{a as l,c as n,f as a,i as c}from"./chunk-HUFLUWN3.js";import"./chunk-IUXIRYR3.js";import"./chunk-YMZOJ5MS.js";var g=24,i=class extends c{static{this.properties={trouble:{}}}static{this.styles=l`
    ${m}
    details, details[open] { padding: 0; border: 0; }
    details > summary { min-height: 0; padding: 0.2em 0; font-size: 1em; }
    details > p { margin: 0.5em 0; }
  `}#t=new d(this);#e=new ResizeObserver(()=>{document.documentElement.style.scrollPaddingBottom=`${this.offsetHeight+g}px`,s()});connectedCallback(){super.connectedCallback(),this.#e.observe(this),addEventListener("input",s)}disconnectedCallback(){super.disconnectedCallback(),this.#e.disconnect(),removeEventListener("input",s),document.documentElement.style.scrollPaddingBottom=""}render(){let o=this.#t.value,t=u[o].unsaved,r=n`<p>${t.room}</p>
      <button class="button" @click=${()=>p(o)}>${t.afresh}</button>`;return n`<p><slot></slot></p>
      <details @mousedown=${f}>
        <summary>${t.remedies}</summary>
        <p>${t.keep}</p>
        ${this.trouble==="full"?r:a}
      </details>`}};function f(e){e.preventDefault()}function s(){let e=document.activeElement;for(;e?.shadowRoot?.activeElement;)e=e.shadowRoot.activeElement;if(!e?.matches(":read-write"))return;let t=(e.getRootNode().getSelection?.()??getSelection())?.focusNode;([...e.children].find(v=>v.contains(t??null))??e).scrollIntoView({block:"nearest"})}customElements.define("lookback-unsaved",i);
