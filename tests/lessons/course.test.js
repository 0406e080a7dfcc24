// What must hold of every shipped lesson. `LESSON=NAME` keeps to one.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { parse } from "yaml";
import { facts } from "../support/recording.js";
import { ROOT, RUNTIME } from "../support/runtime.js";

process.env.LOOKBACK_RUNTIME = RUNTIME;
const { listFiles } = await import("../../lib/node/folder.js");
const { checkLesson, readLessonMaterial, withLesson } = await import("../../lib/node/lesson.js");
const { lessonNames, locateLesson, readScenario } = await import("../../lib/node/locate.js");
const { readScenarioToPublish } = await import("../../lib/node/publish.js");
const { filesUnder } = await import("../../lib/shared/packed.js");

/** The keys under which a reader's text stands. */
const TEXTS = ["title", "description", "label", "row", "topic", "task", "why", "axis", "at_label"];
const NAMES = lessonNames();

const quotesIn = (text) => [...new Set(text.match(/\{=[^}]*\}/g))].sort();
const yamlOf = (files, path) => parse(String(files[path]));

/** Every text of a YAML document. The name of a hidden step is one only where feedback shows it. */
function textsIn(node, isGraded, parent) {
  if (Array.isArray(node))
    return node.flatMap((item) => (parent === "hints" ? [item] : textsIn(item, isGraded, parent)));
  if (node === null || typeof node !== "object") return [];
  return Object.entries(node).flatMap(([key, value]) => {
    const isName = key === "name" && (parent === "checks" || (parent === "steps" && (isGraded || !node.hidden)));
    return isName || TEXTS.includes(key) || parent === "legend" ? [value] : textsIn(value, isGraded, key);
  });
}

/** As in the recorder: dbt-duckdb has no other adapter, no overlapping runs and no loading tool. */
function isRecordable({ adapter = "duckdb", steps }) {
  const isPlain = ({ table, from, mode = "replace", ...rest }) => mode !== "merge" && Object.keys(rest).length === 0;
  return adapter === "duckdb" && steps.every((step) => !("overlap" in step) && [step.load ?? []].flat().every(isPlain));
}

test("each lesson has its own place in the course, after those that it requires", async () => {
  const materials = await Promise.all(NAMES.map((name) => readLessonMaterial(locateLesson(name))));
  const outlines = materials.map((material) => yamlOf(material, "lesson.yml"));
  for (const [place, { order, requires = [] }] of outlines.entries()) {
    assert.ok(place === 0 || order > outlines[place - 1].order, NAMES[place]);
    for (const name of requires) assert.ok(NAMES.slice(0, place).includes(name), `${NAMES[place]} requires ${name}`);
  }
});

for (const name of process.env.LESSON ? [process.env.LESSON] : NAMES) {
  const lesson = locateLesson(name);
  const [figure, material] = [await readScenario(lesson), await readLessonMaterial(lesson)];
  describe(name, () => {
    const [exercise, solution] = [filesUnder(material, "exercise"), filesUnder(material, "solution")];
    const tests = join(ROOT, "tests/lessons", name);
    const grade = (answer) => {
      const read = (path) => [path, readFileSync(join(tests, answer, path), "utf8")];
      const edits = Object.fromEntries(listFiles(join(tests, answer)).map(read));
      const { edit } = yamlOf(exercise, "exercise.yml");
      assert.ok(Object.keys(edits).length > 0 && Object.keys(edits).every((path) => [edit].flat().includes(path)));
      return withLesson(exercise, (lab) => lab.grade(edits));
    };

    test("its checks and quotes hold, its exercise starts wrong, and its solution passes", async () => {
      const own = await withLesson(figure, (lab) => lab.check({}));
      assert.ok(own.checks.length > 0, "the figure has no check");
      const { checks } = await checkLesson(lesson);
      assert.deepEqual(
        checks.filter(({ passed }) => !passed),
        [],
      );
      assert.match(checks.at(-1).name, /The solution passes/);
    });

    test("its figure opens on a wrong result", async () => {
      assert.equal((await withLesson(figure, (lab) => lab.view({}))).verdict, "wrong");
    });

    test("a solution that is written differently passes", async () => {
      const { status, feedback } = await grade("other");
      assert.deepEqual([status, feedback], ["passed", []]);
    });

    test("a tempting wrong answer fails, and is told which row or command is wrong", async () => {
      const { status, feedback } = await grade("wrong");
      assert.equal(status, "failed");
      const [{ code, label, why, node }] = feedback;
      // A command that failed at no node means that the answer does not even parse.
      assert.ok(code === "command-failed" ? node : why.en && why.fr, JSON.stringify(feedback));
      assert.match(code, /-row$|^wrong-value$|^missing-column$|^command-/);
      if (label) assert.ok(label.en && label.fr, "the row has no name");
    });

    test("every text is in English and French, with the same quotes", () => {
      const page = { en: String(material["lesson.en.md"]), fr: String(material["lesson.fr.md"]) };
      assert.match(page.en, /made[\s-]up/);
      assert.match(page.fr, /ficti[fv]|inventé/);
      const documents = [yamlOf(material, "lesson.yml"), yamlOf(figure, "scenario.yml")];
      const graded = [yamlOf(exercise, "exercise.yml"), yamlOf(exercise, "scenario.yml")];
      for (const text of [page, ...textsIn(documents, false), ...textsIn(graded, true)]) {
        assert.ok(text.en && text.fr, `not in both languages: ${JSON.stringify(text)}`);
        assert.deepEqual(quotesIn(text.fr), quotesIn(text.en));
      }
    });

    test("its figure gives nothing of the exercise away", async () => {
      const paths = [...Object.keys(figure), ...Object.keys(await readScenarioToPublish(lesson))];
      assert.deepEqual(
        paths.filter((path) => path in material),
        [],
      );
    });

    for (const [take, files] of Object.entries({ figure, solution: { ...exercise, ...solution } })) {
      if (!isRecordable(yamlOf(files, "scenario.yml"))) continue;
      test(`its ${take} plays as on real dbt`, async () => {
        const file = join(tests, "recorded", `${take}.json`);
        assert.ok(existsSync(file), `run \`npm run record -- lessons/${name}\``);
        const played = await withLesson(files, (lab) => lab.play({ audit: false }));
        assert.deepEqual(played.steps.map(facts), JSON.parse(readFileSync(file, "utf8")).steps.map(facts));
      });
    }
  });
}
