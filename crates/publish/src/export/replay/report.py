"""Plays an exported scenario and prints what each step does."""

import re
import shutil
import sys
from collections import Counter
from pathlib import Path

import commands
import figures
from commands import Json
from player import Player, ScenarioError, copy_project, english, lacks_packages, listed, read_map


def replay(root: Path, until: int | None) -> int:
    """Gives the exit status: 0 once the steps are played, 2 if the scenario cannot be played on."""
    try:
        play(root, until)
    except ScenarioError as error:
        print(f"The replay stopped: {error}", file=sys.stderr)
        return 2
    return 0


def play(root: Path, until: int | None) -> None:
    scenario = read_map(root / "scenario.yml")
    variables = read_map(root / "replay" / "vars.yml")
    copy = root / "target" / "replay"
    if copy.exists():
        shutil.rmtree(copy)
    player = Player(copy_project(root, copy), variables)
    introduce(scenario, variables)
    if lacks_packages(root):
        say("Fetching the project's packages with dbt deps.")
        player.install_packages()

    reference, latest_vars = None, variables
    for number, step in enumerate(listed(scenario.get("steps"))[:until], start=1):
        say(f"\n{number}. {english(step.get('name')) or 'Step'}")
        try:
            outcomes = player.play(step)
        except ScenarioError as error:
            raise ScenarioError(f"scenario.yml, step {number}: {error}") from error
        say(f"   at {player.now:%Y-%m-%d %H:%M:%S} UTC")
        for outcome in outcomes:
            describe(outcome)
            if outcome["command"].startswith(("run", "build")):
                latest_vars = variables | commands.split_vars(outcome["command"])[1]
        reference = step.get("reference", reference)
        if scenario.get("figures") and not step.get("hidden"):
            for label, value in figures.compute(player, scenario["figures"], reference, latest_vars):
                say(f"   {label}: {value}")
    say(f"\nThe project, its warehouse.duckdb and dbt's log, as they now stand, are in {copy}")


def introduce(scenario: Json, variables: Json) -> None:
    say(english(scenario.get("title")) or "Replay")
    if variables:
        say("Vars: " + ", ".join(f"{name}: {value}" for name, value in variables.items()))
    if (adapter := scenario.get("adapter", "duckdb")) != "duckdb":
        say(
            f"This scenario is written for {adapter}, and this replay runs on DuckDB. SQL and strategies that only "
            f"{adapter} has will fail, and defaults may differ. README.md says how to use your own warehouse."
        )


def describe(outcome: Json) -> None:
    command = outcome["command"] if outcome["command"].startswith("load ") else f"dbt {outcome['command']}"
    statuses = Counter(node["status"] for node in outcome["nodes"])
    tally = ", ".join(f"{count} {status}" for status, count in statuses.items())
    say(f"   {'ok    ' if outcome['ok'] else 'FAILED'} {command}" + (f" ({tally})" if tally else ""))
    if "message" in outcome:
        say(f"          {outcome['message']}")
    for node in outcome["nodes"]:
        if node["status"] not in ("success", "pass"):
            say(f"          {node['status']}: {node['name']}" + (f". {node['message']}" if "message" in node else ""))


def say(text: str) -> None:
    # A scenario's text must not drive the terminal.
    print(re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", str(text)), flush=True)
