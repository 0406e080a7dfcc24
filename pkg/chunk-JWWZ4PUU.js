import{d as i,o as n}from"./chunk-CZDUE5D2.js";function*p(t,r){let s=typeof r=="function";if(t!==void 0){let e=-1;for(let o of t)e>-1&&(yield s?r(e):r),e++,yield o}}function b({causes:t},r,s){return t.filter(i).map(e=>c("",e,r,s))}function d({expired:t},r,s){let[e,o]=[s.say.causes,f(r,s)];return[t?.lost?n(e.lost(t,o)):"",t?.at_risk?n(e.atRisk(t,o)):""]}function c(t,r,s,e){let o=e.say.causes,[a=[],...u]=o.describe(r,f(s,e));return n(i(r)?a:o.because([{markup:t}],a),...u)}function f(t,{format:r}){return s=>[r.time(s??"null",t)]}export{p as a,b,d as c,c as d};
/*! Bundled license information:

lit-html/directives/join.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
