"""Makes long histories of a claim's sources. It takes the faults from docs/stress.md, and never sees a model."""

import heapq
import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from cases import Claim, Column, Source, duration

TICK = timedelta(microseconds=1)
TIME_ROLES = ("event", "updated", "arrival")
# Every history has this many runs more than it takes for the latest row to arrive.
EXTRA_RUNS = 36
# How far back the first load goes: past two of the longest windows.
PAST = timedelta(days=800)
# Once in so many runs, a row arrives just before the run, and one that is as late as can be just after it.
# That takes the whole of a window, and chance alone would seldom do it.
WORST_CASE_EVERY = 5
# The faults that befall a row which is already there.
CHANGES = ("update", "backdated", "moved", "retry", "soft-delete", "hard-delete")


@dataclass(frozen=True)
class Pace:
    name: str
    middle: datetime  # The time of the run in the middle of the history.
    past_rows: int
    changes_per_run: tuple[int, ...]  # For each source, one of these is drawn.
    may_start_empty: bool
    has_worst_cases: bool


PACES = (
    Pace("dense", datetime(2026, 1, 1, 6), 120, (4, 6, 9), may_start_empty=False, has_worst_cases=True),
    Pace("sparse", datetime(2026, 3, 1), 3, (0, 0, 1, 1, 2, 3), may_start_empty=True, has_worst_cases=False),
)


@dataclass
class Version:
    """A row of a source table, which the runs from `first_run` to just before `end_run` see."""

    key: int
    times: dict[str, datetime]
    values: dict[str, Any]
    first_run: int
    end_run: int | None = None
    deleted: bool = False

    def is_seen_by(self, run: int) -> bool:
        return self.first_run <= run and (self.end_run is None or run < self.end_run)

    def cell(self, column: Column) -> Any:
        if column.content in TIME_ROLES:
            time = self.times[column.content]
            return time.date() if column.type == "date" else time
        if column.content == "key":
            return self.key
        if column.content == "deleted":
            return self.deleted
        return self.values[column.name]


@dataclass
class Timeline:
    name: str
    runs: list[datetime] = field(default_factory=list)
    versions: dict[str, list[Version]] = field(default_factory=dict)


def timelines(claim: Claim) -> Iterator[Timeline]:
    for pace in PACES:
        yield Generator(claim, pace).generate()


