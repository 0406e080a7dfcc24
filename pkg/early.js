if(!location.hash){let e={rel:"preload",as:"fetch",crossOrigin:"anonymous",href:new URL("core.wasm",import.meta.url).href};document.head.append(Object.assign(document.createElement("link"),e))}
