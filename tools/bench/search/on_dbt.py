"""Checks the oracle itself: real dbt must leave the same table as the player, right or wrong, after each run."""

import contextlib
import tempfile
from collections import Counter
from datetime import UTC
from pathlib import Path

import commands
import time_machine
import warehouse
from cases import Case, Source, write_files
from oracle import contrast
from player import Player
from templates import Project
from timelines import timelines


def disagreement(case: Case, runs: int) -> str | None:
    timeline = next(timelines(case.claim))
    project = Project(case.files, case.model)
    player = Player(case.claim.sources, timeline)
    player.create_views(project)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        write_files(case.files, Path(folder))
        for run, now in enumerate(timeline.runs[:runs]):
            player.go_to(run)
            player.run(project)
            for source in case.claim.sources:
                copy_source(player, source)
            with time_machine.travel(now.replace(tzinfo=UTC), tick=False):
                outcome = commands.run("run", {})
            if not outcome["ok"]:
                return f"run {run + 1} fails on dbt: {outcome}"
            with warehouse.connect() as connection:
                real = Counter(connection.execute(f"select * from {case.model}").fetchall())
            played = player.rows(f"main.{case.model}", player.columns)
            if played != real:
                return f"after run {run + 1}, the player has {contrast(played, real)}"
    return None


def copy_source(player: Player, source: Source) -> None:
    columns = ", ".join(f"{column.name} {column.type}" for column in source.columns)
    player.execute(f"copy (select * from raw.{source.name}) to '{Path.cwd() / 'source.parquet'}'")
    warehouse.run_sql(
        [
            "create schema if not exists raw",
            f"create or replace table raw.{source.name} ({columns})",
            f"copy raw.{source.name} from 'source.parquet'",
        ]
    )
