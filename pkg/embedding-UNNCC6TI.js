import{a}from"./chunk-ZLBNWZCG.js";import"./chunk-ISX7XBW7.js";import"./chunk-H2L3ODRS.js";import"./chunk-CYRGY5EE.js";export{a as snippets};
