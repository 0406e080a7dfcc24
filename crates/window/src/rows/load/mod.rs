//! Reads a file into [`Rows`]. A row is kept, or counted in a warning, or stops the reading.

mod faults;

use super::columns::Columns;
use super::footer::Footer;
use super::keys::{JOINT, Keys};
use super::settle::{self, Votes};
use super::times::{Reading, TimeColumn};
use super::{NULL, Rows};
use crate::failure::{Failure, Reason, Result, excerpt};
use crate::files::Files;
use crate::report::WarningCode;
use crate::rows::preview::preview;
use crate::units::{OLD, day_of};
use crate::warnings::Warnings;
use crate::{Grain, Options, Progress};
use lookback_intake::names::plain;
use lookback_intake::{Conventions, Export, Kind, Reader, Record, Role, TimeForm, Unread};
use lookback_sql::time::Unit;
use std::fmt::Write;

/// What fits, with room to spare, in the memory of a 32-bit module.
const MAX_ROWS: usize = 20_000_000;
const MAX_REPLAYED_ROWS: usize = 5_000_000;

/// Where each column of times is in a [`Loader`].
const FILTER: usize = 0;
const ARRIVAL: usize = 1;
const PERIOD_OF: usize = 2;

/// How often progress is told, and the size of the file estimated.
const STRIDE: u32 = 1 << 15;

pub(crate) fn load(files: &Files, options: &Options, progress: &mut Progress) -> Result<Rows> {
    let (file, mut reader) = (files.name.as_str(), files.open(options)?);
    if reader.names().is_empty() {
        return Err(Failure::new(Reason::NoRows, "this file is empty").at(file, 0, 0));
    }
    let guess = || preview(files, options).unwrap_or_default();
    let columns = Columns::find(&reader, options, &guess).map_err(|failure| failure.at(file, 0, 0))?;
    reader.narrow(&columns.all());
    let (mut conventions, mut votes) = (options.conventions(), None);
    loop {
        let mut loader = Loader::new(file, &columns, options, conventions.clone(), votes)?;
        let Some(failure) = loader.read(&mut reader, progress)? else { return loader.finish(&reader, options) };
        // The rest of the file may settle what stopped us. If so, start again, knowing it.
        match &failure.reason {
            Reason::DateOrder { .. } | Reason::MixedDates { .. } if votes.is_none() => {
                let counted = votes.insert(Votes::count(&mut reader, &columns)?);
                conventions.date_order = Some(conventions.date_order.or(counted.winner()).ok_or(failure)?);
            }
            Reason::DecimalMark { value, .. } => {
                conventions.decimal_mark = Some(settle::decimal_mark(&mut reader, &columns, value)?.ok_or(failure)?);
            }
            _ => return Err(failure),
        }
    }
}

struct Loader<'a> {
    file: &'a str,
    columns: &'a Columns,
    conventions: Conventions,
    /// None until a date has called the order into question.
    votes: Option<Votes>,
    skips_bad_rows: bool,
    days_left_out: Vec<i64>,
    period: Option<Unit>,
    times: Vec<TimeColumn>,
    rows: Rows,
    warnings: Warnings,
    visited: u32,
    key: String,
}

impl<'a> Loader<'a> {
    fn new(
        file: &'a str,
        columns: &'a Columns,
        options: &Options,
        conventions: Conventions,
        votes: Option<Votes>,
    ) -> Result<Self> {
        let ([zone, arrival_zone], grain) = (options.zones()?, options.stated_grain()?.unwrap_or(Grain::Row));
        let zoned = columns.times().into_iter().zip([zone, arrival_zone, zone]);
        Ok(Self {
            file,
            columns,
            conventions,
            votes,
            skips_bad_rows: options.skip_bad_rows == Some(true),
            days_left_out: options.days_left_out()?,
            period: grain.period().map(|(unit, _)| unit),
            times: zoned.map(|(at, zone)| TimeColumn::new(at, zone)).collect(),
            rows: Rows {
                keys: (!columns.key.is_empty()).then(Keys::default),
                groups: (grain != Grain::Row).then(Keys::default),
                zone,
                ..Rows::default()
            },
            warnings: Warnings::default(),
            visited: 0,
            key: String::new(),
        })
    }

