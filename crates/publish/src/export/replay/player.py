"""Plays a scenario's steps on real dbt and DuckDB."""

import multiprocessing
import os
import shutil
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

import duckdb
import yaml

import clock
import commands
import warehouse
from commands import Json

START = datetime(2026, 1, 1, tzinfo=UTC)
Result = TypeVar("Result")

# A variable such as DBT_PROJECT_DIR or DBT_FULL_REFRESH would change what a step does.
for variable in [name for name in os.environ if name.startswith("DBT_")]:
    del os.environ[variable]
os.environ.update(TZ="UTC", PYTHONSAFEPATH="1", DO_NOT_TRACK="1", DBT_SEND_ANONYMOUS_USAGE_STATS="false")

if "forkserver" in multiprocessing.get_all_start_methods():
    PROCESSES: Any = multiprocessing.get_context("forkserver")
    # Imported once, and inherited by every command.
    PROCESSES.set_forkserver_preload(["dbt.cli.main", "dbt.task.build", "dbt.adapters.duckdb", "duckdb", "agate"])
else:
    PROCESSES = multiprocessing.get_context("spawn")


class ScenarioError(Exception):
    """The scenario cannot be played on. A dbt command that fails is an outcome, not this."""


class Player:
    """Plays steps in `project`, a disposable copy of the scenario. `variables` override the project's vars."""

    def __init__(self, project: Path, variables: Json) -> None:
        self.project = project.resolve()
        self.variables = variables
        self.now = START

    def install_packages(self) -> None:
        deps = self.isolated(commands.run, "deps", {})
        if not deps["ok"]:
            raise ScenarioError(f"dbt deps could not fetch the project's packages. {deps.get('message', '')}")

    def play(self, step: Json) -> list[Json]:
        """Plays one step, and gives the outcome of each load and dbt command."""
        if step.get("overlap", False) is not False:
            raise ScenarioError("runs that overlap cannot be replayed. Remove `overlap` to play them in turn.")
        try:
            if "at" in step:
                at = datetime.fromisoformat(str(step["at"]))
                self.now = at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)
            for target, source in (step.get("files") or {}).items():
                self.replace_file(target, source)
            outcomes = [self.load(load) for load in listed(step.get("load"))]
            if statements := listed(step.get("sql")):
                self.isolated(warehouse.run_sql, statements)
            for command in listed(step.get("dbt")):
                outcomes.append(self.isolated(commands.run, command, self.variables))
                if not outcomes[-1]["ok"]:
                    break
        except (OSError, ValueError, duckdb.Error) as error:
            raise ScenarioError(str(error)) from error
        return outcomes

    def replace_file(self, target: str, source: str | None) -> None:
        path = self.inside(target)
        if source is None:
            path.unlink()
        else:
            content = self.inside(source).read_bytes()
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)

    def load(self, load: Json) -> Json:
        if not is_plain_load(load):
            raise ScenarioError(
                f"the load of {load['table']} imitates a loading tool, which cannot be replayed on dbt alone. "
                "Only `table`, `from` and the modes `replace` and `append` can."
            )
        return self.isolated(warehouse.load, load["table"], str(self.inside(load["from"])), load.get("mode", "replace"))

    def inside(self, name: str) -> Path:
        path = (self.project / name).resolve()
        if not path.is_relative_to(self.project):
            raise ScenarioError(f"{name} is outside the project. Give a path from the folder of scenario.yml.")
        return path

    def isolated(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """Calls `work` at the scenario's time in a new process, so that no connection or cache outlives it."""
        with ProcessPoolExecutor(1, PROCESSES, enter, (self.project, self.now)) as process:
            return process.submit(work, *arguments).result()


def enter(project: Path, now: datetime) -> None:
    os.chdir(project)
    # dbt prints a traceback for a bad flag, whatever the log level. The outcome has the message.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    clock.stop_python(now)


def copy_project(scenario: Path, copy: Path) -> Path:
    """Copies a scenario without what earlier runs of dbt left in it."""
    leftovers = {"target", "logs", ".venv", ".git", warehouse.FILE, f"{warehouse.FILE}.wal"}
    shutil.copytree(scenario, copy, ignore=lambda folder, _: leftovers if Path(folder) == scenario else ())
    return copy


def is_plain_load(load: Json) -> bool:
    return load.get("mode", "replace") in ("replace", "append") and set(load) <= {"table", "from", "mode"}


def lacks_packages(project: Path) -> bool:
    declared = any((project / name).exists() for name in ("packages.yml", "dependencies.yml"))
    return declared and not (project / "dbt_packages").exists()


def read_map(file: Path) -> Json:
    try:
        content = yaml.safe_load(file.read_text(encoding="utf-8-sig")) or {}
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise ScenarioError(f"{file} cannot be read: {error}") from error
    if not isinstance(content, dict):
        raise ScenarioError(f"{file} must be a map of `name: value` lines.")
    return content


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def english(text: Any) -> Any:
    """A scenario's text, which may be a map by language."""
    return text.get("en", next(iter(text.values()), None)) if isinstance(text, dict) else text
