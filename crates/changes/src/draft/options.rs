//! The changes that are worth a try on a model. None is trusted until it has been replayed.

use super::conditions::PREDICATES;
use super::cutoff::period_name;
use super::groups::name_of;
use super::{Draft, columns_in_sight};
use lookback_dbt::Adapter;
use lookback_intake::names;
use lookback_player::audit::time_window;
use lookback_report::{Change, NullPlace, Window, WindowUnit};
use lookback_sql::outline::Term;
use lookback_sql::time::Unit;
use lookback_sql::{Anchor, StoredColumn, Type};

/// The most keys, and the most sets of rows to reread, that are tried.
const MOST_CHOICES: usize = 5;

/// What is known of the sources and of how the table went wrong. It keeps useless changes from being tried.
#[derive(Clone, Default)]
pub struct Clues {
    /// The times that may say when a row arrived or changed, the best first.
    pub times: Vec<(Clock, StoredColumn)>,
    /// The keys of the sources.
    pub keys: Vec<Vec<StoredColumn>>,
    /// The columns that mark a row as deleted.
    pub flags: Vec<StoredColumn>,
    /// The columns whose nulls may be at fault.
    pub nulls: Vec<StoredColumn>,
    /// The windows that may be wide enough, the narrowest first.
    pub windows: Vec<Window>,
    /// Whether a run may find the table empty.
    pub may_be_empty: bool,
}

/// What a time says of its row. The earlier in this list, the fewer rows a filter on it misses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clock {
    Arrival,
    Update,
    Unknown,
}

/// The parts of a model that can vary, in the order in which changes are made: each reads what those before it left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Predicate,
    Flag,
    Column,
    Join,
    Operator,
    Window,
    EmptyTable,
    NullTime,
    Group,
    Lookback,
    Key,
    NullKey,
    Version,
}

impl Part {
    #[rustfmt::skip]
    pub const ALL: [Self; 13] = [
        Self::Predicate, Self::Flag, Self::Column, Self::Join, Self::Operator, Self::Window, Self::EmptyTable,
        Self::NullTime, Self::Group, Self::Lookback, Self::Key, Self::NullKey, Self::Version,
    ];

    /// Whether a model can have several, each with a change of its own.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Predicate | Self::Join | Self::NullKey)
    }
}

impl Draft {
    pub(super) fn options(&self, part: Part, clues: &Clues) -> Vec<Change> {
        let bounds = self.bounds();
        let coalesce = |column: &str, place| Change::Coalesce { column: column.to_owned(), place };
        let nulls_in = |terms: Vec<&Term>, place| {
            let read = clues.nulls.iter().filter(|null| terms.iter().any(|term| term.reads.contains(null)));
            read.map(|(_, column)| coalesce(column, place)).collect()
        };
        match part {
            Part::Predicate => self.predicates(),
            Part::Flag => {
                let flags = self.permanent_tests().into_iter().map(|test| &test.condition.reads[0]);
                flags
                    .filter(|it| clues.flags.contains(it))
                    .map(|it| Change::DeletedFlag { column: it.1.clone() })
                    .collect()
            }
            Part::Column => self.filter_columns(clues),
            Part::Join => {
                let joined = self.joined_columns();
                let times =
                    clues.times.iter().map(|(_, time)| time).filter(|time| !bounds.is_empty() && joined.contains(time));
                times
                    .chain(self.second_side().map(|(_, time)| time))
                    .map(|(table, column)| Change::BothSides { table: table.to_string(), column: column.clone() })
                    .collect()
            }
            Part::Operator => {
                let other = if bounds.iter().any(|(_, bound)| bound.is_strict) { ">=" } else { ">" };
                // A strict comparison loses ties, so it is only for a table that would take a row twice.
                // On a time that is cut to its day, it would lose the rest of each day.
                let is_cut = bounds.iter().any(|(_, bound)| bound.value.grain.is_some() && !bound.value.is_plain);
                let is_useful = other == ">=" || !(self.replaces_by_key() || is_cut);
                Vec::from_iter(is_useful.then(|| Change::Operator { operator: other.to_owned() }))
            }
            Part::Window => clues.windows.iter().map(|&window| Change::Window { window }).collect(),
            Part::EmptyTable if !clues.may_be_empty => Vec::new(),
            Part::EmptyTable => {
                let bare = bounds.iter().filter_map(|(_, bound)| bound.watermark.as_ref()).find(|it| !it.has_fallback);
                Vec::from_iter(bare.map(|it| coalesce(&it.column.1, NullPlace::Watermark)))
            }
            Part::NullTime => nulls_in(bounds.iter().map(|(_, bound)| &bound.value).collect(), NullPlace::Filter),
            Part::Group => self.whole_groups(),
            Part::Lookback => self.lookbacks(),
            Part::Key => self.keys(clues),
            Part::NullKey => nulls_in(self.key(), NullPlace::Key),
            Part::Version => self.versions(),
        }
    }

