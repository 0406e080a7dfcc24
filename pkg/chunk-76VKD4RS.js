import{a as m}from"./chunk-2J47TH5A.js";import{a as i}from"./chunk-DUWL2PS5.js";import{c as p,f as c,h as u,j as l}from"./chunk-BF25XGF7.js";import{c as t,f as a}from"./chunk-HUFLUWN3.js";var $={en:p,fr:c};function b(e){let r=e instanceof Error?e.message:String(e);return e instanceof m?{code:"attribute",message:r}:e instanceof i&&e.code!=="cancelled"?{code:e.code,message:r}:{code:"panic",message:r}}function L(e,{failure:r},s){let{code:o,message:f}=b(e),{directive:n,problem:d}=e instanceof i?e:{},g=o==="download"||o==="panic";return t`<div class="notice failure" role="alert">
    <p>${d?.unsupported?r.unsupported:r[o]}</p>
    ${n?t`<p>${r.directive(l(n))}</p>`:u(f)}
    ${g&&s?t`<button class="button" @click=${s}>${r.retry}</button>`:a}
  </div>`}export{$ as a,b,L as c};
