import{a as _,b as E,c as se,d as w,i as y,m as re,n as oe}from"./chunk-P4OI5DSQ.js";import"./chunk-E76O7M6A.js";import{a as G}from"./chunk-GOMX5KJM.js";import"./chunk-NPCB7VE3.js";import"./chunk-E65YMDUX.js";import{a as J,b as Z,d as te,f as k}from"./chunk-6WGRN3QY.js";import{a as ee}from"./chunk-3D4QEHIR.js";import{a as W,c as Q}from"./chunk-UZGP26EC.js";import{d as Y,f as X}from"./chunk-LYVHFBWS.js";import"./chunk-ZFPNTY4H.js";import{b as H,j as R}from"./chunk-QFLMQ7MG.js";import{a as D,c as l,f as c,h as U,i as v,r as L}from"./chunk-KXVJ6E7O.js";import"./chunk-QPISMVTI.js";import"./chunk-2J47TH5A.js";import"./chunk-6MXTI35S.js";import{d as K,f as C}from"./chunk-SXONHF7C.js";import{a as A}from"./chunk-DUWL2PS5.js";var ne="dbt_project.yml",le=/(^|\/)(\.[^/]*|__MACOSX|target\/(compiled|run)|dbt_packages|dbt_modules|node_modules|venv|profiles\.ya?ml)(\/|$)/,ue=/\.(sql|ya?ml|csv)$/;var $=class extends Error{constructor(t){super(t),this.fault=t}};async function de(e){let[t="",s]=e.length===1?e[0]??[]:[];if(s&&/\.sql$/i.test(t)){if(s.size>2e6)throw new $("too-large");return{name:s.name.slice(0,-4),text:await s.text()}}if(s&&/\.zip$/i.test(t))return{name:s.name,files:ae(await qe(s))};let o=me(),r=e.filter(([i,a])=>o(i,a.size)),n=r.map(async([i,a])=>[i,new Uint8Array(await a.arrayBuffer())]);return{name:r[0]?.[0].split("/")[0]??"",files:ae(Object.fromEntries(await Promise.all(n)))}}async function ce(e){let t=[...e.items].map(s=>s.webkitGetAsEntry()).filter(s=>s!==null);return t.some(s=>s.isDirectory)?(await Promise.all(t.map(pe))).flat():I(e.files)}function I(e){return[...e??[]].map(t=>[t.webkitRelativePath||t.name,t])}async function pe(e){let t=e.fullPath.slice(1);if(le.test(t))return[];if(e.isFile)return ue.test(t)?[[t,await new Promise((r,n)=>e.file(r,n))]]:[];let s=e.createReader(),o=[];for(;;){let r=await new Promise((n,i)=>s.readEntries(n,i));if(r.length===0)return(await Promise.all(o.map(pe))).flat();o.push(...r)}}function me(){let e=0;return(t,s)=>{if(le.test(t)||!ue.test(t)||s>2e6)return!1;if(e+=s,e>5e7)throw new $("too-large");return!0}}async function qe(e){if(e.size>5e8)throw new $("too-large");let{unzipSync:t}=await import("./browser-6D5FLVXY.js"),s=me(),o=({name:n,originalSize:i})=>s(ie(n),i),r=Object.entries(t(new Uint8Array(await e.arrayBuffer()),{filter:o}));return Object.fromEntries(r.map(([n,i])=>[ie(n),i]))}function ie(e){return e.replaceAll("\\","/").replace(/^\.\//,"")}function ae(e){let t=Object.keys(e).filter(n=>n.split("/").at(-1)===ne),[s]=t.sort((n,i)=>n.split("/").length-i.split("/").length);if(s===void 0)throw new $("no-project");let o=s.slice(0,-ne.length),r=Object.entries(e).filter(([n])=>n.startsWith(o));return Object.fromEntries(r.map(([n,i])=>[n.slice(o.length),i]))}var S=(e,t)=>`${e} ${t}${e===1?"":"s"}`,Pe={differs:"the table differs from a full refresh","rerun-changes":"running again changes the table","run-fails":"the run fails where a full refresh succeeds","loses-rows":"rows are lost between its batches, in a full refresh too","versions-clash":"two versions of a key hold for the same time","misses-change":"a change of the source is not recorded"},he={title:"Find the history that breaks your model",lead:"Lookback plays thousands of histories of your sources through an incremental model, and compares each run with a full refresh. Nothing leaves your browser.",start:{editor:"The model\u2019s SQL",placeholder:"Paste an incremental dbt model here",example:"Start from an example",folder:"Open a project folder",file:"Open a zip or .sql file",drop:"or drop one on the page",reading:"Reading the model\u2026",model:"Incremental model",close:"Close the project",adapter:"Run as",suggests:(e,t)=>`Its spelling suggests ${t}: ${e}.`,noClue:"Nothing in it names a warehouse. Choose yours, since the default strategy depends on it.",borrowed:e=>`Lookback has no adapter for ${e}, and uses the nearest.`,imitated:"This warehouse is imitated from its documentation.",refusals:{"no-project":"There is no dbt_project.yml in this. Bring a project\u2019s folder, a zip of it, or one .sql file.","too-large":"This is too large. Bring only dbt_project.yml with the folders of the models and the macros.",unreadable:"This could not be read. If it is a zip, it may be damaged or locked: drop the folder instead.","large-sample":"A sample can weigh 20 MB at most. Only its first 200 rows are used, so export a few."}},needs:{heading:"What it needs from elsewhere",kinds:{config:"Config",macro:"Macro",var:"Var","env-var":"Environment variable",function:"Function",type:"Type","event-time":"event_time of"},hints:{config:"The file does not set it. Copy it from your project\u2019s YAML.",macro:"Paste its definition, or write one that does as much.",var:"Its value, as you would write it in dbt_project.yml.","env-var":"Any value that lets the model run. Do not paste a secret: it is written into the scenario.",function:"Lookback lacks it. Write SQL to stand for it, with $1 and $2 for its arguments, or $* for all.",type:"Lookback lacks it. Name a type to stand for it.","event-time":"The column by which microbatch cuts this input. Leave it empty if there is none."},key:"The file does not set it. If your project\u2019s YAML does, give its columns, with commas between them.",states:{missing:"Missing",guessed:"Guessed",supplied:"Supplied"},accept:"Confirm",none:"It has none",obstacles:{incomplete:"Supply or confirm what is missing above: it could decide the verdict.","not-incremental":"This model is not incremental, so each run is a full refresh. If it should be, add:","no-input":"This model reads no table, so it has no history to search.",fails:"The model does not run. Check the adapter, and the columns and types below."},unsupported:"Lookback cannot run this part, which is no fault of the model. Put something simpler in its place.",cut:e=>`Treat ${e} as an input`,noRows:"The model makes no row of these inputs. The search will try other values; a sample file would help it.",parents:e=>`${S(e,"model")} upstream`,parentsHint:"These are built before each run. Untick one to treat it as an input, with rows of its own.",departures:e=>`${S(e,"departure")} from your files`,notes:{flattened:"Each of these paths is read as a column of its own:","file-as-table":"These files stand as tables:","hook-skipped":"These hooks name no insert, update or delete, and are not run:","config-overridden":"These configs are set aside:","macro-replaced":"These macros are replaced:"}},inputs:{heading:"What it reads",lead:"The verdict rests on these guesses, so correct any that is wrong. The update time is when a row last changed at its source; the arrival time, when it reached the warehouse.",roles:{shape:"Holds",key:"Key",updated:"Update time",arrival:"Arrival time",deleted:"Deleted flag"},guessed:e=>`${e} (guessed)`,unique:e=>`No two rows have the same ${e}.`,none:"None",shapes:{rows:"Current rows",log:"A log of versions",fixed:"Fixed rows"},columns:e=>S(e,"column"),columnsOf:e=>`Columns of ${e}`,from:e=>`with rows from ${e}`,madeUp:"with made-up rows",header:{column:"Column",type:"Type",key:"In the key",basis:"Type from",values:"Values",actions:"Actions"},bases:{user:"you",sample:"the sample",declared:"a declaration",cast:"a cast",function:"a function",literal:"a literal",comparison:"a comparison",name:"its name",default:"no clue",filler:"stands for the rest of *"},typeOf:e=>`Type of ${e}`,inKey:e=>`${e} is in the key`,remove:e=>`Leave out ${e}`,newColumn:"Another column",newType:"Its type",add:"Add",sample:"Use a sample file",dropSample:"Remove the sample"},faults:{heading:"What can happen in your sources",lead:"New rows that come on time are always tried first.",names:{ordinary:["Ordinary rows","New rows, on time."],late:["Late row","A new row comes with an old update time."],update:["Update","A row changes."],backdated:["Backdated change","A row changes and keeps an old update time."],tie:["Tie","A time equals the newest one already loaded."],moved:["Moved row","A row\u2019s event date changes."],retry:["Retry","The same row is delivered again."],"null-value":["Null","A column is null."],"soft-delete":["Soft delete","A row is marked as deleted."],"hard-delete":["Hard delete","A row vanishes."],future:["Future date","A row is dated in the future."],"empty-start":["Empty start","The first run finds no row."],outage:["Outage","Some runs do not happen."],combined:["Several at once","Several of these in one history."]},needs:{key:"Not applicable without a key.",time:"Not applicable without a time that can be old or shared.","update-time":"Not applicable without an update time.","event-time":"Not applicable without an event time.","other-column":"Not applicable without a column besides the key.","deleted-flag":"Not applicable without a deleted flag.","arrival-or-log":"Not applicable without an arrival time or a log.","nullable-column":"Not applicable without a column that may be null."},maxLate:"Rows are late by up to",runEvery:"Time between runs",histories:"Histories to play",nullIn:"Nulls in",anyColumn:"Any column"},search:{run:"Search for a history that breaks it",stop:"Stop",searching:(e,t)=>`${e} of ${t} histories.`,repairing:(e,t)=>`Trying a repair: ${e} of ${t} histories.`,foundOne:"One breaks it already."},verdict:{size:(e,t)=>`${S(e,"row")} and ${S(t,"run")}`,histories:(e,t)=>`${t} ${e===1?"history":"histories"}`,broken:(e,t)=>`${e} is broken by ${t}.`,survived:(e,t)=>`${e} survived ${t}.`,inconclusive:e=>`Too few histories put ${e} to the test.`,unfinished:e=>`Stopped, with no verdict on ${e}.`,noProof:"That is evidence, not proof: it covers only the faults that you ticked.",stopped:"The search was stopped before its end.",doubts:{stopped:"Nothing had broken it yet, which says little. Search again, and let it finish.",failed:"Even a full refresh failed on the made-up rows. Check the types, or give a sample file.","order-dependent":"Its result too often depended on the order of its rows: give it a tie-breaker.",empty:"Too few made-up rows got through its filters. If it reads a lookup table, give that a sample file and fixed rows.",limit:"It has a limit that no history went past. A larger batch would lose rows to it: take it out to search the rest.","no-history":"No history could be made up for a fault that you ticked. Check the roles, or untick it."},bounds:(e,t)=>`Runs were ${e} apart, and rows up to ${t} late.`,clock:e=>`Not compared, as they only say when the model ran: ${e}.`,unordered:e=>`The result can change with the order of the input rows${e&&`, in ${e}`}. That is not counted as a fault.`,setAside:e=>`Histories set aside because a full refresh fails too: ${e}.`,others:"Faults that you did not tick",wouldBreak:e=>`Would also break it: ${e}.`,othersLead:"Each had a short search, which does not decide the verdict. Tick those that your sources can have.",table:"The verdict on each fault",fault:"Fault",outcome:"Verdict",brokenBy:(e,t)=>`Broken by ${e}: ${Pe[t]}.`,survivedSome:e=>`Survived ${e}.`,unreached:"But this fault never changed the model\u2019s result.",masked:"Not judged: ordinary rows break the model already.",untested:"Untested: too few histories with it were judged.",show:"Show",showOf:e=>`Show the history: ${e}`},history:{heading:e=>`The smallest history: ${e.toLowerCase()}`,run:e=>`Before run ${e}`,before:(e,t)=>`Changes to ${e} before run ${t}`,actions:{insert:"Added",update:"Changed",delete:"Deleted"},nothing:"Nothing new.",download:"Download as a scenario",play:"A dbt project with its scenario.yml. \u201Clookback play\u201D runs it.",replay:"A dbt project with its scenario.yml. \u201Clookback play\u201D runs it, and \u201Clookback export\u201D readies it for real dbt."},repairs:{heading:"Repairs",none:"None of the changes that were tried survives the same search.",survives:e=>`The model then survives ${e}.`,cost:(e,t)=>`Source rows read in one history: ${e} instead of ${t}.`,diff:e=>`Diff of repair ${e}`,apply:"Apply this change",applied:e=>`The change is made in ${e}.`,byHand:"Make this change by hand: Lookback ran a rewritten copy of your text, which is what the diff shows."}};var x=(e,t)=>`${e} ${t}${e<2?"":"s"}`,ze={differs:"la table diff\xE8re d\u2019une reconstruction compl\xE8te","rerun-changes":"relancer le mod\xE8le modifie la table","run-fails":"l\u2019ex\xE9cution \xE9choue l\xE0 o\xF9 une reconstruction compl\xE8te r\xE9ussit","loses-rows":"des lignes se perdent entre ses lots, y compris dans une reconstruction compl\xE8te","versions-clash":"deux versions d\u2019une cl\xE9 valent pour le m\xEAme instant","misses-change":"un changement de la source n\u2019est pas enregistr\xE9"},fe={title:"Trouvez l\u2019historique qui fausse votre mod\xE8le",lead:"Lookback fait passer des milliers d\u2019historiques de vos sources dans un mod\xE8le incr\xE9mental, et compare chaque ex\xE9cution \xE0 une reconstruction compl\xE8te. Rien ne quitte votre navigateur.",start:{editor:"Le SQL du mod\xE8le",placeholder:"Collez ici un mod\xE8le dbt incr\xE9mental",example:"Partir d\u2019un exemple",folder:"Ouvrir le dossier d\u2019un projet",file:"Ouvrir un zip ou un fichier .sql",drop:"ou d\xE9posez-le sur la page",reading:"Lecture du mod\xE8le\u2026",model:"Mod\xE8le incr\xE9mental",close:"Fermer le projet",adapter:"Ex\xE9cuter comme",suggests:(e,t)=>`Son \xE9criture \xE9voque ${t}\xA0: ${e}.`,noClue:"Rien n\u2019y d\xE9signe un entrep\xF4t. Choisissez le v\xF4tre, car la strat\xE9gie par d\xE9faut en d\xE9pend.",borrowed:e=>`Lookback n\u2019a pas d\u2019adaptateur pour ${e}, et prend le plus proche.`,imitated:"Cet entrep\xF4t est imit\xE9 d\u2019apr\xE8s sa documentation.",refusals:{"no-project":"Il n\u2019y a pas de dbt_project.yml ici. Apportez le dossier d\u2019un projet, son zip, ou un fichier .sql.","too-large":"C\u2019est trop volumineux. N\u2019apportez que dbt_project.yml et les dossiers des mod\xE8les et des macros.",unreadable:"Lecture impossible. Si c\u2019est un zip, il est peut-\xEAtre ab\xEEm\xE9 ou verrouill\xE9\xA0: d\xE9posez plut\xF4t le dossier.","large-sample":"Un \xE9chantillon p\xE8se 20\xA0Mo au plus. Seules ses 200 premi\xE8res lignes servent\xA0: exportez-en peu."}},needs:{heading:"Ce qu\u2019il lui faut d\u2019autre",kinds:{config:"Config",macro:"Macro",var:"Variable","env-var":"Variable d\u2019environnement",function:"Fonction",type:"Type","event-time":"event_time de"},hints:{config:"Le fichier ne la d\xE9finit pas. Reprenez-la du YAML de votre projet.",macro:"Collez sa d\xE9finition, ou \xE9crivez-en une qui en fasse autant.",var:"Sa valeur, comme vous l\u2019\xE9cririez dans dbt_project.yml.","env-var":"Toute valeur qui laisse tourner le mod\xE8le. Ne collez aucun secret\xA0: elle est \xE9crite dans le sc\xE9nario.",function:"Lookback ne l\u2019a pas. \xC9crivez du SQL qui la remplace, avec $1 et $2 pour ses arguments, ou $* pour tous.",type:"Lookback ne l\u2019a pas. Nommez un type qui le remplace.","event-time":"La colonne selon laquelle microbatch d\xE9coupe cette entr\xE9e. Laissez vide s\u2019il n\u2019y en a pas."},key:"Le fichier ne la d\xE9finit pas. Si le YAML de votre projet le fait, donnez ses colonnes, s\xE9par\xE9es par des virgules.",states:{missing:"\xC0 fournir",guessed:"Valeur devin\xE9e",supplied:"Valeur fournie"},accept:"Confirmer",none:"Il n\u2019en a pas",obstacles:{incomplete:"Compl\xE9tez ou confirmez ce qui manque ci-dessus\xA0: le verdict peut en d\xE9pendre.","not-incremental":"Ce mod\xE8le n\u2019est pas incr\xE9mental\xA0: chaque ex\xE9cution le reconstruit. S\u2019il doit l\u2019\xEAtre, ajoutez\xA0:","no-input":"Ce mod\xE8le ne lit aucune table\xA0: il n\u2019y a pas d\u2019historique \xE0 chercher.",fails:"Le mod\xE8le ne s\u2019ex\xE9cute pas. V\xE9rifiez l\u2019adaptateur, puis les colonnes et les types ci-dessous."},unsupported:"Lookback ne sait pas ex\xE9cuter ce passage, et le mod\xE8le n\u2019y est pour rien. Remplacez-le par plus simple.",cut:e=>`Traiter ${e} comme une entr\xE9e`,noRows:"Le mod\xE8le ne tire aucune ligne de ces entr\xE9es. La recherche essaiera d\u2019autres valeurs\xA0; un \xE9chantillon l\u2019aiderait.",parents:e=>`${x(e,"mod\xE8le")} en amont`,parentsHint:"Ils sont construits avant chaque ex\xE9cution. D\xE9cochez-en un pour en faire une entr\xE9e, avec ses propres lignes.",departures:e=>`${x(e,"\xE9cart")} par rapport \xE0 vos fichiers`,notes:{flattened:"Chacun de ces chemins est lu comme une colonne \xE0 part\xA0:","file-as-table":"Ces fichiers sont trait\xE9s comme des tables\xA0:","hook-skipped":"Ces hooks ne contiennent ni insert, ni update, ni delete, et ne sont pas ex\xE9cut\xE9s\xA0:","config-overridden":"Ces configs sont \xE9cart\xE9es\xA0:","macro-replaced":"Ces macros sont remplac\xE9es\xA0:"}},inputs:{heading:"Ce qu\u2019il lit",lead:"Le verdict repose sur ces suppositions\xA0: corrigez celles qui sont fausses. La mise \xE0 jour est le moment o\xF9 une ligne a chang\xE9 \xE0 la source\xA0; l\u2019arriv\xE9e, celui o\xF9 elle a atteint l\u2019entrep\xF4t.",roles:{shape:"Contenu",key:"Cl\xE9",updated:"Mise \xE0 jour",arrival:"Arriv\xE9e",deleted:"Suppression"},guessed:e=>`${e} (supposition)`,unique:e=>`Deux lignes n\u2019ont jamais la m\xEAme valeur de ${e}.`,none:"Aucune",shapes:{rows:"Lignes actuelles",log:"Journal de versions",fixed:"Lignes fixes"},columns:e=>x(e,"colonne"),columnsOf:e=>`Colonnes de ${e}`,from:e=>`avec les lignes de ${e}`,madeUp:"avec des lignes invent\xE9es",header:{column:"Colonne",type:"Type",key:"Cl\xE9",basis:"Type d\u2019apr\xE8s",values:"Valeurs",actions:"Actions"},bases:{user:"vous",sample:"l\u2019\xE9chantillon",declared:"une d\xE9claration",cast:"une conversion",function:"une fonction",literal:"une constante",comparison:"une comparaison",name:"son nom",default:"aucun indice",filler:"tient lieu du reste de *"},typeOf:e=>`Type de ${e}`,inKey:e=>`${e} fait partie de la cl\xE9`,remove:e=>`Retirer ${e}`,newColumn:"Autre colonne",newType:"Son type",add:"Ajouter",sample:"Utiliser un \xE9chantillon",dropSample:"Retirer l\u2019\xE9chantillon"},faults:{heading:"Ce qui peut arriver dans vos sources",lead:"Les lignes nouvelles qui arrivent \xE0 l\u2019heure sont toujours essay\xE9es d\u2019abord.",names:{ordinary:["Lignes ordinaires","Des lignes nouvelles, \xE0 l\u2019heure."],late:["Ligne en retard","Une ligne nouvelle porte une date de mise \xE0 jour ancienne."],update:["Modification","Une ligne change."],backdated:["Modification antidat\xE9e","Une ligne change et garde une date ancienne."],tie:["\xC9galit\xE9","Une date est \xE9gale \xE0 la plus r\xE9cente d\xE9j\xE0 charg\xE9e."],moved:["Ligne d\xE9plac\xE9e","La date d\u2019\xE9v\xE9nement d\u2019une ligne change."],retry:["Renvoi","La m\xEAme ligne est livr\xE9e \xE0 nouveau."],"null-value":["Valeur nulle","Une colonne vaut null."],"soft-delete":["Suppression logique","Une ligne est marqu\xE9e comme supprim\xE9e."],"hard-delete":["Suppression physique","Une ligne dispara\xEEt."],future:["Date future","Une ligne est dat\xE9e dans le futur."],"empty-start":["D\xE9part \xE0 vide","La premi\xE8re ex\xE9cution ne trouve aucune ligne."],outage:["Panne","Des ex\xE9cutions n\u2019ont pas lieu."],combined:["Plusieurs \xE0 la fois","Plusieurs de ces incidents dans un m\xEAme historique."]},needs:{key:"Sans objet, faute de cl\xE9.",time:"Sans objet, faute d\u2019une date qui puisse \xEAtre ancienne ou partag\xE9e.","update-time":"Sans objet, faute de date de mise \xE0 jour.","event-time":"Sans objet, faute de date d\u2019\xE9v\xE9nement.","other-column":"Sans objet, faute de colonne hors de la cl\xE9.","deleted-flag":"Sans objet, faute d\u2019indicateur de suppression.","arrival-or-log":"Sans objet, faute de date d\u2019arriv\xE9e ou de journal.","nullable-column":"Sans objet, faute de colonne qui puisse \xEAtre nulle."},maxLate:"Retard maximal",runEvery:"Entre deux ex\xE9cutions",histories:"Historiques \xE0 jouer",nullIn:"Valeurs nulles dans",anyColumn:"Toute colonne"},search:{run:"Chercher un historique qui le fausse",stop:"Arr\xEAter",searching:(e,t)=>`Historiques\xA0: ${e} sur ${t}.`,repairing:(e,t)=>`Essai d\u2019une correction\xA0: ${e} sur ${t}.`,foundOne:"L\u2019un d\u2019eux le fausse d\xE9j\xE0."},verdict:{size:(e,t)=>`${x(e,"ligne")} et ${x(t,"ex\xE9cution")}`,histories:(e,t)=>`${t} ${e<2?"historique":"historiques"}`,broken:(e,t)=>`${t} suffisent \xE0 fausser ${e}.`,survived:(e,t)=>`${e} a r\xE9sist\xE9 \xE0 ${t}.`,inconclusive:e=>`Trop peu d\u2019historiques ont mis ${e} \xE0 l\u2019\xE9preuve.`,unfinished:e=>`Recherche arr\xEAt\xE9e, sans verdict sur ${e}.`,noProof:"C\u2019est un indice, pas une preuve\xA0: cela ne vaut que pour les incidents coch\xE9s.",stopped:"La recherche a \xE9t\xE9 arr\xEAt\xE9e avant la fin.",doubts:{stopped:"Rien ne l\u2019avait encore fauss\xE9, ce qui ne dit pas grand-chose. Relancez la recherche et laissez-la finir.",failed:"M\xEAme une reconstruction compl\xE8te \xE9choue sur les lignes invent\xE9es. V\xE9rifiez les types, ou donnez un \xE9chantillon.","order-dependent":"Son r\xE9sultat d\xE9pendait trop souvent de l\u2019ordre des lignes\xA0: ajoutez un crit\xE8re pour les d\xE9partager.",empty:"Trop peu de lignes invent\xE9es ont pass\xE9 ses filtres. S\u2019il lit une table de r\xE9f\xE9rence, donnez-lui un \xE9chantillon et des lignes fixes.",limit:"Il contient un limit qu\u2019aucun historique n\u2019a d\xE9pass\xE9. Un lot plus gros y perdrait des lignes\xA0: retirez-le pour tester le reste.","no-history":"Aucun historique n\u2019a pu \xEAtre invent\xE9 pour un incident coch\xE9. V\xE9rifiez les r\xF4les, ou d\xE9cochez-le."},bounds:(e,t)=>`Entre deux ex\xE9cutions\xA0: ${e}. Retard maximal\xA0: ${t}.`,clock:e=>`Colonnes non compar\xE9es, car elles ne font que dater l\u2019ex\xE9cution\xA0: ${e}.`,unordered:e=>`Le r\xE9sultat peut changer avec l\u2019ordre des lignes en entr\xE9e${e&&`, dans ${e}`}. Ce n\u2019est pas compt\xE9 comme un d\xE9faut.`,setAside:e=>`Historiques \xE9cart\xE9s, car une reconstruction compl\xE8te \xE9choue aussi\xA0: ${e}.`,others:"Incidents non coch\xE9s",wouldBreak:e=>`Le fausseraient aussi\xA0: ${e}.`,othersLead:"Chacun a eu une courte recherche, qui ne d\xE9cide pas du verdict. Cochez ceux que vos sources peuvent conna\xEEtre.",table:"Le verdict pour chaque incident",fault:"Incident",outcome:"Verdict",brokenBy:(e,t)=>`Fauss\xE9 par ${e}\xA0: ${ze[t]}.`,survivedSome:e=>`A r\xE9sist\xE9 \xE0 ${e}.`,unreached:"Mais cet incident n\u2019a jamais chang\xE9 le r\xE9sultat du mod\xE8le.",masked:"Non jug\xE9\xA0: des lignes ordinaires faussent d\xE9j\xE0 le mod\xE8le.",untested:"Non test\xE9\xA0: trop peu d\u2019historiques avec cet incident ont \xE9t\xE9 jug\xE9s.",show:"Voir",showOf:e=>`Voir l\u2019historique\xA0: ${e}`},history:{heading:e=>`Le plus petit historique\xA0: ${e.toLowerCase()}`,run:e=>`Avant l\u2019ex\xE9cution ${e}`,before:(e,t)=>`Changements dans ${e} avant l\u2019ex\xE9cution ${t}`,actions:{insert:"Ajout\xE9e",update:"Modifi\xE9e",delete:"Supprim\xE9e"},nothing:"Rien de neuf.",download:"T\xE9l\xE9charger comme sc\xE9nario",play:"Un projet dbt avec son scenario.yml. \xAB\xA0lookback play\xA0\xBB le joue.",replay:"Un projet dbt avec son scenario.yml. \xAB\xA0lookback play\xA0\xBB le joue, et \xAB\xA0lookback export\xA0\xBB le pr\xE9pare pour le vrai dbt."},repairs:{heading:"Corrections",none:"Aucun des changements essay\xE9s ne r\xE9siste \xE0 la m\xEAme recherche.",survives:e=>`Le mod\xE8le r\xE9siste alors \xE0 ${e}.`,cost:(e,t)=>`Lignes source lues dans un historique\xA0: ${e} au lieu de ${t}.`,diff:e=>`Diff de la correction ${e}`,apply:"Appliquer ce changement",applied:e=>`Le changement est fait dans ${e}.`,byHand:"Faites ce changement \xE0 la main\xA0: Lookback a ex\xE9cut\xE9 une copie r\xE9\xE9crite de votre texte, et c\u2019est elle que montre le diff."}};var Ve=150,F=class{constructor(t){this.nullColumn="";this.#r={};this.#t=new Map;this.#i=new AbortController;this.#a=!1;this.#e=t}#e;#s;#r;#t;#o;#i;#a;get faults(){return this.#o??this.plan?.faults.filter(({chosen:t})=>t).map(({fault:t})=>t)??[]}reset(){this.#i.abort(),this.#i=new AbortController,this.progress=this.report=this.failure=this.shown=void 0}forget(){this.#t.clear(),this.nullColumn="",this.#r.run_every=void 0}async prepare(t){this.#s=t;let s=r=>t.inputs.find(n=>n.table===r)?.columns.map(({name:n})=>n);for(let[r,{key:n=[],updated:i,arrival:a,deleted:u}]of this.#t){let[p,d]=[s(r),[...n,i,a,u]];(!p||d.some(h=>h&&!p.includes(h)))&&this.#t.delete(r)}t.inputs.flatMap(({table:r,columns:n})=>n.map(({name:i})=>`${r}.${i}`)).includes(this.nullColumn)||(this.nullColumn=""),this.plan=t.files?this.plan:void 0,await this.#n()}async setRoles(t,s){let o=this.#t.get(t)??{table:t};this.#t.set(t,{...o,...s}),await this.#n(),this.failure&&this.#t.set(t,o)}tick(t,s){let o=this.faults.filter(r=>r!==t);this.#o=s?[...o,t]:o,this.reset(),this.#e()}strike(t){this.nullColumn=t,this.#n()}bound(t){Object.assign(this.#r,t),this.#n()}show(t){this.shown=t,this.#e()}fail(t){this.failure=t,this.#e()}async run(){this.reset(),this.#a=!1,this.progress={phase:"search",histories:0,total:this.plan?.histories??1,broken:!1,done:!1},this.#e(),await this.#u(async t=>{for(let s=1;this.progress&&!this.progress.done&&!this.#a;){let[o,r]=[this.progress.phase,performance.now()];this.progress=await t(n=>n.call("advance",s)),s=Math.ceil(Math.min(2*s,s*Ve/Math.max(1,performance.now()-r))),o==="search"&&this.progress.phase==="repairs"&&this.#l(await t(n=>n.call("report"))),this.#e()}this.#l(await t(s=>s.call("report")))})}stop(){this.#a&&this.reset(),this.#a=!0,this.#e()}#l(t){this.report=t,this.shown??=t.smallest??void 0}async#n(){this.reset(),await this.#u(async t=>{this.plan=await t(s=>s.call("plan"))})}async#u(t){let[{signal:s},o]=[this.#i,this.#s];if(!o?.files)return;let r=i=>i==="null-value"&&this.nullColumn?`${i}:${this.nullColumn}`:i,n={...this.#r,model:o.model,sources:[...this.#t.values()]};try{let i=[o.files,{...n,faults:this.#o?.map(r),other_faults:!0}];await C("full","Stress",i,s,a=>t(async u=>{let p=await u(a);return s.throwIfAborted(),p}))}catch(i){if(s.aborted||i instanceof A&&i.code==="cancelled")return;this.failure=i}this.progress=void 0,this.#e()}};var ge=400,be=()=>({model:null,adapter:null,needs:{},as_inputs:[],columns:{},samples:{}}),q=class{constructor(t){this.answers=be();this.reading=!1;this.#s={};this.#r={};this.#t="models/my_model.sql";this.#o=new AbortController;this.#e=t,this.search=new F(t)}#e;#s;#r;#t;#o;#i;get path(){return this.project===void 0?this.#t:this.adoption?.path??""}get text(){return this.textOf(this.path)}textOf(t){let s=this.#s[t]??"";return(typeof s=="string"?s:new TextDecoder().decode(s)).replace(/\r\n?/g,`
`)}get scenario(){return!this.reading&&this.adoption?.files||void 0}write(t){this.project===void 0&&!Me(this.text,t)&&this.#n(),this.change({[this.path]:t},ge)}change(t,s=0){Object.assign(this.#s,t),this.read(s)}repair(t){this.change(t),this.repaired=Object.keys(t)}paste(t,s="my_model"){this.#t=`models/${s.replace(/\W/g,"_")}.sql`,this.#l(void 0,{[this.#t]:t})}async open(t){try{let s=await de(await t);"text"in s?this.paste(s.text,s.name):this.#l(s.name,s.files)}catch(s){this.#u(s)}}choose(t){this.answers.model=t,this.search.forget(),this.read()}answer(t){Object.assign(this.answers,t),this.read()}supply(t,s){this.answers.needs[t]=s,this.read(ge)}setColumn(t,s,o){this.answer({columns:{...this.answers.columns,[t]:{...this.answers.columns[t],[s]:o}}})}cutAt(t,s){let o=this.answers.as_inputs.filter(r=>r!==t);this.answer({as_inputs:s?[...o,t]:o})}async setSample(t,s){try{if(s&&s.size>2e7)throw new $("large-sample");let o=s&&new Uint8Array(await s.arrayBuffer());if(delete this.#r[this.answers.samples[t]??""],delete this.answers.samples[t],s&&o){let r=`.samples/${t}/${s.name}`;this.#r[r]=o,this.answers.samples[t]=r}this.read()}catch(o){this.#u(o)}}read(t=0){clearTimeout(this.#i),this.search.reset(),this.refusal=this.repaired=void 0,this.reading=this.project!==void 0||this.text.trim()!=="",this.#o.abort(),this.#o=new AbortController;let{signal:s}=this.#o;this.reading?this.#i=setTimeout(()=>this.#a(s),t):this.adoption=this.failure=void 0,this.#e()}async#a(t){try{let s={...this.#s,...this.#r},o=await C("full","Adopter",[s],t,r=>r.call("adopt",this.answers));if(t.aborted)return;[this.adoption,this.failure]=[o,void 0],await this.search.prepare(o)}catch(s){if(s instanceof A&&s.code==="cancelled")return;[this.adoption,this.failure]=[void 0,s]}t.aborted||(this.reading=!1),this.#e()}#l(t,s){[this.project,this.#s,this.adoption]=[t,s,void 0],this.#n(),this.read()}#n(){[this.answers,this.#r]=[be(),{}],this.search.forget()}#u(t){this.refusal=t instanceof $?t.fault:"unreadable",this.#e()}};function Me(e,t){let[s,o]=[new Set(e.split(`
`)),t.split(`
`).filter(r=>r.trim())];return Math.abs(e.length-t.length)<=1||2*o.filter(r=>s.has(r)).length>o.length}var ve=D`
  ${X}
  ${oe}
  ${J}
  section:not(.bring) { margin-top: 0.8em; }
  .small { font-size: 0.9em; }
  code { overflow-wrap: anywhere; }
  input[type="checkbox"] { width: 1.1em; height: 1.1em; margin: 0; accent-color: var(--ink); }
  .picker { position: relative; }
  .button.plain { padding: 0.4em; }
  .button.primary, .button[aria-pressed="true"] { border-color: var(--ink); background: var(--ink); color: var(--paper); }
  .button[aria-disabled="true"] { cursor: progress; }
  summary { flex-wrap: wrap; row-gap: 0; }
  summary .small { font-weight: 400; }

  .model { --editor-min-height: 11em; --editor-max-height: 26em; }
  .dropping .bring { border-radius: 0.6em; outline: 2px dashed var(--ink); outline-offset: 0.6em; }
  .reading { margin-left: auto; }
  .adapter .field { flex: 0 1 11em; }
  .adapter p { flex: 1 1 20em; max-width: 44em; }

  .needs { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(20em, 100%), 1fr)); gap: 0.7em; list-style: none; }
  .needs li { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 0.45em; padding: 0.8em 1em; border: 1px solid var(--line); border-radius: 0.7em; }
  .needs li:has(lookback-editor) { grid-column: 1 / -1; }
  .needs li.missing { border-color: var(--accent); }
  .needs input { flex: 1; min-width: 6em; font-family: var(--mono); }
  .needs lookback-editor { flex: 1 1 100%; }
  .state { float: right; margin-left: 1em; color: var(--muted); }
  .missing .state { color: var(--accent); }

  .input { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.8em; padding: 1em 1.1em 0; border: 1px solid var(--line); border-radius: 0.7em; }
  .input details[open] { padding-bottom: 1em; }
  .input tbody th { color: var(--ink); }
  .input tbody th code { overflow-wrap: normal; }
  .input td { padding-block: 0.25em; }
  .input td select { min-height: 2em; max-width: none; padding-block: 0.1em; border-color: var(--line); }
  .input thead th { z-index: 1; }
  .tools { justify-content: space-between; margin-top: 0.9em; font-size: 0.93em; }
  .tools input[name] { width: 11em; }

  .faults { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(16em, 100%), 1fr)); gap: 0.8em 1.5em; margin-bottom: 0.5em; }
  .fault { display: grid; grid-template-columns: auto minmax(0, 1fr); align-content: start; align-items: center; gap: 0 0.6em; cursor: pointer; }
  .fault strong { font-weight: 550; }
  .fault span { grid-column: 2; }
  .fault.unfit { color: var(--muted); cursor: default; }

  .launcher { gap: 0.6em 1em; min-height: 3em; scroll-margin-top: 1em; font-variant-numeric: tabular-nums; }
  .launcher .button { padding: 0.65em 1.3em; font-size: 1em; font-weight: 550; }
  .repaired { flex: 1 1 16em; }
  .repaired:empty { position: absolute; }
  .launcher progress { flex: 0 1 14em; accent-color: var(--ink); }

  .verdict { padding-top: 1.4em; border-top: 1px solid var(--line); }
  .verdict h2 { display: flex; align-items: baseline; gap: 0.4em; outline: none; font-size: clamp(1.25em, 3.4vw, 1.7em); line-height: 1.2; }
  .verdict h2 span { min-width: 0; }
  .verdicts { font-size: 0.95em; }
  .verdicts :is(th, td) { padding-left: 0; white-space: normal; }
  .verdicts thead th { position: static; }
  .verdicts tbody th { width: 28%; color: var(--ink); font-weight: 550; }
  .others .muted { margin-bottom: 0.5em; }
  .outcome { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em 1em; min-height: 2.2em; }
  .outcome p { display: flex; flex: 1 1 12em; align-items: baseline; gap: 0.5em; }
  :is(.not-applicable, .masked) .outcome { color: var(--muted); }

  .runs { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1em; list-style: none; }
  .runs h3 { display: flex; flex-wrap: wrap; gap: 0 0.7em; }
  .runs h3 span { font-weight: 400; }
  .runs .cell:first-child { padding-left: 0; }

  .repair { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6em; padding: 0.9em 1em; border: 1px solid var(--line); border-radius: 0.7em; }
  .repair .what { font-weight: 550; }
  .repair .button { justify-self: start; }

  @media (max-width: 30rem) {
    .repair { padding: 0.7em; }
    .field, .adapter .field { flex: 1 1 11em; max-width: none; }
  }