class Generator:
    def __init__(self, claim: Claim, pace: Pace) -> None:
        self.pace = pace
        self.sources = {source.name: source for source in claim.sources}
        self.faults = [fault for fault in claim.faults if fault not in ("empty-start", "outage")]
        self.has_outages = "outage" in claim.faults
        self.starts_empty = pace.may_start_empty and "empty-start" in claim.faults
        self.max_late = duration(claim.max_late)
        self.period = duration(claim.run_every)
        self.random = random.Random(pace.name)
        self.timeline = Timeline(pace.name, versions={name: [] for name in self.sources})
        # For each source, the last version delivered of each row that can still change.
        self.live: dict[str, dict[int, Version]] = {name: {} for name in self.sources}
        self.last_key = 0
        # Rows that others already refer to: when each will arrive, its source and its key.
        self.awaited: list[tuple[datetime, str, int]] = []
        self.previous_run = datetime.min

    def generate(self) -> Timeline:
        count = EXTRA_RUNS + self.max_late // self.period
        now = self.pace.middle - self.period * (count // 2)
        if not self.starts_empty:
            self.load_past(now)
        self.timeline.runs.append(now)
        for _ in range(count):
            self.previous_run = now
            now += self.period * self.periods_to_next_run()
            self.deliver_until(now)
            self.timeline.runs.append(now)
        return self.timeline

    def periods_to_next_run(self) -> int:
        if self.has_outages and self.random.random() < 0.1:
            return self.random.choice([2, 3, self.max_late // self.period + 3])
        return 1

    def load_past(self, now: datetime) -> None:
        for source in self.sources.values():
            # The cube crowds them into the recent past, where the short windows are.
            ages = [PAST * self.random.random() ** 3 + TICK for _ in range(self.pace.past_rows)]
            for age in sorted(ages, reverse=True):
                self.insert(source, self.next_key(), now - age, now - age)

    def deliver_until(self, now: datetime) -> None:
        turn = len(self.timeline.runs) % WORST_CASE_EVERY if self.pace.has_worst_cases else None
        if turn == 1 and "late" in self.faults:
            self.insert_everywhere(self.previous_run + TICK, self.max_late)
        self.deliver_at_random(now)
        if turn == 0:
            self.insert_everywhere(now - TICK, timedelta(0))

    def insert_everywhere(self, arrival: datetime, lateness: timedelta) -> None:
        for source in self.sources.values():
            self.insert(source, self.next_key(), arrival - lateness, arrival)

    def deliver_at_random(self, now: datetime) -> None:
        deliveries: dict[datetime, Source] = {}
        for source in self.sources.values():
            for _ in range(self.random.choice(self.pace.changes_per_run)):
                deliveries[self.between(self.previous_run + 2 * TICK, now - 2 * TICK)] = source
        for arrival, source in sorted(deliveries.items()):
            self.deliver_awaited(arrival)
            fault = self.random.choice(self.faults) if self.faults and self.random.random() < 0.6 else "ordinary"
            if fault in CHANGES:
                self.change(source, fault, arrival)
            else:
                self.create(source, fault, arrival)
        self.deliver_awaited(now)

    def deliver_awaited(self, until: datetime) -> None:
        while self.awaited and self.awaited[0][0] < until:
            arrival, name, key = heapq.heappop(self.awaited)
            self.insert(self.sources[name], key, self.late(arrival), arrival)

    def create(self, source: Source, fault: str, arrival: datetime) -> None:
        created = self.late(arrival) if fault == "late" else self.on_time(arrival)
        if fault == "future":
            created = arrival + timedelta(days=self.random.choice([0.1, 2, 40, 1800]))
        loaded = [row for row in self.timeline.versions[source.name] if row.is_seen_by(len(self.timeline.runs) - 1)]
        row = self.insert(source, self.next_key(), created, arrival, may_await=fault == "late")
        if fault == "tie" and loaded:
            newest = {role: max(other.times[role] for other in loaded) for role in TIME_ROLES}
            if arrival - newest["event"] <= self.max_late:
                row.times = newest
        name, _, column = fault.partition(":")
        if name == "null-value" and column in row.values:
            row.values[column] = None

    def insert(
        self, source: Source, key: int, created: datetime, arrival: datetime, may_await: bool = False
    ) -> Version:
        values = {column.name: self.value(column, arrival if may_await else None) for column in free_columns(source)}
        times = {"event": created, "updated": created, "arrival": arrival}
        return self.add(source, Version(key, times, values, len(self.timeline.runs)))

    def change(self, source: Source, fault: str, arrival: datetime) -> None:
        rows = list(self.live[source.name].values())
        if fault in ("retry", "backdated") and self.random.random() < 0.5:
            rows = [row for row in rows if arrival - row.times["updated"] <= self.max_late]
        if not rows:
            return
        old = self.random.choice(self.random.choice([rows, rows[-8:]]))
        may_keep_time = arrival - old.times["updated"] <= self.max_late
        if fault == "retry" and not may_keep_time:
            return
        if fault == "hard-delete":
            self.remove(source, old.key)
            return

        new = Version(old.key, {**old.times, "arrival": arrival}, dict(old.values), len(self.timeline.runs))
        if fault in ("update", "backdated"):
            column = self.random.choice(free_columns(source))
            new.values[column.name] = self.value(column, None)
        if fault == "moved":
            shift = self.max_late * self.random.uniform(-1, 1)
            new.times["event"] = min(old.times["event"] + shift, arrival)
        if fault not in ("backdated", "retry"):
            new.times["updated"] = arrival
        if fault == "backdated" and not (may_keep_time and self.random.random() < 0.5):
            created = old.times["event"] if source.column("event") else datetime.min
            new.times["updated"] = max(self.late(arrival), created)
        new.deleted = fault == "soft-delete"
        if source.shape == "rows":
            old.end_run = new.first_run
        self.add(source, new)

    def add(self, source: Source, row: Version) -> Version:
        self.timeline.versions[source.name].append(row)
        self.live[source.name][row.key] = row
        if row.deleted:
            del self.live[source.name][row.key]
        return row

    def remove(self, source: Source, key: int) -> None:
        del self.live[source.name][key]
        for row in self.timeline.versions[source.name]:
            if row.key == key and row.end_run is None:
                row.end_run = len(self.timeline.runs)

    def value(self, column: Column, awaits_from: datetime | None) -> Any:
        """With `awaits_from`, a reference may be to a row that arrives after that time."""
        if column.content == "number":
            return self.random.randint(1, 999)
        if isinstance(column.content, list):
            return self.random.choice(column.content)
        parent = column.content["refers"]
        if parent not in self.sources:
            return self.random.randint(1, 9)
        if awaits_from and self.random.random() < 0.5:
            key = self.next_key()
            heapq.heappush(self.awaited, (awaits_from + self.max_late * self.random.random(), parent, key))
            return key
        return self.random.choice(list(self.live[parent]))

    def next_key(self) -> int:
        self.last_key += 1
        return self.last_key

    def on_time(self, arrival: datetime) -> datetime:
        earliest = max(self.previous_run + TICK, arrival - self.max_late)
        return self.random.choice([arrival, self.between(earliest, arrival)])

    def late(self, arrival: datetime) -> datetime:
        return self.between(arrival - self.max_late, arrival)

    def between(self, first: datetime, last: datetime) -> datetime:
        """A time in this range, often at one of its ends, on the hour or at midnight."""
        time = first + (last - first) * self.random.random()
        hour = time.replace(minute=0, second=0, microsecond=0)
        return max(first, self.random.choice([first, last, hour, hour.replace(hour=0), time, time, time]))


def free_columns(source: Source) -> list[Column]:
    return [column for column in source.columns if column.content not in ("key", "deleted", *TIME_ROLES)]
