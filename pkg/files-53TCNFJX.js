import{a,b,c}from"./chunk-LRGB7XCG.js";import"./chunk-NJPCJUCY.js";export{c as deleteFiles,b as getFiles,a as putFiles};
