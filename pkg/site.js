import{b as $,c as X,d as ee,e as te}from"./chunk-R2Y2PZWG.js";import{a as ne}from"./chunk-LMH4LLM5.js";import{b as oe,c as ie,d as R,e as se}from"./chunk-32J3I3MS.js";import"./chunk-TPDZF6ZP.js";import{a as I,c as V}from"./chunk-TQSF2ZTH.js";import{h as _}from"./chunk-MU2GYA3O.js";import"./chunk-RVA3NCHY.js";import{a as G}from"./chunk-GOMX5KJM.js";import{a as W,b as f,c as C,d as B,e as D,f as U}from"./chunk-PFH7T4RG.js";import{d as w}from"./chunk-OZBWDJOX.js";import"./chunk-7TWW4MNJ.js";import{e as y}from"./chunk-JJB2ZYUT.js";import"./chunk-RVM7TMLJ.js";import"./chunk-5LIVCDCI.js";import"./chunk-XV2EA7JT.js";import{h as J}from"./chunk-DU7PUXIG.js";import{d as v,m as Y}from"./chunk-3HVPTDMB.js";import"./chunk-DPTGUJJS.js";import{a as N,c as r,f as d,h as u,i as A}from"./chunk-HUFLUWN3.js";import{a as x}from"./chunk-YMZOJ5MS.js";import{a as L,b as K,c as Z,d as Q}from"./chunk-FLRU2FLD.js";import"./chunk-VALQV5SY.js";import"./chunk-CYRGY5EE.js";var ue={workshop:"Workshop",sections:"Sections",language:"Language",largeText:"Large text, for a projector",share:"Share",embed:"Embed",close:"Close",copy:"Copy",copied:"Copied",copyByHand:"Selected: copy it with your keyboard",shareHeading:"Share what is on screen",link:"Link",shareHint:"The link holds your edits, the controls, the step and the language. Nothing is stored on a server.",shareFile:"This link works on this computer only. Others can add the part from # onward to the address of their own copy. For a link that opens anywhere, put this file on a website and share from there.",shareLocal:"This link works on this computer only. For one that opens anywhere, download the offline file, put it on a website and share from there.",embedHeading:"Embed what is on screen",element:"In a page or a docs site",iframe:"Where scripts are not allowed",localOnly:"This address works on this computer only. To publish, run lookback pack and copy its folder to your site.",privacy:"Everything runs in your browser. Nothing is sent anywhere.",offline:"Download for offline use",project:"Download the dbt project",replay:"To replay it on real dbt, unzip it and run this in its folder:",downloadFailed:"The file could not be made.",sectionFailed:"This section could not be downloaded. Check the connection, then reload the page.",edited:"This link changes the scenario\u2019s files, so what follows comes from its sender:",original:"Open the original",afresh:"Start afresh\u2026",unsaved:{blocked:"This browser does not let the page save, so your work will be lost when the page closes.",full:"The browser\u2019s storage is full, so your latest changes will be lost when the page closes."},tooLarge:"These edits are too large for a link, which holds 1 MB. Download the offline file, and send that.",links:{damaged:"This link is cut short or damaged. Ask for it again, and copy all of it.","too-large":"This link expands to more than 1 MB, so it was not opened.",newer:"This link was made by a later version of Lookback. Open it on the site that it came from.",unfit:"This link names a lesson, a control or a step that this site does not have.",instead:"Here is the starting state instead."}},fe={workshop:"Atelier",sections:"Rubriques",language:"Langue",largeText:"Grands caract\xE8res, pour un projecteur",share:"Partager",embed:"Int\xE9grer",close:"Fermer",copy:"Copier",copied:"Copi\xE9",copyByHand:"S\xE9lectionn\xE9\xA0: copiez-le au clavier",shareHeading:"Partager ce qui est \xE0 l\u2019\xE9cran",link:"Lien",shareHint:"Le lien contient vos modifications, les r\xE9glages, l\u2019\xE9tape et la langue. Rien n\u2019est enregistr\xE9 sur un serveur.",shareFile:"Ce lien ne fonctionne que sur cet ordinateur. Chacun peut ajouter la partie qui commence par # \xE0 l\u2019adresse de sa propre copie. Pour un lien valable partout, d\xE9posez ce fichier sur un site et partagez depuis celui-ci.",shareLocal:"Ce lien ne fonctionne que sur cet ordinateur. Pour un lien valable partout, t\xE9l\xE9chargez la version hors ligne, d\xE9posez-la sur un site et partagez depuis celui-ci.",embedHeading:"Int\xE9grer ce qui est \xE0 l\u2019\xE9cran",element:"Dans une page ou un site de documentation",iframe:"L\xE0 o\xF9 les scripts sont interdits",localOnly:"Cette adresse ne fonctionne que sur cet ordinateur. Pour publier, lancez lookback pack et copiez son dossier sur votre site.",privacy:"Tout s\u2019ex\xE9cute dans votre navigateur. Rien n\u2019est envoy\xE9 ailleurs.",offline:"T\xE9l\xE9charger la version hors ligne",project:"T\xE9l\xE9charger le projet dbt",replay:"Pour le rejouer sur le vrai dbt, d\xE9compressez-le et lancez dans son dossier\xA0:",downloadFailed:"Le fichier n\u2019a pas pu \xEAtre cr\xE9\xE9.",sectionFailed:"Le t\xE9l\xE9chargement de cette rubrique a \xE9chou\xE9. V\xE9rifiez la connexion, puis rechargez la page.",edited:"Ce lien modifie les fichiers du sc\xE9nario\xA0; ce qui suit vient donc de son exp\xE9diteur\xA0:",original:"Ouvrir l\u2019original",afresh:"Repartir de z\xE9ro\u2026",unsaved:{blocked:"Ce navigateur emp\xEAche la page d\u2019enregistrer\xA0: votre travail sera perdu \xE0 sa fermeture.",full:"Le stockage du navigateur est plein\xA0: vos derni\xE8res modifications seront perdues \xE0 la fermeture de la page."},tooLarge:"Ces modifications d\xE9passent la taille d\u2019un lien, 1\xA0Mo. T\xE9l\xE9chargez la version hors ligne, et envoyez-la.",links:{damaged:"Ce lien est tronqu\xE9 ou ab\xEEm\xE9. Redemandez-le, et copiez-le en entier.","too-large":"Ce lien d\xE9passe 1\xA0Mo une fois d\xE9compress\xE9\xA0: il n\u2019a pas \xE9t\xE9 ouvert.",newer:"Ce lien vient d\u2019une version plus r\xE9cente de Lookback. Ouvrez-le sur son site d\u2019origine.",unfit:"Ce lien d\xE9signe une le\xE7on, un r\xE9glage ou une \xE9tape que ce site n\u2019a pas.",instead:"Voici l\u2019\xE9tat de d\xE9part \xE0 la place."}},p={en:ue,fr:fe};async function g(n){try{let e=await Z(n);return e?.lesson===void 0||w().includes(e.lesson)?{link:e}:{fault:"unfit"}}catch(e){if(e instanceof L)return{fault:e.fault};throw e}}function S(n,e,t){let o=n.cloneNode(!0);return o.eager=o.layout==="page",e&&(e.lesson&&(o.removeAttribute("src"),o.setAttribute("lesson",e.lesson)),Object.assign(o,{vars:e.vars,step:e.step,edits:e.edits}),o.addEventListener("lookback-error",({detail:i})=>i.code==="attribute"&&t())),o}function T(n,e){return n?r`<p class="notice link" role="alert">${e.links[n]} ${e.links.instead}</p>`:d}function O(n,e){return n.length===0?d:r`<div class="notice link">
    <p>${e.edited} <code>${n.join(", ")}</code></p>
    <a href="#">${e.original}</a>
  </div>`}var ge=["lesson","vars","step","theme","panels"];function ae(n,e){let t=new URLSearchParams(location.search);t.has("lesson")&&e.removeAttribute("src");for(let[s,l]of t)ge.includes(s)&&e.setAttribute(s,l);document.documentElement.dataset.theme=t.get("theme")??"auto";let o=s=>{let l=f(t.get("lang")??s.link?.lang)??$();document.documentElement.lang=l;let a=S(e,s.link,()=>o({fault:"unfit"})),c=self===top?Object.keys(s.link?.edits??{}):[];u([T(s.fault,p[l]),O(c,p[l]),a],n)},i=async()=>o(await g(location.hash.slice(1)));addEventListener("hashchange",i),i()}var E=class{#s;#e;#i;constructor(e,t){this.#s=e,this.#e=t}render(e,t){let o=(a,c,h)=>r`<button class="button" ?disabled=${!e} @click=${()=>this.#s().then(m=>m&&h(m))}>
        ${v(a)} <span class="label">${c}</span>
      </button>`,{heading:i,fields:s=[],hint:l}=this.#i??{};return r`<div class="actions">
        ${o("link",t.share,a=>this.#t(a))}
        ${y?d:o("code",t.embed,a=>this.#r(a))}
      </div>
      <dialog aria-labelledby="dialog-heading" closedby="any">
        <form method="dialog">
          <h2 id="dialog-heading">${i&&t[i]}</h2>
          ${s.map(a=>this.#o(a,t))}
          ${l?r`<p class="muted">${t[l]}</p>`:d}
          <button class="button">${t.close}</button>
        </form>
      </dialog>`}#o(e,t){return r`<div class="field">
      <label for=${e.label}>${t[e.label]}</label>
      <span class="muted" role="status">${e.status&&t[e.status]}</span>
      <button class="button" type="button" @click=${()=>this.#h(e)}>${t.copy}</button>
      <textarea id=${e.label} readonly rows="4" spellcheck="false" .value=${e.text}></textarea>
    </div>`}async#t(e){let t=j(e);try{let o=await e.fragment?.(t)??`#${await K(t)}`,i={label:"link",text:new URL(o,location.href).href},s=location.protocol==="file:"?"shareFile":re()?"shareLocal":"shareHint";this.#i={heading:"shareHeading",fields:[i],hint:s},this.#n(),await this.#h(i)}catch(o){if(!(o instanceof L))throw o;this.#i={heading:"shareHeading",fields:[],hint:"tooLarge"},this.#n()}}async#r(e){let o=await(await import("./embedding-RKHNTXNX.js").catch(()=>{}))?.snippets(e,j(e)),i=["element","iframe"].flatMap(l=>{let a=o?.[l];return a?[{label:l,text:a}]:[]}),s=o?re()?"localOnly":void 0:"sectionFailed";this.#i={heading:"embedHeading",fields:i,hint:s},this.#n()}#n(){this.#e(),document.querySelector("header dialog")?.showModal()}async#h(e){try{await navigator.clipboard.writeText(e.text),e.status="copied"}catch{let t=document.querySelector(`textarea#${e.label}`);t?.focus(),t?.select(),e.status="copyByHand"}this.#e()}};function re(){return["localhost","127.0.0.1","[::1]"].includes(location.hostname)}function j({lab:n,outcome:e,language:t}){let o=Object.keys(n.edits??{}).length>0?n.edits:void 0;return{lesson:n.lesson??void 0,vars:e.vars,step:e.step,lang:t,edits:o}}var z=class{#s;#e;#i;#o;#t;constructor(e,t){this.#s=e,this.#e=t}render(e){let t=(o,i)=>r`<button class="button" aria-busy=${this.#i===i} @click=${()=>this.#r(i)}>
        ${v("download")} ${o}
      </button>`;return r`
      ${y?d:t(e.offline,be)}
      ${t(e.project,le)}
      ${this.#o===le?r`<p class="muted next">${e.replay} <code>python3 replay</code></p>`:d}
      ${this.#t===void 0?d:r`<div class="notice" role="alert"><p>${e.downloadFailed}</p>${J(this.#t)}</div>`}`}async#r(e){if(this.#i!==e){this.#i=e,this.#t=void 0,this.#e();try{let t=await this.#s();t&&G(...await e(t)),this.#o=e}catch(t){this.#t=_(t).message}this.#i=void 0,this.#e()}}},be=async n=>{let{offlineCopyOf:e}=await import("./offline-file-M3OQ3WEU.js"),t=j(n);return["lookback.html",await e(n.lab,t,await n.fragment?.(t))]},le=async({lab:n,outcome:e})=>{let{exportZip:t}=await import("./zip-6DJBVVT5.js"),o=await t(n.lesson??"scenario",await I(n),e.vars);return[o.name,o]};var de=[{id:"lessons",label:{en:"Lessons",fr:"Le\xE7ons"},create:async()=>new(await import("./element-GLJDZB2G.js")).LookbackCourse},{id:"your-data",label:{en:"Your data",fr:"Vos donn\xE9es"},create:async()=>new(await import("./element-EYTLRIHM.js")).LookbackAdvisor},{id:"your-model",label:{en:"Your model",fr:"Votre mod\xE8le"},create:async()=>new(await import("./element-2RZDYEP5.js")).LookbackModel}];function M(){let{language:n,places:e}=Object(history.state?.site),t=o=>typeof o?.slot=="string"&&typeof(o.link??"")=="string";if(!(typeof n!="string"||!e||!Object.values(e).every(t)))return{language:n,places:e}}function F(n){history.replaceState({...history.state,site:n},"")}var ke={en:["Edit the models and the rows","Loading\u2026","The editor could not be downloaded."],fr:["Modifier les mod\xE8les et les lignes","Chargement\u2026","L\u2019\xE9diteur n\u2019a pas pu \xEAtre t\xE9l\xE9charg\xE9."]},b=class extends A{#s=new B(this);#e;#i;#o;#t;#r;#n;constructor(e,t,o){super(),this.#e=e,this.#o=t,this.#t=!!t,this.#i=o,e.addEventListener("lookback-outcome",({detail:i})=>{this.#r=i,this.requestUpdate()}),e.addEventListener("lookback-error",()=>this.requestUpdate())}get snapshot(){return this.#o??(this.#n instanceof HTMLElement?this.#n.snapshot:void 0)}createRenderRoot(){return this}render(){let[e,t,o]=ke[this.#s.value],i=this.#n??d;return r`<details ?open=${this.#t} @toggle=${()=>this.#h()}>
      <summary>${e}</summary>
      ${i instanceof HTMLElement?r`<p class="brief">${this.#e.brief()}</p>`:d}
      ${typeof i=="string"?r`<p role="status" class="muted">${i==="failed"?o:t}</p>`:i}
    </details>`}async#h(){if(!(this.#n&&this.#n!=="failed")){this.#n="loading",this.requestUpdate();try{let e=[import("./element-63JQHSQ3.js"),import("./text-OJ7F4TPF.js"),V(this.#e)],[{LookbackWorkbench:t},{withTexts:o},i]=await Promise.all(e),s=await o(i),l=Object.assign(new t,{files:s,edits:this.#e.edits});ne(l,this.#e,this.#r),l.addEventListener("lookback-typing",this.#i),this.#n=l,this.requestUpdate(),this.#o&&await l.resume(this.#o),this.#o=void 0}catch{this.#n="failed"}this.requestUpdate()}}};customElements.define("lookback-workbench-panel",b);var P=class{#s;#e;#i;#o;#t;#r=!1;#n;#h;constructor(e){this.#s=e,this.slot=e.slot,this.#e=new se("workshop",ye,e),this.#l(this.#e.work)}render(e,t){this.lab.hidden=this.#i.hidden=t,!this.#n&&this.#e.others().length>0&&(this.#n=import("./offer-RZE6KI7W.js").then(({summary:s})=>{this.#h=s,this.#s.changed()},()=>{}));let o=r`<lookback-offer .draft=${this.#e} .open=${this.#d} .describe=${this.#h}></lookback-offer>`,i=this.#o.sent.filter(s=>Object.hasOwn(this.lab.edits??{},s));return r`${t?d:[this.#n&&o,O(i,e)]}${this.lab}${this.#i}`}close(){this.#r=!0,this.#e.close()}#d=e=>{this.#l(e),this.#s.changed()};#l(e){let{written:t,link:o,refused:i,changed:s}=this.#s,a=S(t,e??o,e?()=>Object.assign(a,{vars:void 0,step:void 0}):i),c=()=>this.lab===a&&!this.#r&&this.#m();this.lab=a,this.outcome=void 0,this.#o=e??{...o,sent:Object.keys(o?.edits??{})},this.#t=e?void 0:{edits:JSON.stringify(a.edits??{})},this.#i=new b(a,e?.bench,c),a.addEventListener("lookback-error",s),a.addEventListener("lookback-outcome",({detail:h})=>{this.lab===a&&(this.outcome=h,this.#t&&(this.#t.position??=ce(h)),c(),s())})}#m(){let{lesson:e,sent:t}=this.#o,{vars:o,step:i}=this.outcome??this.#o,[s,l]=[this.lab.edits??{},this.#i.snapshot],a=this.#t?.edits===JSON.stringify(s)&&this.#t.position===(this.outcome&&ce(this.outcome));this.#e.save(a&&!l?void 0:{lesson:e,vars:o,step:i,edits:s,sent:t,bench:l})}};function ce({vars:n,step:e}){return JSON.stringify([n,e])}function ye(n){let{lesson:e,vars:t,step:o,edits:i}=Q(n),{sent:s,bench:l}=n;if(!(s.every(c=>typeof c=="string")&&(!e||w().includes(e))))throw new TypeError("This is not work of this workshop.");return{lesson:e,vars:t,step:o,edits:i,sent:s,bench:l}}var H=class{#s;#e=document.createElement("header");#i=document.createElement("footer");#o;#t=new Map;#r=new Map;#n=new E(()=>this.#w(),()=>this.#c());#h=new z(()=>this.#w(),()=>this.#c());#d;#l={};#m;#u;#f=!1;#a=$();#p=ee();constructor(e,[t,...o]){this.#s=e;let i=de.filter(({id:s})=>s!=="lessons"||e.dataset.course!=="");this.#o=[he(t,o.length===0),...o.map(s=>he(s,!1)),...i],this.#d=this.#o[0]}start(){this.#s.before(this.#e),this.#s.after(this.#i),this.#s.addEventListener("lookback-section",()=>this.#c());let{opens:e}=this.#s.dataset;e&&!location.hash&&!M()&&history.replaceState(history.state,"",`#${e}`),ie(),x.watch(()=>this.#c()),addEventListener("beforeunload",o=>x.trouble(...R)&&o.preventDefault()),addEventListener("popstate",()=>this.#b(location.href===this.#u?.href?void 0:M()));let t=M();this.#a=f(t?.language)??this.#a,this.#b(t)}async#b(e){let t={href:location.href};this.#u=t;let o=location.hash.slice(1),{link:i,fault:s}=await g(o);if(this.#u!==t)return;let l=i?.lesson??o.split(/[/?]/)[0],a=this.#o.find(h=>h.id===l&&("written"in h||!i)),c=a??this.#o[0];this.#l=e?.places??this.#l,e||(this.#a=f(i?.lang??/[?&]lang=(\w+)/.exec(o)?.[1])??this.#a,(i||s||!a&&this.#l[c.id]?.link)&&this.#k(c,i&&o)),F({language:this.#a,places:this.#l}),this.#m=s,this.#f=!1;try{await("written"in c?this.#y(c):this.#v(c))}catch{this.#f=!0}this.#u===t&&(this.#d=c,this.#c())}#k({id:e},t){this.#l={...this.#l,[e]:{slot:oe(),link:t}}}async#y(e){let t=Object.hasOwn(this.#l,e.id)?this.#l[e.id]:void 0,o=t?.slot??"",{link:i}=await g(t?.link??"");if(this.#r.get(e)?.slot===o)return;let s=async()=>{i&&(this.#k(e),F({language:this.#a,places:this.#l}),this.#m="unfit",await this.#y(e),this.#c())};this.#r.get(e)?.close(),this.#r.set(e,new P({...e,slot:o,link:i,refused:s,changed:()=>this.#c()}))}async#v(e){let t=this.#t.get(e)??await e.create();this.#t.has(e)||this.#t.set(e,t)}#g(){if(!("written"in this.#d))return this.#t.get(this.#d)?.onScreen;let{lab:e,outcome:t}=this.#r.get(this.#d)??{};return e&&t?{lab:e,outcome:t,language:this.#a}:null}async#w(){return await this.#g()?.lab.settled(),this.#g()??void 0}#c(){let e=p[this.#a],t=this.#g(),i=(this.#t.get(this.#d)?.heading??t?.outcome.title)||C(this.#d.label,this.#a);document.documentElement.classList.toggle("large",this.#p),document.documentElement.lang!==this.#a&&(document.documentElement.lang=this.#a),document.title=`${i} \xB7 Lookback`;for(let[m,pe]of this.#t)pe.hidden=m!==this.#d;let s=this.#f?r`<p class="notice" role="alert">${e.sectionFailed}</p>`:T(this.#m,e),l=this.#o.map(m=>this.#r.get(m)?.render(e,m!==this.#d)??this.#t.get(m)),a=x.trouble(...R),c=a&&r`<lookback-unsaved class="notice unsaved" role="alert" trouble=${a}>${e.unsaved[a]}</lookback-unsaved>`;a&&import("./unsaved-GW5OJKZZ.js").catch(()=>{});let h=r`<button class="afresh" @click=${()=>this.#L()}>${e.afresh}</button>`;u(this.#x(t),this.#e),u([s,...l,c],this.#s),u(r`<p class="muted">${e.privacy} ${h}</p>${t?this.#h.render(e):d}`,this.#i)}async#L(){let e=await import("./afresh-KUHZOOA2.js").catch(()=>{});this.#f=!e,this.#c(),await e?.startAfresh(this.#a)}#x(e){let t=p[this.#a],o=s=>r`<a href="#${s.id}" aria-current=${s===this.#d?"page":d}
        >${C(s.label,this.#a)}</a>`,i=s=>r`<label>
      <input class="unseen" type="radio" name="language" lang=${s} aria-label=${W[s]}
        .checked=${Y(s===this.#a)} @change=${()=>this.#S(s)} />
      <span aria-hidden="true">${s.toUpperCase()}</span>
    </label>`;return r`
      <span class="brand">
        <svg viewBox="0 0 20 20" aria-hidden="true"><circle cx="3.5" cy="10" r="3.5" /><path d="M10 1h2v4h8v10h-8v4h-2z" /></svg>
        Lookback
      </span>
      <nav aria-label=${t.sections}>${this.#o.map(o)}</nav>
      ${e===void 0?d:this.#n.render(!!e,t)}
      <button class="button size" title=${t.largeText} aria-label=${t.largeText} aria-pressed=${this.#p}
        @click=${()=>this.#$()}></button>
      <div class="segments" role="radiogroup" aria-label=${t.language}>
        ${Object.keys(W).map(i)}
      </div>`}#$(){this.#p=!this.#p,te(this.#p),this.#c()}#S(e){this.#a=e,X(e),F({language:e,places:this.#l}),this.#c()}};function he(n,e){let t=n.lesson??"scenario",o=Object.entries(p).map(([i,s])=>[i,s.workshop]);return{id:t,label:e?Object.fromEntries(o):{en:t.replace(/[-_]+/g," ").replace(/^./u,i=>i.toUpperCase())},written:n,subject:[n.lesson,n.src,n.dataset.edition].join()}}var me=N`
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
`;var k=document.querySelector("main"),[q,...we]=k?.querySelectorAll("lookback-lab")??[];k&&q&&(document.adoptedStyleSheets=[...document.adoptedStyleSheets,me.styleSheet],k.replaceChildren(),document.body.hasAttribute("data-frame")?ae(k,q):new H(k,[q,...we]).start());
