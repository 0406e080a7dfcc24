//! What can happen around a model: its sources, their values, and the calendar of its runs.

use super::fill::{Fill, Moment, Pool, fills};
use super::input::Input;
use super::roles::Roles;
use super::settings::Settings;
use super::subject::Subject;
use super::uses::Uses;
use super::{Fault, Need, Shape, SourceOptions, SourcePlan};
use crate::outcome::headers;
use lookback_dbt::AncestorKind;
use lookback_sql::time::{DAY, HOUR, MINUTE, SECOND};
use lookback_sql::{ErrorKind, Field, Name, Result, Table, Usage};

/// A lookup table that is no seed is written out in each scenario, so only so many of its rows are kept.
const LOOKUP_ROWS: usize = 200;
/// The widest window that is looked for.
pub(super) const LONGEST_SPAN: i64 = 1_200 * DAY;

#[derive(Clone)]
pub(super) struct World {
    pub sources: Vec<Source>,
    pub pools: Vec<Pool>,
    /// The time of the first run.
    pub start: i64,
    /// Other times for it, should the model's own dates keep every row out.
    pub other_starts: Vec<i64>,
    /// The time between two runs.
    pub period: i64,
    pub max_late: i64,
    /// Lengths of time around which the model may behave differently, in order.
    pub spans: Vec<i64>,
    /// The shortest batch of a microbatch model, whose full refresh costs more the longer the history is.
    pub batch: Option<i64>,
    /// The smallest difference of times that every column can hold, dates apart.
    pub grain: i64,
}

#[derive(Clone)]
pub(super) struct Source {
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
}

impl World {
    /// A source that is among `known` keeps the roles that it has there.
    pub fn study(subject: &Subject, settings: &Settings, known: &[Source]) -> Result<Self> {
        let uses = Uses::read(subject)?;
        let inputs = inputs(subject, &uses)?;
        let mut given = vec![None; inputs.len()];
        for options in &settings.sources {
            if given[find_source(&inputs, &options.table)?].replace(options).is_some() {
                return Err(ErrorKind::InvalidInput.error(format!("the source `{}` is described twice", options.table)));
            }
        }
        let roles_of = |(input, given): (&Input, Option<&SourceOptions>)| {
            if let Some(source) = known.iter().find(|source| source.name == input.name) {
                return Ok(source.roles.clone());
            }
            let others: Vec<_> = inputs.iter().filter(|other| other.name != input.name).collect();
            input.roles(&given.cloned().unwrap_or_default(), &uses, &others)
        };
        let roles = inputs.iter().zip(given).map(roles_of).collect::<Result<Vec<_>>>()?;
        check_null_columns(&inputs, &settings.null_columns)?;
        let (fills, pools) = fills(&inputs, &roles, &uses);
        let sources = inputs
            .iter()
            .zip(roles)
            .zip(fills)
            .map(|((input, roles), fills)| Source::new(input, roles, fills, settings));
        let mut sources = sources.collect::<Result<Vec<_>>>()?;
        set_depths(&mut sources);
        set_counters(&mut sources, &inputs, &uses);
        let holds_fractions = |source: &Source| {
            let mut columns = source.fills.iter().zip(&source.fields);
            columns.all(|(fill, field)| !matches!(fill, Fill::Time(_, it) if !it.is_daily() && !field.ty.is_temporal()))
        };

        let batches: Vec<_> = subject.ancestry.iter().filter_map(|ancestor| ancestor.batches).collect();
        let size = |batches: &lookback_dbt::Batches| batches.size.one().total_micros() as i64;
        let shortest = batches.iter().map(size).chain(uses.ages()).min().unwrap_or(DAY);
        let period = settings.run_every.unwrap_or(period_for(shortest));
        // Runs that are close together start late in the evening, so that they cross midnight.
        let on_day_of =
            |at: i64| at - at.rem_euclid(DAY) + if period < DAY { DAY - 2 * period.min(8 * HOUR) } else { 6 * HOUR };
        let reach = |batches: &lookback_dbt::Batches| size(batches) * (batches.lookback.clamp(0, 400) + 1);
        let after_begin = batches.iter().map(|it| it.begin + reach(it) + 2 * size(it)).max();
        let around =
            uses.instants().flat_map(|at| [at + 60 * DAY, at + 2 * DAY, at - 10 * DAY, at + DAY]).map(on_day_of);
        let mut world = Self {
            grain: if sources.iter().all(holds_fractions) { 1 } else { SECOND },
            sources,
            pools,
            start: match after_begin {
                Some(at) if period < DAY => at + period / 2,
                at => on_day_of(at.unwrap_or(subject.samples.clock())),
            },
            other_starts: around.filter(|_| batches.is_empty()).take(40).collect(),
            period,
            max_late: settings.max_late,
            spans: Vec::new(),
            batch: batches.iter().map(size).min(),
        };
        world.add_spans(uses.spans().chain(batches.iter().map(reach)).collect());
        Ok(world)
    }

