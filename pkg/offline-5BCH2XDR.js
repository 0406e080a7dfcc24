import{a as y,b as g,c as k,d as $,e as S,f as x,p as P}from"./chunk-TTMWPJTV.js";import{a as b}from"./chunk-QPISMVTI.js";import"./chunk-2J47TH5A.js";import{c as h,e as p}from"./chunk-6MXTI35S.js";import{c as w}from"./chunk-SXONHF7C.js";import"./chunk-DUWL2PS5.js";function s(e){return e.replace(/[&<>"']/g,n=>`&#${n.charCodeAt(0)};`)}var E=["offline.js","full.worker.js","full.wasm","licenses.txt"],j=["default-src 'none'","script-src 'unsafe-inline' 'wasm-unsafe-eval'","style-src 'unsafe-inline'","worker-src blob:","img-src data: blob:"].join("; "),v=`
  window.readEmbeddedFile = async (path) => {
    const holder = [...document.querySelectorAll("script[data-file]")].find((script) => script.dataset.file === path);
    if (!holder) return undefined;
    const binary = atob(holder.text);
    const gzipped = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
    const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  };
  const text = new TextDecoder().decode(await readEmbeddedFile("${E[0]}"));
  document.head.append(Object.assign(document.createElement("script"), { type: "module", text }));
`;async function C(e,n,{chosen:a=!1}={}){let o=e.flatMap(({lesson:t})=>t??[]),u=[...g(o)],f=await Promise.all([...E.map(async t=>d(t,await n(t))),...e.map(({name:t,packed:m})=>d(`lessons/${t}.json`,m)),...u.map(([t,m])=>d(t,m))]),r=e.find(({lesson:t})=>t),l=e.filter(t=>t===r||!t.lesson).map(({name:t})=>`<lookback-lab lesson="${s(t)}" layout="page"></lookback-lab>`),c=o.length===1?`lessons/${r?.name}`:"lessons",i=a&&o.length===e.length?` data-opens="${s(c)}"`:"";return`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="${j}">
<link rel="icon" href="data:,">
<title>Lookback</title>
<main data-course="${o.length>0?y:""}"${i}>
${l.join(`
`)}
</main>
<noscript>This page needs JavaScript. If this is a preview, save the file and open it in a browser.</noscript>
${f.join(`
`)}
<script type="module">${v}<\/script>
</html>
`}async function d(e,n){let a=new Blob([n]).stream().pipeThrough(new CompressionStream("gzip")),o=new Uint8Array(await new Response(a).arrayBuffer());return`<script type="application/gzip" data-file="${s(e)}">${h(o)}<\/script>`}async function M(e){let n=document.querySelector("main")?.dataset.course;return P(e.edits??{})&&(n||!e.src)?A(await $(),{solutions:!0}):B([{name:e.lesson??"scenario",packed:p(await b(e))}])}async function A(e,n){let a=async o=>{let{material:u,figure:f,...r}=o,[l,c]=await Promise.all([x(o),S(o)]),i={described:r,material:c};return{name:o.name,packed:p(l),lesson:n.solutions?i:k(i)}};return B(await Promise.all(e.map(a)),n.chosen)}async function B(e,n){let a=await C(e,o=>w(new URL(o,import.meta.url)),{chosen:n});return new Blob([a],{type:"text/html"})}export{M as offlineCopyOf,A as offlineLessons};
