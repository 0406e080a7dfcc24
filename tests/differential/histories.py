"""Generates a dbt project of incremental models and a history of its source, and plays it on both engines."""

import json
import random
import subprocess
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import recording
from engines import same_rows

MODELS = 12
DAYS = 5
START = datetime(2026, 3, 1, 6)
SOURCE = "{{ source('raw', 'events') }}"
COLUMNS = "id integer, shop varchar, amount decimal(8, 2), happened_at timestamp, updated_at timestamp"

# Each query, with the keys that it never repeats: what a merge does with a repeated key is not defined.
QUERIES: list[tuple[str, list[str | list[str]]]] = [
    ("select * from batch", []),
    (
        "select * from batch qualify row_number() over (partition by id order by updated_at desc, all_columns) = 1",
        ["id", ["id", "shop"]],
    ),
    (
        "select shop, happened_at::date as day, sum(amount) as amount, max(happened_at) as happened_at,"
        " max(updated_at) as updated_at from batch group by all",
        [["shop", "day"]],
    ),
    (
        "select distinct on (id) id, sum(amount) over (partition by shop order by updated_at) as amount, happened_at,"
        " updated_at from batch order by id, updated_at desc, all_columns",
        ["id"],
    ),
]


def model(rng: random.Random) -> str:
    query, keys = rng.choice(QUERIES)
    strategy = rng.choice(["append", "delete+insert", *(["merge", "merge"] if keys else [])])
    config: dict[str, Any] = {"materialized": "incremental", "incremental_strategy": strategy}
    if rng.random() < 0.85:
        config["unique_key"] = rng.choice(keys or ["id", "shop", ["shop", "id"]])
    if strategy == "merge" and rng.random() < 0.4:
        config[rng.choice(["merge_update_columns", "merge_exclude_columns"])] = ["amount"]
    if strategy == "merge" and rng.random() < 0.2:
        config["incremental_predicates"] = ["DBT_INTERNAL_DEST.happened_at > current_date - 3"]
    if rng.random() < 0.1:
        config["full_refresh"] = False
    config["on_schema_change"] = rng.choice(["ignore", "fail", "append_new_columns", "sync_all_columns"])

    column, operator, days = rng.choice(["happened_at", "updated_at"]), rng.choice([">", ">="]), rng.randint(0, 3)
    condition = rng.choice(
        [
            f"{column} {operator} (select max({column}) from {{{{ this }}}}) - interval {days} day",
            f"{column} {operator} (select coalesce(max({column})::date, '1900-01-01') from {{{{ this }}}})",
            f"{column} {operator} current_date - {days}",
            f"{column} not in (select {column} from {{{{ this }}}})",
            "true",
        ]
    )
    extra = rng.choice(
        [
            "",
            "{% if var('late', false) %}, 1 as added{% endif %}",
            "{% if not var('late', false) %}, 1 as dropped{% endif %}",
        ]
    )
    return (
        f"{{{{ config({', '.join(f'{key}={value!r}' for key, value in config.items())}) }}}}\n"
        f"with batch as (select * from {SOURCE} {{% if is_incremental() %}}where {condition}{{% endif %}})\n"
        f"select *{extra} from ({query.replace('all_columns', 'shop, amount, happened_at')})\n"
    )


def changes(rng: random.Random, now: datetime) -> list[str]:
    def maybe_null(sql: str) -> str:
        return "null" if rng.random() < 0.07 else sql

    def moment(most_hours: int) -> str:
        return maybe_null(f"'{now - timedelta(hours=6 * rng.randint(0, most_hours // 6))}'")

    def row() -> str:
        shop, amount = maybe_null(repr(rng.choice("abc"))), maybe_null(f"{rng.randint(-500, 9999) / 100}")
        return f"({maybe_null(str(rng.randint(1, 15)))}, {shop}, {amount}, {moment(120)}, {moment(36)})"

    statements = [f"insert into raw.events values {row()}" for _ in range(rng.randint(0, 6))]
    if rng.random() < 0.6:
        statements.append(
            f"update raw.events set amount = amount + 1, updated_at = {moment(72)} where id % 4 = {rng.randint(0, 3)}"
        )
    if rng.random() < 0.3:
        statements.append(f"delete from raw.events where id = {rng.randint(1, 15)}")
    return statements


def write_case(seed: int, folder: Path) -> None:
    """The YAML files are written as JSON, which is YAML too."""
    rng = random.Random(seed)
    steps: list[dict[str, Any]] = [
        {"name": "Set up", "sql": ["create schema raw", f"create table raw.events ({COLUMNS})"]}
    ]
    schema_changes_on = rng.randint(2, DAYS)
    for day in range(DAYS):
        now = START + timedelta(days=day)
        command = (
            "run" + " --full-refresh" * (rng.random() < 0.1) + " --vars '{late: true}'" * (day >= schema_changes_on)
        )
        steps.append({"name": f"Day {day + 1}", "at": str(now), "sql": changes(rng, now), "dbt": command})
    files = {
        "dbt_project.yml": json.dumps({"name": "history", "profile": "lookback"}),
        "scenario.yml": json.dumps({"format": 1, "title": f"History {seed}", "steps": steps}, indent=2),
        "models/sources.yml": json.dumps({"sources": [{"name": "raw", "tables": [{"name": "events"}]}]}),
        **{f"models/model_{number}.sql": model(rng) for number in range(MODELS)},
    }
    (folder / "models").mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def compare(seed: int, folder: Path, cli: Path) -> Counter[str]:
    """Counts the models whose status and table agree after every step, and those that do not."""
    write_case(seed, folder)
    played = subprocess.run(["node", cli, "play", folder, "--no-audit", "--json"], stdout=subprocess.PIPE, check=True)
    steps = list(zip(recording.play(folder)["steps"], json.loads(played.stdout)["steps"], strict=True))
    tally: Counter[str] = Counter()
    for name in (f"model_{number}" for number in range(MODELS)):
        differing = next((real["name"] for real, ours in steps if not agree(name, real, ours)), None)
        tally["history differs" if differing else "same history"] += 1
        if differing:
            print(f"{folder}: {name} differs from {differing} on", flush=True)
    return tally


def agree(name: str, *steps: dict[str, Any]) -> bool:
    statuses = [
        [n["status"] for command in step["commands"] for n in command["nodes"] if n["name"] == name] for step in steps
    ]
    real, ours = (step["tables"].get(name, {"columns": [], "rows": []}) for step in steps)
    columns = [[(column["name"], column["type"].upper()) for column in table["columns"]] for table in (real, ours)]
    return (
        statuses[0] == statuses[1]
        and columns[0] == columns[1]
        and same_rows(real["rows"], ours["rows"], [type for _, type in columns[0]])
    )
