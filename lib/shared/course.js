// Lessons as a site holds them. A lesson's live figure is a packed scenario like any other. Its texts, its exercise
// and its solution are a second packed file, which an embed never downloads. An index lists the lessons with all that
// the engine says of them, so that reading one needs no more than its figure does.

import { scenarioError } from "./errors.js";
import { packScenario } from "./packed.js";

/** @import { Files } from "./api.js" */
/** @import { Text } from "./wasm/player.js" */
/** @import { Exercise, Lesson } from "./generated/lesson.js" */

/**
 * @typedef {object} Described
 * @property {string} name
 * @property {Text} title
 * @property {Lesson} lesson
 * @property {Exercise | null} exercise
 */

/**
 * An entry of the index. Its addresses are relative to the index; without `figure`, the runtime has it by name.
 * @typedef {Described & { material: string, figure?: string }} Entry
 */

/**
 * @typedef {object} PublishedLesson
 * @property {Described} described
 * @property {Files} material its texts, and what is under exercise/ and solution/
 */

/**
 * @typedef {object} Published
 * @property {string} name
 * @property {string} packed
 * @property {PublishedLesson} [lesson]
 */

const FORMAT = 1;

export const COURSE_INDEX = "course.json";

/**
 * The files of a course, by path.
 * @param {(PublishedLesson & { figure?: string })[]} lessons
 * @returns {Map<string, string>}
 */
export function writeCourse(lessons) {
  const files = new Map();
  const entries = lessons.map(({ described, material, figure }) => {
    const path = `course/${described.name}.json`;
    files.set(path, packScenario(material));
    return { ...described, material: path, figure };
  });
  return files.set(COURSE_INDEX, `${JSON.stringify({ lookback: FORMAT, lessons: entries.sort(inCourseOrder) })}\n`);
}

/**
 * @param {Uint8Array} bytes
 * @param {string} source its name in messages
 * @returns {Entry[]} in the order of the course
 */
export function readIndex(bytes, source) {
  try {
    const { lookback, lessons } = JSON.parse(new TextDecoder().decode(bytes));
    if (lookback === FORMAT && Array.isArray(lessons)) return lessons;
  } catch {
    // Reported below.
  }
  throw scenarioError(`${source} is not a list of lessons that this version of Lookback can read.`);
}

/**
 * @param {Described} a
 * @param {Described} b
 */
function inCourseOrder(a, b) {
  return a.lesson.order - b.lesson.order || (a.name < b.name ? -1 : 1);
}

/**
 * @param {PublishedLesson} lesson
 * @returns {PublishedLesson}
 */
export function withoutSolution({ described, material }) {
  const kept = Object.entries(material).filter(([path]) => !path.startsWith("solution/"));
  return { described, material: Object.fromEntries(kept) };
}
