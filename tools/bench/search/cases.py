"""Reads the corpus: each file of corpus/ gives one right model, and the faulty ones that its mutations make of it."""

from dataclasses import dataclass, replace
from datetime import timedelta
from pathlib import Path
from typing import Any

import yaml

HERE = Path(__file__).resolve().parent

# A dbt project: the text of each file, by path.
Files = dict[str, str]

OPERATORS = {
    "narrow-window": "A window, or a microbatch's lookback, is shorter.",
    "widen-window": "A window outgrows the predicate that limits the merge.",
    "drop-window": "A window is gone.",
    "drop-term": "A window of two terms loses one.",
    "flip-sign": "A window is added to the watermark.",
    "wrong-unit": "A window is counted in a smaller unit.",
    "period-for-window": "The current period takes the place of a sliding window.",
    "clock-for-watermark": "A window is counted from the clock.",
    "strict-comparison": "`>` for `>=`.",
    "loose-comparison": "`>=` for `>`.",
    "event-time-for-arrival": "The filter and its watermark use a time of the source's.",
    "creation-time-for-update": "The filter and its watermark use the time of creation.",
    "mix-clocks": "The filter and its watermark use different columns.",
    "drop-rounding": "The cutoff is not rounded to the group.",
    "finer-rounding": "The cutoff is rounded to less than the group.",
    "rows-for-groups": "Only the changed rows are read, and not the whole of their group or key.",
    "drop-write-filter": "The rows read to feed a window function are written too.",
    "filter-one-side": "A change on one side of a join is not looked for.",
    "and-for-or": "Both sides of a join must have changed.",
    "min-for-max": "A joined row takes the earlier of its two arrival times.",
    "drop-key": "There is no `unique_key`.",
    "drop-key-column": "The `unique_key` lacks a column.",
    "add-key-column": "The `unique_key` has a column that changes.",
    "append-for-merge": "The strategy is `append`.",
    "drop-anti-join": "An append no longer skips the rows that it has.",
    "drop-update-condition": "An older version can replace a newer one.",
    "freeze-column": "A merge does not update a column that changes.",
    "add-predicate": "`incremental_predicates` hides old rows from the write.",
    "narrow-predicate": "`incremental_predicates` is shorter than the window.",
    "drop-hook": "The hook that removes vanished rows is gone.",
    "filter-out-deleted": "Deleted rows are filtered out instead of flagged.",
    "drop-watermark-coalesce": "The watermark of an empty table is null.",
    "drop-key-coalesce": "A column of the key can be null.",
}

# A repair of these mutants may change what the table means, but only for the rows that this fault makes.
REDEFINED_BY = {"filter-out-deleted": "soft-delete", "drop-key-coalesce": "null-value"}


@dataclass(frozen=True)
class Column:
    name: str
    type: str
    content: Any  # See sources.yml.


@dataclass(frozen=True)
class Source:
    name: str
    shape: str
    columns: tuple[Column, ...]

    def column(self, role: str) -> str | None:
        return next((column.name for column in self.columns if column.content == role), None)


@dataclass(frozen=True)
class Claim:
    """What a model is meant to withstand."""

    sources: tuple[Source, ...]
    faults: tuple[str, ...]
    max_late: str
    run_every: str

    def without(self, fault: str) -> "Claim":
        return replace(self, faults=tuple(kept for kept in self.faults if kept.partition(":")[0] != fault))


@dataclass(frozen=True)
class Case:
    name: str
    model: str
    operator: str | None  # None for a right model.
    claim: Claim
    files: Files


def read_corpus() -> list[Case]:
    sources = {
        name: Source(name, table.get("shape", "rows"), tuple(Column(c, *spec) for c, spec in table["columns"].items()))
        for name, table in yaml.safe_load((HERE / "sources.yml").read_text(encoding="utf-8")).items()
    }
    return [case for path in sorted(HERE.glob("corpus/*.yml")) for case in read_family(path, sources)]


def read_family(path: Path, sources: dict[str, Source]) -> list[Case]:
    entry = yaml.safe_load(path.read_text(encoding="utf-8"))
    model = path.stem
    used = tuple(sources[name] for name in entry["sources"])
    claim = Claim(used, tuple(entry["faults"]), entry["max_late"], entry.get("run_every", "1d"))
    project = {"name": "bench", "profile": "bench", "vars": entry.get("vars", {})}
    files = {
        "dbt_project.yml": yaml.safe_dump(project, sort_keys=False),
        "models/sources.yml": declare(used),
        f"models/{model}.sql": entry["model"],
        **entry.get("files", {}),
    }
    cases = [Case(model, model, None, claim, files)]
    for label, replacements in entry["mutants"].items():
        name, operator = f"{model}.{label.replace('/', '-')}", label.partition("/")[0]
        if operator not in OPERATORS:
            raise ValueError(f"{path}: there is no operator {operator}. Add it to OPERATORS in {__file__}.")
        cases.append(Case(name, model, operator, claim, mutate(name, files, replacements)))
    return cases


def declare(sources: tuple[Source, ...]) -> str:
    tables = [
        {"name": source.name, "columns": [{"name": c.name, "data_type": c.type} for c in source.columns]}
        for source in sources
    ]
    return yaml.safe_dump({"sources": [{"name": "raw", "tables": tables}]}, sort_keys=False)


def mutate(name: str, files: Files, replacements: dict[str, str]) -> Files:
    for old, new in replacements.items():
        count = sum(text.count(old) for text in files.values())
        if count != 1:
            raise ValueError(f"{name}: {old!r} must occur once in the project, and occurs {count} times.")
        files = {path: text.replace(old, new) for path, text in files.items()}
    return files


def write_files(files: Files, folder: Path) -> None:
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")


def duration(text: str) -> timedelta:
    unit = {"m": "minutes", "h": "hours", "d": "days"}[text[-1]]
    return timedelta(**{unit: int(text[:-1])})
