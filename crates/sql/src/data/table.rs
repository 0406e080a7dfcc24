//! A table: an immutable list of shared chunks. An append copies no cell, and a clone is a free snapshot.

use crate::{Column, ErrorKind, Missing, Result, Type, Value, limits};
use lookback_kernels::{rows, take};
use std::fmt;
use std::rc::Rc;

/// A column's name and type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// The name as it was written. Names match without regard to case.
    pub name: String,
    /// The type.
    pub ty: Type,
}

impl Field {
    /// A field.
    pub fn new(name: impl Into<String>, ty: Type) -> Self {
        Self { name: name.into(), ty }
    }
}

/// Named, typed columns of equal length.
#[derive(Clone)]
pub struct Table {
    fields: Rc<[Field]>,
    chunks: Vec<Rc<[Column]>>,
    len: usize,
}

impl Table {
    /// A table of the named columns, which must be of equal length.
    pub fn new(columns: Vec<(String, Column)>) -> Self {
        let len = columns.first().map_or(0, |(_, column)| column.len());
        debug_assert!(columns.iter().all(|(_, column)| column.len() == len));
        let fields = columns.iter().map(|(name, column)| Field::new(name, column.ty())).collect();
        Self { fields, chunks: vec![columns.into_iter().map(|(_, column)| column).collect()], len }
    }

    /// A table with no row.
    pub fn empty(fields: &[Field]) -> Self {
        Self { fields: fields.into(), chunks: Vec::new(), len: 0 }
    }

    /// The columns' names and types.
    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// How many rows there are.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no row.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The position of the column called `name`, in any case.
    pub fn position(&self, name: &str) -> Option<usize> {
        self.fields.iter().position(|field| field.name.eq_ignore_ascii_case(name))
    }

    /// The position of a column that must exist; `table` names this table in the error.
    pub fn require(&self, name: &str, table: &str) -> Result<usize> {
        self.position(name).ok_or_else(|| {
            let error = ErrorKind::Binder
                .error(format!("Table \"{table}\" does not have a column with name \"{name}\""))
                .for_want_of(Missing::StoredColumn(name.to_owned()));
            error.suggest(name, self.fields.iter().map(|field| field.name.as_str()))
        })
    }

    /// One whole column. It is copied only when the table has several chunks.
    pub fn column(&self, position: usize) -> Result<Column> {
        let parts: Vec<_> = self.chunks.iter().map(|chunk| chunk[position].clone()).collect();
        Column::concat(self.fields[position].ty, &parts)
    }

    /// Some rows of one column. Where they are in order, as a filter leaves them, the other rows are not copied.
    pub(crate) fn cells_at(&self, position: usize, rows: &[u32]) -> Result<Column> {
        if !take::ascend(rows) || rows.last().is_none_or(|&last| last as usize >= self.len) {
            return self.column(position)?.take(rows);
        }
        let (mut rest, mut parts, mut start) = (rows, Vec::new(), 0);
        for column in self.chunks.iter().map(|chunk| &chunk[position]) {
            let end = start + column.len() as u32;
            let (own, later) = rest.split_at(rest.partition_point(|&row| row < end));
            if !own.is_empty() {
                parts.push(column.take(&take::counted_from(start, own))?);
            }
            (rest, start) = (later, end);
        }
        Column::concat(self.fields[position].ty, &parts)
    }

    /// Every column, whole.
    pub fn columns(&self) -> Result<Vec<Column>> {
        (0..self.fields.len()).map(|position| self.column(position)).collect()
    }

    /// The values of one row, or none when there is no such row.
    pub fn row(&self, mut row: usize) -> Vec<Value> {
        for chunk in &self.chunks {
            match row.checked_sub(chunk.first().map_or(0, Column::len)) {
                Some(rest) => row = rest,
                None => return chunk.iter().map(|column| column.value(row)).collect(),
            }
        }
        Vec::new()
    }

    /// The rows at these positions, in this order.
    pub fn take(&self, rows: &[u32]) -> Result<Self> {
        let columns = self.columns()?.iter().map(|column| column.take(rows)).collect::<Result<_>>()?;
        Ok(Self { fields: self.fields.clone(), chunks: vec![columns], len: rows.len() })
    }

