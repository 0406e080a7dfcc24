//! The sources' rows as events befall them. This is where each fault is defined, and kept within its bounds.

use crate::fill::{Fill, Stamp, cast};
use crate::history::{Action, Change, Event, Row, Timing};
use crate::space::HistorySpace;
use crate::{Fault, SourceAction};
use lookback_sql::time::DAY;
use lookback_sql::{Type, Value};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// A source, and the label of one of its rows.
type Id = (usize, usize);

pub(crate) struct Ledger<'a> {
    space: &'a HistorySpace,
    pub tables: Vec<Vec<Row>>,
    things: BTreeMap<Id, Thing>,
    /// Rows are numbered from 1 as they are first named, whatever the shrinker has taken out.
    numbers: BTreeMap<Id, usize>,
    /// The last number that each counter has given.
    counters: Vec<usize>,
    /// Rows that others refer to and that have not arrived, with the time of the first run that lacked them.
    awaited: BTreeMap<Id, i64>,
    /// The times of the events so far, which differ unless a fault says otherwise.
    instants: BTreeSet<i64>,
    /// For each source, the newest times that a run has seen, future ones apart.
    loaded: Vec<Option<Times>>,
    previous: Option<i64>,
    at: i64,
}

#[derive(Clone, Copy)]
struct Times {
    created: i64,
    updated: i64,
    arrived: i64,
}

/// What a row of a source stands for, through all its versions.
#[derive(Clone)]
struct Thing {
    row: Row,
    times: Times,
    /// When the source gave it its key.
    born: i64,
    is_deleted: bool,
    /// The row that it is a part of.
    whole: Option<Id>,
    /// The time of the first run to see it.
    first_run: i64,
}

impl<'a> Ledger<'a> {
    pub fn new(space: &'a HistorySpace) -> Self {
        let sources = space.sources.len();
        Self {
            space,
            tables: vec![Vec::new(); sources],
            things: BTreeMap::new(),
            numbers: BTreeMap::new(),
            counters: vec![0; sources],
            awaited: BTreeMap::new(),
            instants: BTreeSet::new(),
            loaded: vec![None; sources],
            previous: None,
            at: 0,
        }
    }

    /// If a key that should rise with time does not, an empty ledger in which the same events make it rise.
    pub fn renumbered(&self) -> Option<Self> {
        let rising = self.things.iter().filter(|((source, _), _)| self.space.sources[*source].key_rises);
        let mut births: Vec<_> = rising.map(|(id, thing)| (id.0, thing.born, self.numbers.get(id), *id)).collect();
        births.sort_unstable();
        if births.is_sorted_by_key(|(source, _, number, _)| (*source, *number)) {
            return None;
        }
        births.sort_by_key(|(_, born, ..)| *born);
        let mut ledger = Self::new(self.space);
        births.into_iter().for_each(|(.., id)| _ = ledger.number(id));
        Some(ledger)
    }

    pub fn awaits_a_row(&self) -> bool {
        !self.awaited.is_empty()
    }

    /// Applies what happens before the run at `at`, to the tables that others refer to first.
    pub fn run(&mut self, at: i64, events: &[Event]) -> Vec<Change> {
        self.at = at;
        let mut events: Vec<_> = events.iter().collect();
        events.sort_by_key(|event| (self.space.sources[event.source].depth, -event.ago));
        let mut changes = Vec::new();
        let mut seen = Vec::new();
        for event in events {
            let Some(change) = self.apply(event) else { continue };
            seen.push((event.source, self.things[&(event.source, event.label)].times));
            let whole = self.touch_whole(event, &change);
            seen.extend(whole.as_ref().map(|(id, _)| (id.0, self.things[id].times)));
            changes.extend([change].into_iter().chain(whole.map(|(_, change)| change)));
        }
        for (source, times) in seen.into_iter().filter(|(_, times)| times.updated <= at) {
            let newest = self.loaded[source].get_or_insert(times);
            newest.created = newest.created.max(times.created);
            newest.updated = newest.updated.max(times.updated);
            newest.arrived = newest.arrived.max(times.arrived);
        }
        self.previous = Some(at);
        changes
    }

    /// `None` if the event cannot happen.
    fn apply(&mut self, event: &Event) -> Option<Change> {
        let (now, absent) = (self.honest_time(event)?, self.absent_parents(event)?);
        let change = match (event.action, self.things.get(&(event.source, event.label)).cloned()) {
            (Action::New, None) => self.create(event, now),
            (Action::New, Some(_)) | (_, None) => None,
            (_, Some(old)) => self.alter(event, &old, now),
        }?;
        // A part has no time of its own, and leaves this one to its whole.
        if self.space.sources[event.source].whole.is_none() {
            self.instants.insert(now);
        }
        absent.into_iter().for_each(|id| _ = self.awaited.entry(id).or_insert(self.at));
        Some(change)
    }