    fn predicates(&self) -> Vec<Change> {
        let text = &self.incremental.text;
        let conditions = self.extra_conditions().into_iter().map(|it| self.quote(it));
        let predicates = PREDICATES.into_iter().filter_map(|key| text.config(key)).chain(conditions);
        let limits =
            ["merge_update_columns", "merge_exclude_columns", "merge_update_condition", "merge_insert_condition"];
        let limits = limits.into_iter().filter(|key| text.config(key).is_some());
        predicates
            .map(|sql| Change::Predicate { sql })
            .chain(limits.map(|it| Change::Config { name: it.to_owned() }))
            .collect()
    }

    fn filter_columns(&self, clues: &Clues) -> Vec<Change> {
        let Some(&(filter, bound)) = self.bounds().first() else { return Vec::new() };
        let is_in_sight = |time: &&StoredColumn| {
            bound.value.reads.iter().any(|(table, _)| *table == time.0)
                && columns_in_sight(filter.select).any(|(_, column)| column.is(time))
        };
        let known = clues.times.iter().find(|(_, time)| bound.value.is(time)).map(|(clock, _)| *clock);
        let no_worse = clues.times.iter().filter(|(clock, _)| *clock <= known.unwrap_or(Clock::Unknown));
        let own = if known.is_none() { bound.value.stored() } else { None };
        let times: Vec<_> = no_worse.map(|(_, time)| time).filter(is_in_sight).chain(own).collect();
        let is_bare = bound.anchor == Anchor::Greatest && !bound.is_shifted && bound.rounding.is_none();
        let kept = times.iter().map(|(_, column)| Change::Column { column: column.clone() });
        let afresh = times.iter().map(|(_, column)| Change::Watermark { column: column.clone() });
        if is_bare { kept.collect() } else { kept.chain(afresh).collect() }
    }

    fn whole_groups(&self) -> Vec<Change> {
        let bounds = self.bounds();
        let Some(&(filter, bound)) = bounds.iter().find(|(filter, _)| filter.select.is_on_the_way) else {
            return Vec::new();
        };
        let is_rounded = |period: &Unit| {
            bound.value.grain >= Some(*period) || (bound.value.ty == Type::Date && *period <= Unit::Day)
        };
        let period = self.period_of(filter, bound).filter(|period| !is_rounded(period));
        let groupings = self.groupings(filter);
        let whole = groupings.iter().map(|terms| terms.iter().map(name_of).collect());
        let single = groupings.iter().flatten().map(|term| vec![name_of(term)]);
        let rereads = distinct(whole.chain(single)).into_iter().map(|columns| Change::Reread { columns });
        period.map(|period| Change::Round { period: period_name(period) }).into_iter().chain(rereads).collect()
    }

    fn lookbacks(&self) -> Vec<Change> {
        let Some(&(filter, _)) = self.bounds().first() else { return Vec::new() };
        if !self.full.outline.outputs.iter().any(|output| output.is_windowed) {
            return Vec::new();
        }
        if !filter.select.is_on_the_way {
            return vec![Change::Lookback { window: None }];
        }
        // A running total has no reach that would be enough, and has to see every row.
        let reaches = self.downstream(filter).flat_map(|select| &select.windows).map(|window| window.reach);
        let reach = reaches.collect::<Option<Vec<_>>>().and_then(|reaches| reaches.into_iter().max());
        let window = reach.filter(|reach| *reach > 0).map(|reach| time_window(reach as f64, WindowUnit::Day));
        let is_useful = window.is_some() || self.has_endless_window(filter);
        Vec::from_iter(is_useful.then_some(Change::Lookback { window }))
    }

