import{a,b}from"./chunk-MB6HBJUY.js";import"./chunk-KWNP6FZI.js";import"./chunk-JBJT73JF.js";import"./chunk-JJB2ZYUT.js";export{b as textOf,a as withTexts};
