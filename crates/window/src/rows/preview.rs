//! Shows the start of a file, and guesses its columns from their names and values.

use crate::Options;
use crate::failure::{Result, excerpt};
use crate::files::Files;
use crate::report::{Preview, Roles};
use crate::rows::{self, labels};
use lookback_intake::{Conventions, Record, Role, TimeForm, Unread, names};

const SHOWN_ROWS: usize = 5;
const SAMPLE_ROWS: usize = 500;

pub(crate) fn preview(files: &Files, options: &Options) -> Result<Preview> {
    let mut reader = files.open(options)?;
    let mut sample = Vec::new();
    reader.scan(&mut |row| {
        if row.role == Role::Data && !row.is_blank() {
            sample.push(row.clone());
        }
        Ok(sample.len() < SAMPLE_ROWS)
    })?;
    let labels = labels(&reader);
    // A name that the header repeats is guessed as it is written, so that the report asks which column is meant.
    let written = rows::names(&reader);
    let columns: Vec<_> = written.iter().enumerate().map(|(at, name)| Column::study(name, at, &sample)).collect();
    let (guess, is_arrival_doubtful) = guess(&columns);
    let cells = |row: &Record| (0..labels.len()).map(|column| excerpt(row.text(column))).collect();
    let rows = sample.iter().take(SHOWN_ROWS).map(cells).collect();
    Ok(Preview {
        is_summary: false,
        rows,
        guess,
        is_arrival_doubtful,
        sheets: reader.first().sheets().to_vec(),
        files: reader.paths(),
        columns: labels,
    })
}

struct Column<'a> {
    name: &'a str,
    /// For a column of times, their mean.
    time: Option<i64>,
    is_number: bool,
}

impl<'a> Column<'a> {
    fn study(name: &'a str, at: usize, sample: &[Record]) -> Self {
        // Any number of ten digits could be a time, so only its column's name makes it one.
        let may_count_time = names::hints_at_time(name);
        let (mut filled, mut numbers, mut times, mut sum) = (0, 0, Vec::new(), 0);
        for row in sample {
            let amount = Conventions::default().amount(row.text(at), row.kind(at));
            filled += usize::from(amount != Err(Unread::Null));
            numbers += usize::from(matches!(amount, Ok(_) | Err(Unread::Ambiguous)));
            match Conventions::default().time(row.text(at)) {
                Ok(time) if may_count_time || amount.is_err() && time.form != TimeForm::Epoch => {
                    times.push(Some(time.micros));
                    sum += i128::from(time.micros);
                }
                Err(Unread::Ambiguous) => times.push(None),
                _ => {}
            }
        }
        let is_mostly = |count: usize| count * 2 > filled;
        let mean = sum / times.iter().flatten().count().max(1) as i128;
        Self { name, time: is_mostly(times.len()).then_some(mean as i64), is_number: is_mostly(numbers) }
    }
}

fn best_named<'a>(columns: &[&'a Column<'a>], rank: fn(&str) -> Option<usize>) -> Option<&'a Column<'a>> {
    let ranked = columns.iter().filter_map(|&column| Some((rank(column.name)?, column)));
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, column)| column)
}

fn guess(columns: &[Column]) -> (Roles, bool) {
    let (mut times, others): (Vec<_>, Vec<_>) = columns.iter().partition(|column| column.time.is_some());
    // Any later time could pass for the arrival, and would clear windows that lose rows.
    let stamps: Vec<_> = times.iter().copied().filter(|column| names::is_loader_stamp(column.name)).collect();
    let latest = if times.len() > 1 { times.iter().copied().max_by_key(|column| column.time) } else { None };
    let arrival = stamps
        .iter()
        .copied()
        .max_by_key(|column| column.time)
        .or(best_named(&times, names::rank_as_arrival))
        .or(latest);
    times.retain(|column| arrival.is_none_or(|arrival| arrival.name != column.name));
    let filter = best_named(&times, names::rank_as_filter).or(times.first().copied());
    let numbers: Vec<_> = others.iter().copied().filter(|column| column.is_number).collect();
    let is_key = |column: &&Column| names::hints_at_key(column.name);
    let key =
        others.iter().copied().find(|column| names::plain(column.name) == "id").or(others.iter().copied().find(is_key));
    let name = |column: Option<&Column>| column.map(|column| column.name.to_owned());
    let roles = Roles {
        filter: name(filter),
        arrival: name(arrival),
        amount: name(best_named(&numbers, names::rank_as_amount)),
        key: name(key).into_iter().collect(),
        ..Roles::default()
    };
    (roles, stamps.len() != 1 && arrival.is_some())
}
