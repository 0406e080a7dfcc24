//! Columns that are computed only if something reads them.
//!
//! This gives what an optimiser's column pruning would, and hides the errors that DuckDB's would hide: a bad
//! cast in a column that nobody reads, or in a row that a later filter drops.

use super::{Frame, evaluate};
use crate::plan::{Expr, Kind};
use crate::{Column, Error, ErrorKind, NO_ROW, Result, Table};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone)]
pub(crate) struct Lazy(Rc<RefCell<State>>);

#[derive(Clone)]
enum State {
    Ready(Column),
    Pending(Recipe),
    /// Some row fails. The recipe is kept for readers that want only other rows, with the last such answer:
    /// columns that each read the same two others would otherwise double the work at every CTE.
    Failed(Recipe, Error, Option<(Rc<[u32]>, Result<Column>)>),
}

#[derive(Clone)]
enum Recipe {
    Stored(Rc<Table>, usize),
    Taken(Lazy, Rc<[u32]>),
    Computed(Rc<Expr>, Rc<Frame>),
    Joined(Rc<[Lazy]>),
}

impl Lazy {
    fn pending(recipe: Recipe) -> Self {
        Self(Rc::new(RefCell::new(State::Pending(recipe))))
    }

    pub fn ready(column: Column) -> Self {
        Self(Rc::new(RefCell::new(State::Ready(column))))
    }

    pub fn stored(table: &Rc<Table>, position: usize) -> Self {
        Self::pending(Recipe::Stored(table.clone(), position))
    }

    pub fn computed(expr: &Rc<Expr>, input: &Rc<Frame>) -> Self {
        match expr.kind {
            Kind::Column(position) => input.columns[position].clone(),
            _ => Self::pending(Recipe::Computed(expr.clone(), input.clone())),
        }
    }

    /// Columns of one type, end to end. There must be at least one.
    pub fn joined(parts: Rc<[Self]>) -> Self {
        Self::pending(Recipe::Joined(parts))
    }

    pub fn take(&self, rows: &Rc<[u32]>) -> Self {
        Self::pending(Recipe::Taken(self.clone(), rows.clone()))
    }

    pub fn get(&self) -> Result<Column> {
        let recipe = match &*self.0.borrow() {
            State::Ready(column) => return Ok(column.clone()),
            State::Failed(_, error, _) => return Err(error.clone()),
            State::Pending(recipe) => recipe.clone(),
        };
        let result = match &recipe {
            Recipe::Stored(table, position) => table.column(*position),
            Recipe::Taken(source, rows) => source.get_rows(rows),
            Recipe::Computed(expr, input) => evaluate(expr, input),
            Recipe::Joined(parts) => parts
                .iter()
                .map(Self::get)
                .collect::<Result<Vec<_>>>()
                .and_then(|parts| Column::concat(parts[0].ty(), &parts)),
        };
        let result = result.and_then(|column| crate::limits::check_memory().map(|()| column));
        self.0.replace(match &result {
            Ok(column) => State::Ready(column.clone()),
            Err(error) => State::Failed(recipe, error.clone(), None),
        });
        result
    }

    /// Some rows of the column, which succeeds even if other rows fail.
    fn get_rows(&self, rows: &[u32]) -> Result<Column> {
        if let State::Pending(Recipe::Stored(table, position)) = &*self.0.borrow() {
            return table.cells_at(*position, rows);
        }
        let error = match self.get() {
            Ok(column) => return column.take(rows),
            // Fewer rows would run into the same limit.
            Err(error) if error.kind() == ErrorKind::Unsupported => return Err(error),
            Err(error) => error,
        };
        let recipe = match &*self.0.borrow() {
            State::Failed(_, _, Some((asked, answer))) if **asked == *rows => return answer.clone(),
            State::Failed(recipe, ..) => recipe.clone(),
            _ => return Err(error),
        };
        let answer = match &recipe {
            Recipe::Taken(source, taken) => source.get_rows(
                &rows.iter().map(|&row| taken.get(row as usize).copied().unwrap_or(NO_ROW)).collect::<Vec<_>>(),
            ),
            Recipe::Computed(expr, input) => {
                let real: Vec<u32> = rows.iter().copied().filter(|&row| row != NO_ROW).collect();
                let mut positions = 0..;
                let spread: Vec<u32> =
                    rows.iter().filter_map(|&row| if row == NO_ROW { Some(row) } else { positions.next() }).collect();
                evaluate(expr, &input.take(&real)).and_then(|column| column.take(&spread))
            }
            Recipe::Stored(..) | Recipe::Joined(_) => Err(error.clone()),
        };
        self.0.replace(State::Failed(recipe, error, Some((rows.into(), answer.clone()))));
        answer
    }
}
