//! What can happen around a model: its sources, their values, and the calendar of its runs.

use crate::fill::{Fill, Pool, fills};
use crate::input::Input;
use crate::settings::{DEFAULT_FAULTS, FAULTS, Settings};
use crate::source::{Source, names_column, relate};
use crate::subject::Subject;
use crate::uses::Uses;
use crate::{Fault, Need, SourceOptions};
use lookback_dbt::AncestorKind;
use lookback_sql::time::{DAY, HOUR, MINUTE, SECOND};
use lookback_sql::{ErrorKind, Name, Result, Usage};

/// The widest window that is looked for.
pub(crate) const LONGEST_SPAN: i64 = 1_200 * DAY;

#[derive(Clone)]
pub(crate) struct HistorySpace {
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
    /// Whether a `limit` is higher than the rows that most runs bring, so that no history can be relied on to reach it.
    pub has_high_limit: bool,
}

impl HistorySpace {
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
        relate(&mut sources, &inputs, &uses);
        if subject.is_snapshot() {
            for (source, input) in sources.iter_mut().zip(&inputs) {
                source.may_repeat =
                    source.roles.guessed.iter().any(|role| role == "key") && input.tested_key().is_none();
            }
        }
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
        let mut space = Self {
            grain: if sources.iter().all(holds_fractions) { 1 } else { SECOND },
            has_high_limit: uses.all.iter().any(|usage| matches!(usage, Usage::Limited(3..))),
            sources,
            pools,
            start: match after_begin {
                Some(at) if period < DAY => at + period / 2,
                at => on_day_of(at.unwrap_or(subject.samples.clock())),
            },
            other_starts: if batches.is_empty() { around.take(40).collect() } else { Default::default() },
            period,
            max_late: settings.max_late,
            spans: Vec::new(),
            batch: batches.iter().map(size).min(),
        };
        space.add_spans(uses.spans().chain(batches.iter().map(reach)).collect());
        Ok(space)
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
            if fault == Fault::Late && self.is_parent(at) { None } else { source.needs(fault) }
        };
        changing.map(of).collect::<Option<Vec<_>>>()?.first().copied()
    }
}

/// The usual time between runs that keeps up with a window of this width.
pub(crate) fn period_for(window: i64) -> i64 {
    [DAY, HOUR, 15 * MINUTE].into_iter().find(|period| *period <= window).unwrap_or(2 * MINUTE)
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
    exact.or(if let [only] = close[..] { Some(only) } else { None }).ok_or_else(|| {
        let names: Vec<_> = inputs.iter().map(|input| input.name.to_string()).collect();
        let error = ErrorKind::InvalidInput.error(match close.len() {
            0 => format!("the model does not rest on a source called `{wanted}`"),
            _ => "say which source is meant".to_owned(),
        });
        error.help(format!("its sources are {}", names.join(", ")))
    })
}

fn check_null_columns(inputs: &[Input], names: &[String]) -> Result<()> {
    let all = || inputs.iter().flat_map(|input| input.columns().map(move |at| (input, at)));
    let Some(unknown) = names.iter().find(|name| !all().any(|(input, at)| names_column(name, input, at))) else {
        return Ok(());
    };
    let error = ErrorKind::InvalidInput.error(format!("no source of the model has a column `{unknown}`"));
    Err(error.help("write `null-value:COLUMN`").suggest(unknown, all().map(|(input, at)| input.column(at))))
}

impl Settings {
    /// The faults that decide the status, in the order of the verdicts.
    pub fn chosen(&self, space: &HistorySpace) -> Vec<Fault> {
        let has_flag = space.sources.iter().any(|source| source.roles.deleted.is_some() && source.changes());
        let is_chosen = |fault: &Fault| match &self.faults {
            Some(asked) => asked.contains(fault),
            None => DEFAULT_FAULTS.contains(fault) || (*fault == Fault::SoftDelete && has_flag),
        };
        FAULTS.into_iter().map(|(fault, _)| fault).filter(is_chosen).collect()
    }
}
