import{a as ve,b as xe,c as Ce,d as Te,e as Re}from"./chunk-75DOSJO3.js";import{a as Ee}from"./chunk-2NIM7EZI.js";import{a as $e,b as ke}from"./chunk-ZYRZYE3M.js";import{a as C,b as Z}from"./chunk-GUC4K36O.js";import{a as L}from"./chunk-WGJYJKDA.js";import{a as ye}from"./chunk-BDVQXFIX.js";import{b as be}from"./chunk-OYA2GU26.js";import{b as fe,d as ge}from"./chunk-CJPSOSAN.js";import{c as J}from"./chunk-B4QH66FN.js";import{l as Y,o as we,w as X}from"./chunk-CZDUE5D2.js";import{i as b,j as $}from"./chunk-J34SCU6D.js";import{c as le,d as de,e as ce,f as pe}from"./chunk-PFH7T4RG.js";import{a as re,c as a,f as h,i as oe}from"./chunk-HUFLUWN3.js";import{b as j,c as me,d as P}from"./chunk-GLRH33DP.js";import{a as x,d as Q,e as G}from"./chunk-H2L3ODRS.js";import{b as ae,c as O}from"./chunk-DPTGUJJS.js";import{b as R,d as M,h as ue,i as he}from"./chunk-JJB2ZYUT.js";var Je=1e3;function y(i){return i instanceof R&&i.code==="cancelled"}var v=class{constructor(e,t){this.slow=!1;this.#i=Promise.resolve();this.#r=0;this.#t=e,this.#e=t}#t;#e;#s;#i;#r;run(e){let t=this.#r,s=this.#i.then(async()=>{let n=t===this.#r?await this.#a():void 0;if(!n||t!==this.#r)throw M();let r=setTimeout(()=>this.#n(!0),Je);return e(n).finally(()=>{clearTimeout(r),this.#n(!1)})});return this.#i=s.catch(()=>{}),s}stop(){this.#r++,this.#o(e=>e.cancel())}close(){this.#r++,this.#o(e=>e.close()),this.#s=void 0}#o(e){this.#s?.then(e).catch(()=>{})}#a(){return this.#s??=ue.create("full","Workbench",[this.#t]).catch(e=>{throw this.#s=void 0,e}),this.#s}#n(e){this.slow!==e&&(this.slow=e,this.#e())}};var q=class{constructor(e,t){this.isReadable=!0;this.busy=!1;this.outlined=Promise.resolve();this.channel=new v(e,()=>{this.#i(),t()}),this.#t=t}#t;#e;#s;async ask(e,t){let s=JSON.stringify([e,t()]);if(s===this.#e?.question)return;let n={question:s};this.#e=n;let r=()=>this.#e===n;this.channel.slow&&this.channel.stop(),this.busy=!0,this.failure=void 0;let o=this.channel.run(async d=>{if(!r())return;this.#s=n;let c=await d.call("outline",e);r()&&(this.outline=c??this.outline,this.isReadable=!!c,this.#t())});this.outlined=o.catch(()=>{});try{await o,await this.channel.run(async d=>{if(!r())return;let c=t();this.#s=n;let{faults:l,branches:u,names:m}=await d.call("inspect",e,c);this.names=m??this.names,r()&&(this.found={path:c,faults:l,branches:u})}),r()&&(this.failure=void 0)}catch(d){r()&&Object.assign(this,{failure:d,found:void 0})}r()&&(this.busy=!1),this.#t()}forget(){this.#e=void 0}#i(){!this.channel.slow||this.#s===this.#e||(this.forget(),this.channel.stop())}};var Qe={integer:"a whole number",number:"a number",boolean:"true or false",date:"a date, such as 2026-10-18",timestamp:"a time, such as 2026-10-18 09:00:00",text:"text"},Se={name:"Workbench",tabs:{files:"Code",rows:"Source rows",prompt:"Prompt",fixes:"Fixes"},undo:"Undo",redo:"Redo",reset:"Reset",cancel:"Cancel",step:"Step",loading:"Loading the workbench\u2026",slow:"This is taking a while.",stop:"Stop",stopped:"Stopped. Your edits are as you left them.",checkAgain:"Check them again",whatIfs:{on:i=>i===1?"1 what-if is on. The figure, the prompt and the fixes follow it, but the code and the rows here are without it.":`${i} what-ifs are on. The figure, the prompt and the fixes follow them, but the code and the rows here are without them.`,write:i=>i===1?"Write it into the files":"Write them into the files",withFix:"Applying a fix also writes the what-ifs into the files."},fixes:{...$e,trying:"Replaying the history with each change\u2026",needless:"A fix is for a table that differs from its full refresh, and none does.",errors:"Mend the errors first. They are listed under Code.",applied:"The fix is applied. Undo takes it back.",thisHistory:"A fix is proved on this history only. Other rows could still break the model.",diff:(i,e)=>`Diff of fix ${i} for ${e}`,apply:"Apply this fix",controls:"Controls",noEdit:"This fix needs a command, which you can try at the prompt.",outOfRange:"It cannot be applied here: the control does not offer that value."},files:{file:"File",edited:"edited",locked:"Read only",revert:"Restore this file",remove:"Delete this file",add:"New file",path:"Path",create:"Create",taken:"There is already a file with this path.",badName:"Write a path in the project that ends in .sql, .yml or .csv, such as models/orders_v2.sql.",sound:"The code compiles.",line:i=>`line ${i}`,only:{first:"on the first build only",incremental:"on incremental runs only"},atStep:i=>`at step ${i}`,compiled:{first:"First build",incremental:"Incremental run",always:"Compiled SQL"},when:{first:"and every full refresh",incremental:"once the table exists"},notCompiled:"This does not compile yet.",answersStay:"The reference rows and the checks in this file stay as written. An edit under Source rows updates them."},rows:{arrival:{whole:"The whole table at this step.",batch:"The rows that arrive.",update:"A row that changes: its key, then its new values.",delete:"The key that is deleted at the source."},last:(i,e)=>`These are the last ${i} of ${e}.`,none:"No rows arrive at this step.",bySql:"This step runs SQL of its own.",changeIn:i=>a`You can change it in ${i}.`,unreadable:i=>a`The rows will be back once the error in ${i} is mended.`,noGrid:i=>`${i} cannot be shown as rows.`,actions:"Actions",state:"State",arrives:"new",later:"Later",laterRow:i=>`Later: ${i}`,deleteRow:i=>`Delete ${i}`,addRow:"Add a row",addStep:"Add a step",expects:(i,e)=>`${i} expects ${Qe[e]}.`,whatIf:(i,e)=>a`What if ${i} came ${e} days later?`,days:"Days later",moved:"Times that move with it",play:"Play it",newStep:i=>`The run of ${i}`,lateStep:(i,e)=>`${i}, ${e} ${e===1?"day":"days"} later`,delayed:i=>`The row now arrives at step ${i}.`,stepAdded:i=>`Step ${i} runs a day after the one before.`,reference:{recomputed:"The right answer was worked out again for your rows.",removed:"The scenario\u2019s expected rows no longer apply, so the table is compared with a full refresh."},checksRemoved:"Checks written for the original rows were removed.",refused:"Nothing was changed."},prompt:{about:i=>`Commands run on a copy of the warehouse as step ${i} left it. The scenario does not change.`,changed:"The scenario has changed since the answers above.",replayed:"From here on, your earlier writes are run again on the new warehouse.",failsNow:i=>a`${i} fails there.`,line:"A dbt command, or SQL",log:"Commands and their answers",run:"Run",restart:"Start over",restarting:{heading:"Start over?",text:"The warehouse will lose what you wrote to it:",confirm:"Start over"},help:{dbt:"A dbt command:",sql:"SQL, with or without Jinja:",look:"A look around:",keys:"The up arrow brings back an earlier line, and Shift+Enter starts a new one."},examples:"Try",running:"Running\u2026",stopped:"Stopped. The warehouse is as it was before this command.",failed:"failed",rows:(i,e,t)=>i>t?`The first ${t} of ${e} rows`:`${e} ${i===1?"row":"rows"}`}};var Ge={integer:"un nombre entier",number:"un nombre, avec un point pour les d\xE9cimales",boolean:"true ou false",date:"une date, comme 2026-10-18",timestamp:"un horodatage, comme 2026-10-18 09:00:00",text:"du texte"},je={name:"\xC9tabli",tabs:{files:"Code",rows:"Lignes source",prompt:"Console",fixes:"Corrections"},undo:"Annuler",redo:"R\xE9tablir",reset:"R\xE9initialiser",cancel:"Fermer",step:"\xC9tape",loading:"Chargement de l\u2019\xE9tabli\u2026",slow:"Cela prend du temps.",stop:"Arr\xEAter",stopped:"Arr\xEAt\xE9. Vos modifications sont intactes.",checkAgain:"Les v\xE9rifier \xE0 nouveau",whatIfs:{on:i=>i===1?"1 hypoth\xE8se est active. La figure, la console et les corrections en tiennent compte, mais pas le code ni les lignes ci-dessous.":`${i} hypoth\xE8ses sont actives. La figure, la console et les corrections en tiennent compte, mais pas le code ni les lignes ci-dessous.`,write:i=>i===1?"L\u2019\xE9crire dans les fichiers":"Les \xE9crire dans les fichiers",withFix:"Appliquer une correction \xE9crit aussi les hypoth\xE8ses dans les fichiers."},fixes:{...ke,trying:"L\u2019historique est rejou\xE9 avec chaque changement\u2026",needless:"Une correction vise une table qui diff\xE8re de sa reconstruction compl\xE8te, et aucune n\u2019en diff\xE8re.",errors:"Corrigez d\u2019abord les erreurs. Elles figurent dans l\u2019onglet Code.",applied:"La correction est appliqu\xE9e. \xAB\xA0Annuler\xA0\xBB la retire.",thisHistory:"Une correction n\u2019est prouv\xE9e que sur cet historique. D\u2019autres lignes pourraient encore fausser le mod\xE8le.",diff:(i,e)=>`Diff de la correction ${i} pour ${e}`,apply:"Appliquer cette correction",controls:"R\xE9glages",noEdit:"Cette correction passe par une commande, que vous pouvez essayer dans la console.",outOfRange:"Impossible de l\u2019appliquer ici\xA0: le r\xE9glage ne propose pas cette valeur."},files:{file:"Fichier",edited:"modifi\xE9",locked:"Lecture seule",revert:"Restaurer ce fichier",remove:"Supprimer ce fichier",add:"Nouveau fichier",path:"Chemin",create:"Cr\xE9er",taken:"Un fichier a d\xE9j\xE0 ce chemin.",badName:"Indiquez un chemin du projet qui finit par .sql, .yml ou .csv, comme models/orders_v2.sql.",sound:"Le code compile.",line:i=>`ligne ${i}`,only:{first:"\xE0 la premi\xE8re construction seulement",incremental:"aux ex\xE9cutions incr\xE9mentales seulement"},atStep:i=>`\xE0 l\u2019\xE9tape ${i}`,compiled:{first:"Premi\xE8re construction",incremental:"Ex\xE9cution incr\xE9mentale",always:"SQL compil\xE9"},when:{first:"et toute reconstruction compl\xE8te",incremental:"d\xE8s que la table existe"},notCompiled:"Cela ne compile pas encore.",answersStay:"Les lignes de r\xE9f\xE9rence et les v\xE9rifications de ce fichier restent telles quelles. Une modification sous Lignes source les met \xE0 jour."},rows:{arrival:{whole:"Toute la table \xE0 cette \xE9tape.",batch:"Les lignes qui arrivent.",update:"Une ligne qui change\xA0: sa cl\xE9, puis ses nouvelles valeurs.",delete:"La cl\xE9 supprim\xE9e \xE0 la source."},last:(i,e)=>`Voici les ${i} derni\xE8res sur ${e}.`,none:"Aucune ligne n\u2019arrive \xE0 cette \xE9tape.",bySql:"Cette \xE9tape ex\xE9cute son propre SQL.",changeIn:i=>a`Vous pouvez le changer dans ${i}.`,unreadable:i=>a`Les lignes reviendront une fois l’erreur de ${i} corrigée.`,noGrid:i=>`${i} ne peut pas \xEAtre affich\xE9 sous forme de lignes.`,actions:"Actions",state:"\xC9tat",arrives:"nouveau",later:"Plus tard",laterRow:i=>`Plus tard\xA0: ${i}`,deleteRow:i=>`Supprimer ${i}`,addRow:"Ajouter une ligne",addStep:"Ajouter une \xE9tape",expects:(i,e)=>`${i} attend ${Ge[e]}.`,whatIf:(i,e)=>a`Et si ${i} arrivait ${e} jours plus tard\u00a0?`,days:"Jours de retard",moved:"Dates \xE0 d\xE9caler d\u2019autant",play:"Jouer",newStep:i=>`L\u2019ex\xE9cution du ${i}`,lateStep:(i,e)=>`${i}, ${e} ${e===1?"jour":"jours"} plus tard`,delayed:i=>`La ligne arrive maintenant \xE0 l\u2019\xE9tape ${i}.`,stepAdded:i=>`L\u2019\xE9tape ${i} a lieu un jour apr\xE8s la pr\xE9c\xE9dente.`,reference:{recomputed:"La bonne r\xE9ponse a \xE9t\xE9 recalcul\xE9e pour vos lignes.",removed:"Les lignes attendues ne valent plus\xA0: la table est compar\xE9e \xE0 une reconstruction compl\xE8te."},checksRemoved:"Les v\xE9rifications \xE9crites pour les lignes d\u2019origine ont \xE9t\xE9 retir\xE9es.",refused:"Rien n\u2019a \xE9t\xE9 modifi\xE9."},prompt:{about:i=>`Les commandes s\u2019ex\xE9cutent sur une copie de l\u2019entrep\xF4t tel que l\u2019\xE9tape ${i} l\u2019a laiss\xE9. Le sc\xE9nario ne change pas.`,changed:"Le sc\xE9nario a chang\xE9 depuis les r\xE9ponses ci-dessus.",replayed:"\xC0 partir d\u2019ici, vos \xE9critures pr\xE9c\xE9dentes sont rejou\xE9es sur le nouvel entrep\xF4t.",failsNow:i=>a`${i} y échoue.`,line:"Commande dbt ou SQL",log:"Commandes et r\xE9ponses",run:"Ex\xE9cuter",restart:"Recommencer",restarting:{heading:"Recommencer\xA0?",text:"L\u2019entrep\xF4t perdra ce que vous y avez \xE9crit\xA0:",confirm:"Recommencer"},help:{dbt:"Une commande dbt\xA0:",sql:"Du SQL, avec ou sans Jinja\xA0:",look:"Pour explorer\xA0:",keys:"La fl\xE8che du haut rappelle une ligne pr\xE9c\xE9dente, et Maj+Entr\xE9e passe \xE0 la ligne."},examples:"Essayez",running:"En cours\u2026",stopped:"Arr\xEAt\xE9. L\u2019entrep\xF4t est tel qu\u2019il \xE9tait avant cette commande.",failed:"\xE9chec",rows:(i,e,t)=>i>t?`Les ${t} premi\xE8res lignes sur ${e}`:`${e} ${i<2?"ligne":"lignes"}`}};var F={en:Se,fr:je};function ee(i){return Object.fromEntries(Object.entries(F).map(([e,t])=>[e,i(t,e)]))}var E="scenario.yml",A=class{#t=new Map;constructor(e,t){this.channel=new v(e,t)}isNeeded(e,t,s){let n=s?.has_answers||this.#t.has(t[E]),r=s?.data_files.some(o=>e[o]!==t[o]);return!!(n&&r)&&e[E]===t[E]}async restate(e,t){let s=this.#t.get(t[E])??e;this.latest=await this.channel.run(r=>r.call("restate",s,t)).catch(()=>{});let n=this.latest?.edits??t;return n[E]!==s[E]&&this.#t.set(n[E],s),n}};var I=["files","rows","prompt","fixes"],Ye={undo:"M5.5 3L2.5 6l3 3M2.5 6h7a3.5 3.5 0 010 7H7",redo:"M10.5 3l3 3-3 3M13.5 6h-7a3.5 3.5 0 000 7H9",reset:"M2.5 2.5V6H6M2.9 6a5.5 5.5 0 11-.3 3",later:"M8 2a6 6 0 100 12A6 6 0 008 2M8 5v3.2l2 1.3",delete:"M3 4.5h10M6.5 2.5h3M4.5 4.5l.5 9h6l.5-9"};function N(i){return a`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${Ye[i]} /></svg>`}function Le(i,e,t,s){let n=o=>{let d=i.indexOf(e),c={ArrowLeft:d-1,ArrowRight:(d+1)%i.length,Home:0,End:-1}[o.key],l=c===void 0?void 0:i.at(c);l&&(o.preventDefault(),t(l),o.currentTarget.querySelector(`#tab-${l}`)?.focus())},r=o=>a`<button role="tab" id="tab-${o}" aria-controls="panel" aria-selected=${o===e}
      tabindex=${o===e?0:-1} @click=${()=>t(o)}>${s.tabs[o]}</button>`;return a`<div role="tablist" aria-label=${s.name} @keydown=${n}>${i.map(r)}</div>`}function z(i,e,t,s){return a`<button class="quiet" title=${e} aria-disabled=${!t} @click=${()=>t&&s()}>
    ${N(i)} <span class="label">${e}</span>
  </button>`}var Xe=1e5;function D(i){let e=0,t=i.findLastIndex((s,n)=>(e+=JSON.stringify(s).length,e>Xe&&n<i.length-1));return i.slice(t+1)}function Ae(i){let{typed:e,cells:t,name:s,delay:n,past:r,future:o,line:d,lines:c,tab:l,path:u}=Object(i),m=(p,f)=>Array.isArray(p)?p.filter(f):[];return{typed:G(e)?e:void 0,cells:m(t,et),name:x(s)?s:void 0,delay:Ze(n)?n:void 0,past:m(r,qe),future:m(o,qe),line:x(d)?d:"",lines:m(c,x),tab:I.find(p=>p===l)??"files",path:x(u)?u:void 0}}function qe(i){let{edits:e,move:t}=Object(i);return G(e)&&(t===void 0||Q(t?.from)&&Q(t.to))}function Ve(i){return Number.isInteger(i)&&Number(i)>=0}function Ze(i){let{path:e,position:t,days:s,columns:n}=Object(i);return[e,s].every(x)&&Array.isArray(n)&&[t,...n].every(Ve)}function et(i){let{cell:e,step:t,text:s}=Object(i);return[s,e?.path].every(x)&&[t,e.row,e.column].every(Ve)}var Oe=re`
  :host { ${ce} display: block; min-width: 0; container-type: inline-size; color: var(--ink); }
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

  .what-ifs { margin-top: 0.9em; padding: 0.6em 1em; border-radius: 0.6em; background: var(--wash); font-size: 0.93em; }
  .what-ifs > p { flex: 1 1 20em; }
  .what-ifs > .notice { flex-basis: 100%; }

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
    .tools .quiet, [role="tab"] { min-height: 44px; }
    .fix { padding: 0.7em; }
  }
  @container (max-width: 23em) { [role="tablist"] { column-gap: 0.7em; font-size: 0.85em; } }
  /* A phone zooms in on any smaller field. */
  @media (pointer: coarse) { .terminal textarea, .sheet td.cell, .card input { font-size: max(0.9em, 16px); } }
  @media (forced-colors: active) { [role="tab"][aria-selected="false"] { border-bottom: 0; } }
`;async function w(i,e){(await i.find(e))?.focus()}var tt=/\.(sql|ya?ml|csv|tsv|jsonl?|ndjson)$/i,Pe=/^(exercise\/|solution\/|(lesson|exercise)\.yml$)/,st=/^(\w[\w.-]*\/)*\w[\w.-]*\.(sql|ya?ml|csv)$/,te="lookback-editor.source",H=class{path(e){let t=se(e),s=t.find(r=>r.endsWith(`/${e.inspector.outline?.focus}.sql`));return[this.chosen,...e.editable??[],s,t.find(r=>r.endsWith(".sql"))].find(r=>r&&t.includes(r))??t[0]??""}open(e,t){this.chosen=e,w(t,te)}render(e){let{draft:t,say:s,inspector:n,editable:r}=e,{found:o,outline:d}=n;if(!d&&!o&&!n.failure&&!r)return a`<p class="muted">${s.loading}</p>`;let c=this.path(e),l=!!(r&&!r.includes(c)),u=o?.path===c?o.branches:[],m=a`<lookback-editor class="source" label=${c} syntax=${ve(c)} ?readonly=${l}
      .value=${b(t.text(c))} .names=${n.names}
      .marks=${Ee([o],()=>o?.faults.filter(({file:p})=>p===c))}
      @lookback-input=${({detail:p})=>e.edit(t.withFile(c,p),c)}
    ></lookback-editor>`;return a`${this.#t(c,l,e)}${this.naming?this.#e(e):h}
      <div class="split ${c.endsWith(".sql")?"compiles":""}">
        <div class="stack">
          ${L(c,m)}
          <slot></slot>
          <div class="faults" role="status">${this.#s(e)}</div>
          ${d?.has_answers&&c==="scenario.yml"?a`<p class="hint">${s.files.answersStay}</p>`:h}
          ${d?.data_files.includes(c)?a`<p class="hint restated" role="status">${e.restated()}</p>`:h}
        </div>
        <slot name="result"></slot>
        <div class="branches">${u.map(p=>it(p,e))}</div>
      </div>`}#t(e,t,s){let{draft:n,editable:r,say:o}=s,d=({target:m})=>{this.chosen=m.value,s.redraw()},c=m=>a`<option value=${m} .selected=${b(m===e)}>${m}${n.isEdited(m)?` \xB7 ${o.files.edited}`:""}</option>`,l=()=>{s.edit(n.withFile(e,void 0)),w(s,te)},u=()=>{this.naming??={name:""},w(s,".naming input")};return a`<div class="bar">
      <label class="chooser">
        <span class="muted">${o.files.file}</span><select class="path" @change=${d}>${se(s).map(c)}</select>
      </label>
      ${t?a`<span class="hint">${o.files.locked}</span>`:h}
      ${!t&&n.isEdited(e)?a`<button class="quiet" @click=${l}>${n.isOriginal(e)?o.files.revert:o.files.remove}</button>`:h}
      ${r?h:a`<button class="quiet new" @click=${u}>${$("plus")} ${o.files.add}</button>`}
    </div>`}#e(e){let{draft:t,say:s}=e,{name:n="",refusal:r}=this.naming??{},o=({target:l})=>{this.naming={name:l.value,refusal:r},e.redraw()},d=()=>{this.naming=void 0,w(e,".new")};return a`<form class="card naming" @submit=${l=>{l.preventDefault();let u=n.trim(),m=t.paths().some(p=>p.toLowerCase()===u.toLowerCase());if(m||!st.test(u)||Pe.test(u))return this.naming={name:n,refusal:m?"taken":"badName"},e.redraw();this.naming=void 0,e.edit(t.withFile(u,u.endsWith(".sql")?`select 1 as id
`:"")),this.open(u,e)}} @keydown=${({key:l})=>l==="Escape"&&d()}>
      <div class="bar">
        <label class="chooser">
          ${s.files.path}
          <input class="path" name="path" placeholder="models/orders_v2.sql" required maxlength="200" autocomplete="off"
            autocapitalize="off" spellcheck="false" aria-invalid=${!!r} .value=${b(n)} @input=${o} />
        </label>
        <button class="button primary">${s.files.create}</button>
        <button class="quiet" type="button" @click=${d}>${s.cancel}</button>
      </div>
      ${r?a`<p role="alert">${$("warning")} ${s.files[r]}</p>`:h}
    </form>`}#s(e){let t=e.inspector.found?.faults;return t?.length===0?a`<p class="hint">${e.say.files.sound}</p>`:t?.map(s=>this.#i(s,e))}#i(e,t){let{file:s,line:n,run:r,step:o,message:d,help:c}=e,l=t.say.files,u=async()=>{this.chosen=s??void 0,await(await t.find(te))?.reveal(e)},m=[s,n>0&&l.line(n)].filter(Boolean).join(", "),p=r?l.only[r]:typeof o=="number"?l.atStep(o+1):"";return a`<div class="notice">
      <p>
        ${s&&se(t).includes(s)?a`<button class="place" @click=${u}>${m}</button>`:m}
        <span class="muted">${p}</span>
      </p>
      <p class="message" lang="en">${d}${c?a`\n<strong>${c}</strong>`:h}</p>
    </div>`}};function se({draft:i,editable:e,inspector:{outline:t}}){let s=o=>e?/\.(sql|ya?ml)$/.test(o)&&o!=="scenario.yml"&&t&&!t.hidden_files.includes(o):tt.test(o),n=i.paths().filter(o=>s(o)&&!Pe.test(o)),r=o=>o.startsWith("models/")?0:o.includes("/")?2:1;return[...new Set([...e??[],...n.sort().sort((o,d)=>r(o)-r(d))])]}function it({run:i,sql:e},{say:{files:t}}){let s=t.compiled[i??"always"],n=e?.replace(/\n\s*\n/g,`

`).trim();return a`<figure class="branch">
    <figcaption><strong>${s}</strong> <span class="muted">${i?t.when[i]:""}</span></figcaption>
    ${n===void 0?a`<p class="hint">${t.notCompiled}</p>`:a`<lookback-editor readonly label=${s} .value=${n}></lookback-editor>`}
  </figure>`}var U=class{#t;#e;render(e){let t=Me(e);return t!==this.#t?.question&&this.#i(t,e),a`<div class="stack fixes" tabindex="-1">
      <p class="applied" role="status">${t===this.#e?a`<strong>${e.say.fixes.applied}</strong>`:h}</p>
      ${this.#s(e)}
    </div>`}#s(e){let{say:t}=e,{tables:s,failure:n}=this.#t??{},r=()=>{this.#t=void 0,e.redraw()};if(y(n))return a`<p><button class="button" @click=${r}>${t.checkAgain}</button></p>`;if(n)return e.failure(n);if(!s)return a`<p class="muted" role="status">${t.fixes.trying}</p>`;if(s.length===0){let m=!!e.inspector.found?.faults.length;return a`<p role="status">${m?t.fixes.errors:t.fixes.needless}</p>`}let o=j(e.viewpoint().settings),d=({fix:m,files:p})=>{let f={...P(o),...m.vars};e.apply({...e.draft.edits,...p},f),this.#e=Me(e),w(e,".fixes")},c=s.some(({offers:m})=>m.length>0),l=({model:m})=>+(m===e.inspector.outline?.focus);return[[...s].sort((m,p)=>l(p)-l(m)).map(m=>nt(m,d,e)),c?a`<p class="hint">${t.fixes.thisHistory} ${o.length>0?t.whatIfs.withFix:""}</p>`:h]}async#i(e,t){let[s,n]=[{question:e},t.viewpoint()];this.#t=s;try{let r=()=>this.#t===s,o=await t.actions.run(async d=>r()?d.call("fixes",n):void 0);Object.assign(s,{tables:o})}catch(r){Object.assign(s,{failure:r})}t.redraw()}};function Me(i){let{edits:e,settings:t}=i.viewpoint();return JSON.stringify([e,Object.entries(t).sort()])}function nt({model:i,tried:e,is_whole:t,offers:s},n,r){let o=r.say.fixes,d=t?o.whole:o.partial,c=s.length>0?d:o.none[e];return a`<div class="stack fixed-table" role="group" aria-labelledby="fixes-${i}">
    <div>
      <p class="table-name" id="fixes-${i}"><code>${i}</code></p>
      <p class="muted" role="status">${c}</p>
    </div>
    ${s.map((l,u)=>rt(l,u+1,i,n,r))}
  </div>`}function rt(i,e,t,s,n){let{fix:r,is_within_controls:o}=i,d=n.say.fixes,c=`fix-${t}-${e}`,l=r.kinds.includes("full-refresh")?a`<p class="hint">${d.noEdit}</p>`:a`<button class="button" aria-describedby=${c} @click=${()=>s(i)}>${d.apply}</button>`;return a`<div class="stack fix">
    <div>
      <p class="what" id=${c}>${we(...Te({...r,vars:{}},t,d))}</p>
      <p class="hint">${d.cost(r)}</p>
    </div>
    ${Ce((r.diff??"")+ot(r.vars,n),d.diff(e,t))}
    ${o?l:a`<p class="hint">${d.outOfRange}</p>`}
  </div>`}function ot(i,e){let{settings:t}=e.viewpoint(),s=Object.entries(i).map(([n,r])=>`@@
-${n}: ${t[n]}
+${n}: ${r}
`);return s.length>0?`+++ b/${e.say.fixes.controls}
${s.join("")}`:""}var at=50,ze=/^(dbt\s+)?([.\\]|--?)?(help|aide|h|\?)\s*;?$/i,_=class{constructor(){this.#t=new Map;this.lines=[];this.line=""}#t;#e;render(e){let{say:t}=e,s=this.#s(e,e.step),n=l=>{l.preventDefault();let u=this.line.trim();this.line="",u&&this.#i(u,e)},r=async()=>{s.writes.length>0&&!await ye({...t.prompt.restarting,items:s.writes})||(e.actions.stop(),Object.assign(s,{exchanges:[],writes:[]}),w(e,"textarea"))},o=({target:l})=>{this.line=l.value,this.#e=void 0,e.redraw()},d=l=>{let u=l.shiftKey||l.ctrlKey||l.metaKey||l.isComposing;l.key==="Enter"&&!u?n(l):u||this.#r(l,e)},c=l=>a`<button class="example" lang="en" @click=${()=>this.#i(l,e)}>${l}</button>`;return a`<div class="bar">
        ${e.stepChooser()}
        ${s.exchanges.length>0?a`<button class="quiet new" @click=${r}>${t.prompt.restart}</button>`:h}
      </div>
      <div class="terminal">
        <div class="log" role="log" tabindex="0" aria-label=${t.prompt.log}>
          <p class="hint">${t.prompt.about(e.step+1)}</p>
          ${Re(s.exchanges,l=>l,(l,u)=>a`${Ne(s.exchanges[u-1],l,e)}${dt(l,e)}`)}
          ${Ne(s.exchanges.at(-1),{basis:Ie(e.viewpoint()),replays:s.writes.length>0},e)}
        </div>
        <form @submit=${n}>
          <span aria-hidden="true">›</span>
          <textarea rows="1" aria-label=${t.prompt.line} placeholder=${t.prompt.line} autocapitalize="off" autocomplete="off"
            spellcheck="false" enterkeyhint="go" .value=${b(this.line)} @input=${o} @keydown=${d}></textarea>
          <button class="button primary">${t.prompt.run}</button>
        </form>
      </div>
      <div class="bar" role="group" aria-labelledby="examples">
        <span id="examples" class="hint">${t.prompt.examples}</span>${lt(e).map(c)}
      </div>`}#s({inspector:e},t){let s=e.outline?.steps.map(d=>JSON.stringify(d))??[],n=Math.min(t,s.length-1),r=`${s[n]} ${s.slice(0,n).filter(d=>d===s[n]).length}`,o=this.#t.get(r)??{exchanges:[],writes:[]};return this.#t.set(r,o),o}async#i(e,t){let s=t.viewpoint();this.lines.at(-1)!==e&&this.lines.push(e),this.#e=void 0,await t.inspector.outlined;let n=this.#s(t,s.step),{writes:r}=n,o={line:e,basis:Ie(s),replays:r.length>0};if(n.exchanges=[...n.exchanges.slice(1-at),o],Fe(t),!ze.test(e)){try{await t.actions.run(async d=>{o.reply=await d.call("prompt",s,r,e),o.reply.wrote&&r.push(e)})}catch(d){o.failure=d}await Fe(t)}}#r(e,t){let{value:s,selectionStart:n}=e.target,r={ArrowUp:1,ArrowDown:-1}[e.key];if(!r||(r>0?s.slice(0,n):s.slice(n)).includes(`
`))return;let{back:o,typed:d}=this.#e??{back:0,typed:s};o+r<0||o+r>this.lines.length||(e.preventDefault(),this.#e={back:o+r,typed:d},this.line=this.lines[this.lines.length-o-r]??d,t.redraw())}};async function Fe(i){let e=await i.find(".log");e?.scrollTo({top:e.scrollHeight,left:0})}function lt({inspector:{outline:i}}){let e=i?.focus;return["dbt build",...e?[`select * from ${e}`,`dbt run -s ${e} --full-refresh`]:["dbt run --full-refresh"],"show tables"]}function Ie({edits:i,settings:e}){return JSON.stringify([i,e].map(t=>Object.entries(t).sort()))}function Ne(i,e,{say:{prompt:t}}){if(!i||i.basis===e.basis)return h;let s=n=>a` ${t.failsNow(a`<code lang="en">${n}</code>`)}`;return a`<p class="change hint">
    ${t.changed} ${e.replays?t.replayed:h}${e.reply?.failed_earlier.map(s)}
  </p>`}function dt({line:i,reply:e,failure:t},s){let n=s.say.prompt,r=t?y(t)?n.stopped:void 0:n.running,o=()=>r?a`<p class="hint">${r}</p>`:s.failure(t);return a`<div class="exchange">
    <p class="typed">
      <code lang="en">${i}</code>
      ${e&&!e.ok?a`<span class="failed">${$("wrong")} ${n.failed}</span>`:h}
    </p>
    ${ze.test(i)?ct(s):e?pt(e,s):o()}
  </div>`}function ct({say:{prompt:{help:i}},inspector:{outline:e}}){let t=e?.focus??"my_model",s=[[i.dbt,["dbt build",`dbt run -s ${t} --full-refresh`,"dbt test","dbt ls","dbt compile","dbt show"]],[i.sql,[`select * from {{ ref('${t}') }}`,`delete from ${t}`]],[i.look,["show tables",`describe ${t}`]]],n=([r,o])=>a`<p class="hint">${r}</p><pre lang="en">${o.join(`
`)}</pre>`;return a`${s.map(n)}<p class="hint">${i.keys}</p>`}function pt({text:i,rows:e,total:t},{say:s,format:n}){let r=i?a`<pre lang="en">${i.split(`
`).map(mt)}</pre>`:h;if(!e)return a`${r}`;let o=e.columns.map(({type:c})=>be.includes(c)?"numeric":""),d=(c,l)=>a`<td class=${o[l]}>${c??a`<i class="muted">null</i>`}</td>`;return a`${r}
    <table>
      <thead><tr>${e.columns.map(({name:c},l)=>a`<th class=${o[l]}>${c}</th>`)}</tr></thead>
      <tbody>${e.rows.map(c=>a`<tr>${c.map(d)}</tr>`)}</tbody>
    </table>
    <p class="hint">${s.prompt.rows(t,n.number(t),e.rows.length)}</p>`}function mt(i){let[,e=i,t=""]=/^(.*\. )(\[[A-Z][\w -]*\])$/.exec(i)??[],s=r=>/^(\[(ERROR|FAIL|WARN|PARTIAL)|Completed with)/.test(r)?"bad":/^(\[(OK|PASS|INSERT|SUCC)|Completed s)/.test(r)?"good":"",n=t||/^ *\d* \|/.test(i);return a`<span class="${n?"excerpt":""} ${s(i)}">${e}<span class=${s(t)}>${t}</span>\n</span>`}var W=class{#t;#e;#s=new Set;#i=new Set;constructor(e){this.#t=e}get isPending(){return!!this.#e||this.#i.size>0}get unwritten(){return[...this.#s].flatMap(({cell:e,step:t,text:s,written:n})=>s===n?[]:{cell:e,step:t,text:s})}resume(e,t){this.#e={...e},this.#s.add(this.#e),this.commit(t)}text(e,t){return[...this.#s].findLast(s=>s.step===t&&He(s.cell,e))?.text}type(e,t,s,n){this.#e&&!He(this.#e.cell,e)&&this.commit(n),this.#e??={cell:e,step:n.step,text:s,written:t,original:t},this.#e.text=s,this.#s.add(this.#e),n.redraw(),De(this.#e,n).catch(()=>{})}async commit(e){let t=this.#e;if(this.#e=void 0,t){let s=this.#r(t,e).then(()=>{this.#i.delete(s),e.report(),this.#o(t,e)});this.#i.add(s)}await Promise.all(this.#i)}async#r(e,t){try{await De(e,t),e.change&&this.#t(e.change.to,t)}catch(s){s instanceof R&&s.code==="scenario"&&Ue(e,t)&&t.draft.retract(),this.#t({failure:s},t)}}async#o(e,t){await t.rowsRead(),this.#s.delete(e),t.redraw()}};function De(i,e){let{draft:t}=e;return e.actions.run(async s=>{for(;i.written!==i.text;){let[{text:n,cell:r,step:o},d]=[i,t.edits],c=Ue(i,e)?i.change:void 0,l=c?.from??d,u=await s.call("change",{...e.viewpoint(),edits:l,step:o},{kind:"set",...r,text:n});if(t.edits!==d)continue;c&&t.retract();let m=c&&n===i.original;i.change=!m&&t.set(u.edits)?{from:l,to:u}:void 0,i.written=n,e.redraw()}})}function Ue({change:i},{draft:e}){return i!==void 0&&C(i.to.edits,e.edits)}function He(i,e){return i.path===e.path&&i.row===e.row&&i.column===e.column}function S({columns:i},{cells:e}){return`${i[0]?.name} ${e[0]?.slice(0,40)}`}function _e(i,e,t,s){let{columns:n,rows:r}=i,o=n.map(({holds:p})=>p==="integer"||p==="number"?"numeric":""),d=r.some(({arrives:p})=>!p),c=(p,f,g)=>{let k=t?.typed(p.position,g)??f,T=n[g];if(!t||!T)return a`<td class=${o[g]}>${k}</td>`;let V=p.misfits.includes(g),Be=({target:Ke})=>t.type(p.position,g,k,Ke.value);return a`<td class="cell ${o[g]}"><span aria-hidden="true">${k||"null"}</span>
      <input .value=${b(k)} placeholder="null" aria-label="${T.name}, ${S(i,p)}" autocomplete="off"
        autocapitalize="off" spellcheck="false" ?readonly=${k.includes(`
`)} aria-invalid=${V}
        title=${V?e.rows.expects(T.name,T.holds):h} 
        @input=${Be} @change=${t.commit} @blur=${t.commit} />
    </td>`},l=(p,{delay:f,delete:g})=>a`<td class="actions">
    <button class="quiet later" aria-label=${e.rows.laterRow(S(i,p))} aria-expanded=${p===s}
      @click=${()=>f(p.position)}>${N("later")} ${e.rows.later}</button>
    <button class="quiet" title=${e.rows.deleteRow(S(i,p))} aria-label=${e.rows.deleteRow(S(i,p))}
      @click=${()=>g(p.position)}>${N("delete")}</button>
  </td>`,u=p=>a`<tr ?data-delaying=${p===s}>
    ${t?l(p,t):h}
    ${d?a`<td class="news">${p.arrives?e.rows.arrives:h}</td>`:h}
    ${p.cells.map((f,g)=>c(p,f,g))}
  </tr>`,m=n.filter((p,f)=>r.some(g=>g.misfits.includes(f)));return a`<div class="scroll" role="group" aria-label=${i.table} tabindex=${t?h:0}
      @focusin=${ut} @keydown=${ht}>
      <table>
        <thead><tr>
          ${t?a`<th><span class="unseen">${e.rows.actions}</span></th>`:h}
          ${d?a`<th><span class="unseen">${e.rows.state}</span></th>`:h}
          ${n.map(({name:p},f)=>a`<th class=${o[f]}>${p}</th>`)}
        </tr></thead>
        <tbody>${r.map(u)}</tbody>
      </table>
    </div>
    ${m.map(({name:p,holds:f})=>a`<p class="notice" role="alert">${e.rows.expects(p,f)}</p>`)}`}function ut({target:i,currentTarget:e}){let t=i.closest("tr");for(let s of e.querySelectorAll("tbody tr")){s.classList.toggle("active",s===t);for(let n of s.querySelectorAll("input, button"))n.tabIndex=s===t?0:-1}}function ht(i){let e=i.target.closest("tr"),t={ArrowUp:e?.previousElementSibling,ArrowDown:e?.nextElementSibling}[i.key];if(!e||!t)return;i.preventDefault();let s=r=>[...r.querySelectorAll("input, button")],n=s(t)[s(e).indexOf(i.target)];n?.focus(),n instanceof HTMLInputElement&&n.select()}var ft=7,gt=3650,B=class{constructor(){this.#s=!1;this.cells=new W((e,{draft:t})=>{this.#e="failure"in e&&!y(e.failure)?e.failure:void 0,"edits"in e&&(this.#t={...e,edits:t.edits,kind:"set"})})}#t;#e;#s;render(e){let{say:t,editable:s,inspector:n}=e,{outline:r}=n,o=a`<button class="place" @click=${()=>e.open("scenario.yml")}>scenario.yml</button>`;if(!n.isReadable)return a`<p class="notice"><span>${t.rows.unreadable(o)}</span></p>`;if(!r)return a`<p class="muted">${t.loading}</p>`;let d=()=>this.#n({kind:"add-step",name:wt(r.steps.at(-1)?.at??"")},e),c=a`<figure class="branch">
      <figcaption>${t.rows.bySql} ${s?h:t.rows.changeIn(o)}</figcaption>
      <lookback-editor readonly label="SQL" .value=${r.statements.map(l=>l.trim()).join(`;

`)}></lookback-editor>
    </figure>`;return a`<div class="bar">
        ${e.stepChooser()}
        <span class="hint">${e.format.time(r.steps[e.step]?.at??"")}</span>
        ${s?h:a`<button class="quiet new" @click=${d}>${$("plus")} ${t.rows.addStep}</button>`}
      </div>
      ${r.sheets.map(l=>this.#i(l,e))}
      ${r.statements.length>0?c:h}
      ${r.sheets.length+r.statements.length===0?a`<p class="muted">${t.rows.none}</p>`:h}
      <div class="done hint" role="status">${this.#o(e)}</div>
      ${this.#a(e)}`}#i(e,t){let{say:s,editable:n}=t,{path:r}=e;if(e.error)return Y(s.rows.noGrid(r),e.error);let o=e.rows.find(({position:l})=>this.delaying?.path===r&&this.delaying.position===l),d={typed:(l,u)=>this.cells.text({path:r,row:l,column:u},t.step),type:(l,u,m,p)=>this.#s?t.redraw():this.cells.type({path:r,row:l,column:u},m,p,t),commit:()=>this.cells.commit(t),delete:l=>this.#n({kind:"delete",path:r,row:l},t),delay:l=>{let u=e.columns.flatMap(({is_arrival:m},p)=>m?p:[]);l!==o?.position&&(this.delaying={path:r,position:l,days:`${ft}`,columns:u}),w(t,".delay [name=days]")}},c=()=>this.#n({kind:"add",path:r},t);return a`<div class="sheet stack">
      <p>
        <strong><code>${e.table}</code></strong>
        <span class="hint">
          ${s.rows.arrival[e.arrival]}
          ${e.total>e.rows.length?s.rows.last(e.rows.length,t.format.number(e.total)):h}
        </span>
      </p>
      ${L(r,_e(e,s,n?void 0:d,o))}
      ${o&&this.delaying?L(o.position,this.#r(e,o,this.delaying,t)):h}
      ${n||o||e.arrival==="update"||e.arrival==="delete"?h:a`<button class="quiet" @click=${c}>${$("plus")} ${s.rows.addRow}</button>`}
    </div>`}#r(e,t,s,n){let{say:r}=n,o=S(e,t),d=()=>{this.delaying=void 0,w(n,"tr.active .later")},c=({currentTarget:p})=>{let f=new FormData(p);this.delaying={...s,days:String(f.get("days")),columns:f.getAll("column").map(Number)},n.redraw()},l=p=>{p.preventDefault();let f=new FormData(p.target),g=Number(f.get("days")),k=ee(V=>V.rows.lateStep(o,g)),T=f.getAll("column").map(Number);this.#n({kind:"delay",path:e.path,row:t.position,days:g,columns:T,name:k},n)},u=e.columns.flatMap(({name:p,holds:f},g)=>f==="date"||f==="timestamp"?[a`<label><input type="checkbox" name="column" value=${g} ?checked=${s.columns.includes(g)} /> <code>${p}</code></label>`]:[]),m=a`<input name="days" type="number" required min="1" max=${gt} value=${s.days}
      aria-label=${r.rows.days} />`;return a`<form class="card delay" @input=${c} @submit=${l} @keydown=${({key:p})=>p==="Escape"&&d()}>
      <p class="question">${r.rows.whatIf(a`<code>${o}</code>`,m)}</p>
      ${u.length>0?a`<div class="bar" role="group" aria-labelledby="moved"><span id="moved" class="hint">${r.rows.moved}</span>${u}</div>`:h}
      <div class="bar">
        <button class="button primary">${r.rows.play}</button>
        <button class="quiet" type="button" @click=${d}>${r.cancel}</button>
      </div>
    </form>`}#o({say:e,draft:t}){if(this.#t?.edits!==t.edits)return"";let{kind:s,step:n}=this.#t;return[s==="delay"&&e.rows.delayed(n+1),s==="add-step"&&e.rows.stepAdded(n+1),ie(this.#t,e)].filter(Boolean).join(" ")}#a(e){let t=this.#e;return t?t instanceof R&&t.code==="scenario"?a`<div role="alert">${Y(e.say.rows.refused,t.message)}</div>`:e.failure(t):h}async#n(e,t){if(this.#s)return;this.#s=!0;let{step:s}=t;try{await t.settled(),await t.actions.run(async n=>{let r={...t.viewpoint(),step:s},o=await n.call("change",r,e);if(r.edits!==t.draft.edits)throw M();t.edit(o.edits),o.step!==s&&t.goTo(o.step),this.#t={...o,edits:t.draft.edits,kind:e.kind}}),this.#e=void 0,this.delaying=void 0,e.kind==="delay"&&await w(t,".chooser select")}catch(n){this.#e=y(n)?void 0:n}await t.rowsRead(),this.#s=!1,t.redraw()}};function ie({reference:i,checks_removed:e},{rows:t}){return[i!=="absent"&&t.reference[i],e&&t.checksRemoved].filter(Boolean).join(" ")}function wt(i){let e=new Date(ae(i)||0);return e.setUTCDate(e.getUTCDate()+1),ee((t,s)=>t.rows.newStep(O(s).date(e.getTime(),{day:"numeric",month:"short"})))}var K=class{#t=!1;#e;render(e){let{length:t}=j(e.viewpoint().settings);if(t===0)return h;let s=e.say.whatIfs;return a`<div class="bar what-ifs">
      <p>${s.on(t)}</p>
      <button class="button" aria-busy=${this.#t} @click=${()=>this.#s(e)}>${s.write(t)}</button>
      ${this.#e?e.failure(this.#e):h}
    </div>`}async#s(e){if(!this.#t){this.#t=!0,this.#e=void 0,e.redraw();try{await e.settled();let{edits:t,settings:s}=e.viewpoint(),n=o=>o.call("written",s),{files:r}=await he("full","Lab",[e.files()],void 0,n);e.draft.edits===t&&(e.apply({...t,...r},P(j(s))),w(e,'[role="tab"][aria-selected="true"]'))}catch(t){this.#e=t}this.#t=!1,e.redraw()}}};var bt=350,ne=class extends oe{static{this.styles=[pe,xe,Oe]}static{this.properties={files:{attribute:!1,hasChanged:(e,t)=>!ge(e,t)},settings:{attribute:!1},step:{attribute:!1},editable:{attribute:!1}}}#t=new de(this);#e=()=>this.requestUpdate();#s=new Z({},{});#i=new q({},this.#e);#r=new v({},this.#e);#o=new A({},this.#e);#a;#n=We();#l="files";#d={};#m;constructor(){super(),this.addEventListener("focusout",()=>this.#p())}get edits(){return this.#s.edits}set edits(e){(this.#m!==void 0||this.#a||this.#n.rows.cells.isPending)&&C(e??{},this.#d)||(this.#s.set(e??{}),this.#d=this.#s.edits,this.requestUpdate())}get snapshot(){let{past:e,future:t}=this.#s.history,{files:s,prompt:n,rows:r}=this.#n,o=r.cells.unwritten,d=C(this.edits,this.#d)?void 0:this.edits,[c,l]=[s.naming?.name||void 0,r.delaying];if(!(d||c||l||n.line)&&[o,e,t,n.lines].flat().length===0)return;let m={past:D(e),future:D(t),lines:D(n.lines)};return{typed:d,cells:o,name:c,delay:l,...m,line:n.line,tab:this.#l,path:s.chosen}}async resume(e){let{typed:t,cells:s,name:n,delay:r,past:o,future:d,line:c,lines:l,tab:u,path:m}=Ae(e);await this.updateComplete,Object.assign(this.#s,{edits:t??this.edits,history:{past:o,future:d}}),Object.assign(this.#n.prompt,{line:c,lines:l}),this.#n.files.chosen=m,this.#n.files.naming=n?{name:n}:void 0,this.#n.rows.delaying=r,this.#l=u;for(let p of s)this.#n.rows.cells.resume(p,this.#c());this.#w().then(()=>this.#p())}async settled(){for(await this.#n.rows.cells.commit(this.#c()),this.#p();this.#a;)await this.#a}disconnectedCallback(){super.disconnectedCallback(),this.#p(),this.#b()}willUpdate(e){if(e.has("files")){let s=this.files??{};this.#b(),this.#s=new Z(s,this.edits),this.#i=new q(s,this.#e),this.#r=new v(s,this.#e),this.#o=new A(s,this.#e),this.#n=We()}if(!this.files||!this.isConnected)return;let t={...this.#c().viewpoint(),edits:this.#d};this.#i.ask(t,()=>this.#n.files.path(this.#c()))}updated(){this.dispatchEvent(new Event("lookback-typing"))}render(){if(!this.files)return h;let e=this.#c(),{say:t,draft:s}=e,{cells:n}=this.#n.rows,r=m=>()=>n.isPending?n.commit(e).then(m):m(),o=r(()=>this.#u(s.undo())),d=r(()=>this.#u(s.redo())),c=r(()=>e.edit({})),l=m=>{this.#l=m,this.requestUpdate()},u=I.filter(m=>m!=="fixes"||!this.editable);return a`<div class="bench" lang=${this.#t.value} aria-busy=${this.#i.busy}>
      <div class="toolbar">
        ${Le(u,this.#l,l,t)}
        <div class="tools">
          ${z("undo",t.undo,s.canUndo||n.isPending,o)}
          ${z("redo",t.redo,s.canRedo,d)}
          ${z("reset",t.reset,Object.keys(s.edits).length>0||n.isPending,c)}
        </div>
      </div>
      ${this.#n.whatIfs.render(e)}
      <div class="panel" id="panel" role="tabpanel" aria-labelledby="tab-${this.#l}">
        ${this.#n[this.#l].render(e)}
        ${this.#l==="files"?h:a`<slot></slot><slot name="result"></slot>`}
      </div>
      ${this.#v(e)}
    </div>`}#c(){let e=this.#t.value,t=this.#i.outline?.steps??[];return{draft:this.#s,inspector:this.#i,actions:this.#r,editable:this.editable,step:Math.max(0,Math.min(this.step??0,t.length-1)),say:F[e],format:O(e),files:()=>fe(this.files??{},this.edits),viewpoint:()=>({edits:this.edits,settings:this.settings??{},step:Math.max(0,this.step??0)}),stepChooser:()=>this.#y(),failure:s=>X(s,J[e]),edit:(s,n)=>this.#s.set(s,n)&&this.#h(n),report:()=>this.#h(),settled:()=>this.settled(),rowsRead:()=>this.#w(),restated:()=>{let s=this.#o.latest;return s&&C(s.edits,this.edits)?ie(s,F[e]):""},apply:(s,n)=>{let r=Object.fromEntries(Object.keys(n).map(d=>[d,this.settings?.[d]??null])),o=Object.keys(n).length>0?{from:r,to:n}:void 0;this.#s.set(s,void 0,o)&&this.#u(o?.to)},goTo:s=>this.#f(s),open:s=>{this.#l="files",this.#n.files.open(s,this.#c())},redraw:this.#e,find:async s=>(this.requestUpdate(),await this.updateComplete,this.renderRoot.querySelector(s))}}#y(){let{say:e,step:t}=this.#c(),s=this.#i.outline?.steps;if(!s)return h;let n=({target:o})=>this.#f(o.selectedIndex),r=(o,d)=>a`<option .selected=${b(d===t)}>${d+1}${o&&`. ${o}`}</option>`;return a`<label class="chooser">
      <span class="muted">${e.step}</span>
      <select @change=${n}>${s.map(({name:o},d)=>r(le(o,this.#t.value),d))}</select>
    </label>`}#v({say:e}){let{channel:t,failure:s}=this.#i,n=()=>{this.#i.forget(),this.requestUpdate()},r=()=>{t.stop(),this.#r.stop(),this.#o.channel.stop()},o=(c,l,u)=>a`<p>${c}</p><button class="button" @click=${u}>${l}</button>`,d=y(s)?o(e.stopped,e.checkAgain,n):h;return a`<div class="waiting" role="status">
        ${t.slow||this.#r.slow||this.#o.channel.slow?o(e.slow,e.stop,r):d}
      </div>
      ${s&&!y(s)?X(s,J[this.#t.value],n):h}`}#f(e){this.step=e,this.dispatchEvent(new CustomEvent("lookback-step",{detail:e}))}#u(e){this.#h(),e&&(this.settings=me(this.settings??{},e),this.dispatchEvent(new CustomEvent("lookback-settings",{detail:e})))}#h(e){clearTimeout(this.#m),e?this.#m=setTimeout(()=>this.#p(),bt):this.#p(),this.requestUpdate()}#p(){if(clearTimeout(this.#m),this.#m=void 0,this.#a||this.#n.rows.cells.isPending||C(this.edits,this.#d))return;!this.editable&&this.#o.isNeeded(this.#d,this.edits,this.#i.outline)?this.#a=this.#$(this.edits):this.#g(this.edits)}async#$(e){let t=await this.#o.restate(this.#d,e);this.#a=void 0,this.#s.amend(e,t),this.edits===t?this.#g(t):this.#m===void 0&&this.#p()}#g(e){this.#d=e,this.dispatchEvent(new CustomEvent("lookback-edits",{detail:e})),this.requestUpdate()}async#w(){for(;this.#a;)await this.#a;this.requestUpdate(),await this.updateComplete,await this.#i.outlined}#b(){this.#i.forget(),this.#i.channel.close(),this.#r.close(),this.#o.channel.close()}};function We(){return{files:new H,rows:new B,prompt:new _,fixes:new U,whatIfs:new K}}customElements.get("lookback-workbench")||customElements.define("lookback-workbench",ne);export{ne as a};
