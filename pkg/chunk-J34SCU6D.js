import{c as A,e as o,f as u,g as v}from"./chunk-HUFLUWN3.js";var n={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},T=e=>(...t)=>({_$litDirective$:e,values:t}),c=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,i,s){this._$Ct=t,this._$AM=i,this._$Ci=s}_$AS(t,i){return this.update(t,i)}update(t,i){return this.render(...i)}};var{I:f}=v,d=e=>e;var _=e=>e.strings===void 0,M=()=>document.createComment(""),B=(e,t,i)=>{let s=e._$AA.parentNode,a=t===void 0?e._$AB:t._$AA;if(i===void 0){let l=s.insertBefore(M(),a),p=s.insertBefore(M(),a);i=new f(l,p,e,e.options)}else{let l=i._$AB.nextSibling,p=i._$AM,$=p!==e;if($){let r;i._$AQ?.(e),i._$AM=e,i._$AP!==void 0&&(r=e._$AU)!==p._$AU&&i._$AP(r)}if(l!==a||$){let r=i._$AA;for(;r!==l;){let h=d(r).nextSibling;d(s).insertBefore(r,a),r=h}}}return i},P=(e,t,i=e)=>(e._$AI(t,i),e),E={},m=(e,t=E)=>e._$AH=t,x=e=>e._$AH,L=e=>{e._$AR(),e._$AA.remove()};var O=T(class extends c{constructor(e){if(super(e),e.type!==n.PROPERTY&&e.type!==n.ATTRIBUTE&&e.type!==n.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!_(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===o||t===u)return t;let i=e.element,s=e.name;if(e.type===n.PROPERTY){if(t===i[s])return o}else if(e.type===n.BOOLEAN_ATTRIBUTE){if(!!t===i.hasAttribute(s))return o}else if(e.type===n.ATTRIBUTE&&i.getAttribute(s)===t+"")return o;return m(e),t}});var R={right:"M3 8.5l3.5 3.5L13 4.5",wrong:"M4 4l8 8M12 4l-8 8",warning:"M8 3v6M8 12.5v.5",question:"M5.3 5.6a2.7 2.7 0 114.2 2.2C8.5 8.4 8 8.9 8 9.8M8 12.5v.5",half:"M8 2.5a5.5 5.5 0 100 11 5.5 5.5 0 000-11v11M6.3 3v10M4.6 4v8",stop:"M8 2.5a5.5 5.5 0 100 11 5.5 5.5 0 000-11M5.5 8h5",plus:"M8 3.5v9M3.5 8h9",swap:"M3 5.5h10L10.5 3M13 10.5H3L5.5 13",dash:"M4.5 8h7",down:"M8 3v10M4 9l4 4 4-4",chevron:"M4 6l4 4 4-4",download:"M8 2v8M4.5 7L8 10.5 11.5 7M3 13.5h10",link:"M6.5 9.5l3-3M7.5 4l.8-.8a3.2 3.2 0 014.5 4.5l-.8.8M8.5 12l-.8.8a3.2 3.2 0 01-4.5-4.5l.8-.8",code:"M5.5 4L1.5 8l4 4M10.5 4l4 4-4 4"};function V(e){return A`<svg class="icon ${e}" viewBox="0 0 16 16" aria-hidden="true"><path d=${R[e]} /></svg>`}export{n as a,T as b,c,B as d,P as e,m as f,x as g,L as h,O as i,V as j};
/*! Bundled license information:

lit-html/directive.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
