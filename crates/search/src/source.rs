//! A table whose rows are made up: how each column is filled, and which faults it can have.

use crate::fill::{Fill, Stamp};
use crate::input::Input;
use crate::roles::Roles;
use crate::settings::Settings;
use crate::uses::Uses;
use crate::{Fault, Need, Shape, SourcePlan, names};
use lookback_player::headers;
use lookback_sql::{Field, Name, Result, Table, Usage};

/// A lookup table that is no seed is written out in each scenario, so only so many of its rows are kept.
const LOOKUP_ROWS: usize = 200;

#[derive(Clone)]
pub(crate) struct Source {
    pub name: Name,
    pub fields: Vec<Field>,
    pub roles: Roles,
    pub fills: Vec<Fill>,
    /// The rows of a lookup table that the scenario gives. Nothing is then made up for it.
    pub given: Option<Table>,
    pub is_seed: bool,
    /// The columns that `null-value` may strike.
    pub nullable: Vec<usize>,
    /// Whether a date is what tells new rows from old, so that a second delivery for one day is a tie.
    pub is_daily: bool,
    /// Whether the model takes a greater key for a newer row, so that a late row has a smaller one.
    pub key_rises: bool,
    /// Whether nothing but the key of the snapshot under test says that it cannot hold a row twice.
    pub may_repeat: bool,
    /// Greater than that of the sources that it refers to, unless references go round in a circle.
    pub depth: usize,
    /// The source whose numbers its rows take: its own, unless the model needs theirs to differ.
    pub counter: usize,
    /// If its rows are parts of those of another source, the column that says of which, and that source.
    pub whole: Option<(usize, usize)>,
}

impl Source {
    pub fn new(input: &Input, roles: Roles, fills: Vec<Fill>, settings: &Settings) -> Result<Self> {
        let kept = if input.is_seed() { input.sample.len() } else { input.sample.len().min(LOOKUP_ROWS) };
        let given =
            (roles.shape == Shape::Fixed && kept > 0).then(|| input.sample.take(&Vec::from_iter(0..kept as u32)));
        let may_be_null = |at: &usize| {
            let mut declared = input.declared.iter().flat_map(|declared| &declared.columns);
            let is_tested =
                declared.any(|column| column.not_null && column.name.eq_ignore_ascii_case(input.column(*at)));
            let is_always_null = matches!(fills[*at], Fill::Flag { dead: None, .. });
            match settings.null_columns.as_slice() {
                [] => !is_tested && !is_always_null && !matches!(fills[*at], Fill::Time(Stamp::Arrived, _)),
                named => named.iter().any(|name| names_column(name, input, *at)),
            }
        };
        let times: Vec<_> = input.columns().filter(|at| matches!(fills[*at], Fill::Time(..))).collect();
        let is_date = |at: &usize| matches!(fills[*at], Fill::Time(_, encoding) if encoding.is_daily());
        let leads = |at: &usize| {
            roles.key.contains(at) || [roles.updated, roles.arrival].contains(&Some(*at)) || input.uses[*at].watermarked
        };
        Ok(Self {
            name: input.name.clone(),
            fields: input.sample.fields().to_vec(),
            given: given.transpose()?,
            is_seed: input.is_seed(),
            nullable: input.columns().filter(may_be_null).collect(),
            is_daily: times.iter().any(|at| is_date(at) && (leads(at) || times.iter().all(is_date))),
            key_rises: input.columns().any(|at| matches!(fills[at], Fill::Serial(_)) && input.uses[at].watermarked),
            may_repeat: false,
            depth: 0,
            counter: 0,
            whole: None,
            roles,
            fills,
        })
    }

    pub fn changes(&self) -> bool {
        self.roles.shape != Shape::Fixed
    }

    /// What tells rows apart never changes, and a part stays in its whole.
    pub fn can_change(&self, column: usize) -> bool {
        !self.roles.unique_sets().any(|columns| columns.contains(&column)) && !self.names_whole(column)
    }

    /// Whether the usual row refers by this column to a row that came with it, rather than to any.
    pub fn has_own_parent(&self, column: usize) -> bool {
        self.roles.is_unique(column) || self.names_whole(column)
    }

    fn names_whole(&self, column: usize) -> bool {
        self.whole.is_some_and(|(at, _)| at == column)
    }

    /// Each column that refers to a row of a source, with that source.
    pub fn references(&self) -> impl Iterator<Item = (usize, usize)> {
        let parent = |(at, fill): (usize, &Fill)| {
            if let Fill::Reference { parent, .. } = fill { Some((at, *parent)) } else { None }
        };
        self.fills.iter().enumerate().filter_map(parent)
    }

    pub fn has_time(&self, moments: &[Stamp]) -> bool {
        self.fills.iter().any(|fill| matches!(fill, Fill::Time(moment, _) if moments.contains(moment)))
    }

    /// Whether a row that comes again is added, rather than put in the place of the first.
    pub fn holds_copies(&self) -> bool {
        self.appends() || self.may_repeat
    }

    /// Whether a row that changes is too.
    pub fn appends(&self) -> bool {
        self.roles.shape == Shape::Log || self.roles.key.is_empty()
    }

