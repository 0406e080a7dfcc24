// Writes the lessons and the course into the runtime that LOOKBACK_RUNTIME names, whose own engine reads them.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { publishLesson } from "../../lib/node/lesson.js";
import { lessonFolders, locateLesson } from "../../lib/node/locate.js";
import { RUNTIME } from "../../lib/node/paths.js";
import { readScenarioToPublish } from "../../lib/node/publish.js";
import { writeCourse } from "../../lib/shared/course.js";
import { packScenario } from "../../lib/shared/packed.js";

// An engine from an earlier build may be older than a lesson, which is no reason to go without the others.
const lenient = process.argv.includes("--reused-wasm");

const lessons = [];
for (const name of lessonFolders()) {
  const located = locateLesson(name);
  writeFileSync(join(RUNTIME, "lessons", `${name}.json`), packScenario(await readScenarioToPublish(located)));
  try {
    const lesson = await publishLesson(located);
    if (lesson) lessons.push(lesson);
  } catch (error) {
    console.error(`The lesson ${name} is left out of the course. ${/** @type {Error} */ (error).message}`);
    if (!lenient) process.exitCode = 1;
  }
}
mkdirSync(join(RUNTIME, "course"));
for (const [path, text] of writeCourse(lessons)) writeFileSync(join(RUNTIME, path), text);
