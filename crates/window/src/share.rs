//! A share of a file's rows as plain CSV, for a table that is too large to replay whole.

use crate::failure::{Failure, Result};
use crate::files::Files;
use crate::{Options, Progress};
use lookback_intake::{Reader, Role, csv_line};
use std::hash::{DefaultHasher, Hash, Hasher};

/// What a scenario can hold.
const MOST_BYTES: usize = 256 << 20;

/// A key is kept or dropped by its own values, so two tables that share one keep the same keys.
pub(crate) fn csv(files: &Files, options: &Options, percent: f64, progress: &mut Progress) -> Result<String> {
    if !(percent > 0.0 && percent <= 100.0) {
        return Err(Failure::option("sample", &percent.to_string(), "a percentage above 0, and at most 100"));
    }
    let mut reader = files.open(options)?;
    let (names, paths) = (reader.names(), reader.paths());
    let position = |name: &String| {
        let found = names.iter().position(|known| known.eq_ignore_ascii_case(name));
        found.ok_or_else(|| Failure::option("key", name, "a column of this file").at(&files.name, 0, 0))
    };
    let key = options.key.iter().flatten().map(position).collect::<Result<Vec<_>>>()?;
    let (mut out, mut rank) = (csv_line(&names, ','), 0u32);
    reader.scan(&mut |row| {
        match row.role {
            Role::Data => {}
            Role::Ragged if crate::rows::is_footer(row) => return Ok(true),
            Role::Ragged => return Err(Reader::ragged(&paths[row.part], row, names.len())),
            Role::Remark => return Ok(true),
        }
        let mut hasher = DefaultHasher::new();
        key.iter().for_each(|&column| row.text(column).hash(&mut hasher));
        key.is_empty().then_some(rank).hash(&mut hasher);
        if ((hasher.finish() % 1_000_000) as f64) < percent * 10_000.0 {
            out += &csv_line(&(0..names.len()).map(|at| row.text(at).to_owned()).collect::<Vec<_>>(), ',');
        }
        rank += 1;
        if rank.is_multiple_of(1 << 15) {
            progress(row.progress);
        }
        lookback_sql::limits::at_most(out.len(), MOST_BYTES, "a sample", "MB", "take a smaller one").map(|()| true)
    })?;
    Ok(out)
}