    /// An honest change of a part moves the times of its whole, unless they have moved since the last run.
    fn touch_whole(&mut self, event: &Event, change: &Change) -> Option<(Id, Change)> {
        let id = self.things[&(event.source, event.label)].whole?;
        let whole = self.things.get(&id)?.clone();
        let is_honest = matches!(change.faults[..], [Fault::Update | Fault::SoftDelete | Fault::HardDelete]);
        if !is_honest || self.previous.is_none_or(|previous| whole.times.arrived > previous) {
            return None;
        }
        let touch = Event { action: Action::Change, ..Event::new(id.0, id.1, event.ago) };
        Some((id, Change { faults: change.faults.clone(), ..self.apply(&touch)? }))
    }

    /// The rows that an event refers to and that have not arrived; `None` if it may not refer to those that it does.
    fn absent_parents(&self, event: &Event) -> Option<Vec<Id>> {
        let (source, mut absent) = (&self.space.sources[event.source], Vec::new());
        for (at, fill) in source.fills.iter().enumerate().filter(|(at, _)| event.null != Some(*at)) {
            let Fill::Reference { parent, .. } = *fill else { continue };
            let Some(label) = choice(event, at).or((event.action == Action::New).then_some(0)) else { continue };
            match self.things.get(&(parent, label)) {
                Some(thing) if thing.is_deleted => return None,
                Some(_) => {}
                None if event.is_early => absent.push((parent, label)),
                // Where references go round in a circle, some row has to come first.
                None if self.space.sources[parent].depth >= source.depth && label == 0 => {}
                None => return None,
            }
        }
        Some(absent)
    }

    /// When the event reaches the warehouse: after the previous run, and at a time of its own.
    fn honest_time(&self, event: &Event) -> Option<i64> {
        let mut now = self.at - self.previous.map_or(event.ago, |previous| (event.ago - 1) % (self.at - previous) + 1);
        now = now.max(self.previous.map_or(now, |previous| previous + self.space.grain));
        let whole = self.space.sources[event.source].whole.map(|(_, whole)| whole);
        let source = &self.space.sources[whole.unwrap_or(event.source)];
        let is_dated = |fill: &Fill| matches!(fill, Fill::Time(Stamp::Updated | Stamp::Arrived, it) if it.is_daily());
        let is_new = event.action == Action::New && whole.is_none();
        if source.is_daily && (is_new || source.fills.iter().any(is_dated)) {
            let daily = self.space.sources.iter().zip(&self.loaded).filter(|(source, _)| source.is_daily);
            let newest = daily.filter_map(|(_, times)| times.map(|times| times.arrived)).max();
            now = now.max(newest.map_or(now, |newest| newest - newest.rem_euclid(DAY) + DAY));
        }
        while self.instants.contains(&now) {
            now += if now + self.space.tick() < self.at { self.space.tick() } else { self.space.tick() / 60 };
        }
        (now < self.at && now % self.space.grain == 0).then_some(now)
    }

    /// The times of a row that comes on time.
    fn punctual(&self, event: &Event, now: i64) -> Times {
        let source = &self.space.sources[event.source];
        let can_lag = !source.is_daily && source.has_time(&[Stamp::Arrived]);
        let claimed = match event.timing {
            Timing::Lagging(lag) if can_lag && self.previous.is_none_or(|previous| now - lag > previous) => now - lag,
            _ => now,
        };
        Times { created: claimed, updated: claimed, arrived: now }
    }

    /// The times of a row that claims `updated`: it arrives after the previous run, and no later than is allowed.
    fn claiming(&self, updated: i64, now: i64) -> Option<Times> {
        let (previous, arrived) = (self.previous?, now.min(updated + self.space.max_late));
        (updated <= previous && arrived > previous).then_some(Times { created: updated, updated, arrived })
    }

