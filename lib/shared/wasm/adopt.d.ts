// The class `Adopter` of crates/wasm, seen from JavaScript. It is in the `full` build.

import type { Adoption, Answers, Restated, Storable } from "../generated/adopt.js";
import type { Repair } from "../generated/search.js";

/** Its constructor takes the files that were brought: a dbt project, or only a model. */
export interface Adopter {
  storable(): Storable;
  /** The model, made as whole as the answers allow. */
  adopt(answers: Answers): Adoption;
  /** A repair of the scenario, as a change to what was brought and supplied. Null if it falls in a rewritten piece. */
  restate(answers: Answers, repaired: Repair["files"]): Restated | null;
  free(): void;
}