    /// Returns what stopped the reading, if anything did.
    fn read(&mut self, reader: &mut Export, progress: &mut Progress) -> Result<Option<Failure>> {
        self.rows.paths = reader.paths();
        for &line in reader.first().title_lines() {
            self.warnings.add(WarningCode::SkippedLines, &|| self.rows.example_at(0, line, Vec::new()));
        }
        let mut stop = None;
        reader.scan(&mut |row| {
            stop = self.add(row).or_else(|failure| self.pass_over(row, failure)).err();
            self.visited += 1;
            if stop.is_none() && self.visited.is_multiple_of(STRIDE) {
                progress(row.progress);
                stop = self.make_room(row.progress).err();
            }
            Ok(stop.is_none())
        })?;
        Ok(stop)
    }

    fn add(&mut self, row: &Record) -> Result<()> {
        let columns = self.columns;
        match row.role {
            Role::Data => {}
            Role::Remark => return self.note(WarningCode::SkippedLines, row, &[0]),
            Role::Ragged => {
                match Footer::read(row) {
                    Some(Footer::Partial) => return Err(self.incomplete(row, "that only some of the rows are shown")),
                    // `visited` counts rules and blank rows too, so this is never said of a whole file.
                    Some(Footer::Count(count)) if count > self.visited.into() => {
                        return Err(
                            self.incomplete(row, &format!("that there are {count} rows, and the file has fewer"))
                        );
                    }
                    Some(_) => return self.note(WarningCode::SkippedLines, row, &[0]),
                    None => {}
                }
                let error = Reader::ragged(self.file_of(row), row, columns.names.len());
                return Err(Failure { reason: Reason::RaggedRow { line: row.line }, error });
            }
        }
        let Reading { instant: filter, local: local_filter } = self.time(row, FILTER)?;
        let arrival = self.time(row, ARRIVAL)?.instant;
        let grouped_time = if columns.period_of.is_some() { self.time(row, PERIOD_OF)?.local } else { local_filter };
        if arrival == NULL {
            return self.add_without_arrival(row, filter);
        }
        if !self.days_left_out.is_empty()
            && filter != NULL
            && arrival - filter > OLD
            && self.days_left_out.contains(&day_of(arrival))
        {
            return self.note(WarningCode::LeftOut, row, &[columns.filter, columns.arrival]);
        }
        if let Some(column) = columns.amount {
            let amount = match self.conventions.amount(row.text(column), row.kind(column)) {
                Ok(amount) => amount,
                Err(Unread::Null) if row.kind(column) == Kind::Nested => return Err(self.nested(row, column)),
                Err(Unread::Null) => self.note(WarningCode::NullAmount, row, &[]).map(|()| 0)?,
                // The row's times are sound, and it may be a late one.
                Err(Unread::Invalid) if self.skips_bad_rows => {
                    self.note(WarningCode::BadAmounts, row, &[column]).map(|()| 0)?
                }
                Err(unread) => return Err(self.bad_cell(row, column, unread, true)),
            };
            self.rows.amounts.push(amount);
        }
        if filter == NULL {
            self.note(WarningCode::NullFilter, row, &[])?;
        }
        self.add_key(row)?;
        self.add_group(row, grouped_time)?;
        self.rows.part_starts.resize(row.part + 1, self.rows.len());
        self.rows.filters.push(filter);
        if !self.rows.zone.is_utc() {
            self.rows.local_filters.push(local_filter);
        }
        self.rows.arrivals.push(arrival);
        self.rows.lines.push(row.line as u32);
        self.rows.ranks.push(self.visited);
        Ok(())
    }

