import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { lookback, scratch, starter, succeeded, writeFiles } from "../support/cli.js";

function newLesson(t) {
  const folder = join(scratch(t), "late");
  assert.match(succeeded(lookback(["init", "--lesson", folder])), /lookback check \S+ --lesson/);
  return folder;
}

const textOf = (folder, path) => readFileSync(join(folder, path), "utf8");

test("the starter lesson proves itself, and a quote that is out of date fails", (t) => {
  const folder = newLesson(t);
  assert.match(succeeded(lookback(["check", folder])), /2 checks: 2 passed/);
  assert.match(succeeded(lookback(["check", folder, "--lesson"])), /The solution passes.*7 checks: 7 passed/s);

  writeFiles(folder, { "lesson.yml": textOf(folder, "lesson.yml").replace("value: 100", "value: 90") });
  const { status, stdout } = lookback(["check", folder, "--lesson"]);
  assert.equal(status, 1);
  assert.match(stdout, /✗ 4\. The quote `shown` is 90.*expected +90\s+found +100/s);
});

test("grade takes a folder or a file, and tells wrong from over par from passed", (t) => {
  const folder = newLesson(t);
  assert.match(succeeded(lookback(["grade", folder, join(folder, "solution")])), /Passed: 8 rows read, and par is 12/);

  const start = lookback(["grade", folder]);
  assert.equal(start.status, 1);
  assert.match(start.stdout, /At step 2, A late payment:\s+In payments: Payment 5 is missing\.\s+paid_at .* cutoff/);

  const answers = scratch(t, { "all.sql": "select * from {{ source('raw', 'payments') }}", "broken.sql": "selec 1" });
  const all = lookback(["grade", folder, join(answers, "all.sql"), "--json"]);
  assert.deepEqual([all.status, JSON.parse(all.stdout).status], [1, "over-par"]);
  assert.match(lookback(["grade", folder, join(answers, "broken.sql")]).stdout, /`dbt run` failed on payments/);
});

test("what is no lesson or no answer is refused, with the way forward", (t) => {
  for (const [args, message] of [
    [["check", starter(t), "--lesson"], /lesson\.yml.*init --lesson/],
    [["grade", starter(t)], /lesson\.yml.*init --lesson/],
    [["grade", "orders", scratch(t)], /holds no file of this exercise.*models\/orders\.sql/],
    [["grade", "orders", "nowhere.sql"], /nowhere\.sql: no such file/],
  ]) {
    const { status, stderr } = lookback(args);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});
