// Stands in for the wasm's glue, to misbehave in ways that no input makes the real engine do.

let report;
let trapped = false;
let alive = 0;

export default async function init() {}
export function initSync() {}

export function blameForTrap() {}

export function onPanic(callback) {
  report = callback;
}

export class Lab {
  constructor(files) {
    this.name = files.name;
    alive++;
  }

  view({ act }) {
    if (trapped) throw new Error("used after a trap");
    while (act === "spin");
    if (act === "refuse") throw { message: "no such key", file: "scenario.yml", line: 3, unsupported: false };
    if (act === "panic") {
      trapped = true;
      report("index out of bounds");
      throw new WebAssembly.RuntimeError("unreachable");
    }
    return { name: this.name, alive };
  }

  play({ vars }) {
    return this.view({ act: vars });
  }

  free() {
    if (trapped) throw new Error("still borrowed");
    alive--;
  }
}
