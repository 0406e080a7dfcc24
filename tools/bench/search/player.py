"""Plays a timeline on real DuckDB, and runs a project's incremental model as dbt does."""

import csv
import re
import tempfile
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import duckdb
from cases import Source
from templates import Batch, Project, Refused
from timelines import Timeline

Rows = Counter[tuple[Any, ...]]

CLOCK = re.compile(
    r"\b(?:(?P<date>current_date\b(?:\(\))?|today\(\))|(?P<local>localtimestamp\b)"
    r"|current_timestamp\b|(?:now|get_current_timestamp|transaction_timestamp)\(\))",
    re.IGNORECASE,
)


class Player:
    def __init__(self, sources: tuple[Source, ...], timeline: Timeline) -> None:
        self.database = duckdb.connect(config={"threads": 1})
        self.database.execute("set timezone = 'UTC'; create schema raw; create schema versions; set variable run = 0")
        self.timeline = timeline
        self.now = timeline.runs[0]
        self.columns: list[str] = []  # Those of the model's table, once it is built.
        for source in sources:
            self.load(source)

    def load(self, source: Source) -> None:
        """Stores every version at once. The source is a view of those that the current run sees."""
        table = f"versions.{source.name}"
        columns = ", ".join(f"{column.name} {column.type}" for column in source.columns)
        self.database.execute(f"create table {table} ({columns}, first_run integer, end_run integer)")
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "versions.csv"
            with path.open("w", newline="", encoding="utf-8") as file:
                csv.writer(file).writerows(
                    [*map(row.cell, source.columns), row.first_run, row.end_run]
                    for row in self.timeline.versions[source.name]
                )
            self.database.execute(f"copy {table} from '{path}' (header false, auto_detect false)")
        self.database.execute(
            f"create view raw.{source.name} as select * exclude (first_run, end_run) from {table} "
            "where first_run <= getvariable('run') and (end_run is null or end_run > getvariable('run'))"
        )

    def go_to(self, run: int) -> None:
        self.now = self.timeline.runs[run]
        self.database.execute(f"set variable run = {run}")

    def create_views(self, project: Project) -> None:
        """The models upstream, which in the corpus read only sources and no clock."""
        for name in project.texts.keys() - {project.model}:
            if project.configs[name].get("materialized", "view") != "view":
                raise Refused(f"The oracle takes only views upstream, and {name} is not one.")
            self.execute(f"create or replace view main.{name} as (\n{project.select(name, self.now)}\n)")

    def run(self, project: Project) -> int:
        """`dbt run`. Gives the number of rows that the model selected."""
        if project.config.get("materialized") != "incremental":
            raise Refused("The model is not incremental.")
        if not is_microbatch(project):
            return self.materialize(project, None)
        return sum(self.materialize(project, batch) for batch in batches(project, self.now, bool(self.columns)))

    def materialize(self, project: Project, batch: Batch | None) -> int:
        is_built = bool(self.columns)
        select = project.select(project.model, self.now, is_built, batch)
        before, after = project.hooks("pre_hook"), project.hooks("post_hook")
        for hook in before:
            self.execute(hook)
        table = "or replace temp table staged" if is_built else f"table main.{project.model}"
        [(count,)] = self.execute(f"create {table} as (\n{select}\n)").fetchall()
        if is_built:
            self.execute(project.write("staged", self.columns, batch))
        else:
            self.columns = self.columns_of(f"main.{project.model}")
        for hook in after:
            self.execute(hook)
        return int(count)

    def full_refresh(self, project: Project) -> str:
        """As a subquery. Microbatches are taken as one, which holds while no group spans two of them."""
        span = None
        if is_microbatch(project):
            every = batches(project, self.now, is_built=False)
            span = (every[0][0], every[-1][1])
        return f"(\n{project.select(project.model, self.now, batch=span)}\n)"

    def columns_of(self, relation: str) -> list[str]:
        return [name for name, *_ in self.execute(f"describe select * from {relation}").fetchall()]

    def rows(self, relation: str, columns: list[str]) -> Rows:
        quoted = ", ".join(f'"{name}"' for name in columns)
        return Counter(self.execute(f"select {quoted} from {relation}").fetchall())

    def execute(self, sql: str) -> duckdb.DuckDBPyConnection:
        return self.database.execute(CLOCK.sub(self.clock, sql))

    def clock(self, found: re.Match[str]) -> str:
        if found["date"]:
            return f"(date '{self.now.date()}')"
        return f"(timestamp '{self.now}')" if found["local"] else f"(timestamptz '{self.now}+00')"


def is_microbatch(project: Project) -> bool:
    return project.config.get("incremental_strategy") == "microbatch"


def batches(project: Project, now: datetime, is_built: bool) -> list[Batch]:
    """As dbt's MicrobatchBuilder, which counts the lookback from the end of the last batch."""
    size = project.config["batch_size"]
    end = now if shift(now, size, 0) == now else shift(now, size, 1)
    if is_built:
        start = shift(end, size, -1 - project.config.get("lookback", 1))
    else:
        start = shift(datetime.fromisoformat(project.config["begin"]), size, 0)
    found = [(start, shift(start, size, 1))]
    while found[-1][1] < end:
        found.append((found[-1][1], shift(found[-1][1], size, 1)))
    return found


def shift(time: datetime, size: str, count: int) -> datetime:
    """The start of the period that is `count` after the one of `time`."""
    match size:
        case "hour":
            return datetime(time.year, time.month, time.day, time.hour) + timedelta(hours=count)
        case "day":
            return datetime(time.year, time.month, time.day) + timedelta(days=count)
        case "month":
            year, month = divmod(time.year * 12 + time.month - 1 + count, 12)
            return datetime(year, month + 1, 1)
        case "year":
            return datetime(time.year + count, 1, 1)
    raise Refused(f"There is no batch_size {size}.")
