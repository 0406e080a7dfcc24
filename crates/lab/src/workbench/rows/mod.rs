//! The source rows of a step as a grid, and changes to them as edits of files.

mod change;
mod grid;
mod rewrite;
mod script;
mod tree;
mod truth;

pub use change::RowChange;
pub(super) use change::change;

use super::report::{Holds, Outline, Sheet, SheetColumn, SheetRow, StepOutline};
use grid::Grid;
use lookback_dbt::Files;
use lookback_sql::{Result, Value};
use script::{Feed, Script};

/// How many rows of a file the page gets.
const SHOWN_ROWS: usize = 100;

/// Parts of the names that people and loaders give to the time at which a row arrived.
const ARRIVAL_WORDS: [&str; 9] =
    ["ingest", "loaded", "load_", "arriv", "synced", "received", "extracted", "landed", "inserted"];

pub(super) fn outline(original: &Files, files: &Files, step: usize) -> Result<Outline> {
    let script = Script::read(files)?;
    let (position, feeds) = (script.position(step)?, script.feeds(files));
    let shown: Vec<_> = (0..script.steps.len()).filter(|&at| !script.is_hidden(at)).collect();
    let used_by = |hidden: bool| -> Vec<String> {
        let steps = (0..script.steps.len()).filter(|&at| script.is_hidden(at) == hidden);
        steps.flat_map(|at| script.files_read(at)).collect()
    };
    let (in_view, mut hidden_files) = (used_by(false), used_by(true));
    hidden_files.retain(|path| !in_view.contains(path));

    let mut arriving: Vec<_> = feeds.iter().filter(|feed| script.span(position).contains(&feed.step)).collect();
    arriving.dedup_by_key(|feed| feed.path.clone());
    let outline =
        |&at: &usize| StepOutline { name: script.name(at), at: Value::Timestamp(script.clock(at)).to_string() };
    Ok(Outline {
        steps: shown.iter().map(outline).collect(),
        focus: script.focus(),
        data_files: feeds.iter().map(|feed| feed.path.clone()).collect(),
        hidden_files,
        has_answers: script.steps.iter().any(|step| step.get("reference").or(step.get("checks")).is_some()),
        sheets: arriving.into_iter().map(|feed| sheet(original, files, &feeds, feed)).collect(),
        statements: script.steps[position].all("sql").iter().map(|sql| sql.text().to_owned()).collect(),
    })
}

fn sheet(original: &Files, files: &Files, feeds: &[Feed], feed: &Feed) -> Sheet {
    let (path, table, whole) = (feed.path.clone(), feed.table.clone(), feed.whole);
    let empty = Sheet { path, table, whole, columns: Vec::new(), rows: Vec::new(), total: 0, error: None };
    let grid = match Grid::read(files, &feed.path) {
        Ok(grid) => grid,
        Err(error) => return Sheet { error: Some(error.to_string()), ..empty },
    };
    // A file that the reader has added is held to the latest of the author's for the same table.
    let alike = feeds.iter().rev().filter(|other| other.table == feed.table && other.step <= feed.step);
    let model = [feed].into_iter().chain(alike).find_map(|feed| Grid::read(original, &feed.path).ok());
    let column = |name: &String| {
        let holds = model.as_ref().map_or(Holds::Text, |model| model.holds(name));
        let sounds_so = ARRIVAL_WORDS.iter().any(|word| name.to_ascii_lowercase().contains(word));
        SheetColumn { name: name.clone(), holds, is_arrival: sounds_so && holds.is_time() }
    };
    let columns: Vec<_> = grid.names.iter().map(column).collect();
    let before = feed.previous(feeds).and_then(|previous| Grid::read(files, &previous.path).ok());
    let row = |position: usize| {
        let cells = grid.rows[position].texts();
        SheetRow {
            position,
            misfits: (0..cells.len()).filter(|&at| !columns[at].holds.fits(&cells[at])).collect(),
            arrives: before.as_ref().is_none_or(|before| before.find(&grid, &grid.rows[position]).is_none()),
            cells,
        }
    };
    let total = grid.rows.len();
    let rows = (total.saturating_sub(SHOWN_ROWS)..total).map(row).collect();
    Sheet { columns, rows, total, ..empty }
}
