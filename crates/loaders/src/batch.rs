//! A batch of records, with a mark on each row and each value for what becomes of it.

use lookback_intake::{Format, Kind, Reader, Record};
use lookback_report::{RowFate, ValueFate};
use lookback_sql::{Column, Error, ErrorKind, Field, Place, Result, Table, Type, Value};

/// Each value is kept with its marks, at about a hundred bytes.
const MAX_VALUES: usize = 2_000_000;

/// The table has a cell for every row and column, however few values the records hold.
const MAX_CELLS: usize = 20_000_000;

pub(crate) struct Batch {
    /// The keys of the records, in order of first appearance.
    pub names: Vec<String>,
    pub rows: Vec<Row>,
}

pub(crate) struct Row {
    /// In the order in which the record writes them. A null has a cell; a key that is absent has none.
    pub cells: Vec<Cell>,
    pub fate: RowFate,
}

pub(crate) struct Cell {
    /// A position in the batch's names.
    pub column: usize,
    pub sent: Value,
    /// What the tool has made of it so far.
    pub value: Value,
    pub fate: ValueFate,
    /// The column that takes the value in place of its own.
    pub variant: Option<Box<str>>,
}

impl Cell {
    pub fn new(column: usize, sent: Value) -> Self {
        Self { column, value: sent.clone(), sent, fate: ValueFate::Kept, variant: None }
    }

    /// Takes the value out of the load. A null loses nothing by that.
    pub fn lose(&mut self, fate: ValueFate) {
        self.fate = if self.sent == Value::Null { ValueFate::Kept } else { fate };
        (self.value, self.variant) = (Value::Null, None);
    }
}

impl Row {
    pub fn is_loaded(&self) -> bool {
        matches!(self.fate, RowFate::Inserted | RowFate::Replaced)
    }
}

impl Batch {
    /// Reads flat JSON records. Any other format would have lost the difference between `42` and `"42"`.
    pub fn read(parts: &[(&str, &[u8])]) -> Result<Self> {
        let &[(file, bytes)] = parts else {
            let error = ErrorKind::Unsupported.error("a load with a contract, from several files");
            return Err(error.help("put the batch in one file, or write a load for each"));
        };
        let invalid = |message: String| ErrorKind::InvalidInput.error(message).placed(Place::whole(file));
        let not_json = || {
            invalid("a load with a contract reads JSON records".to_owned())
                .help("save the batch as JSON Lines: one object on each line, such as {\"order_id\": 1}")
        };
        if matches!(Format::of(bytes), Format::Parquet | Format::Zip) {
            return Err(not_json());
        }
        let mut reader = Reader::open(file, &bytes)?;
        if reader.delimiter().is_some() {
            let is_blank = lookback_intake::decode_text(bytes).trim().is_empty();
            return if is_blank { Ok(Self { names: Vec::new(), rows: Vec::new() }) } else { Err(not_json()) };
        }
        let (mut rows, mut values, mut width) = (Vec::new(), 0, 1);
        reader.scan(&mut |record| {
            (values, width) = (values + record.keys().len().max(1), record.width().max(width));
            if values > MAX_VALUES || rows.len() >= MAX_CELLS / width {
                let message = format!("a load with a contract takes at most {MAX_VALUES} values, in {MAX_CELLS} cells");
                return Err(invalid(message).help("split the batch, or load it without a contract"));
            }
            let cell = |&column: &usize| Ok(Cell::new(column, value(file, record, column)?));
            rows.push(Row { cells: record.keys().iter().map(cell).collect::<Result<_>>()?, fate: RowFate::Inserted });
            Ok(true)
        })?;
        Ok(Self { names: reader.names(), rows })
    }

    /// The first rows of a table, to report on.
    pub fn of(table: &Table, fates: &[RowFate]) -> Self {
        let row = |(at, &fate)| Row {
            cells: table.row(at).into_iter().enumerate().map(|(at, sent)| Cell::new(at, sent)).collect(),
            fate,
        };
        Self { names: lookback_sql::compare::column_names(table), rows: fates.iter().enumerate().map(row).collect() }
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|own| own.eq_ignore_ascii_case(name))
    }

    pub fn cells(&mut self) -> impl Iterator<Item = &mut Cell> {
        self.rows.iter_mut().flat_map(|row| &mut row.cells)
    }

    /// Blames the values of a column that meet a condition.
    pub fn refuse(&mut self, name: &str, is_at_fault: impl Fn(&Value) -> bool) {
        let column = self.position(name);
        let at_fault = self.cells().filter(|cell| Some(cell.column) == column && is_at_fault(&cell.value));
        at_fault.for_each(|cell| cell.fate = ValueFate::Refused);
    }

    /// The rows that are still to be loaded, as a table of these columns.
    pub fn table(&self, fields: &[Field]) -> Result<Table> {
        let position = |name: &str| fields.iter().position(|field| field.name.eq_ignore_ascii_case(name));
        let own: Vec<_> = self.names.iter().map(|name| position(name)).collect();
        let rows: Vec<_> = self.rows.iter().filter(|row| row.is_loaded()).collect();
        let mut columns = vec![vec![&Value::Null; rows.len()]; fields.len()];
        for (at, row) in rows.iter().enumerate() {
            for cell in row.cells.iter().filter(|cell| cell.value != Value::Null) {
                if let Some(target) = cell.variant.as_deref().map_or(own[cell.column], position) {
                    columns[target][at] = &cell.value;
                }
            }
        }
        let named = |(field, values): (&Field, &Vec<&Value>)| Ok((field.name.clone(), column(field.ty, values)?));
        Ok(Table::new(fields.iter().zip(&columns).map(named).collect::<Result<_>>()?))
    }

    /// Gives new fates, in order, to the rows that were to be loaded.
    pub fn settle(&mut self, fates: &[RowFate]) {
        self.rows.iter_mut().filter(|row| row.is_loaded()).zip(fates).for_each(|(row, &fate)| row.fate = fate);
    }
}

/// Values of mixed types as a column. Casting each would be slow, so they pass through their text.
fn column(ty: Type, values: &[&Value]) -> Result<Column> {
    let texts: Vec<_> = values.iter().map(|value| value.to_cell()).collect();
    Column::build(Type::Text, texts.len(), |row| Ok(texts[row].as_deref()))?.cast(ty)
}

fn value(file: &str, record: &Record, column: usize) -> Result<Value> {
    let text = record.text(column);
    let unsupported = |what: &str| -> Error {
        let place = Place { line: record.line, column: 1, ..Place::whole(file) };
        ErrorKind::Unsupported.error(format!("{what} in a load with a contract")).placed(place).help("write it as text")
    };
    let number = || {
        if text.contains(['.', 'e', 'E']) {
            text.parse().ok().filter(|x: &f64| x.is_finite()).map(Value::Double)
        } else {
            text.parse::<i64>().ok().map(|n| Value::Integer(n.into()))
        }
    };
    Ok(match record.kind(column) {
        Kind::Null => Value::Null,
        Kind::Text => Value::Text(text.to_owned()),
        Kind::Boolean => Value::Boolean(text == "true"),
        Kind::Number => number().ok_or_else(|| unsupported("a number beyond 64 bits"))?,
        Kind::Nested => return Err(unsupported("a nested value")),
    })
}
