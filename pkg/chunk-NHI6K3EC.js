import{a as z,b as H}from"./chunk-GWA7ZWOE.js";import{a as te}from"./chunk-3BEN4UN7.js";import{a as se,b as ne}from"./chunk-TUMQVK4L.js";import{a as E}from"./chunk-ULWZCODC.js";import{a as B,c as P}from"./chunk-DCNCKNRB.js";import{c as V,d as G,e as Y,f as J}from"./chunk-I76O4ECQ.js";import{b as ee}from"./chunk-6KYLURDF.js";import{b as Q,i as F}from"./chunk-X2CZKAKF.js";import{a as W,c as a,f as m,h as K,i as w,r as $}from"./chunk-4EDN64QK.js";import{d as Z}from"./chunk-TT3OVW7A.js";import{e as X}from"./chunk-SXONHF7C.js";import{a as R,c as S}from"./chunk-DUWL2PS5.js";var he=1e3;function y(n){return n instanceof R&&n.code==="cancelled"}var v=class{constructor(e,t){this.slow=!1;this.#n=Promise.resolve();this.#i=0;this.#s=e,this.#e=t}#s;#e;#t;#n;#i;run(e){let t=this.#i,s=this.#n.then(async()=>{let o=t===this.#i?await this.#o():void 0;if(!o||t!==this.#i)throw S();let i=setTimeout(()=>this.#r(!0),he);return e(o).finally(()=>{clearTimeout(i),this.#r(!1)})});return this.#n=s.catch(()=>{}),s}stop(){this.#i++,this.#t?.then(e=>e.cancel()).catch(()=>{})}close(){this.#i++,this.#t?.then(e=>e.close()).catch(()=>{}),this.#t=void 0}#o(){return this.#t??=X.create("full","Workbench",[this.#s]).catch(e=>{throw this.#t=void 0,e}),this.#t}#r(e){this.slow!==e&&(this.slow=e,this.#e())}};var T=class{constructor(e,t){this.isReadable=!0;this.busy=!1;this.outlined=Promise.resolve();this.channel=new v(e,()=>{this.#n(),t()}),this.#s=t}#s;#e;#t;async ask(e,t){let s=JSON.stringify([e,t()]);if(s===this.#e?.question)return;let o={question:s};this.#e=o;let i=()=>this.#e===o;this.channel.slow&&this.channel.stop(),this.busy=!0,this.failure=void 0;let r=this.channel.run(async d=>{if(!i())return;this.#t=o;let c=await d.call("outline",e);i()&&(this.outline=c??this.outline,this.isReadable=!!c,this.#s())});this.outlined=r.catch(()=>{});try{await r,await this.channel.run(async d=>{if(!i())return;let c=t();this.#t=o;let{faults:l,branches:u,names:h}=await d.call("inspect",e,c);this.names=h??this.names,i()&&(this.found={path:c,faults:l,branches:u})}),i()&&(this.failure=void 0)}catch(d){i()&&Object.assign(this,{failure:d,found:void 0})}i()&&(this.busy=!1),this.#s()}forget(){this.#e=void 0}#n(){!this.channel.slow||this.#t===this.#e||(this.forget(),this.channel.stop())}};var fe={integer:"a whole number",number:"a number",boolean:"true or false",date:"a date, such as 2026-10-18",timestamp:"a time, such as 2026-10-18 09:00:00",text:"text"},ie={name:"Workbench",tabs:{files:"Code",rows:"Source rows",prompt:"Prompt"},undo:"Undo",redo:"Redo",reset:"Reset",cancel:"Cancel",step:"Step",loading:"Loading the workbench\u2026",slow:"This is taking a while.",stop:"Stop",stopped:"Stopped. Your edits are as you left them.",checkAgain:"Check them again",files:{file:"File",edited:"edited",locked:"Read only",revert:"Restore this file",remove:"Delete this file",add:"New file",path:"Path",create:"Create",taken:"There is already a file with this path.",badName:"Write a path in the project that ends in .sql, .yml or .csv, such as models/orders_v2.sql.",sound:"No errors",line:n=>`line ${n}`,only:{first:"on the first build only",incremental:"on incremental runs only"},atStep:n=>`at step ${n}`,compiled:{first:"First build",incremental:"Incremental run",always:"Compiled SQL"},when:{first:"and every full refresh",incremental:"once the table exists"},notCompiled:"This does not compile yet.",answersStay:"An edit here leaves the scenario\u2019s expected answers as they were. One under Source rows updates them."},rows:{arrival:{whole:"The whole table at this step.",batch:"The rows that arrive.",update:"A row that changes: its key, then its new values.",delete:"The key that is deleted at the source."},last:(n,e)=>`These are the last ${n} of ${e}.`,none:"No rows arrive at this step.",bySql:"This step runs SQL of its own.",changeIn:n=>a`You can change it in ${n}.`,unreadable:n=>a`The rows will be back once the error in ${n} is mended.`,noGrid:n=>`${n} cannot be shown as rows.`,actions:"Actions",state:"State",arrives:"new",later:"Later",laterRow:n=>`Later: ${n}`,deleteRow:n=>`Delete ${n}`,addRow:"Add a row",addStep:"Add a step",expects:(n,e)=>`${n} expects ${fe[e]}.`,whatIf:(n,e)=>a`What if ${n} came ${e} days later?`,days:"Days later",moved:"Times that move with it",play:"Play it",newStep:"The next day",lateStep:(n,e)=>`${n}, ${e} ${e===1?"day":"days"} later`,delayed:n=>`The row now arrives at step ${n}.`,stepAdded:n=>`Step ${n} runs a day after the one before.`,reference:{recomputed:"The right answer was worked out again for your rows.",removed:"The scenario\u2019s expected rows no longer apply, so the table is compared with a full refresh."},checksRemoved:"Checks written for the original rows were removed.",refused:"Nothing was changed."},prompt:{about:n=>`Commands run on a copy of the warehouse as step ${n} left it. The scenario does not change.`,line:"A dbt command, or SQL",log:"Commands and their answers",run:"Run",restart:"Start over",examples:"Try",running:"Running\u2026",stopped:"Stopped. The warehouse is as it was before this command.",failed:"failed",rows:(n,e,t)=>n>t?`The first ${t} of ${e} rows`:`${e} ${n===1?"row":"rows"}`}};var ge={integer:"un nombre entier",number:"un nombre, avec un point pour les d\xE9cimales",boolean:"true ou false",date:"une date, comme 2026-10-18",timestamp:"un horodatage, comme 2026-10-18 09:00:00",text:"du texte"},oe={name:"\xC9tabli",tabs:{files:"Code",rows:"Lignes source",prompt:"Console"},undo:"Annuler",redo:"R\xE9tablir",reset:"R\xE9initialiser",cancel:"Fermer",step:"\xC9tape",loading:"Chargement de l\u2019\xE9tabli\u2026",slow:"Cela prend du temps.",stop:"Arr\xEAter",stopped:"Arr\xEAt\xE9. Vos modifications sont intactes.",checkAgain:"Les v\xE9rifier \xE0 nouveau",files:{file:"Fichier",edited:"modifi\xE9",locked:"Lecture seule",revert:"Restaurer ce fichier",remove:"Supprimer ce fichier",add:"Nouveau fichier",path:"Chemin",create:"Cr\xE9er",taken:"Un fichier a d\xE9j\xE0 ce chemin.",badName:"Indiquez un chemin du projet qui finit par .sql, .yml ou .csv, comme models/orders_v2.sql.",sound:"Aucune erreur",line:n=>`ligne ${n}`,only:{first:"\xE0 la premi\xE8re construction seulement",incremental:"aux ex\xE9cutions incr\xE9mentales seulement"},atStep:n=>`\xE0 l\u2019\xE9tape ${n}`,compiled:{first:"Premi\xE8re construction",incremental:"Ex\xE9cution incr\xE9mentale",always:"SQL compil\xE9"},when:{first:"et toute reconstruction compl\xE8te",incremental:"d\xE8s que la table existe"},notCompiled:"Cela ne compile pas encore.",answersStay:"Une modification faite ici ne change pas les r\xE9ponses attendues du sc\xE9nario. Sous Lignes source, elle les met \xE0 jour."},rows:{arrival:{whole:"Toute la table \xE0 cette \xE9tape.",batch:"Les lignes qui arrivent.",update:"Une ligne qui change\xA0: sa cl\xE9, puis ses nouvelles valeurs.",delete:"La cl\xE9 supprim\xE9e \xE0 la source."},last:(n,e)=>`Voici les ${n} derni\xE8res sur ${e}.`,none:"Aucune ligne n\u2019arrive \xE0 cette \xE9tape.",bySql:"Cette \xE9tape ex\xE9cute son propre SQL.",changeIn:n=>a`Vous pouvez le changer dans ${n}.`,unreadable:n=>a`Les lignes reviendront une fois l’erreur de ${n} corrigée.`,noGrid:n=>`${n} ne peut pas \xEAtre affich\xE9 sous forme de lignes.`,actions:"Actions",state:"\xC9tat",arrives:"nouveau",later:"Plus tard",laterRow:n=>`Plus tard\xA0: ${n}`,deleteRow:n=>`Supprimer ${n}`,addRow:"Ajouter une ligne",addStep:"Ajouter une \xE9tape",expects:(n,e)=>`${n} attend ${ge[e]}.`,whatIf:(n,e)=>a`Et si ${n} arrivait ${e} jours plus tard\u00a0?`,days:"Jours de retard",moved:"Dates \xE0 d\xE9caler d\u2019autant",play:"Jouer",newStep:"Le lendemain",lateStep:(n,e)=>`${n}, ${e} ${e===1?"jour":"jours"} plus tard`,delayed:n=>`La ligne arrive maintenant \xE0 l\u2019\xE9tape ${n}.`,stepAdded:n=>`L\u2019\xE9tape ${n} a lieu un jour apr\xE8s la pr\xE9c\xE9dente.`,reference:{recomputed:"La bonne r\xE9ponse a \xE9t\xE9 recalcul\xE9e pour vos lignes.",removed:"Les lignes attendues ne valent plus\xA0: la table est compar\xE9e \xE0 une reconstruction compl\xE8te."},checksRemoved:"Les v\xE9rifications \xE9crites pour les lignes d\u2019origine ont \xE9t\xE9 retir\xE9es.",refused:"Rien n\u2019a \xE9t\xE9 modifi\xE9."},prompt:{about:n=>`Les commandes s\u2019ex\xE9cutent sur une copie de l\u2019entrep\xF4t tel que l\u2019\xE9tape ${n} l\u2019a laiss\xE9. Le sc\xE9nario ne change pas.`,line:"Commande dbt ou SQL",log:"Commandes et r\xE9ponses",run:"Ex\xE9cuter",restart:"Recommencer",examples:"Essayez",running:"En cours\u2026",stopped:"Arr\xEAt\xE9. L\u2019entrep\xF4t est tel qu\u2019il \xE9tait avant cette commande.",failed:"\xE9chec",rows:(n,e,t)=>n>t?`Les ${t} premi\xE8res lignes sur ${e}`:`${e} ${n<2?"ligne":"lignes"}`}};var N={en:ie,fr:oe};function O(n){return Object.fromEntries(Object.entries(N).map(([e,t])=>[e,n(t)]))}var re=W`
  :host { ${Y} display: block; min-width: 0; container-type: inline-size; color: var(--ink); }
  :host([hidden]) { display: none; }
  .bench, .panel, .stack, .card, .faults, .branch, .branches, .split, .exchange { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; }
  .panel { gap: 0.9em; padding-top: 0.9em; }
  .stack, .faults, .card { gap: 0.6em; }
  .stack > .quiet { justify-self: start; }
  .hint { color: var(--muted); font-size: 0.87em; }
  .bar { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em 0.9em; }
  .bar > .new { margin-left: auto; }

  .toolbar { display: flex; flex-wrap: wrap-reverse; align-items: center; justify-content: space-between; gap: 0 0.5em; border-bottom: 1px solid var(--line); }
  [role="tablist"], .tools { display: flex; }
  [role="tablist"] { gap: 1.4em; }
  .tools { margin-left: auto; }
  [role="tab"] { margin-bottom: -1px; padding: 0.6em 0; border: 0; border-bottom: 2px solid transparent; background: none; color: var(--muted); font-weight: 550; white-space: nowrap; cursor: pointer; }
  [role="tab"]:hover, [role="tab"][aria-selected="true"] { color: var(--ink); }
  [role="tab"][aria-selected="true"] { border-color: var(--ink); }

  .quiet { display: inline-flex; align-items: center; gap: 0.4em; min-height: 2.2em; padding: 0 0.6em; border: 0; border-radius: 0.5em; background: none; font-size: 0.87em; font-weight: 500; cursor: pointer; }
  .quiet:hover { background: var(--line); }
  .quiet[aria-disabled="true"] { background: none; color: var(--faint); cursor: default; }
  .button.primary { border-color: var(--ink); background: var(--ink); color: var(--paper); }
  .place { padding: 0; border: 0; background: none; font-weight: 550; text-align: left; text-decoration: underline; text-underline-offset: 0.2em; overflow-wrap: anywhere; cursor: pointer; }
  .chooser { display: flex; align-items: center; gap: 0.6em; min-width: 0; max-width: 100%; font-size: 0.93em; }
  .chooser > :is(select, input) { min-width: 0; text-overflow: ellipsis; }
  .path { font-family: var(--mono); font-size: 0.93em; }
  .card { padding: 0.9em 1em; border-radius: 0.6em; background: var(--wash); }
  .card input:not([type="checkbox"]) { padding: 0.35em 0.5em; border: 1px solid var(--faint); border-radius: 0.45em; background: var(--paper); }
  .card input.path { width: 20em; }
  .card input[type="checkbox"] { width: 1.1em; height: 1.1em; margin: 0; vertical-align: -0.2em; accent-color: var(--ink); }
  ::placeholder { color: var(--muted); opacity: 1; }

  .split, .branches { gap: 0.9em 1.2em; }
  .branches:not(:has(*)) { display: none; }
  .source { --editor-min-height: 12em; }
  .branch { gap: 0.35em; --editor-max-height: 24em; }
  .branch > figcaption { font-size: 0.87em; }
  strong { font-weight: 600; }
  .faults { min-height: 1.3em; }
  .faults .notice { gap: 0.25em; font-size: 0.9em; }
  .message { font-family: var(--mono); font-size: 0.93em; white-space: pre-wrap; overflow-wrap: anywhere; }

  .sheet table { width: auto; min-width: min(100%, 28em); }
  .sheet td { font-family: var(--mono); font-size: 0.93em; }
  .sheet td.actions, .sheet td.news { width: 0; padding: 0.1em 0.2em; font-family: inherit; font-size: 1.07em; }
  .sheet td.news { color: var(--good); font-size: 0.87em; font-weight: 600; }
  .actions .quiet { vertical-align: middle; }
  .later { border: 1px solid var(--line); }
  .cell { position: relative; }
  .cell > span { display: block; max-width: 24em; overflow: hidden; visibility: hidden; }
  .cell > input { position: absolute; inset: 0; width: 100%; height: 100%; padding: 0 0.7em; border: 0; border-radius: 0.3em; outline-offset: -2px; background: none; text-align: inherit; text-overflow: ellipsis; }
  .cell > input:hover, tr[data-delaying] { background: var(--wash); }
  .cell > input[aria-invalid="true"] { background: var(--accent-wash); text-decoration: underline wavy var(--accent); }
  .cell > input::placeholder { font-style: italic; }
  .sheet thead th { z-index: 1; }
  .sheet :is(input, button) { scroll-margin-top: 2.5em; }
  .question { font-weight: 550; }
  .question input { width: 4.5em; margin: 0 0.2em; }
  .sheet > p > strong { margin-right: 0.4em; }

  .terminal { border: 1px solid var(--line); border-radius: 0.6em; background: var(--wash); }
  .log { position: relative; max-height: 26em; padding: 0.8em 1em; border-radius: 0.6em; overflow: auto; }
  .exchange { gap: 0.4em; margin-top: 1em; }
  .exchange pre { font-size: 0.8em; line-height: 1.5; white-space: pre-wrap; overflow-wrap: anywhere; }
  .exchange table { justify-self: start; width: auto; font-family: var(--mono); font-size: 0.8em; }
  .exchange th { position: static; background: none; }
  .typed { display: flex; justify-content: space-between; gap: 1em; }
  .typed code { font-size: 0.87em; font-weight: 700; white-space: pre-wrap; overflow-wrap: anywhere; }
  .typed code::before { content: "› " / ""; color: var(--muted); }
  .failed { flex: none; color: var(--accent); font-size: 0.87em; }
  .bad { color: var(--accent); }
  .good { color: var(--good); }
  .terminal form { display: flex; align-items: baseline; gap: 0.5em; padding: 0.45em 0.5em 0.45em 1em; border-top: 1px solid var(--line); border-radius: 0 0 0.6em 0.6em; background: var(--paper); }
  .terminal form:has(textarea:focus) { outline: 2px solid var(--ink); outline-offset: -1px; }
  .terminal textarea { flex: 1; align-self: center; min-width: 0; max-height: 12em; padding: 0.3em 0; border: 0; outline: 0; background: none; font: 0.87em / 1.5 var(--mono); resize: none; field-sizing: content; }
  .example { padding: 0.35em 0.7em; border: 1px solid var(--line); border-radius: 0.6em; background: none; font: 0.8em var(--mono); text-align: left; cursor: pointer; }
  .example:hover { border-color: var(--faint); }

  .waiting:has(*) { position: sticky; bottom: 0.5em; display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0.5em 1em; margin-top: 0.9em; padding: 0.5em 0.5em 0.5em 1em; border: 1px solid var(--faint); border-radius: 0.6em; background: var(--paper); }
  .bench > .failure { margin-top: 0.9em; }

  @container (min-width: 36em) and (max-width: 54em) {
    .branches:has(> :nth-of-type(2)) { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  }
  @container (width > 54em) {
    .split.compiles { grid-template-columns: minmax(0, 4fr) minmax(0, 3fr); }
  }
  @container (max-width: 38em) {
    [role="tablist"] { gap: 0.9em; font-size: 0.93em; }
    .tools .label { position: absolute; opacity: 0; font-size: 0; }
    .tools .quiet { padding: 0 0.5em; font-size: 1em; }
  }
  /* A phone zooms in on any smaller field. */
  @media (pointer: coarse) { .terminal textarea, .sheet td.cell, .card input { font-size: max(0.9em, 16px); } }
  @media (forced-colors: active) { [role="tab"][aria-selected="false"] { border-bottom: 0; } }
`;async function b(n,e){(await n.find(e))?.focus()}var be=/\.(sql|ya?ml|csv|tsv|jsonl?|ndjson)$/i,ae=/^(exercise\/|solution\/|(lesson|exercise)\.yml$)/,we=/^(\w[\w.-]*\/)*\w[\w.-]*\.(sql|ya?ml|csv)$/,D="lookback-editor.source",L=class{#s;#e;path(e){let t=I(e),s=t.find(i=>i.endsWith(`/${e.inspector.outline?.focus}.sql`));return[this.#s,...e.editable??[],s,t.find(i=>i.endsWith(".sql"))].find(i=>i&&t.includes(i))??t[0]??""}open(e,t){this.#s=e,b(t,D)}render(e){let{draft:t,say:s,inspector:o,editable:i}=e,{found:r,outline:d}=o;if(!d&&!r&&!o.failure&&!i)return a`<p class="muted">${s.loading}</p>`;let c=this.path(e),l=!!(i&&!i.includes(c)),u=r?.path===c?r.branches:[],h=a`<lookback-editor class="source" label=${c} syntax=${se(c)} ?readonly=${l}
      .value=${$(t.text(c))} .names=${o.names}
      .marks=${te([r],()=>r?.faults.filter(({file:p})=>p===c))}
      @lookback-input=${({detail:p})=>e.edit(t.withFile(c,p),c)}
    ></lookback-editor>`;return a`${this.#t(c,l,e)}${this.#e?this.#n(e):m}
      <div class="split ${c.endsWith(".sql")?"compiles":""}">
        <div class="stack">
          ${E(c,h)}
          <slot></slot>
          <div class="faults" role="status">${this.#i(e)}</div>
          ${!l&&d?.has_answers&&d.data_files.includes(c)?a`<p class="hint">${s.files.answersStay}</p>`:m}
        </div>
        <div class="branches">${u.map(p=>$e(p,e))}</div>
      </div>`}#t(e,t,s){let{draft:o,editable:i,say:r}=s,d=({target:h})=>{this.#s=h.value,s.redraw()},c=h=>a`<option value=${h} .selected=${$(h===e)}>${h}${o.isEdited(h)?` \xB7 ${r.files.edited}`:""}</option>`,l=()=>{s.edit(o.withFile(e,void 0)),b(s,D)},u=()=>{this.#e={},b(s,".naming input")};return a`<div class="bar">
      <label class="chooser">
        <span class="muted">${r.files.file}</span><select class="path" @change=${d}>${I(s).map(c)}</select>
      </label>
      ${t?a`<span class="hint">${r.files.locked}</span>`:m}
      ${!t&&o.isEdited(e)?a`<button class="quiet" @click=${l}>${o.isOriginal(e)?r.files.revert:r.files.remove}</button>`:m}
      ${i?m:a`<button class="quiet new" @click=${u}>${w("plus")} ${r.files.add}</button>`}
    </div>`}#n(e){let{draft:t,say:s}=e,o=this.#e?.refusal,i=()=>{this.#e=void 0,b(e,".new")};return a`<form class="card naming" @submit=${d=>{d.preventDefault();let c=String(new FormData(d.target).get("path")).trim(),l=t.paths().some(u=>u.toLowerCase()===c.toLowerCase());if(l||!we.test(c)||ae.test(c))return this.#e={refusal:l?"taken":"badName"},e.redraw();this.#e=void 0,e.edit(t.withFile(c,c.endsWith(".sql")?`select 1 as id
`:"")),this.open(c,e)}} @keydown=${({key:d})=>d==="Escape"&&i()}>
      <div class="bar">
        <label class="chooser">
          ${s.files.path}
          <input class="path" name="path" placeholder="models/orders_v2.sql" required maxlength="200" autocomplete="off"
            autocapitalize="off" spellcheck="false" aria-invalid=${!!o} />
        </label>
        <button class="button primary">${s.files.create}</button>
        <button class="quiet" type="button" @click=${i}>${s.cancel}</button>
      </div>
      ${o?a`<p role="alert">${w("warning")} ${s.files[o]}</p>`:m}
    </form>`}#i(e){let t=e.inspector.found?.faults;return t?.length===0?a`<p class="hint">${w("right")} ${e.say.files.sound}</p>`:t?.map(s=>this.#o(s,e))}#o(e,t){let{file:s,line:o,run:i,step:r,message:d,help:c}=e,l=t.say.files,u=async()=>{this.#s=s??void 0,await(await t.find(D))?.reveal(e)},h=[s,o>0&&l.line(o)].filter(Boolean).join(", "),p=i?l.only[i]:typeof r=="number"?l.atStep(r+1):"";return a`<div class="notice">
      <p>
        ${s&&I(t).includes(s)?a`<button class="place" @click=${u}>${h}</button>`:h}
        <span class="muted">${p}</span>
      </p>
      <p class="message" lang="en">${d}${c?a`\n<strong>${c}</strong>`:m}</p>
    </div>`}};function I({draft:n,editable:e,inspector:{outline:t}}){let s=r=>e?/\.(sql|ya?ml)$/.test(r)&&r!=="scenario.yml"&&t&&!t.hidden_files.includes(r):be.test(r),o=n.paths().filter(r=>s(r)&&!ae.test(r)),i=r=>r.startsWith("models/")?0:r.includes("/")?2:1;return[...new Set([...e??[],...o.sort().sort((r,d)=>i(r)-i(d))])]}function $e({run:n,sql:e},{say:{files:t}}){let s=t.compiled[n??"always"],o=e?.replace(/\n\s*\n/g,`

`).trim();return a`<figure class="branch">
    <figcaption><strong>${s}</strong> <span class="muted">${n?t.when[n]:""}</span></figcaption>
    ${o===void 0?a`<p class="hint">${t.notCompiled}</p>`:a`<lookback-editor readonly label=${s} .value=${o}></lookback-editor>`}
  </figure>`}var ve=50,C=class{#s=new Map;#e=[];#t="";#n;render(e){let{say:t}=e,s=this.#i(e),o=l=>{l.preventDefault();let u=this.#t.trim();this.#t="",u&&this.#o(u,e)},i=()=>{e.actions.stop(),Object.assign(s,{exchanges:[],writes:[]}),b(e,"textarea")},r=({target:l})=>{this.#t=l.value,this.#n=void 0},d=l=>{let u=l.shiftKey||l.ctrlKey||l.metaKey||l.isComposing;l.key==="Enter"&&!u?o(l):u||this.#r(l,e)},c=l=>a`<button class="example" lang="en" @click=${()=>this.#o(l,e)}>${l}</button>`;return a`<div class="bar">
        ${e.stepChooser()}
        ${s.exchanges.length>0?a`<button class="quiet new" @click=${i}>${t.prompt.restart}</button>`:m}
      </div>
      <div class="terminal">
        <div class="log" role="log" tabindex="0" aria-label=${t.prompt.log}>
          <p class="hint">${t.prompt.about(e.step+1)}</p>
          ${ne(s.exchanges,l=>l,l=>ke(l,e))}
        </div>
        <form @submit=${o}>
          <span aria-hidden="true">›</span>
          <textarea rows="1" aria-label=${t.prompt.line} placeholder=${t.prompt.line} autocapitalize="off" autocomplete="off"
            spellcheck="false" enterkeyhint="go" .value=${$(this.#t)} @input=${r} @keydown=${d}></textarea>
          <button class="button primary">${t.prompt.run}</button>
        </form>
      </div>
      <div class="bar" role="group" aria-labelledby="examples">
        <span id="examples" class="hint">${t.prompt.examples}</span>${ye(e).map(c)}
      </div>`}#i({inspector:e,step:t}){let s=e.outline?.steps.map(r=>JSON.stringify(r))??[],o=`${s[t]} ${s.slice(0,t).filter(r=>r===s[t]).length}`,i=this.#s.get(o)??{exchanges:[],writes:[]};return this.#s.set(o,i),i}async#o(e,t){let[s,o]=[{moment:t.moment(),line:e},{line:e}];this.#e.at(-1)!==e&&this.#e.push(e),this.#n=void 0,await t.inspector.outlined;let i=this.#i(t),{writes:r}=i;i.exchanges=[...i.exchanges.slice(1-ve),o],le(t);try{await t.actions.run(async d=>{o.reply=await d.call("prompt",r,s),o.reply.wrote&&r.push(s)})}catch(d){o.failure=d}await le(t)}#r(e,t){let{value:s,selectionStart:o}=e.target,i={ArrowUp:1,ArrowDown:-1}[e.key];if(!i||(i>0?s.slice(0,o):s.slice(o)).includes(`
`))return;let{back:r,typed:d}=this.#n??{back:0,typed:s};r+i<0||r+i>this.#e.length||(e.preventDefault(),this.#n={back:r+i,typed:d},this.#t=this.#e[this.#e.length-r-i]??d,t.redraw())}};async function le(n){let e=await n.find(".log");e?.scrollTo({top:e.scrollHeight,left:0})}function ye({inspector:{outline:n}}){let e=n?.focus;return["dbt build",...e?[`select * from ${e}`,`dbt run -s ${e} --full-refresh`]:["dbt run --full-refresh"],"show tables"]}function ke({line:n,reply:e,failure:t},s){let o=s.say.prompt,i=t?y(t)?o.stopped:void 0:o.running,r=()=>i?a`<p class="hint">${i}</p>`:s.failure(t);return a`<div class="exchange">
    <p class="typed">
      <code lang="en">${n}</code>
      ${e&&!e.ok?a`<span class="failed">${w("wrong")} ${o.failed}</span>`:m}
    </p>
    ${e?xe(e,s):r()}
  </div>`}function xe({text:n,rows:e,total:t},{say:s,format:o}){let i=n?a`<pre lang="en">${n.split(`
`).map(Ee)}</pre>`:m;if(!e)return a`${i}`;let r=e.columns.map(({type:c})=>ee.includes(c)?"numeric":""),d=(c,l)=>a`<td class=${r[l]}>${c??a`<i class="muted">null</i>`}</td>`;return a`${i}
    <table>
      <thead><tr>${e.columns.map(({name:c},l)=>a`<th class=${r[l]}>${c}</th>`)}</tr></thead>
      <tbody>${e.rows.map(c=>a`<tr>${c.map(d)}</tr>`)}</tbody>
    </table>
    <p class="hint">${s.prompt.rows(t,o.number(t),e.rows.length)}</p>`}function Ee(n){let[,e=n,t=""]=/^(.*\. )(\[[A-Z][\w -]*\])$/.exec(n)??[],s=i=>/^(\[(ERROR|FAIL|WARN|PARTIAL)|Completed with)/.test(i)?"bad":/^(\[(OK|PASS|INSERT|SUCC)|Completed s)/.test(i)?"good":"",o=t||/^ *\d* \|/.test(n);return a`<span class="${o?"excerpt":""} ${s(n)}">${e}<span class=${s(t)}>${t}</span>\n</span>`}var q=["files","rows","prompt"],Te={undo:"M5.5 3L2.5 6l3 3M2.5 6h7a3.5 3.5 0 010 7H7",redo:"M10.5 3l3 3-3 3M13.5 6h-7a3.5 3.5 0 000 7H9",reset:"M2.5 2.5V6H6M2.9 6a5.5 5.5 0 11-.3 3",later:"M8 2a6 6 0 100 12A6 6 0 008 2M8 5v3.2l2 1.3",delete:"M3 4.5h10M6.5 2.5h3M4.5 4.5l.5 9h6l.5-9"};function j(n){return a`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${Te[n]} /></svg>`}function ce(n,e,t){let s=i=>{let r=q.indexOf(n),d={ArrowLeft:r-1,ArrowRight:(r+1)%q.length,Home:0,End:-1}[i.key],c=d===void 0?void 0:q.at(d);c&&(i.preventDefault(),e(c),i.currentTarget.querySelector(`#tab-${c}`)?.focus())},o=i=>a`<button role="tab" id="tab-${i}" aria-controls="panel" aria-selected=${i===n}
      tabindex=${i===n?0:-1} @click=${()=>e(i)}>${t.tabs[i]}</button>`;return a`<div role="tablist" aria-label=${t.name} @keydown=${s}>${q.map(o)}</div>`}function A(n,e,t,s){return a`<button class="quiet" title=${e} aria-disabled=${!t} @click=${()=>t&&s()}>
    ${j(n)} <span class="label">${e}</span>
  </button>`}function x({columns:n},{cells:e}){return`${n[0]?.name} ${e[0]?.slice(0,40)}`}function de(n,e,t,s){let{columns:o,rows:i}=n,r=o.map(({holds:p})=>p==="integer"||p==="number"?"numeric":""),d=i.some(({arrives:p})=>!p),c=(p,f,g)=>{let k=o[g];if(!t||!k)return a`<td class=${r[g]}>${f}</td>`;let _=p.misfits.includes(g),me=({target:ue})=>t.set(p.position,g,ue.value);return a`<td class="cell ${r[g]}"><span aria-hidden="true">${f||"null"}</span>
      <input .value=${f} placeholder="null" aria-label="${k.name}, ${x(n,p)}" autocomplete="off"
        autocapitalize="off" spellcheck="false" ?readonly=${f.includes(`
`)} aria-invalid=${_}
        title=${_?e.rows.expects(k.name,k.holds):m} @change=${me} />
    </td>`},l=(p,{delay:f,delete:g})=>a`<td class="actions">
    <button class="quiet later" aria-label=${e.rows.laterRow(x(n,p))} aria-expanded=${p===s}
      @click=${()=>f(p.position)}>${j("later")} ${e.rows.later}</button>
    <button class="quiet" title=${e.rows.deleteRow(x(n,p))} aria-label=${e.rows.deleteRow(x(n,p))}
      @click=${()=>g(p.position)}>${j("delete")}</button>
  </td>`,u=p=>a`<tr ?data-delaying=${p===s}>
    ${t?l(p,t):m}
    ${d?a`<td class="news">${p.arrives?e.rows.arrives:m}</td>`:m}
    ${p.cells.map((f,g)=>c(p,f,g))}
  </tr>`,h=o.filter((p,f)=>i.some(g=>g.misfits.includes(f)));return a`<div class="scroll" role="group" aria-label=${n.table} tabindex=${t?m:0}
      @focusin=${Re} @keydown=${Se}>
      <table>
        <thead><tr>
          ${t?a`<th><span class="unseen">${e.rows.actions}</span></th>`:m}
          ${d?a`<th><span class="unseen">${e.rows.state}</span></th>`:m}
          ${o.map(({name:p},f)=>a`<th class=${r[f]}>${p}</th>`)}
        </tr></thead>
        <tbody>${i.map(u)}</tbody>
      </table>
    </div>
    ${h.map(({name:p,holds:f})=>a`<p class="notice" role="alert">${e.rows.expects(p,f)}</p>`)}`}function Re({target:n,currentTarget:e}){let t=n.closest("tr");for(let s of e.querySelectorAll("tbody tr")){s.classList.toggle("active",s===t);for(let o of s.querySelectorAll("input, button"))o.tabIndex=s===t?0:-1}}function Se(n){let e=n.target.closest("tr"),t={ArrowUp:e?.previousElementSibling,ArrowDown:e?.nextElementSibling}[n.key];if(!e||!t)return;n.preventDefault();let s=i=>[...i.querySelectorAll("input, button")],o=s(t)[s(e).indexOf(n.target)];o?.focus(),o instanceof HTMLInputElement&&o.select()}var Le=7,Ce=3650,M=class{#s;#e;#t;#n=0;#i=!1;render(e){let{say:t,editable:s,inspector:o}=e,{outline:i}=o,r=a`<button class="place" @click=${()=>e.open("scenario.yml")}>scenario.yml</button>`;if(!o.isReadable)return a`<p class="notice"><span>${t.rows.unreadable(r)}</span></p>`;if(!i)return a`<p class="muted">${t.loading}</p>`;let d=()=>this.#a({kind:"add-step",name:O(l=>l.rows.newStep)},e),c=a`<figure class="branch">
      <figcaption>${t.rows.bySql} ${s?m:t.rows.changeIn(r)}</figcaption>
      <lookback-editor readonly label="SQL" .value=${i.statements.map(l=>l.trim()).join(`;

`)}></lookback-editor>
    </figure>`;return a`<div class="bar">
        ${e.stepChooser()}
        <span class="hint">${e.format.time(i.steps[e.step]?.at??"")}</span>
        ${s?m:a`<button class="quiet new" @click=${d}>${w("plus")} ${t.rows.addStep}</button>`}
      </div>
      ${i.sheets.map(l=>this.#o(l,e))}
      ${i.statements.length>0?c:m}
      ${i.sheets.length+i.statements.length===0?a`<p class="muted">${t.rows.none}</p>`:m}
      <div class="done hint" role="status">${this.#l(e)}</div>
      ${this.#c(e)}`}#o(e,t){let{say:s,editable:o}=t,{path:i}=e;if(e.error)return F(s.rows.noGrid(i),e.error);let r=e.rows.find(({position:l})=>this.#s?.path===i&&this.#s.position===l),d={set:(l,u,h)=>this.#a({kind:"set",path:i,row:l,column:u,text:h},t),delete:l=>this.#a({kind:"delete",path:i,row:l},t),delay:l=>{this.#s={path:i,position:l},b(t,".delay [name=days]")}},c=()=>this.#a({kind:"add",path:i},t);return a`<div class="sheet stack">
      <p>
        <strong><code>${e.table}</code></strong>
        <span class="hint">
          ${s.rows.arrival[e.arrival]}
          ${e.total>e.rows.length?s.rows.last(e.rows.length,t.format.number(e.total)):m}
        </span>
      </p>
      ${E(`${i} ${this.#n}`,de(e,s,o?void 0:d,r))}
      ${r?E(r.position,this.#r(e,r,t)):m}
      ${o||r||e.arrival==="update"||e.arrival==="delete"?m:a`<button class="quiet" @click=${c}>${w("plus")} ${s.rows.addRow}</button>`}
    </div>`}#r(e,t,s){let{say:o}=s,i=x(e,t),r=()=>{this.#s=void 0,b(s,"tr.active .later")},d=u=>{u.preventDefault();let h=new FormData(u.target),p=Number(h.get("days")),f=O(k=>k.rows.lateStep(i,p)),g=h.getAll("column").map(Number);this.#a({kind:"delay",path:e.path,row:t.position,days:p,columns:g,name:f},s)},c=e.columns.flatMap(({name:u,holds:h,is_arrival:p},f)=>h==="date"||h==="timestamp"?[a`<label><input type="checkbox" name="column" value=${f} ?checked=${p} /> <code>${u}</code></label>`]:[]),l=a`<input name="days" type="number" required min="1" max=${Ce} value=${Le}
      aria-label=${o.rows.days} />`;return a`<form class="card delay" @submit=${d} @keydown=${({key:u})=>u==="Escape"&&r()}>
      <p class="question">${o.rows.whatIf(a`<code>${i}</code>`,l)}</p>
      ${c.length>0?a`<div class="bar" role="group" aria-labelledby="moved"><span id="moved" class="hint">${o.rows.moved}</span>${c}</div>`:m}
      <div class="bar">
        <button class="button primary">${o.rows.play}</button>
        <button class="quiet" type="button" @click=${r}>${o.cancel}</button>
      </div>
    </form>`}#l({say:{rows:e},draft:t}){if(this.#e?.edits!==t.edits)return"";let{kind:s,step:o,reference:i,checks_removed:r}=this.#e;return[s==="delay"&&e.delayed(o+1),s==="add-step"&&e.stepAdded(o+1),i!=="absent"&&e.reference[i],r&&e.checksRemoved].filter(Boolean).join(" ")}#c(e){let t=this.#t;return t?t instanceof R&&t.code==="scenario"?a`<div role="alert">${F(e.say.rows.refused,t.message)}</div>`:e.failure(t):m}async#a(e,t){if(this.#i)return;this.#i=e.kind!=="set";let{step:s}=t;try{await t.actions.run(async o=>{let i={...t.moment(),step:s},r=await o.call("change",i,e);if(i.edits!==t.draft.edits)throw S();t.edit(r.edits),r.step!==s&&t.goTo(r.step),this.#e={...r,edits:t.draft.edits,kind:e.kind}}),this.#t=void 0,e.kind!=="set"&&(this.#s=void 0),e.kind==="delay"&&await b(t,".chooser select")}catch(o){this.#t=y(o)?void 0:o,this.#n++}e.kind!=="set"&&(await t.find("table"),await t.inspector.outlined,this.#i=!1),t.redraw()}};var qe=350,U=class extends K{static{this.styles=[J,re]}static{this.properties={files:{attribute:!1,hasChanged:(e,t)=>!Z(e,t)},settings:{attribute:!1},step:{attribute:!1},editable:{attribute:!1}}}#s=new G(this);#e=()=>this.requestUpdate();#t=new H({},{});#n=new T({},this.#e);#i=new v({},this.#e);#o=pe();#r="files";#l={};#c;constructor(){super(),this.addEventListener("focusout",()=>this.#d())}get edits(){return this.#t.edits}set edits(e){z(e??{},this.#l)&&this.#c!==void 0||(this.#t.set(e??{}),this.#l=this.#t.edits,this.requestUpdate())}disconnectedCallback(){super.disconnectedCallback(),this.#d(),this.#u()}willUpdate(e){if(e.has("files")){let s=this.files??{};this.#u(),this.#t=new H(s,this.edits),this.#n=new T(s,this.#e),this.#i=new v(s,this.#e),this.#o=pe()}if(!this.files||!this.isConnected)return;let t={...this.#a().moment(),edits:this.#l};this.#n.ask(t,()=>this.#o.files.path(this.#a()))}render(){if(!this.files)return m;let e=this.#a(),{say:t,draft:s}=e,o=r=>()=>r()&&this.#m(),i=r=>{this.#r=r,this.requestUpdate()};return a`<div class="bench" lang=${this.#s.value} aria-busy=${this.#n.busy}>
      <div class="toolbar">
        ${ce(this.#r,i,t)}
        <div class="tools">
          ${A("undo",t.undo,s.canUndo,o(()=>s.undo()))}
          ${A("redo",t.redo,s.canRedo,o(()=>s.redo()))}
          ${A("reset",t.reset,Object.keys(s.edits).length>0,()=>e.edit({}))}
        </div>
      </div>
      <div class="panel" id="panel" role="tabpanel" aria-labelledby="tab-${this.#r}">
        ${this.#o[this.#r].render(e)}
        ${this.#r==="files"?m:a`<slot></slot>`}
      </div>
      ${this.#f(e)}
    </div>`}#a(){let e=this.#s.value,t=this.#n.outline?.steps??[];return{draft:this.#t,inspector:this.#n,actions:this.#i,editable:this.editable,step:Math.max(0,Math.min(this.step??0,t.length-1)),say:N[e],format:Q(e),moment:()=>({edits:this.edits,settings:this.settings??{},step:Math.max(0,this.step??0)}),stepChooser:()=>this.#h(),failure:s=>P(s,B[e]),edit:(s,o)=>this.#t.set(s,o)&&this.#m(o),goTo:s=>this.#p(s),open:s=>{this.#r="files",this.#o.files.open(s,this.#a())},redraw:this.#e,find:async s=>(this.requestUpdate(),await this.updateComplete,this.renderRoot.querySelector(s))}}#h(){let{say:e,step:t}=this.#a(),s=this.#n.outline?.steps;if(!s)return m;let o=({target:r})=>this.#p(r.selectedIndex),i=(r,d)=>a`<option .selected=${$(d===t)}>${d+1}${r&&`. ${r}`}</option>`;return a`<label class="chooser">
      <span class="muted">${e.step}</span>
      <select @change=${o}>${s.map(({name:r},d)=>i(V(r,this.#s.value),d))}</select>
    </label>`}#f({say:e}){let{channel:t,failure:s}=this.#n,o=()=>{this.#n.forget(),this.requestUpdate()},i=()=>{t.stop(),this.#i.stop()},r=(c,l,u)=>a`<p>${c}</p><button class="button" @click=${u}>${l}</button>`,d=y(s)?r(e.stopped,e.checkAgain,o):m;return a`<div class="waiting" role="status">
        ${t.slow||this.#i.slow?r(e.slow,e.stop,i):d}
      </div>
      ${s&&!y(s)?P(s,B[this.#s.value],o):m}`}#p(e){this.step=e,this.dispatchEvent(new CustomEvent("lookback-step",{detail:e}))}#m(e){clearTimeout(this.#c),e?this.#c=setTimeout(()=>this.#d(),qe):this.#d(),this.requestUpdate()}#d(){clearTimeout(this.#c),this.#c=void 0,!z(this.edits,this.#l)&&(this.#l=this.edits,this.dispatchEvent(new CustomEvent("lookback-edits",{detail:this.edits})),this.requestUpdate())}#u(){this.#n.forget(),this.#n.channel.close(),this.#i.close()}};function pe(){return{files:new L,rows:new M,prompt:new C}}customElements.get("lookback-workbench")||customElements.define("lookback-workbench",U);export{U as a};
