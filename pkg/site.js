import{b as $,c as X,d as ee,e as te}from"./chunk-TJ2TRAUN.js";import{a as se}from"./chunk-LMH4LLM5.js";import{b as oe,c as ie,d as q,e as ne}from"./chunk-4ZBP25VG.js";import"./chunk-4CNLASJL.js";import{a as I,c as V}from"./chunk-EVMH4JQ2.js";import{b as _}from"./chunk-76VKD4RS.js";import"./chunk-2J47TH5A.js";import{a as G}from"./chunk-GOMX5KJM.js";import{a as C,b as f,c as R,d as B,e as D,f as U}from"./chunk-PV67NJGH.js";import{d as v}from"./chunk-7S52WSTM.js";import"./chunk-GR4CP2HQ.js";import{b as y}from"./chunk-SXONHF7C.js";import"./chunk-DUWL2PS5.js";import"./chunk-LMAOJ3A2.js";import"./chunk-ZPDCC5F6.js";import"./chunk-XPO6YNFF.js";import{h as J}from"./chunk-BF25XGF7.js";import{a as w,j as Y}from"./chunk-M3FJNCLX.js";import"./chunk-R5QR3RLT.js";import{a as A,c as r,f as c,h as u,i as W}from"./chunk-HUFLUWN3.js";import{a as x}from"./chunk-NJPCJUCY.js";import{a as L,b as K,c as Z,d as Q}from"./chunk-3Z7OTZOK.js";import"./chunk-VALQV5SY.js";import"./chunk-O7U76L4Y.js";var ue={workshop:"Workshop",sections:"Sections",language:"Language",largeText:"Large text, for a projector",share:"Share",embed:"Embed",close:"Close",copy:"Copy",copied:"Copied",copyByHand:"Selected: copy it with your keyboard",shareHeading:"Share what is on screen",link:"Link",shareHint:"The link holds your edits, the controls, the step and the language. Nothing is stored on a server.",shareFile:"This link works on this computer only. Others can add the part from # onward to the address of their own copy. For a link that opens anywhere, put this file on a website and share from there.",shareLocal:"This link works on this computer only. For one that opens anywhere, download the offline file, put it on a website and share from there.",embedHeading:"Embed what is on screen",element:"In a page or a docs site",iframe:"Where scripts are not allowed",localOnly:"This address works on this computer only. To publish, run lookback pack and copy its folder to your site.",privacy:"Everything runs in your browser. Nothing is sent anywhere.",offline:"Download for offline use",project:"Download the dbt project",replay:"To replay it on real dbt, unzip it and run this in its folder:",downloadFailed:"The file could not be made.",sectionFailed:"This section could not be downloaded. Check the connection, then reload the page.",edited:"This link changes the scenario\u2019s files, so what follows comes from its sender:",original:"Open the original",afresh:"Start afresh\u2026",unsaved:{blocked:"This browser does not let the page save, so your work will be lost when the page closes.",full:"The browser\u2019s storage is full, so your latest changes will be lost when the page closes."},tooLarge:"These edits are too large for a link, which holds 1 MB. Download the offline file, and send that.",links:{damaged:"This link is cut short or damaged. Ask for it again, and copy all of it.","too-large":"This link expands to more than 1 MB, so it was not opened.",newer:"This link was made by a later version of Lookback. Open it on the site that it came from.",unfit:"This link names a lesson, a control or a step that this site does not have.",instead:"Here is the starting state instead."}},fe={workshop:"Atelier",sections:"Rubriques",language:"Langue",largeText:"Grands caract\xE8res, pour un projecteur",share:"Partager",embed:"Int\xE9grer",close:"Fermer",copy:"Copier",copied:"Copi\xE9",copyByHand:"S\xE9lectionn\xE9\xA0: copiez-le au clavier",shareHeading:"Partager ce qui est \xE0 l\u2019\xE9cran",link:"Lien",shareHint:"Le lien contient vos modifications, les r\xE9glages, l\u2019\xE9tape et la langue. Rien n\u2019est enregistr\xE9 sur un serveur.",shareFile:"Ce lien ne fonctionne que sur cet ordinateur. Chacun peut ajouter la partie qui commence par # \xE0 l\u2019adresse de sa propre copie. Pour un lien valable partout, d\xE9posez ce fichier sur un site et partagez depuis celui-ci.",shareLocal:"Ce lien ne fonctionne que sur cet ordinateur. Pour un lien valable partout, t\xE9l\xE9chargez la version hors ligne, d\xE9posez-la sur un site et partagez depuis celui-ci.",embedHeading:"Int\xE9grer ce qui est \xE0 l\u2019\xE9cran",element:"Dans une page ou un site de documentation",iframe:"L\xE0 o\xF9 les scripts sont interdits",localOnly:"Cette adresse ne fonctionne que sur cet ordinateur. Pour publier, lancez lookback pack et copiez son dossier sur votre site.",privacy:"Tout s\u2019ex\xE9cute dans votre navigateur. Rien n\u2019est envoy\xE9 ailleurs.",offline:"T\xE9l\xE9charger la version hors ligne",project:"T\xE9l\xE9charger le projet dbt",replay:"Pour le rejouer sur le vrai dbt, d\xE9compressez-le et lancez dans son dossier\xA0:",downloadFailed:"Le fichier n\u2019a pas pu \xEAtre cr\xE9\xE9.",sectionFailed:"Le t\xE9l\xE9chargement de cette rubrique a \xE9chou\xE9. V\xE9rifiez la connexion, puis rechargez la page.",edited:"Ce lien modifie les fichiers du sc\xE9nario\xA0; ce qui suit vient donc de son exp\xE9diteur\xA0:",original:"Ouvrir l\u2019original",afresh:"Repartir de z\xE9ro\u2026",unsaved:{blocked:"Ce navigateur emp\xEAche la page d\u2019enregistrer\xA0: votre travail sera perdu \xE0 sa fermeture.",full:"Le stockage du navigateur est plein\xA0: vos derni\xE8res modifications seront perdues \xE0 la fermeture de la page."},tooLarge:"Ces modifications d\xE9passent la taille d\u2019un lien, 1\xA0Mo. T\xE9l\xE9chargez la version hors ligne, et envoyez-la.",links:{damaged:"Ce lien est tronqu\xE9 ou ab\xEEm\xE9. Redemandez-le, et copiez-le en entier.","too-large":"Ce lien d\xE9passe 1\xA0Mo une fois d\xE9compress\xE9\xA0: il n\u2019a pas \xE9t\xE9 ouvert.",newer:"Ce lien vient d\u2019une version plus r\xE9cente de Lookback. Ouvrez-le sur son site d\u2019origine.",unfit:"Ce lien d\xE9signe une le\xE7on, un r\xE9glage ou une \xE9tape que ce site n\u2019a pas.",instead:"Voici l\u2019\xE9tat de d\xE9part \xE0 la place."}},p={en:ue,fr:fe};async function g(s){try{let e=await Z(s);return e?.lesson===void 0||v().includes(e.lesson)?{link:e}:{fault:"unfit"}}catch(e){if(e instanceof L)return{fault:e.fault};throw e}}function S(s,e,t){let o=s.cloneNode(!0);return o.eager=o.layout==="page",e&&(e.lesson&&(o.removeAttribute("src"),o.setAttribute("lesson",e.lesson)),Object.assign(o,{vars:e.vars,step:e.step,edits:e.edits}),o.addEventListener("lookback-error",({detail:i})=>i.code==="attribute"&&t())),o}function T(s,e){return s?r`<p class="notice link" role="alert">${e.links[s]} ${e.links.instead}</p>`:c}function O(s,e){return s.length===0?c:r`<div class="notice link">
    <p>${e.edited} <code>${s.join(", ")}</code></p>
    <a href="#">${e.original}</a>
  </div>`}var ge=["lesson","vars","step","theme","panels"];function ae(s,e){let t=new URLSearchParams(location.search);t.has("lesson")&&e.removeAttribute("src");for(let[n,l]of t)ge.includes(n)&&e.setAttribute(n,l);document.documentElement.dataset.theme=t.get("theme")??"auto";let o=n=>{let l=f(t.get("lang")??n.link?.lang)??$();document.documentElement.lang=l;let a=S(e,n.link,()=>o({fault:"unfit"})),d=self===top?Object.keys(n.link?.edits??{}):[];u([T(n.fault,p[l]),O(d,p[l]),a],s)},i=async()=>o(await g(location.hash.slice(1)));addEventListener("hashchange",i),i()}var E=class{#n;#e;#i;constructor(e,t){this.#n=e,this.#e=t}render(e,t){let o=(a,d,h)=>r`<button class="button" ?disabled=${!e} @click=${()=>this.#n().then(m=>m&&h(m))}>
        ${w(a)} <span class="label">${d}</span>
      </button>`,{heading:i,fields:n=[],hint:l}=this.#i??{};return r`<div class="actions">
        ${o("link",t.share,a=>this.#t(a))}
        ${y?c:o("code",t.embed,a=>this.#r(a))}
      </div>
      <dialog aria-labelledby="dialog-heading" closedby="any">
        <form method="dialog">
          <h2 id="dialog-heading">${i&&t[i]}</h2>
          ${n.map(a=>this.#o(a,t))}
          ${l?r`<p class="muted">${t[l]}</p>`:c}
          <button class="button">${t.close}</button>
        </form>
      </dialog>`}#o(e,t){return r`<div class="field">
      <label for=${e.label}>${t[e.label]}</label>
      <span class="muted" role="status">${e.status&&t[e.status]}</span>
      <button class="button" type="button" @click=${()=>this.#h(e)}>${t.copy}</button>
      <textarea id=${e.label} readonly rows="4" spellcheck="false" .value=${e.text}></textarea>
    </div>`}async#t(e){let t=j(e);try{let o=await e.fragment?.(t)??`#${await K(t)}`,i={label:"link",text:new URL(o,location.href).href},n=location.protocol==="file:"?"shareFile":re()?"shareLocal":"shareHint";this.#i={heading:"shareHeading",fields:[i],hint:n},this.#s(),await this.#h(i)}catch(o){if(!(o instanceof L))throw o;this.#i={heading:"shareHeading",fields:[],hint:"tooLarge"},this.#s()}}async#r(e){let o=await(await import("./embedding-47BSVNL5.js").catch(()=>{}))?.snippets(e,j(e)),i=["element","iframe"].flatMap(l=>{let a=o?.[l];return a?[{label:l,text:a}]:[]}),n=o?re()?"localOnly":void 0:"sectionFailed";this.#i={heading:"embedHeading",fields:i,hint:n},this.#s()}#s(){this.#e(),document.querySelector("header dialog")?.showModal()}async#h(e){try{await navigator.clipboard.writeText(e.text),e.status="copied"}catch{let t=document.querySelector(`textarea#${e.label}`);t?.focus(),t?.select(),e.status="copyByHand"}this.#e()}};function re(){return["localhost","127.0.0.1","[::1]"].includes(location.hostname)}function j({lab:s,outcome:e,language:t}){let o=Object.keys(s.edits??{}).length>0?s.edits:void 0;return{lesson:s.lesson??void 0,vars:e.vars,step:e.step,lang:t,edits:o}}var M=class{#n;#e;#i;#o;#t;constructor(e,t){this.#n=e,this.#e=t}render(e){let t=(o,i)=>r`<button class="button" aria-busy=${this.#i===i} @click=${()=>this.#r(i)}>
        ${w("download")} ${o}
      </button>`;return r`
      ${y?c:t(e.offline,be)}
      ${t(e.project,le)}
      ${this.#o===le?r`<p class="muted next">${e.replay} <code>python3 replay</code></p>`:c}
      ${this.#t===void 0?c:r`<div class="notice" role="alert"><p>${e.downloadFailed}</p>${J(this.#t)}</div>`}`}async#r(e){if(this.#i!==e){this.#i=e,this.#t=void 0,this.#e();try{let t=await this.#n();t&&G(...await e(t)),this.#o=e}catch(t){this.#t=_(t).message}this.#i=void 0,this.#e()}}},be=async s=>{let{offlineCopyOf:e}=await import("./offline-KVJ5EEYV.js"),t=j(s);return["lookback.html",await e(s.lab,t,await s.fragment?.(t))]},le=async({lab:s,outcome:e})=>{let[{exportZip:t},{withTexts:o}]=await Promise.all([import("./zip-SJD325JD.js"),import("./text-TUDX2RTS.js")]),i=t(s.lesson??"scenario",await o(await I(s)),e.vars);return[i.name,i]};var ce=[{id:"lessons",label:{en:"Lessons",fr:"Le\xE7ons"},create:async()=>new(await import("./element-M2S3ZSOA.js")).LookbackCourse},{id:"your-data",label:{en:"Your data",fr:"Vos donn\xE9es"},create:async()=>new(await import("./element-NR47PVDC.js")).LookbackAdvisor},{id:"your-model",label:{en:"Your model",fr:"Votre mod\xE8le"},create:async()=>new(await import("./element-KZZLJ7KA.js")).LookbackModel}];function z(){let{language:s,places:e}=Object(history.state?.site),t=o=>typeof o?.slot=="string"&&typeof(o.link??"")=="string";if(!(typeof s!="string"||!e||!Object.values(e).every(t)))return{language:s,places:e}}function P(s){history.replaceState({...history.state,site:s},"")}var ke={en:["Edit the models and the rows","Loading\u2026","The editor could not be downloaded."],fr:["Modifier les mod\xE8les et les lignes","Chargement\u2026","L\u2019\xE9diteur n\u2019a pas pu \xEAtre t\xE9l\xE9charg\xE9."]},b=class extends W{#n=new B(this);#e;#i;#o;#t;#r;#s;constructor(e,t,o){super(),this.#e=e,this.#o=t,this.#t=!!t,this.#i=o,e.addEventListener("lookback-outcome",({detail:i})=>{this.#r=i,this.requestUpdate()}),e.addEventListener("lookback-error",()=>this.requestUpdate())}get snapshot(){return this.#o??(this.#s instanceof HTMLElement?this.#s.snapshot:void 0)}createRenderRoot(){return this}render(){let[e,t,o]=ke[this.#n.value],i=this.#s??c;return r`<details ?open=${this.#t} @toggle=${()=>this.#h()}>
      <summary>${e}</summary>
      ${i instanceof HTMLElement?r`<p class="brief">${this.#e.brief()}</p>`:c}
      ${typeof i=="string"?r`<p role="status" class="muted">${i==="failed"?o:t}</p>`:i}
    </details>`}async#h(){if(!(this.#s&&this.#s!=="failed")){this.#s="loading",this.requestUpdate();try{let e=[import("./element-SZNOB7UO.js"),import("./text-TUDX2RTS.js"),V(this.#e)],[{LookbackWorkbench:t},{withTexts:o},i]=await Promise.all(e),n=await o(i),l=Object.assign(new t,{files:n,edits:this.#e.edits});se(l,this.#e,this.#r),l.addEventListener("lookback-typing",this.#i),this.#s=l,this.requestUpdate(),this.#o&&await l.resume(this.#o),this.#o=void 0}catch{this.#s="failed"}this.requestUpdate()}}};customElements.define("lookback-workbench-panel",b);var F=class{#n;#e;#i;#o;#t;#r=!1;#s;#h;constructor(e){this.#n=e,this.slot=e.slot,this.#e=new ne("workshop",ye,e),this.#l(this.#e.work)}render(e,t){this.lab.hidden=this.#i.hidden=t,!this.#s&&this.#e.others().length>0&&(this.#s=import("./offer-76SA2MR6.js").then(({summary:n})=>{this.#h=n,this.#n.changed()},()=>{}));let o=r`<lookback-offer .draft=${this.#e} .open=${this.#c} .describe=${this.#h}></lookback-offer>`,i=this.#o.sent.filter(n=>Object.hasOwn(this.lab.edits??{},n));return r`${t?c:[this.#s&&o,O(i,e)]}${this.lab}${this.#i}`}close(){this.#r=!0,this.#e.close()}#c=e=>{this.#l(e),this.#n.changed()};#l(e){let{written:t,link:o,refused:i,changed:n}=this.#n,a=S(t,e??o,e?()=>Object.assign(a,{vars:void 0,step:void 0}):i),d=()=>this.lab===a&&!this.#r&&this.#m();this.lab=a,this.outcome=void 0,this.#o=e??{...o,sent:Object.keys(o?.edits??{})},this.#t=e?void 0:{edits:JSON.stringify(a.edits??{})},this.#i=new b(a,e?.bench,d),a.addEventListener("lookback-error",n),a.addEventListener("lookback-outcome",({detail:h})=>{this.lab===a&&(this.outcome=h,this.#t&&(this.#t.position??=de(h)),d(),n())})}#m(){let{lesson:e,sent:t}=this.#o,{vars:o,step:i}=this.outcome??this.#o,[n,l]=[this.lab.edits??{},this.#i.snapshot],a=this.#t?.edits===JSON.stringify(n)&&this.#t.position===(this.outcome&&de(this.outcome));this.#e.save(a&&!l?void 0:{lesson:e,vars:o,step:i,edits:n,sent:t,bench:l})}};function de({vars:s,step:e}){return JSON.stringify([s,e])}function ye(s){let{lesson:e,vars:t,step:o,edits:i}=Q(s),{sent:n,bench:l}=s;if(!(n.every(d=>typeof d=="string")&&(!e||v().includes(e))))throw new TypeError("This is not work of this workshop.");return{lesson:e,vars:t,step:o,edits:i,sent:n,bench:l}}var H=class{#n;#e=document.createElement("header");#i=document.createElement("footer");#o;#t=new Map;#r=new Map;#s=new E(()=>this.#v(),()=>this.#d());#h=new M(()=>this.#v(),()=>this.#d());#c;#l={};#m;#u;#f=!1;#a=$();#p=ee();constructor(e,[t,...o]){this.#n=e;let i=ce.filter(({id:n})=>n!=="lessons"||e.dataset.course!=="");this.#o=[he(t,o.length===0),...o.map(n=>he(n,!1)),...i],this.#c=this.#o[0]}start(){this.#n.before(this.#e),this.#n.after(this.#i),this.#n.addEventListener("lookback-section",()=>this.#d());let{opens:e}=this.#n.dataset;e&&!location.hash&&!z()&&history.replaceState(history.state,"",`#${e}`),ie(),x.watch(()=>this.#d()),addEventListener("beforeunload",o=>x.trouble(...q)&&o.preventDefault()),addEventListener("popstate",()=>this.#b(location.href===this.#u?.href?void 0:z()));let t=z();this.#a=f(t?.language)??this.#a,this.#b(t)}async#b(e){let t={href:location.href};this.#u=t;let o=location.hash.slice(1),{link:i,fault:n}=await g(o);if(this.#u!==t)return;let l=i?.lesson??o.split(/[/?]/)[0],a=this.#o.find(h=>h.id===l&&("written"in h||!i)),d=a??this.#o[0];this.#l=e?.places??this.#l,e||(this.#a=f(i?.lang??/[?&]lang=(\w+)/.exec(o)?.[1])??this.#a,(i||n||!a&&this.#l[d.id]?.link)&&this.#k(d,i&&o)),P({language:this.#a,places:this.#l}),this.#m=n,this.#f=!1;try{await("written"in d?this.#y(d):this.#w(d))}catch{this.#f=!0}this.#u===t&&(this.#c=d,this.#d())}#k({id:e},t){this.#l={...this.#l,[e]:{slot:oe(),link:t}}}async#y(e){let t=Object.hasOwn(this.#l,e.id)?this.#l[e.id]:void 0,o=t?.slot??"",{link:i}=await g(t?.link??"");if(this.#r.get(e)?.slot===o)return;let n=async()=>{i&&(this.#k(e),P({language:this.#a,places:this.#l}),this.#m="unfit",await this.#y(e),this.#d())};this.#r.get(e)?.close(),this.#r.set(e,new F({...e,slot:o,link:i,refused:n,changed:()=>this.#d()}))}async#w(e){let t=this.#t.get(e)??await e.create();this.#t.has(e)||this.#t.set(e,t)}#g(){if(!("written"in this.#c))return this.#t.get(this.#c)?.onScreen;let{lab:e,outcome:t}=this.#r.get(this.#c)??{};return e&&t?{lab:e,outcome:t,language:this.#a}:null}async#v(){return await this.#g()?.lab.settled(),this.#g()??void 0}#d(){let e=p[this.#a],t=this.#g(),i=(this.#t.get(this.#c)?.heading??t?.outcome.title)||R(this.#c.label,this.#a);document.documentElement.classList.toggle("large",this.#p),document.documentElement.lang!==this.#a&&(document.documentElement.lang=this.#a),document.title=`${i} \xB7 Lookback`;for(let[m,pe]of this.#t)pe.hidden=m!==this.#c;let n=this.#f?r`<p class="notice" role="alert">${e.sectionFailed}</p>`:T(this.#m,e),l=this.#o.map(m=>this.#r.get(m)?.render(e,m!==this.#c)??this.#t.get(m)),a=x.trouble(...q),d=a&&r`<lookback-unsaved class="notice unsaved" role="alert" trouble=${a}>${e.unsaved[a]}</lookback-unsaved>`;a&&import("./unsaved-QLCF2XWV.js").catch(()=>{});let h=r`<button class="afresh" @click=${()=>this.#L()}>${e.afresh}</button>`;u(this.#x(t),this.#e),u([n,...l,d],this.#n),u(r`<p class="muted">${e.privacy} ${h}</p>${t?this.#h.render(e):c}`,this.#i)}async#L(){let e=await import("./afresh-54X3SSRU.js").catch(()=>{});this.#f=!e,this.#d(),await e?.startAfresh(this.#a)}#x(e){let t=p[this.#a],o=n=>r`<a href="#${n.id}" aria-current=${n===this.#c?"page":c}
        >${R(n.label,this.#a)}</a>`,i=n=>r`<label>
      <input class="unseen" type="radio" name="language" lang=${n} aria-label=${C[n]}
        .checked=${Y(n===this.#a)} @change=${()=>this.#S(n)} />
      <span aria-hidden="true">${n.toUpperCase()}</span>
    </label>`;return r`
      <span class="brand">
        <svg viewBox="0 0 20 20" aria-hidden="true"><circle cx="3.5" cy="10" r="3.5" /><path d="M10 1h2v4h8v10h-8v4h-2z" /></svg>
        Lookback
      </span>
      <nav aria-label=${t.sections}>${this.#o.map(o)}</nav>
      ${e===void 0?c:this.#s.render(!!e,t)}
      <button class="button size" title=${t.largeText} aria-label=${t.largeText} aria-pressed=${this.#p}
        @click=${()=>this.#$()}></button>
      <div class="segments" role="radiogroup" aria-label=${t.language}>
        ${Object.keys(C).map(i)}
      </div>`}#$(){this.#p=!this.#p,te(this.#p),this.#d()}#S(e){this.#a=e,X(e),P({language:e,places:this.#l}),this.#d()}};function he(s,e){let t=s.lesson??"scenario",o=Object.entries(p).map(([i,n])=>[i,n.workshop]);return{id:t,label:e?Object.fromEntries(o):{en:t.replace(/[-_]+/g," ").replace(/^./u,i=>i.toUpperCase())},written:s,subject:[s.lesson,s.src,s.dataset.edition].join()}}var me=A`
  ${U}
  :root { ${D} color-scheme: light dark; background: var(--paper); color: var(--ink); font: 100% / 1.45 var(--sans); scrollbar-gutter: stable; }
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

  .notice.unsaved { position: sticky; bottom: 0.5em; z-index: 3; margin-top: 1em; font-size: 0.9rem; }
  main > lookback-offer { margin: -0.4rem 0 0.8rem; }

  lookback-workbench-panel > details { border-top: 0; border-bottom: 1px solid var(--line); }
  .brief { display: flex; flex-wrap: wrap; gap: 0.1em 1.6em; margin-bottom: 0.6em; padding: 0.6em 1em; border-radius: 0.6em; background: var(--wash); }
  .brief:not(:has(*)) { color: var(--accent); }

  body > footer { display: flex; flex-wrap: wrap; align-items: center; gap: 0.7em; padding: 2rem 0 3rem; font-size: 0.9rem; }
  body > footer > p { flex: 1 1 20em; }
  .afresh { padding: 0.4em 0; border: 0; background: none; text-decoration: underline; text-underline-offset: 0.2em; cursor: pointer; }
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
    body > header { column-gap: 0.3em; padding-top: 0.7rem; }
    .brand { flex: 1; }
    nav { order: 1; flex-basis: 100%; column-gap: 0.9em; margin: 0; font-size: 0.93em; }
    nav:has(a:only-of-type) { display: none; }
    .actions { gap: 0.3em; }
    .actions .button { justify-content: center; min-width: 44px; min-height: 44px; padding: 0; }
    .size { min-height: 44px; padding-inline: 0.5em; }
    body > header .segments label { display: grid; place-items: center; min-height: 40px; padding-inline: 0.4em; }
    .actions .label { position: absolute; opacity: 0; font-size: 0; }
  }
`;var k=document.querySelector("main"),[N,...ve]=k?.querySelectorAll("lookback-lab")??[];k&&N&&(document.adoptedStyleSheets=[...document.adoptedStyleSheets,me.styleSheet],k.replaceChildren(),document.body.hasAttribute("data-frame")?ae(k,N):new H(k,[N,...ve]).start());
