import{a as L,b as D}from"./chunk-AWSZONP3.js";import{a as re}from"./chunk-V4EIOOES.js";import{a as ne,b as oe,c as ae,d as le,e as ce,f as de}from"./chunk-6WGRN3QY.js";import{a as T}from"./chunk-3D4QEHIR.js";import{a as P,c as H}from"./chunk-UZGP26EC.js";import{c as Y,d as X,e as Z,f as ee}from"./chunk-LYVHFBWS.js";import{b as ie}from"./chunk-ZFPNTY4H.js";import{b as J,i as z}from"./chunk-QFLMQ7MG.js";import{a as Q,c as a,f as u,h as G,i as $,r as v}from"./chunk-KXVJ6E7O.js";import{d as se}from"./chunk-QPISMVTI.js";import{e as te}from"./chunk-SXONHF7C.js";import{a as q,c as C}from"./chunk-DUWL2PS5.js";var Ee=1e3;function y(i){return i instanceof q&&i.code==="cancelled"}var b=class{constructor(e,t){this.slow=!1;this.#i=Promise.resolve();this.#n=0;this.#t=e,this.#e=t}#t;#e;#s;#i;#n;run(e){let t=this.#n,s=this.#i.then(async()=>{let n=t===this.#n?await this.#o():void 0;if(!n||t!==this.#n)throw C();let o=setTimeout(()=>this.#a(!0),Ee);return e(n).finally(()=>{clearTimeout(o),this.#a(!1)})});return this.#i=s.catch(()=>{}),s}stop(){this.#n++,this.#s?.then(e=>e.cancel()).catch(()=>{})}close(){this.#n++,this.#s?.then(e=>e.close()).catch(()=>{}),this.#s=void 0}#o(){return this.#s??=te.create("full","Workbench",[this.#t]).catch(e=>{throw this.#s=void 0,e}),this.#s}#a(e){this.slow!==e&&(this.slow=e,this.#e())}};var R=class{constructor(e,t){this.isReadable=!0;this.busy=!1;this.outlined=Promise.resolve();this.channel=new b(e,()=>{this.#i(),t()}),this.#t=t}#t;#e;#s;async ask(e,t){let s=JSON.stringify([e,t()]);if(s===this.#e?.question)return;let n={question:s};this.#e=n;let o=()=>this.#e===n;this.channel.slow&&this.channel.stop(),this.busy=!0,this.failure=void 0;let r=this.channel.run(async l=>{if(!o())return;this.#s=n;let d=await l.call("outline",e);o()&&(this.outline=d??this.outline,this.isReadable=!!d,this.#t())});this.outlined=r.catch(()=>{});try{await r,await this.channel.run(async l=>{if(!o())return;let d=t();this.#s=n;let{faults:c,branches:p,names:h}=await l.call("inspect",e,d);this.names=h??this.names,o()&&(this.found={path:d,faults:c,branches:p})}),o()&&(this.failure=void 0)}catch(l){o()&&Object.assign(this,{failure:l,found:void 0})}o()&&(this.busy=!1),this.#t()}forget(){this.#e=void 0}#i(){!this.channel.slow||this.#s===this.#e||(this.forget(),this.channel.stop())}};var Te={integer:"a whole number",number:"a number",boolean:"true or false",date:"a date, such as 2026-10-18",timestamp:"a time, such as 2026-10-18 09:00:00",text:"text"},pe={name:"Workbench",tabs:{files:"Code",rows:"Source rows",prompt:"Prompt",fixes:"Fixes"},undo:"Undo",redo:"Redo",reset:"Reset",cancel:"Cancel",step:"Step",loading:"Loading the workbench\u2026",slow:"This is taking a while.",stop:"Stop",stopped:"Stopped. Your edits are as you left them.",checkAgain:"Check them again",fixes:{trying:"Replaying the history with each change\u2026",needless:"A fix is for a table that differs from its full refresh, and none does.",errors:"Mend the errors first. They are listed under Code.",applied:"The fix is applied. Undo takes it back.",whole:"Replayed with each change below, this table equals a full refresh at every step.",partial:"No change that was tried puts the whole table right. Each one below mends some rows and spoils none.",none:{all:"None of the changes that Lookback knows mends this table.",some:"None of the changes that were tried mends this table. The search reached its limit before the rest.",nothing:"Nothing was tried: this scenario is too large to replay again."},thisHistory:"A fix is proved on this history only. Other rows could still break the model.",diff:(i,e)=>`Diff of fix ${i} for ${e}`,apply:"Apply this fix",controls:"Controls",noEdit:"This fix needs a command, which you can try at the prompt.",outOfRange:"It cannot be applied here: the control does not offer that value."},files:{file:"File",edited:"edited",locked:"Read only",revert:"Restore this file",remove:"Delete this file",add:"New file",path:"Path",create:"Create",taken:"There is already a file with this path.",badName:"Write a path in the project that ends in .sql, .yml or .csv, such as models/orders_v2.sql.",sound:"The code compiles.",line:i=>`line ${i}`,only:{first:"on the first build only",incremental:"on incremental runs only"},atStep:i=>`at step ${i}`,compiled:{first:"First build",incremental:"Incremental run",always:"Compiled SQL"},when:{first:"and every full refresh",incremental:"once the table exists"},notCompiled:"This does not compile yet.",answersStay:"The reference rows and the checks in this file stay as written. An edit under Source rows updates them."},rows:{arrival:{whole:"The whole table at this step.",batch:"The rows that arrive.",update:"A row that changes: its key, then its new values.",delete:"The key that is deleted at the source."},last:(i,e)=>`These are the last ${i} of ${e}.`,none:"No rows arrive at this step.",bySql:"This step runs SQL of its own.",changeIn:i=>a`You can change it in ${i}.`,unreadable:i=>a`The rows will be back once the error in ${i} is mended.`,noGrid:i=>`${i} cannot be shown as rows.`,actions:"Actions",state:"State",arrives:"new",later:"Later",laterRow:i=>`Later: ${i}`,deleteRow:i=>`Delete ${i}`,addRow:"Add a row",addStep:"Add a step",expects:(i,e)=>`${i} expects ${Te[e]}.`,whatIf:(i,e)=>a`What if ${i} came ${e} days later?`,days:"Days later",moved:"Times that move with it",play:"Play it",newStep:"The next day",lateStep:(i,e)=>`${i}, ${e} ${e===1?"day":"days"} later`,delayed:i=>`The row now arrives at step ${i}.`,stepAdded:i=>`Step ${i} runs a day after the one before.`,reference:{recomputed:"The right answer was worked out again for your rows.",removed:"The scenario\u2019s expected rows no longer apply, so the table is compared with a full refresh."},checksRemoved:"Checks written for the original rows were removed.",refused:"Nothing was changed."},prompt:{about:i=>`Commands run on a copy of the warehouse as step ${i} left it. The scenario does not change.`,changed:"The scenario has changed since the answers above.",replayed:"From here on, your earlier writes are run again on the new warehouse.",failsNow:i=>a`${i} fails there.`,line:"A dbt command, or SQL",log:"Commands and their answers",run:"Run",restart:"Start over",examples:"Try",running:"Running\u2026",stopped:"Stopped. The warehouse is as it was before this command.",failed:"failed",rows:(i,e,t)=>i>t?`The first ${t} of ${e} rows`:`${e} ${i===1?"row":"rows"}`}};var Re={integer:"un nombre entier",number:"un nombre, avec un point pour les d\xE9cimales",boolean:"true ou false",date:"une date, comme 2026-10-18",timestamp:"un horodatage, comme 2026-10-18 09:00:00",text:"du texte"},ue={name:"\xC9tabli",tabs:{files:"Code",rows:"Lignes source",prompt:"Console",fixes:"Corrections"},undo:"Annuler",redo:"R\xE9tablir",reset:"R\xE9initialiser",cancel:"Fermer",step:"\xC9tape",loading:"Chargement de l\u2019\xE9tabli\u2026",slow:"Cela prend du temps.",stop:"Arr\xEAter",stopped:"Arr\xEAt\xE9. Vos modifications sont intactes.",checkAgain:"Les v\xE9rifier \xE0 nouveau",fixes:{trying:"L\u2019historique est rejou\xE9 avec chaque changement\u2026",needless:"Une correction vise une table qui diff\xE8re de sa reconstruction compl\xE8te, et aucune n\u2019en diff\xE8re.",errors:"Corrigez d\u2019abord les erreurs. Elles figurent dans l\u2019onglet Code.",applied:"La correction est appliqu\xE9e. \xAB\xA0Annuler\xA0\xBB la retire.",whole:"Rejou\xE9e avec chacun des changements ci-dessous, cette table est \xE9gale \xE0 une reconstruction compl\xE8te \xE0 chaque \xE9tape.",partial:"Aucun changement essay\xE9 ne corrige toute la table. Chacun de ceux-ci corrige des lignes, sans en fausser aucune.",none:{all:"Aucun des changements que Lookback conna\xEEt ne corrige cette table.",some:"Aucun des changements essay\xE9s ne corrige cette table. La recherche a atteint sa limite avant les autres.",nothing:"Rien n\u2019a \xE9t\xE9 essay\xE9\xA0: ce sc\xE9nario est trop lourd pour \xEAtre rejou\xE9."},thisHistory:"Une correction n\u2019est prouv\xE9e que sur cet historique. D\u2019autres lignes pourraient encore fausser le mod\xE8le.",diff:(i,e)=>`Diff de la correction ${i} pour ${e}`,apply:"Appliquer cette correction",controls:"R\xE9glages",noEdit:"Cette correction passe par une commande, que vous pouvez essayer dans la console.",outOfRange:"Impossible de l\u2019appliquer ici\xA0: le r\xE9glage ne propose pas cette valeur."},files:{file:"Fichier",edited:"modifi\xE9",locked:"Lecture seule",revert:"Restaurer ce fichier",remove:"Supprimer ce fichier",add:"Nouveau fichier",path:"Chemin",create:"Cr\xE9er",taken:"Un fichier a d\xE9j\xE0 ce chemin.",badName:"Indiquez un chemin du projet qui finit par .sql, .yml ou .csv, comme models/orders_v2.sql.",sound:"Le code compile.",line:i=>`ligne ${i}`,only:{first:"\xE0 la premi\xE8re construction seulement",incremental:"aux ex\xE9cutions incr\xE9mentales seulement"},atStep:i=>`\xE0 l\u2019\xE9tape ${i}`,compiled:{first:"Premi\xE8re construction",incremental:"Ex\xE9cution incr\xE9mentale",always:"SQL compil\xE9"},when:{first:"et toute reconstruction compl\xE8te",incremental:"d\xE8s que la table existe"},notCompiled:"Cela ne compile pas encore.",answersStay:"Les lignes de r\xE9f\xE9rence et les v\xE9rifications de ce fichier restent telles quelles. Une modification sous Lignes source les met \xE0 jour."},rows:{arrival:{whole:"Toute la table \xE0 cette \xE9tape.",batch:"Les lignes qui arrivent.",update:"Une ligne qui change\xA0: sa cl\xE9, puis ses nouvelles valeurs.",delete:"La cl\xE9 supprim\xE9e \xE0 la source."},last:(i,e)=>`Voici les ${i} derni\xE8res sur ${e}.`,none:"Aucune ligne n\u2019arrive \xE0 cette \xE9tape.",bySql:"Cette \xE9tape ex\xE9cute son propre SQL.",changeIn:i=>a`Vous pouvez le changer dans ${i}.`,unreadable:i=>a`Les lignes reviendront une fois l’erreur de ${i} corrigée.`,noGrid:i=>`${i} ne peut pas \xEAtre affich\xE9 sous forme de lignes.`,actions:"Actions",state:"\xC9tat",arrives:"nouveau",later:"Plus tard",laterRow:i=>`Plus tard\xA0: ${i}`,deleteRow:i=>`Supprimer ${i}`,addRow:"Ajouter une ligne",addStep:"Ajouter une \xE9tape",expects:(i,e)=>`${i} attend ${Re[e]}.`,whatIf:(i,e)=>a`Et si ${i} arrivait ${e} jours plus tard\u00a0?`,days:"Jours de retard",moved:"Dates \xE0 d\xE9caler d\u2019autant",play:"Jouer",newStep:"Le lendemain",lateStep:(i,e)=>`${i}, ${e} ${e===1?"jour":"jours"} plus tard`,delayed:i=>`La ligne arrive maintenant \xE0 l\u2019\xE9tape ${i}.`,stepAdded:i=>`L\u2019\xE9tape ${i} a lieu un jour apr\xE8s la pr\xE9c\xE9dente.`,reference:{recomputed:"La bonne r\xE9ponse a \xE9t\xE9 recalcul\xE9e pour vos lignes.",removed:"Les lignes attendues ne valent plus\xA0: la table est compar\xE9e \xE0 une reconstruction compl\xE8te."},checksRemoved:"Les v\xE9rifications \xE9crites pour les lignes d\u2019origine ont \xE9t\xE9 retir\xE9es.",refused:"Rien n\u2019a \xE9t\xE9 modifi\xE9."},prompt:{about:i=>`Les commandes s\u2019ex\xE9cutent sur une copie de l\u2019entrep\xF4t tel que l\u2019\xE9tape ${i} l\u2019a laiss\xE9. Le sc\xE9nario ne change pas.`,changed:"Le sc\xE9nario a chang\xE9 depuis les r\xE9ponses ci-dessus.",replayed:"\xC0 partir d\u2019ici, vos \xE9critures pr\xE9c\xE9dentes sont rejou\xE9es sur le nouvel entrep\xF4t.",failsNow:i=>a`${i} y échoue.`,line:"Commande dbt ou SQL",log:"Commandes et r\xE9ponses",run:"Ex\xE9cuter",restart:"Recommencer",examples:"Essayez",running:"En cours\u2026",stopped:"Arr\xEAt\xE9. L\u2019entrep\xF4t est tel qu\u2019il \xE9tait avant cette commande.",failed:"\xE9chec",rows:(i,e,t)=>i>t?`Les ${t} premi\xE8res lignes sur ${e}`:`${e} ${i<2?"ligne":"lignes"}`}};var j={en:pe,fr:ue};function I(i){return Object.fromEntries(Object.entries(j).map(([e,t])=>[e,i(t)]))}var x="scenario.yml",S=class{#t=new Map;constructor(e,t){this.channel=new b(e,t)}isNeeded(e,t,s){let n=s?.has_answers||this.#t.has(t[x]),o=s?.data_files.some(r=>e[r]!==t[r]);return!!(n&&o)&&e[x]===t[x]}async restate(e,t){let s=this.#t.get(t[x])??e;this.latest=await this.channel.run(o=>o.call("restate",s,t)).catch(()=>{});let n=this.latest?.edits??t;return n[x]!==s[x]&&this.#t.set(n[x],s),n}};var me=Q`
  :host { ${Z} display: block; min-width: 0; container-type: inline-size; color: var(--ink); }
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
  [role="tablist"] { flex-wrap: wrap; gap: 0 1.4em; }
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

  .fixes { max-width: 50em; gap: 1em; outline: 0; }
  .fixed-table { gap: 0.8em; }
  .fixed-table + .fixed-table { margin-top: 0.8em; }
  .table-name { font-size: 1.1em; font-weight: 700; }
  .fix { padding: 0.9em 1em; border: 1px solid var(--line); border-radius: 0.7em; }
  .fix .what { font-weight: 550; }
  .fix .button { justify-self: start; }
  .applied:empty { position: absolute; }
  .fixes code { overflow-wrap: anywhere; }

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
  .change { margin-top: 1em; padding-top: 0.7em; border-top: 1px dashed var(--faint); }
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
    .split ::slotted([slot="result"]) { order: 1; grid-column: 1 / -1; }
  }
  @container (max-width: 38em) {
    [role="tablist"] { gap: 0 0.9em; font-size: 0.93em; }
    .tools .label { position: absolute; opacity: 0; font-size: 0; }
    .tools .quiet { padding: 0 0.5em; font-size: 1em; }
    .fix { padding: 0.7em; }
  }
  @container (max-width: 23em) { [role="tablist"] { column-gap: 0.7em; font-size: 0.85em; } }
  /* A phone zooms in on any smaller field. */
  @media (pointer: coarse) { .terminal textarea, .sheet td.cell, .card input { font-size: max(0.9em, 16px); } }
  @media (forced-colors: active) { [role="tab"][aria-selected="false"] { border-bottom: 0; } }
`;async function w(i,e){(await i.find(e))?.focus()}var Se=/\.(sql|ya?ml|csv|tsv|jsonl?|ndjson)$/i,he=/^(exercise\/|solution\/|(lesson|exercise)\.yml$)/,qe=/^(\w[\w.-]*\/)*\w[\w.-]*\.(sql|ya?ml|csv)$/,U="lookback-editor.source",A=class{#t;#e;path(e){let t=_(e),s=t.find(o=>o.endsWith(`/${e.inspector.outline?.focus}.sql`));return[this.#t,...e.editable??[],s,t.find(o=>o.endsWith(".sql"))].find(o=>o&&t.includes(o))??t[0]??""}open(e,t){this.#t=e,w(t,U)}render(e){let{draft:t,say:s,inspector:n,editable:o}=e,{found:r,outline:l}=n;if(!l&&!r&&!n.failure&&!o)return a`<p class="muted">${s.loading}</p>`;let d=this.path(e),c=!!(o&&!o.includes(d)),p=r?.path===d?r.branches:[],h=a`<lookback-editor class="source" label=${d} syntax=${ae(d)} ?readonly=${c}
      .value=${v(t.text(d))} .names=${n.names}
      .marks=${re([r],()=>r?.faults.filter(({file:m})=>m===d))}
      @lookback-input=${({detail:m})=>e.edit(t.withFile(d,m),d)}
    ></lookback-editor>`;return a`${this.#s(d,c,e)}${this.#e?this.#i(e):u}
      <div class="split ${d.endsWith(".sql")?"compiles":""}">
        <div class="stack">
          ${T(d,h)}
          <slot></slot>
          <div class="faults" role="status">${this.#n(e)}</div>
          ${l?.has_answers&&d==="scenario.yml"?a`<p class="hint">${s.files.answersStay}</p>`:u}
          ${l?.data_files.includes(d)?a`<p class="hint restated" role="status">${e.restated()}</p>`:u}
        </div>
        <slot name="result"></slot>
        <div class="branches">${p.map(m=>Ce(m,e))}</div>
      </div>`}#s(e,t,s){let{draft:n,editable:o,say:r}=s,l=({target:h})=>{this.#t=h.value,s.redraw()},d=h=>a`<option value=${h} .selected=${v(h===e)}>${h}${n.isEdited(h)?` \xB7 ${r.files.edited}`:""}</option>`,c=()=>{s.edit(n.withFile(e,void 0)),w(s,U)},p=()=>{this.#e={},w(s,".naming input")};return a`<div class="bar">
      <label class="chooser">
        <span class="muted">${r.files.file}</span><select class="path" @change=${l}>${_(s).map(d)}</select>
      </label>
      ${t?a`<span class="hint">${r.files.locked}</span>`:u}
      ${!t&&n.isEdited(e)?a`<button class="quiet" @click=${c}>${n.isOriginal(e)?r.files.revert:r.files.remove}</button>`:u}
      ${o?u:a`<button class="quiet new" @click=${p}>${$("plus")} ${r.files.add}</button>`}
    </div>`}#i(e){let{draft:t,say:s}=e,n=this.#e?.refusal,o=()=>{this.#e=void 0,w(e,".new")};return a`<form class="card naming" @submit=${l=>{l.preventDefault();let d=String(new FormData(l.target).get("path")).trim(),c=t.paths().some(p=>p.toLowerCase()===d.toLowerCase());if(c||!qe.test(d)||he.test(d))return this.#e={refusal:c?"taken":"badName"},e.redraw();this.#e=void 0,e.edit(t.withFile(d,d.endsWith(".sql")?`select 1 as id
`:"")),this.open(d,e)}} @keydown=${({key:l})=>l==="Escape"&&o()}>
      <div class="bar">
        <label class="chooser">
          ${s.files.path}
          <input class="path" name="path" placeholder="models/orders_v2.sql" required maxlength="200" autocomplete="off"
            autocapitalize="off" spellcheck="false" aria-invalid=${!!n} />
        </label>
        <button class="button primary">${s.files.create}</button>
        <button class="quiet" type="button" @click=${o}>${s.cancel}</button>
      </div>
      ${n?a`<p role="alert">${$("warning")} ${s.files[n]}</p>`:u}
    </form>`}#n(e){let t=e.inspector.found?.faults;return t?.length===0?a`<p class="hint">${e.say.files.sound}</p>`:t?.map(s=>this.#o(s,e))}#o(e,t){let{file:s,line:n,run:o,step:r,message:l,help:d}=e,c=t.say.files,p=async()=>{this.#t=s??void 0,await(await t.find(U))?.reveal(e)},h=[s,n>0&&c.line(n)].filter(Boolean).join(", "),m=o?c.only[o]:typeof r=="number"?c.atStep(r+1):"";return a`<div class="notice">
      <p>
        ${s&&_(t).includes(s)?a`<button class="place" @click=${p}>${h}</button>`:h}
        <span class="muted">${m}</span>
      </p>
      <p class="message" lang="en">${l}${d?a`\n<strong>${d}</strong>`:u}</p>
    </div>`}};function _({draft:i,editable:e,inspector:{outline:t}}){let s=r=>e?/\.(sql|ya?ml)$/.test(r)&&r!=="scenario.yml"&&t&&!t.hidden_files.includes(r):Se.test(r),n=i.paths().filter(r=>s(r)&&!he.test(r)),o=r=>r.startsWith("models/")?0:r.includes("/")?2:1;return[...new Set([...e??[],...n.sort().sort((r,l)=>o(r)-o(l))])]}function Ce({run:i,sql:e},{say:{files:t}}){let s=t.compiled[i??"always"],n=e?.replace(/\n\s*\n/g,`

`).trim();return a`<figure class="branch">
    <figcaption><strong>${s}</strong> <span class="muted">${i?t.when[i]:""}</span></figcaption>
    ${n===void 0?a`<p class="hint">${t.notCompiled}</p>`:a`<lookback-editor readonly label=${s} .value=${n}></lookback-editor>`}
  </figure>`}var M=class{#t;#e;render(e){let t=fe(e);return t!==this.#t?.question&&this.#i(t,e),a`<div class="stack fixes" tabindex="-1">
      <p class="applied" role="status">${t===this.#e?a`<strong>${e.say.fixes.applied}</strong>`:u}</p>
      ${this.#s(e)}
    </div>`}#s(e){let{say:t}=e,{tables:s,failure:n}=this.#t??{},o=()=>{this.#t=void 0,e.redraw()};if(y(n))return a`<p><button class="button" @click=${o}>${t.checkAgain}</button></p>`;if(n)return e.failure(n);if(!s)return a`<p class="muted" role="status">${t.fixes.trying}</p>`;if(s.length===0){let p=!!e.inspector.found?.faults.length;return a`<p role="status">${p?t.fixes.errors:t.fixes.needless}</p>`}let r=({fix:p,files:h})=>{e.apply({...e.draft.edits,...h},p.vars),this.#e=fe(e),w(e,".fixes")},l=s.some(({offers:p})=>p.length>0),d=({model:p})=>+(p===e.inspector.outline?.focus);return[[...s].sort((p,h)=>d(h)-d(p)).map(p=>Le(p,r,e)),l?a`<p class="hint">${t.fixes.thisHistory}</p>`:u]}async#i(e,t){let[s,n]=[{question:e},t.moment()];this.#t=s;try{let o=()=>this.#t===s,r=await t.actions.run(async l=>o()?l.call("fixes",n):void 0);Object.assign(s,{tables:r})}catch(o){Object.assign(s,{failure:o})}t.redraw()}};function fe(i){let{edits:e,settings:t}=i.moment();return JSON.stringify([e,t])}function Le({model:i,tried:e,is_whole:t,offers:s},n,o){let r=o.say.fixes,l=t?r.whole:r.partial,d=s.length>0?l:r.none[e];return a`<div class="stack fixed-table" role="group" aria-labelledby="fixes-${i}">
    <div>
      <p class="table-name" id="fixes-${i}"><code>${i}</code></p>
      <p class="muted" role="status">${d}</p>
    </div>
    ${s.map((c,p)=>je(c,p+1,i,n,o))}
  </div>`}function je(i,e,t,s,n){let{fix:o,is_within_controls:r}=i,l=n.say.fixes,d=`fix-${t}-${e}`,c=o.kinds.includes("full-refresh")?a`<p class="hint">${l.noEdit}</p>`:a`<button class="button" aria-describedby=${d} @click=${()=>s(i)}>${l.apply}</button>`;return a`<div class="stack fix">
    <div>
      <p class="what" id=${d}>${le({...o,vars:{}},t,n.language)}</p>
      <p class="hint">${ce(o,n.language)}</p>
    </div>
    ${oe((o.diff??"")+Ae(o.vars,n),l.diff(e,t))}
    ${r?c:a`<p class="hint">${l.outOfRange}</p>`}
  </div>`}function Ae(i,e){let{settings:t}=e.moment(),s=Object.entries(i).map(([n,o])=>`@@
-${n}: ${t[n]}
+${n}: ${o}
`);return s.length>0?`+++ b/${e.say.fixes.controls}
${s.join("")}`:""}var Me=50,B=class{#t=new Map;#e=[];#s="";#i;render(e){let{say:t}=e,s=this.#n(e),n=c=>{c.preventDefault();let p=this.#s.trim();this.#s="",p&&this.#o(p,e)},o=()=>{e.actions.stop(),Object.assign(s,{exchanges:[],writes:[]}),w(e,"textarea")},r=({target:c})=>{this.#s=c.value,this.#i=void 0},l=c=>{let p=c.shiftKey||c.ctrlKey||c.metaKey||c.isComposing;c.key==="Enter"&&!p?n(c):p||this.#a(c,e)},d=c=>a`<button class="example" lang="en" @click=${()=>this.#o(c,e)}>${c}</button>`;return a`<div class="bar">
        ${e.stepChooser()}
        ${s.exchanges.length>0?a`<button class="quiet new" @click=${o}>${t.prompt.restart}</button>`:u}
      </div>
      <div class="terminal">
        <div class="log" role="log" tabindex="0" aria-label=${t.prompt.log}>
          <p class="hint">${t.prompt.about(e.step+1)}</p>
          ${de(s.exchanges,c=>c,(c,p)=>a`${be(s.exchanges[p-1],c,e)}${Oe(c,e)}`)}
          ${be(s.exchanges.at(-1),{basis:we(e.moment()),replays:s.writes.length>0},e)}
        </div>
        <form @submit=${n}>
          <span aria-hidden="true">›</span>
          <textarea rows="1" aria-label=${t.prompt.line} placeholder=${t.prompt.line} autocapitalize="off" autocomplete="off"
            spellcheck="false" enterkeyhint="go" .value=${v(this.#s)} @input=${r} @keydown=${l}></textarea>
          <button class="button primary">${t.prompt.run}</button>
        </form>
      </div>
      <div class="bar" role="group" aria-labelledby="examples">
        <span id="examples" class="hint">${t.prompt.examples}</span>${Be(e).map(d)}
      </div>`}#n({inspector:e,step:t}){let s=e.outline?.steps.map(r=>JSON.stringify(r))??[],n=`${s[t]} ${s.slice(0,t).filter(r=>r===s[t]).length}`,o=this.#t.get(n)??{exchanges:[],writes:[]};return this.#t.set(n,o),o}async#o(e,t){let s=t.moment();this.#e.at(-1)!==e&&this.#e.push(e),this.#i=void 0,await t.inspector.outlined;let n=this.#n(t),{writes:o}=n,r={line:e,basis:we(s),replays:o.length>0};n.exchanges=[...n.exchanges.slice(1-Me),r],ge(t);try{await t.actions.run(async l=>{r.reply=await l.call("prompt",s,o,e),r.reply.wrote&&o.push(e)})}catch(l){r.failure=l}await ge(t)}#a(e,t){let{value:s,selectionStart:n}=e.target,o={ArrowUp:1,ArrowDown:-1}[e.key];if(!o||(o>0?s.slice(0,n):s.slice(n)).includes(`
`))return;let{back:r,typed:l}=this.#i??{back:0,typed:s};r+o<0||r+o>this.#e.length||(e.preventDefault(),this.#i={back:r+o,typed:l},this.#s=this.#e[this.#e.length-r-o]??l,t.redraw())}};async function ge(i){let e=await i.find(".log");e?.scrollTo({top:e.scrollHeight,left:0})}function Be({inspector:{outline:i}}){let e=i?.focus;return["dbt build",...e?[`select * from ${e}`,`dbt run -s ${e} --full-refresh`]:["dbt run --full-refresh"],"show tables"]}function we({edits:i,settings:e}){return JSON.stringify([i,e].map(t=>Object.entries(t).sort()))}function be(i,e,{say:{prompt:t}}){if(!i||i.basis===e.basis)return u;let s=n=>a` ${t.failsNow(a`<code lang="en">${n}</code>`)}`;return a`<p class="change hint">
    ${t.changed} ${e.replays?t.replayed:u}${e.reply?.failed_earlier.map(s)}
  </p>`}function Oe({line:i,reply:e,failure:t},s){let n=s.say.prompt,o=t?y(t)?n.stopped:void 0:n.running,r=()=>o?a`<p class="hint">${o}</p>`:s.failure(t);return a`<div class="exchange">
    <p class="typed">
      <code lang="en">${i}</code>
      ${e&&!e.ok?a`<span class="failed">${$("wrong")} ${n.failed}</span>`:u}
    </p>
    ${e?Fe(e,s):r()}
  </div>`}function Fe({text:i,rows:e,total:t},{say:s,format:n}){let o=i?a`<pre lang="en">${i.split(`
`).map(Ne)}</pre>`:u;if(!e)return a`${o}`;let r=e.columns.map(({type:d})=>ie.includes(d)?"numeric":""),l=(d,c)=>a`<td class=${r[c]}>${d??a`<i class="muted">null</i>`}</td>`;return a`${o}
    <table>
      <thead><tr>${e.columns.map(({name:d},c)=>a`<th class=${r[c]}>${d}</th>`)}</tr></thead>
      <tbody>${e.rows.map(d=>a`<tr>${d.map(l)}</tr>`)}</tbody>
    </table>
    <p class="hint">${s.prompt.rows(t,n.number(t),e.rows.length)}</p>`}function Ne(i){let[,e=i,t=""]=/^(.*\. )(\[[A-Z][\w -]*\])$/.exec(i)??[],s=o=>/^(\[(ERROR|FAIL|WARN|PARTIAL)|Completed with)/.test(o)?"bad":/^(\[(OK|PASS|INSERT|SUCC)|Completed s)/.test(o)?"good":"",n=t||/^ *\d* \|/.test(i);return a`<span class="${n?"excerpt":""} ${s(i)}">${e}<span class=${s(t)}>${t}</span>\n</span>`}var Pe={undo:"M5.5 3L2.5 6l3 3M2.5 6h7a3.5 3.5 0 010 7H7",redo:"M10.5 3l3 3-3 3M13.5 6h-7a3.5 3.5 0 000 7H9",reset:"M2.5 2.5V6H6M2.9 6a5.5 5.5 0 11-.3 3",later:"M8 2a6 6 0 100 12A6 6 0 008 2M8 5v3.2l2 1.3",delete:"M3 4.5h10M6.5 2.5h3M4.5 4.5l.5 9h6l.5-9"};function O(i){return a`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${Pe[i]} /></svg>`}function ye(i,e,t,s){let n=r=>{let l=i.indexOf(e),d={ArrowLeft:l-1,ArrowRight:(l+1)%i.length,Home:0,End:-1}[r.key],c=d===void 0?void 0:i.at(d);c&&(r.preventDefault(),t(c),r.currentTarget.querySelector(`#tab-${c}`)?.focus())},o=r=>a`<button role="tab" id="tab-${r}" aria-controls="panel" aria-selected=${r===e}
      tabindex=${r===e?0:-1} @click=${()=>t(r)}>${s.tabs[r]}</button>`;return a`<div role="tablist" aria-label=${s.name} @keydown=${n}>${i.map(o)}</div>`}function F(i,e,t,s){return a`<button class="quiet" title=${e} aria-disabled=${!t} @click=${()=>t&&s()}>
    ${O(i)} <span class="label">${e}</span>
  </button>`}function E({columns:i},{cells:e}){return`${i[0]?.name} ${e[0]?.slice(0,40)}`}function $e(i,e,t,s){let{columns:n,rows:o}=i,r=n.map(({holds:m})=>m==="integer"||m==="number"?"numeric":""),l=o.some(({arrives:m})=>!m),d=(m,f,g)=>{let k=n[g];if(!t||!k)return a`<td class=${r[g]}>${f}</td>`;let V=m.misfits.includes(g),xe=({target:ke})=>t.set(m.position,g,ke.value);return a`<td class="cell ${r[g]}"><span aria-hidden="true">${f||"null"}</span>
      <input .value=${f} placeholder="null" aria-label="${k.name}, ${E(i,m)}" autocomplete="off"
        autocapitalize="off" spellcheck="false" ?readonly=${f.includes(`
`)} aria-invalid=${V}
        title=${V?e.rows.expects(k.name,k.holds):u} @change=${xe} />
    </td>`},c=(m,{delay:f,delete:g})=>a`<td class="actions">
    <button class="quiet later" aria-label=${e.rows.laterRow(E(i,m))} aria-expanded=${m===s}
      @click=${()=>f(m.position)}>${O("later")} ${e.rows.later}</button>
    <button class="quiet" title=${e.rows.deleteRow(E(i,m))} aria-label=${e.rows.deleteRow(E(i,m))}
      @click=${()=>g(m.position)}>${O("delete")}</button>
  </td>`,p=m=>a`<tr ?data-delaying=${m===s}>
    ${t?c(m,t):u}
    ${l?a`<td class="news">${m.arrives?e.rows.arrives:u}</td>`:u}
    ${m.cells.map((f,g)=>d(m,f,g))}
  </tr>`,h=n.filter((m,f)=>o.some(g=>g.misfits.includes(f)));return a`<div class="scroll" role="group" aria-label=${i.table} tabindex=${t?u:0}
      @focusin=${ze} @keydown=${He}>
      <table>
        <thead><tr>
          ${t?a`<th><span class="unseen">${e.rows.actions}</span></th>`:u}
          ${l?a`<th><span class="unseen">${e.rows.state}</span></th>`:u}
          ${n.map(({name:m},f)=>a`<th class=${r[f]}>${m}</th>`)}
        </tr></thead>
        <tbody>${o.map(p)}</tbody>
      </table>
    </div>
    ${h.map(({name:m,holds:f})=>a`<p class="notice" role="alert">${e.rows.expects(m,f)}</p>`)}`}function ze({target:i,currentTarget:e}){let t=i.closest("tr");for(let s of e.querySelectorAll("tbody tr")){s.classList.toggle("active",s===t);for(let n of s.querySelectorAll("input, button"))n.tabIndex=s===t?0:-1}}function He(i){let e=i.target.closest("tr"),t={ArrowUp:e?.previousElementSibling,ArrowDown:e?.nextElementSibling}[i.key];if(!e||!t)return;i.preventDefault();let s=o=>[...o.querySelectorAll("input, button")],n=s(t)[s(e).indexOf(i.target)];n?.focus(),n instanceof HTMLInputElement&&n.select()}var De=7,Ie=3650,N=class{#t;#e;#s;#i=0;#n=!1;render(e){let{say:t,editable:s,inspector:n}=e,{outline:o}=n,r=a`<button class="place" @click=${()=>e.open("scenario.yml")}>scenario.yml</button>`;if(!n.isReadable)return a`<p class="notice"><span>${t.rows.unreadable(r)}</span></p>`;if(!o)return a`<p class="muted">${t.loading}</p>`;let l=()=>this.#r({kind:"add-step",name:I(c=>c.rows.newStep)},e),d=a`<figure class="branch">
      <figcaption>${t.rows.bySql} ${s?u:t.rows.changeIn(r)}</figcaption>
      <lookback-editor readonly label="SQL" .value=${o.statements.map(c=>c.trim()).join(`;

`)}></lookback-editor>
    </figure>`;return a`<div class="bar">
        ${e.stepChooser()}
        <span class="hint">${e.format.time(o.steps[e.step]?.at??"")}</span>
        ${s?u:a`<button class="quiet new" @click=${l}>${$("plus")} ${t.rows.addStep}</button>`}
      </div>
      ${o.sheets.map(c=>this.#o(c,e))}
      ${o.statements.length>0?d:u}
      ${o.sheets.length+o.statements.length===0?a`<p class="muted">${t.rows.none}</p>`:u}
      <div class="done hint" role="status">${this.#c(e)}</div>
      ${this.#l(e)}`}#o(e,t){let{say:s,editable:n}=t,{path:o}=e;if(e.error)return z(s.rows.noGrid(o),e.error);let r=e.rows.find(({position:c})=>this.#t?.path===o&&this.#t.position===c),l={set:(c,p,h)=>this.#r({kind:"set",path:o,row:c,column:p,text:h},t),delete:c=>this.#r({kind:"delete",path:o,row:c},t),delay:c=>{this.#t={path:o,position:c},w(t,".delay [name=days]")}},d=()=>this.#r({kind:"add",path:o},t);return a`<div class="sheet stack">
      <p>
        <strong><code>${e.table}</code></strong>
        <span class="hint">
          ${s.rows.arrival[e.arrival]}
          ${e.total>e.rows.length?s.rows.last(e.rows.length,t.format.number(e.total)):u}
        </span>
      </p>
      ${T(`${o} ${this.#i}`,$e(e,s,n?void 0:l,r))}
      ${r?T(r.position,this.#a(e,r,t)):u}
      ${n||r||e.arrival==="update"||e.arrival==="delete"?u:a`<button class="quiet" @click=${d}>${$("plus")} ${s.rows.addRow}</button>`}
    </div>`}#a(e,t,s){let{say:n}=s,o=E(e,t),r=()=>{this.#t=void 0,w(s,"tr.active .later")},l=p=>{p.preventDefault();let h=new FormData(p.target),m=Number(h.get("days")),f=I(k=>k.rows.lateStep(o,m)),g=h.getAll("column").map(Number);this.#r({kind:"delay",path:e.path,row:t.position,days:m,columns:g,name:f},s)},d=e.columns.flatMap(({name:p,holds:h,is_arrival:m},f)=>h==="date"||h==="timestamp"?[a`<label><input type="checkbox" name="column" value=${f} ?checked=${m} /> <code>${p}</code></label>`]:[]),c=a`<input name="days" type="number" required min="1" max=${Ie} value=${De}
      aria-label=${n.rows.days} />`;return a`<form class="card delay" @submit=${l} @keydown=${({key:p})=>p==="Escape"&&r()}>
      <p class="question">${n.rows.whatIf(a`<code>${o}</code>`,c)}</p>
      ${d.length>0?a`<div class="bar" role="group" aria-labelledby="moved"><span id="moved" class="hint">${n.rows.moved}</span>${d}</div>`:u}
      <div class="bar">
        <button class="button primary">${n.rows.play}</button>
        <button class="quiet" type="button" @click=${r}>${n.cancel}</button>
      </div>
    </form>`}#c({say:e,draft:t}){if(this.#e?.edits!==t.edits)return"";let{kind:s,step:n}=this.#e;return[s==="delay"&&e.rows.delayed(n+1),s==="add-step"&&e.rows.stepAdded(n+1),W(this.#e,e)].filter(Boolean).join(" ")}#l(e){let t=this.#s;return t?t instanceof q&&t.code==="scenario"?a`<div role="alert">${z(e.say.rows.refused,t.message)}</div>`:e.failure(t):u}async#r(e,t){if(this.#n)return;this.#n=e.kind!=="set";let{step:s}=t;try{await t.actions.run(async n=>{let o={...t.moment(),step:s},r=await n.call("change",o,e);if(o.edits!==t.draft.edits)throw C();t.edit(r.edits),r.step!==s&&t.goTo(r.step),this.#e={...r,edits:t.draft.edits,kind:e.kind}}),this.#s=void 0,e.kind!=="set"&&(this.#t=void 0),e.kind==="delay"&&await w(t,".chooser select")}catch(n){this.#s=y(n)?void 0:n,this.#i++}e.kind!=="set"&&(await t.find("table"),await t.inspector.outlined,this.#n=!1),t.redraw()}};function W({reference:i,checks_removed:e},{rows:t}){return[i!=="absent"&&t.reference[i],e&&t.checksRemoved].filter(Boolean).join(" ")}var Ue=350,K=class extends G{static{this.styles=[ee,ne,me]}static{this.properties={files:{attribute:!1,hasChanged:(e,t)=>!se(e,t)},settings:{attribute:!1},step:{attribute:!1},editable:{attribute:!1}}}#t=new X(this);#e=()=>this.requestUpdate();#s=new D({},{});#i=new R({},this.#e);#n=new b({},this.#e);#o=new S({},this.#e);#a;#c=ve();#l="files";#r={};#d;constructor(){super(),this.addEventListener("focusout",()=>this.#u())}get edits(){return this.#s.edits}set edits(e){L(e??{},this.#r)&&(this.#d!==void 0||this.#a)||(this.#s.set(e??{}),this.#r=this.#s.edits,this.requestUpdate())}disconnectedCallback(){super.disconnectedCallback(),this.#u(),this.#w()}willUpdate(e){if(e.has("files")){let s=this.files??{};this.#w(),this.#s=new D(s,this.edits),this.#i=new R(s,this.#e),this.#n=new b(s,this.#e),this.#o=new S(s,this.#e),this.#c=ve()}if(!this.files||!this.isConnected)return;let t={...this.#p().moment(),edits:this.#r};this.#i.ask(t,()=>this.#c.files.path(this.#p()))}render(){if(!this.files)return u;let e=this.#p(),{say:t,draft:s}=e,n=l=>()=>this.#h(l()),o=l=>{this.#l=l,this.requestUpdate()},r=this.editable?["files","rows","prompt"]:["files","rows","prompt","fixes"];return a`<div class="bench" lang=${this.#t.value} aria-busy=${this.#i.busy}>
      <div class="toolbar">
        ${ye(r,this.#l,o,t)}
        <div class="tools">
          ${F("undo",t.undo,s.canUndo,n(()=>s.undo()))}
          ${F("redo",t.redo,s.canRedo,n(()=>s.redo()))}
          ${F("reset",t.reset,Object.keys(s.edits).length>0,()=>e.edit({}))}
        </div>
      </div>
      <div class="panel" id="panel" role="tabpanel" aria-labelledby="tab-${this.#l}">
        ${this.#c[this.#l].render(e)}
        ${this.#l==="files"?u:a`<slot></slot><slot name="result"></slot>`}
      </div>
      ${this.#y(e)}
    </div>`}#p(){let e=this.#t.value,t=this.#i.outline?.steps??[];return{draft:this.#s,inspector:this.#i,actions:this.#n,editable:this.editable,step:Math.max(0,Math.min(this.step??0,t.length-1)),language:e,say:j[e],format:J(e),moment:()=>({edits:this.edits,settings:this.settings??{},step:Math.max(0,this.step??0)}),stepChooser:()=>this.#b(),failure:s=>H(s,P[e]),edit:(s,n)=>this.#s.set(s,n)&&this.#f(n),restated:()=>{let{latest:s}=this.#o;return s&&L(s.edits,this.edits)?W(s,j[e]):""},apply:(s,n)=>{let o=Object.fromEntries(Object.entries(this.settings??{}).filter(([l])=>l in n)),r=Object.keys(n).length>0?{from:o,to:n}:void 0;this.#s.set(s,void 0,r)&&this.#h(r?.to)},goTo:s=>this.#m(s),open:s=>{this.#l="files",this.#c.files.open(s,this.#p())},redraw:this.#e,find:async s=>(this.requestUpdate(),await this.updateComplete,this.renderRoot.querySelector(s))}}#b(){let{say:e,step:t}=this.#p(),s=this.#i.outline?.steps;if(!s)return u;let n=({target:r})=>this.#m(r.selectedIndex),o=(r,l)=>a`<option .selected=${v(l===t)}>${l+1}${r&&`. ${r}`}</option>`;return a`<label class="chooser">
      <span class="muted">${e.step}</span>
      <select @change=${n}>${s.map(({name:r},l)=>o(Y(r,this.#t.value),l))}</select>
    </label>`}#y({say:e}){let{channel:t,failure:s}=this.#i,n=()=>{this.#i.forget(),this.requestUpdate()},o=()=>{t.stop(),this.#n.stop(),this.#o.channel.stop()},r=(d,c,p)=>a`<p>${d}</p><button class="button" @click=${p}>${c}</button>`,l=y(s)?r(e.stopped,e.checkAgain,n):u;return a`<div class="waiting" role="status">
        ${t.slow||this.#n.slow||this.#o.channel.slow?r(e.slow,e.stop,o):l}
      </div>
      ${s&&!y(s)?H(s,P[this.#t.value],n):u}`}#m(e){this.step=e,this.dispatchEvent(new CustomEvent("lookback-step",{detail:e}))}#h(e){this.#f(),e&&(this.settings={...this.settings,...e},this.dispatchEvent(new CustomEvent("lookback-settings",{detail:e})))}#f(e){clearTimeout(this.#d),e?this.#d=setTimeout(()=>this.#u(),Ue):this.#u(),this.requestUpdate()}#u(){if(clearTimeout(this.#d),this.#d=void 0,this.#a||L(this.edits,this.#r))return;!this.editable&&this.#o.isNeeded(this.#r,this.edits,this.#i.outline)?this.#$(this.edits):this.#g(this.edits)}async#$(e){this.#a=e;let t=await this.#o.restate(this.#r,e);this.#a=void 0,this.#s.amend(e,t),this.edits===t?this.#g(t):this.#d===void 0&&this.#u()}#g(e){this.#r=e,this.dispatchEvent(new CustomEvent("lookback-edits",{detail:e})),this.requestUpdate()}#w(){this.#i.forget(),this.#i.channel.close(),this.#n.close(),this.#o.channel.close()}};function ve(){return{files:new A,rows:new N,prompt:new B,fixes:new M}}customElements.get("lookback-workbench")||customElements.define("lookback-workbench",K);export{K as a};
