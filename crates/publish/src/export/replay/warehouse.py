"""What a step does to DuckDB without dbt: loads and hand-written SQL."""

from typing import Any

import duckdb

import clock

FILE = "warehouse.duckdb"
SETTINGS = {"TimeZone": "UTC", "autoinstall_known_extensions": False}


def connect() -> duckdb.DuckDBPyConnection:
    connection = duckdb.connect(FILE)
    for name, value in SETTINGS.items():
        connection.execute(f"set {name} = {literal(str(value))}")
    clock.stop_duckdb(connection)
    return connection


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def run_sql(statements: list[str]) -> None:
    with connect() as connection:
        for statement in statements:
            connection.execute(statement)


def load(table: str, file: str, mode: str) -> dict[str, Any]:
    rows = f"select * from {literal(file)}"
    statements = [f"create schema if not exists {table.split('.')[-2]}"] if "." in table else []
    if mode == "replace":
        statements.append(f"create or replace table {table} as {rows}")
    else:
        statements.append(f"create table if not exists {table} as {rows} limit 0")
        statements.append(f"insert into {table} by name {rows}")
    run_sql(statements)
    return {"command": f"load {table}", "ok": True, "nodes": []}