`;function T(e,t,{accept:s="",folder:o=!1}={}){return l`<label class="button picker">
    <input class="unseen" type="file" accept=${s} ?webkitdirectory=${o} @change=${({target:n})=>{n.files?.length&&t(n.files),n.value=""}} />${e}
  </label>`}function j(e,t){return e%86400===0?t.duration(e/86400,"day"):e%3600===0?t.duration(e/3600,"hour"):t.duration(e/60,"minute")}var P=3600,N=24*P,Ie=[1,2,6,12].map(e=>e*P).concat([1,2,3,5,7,14,30,90,365].map(e=>e*N)),Ne=[900,P,6*P,N,7*N],Be=[200,2e3,2e4];function we(e,{session:{search:t},say:s,format:o}){let r=({fault:u,needs:p})=>l`<label class="fault ${p?"unfit":""}">
    <input type="checkbox" ?disabled=${p!==null} .checked=${L(!p&&t.faults.includes(u))}
      @change=${({target:d})=>t.tick(u,d.checked)} />
    <strong>${s.faults.names[u][0]}</strong>
    <span class="muted small">${p?s.faults.needs[p]:s.faults.names[u][1]}</span>
  </label>`,n=(u,p,d,h,f)=>{let g=[...new Set([...p,d])].sort((m,b)=>m-b);return w(u,g.map(m=>[`${m}`,h(m)]),`${d}`,f)},i=u=>j(u,o),a=e.sources.flatMap(({table:u,columns:p})=>p.map(({name:d})=>[`${u}.${d}`,e.sources.length>1?`${u}.${d}`:d]));return l`<section>
    <h2 id="faults">${s.faults.heading}</h2>
    <p class="muted">${s.faults.lead}</p>
    <div class="faults" role="group" aria-labelledby="faults">${e.faults.map(r)}</div>
    <div class="fields">
      ${n(s.faults.maxLate,Ie,e.max_late_seconds,i,u=>t.bound({max_late:`${u} seconds`}))}
      ${n(s.faults.runEvery,Ne,e.run_every_seconds,i,u=>t.bound({run_every:`${u} seconds`}))}
      ${n(s.faults.histories,Be,e.histories,u=>o.number(u),u=>t.bound({histories:Number(u)}))}
      ${t.faults.includes("null-value")?w(s.faults.nullIn,[["",s.faults.anyColumn],...a],t.nullColumn,u=>t.strike(u)):c}
    </div>
  </section>`}function ye({session:e,say:t,format:s}){let{search:o}=e,{progress:r}=o,n=r||o.report?void 0:e.repaired,i=()=>r?o.stop():e.scenario&&o.run(),a=r?l`<progress id="progress" max=${r.total} value=${r.histories}></progress>
        <label for="progress" class="muted small">${t.search[r.phase==="repairs"?"repairing":"searching"](s.number(r.histories),s.number(r.total))}${r.broken&&r.phase==="search"?` ${t.search.foundOne}`:""}</label>`:c;return l`<div class="row launcher">
    <button class="button ${r?"":"primary"}" aria-disabled=${!e.scenario} @click=${i}
      >${r?t.search.stop:t.search.run}</button>
    ${a}
    <p class="repaired" role="status">${n?t.repairs.applied(s.list(n)):c}</p>
  </div>`}var $e={rows:40,runs:10};function ke({verdicts:e,other_faults:t,plan:s},o){let{session:r,say:n}=o,i=[...e,...t].find(({fault:g})=>g===r.search.shown);if(!i?.history)return c;let{steps:a,files:u,rows:p,runs:d}=i.history,h=p>$e.rows||d>$e.runs?[]:a,f=g=>g.stopPropagation();return l`<section class="history">
    <h2>${n.history.heading(n.faults.names[i.fault][0])}</h2>
    <ol class="runs">${h.map((g,m)=>De(g,m,s,o))}</ol>
    <lookback-lab .files=${u} step=${a.length} panels="figures steps timeline explanation rows model"
      @lookback-outcome=${f}></lookback-lab>
    <p class="row">
      <button class="button" @click=${()=>Ue(`${s.model}-${i.fault}`,u,o)}
        >${v("download")}${n.history.download}</button>
      <span class="muted small">${s.adapter==="duckdb"?n.history.replay:n.history.play}</span>
    </p>
  </section>`}function De({at:e,changes:t},s,o,{say:r,format:n}){let i=({action:u,faults:p})=>{let d=p.filter(h=>h!==u).map(h=>r.faults.names[h][0].toLowerCase());return d.length?`${r.history.actions[u]} (${d.join(", ")})`:r.history.actions[u]},a=o.sources.map(u=>{let d=t.filter(f=>f.table===u.table).map(f=>[i(f),...f.cells.map(g=>g??"null")]),h=[l`<b>${u.table}</b>`,...u.columns.map(({name:f})=>f)];return d.length?re(r.history.before(u.table,s+1),h,d,"cell"):c});return l`<li>
    <h3>${r.history.run(s+1)} <span class="muted">${n.time(e)}</span></h3>
    ${t.length?a:l`<p class="muted small">${r.history.nothing}</p>`}
  </li>`}async function Ue(e,t,{session:s}){try{let{strToU8:o,zipSync:r}=await import("./browser-6D5FLVXY.js"),n=Object.entries(t).map(([i,a=""])=>[`${e}/${i}`,o(a)]);G(`${e}.zip`,r(Object.fromEntries(n)),"application/zip")}catch(o){s.search.fail(o)}}var Se=["boolean","integer","decimal","double","text","date","timestamp"],He=".csv,.tsv,.txt,.json,.jsonl,.ndjson,.parquet,.xlsx";function xe({inputs:e,files:t},s){let{session:o,say:r}=s,n=i=>{let a=t?o.search.plan?.sources.find(({table:u})=>u===i.table):void 0;return l`<div class="input" role="group" aria-label=${i.table}>
      <h3><code>${i.written}</code></h3>
      ${a?Ye(a,s):c}
      <details ?open=${e.length===1}>
        <summary>${r.inputs.columns(i.columns.length)}
          <span class="muted small">${i.sample?r.inputs.from(i.sample.split("/").at(-1)??""):r.inputs.madeUp}</span>
        </summary>
        ${Xe(i,a,s)}
        ${We(i,s)}
      </details>
    </div>`};return l`<section>
    <h2>${r.inputs.heading}</h2>
    <p class="muted">${r.inputs.lead}</p>
    ${k(e,({table:i})=>i,n)}
  </section>`}function Ye(e,{session:t,say:s}){let o=e.columns.map(({name:d})=>[d,d]),r=d=>e.guessed.includes(d)?s.inputs.guessed(s.inputs.roles[d]):s.inputs.roles[d],n=t.search.setRoles.bind(t.search,e.table),i=d=>w(r(d),[["",s.inputs.none],...o],e[d]??"",h=>n({[d]:h})),a=e.key.join(", "),u=e.key.length>1?[[a,a]]:[],p=w(r("key"),[["",s.inputs.none],...u,...o],a,d=>n({key:d===a?e.key:[d]}));return l`<div class="fields">
    ${w(r("shape"),E(s.inputs.shapes),e.shape,d=>n({shape:d}))}
    ${e.shape==="fixed"?c:[p,i("updated"),i("arrival"),i("deleted")]}
  </div>
  ${e.unique.map(d=>l`<p class="muted small">${s.inputs.unique(d.join(", "))}</p>`)}`}function Xe(e,t,{session:s,say:o}){let r=Se.map(m=>[m,m]),n=(m,{key:b,table:z})=>{let V=b.includes(m)?b.filter(O=>O!==m):[...b,m];return l`<input type="checkbox" aria-label=${o.inputs.inKey(m)} .checked=${L(b.includes(m))}
      @change=${()=>s.search.setRoles(z,{key:V})} />`},i=({name:m,type:b,basis:z,used:V},O)=>l`<tr>
    <th scope="row"><code>${m}</code></th>
    <td><select aria-label=${o.inputs.typeOf(m)}
      @change=${M=>s.setColumn(e.table,m,_(M))}
      >${se(r,b)}</select></td>
    ${t?l`<td>${n(m,t)}</td>`:c}
    <td class="muted">${o.inputs.bases[z]}</td>
    <td class="muted">${e.rows.slice(0,2).map(M=>M[O]??"null").join(" \xB7 ")}</td>
    <td>${V||e.columns.length===1?c:l`<button class="button plain" aria-label=${o.inputs.remove(m)} title=${o.inputs.remove(m)}
            @click=${()=>s.setColumn(e.table,m,null)}>${v("dash")}</button>`}</td>
  </tr>`,{column:a,type:u,key:p,basis:d,values:h,actions:f}=o.inputs.header,g=[a,u,...t?[p]:[],d,h];return l`<div class="scroll" tabindex="0" role="region" aria-label=${o.inputs.columnsOf(e.table)}><table>
    <thead><tr>${g.map(m=>l`<th scope="col">${m}</th>`)}<th scope="col"><span class="unseen">${f}</span></th></tr></thead>
    <tbody>${k(e.columns,({name:m})=>m,i)}</tbody>
  </table></div>`}function We({table:e},{session:t,say:s}){return l`<div class="row tools">
    <form class="row" @submit=${r=>{r.preventDefault();let n=r.target,i=new FormData(n);t.setColumn(e,String(i.get("name")).trim(),i.get("type")),n.reset()}}>
      <input name="name" required pattern=".*\\S.*" aria-label=${s.inputs.newColumn} placeholder=${s.inputs.newColumn}
        autocapitalize="off" spellcheck="false" />
      <select name="type" aria-label=${s.inputs.newType}>
        ${Se.map(r=>l`<option ?selected=${r==="timestamp"}>${r}</option>`)}
      </select>
      <button class="button">${v("plus")}${s.inputs.add}</button>
    </form>
    ${T(s.inputs.sample,r=>t.setSample(e,r[0]),{accept:He})}
    ${t.answers.samples[e]?y(s.inputs.dropSample,()=>t.setSample(e)):c}
  </div>`}var Ke={missing:"warning",guessed:"dash",supplied:"right"};function Te(e,t){let{say:s}=t,{needs:o,obstacle:r,rows:n}=e,i=l`<section>
    <h2>${s.needs.heading}</h2>
    <ul class="needs">${k(o,({id:a})=>a,a=>Qe(a,t))}</ul>
  </section>`;return l`${o.length?i:c}
    ${r?Ge(r,t):c}
    ${!r&&n===0?l`<p class="notice">${s.needs.noRows}</p>`:c}
    ${e.parents.length||e.notes.length?l`<div>${Je(e,t)}${Ze(e,t)}</div>`:c}`}function Qe({id:e,kind:t,name:s,state:o,value:r},{session:n,say:i}){let a=n.answers.needs[e]??r,u=`${i.needs.kinds[t]} ${s}`,p=t==="macro"?l`<lookback-editor label=${u} .value=${a}
          @lookback-input=${({detail:d})=>n.supply(e,d)}></lookback-editor>`:l`<input aria-label=${u} .value=${a} autocapitalize="off" spellcheck="false"
          @input=${d=>n.supply(e,_(d))} />`;return l`<li class=${o}>
    <p><span class="muted">${i.needs.kinds[t]}</span> <code>${s}</code>
      <span class="state small">${v(Ke[o])} ${i.needs.states[o]}</span></p>
    <div class="row">
      ${p}
      ${o==="missing"?y(a?i.needs.accept:i.needs.none,()=>n.supply(e,a)):c}
    </div>
    <p class="muted small">${s==="unique_key"?i.needs.key:i.needs.hints[t]}</p>
  </li>`}function Ge({code:e,problem:t,parent:s},{session:o,say:r}){let n=e==="fails"&&t?.unsupported?r.needs.unsupported:r.needs.obstacles[e];return l`<div class="notice obstacle" role="status">
    <p>${n}</p>
    ${t&&e==="fails"?R(t.message):c}
    ${s?y(r.needs.cut(s),()=>o.cutAt(s,!0)):c}
    ${e==="not-incremental"?l`<p><code>{{ config(materialized='incremental') }}</code></p>`:c}
  </div>`}function Je({parents:e},{session:t,say:s}){return e.length===0?c:l`<details>
    <summary>${s.needs.parents(e.length)}</summary>
    <p class="muted small">${s.needs.parentsHint}</p>
    ${k(e,({name:o})=>o,({name:o,as_input:r})=>l`<label class="row tick">
        <input type="checkbox" .checked=${!r} @change=${()=>t.cutAt(o,!r)} /><code>${o}</code>
      </label>`)}
  </details>`}function Ze({notes:e},{say:t}){if(e.length===0)return c;let s=([o,r])=>{let n=e.filter(i=>i.code===o).map(({subject:i})=>i);return n.length?l`<li>${r} <code>${n.join(", ")}</code></li>`:c};return l`<details>
    <summary>${t.needs.departures(e.length)}</summary>
    <ul class="sentences">${E(t.needs.notes).map(s)}</ul>
  </details>`}function je({repairs:e,status:t,complete:s,plan:o},r){let{say:n}=r;return t!=="broken"||!s&&e.length===0?c:l`<section class="repairs">
    <h2>${n.repairs.heading}</h2>
    ${e.length?e.map((i,a)=>et(i,a+1,o.model,r)):l`<p class="muted">${n.repairs.none}</p>`}
  </section>`}function et(e,t,s,{session:o,say:r,format:n,language:i}){let a=tt(e,o);return l`<div class="repair">
    <div>
      <p class="what">${te(e,s,i)}</p>
      <p class="muted small">${r.repairs.survives(r.verdict.histories(e.histories,n.number(e.histories)))}
        ${r.repairs.cost(n.number(e.rows_read),n.number(e.rows_read_before))}</p>
    </div>
    ${Z(e.diff,r.repairs.diff(t))}
    ${a?y(r.repairs.apply,()=>o.repair(a)):l`<p class="muted small">${r.repairs.byHand}</p>`}
  </div>`}function tt({files:e,vars:t},s){if(!(Object.keys(t).length>0))return Object.keys(e).every(o=>s.scenario?.[o]===s.textOf(o))?e:void 0}var Ae=`{{ config(materialized='incremental', unique_key='payment_id') }}

