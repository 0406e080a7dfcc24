// Runs an answer in the engine. The same grading serves the learner and the teacher.

import type { Grade } from "../../lib/shared/generated/lesson.js";
import type { Edits } from "../element/source.js";
import { EngineError, type Files } from "../engine/client.js";
import { withRemote } from "../engine/remote.js";

/** An exercise has a few dozen rows: an answer that takes this long on any machine will never end. */
export const TIME_LIMIT_SECONDS = 20;

interface Examiner {
  grade(edits: Edits): Grade;
}

/** A grade; or why this answer has none. */
export type GradeResult = Grade | { status: "endless" } | { status: "broken"; failure: EngineError };

/** Rejects only for what is no fault of the answer: a failed download, or the signal. */
export function mark(exercise: Files, edits: Edits, signal?: AbortSignal): Promise<GradeResult> {
  return withRemote<Examiner, GradeResult>("full", "Lab", [exercise], signal, async (examiner) => {
    const timer = setTimeout(() => examiner.cancel(), TIME_LIMIT_SECONDS * 1000);
    try {
      return await examiner.call("grade", edits);
    } catch (failure) {
      if (signal?.aborted || !(failure instanceof EngineError) || failure.code === "download") throw failure;
      return failure.code === "cancelled" ? { status: "endless" } : { status: "broken", failure };
    } finally {
      clearTimeout(timer);
    }
  });
}