    fn add_without_arrival(&mut self, row: &Record, filter: i64) -> Result<()> {
        if row.is_blank() {
            Ok(())
        } else if filter == NULL && (is_total(row) || !has(row, char::is_ascii_digit)) {
            // A row with no digit at all gives the columns' units.
            self.note(WarningCode::SkippedLines, row, &[0])
        } else {
            self.rows.without_arrival += 1;
            self.note(WarningCode::NullArrival, row, &[])
        }
    }

    fn add_key(&mut self, row: &Record) -> Result<()> {
        let (Some(keys), columns) = (&mut self.rows.keys, &self.columns.key) else { return Ok(()) };
        self.key.clear();
        for &column in columns {
            self.key.push_str(row.text(column).trim());
            self.key.push(JOINT);
        }
        keys.push(&self.key);
        if self.key.split_terminator(JOINT).any(str::is_empty) {
            self.note(WarningCode::NullKey, row, &[])
        } else {
            Ok(())
        }
    }

    /// `time` is the local time whose period the model groups by, if it does.
    fn add_group(&mut self, row: &Record, time: i64) -> Result<()> {
        let Some(groups) = &mut self.rows.groups else { return Ok(()) };
        self.key.clear();
        if time != NULL
            && let Some(start) = self.period.and_then(|unit| unit.truncate(time).ok())
        {
            write!(self.key, "{start}{JOINT}").unwrap_or_default();
        }
        for &column in &self.columns.group_by {
            let text = row.text(column).trim();
            if ["", "NULL", "null", "\\N"].contains(&text) {
                self.key.clear();
                break;
            }
            self.key.push_str(text);
            self.key.push(JOINT);
        }
        groups.push(&self.key);
        let is_by_filter = self.period.is_some() && self.columns.period_of.is_none();
        if self.key.is_empty() && !is_by_filter { self.note(WarningCode::NullGroup, row, &[]) } else { Ok(()) }
    }

    fn time(&mut self, row: &Record, which: usize) -> Result<Reading> {
        let column = self.times[which].at;
        match self.conventions.time(row.text(column)) {
            Ok(time) => self.times[which].read(time).ok_or_else(|| self.beyond_zone(row, column)),
            Err(Unread::Null) if row.kind(column) == Kind::Nested => Err(self.nested(row, column)),
            Err(Unread::Null) => Ok(Reading::NULL),
            Err(unread) => Err(self.bad_cell(row, column, unread, false)),
        }
    }

    /// Counts a row in a warning. It cannot fail, and says so only to end an arm.
    fn note(&mut self, code: WarningCode, row: &Record, shown: &[usize]) -> Result<()> {
        let values = || shown.iter().map(|&column| excerpt(row.text(column))).collect();
        self.warnings.add(code, &|| self.rows.example_at(row.part, row.line, values()));
        Ok(())
    }

    /// Lets the reading go on past what surrounds a table, or past a bad row if that was asked for.
    fn pass_over(&mut self, row: &Record, failure: Failure) -> Result<()> {
        let values = match &failure.reason {
            Reason::BadCell { is_amount: false, .. } | Reason::RaggedRow { .. } if self.is_furniture(row) => {
                return self.note(WarningCode::SkippedLines, row, &[0]);
            }
            Reason::BadCell { value, .. } if self.skips_bad_rows => vec![value.clone()],
            Reason::MixedDates { value, .. } if self.skips_bad_rows && self.votes.is_some() => vec![value.clone()],
            Reason::RaggedRow { .. } if self.skips_bad_rows => Vec::new(),
            _ => return Err(failure),
        };
        self.warnings.add(WarningCode::BadRows, &|| self.rows.example_at(row.part, row.line, values.clone()));
        Ok(())
    }

    fn file_of(&self, row: &Record) -> &str {
        &self.rows.paths[row.part]
    }