select
    payment_id,
    zeroifnull(amount) as amount,
    updated_at,
    _loaded_at
from {{ source('billing', 'payments') }}

{% if is_incremental() %}
where updated_at >= (select dateadd(day, -3, max(updated_at)) from {{ this }})
{% endif %}
`;var Ce={duckdb:"DuckDB",snowflake:"Snowflake",bigquery:"BigQuery",postgres:"PostgreSQL",redshift:"Redshift"},Re=["duckdb","snowflake","bigquery"];function Le(e){let{session:t,say:s}=e,o=a=>t.open(I(a)),{project:r,adoption:n,refusal:i}=t;return l`<header>
      <h1>${s.title}</h1>
      <p class="muted">${s.lead}</p>
    </header>
    <section class="bring">
      ${r===void 0?c:st(r,e)}
      ${r===void 0||n?rt(e):c}
      <p class="row">
        ${t.text.trim()||r!==void 0?c:y(s.start.example,()=>t.paste(Ae,"payments"))}
        ${T(s.start.folder,o,{folder:!0})}
        ${T(s.start.file,o,{accept:".zip,.sql"})}
        <span class="muted small">${s.start.drop}</span>
        <span class="muted small reading" role="status">${t.reading?s.start.reading:""}</span>
      </p>
      ${i?l`<p class="notice" role="alert">${s.start.refusals[i]}</p>`:c}
      ${n?ot(n,e):c}
    </section>`}function st(e,{session:t,say:s}){let{models:o=[],model:r=""}=t.adoption??{},n=(o.includes(r)?o:[r,...o]).map(i=>[i,i]);return l`<div class="fields">
    ${t.adoption?w(s.start.model,n,r,i=>t.choose(i)):c}
    <p class="row opened"><code>${e}</code>${y(s.start.close,()=>t.paste(""))}</p>
  </div>`}function rt({session:e,say:t}){let s=e.reading?void 0:e.adoption?.obstacle?.problem,o=s?.line&&s.file===e.path?[{line:s.line,message:s.message}]:[];return ee(e.path,l`<lookback-editor class="model" label=${t.start.editor} placeholder=${t.start.placeholder}
      .value=${e.text} .marks=${o}
      @lookback-input=${({detail:r})=>e.write(r)}></lookback-editor>`)}function ot({adapter:e},{session:t,say:s,format:o}){let r=Re.map(a=>[a,Ce[a]??a]),n=Ce[e.warehouse]??e.warehouse,i=[e.evidence.length?s.start.suggests(o.list(e.evidence.slice(0,3)),n):"",e.guessed&&!e.evidence.length?s.start.noClue:"",Re.includes(e.warehouse)?"":s.start.borrowed(n),e.name==="duckdb"?"":s.start.imitated];return l`<div class="fields adapter">
    ${w(s.start.adapter,r,e.name,a=>t.answer({adapter:a}))}
    <p class="muted small">${i.join(" ")}</p>
  </div>`}function _e(e,t){let{say:s,format:o}=t,{progress:r}=t.session.search,{plan:n,status:i,doubt:a,histories:u,verdicts:p,set_aside:d}=e,h=p.find(({fault:b})=>b===e.smallest)?.history,[f,g]=h?["wrong",s.verdict.broken(n.model,s.verdict.size(h.rows,h.runs))]:i==="survived"?["right",s.verdict.survived(n.model,s.verdict.histories(u,o.number(u)))]:["warning",s.verdict[a==="stopped"?"unfinished":"inconclusive"](n.model)],m=[!e.complete&&!r&&!a&&s.verdict.stopped,i==="survived"&&s.verdict.noProof,a&&s.verdict.doubts[a],s.verdict.bounds(j(n.run_every_seconds,o),j(n.max_late_seconds,o)),e.clock_columns.length>0&&s.verdict.clock(o.list(e.clock_columns)),e.order_dependent&&s.verdict.unordered(o.list(e.order_dependent)),d.failed>0&&i!=="inconclusive"&&s.verdict.setAside(o.number(d.failed))];return l`<section class="verdict">
    <h2 tabindex="-1">${v(f)}<span role="status">${g}</span></h2>
    <p class="muted">${m.filter(Boolean).join(" ")}</p>
    ${d.message?l`<div class="notice">${R(d.message)}</div>`:c}
    ${Ee(s.verdict.table,p,t)}
    ${nt(e.other_faults,t)}
  </section>`}function nt(e,t){let{say:s,format:o}=t,r=e.filter(({status:i})=>i==="broken"||i==="survived");if(!r.length)return c;let n=r.filter(({history:i})=>i).map(({fault:i})=>s.faults.names[i][0].toLowerCase());return l`<details class="others">
    <summary>${s.verdict.others}
      ${n.length?l`<span class="small">${s.verdict.wouldBreak(o.list(n))}</span>`:c}
    </summary>
    <p class="muted">${s.verdict.othersLead}</p>
    ${Ee(s.verdict.others,e,t)}
  </details>`}function Ee(e,t,s){let{say:o}=s;return l`<table class="verdicts" aria-label=${e}>
    <thead><tr><th scope="col">${o.verdict.fault}</th><th scope="col">${o.verdict.outcome}</th></tr></thead>
    <tbody>${t.map(r=>it(r,s))}</tbody>
  </table>`}function it(e,t){let{say:s,session:o}=t,[[r,n],[i]]=[at(e,t),s.faults.names[e.fault]],a=o.search.shown===e.fault,u=l`<button class="button" aria-pressed=${a} aria-label=${s.verdict.showOf(i)}
    @click=${()=>o.search.show(e.fault)}>${s.verdict.show}</button>`;return l`<tr class=${e.status}>
    <th scope="row">${i}</th>
    <td><div class="outcome"><p>${v(r)}<span>${n}</span></p>${e.history?u:c}</div></td>
  </tr>`}function at({status:e,history:t,needs:s,reached:o,histories:r},{say:n,format:i}){if(t)return["wrong",n.verdict.brokenBy(n.verdict.size(t.rows,t.runs),t.symptom)];if(s)return["dash",n.faults.needs[s]];if(e==="masked")return["dash",n.verdict.masked];if(e==="untested")return["warning",n.verdict.untested];let a=n.verdict.survivedSome(n.verdict.histories(r,i.number(r)));return o?["right",a]:["warning",`${a} ${n.verdict.unreached}`]}var lt={en:he,fr:fe},Fe=["dragover","dragleave","drop"],B=class extends U{static{this.styles=ve}#e=new Y(this);#s=new q(()=>this.requestUpdate());#r=!1;#t=!1;connectedCallback(){super.connectedCallback(),K("full");for(let t of Fe)addEventListener(t,this.#o,!0)}disconnectedCallback(){super.disconnectedCallback();for(let t of Fe)removeEventListener(t,this.#o,!0)}#o=t=>{this.hidden||!t.dataTransfer?.types.includes("Files")||(t.preventDefault(),t.stopPropagation(),this.#r=t.type==="dragover",t.type==="drop"&&this.#s.open(ce(t.dataTransfer)),this.requestUpdate())};render(){let[t,s]=[this.#s,this.#e.value],o={session:t,language:s,say:lt[s],format:H(s)},{adoption:r,search:n}=t,{plan:i,report:a}=n,u=(p,d)=>p?Q(p,W[s],d):c;return l`<div class="page ${this.#r?"dropping":""}" aria-busy=${t.reading}>
      ${Le(o)}
      ${u(t.failure,()=>t.read())}
      ${r?Te(r,o):c}
      ${r?.inputs.length?xe(r,o):c}
      ${i&&r?.files?[we(i,o),ye(o)]:c}
      ${u(n.failure,()=>t.read())}
      ${a?[_e(a,o),ke(a,o),je(a,o)]:c}
    </div>`}updated(){let t=this.renderRoot.querySelector(".verdict h2");t&&!this.#t&&this.shadowRoot?.activeElement?.closest(".launcher")&&(t.focus({preventScroll:!0}),this.renderRoot.querySelector(".launcher")?.scrollIntoView({block:"start"})),!t&&this.#t&&this.#s.repaired&&this.renderRoot.querySelector(".launcher .button")?.focus(),this.#t=t!==null}};customElements.define("lookback-model",B);export{B as LookbackModel};
