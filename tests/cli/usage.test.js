import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { lookback, scratch, succeeded } from "../support/cli.js";
import { ROOT } from "../support/runtime.js";

test("every command is in the help and in the manual", () => {
  const overview = succeeded(lookback(["--help"]));
  const manual = readFileSync(join(ROOT, "docs/cli.md"), "utf8");
  for (const name of readdirSync(join(ROOT, "lib/cli/commands")).map((file) => basename(file, ".js"))) {
    assert.match(overview, new RegExp(`^  ${name} +\\w`, "m"));
    const [, usage] = /^Usage: (.+)$/m.exec(succeeded(lookback([name, "--help"])));
    assert.ok(usage.startsWith(`lookback ${name}`));
    assert.ok(manual.includes(`lookback ${name}`), `docs/cli.md lacks ${name}`);
  }
});

test("--version prints the package's", () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  assert.equal(succeeded(lookback(["--version"])), `${version}\n`);
});

for (const [line, message] of [
  ["", /Usage: lookback COMMAND/],
  ["paly orders", /Unknown command "paly"\. Did you mean "play"\?/],
  ["play", /Missing SCENARIO.*\n\nUsage: lookback play SCENARIO/],
  ["play orders --jsno", /Unknown option --jsno\. Did you mean "--json"\?/],
  ["play orders --constructor", /Unknown option --constructor/],
  ["play orders --vars", /--vars needs a value/],
  ["play orders --vars --json", /--vars needs a value/],
  ["play orders --json=yes", /--json takes no value/],
  ["play orders --tables a --tables b", /--tables is given twice/],
  ["play orders --vars {a: 1}", /Unexpected argument "1}"\. Quote/],
  ["play orders --vars [", /vars/],
  ["play orders --tables orders_unsfe", /orders_unsfe/],
  ["play ordres", /no folder, file or lesson called "ordres"\. Did you mean "orders"\?/],
  ["play empty", /has no scenario\.yml/],
  ["play other", /Rename its scenario\.yaml/],
  ["play notes.txt", /notes\.txt is not a packed scenario/],
  ["check --output empty", /empty is a folder/],
  ["check --output notes.txt/report.json", /notes\.txt.*: not a directory/],
  ["pack orders", /Missing --out DIR/],
  ["pack orders --out notes.txt", /notes\.txt is a file/],
  ["bundle --out class.pdf", /must end in \.html/],
  ["bundle orders orders --out a.html", /Two of the scenarios are called "orders"/],
  ["serve --port http", /--port takes a number/],
]) {
  test(`lookback ${line}: exit status 2, with the way forward`, (t) => {
    const cwd = scratch(t, { "empty/a.sql": "", "other/scenario.yaml": "", "notes.txt": "hello" });
    const { status, stdout, stderr } = lookback(line.split(" ").filter(Boolean), { cwd });
    assert.match(stderr, message);
    assert.deepEqual([status, stdout], [2, ""]);
  });
}
