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
    /// Lengths of time around which the model may behave differently.
    pub spans: Vec<i64>,
    /// Whether a run costs more the longer the history is, as with microbatch.
    pub is_batched: bool,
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

        let batches: Vec<_> = subject.ancestry.iter().filter_map(|ancestor| ancestor.batches).collect();
        let size = |batches: &lookback_dbt::Batches| batches.size.one().total_micros() as i64;
        let shortest = batches.iter().map(size).chain(uses.ages()).min().unwrap_or(DAY);
        let usual = [DAY, HOUR, 15 * MINUTE].into_iter().find(|period| *period <= shortest).unwrap_or(2 * MINUTE);
        let period = settings.run_every.unwrap_or(usual);
        // Runs that are close together start late in the evening, so that they cross midnight.
        let on_day_of =
            |at: i64| at - at.rem_euclid(DAY) + if period < DAY { DAY - 2 * period.min(8 * HOUR) } else { 6 * HOUR };
        let reach = |batches: &lookback_dbt::Batches| size(batches) * (batches.lookback.clamp(0, 400) + 1);
        let after_begin = batches.iter().map(|it| it.begin + reach(it) + 2 * size(it)).max();
        let mut spans: Vec<_> = uses.spans().chain(batches.iter().map(reach)).collect();
        spans.retain(|span| (SECOND..=800 * DAY).contains(span));
        spans.sort_unstable();
        spans.dedup();
        let around =
            uses.instants().flat_map(|at| [at + 60 * DAY, at + 2 * DAY, at - 10 * DAY, at + DAY]).map(on_day_of);
        Ok(Self {
            sources: sources.collect::<Result<_>>()?,
            pools,
            start: match after_begin {
                Some(at) if period < DAY => at + period / 2,
                at => on_day_of(at.unwrap_or(subject.samples.clock())),
            },
            other_starts: around.filter(|_| batches.is_empty()).take(40).collect(),
            period,
            max_late: settings.max_late,
            spans,
            is_batched: uses.is_batched,
        })
    }

    /// The smallest step between two made-up times.
    pub fn tick(&self) -> i64 {
        if self.period >= HOUR { MINUTE } else { SECOND }
    }

    pub fn is_parent(&self, source: usize) -> bool {
        let refers = |fill: &Fill| matches!(fill, Fill::Reference { parent, .. } if *parent == source);
        self.sources.iter().flat_map(|child| &child.fills).any(refers)
    }

    /// What the sources lack for a fault to happen; `None` when it can.
    pub fn needs(&self, fault: Fault) -> Option<Need> {
        let changing = self.sources.iter().enumerate().filter(|(_, source)| source.roles.shape != Shape::Fixed);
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
            roles,
            fills,
        })
    }

    pub fn has_time(&self, moments: &[Moment]) -> bool {
        self.fills.iter().any(|fill| matches!(fill, Fill::Time(moment, _) if moments.contains(moment)))
    }

    /// Whether a row that comes again is added, rather than put in the place of the first.
    pub fn appends(&self) -> bool {
        self.roles.shape == Shape::Log || self.roles.key.is_empty()
    }

    pub fn needs(&self, fault: Fault) -> Option<Need> {
        let Roles { key, updated, arrival, deleted, .. } = &self.roles;
        let is_timed = self.has_time(&[Moment::Created, Moment::Updated, Moment::Arrived]);
        let time_is_key = !key.is_empty() && key.iter().all(|at| matches!(self.fills[*at], Fill::Time(..)));
        match fault {
            Fault::Update | Fault::Backdated | Fault::SoftDelete | Fault::HardDelete if key.is_empty() => {
                Some(Need::Key)
            }
            Fault::Late if !self.key_rises && !self.has_time(&[Moment::Created, Moment::Updated]) => Some(Need::Time),
            Fault::Tie if !is_timed || time_is_key => Some(Need::Time),
            Fault::Future if !is_timed => Some(Need::Time),
            Fault::Backdated if updated.is_none() => Some(Need::UpdateTime),
            Fault::SoftDelete if deleted.is_none() => Some(Need::DeletedFlag),
            Fault::Retry if arrival.is_none() && !self.appends() => Some(Need::ArrivalOrLog),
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
            updated: self.roles.updated.map(name),
            arrival: self.roles.arrival.map(name),
            deleted: self.roles.deleted.map(name),
            shape: self.roles.shape,
            guessed: self.roles.guessed.clone(),
        }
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
