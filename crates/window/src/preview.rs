//! Shows the start of a file, and guesses its columns from their names and values.

use crate::Options;
use crate::failure::Result;
use crate::files::Files;
use crate::report::{Preview, Roles};
use crate::rows::{self, labels};
use crate::units::excerpt;
use lookback_intake::{Conventions, Record, Role, TimeForm, Unread};

const SHOWN_ROWS: usize = 5;
const SAMPLE_ROWS: usize = 500;

/// The columns in which loaders stamp a row's arrival.
pub(crate) const USUAL_ARRIVALS: [&str; 4] =
    ["_fivetran_synced", "_airbyte_extracted_at", "_sdc_batched_at", "_loaded_at"];

/// A loader's name for its stamp is one of these and then one of the endings, and nothing else.
const LOADER_STEMS: &str = "fivetransynced airbyteextracted airbyteemitted sdcbatched sdcreceived sdcextracted loaded \
    load ingested ingestion ingest synced etl elt etlloaded etlload dwloaded dwload dwhloaded dwhload";
const LOADER_ENDINGS: &str = "at ts time timestamp datetime date dt dts on utc atutc";
const FRENCH_LOADER_NAMES: [&str; 4] = ["chargele", "datechargement", "datedechargement", "ingerele"];

/// Parts of names, English and French, from the likeliest. An arrival that only has one of these is a mere guess.
const ARRIVAL_WORDS: &str = "fivetran airbyte sdcbatched ingest etl loaded load sync extract emitted landed import insert arriv receiv recu reception report";
const FILTER_WORDS: &str = "updated modif miseajour majle changed event occur created order commande";
const TIME_WORDS: &str = "time date stamp epoch week day jour heure";
const AMOUNT_WORDS: &str = "amount montant revenue total price prix cents value valeur cost";

/// A name without its case, accents, spaces and punctuation.
pub(crate) fn plain_name(name: &str) -> String {
    let accents = [("àâä", 'a'), ("ç", 'c'), ("éèêë", 'e'), ("îï", 'i'), ("ôö", 'o'), ("ùûü", 'u')];
    let plain = |c: char| accents.iter().find(|(accented, _)| accented.contains(c)).map_or(c, |&(_, plain)| plain);
    name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).map(plain).collect()
}

pub(crate) fn preview(files: &Files, options: &Options) -> Result<Preview> {
    let mut reader = files.open(options)?;
    let mut sample = Vec::new();
    reader.scan(&mut |row| {
        if row.role == Role::Data && !row.is_blank() {
            sample.push(row.clone());
        }
        Ok(sample.len() < SAMPLE_ROWS)
    })?;
    let names = labels(&reader);
    // A name that the header repeats is guessed as it is written, so that the report asks which column is meant.
    let written = rows::names(&reader);
    let columns: Vec<_> = written.iter().enumerate().map(|(at, name)| Column::study(name, at, &sample)).collect();
    let (guess, is_arrival_doubtful) = guess(&columns);
    let cells = |row: &Record| (0..names.len()).map(|column| excerpt(row.text(column))).collect();
    let rows = sample.iter().take(SHOWN_ROWS).map(cells).collect();
    Ok(Preview {
        is_summary: false,
        rows,
        guess,
        is_arrival_doubtful,
        sheets: reader.first().sheets().to_vec(),
        files: reader.paths(),
        columns: names,
    })
}

struct Column<'a> {
    name: &'a str,
    plain: String,
    /// For a column of times, their mean.
    time: Option<i64>,
    is_number: bool,
}

impl<'a> Column<'a> {
    fn study(name: &'a str, at: usize, sample: &[Record]) -> Self {
        let plain = plain_name(name);
        // Any number of ten digits could be a time, so only its column's name makes it one.
        let may_count_time = name.to_lowercase().ends_with("_at")
            || is_loader_name(&plain)
            || [ARRIVAL_WORDS, TIME_WORDS, "updated created"].iter().any(|words| rank(&plain, words).is_some());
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
        Self { name, plain, time: is_mostly(times.len()).then_some(mean as i64), is_number: is_mostly(numbers) }
    }
}

fn is_loader_name(plain: &str) -> bool {
    let is_ending = |rest: &str| rest.is_empty() || LOADER_ENDINGS.split(' ').any(|ending| ending == rest);
    FRENCH_LOADER_NAMES.contains(&plain)
        || LOADER_STEMS.split_whitespace().any(|stem| plain.strip_prefix(stem).is_some_and(is_ending))
}

/// The position of the first of `words` that is in the name.
fn rank(plain: &str, words: &str) -> Option<usize> {
    words.split_whitespace().position(|word| plain.contains(word))
}

fn best_named<'a>(columns: &[&'a Column<'a>], words: &str) -> Option<&'a Column<'a>> {
    let ranked = columns.iter().filter_map(|&column| Some((rank(&column.plain, words)?, column)));
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, column)| column)
}

fn guess(columns: &[Column]) -> (Roles, bool) {
    let (mut times, others): (Vec<_>, Vec<_>) = columns.iter().partition(|column| column.time.is_some());
    // Any later time could pass for the arrival, and would clear windows that lose rows.
    let stamps: Vec<_> = times.iter().copied().filter(|column| is_loader_name(&column.plain)).collect();
    let latest = times.iter().copied().max_by_key(|column| column.time).filter(|_| times.len() > 1);
    let arrival =
        stamps.iter().copied().max_by_key(|column| column.time).or(best_named(&times, ARRIVAL_WORDS)).or(latest);
    times.retain(|column| arrival.is_none_or(|arrival| arrival.name != column.name));
    let filter = best_named(&times, FILTER_WORDS).or(times.first().copied());
    let numbers: Vec<_> = others.iter().copied().filter(|column| column.is_number).collect();
    let is_key = |column: &&Column| {
        let name = column.name.to_lowercase();
        name.split(['_', ' ', '-']).any(|word| ["id", "key", "uuid", "numéro", "numero"].contains(&word))
            || column.name.ends_with("Id")
    };
    let key = others.iter().copied().find(|column| column.plain == "id").or(others.iter().copied().find(is_key));
    let name = |column: Option<&Column>| column.map(|column| column.name.to_owned());
    let roles = Roles {
        filter: name(filter),
        arrival: name(arrival),
        amount: name(best_named(&numbers, AMOUNT_WORDS)),
        key: name(key).into_iter().collect(),
        ..Roles::default()
    };
    (roles, stamps.len() != 1 && arrival.is_some())
}
