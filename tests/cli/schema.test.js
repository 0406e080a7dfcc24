// The JSON Schema, against the engine's reader.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { parse, stringify } from "yaml";
import { readFolder } from "../../lib/node/folder.js";
import { ROOT, RUNTIME } from "../support/runtime.js";

process.env.LOOKBACK_RUNTIME = RUNTIME;
const { play } = await import("lookback");

const schema = JSON.parse(readFileSync(join(ROOT, "schema/scenario.schema.json"), "utf8"));
const validate = new Ajv({ allowUnionTypes: true }).compile(schema);
const starter = await readFolder(join(ROOT, "lib/cli/starter"));

/** Where each map of the schema is, in the sample. */
const PLACES = {
  root: (scenario) => scenario,
  focus: (scenario) => scenario.focus,
  control: (scenario) => scenario.controls[0],
  range: (scenario) => scenario.controls[0].range,
  figure: (scenario) => scenario.figures[0],
  shown: (scenario) => scenario.show[0],
  step: (scenario) => scenario.steps[0],
  load: (scenario) => scenario.steps[0].load,
  check: (scenario) => scenario.steps[0].checks[0],
  assertion: (scenario) => scenario.steps[0].checks[0].expect,
};
const MAPS = Object.entries({ root: schema, ...schema.definitions }).filter(([, map]) => map.properties);

/** The starter, with a change in one of its maps. */
function sample(name, change) {
  const scenario = { ...parse(starter["scenario.yml"].toString()), show: [{ label: "One", sql: "select 1" }] };
  change(PLACES[name](scenario));
  return scenario;
}

/** What the engine has against a scenario, if anything. */
function objection(scenario) {
  return play({ ...starter, "scenario.yml": stringify(scenario) }).then(
    () => undefined,
    (error) => error.problem.message,
  );
}

for (const [name, { properties }] of MAPS) {
  test(`${name}: the schema and the engine know the same keys`, async () => {
    const scenario = sample(name, (map) => Object.assign(map, { zzzzzzzzzzzz: 1 }));
    assert.equal(validate(scenario), false);
    const keys = /the keys here are (.+)/.exec(await objection(scenario))[1].match(/\w+/g);
    assert.deepEqual(keys.sort(), Object.keys(properties).sort());
  });

  test(`${name}: they agree on which keys are required, and on the choices`, async () => {
    const { required = [] } = name === "root" ? schema : schema.definitions[name];
    for (const key of Object.keys(properties)) {
      const without = sample(name, (map) => delete map[key]);
      if (required.includes(key)) assert.ok(await objection(without), `the engine does without ${key}`);
      else if (!validate(without)) assert.ok(await objection(without), `only the schema needs ${key}`);
      else assert.doesNotMatch((await objection(without)) ?? "", new RegExp(`(needs|missing).*\`${key}\``));

      for (const choice of properties[key].enum ?? []) {
        const chosen = sample(name, (map) => {
          if (name === "assertion") for (const own of Object.keys(map)) delete map[own];
          Object.assign(map, { equals: { table: "payments" }, status: { node: "payments" } }[key], { [key]: choice });
        });
        if (choice === "merge") chosen.steps[0].load.key = "payment_id";
        chosen.steps[0].reference = "payment_id\n1\n2\n";
        assert.ok(validate(chosen), `${key}: ${choice}`);
        assert.equal(await objection(chosen), undefined);
      }
    }
  });
}

for (const folder of ["lessons", "lib/cli/starter", "tests/conformance"]) {
  const paths = readdirSync(join(ROOT, folder), { recursive: true }).filter((path) => path.endsWith("scenario.yml"));
  assert.ok(paths.length > 0, `${folder} holds no scenario`);
  for (const file of paths.map((path) => join(folder, path))) {
    test(`${file} is valid`, () => {
      const valid = validate(parse(readFileSync(join(ROOT, file), "utf8"), { merge: true }));
      assert.ok(valid, JSON.stringify(validate.errors));
    });
  }
}