    pub(super) fn keys(&self, clues: &Clues) -> Vec<Change> {
        let (outputs, strategy) = (&self.full.outline.outputs, self.strategy());
        if !["append", "merge", "delete+insert"].contains(&strategy) {
            return Vec::new();
        }
        let among_outputs = |terms: &[Term]| -> Option<Vec<Term>> {
            let is_same = |a: &Term, b: &Term| (&a.reads, a.grain, a.is_plain) == (&b.reads, b.grain, b.is_plain);
            terms.iter().map(|term| outputs.iter().find(|output| is_same(output, term)).cloned()).collect()
        };
        let mut grains = Vec::<Vec<Term>>::new();
        for select in self.full.outline.selects.iter().rev().filter(|select| select.is_on_the_way) {
            let groups = select.groups.iter().map(|keys| keys.iter().map(|key| key.term.clone()).collect::<Vec<_>>());
            let partitions = select.windows.iter().map(|window| window.partition.clone());
            grains.extend(groups.chain(partitions).filter_map(|terms| among_outputs(&terms)));
        }
        let of_sources =
            clues.keys.iter().filter_map(|key| key.iter().map(|part| self.output_of(part).cloned()).collect());
        let identifiers = outputs.iter().filter(|output| names::is_identifier(&output.name)).cloned();
        let own: Vec<_> = self.key().into_iter().cloned().collect();
        let by_name = identifiers.clone().map(|it| vec![it]).chain([identifiers.collect()]);
        let is_label = |output: &&Term| !own.is_empty() && output.ty == Type::Text && !own.contains(output);
        let lacks_a_part = !self.is_unique(&own);
        let finer = outputs
            .iter()
            .filter(|it| lacks_a_part && is_label(it))
            .map(|it| [&own[..], std::slice::from_ref(it)].concat());
        let unique =
            grains.iter().cloned().chain(of_sources).chain(by_name).chain(finer).chain([outputs[..1].to_vec()]);
        let unique = unique.filter(|key| !key.is_empty() && self.is_unique(key)).map(|key| (key, false));
        // A key that rows share replaces them all at once: the lines of an order, or the groups of a day.
        let periods = grains.iter().flatten().chain(outputs).filter(|it| it.grain.is_some());
        let parts = if own.len() > 1 { &own[..] } else { &[] };
        let shared = parts.iter().chain(periods).map(|part| (vec![part.clone()], true));
        let usual = Adapter::speaking(self.dialect()).default_strategy();
        let keys = unique.take(2).chain(shared).filter_map(|(key, is_shared)| {
            let strategy = match strategy {
                "merge" | "append" if is_shared => Some("delete+insert"),
                "append" => Some(usual),
                _ => None,
            };
            let columns = key.iter().map(|part| part.name.clone()).collect();
            (key != own || strategy.is_some()).then(|| Change::Key { columns, strategy: strategy.map(str::to_owned) })
        });
        distinct(keys)
    }

    fn versions(&self) -> Vec<Change> {
        let sees_all_versions = !self.bounds().iter().any(|(filter, _)| filter.select.is_on_the_way);
        if !Adapter::speaking(self.dialect()).has_merge_conditions() || !self.replaces_by_key() || sees_all_versions {
            return Vec::new();
        }
        let windows = self.full.outline.selects.iter().filter(|select| select.is_on_the_way).flat_map(|it| &it.windows);
        let newest = windows.filter_map(|window| self.output_of(window.order.first()?.stored()?));
        distinct(newest.map(|column| Change::NewerOnly { column: column.name.clone() }))
    }
}

/// The first few that differ.
fn distinct<T: PartialEq>(all: impl Iterator<Item = T>) -> Vec<T> {
    let mut found = Vec::new();
    for item in all {
        if found.len() < MOST_CHOICES && !found.contains(&item) {
            found.push(item);
        }
    }
    found
}
