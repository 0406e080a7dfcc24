//! Reads what the summary query gave, from whatever a client put around it: a grid, quotes, a header, JSON.
//!
//! Each line is `lookback1/KIND/NUMBER/…/end`. The lines' counts must agree, so a paste that lost any is refused.
//! Names are in hexadecimal, which no client alters. They and the last two totals came later, and may be absent.

use crate::advice::{History, Reading};
use crate::failure::{Failure, Reason, Result};
use crate::model::{Loss, Model, Outcome, Repairs, Totals};
use crate::options::Rule;
use crate::profile::{BUSIEST_DAYS, Days, delays};
use crate::report::{Roles, WarningCode};
use crate::rows::NULL;
use crate::schedule::Schedule;
use crate::warnings::Warnings;
use crate::{Anchor, Operator, Options, Source};
use lookback_intake::decode_text;
use lookback_intake::names::plain;
use lookback_sql::time::DAY;

/// Starts each line, and gives the format's version.
pub(super) const MARKER: &str = "lookback1/";

/// Into how many stretches a summary cuts the runs.
pub(super) const PERIODS: usize = 12;

/// No summary is this long, however it was framed.
const MAX_BYTES: u64 = 1 << 18;

/// No count and no time is this large, so the sums and differences of a mangled summary cannot overflow.
const MAX_COUNT: i128 = 1 << 44;
const MAX_TIME: i128 = 4_000_000 * DAY as i128;

/// The text of `source`, if it is a summary.
pub(crate) fn text_of(source: &dyn Source) -> Result<Option<String>> {
    if source.size() > MAX_BYTES {
        return Ok(None);
    }
    let mut bytes = vec![0; source.size() as usize];
    source.read_at(0, &mut bytes)?;
    let text = decode_text(&bytes).replace("\\/", "/");
    let is_summary =
        ["setup/", "totals/", "late/", "delay/", "day/"].iter().any(|kind| text.contains(&[MARKER, kind].concat()));
    Ok(is_summary.then_some(text))
}

pub(crate) fn fixed(option: &str, message: &str) -> Failure {
    Failure::new(Reason::FixedBySummary { option: option.to_owned() }, message)
}

fn cut() -> Failure {
    Failure::new(Reason::CutSummary, "this summary is not whole: lines are missing, repeated or cut short")
        .help("copy every row of the result at full width, or export it as CSV")
}

pub(super) fn hex(name: &str) -> String {
    name.bytes().map(|byte| format!("{byte:02x}")).collect()
}

/// The numbers of one line. An empty one is null.
struct Fields<'a>(std::str::Split<'a, char>);

impl Fields<'_> {
    fn nullable(&mut self, most: i128) -> Result<Option<i128>> {
        match self.0.next().ok_or_else(cut)? {
            "" => Ok(None),
            text => text.parse().ok().filter(|number| (-most..=most).contains(number)).map(Some).ok_or_else(cut),
        }
    }

    fn count(&mut self) -> Result<u64> {
        self.nullable(MAX_COUNT)?.unwrap_or(0).try_into().map_err(|_| cut())
    }

    fn time(&mut self) -> Result<Option<i64>> {
        Ok(self.nullable(MAX_TIME)?.map(|time| time as i64))
    }

    fn is_done(&self) -> bool {
        self.0.clone().next().is_none()
    }

    fn name(&mut self) -> Result<Option<String>> {
        let text = self.0.next().unwrap_or_default();
        let byte = |at: usize| u8::from_str_radix(text.get(at..at + 2)?, 16).ok();
        let bytes = (0..text.len()).step_by(2).map(byte).collect::<Option<Vec<_>>>().ok_or_else(cut)?;
        Ok(Some(String::from_utf8(bytes).map_err(|_| cut())?).filter(|name| !name.is_empty()))
    }

    fn amount(&mut self) -> Result<i128> {
        Ok(self.nullable(1 << 110)?.unwrap_or(0))
    }
}

fn lines<'a>(text: &'a str, kind: &str) -> Result<Vec<Fields<'a>>> {
    let of_kind = text.split(MARKER).skip(1).filter_map(|line| line.strip_prefix(kind)?.strip_prefix('/'));
    of_kind.map(|line| Ok(Fields(line.split_once("/end").ok_or_else(cut)?.0.split('/')))).collect()
}

fn only_line<'a>(text: &'a str, kind: &str) -> Result<Fields<'a>> {
    <[_; 1]>::try_from(lines(text, kind)?).map(|[line]| line).map_err(|_| cut())
}

/// What the query fixed.
struct Fixed {
    rule: Rule,
    has_amount: bool,
    without_arrival: u64,
    columns: Roles,
    zone: Option<String>,
}

impl Fixed {
    fn read(text: &str) -> Result<Self> {
        let mut line = only_line(text, "setup")?;
        let rule = Rule {
            every: line.time()?.filter(|&every| every > 0).ok_or_else(cut)?,
            shift: line.time()?.ok_or_else(cut)?,
            operator: if line.count()? == 1 { Operator::After } else { Operator::AtLeast },
            anchor: match line.count()? {
                0 => Anchor::Max,
                1 => Anchor::Clock,
                2 => Anchor::Past,
                _ => return Err(cut()),
            },
        };
        let (has_amount, without_arrival) = (line.count()? == 1, line.count()?);
        let columns = Roles { filter: line.name()?, arrival: line.name()?, amount: line.name()?, ..Roles::default() };
        Ok(Self { rule, has_amount, without_arrival, columns, zone: line.name()? })
    }
}

