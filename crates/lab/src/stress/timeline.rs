//! A history worked out into rows and times. This is where each fault is defined, and kept within its bounds.

use super::fill::{Fill, Moment, cast};
use super::history::{Action, Event, History, Timing};
use super::world::{Source, World};
use super::{Fault, SourceAction};
use lookback_sql::time::DAY;
use lookback_sql::{Type, Value};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

pub(super) type Row = Rc<[Value]>;

#[derive(Clone)]
pub(super) struct Timeline {
    pub steps: Vec<Step>,
    /// The faults that do occur, in order.
    pub faults: Vec<Fault>,
}

/// One run, and what comes before it.
#[derive(Clone)]
pub(super) struct Step {
    pub at: i64,
    pub changes: Vec<Change>,
    /// The rows of each source when the run starts.
    pub tables: Vec<Vec<Row>>,
}

#[derive(Clone)]
pub(super) struct Change {
    pub source: usize,
    pub action: SourceAction,
    pub faults: Vec<Fault>,
    /// The row afterwards, or as it was when deleted.
    pub row: Row,
    pub before: Option<Row>,
}

impl Timeline {
    pub fn of(world: &World, history: &History) -> Self {
        let (timeline, mut things) = Self::numbered(world, history, &[]);
        things.retain(|thing| world.sources[thing.source].key_rises);
        if things.is_sorted_by_key(|thing| thing.born) {
            return timeline;
        }
        things.sort_by_key(|thing| thing.born);
        Self::numbered(world, history, &things).0
    }

    /// The rows in `first` take the first numbers of their sources, in that order.
    fn numbered(world: &World, history: &History, first: &[Thing]) -> (Self, Vec<Thing>) {
        let sources = world.sources.len();
        let mut state = State {
            world,
            tables: vec![Vec::new(); sources],
            things: Vec::new(),
            mentions: Vec::new(),
            first,
            instants: Vec::new(),
            loaded: vec![None; sources],
            previous: None,
            at: world.start + history.delay,
        };
        let (mut steps, mut faults) = (Vec::<Step>::new(), Vec::new());
        for run in &history.runs {
            if let Some(previous) = state.previous {
                state.at = previous + run.gap * world.period;
                faults.extend((run.gap > 1).then_some(Fault::Outage));
            }
            let mut events: Vec<_> = run.events.iter().collect();
            events.sort_by_key(|event| -event.ago);
            let changes: Vec<_> = events.into_iter().filter_map(|event| state.apply(event)).collect();
            faults.extend(changes.iter().flat_map(|change| &change.faults));
            steps.push(Step { at: state.at, changes, tables: state.tables.clone() });
            state.finish_run();
        }
        let fills_later =
            |source: usize| steps[0].tables[source].is_empty() && steps.iter().any(|it| !it.tables[source].is_empty());
        faults.extend((!steps.is_empty() && (0..sources).any(fills_later)).then_some(Fault::EmptyStart));
        faults.sort();
        faults.dedup();
        (Self { steps, faults }, state.things)
    }

    pub fn changes(&self) -> impl Iterator<Item = &Change> {
        self.steps.iter().flat_map(|step| &step.changes)
    }

    pub fn rows(&self) -> usize {
        self.changes().filter(|change| change.action == SourceAction::Insert).count()
    }

    /// Equal for timelines in which the same things happen.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        for step in &self.steps {
            step.at.hash(&mut hasher);
            for Change { source, action, row, .. } in &step.changes {
                format!("{source}{action:?}{row:?}").hash(&mut hasher);
            }
        }
        hasher.finish()
    }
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
    source: usize,
    label: usize,
    row: Row,
    times: Times,
    /// When the source gave it its key.
    born: i64,
    is_deleted: bool,
}

struct State<'a> {
    world: &'a World,
    tables: Vec<Vec<Row>>,
    things: Vec<Thing>,
    /// Each source and label that has been named, with the time of the run before which it first was.
    mentions: Vec<(usize, usize, i64)>,
    first: &'a [Thing],
    /// The times of the events so far, which differ unless a fault says otherwise.
    instants: Vec<i64>,
    /// For each source, the newest times that a run has seen, future ones apart.
    loaded: Vec<Option<Times>>,
    previous: Option<i64>,
    at: i64,
}