    /// The columns at these positions, in this order.
    pub fn select(&self, positions: &[usize]) -> Self {
        let pick = |chunk: &Rc<[Column]>| positions.iter().map(|&at| chunk[at].clone()).collect();
        let fields = positions.iter().map(|&at| self.fields[at].clone()).collect();
        Self { fields, chunks: self.chunks.iter().map(pick).collect(), len: self.len }
    }

    /// This table with `column` in place of the one called `name`, or else added last.
    pub fn with_column(&self, name: &str, column: Column) -> Result<Self> {
        let mut columns: Vec<_> = self.fields.iter().map(|field| field.name.clone()).zip(self.columns()?).collect();
        match self.position(name) {
            Some(position) => columns[position].1 = column,
            None => columns.push((name.to_owned(), column)),
        }
        Ok(Self::new(columns))
    }

    /// The same rows under other column names, given by position.
    pub fn renamed<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Self {
        let mut fields = self.fields.to_vec();
        fields.iter_mut().zip(names).for_each(|(field, name)| field.name = name.to_owned());
        Self { fields: fields.into(), ..self.clone() }
    }

    /// This table shaped as `fields`: columns are matched by name and cast, and an absent one is null.
    pub fn conform(&self, fields: &[Field]) -> Result<Self> {
        limits::check_cells(self.len, fields.len())?;
        let column = |field: &Field| match self.position(&field.name) {
            Some(at) => self.column(at)?.cast(field.ty).map_err(|e| e.context(&format!("column \"{}\"", field.name))),
            None => Ok(Column::nulls(field.ty, self.len)),
        };
        Ok(Self {
            fields: fields.into(),
            chunks: vec![fields.iter().map(column).collect::<Result<_>>()?],
            len: self.len,
        })
    }

    /// This table, then the rows of `more`, which are conformed to it first.
    pub fn append(&self, more: &Self) -> Result<Self> {
        limits::check_rows(self.len + more.len, "a table")?;
        let more = if more.fields == self.fields { more.clone() } else { more.conform(&self.fields)? };
        let chunks = self.chunks.iter().chain(&more.chunks).filter(|chunk| chunk.iter().any(|c| !c.is_empty()));
        Ok(Self { fields: self.fields.clone(), chunks: chunks.cloned().collect(), len: self.len + more.len })
    }

    /// This table without the rows at these positions. Chunks that lose no row stay shared.
    pub fn without(&self, dropped: &[u32]) -> Result<Self> {
        let dropped = rows::among(self.len, dropped);
        let (mut rest, mut chunks, mut start) = (dropped.as_slice(), Vec::new(), 0);
        for chunk in &self.chunks {
            let len = chunk.first().map_or(0, Column::len);
            let (own, later) = rest.split_at(rest.partition_point(|&row| row < start + len as u32));
            if own.is_empty() {
                chunks.push(chunk.clone());
            } else if own.len() < len {
                let kept = rows::outside(len, &take::counted_from(start, own));
                chunks.push(chunk.iter().map(|column| column.take(&kept)).collect::<Result<_>>()?);
            }
            (rest, start) = (later, start + len as u32);
        }
        Ok(Self { fields: self.fields.clone(), chunks, len: self.len - dropped.len() })
    }

    /// Whether both are the same snapshot. This reads no cell, so equal tables may still differ here.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.chunks.len() == other.chunks.len() && self.starts_with(other)
    }

    /// Whether this is `other`, with or without rows appended. This reads no cell either.
    pub fn starts_with(&self, other: &Self) -> bool {
        let shares_chunks = || self.chunks.iter().zip(&other.chunks).all(|(a, b)| Rc::ptr_eq(a, b));
        self.chunks.len() >= other.chunks.len() && self.fields == other.fields && shares_chunks()
    }
}

/// A header, then a line per row, with cells between bars.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let header: Vec<_> = self.fields.iter().map(|field| format!("{} {}", field.name, field.ty)).collect();
        f.write_str(&header.join(" | "))?;
        (0..self.len).try_for_each(|row| {
            write!(f, "\n{}", self.row(row).iter().map(Value::to_string).collect::<Vec<_>>().join(" | "))
        })
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