/// The columns that were measured, if the summary names them.
pub(crate) fn columns(text: &str) -> Roles {
    Fixed::read(text).map(|fixed| fixed.columns).unwrap_or_default()
}

pub(crate) fn read(text: &str, options: &Options) -> Result<History> {
    let fixed = Fixed::read(text)?;
    refuse_changes(options, &fixed)?;
    let Fixed { rule, has_amount, without_arrival, columns, zone } = fixed;

    let mut line = only_line(text, "totals")?;
    let rows = line.count()?;
    let Some((first, last)) = line.time()?.zip(line.time()?).filter(|(first, last)| first <= last) else {
        return Err(Failure::new(Reason::NoRows, "no row of the table has an arrival time"));
    };
    let schedule = Schedule::new(rule, first, last, PERIODS)?;
    let (days, active_runs) = (line.count()?, line.count()?.saturating_sub(1));
    let full_refresh_rows = line.nullable(1 << 53)?.unwrap_or(0).unsigned_abs() as u64;
    let (in_first_run, null_filters, delayed) = (line.count()?, line.count()?, line.count()?);
    let (future, early) = (line.count()?, line.count()?);
    let (newest, starts_null) = if line.is_done() {
        // With no newest filter value to go by, any future date may still hold the watermark.
        (if future > 0 { i64::MAX } else { NULL }, null_filters >= in_first_run)
    } else {
        (line.time()?.unwrap_or(NULL), line.count()? == 0)
    };

    let groups =
        lines(text, "late")?.into_iter().map(|line| Group::read(line, &schedule)).collect::<Result<Vec<_>>>()?;
    let pairs = |kind: &str| -> Result<Vec<(u64, i64)>> {
        lines(text, kind)?.into_iter().map(|mut line| Ok((line.count()?, line.time()?.ok_or_else(cut)?))).collect()
    };
    let (mut bins, busiest) = (pairs("delay")?, pairs("day")?);
    let at_risk: u64 = groups.iter().map(|group| group.loss.rows).sum();
    if at_risk + in_first_run != rows
        || bins.iter().map(|(rows, _)| rows).sum::<u64>() + null_filters != rows
        || busiest.len() as u64 != days.min(BUSIEST_DAYS as u64)
    {
        return Err(cut());
    }

    let mut warnings = Warnings::default();
    Days::new(busiest, Some(days)).check(&schedule, rows, in_first_run, &mut warnings);
    for (code, rows) in [
        (WarningCode::FutureDates, future),
        (WarningCode::ArrivalBeforeEvent, early.saturating_sub(future)),
        (WarningCode::NullFilter, null_filters),
        (WarningCode::NullArrival, without_arrival),
    ] {
        if rows > 0 {
            warnings.about(code, rows, Vec::new());
        }
    }
    bins.sort_unstable_by_key(|&(_, longest)| longest);
    let totals = Totals {
        widest: groups.iter().filter_map(|group| group.need).max().unwrap_or(0).max(0),
        at_risk: by_period(&mut groups.iter(), &schedule),
        active_runs,
        starts_null,
        full_refresh_rows,
        on_arrival_rows: at_risk,
    };
    let given = options.clone();
    let columns = Roles {
        filter: columns.filter.or(given.filter),
        arrival: columns.arrival.or(given.arrival),
        amount: columns.amount.or(given.amount),
        key: Vec::new(),
        group_by: given.group_by.unwrap_or_default(),
        period_of: given.period_of,
    };
    Ok(History {
        rows: rows + without_arrival,
        reading: Reading {
            columns,
            has_amount,
            currency: None,
            grain: options.stated_grain()?,
            zone: zone.or(given.zone),
            arrival_zone: None,
            date_order: None,
            is_summary: true,
        },
        has_unread_sheets: false,
        is_frozen: schedule.is_frozen(starts_null, newest),
        has_delay: delayed > 0,
        schedule,
        delays: delays(&mut bins.iter().map(|&(rows, longest)| (longest, rows)), &mut |rank| longest_at(&bins, rank)),
        warnings,
        model: Box::new(Summary { schedule, totals, groups, in_first_run }),
        outcomes: Default::default(),
    })
}

