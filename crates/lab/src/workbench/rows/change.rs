//! Changes to the source rows. Where each step brings the whole table, a change follows its row into later files.

use super::grid::{Grid, Row};
use super::script::{Feed, Route, Script};
use super::tree::Tree;
use super::truth;
use crate::report::Text;
use crate::scenario::FILE;
use crate::workbench::report::Changed;
use crate::workbench::{Edits, Moment};
use lookback_dbt::Files;
use lookback_sql::{Error, ErrorKind, Result, Value, time};

const MAX_DAYS: u32 = 3650;

/// What a step says of its own rows. All else is what it runs, which a new step repeats.
const OWN_KEYS: [&str; 8] = ["name", "at", "files", "load", "sql", "reference", "checks", "hidden"];

/// A change to a file that arrives at the step in view. Rows and columns count from 0.
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the fields are described with their variant")]
pub enum RowChange {
    /// Writes one cell. An empty text is a null.
    Set { path: String, row: usize, column: usize, text: String },
    /// Adds a copy of the last row, with the next key.
    Add { path: String },
    /// Deletes a row.
    Delete { path: String, row: usize },
    /// Has a row arrive `days` later, in a new step called `name`. The times in `columns` move with it.
    Delay { path: String, row: usize, days: u32, columns: Vec<usize>, name: Text },
    /// Adds a step called `name`, a day after the last, with rows to edit.
    AddStep { name: Text },
}

struct Change<'a> {
    original: &'a Files,
    files: Files,
    edits: Edits,
    script: Script,
    feeds: Vec<Feed>,
    /// The first step whose rows are no longer what they were.
    from: usize,
}

pub(in crate::workbench) fn change(
    original: &Files,
    files: Files,
    moment: &Moment,
    what: &RowChange,
) -> Result<Changed> {
    let script = Script::read(&files)?;
    let (position, feeds, from) = (script.position(moment.step)?, script.feeds(&files), script.steps.len());
    let mut change = Change { original, files, edits: moment.edits.clone(), script, feeds, from };
    let position = change.make(what, position)?.unwrap_or(position);

    let Change { script, files, from, .. } = &mut change;
    let before = script.written();
    let (reference, checks_removed) = truth::restate(original, files, script, *from);
    let (after, step) = (script.written(), (0..position).filter(|&at| !script.is_hidden(at)).count());
    if after != before || Script::read(files)?.steps != script.steps {
        change.write(FILE, after);
    }
    Ok(Changed { edits: change.edits, step, reference, checks_removed })
}

