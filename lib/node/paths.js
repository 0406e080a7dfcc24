import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The root of the package or the clone. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const LESSONS = join(ROOT, "lessons");

/** The built engine and element. `LOOKBACK_RUNTIME` names another build than the committed one. */
export const RUNTIME = resolve(process.env.LOOKBACK_RUNTIME || join(ROOT, "pkg"));