/// An option that contradicts the summary must not be ignored.
fn refuse_changes(options: &Options, Fixed { rule, has_amount, columns, zone, .. }: &Fixed) -> Result<()> {
    let asked = options.rule()?;
    let differs = |asked: &Option<String>, measured: &Option<String>| {
        asked.as_ref().zip(measured.as_ref()).is_some_and(|(asked, measured)| plain(asked) != plain(measured))
    };
    let changes = [
        ("filter", differs(&options.filter, &columns.filter)),
        ("arrival", differs(&options.arrival, &columns.arrival)),
        ("zone", differs(&options.zone, zone)),
        ("arrival_zone", options.arrival_zone.is_some()),
        ("every", options.every.is_some() && asked.every != rule.every),
        ("at", options.at.is_some() && asked.shift != rule.shift),
        ("operator", options.operator.is_some() && asked.operator != rule.operator),
        ("anchor", options.anchor.is_some() && asked.anchor != rule.anchor),
        ("amount", options.amount.is_some() && !has_amount || differs(&options.amount, &columns.amount)),
        ("key", options.key.as_ref().is_some_and(|key| !key.is_empty())),
        ("leave_out", options.leave_out.as_ref().is_some_and(|days| !days.is_empty())),
    ];
    match changes.into_iter().find(|&(_, is_changed)| is_changed) {
        Some((option, _)) => Err(fixed(option, &format!("`{option}` was fixed when this summary was made"))
            .help("write the query again with the new value, and run it")),
        None => Ok(()),
    }
}

/// The longest delay of the bin that holds the row of this rank.
fn longest_at(bins: &[(u64, i64)], rank: u64) -> i64 {
    let mut seen = 0;
    let holder = bins.iter().find(|(rows, _)| {
        seen += rows;
        seen >= rank
    });
    holder.map_or(0, |&(_, longest)| longest)
}

/// The rows that one usual window is the first to catch.
struct Group {
    loss: Loss,
    /// The window that catches them all; none for nulls.
    need: Option<i64>,
    mean_need: i64,
    by_period: Vec<u64>,
}

impl Group {
    fn read(mut line: Fields, schedule: &Schedule) -> Result<Self> {
        let (rows, need, mean_need) = (line.count()?, line.time()?, line.time()?.unwrap_or(0));
        let loss = Loss { rows, amount: line.amount()?, gross: line.amount()?, wrong_runs: None };
        let by_period = (0..schedule.periods).map(|_| line.count()).collect::<Result<Vec<_>>>()?;
        if by_period.iter().sum::<u64>() == rows { Ok(Self { loss, need, mean_need, by_period }) } else { Err(cut()) }
    }

    fn is_missed(&self, window: i64) -> bool {
        self.need.is_none_or(|need| need > window)
    }
}

fn by_period(groups: &mut dyn Iterator<Item = &Group>, schedule: &Schedule) -> Vec<u64> {
    let mut sums = vec![0; schedule.periods];
    groups.for_each(|group| sums.iter_mut().zip(&group.by_period).for_each(|(sum, rows)| *sum += rows));
    sums
}

/// Loss is exact at the usual windows, and between two it is that of the narrower. Cost is an estimate.
struct Summary {
    schedule: Schedule,
    totals: Totals,
    groups: Vec<Group>,
    in_first_run: u64,
}

impl Summary {
    /// Takes the anchor to advance by one run's time at each run, and rows to be spread evenly within a period.
    fn estimated_rows_read(&self, window: i64) -> u64 {
        let (runs, every) = (self.schedule.runs as f64, self.schedule.rule.every as f64);
        let mut read = 0.0;
        for group in self.groups.iter().filter(|group| !group.is_missed(window)) {
            let reads = ((window - group.mean_need) as f64 / every + 0.5).max(1.0);
            for (period, &rows) in group.by_period.iter().enumerate() {
                let middle =
                    (self.schedule.first_run_of(period) + self.schedule.first_run_of(period + 1) - 1) as f64 / 2.0;
                read += rows as f64 * reads.min(runs - middle);
            }
        }
        // The first run may hold years, of which only the last days are read again, by fewer runs the older they are.
        let (per_run, reach) = (self.totals.on_arrival_rows as f64 / runs, window as f64 / every);
        let recent = (self.in_first_run as f64).min(per_run * reach);
        let rereads = if recent > 0.0 { (reach - recent / per_run / 2.0).min(runs - 1.0) } else { 0.0 };
        ((read + recent * rereads) as u64).min(self.totals.full_refresh_rows)
    }

    fn loss(&self, window: i64) -> Loss {
        self.groups.iter().filter(|group| group.is_missed(window)).fold(Loss::default(), |sum, Group { loss, .. }| {
            let (rows, amount, gross) = (sum.rows + loss.rows, sum.amount + loss.amount, sum.gross + loss.gross);
            Loss { rows, amount, gross, wrong_runs: None }
        })
    }
}

impl Model for Summary {
    fn totals(&self) -> &Totals {
        &self.totals
    }

    fn outcome(&self, window: i64) -> Outcome {
        let missed_by_period =
            by_period(&mut self.groups.iter().filter(|group| group.is_missed(window)), &self.schedule);
        Outcome {
            loss: self.loss(window),
            rows_read: self.estimated_rows_read(window),
            net_error: None,
            missed_by_period,
        }
    }

    fn monotone_loss(&self, window: i64) -> Option<Loss> {
        Some(self.loss(window))
    }

    fn refresh(&self, _: i64, _: usize) -> Option<Repairs> {
        None
    }

    fn missed_rows(&self, _: i64) -> Vec<u32> {
        Vec::new()
    }
}