    pub fn add_spans(&mut self, spans: Vec<i64>) {
        self.spans.extend(spans.into_iter().filter(|span| (SECOND..=LONGEST_SPAN).contains(span)));
        self.spans.sort_unstable();
        self.spans.dedup();
    }

    /// The sources whose rows are made up, each after those that it refers to.
    pub fn made_up(&self) -> impl Iterator<Item = usize> + use<> {
        let mut order: Vec<_> = (0..self.sources.len()).filter(|at| self.sources[*at].given.is_none()).collect();
        order.sort_by_key(|at| self.sources[*at].depth);
        order.into_iter()
    }

    /// The smallest step between two made-up times.
    pub fn tick(&self) -> i64 {
        if self.period >= HOUR { MINUTE } else { SECOND }
    }

    pub fn is_parent(&self, source: usize) -> bool {
        let children = self.sources.iter().filter(|child| child.changes());
        children.flat_map(Source::references).any(|(_, parent)| parent == source)
    }

    /// What the sources lack for a fault to happen; `None` when it can.
    pub fn needs(&self, fault: Fault) -> Option<Need> {
        let changing = self.sources.iter().enumerate().filter(|(_, source)| source.changes());
        // A row can also be late by coming after the rows that refer to it.
        let of = |(at, source): (usize, &Source)| {
            source.needs(fault).filter(|_| !(fault == Fault::Late && self.is_parent(at)))
        };
        changing.map(of).collect::<Option<Vec<_>>>()?.first().copied()
    }
}

impl Source {
    fn new(input: &Input, roles: Roles, fills: Vec<Fill>, settings: &Settings) -> Result<Self> {
        let kept = if input.is_seed() { input.sample.len() } else { input.sample.len().min(LOOKUP_ROWS) };
        let given =
            (roles.shape == Shape::Fixed && kept > 0).then(|| input.sample.take(&Vec::from_iter(0..kept as u32)));
        let may_be_null = |at: &usize| {
            let mut declared = input.declared.iter().flat_map(|declared| &declared.columns);
            let is_tested =
                declared.any(|column| column.not_null && column.name.eq_ignore_ascii_case(input.column(*at)));
            let is_always_null = matches!(fills[*at], Fill::Flag { dead: None, .. });
            match settings.null_columns.as_slice() {
                [] => !is_tested && !is_always_null && !matches!(fills[*at], Fill::Time(Moment::Arrived, _)),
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
            roles,
            fills,
        })
    }

    pub fn changes(&self) -> bool {
        self.roles.shape != Shape::Fixed
    }

    /// Each column that refers to a row of a source, with that source.
    pub fn references(&self) -> impl Iterator<Item = (usize, usize)> {
        let parent = |(at, fill): (usize, &Fill)| {
            if let Fill::Reference { parent, .. } = fill { Some((at, *parent)) } else { None }
        };
        self.fills.iter().enumerate().filter_map(parent)
    }