    /// A total, the header again, or a rule that a SQL client prints.
    fn is_furniture(&self, row: &Record) -> bool {
        let is_header =
            [self.columns.filter, self.columns.arrival].map(|at| row.text(at).trim() == self.columns.names[at]);
        is_total(row) || is_header == [true; 2] || !has(row, char::is_ascii_alphanumeric)
    }

    /// Refuses a file that will be too long as soon as that is plain, and else grows each column once.
    fn make_room(&mut self, progress: f32) -> Result<()> {
        let rows = &mut self.rows;
        let limit = if rows.keys.is_some() || rows.groups.is_some() { MAX_REPLAYED_ROWS } else { MAX_ROWS };
        let expected = (rows.len() as f32 / progress.clamp(f32::MIN_POSITIVE, 1.0)) as usize;
        if rows.len() > limit || expected > limit + limit / 4 {
            let message =
                format!("this file has more than the {} million rows that can be read here", limit / 1_000_000);
            let failure = Failure::new(Reason::TooManyRows { limit }, message);
            return Err(failure.help("summarize the table in the warehouse instead").at(self.file, 0, 0));
        }
        if self.visited == STRIDE {
            let more = expected + expected / 16 - rows.len().min(expected);
            rows.filters.reserve_exact(more);
            rows.arrivals.reserve_exact(more);
            rows.amounts.reserve_exact(if self.columns.amount.is_some() { more } else { 0 });
            rows.lines.reserve_exact(more);
            rows.ranks.reserve_exact(more);
        }
        Ok(())
    }

    fn finish(mut self, export: &Export, options: &Options) -> Result<Rows> {
        if self.rows.len() == 0 {
            let message =
                format!("no row is left with a time in `{}`", excerpt(&self.columns.names[self.columns.arrival]));
            return Err(Failure::new(Reason::NoRows, message).at(self.file, 0, 0));
        }
        let with = |form: TimeForm| -> Vec<String> {
            self.times
                .iter()
                .filter(|times| times.has(form))
                .map(|times| self.columns.names[times.at].clone())
                .collect()
        };
        let is_zone_unsaid = options.zone.is_none() && options.arrival_zone.is_none();
        let is_mixed = is_zone_unsaid && self.times.iter().any(TimeColumn::has_instants);
        let reader = export.first();
        let sheets = if reader.sheets().len() > 1 { reader.sheets().to_vec() } else { Vec::new() };
        let unread = reader.unread_sheets();
        let continued = unread.iter().filter(|(_, header)| self.columns.may_continue_in(header));
        let continued: Vec<_> = continued.map(|(name, _)| name.clone()).collect();
        // To name a sheet is to say that the others are other tables, and is believed unless they look like this one.
        self.rows.has_unread_sheets = !continued.is_empty() || options.sheet.is_none() && !unread.is_empty();
        for (code, names) in [
            (WarningCode::MixedZones, if is_mixed { with(TimeForm::Local) } else { Vec::new() }),
            (WarningCode::SerialDates, with(TimeForm::Serial)),
            (WarningCode::OtherSheets, sheets),
            (WarningCode::ContinuedSheets, continued),
        ] {
            if !names.is_empty() {
                self.warnings.about(code, 0, names);
            }
        }
        if self.times[FILTER].has_instants() {
            self.rows.local_filters = Vec::new();
        }
        let (columns, warnings) = (self.columns.roles(), self.warnings.into_list());
        let date_order = self.conventions.date_order.map(Into::into);
        Ok(Rows { columns, currency: self.conventions.currency, date_order, warnings, ..self.rows })
    }
}

fn has(row: &Record, wanted: fn(&char) -> bool) -> bool {
    row.texts().flat_map(str::chars).any(|c| wanted(&c))
}

fn is_total(row: &Record) -> bool {
    let label = plain(row.texts().find(|text| !text.trim().is_empty()).unwrap_or_default());
    ["total", "totals", "totaux", "totalgeneral", "grandtotal", "subtotal", "sum", "somme"].contains(&label.as_str())
}