impl State<'_> {
    fn finish_run(&mut self) {
        for Thing { source, times, .. } in self.things.iter().filter(|thing| thing.times.updated <= self.at) {
            let newest = self.loaded[*source].get_or_insert(*times);
            newest.created = newest.created.max(times.created);
            newest.updated = newest.updated.max(times.updated);
            newest.arrived = newest.arrived.max(times.arrived);
        }
        self.previous = Some(self.at);
    }

    /// `None` if the event cannot happen.
    fn apply(&mut self, event: &Event) -> Option<Change> {
        let known = self.things.iter().position(|thing| (thing.source, thing.label) == (event.source, event.label));
        let now = self.honest_time(event)?;
        let change = match (event.action, known) {
            (Action::New, None) => self.create(event, now),
            (Action::New, Some(_)) | (_, None) => None,
            (_, Some(known)) => self.alter(event, known, now),
        }?;
        self.instants.push(now);
        Some(change)
    }

    /// When the event reaches the warehouse: after the previous run, and at a time of its own.
    fn honest_time(&self, event: &Event) -> Option<i64> {
        let mut now =
            self.at - self.previous.map_or(event.ago, |previous| (event.ago - 1) % (self.at - previous - 1) + 1);
        let source = &self.world.sources[event.source];
        let is_dated = |fill: &Fill| matches!(fill, Fill::Time(Moment::Updated | Moment::Arrived, it) if it.is_daily());
        if source.is_daily && (event.action == Action::New || source.fills.iter().any(is_dated)) {
            let daily = self.world.sources.iter().zip(&self.loaded).filter(|(source, _)| source.is_daily);
            let newest = daily.filter_map(|(_, times)| times.map(|times| times.arrived)).max();
            now = now.max(newest.map_or(now, |newest| newest - newest.rem_euclid(DAY) + DAY));
        }
        while self.instants.contains(&now) {
            now += self.world.tick();
        }
        (now < self.at).then_some(now)
    }

    /// The times of a row that claims `updated`: it arrives after the previous run, and no later than is allowed.
    fn claiming(&self, updated: i64, now: i64) -> Option<Times> {
        let (previous, arrived) = (self.previous?, now.min(updated + self.world.max_late));
        (updated <= previous && arrived > previous).then_some(Times { created: updated, updated, arrived })
    }

    fn create(&mut self, event: &Event, now: i64) -> Option<Change> {
        let source = &self.world.sources[event.source];
        let (times, fault) = match event.timing {
            Timing::OnTime | Timing::Kept => (Times { created: now, updated: now, arrived: now }, None),
            Timing::Behind(behind) => (self.claiming(self.previous? - behind, now)?, Some(Fault::Late)),
            Timing::Tie => {
                // A tie with something old would be a late row in disguise.
                let recent = self.previous? - self.world.period / 6;
                let newest = self.loaded[event.source].filter(|newest| newest.updated >= recent)?;
                (Times { created: newest.updated, ..newest }, Some(Fault::Tie))
            }
            Timing::Ahead(ahead) => {
                let claimed = self.at + ahead;
                let arrived = if source.has_time(&[Moment::Created, Moment::Updated]) { now } else { claimed };
                (Times { created: claimed, updated: claimed, arrived }, Some(Fault::Future))
            }
        };
        let mut faults = Vec::from_iter(fault.into_iter().chain(event.null.map(|_| Fault::NullValue)));
        let awaited = self.mentions.iter().find(|it| (it.0, it.1) == (event.source, event.label) && it.2 < self.at);
        if let Some((_, _, since)) = awaited.filter(|_| fault != Some(Fault::Late)) {
            (now - since <= self.world.max_late).then(|| faults.push(Fault::Late))?;
        }
        let cell = |at: usize| {
            let choice = event.choices.iter().find(|(column, _)| *column == at).map_or(0, |(_, choice)| *choice);
            if event.null == Some(at) { Some(Value::Null) } else { self.value(event, at, choice, times) }
        };
        let row: Row = (0..source.fills.len()).map(cell).collect::<Option<_>>()?;
        let rivals = self.things.iter().filter(|thing| thing.source == event.source);
        if rivals.into_iter().any(|thing| same_key(source, &thing.row, &row)) {
            return None;
        }
        self.things.push(Thing {
            source: event.source,
            label: event.label,
            row: row.clone(),
            times,
            born: if fault == Some(Fault::Late) { times.created } else { now },
            is_deleted: false,
        });
        self.tables[event.source].push(row.clone());
        Some(Change { source: event.source, action: SourceAction::Insert, faults, row, before: None })
    }

    fn alter(&mut self, event: &Event, known: usize, now: i64) -> Option<Change> {
        let (source, old) = (&self.world.sources[event.source], self.things[known].clone());
        let has_identity = same_key(source, &old.row, &old.row) || (event.action == Action::Retry && source.appends());
        if old.is_deleted || !has_identity || now <= old.times.arrived {
            return None;
        }
        let change = |action, fault, row| {
            Some(Change { source: event.source, action, faults: vec![fault], row, before: Some(old.row.clone()) })
        };
        let (times, fault) = match (event.action, event.timing) {
            (Action::HardDelete, _) => {
                self.tables[event.source].retain(|row| !same_key(source, row, &old.row));
                self.things[known].is_deleted = true;
                return change(SourceAction::Delete, Fault::HardDelete, old.row.clone());
            }
            (Action::Retry, _) => {
                (Times { arrived: now.min(old.times.updated + self.world.max_late), ..old.times }, Fault::Retry)
            }
            (_, Timing::Kept) => (self.claiming(old.times.updated, now)?, Fault::Backdated),
            (_, Timing::Behind(behind)) => (self.claiming(self.previous? - behind, now)?, Fault::Backdated),
            (Action::SoftDelete, _) => (Times { updated: now, arrived: now, ..old.times }, Fault::SoftDelete),
            _ => (Times { updated: now, arrived: now, ..old.times }, Fault::Update),
        };
        let is_stamped = source.has_time(&[Moment::Updated, Moment::Arrived]);
        // In a log with no better time, each version is dated anew.
        let created = if source.appends() && !is_stamped { times.updated } else { old.times.created };
        let times = Times { created, ..times };
        let is_in_order = times.arrived > old.times.arrived.max(self.previous.unwrap_or(i64::MIN));
        if !is_in_order
            || times.updated < old.times.created
            || (times.updated < old.times.updated && fault != Fault::Backdated)
        {
            return None;
        }
        let mut row = old.row.to_vec();
        for (at, fill) in source.fills.iter().enumerate().filter(|(at, _)| !source.roles.key.contains(at)) {
            match fill {
                Fill::Flag { dead, .. } if fault == Fault::SoftDelete => {
                    row[at] = cast(dead.as_ref().unwrap_or(&Value::Timestamp(now)), source.fields[at].ty)?;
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
        let row = Row::from(row);
        if row == old.row && !(fault == Fault::Retry && source.appends()) {
            return None;
        }
        self.things[known] = Thing { row: row.clone(), times, is_deleted: fault == Fault::SoftDelete, ..old.clone() };
        let table = &mut self.tables[event.source];
        if source.appends() {
            table.push(row.clone());
            return change(SourceAction::Insert, fault, row);
        }
        *table.iter_mut().find(|held| Rc::ptr_eq(held, &old.row))? = row.clone();
        change(SourceAction::Update, fault, row)
    }

    fn value(&mut self, event: &Event, at: usize, choice: usize, times: Times) -> Option<Value> {
        let source = &self.world.sources[event.source];
        let ty = source.fields[at].ty;
        let numbered = |prefix: &str, number: usize| match ty {
            Type::Text => Value::Text(format!("{prefix}{number}")),
            _ => Value::Integer(number as i128),
        };
        let value = match &source.fills[at] {
            Fill::Serial(prefix) => numbered(prefix, self.number(event.source, event.label)),
            Fill::Reference { parent, prefix } => numbered(prefix, self.number(*parent, choice)),
            Fill::Pool(pool) => {
                let values = &self.world.pools[*pool].values;
                values[choice % values.len()].clone()
            }
            Fill::Time(Moment::Created, encoding) => encoding.value(times.created),
            Fill::Time(Moment::Updated, encoding) => encoding.value(times.updated),
            Fill::Time(Moment::Arrived, encoding) => encoding.value(times.arrived),
            Fill::Sequence => numbered("", self.instants.len() + 1),
            Fill::Flag { live, .. } => live.clone(),
        };
        cast(&value, ty)
    }

    /// Rows are numbered from 1 as they are first named, whatever the shrinker has taken out.
    fn number(&mut self, source: usize, label: usize) -> usize {
        if !self.mentions.iter().any(|it| (it.0, it.1) == (source, label)) {
            self.mentions.push((source, label, self.at));
        }
        let first = || self.first.iter().map(|thing| (thing.source, thing.label));
        let others = self.mentions.iter().map(|it| (it.0, it.1)).filter(|it| !first().any(|known| known == *it));
        first().chain(others).filter(|it| it.0 == source).take_while(|it| it.1 != label).count() + 1
    }
}

/// As in SQL, a null in a key matches nothing.
fn same_key(source: &Source, a: &Row, b: &Row) -> bool {
    let key = &source.roles.key;
    !key.is_empty() && key.iter().all(|at| a[*at] == b[*at] && a[*at] != Value::Null)
}
