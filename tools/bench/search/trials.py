"""Runs the search on a case, and has the oracle judge the repairs that it offers."""

import json
import shlex
import subprocess
import time
from dataclasses import dataclass, field
from pathlib import Path

from cases import Case
from oracle import judge_repair

ROLES = ("key", "updated", "arrival", "deleted")


@dataclass
class Repair:
    kinds: list[str]
    diff: str
    failure: str | None


@dataclass
class Trial:
    case: str
    operator: str | None
    seed: int
    command: str
    seconds: float
    status: str  # The search's, or `error` if it gave no report.
    message: str
    broken_by: list[str] = field(default_factory=list)
    repairs: list[Repair] = field(default_factory=list)


def try_case(case: Case, seed: int, program: list[str], project: Path, root: Path) -> Trial:
    command = [*program, str(project), *arguments(case), "--seed", str(seed)]
    start = time.monotonic()
    done = subprocess.run([*command, "--json"], cwd=root, capture_output=True, text=True, check=False)
    seconds = round(time.monotonic() - start, 1)
    trial = Trial(case.name, case.operator, seed, shlex.join(command), seconds, "error", done.stderr.strip())
    try:
        report = json.loads(done.stdout)
    except json.JSONDecodeError:
        return trial
    if "verdicts" not in report:
        trial.message = trial.message or done.stdout.strip()
        return trial
    trial.status = report["status"]
    trial.broken_by = [verdict["fault"] for verdict in report["verdicts"] if verdict["status"] == "broken"]
    for repair in report["repairs"]:
        diff = repair.get("diff") or ""
        trial.repairs.append(Repair(repair["kinds"], diff, judge_repair(case, diff)))
    return trial


def arguments(case: Case) -> list[str]:
    claim = case.claim
    words = ["--model", case.model, "--faults", ",".join(claim.faults)]
    words += ["--max-late", claim.max_late, "--run-every", claim.run_every]
    for source in claim.sources:
        words += ["--source", f"raw.{source.name}", "--shape", source.shape]
        for role in ROLES:
            words += [f"--{role}", source.column(role) or "none"]
    return words
