// The file that `lookback bundle` writes, made in the page.

import { type Entry, type Published, withoutSolution } from "../../lib/course.js";
import { offlineHtml } from "../../lib/offline.js";
import { packScenario } from "../../lib/packed.js";
import { loadCourse, loadFigure, loadMaterial } from "../course/library.js";
import { isEmpty } from "../course/progress/file.js";
import { loadFiles, type Source } from "../element/source.js";
import { download } from "./download.js";

/** The page's whole course; or else the scenario on screen, when it has been edited or is no lesson of the course. */
export async function offlineCopyOf(source: Source): Promise<Blob> {
  const ownCourse = document.querySelector("main")?.dataset.course;
  if (isEmpty(source.edits ?? {}) && (ownCourse || !source.src))
    return offlineLessons(await loadCourse(), { solutions: true });
  return file([{ name: source.lesson ?? "scenario", packed: packScenario(await loadFiles(source)) }]);
}

export async function offlineLessons(
  entries: Entry[],
  options: { solutions: boolean; chosen?: boolean },
): Promise<Blob> {
  const publish = async (entry: Entry): Promise<Published> => {
    const { material: _material, figure: _figure, ...described } = entry;
    const [figure, material] = await Promise.all([loadFigure(entry), loadMaterial(entry)]);
    const lesson = { described, material };
    return {
      name: entry.name,
      packed: packScenario(figure),
      lesson: options.solutions ? lesson : withoutSolution(lesson),
    };
  };
  return file(await Promise.all(entries.map(publish)), options.chosen);
}

async function file(scenarios: Published[], chosen?: boolean): Promise<Blob> {
  const html = await offlineHtml(scenarios, (name) => download(new URL(name, import.meta.url)), { chosen });
  return new Blob([html], { type: "text/html" });
}