impl Change<'_> {
    /// Gives the position of the step that it added, if any.
    fn make(&mut self, what: &RowChange, position: usize) -> Result<Option<usize>> {
        let (path, row) = match what {
            RowChange::AddStep { name } => return self.add_step(name).map(Some),
            RowChange::Add { path } => (path, None),
            RowChange::Set { path, row, .. } | RowChange::Delete { path, row } | RowChange::Delay { path, row, .. } => {
                (path, Some(*row))
            }
        };
        let span = self.script.span(position);
        let feed = self.feeds.iter().find(|feed| feed.path == *path && span.contains(&feed.step)).cloned();
        let (feed, old) = (feed.ok_or_else(gone)?, Grid::read(&self.files, path)?);
        let (mut grid, end) = (old.clone(), self.script.steps.len());
        let Some(row) = row else {
            let added = self.next_row(&feed, &old);
            // A table that is refilled with other rows each time would not have kept this one.
            self.follow(&feed, end, |later| {
                if old.rows.iter().any(|row| later.version_of(&old, row).or(later.find(&old, row)).is_some()) {
                    later.rows.push(later.adopted(&old, &added));
                }
            })?;
            grid.rows.push(added);
            return self.save(&feed, &grid).map(|()| None);
        };
        let subject = old.rows.get(row).ok_or_else(gone)?;
        match what {
            RowChange::Set { column, text, .. } => {
                let name = old.names.get(*column).ok_or_else(gone)?;
                grid.set(row, *column, text);
                self.follow(&feed, end, |later| {
                    if let Some((row, column)) = later.find(&old, subject).zip(later.column(name)) {
                        later.set(row, column, text);
                    }
                })?;
            }
            RowChange::Delay { days, columns, name, .. } => {
                return self.delay(&feed, position, (&old, row), (*days, columns), name).map(Some);
            }
            _ => {
                grid.rows.remove(row);
                self.follow(&feed, end, |later| drop(later.find(&old, subject).map(|row| later.rows.remove(row))))?;
            }
        }
        self.save(&feed, &grid).map(|()| None)
    }

    fn delay(
        &mut self,
        feed: &Feed,
        position: usize,
        (old, row): (&Grid, usize),
        (days, columns): (u32, &[usize]),
        name: &Text,
    ) -> Result<usize> {
        if !(1..=MAX_DAYS).contains(&days) {
            return Err(ErrorKind::InvalidInput.error(format!("a row can be delayed by 1 to {MAX_DAYS} days")));
        }
        let (subject, mut late) = (&old.rows[row], old.rows[row].clone());
        columns.iter().for_each(|&column| late.shift(column, days.into()));
        let clock = self.script.clock(position).saturating_add(i64::from(days) * time::DAY);
        let steps = position..self.script.steps.len();
        let at = 1 + steps
            .rev()
            .find(|&at| !self.script.is_hidden(at) && self.script.clock(at) <= clock)
            .unwrap_or(position);

        // The new step's file is made first, from a table that has the row, so that the row keeps its place.
        let mut arriving = if feed.whole { self.latest(feed, at)? } else { Grid::clone(old) };
        let late_there = arriving.adopted(old, &late);
        match arriving.find(old, subject) {
            _ if !feed.whole => arriving.rows = vec![late_there],
            Some(place) => arriving.rows[place] = late_there,
            None if arriving.version_of(old, subject).is_none() => arriving.rows.push(late_there),
            None => {}
        }
        // Until then the table has the row as it was before, or not at all.
        let before = feed.previous(&self.feeds).and_then(|previous| Grid::read(&self.files, &previous.path).ok());
        let withhold = |grid: &mut Grid| {
            let Some(place) = grid.find(old, subject) else { return };
            match before.as_ref().and_then(|before| Some((before, before.version_of(old, subject)?))) {
                Some((before, version)) => grid.rows[place] = grid.adopted(before, &before.rows[version]),
                None => drop(grid.rows.remove(place)),
            }
        };
        self.follow(feed, at, withhold)?;
        let mut grid = old.clone();
        withhold(&mut grid);
        self.save(feed, &grid)?;
        for later in self.feeds.clone().iter().filter(|it| it.step >= at && it.table == feed.table && it.whole) {
            let mut grid = Grid::read(&self.files, &later.path)?;
            if let Some(place) = grid.find(old, subject) {
                grid.rows[place] = grid.adopted(old, &late);
                self.save(later, &grid)?;
            }
        }
        self.insert_step(at, position, name, clock, vec![(feed.clone(), arriving)]);
        Ok(at)
    }

    fn add_step(&mut self, name: &Text) -> Result<usize> {
        let last = self.script.position(usize::MAX)?;
        let runs =
            |at: &usize| self.script.steps[*at].entries().iter().any(|(key, _)| !OWN_KEYS.contains(&key.as_str()));
        let model = (0..=last).rev().filter(|&at| !self.script.is_hidden(at)).find(runs).unwrap_or(last);
        let clock = self.script.clock(last).saturating_add(time::DAY);
        let fed = self.feeds.iter().map(|feed| feed.step).filter(|&at| at <= last).max();
        let mut arriving = Vec::new();
        for feed in self.feeds.iter().filter(|feed| Some(feed.step) == fed) {
            let Ok(mut grid) = Grid::read(&self.files, &feed.path) else { continue };
            // A batch cannot be empty in every format, so it starts with a row of the day.
            if !feed.whole {
                let (mut row, days) = (self.next_row(feed, &grid), (clock - self.script.clock(feed.step)) / time::DAY);
                let times = (0..grid.names.len()).filter(|&at| grid.holds(&grid.names[at]).is_time());
                times.for_each(|column| row.shift(column, days));
                grid.rows = vec![row];
            }
            arriving.push((feed.clone(), grid));
        }
        self.insert_step(last + 1, model, name, clock, arriving);
        Ok(last + 1)
    }

    /// Adds a step that brings these files and runs what the step `model` runs.
    fn insert_step(&mut self, at: usize, model: usize, name: &Text, clock: i64, arriving: Vec<(Feed, Grid)>) {
        let name = Tree::Map(name.iter().map(|(language, text)| (language.clone(), Tree::string(text))).collect());
        let (mut step, mut seeds, mut loads) = (Tree::Map(Vec::new()), Vec::new(), Vec::new());
        let clock = Value::Timestamp(clock).to_string();
        step.set("name", name);
        step.set("at", Tree::plain(&clock));
        for (feed, grid) in arriving {
            let table = feed.table.replace(|c: char| !c.is_ascii_alphanumeric() && c != '_', "-");
            let stem = format!("steps/{}-{table}", clock.split(' ').next().unwrap_or_default());
            let extension = if grid.is_json() { "jsonl" } else { "csv" };
            let numbered = |n| if n == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{n}.{extension}") };
            let path = (1..).map(numbered).find(|path| self.files.get(path).is_none()).unwrap_or_default();
            self.write(&path, grid.written());
            match feed.route {
                Route::Seed(target) => seeds.push((target, Tree::plain(&path))),
                Route::Load(mut load) => {
                    load.set("from", Tree::plain(&path));
                    loads.push(load);
                }
            }
        }
        let model = &self.script.steps[model];
        let seeds_itself =
            model.all("dbt").iter().any(|line| line.text().split(' ').any(|it| it == "seed" || it == "build"));
        let lacks_seed = !seeds.is_empty() && !seeds_itself;
        if !seeds.is_empty() {
            step.set("files", Tree::Map(seeds));
        }
        if !loads.is_empty() {
            step.set("load", Tree::List(loads));
        }
        for (key, value) in model.entries().iter().filter(|(key, _)| !OWN_KEYS.contains(&key.as_str())) {
            step.set(key, value.clone());
        }
        if lacks_seed {
            step.set("dbt", Tree::List([&[Tree::plain("seed")], model.all("dbt")].concat()));
        }
        self.script.insert(at, step);
        self.from = self.from.min(at);
    }

    /// The table's whole file as it stands just before the step at `end`.
    fn latest(&self, feed: &Feed, end: usize) -> Result<Grid> {
        let latest = self.feeds.iter().rfind(|other| other.table == feed.table && other.whole && other.step < end);
        Grid::read(&self.files, &latest.unwrap_or(feed).path)
    }

    fn next_row(&self, feed: &Feed, grid: &Grid) -> Row {
        let mut draft = grid.clone();
        draft.rows = vec![grid.rows.last().cloned().unwrap_or_else(|| grid.blank_row())];
        let files = self.feeds.iter().filter(|other| other.table == feed.table);
        let rows = files.filter_map(|other| Grid::read(&self.files, &other.path).ok()).flat_map(|grid| grid.rows);
        // A key is a number, or letters and then a number, such as `A-17`.
        let key = draft.rows[0].text(0).to_owned();
        let prefix = key.trim_end_matches(|c: char| c.is_ascii_digit());
        let highest = rows.filter_map(|row| row.text(0).strip_prefix(prefix)?.parse::<u64>().ok()).max();
        if let Some(highest) = highest.filter(|_| !prefix.contains(|c: char| c.is_ascii_digit())) {
            draft.set(0, 0, &format!("{prefix}{:01$}", highest.saturating_add(1), key.len() - prefix.len()));
        }
        draft.rows.remove(0)
    }

    /// Changes the later whole files of a table, up to the step at `end`.
    fn follow(&mut self, feed: &Feed, end: usize, change: impl Fn(&mut Grid)) -> Result<()> {
        let same_table: Vec<_> = self.feeds.iter().filter(|other| other.table == feed.table).cloned().collect();
        for (at, later) in same_table.iter().enumerate().filter(|(_, it)| (feed.step + 1..end).contains(&it.step)) {
            let is_reused = same_table[..at].iter().any(|earlier| earlier.path == later.path);
            if feed.whole && later.whole && !is_reused {
                let mut grid = Grid::read(&self.files, &later.path)?;
                change(&mut grid);
                self.save(later, &grid)?;
            }
        }
        Ok(())
    }

    fn save(&mut self, feed: &Feed, grid: &Grid) -> Result<()> {
        let text = grid.written();
        if Grid::read(&self.files, &feed.path)?.written() == text {
            return Ok(());
        }
        let first_use = self.feeds.iter().find(|other| other.path == feed.path).unwrap_or(feed);
        self.from = self.from.min(first_use.step);
        if text.is_empty() && feed.whole {
            let error = ErrorKind::InvalidInput.error(format!("{} would have no record, and so no columns", feed.path));
            return Err(error.help("add another row first"));
        }
        // With no record there is no batch.
        for step in self.script.steps.iter_mut().filter(|_| text.is_empty()) {
            step.retain("load", |load| {
                load.get("from").is_none_or(|it| crate::workbench::tidy_path(it.text()) != feed.path)
            });
        }
        self.write(&feed.path, text);
        Ok(())
    }

    fn write(&mut self, path: &str, text: String) {
        self.files.insert(path, text.as_bytes());
        if self.original.text(path).is_some_and(|original| original == text) {
            self.edits.remove(path);
        } else {
            self.edits.insert(path.to_owned(), Some(text));
        }
    }
}

fn gone() -> Error {
    ErrorKind::InvalidInput.error("this step no longer has that row")
}
