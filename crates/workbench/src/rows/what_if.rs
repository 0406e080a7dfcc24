//! A history with its what-ifs: rows that are added, moved and deleted, then runs that happen otherwise.

use super::change::Change;
use super::gestures::{Making, Placed, malformed, place_to_add, shown_step};
use super::listed::Listing;
use super::runs::{EVERY, RUN};
use super::truth::Author;
use crate::Edits;
use lookback_dbt::Files;
use lookback_player::script::Script;
use lookback_player::view::row_setting::{self, ADD, DELETE, MOVE};
use lookback_report::Timeline;
use lookback_report::what_if::{RowAction, RowWhatIf};
use lookback_sql::time::SECOND;
use lookback_sql::{Error, Result};

/// A scenario's rows and steps, once the what-ifs about them are made.
pub struct History {
    pub files: Files,
    pub rows: Vec<RowWhatIf>,
    listings: Vec<Listing>,
    /// The rows that a what-if has put somewhere, each as it now is.
    placed: Vec<Placed>,
    /// The shown steps, from 1, with the positions of the steps that each stands for.
    spans: Vec<std::ops::RangeInclusive<usize>>,
}

impl History {
    /// Whether a setting is about rows or runs, and not about the model.
    pub fn takes(name: &str) -> bool {
        let is_about_a_row = row_setting::read(name).is_some_and(|(verb, _)| [ADD, MOVE, DELETE].contains(&verb));
        name == EVERY || name.starts_with(RUN) || is_about_a_row
    }

    pub fn new(author: &Author, script: &Script, settings: &[(&str, &str)]) -> Result<Self> {
        let change = Change::new(author, author.files.clone(), Edits::new())?;
        let mut making = Making { change, script, rows: Vec::new(), placed: Vec::new() };
        let mut rows: Vec<_> =
            settings.iter().filter_map(|&(name, value)| Some((row_setting::read(name)?, name, value))).collect();
        // An added row takes the next key, so they come in the order in which they were made.
        let rank = |verb: &str| [MOVE, ADD, DELETE].iter().position(|known| *known == verb);
        rows.sort_by_key(|((verb, parts), ..)| (rank(verb), parts.last().and_then(|it| it.parse::<u32>().ok())));
        let as_written = Listing::all(&making.change);
        for ((verb, parts), name, value) in &rows {
            let made = match (*verb, &parts[..]) {
                (MOVE, [table, pairs @ ..]) if pairs.len() >= 2 => {
                    making.move_row(name, &as_written, table, pairs, value)
                }
                (ADD, [table, column, step, _]) => making.add_row(name, table, column, step, value),
                (DELETE, [table, key @ ..]) if key.len() >= 2 => making.delete_row(name, table, key, value),
                _ => Err(malformed("a name that the timeline gave")),
            };
            made.map_err(|error| in_setting(error, name))?;
        }
        let Making { mut change, rows, placed, .. } = making;
        let listings = if rows.is_empty() { as_written } else { Listing::all(&change) };
        let shown = (0..change.script.steps.len()).filter(|&at| !change.script.is_hidden(at));
        let spans = shown.map(|at| change.script.span(at)).collect();
        if !rows.is_empty() {
            change.mend_answers();
        }
        let paces = settings.iter().filter(|(name, _)| *name == EVERY);
        let runs = settings.iter().filter(|(name, _)| name.starts_with(RUN));
        for (name, value) in paces.chain(runs).filter(|(_, value)| !value.is_empty()) {
            let made = match (name.strip_prefix(RUN), value.parse::<u32>()) {
                (Some(step), _) => shown_step(step).and_then(|step| change.set_run(step, value)),
                (None, Ok(seconds @ 1..)) => change.set_pace(i64::from(seconds) * SECOND),
                (None, _) => Err(malformed("a number of seconds")),
            };
            made.map_err(|error| in_setting(error, name))?;
        }
        change.save_script();
        Ok(Self { files: change.files, rows, listings, placed, spans })
    }

    /// Leaves a timeline only the settings that would do something, and a row that was put somewhere its own.
    pub fn revise(&self, timeline: &mut Timeline) {
        let parts = |name: &Option<String>| Some(row_setting::read(name.as_deref()?)?.1);
        let is_listed = |parts: &[String], is_of: fn(&Listing, &str) -> bool| {
            self.listings.iter().any(|listing| is_of(listing, &parts[0]) && !listing.find(&parts[1..]).is_empty())
        };
        for point in &mut timeline.points {
            let moved = parts(&point.move_by).unwrap_or_default();
            let own =
                self.placed.iter().find(|placed| moved.first().is_some_and(|table| placed.is(table, &moved[1..])));
            let by_name = point.move_by.take().filter(|_| is_listed(&moved, Listing::may_feed));
            point.move_by = own.map(|placed| placed.setting.clone()).or(by_name);
            point.delete_by = point
                .delete_by
                .take()
                .filter(|name| parts(&Some(name.clone())).is_some_and(|it| is_listed(&it, Listing::fills)));
        }
        timeline.add_by = parts(&timeline.add_by).and_then(|parts| {
            let [table, column, step, _] = &parts[..] else { return None };
            let span = self.spans.get(shown_step(step).ok()?)?;
            place_to_add(&self.listings, table, column, span)?;
            let taken = self.rows.iter().filter(|row| row.action == RowAction::Added);
            let numbers = taken.filter_map(|row| row_setting::read(&row.setting)?.1.last()?.parse::<u32>().ok());
            let next = numbers.max().unwrap_or(0).saturating_add(1).to_string();
            Some(row_setting::name(ADD, &[table.clone(), column.clone(), step.clone(), next]))
        });
    }
}

pub fn in_setting(error: Error, name: &str) -> Error {
    error.context(&format!("the what-if `{}`", &name[..name.floor_char_boundary(60)]))
}
