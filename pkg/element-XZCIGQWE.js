import{a as _,b as F,c as Z,d as v,h as w,k as ee,l as te}from"./chunk-CQJCKTJG.js";import"./chunk-WWYM4E74.js";import{a as G}from"./chunk-GOMX5KJM.js";import"./chunk-UTSGBW52.js";import"./chunk-WBQHRL6G.js";import{b as k}from"./chunk-TUMQVK4L.js";import{a as J}from"./chunk-ULWZCODC.js";import{a as K,c as Q}from"./chunk-DCNCKNRB.js";import{d as Y,f as W}from"./chunk-I76O4ECQ.js";import"./chunk-6KYLURDF.js";import{b as H,j as R}from"./chunk-X2CZKAKF.js";import{a as U,c as u,f as c,h as D,i as b,r as E}from"./chunk-4EDN64QK.js";import"./chunk-TT3OVW7A.js";import"./chunk-7U25NESL.js";import{d as X,f as C}from"./chunk-SXONHF7C.js";import{a as A}from"./chunk-DUWL2PS5.js";import"./chunk-CFLZ6D6Q.js";var se="dbt_project.yml",oe=/(^|\/)(\.[^/]*|__MACOSX|target\/(compiled|run)|dbt_packages|dbt_modules|node_modules|venv|profiles\.ya?ml)(\/|$)/,ie=/\.(sql|ya?ml|csv)$/;var y=class extends Error{constructor(t){super(t),this.fault=t}};async function ae(e){let[t="",s]=e.length===1?e[0]??[]:[];if(s&&/\.sql$/i.test(t)){if(s.size>2e6)throw new y("too-large");return{name:s.name.slice(0,-4),text:await s.text()}}if(s&&/\.zip$/i.test(t))return{name:s.name,files:ne(await Re(s))};let n=de(),r=e.filter(([i,l])=>n(i,l.size)),o=r.map(async([i,l])=>[i,new Uint8Array(await l.arrayBuffer())]);return{name:r[0]?.[0].split("/")[0]??"",files:ne(Object.fromEntries(await Promise.all(o)))}}async function le(e){let t=[...e.items].map(s=>s.webkitGetAsEntry()).filter(s=>s!==null);return t.some(s=>s.isDirectory)?(await Promise.all(t.map(ue))).flat():I(e.files)}function I(e){return[...e??[]].map(t=>[t.webkitRelativePath||t.name,t])}async function ue(e){let t=e.fullPath.slice(1);if(oe.test(t))return[];if(e.isFile)return ie.test(t)?[[t,await new Promise((r,o)=>e.file(r,o))]]:[];let s=e.createReader(),n=[];for(;;){let r=await new Promise((o,i)=>s.readEntries(o,i));if(r.length===0)return(await Promise.all(n.map(ue))).flat();n.push(...r)}}function de(){let e=0;return(t,s)=>{if(oe.test(t)||!ie.test(t)||s>2e6)return!1;if(e+=s,e>5e7)throw new y("too-large");return!0}}async function Re(e){if(e.size>5e8)throw new y("too-large");let{unzipSync:t}=await import("./browser-6D5FLVXY.js"),s=de(),n=({name:o,originalSize:i})=>s(re(o),i),r=Object.entries(t(new Uint8Array(await e.arrayBuffer()),{filter:n}));return Object.fromEntries(r.map(([o,i])=>[re(o),i]))}function re(e){return e.replaceAll("\\","/").replace(/^\.\//,"")}function ne(e){let t=Object.keys(e).filter(o=>o.split("/").at(-1)===se),[s]=t.sort((o,i)=>o.split("/").length-i.split("/").length);if(s===void 0)throw new y("no-project");let n=s.slice(0,-se.length),r=Object.entries(e).filter(([o])=>o.startsWith(n));return Object.fromEntries(r.map(([o,i])=>[o.slice(n.length),i]))}var S=(e,t)=>`${e} ${t}${e===1?"":"s"}`,Ee={differs:"the table differs from a full refresh","rerun-changes":"running again changes the table","run-fails":"the run fails where a full refresh succeeds"},ce={title:"Find the history that breaks your model",lead:"Lookback plays thousands of histories of your sources through an incremental model, and compares each run with a full refresh. Nothing leaves your browser.",start:{editor:"The model\u2019s SQL",placeholder:"Paste an incremental dbt model here",example:"Start from an example",folder:"Open a project folder",file:"Open a zip or .sql file",drop:"or drop one on the page",reading:"Reading the model\u2026",model:"Incremental model",close:"Close the project",adapter:"Run as",suggests:(e,t)=>`Its spelling suggests ${t}: ${e}.`,noClue:"Nothing in it names a warehouse. Choose yours, since the default strategy depends on it.",borrowed:e=>`Lookback has no adapter for ${e}, and uses the nearest.`,imitated:"This warehouse is imitated from its documentation.",refusals:{"no-project":"There is no dbt_project.yml in this. Bring a project\u2019s folder, a zip of it, or one .sql file.","too-large":"This is too large. Bring only dbt_project.yml with the folders of the models and the macros.",unreadable:"This could not be read. If it is a zip, it may be damaged or locked: drop the folder instead.","large-sample":"A sample can weigh 20 MB at most. Only its first 200 rows are used, so export a few."}},needs:{heading:"What it needs from elsewhere",kinds:{config:"Config",macro:"Macro",var:"Var","env-var":"Environment variable",function:"Function",type:"Type","event-time":"event_time of"},hints:{config:"The file does not set it. Copy it from your project\u2019s YAML.",macro:"Paste its definition, or write one that does as much.",var:"Its value, as you would write it in dbt_project.yml.","env-var":"Any value that lets the model run. Do not paste a secret: it is written into the scenario.",function:"Lookback lacks it. Write SQL to stand for it, with $1 and $2 for its arguments, or $* for all.",type:"Lookback lacks it. Name a type to stand for it.","event-time":"The column by which microbatch cuts this input. Leave it empty if there is none."},key:"The file does not set it. If your project\u2019s YAML does, give its columns, with commas between them.",states:{missing:"Missing",guessed:"Guessed",supplied:"Supplied"},accept:"Confirm",none:"It has none",obstacles:{incomplete:"Supply or confirm what is missing above: it could decide the verdict.","not-incremental":"This model is not incremental, so each run is a full refresh. If it should be, add:","no-input":"This model reads no table, so it has no history to search.",fails:"The model does not run. Check the adapter, and the columns and types below."},unsupported:"Lookback cannot run this part, which is no fault of the model. Put something simpler in its place.",cut:e=>`Treat ${e} as an input`,noRows:"The model makes no row of these inputs. The search will try other values; a sample file would help it.",parents:e=>`${S(e,"model")} upstream`,parentsHint:"These are built before each run. Untick one to treat it as an input, with rows of its own.",departures:e=>`${S(e,"departure")} from your files`,notes:{flattened:"Each of these paths is read as a column of its own:","file-as-table":"These files stand as tables:","hook-skipped":"These hooks name no insert, update or delete, and are not run:","config-overridden":"These configs are set aside:","macro-replaced":"These macros are replaced:"}},inputs:{heading:"What it reads",lead:"The verdict rests on these guesses, so correct any that is wrong. The update time is when a row last changed at its source; the arrival time, when it reached the warehouse.",roles:{shape:"Holds",key:"Key",updated:"Update time",arrival:"Arrival time",deleted:"Deleted flag"},guessed:e=>`${e} (guessed)`,none:"None",shapes:{rows:"Current rows",log:"A log of versions",fixed:"Fixed rows"},columns:e=>S(e,"column"),columnsOf:e=>`Columns of ${e}`,from:e=>`with rows from ${e}`,madeUp:"with made-up rows",header:{column:"Column",type:"Type",key:"In the key",basis:"Type from",values:"Values",actions:"Actions"},bases:{user:"you",sample:"the sample",declared:"a declaration",cast:"a cast",function:"a function",literal:"a literal",comparison:"a comparison",name:"its name",default:"no clue",filler:"stands for the rest of *"},typeOf:e=>`Type of ${e}`,inKey:e=>`${e} is in the key`,remove:e=>`Leave out ${e}`,newColumn:"Another column",newType:"Its type",add:"Add",sample:"Use a sample file",dropSample:"Remove the sample"},faults:{heading:"What can happen in your sources",lead:"New rows that come on time are always tried first.",names:{ordinary:["Ordinary rows","New rows, on time."],late:["Late row","A new row comes with an old update time."],update:["Update","A row changes."],backdated:["Backdated change","A row changes and keeps an old update time."],tie:["Tie","A time equals the newest one already loaded."],retry:["Retry","The same row is delivered again."],"null-value":["Null","A column is null."],"soft-delete":["Soft delete","A row is marked as deleted."],"hard-delete":["Hard delete","A row vanishes."],future:["Future date","A row is dated in the future."],"empty-start":["Empty start","The first run finds no row."],outage:["Outage","Some runs do not happen."],combined:["Several at once","Several of these in one history."]},needs:{key:"Not applicable without a key.",time:"Not applicable without a time that can be old or shared.","update-time":"Not applicable without an update time.","deleted-flag":"Not applicable without a deleted flag.","arrival-or-log":"Not applicable without an arrival time or a log.","nullable-column":"Not applicable without a column that may be null."},maxLate:"Rows are late by up to",runEvery:"Time between runs",histories:"Histories to play",nullIn:"Nulls in",anyColumn:"Any column"},search:{run:"Search for a history that breaks it",stop:"Stop",searching:(e,t)=>`${e} of ${t} histories.`,repairing:(e,t)=>`Trying a repair: ${e} of ${t} histories.`,foundOne:"One breaks it already."},verdict:{size:(e,t)=>`${S(e,"row")} and ${S(t,"run")}`,histories:(e,t)=>`${t} ${e===1?"history":"histories"}`,broken:(e,t)=>`${e} is broken by ${t}.`,survived:(e,t)=>`${e} survived ${t}.`,inconclusive:e=>`No history put ${e} to the test.`,noProof:"That is evidence, not proof: it covers only the faults that you ticked.",stopped:"The search was stopped before its end.",allFailed:"Even a full refresh failed on the made-up rows. Check the types, or give a sample file.",allUnordered:"Its result always depended on the order of its rows: give it a tie-breaker.",allEmpty:"No made-up row got through its filters. If it reads a lookup table, give that a sample file and fixed rows.",bounds:(e,t)=>`Runs were ${e} apart, and rows up to ${t} late.`,clock:e=>`Not compared, as they come from the clock: ${e}.`,unordered:e=>`The result can change with the order of the input rows${e&&`, in ${e}`}. That is not counted as a fault.`,setAside:e=>`Histories set aside because a full refresh fails too: ${e}.`,table:"The verdict on each fault",fault:"Fault",outcome:"Verdict",brokenBy:(e,t)=>`Broken by ${e}: ${Ee[t]}.`,survivedSome:e=>`Survived ${e}.`,unreached:"But this fault never changed the model\u2019s result.",masked:"Not judged: ordinary rows break the model already.",untested:"Untested: no history with it could be judged.",show:"Show",showOf:e=>`Show the history: ${e}`},history:{heading:e=>`The smallest history: ${e.toLowerCase()}`,run:e=>`Before run ${e}`,before:(e,t)=>`Changes to ${e} before run ${t}`,actions:{insert:"Added",update:"Changed",delete:"Deleted"},nothing:"Nothing new.",download:"Download as a scenario",play:"A dbt project with its scenario.yml. \u201Clookback play\u201D runs it.",replay:"A dbt project with its scenario.yml. \u201Clookback play\u201D runs it, and \u201Clookback export\u201D readies it for real dbt."},repairs:{heading:"Repairs",none:"No small change of column, operator, window or coalesce survives the same search.",kinds:{column:"another column",operator:"another operator",window:"a wider window",coalesce:"a coalesce"},survives:(e,t)=>`With ${e}, the model survives ${t}.`,diff:e=>`Diff of repair ${e}`,apply:"Apply this change"}};var x=(e,t)=>`${e} ${t}${e<2?"":"s"}`,_e={differs:"la table diff\xE8re d\u2019une reconstruction compl\xE8te","rerun-changes":"relancer le mod\xE8le modifie la table","run-fails":"l\u2019ex\xE9cution \xE9choue l\xE0 o\xF9 une reconstruction compl\xE8te r\xE9ussit"},pe={title:"Trouvez l\u2019historique qui fausse votre mod\xE8le",lead:"Lookback fait passer des milliers d\u2019historiques de vos sources dans un mod\xE8le incr\xE9mental, et compare chaque ex\xE9cution \xE0 une reconstruction compl\xE8te. Rien ne quitte votre navigateur.",start:{editor:"Le SQL du mod\xE8le",placeholder:"Collez ici un mod\xE8le dbt incr\xE9mental",example:"Partir d\u2019un exemple",folder:"Ouvrir le dossier d\u2019un projet",file:"Ouvrir un zip ou un fichier .sql",drop:"ou d\xE9posez-le sur la page",reading:"Lecture du mod\xE8le\u2026",model:"Mod\xE8le incr\xE9mental",close:"Fermer le projet",adapter:"Ex\xE9cuter comme",suggests:(e,t)=>`Son \xE9criture \xE9voque ${t}\xA0: ${e}.`,noClue:"Rien n\u2019y d\xE9signe un entrep\xF4t. Choisissez le v\xF4tre, car la strat\xE9gie par d\xE9faut en d\xE9pend.",borrowed:e=>`Lookback n\u2019a pas d\u2019adaptateur pour ${e}, et prend le plus proche.`,imitated:"Cet entrep\xF4t est imit\xE9 d\u2019apr\xE8s sa documentation.",refusals:{"no-project":"Il n\u2019y a pas de dbt_project.yml ici. Apportez le dossier d\u2019un projet, son zip, ou un fichier .sql.","too-large":"C\u2019est trop volumineux. N\u2019apportez que dbt_project.yml et les dossiers des mod\xE8les et des macros.",unreadable:"Lecture impossible. Si c\u2019est un zip, il est peut-\xEAtre ab\xEEm\xE9 ou verrouill\xE9\xA0: d\xE9posez plut\xF4t le dossier.","large-sample":"Un \xE9chantillon p\xE8se 20\xA0Mo au plus. Seules ses 200 premi\xE8res lignes servent\xA0: exportez-en peu."}},needs:{heading:"Ce qu\u2019il lui faut d\u2019autre",kinds:{config:"Config",macro:"Macro",var:"Variable","env-var":"Variable d\u2019environnement",function:"Fonction",type:"Type","event-time":"event_time de"},hints:{config:"Le fichier ne la d\xE9finit pas. Reprenez-la du YAML de votre projet.",macro:"Collez sa d\xE9finition, ou \xE9crivez-en une qui en fasse autant.",var:"Sa valeur, comme vous l\u2019\xE9cririez dans dbt_project.yml.","env-var":"Toute valeur qui laisse tourner le mod\xE8le. Ne collez aucun secret\xA0: elle est \xE9crite dans le sc\xE9nario.",function:"Lookback ne l\u2019a pas. \xC9crivez du SQL qui la remplace, avec $1 et $2 pour ses arguments, ou $* pour tous.",type:"Lookback ne l\u2019a pas. Nommez un type qui le remplace.","event-time":"La colonne selon laquelle microbatch d\xE9coupe cette entr\xE9e. Laissez vide s\u2019il n\u2019y en a pas."},key:"Le fichier ne la d\xE9finit pas. Si le YAML de votre projet le fait, donnez ses colonnes, s\xE9par\xE9es par des virgules.",states:{missing:"\xC0 fournir",guessed:"Valeur devin\xE9e",supplied:"Valeur fournie"},accept:"Confirmer",none:"Il n\u2019en a pas",obstacles:{incomplete:"Compl\xE9tez ou confirmez ce qui manque ci-dessus\xA0: le verdict peut en d\xE9pendre.","not-incremental":"Ce mod\xE8le n\u2019est pas incr\xE9mental\xA0: chaque ex\xE9cution le reconstruit. S\u2019il doit l\u2019\xEAtre, ajoutez\xA0:","no-input":"Ce mod\xE8le ne lit aucune table\xA0: il n\u2019y a pas d\u2019historique \xE0 chercher.",fails:"Le mod\xE8le ne s\u2019ex\xE9cute pas. V\xE9rifiez l\u2019adaptateur, puis les colonnes et les types ci-dessous."},unsupported:"Lookback ne sait pas ex\xE9cuter ce passage, et le mod\xE8le n\u2019y est pour rien. Remplacez-le par plus simple.",cut:e=>`Traiter ${e} comme une entr\xE9e`,noRows:"Le mod\xE8le ne tire aucune ligne de ces entr\xE9es. La recherche essaiera d\u2019autres valeurs\xA0; un \xE9chantillon l\u2019aiderait.",parents:e=>`${x(e,"mod\xE8le")} en amont`,parentsHint:"Ils sont construits avant chaque ex\xE9cution. D\xE9cochez-en un pour en faire une entr\xE9e, avec ses propres lignes.",departures:e=>`${x(e,"\xE9cart")} par rapport \xE0 vos fichiers`,notes:{flattened:"Chacun de ces chemins est lu comme une colonne \xE0 part\xA0:","file-as-table":"Ces fichiers sont trait\xE9s comme des tables\xA0:","hook-skipped":"Ces hooks ne contiennent ni insert, ni update, ni delete, et ne sont pas ex\xE9cut\xE9s\xA0:","config-overridden":"Ces configs sont \xE9cart\xE9es\xA0:","macro-replaced":"Ces macros sont remplac\xE9es\xA0:"}},inputs:{heading:"Ce qu\u2019il lit",lead:"Le verdict repose sur ces suppositions\xA0: corrigez celles qui sont fausses. La mise \xE0 jour est le moment o\xF9 une ligne a chang\xE9 \xE0 la source\xA0; l\u2019arriv\xE9e, celui o\xF9 elle a atteint l\u2019entrep\xF4t.",roles:{shape:"Contenu",key:"Cl\xE9",updated:"Mise \xE0 jour",arrival:"Arriv\xE9e",deleted:"Suppression"},guessed:e=>`${e} (supposition)`,none:"Aucune",shapes:{rows:"Lignes actuelles",log:"Journal de versions",fixed:"Lignes fixes"},columns:e=>x(e,"colonne"),columnsOf:e=>`Colonnes de ${e}`,from:e=>`avec les lignes de ${e}`,madeUp:"avec des lignes invent\xE9es",header:{column:"Colonne",type:"Type",key:"Cl\xE9",basis:"Type d\u2019apr\xE8s",values:"Valeurs",actions:"Actions"},bases:{user:"vous",sample:"l\u2019\xE9chantillon",declared:"une d\xE9claration",cast:"une conversion",function:"une fonction",literal:"une constante",comparison:"une comparaison",name:"son nom",default:"aucun indice",filler:"tient lieu du reste de *"},typeOf:e=>`Type de ${e}`,inKey:e=>`${e} fait partie de la cl\xE9`,remove:e=>`Retirer ${e}`,newColumn:"Autre colonne",newType:"Son type",add:"Ajouter",sample:"Utiliser un \xE9chantillon",dropSample:"Retirer l\u2019\xE9chantillon"},faults:{heading:"Ce qui peut arriver dans vos sources",lead:"Les lignes nouvelles qui arrivent \xE0 l\u2019heure sont toujours essay\xE9es d\u2019abord.",names:{ordinary:["Lignes ordinaires","Des lignes nouvelles, \xE0 l\u2019heure."],late:["Ligne en retard","Une ligne nouvelle porte une date de mise \xE0 jour ancienne."],update:["Modification","Une ligne change."],backdated:["Modification antidat\xE9e","Une ligne change et garde une date ancienne."],tie:["\xC9galit\xE9","Une date est \xE9gale \xE0 la plus r\xE9cente d\xE9j\xE0 charg\xE9e."],retry:["Renvoi","La m\xEAme ligne est livr\xE9e \xE0 nouveau."],"null-value":["Valeur nulle","Une colonne vaut null."],"soft-delete":["Suppression logique","Une ligne est marqu\xE9e comme supprim\xE9e."],"hard-delete":["Suppression physique","Une ligne dispara\xEEt."],future:["Date future","Une ligne est dat\xE9e dans le futur."],"empty-start":["D\xE9part \xE0 vide","La premi\xE8re ex\xE9cution ne trouve aucune ligne."],outage:["Panne","Des ex\xE9cutions n\u2019ont pas lieu."],combined:["Plusieurs \xE0 la fois","Plusieurs de ces incidents dans un m\xEAme historique."]},needs:{key:"Sans objet, faute de cl\xE9.",time:"Sans objet, faute d\u2019une date qui puisse \xEAtre ancienne ou partag\xE9e.","update-time":"Sans objet, faute de date de mise \xE0 jour.","deleted-flag":"Sans objet, faute d\u2019indicateur de suppression.","arrival-or-log":"Sans objet, faute de date d\u2019arriv\xE9e ou de journal.","nullable-column":"Sans objet, faute de colonne qui puisse \xEAtre nulle."},maxLate:"Retard maximal",runEvery:"Entre deux ex\xE9cutions",histories:"Historiques \xE0 jouer",nullIn:"Valeurs nulles dans",anyColumn:"Toute colonne"},search:{run:"Chercher un historique qui le fausse",stop:"Arr\xEAter",searching:(e,t)=>`Historiques\xA0: ${e} sur ${t}.`,repairing:(e,t)=>`Essai d\u2019une correction\xA0: ${e} sur ${t}.`,foundOne:"L\u2019un d\u2019eux le fausse d\xE9j\xE0."},verdict:{size:(e,t)=>`${x(e,"ligne")} et ${x(t,"ex\xE9cution")}`,histories:(e,t)=>`${t} ${e<2?"historique":"historiques"}`,broken:(e,t)=>`${t} suffisent \xE0 fausser ${e}.`,survived:(e,t)=>`${e} a r\xE9sist\xE9 \xE0 ${t}.`,inconclusive:e=>`Aucun historique n\u2019a mis ${e} \xE0 l\u2019\xE9preuve.`,noProof:"C\u2019est un indice, pas une preuve\xA0: cela ne vaut que pour les incidents coch\xE9s.",stopped:"La recherche a \xE9t\xE9 arr\xEAt\xE9e avant la fin.",allFailed:"M\xEAme une reconstruction compl\xE8te \xE9choue sur les lignes invent\xE9es. V\xE9rifiez les types, ou donnez un \xE9chantillon.",allUnordered:"Son r\xE9sultat d\xE9pendait toujours de l\u2019ordre des lignes\xA0: ajoutez un crit\xE8re pour les d\xE9partager.",allEmpty:"Aucune ligne invent\xE9e n\u2019a pass\xE9 ses filtres. S\u2019il lit une table de r\xE9f\xE9rence, donnez-lui un \xE9chantillon et des lignes fixes.",bounds:(e,t)=>`Entre deux ex\xE9cutions\xA0: ${e}. Retard maximal\xA0: ${t}.`,clock:e=>`Colonnes non compar\xE9es, car issues de l\u2019horloge\xA0: ${e}.`,unordered:e=>`Le r\xE9sultat peut changer avec l\u2019ordre des lignes en entr\xE9e${e&&`, dans ${e}`}. Ce n\u2019est pas compt\xE9 comme un d\xE9faut.`,setAside:e=>`Historiques \xE9cart\xE9s, car une reconstruction compl\xE8te \xE9choue aussi\xA0: ${e}.`,table:"Le verdict pour chaque incident",fault:"Incident",outcome:"Verdict",brokenBy:(e,t)=>`Fauss\xE9 par ${e}\xA0: ${_e[t]}.`,survivedSome:e=>`A r\xE9sist\xE9 \xE0 ${e}.`,unreached:"Mais cet incident n\u2019a jamais chang\xE9 le r\xE9sultat du mod\xE8le.",masked:"Non jug\xE9\xA0: des lignes ordinaires faussent d\xE9j\xE0 le mod\xE8le.",untested:"Non test\xE9\xA0: aucun historique avec cet incident n\u2019a pu \xEAtre jug\xE9.",show:"Voir",showOf:e=>`Voir l\u2019historique\xA0: ${e}`},history:{heading:e=>`Le plus petit historique\xA0: ${e.toLowerCase()}`,run:e=>`Avant l\u2019ex\xE9cution ${e}`,before:(e,t)=>`Changements dans ${e} avant l\u2019ex\xE9cution ${t}`,actions:{insert:"Ajout\xE9e",update:"Modifi\xE9e",delete:"Supprim\xE9e"},nothing:"Rien de neuf.",download:"T\xE9l\xE9charger comme sc\xE9nario",play:"Un projet dbt avec son scenario.yml. \xAB\xA0lookback play\xA0\xBB le joue.",replay:"Un projet dbt avec son scenario.yml. \xAB\xA0lookback play\xA0\xBB le joue, et \xAB\xA0lookback export\xA0\xBB le pr\xE9pare pour le vrai dbt."},repairs:{heading:"Corrections",none:"Aucun petit changement de colonne, d\u2019op\xE9rateur, de fen\xEAtre ou de coalesce ne r\xE9siste \xE0 la m\xEAme recherche.",kinds:{column:"une autre colonne",operator:"un autre op\xE9rateur",window:"une fen\xEAtre plus large",coalesce:"un coalesce"},survives:(e,t)=>`Avec ${e}, le mod\xE8le r\xE9siste \xE0 ${t}.`,diff:e=>`Diff de la correction ${e}`,apply:"Appliquer ce changement"}};var Fe=150,L=class{constructor(t){this.nullColumn="";this.#s={};this.#t=new Map;this.#i=new AbortController;this.#a=!1;this.#e=t}#e;#r;#s;#t;#n;#i;#a;get faults(){return this.#n??this.plan?.faults.filter(({chosen:t})=>t).map(({fault:t})=>t)??[]}reset(){this.#i.abort(),this.#i=new AbortController,this.progress=this.report=this.failure=this.shown=void 0}forget(){this.#t.clear(),this.nullColumn="",this.#s.run_every=void 0}async prepare(t){this.#r=t;let s=r=>t.inputs.find(o=>o.table===r)?.columns.map(({name:o})=>o);for(let[r,{key:o=[],updated:i,arrival:l,deleted:a}]of this.#t){let[p,d]=[s(r),[...o,i,l,a]];(!p||d.some(h=>h&&!p.includes(h)))&&this.#t.delete(r)}t.inputs.flatMap(({table:r,columns:o})=>o.map(({name:i})=>`${r}.${i}`)).includes(this.nullColumn)||(this.nullColumn=""),this.plan=t.files?this.plan:void 0,await this.#o()}async setRoles(t,s){let n=this.#t.get(t)??{table:t};this.#t.set(t,{...n,...s}),await this.#o(),this.failure&&this.#t.set(t,n)}tick(t,s){let n=this.faults.filter(r=>r!==t);this.#n=s?[...n,t]:n,this.reset(),this.#e()}strike(t){this.nullColumn=t,this.#o()}bound(t){Object.assign(this.#s,t),this.#o()}show(t){this.shown=t,this.#e()}fail(t){this.failure=t,this.#e()}async run(){this.reset(),this.#a=!1,this.progress={phase:"search",histories:0,total:this.plan?.histories??1,broken:!1,done:!1},this.#e(),await this.#u(async t=>{for(let s=1;this.progress&&!this.progress.done&&!this.#a;){let[n,r]=[this.progress.phase,performance.now()];this.progress=await t(o=>o.call("advance",s)),s=Math.ceil(Math.min(2*s,s*Fe/Math.max(1,performance.now()-r))),n==="search"&&this.progress.phase==="repairs"&&this.#l(await t(o=>o.call("report"))),this.#e()}this.#l(await t(s=>s.call("report")))})}stop(){this.#a&&this.reset(),this.#a=!0,this.#e()}#l(t){this.report=t,this.shown??=t.smallest??void 0}async#o(){this.reset(),await this.#u(async t=>{this.plan=await t(s=>s.call("plan"))})}async#u(t){let[{signal:s},n]=[this.#i,this.#r];if(!n?.files)return;let r=i=>i==="null-value"&&this.nullColumn?`${i}:${this.nullColumn}`:i,o={...this.#s,model:n.model,sources:[...this.#t.values()]};try{let i=[n.files,{...o,faults:this.#n?.map(r)}];await C("full","Stress",i,s,l=>t(async a=>{let p=await a(l);return s.throwIfAborted(),p}))}catch(i){if(s.aborted||i instanceof A&&i.code==="cancelled")return;this.failure=i}this.progress=void 0,this.#e()}};var me=400,he=()=>({model:null,adapter:null,needs:{},as_inputs:[],columns:{},samples:{}}),P=class{constructor(t){this.answers=he();this.reading=!1;this.#r={};this.#s={};this.#t="models/my_model.sql";this.#n=new AbortController;this.#e=t,this.search=new L(t)}#e;#r;#s;#t;#n;#i;get path(){return this.project===void 0?this.#t:this.adoption?.path??""}get text(){return this.textOf(this.path)}textOf(t){let s=this.#r[t]??"";return(typeof s=="string"?s:new TextDecoder().decode(s)).replace(/\r\n?/g,`
`)}get scenario(){return!this.reading&&this.adoption?.files||void 0}write(t){this.project===void 0&&!Pe(this.text,t)&&this.#o(),this.change({[this.path]:t},me)}change(t,s=0){Object.assign(this.#r,t),this.read(s)}paste(t,s="my_model"){this.#t=`models/${s.replace(/\W/g,"_")}.sql`,this.#l(void 0,{[this.#t]:t})}async open(t){try{let s=await ae(await t);"text"in s?this.paste(s.text,s.name):this.#l(s.name,s.files)}catch(s){this.#u(s)}}choose(t){this.answers.model=t,this.search.forget(),this.read()}answer(t){Object.assign(this.answers,t),this.read()}supply(t,s){this.answers.needs[t]=s,this.read(me)}setColumn(t,s,n){this.answer({columns:{...this.answers.columns,[t]:{...this.answers.columns[t],[s]:n}}})}cutAt(t,s){let n=this.answers.as_inputs.filter(r=>r!==t);this.answer({as_inputs:s?[...n,t]:n})}async setSample(t,s){try{if(s&&s.size>2e7)throw new y("large-sample");let n=s&&new Uint8Array(await s.arrayBuffer());if(delete this.#s[this.answers.samples[t]??""],delete this.answers.samples[t],s&&n){let r=`.samples/${t}/${s.name}`;this.#s[r]=n,this.answers.samples[t]=r}this.read()}catch(n){this.#u(n)}}read(t=0){clearTimeout(this.#i),this.search.reset(),this.refusal=void 0,this.reading=this.project!==void 0||this.text.trim()!=="",this.#n.abort(),this.#n=new AbortController;let{signal:s}=this.#n;this.reading?this.#i=setTimeout(()=>this.#a(s),t):this.adoption=this.failure=void 0,this.#e()}async#a(t){try{let s={...this.#r,...this.#s},n=await C("full","Adopter",[s],t,r=>r.call("adopt",this.answers));if(t.aborted)return;[this.adoption,this.failure]=[n,void 0],await this.search.prepare(n)}catch(s){if(s instanceof A&&s.code==="cancelled")return;[this.adoption,this.failure]=[void 0,s]}t.aborted||(this.reading=!1),this.#e()}#l(t,s){[this.project,this.#r,this.adoption]=[t,s,void 0],this.#o(),this.read()}#o(){[this.answers,this.#s]=[he(),{}],this.search.forget()}#u(t){this.refusal=t instanceof y?t.fault:"unreadable",this.#e()}};function Pe(e,t){let[s,n]=[new Set(e.split(`
`)),t.split(`
`).filter(r=>r.trim())];return Math.abs(e.length-t.length)<=1||2*n.filter(r=>s.has(r)).length>n.length}var fe=U`
  ${W}
  ${te}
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
  .launcher progress { flex: 0 1 14em; accent-color: var(--ink); }

  .verdict { padding-top: 1.4em; border-top: 1px solid var(--line); }
  .verdict h2 { display: flex; align-items: baseline; gap: 0.4em; outline: none; font-size: clamp(1.25em, 3.4vw, 1.7em); line-height: 1.2; }
  .verdict h2 span { min-width: 0; }
  .verdicts { font-size: 0.95em; }
  .verdicts :is(th, td) { padding-left: 0; white-space: normal; }
  .verdicts thead th { position: static; }
  .verdicts tbody th { width: 28%; color: var(--ink); font-weight: 550; }
  .outcome { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em 1em; min-height: 2.2em; }
  .outcome p { display: flex; flex: 1 1 12em; align-items: baseline; gap: 0.5em; }
  :is(.not-applicable, .masked) .outcome { color: var(--muted); }

  .runs { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1em; list-style: none; }
  .runs h3 { display: flex; flex-wrap: wrap; gap: 0 0.7em; }
  .runs h3 span { font-weight: 400; }
  .runs .cell:first-child { padding-left: 0; }

  .repair { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6em; }
  .repair .button { justify-self: start; }
  .diff { display: grid; padding: 0.7em 0; overflow: auto; border-radius: 0.6em; background: var(--wash); font-size: 0.85em; line-height: 1.6; }
  .diff > * { padding: 0 1em 0 3em; text-decoration: none; text-indent: -2em; white-space: pre-wrap; overflow-wrap: anywhere; }
  .diff del { background: color-mix(in srgb, var(--accent) 14%, transparent); }
  .diff ins { background: color-mix(in srgb, var(--good) 16%, transparent); }

  @media (max-width: 30rem) {
    .field, .adapter .field { flex: 1 1 11em; max-width: none; }
  }
`;function j(e,t,{accept:s="",folder:n=!1}={}){return u`<label class="button picker">
    <input class="unseen" type="file" accept=${s} ?webkitdirectory=${n} @change=${({target:o})=>{o.files?.length&&t(o.files),o.value=""}} />${e}
  </label>`}function T(e,t){return e%86400===0?t.duration(e/86400,"day"):e%3600===0?t.duration(e/3600,"hour"):t.duration(e/60,"minute")}var q=3600,N=24*q,qe=[1,2,6,12].map(e=>e*q).concat([1,2,3,5,7,14,30,90,365].map(e=>e*N)),ze=[900,q,6*q,N,7*N],Oe=[200,2e3,2e4];function ge(e,{session:{search:t},say:s,format:n}){let r=({fault:a,needs:p})=>u`<label class="fault ${p?"unfit":""}">
    <input type="checkbox" ?disabled=${p!==null} .checked=${E(!p&&t.faults.includes(a))}
      @change=${({target:d})=>t.tick(a,d.checked)} />
    <strong>${s.faults.names[a][0]}</strong>
    <span class="muted small">${p?s.faults.needs[p]:s.faults.names[a][1]}</span>
  </label>`,o=(a,p,d,h,f)=>{let $=[...new Set([...p,d])].sort((m,g)=>m-g);return v(a,$.map(m=>[`${m}`,h(m)]),`${d}`,f)},i=a=>T(a,n),l=e.sources.flatMap(({table:a,columns:p})=>p.map(({name:d})=>[`${a}.${d}`,e.sources.length>1?`${a}.${d}`:d]));return u`<section>
    <h2 id="faults">${s.faults.heading}</h2>
    <p class="muted">${s.faults.lead}</p>
    <div class="faults" role="group" aria-labelledby="faults">${e.faults.map(r)}</div>
    <div class="fields">
      ${o(s.faults.maxLate,qe,e.max_late_seconds,i,a=>t.bound({max_late:`${a} seconds`}))}
      ${o(s.faults.runEvery,ze,e.run_every_seconds,i,a=>t.bound({run_every:`${a} seconds`}))}
      ${o(s.faults.histories,Oe,e.histories,a=>n.number(a),a=>t.bound({histories:Number(a)}))}
      ${t.faults.includes("null-value")?v(s.faults.nullIn,[["",s.faults.anyColumn],...l],t.nullColumn,a=>t.strike(a)):c}
    </div>
  </section>`}function be({session:e,say:t,format:s}){let{search:n}=e,{progress:r}=n,o=()=>r?n.stop():e.scenario&&n.run(),i=r?u`<progress id="progress" max=${r.total} value=${r.histories}></progress>
        <label for="progress" class="muted small">${t.search[r.phase==="repairs"?"repairing":"searching"](s.number(r.histories),s.number(r.total))}${r.broken&&r.phase==="search"?` ${t.search.foundOne}`:""}</label>`:c;return u`<div class="row launcher">
    <button class="button ${r?"":"primary"}" aria-disabled=${!e.scenario} @click=${o}
      >${r?t.search.stop:t.search.run}</button>
    ${i}
  </div>`}function ve({verdicts:e,plan:t},s){let{session:n,say:r}=s,o=e.find(({fault:p})=>p===n.search.shown);if(!o?.history)return c;let{steps:i,files:l}=o.history,a=p=>p.stopPropagation();return u`<section class="history">
    <h2>${r.history.heading(r.faults.names[o.fault][0])}</h2>
    <ol class="runs">${i.map((p,d)=>Ve(p,d,t,s))}</ol>
    <lookback-lab .files=${l} step=${i.length} panels="figures steps timeline explanation rows model"
      @lookback-outcome=${a}></lookback-lab>
    <p class="row">
      <button class="button" @click=${()=>Me(`${t.model}-${o.fault}`,l,s)}
        >${b("download")}${r.history.download}</button>
      <span class="muted small">${t.adapter==="duckdb"?r.history.replay:r.history.play}</span>
    </p>
  </section>`}function Ve({at:e,changes:t},s,n,{say:r,format:o}){let i=({action:a,faults:p})=>{let d=p.filter(h=>h!==a).map(h=>r.faults.names[h][0].toLowerCase());return d.length?`${r.history.actions[a]} (${d.join(", ")})`:r.history.actions[a]},l=n.sources.map(a=>{let d=t.filter(f=>f.table===a.table).map(f=>[i(f),...f.cells.map($=>$??"null")]),h=[u`<b>${a.table}</b>`,...a.columns.map(({name:f})=>f)];return d.length?ee(r.history.before(a.table,s+1),h,d,"cell"):c});return u`<li>
    <h3>${r.history.run(s+1)} <span class="muted">${o.time(e)}</span></h3>
    ${t.length?l:u`<p class="muted small">${r.history.nothing}</p>`}
  </li>`}async function Me(e,t,{session:s}){try{let{strToU8:n,zipSync:r}=await import("./browser-6D5FLVXY.js"),o=Object.entries(t).map(([i,l=""])=>[`${e}/${i}`,n(l)]);G(`${e}.zip`,r(Object.fromEntries(o)),"application/zip")}catch(n){s.search.fail(n)}}var we=["boolean","integer","decimal","double","text","date","timestamp"],Ie=".csv,.tsv,.txt,.json,.jsonl,.ndjson,.parquet,.xlsx";function ye({inputs:e,files:t},s){let{session:n,say:r}=s,o=i=>{let l=t?n.search.plan?.sources.find(({table:a})=>a===i.table):void 0;return u`<div class="input" role="group" aria-label=${i.table}>
      <h3><code>${i.written}</code></h3>
      ${l?Ne(l,s):c}
      <details ?open=${e.length===1}>
        <summary>${r.inputs.columns(i.columns.length)}
          <span class="muted small">${i.sample?r.inputs.from(i.sample.split("/").at(-1)??""):r.inputs.madeUp}</span>
        </summary>
        ${Be(i,l,s)}
        ${Ue(i,s)}
      </details>
    </div>`};return u`<section>
    <h2>${r.inputs.heading}</h2>
    <p class="muted">${r.inputs.lead}</p>
    ${k(e,({table:i})=>i,o)}
  </section>`}function Ne(e,{session:t,say:s}){let n=e.columns.map(({name:d})=>[d,d]),r=d=>e.guessed.includes(d)?s.inputs.guessed(s.inputs.roles[d]):s.inputs.roles[d],o=t.search.setRoles.bind(t.search,e.table),i=d=>v(r(d),[["",s.inputs.none],...n],e[d]??"",h=>o({[d]:h})),l=e.key.join(", "),a=e.key.length>1?[[l,l]]:[],p=v(r("key"),[["",s.inputs.none],...a,...n],l,d=>o({key:d===l?e.key:[d]}));return u`<div class="fields">
    ${v(r("shape"),F(s.inputs.shapes),e.shape,d=>o({shape:d}))}
    ${e.shape==="fixed"?c:[p,i("updated"),i("arrival"),i("deleted")]}
  </div>`}function Be(e,t,{session:s,say:n}){let r=we.map(m=>[m,m]),o=(m,{key:g,table:z})=>{let O=g.includes(m)?g.filter(V=>V!==m):[...g,m];return u`<input type="checkbox" aria-label=${n.inputs.inKey(m)} .checked=${E(g.includes(m))}
      @change=${()=>s.search.setRoles(z,{key:O})} />`},i=({name:m,type:g,basis:z,used:O},V)=>u`<tr>
    <th scope="row"><code>${m}</code></th>
    <td><select aria-label=${n.inputs.typeOf(m)}
      @change=${M=>s.setColumn(e.table,m,_(M))}
      >${Z(r,g)}</select></td>
    ${t?u`<td>${o(m,t)}</td>`:c}
    <td class="muted">${n.inputs.bases[z]}</td>
    <td class="muted">${e.rows.slice(0,2).map(M=>M[V]??"null").join(" \xB7 ")}</td>
    <td>${O||e.columns.length===1?c:u`<button class="button plain" aria-label=${n.inputs.remove(m)} title=${n.inputs.remove(m)}
            @click=${()=>s.setColumn(e.table,m,null)}>${b("dash")}</button>`}</td>
  </tr>`,{column:l,type:a,key:p,basis:d,values:h,actions:f}=n.inputs.header,$=[l,a,...t?[p]:[],d,h];return u`<div class="scroll" tabindex="0" role="region" aria-label=${n.inputs.columnsOf(e.table)}><table>
    <thead><tr>${$.map(m=>u`<th scope="col">${m}</th>`)}<th scope="col"><span class="unseen">${f}</span></th></tr></thead>
    <tbody>${k(e.columns,({name:m})=>m,i)}</tbody>
  </table></div>`}function Ue({table:e},{session:t,say:s}){return u`<div class="row tools">
    <form class="row" @submit=${r=>{r.preventDefault();let o=r.target,i=new FormData(o);t.setColumn(e,String(i.get("name")).trim(),i.get("type")),o.reset()}}>
      <input name="name" required pattern=".*\\S.*" aria-label=${s.inputs.newColumn} placeholder=${s.inputs.newColumn}
        autocapitalize="off" spellcheck="false" />
      <select name="type" aria-label=${s.inputs.newType}>
        ${we.map(r=>u`<option ?selected=${r==="timestamp"}>${r}</option>`)}
      </select>
      <button class="button">${b("plus")}${s.inputs.add}</button>
    </form>
    ${j(s.inputs.sample,r=>t.setSample(e,r[0]),{accept:Ie})}
    ${t.answers.samples[e]?w(s.inputs.dropSample,()=>t.setSample(e)):c}
  </div>`}var De={missing:"warning",guessed:"dash",supplied:"right"};function $e(e,t){let{say:s}=t,{needs:n,obstacle:r,rows:o}=e,i=u`<section>
    <h2>${s.needs.heading}</h2>
    <ul class="needs">${k(n,({id:l})=>l,l=>He(l,t))}</ul>
  </section>`;return u`${n.length?i:c}
    ${r?Ye(r,t):c}
    ${!r&&o===0?u`<p class="notice">${s.needs.noRows}</p>`:c}
    ${e.parents.length||e.notes.length?u`<div>${We(e,t)}${Ke(e,t)}</div>`:c}`}function He({id:e,kind:t,name:s,state:n,value:r},{session:o,say:i}){let l=o.answers.needs[e]??r,a=`${i.needs.kinds[t]} ${s}`,p=t==="macro"?u`<lookback-editor label=${a} .value=${l}
          @lookback-input=${({detail:d})=>o.supply(e,d)}></lookback-editor>`:u`<input aria-label=${a} .value=${l} autocapitalize="off" spellcheck="false"
          @input=${d=>o.supply(e,_(d))} />`;return u`<li class=${n}>
    <p><span class="muted">${i.needs.kinds[t]}</span> <code>${s}</code>
      <span class="state small">${b(De[n])} ${i.needs.states[n]}</span></p>
    <div class="row">
      ${p}
      ${n==="missing"?w(l?i.needs.accept:i.needs.none,()=>o.supply(e,l)):c}
    </div>
    <p class="muted small">${s==="unique_key"?i.needs.key:i.needs.hints[t]}</p>
  </li>`}function Ye({code:e,problem:t,parent:s},{session:n,say:r}){let o=e==="fails"&&t?.unsupported?r.needs.unsupported:r.needs.obstacles[e];return u`<div class="notice obstacle" role="status">
    <p>${o}</p>
    ${t&&e==="fails"?R(t.message):c}
    ${s?w(r.needs.cut(s),()=>n.cutAt(s,!0)):c}
    ${e==="not-incremental"?u`<p><code>{{ config(materialized='incremental') }}</code></p>`:c}
  </div>`}function We({parents:e},{session:t,say:s}){return e.length===0?c:u`<details>
    <summary>${s.needs.parents(e.length)}</summary>
    <p class="muted small">${s.needs.parentsHint}</p>
    ${k(e,({name:n})=>n,({name:n,as_input:r})=>u`<label class="row tick">
        <input type="checkbox" .checked=${!r} @change=${()=>t.cutAt(n,!r)} /><code>${n}</code>
      </label>`)}
  </details>`}function Ke({notes:e},{say:t}){if(e.length===0)return c;let s=([n,r])=>{let o=e.filter(i=>i.code===n).map(({subject:i})=>i);return o.length?u`<li>${r} <code>${o.join(", ")}</code></li>`:c};return u`<details>
    <summary>${t.needs.departures(e.length)}</summary>
    <ul class="sentences">${F(t.needs.notes).map(s)}</ul>
  </details>`}function ke({repairs:e,status:t,complete:s},n){let{say:r}=n;return t!=="broken"||!s&&e.length===0?c:u`<section class="repairs">
    <h2>${r.repairs.heading}</h2>
    ${e.length?e.map((o,i)=>Xe(o,i+1,n)):u`<p class="muted">${r.repairs.none}</p>`}
  </section>`}function Xe(e,t,{session:s,say:n,format:r}){let o=r.list(e.kinds.map(a=>n.repairs.kinds[a])),i=a=>/^(--- |\+\+\+ |@@)/.test(a)?u`<span class="muted">${a}</span>`:a.startsWith("\\")?c:a.startsWith("+")?u`<ins>${a}</ins>`:a.startsWith("-")?u`<del>${a}</del>`:u`<span>${a}</span>`,l=Qe(e,s);return u`<div class="repair">
    <p>${n.repairs.survives(o,n.verdict.histories(e.histories,r.number(e.histories)))}</p>
    <pre class="diff" tabindex="0" role="region" aria-label=${n.repairs.diff(t)}>${e.diff.trimEnd().split(`
`).map(i)}</pre>
    ${l?w(n.repairs.apply,()=>s.change(l)):c}
  </div>`}function Qe({files:e},t){return Object.keys(e).every(s=>t.scenario?.[s]===t.textOf(s))?e:void 0}var Se=`{{ config(materialized='incremental', unique_key='payment_id') }}

select
    payment_id,
    zeroifnull(amount) as amount,
    updated_at,
    _loaded_at
from {{ source('billing', 'payments') }}

{% if is_incremental() %}
where updated_at >= (select dateadd(day, -3, max(updated_at)) from {{ this }})
{% endif %}
`;var xe={duckdb:"DuckDB",snowflake:"Snowflake",bigquery:"BigQuery",postgres:"PostgreSQL",redshift:"Redshift"},je=["duckdb","snowflake","bigquery"];function Te(e){let{session:t,say:s}=e,n=l=>t.open(I(l)),{project:r,adoption:o,refusal:i}=t;return u`<header>
      <h1>${s.title}</h1>
      <p class="muted">${s.lead}</p>
    </header>
    <section class="bring">
      ${r===void 0?c:Ge(r,e)}
      ${r===void 0||o?Je(e):c}
      <p class="row">
        ${t.text.trim()||r!==void 0?c:w(s.start.example,()=>t.paste(Se,"payments"))}
        ${j(s.start.folder,n,{folder:!0})}
        ${j(s.start.file,n,{accept:".zip,.sql"})}
        <span class="muted small">${s.start.drop}</span>
        <span class="muted small reading" role="status">${t.reading?s.start.reading:""}</span>
      </p>
      ${i?u`<p class="notice" role="alert">${s.start.refusals[i]}</p>`:c}
      ${o?Ze(o,e):c}
    </section>`}function Ge(e,{session:t,say:s}){let{models:n=[],model:r=""}=t.adoption??{},o=(n.includes(r)?n:[r,...n]).map(i=>[i,i]);return u`<div class="fields">
    ${t.adoption?v(s.start.model,o,r,i=>t.choose(i)):c}
    <p class="row opened"><code>${e}</code>${w(s.start.close,()=>t.paste(""))}</p>
  </div>`}function Je({session:e,say:t}){let s=e.reading?void 0:e.adoption?.obstacle?.problem,n=s?.line&&s.file===e.path?[{line:s.line,message:s.message}]:[];return J(e.path,u`<lookback-editor class="model" label=${t.start.editor} placeholder=${t.start.placeholder}
      .value=${e.text} .marks=${n}
      @lookback-input=${({detail:r})=>e.write(r)}></lookback-editor>`)}function Ze({adapter:e},{session:t,say:s,format:n}){let r=je.map(l=>[l,xe[l]??l]),o=xe[e.warehouse]??e.warehouse,i=[e.evidence.length?s.start.suggests(n.list(e.evidence.slice(0,3)),o):"",e.guessed&&!e.evidence.length?s.start.noClue:"",je.includes(e.warehouse)?"":s.start.borrowed(o),e.name==="duckdb"?"":s.start.imitated];return u`<div class="fields adapter">
    ${v(s.start.adapter,r,e.name,l=>t.answer({adapter:l}))}
    <p class="muted small">${i.join(" ")}</p>
  </div>`}function Ae(e,t){let{say:s,format:n,session:r}=t,{plan:o,status:i,histories:l,verdicts:a,set_aside:p}=e,d=a.find(({fault:g})=>g===e.smallest)?.history,[h,f]=d?["wrong",s.verdict.broken(o.model,s.verdict.size(d.rows,d.runs))]:i==="survived"?["right",s.verdict.survived(o.model,s.verdict.histories(l,n.number(l)))]:["warning",s.verdict.inconclusive(o.model)],$=p.message?s.verdict.allFailed:p.order_dependent?s.verdict.allUnordered:p.empty?s.verdict.allEmpty:"",m=[!e.complete&&!r.search.progress&&s.verdict.stopped,i==="survived"&&s.verdict.noProof,i==="inconclusive"&&$,s.verdict.bounds(T(o.run_every_seconds,n),T(o.max_late_seconds,n)),e.clock_columns.length>0&&s.verdict.clock(n.list(e.clock_columns)),e.order_dependent&&s.verdict.unordered(n.list(e.order_dependent)),p.failed>0&&i!=="inconclusive"&&s.verdict.setAside(n.number(p.failed))];return u`<section class="verdict">
    <h2 tabindex="-1">${b(h)}<span role="status">${f}</span></h2>
    <p class="muted">${m.filter(Boolean).join(" ")}</p>
    ${p.message?u`<div class="notice">${R(p.message)}</div>`:c}
    <table class="verdicts" aria-label=${s.verdict.table}>
      <thead><tr><th scope="col">${s.verdict.fault}</th><th scope="col">${s.verdict.outcome}</th></tr></thead>
      <tbody>${a.map(g=>et(g,t))}</tbody>
    </table>
  </section>`}function et(e,t){let{say:s,session:n}=t,[[r,o],[i]]=[tt(e,t),s.faults.names[e.fault]],l=n.search.shown===e.fault,a=u`<button class="button" aria-pressed=${l} aria-label=${s.verdict.showOf(i)}
    @click=${()=>n.search.show(e.fault)}>${s.verdict.show}</button>`;return u`<tr class=${e.status}>
    <th scope="row">${i}</th>
    <td><div class="outcome"><p>${b(r)}<span>${o}</span></p>${e.history?a:c}</div></td>
  </tr>`}function tt({status:e,history:t,needs:s,reached:n,histories:r},{say:o,format:i}){if(t)return["wrong",o.verdict.brokenBy(o.verdict.size(t.rows,t.runs),t.symptom)];if(s)return["dash",o.faults.needs[s]];if(e==="masked")return["dash",o.verdict.masked];if(e==="untested")return["warning",o.verdict.untested];let l=o.verdict.survivedSome(o.verdict.histories(r,i.number(r)));return n?["right",l]:["warning",`${l} ${o.verdict.unreached}`]}var st={en:ce,fr:pe},Ce=["dragover","dragleave","drop"],B=class extends D{static{this.styles=fe}#e=new Y(this);#r=new P(()=>this.requestUpdate());#s=!1;#t=!1;connectedCallback(){super.connectedCallback(),X("full");for(let t of Ce)addEventListener(t,this.#n,!0)}disconnectedCallback(){super.disconnectedCallback();for(let t of Ce)removeEventListener(t,this.#n,!0)}#n=t=>{this.hidden||!t.dataTransfer?.types.includes("Files")||(t.preventDefault(),t.stopPropagation(),this.#s=t.type==="dragover",t.type==="drop"&&this.#r.open(le(t.dataTransfer)),this.requestUpdate())};render(){let[t,s]=[this.#r,this.#e.value],n={session:t,say:st[s],format:H(s)},{adoption:r,search:o}=t,{plan:i,report:l}=o,a=(p,d)=>p?Q(p,K[s],d):c;return u`<div class="page ${this.#s?"dropping":""}" aria-busy=${t.reading}>
      ${Te(n)}
      ${a(t.failure,()=>t.read())}
      ${r?$e(r,n):c}
      ${r?.inputs.length?ye(r,n):c}
      ${i&&r?.files?[ge(i,n),be(n)]:c}
      ${a(o.failure,()=>t.read())}
      ${l?[Ae(l,n),ve(l,n),ke(l,n)]:c}
    </div>`}updated(){let t=this.renderRoot.querySelector(".verdict h2");t&&!this.#t&&this.shadowRoot?.activeElement?.closest(".launcher")&&(t.focus({preventScroll:!0}),this.renderRoot.querySelector(".launcher")?.scrollIntoView({block:"start"})),this.#t=t!==null}};customElements.define("lookback-model",B);export{B as LookbackModel};
