"""Stops the clock at a step's time, for Python and for DuckDB. It is also a dbt-duckdb plugin."""

from datetime import UTC, datetime

import time_machine
from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection

# DuckDB reads the system's clock, but a macro hides a built-in function of the same name,
# and keywords such as current_timestamp are calls to these functions.
CASTS = {
    "now": "",
    "get_current_timestamp": "",
    "transaction_timestamp": "",
    "current_date": "::date",
    "today": "::date",
    "current_localtimestamp": "::timestamp",
    "current_localtime": "::timestamp::time",
    "get_current_time": "::timetz",
}
AGE = "age(a) as system.main.age(today()::timestamp, a), (a, b) as system.main.age(a, b)"


def stop_python(at: datetime) -> None:
    time_machine.travel(at, tick=False).start()


def stop_duckdb(connection: DuckDBPyConnection) -> None:
    """Gives the connection Python's time. The macros are temporary, so the warehouse keeps no trace."""
    now = f"timestamptz '{datetime.now(UTC).isoformat()}'"
    macros = [f'"{name}"() as {now}{cast}' for name, cast in CASTS.items()]
    connection.execute(";".join(f"create or replace temp macro {macro}" for macro in [*macros, AGE]))


class Plugin(BasePlugin):
    def configure_cursor(self, cursor: DuckDBPyConnection) -> None:
        stop_duckdb(cursor)
