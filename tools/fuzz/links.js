// Opens share links that were damaged, or made from damaged JSON: `node tools/fuzz/links.js [SECONDS] [SEED]`.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { buildSync } from "esbuild";
import { withLab } from "../../lib/node/engine.js";
import { readFolder } from "../../lib/node/folder.js";
import { ROOT } from "../../lib/node/paths.js";

const [seconds = 600, seed = 1] = process.argv.slice(2).map(Number);
/** Playing costs as much as opening hundreds of links. */
const PLAY_EVERY = 100;
const PIECES =
  String.raw`null true -1 0.5 1e999 [] {} "" " , : { } [ ] \ \ud800 \u0000 % %20 %0A . = v1. v2. v0. é 😀 ../
  "__proto__":"x", "constructor":null, "step":-7, "vars":{"":""}, "edits":{"scenario.yml":null}, "lang":"toString",`.split(
    /\s+/,
  );

const bundle = buildSync({
  entryPoints: [join(ROOT, "web/element/link.ts")],
  bundle: true,
  format: "esm",
  write: false,
});
const { decodeLink, encodeLink, LinkError } = await import(
  `data:text/javascript,${encodeURIComponent(bundle.outputFiles[0]?.text ?? "")}`
);

let generator = seed;
/** @param {number} bound */
function below(bound) {
  generator = (generator * 48_271) % 2_147_483_647;
  return generator % bound;
}

/**
 * @template Item
 * @param {Item[]} items
 */
function pick(items) {
  return /** @type {Item} */ (items[below(items.length)]);
}

/**
 * @param {string} text
 * @returns {string}
 */
function mutated(text) {
  // Short texts and starts, where the structure is, get more than their share.
  const at = below(1 + (below(2) ? text.length : Math.min(text.length, 80)));
  const from = below(text.length + 1);
  const piece = pick([pick(PIECES), "", String.fromCharCode(below(128)), text.slice(from, from + below(40))]);
  const copies = below(100) ? 1 : below(100_000);
  const result = text.slice(0, at) + piece.repeat(copies) + text.slice(at + pick([0, 0, 1, below(20)]));
  return copies > 1 || below(2) ? result : mutated(result);
}

const lessons = await Promise.all(
  readdirSync(join(ROOT, "lessons")).map(async (lesson) => ({
    lesson,
    files: await readFolder(join(ROOT, "lessons", lesson)),
  })),
);

/** A link gives a state or a `LinkError`, and nothing else. */
const opened = (/** @type {string} */ fragment) =>
  decodeLink(fragment).catch((/** @type {Error} */ error) => assert.ok(error instanceof LinkError, error));

const counts = { links: 0, opened: 0, played: 0 };
for (const end = Date.now() + seconds * 1000; Date.now() < end; counts.links += 2) {
  const { lesson, files } = pick(lessons);
  const path = pick(Object.keys(files));
  const vars = Object.fromEntries(
    [...String(files["scenario.yml"]).matchAll(/\bvar: (\w+)/g)].map(([, name]) => [name, "1"]),
  );
  const json = mutated(JSON.stringify({ lesson, step: 2, lang: "fr", vars, edits: { [path]: String(files[path]) } }));
  const fragment = `v1.${deflateSync(json).toString("base64url")}`;
  try {
    const state = await opened(fragment);
    const altered = await opened(mutated(fragment));
    if (altered) assert.deepEqual(altered, state, "an altered link opened as something else");
    if (!state) continue;
    assert.deepEqual(await decodeLink(await encodeLink(state)), state);
    if (counts.opened++ % PLAY_EVERY > 0) continue;
    counts.played++;
    const edited = Object.fromEntries(Object.entries({ ...files, ...state.edits }).filter(([, file]) => file !== null));
    await withLab(edited, (lab) => lab.view(state.vars ?? {})).catch((error) =>
      assert.equal(error.code, "scenario", error),
    );
  } catch (error) {
    console.error(`After ${counts.links} links of seed ${seed}: #${fragment}`);
    throw error;
  }
}
console.log(counts);
