"""Judges models and repairs by long histories on real DuckDB. Each judgement gives what went wrong, or None."""

import hashlib
import json
import os
import subprocess
import tempfile
from pathlib import Path

import duckdb
import jinja2
import yaml
from cases import HERE, REDEFINED_BY, Case, Claim, Files, write_files
from player import Player, Rows
from templates import Project, Refused
from timelines import Timeline, timelines

CACHE = HERE.parents[1] / "build" / "bench-search" / "verdicts"
# A change to any of these makes the stored verdicts obsolete.
JUDGES = ("cases.py", "oracle.py", "player.py", "templates.py", "timelines.py")
# One run in so many is made twice, with nothing new.
RERUN_EVERY = 6


def judge_model(case: Case) -> str | None:
    return judge(case.claim, case.model, case.files, case.files)


def judge_repair(case: Case, diff: str) -> str | None:
    """A repair must give the table of the faulty model's full refresh, so that it cannot drop rows to pass."""
    try:
        repaired = patched(case.files, diff)
    except subprocess.CalledProcessError as error:
        return f"the diff does not apply: {error.stdout.strip()}"
    fault = REDEFINED_BY.get(case.operator or "")
    if fault is None:
        return judge(case.claim, case.model, repaired, case.files)
    return judge(case.claim, case.model, repaired, repaired) or judge(
        case.claim.without(fault), case.model, repaired, case.files
    )


def patched(files: Files, diff: str) -> Files:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_files(files, folder)
        command = ["patch", "-p1", "--batch", "--forward", "--fuzz=0", "--no-backup-if-mismatch"]
        subprocess.run(
            command, cwd=folder, input=diff, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=True
        )
        paths = sorted(path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in paths}


def judge(claim: Claim, model: str, files: Files, reference: Files) -> str | None:
    """Holds the table of `files` against the full refresh of `reference`, on the columns of the latter."""
    code = [(HERE / name).read_text(encoding="utf-8") for name in JUDGES]
    question = json.dumps([duckdb.__version__, code, repr(claim), model, files, reference], sort_keys=True)
    stored = CACHE / f"{hashlib.sha256(question.encode()).hexdigest()}.json"
    if stored.exists():
        return json.loads(stored.read_text(encoding="utf-8"))

    try:
        projects = Project(files, model), Project(reference, model)
        verdict = next(filter(None, (play(claim, timeline, *projects) for timeline in timelines(claim))), None)
    except (duckdb.Error, jinja2.TemplateError, yaml.YAMLError, Refused) as error:
        verdict = f"cannot be run: {error}"
    CACHE.mkdir(parents=True, exist_ok=True)
    draft = stored.with_suffix(f".{os.getpid()}")
    draft.write_text(json.dumps(verdict), encoding="utf-8")
    draft.replace(stored)
    return verdict


def play(claim: Claim, timeline: Timeline, project: Project, reference: Project) -> str | None:
    player = Player(claim.sources, timeline)
    player.create_views(reference)
    columns = player.columns_of(player.full_refresh(reference))
    shares_views = all(
        text == reference.texts.get(name) for name, text in project.texts.items() if name != project.model
    )
    is_incremental = False
    for run, now in enumerate(timeline.runs):
        player.go_to(run)
        if not shares_views:
            player.create_views(reference)
        expected = player.rows(player.full_refresh(reference), columns)
        if not shares_views:
            player.create_views(project)
        for label in ["run", "rerun"] if run % RERUN_EVERY == 1 else ["run"]:
            selected = player.run(project)
            is_incremental |= selected < expected.total()
            found = player.rows(f"main.{project.model}", columns)
            if found != expected:
                return (
                    f"differs in the {timeline.name} history, {label} {run + 1} at {now}: {contrast(found, expected)}"
                )
    if timeline.name == "dense" and not is_incremental:
        return "rewrites the whole table on every run"
    return None


def contrast(found: Rows, expected: Rows) -> str:
    parts = [
        f"{rows.total()} {word}, such as ({', '.join(map(str, next(iter(rows))))})"
        for word, rows in (("missing", expected - found), ("extra", found - expected))
        if rows
    ]
    return "; ".join(parts)
