//! What flows between operators.

use super::lazy::Lazy;
use super::lineage::Lineage;
use crate::limits::check_rows;
use crate::{Column, Groups, NO_ROW, Name, Result, Table, Type};
use std::rc::Rc;

#[derive(Clone)]
pub(crate) struct Frame {
    pub columns: Vec<Lazy>,
    pub len: usize,
    /// Inside a correlated subquery: the outer values, and for each row the binding that it belongs to.
    pub(super) outer: Option<(Rc<Bindings>, Rc<[u32]>)>,
    /// Present only when the scans below are traced.
    pub lineage: Option<Rc<Lineage>>,
}

/// The distinct rows of values that an enclosing query hands to a correlated subquery.
pub(super) struct Bindings {
    pub values: Vec<Column>,
    pub count: usize,
}

impl Frame {
    pub fn new(columns: Vec<Lazy>, len: usize) -> Self {
        Self { columns, len, outer: None, lineage: None }
    }

    /// With a name, the rows carry their lineage.
    pub fn scan(table: &Table, traced: Option<&Name>) -> Self {
        let shared = Rc::new(table.clone());
        let columns = (0..table.fields().len()).map(|position| Lazy::stored(&shared, position)).collect();
        Self { lineage: traced.map(|name| Rc::new(Lineage::Scan(name.clone()))), ..Self::new(columns, table.len()) }
    }

    /// One row without columns for each binding.
    pub(super) fn of_bindings(bindings: &Rc<Bindings>) -> Self {
        Self {
            outer: Some((bindings.clone(), (0..bindings.count as u32).collect())),
            ..Self::new(Vec::new(), bindings.count)
        }
    }

    pub fn column(&self, position: usize) -> Result<Column> {
        self.columns[position].get()
    }

    /// The binding of a row; 0 outside a correlated subquery.
    pub(super) fn binding(&self, row: usize) -> u32 {
        self.outer.as_ref().map_or(0, |(_, rows)| rows[row])
    }

    pub(super) fn binding_count(&self) -> usize {
        self.outer.as_ref().map_or(1, |(bindings, _)| bindings.count)
    }

    pub(super) fn binding_column(&self) -> Option<Result<Column>> {
        self.outer.as_ref().map(|(_, rows)| number_column(rows))
    }

    /// The rows at these positions, where [`NO_ROW`] gives nulls. No cell is copied yet.
    pub fn take(&self, rows: &[u32]) -> Self {
        let rows: Rc<[u32]> = rows.into();
        let pick =
            |of_row: &[u32]| rows.iter().map(|&row| of_row.get(row as usize).copied().unwrap_or(NO_ROW)).collect();
        Self {
            columns: self.columns.iter().map(|column| column.take(&rows)).collect(),
            len: rows.len(),
            outer: self.outer.as_ref().map(|(bindings, of_row)| (bindings.clone(), pick(of_row))),
            lineage: self.lineage.clone().map(|lineage| Rc::new(Lineage::Taken(lineage, rows.clone()))),
        }
    }

    /// The columns of both frames, which have the same length.
    pub(super) fn beside(mut self, right: Self) -> Self {
        self.columns.extend(right.columns);
        if let (Some((_, ours)), Some((_, theirs))) = (&mut self.outer, &right.outer) {
            // One side of an outer join's row may be missing, and `NO_ROW` is the greatest index.
            *ours = ours.iter().zip(theirs.iter()).map(|(&a, &b)| a.min(b)).collect();
        }
        self.lineage = match (self.lineage, right.lineage) {
            (Some(left), Some(right)) => Some(Rc::new(Lineage::Joined(left, right))),
            (left, right) => left.or(right),
        };
        self
    }

    /// The rows of one or more frames with the same types.
    pub(super) fn concat(parts: &[Self]) -> Result<Self> {
        let column = |at: usize| Lazy::joined(parts.iter().map(|part| part.columns[at].clone()).collect());
        let bindings_of_rows = || parts.iter().flat_map(|part| (0..part.len).map(|row| part.binding(row))).collect();
        let lineages =
            || Rc::new(Lineage::Stacked(parts.iter().map(|part| (part.lineage.clone(), part.len as u32)).collect()));
        let len = parts.iter().fold(0, |len: usize, part| len.saturating_add(part.len));
        check_rows(len, "a union")?;
        Ok(Self {
            columns: (0..parts[0].columns.len()).map(column).collect(),
            len,
            outer: parts[0].outer.as_ref().map(|(bindings, _)| (bindings.clone(), bindings_of_rows())),
            lineage: parts.iter().any(|part| part.lineage.is_some()).then(lineages),
        })
    }

    /// Records that each row stands for one of the `groups` of `input`.
    pub(super) fn derived_from_groups(self, input: &Self, groups: &Groups) -> Self {
        Self {
            lineage: input.lineage.clone().map(|lineage| Rc::new(Lineage::Grouped(lineage, groups.members()))),
            ..self
        }
    }
}

pub(super) fn number_column(numbers: &[u32]) -> Result<Column> {
    Column::build(Type::BigInt, numbers.len(), |row| Ok(Some(i64::from(numbers[row]))))
}
