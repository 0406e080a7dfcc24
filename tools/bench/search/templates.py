"""Renders a dbt project with Jinja2. The SQL of each strategy comes from the macros of the installed dbt-duckdb."""

import re
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NoReturn

import jinja2
import yaml
from cases import Files

JINJA = jinja2.Environment(extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"], undefined=jinja2.StrictUndefined)
MACRO = re.compile(r"\{%-?\s*macro\s+(\w+).*?endmacro\s*-?%\}", re.DOTALL)
ADAPTER_MACROS = Path(str(metadata.distribution("dbt-duckdb").locate_file("dbt/include/duckdb/macros")))
STRATEGY_FILES = ("delete_insert", "merge", "merge_defaults", "microbatch")

# The start of a microbatch, and the start of the next.
Batch = tuple[datetime, datetime]


class Refused(Exception):
    """dbt would not run this, or the oracle cannot tell what dbt would do."""


class Returned(Exception):
    """Carries the value of a macro's `return`."""


class Project:
    """The models of a project, each as SQL and config."""

    def __init__(self, files: Files, model: str) -> None:
        settings = yaml.safe_load(files["dbt_project.yml"])
        if "models" in settings:
            raise Refused("The oracle reads no config of models from dbt_project.yml.")
        self.model = model
        self.vars = settings.get("vars", {})
        self.texts = {Path(path).stem: text for path, text in files.items() if re.fullmatch(r"models/.*\.sql", path)}
        self.configs: dict[str, dict[str, Any]] = {name: {} for name in self.texts}
        self.context: dict[str, Any] = {
            **JINJA.globals,
            "return": give_back,
            "var": self.var,
            "execute": True,
            "exceptions": SimpleNamespace(raise_compiler_error=refuse),
            "dbt": SimpleNamespace(
                dateadd=lambda datepart, interval, from_date_or_timestamp: self.call(
                    "duckdb__dateadd", datepart, interval, from_date_or_timestamp
                ),
                date_trunc=lambda datepart, date: f"date_trunc('{datepart}', {date})",
                current_timestamp=lambda: "now()",
            ),
            "get_quoted_csv": lambda names: ", ".join(f'"{name}"' for name in names),
            "get_merge_update_columns": merge_update_columns,
            "normalize_incremental_predicates": as_list,
            "validate_merge_config": lambda *_: "",
        }
        for text in [adapter_macros(), *(text for path, text in files.items() if path.startswith("macros/"))]:
            for macro in MACRO.finditer(text):
                self.context[macro[1]] = self.define(macro[1], macro[0])
        for name in self.texts:
            self.select(name, datetime.min)

    @property
    def config(self) -> dict[str, Any]:
        return self.configs[self.model]

    def select(self, name: str, now: datetime, incremental: bool = False, batch: Batch | None = None) -> str:
        def config(**given: Any) -> str:
            self.configs[name].update(given)
            return ""

        def ref(other: str) -> str:
            column = self.configs[other].get("event_time")
            if not (batch and column):
                return f"main.{other}"
            start, end = (time.replace(tzinfo=UTC) for time in batch)
            return f"(select * from main.{other} where {column} >= '{start}' and {column} < '{end}')"

        self.context.update(
            config=config,
            ref=ref,
            source=lambda schema, table: f"{schema}.{table}",
            this=f"main.{name}",
            is_incremental=lambda: incremental,
            run_started_at=now.replace(tzinfo=UTC),
        )
        return self.render(self.texts[name])

    def hooks(self, kind: str) -> list[str]:
        """For the run that `select` last rendered."""
        return [self.render(hook if isinstance(hook, str) else hook["sql"]) for hook in as_list(self.config.get(kind))]

    def write(self, staged: str, columns: list[str], batch: Batch | None) -> str:
        """The statements that move the table `staged` into the model's."""
        target, key = f"main.{self.model}", self.config.get("unique_key")
        predicates = self.config.get("predicates") or self.config.get("incremental_predicates")
        described = [{"name": name} for name in columns]
        self.context["config"] = self.config
        match self.config.get("incremental_strategy", "delete+insert"):
            case "append":
                return self.call("duckdb__get_delete_insert_merge_sql", target, staged, None, described, None)
            case "delete+insert":
                return self.call("duckdb__get_delete_insert_merge_sql", target, staged, key, described, predicates)
            case "merge":
                return self.call("duckdb__get_merge_sql", target, staged, key, described, predicates)
            case "microbatch" if batch:
                start, end = (time.replace(tzinfo=UTC) for time in batch)
                self.context["model"] = {"batch": {"event_time_start": start, "event_time_end": end}}
                arguments = {
                    "target_relation": target,
                    "temp_relation": staged,
                    "dest_columns": described,
                    "incremental_predicates": predicates,
                }
                return self.call("duckdb__get_incremental_microbatch_sql", arguments)
            case strategy:
                raise Refused(f"dbt-duckdb has no strategy {strategy}.")

    def render(self, text: str) -> str:
        return compiled(text).render(self.context)

    def call(self, macro: str, *arguments: Any) -> str:
        return str(self.context[macro](*arguments))

    def define(self, name: str, text: str) -> Callable[..., Any]:
        def macro(*arguments: Any, **named: Any) -> Any:
            try:
                return getattr(compiled(text).make_module(self.context), name)(*arguments, **named)
            except Returned as returned:
                return returned.args[0]

        return macro

    def var(self, name: str, default: Any = None) -> Any:
        if name not in self.vars and default is None:
            raise Refused(f"The var {name} is not defined.")
        return self.vars.get(name, default)


@cache
def compiled(text: str) -> jinja2.Template:
    return JINJA.from_string(text)


@cache
def adapter_macros() -> str:
    paths = [*(f"materializations/incremental_strategy/{name}.sql" for name in STRATEGY_FILES), "utils/dateadd.sql"]
    return "\n".join((ADAPTER_MACROS / path).read_text(encoding="utf-8") for path in paths)


def merge_update_columns(include: list[str], exclude: list[str], columns: list[dict[str, str]]) -> list[str]:
    if include and exclude:
        raise Refused("merge_update_columns and merge_exclude_columns cannot both be given.")
    excluded = {name.lower() for name in exclude}
    return include or [f'"{column["name"]}"' for column in columns if column["name"].lower() not in excluded]


def as_list(value: Any) -> list[Any]:
    if value is None:
        return []
    return list(value) if isinstance(value, list | tuple) else [value]


def give_back(value: Any) -> NoReturn:
    raise Returned(value)


def refuse(message: str) -> NoReturn:
    raise Refused(message)
