// The page's download. Import it on demand: it brings the replay's code and a zip library.

import { zipSync } from "fflate";
import type { Files } from "../../lib/shared/api.js";
import { exportProject, varsOf } from "../../lib/shared/export/project.js";
import main from "../../lib/shared/export/replay/__main__.py" with { type: "text" };
import clock from "../../lib/shared/export/replay/clock.py" with { type: "text" };
import commands from "../../lib/shared/export/replay/commands.py" with { type: "text" };
import environment from "../../lib/shared/export/replay/environment.py" with { type: "text" };
import figures from "../../lib/shared/export/replay/figures.py" with { type: "text" };
import player from "../../lib/shared/export/replay/player.py" with { type: "text" };
import report from "../../lib/shared/export/replay/report.py" with { type: "text" };
import requirements from "../../lib/shared/export/replay/requirements.txt" with { type: "text" };
import warehouse from "../../lib/shared/export/replay/warehouse.py" with { type: "text" };

const REPLAY = {
  "__main__.py": main,
  "clock.py": clock,
  "commands.py": commands,
  "environment.py": environment,
  "figures.py": figures,
  "player.py": player,
  "report.py": report,
  "requirements.txt": requirements,
  "warehouse.py": warehouse,
};

/** The exported project as a zip that holds one folder, with the controls' current `settings` as its vars. */
export function exportZip(name: string, scenario: Files, settings: Record<string, string>): File {
  const folder = `${name.replace(/[^\p{L}\p{N}_]+/gu, "-").replace(/^-|-$/g, "") || "lookback"}-dbt`;
  const entries = Object.entries(exportProject(scenario, REPLAY, varsOf(settings))).map(([path, content]) => [
    `${folder}/${path}`,
    typeof content === "string" ? new TextEncoder().encode(content) : content,
  ]);
  const zip = zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
  return new File([zip], `${folder}.zip`, { type: "application/zip" });
}