    fn create(&mut self, event: &Event, now: i64) -> Option<Change> {
        let (source, id) = (&self.space.sources[event.source], (event.source, event.label));
        let whole = source.whole.map(|(at, parent)| (parent, choice(event, at).unwrap_or(0)));
        let loaded_whole = whole.and_then(|id| self.things.get(&id)).filter(|whole| whole.first_run < self.at);
        let (times, fault) = match event.timing {
            // A part that comes after its whole is late, or else is a change of that whole.
            Timing::Behind(_) if whole.is_some() => {
                let is_in_bounds = now - loaded_whole?.times.updated <= self.space.max_late;
                (self.punctual(event, now), Some(is_in_bounds.then_some(Fault::Late)?))
            }
            _ if loaded_whole.is_some() => (self.punctual(event, now), Some(Fault::Update)),
            Timing::OnTime | Timing::Lagging(_) | Timing::Kept | Timing::Before(_) => (self.punctual(event, now), None),
            Timing::Behind(behind) => (self.claiming(self.previous? - behind, now)?, Some(Fault::Late)),
            Timing::Hidden(behind) => {
                let claimed = self.previous? - behind;
                (Times { created: claimed, updated: claimed, arrived: claimed }, Some(Fault::Late))
            }
            Timing::Tie => {
                // A tie with something old would be a late row in disguise.
                let recent = self.previous? - (self.space.period / 6).min(self.space.max_late);
                let newest = self.loaded[event.source].filter(|newest| newest.updated >= recent)?;
                (Times { created: newest.updated, ..newest }, Some(Fault::Tie))
            }
            Timing::Ahead(ahead) => {
                let claimed = self.at + ahead;
                let arrived = if source.has_time(&[Stamp::Created, Stamp::Updated]) { now } else { claimed };
                (Times { created: claimed, updated: claimed, arrived }, Some(Fault::Future))
            }
        };
        let mut faults = Vec::from_iter(fault.into_iter().chain(event.null.map(|_| Fault::NullValue)));
        if let Some(since) = self.awaited.get(&id).filter(|since| **since < self.at) {
            if now - since > self.space.max_late {
                return None;
            }
            if fault != Some(Fault::Late) {
                faults.push(Fault::Late);
            }
        }
        let cell = |at: usize| {
            if event.null == Some(at) {
                Some(Value::Null)
            } else {
                self.value(event, at, choice(event, at).unwrap_or(0), times)
            }
        };
        let row: Row = (0..source.fills.len()).map(cell).collect::<Option<_>>()?;
        if self.has_rival(id, &row) {
            return None;
        }
        let born = if fault == Some(Fault::Late) { times.created } else { now };
        self.awaited.remove(&id);
        self.things.insert(id, Thing { row: row.clone(), times, born, is_deleted: false, whole, first_run: self.at });
        self.tables[event.source].push(row.clone());
        Some(Change { source: event.source, action: SourceAction::Insert, faults, row, before: None })
    }

    /// Whether another row of the source has the same values in columns that must be unique.
    fn has_rival(&self, id: Id, row: &Row) -> bool {
        let source = &self.space.sources[id.0];
        let is_numbered = |columns: &[usize]| columns.iter().any(|at| matches!(source.fills[*at], Fill::Serial(_)));
        source.roles.unique_sets().filter(|columns| !is_numbered(columns)).any(|columns| {
            let mut all = self.things.range((id.0, 0)..(id.0 + 1, 0));
            all.any(|(other, thing)| *other != id && matches_in(columns, &thing.row, row))
        })
    }

    fn alter(&mut self, event: &Event, old: &Thing, now: i64) -> Option<Change> {
        let (source, id) = (&self.space.sources[event.source], (event.source, event.label));
        let is_copy = event.action == Action::Retry && source.holds_copies();
        let has_identity = matches_in(&source.roles.key, &old.row, &old.row) || is_copy;
        if old.is_deleted || !has_identity || now <= old.times.arrived {
            return None;
        }
        let change = |action, fault, row| {
            Some(Change { source: event.source, action, faults: vec![fault], row, before: Some(old.row.clone()) })
        };
        if event.action == Action::Detach {
            // A whole keeps at least one part.
            let mut rows = self.things.range((id.0, 0)..(id.0 + 1, 0));
            rows.find(|(other, it)| **other != id && it.whole == old.whole && !it.is_deleted)?;
        }
        if matches!(event.action, Action::HardDelete | Action::Detach) {
            self.tables[event.source].retain(|row| !matches_in(&source.roles.key, row, &old.row));
            self.things.insert(id, Thing { is_deleted: true, ..old.clone() });
            let fault = if event.action == Action::Detach { Fault::Update } else { Fault::HardDelete };
            return change(SourceAction::Delete, fault, old.row.clone());
        }
        let (times, fault) = self.times_after(event, old.times, now)?;
        let row = self.row_after(event, &old.row, times, fault)?;
        let is_event_time = |at: &usize| matches!(source.fills[*at], Fill::Time(Stamp::Created, _));
        let has_moved = (0..row.len()).filter(is_event_time).any(|at| row[at] != old.row[at]);
        if (row == old.row && !is_copy) || (fault == Fault::Moved && !has_moved) || self.has_rival(id, &row) {
            return None;
        }
        self.things.insert(id, Thing { row: row.clone(), times, is_deleted: fault == Fault::SoftDelete, ..*old });
        let table = &mut self.tables[event.source];
        if source.appends() || is_copy {
            table.push(row.clone());
            return change(SourceAction::Insert, fault, row);
        }
        let is_same = |held: &&mut Row| Rc::ptr_eq(held, &old.row) || matches_in(&source.roles.key, held, &old.row);
        table.iter_mut().filter(is_same).for_each(|held| *held = row.clone());
        change(SourceAction::Update, fault, row)
    }

