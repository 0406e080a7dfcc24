import{a,b}from"./chunk-LDZXTQXN.js";import"./chunk-GR4CP2HQ.js";import"./chunk-SXONHF7C.js";import"./chunk-DUWL2PS5.js";export{b as textOf,a as withTexts};
