import{b as c,e as u,f as g}from"./chunk-PFH7T4RG.js";import{a as s,c as e,f as o,h as m}from"./chunk-HUFLUWN3.js";var b={en:"Cancel",fr:"Annuler"},f=s`
  ${g}
  dialog {
    ${u} width: min(28rem, 100vw - 1.5rem); max-width: none; padding: clamp(1rem, 4vw, 1.7rem);
    border: 1px solid var(--line); border-radius: 0.9rem; background: var(--paper); color: var(--ink);
    box-shadow: 0 1.5rem 4rem #0003; overflow-wrap: anywhere;
  }
  dialog::backdrop { background: #0006; }
  form { display: grid; gap: 0.9em; }
  h2 { font-size: 1.2em; font-weight: 600; letter-spacing: -0.015em; }
  ul { padding-left: 1.2em; }
  .buttons { display: flex; flex-wrap: wrap; justify-content: end; gap: 0.6em; margin-top: 0.4em; }
  .button { min-height: 2.75em; }
  .button[value="yes"] { border-color: var(--accent); background: var(--accent); color: var(--paper); }
`;function $({heading:p,text:r,items:l=[],caution:i,confirm:h}){let d=document.body.appendChild(document.createElement("div")),t=d.attachShadow({mode:"open"});t.adoptedStyleSheets=[f.styleSheet],m(e`<dialog role="alertdialog" aria-labelledby="heading" closedby="any">
      <form method="dialog">
        <h2 id="heading">${p}</h2>
        ${r?e`<p>${r}</p>`:o}
        ${l.length>0?e`<ul>${l.map(a=>e`<li>${a}</li>`)}</ul>`:o}
        ${i?e`<p class="muted">${i}</p>`:o}
        <div class="buttons">
          <button class="button" autofocus>${b[c(document.documentElement.lang)??"en"]}</button>
          <button class="button" value="yes">${h}</button>
        </div>
      </form>
    </dialog>`,t);let n=t.querySelector("dialog");return n.showModal(),new Promise(a=>{n.addEventListener("close",()=>{d.remove(),a(n.returnValue==="yes")})})}export{$ as a};