    /// The times of a row once it has changed, and the fault that the change stands for.
    fn times_after(&self, event: &Event, old: Times, now: i64) -> Option<(Times, Fault)> {
        let source = &self.space.sources[event.source];
        let (new, fault) = match (event.action, event.timing) {
            (Action::Retry, _) => (Times { arrived: now.min(old.updated + self.space.max_late), ..old }, Fault::Retry),
            (Action::Move(_), _) => (self.punctual(event, now), Fault::Moved),
            (Action::SoftDelete, _) => (self.punctual(event, now), Fault::SoftDelete),
            (_, Timing::Kept) => (self.claiming(old.updated, now)?, Fault::Backdated),
            (_, Timing::Before(length)) => (self.claiming(old.updated - length, now)?, Fault::Backdated),
            (_, Timing::Behind(behind)) => (self.claiming(self.previous? - behind, now)?, Fault::Backdated),
            _ => (self.punctual(event, now), Fault::Update),
        };
        let created = match event.action {
            Action::Move(shift) => (old.created + shift).min(new.updated),
            // In a log with no better time, each version is dated anew.
            _ if source.appends() && !source.has_time(&[Stamp::Updated, Stamp::Arrived]) => new.updated,
            _ => old.created,
        };
        let arrives_in_turn = new.arrived > old.arrived.max(self.previous.unwrap_or(i64::MIN));
        let follows_creation = new.updated >= created || !source.has_time(&[Stamp::Created]);
        let follows_last_change = new.updated > old.updated || matches!(fault, Fault::Backdated | Fault::Retry);
        (arrives_in_turn && follows_creation && follows_last_change).then_some((Times { created, ..new }, fault))
    }

    fn row_after(&mut self, event: &Event, old: &Row, times: Times, fault: Fault) -> Option<Row> {
        let (source, mut row) = (&self.space.sources[event.source], old.to_vec());
        for (at, fill) in source.fills.iter().enumerate().filter(|(at, _)| !source.roles.key.contains(at)) {
            match fill {
                Fill::Flag { dead, .. } if fault == Fault::SoftDelete => {
                    let dead = dead.clone().unwrap_or(Value::Timestamp(times.updated));
                    row[at] = cast(&dead, source.fields[at].ty)?;
                }
                Fill::Time(..) if row[at] != Value::Null => row[at] = self.value(event, at, 0, times)?,
                Fill::Sequence if fault != Fault::Retry => row[at] = self.value(event, at, 0, times)?,
                _ => {}
            }
        }
        for &(at, choice) in &event.choices {
            let value = self.value(event, at, choice, times)?;
            let is_no_change = value == row[at] && matches!(source.fills[at], Fill::Pool(_));
            row[at] = if is_no_change { self.value(event, at, choice + 1, times)? } else { value };
        }
        Some(row.into())
    }

    fn value(&mut self, event: &Event, at: usize, choice: usize, times: Times) -> Option<Value> {
        let source = &self.space.sources[event.source];
        let ty = source.fields[at].ty;
        let numbered = |prefix: &str, number: usize| match ty {
            Type::Text => Value::Text(format!("{prefix}{number}")),
            _ => Value::Integer(number as i128),
        };
        let value = match &source.fills[at] {
            Fill::Serial(prefix) => numbered(prefix, self.number((event.source, event.label))),
            Fill::Reference { parent, prefix } => numbered(prefix, self.number((*parent, choice))),
            Fill::Pool(pool) => {
                let values = &self.space.pools[*pool].values;
                values[choice % values.len()].clone()
            }
            Fill::Time(Stamp::Created, encoding) => encoding.value(times.created),
            Fill::Time(Stamp::Updated, encoding) => encoding.value(times.updated),
            Fill::Time(Stamp::Arrived, encoding) => encoding.value(times.arrived),
            Fill::Sequence => numbered("", self.instants.len() + 1),
            Fill::Flag { live, .. } => live.clone(),
        };
        cast(&value, ty)
    }

    fn number(&mut self, id: Id) -> usize {
        let counter = &mut self.counters[self.space.sources[id.0].counter];
        *self.numbers.entry(id).or_insert_with(|| {
            *counter += 1;
            *counter
        })
    }
}

fn choice(event: &Event, at: usize) -> Option<usize> {
    event.choices.iter().find(|(column, _)| *column == at).map(|(_, choice)| *choice)
}

/// As in SQL, a null matches nothing.
fn matches_in(columns: &[usize], a: &Row, b: &Row) -> bool {
    !columns.is_empty() && columns.iter().all(|at| a[*at] == b[*at] && a[*at] != Value::Null)
}
