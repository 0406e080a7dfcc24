/** @import { EngineErrorCode, Problem } from "./api.js" */

/** Why the engine gave no answer. api.d.ts describes its fields. */
export class EngineError extends Error {
  /**
   * @param {EngineErrorCode} code
   * @param {string} message
   * @param {{ problem?: Problem, url?: string, directive?: string, trapped?: boolean }} [details]
   */
  constructor(code, message, details = {}) {
    super(message);
    this.name = "EngineError";
    this.code = code;
    this.problem = details.problem;
    this.url = details.url;
    this.directive = details.directive;
    /** Whether the wasm must start afresh. */
    this.trapped = details.trapped ?? code === "panic";
  }
}

/**
 * A mistake in the input that is found before the engine reads it.
 * @param {string} message
 */
export function scenarioError(message) {
  return new EngineError("scenario", message, { problem: { message, file: null, line: null, unsupported: false } });
}

export function cancelled() {
  return new EngineError("cancelled", "Cancelled.");
}

/**
 * Sorts out what a call into the wasm threw. Anything but a `Problem` leaves its memory in an unknown state.
 * @param {unknown} thrown
 * @param {string | undefined} panicMessage what the panic hook reported, if it ran
 * @param {() => Problem | undefined} blameForTrap the wasm's function of that name
 */
export function errorFromWasm(thrown, panicMessage, blameForTrap) {
  if (typeof thrown === "object" && thrown !== null && "unsupported" in thrown) {
    const problem = /** @type {Problem} */ (thrown);
    return new EngineError("scenario", problem.message, { problem });
  }
  try {
    const problem = blameForTrap();
    if (problem) return new EngineError("scenario", problem.message, { problem, trapped: true });
  } catch {
    // The wasm never started, or is past answering.
  }
  return new EngineError("panic", panicMessage ?? String(thrown));
}
