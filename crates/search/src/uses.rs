//! What the model and those upstream of it do with the columns of the sources.

use crate::subject::Subject;
use lookback_dbt::{AncestorKind, Materialization, UniqueKey, Vars};
use lookback_sql::time::{self, DAY, HOUR, MINUTE, SECOND};
use lookback_sql::{Name, Requirement, Result, StoredColumn, Table, Type, Usage, Value};

pub(crate) struct Uses {
    pub all: Vec<Usage>,
    /// The stored columns that the model's `unique_key` is made of.
    pub unique_key: Vec<StoredColumn>,
    /// Whether that key stands for one row, as under `merge` or a `unique` test, rather than for a group to replace.
    pub key_is_unique: bool,
    /// The stored columns that the model's columns are made of.
    pub selected: Vec<StoredColumn>,
    /// The tables whose rows reach the model's one by one.
    pub carried: Vec<Name>,
    /// Whether a microbatch model is among them.
    pub is_batched: bool,
    snapshots: Vec<Name>,
    /// When the queries were read: a time so odd that a constant with the same seconds must come from the clock.
    clock: i64,
}

/// What is done with one column.
#[derive(Default)]
pub(crate) struct ColumnUse {
    pub constants: Vec<Value>,
    pub requirements: Vec<Requirement>,
    pub casts: Vec<Type>,
    /// The functions that it is passed to, with their constant arguments.
    pub calls: Vec<(&'static str, Vec<Value>)>,
    pub watermarked: bool,
    pub sorted: bool,
    pub grouped: bool,
    /// The columns of other tables that it is matched with.
    pub partners: Vec<StoredColumn>,
}

impl Uses {
    /// Fails if the model cannot be built at all.
    pub fn read(subject: &Subject) -> Result<Self> {
        let (runner, vars, mut database) = (&subject.runner, Vars::default(), subject.samples.clone());
        let clock = database.clock() - database.clock().rem_euclid(DAY) + 6 * HOUR + 17 * MINUTE + 23 * SECOND;
        database.set_clock(clock);
        let is_batched = subject.ancestry.iter().any(|ancestor| ancestor.batches.is_some());
        let mut uses = Self {
            is_batched,
            all: Vec::new(),
            unique_key: Vec::new(),
            key_is_unique: false,
            selected: Vec::new(),
            carried: Vec::new(),
            snapshots: Vec::new(),
            clock,
        };
        for ancestor in subject.ancestry.iter() {
            database.ensure_schema(&ancestor.relation.schema);
            if ancestor.kind == AncestorKind::Snapshot {
                let taken = runner.invoke(&mut database, &format!("snapshot --select {}", ancestor.name));
                if let Some(error) = taken.nodes.into_iter().find_map(|node| node.error)
                    && database.relation(&ancestor.relation).is_none()
                {
                    return Err(error);
                }
                uses.snapshots.push(ancestor.relation.clone());
            }
            let model = if ancestor.kind == AncestorKind::Model { subject.project.model(&ancestor.name) } else { None };
            let Some(model) = model.filter(|model| model.materialization != Materialization::Ephemeral) else {
                continue;
            };
            let full = runner.compile(&database, &model.name, &vars, false)?;
            // As a view, a model is seen through. If it cannot be one, building it says where the trouble is.
            let mut as_view = database.clone();
            let is_view = as_view.put_view(&model.relation, &full).is_ok();
            match is_view.then(|| database.describe(&full)) {
                Some(fields) => database.put_table(&model.relation, &Table::empty(&fields?))?,
                None => _ = runner.rebuild(&mut database, &model.name, &vars)?,
            }
            let incremental = (model.materialization == Materialization::Incremental)
                .then(|| runner.compile(&database, &model.name, &vars, true).ok());
            for sql in incremental.flatten().iter().chain([&full]) {
                uses.all.extend(database.usage(sql).unwrap_or_default());
            }
            if model.name == subject.model
                && let Some(UniqueKey::Columns(key)) = &model.unique_key
            {
                let columns = database.ingredients(&full).unwrap_or_default();
                uses.selected = columns.iter().flat_map(|(_, parts)| parts.columns.clone()).collect();
                uses.carried = database.carried_tables(&full).unwrap_or_default();
                uses.key_is_unique = model.strategy.as_deref() == Some("merge") || ancestor.unique.contains(key);
                let of_key =
                    columns.into_iter().filter(|(name, _)| key.iter().any(|part| part.eq_ignore_ascii_case(name)));
                uses.unique_key = of_key.flat_map(|(_, parts)| parts.columns).collect();
            }
            if is_view {
                database = as_view;
            }
        }
        Ok(uses)
    }

    /// Whether `stored` is this column. A snapshot's columns stand for those of the same name in its source.
    pub fn is(&self, stored: &StoredColumn, table: &Name, column: &str) -> bool {
        stored.1.eq_ignore_ascii_case(column) && (stored.0 == *table || self.snapshots.contains(&stored.0))
    }

    pub fn of(&self, table: &Name, column: &str) -> ColumnUse {
        let (mut found, is) = (ColumnUse::default(), |stored: &StoredColumn| self.is(stored, table, column));
        for usage in &self.all {
            match usage {
                Usage::Compared(it, value) if is(it) && *value != Value::Null => found.constants.push(value.clone()),
                Usage::Required(it, requirement) if is(it) => found.requirements.push(requirement.clone()),
                Usage::Cast(it, ty) if is(it) => found.casts.push(*ty),
                Usage::Passed(it, name, constants) if is(it) => found.calls.push((name, constants.clone())),
                Usage::Watermarked(it) => found.watermarked |= is(it),
                Usage::Sorted(it) => found.sorted |= is(it),
                Usage::Grouped(columns) | Usage::Deduplicated(columns) => found.grouped |= columns.iter().any(is),
                Usage::Joined(a, b) if is(a) != is(b) => found.partners.push(if is(a) { b } else { a }.clone()),
                _ => {}
            }
        }
        found
    }

    /// The instants that a column is compared with.
    pub fn instants(&self) -> impl Iterator<Item = i64> {
        let instants = self.all.iter().filter_map(|usage| match usage {
            Usage::Compared(_, Value::Timestamp(at) | Value::TimestampTz(at)) => Some(*at),
            Usage::Compared(_, Value::Date(day)) => day.checked_mul(DAY),
            Usage::Compared(_, Value::Text(text)) => time::parse_instant(text),
            _ => None,
        });
        instants.filter(|at| (0..200 * 365 * DAY).contains(at))
    }

    /// The windows that are counted back from the very time of the run.
    pub fn ages(&self) -> impl Iterator<Item = i64> {
        let stated = self.all.iter().filter_map(|usage| if let Usage::Age(age) = usage { Some(*age) } else { None });
        self.instants().map(|at| self.clock - at).filter(|age| age % MINUTE == 0).chain(stated).filter(|age| *age > 0)
    }

    /// Every length of time that the model may care about.
    pub fn spans(&self) -> impl Iterator<Item = i64> {
        let stated = self.all.iter().filter_map(|usage| if let Usage::Span(span) = usage { Some(*span) } else { None });
        stated.chain(self.ages()).chain(self.instants().map(|at| (self.clock - at) / DAY * DAY))
    }
}
