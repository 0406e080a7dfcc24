//! All the rows that a scenario lists for its sources, in files and in statements, found by their values.

use super::by_sql::{self, Spelled};
use super::change::Change;
use super::grid::{Grid, Row};
use super::script::Feed;
use lookback_sql::time::parse_instant;

/// A larger file is data, and no longer something that a person edits row by row.
const MOST_BYTES: usize = 1 << 20;

/// The rows of one file or statement.
#[derive(Clone)]
pub struct Listing {
    pub home: Home,
    pub step: usize,
    table: String,
    /// The table's names for the grid's columns. An insert need not give them.
    names: Vec<String>,
    pub grid: Grid,
}

#[derive(Clone)]
pub enum Home {
    File(Feed),
    Statement(Spelled),
}

impl Listing {
    /// In the order of the steps.
    pub fn all(change: &Change) -> Vec<Self> {
        let is_small = |feed: &&Feed| change.files.get(&feed.path).is_some_and(|bytes| bytes.len() <= MOST_BYTES);
        let of_file = |feed: &Feed| {
            let (grid, home) = (Grid::read(&change.files, &feed.path).ok()?, Home::File(feed.clone()));
            Some(Self { home, step: feed.step, table: feed.table.clone(), names: grid.names.clone(), grid })
        };
        let mut all: Vec<_> = change.feeds.iter().filter(is_small).filter_map(of_file).collect();
        let (statements, mut sources) = (Spelled::all(&change.script), None);
        for spelled in statements {
            let (table, grid) = (spelled.statement.table.clone(), spelled.statement.grid.clone());
            let mut names: Vec<_> = grid.names.iter().map(|name| name.trim_matches('"').to_owned()).collect();
            if !spelled.statement.names_columns {
                let sources = sources.get_or_insert_with(|| by_sql::sources(&change.files, usize::MAX - 1));
                let known = sources.iter().flat_map(|sources| spelled.columns(sources));
                names = known.map(|column| column.map(|it| it.name).unwrap_or_default()).collect();
            }
            all.push(Self { step: spelled.step, home: Home::Statement(spelled), table, names, grid });
        }
        all.sort_by_key(|listing| listing.step);
        all
    }

    /// `name` is `schema.table`. A listing may leave its schema out, as a seed does.
    pub fn fills(&self, name: &str) -> bool {
        let own = self.table.rsplit('.').map(|part| part.trim().trim_matches(['"', '`']));
        own.zip(name.rsplit('.')).all(|(own, wanted)| own.eq_ignore_ascii_case(wanted))
    }

    /// Whether it may list rows of this table: a step can copy them from a table of that name in another schema.
    pub fn may_feed(&self, name: &str) -> bool {
        self.fills(name.rsplit('.').next().unwrap_or(name))
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|own| own.eq_ignore_ascii_case(name))
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn cell<'a>(&self, row: &'a Row, name: &str) -> Option<&'a str> {
        Some(row.text(self.column(name)?))
    }

    /// The positions of the rows that have these values. `pairs` holds a column, its value, a column, its value.
    pub fn find(&self, pairs: &[String]) -> Vec<usize> {
        let has = |row: &Row| {
            pairs.chunks_exact(2).all(|pair| self.cell(row, &pair[0]).is_some_and(|cell| is_same_value(cell, &pair[1])))
        };
        (0..self.grid.rows.len()).filter(|&at| has(&self.grid.rows[at])).collect()
    }
}

/// Whether two spellings are of one value: `4` and `4.0`, or a time in two zones.
pub fn is_same_value(one: &str, other: &str) -> bool {
    fn number(text: &str) -> Option<&str> {
        let short = if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { text };
        lookback_yaml::is_number(text).then_some(short)
    }
    let (one, other) = (one.trim(), other.trim());
    let is_flag = ["true", "false"].contains(&other) && one.eq_ignore_ascii_case(other);
    one == other
        || is_flag
        || number(one).is_some_and(|it| Some(it) == number(other))
        || parse_instant(one).is_some_and(|it| Some(it) == parse_instant(other))
}
