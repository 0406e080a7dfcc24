// The layout of the Rust code. Cargo already keeps crates from importing one another in circles.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/runtime.js";

const MOST_LINES = 9000;

function sources(crate) {
  const folder = join(ROOT, "crates", crate, "src");
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".rs"));
  return paths.map((path) => ({ parts: path.split(sep), text: readFileSync(join(folder, path), "utf8") }));
}

/** `a::{b, c::{d, e}}` gives `a::b`, `a::c::d` and `a::c::e`. */
function expand(tree) {
  const innermost = /([\w:]*)\{([^{}]*)\}/;
  let flat = tree.replace(/ as \w+/g, "").replace(/\s/g, "");
  while (innermost.test(flat)) flat = flat.replace(innermost, (_, head, list) => list.replace(/[^,]+/g, `${head}$&`));
  return flat.split(",").filter(Boolean);
}

function pathsIn(text) {
  const code = text.split("#[cfg(test)]\nmod tests")[0].replace(/\/\/.*/g, "");
  const used = [...code.matchAll(/\buse ([^;]+);/g)].flatMap(([, tree]) => expand(tree));
  return [...used, ...(code.match(/\b(crate|super)(::\w+)+/g) ?? [])].map((path) => path.split("::"));
}

/** For each top-level module, the others that it names, each with one such name. A name that lib.rs exports again counts for its module. */
function imports(crate) {
  const files = sources(crate);
  const moduleOf = ({ parts }) => parts[0].replace(".rs", "");
  const graph = new Map(files.map((file) => [moduleOf(file), new Map()]));
  const homes = new Map([...graph.keys()].map((name) => [name, name]));
  const root = files.find((file) => moduleOf(file) === "lib").text;
  for (const path of pathsIn(root)) {
    if (graph.has(path[0]) && path.at(-1) !== "*") homes.set(path.at(-1), path[0]);
  }
  for (const file of files) {
    const depth = file.parts.length - (["mod.rs", "lib.rs"].includes(file.parts.at(-1)) ? 1 : 0);
    const own = graph.get(moduleOf(file));
    for (const path of pathsIn(file.text)) {
      const start = path[0] === "crate" ? 1 : path.lastIndexOf("super") + 1;
      if (path[0] !== "crate" && (start === 0 || start < depth)) continue;
      if (homes.has(path[start])) own.set(homes.get(path[start]), `${file.parts.join("/")}: ${path.join("::")}`);
    }
    own.delete(moduleOf(file));
  }
  return graph;
}

/** The imports that lie on a circle. */
function circles(graph) {
  const reaches = (from, to, seen = new Set([from])) =>
    [...graph.get(from).keys()].some((next) => next === to || (!seen.has(next) && reaches(next, to, seen.add(next))));
  return [...graph].flatMap(([from, uses]) => [...uses].filter(([to]) => reaches(to, from)).map(([, how]) => how));
}

test("a circle is found through braces and through a third module", () => {
  assert.deepEqual(expand("a::{b as x, c::{d, e},}"), ["a::b", "a::c::d", "a::c::e"]);
  const edges = { a: [["b", "a → b"]], b: [["c", "b → c"]], c: [["a", "c → a"]], d: [["a", "d → a"]] };
  const graph = new Map(Object.entries(edges).map(([name, uses]) => [name, new Map(uses)]));
  assert.deepEqual(circles(graph), ["a → b", "b → c", "c → a"]);
});

for (const crate of readdirSync(join(ROOT, "crates"))) {
  test(`the top-level modules of ${crate} form no circle`, () => assert.deepEqual(circles(imports(crate)), []));

  if (crate === "sql") continue;
  test(`${crate} has at most ${MOST_LINES} lines`, () => {
    const lines = sources(crate).reduce((sum, { text }) => sum + text.split("\n").length, 0);
    assert.ok(lines <= MOST_LINES, `it has ${lines}: move one of its jobs to a crate of its own`);
  });
}
