//! A source row that is moved, added or deleted, in whichever files and statements list it.

use super::by_sql::Spelled;
use super::change::Change;
use super::grid::Row;
use super::listed::{Home, Listing, is_same_value};
use super::script::{Feed, Route};
use lookback_intake::names;
use lookback_player::script::Script;
use lookback_report::what_if::{RowAction, RowWhatIf};
use lookback_report::workbench::{Arrival, Holds};
use lookback_sql::time::{DAY, parse_instant};
use lookback_sql::{Error, ErrorKind, Result, quote_text};
use lookback_yaml::Tree;

pub struct Placed {
    pub setting: String,
    listing: Listing,
    row: Row,
}

/// The changes under way.
pub struct Making<'a> {
    pub change: Change<'a>,
    pub script: &'a Script,
    pub rows: Vec<RowWhatIf>,
    pub placed: Vec<Placed>,
}

pub fn malformed(expected: &str) -> Error {
    ErrorKind::InvalidInput.error(format!("expected {expected}"))
}

pub fn shown_step(text: &str) -> Result<usize> {
    text.parse::<usize>().ok().and_then(|step| step.checked_sub(1)).ok_or_else(|| malformed("a step, from 1"))
}

fn time(text: &str) -> Result<&str> {
    let is_time = parse_instant(text).is_some_and(|at| (-25_567 * DAY..2_900_000 * DAY).contains(&at));
    if is_time { Ok(text) } else { Err(malformed("a time such as 2026-10-18 06:00:00")) }
}

impl Placed {
    pub fn is(&self, table: &str, pairs: &[String]) -> bool {
        let has =
            |pair: &[String]| self.listing.cell(&self.row, &pair[0]).is_some_and(|it| is_same_value(it, &pair[1]));
        self.listing.may_feed(table) && pairs.chunks_exact(2).all(has)
    }
}

/// The file that these steps are the first to bring, or else an insert to take as a pattern.
pub fn place_to_add<'a>(
    listings: &'a [Listing],
    table: &str,
    column: &str,
    span: &std::ops::RangeInclusive<usize>,
) -> Option<&'a Listing> {
    let path = |listing: &'a Listing| if let Home::File(feed) = &listing.home { Some(&feed.path) } else { None };
    let fitting =
        || listings.iter().filter(|it| it.fills(table) && it.column(column).is_some() && !it.grid.rows.is_empty());
    let is_new = |it: &&'a Listing| {
        path(it).is_some() && !listings.iter().any(|old| old.step < *span.start() && path(old) == path(it))
    };
    let is_insert = |it: &&Listing| matches!(&it.home, Home::Statement(it) if it.statement.arrival == Arrival::Batch);
    let file = fitting().filter(|it| span.contains(&it.step)).rfind(is_new);
    file.or_else(|| fitting().filter(|it| it.step <= *span.end()).rfind(is_insert))
}

