import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The build under test: what `npm run compile` last wrote, unless `LOOKBACK_RUNTIME` names another. */
export const RUNTIME = resolve(process.env.LOOKBACK_RUNTIME || join(ROOT, "build/pkg"));
