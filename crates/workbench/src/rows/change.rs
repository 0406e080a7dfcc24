//! Changes to the source rows. Where each step brings the whole table, a change follows its row into later files.

use super::by_sql::Spelled;
use super::grid::{Grid, Row};
use super::script::{Feed, Script};
use super::truth::{self, Author};
use crate::{Edits, Moment, Workbench};
use lookback_dbt::Files;
use lookback_player::script::FILE;
use lookback_report::Text;
use lookback_report::workbench::{Changed, Reference};
use lookback_sql::{Error, ErrorKind, Result};

/// A change to a file that arrives at the step in view. Rows and columns count from 0.
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the fields are described with their variant")]
pub enum RowChange {
    /// Writes one cell. An empty text is a null.
    Set { path: String, row: usize, column: usize, text: String },
    /// Adds a row like the last, with the next key, and on time for its step.
    Add { path: String },
    /// Deletes a row.
    Delete { path: String, row: usize },
    /// Has a row arrive `days` later, in a new step called `name`. The times in `columns` move with it.
    Delay { path: String, row: usize, days: u32, columns: Vec<usize>, name: Text },
    /// Adds a step called `name`, a day after the last, with rows to edit.
    AddStep { name: Text },
}

pub(super) struct Change<'a> {
    author: &'a Author,
    pub files: Files,
    edits: Edits,
    pub script: Script,
    pub feeds: Vec<Feed>,
    /// The first step whose rows are no longer what they were.
    pub from: usize,
}

pub(crate) fn change(author: &Author, files: Files, moment: &Moment, what: &RowChange) -> Result<Changed> {
    let mut change = Change::new(author, files, moment.edits.clone())?;
    let position = change.script.position(moment.step)?;
    let position = change.make(what, position)?.unwrap_or(position);
    change.finish(position)
}

pub(crate) fn restate(bench: &Workbench, settled: &Edits, edits: &Edits) -> Result<Changed> {
    // Starting from the settled script each time, a slip that is taken back leaves no trace in it.
    let mut edits = edits.clone();
    edits.remove(FILE);
    edits.extend(settled.get(FILE).map(|text| (FILE.to_owned(), text.clone())));
    let (before, files) = (bench.edited(settled), bench.edited(&edits));
    let script = Script::read(&files)?;
    let feeds = script.feeds(&files);
    let Some(from) = feeds.iter().find(|feed| before.text(&feed.path) != files.text(&feed.path)).map(|feed| feed.step)
    else {
        return Ok(Changed { edits, step: 0, reference: Reference::Absent, checks_removed: false });
    };
    Change { author: &bench.author, files, edits, script, feeds, from }.finish(from)
}

impl<'a> Change<'a> {
    pub(super) fn new(author: &'a Author, files: Files, edits: Edits) -> Result<Self> {
        let script = Script::read(&files)?;
        let (feeds, from) = (script.feeds(&files), script.steps.len());
        Ok(Self { author, files, edits, script, feeds, from })
    }

    /// Makes the scenario's answers true again. Says what became of the reference, and whether any check went.
    pub(super) fn mend_answers(&mut self) -> (Reference, bool) {
        truth::restate(self.author, &self.files, &mut self.script, self.from)
    }

    pub(super) fn save_script(&mut self) {
        if self.script.is_changed() {
            self.write(FILE, self.script.written());
        }
    }

    /// `position` is the step to look at.
    fn finish(mut self, position: usize) -> Result<Changed> {
        let (reference, checks_removed) = self.mend_answers();
        let step = (0..position).filter(|&at| !self.script.is_hidden(at)).count();
        self.save_script();
        Ok(Changed { edits: self.edits, step, reference, checks_removed })
    }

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
        if let Some(spelled) = Spelled::all(&self.script).into_iter().find(|it| it.path() == *path) {
            return if span.contains(&spelled.step) { self.rewrite(spelled, what, position) } else { Err(gone()) };
        }
        let feed = self.feeds.iter().find(|feed| feed.path == *path && span.contains(&feed.step)).cloned();
        let (feed, old) = (feed.ok_or_else(gone)?, Grid::read(&self.files, path)?);
        let (mut grid, end) = (old.clone(), self.script.steps.len());
        let Some(row) = row else {
            let added = self.next_row(&feed, &old, self.script.clock(feed.step));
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
        let (at, clock) = self.slot(position, days)?;
        let (subject, mut late) = (&old.rows[row], old.rows[row].clone());
        columns.iter().for_each(|&column| late.shift(column, days.into()));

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
        self.insert_step(at, position, name, clock, vec![(feed.clone(), arriving)], None);
        Ok(at)
    }

    /// The table's whole file as it stands just before the step at `end`.
    fn latest(&self, feed: &Feed, end: usize) -> Result<Grid> {
        let latest = self.feeds.iter().rfind(|other| other.table == feed.table && other.whole && other.step < end);
        Grid::read(&self.files, &latest.unwrap_or(feed).path)
    }

    pub(super) fn next_row(&self, feed: &Feed, grid: &Grid, clock: i64) -> Row {
        let files = self.feeds.iter().filter(|other| other.table == feed.table);
        let row = grid.next_row(files.filter_map(|other| Grid::read(&self.files, &other.path).ok()));
        let fed = self.script.clock(feed.step);
        grid.on_time(row, fed, clock - fed)
    }

    /// Changes the later whole files of a table, up to the step at `end`.
    pub(super) fn follow(&mut self, feed: &Feed, end: usize, change: impl Fn(&mut Grid)) -> Result<()> {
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

    pub(super) fn save(&mut self, feed: &Feed, grid: &Grid) -> Result<()> {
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
        if text.is_empty() {
            for step in &mut self.script.steps {
                step.retain("load", |load| load.get("from").is_none_or(|it| crate::tidy_path(it.text()) != feed.path));
            }
        }
        self.write(&feed.path, text);
        Ok(())
    }

    pub(super) fn write(&mut self, path: &str, text: String) {
        self.files.insert(path, text.as_bytes());
        if self.author.files.text(path).is_some_and(|original| original == text) {
            self.edits.remove(path);
        } else {
            self.edits.insert(path.to_owned(), Some(text));
        }
    }
}

pub(super) fn gone() -> Error {
    ErrorKind::InvalidInput.error("this step no longer has that row")
}