    pub fn has_time(&self, moments: &[Moment]) -> bool {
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
        let is_timed = self.has_time(&[Moment::Created, Moment::Updated, Moment::Arrived]);
        let is_time = |at: &usize| matches!(self.fills[*at], Fill::Time(..));
        let time_is_key = self.roles.unique_sets().any(|columns| columns.iter().all(is_time));
        let outside_key = || (0..self.fills.len()).filter(|at| !self.roles.identifies(*at)).map(|at| &self.fills[at]);
        let is_stamped = self.has_time(&[Moment::Updated, Moment::Arrived]);
        let can_change = |fill: &Fill| match fill {
            Fill::Time(Moment::Created, _) => self.appends() && !is_stamped,
            Fill::Serial(_) | Fill::Flag { .. } => false,
            _ => true,
        };
        // In a log with no other time, the event time is that of the version.
        let can_move = |fill: &Fill| matches!(fill, Fill::Time(Moment::Created, _)) && (is_stamped || !self.appends());
        match fault {
            Fault::Update | Fault::Backdated | Fault::Moved | Fault::SoftDelete | Fault::HardDelete
                if key.is_empty() =>
            {
                Some(Need::Key)
            }
            Fault::Update if !outside_key().any(can_change) => Some(Need::OtherColumn),
            Fault::Moved if !outside_key().any(can_move) => Some(Need::EventTime),
            Fault::Late if !self.key_rises && !self.has_time(&[Moment::Created, Moment::Updated]) => Some(Need::Time),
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

/// The usual time between runs that keeps up with a window of this width.
pub(super) fn period_for(window: i64) -> i64 {
    [DAY, HOUR, 15 * MINUTE].into_iter().find(|period| *period <= window).unwrap_or(2 * MINUTE)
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

/// The sources and seeds of the model, and the tables that its SQL names without `source`.
fn inputs<'a>(subject: &'a Subject, uses: &Uses) -> Result<Vec<Input<'a>>> {
    let declared = |name: &Name| subject.ancestry.iter().find(|ancestor| ancestor.relation == *name);
    let scanned = uses.all.iter().filter_map(|usage| if let Usage::Scanned(name) = usage { Some(name) } else { None });
    let mut inputs = Vec::<Input>::new();
    for name in subject.ancestry.iter().map(|ancestor| &ancestor.relation).chain(scanned) {
        let is_raw = declared(name).is_none_or(|it| matches!(it.kind, AncestorKind::Source | AncestorKind::Seed));
        if is_raw && subject.samples.relation(name).is_some() && !inputs.iter().any(|input| input.name == *name) {
            let sample = subject.samples.read(name)?;
            let uses = sample.fields().iter().map(|field| uses.of(name, &field.name)).collect();
            inputs.push(Input { name: name.clone(), sample, declared: declared(name), uses });
        }
    }
    if inputs.is_empty() {
        let error = ErrorKind::InvalidInput.error(format!("`{}` rests on no source or seed", subject.model));
        return Err(error.help("a history is what happens to the tables that it reads with `source` or `ref`"));
    }
    Ok(inputs)
}

/// An empty name stands for the only source.
fn find_source(inputs: &[Input], wanted: &str) -> Result<usize> {
    let exact = inputs.iter().position(|input| input.name == Name::parse(wanted));
    let is_called = |at: &usize| {
        let (input, last) = (&inputs[*at], wanted.rsplit('.').next().unwrap_or_default());
        wanted.is_empty()
            || input.name.table.eq_ignore_ascii_case(last)
            || input.declared.is_some_and(|it| it.name == last)
    };
    let close: Vec<_> = (0..inputs.len()).filter(is_called).collect();
    exact.or(close.first().copied().filter(|_| close.len() == 1)).ok_or_else(|| {
        let names: Vec<_> = inputs.iter().map(|input| input.name.to_string()).collect();
        let error = ErrorKind::InvalidInput.error(match close.len() {
            0 => format!("the model does not rest on a source called `{wanted}`"),
            _ => "say which source is meant".to_owned(),
        });
        error.help(format!("its sources are {}", names.join(", ")))
    })
}

/// Whether `column` or `table.column` is this one.
fn names_column(name: &str, input: &Input, at: usize) -> bool {
    let whole = format!(".{}.{}.{}", input.name.schema, input.name.table, input.column(at));
    whole.to_lowercase().ends_with(&format!(".{}", name.to_lowercase()))
}

fn check_null_columns(inputs: &[Input], names: &[String]) -> Result<()> {
    let all = || inputs.iter().flat_map(|input| input.columns().map(move |at| (input, at)));
    let Some(unknown) = names.iter().find(|name| !all().any(|(input, at)| names_column(name, input, at))) else {
        return Ok(());
    };
    let error = ErrorKind::InvalidInput.error(format!("no source of the model has a column `{unknown}`"));
    Err(error.help("write `null-value:COLUMN`").suggest(unknown, all().map(|(input, at)| input.column(at))))
}