impl Making<'_> {
    /// Every file and statement that lists this version of the row gets the new time.
    pub fn move_row(
        &mut self,
        name: &str,
        as_written: &[Listing],
        table: &str,
        pairs: &[String],
        to: &str,
    ) -> Result<()> {
        let (to, mut moved) = (time(to)?, None);
        // Rows are found as they were written, so that one move cannot bring a row in the way of another.
        for (written, mut listing) in
            as_written.iter().zip(Listing::all(&self.change)).filter(|(it, _)| it.may_feed(table))
        {
            let Some(column) = listing.column(&pairs[0]) else { continue };
            for at in written.find(pairs) {
                let mut row = listing.grid.rows[at].clone();
                if row.move_to(column, to).is_some() {
                    listing.grid.rows[at] = row.clone();
                    self.save(&listing)?;
                    self.placed.push(Placed { setting: name.to_owned(), listing: listing.clone(), row: row.clone() });
                    moved = Some((listing.clone(), row));
                }
            }
        }
        if let Some((listing, row)) = moved {
            let new = RowWhatIf {
                column: Some(pairs[0].clone()),
                to: listing.cell(&row, &pairs[0]).map(str::to_owned),
                ..self.described(name, RowAction::Moved, &listing, &row, &pairs[2..])
            };
            self.rows.push(new);
        }
        Ok(())
    }

    /// The row is like the last of its table, with the next key. It arrives on time for its step, and happened at `at`.
    pub fn add_row(&mut self, name: &str, table: &str, column: &str, step: &str, at: &str) -> Result<()> {
        let (at, shown, listings) = (time(at)?, shown_step(step)?, Listing::all(&self.change));
        let Some(position) = self.position(shown) else { return Ok(()) };
        let Some(listing) = place_to_add(&listings, table, column, &self.change.script.span(position)) else {
            return Ok(());
        };
        let (grid, clock) = (&listing.grid, self.change.script.clock(position));
        let mut row = match &listing.home {
            Home::File(feed) => self.change.next_row(feed, grid, clock),
            Home::Statement(spelled) => {
                let then = self.change.script.clock(spelled.step);
                grid.on_time(grid.next_row(self.change.inserted(&spelled.statement)), then, clock - then)
            }
        };
        for (place, own) in listing.names().iter().enumerate() {
            let is_time = grid.holds(&grid.names[place]).is_time();
            if own.eq_ignore_ascii_case(column) || (is_time && !names::is_arrival(own) && !names::is_deletion(own)) {
                row.move_to(place, at);
            }
        }
        match &listing.home {
            Home::File(feed) => {
                let end = self.change.script.steps.len();
                self.change.follow(feed, end, |later| later.rows.push(later.adopted(grid, &row)))?;
                let mut longer = listing.clone();
                longer.grid.rows.push(row.clone());
                self.save(&longer)?;
            }
            Home::Statement(Spelled { statement, .. }) => {
                let mut insert = statement.clone();
                insert.grid.rows = vec![row.clone()];
                insert.written().into_iter().for_each(|sql| self.add_statement(position, &sql));
            }
        }
        let key = [String::new(), row.text(0).to_owned()];
        let (to, column) = (listing.cell(&row, column).map(str::to_owned), Some(column.to_owned()));
        self.rows.push(RowWhatIf {
            column,
            to,
            step: Some(shown + 1),
            ..self.described(name, RowAction::Added, listing, &row, &key)
        });
        self.placed.push(Placed { setting: name.to_owned(), listing: listing.clone(), row });
        Ok(())
    }

    /// The row is gone from this step on, even where a later step brings the whole table again.
    pub fn delete_row(&mut self, name: &str, table: &str, key: &[String], step: &str) -> Result<()> {
        let (shown, mut listings) = (shown_step(step)?, Listing::all(&self.change));
        listings.retain(|listing| listing.fills(table));
        let Some(position) = self.position(shown) else { return Ok(()) };
        let holder = listings.iter().rfind(|it| it.step <= position && !it.find(key).is_empty());
        let Some(holder) = holder else { return Ok(()) };
        let dialect = self.script.dialect;
        let test = |pair: &[String]| {
            let holds = holder.column(&pair[0]).map(|at| holder.grid.holds(&holder.grid.names[at]));
            let is_number = matches!(holds, Some(Holds::Integer | Holds::Number)) && lookback_yaml::is_number(&pair[1]);
            format!("{} = {}", dialect.spell(&pair[0]), if is_number { pair[1].clone() } else { quote_text(&pair[1]) })
        };
        let spelled: Vec<_> = table.split('.').map(|part| dialect.spell(part)).collect();
        let tests: Vec<_> = key.chunks_exact(2).map(test).collect();
        let delete = format!("delete from {} where {}", spelled.join("."), tests.join(" and "));

        let is_seeded = matches!(&holder.home, Home::File(Feed { route: Route::Seed(_), .. }));
        if !is_seeded || (0..position).any(|at| self.change.script.seeds(at)) {
            self.add_statement(position, &delete);
        }
        for listing in listings.iter().filter(|it| it.step > position || std::ptr::eq(*it, holder)) {
            match &listing.home {
                Home::File(Feed { route: Route::Seed(target), .. }) => {
                    self.seed_without(listing, key, target, listing.step.max(position))
                }
                Home::File(Feed { whole: true, step, .. }) if *step > position => self.add_statement(*step, &delete),
                _ => {}
            }
        }
        let row = &holder.grid.rows[holder.find(key)[0]];
        self.rows
            .push(RowWhatIf { step: Some(shown + 1), ..self.described(name, RowAction::Deleted, holder, row, key) });
        Ok(())
    }

    /// An earlier step may use the same file, so the step gets one of its own.
    fn seed_without(&mut self, listing: &Listing, key: &[String], target: &str, step: usize) {
        let mut grid = listing.grid.clone();
        listing.find(key).into_iter().rev().for_each(|at| drop(grid.rows.remove(at)));
        let path = format!("what-if/{}-{}", step + 1, target.replace('/', "-"));
        self.change.write(&path, grid.written());
        let entries = self.change.script.steps[step].get("files").map_or(&[][..], Tree::entries).iter();
        let mut files: Vec<_> = entries.filter(|(other, _)| crate::tidy_path(other) != target).cloned().collect();
        files.push((target.to_owned(), Tree::string(&path)));
        self.change.script.steps[step].set("files", Tree::Map(files));
        self.change.feeds = self.change.script.feeds(&self.change.files);
        self.change.from = self.change.from.min(step);
    }

    fn position(&self, shown: usize) -> Option<usize> {
        (0..self.change.script.steps.len()).filter(|&at| !self.change.script.is_hidden(at)).nth(shown)
    }

    fn add_statement(&mut self, step: usize, sql: &str) {
        let all = [self.change.script.steps[step].all("sql"), &[Tree::string(sql)]].concat();
        self.change.script.steps[step].set("sql", Tree::List(all));
        self.change.from = self.change.from.min(step);
    }

    fn save(&mut self, listing: &Listing) -> Result<()> {
        let Spelled { step, index, statement } = match &listing.home {
            Home::File(feed) => return self.change.save(feed, &listing.grid),
            Home::Statement(spelled) => spelled,
        };
        let (mut statement, mut all) = (statement.clone(), self.change.script.steps[*step].all("sql").to_vec());
        statement.grid = listing.grid.clone();
        all.splice(index..=index, statement.written().map(|sql| Tree::string(&sql)));
        self.change.script.steps[*step].set("sql", Tree::List(all));
        self.change.from = self.change.from.min(*step);
        Ok(())
    }

    fn described(&self, name: &str, action: RowAction, listing: &Listing, row: &Row, key: &[String]) -> RowWhatIf {
        let cell = |column: &str| listing.cell(row, column).map(str::to_owned);
        RowWhatIf {
            setting: name.to_owned(),
            action,
            key: key.iter().skip(1).step_by(2).cloned().collect::<Vec<_>>().join(" "),
            label: self.script.focus.as_ref().map(|focus| focus.label(&cell)).unwrap_or_default(),
            column: None,
            to: None,
            step: None,
        }
    }
}
