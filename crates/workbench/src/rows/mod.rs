//! The source rows of a step as a grid, and changes to them as edits of files.

mod by_sql;
mod change;
mod gestures;
mod grid;
mod listed;
mod new_step;
mod rewrite;
mod runs;
mod script;
mod statement;
mod truth;
mod what_if;

pub use change::RowChange;
pub(crate) use change::{change, restate};
pub(crate) use runs::{EVERY, RUN, paces, run_choices};
pub(crate) use truth::Author;
pub(crate) use what_if::{History, in_setting};

use by_sql::Spelled;
use grid::Grid;
use lookback_dbt::Files;
use lookback_intake::names;
use lookback_report::workbench::{Arrival, Holds, Outline, Sheet, SheetColumn, SheetRow, StepOutline};
use lookback_sql::{Database, Result, Value};
use script::{Feed, Script};
use statement::Statement;

/// How many rows of a file the page gets.
const SHOWN_ROWS: usize = 100;

pub(crate) fn outline(original: &Files, files: &Files, step: usize) -> Result<Outline> {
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
    let mut sheets: Vec<_> = arriving.into_iter().map(|feed| file_sheet(original, files, &feeds, feed)).collect();
    let mut spelled = Spelled::all(&script);
    spelled.retain(|it| script.span(position).contains(&it.step));
    if !spelled.is_empty() {
        let sources = by_sql::sources(files, position)?;
        sheets.extend(spelled.iter().map(|it| statement_sheet(it, &sources)));
    }
    let statements = script.steps[position].all("sql").iter().map(|sql| sql.text().to_owned());
    let outline =
        |&at: &usize| StepOutline { name: script.name(at), at: Value::Timestamp(script.clock(at)).to_string() };
    Ok(Outline {
        steps: shown.iter().map(outline).collect(),
        focus: script.focus(),
        data_files: feeds.iter().map(|feed| feed.path.clone()).collect(),
        hidden_files,
        has_answers: script.steps.iter().any(|step| step.get("reference").or(step.get("checks")).is_some()),
        sheets,
        statements: statements.filter(|sql| Statement::read(sql).is_none()).collect(),
    })
}

fn file_sheet(original: &Files, files: &Files, feeds: &[Feed], feed: &Feed) -> Sheet {
    let empty = empty_sheet(feed.path.clone(), &feed.table, if feed.whole { Arrival::Whole } else { Arrival::Batch });
    let grid = match Grid::read(files, &feed.path) {
        Ok(grid) => grid,
        Err(error) => return Sheet { error: Some(error.to_string()), ..empty },
    };
    // A file that the reader has added is held to the latest of the author's for the same table.
    let alike = feeds.iter().rev().filter(|other| other.table == feed.table && other.step <= feed.step);
    let model = [feed].into_iter().chain(alike).find_map(|feed| Grid::read(original, &feed.path).ok());
    let columns = grid.names.iter().map(|name| column(name, model.as_ref().map_or(Holds::Text, |it| it.holds(name))));
    let before = feed.previous(feeds).and_then(|previous| Grid::read(files, &previous.path).ok());
    filled(empty, &grid, columns.collect(), before.as_ref())
}

fn statement_sheet(spelled: &Spelled, sources: &Database) -> Sheet {
    let Statement { table, arrival, grid, .. } = &spelled.statement;
    let columns = grid.names.iter().zip(spelled.columns(sources)).map(|(name, known)| match known {
        Some(known) if known.family != "text" => column(&known.name, Holds::of_type(&known.family)),
        // Times are often kept as text in a raw table.
        known => {
            let holds = Some(grid.holds(name)).filter(|holds| holds.is_time()).unwrap_or(Holds::Text);
            column(known.as_ref().map_or(name, |known| &known.name), holds)
        }
    });
    filled(empty_sheet(spelled.path(), table, *arrival), grid, columns.collect(), None)
}

fn column(name: &str, holds: Holds) -> SheetColumn {
    SheetColumn { name: name.to_owned(), holds, is_arrival: names::is_arrival(name) && holds.is_time() }
}

fn empty_sheet(path: String, table: &str, arrival: Arrival) -> Sheet {
    Sheet { path, table: table.to_owned(), arrival, columns: Vec::new(), rows: Vec::new(), total: 0, error: None }
}

/// `before` is the whole table as it was, where `grid` is the whole table too.
fn filled(empty: Sheet, grid: &Grid, columns: Vec<SheetColumn>, before: Option<&Grid>) -> Sheet {
    let row = |position: usize| {
        let cells = grid.rows[position].texts();
        SheetRow {
            position,
            misfits: (0..cells.len()).filter(|&at| !columns[at].holds.fits(&cells[at])).collect(),
            arrives: before.is_none_or(|before| before.find(grid, &grid.rows[position]).is_none()),
            cells,
        }
    };
    let total = grid.rows.len();
    let rows = (total.saturating_sub(SHOWN_ROWS)..total).map(row).collect();
    Sheet { columns, rows, total, ..empty }
}
