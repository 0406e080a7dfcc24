// A lesson on disk, put to the engine.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { scenarioError } from "../shared/errors.js";
import { filesUnder } from "../shared/packed.js";
import { freeing, withEngine } from "./engine.js";
import { readLessonFolder } from "./folder.js";
import { nameInUrl, readScenario } from "./locate.js";
import { readLessonToPublish, readScenarioToPublish } from "./publish.js";

/** @import { Files } from "../shared/api.js" */
/** @import { Located } from "./locate.js" */
/** @import { Exercise, Grade, Lesson } from "../shared/generated/lesson.js" */
/** @import { CheckReport } from "../shared/generated/player.js" */

/**
 * What the full build adds to a scenario that has been read.
 * @typedef {object} LessonCalls
 * @property {() => Lesson | null} lesson
 * @property {(vars?: string) => CheckReport} checkLesson
 * @property {() => Exercise} exercise
 * @property {(edits: Record<string, string | null>) => Grade} grade
 */

/** @typedef {import("../shared/wasm/player.js").Lab & LessonCalls} LessonLab */

/** @param {Located} scenario */
function isLesson({ path, packed }) {
  return !packed && existsSync(join(path, "lesson.yml"));
}

/**
 * What a lesson adds to its live figure: lesson.yml, its texts, and the files under exercise/ and solution/.
 * @param {Located} lesson
 */
export async function readLessonMaterial(lesson) {
  if (isLesson(lesson)) return readLessonFolder(lesson.path);
  throw scenarioError(
    `${lesson.path} is not a folder with a lesson.yml. \`lookback init --lesson DIR\` writes an example.`,
  );
}

/**
 * Reads a lesson or an exercise, hands it to `use`, and frees it.
 * @template Result
 * @param {Files} files
 * @param {(lab: LessonLab) => Result} use
 * @returns {Promise<Result>}
 */
export function withLesson(files, use) {
  return withEngine("full", (/** @type {{ Lab: new (files: Files) => LessonLab }} */ wasm) =>
    freeing(new wasm.Lab(files), use),
  );
}

/**
 * What a site holds of a lesson, besides its figure.
 * @param {Located} scenario
 * @returns {Promise<import("../shared/course.js").PublishedLesson | undefined>} nothing for a scenario that is no lesson
 */
export async function publishLesson(scenario) {
  if (!isLesson(scenario)) return undefined;
  const { "lesson.yml": outline = "", ...material } = await readLessonToPublish(scenario.path);
  const figure = { ...(await readScenarioToPublish(scenario)), "lesson.yml": outline };
  const about = await withLesson(figure, (lab) => ({
    title: lab.title(),
    lesson: /** @type {Lesson} */ (lab.lesson()),
  }));
  const exercise = await describeExercise(filesUnder(material, "exercise"));
  return { described: { name: nameInUrl(scenario), ...about, exercise }, material };
}

/** @param {Files} files */
async function describeExercise(files) {
  if (Object.keys(files).length === 0) return null;
  return withLesson(files, (lab) => lab.exercise()).catch((error) => {
    // The figure has files of the same names.
    throw error.code === "scenario" ? scenarioError(`In exercise/: ${error.message}`) : error;
  });
}

/**
 * The checks of a lesson's figure, then the proofs of what its texts claim.
 * @param {Located} lesson
 * @param {string} [vars]
 */
export async function checkLesson(lesson, vars) {
  const files = { ...(await readScenario(lesson)), ...(await readLessonMaterial(lesson)) };
  return withLesson(files, (lab) => lab.checkLesson(vars));
}