    pub fn needs(&self, fault: Fault) -> Option<Need> {
        let Roles { key, updated, arrival, deleted, .. } = &self.roles;
        let is_timed = self.has_time(&[Stamp::Created, Stamp::Updated, Stamp::Arrived]);
        let is_time = |at: &usize| matches!(self.fills[*at], Fill::Time(..));
        let time_is_key = self.roles.unique_sets().any(|columns| columns.iter().all(is_time));
        let outside_key = || (0..self.fills.len()).filter(|at| self.can_change(*at)).map(|at| &self.fills[at]);
        let is_stamped = self.has_time(&[Stamp::Updated, Stamp::Arrived]);
        let can_change = |fill: &Fill| match fill {
            Fill::Time(Stamp::Created, _) => self.appends() && !is_stamped,
            Fill::Serial(_) | Fill::Flag { .. } => false,
            _ => true,
        };
        // In a log with no other time, the event time is that of the version.
        let can_move = |fill: &Fill| matches!(fill, Fill::Time(Stamp::Created, _)) && (is_stamped || !self.appends());
        match fault {
            Fault::Update | Fault::Backdated | Fault::Moved | Fault::SoftDelete | Fault::HardDelete
                if key.is_empty() =>
            {
                Some(Need::Key)
            }
            Fault::Update if !outside_key().any(can_change) => Some(Need::OtherColumn),
            Fault::Moved if !outside_key().any(can_move) => Some(Need::EventTime),
            Fault::Late | Fault::Backdated if self.whole.is_some() => None,
            Fault::Late if !self.key_rises && !self.has_time(&[Stamp::Created, Stamp::Updated]) => Some(Need::Time),
            Fault::Tie if !is_timed || time_is_key => Some(Need::Time),
            Fault::Future if !is_timed => Some(Need::Time),
            Fault::Backdated if updated.is_none() => Some(Need::UpdateTime),
            Fault::SoftDelete if deleted.is_none() => Some(Need::DeletedFlag),
            Fault::Retry if arrival.is_none() && !self.holds_copies() => Some(Need::ArrivalOrLog),
            Fault::NullValue if self.nullable.is_empty() => Some(Need::NullableColumn),
            _ => None,
        }
    }

    pub fn plan(&self) -> SourcePlan {
        let name = |at: usize| self.fields[at].name.clone();
        SourcePlan {
            table: self.name.to_string(),
            columns: headers(&Table::empty(&self.fields)),
            key: self.roles.key.iter().copied().map(name).collect(),
            unique: self.roles.unique.iter().map(|columns| columns.iter().copied().map(name).collect()).collect(),
            updated: self.roles.updated.map(name),
            arrival: self.roles.arrival.map(name),
            deleted: self.roles.deleted.map(name),
            shape: self.roles.shape,
            guessed: self.roles.guessed.clone(),
        }
    }
}

/// Works out how the sources stand to each other.
pub(crate) fn relate(sources: &mut [Source], inputs: &[Input], uses: &Uses) {
    set_depths(sources);
    set_counters(sources, inputs, uses);
    for at in 0..sources.len() {
        sources[at].whole = whole_of(&sources[at], sources);
    }
}

/// A table of parts with no time of its own, as the lines of an order, comes with the row whose times stand for it.
fn whole_of(source: &Source, sources: &[Source]) -> Option<(usize, usize)> {
    let is_timed = source.fills.iter().any(|fill| matches!(fill, Fill::Time(..) | Fill::Sequence));
    if is_timed || source.roles.shape != Shape::Rows || !names::holds_parts(&source.name.table) {
        return None;
    }
    let is_whole = |(_, parent): &(usize, usize)| {
        let parent = &sources[*parent];
        let is_timed = parent.has_time(&[Stamp::Created, Stamp::Updated, Stamp::Arrived]);
        parent.roles.shape == Shape::Rows && parent.depth < source.depth && is_timed
    };
    // A line also refers to a product. Its own name says which it is a part of.
    let is_named =
        |(at, _): &(usize, usize)| source.name.table.to_lowercase().contains(&names::stem(&source.fields[*at].name));
    source.references().filter(is_whole).find(is_named)
}

fn set_depths(sources: &mut [Source]) {
    let mut left = Vec::from_iter(0..sources.len());
    for depth in 0..sources.len() {
        let is_ready =
            |at: &usize| sources[*at].references().all(|(_, parent)| parent == *at || !left.contains(&parent));
        let next = left.remove(left.iter().position(is_ready).unwrap_or(0));
        sources[next].depth = depth;
    }
}

/// Tables that the model stacks under one key, and does not deduplicate, cannot both have a row with the same number.
fn set_counters(sources: &mut [Source], inputs: &[Input], uses: &Uses) {
    let deduplicates = uses.all.iter().any(|usage| matches!(usage, Usage::Deduplicated(_)));
    let mut shared = None;
    for (position, (source, input)) in sources.iter_mut().zip(inputs).enumerate() {
        let gives_key = |at: usize| {
            matches!(source.fills[at], Fill::Serial(_))
                && uses.unique_key.iter().any(|it| uses.is(it, &input.name, input.column(at)))
        };
        let is_stacked = !deduplicates && uses.carried.contains(&input.name) && input.columns().any(gives_key);
        source.counter = if is_stacked { *shared.get_or_insert(position) } else { position };
    }
}

/// Whether `column` or `table.column` is this one.
pub(crate) fn names_column(name: &str, input: &Input, at: usize) -> bool {
    let whole = format!(".{}.{}.{}", input.name.schema, input.name.table, input.column(at));
    whole.to_lowercase().ends_with(&format!(".{}", name.to_lowercase()))
}
