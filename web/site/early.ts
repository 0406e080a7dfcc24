// The engine is nearly all of the first screen's download, so it does not wait for the scripts that will ask for it.
// An address with a fragment may lead to a section that needs the other build.

if (!location.hash) {
  const href = new URL("core.wasm", import.meta.url).href;
  const preload = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
  document.head.append(Object.assign(document.createElement("link"), preload));
}
