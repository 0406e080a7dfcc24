import{b as V,c as W,f as X,i as Y,j as y,k as I,l as Z,m as ee}from"./chunk-LJ3WSITS.js";import{a as D,b as z}from"./chunk-OYA2GU26.js";import"./chunk-CJPSOSAN.js";import{d as te}from"./chunk-JWWZ4PUU.js";import"./chunk-GOMX5KJM.js";import"./chunk-B4QH66FN.js";import{f as J,i as A,j,l as O,n as w,u as Q}from"./chunk-CZDUE5D2.js";import{j as k}from"./chunk-J34SCU6D.js";import"./chunk-PFH7T4RG.js";import{a as R,c as o,f}from"./chunk-HUFLUWN3.js";import"./chunk-GLRH33DP.js";import"./chunk-H2L3ODRS.js";import{b as B,c as T}from"./chunk-GNB2Y6GP.js";import{b as F}from"./chunk-DPTGUJJS.js";import"./chunk-O2OJQOKS.js";import"./chunk-CYRGY5EE.js";import"./chunk-JBJT73JF.js";import"./chunk-JJB2ZYUT.js";var ne={typed:"typed model",approved:"approved by a person",skipped:"The load succeeds, and writes nothing: the table is new.",loaded:(e,t)=>`${B(e)} of ${T(t,"row")} loaded.`,lost:e=>`${T(e,"value is","values are")} lost (dropped or made null).`,flagged:e=>`${T(e,"row")} flagged as deleted.`};var L=e=>T(e,"row","rows"),re={nothing:"Nothing to show at this step.",failed:"This picture could not be drawn.",bars:{right:"right",wrong:"wrong",expected:"should be",by:(e,t)=>`${e}, by ${t}`,spoken:(e,t,n)=>`${e}: ${t}${n&&` (${n})`}`},validity:{mark:"marked date",picked:"valid then",wrong:"wrong",from:e=>`from ${e}`,until:e=>`until ${e}`,current:"still current"},findings:{right:"Right",failed:"The run fails",unknown:"No verdict",absent:"Not built yet","not-run":"Not run",empty:"No rows","column-missing":e=>o`Lacks ${e}`,"not-backfilled":e=>o`Old rows have no ${e}`,"column-left-over":e=>o`Keeps ${e}`,"old-type":e=>o`${e} is cast to its old type`,"column-removed":e=>o`Drops ${e}`},sides:{work:{read:"Rows read",searched:"Searched by key",written:"Written",deleted:"Deleted"},notRun:"It did not write in this step.",wrongRow:e=>o`${e}. A row is wrong`,failed:e=>o`${e}. The run fails.`},grid:{name:"Outcomes",hint:"Each cell is a replay. Choose one to set the controls."},runs:{none:"No dbt command runs in this step.",run:e=>`Run ${e}`,reads:e=>`selects ${L(e)}`,inserts:e=>`inserts ${L(e)}`,updates:e=>`updates ${L(e)}`,deletes:e=>`deletes ${L(e)}`,builds:"builds the table",writesNothing:"writes nothing",repeats:e=>`${B(e)} already there`,waits:"waits for the lock",refused:"is refused",fails:"fails",elsewhere:"does not build this model",holds:L,across:"Time runs from left to right.",down:"Time runs downwards.",model:"This is one possible order of events; it was not recorded on a real warehouse."},loads:{...ne,none:"Nothing is loaded in this step.",copied:"Copied as it came, with no contract.",moved:e=>`${T(e,"value goes","values go")} to another column.`,statuses:{rejected:"The whole batch is rejected:",paused:"The connection is paused:"},reasons:{"new-table":e=>"the table is new.","new-column":e=>o`the column ${e} is new.`,"removed-column":e=>o`the column ${e} has gone.`,"changed-type":e=>o`${e} has a value of another type.`,"invalid-value":e=>o`a value of ${e} does not fit the typed model.`,"missing-value":e=>o`a row has no ${e}, which is required.`,"removed-key":e=>o`${e}, its key or its cursor, has gone.`,"cast-failed":e=>o`a stored value of ${e} cannot take the new type.`,"still-paused":e=>"nobody has approved the earlier change.","mode-refused":e=>o`a typed model cannot go with <code>data_type: discard_value</code>.`},columns:{added:"new",retyped:"new type","left-out":"not in the table",absent:"not sent"},rows:{inserted:"added",replaced:"replaced",duplicate:"duplicate",discarded:"discarded","not-loaded":"not loaded"},values:{converted:e=>`stored as ${e}`,variant:e=>o`goes to ${e}`,dropped:"dropped",nulled:"becomes null",refused:"refused"}}};var oe={typed:"mod\xE8le typ\xE9",approved:"approuv\xE9 par une personne",skipped:"Le chargement r\xE9ussit, et n\u2019\xE9crit rien\xA0: la table est nouvelle.",loaded:(e,t)=>`${j(e,"ligne charg\xE9e","lignes charg\xE9es")} sur ${A(t)}.`,lost:e=>`${j(e,"valeur est perdue","valeurs sont perdues")} (mise \xE0 l\u2019\xE9cart ou \xE0 null).`,flagged:e=>`${j(e,"ligne marqu\xE9e comme supprim\xE9e","lignes marqu\xE9es comme supprim\xE9es")}.`};var N=e=>j(e,"ligne","lignes"),ae={nothing:"Rien \xE0 montrer \xE0 cette \xE9tape.",failed:"Cette figure n\u2019a pas pu \xEAtre trac\xE9e.",bars:{right:"juste",wrong:"faux",expected:"valeur attendue",by:(e,t)=>`${e}, par ${t}`,spoken:(e,t,n)=>`${e}\xA0: ${t}${n&&` (${n})`}`},validity:{mark:"date rep\xE9r\xE9e",picked:"valide \xE0 cette date",wrong:"version fausse",from:e=>`\xE0 partir du ${e}`,until:e=>`jusqu\u2019au ${e}`,current:"toujours en vigueur"},findings:{right:"Juste",failed:"L\u2019ex\xE9cution \xE9choue",unknown:"Pas de verdict","not-run":"Non ex\xE9cut\xE9",empty:"Aucune ligne",absent:"Pas encore construite","column-missing":e=>o`Il manque ${e}`,"not-backfilled":e=>o`Anciennes lignes sans ${e}`,"column-left-over":e=>o`Garde ${e}`,"old-type":e=>o`${e} reste dans son ancien type`,"column-removed":e=>o`Supprime ${e}`},sides:{work:{read:"Lignes lues",searched:"Parcourues par cl\xE9",written:"\xC9crites",deleted:"Supprim\xE9es"},notRun:"Aucune \xE9criture \xE0 cette \xE9tape.",wrongRow:e=>o`${e}. Une ligne est fausse`,failed:e=>o`${e}. L’exécution échoue.`},grid:{name:"R\xE9sultats",hint:"Chaque case rejoue le sc\xE9nario. Choisissez-en une pour appliquer ses r\xE9glages."},runs:{none:"Aucune commande dbt ne s\u2019ex\xE9cute \xE0 cette \xE9tape.",run:e=>`Ex\xE9cution\xA0${e}`,reads:e=>`s\xE9lectionne ${N(e)}`,inserts:e=>`ins\xE8re ${N(e)}`,updates:e=>`met \xE0 jour ${N(e)}`,deletes:e=>`supprime ${N(e)}`,builds:"construit la table",writesNothing:"n\u2019\xE9crit rien",repeats:e=>`dont ${A(e)} d\xE9j\xE0 l\xE0`,waits:"attend le verrou",refused:"est refus\xE9e",fails:"\xE9choue",elsewhere:"ne construit pas ce mod\xE8le",holds:N,across:"Le temps va de gauche \xE0 droite.",down:"Le temps va de haut en bas.",model:"C\u2019est un ordre possible des \xE9v\xE9nements\xA0; il n\u2019a pas \xE9t\xE9 enregistr\xE9 sur un vrai entrep\xF4t."},loads:{...oe,none:"Rien n\u2019est charg\xE9 \xE0 cette \xE9tape.",copied:"Copi\xE9 tel quel, sans contrat.",moved:e=>`${j(e,"valeur part","valeurs partent")} dans une autre colonne.`,statuses:{rejected:"Tout le lot est rejet\xE9\xA0:",paused:"La connexion est en pause\xA0:"},reasons:{"new-table":()=>"la table est nouvelle.","new-column":e=>o`la colonne ${e} est nouvelle.`,"removed-column":e=>o`la colonne ${e} a disparu.`,"changed-type":e=>o`${e} contient une valeur d’un autre type.`,"invalid-value":e=>o`une valeur de ${e} ne respecte pas le modèle typé.`,"missing-value":e=>o`une ligne n’a pas de ${e}, qui est obligatoire.`,"removed-key":e=>o`${e}, sa clé ou son curseur, a disparu.`,"cast-failed":e=>o`une valeur stockée de ${e} ne peut pas prendre le nouveau type.`,"still-paused":()=>"personne n\u2019a approuv\xE9 le changement pr\xE9c\xE9dent.","mode-refused":()=>o`un modèle typé n’accepte pas <code>data_type: discard_value</code>.`},columns:{added:"nouvelle",retyped:"nouveau type","left-out":"hors de la table",absent:"non envoy\xE9e"},rows:{inserted:"ajout\xE9e",replaced:"remplac\xE9e",duplicate:"doublon",discarded:"\xE9cart\xE9e","not-loaded":"non charg\xE9e"},values:{converted:e=>`devient ${e}`,variant:e=>o`part dans ${e}`,dropped:"\xE9cart\xE9e",nulled:"devient null",refused:"refus\xE9e"}}};var se={en:re,fr:ae};var ie=R`
  .bars { font-size: 0.87em; }
  .bars .track { position: relative; display: block; }
  .bars :is(.bar, .amount) { position: absolute; transition: inset 0.25s, width 0.25s, height 0.25s; }
  .bar { background: var(--solid); }
  .wrong .bar { background: var(--hatching); }
  .bars .bar.expected { border: 1.5px dashed var(--ink); background: none; }
  .amount { display: flex; align-items: center; gap: 0 0.3em; white-space: nowrap; }
  .amount small { color: var(--muted); font-size: 1em; font-weight: 400; }
  .wrong .amount { color: var(--accent); font-weight: 600; }

  .flat { display: grid; grid-template-columns: fit-content(38%) 1fr; gap: 0.45em 0.9em; }
  .flat li { position: relative; display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; align-items: center; }
  .flat .name { line-height: 1.2; overflow-wrap: anywhere; }
  .flat .track { height: 1.6em; margin-right: calc(var(--widest) + 0.8em); }
  .flat .bar { inset: 0 auto 0 var(--from); width: var(--size); min-width: 1px; border-radius: 0 0.2em 0.2em 0; }
  .flat .amount { inset: 0 auto 0 calc(var(--from) + var(--size) + 0.45em); }

  .picture .upright { display: flex; padding-inline: 0.9em; font-size: 0.8em; }
  .upright li { position: relative; display: flex; flex: 1 1 0; flex-direction: column-reverse; align-items: center; min-width: 0; }
  .upright .track { width: 100%; height: 10em; margin-top: 1.5em; border-bottom: 1px solid var(--faint); }
  .upright .name { margin-top: 0.35em; color: var(--muted); white-space: nowrap; }
  .upright .bar { inset: auto max(12%, 50% - 2.4em) var(--from); height: var(--size); border-radius: 0.2em 0.2em 0 0; }
  .upright .bar:not(.zero, .expected) { min-height: 2px; }
  .upright .amount { bottom: calc(var(--from) + var(--size) + 0.15em); left: 50%; z-index: 1; flex-direction: column; line-height: 1.2; translate: -50%; }
  .upright:has(small) .track { margin-top: 2.6em; }
  .upright li:hover .amount { z-index: 2; background: var(--paper); }
  .upright .name.crowded, .upright li:not(:hover) .amount.crowded { visibility: hidden; }

  .validity { --pitch: 2.15em; font-size: 0.84em; }
  .validity > ul { display: grid; gap: 0.55em; }
  .validity .key { position: relative; color: var(--muted); }
  .validity .track { position: relative; padding-top: 0.25em; }
  .validity .track ul { position: relative; height: calc(var(--lanes) * var(--pitch)); }
  .version {
    position: absolute; top: calc(var(--lane) * var(--pitch)); display: flex; align-items: center; min-width: 3px; height: 1.9em;
    border-radius: 0.3em; background: var(--line); box-shadow: inset -1px 0 var(--paper), inset 1px 0 var(--paper);
    transition: left 0.25s, width 0.25s;
  }
  .version.lasting { clip-path: polygon(-100vw 0, calc(100% - 0.7em) 0, 100% 50%, calc(100% - 0.7em) 100%, -100vw 100%); }
  .version.always { border-radius: 0 0.3em 0.3em 0; }
  .version .name { padding-inline: 0.6em; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .version .icon { margin-right: 0.2em; color: inherit; }
  .version.after .name { position: absolute; left: 100%; }
  .version.before .name { position: absolute; right: 100%; }
  .version.picked { background: var(--solid); font-weight: 600; }
  .version.wrong { background: var(--hatching) bottom / 100% 4px no-repeat var(--accent-wash); color: var(--accent); font-weight: 600; }
  .version.wrong:is(.after, .before) { background: var(--hatching); }
  .version.wrong.picked { background: var(--accent); }
  .version.picked.inside { color: var(--paper); }
  .rule { position: absolute; z-index: 1; pointer-events: none; top: -0.15em; bottom: -0.15em; opacity: 0.75; width: 2px; margin-left: -1px; background: var(--ink); }
  .flags { position: relative; height: calc(var(--lanes) * 1.45em); }
  .flags b { position: absolute; bottom: calc(var(--lane) * 1.45em); display: flex; justify-content: center; font-size: 0.95em; font-weight: 600; white-space: nowrap; }
  .ticks { position: relative; height: 1.9em; margin-top: 0.5em; border-top: 1px solid var(--faint); color: var(--muted); font-size: 0.92em; }
  .ticks span {
    position: absolute; padding-top: 0.5em; translate: -50%; white-space: nowrap;
    background: linear-gradient(var(--faint), var(--faint)) top / 1px 0.35em no-repeat;
  }
`;var le=R`
  .runs { display: grid; gap: 0.5em 0; font-size: 0.87em; line-height: 1.3; }
  .runs.across { grid-template-columns: fit-content(22%) repeat(var(--moments), minmax(0, 1fr)); }
  .runs.across > * { grid-area: var(--lane) / var(--from) / auto / var(--to); }
  .runs.down { grid-template-columns: repeat(var(--lanes), minmax(0, 3fr)) minmax(0, 2fr); gap: 0 0.4em; font-size: 0.8em; }
  .runs.down > * { grid-area: var(--from) / var(--lane) / var(--to) / auto; }

  .runs .name { display: grid; align-content: center; padding-right: 1.2em; }
  .runs.down .name { align-content: start; padding: 0 0 0.5em; }
  .runs .name code { color: var(--muted); overflow-wrap: anywhere; }
  .life { border-radius: 0.6em; background: var(--wash); }
  .wait { display: grid; place-items: center; margin: 0.3em; border: 1.5px dashed var(--faint); border-radius: 0.6em; color: var(--muted); text-align: center; }
  .act {
    position: relative; display: flex; flex-direction: column; justify-content: center; gap: 0.15em; min-height: 4em;
    margin: 0.3em; padding: 0.4em 0.6em; border: 1px solid var(--faint); border-radius: 0.4em; background: var(--paper);
  }
  .runs.down .act { padding-inline: 0.45em; }
  .act > span:not(.outcome) { color: var(--muted); font-size: 0.92em; }
  .act.wrong { border-color: var(--accent); background: var(--accent-wash); }
  .act .outcome { font-weight: 600; }

  .runs.across .shelf { border-top: 1px solid var(--faint); }
  .runs.down .shelf { border-left: 1px solid var(--faint); }
  .held { position: relative; display: grid; align-content: center; gap: 0.3em; padding: 0.6em 0.9em; font-weight: 600; }
  .runs.down .held { padding-inline: 0.6em 0; }
  .squares { display: flex; flex-wrap: wrap; gap: 2px; }
`;var de=R`
  .picture {
    /* What is wrong is hatched as well as coloured. */
    --hatching: repeating-linear-gradient(135deg, var(--accent) 0 4px, color-mix(in srgb, var(--accent) 55%, var(--paper)) 4px 6px);
    --solid: color-mix(in srgb, var(--ink) 78%, var(--paper));
    position: relative; min-width: 0; font-variant-numeric: tabular-nums;
  }
  :is(.failed, [aria-busy="true"]) .picture { opacity: 0.4; transition: opacity 0.2s 0.3s; }
  .picture > .heading { margin-bottom: 0.7em; font-weight: 600; }
  .picture ul { list-style: none; }
  .picture .legend { margin-top: 0.7em; }
  .picture .legend:not(:has(*)):is(.bars + *, .validity + *) { display: none; }
  .picture .legend svg { width: 1.1em; height: 1.1em; }

  .sample { display: inline-block; flex: none; width: 0.85em; height: 0.85em; border-radius: 0.15em; background: var(--solid); }
  .sample.wrong { background: var(--hatching); }
  .sample.expected { border: 1.5px dashed var(--ink); background: none; }
  .sample.mark { width: 2px; height: 1.1em; background: var(--ink); }

  .outcome { display: inline-flex; gap: 0.35em; min-width: 0; }
  .outcome > .icon { margin-top: calc((1lh - 1em) / 2); }
  .outcome > span { min-width: 0; }
  .outcome.right { color: var(--good); }
  .outcome.wrong { color: var(--accent); }
  .outcome.blank { color: var(--muted); }

  @media (forced-colors: active) {
    .sample, .bar, .rule { forced-color-adjust: none; }
    .version, .life, .cell { border: 1px solid; }
    .version.picked, .cell[aria-pressed="true"] { border: 3px solid Highlight; }
  }
`;var ce=R`
  .sides { display: grid; grid-template-columns: repeat(var(--across), minmax(0, 1fr)); gap: 0.3em 1.1em; }
  .side { display: grid; grid-row: span 4; grid-template: subgrid / minmax(0, 1fr); padding: 0.55em 0 0.7em; border-top: 2px solid var(--ink); }
  .side .name { font-size: 0.93em; font-weight: 650; line-height: 1.2; }
  .side .outcome { font-size: 0.84em; font-weight: 600; line-height: 1.25; }
  .side table { font-size: 0.8em; }
  .side :is(th, td) { padding: 0.3em 0.25em; }
  .side .numeric:not(:last-child) { padding-right: 0.7em; }
  .side .sign { position: relative; width: 1.3em; padding-right: 0; }
  .work { display: grid; align-content: start; gap: 0.3em; margin-top: 0.4em; color: var(--muted); font-size: 0.8em; }
  .work div {
    display: flex; justify-content: space-between; gap: 0.5em; padding-bottom: 4px;
    background:
      linear-gradient(var(--solid), var(--solid)) 0 100% / var(--size) 3px no-repeat,
      linear-gradient(var(--wash), var(--wash)) 0 100% / 100% 3px no-repeat;
    transition: background-size 0.25s;
  }
  .work dd { color: var(--ink); font-weight: 600; }
  .picture .causes { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.3em; max-width: 55em; margin-top: 0.9em; font-size: 0.93em; }

  .outcomes {
    display: grid; grid-template-columns: fit-content(32%) repeat(var(--across), minmax(6.5em, 1fr)); gap: 0.35em;
    margin: -4px; padding: 4px; overflow-x: auto; font-size: 0.9em; line-height: 1.25;
  }
  .outcomes [role="row"] { display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; }
  .outcomes [role="rowheader"] { align-self: center; padding-right: 0.7em; }
  .outcomes [role="columnheader"] { align-self: end; padding: 0 0.7em 0.15em; font-weight: 600; }
  .outcomes [role="columnheader"].corner { padding-left: 0; color: var(--muted); font-weight: 400; }
  .cell {
    display: flex; flex-wrap: wrap; align-content: center; align-items: baseline; gap: 0.1em 0.7em; width: 100%; height: 100%;
    min-height: 3.1em; padding: 0.35em 0.7em; border: 0; border-radius: 0.5em; background: var(--wash); text-align: left; cursor: pointer;
  }
  .cell b { font-weight: 600; }
  /* The words, and not their icon, then give the baseline that the value shares. */
  .cell .outcome > span { align-self: baseline; }
  .cell.wrong { background: var(--accent-wash); }
  .cell.right { background: color-mix(in srgb, var(--good) 9%, var(--paper)); }
  .cell:hover { box-shadow: inset 0 0 0 1px var(--faint); }
  .cell[aria-pressed="true"] { box-shadow: inset 0 0 0 2px var(--ink); }

  .loads { display: grid; gap: 1.6em; }
  .load { min-width: 0; }
  .loader { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.25em 0.5em; font-size: 0.9em; }
  .loader > code { padding: 0.1em 0.4em; border-radius: 0.3em; background: var(--wash); font-size: 0.85em; }
  .loader .tag { padding: 0 0.6em; border: 1px solid var(--faint); border-radius: 1em; font-size: 0.87em; }
  .verdict { margin: 0.6em 0 0.3em; font-weight: 600; }
  .load th { vertical-align: top; }
  .load th small { display: block; }
  .load th.changed { color: var(--ink); }
  .load small { font-size: 0.87em; }
  .load td:is(.refused, .dropped, .nulled, .variant), .load .discarded td { background: var(--accent-wash); }
  .load td:is(.refused, .dropped, .nulled, .variant), .load .discarded .fate { color: var(--accent); font-weight: 600; }
  .load td small { margin-left: 0.3em; font-weight: 400; }
  .load tr:is(.not-loaded, .duplicate, .discarded), .load .converted small { color: var(--muted); }

  @container (max-width: 36em) {
    .sides { column-gap: 0.9em; }
    /* A row's name goes above its cells, which then have the whole width. */
    .outcomes { grid-template-columns: repeat(var(--across), minmax(6.5em, 1fr)); font-size: 0.82em; }
    .outcomes [role="row"] { row-gap: 0.25em; }
    .outcomes [role="rowheader"] { grid-column: 1 / -1; margin-top: 0.35em; }
    .outcomes .corner, .load .fate span { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
    .outcomes [role="columnheader"], .cell { padding-inline: 0.5em; }
    .load :is(th, td) { padding-inline: 0.4em; }
    .load td small { display: block; margin: 0; }
    .load small { white-space: normal; }
  }
`;function _(e,{currency:t,unit:n},{format:r,text:s}){return t?r.money(e,t):`${r.number(e)} ${s(n)}`.trim()}function P(e,{format:t,step:n}){return t.time(e.replace(/ 00:00:00$/,""),n.at)}function b(e){return`${(e*100).toFixed(3)}%`}function C(e,t){return o`<span><i class="sample ${e}"></i>${t}</span>`}function M(e,t,{say:n}){return e<t?o`<p class="partial">${n.rows.some(e,t)}</p>`:f}var ue=["date","timestamp"];function me(e,t){if(e.bars.length===0)return o`<p class="empty">${t.say.rows.empty}</p>`;let n=e.bars.map(g=>Re(g,e,t)),r=[...z,...ue].includes(e.label_type),s=t.room/n.length,a=r?Math.ceil(Math.max(...n.map(({name:g})=>y(g)+8))/s):1,i=r?je(n,s):void 0,c=Te(t),l=(g,d)=>{let v=_(g.value??"0",e.measure,t),$=t.words.bars.spoken(g.name,v,Ce(g,e,t));return o`<li class=${g.wrong?"wrong":""} title=${$}>
      <span class="unseen">${$}</span>
      <span class="name ${d%a?"crowded":""}" aria-hidden="true">${g.name}</span>
      <span class="track" aria-hidden="true">
        <i class="bar ${x(g.value)?"":"zero"}" .style=${c(x(g.value))}></i>
        ${g.should?o`<i class="bar expected" .style=${c(x(g.expected))}></i>`:f}
        <span class="amount ${i?.has(g)===!1?"crowded":""}" .style=${c(g.reach)}>
          ${g.amount}${g.should?o`<small>/ ${g.should}</small>`:f}
        </span>
      </span>
    </li>`},p=Math.max(...n.map(g=>Me(g).length)),[m,u]=[t.text(e.measure.unit),t.text(e.axis)],h=m&&u?t.words.bars.by(m,u):m||u;return o`<ul class="bars ${r?"upright":"flat"}" .style=${`--widest: ${p}ch`}>${n.map(l)}</ul>
    <div class="legend">${h?o`<span class="column">${h}</span>`:f}${ze(n,e,t)}</div>
    ${M(e.bars.length,e.total,t)}`}function Re(e,t,n){let r=e.label??"null",s=z.includes(t.label_type)?n.format.number(r,{useGrouping:"min2"}):ue.includes(t.label_type)?P(r,n):r,a=c=>_(c??"0",{...t.measure,unit:{}},n),i=e.expected!==null&&x(e.expected)!==x(e.value);return{...e,name:n.label(r)??s,amount:a(e.value),should:i?a(e.expected):void 0,reach:Math.max(0,x(e.value),x(e.expected))}}function Me({amount:e,should:t}){return t?`${e} / ${t}`:e}function x(e){return Number.isFinite(Number(e))?Number(e):0}function Te({everyStep:e}){let n=e.flatMap(a=>a.kind==="bars"?a.bars:[]).flatMap(a=>[x(a.value),x(a.expected)]),r=n.reduce((a,i)=>Math.min(a,i),0),s=n.reduce((a,i)=>Math.max(a,i),0)-r||1;return a=>`--from: ${b((Math.min(a,0)-r)/s)}; --size: ${b(Math.abs(a)/s)}`}function je(e,t){let n=({amount:l,should:p})=>Math.max(y(l),p?y(`/ ${p}`):0)*.6,r=(l,p)=>Math.abs(e.indexOf(l)-e.indexOf(p))*t,s=[...e].sort((l,p)=>Number(p.wrong)-Number(l.wrong)||p.reach-l.reach),a=Math.max(...e.map(({reach:l})=>l)),i=(l,p)=>(p.reach-l.reach)/(a||1),c=[];for(let l of s.filter(p=>e.length<=12||p.wrong||x(p.value)!==0)){let p=u=>i(l,u)<=.03||r(l,u)>=n(l)+t*.3,m=u=>Math.abs(i(l,u))>.25||r(l,u)>=n(l)+n(u)+2;e.every(p)&&c.every(m)&&c.push(l)}return new Set(c)}function E(e,t,{text:n,words:r}){return n(t.legend[e]??{})||r.bars[e]}function Ce(e,t,n){let r=e.wrong?E("wrong",t,n):n.text(t.legend.right??{}),s=e.should&&`${E("expected",t,n)} ${e.should}`;return[r,s].filter(Boolean).join(", ")}function ze(e,t,n){let r=e.some(i=>i.wrong),s={right:e.some(i=>!i.wrong)&&(r||!!t.legend.right),wrong:r,expected:e.some(i=>i.should)};return["right","wrong","expected"].filter(i=>s[i]).map(i=>C(i,E(i,t,n)))}var Le={right:"right",wrong:"wrong",stopped:"stop",doubtful:"question",blank:"dash"},Ne={right:"right","column-removed":"right","column-left-over":"right","rows-wrong":"wrong","column-missing":"wrong","not-backfilled":"wrong","old-type":"wrong",failed:"stopped",doubtful:"doubtful",unknown:"blank",absent:"blank","not-run":"blank",empty:"blank"};function G({code:e}){return Ne[e]}function S(e,t){return o`<span class="outcome ${e}">${k(Le[e])}<span>${t}</span></span>`}function q(e,t){return S(G(e),_e(e,t))}function _e(e,t){let{say:n,words:r}=t;return e.code==="doubtful"?X(e.standing,t):"column"in e?r.findings[e.code](w(e.column)):e.code!=="rows-wrong"?r.findings[e.code]:J(e,n.outcome).join(", ")||n.figures.wrong}var Be={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]};function pe(e,t){let[n,r]=[e.rows,e.columns].map(m=>t.view.controls.find(u=>u.var===m));if(n?.input.kind!=="choice")return o``;let{options:s}=n.input,a=s.indexOf(V(n,t)),i=r?e.headings.indexOf(V(r,t)):void 0,c=({finding:m,value:u},h,g)=>{let d=()=>{t.set(n.var,s[h]??""),r&&t.set(r.var,e.headings[g]??"")},v=h===Math.max(0,a)&&g===Math.max(0,i??0);return o`<div role="gridcell">
      <button type="button" class="cell ${G(m)}" tabindex=${v?0:-1} @click=${d}
        aria-pressed=${h===a&&g===(i??g)}
        title=${m.code==="failed"?m.message:f}>
        ${u===null?f:o`<b>${_(u,e.measure,t)}</b>`} ${q(m,t)}
      </button>
    </div>`},l=(m,u)=>o`<div role="row">
    <div role="rowheader">${W(n,s[u]??"",t)}</div>
    ${m.map((h,g)=>c(h,u,g))}
  </div>`,p=m=>o`<div role="columnheader">${r?W(r,m,t):t.label(m)??w(m)}</div>`;return o`<div class="outcomes" role="grid" aria-label=${t.title||t.words.grid.name}
      .style=${`--across: ${e.headings.length}`} @keydown=${m=>Ae(m,e.headings.length)}>
      <div role="row"><div role="columnheader" class="corner">${t.text(n.label)||n.var}</div>${e.headings.map(p)}</div>
      ${e.cells.map(l)}
    </div>
    <div class="legend">${t.words.grid.hint}</div>`}function Ae(e,t){let n=Be[e.key];if(!n||e.altKey||e.ctrlKey||e.metaKey)return;e.preventDefault();let r=[...e.currentTarget.querySelectorAll("button")],s=r.indexOf(e.target),a=s%t+n[1],i=a>=0&&a<t?r[s+n[0]*t+n[1]]:void 0;i?.focus(),i?.click()}var Oe={inserted:"plus",replaced:"swap",duplicate:"dash",discarded:"wrong","not-loaded":"stop"};function ge(e){let t=e.step.commands.filter(ee);return t.length===0?o`<p class="empty">${e.words.loads.none}</p>`:o`<div class="loads">${t.map(n=>qe(n,e))}</div>`}function qe({command:e,load:t},n){let r=e.slice(5),s=n.label(r);return o`<div class="load">
    <p class="loader"><strong>${s??w(r)}</strong> ${t?Fe(t,n):f}</p>
    <p class="verdict">${t?Ve(t,n):S("right",n.words.loads.copied)}</p>
    ${t?.rows.length?We(t,s??r,n):f}
  </div>`}function Fe({tool:e,mode:t,settings:n,typed:r,approved:s,evidence:a},i){let c=i.words.loads,l=[r&&c.typed,s&&c.approved,a==="documented"&&i.say.outcome.documented];return o`${e?o`<span>${Z[e]}</span>`:f} ${w(t)}
    ${n.map(({name:p,value:m})=>o`${w(`${p}: ${m}`)} `)}
    ${l.filter(Boolean).map(p=>o`<span class="tag">${p}</span> `)}`}function Ve(e,{words:t}){let n=t.loads;if(e.status==="skipped")return S("wrong",n.skipped);if(e.status!=="loaded"){let i=e.reason&&n.reasons[e.reason.code](w(e.reason.column??""));return S("stopped",o`${n.statuses[e.status]} ${i}`)}let s=e.rows.flatMap(i=>i.values).filter(({fate:i})=>i==="variant").length,a=[n.loaded(e.rows_loaded,e.rows_sent),e.values_lost>0&&n.lost(e.values_lost),s>0&&n.moved(s),e.rows_flagged>0&&n.flagged(e.rows_flagged)];return S(e.intact?"right":"wrong",a.filter(Boolean).join(" "))}function We(e,t,n){let r=n.words.loads,s=e.columns.every(({fate:l})=>l==="added"||l==="left-out"),a=new Set(e.rows.flatMap(({values:l})=>l.map(({variant:p})=>p))),i=({name:l,fate:p,type:m})=>{let u=p==="known"||p==="absent"&&a.has(l)||p==="added"&&s?"":r.columns[p];return o`<th scope="col" class=${u?"changed":""}>${w(l)}<small>${m} <b>${u}</b></small></th>`},c=({fate:l,values:p})=>o`<tr class=${l}>
    <td class="fate">${k(Oe[l])} <span>${r.rows[l]}</span></td>
    ${p.map((m,u)=>{let h=p.find(({variant:g})=>g===e.columns[u]?.name);return h?o`<td>${h.sent}</td>`:De(m,e.columns[u]?.type==="text",n)})}
  </tr>`;return o`<div class="scroll" tabindex="0" role="group" aria-label=${t}>
      <table>
        <thead><tr>
          <th scope="col" class="fate"><span class="unseen">${n.say.rows.fate}</span></th>${e.columns.map(i)}
        </tr></thead>
        <tbody>${e.rows.map(c)}</tbody>
      </table>
    </div>
    ${M(e.rows.length,e.rows_sent,n)}`}function De({sent:e,stored:t,fate:n,variant:r},s,{words:a}){let i=a.loads.values,c=e??o`<i class="muted">null</i>`;if(n==="kept")return o`<td>${c}</td>`;let l=n==="converted"?i.converted(s?`"${t}"`:t??"null"):n==="variant"?i.variant(w(r??"")):i[n];return o`<td class=${n}>${n==="dropped"||n==="nulled"?o`<s>${c}</s>`:c} <small>${l}</small></td>`}var Ie=30,Ee=115;function fe(e,t){let n=t.words.runs;if(e.runs.length===0)return o`<p class="empty">${n.none}</p>`;let r=Ge(e.runs),s=e.runs.length,a=(m,u,h=u)=>`--lane: ${m+1}; --from: ${u+2}; --to: ${h+3}`,i=(m,u)=>{let h=r.flatMap((v,$)=>v.run===m?[$]:[]),[g=0,d=g]=h;return o`<div class="name" aria-hidden="true" .style=${a(u,-1)}>
        <strong>${n.run(u+1)}</strong>${w(`dbt ${m.command}`)}
      </div>
      ${m.turn==="waited"?o`<div class="wait" aria-hidden="true" .style=${a(u,0,g-1)}>${n.waits}</div>`:f}
      <div class="life" .style=${a(u,g,d)}></div>`},c=0,l=(m,u)=>{let h=m.kind==="write"?m.run.write:null;c+=h?.repeated??0;let g=m.run.turn==="waited"&&m.kind!=="write";return o`<p class="act ${h?.repeated?"wrong":""}" .style=${a(m.lane,u)}>
        <span class="unseen">${n.run(m.lane+1)} ${g?`${n.waits}, `:""}</span>${Ke(m,t)}
      </p>
      ${h?he(h.rows_after,c,a(s,u),t):f}`},p=t.room/(r.length+1)<Ee?"down":"across";return o`<div class="runs ${p}" .style=${`--lanes: ${s}; --moments: ${r.length}`}>
      ${e.runs.map(i)}
      <div class="name" aria-hidden="true" .style=${a(s,-1)}><strong>${t.say.rows.table}</strong>${w(e.model)}</div>
      <div class="shelf" .style=${a(s,0,r.length-1)}></div>
      ${he(e.rows_before,0,a(s,0),t)}
      ${r.map(l)}
    </div>
    <div class="legend">${n[p]} ${e.runs.some(({turn:m})=>m!=="first")?n.model:""}</div>`}function Ge(e){let t=[],n=[];return e.forEach((r,s)=>{(r.turn==="first"||r.turn==="waited")&&(t.push(...n),n=[]),t.push({run:r,lane:s,kind:r.write?"read":"other"}),r.write&&n.push({run:r,lane:s,kind:"write"})}),[...t,...n]}function Ke({run:e,kind:t},n){let r=n.words.runs,{write:s}=e;if(!s)return e.ok?r.elsewhere:S("stopped",e.turn==="refused"?r.refused:r.fails);if(t==="write")return o`<strong>${Ue(s,n)}</strong> ${s.repeated?S("wrong",r.repeats(s.repeated)):f}`;let{cutoff:a}=s,i=a&&o`${w(`${a.column} ${a.operator}`)} ${P(a.cutoff??"null",n)}`;return o`<strong>${r.reads(s.selected)}</strong> <span>${i}</span>`}function Ue({rebuilt:e,inserted:t,updated:n,deleted:r},{words:{runs:s},format:a}){if(e)return s.builds;let i=[r&&s.deletes(r),n&&s.updates(n),t&&s.inserts(t)];return a.list(i.filter(c=>c!==0))||s.writesNothing}function he(e,t,n,{words:r,say:s}){let a=(i,c)=>o`<i class="sample ${c<e-t?"right":"wrong"}"></i>`;return o`<p class="held" .style=${n}>
    <span><span class="unseen">${s.rows.table}</span> ${r.runs.holds(e)}</span>
    <span class="squares">${e<=Ie?Array.from({length:e},a):f}</span>
  </p>`}var ve=["read","searched","written","deleted"],He=["added","replaced","stale","extra","missing"],K={model:150,column:40,sign:18};function we({models:e},t){let n=e.flatMap(({work:d})=>d??[]),r=Math.max(1,...n.flatMap(d=>ve.map(v=>d[v]))),s=t.everyStep.some(d=>d.kind==="side-by-side"&&Je(d)),a=d=>{let v=e.some($=>$!==d&&$.method===d.method);return t.label(d.model)??(v?d.model:d.method)},i=d=>o`<div class="side" role="group" aria-label=${a(d)}>
    <p class="name">${t.label(d.model)??w(a(d))}</p>
    <p>${q(d.finding,t)}</p>
    <div>${d.table?Qe(d.table,a(d),t):f}</div>
    ${s?Ye(d.work,r,t):f}
  </div>`,c=e.map(({table:d})=>(d?.columns??[]).map(({name:v})=>Math.max(K.column,y(v)+12))),l=Math.max(K.model,...c.map(d=>d.reduce((v,$)=>v+$,K.sign))),p=Math.ceil(e.length/Math.max(1,Math.floor(t.room/l))),m=new Set(e.flatMap(d=>d.table?.rows.map(({fate:v})=>v)??[])),u=d=>o`<span>${k(D[d])}${t.say.fates[d]}</span>`,h=d=>{let v=o`<strong>${a(d)}</strong>`;return d.finding.code==="failed"?[O(t.words.sides.failed(v),d.finding.message)]:d.cause&&d.cause.code!=="unknown"?[te(t.words.sides.wrongRow(v),d.cause,t.step.at,t)]:[]},g=e.flatMap(h).map(d=>o`<li>${d}</li>`);return o`<div class="sides" .style=${`--across: ${Math.ceil(e.length/p)||1}`}>${e.map(i)}</div>
    <div class="legend" aria-hidden="true">${He.filter(d=>m.has(d)).map(u)}</div>
    ${g.length>0?o`<ul class="causes">${g}</ul>`:f}`}function Je({models:e}){return new Set(e.flatMap(({work:t})=>t?JSON.stringify(t):[])).size>1}function Qe(e,t,n){let{say:r}=n;if(e.rows.length===0)return o`<p class="empty">${r.rows.empty}</p>`;let s=e.columns.map(({type:c})=>z.includes(c)?"numeric":""),a=(c,l)=>c===null?o`<i class="muted">null</i>`:["date","timestamp"].includes(e.columns[l]?.type??"")?P(c,n):c,i=({cells:c,fate:l})=>o`<tr class=${l}>
    <td class="sign" title=${r.fates[l]}>${l==="kept"?f:k(D[l])}<span class="unseen">${r.fates[l]}</span></td>
    ${c.map((p,m)=>o`<td class=${s[m]??""}>${a(p,m)}</td>`)}
  </tr>`;return o`<div class="scroll" tabindex="0" role="group" aria-label=${t}>
      <table>
        <thead><tr>
          <th scope="col" class="sign"><span class="unseen">${r.rows.fate}</span></th>
          ${e.columns.map((c,l)=>o`<th scope="col" class=${s[l]??""}>${w(c.name)}</th>`)}
        </tr></thead>
        <tbody>${[...e.rows].sort(Xe).map(i)}</tbody>
      </table>
    </div>
    ${M(e.rows.length,e.total,n)}`}function Xe({cells:[e]},{cells:[t]}){return!e||!t?+!e-+!t:Number(e)-Number(t)||e.localeCompare(t,"en")}function Ye(e,t,{words:n,format:r}){if(!e)return o`<p class="empty">${n.sides.notRun}</p>`;let s=a=>o`<div .style=${`--size: ${b(e[a]/t)}`}>
    <dt>${n.sides.work[a]}</dt>
    <dd>${r.number(e[a])}</dd>
  </div>`;return o`<dl class="work">${ve.map(s)}</dl>`}var Ze=864e5,be={after:Date.UTC(1970,0,2),before:Date.UTC(2999,0,1)},et=16,tt=16;function $e(e,t){if(e.lines.length===0)return o`<p class="empty">${t.say.rows.empty}</p>`;let{room:n,words:r,format:s}=t,a=nt(t),i=d=>(d-a.start)/(a.end-a.start)*n,c=d=>U([d]).map(i)[0],l=e.marks.filter(({line:d})=>d===null),m=Y(a,n/85).map(({at:d,fields:v})=>({at:i(d),text:s.date(d,v)})).filter(({at:d,text:v})=>Math.min(d,n-d)>y(v)/2),u=e.lines.flatMap(d=>d.versions),h=t.text(e.mark_label)||r.validity.mark,g=d=>e.marks.filter(({line:v})=>v===d);return o`<div class="validity">
      ${ye(l,h,c,t)}
      <ul>${e.lines.map((d,v)=>rt(d,l,g(v),h,c,t))}</ul>
      <div class="ticks" aria-hidden="true">
        ${m.map(({at:d,text:v})=>o`<span .style=${`left: ${b(d/n)}`}>${v}</span>`)}
      </div>
    </div>
    <div class="legend">
      ${e.marks.length>0?C("mark",h):f}
      ${u.some(({picked:d})=>d)?C("picked",r.validity.picked):f}
      ${u.some(({wrong:d})=>d)?C("wrong",r.validity.wrong):f}
    </div>
    ${M(u.length,e.total,t)}`}function U(e){return e.map(F).filter(t=>t>be.after&&t<be.before)}function nt({everyStep:e,step:t}){let n=e.filter(u=>u.kind==="validity"),r=n.flatMap(({lines:u})=>u.flatMap(h=>h.versions)),s=n.flatMap(u=>u.marks),a=U([...r.flatMap(({from:u,to:h})=>[u,h]),...s.map(({at:u})=>u)]),i=a.length>0?a:[F(t.at)],[c,l]=[Math.min(...i),Math.max(...i)],p=l-c||Ze,m=r.some(({from:u})=>U([u]).length===0);return{start:c-p*(m?.2:0),end:l+p*.25}}function ye(e,t,n,r){if(e.length===0)return f;let s=[...new Set(e.map(({at:c})=>c))].map(c=>{let l=P(c,r);return{text:l,x:n(c)??0,lead:y(l)/2,width:y(l)}}),a=I(s,r.room,8),i=({left:c,width:l,lane:p})=>`left: ${b(c/r.room)}; width: ${b(l/r.room)}; --lane: ${p}`;return o`<p class="flags" .style=${xe(a)}>
    <span class="unseen">${t}</span>${a.map(c=>o`<b .style=${i(c)}>${c.text} </b>`)}
  </p>`}function xe(e){return`--lanes: ${Math.max(0,...e.map(({lane:t})=>t))+1}`}function rt({key:e,versions:t},n,r,s,a,i){let{room:c}=i,l=I(t.map(u=>ot(u,a,i)),c,-.01),p=({version:u,text:h,start:g,end:d,side:v,lane:$})=>{let ke=[a(u.from)===void 0&&"always",a(u.to)===void 0&&"lasting"],Pe=[v,u.picked&&"picked",u.wrong&&"wrong",...ke].filter(Boolean).join(" "),Se=`left: ${b(g/c)}; width: ${b((d-g)/c)}; --lane: ${$}`,H=at(u,h,a,i);return o`<li class="version ${Pe}" .style=${Se} title=${H}>
      <span class="unseen">${H}</span>
      <span class="name" aria-hidden="true">${u.wrong?k("wrong"):f}${h}</span>
    </li>`},m=({at:u})=>o`<i class="rule" .style=${`left: ${b((a(u)??0)/c)}`}></i>`;return o`<li>
    <p class="key">${i.label(e??"null")??e??"null"}</p>
    ${ye(r,s,a,i)}
    <div class="track">${[...n,...r].map(m)}<ul .style=${xe(l)}>${l.map(p)}</ul></div>
  </li>`}function ot(e,t,n){let r=n.label(e.label??"null")??e.label??"null",s=t(e.from)??0,a=Math.max(s,t(e.to)??n.room),i=y(r)*1.1+et+(e.wrong?tt:0),c=a+i<=n.room?"after":s>=i?"before":"inside",l=i<=a-s?"inside":c,p=a-s+(l==="inside"?0:i);return{version:e,text:r,start:s,end:a,side:l,x:s,lead:l==="before"?i:0,width:p}}function at(e,t,n,r){let s=r.words.validity,[a,i]=[e.from,e.to].map(l=>l&&n(l)!==void 0?P(l,r):""),c=[a&&s.from(a),i?s.until(i):s.current];return[t,...c,e.picked&&s.picked,e.wrong&&s.wrong].filter(Boolean).join(", ")}function Vn(e){let n=[de,ie,ce,le].flatMap(({styleSheet:r})=>r??[]).filter(r=>!e.adoptedStyleSheets.includes(r));n.length>0&&(e.adoptedStyleSheets=[...e.adoptedStyleSheets,...n])}function Wn(e,t){return(e.step.pictures??[]).map((n,r)=>{let s=e.text(n.label),a={...e,room:t,title:s,words:se[e.language],everyStep:e.view.steps.flatMap(i=>i.pictures?.[r]?.drawing??[]),label:i=>Object.hasOwn(n.labels,i)?e.text(n.labels[i]??{}):void 0};return o`<div class="picture">
      ${s?o`<div class="heading" role="heading" aria-level=${e.headingLevel+1}>${s}</div>`:f}
      ${n.drawing?st(n.drawing,a):it(n,a)}
    </div>`})}function st(e,t){switch(e.kind){case"bars":return me(e,t);case"validity":return $e(e,t);case"side-by-side":return we(e,t);case"grid":return pe(e,t);case"runs":return fe(e,t);case"loads":return ge(t)}}function it({error:e},{everyStep:t,step:n,words:r}){return t.length===0&&!Q(n)?O(r.failed,e??""):o`<p class="empty">${r.nothing}</p>`}export{Vn as adoptStyles,Wn as pictures};
