import{a,b,c}from"./chunk-IUXIRYR3.js";import"./chunk-YMZOJ5MS.js";export{c as deleteFiles,b as getFiles,a as putFiles};
