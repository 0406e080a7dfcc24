import{a,b}from"./chunk-5XJC6XNV.js";import"./chunk-PZFET2M2.js";import"./chunk-7TWW4MNJ.js";import"./chunk-JJB2ZYUT.js";export{b as textOf,a as withTexts};
