import{c as X,d as y,e as F,g as V,h as D,l as Y}from"./chunk-LMAOJ3A2.js";import{a as O,b as C}from"./chunk-ZPDCC5F6.js";import{c as Z}from"./chunk-XPO6YNFF.js";import{a as A,b as N,d as q,e as P,g as _,i as J,j as w,r as Q}from"./chunk-BF25XGF7.js";import{a as k}from"./chunk-M3FJNCLX.js";import{a as W}from"./chunk-R5QR3RLT.js";import{a as T,c as o,f}from"./chunk-HUFLUWN3.js";var S=e=>N(e,"row","rows"),ee={nothing:"Nothing to show at this step.",failed:"This picture could not be drawn.",bars:{right:"right",wrong:"wrong",expected:"should be",by:(e,t)=>`${e}, by ${t}`,spoken:(e,t,n)=>`${e}: ${t}${n&&` (${n})`}`},validity:{mark:"marked date",picked:"valid then",wrong:"wrong",from:e=>`from ${e}`,until:e=>`until ${e}`,current:"still current"},findings:{right:"Right",failed:"The run fails",unknown:"No verdict",absent:"Not built yet","not-run":"Not run",empty:"No rows","column-missing":e=>o`Lacks ${e}`,"not-backfilled":e=>o`Old rows have no ${e}`,"column-left-over":e=>o`Keeps ${e}`,"old-type":e=>o`${e} is cast to its old type`,"column-removed":e=>o`Drops ${e}`},sides:{work:{read:"Rows read",searched:"Searched by key",written:"Written",deleted:"Deleted"},notRun:"It did not write in this step.",wrongRow:e=>o`${e}. A row is wrong`,failed:e=>o`${e}. The run fails.`},grid:{name:"Outcomes",hint:"Each cell is a replay. Choose one to set the controls."},runs:{none:"No dbt command runs in this step.",run:e=>`Run ${e}`,reads:e=>`selects ${S(e)}`,inserts:e=>`inserts ${S(e)}`,updates:e=>`updates ${S(e)}`,deletes:e=>`deletes ${S(e)}`,builds:"builds the table",writesNothing:"writes nothing",repeats:e=>`${A(e)} already there`,waits:"waits for the lock",refused:"is refused",fails:"fails",elsewhere:"does not build this model",holds:S,across:"Time runs from left to right.",down:"Time runs downwards.",model:"This is one possible order of events; it was not recorded on a real warehouse."},loads:{none:"Nothing is loaded in this step.",copied:"Copied as it came, with no contract.",typed:"typed model",approved:"approved by a person",loaded:(e,t)=>`${A(e)} of ${S(t)} loaded.`,lost:e=>`${N(e,"value is","values are")} lost.`,moved:e=>`${N(e,"value goes","values go")} to another column.`,flagged:e=>`${S(e)} flagged as deleted.`,statuses:{skipped:"The load succeeds, and writes nothing:",rejected:"The whole batch is rejected:",paused:"The connection is paused:"},reasons:{"new-table":e=>"the table is new.","new-column":e=>o`the column ${e} is new.`,"removed-column":e=>o`the column ${e} has gone.`,"changed-type":e=>o`${e} has a value of another type.`,"invalid-value":e=>o`a value of ${e} does not fit the typed model.`,"missing-value":e=>o`a row has no ${e}, which is required.`,"removed-key":e=>o`${e}, its key or its cursor, has gone.`,"cast-failed":e=>o`a stored value of ${e} cannot take the new type.`,"still-paused":e=>"nobody has approved the earlier change.","mode-refused":e=>o`a typed model cannot go with <code>data_type: discard_value</code>.`},columns:{added:"new",retyped:"new type","left-out":"not in the table",absent:"not sent"},rows:{inserted:"added",replaced:"replaced",duplicate:"duplicate",discarded:"discarded","not-loaded":"not loaded"},values:{converted:e=>`stored as ${e}`,variant:e=>o`goes to ${e}`,dropped:"dropped",nulled:"becomes null",refused:"refused"}}};var z=e=>P(e,"ligne","lignes"),te={nothing:"Rien \xE0 montrer \xE0 cette \xE9tape.",failed:"Cette figure n\u2019a pas pu \xEAtre trac\xE9e.",bars:{right:"juste",wrong:"faux",expected:"valeur attendue",by:(e,t)=>`${e}, par ${t}`,spoken:(e,t,n)=>`${e}\xA0: ${t}${n&&` (${n})`}`},validity:{mark:"date rep\xE9r\xE9e",picked:"valide \xE0 cette date",wrong:"version fausse",from:e=>`\xE0 partir du ${e}`,until:e=>`jusqu\u2019au ${e}`,current:"toujours en vigueur"},findings:{right:"Juste",failed:"L\u2019ex\xE9cution \xE9choue",unknown:"Pas de verdict","not-run":"Non ex\xE9cut\xE9",empty:"Aucune ligne",absent:"Pas encore construite","column-missing":e=>o`Il manque ${e}`,"not-backfilled":e=>o`Anciennes lignes sans ${e}`,"column-left-over":e=>o`Garde ${e}`,"old-type":e=>o`${e} reste dans son ancien type`,"column-removed":e=>o`Supprime ${e}`},sides:{work:{read:"Lignes lues",searched:"Parcourues par cl\xE9",written:"\xC9crites",deleted:"Supprim\xE9es"},notRun:"Aucune \xE9criture \xE0 cette \xE9tape.",wrongRow:e=>o`${e}. Une ligne est fausse`,failed:e=>o`${e}. L’exécution échoue.`},grid:{name:"R\xE9sultats",hint:"Chaque case rejoue le sc\xE9nario. Choisissez-en une pour appliquer ses r\xE9glages."},runs:{none:"Aucune commande dbt ne s\u2019ex\xE9cute \xE0 cette \xE9tape.",run:e=>`Ex\xE9cution\xA0${e}`,reads:e=>`s\xE9lectionne ${z(e)}`,inserts:e=>`ins\xE8re ${z(e)}`,updates:e=>`met \xE0 jour ${z(e)}`,deletes:e=>`supprime ${z(e)}`,builds:"construit la table",writesNothing:"n\u2019\xE9crit rien",repeats:e=>`dont ${q(e)} d\xE9j\xE0 l\xE0`,waits:"attend le verrou",refused:"est refus\xE9e",fails:"\xE9choue",elsewhere:"ne construit pas ce mod\xE8le",holds:z,across:"Le temps va de gauche \xE0 droite.",down:"Le temps va de haut en bas.",model:"C\u2019est un ordre possible des \xE9v\xE9nements\xA0; il n\u2019a pas \xE9t\xE9 enregistr\xE9 sur un vrai entrep\xF4t."},loads:{none:"Rien n\u2019est charg\xE9 \xE0 cette \xE9tape.",copied:"Copi\xE9 tel quel, sans contrat.",typed:"mod\xE8le typ\xE9",approved:"approuv\xE9 par une personne",loaded:(e,t)=>`${P(e,"ligne charg\xE9e","lignes charg\xE9es")} sur ${q(t)}.`,lost:e=>`${P(e,"valeur est perdue","valeurs sont perdues")}.`,moved:e=>`${P(e,"valeur part","valeurs partent")} dans une autre colonne.`,flagged:e=>`${P(e,"ligne marqu\xE9e comme supprim\xE9e","lignes marqu\xE9es comme supprim\xE9es")}.`,statuses:{skipped:"Le chargement r\xE9ussit, et n\u2019\xE9crit rien\xA0:",rejected:"Tout le lot est rejet\xE9\xA0:",paused:"La connexion est en pause\xA0:"},reasons:{"new-table":()=>"la table est nouvelle.","new-column":e=>o`la colonne ${e} est nouvelle.`,"removed-column":e=>o`la colonne ${e} a disparu.`,"changed-type":e=>o`${e} contient une valeur d’un autre type.`,"invalid-value":e=>o`une valeur de ${e} ne respecte pas le modèle typé.`,"missing-value":e=>o`une ligne n’a pas de ${e}, qui est obligatoire.`,"removed-key":e=>o`${e}, sa clé ou son curseur, a disparu.`,"cast-failed":e=>o`une valeur stockée de ${e} ne peut pas prendre le nouveau type.`,"still-paused":()=>"personne n\u2019a approuv\xE9 le changement pr\xE9c\xE9dent.","mode-refused":()=>o`un modèle typé n’accepte pas <code>data_type: discard_value</code>.`},columns:{added:"nouvelle",retyped:"nouveau type","left-out":"hors de la table",absent:"non envoy\xE9e"},rows:{inserted:"ajout\xE9e",replaced:"remplac\xE9e",duplicate:"doublon",discarded:"\xE9cart\xE9e","not-loaded":"non charg\xE9e"},values:{converted:e=>`devient ${e}`,variant:e=>o`part dans ${e}`,dropped:"\xE9cart\xE9e",nulled:"devient null",refused:"refus\xE9e"}}};var ne={en:ee,fr:te};var re=T`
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
`;var oe=T`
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
`;var se=T`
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
`;var ae=T`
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
`;function L(e,{currency:t,unit:n},{format:r,text:a}){return t?r.money(e,t):`${r.number(e)} ${a(n)}`.trim()}function R(e,{format:t,step:n}){return t.time(e.replace(/ 00:00:00$/,""),n.at)}function b(e){return`${(e*100).toFixed(3)}%`}function j(e,t){return o`<span><i class="sample ${e}"></i>${t}</span>`}function M(e,t,{say:n}){return e<t?o`<p class="partial">${n.rows.some(e,t)}</p>`:f}var ie=["date","timestamp"];function le(e,t){if(e.bars.length===0)return o`<p class="empty">${t.say.rows.empty}</p>`;let n=e.bars.map(g=>xe(g,e,t)),r=[...C,...ie].includes(e.label_type),a=t.room/n.length,s=r?Math.ceil(Math.max(...n.map(({name:g})=>y(g)+8))/a):1,i=r?Te(n,a):void 0,m=Re(t),l=(g,d)=>{let v=L(g.value??"0",e.measure,t),$=t.words.bars.spoken(g.name,v,Me(g,e,t));return o`<li class=${g.wrong?"wrong":""} title=${$}>
      <span class="unseen">${$}</span>
      <span class="name ${d%s?"crowded":""}" aria-hidden="true">${g.name}</span>
      <span class="track" aria-hidden="true">
        <i class="bar ${x(g.value)?"":"zero"}" .style=${m(x(g.value))}></i>
        ${g.should?o`<i class="bar expected" .style=${m(x(g.expected))}></i>`:f}
        <span class="amount ${i?.has(g)===!1?"crowded":""}" .style=${m(g.reach)}>
          ${g.amount}${g.should?o`<small>/ ${g.should}</small>`:f}
        </span>
      </span>
    </li>`},u=Math.max(...n.map(g=>ke(g).length)),[p,c]=[t.text(e.measure.unit),t.text(e.axis)],h=p&&c?t.words.bars.by(p,c):p||c;return o`<ul class="bars ${r?"upright":"flat"}" .style=${`--widest: ${u}ch`}>${n.map(l)}</ul>
    <div class="legend">${h?o`<span class="column">${h}</span>`:f}${Ee(n,e,t)}</div>
    ${M(e.bars.length,e.total,t)}`}function xe(e,t,n){let r=e.label??"null",a=C.includes(t.label_type)?n.format.number(r,{useGrouping:"min2"}):ie.includes(t.label_type)?R(r,n):r,s=m=>L(m??"0",{...t.measure,unit:{}},n),i=e.expected!==null&&x(e.expected)!==x(e.value);return{...e,name:n.label(r)??a,amount:s(e.value),should:i?s(e.expected):void 0,reach:Math.max(0,x(e.value),x(e.expected))}}function ke({amount:e,should:t}){return t?`${e} / ${t}`:e}function x(e){return Number.isFinite(Number(e))?Number(e):0}function Re({everyStep:e}){let n=e.flatMap(s=>s.kind==="bars"?s.bars:[]).flatMap(s=>[x(s.value),x(s.expected)]),r=n.reduce((s,i)=>Math.min(s,i),0),a=n.reduce((s,i)=>Math.max(s,i),0)-r||1;return s=>`--from: ${b((Math.min(s,0)-r)/a)}; --size: ${b(Math.abs(s)/a)}`}function Te(e,t){let n=({amount:l,should:u})=>Math.max(y(l),u?y(`/ ${u}`):0)*.6,r=(l,u)=>Math.abs(e.indexOf(l)-e.indexOf(u))*t,a=[...e].sort((l,u)=>Number(u.wrong)-Number(l.wrong)||u.reach-l.reach),s=Math.max(...e.map(({reach:l})=>l)),i=(l,u)=>(u.reach-l.reach)/(s||1),m=[];for(let l of a.filter(u=>e.length<=12||u.wrong||x(u.value)!==0)){let u=c=>i(l,c)<=.03||r(l,c)>=n(l)+t*.3,p=c=>Math.abs(i(l,c))>.25||r(l,c)>=n(l)+n(c)+2;e.every(u)&&m.every(p)&&m.push(l)}return new Set(m)}function I(e,t,{text:n,words:r}){return n(t.legend[e]??{})||r.bars[e]}function Me(e,t,n){let r=e.wrong?I("wrong",t,n):n.text(t.legend.right??{}),a=e.should&&`${I("expected",t,n)} ${e.should}`;return[r,a].filter(Boolean).join(", ")}function Ee(e,t,n){let r=e.some(i=>i.wrong),a={right:e.some(i=>!i.wrong)&&(r||!!t.legend.right),wrong:r,expected:e.some(i=>i.should)};return["right","wrong","expected"].filter(i=>a[i]).map(i=>j(i,I(i,t,n)))}var Se={right:"right",wrong:"wrong",stopped:"stop",doubtful:"question",blank:"dash"};function G({code:e}){return e==="right"||e==="column-removed"||e==="column-left-over"?"right":e==="unknown"||e==="absent"||e==="not-run"||e==="empty"?"blank":e==="doubtful"?e:e==="failed"?"stopped":"wrong"}function E(e,t){return o`<span class="outcome ${e}">${k(Se[e])}<span>${t}</span></span>`}function B(e,t){return E(G(e),Pe(e,t))}function Pe(e,t){let{say:n,words:r}=t;return e.code==="doubtful"?Y(e.standing,t):"column"in e?r.findings[e.code](w(e.column)):e.code!=="rows-wrong"?r.findings[e.code]:["missing","stale","extra"].filter(s=>e[s]>0).map(s=>n.figures.kinds[s](e[s])).join(", ")||n.figures.wrong}var je={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]};function de(e,t){let[n,r]=[e.rows,e.columns].map(p=>t.view.controls.find(c=>c.var===p));if(n?.input.kind!=="choice")return o``;let{options:a}=n.input,s=a.indexOf(V(n,t)),i=r?e.headings.indexOf(V(r,t)):void 0,m=({finding:p,value:c},h,g)=>{let d=()=>{t.set(n.var,a[h]??""),r&&t.set(r.var,e.headings[g]??"")},v=h===Math.max(0,s)&&g===Math.max(0,i??0);return o`<div role="gridcell">
      <button type="button" class="cell ${G(p)}" tabindex=${v?0:-1} @click=${d}
        aria-pressed=${h===s&&g===(i??g)}
        title=${p.code==="failed"?p.message:f}>
        ${c===null?f:o`<b>${L(c,e.measure,t)}</b>`} ${B(p,t)}
      </button>
    </div>`},l=(p,c)=>o`<div role="row">
    <div role="rowheader">${D(n,a[c]??"",t)}</div>
    ${p.map((h,g)=>m(h,c,g))}
  </div>`,u=p=>o`<div role="columnheader">${r?D(r,p,t):t.label(p)??w(p)}</div>`;return o`<div class="outcomes" role="grid" aria-label=${t.title||t.words.grid.name}
      .style=${`--across: ${e.headings.length}`} @keydown=${p=>Ce(p,e.headings.length)}>
      <div role="row"><div role="columnheader" class="corner">${t.text(n.label)||n.var}</div>${e.headings.map(u)}</div>
      ${e.cells.map(l)}
    </div>
    <div class="legend">${t.words.grid.hint}</div>`}function Ce(e,t){let n=je[e.key];if(!n||e.altKey||e.ctrlKey||e.metaKey)return;e.preventDefault();let r=[...e.currentTarget.querySelectorAll("button")],a=r.indexOf(e.target),s=a%t+n[1],i=s>=0&&s<t?r[a+n[0]*t+n[1]]:void 0;i?.focus(),i?.click()}var ze={inserted:"plus",replaced:"swap",duplicate:"dash",discarded:"wrong","not-loaded":"stop"};function me(e){let t=e.step.commands.filter(({command:n})=>n.startsWith("load "));return t.length===0?o`<p class="empty">${e.words.loads.none}</p>`:o`<div class="loads">${t.map(n=>Le(n,e))}</div>`}function Le({command:e,load:t},n){let r=e.slice(5),a=n.label(r);return o`<div class="load">
    <p class="loader"><strong>${a??w(r)}</strong> ${t?Ne(t,n):f}</p>
    <p class="verdict">${t?_e(t,n):E("right",n.words.loads.copied)}</p>
    ${t?.rows.length?Be(t,a??r,n):f}
  </div>`}function Ne({tool:e,mode:t,settings:n,typed:r,approved:a,evidence:s},i){let m=i.words.loads,l=[r&&m.typed,a&&m.approved,s==="documented"&&i.say.commands.documented];return o`${e?o`<span>${J[e]}</span>`:f} ${w(t)}
    ${n.map(({name:u,value:p})=>o`${w(`${u}: ${p}`)} `)}
    ${l.filter(Boolean).map(u=>o`<span class="tag">${u}</span> `)}`}function _e(e,{words:t}){let n=t.loads;if(e.status!=="loaded"){let i=e.reason&&n.reasons[e.reason.code](w(e.reason.column??""));return E(e.status==="skipped"?"wrong":"stopped",o`${n.statuses[e.status]} ${i}`)}let a=e.rows.flatMap(i=>i.values).filter(({fate:i})=>i==="variant").length,s=[n.loaded(e.rows_loaded,e.rows_sent),e.values_lost>0&&n.lost(e.values_lost),a>0&&n.moved(a),e.rows_flagged>0&&n.flagged(e.rows_flagged)];return E(e.intact?"right":"wrong",s.filter(Boolean).join(" "))}function Be(e,t,n){let r=n.words.loads,a=e.columns.every(({fate:l})=>l==="added"||l==="left-out"),s=new Set(e.rows.flatMap(({values:l})=>l.map(({variant:u})=>u))),i=({name:l,fate:u,type:p})=>{let c=u==="known"||u==="absent"&&s.has(l)||u==="added"&&a?"":r.columns[u];return o`<th scope="col" class=${c?"changed":""}>${w(l)}<small>${p} <b>${c}</b></small></th>`},m=({fate:l,values:u})=>o`<tr class=${l}>
    <td class="fate">${k(ze[l])} <span>${r.rows[l]}</span></td>
    ${u.map((p,c)=>{let h=u.find(({variant:g})=>g===e.columns[c]?.name);return h?o`<td>${h.sent}</td>`:We(p,e.columns[c]?.type==="text",n)})}
  </tr>`;return o`<div class="scroll" tabindex="0" role="group" aria-label=${t}>
      <table>
        <thead><tr>
          <th scope="col" class="fate"><span class="unseen">${n.say.rows.fate}</span></th>${e.columns.map(i)}
        </tr></thead>
        <tbody>${e.rows.map(m)}</tbody>
      </table>
    </div>
    ${M(e.rows.length,e.rows_sent,n)}`}function We({sent:e,stored:t,fate:n,variant:r},a,{words:s}){let i=s.loads.values,m=e??o`<i class="muted">null</i>`;if(n==="kept")return o`<td>${m}</td>`;let l=n==="converted"?i.converted(a?`"${t}"`:t??"null"):n==="variant"?i.variant(w(r??"")):i[n];return o`<td class=${n}>${n==="dropped"||n==="nulled"?o`<s>${m}</s>`:m} <small>${l}</small></td>`}var Ae=30,qe=115;function pe(e,t){let n=t.words.runs;if(e.runs.length===0)return o`<p class="empty">${n.none}</p>`;let r=Oe(e.runs),a=e.runs.length,s=(p,c,h=c)=>`--lane: ${p+1}; --from: ${c+2}; --to: ${h+3}`,i=(p,c)=>{let h=r.flatMap((v,$)=>v.run===p?[$]:[]),[g=0,d=g]=h;return o`<div class="name" aria-hidden="true" .style=${s(c,-1)}>
        <strong>${n.run(c+1)}</strong>${w(`dbt ${p.command}`)}
      </div>
      ${p.turn==="waited"?o`<div class="wait" aria-hidden="true" .style=${s(c,0,g-1)}>${n.waits}</div>`:f}
      <div class="life" .style=${s(c,g,d)}></div>`},m=0,l=(p,c)=>{let h=p.kind==="write"?p.run.write:null;m+=h?.repeated??0;let g=p.run.turn==="waited"&&p.kind!=="write";return o`<p class="act ${h?.repeated?"wrong":""}" .style=${s(p.lane,c)}>
        <span class="unseen">${n.run(p.lane+1)} ${g?`${n.waits}, `:""}</span>${Fe(p,t)}
      </p>
      ${h?ce(h.rows_after,m,s(a,c),t):f}`},u=t.room/(r.length+1)<qe?"down":"across";return o`<div class="runs ${u}" .style=${`--lanes: ${a}; --moments: ${r.length}`}>
      ${e.runs.map(i)}
      <div class="name" aria-hidden="true" .style=${s(a,-1)}><strong>${t.say.rows.table}</strong>${w(e.model)}</div>
      <div class="shelf" .style=${s(a,0,r.length-1)}></div>
      ${ce(e.rows_before,0,s(a,0),t)}
      ${r.map(l)}
    </div>
    <div class="legend">${n[u]} ${e.runs.some(({turn:p})=>p!=="first")?n.model:""}</div>`}function Oe(e){let t=[],n=[];return e.forEach((r,a)=>{(r.turn==="first"||r.turn==="waited")&&(t.push(...n),n=[]),t.push({run:r,lane:a,kind:r.write?"read":"other"}),r.write&&n.push({run:r,lane:a,kind:"write"})}),[...t,...n]}function Fe({run:e,kind:t},n){let r=n.words.runs,{write:a}=e;if(!a)return e.ok?r.elsewhere:E("stopped",e.turn==="refused"?r.refused:r.fails);if(t==="write")return o`<strong>${Ve(a,n)}</strong> ${a.repeated?E("wrong",r.repeats(a.repeated)):f}`;let{cutoff:s}=a,i=s&&o`${w(`${s.column} ${s.operator}`)} ${R(s.cutoff??"null",n)}`;return o`<strong>${r.reads(a.selected)}</strong> <span>${i}</span>`}function Ve({rebuilt:e,inserted:t,updated:n,deleted:r},{words:{runs:a},format:s}){if(e)return a.builds;let i=[r&&a.deletes(r),n&&a.updates(n),t&&a.inserts(t)];return s.list(i.filter(m=>m!==0))||a.writesNothing}function ce(e,t,n,{words:r,say:a}){let s=(i,m)=>o`<i class="sample ${m<e-t?"right":"wrong"}"></i>`;return o`<p class="held" .style=${n}>
    <span><span class="unseen">${a.rows.table}</span> ${r.runs.holds(e)}</span>
    <span class="squares">${e<=Ae?Array.from({length:e},s):f}</span>
  </p>`}var ue=["read","searched","written","deleted"],De=["added","replaced","stale","extra","missing"],K={model:150,column:40,sign:18};function ge({models:e},t){let n=e.flatMap(({work:d})=>d??[]),r=Math.max(1,...n.flatMap(d=>ue.map(v=>d[v]))),a=t.everyStep.some(d=>d.kind==="side-by-side"&&Ie(d)),s=d=>{let v=e.some($=>$!==d&&$.method===d.method);return t.label(d.model)??(v?d.model:d.method)},i=d=>o`<div class="side" role="group" aria-label=${s(d)}>
    <p class="name">${t.label(d.model)??w(s(d))}</p>
    <p>${B(d.finding,t)}</p>
    <div>${d.table?Ge(d.table,s(d),t):f}</div>
    ${a?Ue(d.work,r,t):f}
  </div>`,m=e.map(({table:d})=>(d?.columns??[]).map(({name:v})=>Math.max(K.column,y(v)+12))),l=Math.max(K.model,...m.map(d=>d.reduce((v,$)=>v+$,K.sign))),u=Math.ceil(e.length/Math.max(1,Math.floor(t.room/l))),p=new Set(e.flatMap(d=>d.table?.rows.map(({fate:v})=>v)??[])),c=d=>o`<span>${k(O[d])}${t.say.fates[d]}</span>`,h=d=>{let v=o`<strong>${s(d)}</strong>`;return d.finding.code==="failed"?[_(t.words.sides.failed(v),d.finding.message)]:d.cause&&d.cause.code!=="unknown"?[Z(t.words.sides.wrongRow(v),d.cause,t.step.at,t)]:[]},g=e.flatMap(h).map(d=>o`<li>${d}</li>`);return o`<div class="sides" .style=${`--across: ${Math.ceil(e.length/u)||1}`}>${e.map(i)}</div>
    <div class="legend" aria-hidden="true">${De.filter(d=>p.has(d)).map(c)}</div>
    ${g.length>0?o`<ul class="causes">${g}</ul>`:f}`}function Ie({models:e}){return new Set(e.flatMap(({work:t})=>t?JSON.stringify(t):[])).size>1}function Ge(e,t,n){let{say:r}=n;if(e.rows.length===0)return o`<p class="empty">${r.rows.empty}</p>`;let a=e.columns.map(({type:m})=>C.includes(m)?"numeric":""),s=(m,l)=>m===null?o`<i class="muted">null</i>`:["date","timestamp"].includes(e.columns[l]?.type??"")?R(m,n):m,i=({cells:m,fate:l})=>o`<tr class=${l}>
    <td class="sign" title=${r.fates[l]}>${l==="kept"?f:k(O[l])}<span class="unseen">${r.fates[l]}</span></td>
    ${m.map((u,p)=>o`<td class=${a[p]??""}>${s(u,p)}</td>`)}
  </tr>`;return o`<div class="scroll" tabindex="0" role="group" aria-label=${t}>
      <table>
        <thead><tr>
          <th scope="col" class="sign"><span class="unseen">${r.rows.fate}</span></th>
          ${e.columns.map((m,l)=>o`<th scope="col" class=${a[l]??""}>${w(m.name)}</th>`)}
        </tr></thead>
        <tbody>${[...e.rows].sort(Ke).map(i)}</tbody>
      </table>
    </div>
    ${M(e.rows.length,e.total,n)}`}function Ke({cells:[e]},{cells:[t]}){return!e||!t?+!e-+!t:Number(e)-Number(t)||e.localeCompare(t,"en")}function Ue(e,t,{words:n,format:r}){if(!e)return o`<p class="empty">${n.sides.notRun}</p>`;let a=s=>o`<div .style=${`--size: ${b(e[s]/t)}`}>
    <dt>${n.sides.work[s]}</dt>
    <dd>${r.number(e[s])}</dd>
  </div>`;return o`<dl class="work">${ue.map(a)}</dl>`}var He=864e5,he={after:Date.UTC(1970,0,2),before:Date.UTC(2999,0,1)},Je=16,Qe=16;function fe(e,t){if(e.lines.length===0)return o`<p class="empty">${t.say.rows.empty}</p>`;let{room:n,words:r,format:a}=t,s=Xe(t),i=d=>(d-s.start)/(s.end-s.start)*n,m=d=>U([d]).map(i)[0],l=e.marks.filter(({line:d})=>d===null),p=X(s,n/85).map(({at:d,fields:v})=>({at:i(d),text:a.date(d,v)})).filter(({at:d,text:v})=>Math.min(d,n-d)>y(v)/2),c=e.lines.flatMap(d=>d.versions),h=t.text(e.mark_label)||r.validity.mark,g=d=>e.marks.filter(({line:v})=>v===d);return o`<div class="validity">
      ${ve(l,h,m,t)}
      <ul>${e.lines.map((d,v)=>Ye(d,l,g(v),h,m,t))}</ul>
      <div class="ticks" aria-hidden="true">
        ${p.map(({at:d,text:v})=>o`<span .style=${`left: ${b(d/n)}`}>${v}</span>`)}
      </div>
    </div>
    <div class="legend">
      ${e.marks.length>0?j("mark",h):f}
      ${c.some(({picked:d})=>d)?j("picked",r.validity.picked):f}
      ${c.some(({wrong:d})=>d)?j("wrong",r.validity.wrong):f}
    </div>
    ${M(c.length,e.total,t)}`}function U(e){return e.map(W).filter(t=>t>he.after&&t<he.before)}function Xe({everyStep:e,step:t}){let n=e.filter(c=>c.kind==="validity"),r=n.flatMap(({lines:c})=>c.flatMap(h=>h.versions)),a=n.flatMap(c=>c.marks),s=U([...r.flatMap(({from:c,to:h})=>[c,h]),...a.map(({at:c})=>c)]),i=s.length>0?s:[W(t.at)],[m,l]=[Math.min(...i),Math.max(...i)],u=l-m||He,p=r.some(({from:c})=>U([c]).length===0);return{start:m-u*(p?.2:0),end:l+u*.25}}function ve(e,t,n,r){if(e.length===0)return f;let a=[...new Set(e.map(({at:m})=>m))].map(m=>{let l=R(m,r);return{text:l,x:n(m)??0,lead:y(l)/2,width:y(l)}}),s=F(a,r.room,8),i=({left:m,width:l,lane:u})=>`left: ${b(m/r.room)}; width: ${b(l/r.room)}; --lane: ${u}`;return o`<p class="flags" .style=${we(s)}>
    <span class="unseen">${t}</span>${s.map(m=>o`<b .style=${i(m)}>${m.text} </b>`)}
  </p>`}function we(e){return`--lanes: ${Math.max(0,...e.map(({lane:t})=>t))+1}`}function Ye({key:e,versions:t},n,r,a,s,i){let{room:m}=i,l=F(t.map(c=>Ze(c,s,i)),m,-.01),u=({version:c,text:h,start:g,end:d,side:v,lane:$})=>{let be=[s(c.from)===void 0&&"always",s(c.to)===void 0&&"lasting"],$e=[v,c.picked&&"picked",c.wrong&&"wrong",...be].filter(Boolean).join(" "),ye=`left: ${b(g/m)}; width: ${b((d-g)/m)}; --lane: ${$}`,H=et(c,h,s,i);return o`<li class="version ${$e}" .style=${ye} title=${H}>
      <span class="unseen">${H}</span>
      <span class="name" aria-hidden="true">${c.wrong?k("wrong"):f}${h}</span>
    </li>`},p=({at:c})=>o`<i class="rule" .style=${`left: ${b((s(c)??0)/m)}`}></i>`;return o`<li>
    <p class="key">${i.label(e??"null")??e??"null"}</p>
    ${ve(r,a,s,i)}
    <div class="track">${[...n,...r].map(p)}<ul .style=${we(l)}>${l.map(u)}</ul></div>
  </li>`}function Ze(e,t,n){let r=n.label(e.label??"null")??e.label??"null",a=t(e.from)??0,s=Math.max(a,t(e.to)??n.room),i=y(r)*1.1+Je+(e.wrong?Qe:0),m=s+i<=n.room?"after":a>=i?"before":"inside",l=i<=s-a?"inside":m,u=s-a+(l==="inside"?0:i);return{version:e,text:r,start:a,end:s,side:l,x:a,lead:l==="before"?i:0,width:u}}function et(e,t,n,r){let a=r.words.validity,[s,i]=[e.from,e.to].map(l=>l&&n(l)!==void 0?R(l,r):""),m=[s&&a.from(s),i?a.until(i):a.current];return[t,...m,e.picked&&a.picked,e.wrong&&a.wrong].filter(Boolean).join(", ")}function Mn(e){let n=[se,re,ae,oe].flatMap(({styleSheet:r})=>r??[]).filter(r=>!e.adoptedStyleSheets.includes(r));n.length>0&&(e.adoptedStyleSheets=[...e.adoptedStyleSheets,...n])}function En(e,t){return(e.step.pictures??[]).map((n,r)=>{let a=e.text(n.label),s={...e,room:t,title:a,words:ne[e.language],everyStep:e.view.steps.flatMap(i=>i.pictures?.[r]?.drawing??[]),label:i=>Object.hasOwn(n.labels,i)?e.text(n.labels[i]??{}):void 0};return o`<div class="picture">
      ${a?o`<div class="heading" role="heading" aria-level=${e.headingLevel+1}>${a}</div>`:f}
      ${n.drawing?tt(n.drawing,s):nt(n,s)}
    </div>`})}function tt(e,t){switch(e.kind){case"bars":return le(e,t);case"validity":return fe(e,t);case"side-by-side":return ge(e,t);case"grid":return de(e,t);case"runs":return pe(e,t);case"loads":return me(t)}}function nt({error:e},{everyStep:t,step:n,words:r}){return t.length===0&&!Q(n)?_(r.failed,e??""):o`<p class="empty">${r.nothing}</p>`}export{Mn as adoptStyles,En as pictures};
