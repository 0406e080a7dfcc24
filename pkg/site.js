import{a as Y}from"./chunk-BTS6RVQ2.js";import"./chunk-E76O7M6A.js";import{a as J}from"./chunk-GOMX5KJM.js";import"./chunk-NPCB7VE3.js";import"./chunk-E65YMDUX.js";import{b as V}from"./chunk-UZGP26EC.js";import{a as O,b as h,c as E,d as A,e as q,f as P}from"./chunk-LYVHFBWS.js";import"./chunk-ZFPNTY4H.js";import{j as W}from"./chunk-QFLMQ7MG.js";import{a as H,c as s,f as c,g as u,h as C,i as b,r as _}from"./chunk-KXVJ6E7O.js";import{a as I,c as D}from"./chunk-QPISMVTI.js";import"./chunk-2J47TH5A.js";import{c as U,d as B,h as N}from"./chunk-6MXTI35S.js";import{b as f}from"./chunk-SXONHF7C.js";import"./chunk-DUWL2PS5.js";var he={workshop:"Workshop",sections:"Sections",language:"Language",largeText:"Large text, for a projector",share:"Share",embed:"Embed",close:"Close",copy:"Copy",copied:"Copied",copyByHand:"Selected: copy it with your keyboard",shareHeading:"Share what is on screen",link:"Link",shareHint:"The link holds the controls, the step and the language. Nothing is stored on a server.",shareFile:"This link works on this computer only. Others can add the part from # onward to the address of their own copy. For a link that opens anywhere, put this file on a website and share from there.",shareLocal:"This link works on this computer only. For one that opens anywhere, download the offline file, put it on a website and share from there.",embedHeading:"Embed what is on screen",element:"In a page or a docs site",iframe:"Where scripts are not allowed",localOnly:"This address works on this computer only. To publish, run lookback pack and copy its folder to your site.",privacy:"Everything runs in your browser. Nothing is sent anywhere.",offline:"Download for offline use",project:"Download the dbt project",replay:"To replay it on real dbt, unzip it and run this in its folder:",downloadFailed:"The file could not be made.",sectionFailed:"This section could not be downloaded. Check the connection, then reload the page.",edited:"This link changes the scenario\u2019s files, so what follows comes from its sender:",original:"Open the original",links:{damaged:"This link is cut short or damaged. Ask for it again, and copy all of it.","too-large":"This link expands to more than 1 MB, so it was not opened.",newer:"This link was made by a later version of Lookback. Open it on the site that it came from.",unfit:"This link names a lesson, a control or a step that this site does not have.",instead:"Here is the starting state instead."}},ge={workshop:"Atelier",sections:"Rubriques",language:"Langue",largeText:"Grands caract\xE8res, pour un projecteur",share:"Partager",embed:"Int\xE9grer",close:"Fermer",copy:"Copier",copied:"Copi\xE9",copyByHand:"S\xE9lectionn\xE9\xA0: copiez-le au clavier",shareHeading:"Partager ce qui est \xE0 l\u2019\xE9cran",link:"Lien",shareHint:"Le lien contient les r\xE9glages, l\u2019\xE9tape et la langue. Rien n\u2019est enregistr\xE9 sur un serveur.",shareFile:"Ce lien ne fonctionne que sur cet ordinateur. Chacun peut ajouter la partie qui commence par # \xE0 l\u2019adresse de sa propre copie. Pour un lien valable partout, d\xE9posez ce fichier sur un site et partagez depuis celui-ci.",shareLocal:"Ce lien ne fonctionne que sur cet ordinateur. Pour un lien valable partout, t\xE9l\xE9chargez la version hors ligne, d\xE9posez-la sur un site et partagez depuis celui-ci.",embedHeading:"Int\xE9grer ce qui est \xE0 l\u2019\xE9cran",element:"Dans une page ou un site de documentation",iframe:"L\xE0 o\xF9 les scripts sont interdits",localOnly:"Cette adresse ne fonctionne que sur cet ordinateur. Pour publier, lancez lookback pack et copiez son dossier sur votre site.",privacy:"Tout s\u2019ex\xE9cute dans votre navigateur. Rien n\u2019est envoy\xE9 ailleurs.",offline:"T\xE9l\xE9charger la version hors ligne",project:"T\xE9l\xE9charger le projet dbt",replay:"Pour le rejouer sur le vrai dbt, d\xE9compressez-le et lancez dans son dossier\xA0:",downloadFailed:"Le fichier n\u2019a pas pu \xEAtre cr\xE9\xE9.",sectionFailed:"Le t\xE9l\xE9chargement de cette rubrique a \xE9chou\xE9. V\xE9rifiez la connexion, puis rechargez la page.",edited:"Ce lien modifie les fichiers du sc\xE9nario\xA0; ce qui suit vient donc de son exp\xE9diteur\xA0:",original:"Ouvrir l\u2019original",links:{damaged:"Ce lien est tronqu\xE9 ou ab\xEEm\xE9. Redemandez-le, et copiez-le en entier.","too-large":"Ce lien d\xE9passe 1\xA0Mo une fois d\xE9compress\xE9\xA0: il n\u2019a pas \xE9t\xE9 ouvert.",newer:"Ce lien vient d\u2019une version plus r\xE9cente de Lookback. Ouvrez-le sur son site d\u2019origine.",unfit:"Ce lien d\xE9signe une le\xE7on, un r\xE9glage ou une \xE9tape que ce site n\u2019a pas.",instead:"Voici l\u2019\xE9tat de d\xE9part \xE0 la place."}},p={en:he,fr:ge};var m=class extends Error{constructor(t){super(`The link cannot be opened: ${t}.`);this.fault=t}},G=1,z=1e6;async function M(n){let e=new Blob([JSON.stringify(n)]);if(e.size>z)throw new m("too-large");let t=await new Response(e.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer(),o=U(new Uint8Array(t)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","");return`v${G}.${o}`}async function K(n){let[,e,t=""]=/^v(\d+)(?:\.(.*))?$/s.exec(n)??[];if(e){if(Number(e)>G)throw new m("newer");try{let o=t.replace(/%(20|0A|0D)|[\s.,;:!?)\]]/gi,"").replaceAll("-","+").replaceAll("_","/");return be(JSON.parse(await fe(B(o))))}catch(o){throw o instanceof m?o:new m("damaged")}}}async function fe(n){let t=0,o=new ReadableStream({pull(i){if(t>=n.length)return i.close();i.enqueue(n.subarray(t,t+1024)),t+=1024}}),r=0,a=new TransformStream({transform(i,l){r+=i.length,r>z?l.error(new m("too-large")):l.enqueue(i)}});try{return await new Response(o.pipeThrough(new DecompressionStream("deflate")).pipeThrough(a)).text()}catch{throw new m(r>z?"too-large":"damaged")}}function be(n){if(!j(n,()=>!0))throw new m("damaged");let{lesson:e,vars:t,step:o,lang:r,edits:a}=n,i=d=>typeof d=="string";if(!((e===void 0||i(e))&&(r===void 0||i(r))&&(o===void 0||Number.isInteger(o))&&(t===void 0||j(t,i))&&(a===void 0||j(a,d=>d===null||i(d)))))throw new m("damaged");return{lesson:e,vars:t,step:o,lang:r,edits:a}}function j(n,e){return typeof n=="object"&&n!==null&&!Array.isArray(n)&&Object.values(n).every(e)}async function y(){try{let n=await K(location.hash.slice(1));return n?.lesson===void 0||N().includes(n.lesson)?{link:n}:{fault:"unfit"}}catch(n){if(n instanceof m)return{fault:n.fault};throw n}}function k(n,e,t){let o=n.cloneNode(!0);return e&&(e.lesson&&(o.removeAttribute("src"),o.setAttribute("lesson",e.lesson)),Object.assign(o,{vars:e.vars,step:e.step,edits:e.edits}),o.addEventListener("lookback-error",({detail:r})=>r.code==="attribute"&&t())),o}function w({link:n,fault:e},t){if(e)return s`<p class="notice link" role="alert">${t.links[e]} ${t.links.instead}</p>`;let o=Object.keys(n?.edits??{});return o.length===0?c:s`<div class="notice link">
    <p>${t.edited} <code>${o.join(", ")}</code></p>
    <a href="#">${t.original}</a>
  </div>`}var Z="lookback.language",Q="lookback.text";function L(){return[v(e=>e.getItem(Z)),...navigator.languages].map(h).find(Boolean)??"en"}function X(n){v(e=>e.setItem(Z,n))}function ee(){return v(n=>n.getItem(Q))==="large"}function te(n){v(e=>e.setItem(Q,n?"large":"usual"))}function v(n){try{return n(localStorage)}catch{return}}var ye=["lesson","vars","step","theme","panels"];function ne(n,e){let t=new URLSearchParams(location.search);t.has("lesson")&&e.removeAttribute("src");for(let[a,i]of t)ye.includes(a)&&e.setAttribute(a,i);document.documentElement.dataset.theme=t.get("theme")??"auto";let o=a=>{let i=h(t.get("lang")??a.link?.lang)??L();document.documentElement.lang=i;let l=k(e,a.link,()=>o({fault:"unfit"}));u([w(a,p[i]),l],n)},r=async()=>o(await y());addEventListener("hashchange",r),r()}var ke={en:["Edit the models and the rows","Loading\u2026","The editor could not be downloaded."],fr:["Modifier les mod\xE8les et les lignes","Chargement\u2026","L\u2019\xE9diteur n\u2019a pas pu \xEAtre t\xE9l\xE9charg\xE9."]},oe=new WeakMap;function ae(n){let e=oe.get(n)??new x(n);return oe.set(n,e),e.hidden=n.hidden,e}var x=class extends C{#t=new A(this);#n;#i;#e;constructor(e){super(),this.#n=e,e.addEventListener("lookback-outcome",({detail:t})=>{this.#i=t,this.requestUpdate()}),e.addEventListener("lookback-error",()=>this.requestUpdate())}createRenderRoot(){return this}render(){let[e,t,o]=ke[this.#t.value],r=this.#e??c;return s`<details @toggle=${()=>this.#o()}>
      <summary>${e}</summary>
      ${r instanceof HTMLElement?s`<p class="brief">${this.#n.brief()}</p>`:c}
      ${typeof r=="string"?s`<p role="status" class="muted">${r==="failed"?o:t}</p>`:r}
    </details>`}async#o(){if(!(this.#e&&this.#e!=="failed")){this.#e="loading",this.requestUpdate();try{let[{LookbackWorkbench:e},t]=await Promise.all([import("./element-ZFWESMNV.js"),D(this.#n)]),o=Object.assign(new e,{files:t,edits:this.#n.edits});Y(o,this.#n,this.#i),this.#e=o}catch{this.#e="failed"}this.requestUpdate()}}};customElements.define("lookback-workbench-panel",x);var $=class{#t;#n;#i;#e;constructor(e){this.#t=e}render(e){let t=p[e.language],o=(r,a)=>s`<button class="button" aria-busy=${this.#n===a} @click=${()=>this.#o(a,e)}>
        ${b("download")} ${r}
      </button>`;return s`
      <p class="muted">${t.privacy}</p>
      ${f?c:o(t.offline,we)}
      ${o(t.project,re)}
      ${this.#i===re?s`<p class="muted next">${t.replay} <code>python3 replay</code></p>`:c}
      ${this.#e===void 0?c:s`<div class="notice" role="alert"><p>${t.downloadFailed}</p>${W(this.#e)}</div>`}`}async#o(e,t){if(this.#n!==e){this.#n=e,this.#e=void 0,this.#t();try{J(...await e(t)),this.#i=e}catch(o){this.#e=V(o).message}this.#n=void 0,this.#t()}}},we=async({lab:n})=>{let{offlineCopyOf:e}=await import("./offline-5BCH2XDR.js");return["lookback.html",await e(n)]},re=async({lab:n,outcome:e})=>{let{exportZip:t}=await import("./zip-GYXWF3BH.js"),o=t(n.lesson??"scenario",await I(n),e.vars);return[o.name,o]};var ie=[{id:"lessons",label:{en:"Lessons",fr:"Le\xE7ons"},create:async()=>new(await import("./element-RF7UJPS3.js")).LookbackCourse},{id:"your-data",label:{en:"Your data",fr:"Vos donn\xE9es"},create:async()=>new(await import("./element-VABBA3RL.js")).LookbackAdvisor},{id:"your-model",label:{en:"Your model",fr:"Votre mod\xE8le"},create:async()=>new(await import("./element-EVLIV6SK.js")).LookbackModel}];function se(n,{lesson:e,vars:t={},step:o,lang:r},a){let i={lesson:e,src:a,vars:Object.keys(t).length>0?JSON.stringify(t):void 0,step:o,lang:r};return`${R("script",{type:"module",src:n.href})}
${R("lookback-lab",i)}`}function le(n,e){return R("iframe",{src:n.href,title:e,width:"100%",height:600,frameborder:0,loading:"lazy"})}function R(n,e){let t=Object.entries(e).flatMap(([o,r])=>r===void 0?[]:[` ${o}=${Le(String(r))}`]);return`<${n}${t.join("")}></${n}>`}function Le(n){let e=n.replace(/[&<>']|\{(?=[{%#])/g,t=>`&#${t.charCodeAt(0)};`);return n.includes('"')?`'${e}'`:`"${e}"`}var S=class{#t;#n;constructor(e){this.#t=e}render(e,t){let o=(l,d,ue)=>s`<button class="button" ?disabled=${!e} @click=${()=>e&&ue(e)}>
        ${b(l)} <span class="label">${d}</span>
      </button>`,{heading:r,fields:a=[],hint:i}=this.#n??{};return s`<div class="actions">
        ${o("link",t.share,l=>this.#e(l))}
        ${f?c:o("code",t.embed,l=>this.#o(l))}
      </div>
      <dialog aria-labelledby="dialog-heading" closedby="any">
        <form method="dialog">
          <h2 id="dialog-heading">${r&&t[r]}</h2>
          ${a.map(l=>this.#i(l,t))}
          ${i?s`<p class="muted">${t[i]}</p>`:c}
          <button class="button">${t.close}</button>
        </form>
      </dialog>`}#i(e,t){return s`<div class="field">
      <label for=${e.label}>${t[e.label]}</label>
      <span class="muted" role="status">${e.status&&t[e.status]}</span>
      <button class="button" type="button" @click=${()=>this.#m(e)}>${t.copy}</button>
      <textarea id=${e.label} readonly rows="4" spellcheck="false" .value=${e.text}></textarea>
    </div>`}async#e(e){let t=new URL(e.fragment??`#${await M(de(e))}`,location.href);history.replaceState(null,"",t);let o={label:"link",text:t.href},r=location.protocol==="file:"?"shareFile":ce()?"shareLocal":"shareHint";this.#n={heading:"shareHeading",fields:[o],hint:r},this.#c(),await this.#m(o)}async#o(e){let t=de(e),{src:o}=e.lab,r=[];if(!t.edits||!t.lesson){let a=new URL("lookback-lab.js",import.meta.url),i=o?new URL(o,document.baseURI).href:void 0;r.push({label:"element",text:se(a,t,i)})}if(t.lesson){let a=new URL(`embed.html#${await M(t)}`,import.meta.url);r.push({label:"iframe",text:le(a,e.outcome.title)})}this.#n={heading:"embedHeading",fields:r,hint:ce()?"localOnly":void 0},this.#c()}#c(){this.#t(),document.querySelector("header dialog")?.showModal()}async#m(e){try{await navigator.clipboard.writeText(e.text),e.status="copied"}catch{let t=document.querySelector(`textarea#${e.label}`);t?.focus(),t?.select(),e.status="copyByHand"}this.#t()}};function ce(){return["localhost","127.0.0.1","[::1]"].includes(location.hostname)}function de({lab:n,outcome:e,language:t}){let o=Object.keys(n.edits??{}).length>0?n.edits:void 0;return{lesson:n.lesson??void 0,vars:e.vars,step:e.step,lang:t,edits:o}}var T=class{#t;#n=document.createElement("header");#i=document.createElement("footer");#e;#o=new Map;#c=new WeakMap;#m=new S(()=>this.#s());#h=new $(()=>this.#s());#a;#l;#p=!1;#r=L();#d=ee();constructor(e,[t,...o]){this.#t=e,this.#a=me(t,o.length===0),this.#l={entry:this.#a};let r=ie.filter(({id:a})=>a!=="lessons"||e.dataset.course!=="");this.#e=[this.#a,...o.map(a=>me(a,!1)),...r]}start(){this.#t.before(this.#n),this.#t.after(this.#i),this.#t.addEventListener("lookback-outcome",({target:o,detail:r})=>{o&&this.#c.set(o,r),this.#s()}),this.#t.addEventListener("lookback-section",()=>this.#s());let{opens:e}=this.#t.dataset;e&&!location.hash&&history.replaceState(null,"",`#${e}`);let t=async()=>this.#u(await y());addEventListener("hashchange",t),t()}async#u(e){let{link:t}=e,o=t?.lesson??location.hash.slice(1).split(/[/?]/)[0],r=this.#e.find(i=>i.id===o&&(i.written||!t)),a=r??this.#e[0];if((t||!r)&&(this.#l.link&&this.#o.delete(this.#l.entry),this.#l={...e,entry:a}),t&&a.written){let i=k(a.written,t,()=>this.#u({fault:"unfit"}));this.#o.set(a,i)}if(this.#a=a,this.#r=h(t?.lang??/[?&]lang=(\w+)/.exec(location.hash)?.[1])??this.#r,this.#p=!1,!this.#o.has(a))try{let i=await a.create();this.#o.has(a)||this.#o.set(a,i)}catch{this.#p=!0}this.#s()}#g(){let e=this.#o.get(this.#a);if(!this.#a.written)return e?.onScreen;let t=e&&this.#c.get(e);return t?{lab:e,outcome:t,language:this.#r}:null}#s(){let e=p[this.#r],t=this.#g(),r=(this.#o.get(this.#a)?.heading??t?.outcome.title)||E(this.#a.label,this.#r);document.documentElement.classList.toggle("large",this.#d),document.documentElement.lang!==this.#r&&(document.documentElement.lang=this.#r),document.title=`${r} \xB7 Lookback`;for(let[l,d]of this.#o)d.hidden=l!==this.#a;let a=this.#p?s`<p class="notice" role="alert">${e.sectionFailed}</p>`:w(this.#l.entry===this.#a?this.#l:{},e);u(this.#f(t),this.#n);let i=this.#e.map(l=>{let d=this.#o.get(l);return d&&l.written?[d,ae(d)]:d??c});u([a,...i],this.#t),u(t?this.#h.render(t):c,this.#i)}#f(e){let t=p[this.#r],o=a=>s`<a href="#${a.id}" aria-current=${a===this.#a?"page":c}
        >${E(a.label,this.#r)}</a>`,r=a=>s`<label>
      <input class="unseen" type="radio" name="language" lang=${a} aria-label=${O[a]}
        .checked=${_(a===this.#r)} @change=${()=>this.#y(a)} />
      <span aria-hidden="true">${a.toUpperCase()}</span>
    </label>`;return s`
      <span class="brand">
        <svg viewBox="0 0 20 20" aria-hidden="true"><circle cx="3.5" cy="10" r="3.5" /><path d="M10 1h2v4h8v10h-8v4h-2z" /></svg>
        Lookback
      </span>
      <nav aria-label=${t.sections}>${this.#e.map(o)}</nav>
      ${e===void 0?c:this.#m.render(e,t)}
      <button class="button size" title=${t.largeText} aria-label=${t.largeText} aria-pressed=${this.#d}
        @click=${()=>this.#b()}></button>
      <div class="segments" role="radiogroup" aria-label=${t.language}>
        ${Object.keys(O).map(r)}
      </div>`}#b(){this.#d=!this.#d,te(this.#d),this.#s()}#y(e){this.#r=e,X(e),this.#s()}};function me(n,e){let t=n.lesson??"scenario",o=Object.entries(p).map(([r,a])=>[r,a.workshop]);return{id:t,label:e?Object.fromEntries(o):{en:t.replace(/[-_]+/g," ").replace(/^./u,r=>r.toUpperCase())},written:n,create:async()=>n.cloneNode(!0)}}var pe=H`
  ${P}
  :root { ${q} color-scheme: light dark; background: var(--paper); color: var(--ink); font: 100% / 1.45 var(--sans); scrollbar-gutter: stable; }
  :root.large { font-size: 137.5%; }
  :root[data-theme] { scrollbar-gutter: auto; }
  :root[data-theme="light"] { color-scheme: light; }
  :root[data-theme="dark"] { color-scheme: dark; }
  body { max-width: 64rem; margin: 0 auto; padding: 0 clamp(1rem, 4vw, 2.5rem); }
  body[data-frame] { --lookback-height: 100vh; --lookback-radius: 0; max-width: none; padding: 0; }

  body > header { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em 0.8em; padding: 1.1rem 0; font-size: 0.9rem; }
  .brand { display: flex; align-items: center; gap: 0.5em; font-size: 1.15em; font-weight: 650; letter-spacing: -0.02em; }
  .brand svg { width: 1.1em; height: 1.1em; fill: var(--ink); }
  .brand circle { fill: var(--accent); }
  nav { display: flex; flex: 1; flex-wrap: wrap; gap: 0 1.4em; margin-left: 1.6em; }
  nav a { padding: 0.3em 0; color: var(--muted); text-decoration: none; white-space: nowrap; }
  nav a:hover, nav a[aria-current] { color: var(--ink); }
  nav a[aria-current] { text-decoration: underline 2px; text-underline-offset: 0.5em; }
  .actions { display: flex; gap: 0.5em; }
  .size { padding-inline: 0.65em; }
  .size::before { content: "Aa"; }
  .size[aria-pressed="true"] { background: var(--ink); color: var(--paper); }
  body > header .segments { font-size: 0.87em; font-weight: 550; }

  body:not([data-frame]) main { padding-top: clamp(0.4rem, 2.5vh, 1.6rem); }
  .notice.link { margin-bottom: 1.5em; overflow-wrap: anywhere; }
  .notice.link code { display: block; max-height: 4.5em; overflow: hidden; }

  lookback-workbench-panel > details { border-top: 0; border-bottom: 1px solid var(--line); }
  .brief { display: flex; flex-wrap: wrap; gap: 0.1em 1.6em; margin-bottom: 0.6em; padding: 0.6em 1em; border-radius: 0.6em; background: var(--wash); }
  .brief:not(:has(*)) { color: var(--accent); }

  body > footer { display: flex; flex-wrap: wrap; align-items: center; gap: 0.7em; padding: 2rem 0 3rem; font-size: 0.9rem; }
  body > footer > p { flex: 1 1 20em; }
  body > footer > .next { flex-basis: 100%; text-align: right; }
  body > footer > .notice { flex-basis: 100%; min-width: 0; }

  dialog {
    width: min(42rem, 100vw - 1.5rem); max-width: none; padding: clamp(1rem, 4vw, 1.7rem); border: 1px solid var(--line);
    border-radius: 0.9rem; background: var(--paper); color: inherit; box-shadow: 0 1.5rem 4rem #0003;
  }
  dialog::backdrop { background: #0006; }
  dialog form { display: grid; gap: 1.2em; }
  dialog h2 { font-size: 1.3em; font-weight: 600; letter-spacing: -0.015em; }
  dialog form > .button { justify-self: end; }
  .field { display: grid; grid-template-columns: 1fr auto auto; align-items: center; gap: 0.5em 0.8em; }
  .field label { font-weight: 550; }
  .field textarea {
    grid-column: 1 / -1; padding: 0.8em; border: 0; border-radius: 0.6em; background: var(--wash);
    font: 0.87em / 1.5 var(--mono); overflow-wrap: anywhere; resize: none; field-sizing: content; max-height: 12em;
  }

  @media (max-width: 36rem) {
    body > header { column-gap: 0.45em; }
    .brand { flex: 1; }
    nav { order: 1; flex-basis: 100%; column-gap: 0.9em; margin: 0; font-size: 0.93em; }
    nav:has(a:only-of-type) { display: none; }
    .actions .button { padding: 0.6em 0.7em; }
    .actions .label { position: absolute; opacity: 0; font-size: 0; }
  }
`;var g=document.querySelector("main"),[F,...ve]=g?.querySelectorAll("lookback-lab")??[];g&&F&&(document.adoptedStyleSheets=[...document.adoptedStyleSheets,pe.styleSheet],g.replaceChildren(),document.body.hasAttribute("data-frame")?ne(g,F):new T(g,[F,...ve]).start());
