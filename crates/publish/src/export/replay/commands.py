"""Runs dbt command lines, in the project that is the working directory."""

import json
import os
import re
import shlex
import tempfile
from pathlib import Path
from typing import Any

import yaml
from dbt.adapters.duckdb import DuckDBConnectionManager
from dbt.cli.main import dbtRunner, dbtRunnerResult

import warehouse

Json = dict[str, Any]


def run(command: str, variables: Json) -> Json:
    """Runs one command line, and gives its outcome as `lookback play --json` does."""
    arguments, own = split_vars(command)
    done = invoke(arguments, variables | own)
    outcome: Json = {"command": command, "ok": done.success, "nodes": []}
    if done.exception:
        outcome["message"] = hint(done.exception)
    results = [result for result in getattr(done.result, "results", []) if hasattr(result, "node")]
    outcome["nodes"] = sorted(map(node_outcome, results), key=lambda node: node["name"])
    return outcome


def split_vars(command: str) -> tuple[list[str], Json]:
    """A command's arguments without `--vars`, and those vars. dbt refuses any that are not a map."""
    arguments = shlex.split(command)
    for place, argument in enumerate(arguments):
        flag, equals, inline = argument.partition("=")
        if flag != "--vars":
            continue
        end = place + (1 if equals else 2)
        try:
            own = yaml.safe_load(inline if equals else "".join(arguments[place + 1 : end]))
        except yaml.YAMLError:
            break
        if isinstance(own, dict):
            return arguments[:place] + arguments[end:], own
    return arguments, {}


def invoke(arguments: list[str], variables: Json, manifest: Any = None, file: str = warehouse.FILE) -> dbtRunnerResult:
    """Calls dbt with a profile of its own, so that no profiles.yml can send a step to a real warehouse."""
    output = {
        "type": "duckdb",
        "path": file,
        "threads": 1,
        "settings": warehouse.SETTINGS,
        "plugins": [{"module": "clock"}],
    }
    profiles = {"lookback": {"target": "dev", "outputs": {"dev": output}}}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "profiles.yml").write_text(json.dumps(profiles), encoding="utf-8")
        flags = ["--profile", "lookback", "--profiles-dir", folder, "--log-level", "none", "--no-write-json"]
        given = ["--vars", yaml.safe_dump(variables)] if variables else []
        # A --vars that split_vars left in place is malformed, and dbt must get to say so.
        own = any(argument.startswith("--vars") for argument in arguments)
        done = dbtRunner(manifest).invoke([*arguments, *([] if own else given), *flags])
    # dbt leaves this to an exit handler, which a worker process never runs. DuckDB cannot always recover the log.
    DuckDBConnectionManager.close_all_connections()
    return done


def node_outcome(result: Any) -> Json:
    node = {"name": result.node.name, "status": str(result.status)}
    if result.node.resource_type == "test" and node["status"] in ("pass", "fail", "warn"):
        node["failures"] = result.failures
    if node["status"] in ("error", "fail", "partial success") and result.message:
        node["message"] = hint(result.message)
    return node


def hint(message: object) -> str:
    plain = re.sub(r"\x1b\[[0-9;]*m", "", str(message)).replace(os.getcwd(), ".")
    return " ".join(plain.split())[:400]
