// The class `Adopter` of crates/wasm, seen from JavaScript. It is in the `full` build.

import type { Adoption, Answers } from "./report.js";

/** Its constructor takes the files that were brought: a dbt project, or only a model. */
export interface Adopter {
  /** The model, made as whole as the answers allow. */
  adopt(answers: Answers): Adoption;
  free(): void;
}
